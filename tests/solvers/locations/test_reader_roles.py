import pytest

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.problems.loading import try_load_instance
from solvers.problems.problem_file import problem_to_json, read_problem, write_problem


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        ("Coordinates (lon, lat)", "10.5, 50"),
        ("lng/lat", "10.5, 50"),
        ("Position [longitude latitude]", "10.5 50"),
        ("Coordinates (lat, lon)", "50, 10.5"),
        ("GPS", "50, 10.5"),
        ("GPS", "10.5E 50N"),
        ("WKT", "POINT (10.5 50)"),
        ("经纬度", "10.5,50"),
        ("Position (x, y)", "(10.5, 50)"),
    ],
)
def test_reads_axis_order_of_position(open_content, header, cell):
    text = f"name;{header}\nA;{cell}\nB;{cell.replace('50', '51')}\n"
    assert open_content(text, separator="semicolon").instance.locations.points[0].tolist() == [10.5, 50]


def test_small_integers_under_coordinate_headers_are_not_tiles(open_content):
    assert len(open_content("id,x,y\n1,0,2\n3,4,5\n6,7,8\n", problem=None).instance.locations) == 3


def test_demands_without_positions_suggest_matrix():
    attempt = try_load_instance(Source("stops.csv", b"name,demand\nDepot,0\nA,2\n"))
    assert attempt.problem.name == "routing" and "--with matrix=FILE" in str(attempt.error)


def test_third_coordinate_counts_unless_constant(open_content):
    locations = open_content("x (km),y (km),z (m)\n0,0,0\n3,4,500\n").instance.locations
    assert (locations.metric, locations.points[1].tolist(), locations.unit) == ("space", [3, 4, 0.5], "km")
    assert open_content("x,y,z\n0,0,7\n3,4,7\n").instance.locations.metric == "plane"


@pytest.mark.parametrize(
    ("corner", "cells", "distances", "symbol"),
    [
        ("", ("0:00", "0:30", "1:30", "0:50"), [30, 90], "min"),
        ("", ("-", "0:30:00", "1:30:30", "0:50:00"), [30, 90.5], "min"),
        ("", ("0", "30 min", "1h30", "2 h"), [30, 90], "min"),
        ("", ("0", "500 m", "1,5 km", "2 km"), [0.5, 1.5], "km"),
        ("Duration (s)", ("0", "30", "90", "50"), [30, 90], "s"),
        ("Time", ("0", "30", "90", "50"), [30, 90], ""),
    ],
)
def test_reads_unit_of_matrix(open_content, corner, cells, distances, symbol):
    text = corner + ";A;B;C\nA;{0};{1};{2}\nB;{1};{0};{3}\nC;{2};{3};{0}\n".format(*cells)
    locations = open_content(text, problem=None, separator="semicolon").instance.locations
    assert (locations.matrix[0, 1:].tolist(), locations.distance_unit) == (distances, symbol)


def test_reads_unit_of_routing_service_table(open_content):
    text = '{"code": "Ok", "durations": [[0, 3, 9], [3, 0, 5], [9, 5, 0]]}'
    assert open_content(text, "table.json").instance.locations.distance_unit == "s"


def test_edge_list_honours_one_way_column(open_content):
    matrix = open_content("from,to,km,oneway\nA,B,1,yes\nB,C,2,no\nC,A,3,\n").instance.locations.matrix
    assert matrix.tolist() == [[0, 1, 3], [float("inf"), 0, 2], [3, 2, 0]]


def test_edge_list_with_two_lengths_is_ambiguous(open_content):
    with pytest.raises(InputError, match="columns=distance:minutes"):
        open_content("from,to,km,minutes\nA,B,1,5\nB,C,2,4\n")


@pytest.mark.parametrize(
    ("matrix", "distance"), [("0,1,2\n1,0,3\n2,3,0", 1), (",1,2,3\n1,0,1,2\n2,1,0,3\n3,2,3,0", 2)]
)
def test_matches_matrix_to_ids_only_if_labelled(open_content, tmp_path, matrix, distance):
    (path := tmp_path / "matrix.csv").write_text(matrix)
    text = "id,name,phone\n1,A,555 01\n3,B,555 02\n2,C,\n"
    locations = open_content(text, matrix=str(path)).instance.locations
    assert (locations.matrix[0, 1], locations.extra_columns.get_row(1)) == (distance, ("555 02",))


def test_problem_file_has_version_2_only_with_extra_columns(open_content):
    assert problem_to_json(open_content("name,x,y\nA,0,0\nB,3,4\n").instance)["version"] == 1
    instance = open_content("name,x,y,Phone\nA,0,0,0117 1\nB,3,4,\n").instance
    assert problem_to_json(instance)["version"] == 2
    saved = write_problem(instance)
    assert read_problem(Source("a.json", saved)).locations.extra_columns == instance.locations.extra_columns
    with pytest.raises(InputError, match="'Phone' has 1 cells"):
        read_problem(Source("a.json", saved.replace(b',""]', b"]")))
