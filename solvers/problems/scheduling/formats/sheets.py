"""Writes job tables and schedule sheets, and reads a schedule's sequence back."""

import numpy as np

from solvers.core.printing import PrintSection
from solvers.errors import InputError
from solvers.io.source import Source
from solvers.io.tables.column_roles import normalise_header
from solvers.io.tables.extra_columns import ExtraColumns
from solvers.io.tables.row_resolver import RowResolver
from solvers.io.tables.sheets import Cell, Sheet, write_csv
from solvers.io.tables.vocabulary import JOB_ROLES
from solvers.problems.scheduling.formats.time_cells import TimeCellFactory
from solvers.problems.scheduling.instance import NO_DUE_DATE, Schedule, SchedulingInstance, SchedulingJob
from solvers.problems.scheduling.verifier import iter_job_timings
from solvers.text import Text

RESULT_HEADERS = ("start", "finish", "tardiness")
DAY_START_HEADER = "day_start"  # A column that supplies the option of that name.


def write_jobs(instance: SchedulingInstance, solution: object = None) -> bytes:
    factory = TimeCellFactory(instance)
    extra_columns = _get_exported_columns(instance, factory)
    header = [*_create_headers(instance, SchedulingJob._fields), *extra_columns.headers]
    rows = [
        [*factory.create_job_cells(job), *extra_columns.get_row(row)] for row, job in enumerate(instance.jobs)
    ]
    return write_csv(header, rows)


def create_schedule_sheet(instance: SchedulingInstance, schedule: Schedule) -> Sheet:
    """Return a sheet that can be read back both as an instance and as a solution."""
    factory = TimeCellFactory(instance)
    extra_columns = _get_exported_columns(instance, factory)
    index_count = 1 if _find_user_ids(instance) else 2
    fields = (*("position", "id")[:index_count], *SchedulingJob._fields, *RESULT_HEADERS)
    rows: list[list[Cell]] = [
        [
            *(position, job + 1)[:index_count],
            *factory.create_job_cells(instance.jobs[job]),
            factory.create_instant_cell(start),
            factory.create_instant_cell(finish),
            factory.create_duration_cell(max(lateness, 0)),
            *extra_columns.get_row(job),
        ]
        for position, (job, start, finish, lateness) in enumerate(iter_job_timings(instance, schedule), 1)
    ]
    return [*_create_headers(instance, fields), *extra_columns.headers], rows


def _get_exported_columns(instance: SchedulingInstance, factory: TimeCellFactory) -> ExtraColumns:
    extra_columns = instance.extra_columns
    if not factory.needs_day_start:
        return extra_columns
    cells = ("00:00",) * len(instance.jobs)
    return ExtraColumns((*extra_columns.headers, DAY_START_HEADER), (*extra_columns.columns, cells))


def _create_headers(instance: SchedulingInstance, fields: tuple[str, ...]) -> list[str]:
    scale = instance.time_scale
    return [f"{field} ({scale.unit})" if scale.is_numeric_with_unit(field) else field for field in fields]


def _find_user_ids(instance: SchedulingInstance) -> tuple[str, ...]:
    """Return the cells of an extra column with the header `id`, which replaces the sheet's job numbers."""
    pairs = zip(instance.extra_columns.headers, instance.extra_columns.columns, strict=True)
    return next((cells for header, cells in pairs if normalise_header(header) == "id"), ())


def create_print_sections(instance: SchedulingInstance, schedule: Schedule) -> list[PrintSection]:
    scale, extra_columns = instance.time_scale, instance.extra_columns
    titles = {
        "start": Text("Start"),
        "finish": Text("Finish"),
        "due": Text("Due"),
        "tardiness": Text("Tardiness"),
    }
    header = [Text("Position"), Text("Job"), *(scale.format_header(*item) for item in titles.items())]
    rows: list[list[Cell]] = []
    late_count = 0
    for position, (job, start, finish, lateness) in enumerate(iter_job_timings(instance, schedule), 1):
        due, tardiness = instance.jobs[job].due, max(lateness, 0)
        times: list[Cell] = [start, finish, due, tardiness]
        if scale.has_origin:
            times[:2] = scale.format_instant(start), scale.format_instant(finish)
        if due == NO_DUE_DATE or scale.has_origin:
            times[2] = None if due == NO_DUE_DATE else scale.format_due(due)
        if scale.duration_notation.kind == "clock":
            times[3] = scale.format_duration(tardiness)
        rows.append([position, instance.jobs[job].name, *times, *extra_columns.get_row(job)])
        late_count += tardiness > 0
    summary = Text("Jobs: {count}  ·  Late: {late}", count=len(rows), late=late_count)
    return [PrintSection(Text("Schedule"), summary, [*header, *extra_columns.headers], rows)]


def read_schedule(instance: SchedulingInstance, source: Source) -> Schedule:
    """Read one job per row, by name. An id disambiguates duplicate names."""
    ids = _find_user_ids(instance) or [str(index + 1) for index in range(len(instance.jobs))]
    resolver = RowResolver([job.name for job in instance.jobs], {"id": ids})
    return Schedule(np.array(resolver.read_order(source, JOB_ROLES)))


def parse_sequence(instance: SchedulingInstance, text: str) -> tuple[int, ...] | None:
    """Parse 1-based job numbers, such as 1-4-2-3."""
    if text.strip().lower() in ("", "none"):
        return None
    tokens = text.replace("-", " ").replace(",", " ").split()
    if not all(token.isdecimal() and len(token) < 10 for token in tokens):
        raise InputError(Text("The initial sequence must list job numbers, such as 1-4-2-3."), "start")
    sequence = tuple(int(token) - 1 for token in tokens)
    instance.check_sequence(np.array(sequence), "start")
    return sequence
