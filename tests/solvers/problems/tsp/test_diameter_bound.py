import itertools

import numpy as np
import pytest

import solvers
from solvers.locations.locations import Locations, create_numbered_names
from solvers.locations.reference_distances import compute_full_matrix
from solvers.problems.tsp.diameter_bound import compute_diameter_bound
from solvers.problems.tsp.instance import TourInstance

ENDPOINTS = [{}, {"closed": False}, {"closed": False, "start": 2}, {"closed": False, "start": 2, "end": 4}]


def compute_bound(instance):
    slices = compute_diameter_bound(instance, 0)
    while True:
        try:
            next(slices)
        except StopIteration as end:
            return end.value


def compute_optimum(instance):
    matrix = compute_full_matrix(instance.locations)
    orders = np.array(list(itertools.permutations(range(len(matrix)))))
    for column, city in ((0, instance.start), (-1, instance.end)):
        orders = orders if city is None else orders[orders[:, column] == city]
    legs = matrix[orders, np.roll(orders, -1, axis=1)]
    return (legs if instance.closed else legs[:, :-1]).sum(axis=1).min()


@pytest.mark.parametrize("endpoints", ENDPOINTS)
def test_bound_is_valid_without_the_triangle_inequality_and_exact_on_a_line(endpoints):
    rng, names = np.random.default_rng(1), create_numbered_names(6)
    for _ in range(20):
        matrix = np.triu(rng.integers(1, 10, (6, 6)) ** 3.0, 1)
        for locations in (
            Locations(names, "matrix", matrix=matrix + matrix.T),
            Locations(names, "EUC_2D", rng.uniform(0, 3, (6, 2))),
            Locations(names, "plane", rng.uniform(0, 3, (6, 2))),
        ):
            instance = TourInstance(locations, **endpoints)
            assert compute_bound(instance) <= compute_optimum(instance) + 1e-12
        line = TourInstance(Locations(names, "plane", np.outer(rng.random(6), (3, 4))), **endpoints)
        assert compute_bound(line) == pytest.approx(compute_optimum(line))


@pytest.mark.parametrize(("metric", "direction"), [("plane", (0.6, 0.8)), ("EUC_2D", (1, 0))])
def test_optimal_tour_of_collinear_points_is_proved(metric, direction):
    points = np.outer(np.random.default_rng(2).choice(5000, 120, replace=False), direction)
    instance = TourInstance(Locations(create_numbered_names(120), metric, points))
    assert solvers.solve(instance, "annealing", steps=100_000, threads=1).status == "optimal"
