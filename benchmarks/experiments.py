"""The parallel speed-up of experiments, their overhead per run, and the Compare tab with 5,000 runs.

python -m benchmarks.experiments [cores] [command] [overhead] [analysis] [tab]
"""

import dataclasses
import functools
import os
import statistics
import sys
import time
from collections.abc import Callable

import numpy as np

from benchmarks.report import measure_seconds, print_header, print_row, run_command
from solvers.api import load
from solvers.experiments.analysis import analyse
from solvers.experiments.experiment import Experiment
from solvers.experiments.plan import Entrant, Plan, Sweep
from solvers.experiments.running import run_experiment
from solvers.experiments.worker_task import REDUCED_SAMPLE_COUNT
from solvers.experiments.workers import Workers
from solvers.runs.budget import Budget
from solvers.runs.result import Result
from solvers.runs.runner import run_request

EXAMPLE = "example:butterfly"
RUN_COUNT = 200


def create_plan(steps: int) -> Plan:
    return Plan((load(EXAMPLE),), (Entrant("annealing"),), seeds=RUN_COUNT, budget=Budget(steps=steps))


def time_experiment(workers: Workers, plan: Plan) -> tuple[float, Experiment]:
    """Exclude the workers' start-up."""
    run_experiment(Experiment(dataclasses.replace(plan, seeds=4)), workers, workers.count)
    experiment, start_time = Experiment(plan), time.perf_counter()
    run_experiment(experiment, workers, workers.count)
    assert len(experiment.results) == plan.run_count
    return time.perf_counter() - start_time, experiment


def measure_speedup() -> None:
    print_header("Steps per run", "One core (s)", "Two cores (s)", "Speed-up")
    with Workers(1) as one_worker, Workers(2) as two_workers:
        for steps in (20_000, 200_000):
            times = [time_experiment(workers, create_plan(steps))[0] for workers in (one_worker, two_workers)]
            print_row(f"{steps:,}", *times, times[0] / times[1])


def time_command(steps: int, threads: int, core_count: int) -> float:
    """The command inherits the affinity of this process."""
    options = (
        f"compare {EXAMPLE} --algorithm annealing --seeds {RUN_COUNT} --steps {steps} --threads {threads}"
    )
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(cores)[:core_count])
    try:
        return measure_seconds(functools.partial(run_command, *options.split()))
    finally:
        os.sched_setaffinity(0, cores)


def measure_command() -> None:
    """Requires Linux. Each figure is a median, and the three conditions alternate."""
    print_header(
        "Whole command, steps per run",
        *("One core (s)", "Two cores, one worker (s)", "Two cores (s)"),
        *("Speed-up from a core", "Speed-up from a worker"),
    )
    time_command(100, 1, 2)  # Compiles the kernels.
    for steps in (200_000, 1_000_000):
        samples = [
            [time_command(steps, *condition) for condition in ((1, 1), (1, 2), (2, 2))] for _ in range(3)
        ]
        one_core, one_worker, two_cores = np.median(samples, axis=0)
        print_row(f"{steps:,}", one_core, one_worker, two_cores, one_core / two_cores, one_worker / two_cores)


def measure_analysis() -> None:
    print_header("Configurations", "Instances", "Seeds", "Analysis (s)")
    rng, instance = np.random.default_rng(1), load(EXAMPLE)
    for variant_count, instance_count, seeds in ((24, 1, 10), (24, 10, 30), (12, 10, 30), (12, 10, 51)):
        sweeps = (Sweep("reheats", tuple(range(variant_count))),)
        plan = Plan((instance,) * instance_count, (Entrant("annealing"),), sweeps, seeds)
        outcomes = {
            index: Result(plan.create_request(index), "feasible", "steps", "", float(rng.integers(100, 160)))
            for index in plan.iter_runs()
        }
        print_row(
            variant_count,
            instance_count,
            seeds,
            measure_seconds(functools.partial(analyse, Experiment(plan, outcomes))),
        )


def measure_overhead() -> None:
    print_header(
        "Steps per run", "Plain loop (ms)", "Experiment (ms)", "Overhead (ms)", "Over reported time (ms)"
    )
    with Workers(1) as workers:
        for steps in (100, 20_000):
            plan = create_plan(steps)
            requests = list(map(plan.create_request, plan.iter_runs()))
            run_request(requests[0], prove_bound=False)
            start_time = time.perf_counter()
            for request in requests:
                run_request(request, prove_bound=False, sample_count=REDUCED_SAMPLE_COUNT)
            loop_ms = 1000 * (time.perf_counter() - start_time) / RUN_COUNT
            seconds, experiment = time_experiment(workers, plan)
            total_ms = 1000 * seconds / RUN_COUNT
            reported_ms = 1000 * statistics.fmean(result.seconds for result in experiment.results.values())
            print_row(f"{steps:,}", loop_ms, total_ms, total_ms - loop_ms, total_ms - reported_ms)


def measure_tab() -> None:
    """Requires a display."""
    from benchmarks.temporary_settings import use_temporary_settings

    with use_temporary_settings():
        drive_tab()


def drive_tab() -> None:
    import psutil
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from benchmarks.event_loop_latency import measure_intervals
    from gui.window.application import open_window

    application = QApplication([])
    window = open_window()
    tab, process = window.show_compare(), psutil.Process()
    sweeps = (
        Sweep("first_temperature", (10, 30, 100, 300, 1000)),
        Sweep("move", ("nearby", "swap", "exchange", "reverse", "or-opt")),
        Sweep("first_state", ("random",)),
    )
    tab.model.load_experiment(Experiment(dataclasses.replace(create_plan(20_000), sweeps=sweeps)))

    def measure_phase(title: str, is_finished: Callable[[], bool]) -> None:
        intervals, window_bytes = measure_intervals(lambda: None, is_finished)[0], process.memory_info().rss
        total_bytes = window_bytes + sum(child.memory_info().rss for child in process.children())
        latencies = (np.percentile(intervals, 99), max(intervals))
        print_row(title, sum(intervals) / 1000, *latencies, window_bytes >> 20, total_bytes >> 20)

    print_header(
        "5,000 runs", "Seconds", "p99 latency (ms)", "Maximum (ms)", "Window (MB)", "With workers (MB)"
    )
    tab.experiment_page.start_action.trigger()
    measure_phase("While they run", lambda: not tab.model.is_running)
    assert len(tab.model.experiment.results) == 5000
    plot_indices, timer, panel = [0, 3, 2, 1] * 3, QTimer(interval=500), tab.experiment_page.results_panel

    def show_next_plot() -> None:
        index = plot_indices.pop()
        panel.plot_tabs.setCurrentIndex(index)
        panel.tables.setCurrentIndex(3 * (index % 2))
        panel.tables.runs_view.verticalScrollBar().setValue(400 * len(plot_indices))

    timer.timeout.connect(show_next_plot)
    timer.start()
    measure_phase("Changing views and scrolling", lambda: not plot_indices)
    tab.shut_down()
    tab.model.shut_down()
    application.shutdown()


BENCHMARKS = {
    "cores": measure_speedup,
    "command": measure_command,
    "overhead": measure_overhead,
    "analysis": measure_analysis,
    "tab": measure_tab,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[name]()
