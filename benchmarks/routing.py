"""Compares routing with PyVRP and HGS, and split deliveries with the best known costs.

python -m benchmarks.routing {whole,split,threads,large,ants} [--seconds S] [--only NAME ...]

`whole` needs the baseline solvers, which are in the `bench` dependency group.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.report import (
    compute_gap_percent,
    get_data_directory,
    print_header,
    print_row,
    read_best_known_costs,
)
from solvers.api import create_request, load, solve
from solvers.core.parameters import to_dict

X_SET = ["X-n101-k25", "X-n200-k36", "X-n303-k21", "X-n502-k39", "X-n701-k44", "X-n1001-k43"]


def read_best_known() -> dict[str, float]:
    return read_best_known_costs("cvrp/best_known.csv") | read_best_known_costs("sdvrp/best_known.csv")


def find_instance_path(name: str) -> Path:
    return next(path for path in get_data_directory().glob(f"*vrp/{name}.*") if path.suffix != ".sol")


def run_annealab(name: str, seconds: float, threads: int = 1, seed: int = 1) -> float:
    return solve(load(find_instance_path(name)), time=seconds, threads=threads, seed=seed).cost


def run_pyvrp(name: str, seconds: float) -> float:
    from pyvrp import read, solve
    from pyvrp.stop import MaxRuntime

    return solve(
        read(find_instance_path(name), "round"), MaxRuntime(seconds), seed=1, collect_stats=False
    ).cost()


def run_hgs(name: str, seconds: float) -> float:
    from hygese import AlgorithmParameters, Solver

    instance = load(find_instance_path(name))
    x, y = instance.locations.points.T.copy()
    data = {"x_coordinates": x, "y_coordinates": y, "demands": instance.demands.copy()}
    solver = Solver(AlgorithmParameters(timeLimit=seconds, seed=1), verbose=False)
    return solver.solve_cvrp(data | {"vehicle_capacity": instance.capacity}).cost


def run_until_best_known(name: str, seconds: float, algorithm: str) -> float:
    """Use the parameters that the time limit alone selects, but stop at the best known cost."""
    instance = load(find_instance_path(name))
    selected, parameters = create_request(instance, algorithm, time=seconds).resolve_algorithm()
    budget = {"time": seconds, "threads": 1, "target": read_best_known()[name]}
    return solve(instance, selected.name, parameters=to_dict(parameters), **budget).cost


def compare_solvers(names: list[str], solvers: dict[str, Callable[[str], float]]) -> None:
    """Print the gaps to the best known costs, in per cent."""
    print_header("Instance", *solvers)
    gaps = []
    for name in names:
        gaps.append([compute_gap_percent(run(name), read_best_known()[name]) for run in solvers.values()])
        print_row(name, *gaps[-1])
    print_row("Mean", *map(statistics.mean, zip(*gaps, strict=True)))


def measure_large_instance(name: str, seconds: float) -> None:
    import resource  # Unavailable on Windows, where the other parts still run.

    print_header("Instance", "Gap", "Seconds, with reading", "Peak MB")
    start_time = time.perf_counter()
    cost = run_annealab(name, seconds)
    peak_megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print_row(
        name,
        compute_gap_percent(cost, read_best_known()[name]),
        time.perf_counter() - start_time,
        peak_megabytes,
    )


def main() -> None:
    default_seconds = {"whole": 5, "split": 10, "threads": 5, "large": 60, "ants": 5}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=default_seconds)
    parser.add_argument("--seconds", type=float)
    parser.add_argument("--only", nargs="+", metavar="NAME")
    parser.add_argument("--seeds", type=int, default=3, help="for threads")
    arguments = parser.parse_args()
    seconds = arguments.seconds or default_seconds[arguments.part]
    solve(load("example:market-day"), "ant-colony" if arguments.part == "ants" else "auto", steps=100)

    def create_mean_runner(threads: int) -> Callable[[str], float]:
        seeds = range(1, arguments.seeds + 1)
        return lambda name: statistics.mean(run_annealab(name, seconds, threads, seed) for seed in seeds)

    if arguments.part == "whole":
        runners = {"Annealab": run_annealab, "PyVRP": run_pyvrp, "HGS": run_hgs}
        compare_solvers(
            arguments.only or X_SET, {label: partial(run, seconds=seconds) for label, run in runners.items()}
        )
    elif arguments.part == "split":
        names = arguments.only or list(read_best_known_costs("sdvrp/best_known.csv"))
        compare_solvers(names, {"Annealab": partial(run_until_best_known, seconds=seconds, algorithm="auto")})
    elif arguments.part == "threads":
        compare_solvers(
            arguments.only or [*X_SET[2:], "Leuven1"],
            {"One thread": create_mean_runner(1), "Two threads": create_mean_runner(2)},
        )
    elif arguments.part == "ants":
        names = arguments.only or [name for name in read_best_known() if name.startswith("A-")]
        compare_solvers(
            names, {"Ant colony": partial(run_until_best_known, seconds=seconds, algorithm="ant-colony")}
        )
    else:
        measure_large_instance((arguments.only or ["Antwerp1"])[0], seconds)


if __name__ == "__main__":
    main()
