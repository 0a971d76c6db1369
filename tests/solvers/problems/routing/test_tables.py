"""The depot and the units of a customer table."""

import dataclasses

import numpy as np
import pytest

from solvers.api import InputError, load, save
from solvers.locations.locations import Locations
from solvers.problems.routing.instance import RoutingSolution
from solvers.problems.routing.spec import PROBLEM


@pytest.fixture
def read_instance(open_content):
    return lambda text, **options: open_content(text, problem="routing", **options).instance


def create_table(*rows, header="name,x,y,demand"):
    """Return a table in which each (name, demand, ...) row gets distinct coordinates."""
    lines = [",".join(map(str, [name, index, index**2, *cells])) for index, (name, *cells) in enumerate(rows)]
    return "\n".join([header, *lines])


@pytest.mark.parametrize(
    ("header", "yes", "no"),
    [("is_depot", 1, 0), ("Depot?", "yes", "no"), ("Lager", "x", ""), ("type", "Depot", "Shop")],
)
def test_marked_row_is_the_depot(read_instance, header, yes, no):
    table = create_table(
        ("Mill", 0, no), ("Yard", 0, yes), ("Depot", 0, no), header=f"name,x,y,demand,{header}"
    )
    assert read_instance(table, capacity=4).depot == 1


@pytest.mark.parametrize(
    ("rows", "expected_depot"),
    [
        ([("Yard", 0), ("Home Depot", 3)], 0),
        ([("Yard", 0), ("Depot Road Bakery", 0)], 0),
        ([("Home Depot", 0), ("Depot", 0)], 1),
        ([("Home Depot", 3), ("Bristol depot", "")], 1),
        ([("Depot", 90), ("Mill", 3)], 0),
    ],
)
def test_name_marks_the_depot_only_if_unambiguous(read_instance, rows, expected_depot):
    assert read_instance(create_table(*rows), capacity=4).depot == expected_depot


@pytest.mark.parametrize(
    "rows",
    [
        [("Depot Road Bakery", 3), ("Yard", 0)],
        [("Home Depot", 3), ("Yard", 0)],
        [("Yard", 0), ("Home Depot", 0)],
        [("Mill", 3), ("Yard", 0), ("Home Depot", 0)],
    ],
)
def test_ambiguous_depot_is_a_question_that_suggests_the_row_without_demand(read_instance, rows):
    with pytest.raises(InputError, match="depot=Yard") as raised:
        read_instance(create_table(*rows), capacity=4)
    assert raised.value.field == "depot"
    instance = read_instance(create_table(*rows), capacity=4, depot="Yard")
    assert instance.required_demands.sum() == sum(demand for _, demand in rows)


def test_type_column_is_kept_and_pickups_are_refused(read_instance):
    table = create_table(("Yard", 0, "depot"), ("Mill", 2, "cafe"), header="name,x,y,demand,Type")
    assert read_instance(table, capacity=4).locations.extra_columns.columns == (("depot", "cafe"),)
    with pytest.raises(InputError, match="pickups"):
        read_instance(table.replace("cafe", "Pickup"), capacity=4)


def create_load_table(preamble, demand_header, demand=1.2):
    return f"{preamble}\n" + create_table(("Depot", 0), ("Mill", demand), header=f"name,x,y,{demand_header}")


@pytest.mark.parametrize(
    ("preamble", "header", "options", "expected"),
    [
        ("Capacity (kg): 1200", "demand (t)", {}, (1.2, "t")),
        ("Capacity: 3.5 t", "weight_kg", {}, (3500, "kg")),
        ("Vehicle capacity,2,m3", "Volume (l)", {}, (2000, "l")),
        ("Max. load [kg] = 900", "demand", {}, (900, "kg")),
        ("Capacity: 12 pallets", "Pallets", {}, (12, "pallets")),
        ("Capacity: 2", "demand (t)", {}, (2, "t")),
        ("", "demand (t)", {"capacity": "1200kg"}, (1.2, "t")),
        ("Capacity (kg): 1200", "demand (t)", {"capacity": "2400 kg"}, (2.4, "t")),
        ("Capacity (kg): 1200", "crates", {"capacity": 8}, (8, "crates")),
    ],
)
def test_capacity_is_converted_to_the_unit_of_the_demands(read_instance, preamble, header, options, expected):
    instance = read_instance(create_load_table(preamble, header), **options)
    assert (instance.capacity, instance.load_unit) == expected


def test_capacity_column_is_converted(read_instance):
    table = create_table(("Depot", 0, 2), ("Mill", 700, ""), header="name,x,y,demand (kg),capacity (t)")
    assert read_instance(table).capacity == 2000


@pytest.mark.parametrize(
    ("preamble", "header", "options"),
    [
        ("Capacity (kg): 1200", "volume (m3)", {}),
        ("Capacity (kg): 1200", "crates", {}),
        ("Capacity (pallets): 12", "weight (kg)", {}),
        ("Capacity (pallets): 12", "boxes", {}),
        ("Capacity (t): 3.5", "demand", {}),
        ("Capacity (kg): 1200", "demand (t)", {"capacity": 1000}),
        ("", "demand", {"capacity": "900km"}),
    ],
)
def test_incompatible_capacity_is_a_question(read_instance, preamble, header, options):
    with pytest.raises(InputError) as raised:
        read_instance(create_load_table(preamble, header, 400), **options)
    assert raised.value.field == "capacity"


def test_length_limit_is_converted_to_the_unit_of_the_distances(read_instance, tmp_path):
    table = "name,lat,lon,demand\nDepot,51.4,-2.5,0\nMill,51.5,-2.6,1\n"
    assert read_instance(f"Max distance (mi): 10\n{table}", capacity=1).max_length == 16.09344
    assert read_instance(table, capacity=1, max_length="8000m").max_length == 8
    (matrix := tmp_path / "times.csv").write_text(",Depot,Mill\nDepot,0:00,0:30\nMill,0:30,0:00\n")
    instance = read_instance(table, capacity=1, max_length="1.5h", matrix=matrix)
    assert (instance.max_length, PROBLEM.get_cost_unit(instance)) == (90, "minutes")
    assert PROBLEM.describe_cost(instance) == ""
    with pytest.raises(InputError, match="max_length"):
        read_instance(table, capacity=1, max_length="6h")
    with pytest.raises(InputError, match="Max hours"):
        read_instance(f"Max hours: 8\n{table}", capacity=1)


def test_load_unit_is_saved_and_displayed(read_instance, tmp_path):
    save(
        read_instance(create_load_table("Capacity (kg): 1200", "demand (t)")), path := tmp_path / "saved.json"
    )
    instance = load(path, capacity="2400kg")
    assert instance.format_version == 2
    assert PROBLEM.describe_instance(instance) == "1 stop, total demand 1.2 t, vehicle capacity 2.4 t"
    assert "load 1.2 t" in PROBLEM.format_solution(instance, RoutingSolution.from_trips([[(1, 1.2)]]))


def test_length_limit_follows_the_unit_of_attached_distances(read_instance):
    instance = read_instance(
        "name,lat,lon,demand\nDepot,51.4,-2.5,0\nMill,51.5,-2.6,1", capacity=1, max_length=8
    )
    locations = Locations(instance.locations.names, "matrix", matrix=1 - np.eye(2), distance_unit="m")
    assert PROBLEM.replace_locations(instance, locations).max_length == 8000
    with pytest.raises(InputError, match="8 km, but these distances are in minutes"):
        PROBLEM.replace_locations(instance, dataclasses.replace(locations, distance_unit="min"))
