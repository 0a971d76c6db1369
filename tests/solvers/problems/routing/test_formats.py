import csv
import io
import json

import pytest

from solvers.api import InputError, load, save, solve
from solvers.io.source import Source
from solvers.problems.loading import open_instance, read_solution
from solvers.problems.routing.instance import RoutingSolution
from solvers.problems.routing.spec import PROBLEM

TABLE = 'name,x,y,demand\n仓库,0,0,0\n"A, Ltd",3,4,6\n=B,3,-4,7.5\n'
VRP = """NAME : tiny
TYPE : CVRP
DIMENSION : 3
EDGE_WEIGHT_TYPE : EUC_2D
CAPACITY : 10
NODE_COORD_SECTION
1 0 0
2 2.5 0
3 0 4
DEMAND_SECTION
1 0
2 6
3 7
DEPOT_SECTION
1
-1
EOF
"""
SPLIT_SOLUTION = RoutingSolution.from_trips([[(1, 6), (2, 4)], [(2, 3.5)]], [0, 0])


def parse_instance(text, name="stops.csv", **options):
    return open_instance(Source(name, text.encode()), None, options).instance


def write_export(suffix, instance, solution=None):
    return next(export for export in PROBLEM.formats.exports if export.suffix == suffix).write(
        instance, solution
    )


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        "Orders\n\nNAME;X;Y;Menge\r\n仓库;0;0;\r\nA, Ltd;3;4;6\r\n\r\n=B;3;-4;7,5\r\n",
        "demand\tname\ty\tx\n0\t仓库\t0\t0\n6\tA, Ltd\t4\t3\n7.5\t=B\t-4\t3\n",
    ],
)
def test_reads_table_dialects(text):
    instance = parse_instance(text, capacity=10)
    assert instance.locations.names == ("仓库", "A, Ltd", "=B")
    assert instance.locations.points.tolist() == [[0, 0], [3, 4], [3, -4]]
    assert (instance.demands.tolist(), instance.depot, instance.split) == ([0, 6, 7.5], 0, True)


def test_reads_capacity_and_depot_from_table():
    instance = parse_instance("Capacity: 12\nname,x,y,demand\nA,3,4,6\nMain depot,0,0,0\nB,1,1,2\n")
    assert (instance.capacity, instance.depot) == (12, 1)
    assert parse_instance("name,x,y,demand\nA,3,4,6\nB,0,0,0\n", capacity=9, depot="b").depot == 1


def test_geographic_instance_uses_kilometres_and_exports_maps():
    instance = parse_instance('name,lat,lon,demand\n仓库,0,0,0\n"A, Ltd",0,1,1\n', capacity=1)
    result = solve(instance, threads=1)
    assert result.cost == pytest.approx(222.4, abs=0.05)
    assert write_export(".gpx", instance, result.solution).count(b"<rtept") == 3
    line = json.loads(write_export(".geojson", instance, result.solution))["features"][-1]["geometry"]
    assert line["coordinates"] == [[0, 0], [1, 0], [0, 0]]


@pytest.mark.parametrize(
    ("text", "name", "options", "message"),
    [
        (TABLE, "a.csv", {}, "not specify the vehicle capacity"),
        (TABLE, "a.csv", {"capacity": 0}, "capacity must be above 0"),
        (TABLE.replace(",6", ",-6"), "a.csv", {"capacity": 9}, "Line 3.*cannot be negative"),
        (TABLE.replace(",6", ","), "a.csv", {"capacity": 9}, "Line 3.*empty"),
        ("name,x,y,demand\nA,3,4,6\nB,0,0,2\n", "a.csv", {"capacity": 9}, "A, would be the depot"),
        ("name,x,y\nA,3,4\nB,0,0\n", "a.csv", {"capacity": 9}, "No column has the header 'demand'"),
        (VRP.replace("CAPACITY : 10\n", ""), "a.vrp", {}, "not specify the vehicle capacity"),
        (VRP.replace(": 10", ": 0"), "a.vrp", {}, "capacity must be above 0"),
        (VRP.replace("2 6", "2 -6"), "a.vrp", {}, "demand of 2 is -6"),
        (VRP.replace(": 3", ": 10002"), "a.vrp", {}, "10,001 stops exceed the limit"),
        ("2 10\n6 7\n0 0\n3 4\n", "a.sd", {}, "has 8 numbers, but 2 stops require 10"),
    ],
)
def test_invalid_file_reports_cause(text, name, options, message):
    with pytest.raises(InputError, match=message):
        parse_instance(text, name, **options)


