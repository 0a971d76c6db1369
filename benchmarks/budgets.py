"""How closely every algorithm and preset of every problem keeps to a time limit.

python -m benchmarks.budgets [--limits 0.2 1] [--every] [--command] [PREFIX ...]

PREFIX selects the inputs whose names begin with it. Without --every, a row holds an input's worst run.
"""

import argparse
import dataclasses
import json
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.budget_inputs import INPUTS
from benchmarks.report import get_peak_megabytes, print_header, print_row, run_in_new_process
from solvers.api import create_request, save
from solvers.core.parameters import get_fields
from solvers.errors import InputError
from solvers.problems import get_problem_for
from solvers.problems.precompile import precompile_algorithm
from solvers.runs.controls import Controls
from solvers.runs.request import Request
from solvers.runs.runner import run_request

# Applied to every algorithm that has the parameter, and halved until the population fits in memory.
LARGE_POPULATIONS = {"population": 100_000, "ants": 1_000_000, "chains": 200}


class Timing(NamedTuple):
    label: str
    limit: float
    seconds: float
    wall_seconds: float
    longest_slice: float
    has_solution: bool

    @property
    def is_late(self) -> bool:
        return self.seconds > self.limit + max(0.05 * self.limit, 0.1)


class SliceTimer(Controls):
    """Measures the CPU time that a thread spends between two reads of `stopped`, in any phase."""

    def __init__(self) -> None:
        self.max_seconds = 0.0
        self._thread = threading.local()
        super().__init__()

    @property
    def stopped(self) -> bool:
        current_time = time.thread_time()
        self.max_seconds = max(
            self.max_seconds, current_time - getattr(self._thread, "check_time", current_time)
        )
        self._thread.check_time = current_time
        if sys._getframe(1).f_code is run_request.__code__:  # The search is over, and verifying comes next.
            del self._thread.check_time
        return False

    @stopped.setter
    def stopped(self, _: bool) -> None:
        self._thread.check_time = time.thread_time()


def copy_without_caches(instance: Any) -> Any:
    if hasattr(instance, "locations"):
        return dataclasses.replace(instance, locations=dataclasses.replace(instance.locations))
    return dataclasses.replace(instance)


def iter_requests(instance: Any, limit: float) -> Iterator[tuple[str, Request]]:
    for algorithm in get_problem_for(instance).algorithms:
        large = {
            field.name: LARGE_POPULATIONS[field.name]
            for field in get_fields(algorithm.parameters)
            if field.name in LARGE_POPULATIONS
        }
        variants = [(preset, preset, {}) for preset in algorithm.preset_names]
        for label, preset, changes in variants + [("large population", "textbook", large)] * bool(large):
            request = create_request(instance, algorithm.name, preset, changes, time=limit)
            try:
                request.resolve_algorithm()
            except InputError:
                continue
            yield f"{algorithm.name} {label}", request


def time_python_run(label: str, request: Request) -> Timing:
    request = dataclasses.replace(request, instance=copy_without_caches(request.instance))
    timer, start_time = SliceTimer(), time.perf_counter()
    try:
        result = run_request(request, timer)
    except InputError as error:
        if error.field not in LARGE_POPULATIONS:
            raise
        halved = {error.field: getattr(request.parameters, error.field) // 2}
        parameters = request.algorithm.create_parameters(request.preset, halved)
        return time_python_run(label, dataclasses.replace(request, parameters=parameters))
    wall_seconds, limit = time.perf_counter() - start_time, request.budget.time or 0
    return Timing(label, limit, result.seconds, wall_seconds, timer.max_seconds, result.cost is not None)


def time_command_run(label: str, request: Request, file: Path) -> Timing:
    limit = request.budget.time or 0
    options = ["--algorithm", request.algorithm.name, "--time", str(limit), "--json"]
    start_time = time.perf_counter()
    process = subprocess.run(
        [sys.executable, "-m", "solvers.cli", "solve", file, *options], capture_output=True
    )
    wall_seconds, result = time.perf_counter() - start_time, json.loads(process.stdout)
    return Timing(label, limit, result["seconds"], wall_seconds, 0.0, result["cost"] is not None)


def measure_input(name: str, limits: list[float], as_command: bool) -> tuple[list[Timing], float]:
    """Run in a separate process, so that the peak memory is this input's."""
    instance = INPUTS[name]()
    problem = get_problem_for(instance)
    cases = [case for limit in limits for case in iter_requests(instance, limit)]
    if not as_command:
        for algorithm in problem.algorithms:
            precompile_algorithm(problem, algorithm)
        return [time_python_run(*case) for case in cases], get_peak_megabytes()
    with tempfile.TemporaryDirectory() as directory:
        save(instance, file := Path(directory, "problem.json"))
        timings = [time_command_run(*case, file) for case in cases if case[0].endswith("default")]
    return timings, 0.0


def print_timings(name: str, timings: list[Timing], megabytes: float) -> None:
    latest = max(timings, key=lambda timing: timing.seconds - timing.limit)
    longest = max(timings, key=lambda timing: timing.longest_slice)
    print_row(
        name,
        len(timings),
        sum(timing.is_late for timing in timings),
        sum(not timing.has_solution for timing in timings),
        f"{latest.seconds - latest.limit:.3f} ({latest.label})",
        f"{max(timing.wall_seconds - timing.limit for timing in timings):.2f}",
        f"{1000 * longest.longest_slice:.0f} ({longest.label})" if longest.longest_slice else "",
        f"{megabytes:,.0f}" if megabytes else "",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefixes", nargs="*", default=[""])
    parser.add_argument("--limits", nargs="+", type=float, default=[0.2, 1.0])
    parser.add_argument("--every", action="store_true", help="a row for each run")
    parser.add_argument("--command", action="store_true", help="default presets through the command line")
    arguments = parser.parse_args()
    print_header(
        "Input", "Runs", "Late", "Unsolved", "Seconds over", "Whole call over", "Longest slice, ms", "MB"
    )
    for name in (name for name in INPUTS if name.startswith(tuple(arguments.prefixes))):
        timings, megabytes = run_in_new_process(measure_input, name, arguments.limits, arguments.command)
        for group in [[timing] for timing in timings] if arguments.every else [timings]:
            print_timings(name, group, megabytes)


if __name__ == "__main__":
    main()
