"""A pasted table inherits the settings and the distances of the instance that it replaces."""

import dataclasses

import numpy as np
import pytest

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.locations.locations import Locations
from solvers.problems.loading import open_instance
from solvers.problems.routing.instance import RoutingInstance
from solvers.problems.tsp.instance import TourInstance

MATRIX = np.array([[0, 3, 9], [4, 0, 5], [8, 6, 0]])
LOCATIONS = Locations(("Yard", "Mill", "Quay"), "matrix", matrix=MATRIX, distance_unit="min")
ROUTING = RoutingInstance(LOCATIONS, [0, 1, 1], 5, vehicles=3, split=False, reload=False, max_length=40)
TOUR = TourInstance(LOCATIONS, closed=False, start=1, end=2, fixed_edges=((1, 0),))


def paste_table(text, problem="routing", previous=(TOUR, ROUTING), **options):
    source = Source("Pasted table", text.replace(",", "\t").encode(), previous_instances=previous)
    return open_instance(source, problem, options)


def get_fleet(instance):
    return instance.vehicles, instance.split, instance.reload, instance.max_length


@pytest.mark.parametrize(
    "text",
    ["name,demand\nquay,2\nYard,0\nMill,4", "name,x,y,demand\nQuay,1,2,2\nYard,0,0,0\nMill,5,1,4"],
)
def test_routing_keeps_the_fleet_depot_and_distances(text):
    instance = paste_table(text, capacity=6).instance
    assert (get_fleet(instance), instance.depot) == (get_fleet(ROUTING), 1)
    assert instance.locations.matrix.tolist() == [[0, 8, 6], [9, 0, 3], [5, 4, 0]]
    assert instance.locations.distance_unit == "min"


def test_previous_depot_is_appended_if_the_table_has_only_customers():
    instance = paste_table("name,demand,phone\nQuay,2,555\nMill,4,556", capacity=6).instance
    assert (instance.locations.names, instance.depot) == (("Quay", "Mill", "Yard"), 2)
    assert instance.locations.matrix[2].tolist() == [9, 3, 0]
    assert instance.locations.extra_columns.columns == (("555", "556", ""),)


def test_previous_capacity_is_suggested():
    with pytest.raises(InputError, match="capacity=5"):
        paste_table("name,demand\nYard,0\nMill,4")


def test_table_and_options_override_the_previous_fleet():
    instance = paste_table("Vehicles: 2\nname,demand\nYard,0\nMill,4", capacity=6, split=True).instance
    assert get_fleet(instance) == (2, True, False, 40)


def test_location_without_distances_is_a_question():
    text = "name,lat,lon,demand\nYard,51.4,-2.5,0\nInn,51.5,-2.6,4"
    with pytest.raises(InputError, match=r"do not include Inn.*metric=globe"):
        paste_table(text, capacity=6)
    loaded = paste_table(text, capacity=6, metric="globe")
    assert (loaded.instance.locations.metric, get_fleet(loaded.instance)) == (
        "globe",
        (3, False, False, None),
    )
    assert any("40 minutes is cleared" in note for note in loaded.notes)


def test_default_numbers_match_no_distances():
    previous = TourInstance(dataclasses.replace(LOCATIONS, names=("1", "2", "3")))
    with pytest.raises(InputError, match="do not include 1, 2, 3"):
        paste_table("x,y\n0,0\n3,4\n5,1", "tsp", (previous,))


def test_tour_keeps_its_endpoints_and_fixed_edges_by_name():
    instance = paste_table("name,phone\nQuay,1\nYard,2\nMill,3", "tsp").instance
    assert (instance.closed, instance.start, instance.end, instance.fixed_edges) == (False, 2, 0, ((2, 1),))
    loaded = paste_table(",Mill,Inn,Yard\nMill,0,1,2\nInn,1,0,3\nYard,2,3,0", "tsp")
    assert (loaded.instance.start, loaded.instance.end, loaded.instance.locations.matrix[0, 1]) == (
        0,
        None,
        1,
    )
    assert "lacks Quay" in loaded.notes[-1]
