"""Classifies a table once: its shape from its structure, then the role and unit of each column."""

import contextlib
import dataclasses
import re
import string
from dataclasses import dataclass
from enum import Enum, auto

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.io.tables import positional_roles
from solvers.io.tables.column_roles import normalise_header, parse_columns
from solvers.io.tables.grid import Grid, read_grid
from solvers.io.tables.header_matching import match_headers
from solvers.io.tables.matrix_layout import MatrixLayout, find_matrix_layout
from solvers.io.tables.number_format import is_number
from solvers.io.tables.role_assignment import assign_header_roles
from solvers.io.tables.sideways import transpose_grid
from solvers.io.tables.table import Evidence, Table
from solvers.io.tables.table_region import MAX_HEADER_ROW, find_header, find_table_region
from solvers.io.tables.vocabulary import (
    ALL_ROLES,
    EDGE_ROLES,
    JOB_NAME,
    JOB_ROLES,
    LOCATION_ROLES,
    NAME,
    POINT_ROLES,
    TIME,
)
from solvers.text import Text, format_number

MAX_RECORDS = 250_000  # Only an edge list may be longer.
POSITION_KINDS = (("lat", "lon"), ("x", "y", "z"), ("position",))


class Shape(Enum):
    MATRIX = auto()
    EDGE_LIST = auto()
    RECORDS = auto()
    SIDEWAYS = auto()  # One record per column.


class Subject(Enum):
    """What the records are. It settles headers with two meanings, such as `weight` and `length`."""

    LOCATIONS = auto()
    JOBS = auto()


@dataclass(frozen=True)
class TableHints:
    """The user's choices, which override detection."""

    columns: str | None = None
    layout: str | None = None  # The option `table`.
    metric: str | None = None
    has_distance_file: bool = False
    subject: Subject | None = None  # That of the problem, if the user chose one.


@dataclass(frozen=True, eq=False)
class TableReading:
    """The interpretation of a table. It has a `matrix` if its shape is MATRIX, and otherwise a `table`."""

    shape: Shape
    subject: Subject
    grid: Grid
    table: Table | None = None
    matrix: MatrixLayout | None = None

    @property
    def ambiguities(self) -> tuple[InputError, ...]:
        return self.table.ambiguities if self.table else ()

    @property
    def has_labels(self) -> bool:
        """Whether the file labels its locations. Otherwise their names are only default numbers."""
        return self.matrix is None or self.matrix.has_labels


def classify_table(source: Source, hints: TableHints) -> TableReading:
    """Return the reading of `source`. Ambiguous roles are part of the reading, and are not raised."""
    grid = read_grid(source)
    header = find_header(grid, ALL_ROLES)
    labels = header[1] if header else []
    if matrix := _find_matrix(grid, hints, labels):
        return TableReading(Shape.MATRIX, Subject.LOCATIONS, grid, matrix=matrix)
    _check_record_count(grid, hints, labels)
    sideways = None if _names_records(labels) or hints.layout else transpose_grid(grid)
    table_grid, column_lines = sideways or (grid, ())
    region = find_table_region(table_grid, ALL_ROLES)
    table = Table.from_region(table_grid, region, column_lines)
    subject, table = _assign_roles(table, hints)
    if table.has_roles("from", "to") and not table.has_positions:
        return TableReading(Shape.EDGE_LIST, subject, grid, positional_roles.assign_length_column(table))
    return TableReading(Shape.SIDEWAYS if sideways else Shape.RECORDS, subject, grid, table)


def _find_matrix(grid: Grid, hints: TableHints, labels: list[str]) -> MatrixLayout | None:
    """Return the matrix in `grid`. Headers count only if the structure would also suit a short list."""
    if hints.layout == "matrix":
        return find_matrix_layout(grid, is_required=True)
    if hints.layout or hints.columns or not (matrix := find_matrix_layout(grid)):
        return None
    region = matrix.region
    letters = "".join(region.header).lower()
    is_lettered = len(letters) > 2 and letters != "xyz" and letters in string.ascii_lowercase
    is_certain = region.has_diagonal and (region.is_cross_labelled or is_lettered)
    return matrix if is_certain or not (hints.subject == Subject.JOBS or _names_records(labels)) else None


def _names_records(labels: list[str]) -> bool:
    """Return whether `labels` are the header of a list of locations, edges or jobs."""
    locations, jobs = (
        {*match_headers(labels, POINT_ROLES), *match_headers(labels, EDGE_ROLES)},
        set(match_headers(labels, JOB_ROLES)),
    )
    has_pair = any(pair <= locations for pair in ({"x", "y"}, {"lat", "lon"}, {"from", "to"}))
    return has_pair or ("time" in jobs and bool(jobs & {"due", "release", "weight"}))


