"""Weighted tardiness on OR-Library's files, and on generated jobs up to the size limit.

python -m benchmarks.scheduling [wt40] [wt100] [generated] [--algorithm NAME] [--seed N] [--every K]
"""

import argparse
import csv
import statistics

from benchmarks.report import get_data_directory, print_header, print_row
from solvers.api import load, solve
from solvers.problems.scheduling.dispatching_rules import find_best_rule
from solvers.problems.scheduling.formats.or_library import INSTANCES_PER_FILE
from solvers.problems.scheduling.generators import JobGeneratorOptions, generate_instance

TIME_LIMIT_SECONDS = 1.0


def measure_published(name: str, algorithm: str, seed: int, stride: int) -> None:
    """The target only terminates the run: the search is identical with and without it."""
    directory = get_data_directory() / "scheduling"
    with (directory / "best_known.csv").open(encoding="utf-8") as file:
        best_known = {(row["set"], int(row["instance"])): float(row["cost"]) for row in csv.DictReader(file)}
    seconds, misses = [], []
    for number in range(1, INSTANCES_PER_FILE + 1, stride):
        target = best_known[name, number]
        instance = load(directory / f"{name}.txt", instance=number)
        result = solve(instance, algorithm, time=TIME_LIMIT_SECONDS, target=target, threads=1, seed=seed)
        seconds.append(result.seconds)
        if result.cost is None or result.cost > target:
            misses.append(f"no. {number}: {result.cost:,.0f} for {target:,.0f}")
    reached = f"{len(seconds) - len(misses)} of {len(seconds)}"
    print_row(
        name, reached, statistics.median(seconds), statistics.mean(seconds), max(seconds), "; ".join(misses)
    )


def measure_generated(seed: int) -> None:
    algorithms = ("auto", "annealing", "genetic", "ant-colony")
    print_header("Jobs", "Releases", "Best dispatching rule", *algorithms)
    for count in (200, 1000, 10_000):
        for releases in (0.0, 0.6):
            instance = generate_instance(JobGeneratorOptions(count=count, releases=releases, seed=seed))
            costs = [
                solve(instance, name, time=TIME_LIMIT_SECONDS, threads=1, seed=seed).cost
                for name in algorithms
            ]
            print_row(
                f"{count:,}",
                "yes" if releases else "no",
                *(f"{cost:,.0f}" for cost in (find_best_rule(instance).cost, *costs)),
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["wt40", "wt100", "generated"])
    parser.add_argument("--algorithm", default="auto")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--every", type=int, default=1, help="take only every K-th instance")
    arguments = parser.parse_args()
    if files := [part for part in arguments.parts if part != "generated"]:
        print_header("Set", "Best known reached", "Median s", "Mean s", "Longest s", "Missed")
        for name in files:
            measure_published(name, arguments.algorithm, arguments.seed, arguments.every)
    if "generated" in arguments.parts:
        measure_generated(arguments.seed)


if __name__ == "__main__":
    main()
