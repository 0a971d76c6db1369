import contextlib
import json
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.problems.loading import open_solution
from solvers.problems.routing.instance import RoutingSolution
from solvers.problems.routing.spec import PROBLEM

CUSTOMERS = (
    'name,lat,lon,demand\nHof,50,7,0\n=1+1,51,8,15\n<b>x</b>,52,7,3\n"A, ""B""",50.5,9,4\n'
    "Inn,49,7,0\nInn,49,8,0.5\n"
)
SOLUTION = RoutingSolution.from_trips([[(1, 10)], [(1, 5), (2, 3)], [(3, 4), (5, 0.5), (4, 0)]], [0, 0, 1])


@pytest.mark.parametrize("export", PROBLEM.formats.exports[:2], ids=lambda export: export.suffix)
def test_route_sheet_reads_back_as_solution_and_instance(open_content, export):
    instance = open_content(CUSTOMERS, problem="routing", capacity=10).instance
    sheet, name = export.write(instance, SOLUTION), f"sheet{export.suffix}"
    solution = open_solution(instance, Source(name, sheet))
    assert PROBLEM.solution_to_json(instance, solution) == PROBLEM.solution_to_json(instance, SOLUTION)
    reloaded = open_content(sheet, name, None, capacity=10).instance
    indices = [0, 1, 2, 3, 5, 4]
    assert reloaded.locations.names == instance.locations.names
    assert reloaded.locations.points.tolist() == instance.locations.points[indices].tolist()
    assert reloaded.demands.tolist() == instance.demands[indices].tolist()


def test_unknown_customer_error_names_line(open_content):
    instance = open_content(CUSTOMERS, problem="routing", capacity=10).instance
    sheet = PROBLEM.formats.exports[0].write(instance, SOLUTION).replace(b"<b>x</b>", b"Mill")
    with pytest.raises(InputError, match="Line 7: the name 'Mill' does not occur in the problem"):
        open_solution(instance, Source("sheet.csv", sheet))


@settings(max_examples=150)
@given(
    st.integers(0, 900), st.integers(0, 9), st.sampled_from(["", ",", "\n", "-", "x", "1e999", '"', "0.5"])
)
def test_corrupted_sheet_parses_or_raises_input_error(open_content, offset, length, replacement):
    instance = open_content(CUSTOMERS, problem="routing", capacity=10).instance
    sheet = PROBLEM.formats.exports[0].write(instance, SOLUTION)
    sheet = sheet[:offset] + replacement.encode() + sheet[offset + length :]
    with contextlib.suppress(InputError):
        assert open_solution(instance, Source("sheet.csv", sheet)).quantities.sum() == 22.5
    with contextlib.suppress(InputError):
        assert open_content(sheet, problem="routing", capacity=10).instance.capacity == 10


SMALL_TABLE = "name,lat,lon,demand\nDepot,0,0,0\nSt Ann,0,1,4\n007,1,1,5\nInn,1,0,6\n"


@pytest.mark.parametrize(
    ("name", "sheet"),
    [
        ("mine.csv", "Van,Stop\n1,st  ann\n1,7\n1,DEPOT\n1,Inn\n"),
        ("mine.txt", "Route plan: Monday\n\nVehicle\tTrip\tCustomer\n1\t1\tSt Ann\n1\t1\t007\n1\t2\tInn\n"),
        ("mine.csv", "van;name;quantity\n1;Depot;\n1;St Ann;4\n1;007;\n1;Depot;\n1;Inn;6\n1;Depot;\n"),
    ],
)
def test_reads_solution_from_minimal_sheet(open_content, name, sheet):
    solution = open_solution(
        open_content(SMALL_TABLE, problem="routing", capacity=10).instance, Source(name, sheet.encode())
    )
    assert (solution.customers.tolist(), solution.quantities.tolist()) == ([1, 2, 3], [4, 5, 6])
    assert (solution.starts.tolist(), solution.vehicles.tolist()) == ([0, 2, 3], [0, 0])


def test_warns_about_reordered_rows(open_content):
    source = Source("a.csv", b"van,stop,name\n1,2,007\n1,1,St Ann\n2,1,Inn\n")
    assert (
        open_solution(open_content(SMALL_TABLE, problem="routing", capacity=10).instance, source).customers[0]
        == 2
    )
    assert "order of the rows" in source.notes[0]


def test_map_exports_contain_demands_and_quantities(open_content):
    instance = open_content(CUSTOMERS, problem="routing", capacity=10).instance
    gpx, geojson = (export.write(instance, SOLUTION) for export in PROBLEM.formats.exports[2:4])
    properties = [feature["properties"] for feature in json.loads(geojson)["features"]]
    assert [point["demand"] for point in properties[:6]] == [0, 15, 3, 4, 0, 0.5]
    assert (properties[7]["van"], properties[7]["trip"], properties[7]["load"]) == (1, 2, 8)
    assert properties[7]["stops"] == [{"name": "=1+1", "quantity": 5}, {"name": "<b>x</b>", "quantity": 3}]
    root = ElementTree.fromstring(gpx)
    assert root.findall("{*}wpt/{*}desc")[1].text == "demand: 15"
    descriptions = root.findall("{*}rte")[1].findall("{*}rtept/{*}desc")
    assert [element.text for element in descriptions] == ["quantity: 5", "quantity: 3"]
