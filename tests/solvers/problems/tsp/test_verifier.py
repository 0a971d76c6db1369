import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.errors import InputError
from solvers.locations.locations import Locations, create_numbered_names
from solvers.problems.tsp.infeasibility import prove_infeasibility
from solvers.problems.tsp.instance import Tour, TourInstance
from solvers.problems.tsp.verifier import verify_tour

RECTANGLE = Locations(tuple("ABCD"), "plane", [(0, 0), (3, 0), (3, 4), (0, 4)])


def compute_cost(instance, *order):
    return verify_tour(instance, Tour(np.array(order)))


def test_computes_tour_length():
    assert compute_cost(TourInstance(RECTANGLE, start=0), 2, 3, 0, 1) == 14
    assert compute_cost(TourInstance(RECTANGLE, closed=False, start=0, end=2), 0, 1, 3, 2) == 11
    assert compute_cost(TourInstance(Locations(("a",), "GEO", [(1, 1)])), 0) == 0
    assert compute_cost(TourInstance(Locations(("a", "b"), "plane", [(0, 0), (3, 4)])), 1, 0) == 10
    asymmetric = TourInstance(
        Locations(create_numbered_names(4), "matrix", matrix=9 - 8 * np.roll(np.eye(4), 1, axis=1))
    )
    assert (compute_cost(asymmetric, 0, 1, 2, 3), compute_cost(asymmetric, 3, 2, 1, 0)) == (4, 36)


@pytest.mark.parametrize(
    ("constraints", "order", "cause"),
    [
        ({}, (0, 0, 1, 2, 3), "visits A more than once"),
        ({}, (0, 1, 2), "omits 1 of the 4 cities, starting with D"),
        ({}, (0, 1, 2, -1), "index -1"),
        ({"closed": False, "start": 1}, (0, 1, 2, 3), "must start at B"),
        ({"closed": False, "end": 1}, (0, 1, 2, 3), "must end at B"),
        ({"fixed_edges": ((0, 2),)}, (0, 1, 2, 3), "fixed edge from A to C"),
        ({"closed": False, "fixed_edges": ((3, 0),)}, (0, 1, 2, 3), "fixed edge"),
    ],
)
def test_rejects_constraint_violations(constraints, order, cause):
    with pytest.raises(InputError, match=cause):
        compute_cost(TourInstance(RECTANGLE, **constraints), *order)


def test_star_graph_is_infeasible():
    matrix = np.full((4, 4), np.inf)
    matrix[0] = matrix[:, 0] = 1
    locations = Locations(tuple("HABC"), "matrix", matrix=matrix)
    assert "only one other city" in prove_infeasibility(TourInstance(locations))
    assert "two endpoints" in prove_infeasibility(TourInstance(locations, closed=False))
    with pytest.raises(InputError, match="No road leads from A to B"):
        compute_cost(TourInstance(locations), 0, 1, 2, 3)


@st.composite
def generate_small_instances(draw, missing_fraction):
    count = draw(st.integers(1, 5))
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    matrix = np.where(rng.random((count, count)) < missing_fraction, np.inf, rng.random((count, count)))
    matrix = np.maximum(matrix, matrix.T) if rng.random() < 0.5 else matrix
    closed = rng.random() < 0.5
    ends = [int(index) if rng.random() < 0.5 else None for index in rng.permutation(count)] + [None]
    edges = [
        tuple(rng.permutation(count)[:2].tolist()) for _ in range(rng.integers(count + 1) if count > 1 else 0)
    ]
    locations = Locations(create_numbered_names(count), "matrix", matrix=matrix)
    return TourInstance(
        locations,
        closed,
        ends[0],
        None if closed else ends[1],
        tuple(edges[: 1 if missing_fraction else None]),
    )


def has_tour(instance):
    for order in itertools.permutations(range(len(instance.locations))):
        try:
            return compute_cost(instance, *order) >= 0
        except InputError:
            continue
    return False


@settings(max_examples=400)
@given(generate_small_instances(missing_fraction=0))
def test_fixed_edge_check_matches_enumeration(instance):
    assert (prove_infeasibility(instance) is None) == has_tour(instance)


@settings(max_examples=400)
@given(generate_small_instances(missing_fraction=0.3))
def test_infeasibility_proof_is_sound(instance):
    assert not (prove_infeasibility(instance) and has_tour(instance))
