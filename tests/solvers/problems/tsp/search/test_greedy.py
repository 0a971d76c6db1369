import numpy as np
import pytest

from benchmarks.budget_inputs import create_tour_instance
from solvers.locations.reference_distances import compute_distances
from solvers.problems.tsp.search import greedy
from solvers.problems.tsp.search.problem_data import TourData
from solvers.problems.tsp.verifier import verify_tour
from tests.tours import create_plane_instance


def compute_greedy_length(instance):
    data = TourData(instance)
    return verify_tour(instance, data.to_tour(data.greedy_cycle))


@pytest.mark.parametrize("kind", ["uniform", "clustered", "coincident", "globe"])
@pytest.mark.parametrize(
    "constraints", [{}, {"closed": False, "start": 4, "end": 9, "fixed_edges": ((1, 2),)}]
)
def test_repeated_endpoint_matching_is_within_5_percent_of_nearest_neighbour(kind, constraints, monkeypatch):
    instance = create_tour_instance(kind, 3000, **constraints)
    nearest_neighbour_length = compute_greedy_length(instance)
    monkeypatch.setattr(greedy, "MAX_ENDPOINTS", 10)
    assert compute_greedy_length(instance) < 1.05 * nearest_neighbour_length


def test_most_duplicate_points_are_consecutive():
    instance = create_tour_instance("coincident", 5000)
    cycle = TourData(instance).greedy_cycle
    assert np.count_nonzero(compute_distances(instance.locations, cycle, np.roll(cycle, 1))) < 3 * 100


def test_duplicate_points_have_distinct_neighbour_lists():
    assert (
        np.bincount(TourData(create_plane_instance(np.zeros((3000, 2)))).graph.neighbours.ravel()).max() <= 20
    )
