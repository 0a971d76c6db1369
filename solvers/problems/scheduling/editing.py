"""Edits to the job table. Each returns a new instance, or the same one if nothing changes."""

import dataclasses
import math
from collections.abc import Collection

import msgspec

from solvers.errors import InputError
from solvers.io.tables.extra_columns import ExtraColumns
from solvers.io.tables.number_format import parse_number
from solvers.io.tables.units import split_unit
from solvers.problems.scheduling.instance import NO_DUE_DATE, SchedulingInstance, SchedulingJob
from solvers.problems.scheduling.time_scale import TimeScale
from solvers.text import Text, format_exact


def format_cell(instance: SchedulingInstance, row: int, field: str) -> str:
    """Return the text that `set_cell` parses to the cell's current value."""
    value, scale = getattr(instance.jobs[row], field), instance.time_scale
    if field == "name":
        return value
    if value == NO_DUE_DATE:
        return ""
    return _format_value(scale, field, value)


def set_cell(instance: SchedulingInstance, row: int, field: str, text: str) -> SchedulingInstance:
    """If `row` equals the job count, append a job. Empty `text` selects the field's default."""
    if row == len(instance.jobs):
        if not text.strip():
            return instance
        instance = _append_job(instance)
    jobs, scale, text = list(instance.jobs), instance.time_scale, text.strip()
    value = text or str(row + 1) if field == "name" else _parse_value(scale, field, text)
    jobs[row] = jobs[row]._replace(**{field: value})  # type: ignore[arg-type]
    if scale.has_origin and jobs[row].release < 0:
        jobs, scale = _move_origin(jobs, scale, jobs[row].release)
    if tuple(jobs) == instance.jobs and scale == instance.time_scale:
        return instance
    return instance.replace_fields(jobs=tuple(jobs), time_scale=scale, collection=None)


def set_extra_cell(instance: SchedulingInstance, row: int, column: int, text: str) -> SchedulingInstance:
    """Set a cell of the extra column with the index `column`. If `row` equals the job count, append a job."""
    text = text.strip()
    if text == (instance.extra_columns.columns[column][row] if row < len(instance.jobs) else ""):
        return instance
    if row == len(instance.jobs):
        instance = _append_job(instance)
    columns = list(instance.extra_columns.columns)
    columns[column] = (*columns[column][:row], text, *columns[column][row + 1 :])
    extra_columns = ExtraColumns(instance.extra_columns.headers, tuple(columns))
    return dataclasses.replace(instance, extra_columns=extra_columns)


def remove_jobs(instance: SchedulingInstance, rows: Collection[int]) -> SchedulingInstance:
    remaining = [row for row in range(len(instance.jobs)) if row not in rows]
    if len(remaining) == len(instance.jobs):
        return instance
    jobs = tuple(instance.jobs[row] for row in remaining)
    return _replace_rows(instance, jobs, instance.extra_columns.select_rows(remaining))


def _append_job(instance: SchedulingInstance) -> SchedulingInstance:
    job = SchedulingJob(str(len(instance.jobs) + 1), 1.0)
    return _replace_rows(instance, (*instance.jobs, job), instance.extra_columns.append_row())


def _replace_rows(
    instance: SchedulingInstance, jobs: tuple[SchedulingJob, ...], extra_columns: ExtraColumns
) -> SchedulingInstance:
    return instance.replace_fields(
        jobs=jobs, extra_columns=extra_columns, initial_sequence=None, collection=None
    )


def _move_origin(
    jobs: list[SchedulingJob], scale: TimeScale, origin: float
) -> tuple[list[SchedulingJob], TimeScale]:
    """Make the instant `origin` time 0, and preserve the clock time or date of every value."""
    moved = msgspec.structs.replace(scale, origin=scale.instant_to_minutes(origin))

    def convert_instant(instant: float) -> float:
        return moved.minutes_to_instant(scale.instant_to_minutes(instant))

    jobs = [job._replace(due=convert_instant(job.due), release=convert_instant(job.release)) for job in jobs]
    return jobs, moved


def _is_numeric(scale: TimeScale, field: str) -> bool:
    return field == "weight" or not scale.unit or scale.is_numeric_with_unit(field)


def _format_value(scale: TimeScale, field: str, value: float) -> str:
    if _is_numeric(scale, field):
        return format_exact(value)
    formatters = {"time": scale.format_duration, "due": scale.format_due, "release": scale.format_instant}
    return formatters[field](value)


def _parse_value(scale: TimeScale, field: str, text: str) -> float:
    if not text and field in SchedulingJob._field_defaults:
        return SchedulingJob._field_defaults[field]
    number = split_unit(text)[0]
    if "," in number and not math.isnan(value := parse_number(number)) and parse_number(number, ".") != value:
        message = Text("The comma in '{value}' is ambiguous. Write the number without a comma.", value=text)
        raise InputError(message, field)
    if _is_numeric(scale, field) and not math.isnan(value := parse_number(text)):
        return value
    if field == "weight" or not scale.unit:
        raise InputError(Text("'{value}' is not a number.", value=text[:40]), field)
    parse_text = scale.parse_duration
    if field != "time" and scale.has_origin:
        parse_text = scale.parse_due if field == "due" else scale.parse_instant
    if math.isnan(value := parse_text(text)):
        example = _format_value(scale, field, 90 if scale.unit == "min" else 2)
        message = Text(
            "'{value}' is not a valid time. Write it as in {example}.", value=text[:40], example=example
        )
        raise InputError(message, field)
    return value
