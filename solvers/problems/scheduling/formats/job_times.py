"""Reads the processing times, due dates and release dates of a job table in one unit."""

import dataclasses
import re

import numpy as np

from solvers.errors import Alternatives, InputError, Suggestion
from solvers.io.tables.table import Table
from solvers.io.tables.time_notation import MINUTES_PER_DAY, TimeNotation
from solvers.io.tables.time_values import TimeColumn
from solvers.io.tables.units import Unit, convert_values, find_unit
from solvers.problems.scheduling.formats.origin import Timeline, parse_clock_option
from solvers.problems.scheduling.formats.time_columns import get_role_header, parse_time_columns
from solvers.problems.scheduling.options import SchedulingOptions
from solvers.problems.scheduling.time_scale import TimeScale, has_clock_time
from solvers.text import Text

SUGGESTED_UNITS = ("min", "h", "days")
_WORKING_DAYS = re.compile(r"(?i)(?:work|working|business)[ _-]?days?|arbeitstag|werktag|ouvr[ée]|工作日")

type JobTimes = dict[str, np.ndarray]  # By role, with NaN for an empty cell. An empty column is omitted.


def read_job_times(table: Table, options: SchedulingOptions, notes: list[str]) -> tuple[TimeScale, JobTimes]:
    durations, columns = parse_time_columns(table, options)
    has_origin = bool(options.origin) or any(column.notation.kind != "number" for column in columns.values())
    durations, columns = _assign_units(table, durations, columns, options, has_origin)
    scale = TimeScale(durations.unit.symbol if durations.unit else "", durations.notation)
    times = {"time": durations.values}
    for role, column in columns.items():
        if column.notation.kind == "number":
            times[role] = convert_values(column.values, column.unit, durations.unit, options.day_hours)
            if column.unit != durations.unit:
                one, other = get_role_header(table, role), get_role_header(table, "time")
                notes.append(Text("'{one}' is converted to the unit of '{other}'.", one=one, other=other))
    if not has_origin:
        if durations.notation.kind == "clock" and not any((values < 0).any() for values in times.values()):
            scale = TimeScale(scale.unit, durations.notation, durations.notation)
        return scale, times
    _check_continuous_time(table, options)
    timeline = Timeline(table, columns, options)
    notation = timeline.notation
    if notation.kind == "date" and not notation.has_time_of_day and scale.due_offset:
        notation = TimeNotation("date", f"{notation.pattern} %H:%M")
    scale = TimeScale(scale.unit, scale.duration_notation, notation, timeline.origin)
    for role, minutes in timeline.minutes.items():
        times[role] = np.array([scale.minutes_to_instant(value) for value in minutes.tolist()])
    notes.append(
        Text("The schedule starts at {origin}, and runs without breaks.", origin=scale.format_instant(0))
    )
    if "due" in columns and columns["due"].notation.kind == "date":
        times["due"] += _compute_due_offsets(table, scale, times, options, notes)
    if "release" in timeline.minutes and (times["release"] < 0).any():
        times["release"] = np.maximum(times["release"], 0)
        notes.append(Text("A release date before the start of the schedule is moved to the start."))
    return scale, times


def _assign_units(
    table: Table,
    durations: TimeColumn,
    instants: dict[str, TimeColumn],
    options: SchedulingOptions,
    has_origin: bool,
) -> tuple[TimeColumn, dict[str, TimeColumn]]:
    """Give each column without a unit that of the option `time_unit`, or else of the numeric columns."""
    columns = {"time": durations, **instants}
    units = {column.unit for column in columns.values() if column.unit and column.notation.kind == "number"}
    unit: Unit | None
    if options.time_unit:
        unit = find_unit(options.time_unit)
    elif durations.unit in units:
        unit = durations.unit
    else:
        unit = units.pop() if len(units) == 1 else None
        # Zero is the same in every unit, but the unit of the processing times is that of the results.
        unknown = [
            role
            for role, column in columns.items()
            if not column.unit and (role == "time" or np.nan_to_num(column.values).any())
        ]
        if unknown and unit is None and (units or durations.unit or has_origin):
            text = Text(
                "'{column}' needs a unit of time. Add it to the header, or select one of: {choices}",
                column=get_role_header(table, unknown[0]),
                choices=Alternatives(*(Suggestion("time_unit", symbol) for symbol in SUGGESTED_UNITS)),
            )
            raise InputError(text, "time_unit")
    columns = {
        role: dataclasses.replace(column, unit=column.unit or unit or durations.unit)
        for role, column in columns.items()
    }
    return columns.pop("time"), columns


def _check_continuous_time(table: Table, options: SchedulingOptions) -> None:
    """Reject working days beside clock times or dates, which would need a calendar of shifts."""
    if options.day_hours is None:
        is_continuous = not _WORKING_DAYS.search(get_role_header(table, "time"))
    else:
        is_continuous = options.day_hours == 24
    if not is_continuous:
        text = Text(
            "Working days cannot be combined with clock times or dates, because the machine runs without "
            "breaks. Write the due dates as working time from the start, or set {option}.",
            option=Suggestion("day_hours", 24),
        )
        raise InputError(text, "day_hours")


def _compute_due_offsets(
    table: Table, scale: TimeScale, times: JobTimes, options: SchedulingOptions, notes: list[str]
) -> np.ndarray:
    """Return for each job the duration to add to its due date, if that has no time of day."""
    has_due = ~np.isnan(times["due"])
    is_bare = has_due & ~np.array([has_clock_time(cell) for cell in table.get_cells("due")])
    minutes = parse_clock_option(options.due_time, "due_time")
    if minutes is None and is_bare.any():
        if (is_bare != has_due).any() or not accepts_bare_due_dates(scale, times):
            text = Text(
                "The due date '{value}' has no time of day. Specify when it is due: {choices}",
                value=table.get_cells("due")[is_bare.argmax()],
                choices=Alternatives(*(Suggestion("due_time", time) for time in ("00:00", "17:00", "24:00"))),
            )
            raise InputError(text, "due_time")
        if minutes := scale.due_offset:
            option = Suggestion("due_time", "17:00", is_example=True)
            notes.append(
                Text("A job is due at the end of its due date; {option} changes that.", option=option)
            )
    return is_bare * scale.minutes_to_duration(minutes or 0)


def accepts_bare_due_dates(scale: TimeScale, times: JobTimes) -> bool:
    """Return whether `scale.due_offset` applies. It does not to a schedule in fractions of days."""
    minutes = np.concatenate([[scale.origin], *(values * scale.unit_minutes for values in times.values())])
    return bool(scale.due_offset) or not (np.nan_to_num(minutes, posinf=0).round(6) % MINUTES_PER_DAY).any()
