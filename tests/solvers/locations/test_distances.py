"""Checks the kernels' distances and neighbour lists against the reference implementation."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.locations import distances as kernel_distances
from solvers.locations.locations import METRICS, Locations, create_numbered_names
from solvers.locations.neighbours import find_neighbours
from solvers.locations.reference_distances import compute_distances


def compute_reference_table(locations):
    origins, destinations = np.indices((len(locations),) * 2).reshape(2, -1)
    table = compute_distances(locations, origins, destinations).reshape(len(locations), -1)
    np.fill_diagonal(table, 0)
    return table


@pytest.mark.parametrize("metric", [metric for metric in METRICS if metric != "matrix"])
@pytest.mark.parametrize("count", [40, 420])
def test_kernel_distances_match_reference(metric, count):
    points = np.random.default_rng(1).uniform(-1, 1, (count, METRICS[metric])) * (
        89 if metric == "GEO" else [200, 89, 50][: METRICS[metric]]
    )
    locations = Locations(create_numbered_names(count), metric, points.round(1))
    table = kernel_distances.tabulate_distances(kernel_distances.create_distances(locations), count)
    assert np.allclose(table, compute_reference_table(locations), rtol=1e-9, atol=0)


@given(
    st.integers(0, 999),
    st.integers(1, 120),
    st.integers(1, 15),
    st.sampled_from(["plane", "globe", "matrix"]),
)
def test_neighbour_lists_match_sorted_distances(seed, size, count, metric):
    rng = np.random.default_rng(seed)
    if metric == "matrix":
        locations = Locations(create_numbered_names(size), metric, matrix=rng.integers(0, 30, (size, size)))
    else:
        locations = Locations(
            create_numbered_names(size), metric, rng.integers(0, rng.choice([3, 80]), (size, 2))
        )
    table = compute_reference_table(locations) + np.diag(np.full(size, np.inf))
    for directional_count in (0, 8):
        neighbours = find_neighbours(locations, count, directional_count)
        assert all(len({origin, *row}) == min(count, size - 1) + 1 for origin, row in enumerate(neighbours))
    distances = np.take_along_axis(table, find_neighbours(locations, count), axis=1)
    assert np.allclose(distances, np.sort(table)[:, : distances.shape[1]])


@pytest.mark.parametrize("use_matrix", [False, True])
def test_directional_neighbours_leave_cluster(use_matrix):
    points = np.random.default_rng(0).random((100, 2)) + np.repeat([[0, 0], [1000, 0]], 50, axis=0)
    locations = Locations(create_numbered_names(100), "plane", points)
    if use_matrix:
        locations = Locations(locations.names, "matrix", matrix=compute_reference_table(locations))
    assert (find_neighbours(locations, 10)[:50] < 50).all()
    assert (find_neighbours(locations, 10, directional_count=8)[:50] >= 50).any()
