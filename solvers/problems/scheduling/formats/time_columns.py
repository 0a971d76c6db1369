"""Parses the time columns of a job table, and rejects cells whose notation could be mistaken."""

import dataclasses
import math
import re

import numpy as np

from solvers.errors import InputError, Suggestion
from solvers.io.tables.table import Table
from solvers.io.tables.time_notation import TimeNotation
from solvers.io.tables.time_values import TimeColumn, parse_time_column
from solvers.io.tables.units import MINUTE, Unit
from solvers.problems.scheduling.options import SchedulingOptions
from solvers.text import Text

SERIAL_DATE_RANGE = (40_000, 60_000)  # A workbook's serial numbers of the years 2009 to 2064.
_COMPACT_DATE = re.compile(r"20\d\d(?:0[1-9]|1[0-2])[0-3]\d")
_COMPACT_CLOCK = re.compile(r"(?:[01]\d|2[0-4])[0-5]\d")
_DOTTED_CLOCK = re.compile(r"(?:[01]?\d|2[0-4])\.[0-5]\d")
_DURATION_SUFFIX = re.compile(r"(?i)\d ?(?:m|mn|mins?|minutes?|s|分钟)$")
_MINUTES_HEADER = re.compile(r"(?i)(?<![h:])\b(?:mm?|min):(?:ss|sec)")


def get_role_header(table: Table, role: str) -> str:
    return table.get_header(table.columns.index(role))


def parse_time_columns(table: Table, options: SchedulingOptions) -> tuple[TimeColumn, dict[str, TimeColumn]]:
    """Return the processing times, and those of the columns due and release that have values."""
    durations = parse_time_column(table, "time", options.date_order, options.day_hours)
    if (is_empty := np.isnan(durations.values)).any():
        raise table.create_number_error(int(is_empty.argmax()), "time")
    if durations.notation.kind == "date" or "%p" in durations.notation.pattern:
        cause = Text("A processing time must be a duration, not a date or a time of day.")
        raise table.create_error(0, "time", cause)
    instants = {}
    for role in ("due", "release"):
        column = parse_time_column(table, role, options.date_order, options.day_hours)
        if np.isnan(column.values).all():
            continue
        if column.notation.kind == "clock":
            column = _interpret_clock_column(table, role, column)
        elif not (column.unit or options.time_unit):
            _check_plain_numbers(table, role, column, durations)
        instants[role] = column
    return durations, instants


def _interpret_clock_column(table: Table, role: str, column: TimeColumn) -> TimeColumn:
    """Return elapsed times, such as `1h 30m`, as numbers. A release of 0 among clock times is empty."""
    cells, header = table.get_cells(role), get_role_header(table, role)
    has_colons = any(":" in cell for cell in cells)
    if _MINUTES_HEADER.search(header) or (not has_colons and any(map(_DURATION_SUFFIX.search, cells))):
        return TimeColumn(column.values, MINUTE, TimeNotation())
    is_short = any(cell.count(":") == 1 for cell in cells)
    if is_short and ":" not in header and _MINUTES_HEADER.search(get_role_header(table, "time")):
        text = Text(
            "'{column}' may hold hours and minutes, or minutes and seconds. Add (h:mm) or (mm:ss) to its "
            "header.",
            column=header,
        )
        raise InputError(text)
    if role != "release":
        return column
    return dataclasses.replace(column, values=np.where(np.array(cells) == "0", math.nan, column.values))


def _check_plain_numbers(table: Table, role: str, column: TimeColumn, durations: TimeColumn) -> None:
    """Raise InputError for numbers that have the form of dates or clock times, such as 20270301 or 0830."""
    is_filled = ~np.isnan(column.values)
    cells = [cell for cell, has_value in zip(table.get_cells(role), is_filled, strict=True) if has_value]
    low, high = SERIAL_DATE_RANGE
    is_serial = ((column.values > low) & (column.values < high))[is_filled].all()
    is_date = all(map(_COMPACT_DATE.fullmatch, cells)) or is_serial
    is_beyond_horizon = durations.values.sum() < np.nanmin(column.values) / 10
    if (is_date and is_beyond_horizon) or _resembles_clock_times(cells, durations.unit):
        symbol = (durations.unit or MINUTE).symbol
        text = Text(
            "'{value}' may be a date or a clock time. Write those as 2027-03-01 or 08:30, or confirm that "
            "it is a number with its unit, as in {option}.",
            value=cells[0],
            option=Suggestion("time_unit", "days" if symbol == "d" else symbol, is_example=True),
        )
        raise InputError(table.create_error(int(is_filled.argmax()), role, text).text, "time_unit")


def _resembles_clock_times(cells: list[str], duration_unit: Unit | None) -> bool:
    if all(map(_COMPACT_CLOCK.fullmatch, cells)):
        return any(cell.startswith("0") for cell in cells)
    if not (duration_unit and all(map(_DOTTED_CLOCK.fullmatch, cells))):
        return False
    fractions = {cell[-2:] for cell in cells}
    return fractions <= {"00", "15", "30", "45"} and fractions != {"00"}
