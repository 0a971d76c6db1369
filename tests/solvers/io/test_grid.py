import json
import math

import pytest

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.io.tables.grid import read_grid

MATRIX = [[0, 3, 9, 7], [3, 0, 5, 8], [9, 5, 0, 6], [7, 8, 6, 0]]
DOUBLED = [[2 * value for value in row] for row in MATRIX]


def parse_rows(text, **file_options):
    return list(read_grid(Source("file.txt", text.encode(), **file_options)))


def create_cells(create_cell):
    return [[create_cell(value) for value in row] for row in MATRIX]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", " ", ", ", " | ", "   "])
def test_detects_separator_below_title(separator):
    rows = [["name", "x", "y"], *([f"P{index}", f"{index}.5", "-7"] for index in range(6))]
    text = "Stops of week 12, by city\n" + "\n".join(map(separator.join, rows))
    assert parse_rows(text)[1:] == rows


@pytest.mark.parametrize(
    ("text", "separator", "last_row"),
    [
        ("1,5 2,5\n3,5 4,5\n7,5 1,5\n", "space", ["7,5", "1,5"]),
        ("Map\nA 1,5 2,5\nB C 3,5 4,5\nD 7,5 1,5\n", "space", ["D", "7,5", "1,5"]),
        ("22,2\n4,5;1,5\n117,2;14,1;45,3\n", "semicolon", ["117,2", "14,1", "45,3"]),
        ('"1" | "2"\n"3" | "4"\n"5" | "6"\n', "bar", ["5", "6"]),
    ],
)
def test_ambiguous_separator_suggests_option(text, separator, last_row):
    with pytest.raises(InputError, match=f"--with separator={separator}") as raised:
        parse_rows(text)
    assert raised.value.field == "separator"
    assert parse_rows(text, separator=separator)[-1] == last_row


def test_drops_columns_that_are_empty_in_every_row():
    rows = parse_rows("name,x,y" + "," * 16_000 + "\nA,1,2\nB,3,4,note\n")
    assert rows == [["name", "x", "y", "", ""], ["A", "1", "2"], ["B", "3", "4", "note"]]


@pytest.mark.parametrize("header", ["", "name,outline,x,y\n"])
def test_reads_very_long_quoted_cell(header):
    polygon = f"POLYGON (({', '.join(f'{index}.5 {index}.25' for index in range(12_000))}))"
    rows = parse_rows(header + "".join(f'{name},"{polygon}",1,2\n' for name in "ABC"))
    assert len(polygon) > 131_072
    assert rows[-3:] == [[name, polygon, "1", "2"] for name in "ABC"]


@pytest.mark.parametrize(
    "text",
    [
        str(MATRIX),
        f"```python\n{MATRIX}\n```",
        str(MATRIX).replace("0", "inf"),
        json.dumps(MATRIX, indent=2),
        f"# Distances\ndistances = np.array({MATRIX}, dtype=float)",
        "array([[0., 3., 9.,\n        7.],\n       [3., 0., 5., 8.], [9., 5., 0., 6.], [7., 8., 6., 0.]])",
        "[[0 3 9 7]\n [3 0 5 8]\n [9 5 0 6]\n [7 8 6 0]]",
        "[[0 3 9 7] [3 0 5 8] [9 5 0 6] [7 8 6 0]]",
        "D = [0 3 9 7; 3 0 5 8; 9 5 0 6; 7 8 6 0];",
        "D = [0,3,9,7;\n3,0,5,8\n9,5,0,6;\n7,8,6,0\n];",
        "int d[4][4] = {{0,3,9,7}, // depot\n{3,0,5,8},{9,5,0,6},{7,8,6,0}};",
        "((0,3,9,7),(3,0,5,8),(9,5,0,6),(7,8,6,0))",
    ],
)
def test_reads_array_literal_as_matrix(open_content, text):
    assert open_content(text, "file.txt", None).instance.locations.matrix.tolist() == MATRIX


@pytest.mark.parametrize("marker", ["float('inf')", "np.inf", "Inf", "None"])
def test_array_literal_may_have_missing_edges(open_content, marker):
    matrix = open_content(str(MATRIX).replace("9", marker)).instance.locations.matrix
    assert matrix[2].tolist() == [math.inf, 5, 0, 6]


def test_reads_pairs_on_one_line_as_points(open_content):
    points = open_content("[(0, 0), (3, 0), (3, 4)]").instance.locations.points
    assert points.tolist() == [[0, 0], [3, 0], [3, 4]]


def test_rejects_array_that_numpy_abbreviated(open_content):
    with pytest.raises(InputError):
        open_content("[[0 3 ... 9 7]\n [3 0 ... 5 8]\n ...\n [9 5 ... 0 6]\n [7 8 ... 6 0]]")


@pytest.mark.parametrize(
    ("response", "sheet", "unit"),
    [
        ({"code": "Ok", "durations": MATRIX}, None, "s"),
        ({"code": "Ok", "durations": DOUBLED, "distances": MATRIX}, "distances", "m"),
        ({"distances": MATRIX, "metadata": {"query": {"units": "km"}}}, None, "km"),
        ({"distances": DOUBLED, "times": MATRIX}, "durations", "s"),
        ({"distances": MATRIX}, None, ""),
        ({"sources_to_targets": {"distances": MATRIX}, "units": "miles"}, None, "mi"),
        (
            {"sources_to_targets": create_cells(lambda value: {"distance": 1, "time": value}), "units": "km"},
            "durations",
            "s",
        ),
        (
            {
                "rows": [
                    {"elements": row} for row in create_cells(lambda value: {"distance": {"value": value}})
                ]
            },
            "distances",
            "m",
        ),
    ],
)
def test_reads_routing_service_response(open_content, response, sheet, unit):
    locations = open_content(json.dumps(response), "table.json", None, sheet=sheet).instance.locations
    assert (locations.matrix.tolist(), locations.distance_unit) == (MATRIX, unit)


def test_null_in_response_is_a_missing_edge(open_content):
    text = json.dumps({"durations": MATRIX}).replace("9", "null", 1)
    assert open_content(text).instance.locations.matrix[[0, 2], [2, 0]].tolist() == [math.inf, 9]


@pytest.mark.parametrize(
    ("response", "message"),
    [
        ({"durations": MATRIX, "distances": DOUBLED}, "sheet=distances"),
        ({"durations": MATRIX[:3]}, "same locations"),
        ({"durations": MATRIX, "sources": [{"location": [1]}], "destinations": [{"location": [2]}]}, "same"),
        ({"durations": {"a": 1}}, "invalid"),
    ],
)
def test_rejects_ambiguous_or_invalid_response(open_content, response, message):
    with pytest.raises(InputError, match=message):
        open_content(json.dumps(response), "table.json")
