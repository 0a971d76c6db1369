"""Compares `auto` with fast-tsp and LKH on two cores: `python -m benchmarks.tsp_auto [SUITE...]`.

Each run is cached in the `--results` file, so that the 40-minute benchmark can be resumed.
"""

import argparse
import json
import statistics
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from benchmarks import tsp_baselines
from benchmarks.report import print_header, print_row
from benchmarks.tsp_runs import compute_gap, find_path, list_instances, load_instance, run_timed

SEEDS = (1, 2, 3)
FAST_TSP, LKH = "fast-tsp", "LKH"
MEDIUM = "pr1002 d1291 nrw1379 vm1748 u1817 d2103 pcb3038 fl3795 fnl4461 rl5915".split()  # noqa: SIM905


class Suite(NamedTuple):
    names: list[str]
    seconds: float
    solvers: tuple[str, ...]
    threads: int = 2
    seeds: tuple[int, ...] = SEEDS


def create_suites() -> dict[str, Suite]:
    return {
        "small": Suite(list_instances("tsplib", 100, 1000), 1, ("auto", FAST_TSP)),
        "medium-1": Suite(list_instances("tsplib", 1001, 6000), 1, ("auto", FAST_TSP)),
        "medium-10": Suite(MEDIUM, 10, ("auto", FAST_TSP, LKH)),
        "large": Suite(["usa13509", "d15112"], 30, ("auto", LKH)),
        "huge": Suite(["pla85900", "mona-lisa100K"], 60, ("command",)),
        "genetic": Suite(list_instances("tsplib", 100, 1100), 10, ("genetic",)),
        "ant-colony": Suite(list_instances("tsplib", 200, 1100), 5, ("ant-colony",), threads=1),
        "asymmetric": Suite(list_instances("atsp"), 5, ("auto",)),
        "curve-1": Suite(MEDIUM, 1, ("auto", FAST_TSP, LKH), seeds=(1,)),
        "curve-3": Suite(MEDIUM, 3, ("auto", FAST_TSP, LKH), seeds=(1,)),
    }


def _run_in_subprocess(name: str, seconds: float, threads: int, seed: int) -> tuple[float, float]:
    """Run `auto` in a new process, to measure its peak memory."""
    script = (
        "import resource, sys, numpy, solvers\n"
        f"result = solvers.solve(solvers.load(sys.argv[1]), time={seconds}, threads={threads}, seed={seed})\n"
        "first = result.history['seconds'][numpy.isfinite(result.history['best'])][0]\n"
        "print(result.cost, result.seconds, first, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)"
    )
    cost, elapsed, first_tour_seconds, megabytes = map(
        float, subprocess.check_output([sys.executable, "-c", script, find_path(name)]).split()
    )
    print(f"{name}: first tour after {first_tour_seconds:.2f} s, {megabytes:.0f} MB")
    return cost, elapsed


def measure_run(solver: str, name: str, seconds: float, threads: int, seed: int) -> tuple[float, float]:
    """Return the gap in per cent and the wall time."""
    cost: float | None
    if solver == FAST_TSP:
        cost, elapsed = tsp_baselines.run_fast_tsp(load_instance(name), seconds, threads)
    elif solver == LKH:
        cost, elapsed = tsp_baselines.run_lkh_processes(
            find_path(name), load_instance(name), seconds, threads, seed
        )
    elif solver == "command":
        cost, elapsed = _run_in_subprocess(name, seconds, threads, seed)
    else:
        result = run_timed(name, solver, seconds, threads, seed)
        cost, elapsed = result.cost, result.seconds
    return compute_gap(name, cost), elapsed


class ResultCache:
    def __init__(self, path: Path, max_runs: int) -> None:
        self._path = path
        self._remaining_runs = max_runs
        self._runs = json.loads(path.read_bytes()) if path.exists() else {}

    def get_runs(self, suite: Suite, solver: str, name: str) -> list[tuple[float, float]]:
        keys = {seed: f"{solver} {name} {suite.seconds} {suite.threads} {seed}" for seed in suite.seeds}
        for seed, key in keys.items():
            if key not in self._runs:
                if not self._remaining_runs:
                    sys.exit("Reached the limit of --runs. Repeat the command to resume.")
                self._remaining_runs -= 1
                self._runs[key] = measure_run(solver, name, suite.seconds, suite.threads, seed)
                self._path.write_text(json.dumps(self._runs), "utf-8")
        return [self._runs[key] for key in keys.values()]


def print_report(label: str, suite: Suite, results: ResultCache) -> None:
    runs = {name: [results.get_runs(suite, solver, name) for solver in suite.solvers] for name in suite.names}
    print_header(f"{label}, {suite.seconds} s: gap %", *suite.solvers)
    for name, by_solver in runs.items():
        if any(gap for solver_runs in by_solver for gap, _ in solver_runs):
            print_row(name, *(statistics.mean(gap for gap, _ in solver_runs) for solver_runs in by_solver))
    columns = [
        [run for solver_runs in runs.values() for run in solver_runs[index]]
        for index in range(len(suite.solvers))
    ]
    print_row(
        f"Mean of {len(runs)}", *(f"{statistics.mean(gap for gap, _ in column):.4f}" for column in columns)
    )
    print_row(
        "Optimal runs", *(f"{sum(gap == 0 for gap, _ in column)} of {len(column)}" for column in columns)
    )
    print_row("Longest run, s", *(f"{max(elapsed for _, elapsed in column):.2f}" for column in columns))


def plot_gaps(results: ResultCache, path: Path) -> None:
    from matplotlib import pyplot

    figure, axes = pyplot.subplots(figsize=(6.4, 3.8), layout="constrained")
    for solver, colour in (("auto", "#0072B2"), (FAST_TSP, "#E69F00"), (LKH, "#009E73")):
        gaps, times = [], []
        for suite in (create_suites()[label] for label in ("curve-1", "curve-3", "medium-10")):
            runs = [run for name in suite.names for run in results.get_runs(suite, solver, name)]
            gaps.append(statistics.mean(gap for gap, _ in runs))
            times.append(statistics.mean(max(elapsed, suite.seconds) for _, elapsed in runs))
        axes.loglog(times, gaps, "o-", color=colour, label="Annealab" if solver == "auto" else solver)
    axes.set(
        xlabel="Seconds on two cores",
        ylabel="Mean gap to the optimum (%)",
        title="Ten instances of 1,002 to 5,915 cities",
    )
    axes.set_xticks([1, 2, 3, 5, 10], ["1", "2", "3", "5", "10"])
    axes.set_xticks([], minor=True)
    axes.yaxis.set_major_formatter("{x:g}")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=130)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", help=", ".join(create_suites()))
    parser.add_argument("--results", type=Path, default=Path("tour-results.json"))
    parser.add_argument("--runs", type=int, default=10**9, help="stop after this many new runs")
    parser.add_argument("--plot", type=Path, help="draw gap against time to this file")
    arguments = parser.parse_args()
    results = ResultCache(arguments.results, arguments.runs)
    for label in arguments.suites or create_suites():
        print_report(label, create_suites()[label], results)
    if arguments.plot:
        plot_gaps(results, arguments.plot)


if __name__ == "__main__":
    main()