def _check_record_count(grid: Grid, hints: TableHints, labels: list[str]) -> None:
    """Reject an oversized list before its rows are split."""
    if len(grid) <= MAX_RECORDS + MAX_HEADER_ROW + 1:
        return
    is_specified = hints.layout == "roads" or "from" in (hints.columns or "")
    has_one_number = sum(map(is_number, grid[-1])) == 1
    if not (is_specified or has_one_number or {"from", "to"} <= set(match_headers(labels, EDGE_ROLES))):
        count, limit = format_number(len(grid) - bool(labels)), format_number(MAX_RECORDS)
        raise InputError(Text("{count} rows exceed the limit of {limit}.", count=count, limit=limit))


def _assign_roles(table: Table, hints: TableHints) -> tuple[Subject, Table]:
    points, edges, jobs = (
        assign_header_roles(table, roles) for roles in (POINT_ROLES, EDGE_ROLES, JOB_ROLES)
    )
    subject = hints.subject or _detect_subject(points, edges, jobs, hints)
    if subject == Subject.JOBS:
        table = dataclasses.replace(jobs, roles=JOB_ROLES)
        if not hints.columns:
            return subject, positional_roles.guess_job_columns(table)
        return subject, _apply_columns_option(table, hints.columns)
    has_edge_header = edges.has_roles("from", "to") and not points.has_positions
    if hints.layout == "roads" or (has_edge_header and not hints.layout):
        table = edges if edges.has_roles("from", "to") else edges.assign_roles(("from", "to", "distance"))
    elif points.has_positions or hints.columns or (hints.has_distance_file and _has_labels(points)):
        table = points
    else:
        table = positional_roles.guess_location_columns(points, hints.metric)
    table = dataclasses.replace(table, roles=LOCATION_ROLES)
    return subject, _keep_one_position(
        _apply_columns_option(table, hints.columns) if hints.columns else table
    )


def _keep_one_position(table: Table) -> Table:
    """Keep one kind of position: the one that the user specified, or else the first complete one."""
    kinds = [kind for kind in POSITION_KINDS if table.has_roles(*kind[:2])]
    if not kinds:
        return table
    specified = (kind for kind in kinds if table.evidence[table.columns.index(kind[0])] == Evidence.OPTION)
    dropped = {role for kind in POSITION_KINDS for role in kind} - set(next(specified, kinds[0]))
    return table.update_roles(
        {column: (None, None) for column, role in enumerate(table.columns) if role in dropped}
    )


def _has_labels(table: Table) -> bool:
    """Return whether a header identifies the locations, which then need no positions beside a matrix."""
    is_labelled = table.has_roles("name") or table.has_roles("id")
    return bool(table.region.header) and (is_labelled or table.has_roles("demand"))


def _detect_subject(points: Table, edges: Table, jobs: Table, hints: TableHints) -> Subject:
    """Decide from the roles that the columns would have in a list of each kind."""
    if hints.layout or hints.has_distance_file:
        return Subject.LOCATIONS
    if hints.columns:
        with contextlib.suppress(InputError):
            if _apply_columns_option(
                dataclasses.replace(points, roles=POINT_ROLES), hints.columns
            ).has_positions:
                return Subject.LOCATIONS
        with contextlib.suppress(InputError):
            if _apply_columns_option(dataclasses.replace(jobs, roles=JOB_ROLES), hints.columns).has_roles(
                "time"
            ):
                return Subject.JOBS
        return Subject.LOCATIONS
    keys = set(map(normalise_header, points.region.header))
    has_job_names = bool(keys & (set(JOB_NAME.aliases) - set(NAME.aliases) - {"order"}))
    is_edge_list = edges.has_roles("from", "to") and not has_job_names
    if points.has_positions or is_edge_list or keys & {"demand", "x", "lat", "latitude"}:
        return Subject.LOCATIONS
    # Alone, `length` or `p` may be anything.
    has_weak_time = bool(keys & set(TIME.aliases[TIME.certain_alias_count :])) and not jobs.has_roles(
        "weight"
    )
    has_job_roles = (
        jobs.has_roles("due") or jobs.has_roles("release") or (jobs.has_roles("time") and not has_weak_time)
    )
    return Subject.JOBS if has_job_roles or has_job_names else Subject.LOCATIONS


def _apply_columns_option(table: Table, option: str) -> Table:
    """Apply `columns`. An entry `role:header` also settles which of two rivals has that role."""
    columns = parse_columns(option, table.roles, table.region.header, table.columns)
    named = parse_columns(option, table.roles, table.region.header, (None,) * len(columns), skipped="skip")
    changes = {
        column: (role, Evidence.OPTION)
        for column, role in enumerate(columns)
        if named[column] or role != table.columns[column]
    }
    is_by_header = all(":" in entry for entry in re.split("[,;]", option))
    rivals = tuple(
        (first, second)
        for first, second in table.rivals
        if is_by_header and not named[first] and not named[second] and table.columns[first] == columns[first]
    )
    return dataclasses.replace(table.update_roles(changes), rivals=rivals, guess_error=None)
