import numpy as np
import pytest

from solvers.locations.locations import METRICS, Locations, create_numbered_names
from solvers.locations.reference_distances import compute_distances, compute_full_matrix


@pytest.mark.parametrize(
    ("metric", "first", "second", "length"),
    [
        ("plane", (0, 0), (1, 1), 2**0.5),
        ("globe", (0, 0), (1, 0), 111.195),
        ("globe", (179.5, 0), (-179.5, 0), 111.195),
        ("globe", (0, 90), (0, -90), 20015.114),
        ("EUC_2D", (0, 0), (2.5, 0), 3),
        ("CEIL_2D", (0, 0), (1, 1), 2),
        ("ATT", (0, 0), (10, 0), 4),
        ("GEO", (0, 0), (0, 1), 112),
        ("GEO", (0, 0), (0, -0.30), 56),
        ("GEO", (5, 5), (5, 5), 1),
        ("MAN_2D", (0, 0), (1.3, -1.3), 3),
        ("MAX_2D", (0, 0), (1.5, -1), 2),
        ("EUC_3D", (0, 0, 0), (1, 2, 2), 3),
        ("MAN_3D", (0, 0, 0), (1, 2, -2), 5),
        ("MAX_3D", (0, 0, 0), (1, 2, -4), 4),
        ("XRAY1", (355, 0, 0), (5, 3, 4), 1000),
        ("XRAY2", (355, 0, 0), (5, 3, 4), 800),
        ("XRAY2", (0, 0, 0), (0, 3, 0), 200),
        ("XRAY2", (0, 0, 0), (0, 0, 2.3), 200),
    ],
)
def test_metric_gives_expected_distance(metric, first, second, length):
    locations = Locations(("a", "b"), metric, [first, second])
    assert compute_distances(locations, [0, 1, 0], [1, 0, 0]) == pytest.approx([length, length, 0], abs=5e-4)


@pytest.mark.parametrize("metric", [metric for metric in METRICS if metric != "matrix"])
def test_index_arrays_broadcast(metric):
    locations = Locations(
        create_numbered_names(5), metric, np.random.default_rng(1).uniform(0, 50, (5, METRICS[metric]))
    )
    indices = np.arange(5)
    assert np.array_equal(
        compute_distances(locations, indices[:, None], indices), compute_full_matrix(locations)
    )
    assert compute_distances(locations, 1, 2) == compute_full_matrix(locations)[1, 2]
