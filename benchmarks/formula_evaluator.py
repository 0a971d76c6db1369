"""Measures the formula evaluator, and prints the table of docs/benchmarks/formulas.md."""

import time

import numba
import numpy as np

from solvers.algorithms.vector_space import evaluate_vector
from solvers.problems.function.generators import FAMILIES, RotatedFunctionOptions, generate_rotated_instance
from solvers.problems.function.instance import FunctionInstance
from solvers.problems.function.search.evaluator import Objective
from solvers.problems.function.search.space import FunctionSpace

POINT_COUNT, PASS_COUNT, REPEAT_COUNT = 100, 30, 15


@numba.njit
def evaluate_points(objective: Objective, points: np.ndarray) -> float:
    total = 0.0
    for _ in range(PASS_COUNT):
        for index in range(len(points)):
            total += evaluate_vector(objective, points[index])
    return total


def measure_rate(instance: FunctionInstance, changed_count: int) -> float:
    """Return the best evaluations a second, when successive points differ in `changed_count` variables."""
    rng, objective = np.random.default_rng(1), FunctionSpace(instance).create_objective()
    points = np.ones((POINT_COUNT, instance.dimension))
    for index in range(1, POINT_COUNT):
        changed = rng.choice(instance.dimension, changed_count, replace=False)
        points[index:, changed] = rng.uniform(-5, 5, changed_count)
    seconds = []
    for _ in range(REPEAT_COUNT):
        start_time = time.perf_counter()
        evaluate_points(objective, points)
        seconds.append(time.perf_counter() - start_time)
    return POINT_COUNT * PASS_COUNT / min(seconds)


def create_instances() -> dict[str, FunctionInstance]:
    instances = {}
    for family, dimension in (("ellipsoid", 10), ("ellipsoid", 20), ("ellipsoid", 40), ("rastrigin", 20)):
        options = RotatedFunctionOptions(family=family, dimension=dimension)
        instances[f"Rotated {family.title()}-{dimension}"] = generate_rotated_instance(options)
    for family in ("rastrigin", "rosenbrock"):
        instances[f"{family.title()}-30"] = FunctionInstance(FAMILIES[family][0], ((-5, 5),) * 30)
    return instances


def main() -> None:
    print("| Formula | All variables change, millions a second | One changes, millions a second |")
    print("| --- | --- | --- |")
    for name, instance in create_instances().items():
        rates = (f"{measure_rate(instance, count) / 1e6:.2f}" for count in (instance.dimension, 1))
        print(f"| {name} | {' | '.join(rates)} |")


if __name__ == "__main__":
    main()
