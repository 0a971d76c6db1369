"""Time to the first value within 1e-6 of the optimum, against scipy's dual_annealing.

python -m benchmarks.function [--seeds N] [--first-seed N] [--others] [--no-peer]
"""

import argparse
import contextlib
import itertools
import math
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.optimize import dual_annealing

from benchmarks.report import print_header, print_row
from solvers.api import load, solve

TOLERANCE = 1e-6
TIMEOUT_SECONDS = 5.0


@dataclass(frozen=True)
class Case:
    name: str
    dimension: int
    half_width: float
    optimum: float
    format_formula: Callable[[list[str]], str]
    evaluate_point: Callable[[np.ndarray], float]
    shifts_bounds: bool = False  # True if the optimum depends on the bounds.


def format_sum(term: str, variables: list[str]) -> str:
    return "(" + " + ".join(term.replace("@", variable) for variable in variables) + ")"


def create_rastrigin(n: int) -> Case:
    return Case(
        f"Rastrigin-{n}", n, 5.12, 0.0,
        lambda names: format_sum("10 + @^2 - 10cos(2pi @)", names),
        lambda x: 10 * n + np.sum(x * x - 10 * np.cos(2 * np.pi * x)),
    )  # fmt: skip


def create_rosenbrock(n: int) -> Case:
    return Case(
        f"Rosenbrock-{n}", n, 5.0, 0.0,
        lambda names: " + ".join(f"100({b} - {a}^2)^2 + (1 - {a})^2" for a, b in itertools.pairwise(names)),
        lambda x: np.sum(100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2),
    )  # fmt: skip


def create_ackley(n: int) -> Case:
    return Case(
        f"Ackley-{n}", n, 32.768, 0.0,
        lambda names: f"20 + e - 20exp(-0.2sqrt({format_sum('@^2', names)}/n)) "
        f"- exp({format_sum('cos(2pi @)', names)}/n)",
        lambda x: 20 + math.e - 20 * math.exp(-0.2 * math.sqrt(x @ x / n))
        - math.exp(np.cos(2 * np.pi * x).sum() / n),
    )  # fmt: skip


def create_griewank(n: int) -> Case:
    roots = np.sqrt(np.arange(1, n + 1))
    return Case(
        f"Griewank-{n}", n, 600.0, 0.0,
        lambda names: f"1 + {format_sum('@^2', names)}/4000 - "
        + "".join(f"cos({names[i]}/{roots[i]})" for i in range(n)),
        lambda x: 1 + x @ x / 4000 - np.prod(np.cos(x / roots)),
    )  # fmt: skip


CAMEL = Case(
    "Six-hump camel", 2, 5.0, -1.0316284534898774,
    lambda names: "4{0}^2 - 2.1{0}^4 + {0}^6/3 + {0}{1} - 4{1}^2 + 4{1}^4".format(*names),
    lambda x: 4 * x[0] ** 2 - 2.1 * x[0] ** 4 + x[0] ** 6 / 3 + x[0] * x[1] - 4 * x[1] ** 2 + 4 * x[1] ** 4,
)  # fmt: skip
EGGHOLDER = Case(
    "Eggholder", 2, 512.0, -959.6406627208507,
    lambda names: "-({1} + 47)sin(sqrt(|{0}/2 + {1} + 47|)) - {0}sin(sqrt(|{0} - {1} - 47|))".format(*names),
    lambda x: -(x[1] + 47) * math.sin(math.sqrt(abs(x[0] / 2 + x[1] + 47)))
    - x[0] * math.sin(math.sqrt(abs(x[0] - x[1] - 47))),
    shifts_bounds=True,
)  # fmt: skip
SCHWEFEL = Case(
    "Schwefel-20", 20, 500.0, 0.0,
    lambda names: format_sum("418.9828872724338 - @sin(sqrt(|@|))", names),
    lambda x: np.sum(418.9828872724338 - x * np.sin(np.sqrt(np.abs(x)))),
    shifts_bounds=True,
)  # fmt: skip
DEFAULT_CASES = (
    CAMEL,
    EGGHOLDER,
    create_rastrigin(10),
    create_rastrigin(30),
    create_rosenbrock(10),
    create_ackley(10),
)
OTHER_CASES = (
    create_griewank(10),
    SCHWEFEL,
    create_rastrigin(100),
    create_rosenbrock(50),
    create_ackley(100),
)


class StopSearchError(Exception):
    pass


def run_annealab(case: Case, shift: np.ndarray, bounds: np.ndarray, seed: int) -> tuple[bool, float]:
    """Return whether the target was reached, and the wall time from parsing to the verified result."""
    formula = case.format_formula([f"(x{index} - {offset})" for index, offset in enumerate(shift, 1)])
    bounds_text = ",".join(f"{low}:{high}" for low, high in bounds)
    start_time = time.perf_counter()
    instance = load(problem="function", formula=formula, bounds=bounds_text)
    result = solve(instance, target=case.optimum + TOLERANCE, seed=seed, threads=1, time=TIMEOUT_SECONDS)
    seconds = time.perf_counter() - start_time
    return case.evaluate_point(result.solution.x - shift) <= case.optimum + TOLERANCE, seconds


def run_dual_annealing(case: Case, shift: np.ndarray, bounds: np.ndarray, seed: int) -> tuple[bool, float]:
    """Run once with the defaults until the target is reached. A failure counts the time of that run."""
    hits = []

    def evaluate_objective(x: np.ndarray) -> float:
        value = case.evaluate_point(x - shift)
        if value <= case.optimum + TOLERANCE:
            hits.append(value)
        if hits or time.perf_counter() > start_time + TIMEOUT_SECONDS:
            raise StopSearchError
        return value

    start_time = time.perf_counter()
    with contextlib.suppress(StopSearchError):
        dual_annealing(evaluate_objective, bounds, rng=seed)
    return bool(hits), time.perf_counter() - start_time


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--others", action="store_true", help="five functions other than the default six")
    parser.add_argument("--no-peer", action="store_true")
    arguments = parser.parse_args()
    solvers = {"Annealab": run_annealab} | (
        {} if arguments.no_peer else {"dual_annealing": run_dual_annealing}
    )
    solve(load("example:six-hump-camel"), steps=1000)

    print_header("Function", *(f"{name}, {column}" for name in solvers for column in ("hits", "mean ms")))
    sums = dict.fromkeys(solvers, 0.0)
    for case in OTHER_CASES if arguments.others else DEFAULT_CASES:
        cells: list[object] = []
        for name, solver in solvers.items():
            runs = []
            for seed in range(arguments.first_seed, arguments.first_seed + arguments.seeds):
                shift = np.random.default_rng([seed, 1]).uniform(-0.5, 0.5, case.dimension) * case.half_width
                bounds = shift[:, None] * case.shifts_bounds + [-case.half_width, case.half_width]
                runs.append(solver(case, shift, bounds, seed))
            mean = 1000 * statistics.mean(seconds for _, seconds in runs)
            sums[name] += mean
            cells += [f"{sum(hit for hit, _ in runs)} of {len(runs)}", f"{mean:,.1f}"]
        print_row(case.name, *cells)
    print_row("Sum", *(cell for mean_sum in sums.values() for cell in ("", f"{mean_sum:,.1f}")))


if __name__ == "__main__":
    main()
