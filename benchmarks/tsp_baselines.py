"""The baseline solvers, called as their documentation recommends.

`uv run --group bench` installs them.
"""

import functools
import multiprocessing
import random
import time
from pathlib import Path
from typing import Any

import numpy as np

from solvers.locations.reference_distances import compute_distances
from solvers.problems.tsp.instance import Tour, TourInstance
from solvers.problems.tsp.spec import PROBLEM


def compute_matrix(instance: TourInstance) -> np.ndarray:
    indices = np.arange(len(instance.locations))
    return np.array(
        [compute_distances(instance.locations, np.full_like(indices, origin), indices) for origin in indices]
    )


def measure_simanneal_rate(instance: TourInstance, move_count: int = 500_000) -> float:
    """Return 2-opt proposals per second, with each delta computed from four distances as in Annealab."""
    from simanneal import Annealer

    matrix, size = compute_matrix(instance).tolist(), len(instance.locations)

    class TwoOpt(Annealer):
        copy_strategy, updates, steps, Tmax, Tmin = "slice", 0, move_count, 300, 5

        def move(self) -> float:
            tour = self.state
            first, last = sorted(random.sample(range(1, size), 2))
            before, head, tail, after = tour[first - 1], tour[first], tour[last], tour[(last + 1) % size]
            tour[first : last + 1] = tour[last : first - 1 : -1]
            return matrix[before][tail] + matrix[head][after] - matrix[before][head] - matrix[tail][after]

        def energy(self) -> float:
            return sum(matrix[self.state[index - 1]][self.state[index]] for index in range(size))

    start_time = time.perf_counter()
    TwoOpt(list(range(size))).anneal()
    return move_count / (time.perf_counter() - start_time)


def measure_scikit_opt_rate(instance: TourInstance, ant_count: int = 50, iteration_count: int = 8) -> float:
    """Return tours per second."""
    from sko.ACA import ACA_TSP

    vars(np).setdefault("int", int)  # scikit-opt uses this alias, which numpy has removed.

    matrix = compute_matrix(instance)
    start_time = time.perf_counter()
    colony = ACA_TSP(
        lambda tour: matrix[tour, np.roll(tour, 1)].sum(),
        len(matrix),
        ant_count,
        iteration_count,
        matrix,
        1,
        5,
        0.3,
    )
    colony.run()
    return ant_count * iteration_count / (time.perf_counter() - start_time)


def run_fast_tsp(instance: TourInstance, seconds: float, threads: int) -> tuple[float, float]:
    """Return the cost and wall time. Building the 16-bit matrix is not timed, which favours fast-tsp."""
    import fast_tsp

    matrix = compute_matrix(instance)
    np.fill_diagonal(matrix, 0)
    matrix = np.rint(matrix * min(65535 / matrix.max(), 1)).astype(np.uint16)
    start_time = time.perf_counter()
    order = fast_tsp.find_tour(matrix, seconds, max_threads=threads)
    return PROBLEM.verify_solution(instance, Tour(np.array(order))), time.perf_counter() - start_time


def _run_lkh(text: str, seconds: float, seed: int) -> Any:
    from elkai import _elkai

    settings = {
        "PROBLEM_FILE": ":stdin:",
        "RUNS": 1,
        "MAX_TRIALS": 1_000_000,
        "CANDIDATE_SET_TYPE": "POPMUSIC",
        "INITIAL_PERIOD": 100,
        "TIME_LIMIT": seconds,
        "SEED": seed,
    }
    start_time = time.perf_counter()
    order = _elkai.solve_problem("".join(f"{key} = {value}\n" for key, value in settings.items()), text)
    return order, time.perf_counter() - start_time


@functools.cache
def _measure_lkh_setup(path: Path) -> float:
    """Return the set-up time in seconds, which LKH's own time limit excludes."""
    with multiprocessing.Pool(1) as pool:
        return pool.apply(_run_lkh, (path.read_text(encoding="utf-8"), 0.001, 1))[1]


def run_lkh_processes(
    path: Path, instance: TourInstance, seconds: float, threads: int, seed: int
) -> tuple[float, float]:
    """Run one process per thread, and return the minimum cost and the maximum wall time."""
    limit = max(seconds - _measure_lkh_setup(path), 0.01)
    arguments = [
        (path.read_text(encoding="utf-8"), limit, seed * threads + index) for index in range(threads)
    ]
    with multiprocessing.Pool(threads) as pool:
        runs = pool.starmap(_run_lkh, arguments, chunksize=1)
    cost = min(PROBLEM.verify_solution(instance, Tour(np.array(order) - 1)) for order, _ in runs)
    return cost, max(elapsed for _, elapsed in runs)
