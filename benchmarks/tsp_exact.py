"""The lower bound and exact algorithm: `python -m benchmarks.tsp_exact bound|exact|generated [NAME...]`."""

import argparse
import statistics
import time
from collections.abc import Iterator

import numpy as np

import solvers
from benchmarks.report import get_data_directory, print_header, print_row, read_best_known_costs
from solvers.locations.locations import Locations, create_numbered_names
from solvers.problems.tsp.instance import TourInstance
from solvers.problems.tsp.search.lower_bound import compute_lower_bound
from solvers.problems.tsp.search.problem_data import TourData

BOUND_INSTANCES = (
    "berlin52 kroA100 d198 gr666 dsj1000 si1032 fl1577 pcb3038 fl3795 rl5915 rl11849 usa13509 d15112 "
    "p43 ftv170 rbg443 random:20000 clustered:20000 globe:20000 open:20000 asymmetric:1000 asymmetric:3000"
)
KINDS = ("random", "clustered", "grid", "globe", "open", "duplicates", "asymmetric", "sparse", "matrix")


def generate_instance(kind: str, count: int, seed: int = 1) -> TourInstance:
    rng = np.random.default_rng(seed)
    points, names = rng.random((count, 2)) * 1000, create_numbered_names(count)
    if kind == "clustered":
        points = points[rng.integers(count // 15, size=count)] + rng.normal(0, 15, (count, 2))
    elif kind == "grid":
        side = int((1.4 * count) ** 0.5) + 1
        points = np.column_stack(np.divmod(rng.permutation(side**2)[:count], side))
    elif kind == "duplicates":
        points = points[rng.integers(2 * count // 3, size=count)]
    elif kind == "globe":
        return TourInstance(Locations(names, "globe", (points - 500) * [0.36, 0.14]))
    elif kind in ("asymmetric", "sparse", "matrix"):
        matrix = np.hypot(*(axis - axis[:, None] for axis in points.T))
        if kind == "asymmetric":  # Each direction is up to 20% longer than the Euclidean distance.
            matrix *= rng.uniform(1, 1.2, matrix.shape)
        elif kind == "sparse":
            matrix[matrix > np.sort(matrix)[:, 6].clip(min=np.sort(matrix)[:, 6, None])] = np.inf
        else:
            matrix = rng.integers(1, 1000, matrix.shape)
        return TourInstance(Locations(names, "matrix", matrix=matrix))
    return TourInstance(Locations(names, "plane", points), closed=kind != "open")


def load_instances(names: list[str]) -> Iterator[tuple[str, TourInstance, float | None]]:
    """Yield the name, instance and optimum of each public file name or generated KIND:COUNT."""
    optima = read_best_known_costs("tsplib/optima.csv") | read_best_known_costs("atsp/optima.csv")
    for name in names:
        kind, _, count = name.partition(":")
        instance = (
            generate_instance(kind, int(count))
            if count
            else solvers.load(next(get_data_directory().glob(f"*/{name}.*tsp")))
        )
        yield name, instance, optima.get(name)


def print_bounds(names: list[str]) -> None:
    for warmup_kind in ("asymmetric", "random"):
        list(compute_lower_bound(TourData(generate_instance(warmup_kind, 500))))
    print_header("Instance", "Bound", "Below the optimum, %", "Seconds", "Longest slice, ms")
    for name, instance, optimum in load_instances(names or BOUND_INSTANCES.split()):
        data = TourData(instance)
        assert len(data.greedy_cycle)  # Cache it untimed, as a search would have.
        timestamps = [
            time.perf_counter(),
            *(time.perf_counter() for _ in compute_lower_bound(data)),
            time.perf_counter(),
        ]
        bound = solvers.solve(instance, "annealing", steps=1).bound
        gap = f"{100 * (1 - bound / optimum):.2f}" if optimum and bound else "-"
        print_row(
            name,
            f"{bound:,.0f}" if bound else "none",
            gap,
            timestamps[-1] - timestamps[0],
            f"{1000 * np.diff(timestamps).max():.0f}",
        )


def print_public_proofs(names: list[str], max_size: int, time_limit: float) -> None:
    print_header("Instance", "Status", "Seconds", "Linear programs", "Branches")
    files = [path for path in get_data_directory().glob("*tsp*/*.*tsp") if path.stat().st_size < 400_000]
    sizes = sorted((len(solvers.load(path).locations), path.stem) for path in ([] if names else files))
    for name, instance, optimum in load_instances(
        names or [name for size, name in sizes if 18 < size <= max_size]
    ):
        result = solvers.solve(instance, "exact", time=time_limit)
        assert optimum is None or result.bound <= optimum <= result.cost
        status = result.status if result.status == "optimal" else f"within {100 * result.gap:.2f}%"
        print_row(name, status, f"{result.seconds:.2f}", result.steps, result.statistics.get("Branches", 0))


def print_generated_proofs(kinds: list[str], count: int, time_limit: float, seed_count: int) -> None:
    print_header("Kind", "Cities", "Proved", "Median seconds", "Longest")
    for kind in kinds or KINDS:
        results = [
            solvers.solve(generate_instance(kind, count, seed), "exact", time=time_limit)
            for seed in range(1, seed_count + 1)
        ]
        proved_count = sum(result.stop_reason == "proved" for result in results)
        seconds = [result.seconds for result in results]
        print_row(
            kind,
            count,
            f"{proved_count} of {seed_count}",
            f"{statistics.median(seconds):.2f}",
            f"{max(seconds):.2f}",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", choices=("bound", "exact", "generated"))
    parser.add_argument("names", nargs="*", help="files or KIND:COUNT; for `generated`, kinds")
    parser.add_argument("--cities", type=int, default=100, help="generated size, or maximum file size")
    parser.add_argument("--time", type=float, default=30, help="seconds allowed for a proof")
    parser.add_argument("--seeds", type=int, default=10)
    arguments = parser.parse_args()
    if arguments.suite == "bound":
        print_bounds(arguments.names)
        return
    solvers.solve(generate_instance("random", 60), "exact")
    if arguments.suite == "exact":
        print_public_proofs(arguments.names, arguments.cities, arguments.time)
    else:
        print_generated_proofs(arguments.names, arguments.cities, arguments.time, arguments.seeds)


if __name__ == "__main__":
    main()
