import numpy as np
import pytest

from solvers.api import load
from solvers.core.problem import Reference
from solvers.errors import InputError
from solvers.locations.layout import get_positions
from solvers.locations.locations import Locations
from solvers.problems.tsp.editing import (
    add_location,
    can_edit_locations,
    move_locations,
    remove_locations,
    replace_ends,
)
from solvers.problems.tsp.instance import TourInstance


@pytest.mark.parametrize("metric", ["plane", "globe", "GEO", "EUC_2D"])
def test_edits_use_canvas_coordinates(metric):
    original = TourInstance(Locations(("2",), metric, [(10, 20)]), reference=Reference("optimum", 0))
    edited = move_locations(add_location(original, -5.75, 30.5), [1], 1, -2)
    assert get_positions(edited.locations) == pytest.approx(
        np.array([get_positions(original.locations)[0], (-4.75, 28.5)])
    )
    assert (edited.locations.names, edited.reference, len(original.locations)) == (("2", "3"), None, 1)


def test_moved_location_is_normalised_to_valid_coordinates():
    instance = TourInstance(Locations(("a",), "globe", [(179, 80)]))
    assert move_locations(instance, [0], 3, 30).locations.points.tolist() == [[-178, 90]]


def test_removal_reindexes_ends_and_fixed_edges():
    locations = load("example:five-cities").locations
    instance = TourInstance(locations, False, 1, 4, ((0, 1), (2, 3)))
    edited = remove_locations(instance, [1])
    assert (edited.start, edited.end, edited.fixed_edges) == (None, 3, ((1, 2),))
    assert edited.locations.matrix[0].tolist() == [0, 57, 20, 81]
    assert not can_edit_locations(instance)
    with pytest.raises(InputError):
        add_location(instance, 0, 0)


def test_location_can_be_added_to_empty_instance():
    empty = remove_locations(load("example:butterfly"), range(100))
    assert add_location(empty, 1, 2).locations.points.tolist() == [[1, 2]]


def test_equal_start_and_end_close_the_tour():
    edited = replace_ends(load("example:five-cities"), False, 2, 2)
    assert (edited.closed, edited.start, edited.end, edited.reference) == (True, 2, None, None)
