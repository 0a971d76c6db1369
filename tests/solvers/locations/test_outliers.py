import contextlib

import numpy as np
import pytest

from solvers.api import load, solve
from solvers.cli.report import format_report
from solvers.errors import InputError
from solvers.locations.atlas import COUNTRIES, LargestCities, load_largest_cities
from solvers.locations.locations import Locations
from solvers.locations.outliers import list_outlier_warnings
from tests.input_cases import INPUT_DIRECTORY

BRISTOL = [(-2.59, 51.45), (-2.6, 51.46), (-2.58, 51.47), (-2.57, 51.44)]
FIJI = [(179.9, -16.8), (-179.9, -16.8), (179.8, -16.7), (-179.8, -16.9)]
WORLD = [(-0.1, 51.5), (2.35, 48.9), (4.35, 50.8), (151.2, -33.9)]
PROJECTED = [(512_300, 5_701_000), (513_900, 5_702_500), (511_200, 5_704_100)]


def list_warnings(points, metric="globe", depot=0):
    return list_outlier_warnings(
        Locations(tuple("ABCDEFGHIJKL"[: len(points)]), metric, np.array(points)), depot
    )


@pytest.mark.parametrize(
    ("points", "metric", "expected"),
    [
        ([*BRISTOL, (0, 0)], "globe", "of E: 0, 0"),
        ([(0, 0), *BRISTOL, (0, 0)], "globe", "of A, F: 0, 0"),
        ([*WORLD, (0, 0)], "globe", "of E: 0, 0"),
        ([*PROJECTED, (0, 0)], "plane", "of D: 0, 0"),
        ([*BRISTOL, (-82.19, 36.6)], "globe", "of E: about 6,200 km"),
        ([(51.45, -2.59), *BRISTOL], "globe", "of A: about"),
        ([*BRISTOL, *BRISTOL, (51.45, -2.59), (51.46, -2.6)], "globe", "of I, J: about"),
        ([*FIJI, (178.4, 18.1)], "globe", "of E: about"),
    ],
)
def test_warning_names_the_outliers(points, metric, expected):
    (warning,) = list_warnings(points, metric)
    assert expected in warning


@pytest.mark.parametrize(
    ("points", "metric"),
    [
        (WORLD, "globe"),
        (FIJI, "globe"),
        ([(21.0, 52.2), *BRISTOL], "globe"),
        ([*BRISTOL, (-3.19, 55.95)], "globe"),
        ([*BRISTOL, (-74.0, 40.7), (-74.1, 40.8), (-73.9, 40.7)], "globe"),
        ([(0, 0), (0.5, 0.5), (0, 1)], "globe"),
        ([(0, 0), (90, 0), (0, 45)], "globe"),
        ([(0, 0), (1000.5, 0), (1001, 0), (1000, 1)], "plane"),
        ([(3.5, 4), (0, 0), (3, 0), (0, 4)], "plane"),
    ],
)
def test_ordinary_data_gives_no_warning(points, metric):
    assert list_warnings(points, metric) == ()


@pytest.mark.parametrize("count", [5, 10, 50])
def test_largest_cities_give_no_warning(count):
    for country in ("us", "fr", "es", "pt", "ru", "au", "cl", "id", "nz", "no", "gh"):
        assert country in COUNTRIES
        with contextlib.suppress(InputError):
            assert list_outlier_warnings(load_largest_cities(LargestCities(country, count))) == ()


def test_report_names_the_outlier_and_qualifies_the_cost():
    result = solve(load(INPUT_DIRECTORY / "stray_coordinate.csv"), threads=1)
    assert "position of C" in result.to_json()["message"]
    assert "km, straight-line distances" in format_report(result)
