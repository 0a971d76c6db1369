"""A table with one row per location, job or edge, and the role and unit of each column."""

import dataclasses
import functools
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Self

import numpy as np

from solvers.errors import Alternatives, InputError, Suggestion
from solvers.io.source import Source
from solvers.io.tables.cell_kinds import BLANKS, FLAGS, CellKind
from solvers.io.tables.column_roles import ColumnRole, Columns
from solvers.io.tables.extra_columns import ExtraColumns
from solvers.io.tables.grid import Grid, read_grid
from solvers.io.tables.header_matching import match_headers
from solvers.io.tables.number_format import parse_number
from solvers.io.tables.sheets import unescape_formula
from solvers.io.tables.table_region import TableRegion, find_header, find_table_region
from solvers.io.tables.time_notation import parse_clock
from solvers.io.tables.units import METRE, MINUTE, TIME_DIMENSIONS, Unit, convert_values, split_unit
from solvers.text import Text, format_number

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")


class Evidence(Enum):
    """Why a column has its role."""

    HEADER = Text("Recognised by its header")
    UNIT = Text("Recognised by its unit")
    CELLS = Text("Recognised by its cells")
    POSITION = Text("Inferred from its position")
    OPTION = Text("Specified by the user")


@dataclass(frozen=True, eq=False)
class Table:
    """A grid with its data region and column roles, as the import preview displays it."""

    grid: Grid
    region: TableRegion
    roles: tuple[ColumnRole, ...]  # Those that the user may select.
    columns: Columns
    evidence: tuple[Evidence | None, ...]
    guess_error: InputError | None = None  # Set if `columns` is only a guess.
    rivals: tuple[tuple[int, int], ...] = ()  # A column with a role, and another that could have it.
    column_lines: tuple[int, ...] = ()  # For a transposed table, the line that each column came from.

    @classmethod
    def from_region(cls, grid: Grid, region: TableRegion, column_lines: tuple[int, ...] = ()) -> Self:
        """Return a table in which no column has a role."""
        unassigned = (None,) * len(region.rows[0])
        return cls(grid, region, (), unassigned, unassigned, column_lines=column_lines)

    def __len__(self) -> int:
        return len(self.region.rows)

    def has_roles(self, *roles: str) -> bool:
        return all(role in self.columns for role in roles)

    @property
    def has_positions(self) -> bool:
        return self.has_roles("lat", "lon") or self.has_roles("x", "y") or self.has_roles("position")

    @functools.cached_property
    def ambiguities(self) -> tuple[InputError, ...]:
        """The questions about the roles. The `field` of each is the option that settles it."""
        contested = dict.fromkeys(column for column, _ in self.rivals if self.columns[column])
        return (*filter(None, [self.guess_error]), *map(self._create_rival_error, contested))

    @property
    def ambiguity(self) -> InputError | None:
        return next(iter(self.ambiguities), None)

    def _create_rival_error(self, column: int) -> InputError:
        role, others = self.columns[column], [other for first, other in self.rivals if first == column]
        overrides = [
            f"{self.columns[index] or 'skip'}:{index + 1}"
            for index, evidence in enumerate(self.evidence)
            if evidence == Evidence.OPTION
        ]
        choices = []
        for choice in sorted([column, *others])[:5]:
            header = self.get_header(choice)
            is_usable = not {*",;"} & {*header} and self.region.header.count(header) == 1
            entry = f"{role}:{header if is_usable else choice + 1}"
            choices.append(Suggestion("columns", ",".join([*overrides, entry])))
        text = Text(
            "Both '{first}' and '{second}' match the role {role}. Select one of: {choices}",
            first=self.get_header(min(column, others[0])),
            second=self.get_header(max(column, others[0])),
            role=role,
            choices=Alternatives(*choices),
        )
        return InputError(text, "columns")

    def require_roles(self, *roles: str) -> None:
        if missing := [role for role in roles if not self.has_roles(role)]:
            example = ",".join(role.name for role in self.roles if role.name in ("name", *roles))
            text = Text(
                "No column has the header '{role}'. Specify the columns in order, as in {option}.",
                role=missing[0],
                option=Suggestion("columns", example, is_example=True),
            )
            raise InputError(text, "columns")

    def assign_roles(self, columns: Sequence[str | None], message: str | None = None) -> Self:
        """Return a copy with the roles `columns` for its leading columns, and an optional ambiguity."""
        padded = (*columns, *[None] * len(self.columns))[: len(self.columns)]
        changes = {
            column: (role, Evidence.POSITION)
            for column, role in enumerate(padded)
            if role != self.columns[column]
        }
        error = InputError(message, "columns") if message else None
        return dataclasses.replace(self.update_roles(changes), guess_error=error)

    def update_roles(self, changes: Mapping[int, tuple[str | None, Evidence | None]]) -> Self:
        """Return a copy with a new role, and the evidence for it, for each column in `changes`."""
        pairs = [
            changes.get(column, pair)
            for column, pair in enumerate(zip(self.columns, self.evidence, strict=True))
        ]
        columns, evidence = zip(*pairs, strict=True)
        return dataclasses.replace(self, columns=columns, evidence=evidence)

    def confirm_roles(self) -> list[str]:
        """Raise `ambiguity` if it is set. Otherwise return notes on how the table was read."""
        if self.ambiguity:
            raise self.ambiguity
        descriptions = [
            role if self.get_header(column).casefold() == role else f"{role} ({self.get_header(column)})"
            for column, role in enumerate(self.columns)
            if role
        ]
        notes: list[str] = [
            Text(
                "Read {count} rows from {format}, as: {columns}.",
                count=format_number(len(self)),
                format=self.grid.description,
                columns=", ".join(descriptions),
            )
        ]
        if unused := [self.get_header(column) for column in self.filled_columns if not self.columns[column]]:
            headers = ", ".join(unused[:30])
            if self.has_roles("from", "to"):
                notes.append(Text("Not used: {columns}.", columns=headers))
            else:
                notes.append(
                    Text("Kept with each row, without affecting the result: {columns}.", columns=headers)
                )
        if self.column_lines:
            notes.append(Text("The table is read sideways: each of its columns is a record."))
        if (self.grid.number_format.specified_mark or self.grid.number_format.detected_mark) == ",":
            notes.append(Text("Commas are read as decimal marks."))
        return notes + self.region.notes

    def get_header(self, column: int) -> str:
        header = self.region.header
        return (header and header[column]) or Text("column {number}", number=column + 1)

    def get_role(self, column: int) -> ColumnRole:
        return next(role for role in self.roles if role.name == self.columns[column])

    def get_evidence(self, column: int) -> str:
        evidence = self.columns[column] and self.evidence[column]
        return evidence.value if evidence else ""

    def get_unit(self, column: int | str) -> Unit | None:
        """Return the unit of the column with this index or role, if it states one that suits its role."""
        if isinstance(column, str) and not self.has_roles(column):
            return None
        index = self._get_index(column)
        units = (self._adapt_unit(index, unit) for unit in self.region.list_units(index))
        return next(filter(None, units), None)

    def _adapt_unit(self, column: int, unit: Unit | None) -> Unit | None:
        """Return `unit` if it suits the role of `column`. In a column of times, m means minutes."""
        role = next((role for role in self.roles if role.name == self.columns[column]), None)
        if not (role and unit):
            return unit
        unit = MINUTE if unit == METRE and role.dimensions == TIME_DIMENSIONS else unit
        return unit if unit.dimension in role.dimensions else None

    def _get_index(self, column: int | str) -> int:
        return self.columns.index(column) if isinstance(column, str) else column

    def get_cells(self, column: int | str) -> list[str]:
        """Return the cells of the column with this index or role."""
        index = self._get_index(column)
        return [row[index] for row in self.region.rows]

    def sample_column(self, column: int) -> list[str]:
        return self.region.samples[column]

    @property
    def filled_columns(self) -> list[int]:
        return [column for column, sample in enumerate(self.region.samples) if sample]

    @property
    def numeric_columns(self) -> list[int]:
        return [column for column, kind in enumerate(self.region.kinds) if kind == CellKind.NUMBER]

    @functools.cached_property
    def extra_columns(self) -> ExtraColumns:
        """The non-empty columns without a role."""
        columns = [column for column in self.filled_columns if not self.columns[column]]
        headers = (unescape_formula(str(self.get_header(column))) for column in columns)
        return ExtraColumns(tuple(headers), tuple(map(self.get_texts, columns)))

    def is_constraining(self, column: int) -> bool:
        """Return whether a column with a constraint role has values that could affect a solution."""
        cells = {cell.casefold() for cell in set(self.get_cells(column))}
        if self.get_role(column).needs_variation:
            # A depot's row is usually empty.
            return len(cells - {*BLANKS}) > 1 or sum(
                cell in BLANKS for cell in self.get_cells(column)
            ) > 1 < len(cells)
        return any(
            FLAGS.get(cell, cell not in ("none", "n/a")) and parse_number(cell) != 0 != parse_clock(cell)
            for cell in cells
        )

    def get_texts(self, column: int | str) -> tuple[str, ...]:
        cells = self.get_cells(column)
        joined = "".join(cells)
        if not unicodedata.is_normalized("NFC", joined):
            cells = [unicodedata.normalize("NFC", cell) for cell in cells]
        return tuple(map(unescape_formula, cells) if self.grid.separator and "'" in joined else cells)

    def get_names(self) -> tuple[str, ...]:
        """Return each row's name, falling back to its id and then to its 1-based number."""
        label_columns = [self.get_texts(role) for role in ("name", "id") if self.has_roles(role)]
        if label_columns and all(label_columns[0]):
            return label_columns[0]
        numbers = map(str, range(1, len(self) + 1))
        return tuple(next(filter(None, labels)) for labels in zip(*label_columns, numbers, strict=True))

    def parse_numbers(
        self, role: str, default: float | None = None, day_hours: float | None = None
    ) -> np.ndarray:
        """Parse the column of `role` in its unit. `default` replaces blank cells and a missing column."""
        if default is not None and not self.has_roles(role):
            return np.full(len(self), default, np.float64)
        self.require_roles(role)
        cells, values = self.get_cells(role), self.parse_cells(role, day_hours)
        for row in np.flatnonzero(np.isnan(values)).tolist():
            if cells[row] not in BLANKS or default is None:
                raise self.create_number_error(row, role)
            values[row] = default
        return values

    def parse_cells(self, role: str, day_hours: float | None = None) -> np.ndarray:
        """Parse the column of `role` in its unit, with NaN for any cell that is not a number."""
        cells, column = self.get_cells(role), self.columns.index(role)
        values = self.grid.number_format.parse_cells(cells)
        quantities = {
            cell: split_unit(cell) for cell in {cells[row] for row in np.flatnonzero(np.isnan(values))}
        }
        if not (units := {unit for _, unit in quantities.values() if self._adapt_unit(column, unit)}):
            return values
        numbers, cell_units = zip(*(quantities.get(cell, (cell, None)) for cell in cells), strict=True)
        parsed, target_unit = self.grid.number_format.parse_cells(numbers), self.get_unit(column)
        if not self.region.find_stated_unit(column) and (len(units) > 1 or not target_unit):
            for row in np.flatnonzero(np.nan_to_num(values)).tolist():
                cause = Text("'{value}' has no unit, unlike other cells of its column.", value=cells[row])
                raise self.create_error(row, role, cause)
        for unit in (None, *units):
            rows = [row for row, cell_unit in enumerate(cell_units) if cell_unit == unit]
            values[rows] = convert_values(
                parsed[rows], self._adapt_unit(column, unit), target_unit, day_hours
            )
        return values

    def parse_flags(self, role: str) -> np.ndarray:
        """Parse a column of yes and no. A cell that repeats an alias of `role` means yes."""
        cells = self.get_cells(role)
        flags = dict.fromkeys(self.get_role(self.columns.index(role)).aliases, True) | FLAGS
        for row, cell in enumerate(cells):
            if cell.casefold() not in flags:
                raise self.create_error(row, role, Text("'{value}' is neither yes nor no.", value=cell[:40]))
        return np.array([flags[cell.casefold()] for cell in cells])

    def create_number_error(self, row: int, role: str) -> InputError:
        cell = self.region.rows[row][self.columns.index(role)]
        cause = Text("'{value}' is not a number.", value=cell[:40]) if cell else Text("the cell is empty.")
        return self.create_error(row, role, cause)

    def create_error(self, row: int, role: str, cause: str) -> InputError:
        """Return an error that prefixes `cause` with the cell's line number and column header."""
        line, column = self.region.line_numbers[row], self.get_header(self.columns.index(role))
        if self.column_lines:
            line, column = self.column_lines[self.columns.index(role)], Text("column {number}", number=line)
        return InputError(Text("Line {line}, {column}: {cause}", line=line, column=column, cause=cause))


def read_table(source: Source, roles: Sequence[ColumnRole]) -> Table:
    """Read a sheet whose `roles` are known in advance, such as a solution, by its headers alone."""
    grid = read_grid(source)
    table = Table.from_region(grid, find_table_region(grid, roles))
    columns = enumerate(match_headers(table.region.header, roles))
    table = table.update_roles({column: (role, Evidence.HEADER) for column, role in columns})
    return dataclasses.replace(table, roles=tuple(roles))


def find_header_roles(source: Source, roles: Sequence[ColumnRole]) -> set[str]:
    """Return the names of the `roles` in the header. It is fast and never raises, for format detection."""
    try:
        header = find_header(read_grid(source), roles)
    except InputError:
        return set()
    return set(filter(None, match_headers(header[1], roles))) if header else set()
