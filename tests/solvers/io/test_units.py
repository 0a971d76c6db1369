import numpy as np
import pytest

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.io.tables.reading import TableHints, classify_table
from solvers.io.tables.units import convert_values, find_header_unit, find_unit


@pytest.mark.parametrize(
    ("header", "symbol"),
    [
        ("Load (kg)", "kg"),
        ("due_hours", "h"),
        ("dueHours", "h"),
        ("Due (hours from now)", "h"),
        ("Hours until due", "h"),
        ("Dauer in Minuten", "min"),
        ("time [ms]", "ms"),
        ("due_d", "d"),
        ("Volume (m³)", "m3"),
        ("加工时间分钟", "min"),
        ("Min load", None),
        ("d", None),
        ("Time (h:mm)", None),
    ],
)
def test_finds_unit_in_header(header, symbol):
    assert getattr(find_header_unit(header), "symbol", None) == symbol


def parse_column(text, role):
    table = classify_table(Source("file.csv", text.encode(), separator="semicolon"), TableHints()).table
    return table.parse_numbers(role).tolist(), table.get_unit(role).symbol


@pytest.mark.parametrize(
    ("text", "role", "expected"),
    [
        ("x;y;demand\n0;0;0\n1;1;1.2 t\n2;5;300kg", "demand", ([0, 1200, 300], "kg")),
        ("x;y;demand (t)\n0;0;2\n1;1;1,5 t\n2;5;300 kg", "demand", ([2, 1.5, 0.3], "t")),
        ("x;y;demand\n;;[lbs]\n0;0;2\n1;1;3", "demand", ([2, 3], "lb")),
        ("job;time\nA;90 min\nB;2 hours", "time", ([90, 120], "min")),
        ("job;time\nA;90m\nB;2h", "time", ([90, 120], "min")),
        ("job;time (m)\nA;90\nB;2", "time", ([90, 2], "min")),
    ],
)
def test_converts_cells_to_unit_of_column(text, role, expected):
    assert parse_column(text, role) == expected


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (("1 t", "2 kg", "3"), "'3' has no unit"),
        (("1 t", "2 l", "3 l"), "cannot be converted"),
        (("1", "2", "3 h"), "Line 4"),
    ],
)
def test_rejects_cells_with_incompatible_units(cells, message):
    with pytest.raises(InputError, match=message):
        parse_column("x;y;demand\n0;0;{}\n1;1;{}\n2;5;{}".format(*cells), "demand")


def test_day_hours_settles_length_of_day():
    one, hour = np.ones(1), find_unit("h")
    assert convert_values(one, find_unit("d"), hour) == 24
    with pytest.raises(InputError, match="day_hours=8"):
        convert_values(one, find_unit("days"), hour)
    assert [convert_values(one, find_unit("weeks"), hour, hours) for hours in (8, 24)] == [40, 168]
