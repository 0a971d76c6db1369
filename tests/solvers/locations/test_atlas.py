import pytest

from solvers.errors import InputError
from solvers.locations.atlas import COUNTRIES, LargestCities, load_largest_cities, load_outlines
from solvers.locations.reference_distances import compute_distances
from solvers.problems import get_problem


def test_loads_cities_by_population_with_correct_distances():
    locations = load_largest_cities(LargestCities("de", 30))
    assert locations.names[:2] == ("Berlin", "Hamburg")
    assert compute_distances(locations, [0], [1])[0] == pytest.approx(255, abs=3)
    assert "Brooklyn" not in load_largest_cities(LargestCities("us", 30)).names


def test_rejects_count_above_available_cities():
    assert COUNTRIES["is"] == "Iceland"
    with pytest.raises(InputError, match=r"Only \d cities of Iceland"):
        load_largest_cities(LargestCities("is", 50))


@pytest.mark.parametrize("problem", ["tsp", "routing"])
def test_city_generator_supports_tsp_and_routing(problem):
    instance = get_problem(problem).generators[1].generate(LargestCities("cn", 12))
    assert (len(instance.locations), instance.locations.names[0], instance.locations.unit) == (
        12,
        "Shanghai",
        "km",
    )


@pytest.mark.parametrize("is_fine", [False, True])
def test_outline_longitudes_are_continuous(is_fine):
    rings, boxes = load_outlines(is_fine)
    assert len(rings) == len(boxes) > 200
    for ring in rings:
        above_pole = ring[ring[:, 1] > -90]
        assert abs(above_pole[1:, 0] - above_pole[:-1, 0]).max() < 30