@pytest.mark.parametrize(
    ("text", "name", "constraint"),
    [
        (VRP.replace("EOF", "TIME_WINDOW_SECTION\n1 0 9\n2 0 9\n3 0 9"), "a.vrp", "time windows"),
        (VRP.replace("1\n-1", "1\n2\n-1"), "a.vrp", "several depots"),
        (VRP.replace("EOF", "PRIZE_SECTION\n1 0\n2 1\n3 1"), "a.vrp", "PRIZE_SECTION"),
        (VRP.replace("CAPACITY", "DISTANCE : 50\nSERVICE_TIME : 5\nCAPACITY"), "a.vrp", "service times"),
        ("name,x,y,demand,due\nD,0,0,0,9\nA,1,1,2,5\n", "a.csv", "time windows"),
        ("name,x,y,demand\nDepot 1,0,0,0\nDepot 2,5,5,0\nA,1,1,2\n", "a.csv", "several depots"),
    ],
)
def test_rejects_unsupported_constraints_unless_ignored(text, name, constraint):
    with pytest.raises(InputError, match=constraint):
        parse_instance(text, name, capacity=10)
    loaded = open_instance(Source(name, text.encode()), None, {"capacity": 10, "ignore_constraints": True})
    assert any(constraint in warning for warning in loaded.notes)


def test_split_is_off_for_cvrp_and_on_for_dimacs():
    unsplit, split = (
        parse_instance(VRP, "a.vrp"),
        parse_instance("3 10\r\n6 7 1 \r\n0 0\r\n2.5 -0\r\n0 4\r\n1 1\r\n", "a.txt"),
    )
    assert (unsplit.split, split.split, split.demands.tolist()) == (False, True, [0, 6, 7, 1])
    assert PROBLEM.verify_solution(unsplit, RoutingSolution.from_trips([[(1, 6)], [(2, 7)]])) == 14


def test_problem_file_round_trip(tmp_path):
    instance = parse_instance(
        TABLE, capacity=10.5, vehicles=3, split=False, reload=False, max_length=99, depot="=B"
    )
    save(instance, tmp_path / "saved.json")
    reloaded = load(tmp_path / "saved.json")
    assert PROBLEM.instance_to_json(reloaded) == PROBLEM.instance_to_json(instance)
    assert (reloaded.locations.names[1], reloaded.vehicles, reloaded.split, reloaded.depot) == (
        "A, Ltd",
        3,
        False,
        2,
    )


def test_vrp_round_trip_preserves_matrix_and_fleet(tmp_path):
    (tmp_path / "roads.csv").write_text("0,1,2\n3,0,4\n5,6,0\n")
    instance = parse_instance(
        TABLE, capacity=10, vehicles=2, reload=False, max_length=30, matrix=tmp_path / "roads.csv"
    )
    reloaded = parse_instance(write_export(".vrp", instance).decode(), "a.vrp")
    assert reloaded.locations.matrix.tolist() == [[0, 1, 2], [3, 0, 4], [5, 6, 0]]
    assert (reloaded.max_trips, reloaded.max_length, reloaded.split, reloaded.demands[2]) == (
        2,
        30,
        True,
        7.5,
    )


def test_sol_round_trip_preserves_split_quantities():
    instance = parse_instance(TABLE, capacity=10, vehicles=1)
    content = write_export(".sol", instance, SPLIT_SOLUTION)
    assert content == b"Route #1: 1 2(4)\nRoute #2: 2(3.5)\nCost 28\n"
    for text in (content, b"Route 1: 0 - 1 ( 6 ) - 2 ( 4 ) - 0\nRoute 2: 0 - 2 ( 3.5 ) - 0\n28\n"):
        loaded = read_solution(instance, Source("a.sol", text))
        assert PROBLEM.verify_solution(instance, loaded.solution) == loaded.cost == 28


def test_route_sheet_lists_quantities_loads_and_distances():
    sheet = write_export(".csv", parse_instance(TABLE, capacity=10, vehicles=1), SPLIT_SOLUTION).decode(
        "utf-8-sig"
    )
    header, *rows = csv.reader(io.StringIO(sheet))
    assert header == ["van", "trip", "stop", "name", "x", "y", "quantity", "load", "leg", "distance"]
    assert rows[:4] == [
        ["1", "1", "0", "仓库", "0", "0", "", "10", "0", "0"],
        ["1", "1", "1", "A, Ltd", "3", "4", "6", "4", "5", "5"],
        ["1", "1", "2", "'=B", "3", "-4", "4", "0", "8", "13"],
        ["1", "1", "3", "仓库", "0", "0", "", "0", "5", "18"],
    ]
    assert rows[4][:3] == ["1", "2", "0"]


