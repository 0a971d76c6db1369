"""Builds an instance from a table with one row per job."""

import math

import msgspec
import numpy as np

from solvers.io.tables.column_roles import normalise_header
from solvers.io.tables.extra_columns import ExtraColumns
from solvers.io.tables.table import Table
from solvers.problems.scheduling.formats.job_times import read_job_times
from solvers.problems.scheduling.formats.sheets import DAY_START_HEADER, RESULT_HEADERS
from solvers.problems.scheduling.instance import NO_DUE_DATE, SchedulingInstance, SchedulingJob
from solvers.problems.scheduling.options import SchedulingOptions


def read_jobs(table: Table, options: SchedulingOptions, notes: list[str]) -> SchedulingInstance:
    SchedulingInstance.check_job_count(len(table))
    table.require_roles("time")
    extra_columns = _read_extra_columns(table)
    if DAY_START_HEADER in extra_columns.headers:
        cells = extra_columns.columns[extra_columns.headers.index(DAY_START_HEADER)]
        options = msgspec.structs.replace(options, day_start=options.day_start or max(cells))
        extra_columns = extra_columns.drop_columns([DAY_START_HEADER])
    scale, values = read_job_times(table, options, notes)
    defaults, empty = SchedulingJob._field_defaults, np.full(len(table), math.nan)
    values["weight"] = table.parse_numbers("weight", defaults["weight"])
    columns = [
        np.where(np.isnan(column := values.get(field, empty)), defaults.get(field, 0), column).tolist()
        for field in SchedulingJob._fields[1:]
    ]
    jobs = tuple(map(SchedulingJob, table.get_names(), *columns, strict=True))
    for row, job in enumerate(jobs):
        if error := job.find_error():
            raise table.create_error(row, *error)
    objective = "tardiness" if any(job.due < NO_DUE_DATE for job in jobs) else "flow-time"
    objective = "weighted-" * any(job.weight != 1 for job in jobs) + objective
    return SchedulingInstance(jobs, objective, time_scale=scale, extra_columns=extra_columns)


def _read_extra_columns(table: Table) -> ExtraColumns:
    """Include ids that accompany names, and exclude the computed columns of a schedule sheet."""
    keys = list(map(normalise_header, table.region.header))
    computed = []
    if {"position", *RESULT_HEADERS} <= set(keys):
        computed = [keys.index(key) for key in ("position", *RESULT_HEADERS)]
        computed += [1] if keys[:2] == ["position", "id"] else []
    roles: dict[int, str | None] = dict.fromkeys(computed, "computed")  # Any role excludes a column.
    if table.has_roles("name", "id"):
        roles.setdefault(table.columns.index("id"), None)
    return table.update_roles({column: (role, None) for column, role in roles.items()}).extra_columns
