import pytest

from solvers.api import InputError, load
from solvers.problems.routing import editing
from solvers.problems.routing.generators import RoutingGeneratorOptions, generate_instance


def test_removing_customers_preserves_depot_and_other_demands():
    instance = editing.remove_customers(load("example:one-van-fewer", depot="Middleton"), [1, 2])
    assert instance.locations.names == ("Depot", "Middleton", "Southgate")
    assert (instance.depot, instance.required_demands.tolist()) == (1, [0, 0, 65])
    with pytest.raises(InputError, match="depot cannot be removed"):
        editing.remove_customers(instance, [1])


def test_latitude_is_stored_exactly_or_rejected():
    instance = load("example:dutch-cities")
    assert editing.replace_coordinate(instance, 1, 1, 0.3).locations.points[1].tolist() == [4.9, 0.3]
    with pytest.raises(InputError, match="out of range"):
        editing.replace_coordinate(instance, 1, 1, 91)


def test_generated_demands_are_within_range():
    instance = generate_instance(RoutingGeneratorOptions(count=200, smallest=3, largest=5, depot="corner"))
    assert set(instance.demands[1:]) == {3, 4, 5}
    assert (len(instance.customers), instance.locations.points[0].tolist()) == (200, [0, 0])
