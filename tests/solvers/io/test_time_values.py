import math

import pytest

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.io.tables.reading import TableHints, classify_table
from solvers.io.tables.time_values import parse_time_column


def parse_due_column(*cells, header="due", **options):
    text = "\n".join([f"name;time;{header}", *(f"J{row};1;{cell}" for row, cell in enumerate(cells))])
    table = classify_table(Source("jobs.csv", text.encode(), separator="semicolon"), TableHints()).table
    return parse_time_column(table, "due", **options)


@pytest.mark.parametrize(
    ("cell", "minutes", "formatted"),
    [
        ("1:30", 90, "1:30"),
        ("08:00", 480, "08:00"),
        ("08:30:00", 510, "08:30"),
        ("26:00:30", 1560.5, "26:00:30"),
        ("2:30 PM", 870, "02:30 PM"),
        ("12am", 0, "12:00 AM"),
        ("1h30", 90, "1:30"),
        ("1 h 30 min", 90, "1:30"),
        ("1 day, 2:00:00", 1560, "26:00"),
    ],
)
def test_parses_clock_values_as_minutes(cell, minutes, formatted):
    column = parse_due_column(cell, "")
    assert (column.values[0], column.notation.format_value(minutes)) == (minutes, formatted)
    assert column.notation.parse_value(formatted) == minutes and math.isnan(column.values[1])


def test_header_can_declare_minutes_and_seconds():
    assert parse_due_column("1:30", header="due (mm:ss)").values.tolist() == [1.5]
    assert parse_due_column("1:30", header="due (hh:mm)").values.tolist() == [90]


def test_converts_units_among_clock_values():
    assert parse_due_column("1:30", "45 min", "2h", "0").values.tolist() == [90, 45, 120, 0]


@pytest.mark.parametrize(
    "cells",
    [
        ("2027-03-04", "2027-03-14"),
        ("04/03/2027", "14/03/2027"),
        ("03/04/2027", "03/14/2027"),
        ("04.03.27", "14.03.27"),
        ("04 Mar 2027", "14 Mar 2027"),
        ("Mar 04, 2027", "Mar 14, 2027"),
        ("2027年03月04日", "2027年03月14日"),
    ],
)
def test_parses_dates_and_keeps_their_notation(cells):
    column = parse_due_column(*cells)
    assert column.values.tolist() == [20_881 * 1440, 20_891 * 1440]
    assert tuple(map(column.notation.format_value, column.values)) == cells


def test_keeps_time_of_day_of_date():
    column = parse_due_column("2027-03-04T08:30:00")
    assert column.notation.format_value(column.values[0] + 45) == "2027-03-04 09:15"


def test_date_order_settles_swappable_day_and_month():
    with pytest.raises(InputError, match="03/04/2027") as raised:
        parse_due_column("03/04/2027", "04/04/2027")
    columns = [
        parse_due_column("03/04/2027", "04/04/2027", date_order=item.value)
        for item in raised.value.suggestions
    ]
    assert [(column.values[1] - column.values[0]) / 1440 for column in columns] == [1, 31]


@pytest.mark.parametrize(
    "cells",
    [("14/03/2027", "03/14/2027"), ("2027-03-04", "2027-02-30"), ("1:30", "45"), ("2027-03-04", "1:30")],
)
def test_rejects_inconsistent_time_column(cells):
    with pytest.raises(InputError, match="Line 3, due"):
        parse_due_column(*cells)
