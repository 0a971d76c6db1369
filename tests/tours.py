"""Tour instances for tests."""

import csv
import itertools

import numpy as np
from hypothesis import strategies as st

from solvers.errors import InputError
from solvers.locations.locations import Locations, create_numbered_names
from solvers.problems.tsp.instance import Tour, TourInstance
from solvers.problems.tsp.spec import PROBLEM


def create_plane_instance(points, metric="plane", **constraints):
    locations = Locations(create_numbered_names(len(points)), metric, np.array(points, float))
    return TourInstance(locations, **constraints)


def create_matrix_instance(matrix, **constraints):
    locations = Locations(create_numbered_names(len(matrix)), "matrix", matrix=np.array(matrix, float))
    return TourInstance(locations, **constraints)


def create_random_instance(count, seed=0, **constraints):
    return create_plane_instance(np.random.default_rng(seed).random((count, 2)) * 1000, **constraints)


def solve_by_enumeration(instance):
    """Return the minimum cost over all permutations, or None if none is feasible."""
    costs = []
    for order in itertools.permutations(range(len(instance.locations))):
        if not instance.closed or order[0] == 0:
            try:
                costs.append(PROBLEM.verify_solution(instance, Tour(np.array(order))))
            except InputError:
                continue
    return min(costs, default=None)


def create_constrained_instance(seed, size, has_missing_edges):
    """Return an instance of random symmetry and closure, with ends and fixed edges from a feasible tour."""
    rng = np.random.default_rng(seed)
    order = rng.permutation(size).tolist()
    constraints = {"closed": bool(rng.integers(2))}
    if not constraints["closed"]:
        constraints["start"] = order[0] if rng.integers(2) else None
        constraints["end"] = order[-1] if rng.integers(2) else None
    fraction = rng.choice([0, 0, 0.3, 1])
    constraints["fixed_edges"] = tuple(edge for edge in itertools.pairwise(order) if rng.random() < fraction)
    kind = rng.integers(has_missing_edges, 3)
    if kind == 0:
        return create_plane_instance(rng.integers(0, 12, (size, 2)), **constraints)
    matrix = rng.integers(0, 50, (size, size)) + rng.random((size, size)) * rng.integers(2)
    if has_missing_edges:
        is_missing = rng.random((size, size)) < 0.3
        is_missing[order, np.roll(order, -1)] = is_missing[np.roll(order, -1), order] = False
        matrix[is_missing] = np.inf
    return create_matrix_instance(np.maximum(matrix, matrix.T) if kind == 1 else matrix, **constraints)


def generate_instances(min_size=1, max_size=30, has_missing_edges=False):
    """Return a Hypothesis strategy for feasible instances."""
    seeds, sizes = st.integers(0, 10**6), st.integers(min_size, max_size)
    return st.builds(create_constrained_instance, seeds, sizes, st.just(has_missing_edges))


def read_optima(directory):
    with (directory / "optima.csv").open(encoding="utf-8") as file:
        return {row[0]: float(row[1]) for row in list(csv.reader(file))[1:]}
