"""Parses a table's column of numbers with time units, clock times, durations or dates."""

import math
import re
from dataclasses import dataclass

import numpy as np

from solvers.errors import Alternatives, InputError, Suggestion
from solvers.io.tables.cell_kinds import BLANKS
from solvers.io.tables.table import Table
from solvers.io.tables.time_notation import TimeNotation, is_date, parse_clock, parse_date
from solvers.io.tables.units import MINUTE, Unit, convert_values, split_unit
from solvers.text import Text

_DAY_AND_MONTH = re.compile(r"(?<![\d/.-])(\d\d?)([-/.])(\d\d?)\2(\d{2,4})")


@dataclass(frozen=True, eq=False)
class TimeColumn:
    values: np.ndarray  # NaN for an empty cell.
    unit: Unit | None  # MINUTE for clock values and dates.
    notation: TimeNotation


def parse_time_column(
    table: Table, role: str, date_order: str | None = None, day_hours: float | None = None
) -> TimeColumn:
    """Parse the column of `role`, which may be absent. `date_order` and `day_hours` are the options."""
    cells = table.get_cells(role) if table.has_roles(role) else []
    distinct = [cell for cell in dict.fromkeys(cells) if cell not in BLANKS and not cell.isdecimal()]
    if dates := list(filter(is_date, distinct)):
        is_day_first = _resolve_date_order(table, role, dates, date_order)
        minutes = {cell: parse_date(cell, is_day_first) for cell in dates}
        notation = TimeNotation("date", _detect_date_pattern(dates, is_day_first))
    elif minutes := {cell: value for cell in distinct if not math.isnan(value := parse_clock(cell))}:
        notation = TimeNotation("clock", _detect_clock_pattern(list(minutes)))
        if re.search(r"(?i)(?<![h:])\b(?:mm?|min):(?:ss|sec)", table.get_header(table.columns.index(role))):
            minutes = {cell: value / 60 if cell.count(":") == 1 else value for cell, value in minutes.items()}
        minutes |= _parse_quantities(table, role, [cell for cell in set(cells) if cell not in minutes])
    else:
        values = table.parse_numbers(role, math.nan, day_hours)
        return TimeColumn(values, table.get_unit(role), TimeNotation())
    values = np.array([minutes.get(cell, math.nan) for cell in cells])
    for row in np.flatnonzero(np.isnan(values)).tolist():
        if cells[row] not in BLANKS:
            cause = Text(
                "'{value}' is not a valid date or time in the notation of its column.", value=cells[row][:40]
            )
            raise table.create_error(row, role, cause)
    return TimeColumn(values, MINUTE, notation)


def _parse_quantities(table: Table, role: str, cells: list[str]) -> dict[str, float]:
    """Return the minutes of the cells among clock values that are 0 or have a unit, such as `45 min`."""
    minutes = {"0": 0.0}
    for cell in cells:
        number, unit = split_unit(cell)
        unit = MINUTE if unit and unit.symbol == "m" else unit
        if unit and unit.dimension == MINUTE.dimension:
            minutes[cell] = convert_values(table.grid.number_format.parse_cells([number]), unit, MINUTE)[0]
    return minutes


def _resolve_date_order(table: Table, role: str, dates: list[str], date_order: str | None) -> bool:
    """Return whether the day precedes the month. A number above 12 in any of the table's dates decides."""
    if not (matches := [match for cell in dates if (match := _DAY_AND_MONTH.search(cell))]):
        return True
    others = (table.get_cells(column) for column in table.filled_columns if table.columns[column] != role)
    evidence = matches + [
        match
        for cells in others
        if any(map(is_date, cells[:100]))
        for cell in set(cells)
        if is_date(cell) and (match := _DAY_AND_MONTH.search(cell))
    ]
    if date_order:
        is_day_first = date_order == "day-first"
    elif any(int(match[1]) > 12 for match in evidence):
        is_day_first = True
    elif any(int(match[3]) > 12 for match in evidence):
        is_day_first = False
    elif swappable := [match for match in matches if match[2] != "." and int(match[1]) != int(match[3])]:
        text = Text(
            "The date '{value}' is ambiguous: its day and month could be swapped. Select one of: {choices}",
            value=swappable[0].string,
            choices=Alternatives(*(Suggestion("date_order", key) for key in ("day-first", "month-first"))),
        )
        raise InputError(text, "date_order")
    else:
        is_day_first = True  # Dates with points start with the day.
    # dateutil would silently swap the day and month of such a date.
    if invalid := next((match for match in matches if int(match[3 if is_day_first else 1]) > 12), None):
        cause = Text("'{value}' has its day and month in another order than expected.", value=invalid.string)
        raise table.create_error(table.get_cells(role).index(invalid.string), role, cause)
    return is_day_first


def _detect_date_pattern(dates: list[str], is_day_first: bool) -> str:
    if match := _DAY_AND_MONTH.search(dates[0]):
        fields = ["%d", "%m"] if is_day_first else ["%m", "%d"]
        pattern = match[2].join([*fields, "%Y" if len(match[4]) == 4 else "%y"])
    elif match := re.match(r"\d{4}([-/.年])", dates[0]):
        pattern = "%Y年%m月%d日" if match[1] == "年" else match[1].join(["%Y", "%m", "%d"])
    else:
        pattern = "%d %b %Y" if re.search(r"\d\w*\.?[ -][A-Za-z]{3}", dates[0]) else "%b %d, %Y"
    times = [match[0] for cell in dates if (match := re.search(r"(?i)\d\d?(?::\d\d| ?[ap]\.?m).*", cell))]
    if not any(re.search(r"[1-9]", time) for time in times):
        return pattern
    return f"{pattern} {_detect_clock_pattern(times).replace('H', '%H').replace('%%', '%')}"


def _detect_clock_pattern(cells: list[str]) -> str:
    """Return a pattern in which `H` stands for hours without a leading zero."""
    joined = "\n".join(cells)
    seconds = ":%S" if re.search(r"\d:\d\d:(?!00)", joined) else ""
    if re.search(r"(?im)[\d ][ap]\.?m\.?$", joined):
        return f"%I:%M{seconds} %p"
    return f"{'H' if re.search(r'(?m)^\d\D', joined) else '%H'}:%M{seconds}"
