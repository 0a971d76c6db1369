import numpy as np
import pytest

from solvers.locations.generators import PATTERNS, generate_points
from solvers.locations.layout import get_positions, has_synthetic_layout
from solvers.locations.locations import Locations, create_numbered_names
from solvers.locations.reference_distances import compute_full_matrix


def create_matrix_locations(matrix):
    return Locations(create_numbered_names(len(matrix)), "matrix", matrix=matrix)


@pytest.mark.parametrize("count", [30, 400])
@pytest.mark.parametrize("max_edge_length", [np.inf, 800, 350])
def test_layout_distances_correlate_with_matrix(count, max_edge_length):
    expected = compute_full_matrix(generate_points("uniform", count, np.random.default_rng(2)))
    locations = create_matrix_locations(np.where(expected > max_edge_length, np.inf, expected))
    actual = compute_full_matrix(Locations(locations.names, "plane", get_positions(locations)))
    assert has_synthetic_layout(locations)
    assert np.corrcoef(expected.ravel(), actual.ravel())[0, 1] > 0.9


@pytest.mark.parametrize("count", [1, 2, 3, 250])
@pytest.mark.parametrize("length", [0, 1, np.inf])
def test_layout_positions_are_distinct(count, length):
    points = get_positions(create_matrix_locations(np.full((count, count), length, np.float64)))
    assert np.isfinite(points).all()
    assert len(np.unique(points, axis=0)) == count


def test_geographic_positions_are_longitude_and_latitude():
    assert get_positions(Locations(("a",), "GEO", [[48.30, -9.45]])) == pytest.approx(
        np.array([[-9.75, 48.5]])
    )
    fiji = Locations(create_numbered_names(3), "globe", [[178, -17], [-179, -16], [179, -18]])
    assert get_positions(fiji)[:, 0].tolist() == [178, 181, 179]
    world = Locations(create_numbered_names(5), "globe", [[-150, 0], [-70, 0], [10, 0], [80, 0], [150, 0]])
    assert np.array_equal(get_positions(world), world.points)


@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize("count", [1, 2, 50])
def test_generated_points_are_distinct_and_reproducible(pattern, count):
    first, second = (generate_points(pattern, count, np.random.default_rng(7)) for _ in range(2))
    assert len(np.unique(first.points, axis=0)) == count
    assert np.array_equal(first.points, second.points)