def test_published_solutions_verify_except_known_errors(data_directory):
    invalid_names = set()
    for path in sorted(data_directory.glob("cvrp/*.sol")):
        instance = load(path.with_suffix(".vrp"))
        loaded = read_solution(instance, path)
        try:
            assert PROBLEM.verify_solution(instance, loaded.solution) == loaded.cost
        except InputError, AssertionError:
            invalid_names.add(path.stem)
    assert invalid_names == {"B-n50-k8", "B-n57-k7", "E-n30-k3"}


@pytest.mark.parametrize(
    ("file", "options", "customer_count", "capacity"),
    [
        ("wild/count_then_demand_xy_16", {}, 15, 90),
        ("wild/customers_demands.xlsx", {"capacity": 80}, 100, 80),
        ("wild/solomon_C101.txt", {"ignore_constraints": True}, 100, 200),
        ("wild/solomon_header_only.txt", {"ignore_constraints": True, "capacity": 80}, 100, 80),
        ("wild/customers_time_windows.txt", {"ignore_constraints": True, "capacity": 80}, 100, 80),
        ("sdvrp/SD21.txt", {}, 288, 100),
        ("sdvrp/p01_110.cri", {}, 50, 160),
    ],
)
def test_reads_public_files(data_directory, file, options, customer_count, capacity):
    instance = load(data_directory / file, **options)
    assert (len(instance.customers), instance.capacity, instance.demands[0]) == (customer_count, capacity, 0)
    if "ignore_constraints" in options:
        with pytest.raises(InputError, match="time windows"):
            load(data_directory / file)


def test_dimacs_file_accepts_separate_matrix_file(open_content, tmp_path):
    (path := tmp_path / "km.csv").write_bytes(b"0,1,2\n3,0,4\n5,6,0\n")
    instance = open_content("2 10\n5 5\n0 0\n3 4\n-3 -4\n", "a.sd", None, matrix=path).instance
    assert instance.locations.matrix.tolist() == [[0, 1, 2], [3, 0, 4], [5, 6, 0]]


@pytest.mark.parametrize(
    "line", ["Capacity (kg): 1,200", "Capacity [m3] = 1 200", "Van capacity,1200", '"Capacity: 1,200"']
)
def test_preamble_capacity_allows_thousands_separator(line):
    assert parse_instance(f"{line}\n{TABLE}").capacity == 1200


@pytest.mark.parametrize("line", ["Capacity (t): 12,5", "Capacity,100,200"])
def test_rejects_ambiguous_preamble_capacity(line):
    with pytest.raises(InputError, match="not specify the vehicle capacity"):
        parse_instance(f"{line}\n{TABLE}")


def test_depot_row_allows_dash_demand_and_trailing_duplicate(open_content):
    loaded = open_content(
        "name,x,y,demand\nA,3,4,6\nDepot,0,0,-\nB,1,1,2\nDepot,0,0,-\n", problem=None, capacity=9
    )
    assert (loaded.instance.demands.tolist(), loaded.instance.depot) == ([6, 0, 2], 1)
    assert loaded.notes[-1] == "Depot is used as the depot."


def test_add_depot_appends_only_when_depot_is_missing():
    instance = parse_instance(
        "id,name,x,y,demand\n7,A,0,0,1\n8,B,2,9,2\n9,C,5,4,3\n", capacity=9, add_depot=True
    )
    assert (instance.locations.names, instance.depot) == (("A", "B", "C", "Depot"), 3)
    assert (instance.locations.points[3].tolist(), instance.required_demands.tolist()) == (
        [2, 4],
        [1, 2, 3, 0],
    )
    assert len(parse_instance(TABLE, capacity=9, add_depot=True).locations) == 3


@pytest.mark.parametrize(
    ("row", "columns"),
    [("{name},{position},{demand}", "name,lat,lon,demand"), ("{demand},{position}", "demand,lat,lon")],
)
def test_headerless_columns_are_ambiguous_and_likeliest_is_suggested_first(row, columns):
    customers = [("Mill", "53.81,-1.52", 7), ("Oak", "53.77,-1.49", 2), ("Inn", "53.85,-1.61", 4)]
    text = "\n".join(
        row.format(name=name, position=position, demand=demand) for name, position, demand in customers
    )
    with pytest.raises(InputError, match=f"one of: --with columns={columns} "):
        parse_instance(text, capacity=9)
