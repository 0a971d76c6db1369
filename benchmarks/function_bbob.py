"""The share of BBOB targets that `auto` and pycma reach in 10 variables, in 10,000 evaluations a variable.

python -m benchmarks.function_bbob [--instances FIRST-LAST] [--solver annealab|pycma]
"""

import argparse
import contextlib
import math
import statistics
from collections.abc import Callable

import numpy as np

import solvers
from benchmarks.report import print_header, print_row

DIMENSION, EVALUATIONS, HALF_WIDTH = 10, 100_000, 5.0
TARGETS = np.logspace(2, -8, 51)  # COCO's standard distances from the optimal value.
GROUPS = {
    "Separable, f1 to f5": range(1, 6),
    "Moderate conditioning, f6 to f9": range(6, 10),
    "High conditioning, f10 to f14": range(10, 15),
    "Multimodal with structure, f15 to f19": range(15, 20),
    "Multimodal with weak structure, f20 to f24": range(20, 25),
    "All 24": range(1, 25),
}


class CountedFunction:
    """Records the least error within the budget. Every call counts, those of a solver's set-up included."""

    def __init__(self, function_index: int, instance_index: int) -> None:
        import cocoex

        self._function = cocoex.BareProblem("bbob", function_index, DIMENSION, instance_index)
        self._optimum = self._function.best_value()
        self.target = self._optimum + TARGETS[-1]
        self.evaluation_count, self.error = 0, math.inf

    def __call__(self, x: np.ndarray) -> float:
        value = float(self._function(x))
        self.evaluation_count += 1
        if self.evaluation_count <= EVALUATIONS:
            self.error = min(self.error, value - self._optimum)
        return value


class StopSearchError(Exception):
    pass


def run_ipop(
    function: Callable[[np.ndarray], float], dimension: int, seed: int, is_finished: Callable[[], bool]
) -> None:
    """Run pycma with IPOP restarts from random points, as in its authors' BBOB experiments."""
    import cma

    rng = np.random.default_rng(seed)

    def evaluate_objective(x: np.ndarray) -> float:
        if is_finished():
            raise StopSearchError
        return function(x)

    options = {"bounds": [-HALF_WIDTH, HALF_WIDTH], "seed": seed, "verbose": -9}
    with contextlib.suppress(StopSearchError):
        cma.fmin2(evaluate_objective, lambda: rng.uniform(-4, 4, dimension), 2.0, options, restarts=20)


def run_pycma(function: CountedFunction, seed: int) -> None:
    def is_finished() -> bool:
        return function.evaluation_count >= EVALUATIONS or function.error <= TARGETS[-1]

    run_ipop(function, DIMENSION, seed, is_finished)


def run_annealab(function: CountedFunction, seed: int) -> None:
    variables = solvers.Real(-HALF_WIDTH, HALF_WIDTH, size=DIMENSION)
    instance = solvers.define_problem(lambda x: function(x), variables)
    solvers.solve(instance, steps=EVALUATIONS, target=function.target, seed=seed, threads=1)


SOLVERS = {"annealab": run_annealab, "pycma": run_pycma}
COLUMN_TITLES = {"annealab": "`auto`", "pycma": "pycma with IPOP restarts"}


def measure_share(solver: str, function_index: int, instance_index: int) -> float:
    function = CountedFunction(function_index, instance_index)
    SOLVERS[solver](function, 100 * instance_index + function_index)
    return float(np.mean(function.error <= TARGETS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--instances", default="1-5")
    parser.add_argument("--solver", choices=SOLVERS, help="run only this one")
    arguments = parser.parse_args()
    first, last = map(int, arguments.instances.split("-"))
    names = [arguments.solver] if arguments.solver else list(SOLVERS)
    shares = {
        (name, function_index): statistics.mean(
            measure_share(name, function_index, instance_index) for instance_index in range(first, last + 1)
        )
        for name in names
        for function_index in range(1, 25)
    }
    print_header("Functions", *(COLUMN_TITLES[name] for name in names))
    for title, indices in GROUPS.items():
        print_row(title, *(f"{statistics.mean(shares[name, i] for i in indices):.1%}" for name in names))


if __name__ == "__main__":
    main()
