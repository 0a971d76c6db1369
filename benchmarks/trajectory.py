"""Tabu search and parallel tempering on tours of 200 to 500 cities: `python -m benchmarks.trajectory`.

Each run has 3 s and one thread. No setting was tuned on these instances. The generated ones have tight
clusters, and their gaps are measured from the best tour of `genetic`.
"""

import argparse
import statistics
from typing import Any

import numpy as np

from benchmarks.report import compute_gap_percent, print_header, print_row
from benchmarks.tsp_runs import load_instance, read_optima
from solvers.api import create_request
from solvers.locations.locations import Locations, create_numbered_names
from solvers.problems.tsp.instance import TourInstance
from solvers.runs.runner import run_request

ALGORITHMS = ("tabu-search", "parallel-tempering")
PUBLIC_NAMES = ("kroA200", "gr202", "ts225", "tsp225", "gil262", "pr264", "rd400", "fl417", "gr431", "pcb442")
CLUSTERED = ((300, 8, 200), (400, 30, 50), (500, 15, 100))  # Cities, clusters, and their standard deviation.
CLUSTER_SEED = 200


def generate_clusters(city_count: int, cluster_count: int, deviation: float) -> TourInstance:
    rng = np.random.default_rng([CLUSTER_SEED, city_count])
    centres = 10_000 * rng.random((cluster_count, 2))
    points = rng.normal(centres[rng.integers(cluster_count, size=city_count)], deviation)
    return TourInstance(Locations(create_numbered_names(city_count), "plane", points))


def measure_cost(instance: Any, algorithm: str, **budget: Any) -> float:
    cost = run_request(create_request(instance, algorithm, threads=1, **budget), prove_bound=False).cost
    assert cost is not None
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=3.0)
    arguments = parser.parse_args()
    cases = [(name, load_instance(name), read_optima()[name]) for name in PUBLIC_NAMES]
    for shape in CLUSTERED:
        instance = generate_clusters(*shape)
        reference = measure_cost(instance, "genetic", steps=20_000)
        cases.append((f"{shape[0]} cities in {shape[1]} clusters", instance, reference))
    print_header("Instance", *(f"`{name}`, {column}" for name in ALGORITHMS for column in ("mean", "worst")))
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    for title, instance, reference in cases:
        cells = []
        for name in ALGORITHMS:
            costs = [measure_cost(instance, name, time=arguments.seconds, seed=seed) for seed in seeds]
            gaps = [compute_gap_percent(cost, reference) for cost in costs]
            cells += [f"{statistics.mean(gaps):.2f}", f"{max(gaps):.2f}"]
        print_row(title, *cells)


if __name__ == "__main__":
    main()
