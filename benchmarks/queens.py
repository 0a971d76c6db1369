"""Measures the time to solve N-queens by search, and to count all solutions.

python -m benchmarks.queens
"""

import statistics
import time

from benchmarks.report import print_header, print_row
from solvers.api import load, solve

SEEDS = range(1, 6)


def main() -> None:
    for algorithm in ("auto", "annealing", "exact"):
        parameters = {"first_state": "heuristic"} if algorithm == "annealing" else {}
        solve(load(problem="queens", n=8), algorithm, parameters=parameters)  # Compile the kernels.
    print_header("Queens", "Algorithm", "Solved", "Median s of search", "Median s with verifying")
    cases = [(n, "auto") for n in (8, 1000, 100_000, 1_000_000, 5_000_000)] + [(1_000_000, "annealing")]
    for n, algorithm in cases:
        runs = []
        for seed in SEEDS:
            start_time = time.perf_counter()
            result = solve(load(problem="queens", n=n), algorithm, seed=seed)
            runs.append((result.cost == 0, result.seconds, time.perf_counter() - start_time))
        is_solved, *durations = zip(*runs, strict=True)
        print_row(f"{n:,}", algorithm, f"{sum(is_solved)} of {len(runs)}", *map(statistics.median, durations))

    print_header("Queens", "Solutions", "Placements", "Seconds")
    for n in (8, 12, 14):
        result = solve(load(problem="queens", n=n), "exact")
        print_row(n, f"{result.statistics['Solutions']:,}", f"{result.steps:,}", result.seconds)


if __name__ == "__main__":
    main()
