"""Annealing's moves per second on tours and routing, on one thread: `python -m benchmarks.move_rate`.

Every repeat does identical seeded work, so the fastest is the one least disturbed by the machine.
"""

import argparse

from benchmarks.report import get_data_directory, print_header, print_row
from solvers import load, solve

# (file, instance options, move operator, steps)
CASES = (
    ("tsplib/pr1002.tsp", {}, "reverse", 40_000_000),
    ("tsplib/pr1002.tsp", {}, "nearby", 15_000_000),
    ("cvrp/X-n200-k36.vrp", {}, "ruin-recreate", 150_000),
    ("cvrp/X-n200-k36.vrp", {"split": True}, "ruin-recreate", 100_000),
    ("cvrp/X-n200-k36.vrp", {}, "or-opt", 5_000_000),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=7)
    repeat_count = parser.parse_args().repeats
    print_header("Instance", "Options", "Move", "Moves per second", "Cost")
    for file_name, options, move, steps in CASES:
        instance = load(get_data_directory() / file_name, **options)
        results = [
            solve(instance, "annealing", parameters={"move": move}, steps=steps, threads=1)
            for _ in range(repeat_count)
        ]
        rate = max(result.steps / result.seconds for result in results)
        print_row(instance.title, options or "", move, f"{rate:,.0f}", results[0].cost)


if __name__ == "__main__":
    main()
