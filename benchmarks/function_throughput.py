"""Evaluations a second of the swarm and differential evolution, and evaluations to the optimum of CMA-ES.

python -m benchmarks.function_throughput
"""

import statistics
from collections.abc import Callable
from functools import partial

import numpy as np
from scipy.optimize import differential_evolution

from benchmarks import function_rotated as rotated
from benchmarks.function import Case, create_ackley, create_rastrigin, create_rosenbrock
from benchmarks.report import measure_seconds, print_header, print_row
from solvers.api import load, solve

DIMENSION, SECONDS, REPEATS, SEED_COUNT = 10, 2.0, 3, 5
PARTICLES, PEER_GENERATIONS = 40, 300
CASES = (create_rosenbrock(DIMENSION), create_rastrigin(DIMENSION), create_ackley(DIMENSION))
SPHERE = rotated.Family("Sphere", rotated.FAMILIES[0].formula, rotated.FAMILIES[0].evaluate_point)


def measure_rate(count_evaluations: Callable[[], int]) -> float:
    """Return the best rate of a few runs."""
    counts: list[int] = []
    seconds = [measure_seconds(lambda: counts.append(count_evaluations())) for _ in range(REPEATS)]
    return float(np.max(np.divide(counts, seconds)))


def run_annealab(case: Case, algorithm: str) -> int:
    formula = case.format_formula([f"(x{index + 1})" for index in range(DIMENSION)])
    instance = load(
        problem="function",
        formula=formula,
        bounds=f"{-case.half_width}:{case.half_width}",
        dimension=DIMENSION,
    )
    return solve(instance, algorithm, parameters={"local_search": False}, time=SECONDS, threads=1).steps


def run_scikit_opt(case: Case) -> int:
    from sko.PSO import PSO

    upper = np.full(DIMENSION, case.half_width)
    PSO(case.evaluate_point, DIMENSION, PARTICLES, PEER_GENERATIONS, -upper, upper).run()
    return PARTICLES * (PEER_GENERATIONS + 1)


def run_scipy(case: Case) -> int:
    bounds = [(-case.half_width, case.half_width)] * DIMENSION
    return int(
        differential_evolution(case.evaluate_point, bounds, maxiter=50, tol=0, polish=False, rng=1).nfev
    )


def print_rates() -> None:
    print_header("Function", "Swarm", "scikit-opt", "Ratio", "Differential evolution", "scipy", "Ratio")
    for case in CASES:
        cells = []
        for algorithm, peer in (("particle-swarm", run_scikit_opt), ("differential-evolution", run_scipy)):
            rate, peer_rate = (
                measure_rate(partial(run_annealab, case, algorithm)),
                measure_rate(partial(peer, case)),
            )
            cells += [f"{rate:,.0f}", f"{peer_rate:,.0f}", f"{rate / peer_rate:.0f}"]
        print_row(case.name, *cells)


def print_cma_evaluations() -> None:
    print_header("Function", "`cma-es`", "pycma")
    for family in (SPHERE, rotated.FAMILIES[0]):
        for dimension in rotated.DIMENSIONS:
            cases = [rotated.Case(family, dimension, seed) for seed in range(1, SEED_COUNT + 1)]
            solvers = (partial(rotated.run_annealab, algorithm="cma-es"), rotated.run_pycma)
            medians = (statistics.median(solver(case)[2] for case in cases) for solver in solvers)
            print_row(f"{family.name}-{dimension}", *(f"{median:,.0f}" for median in medians))


if __name__ == "__main__":
    print_rates()
    print_cma_evaluations()
