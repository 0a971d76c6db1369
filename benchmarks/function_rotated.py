"""Time to the first value within 1e-6 of the optimum on rotated functions, against pycma with IPOP restarts.

python -m benchmarks.function_rotated [--seeds N] [--peer-seeds N] [--first-seed N] [--no-peer]
"""

import argparse
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.stats import special_ortho_group

from benchmarks.function_bbob import HALF_WIDTH, run_ipop
from benchmarks.report import print_header, print_row
from solvers.api import load, solve

TOLERANCE = 1e-6
TIME_LIMIT, PEER_TIME_LIMIT = 3.0, 15.0
DIMENSIONS = (10, 20)


@dataclass(frozen=True)
class Family:
    """A function of z = R (x - shift) with weights from 1 to `max_weight`. Its minimum is 0."""

    name: str
    formula: str
    evaluate_point: Callable[[np.ndarray, np.ndarray], float]
    max_weight: float = 1.0


FAMILIES = (
    Family("Ellipsoid", "sum(c[i] v[i]^2)", lambda z, w: w @ (z * z), 1e6),
    Family(
        "Rastrigin",
        "sum(10 + v[i]^2 - 10cos(2pi v[i]))",
        lambda z, w: np.sum(10 + z * z - 10 * np.cos(2 * np.pi * z)),
    ),
    Family(
        "Sharp ridge",
        "v[1]^2 + 100sqrt(sum(v[i]^2, i=2..n))",
        lambda z, w: z[0] ** 2 + 100 * np.sqrt(z[1:] @ z[1:]),
    ),
    Family("Weighted absolute", "sum(c[i] abs(v[i]))", lambda z, w: w @ abs(z), 1e3),
    Family("Step", "sum(c[i] floor(v[i] + 0.5)^2)", lambda z, w: w @ np.floor(z + 0.5) ** 2, 100),
)


class Case:
    def __init__(self, family: Family, dimension: int, seed: int) -> None:
        rng = np.random.default_rng([seed, dimension])
        self.family, self.dimension, self.seed = family, dimension, seed
        self.rotation = special_ortho_group.rvs(dimension, random_state=rng)
        self.shift = rng.uniform(-2.5, 2.5, dimension)
        self.weights = np.geomspace(1, family.max_weight, dimension)

    def evaluate_point(self, x: np.ndarray) -> float:
        return float(self.family.evaluate_point(self.rotation @ (x - self.shift), self.weights))

    def format_formula(self) -> str:
        rows = ", ".join(f"dot({row.tolist()}, u)" for row in self.rotation)
        return (
            f"u = x - {self.shift.tolist()}; v = [{rows}]; c = {self.weights.tolist()}; {self.family.formula}"
        )


def run_annealab(case: Case, algorithm: str = "auto") -> tuple[bool, float, int]:
    """Return whether the target was reached, the seconds from parsing to the result, and the evaluations."""
    formula, start_time = case.format_formula(), time.perf_counter()
    instance = load(
        problem="function", formula=formula, bounds=f"{-HALF_WIDTH}:{HALF_WIDTH}", dimension=case.dimension
    )
    result = solve(instance, algorithm, target=TOLERANCE, seed=case.seed, threads=1, time=TIME_LIMIT)
    seconds = time.perf_counter() - start_time
    return case.evaluate_point(result.solution.x) <= TOLERANCE * 1.001, seconds, result.steps


def run_pycma(case: Case) -> tuple[bool, float, int]:
    values, start_time = [np.inf], time.perf_counter()

    def evaluate_objective(x: np.ndarray) -> float:
        values.append(case.evaluate_point(x))
        return values[-1]

    def is_finished() -> bool:
        return values[-1] <= TOLERANCE or time.perf_counter() > start_time + PEER_TIME_LIMIT

    run_ipop(evaluate_objective, case.dimension, case.seed, is_finished)
    return values[-1] <= TOLERANCE, time.perf_counter() - start_time, len(values) - 1


def summarise_runs(runs: list[tuple[bool, float, int]]) -> list[str]:
    hits, seconds, evaluations = zip(*runs, strict=True)
    return [
        f"{sum(hits)} of {len(runs)}",
        f"{statistics.mean(seconds):.2f}",
        f"{statistics.mean(evaluations):,.0f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--peer-seeds", type=int, help="run pycma on only the first N seeds")
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--no-peer", action="store_true")
    arguments = parser.parse_args()
    solvers: dict[str, Callable[[Case], tuple[bool, float, int]]] = {"Annealab": run_annealab}
    if not arguments.no_peer:
        solvers["pycma"] = run_pycma
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    solve(load("example:six-hump-camel"), steps=1000)

    columns = ("hits", "mean seconds", "mean evaluations")
    print_header("Function", *(f"{name}, {column}" for name in solvers for column in columns))
    all_runs: dict[str, list[tuple[bool, float, int]]] = {name: [] for name in solvers}
    for family in FAMILIES:
        for dimension in DIMENSIONS:
            cells = []
            for name, solver in solvers.items():
                seed_count = arguments.peer_seeds if solver is run_pycma else None
                runs = [solver(Case(family, dimension, seed)) for seed in seeds[:seed_count]]
                all_runs[name] += runs
                cells += summarise_runs(runs)
            print_row(f"{family.name}-{dimension}", *cells)
    cells = []
    for runs in all_runs.values():
        mean_sum = statistics.mean(seconds for _, seconds, _ in runs) * len(FAMILIES) * len(DIMENSIONS)
        cells += [summarise_runs(runs)[0], f"{mean_sum:.2f}", ""]
    print_row("Sum", *cells)


if __name__ == "__main__":
    main()
