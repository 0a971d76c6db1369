"""Locates a table's header and data rows among titles, counts and totals."""

import functools
import itertools
import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from solvers.errors import InputError
from solvers.io.tables.cell_kinds import CellKind, classify_column, is_value
from solvers.io.tables.column_roles import ColumnRole, normalise_header
from solvers.io.tables.grid import Grid, trim_cells
from solvers.io.tables.header_matching import Tier, list_matches
from solvers.io.tables.number_format import is_number, parse_number
from solvers.io.tables.units import Unit, find_header_unit, find_unit, split_unit
from solvers.text import Text, format_number

MAX_HEADER_ROW = 30
SAMPLE_SIZE = 200
MAX_EMPTY_COLUMNS = 100  # A header cell farther to the right of the data is a stray cell.
COMMENT_MARKS = ("#", "//")
TOTAL_LABELS = ("total", "totals", "grandtotal", "sum", "summe", "gesamt", "somme", "suma", "合计", "总计")
_UNIT = re.compile(r"|[-–—°%€$]|[(\[]\D*\d?[)\]]|deg(?:rees)?|pcs|h+:mm(?::ss)?")


@dataclass(frozen=True, eq=False)
class TableRegion:
    header: list[str]  # Empty if there is none.
    units: list[str]  # The row of units below the header, if there is one.
    rows: list[list[str]]  # All of equal length.
    line_numbers: list[int]
    preamble: list[list[str]]  # The rows above the header or the data: titles, a count, a fleet.
    notes: list[str]  # One for each row that is not read as data.

    @functools.cached_property
    def samples(self) -> list[list[str]]:
        """For each column, an evenly spaced sample of its non-empty cells."""
        samples = []
        for column in range(len(self.rows[0])):
            cells = [row[column] for row in self.rows[:: len(self.rows) // SAMPLE_SIZE + 1] if row[column]]
            if 4 * len(cells) < SAMPLE_SIZE <= len(self.rows):  # The column is sparse.
                cells = list(itertools.islice(filter(None, (row[column] for row in self.rows)), SAMPLE_SIZE))
            samples.append(cells)
        return samples

    @functools.cached_property
    def kinds(self) -> list[CellKind]:
        return list(map(classify_column, self.samples))

    def find_stated_unit(self, column: int) -> Unit | None:
        """Return the unit of `column` in the row of units or in its header."""
        label = "".join(self.units[column : column + 1]).strip("()[] ")
        return find_unit(label) or find_header_unit("".join(self.header[column : column + 1]))

    def list_units(self, column: int) -> list[Unit | None]:
        """Return the stated unit of `column`, then the units in its cells from the smallest."""
        units = {unit for cell in self.samples[column] if cell[-1:] > "9" and (unit := split_unit(cell)[1])}
        return [self.find_stated_unit(column), *sorted(units, key=lambda unit: (unit.factor, unit.symbol))]


def find_header(grid: Grid, roles: Sequence[ColumnRole]) -> tuple[int, list[str]] | None:
    """Return the index and cells of the leading row that matches the largest number of `roles`."""
    width, best_count, header = _estimate_width(grid), 0, None
    for row in range(min(len(grid), MAX_HEADER_ROW)):
        cells = grid[row]
        value_count = sum(map(is_value, cells[:50]))
        if value_count and header and best_count > 1 and len(trim_cells(cells)) >= width:
            break
        if value_count > len(trim_cells(cells[:50])) // 4:
            continue
        if grid.separator == " ":
            cells = _join_headers(cells[cells[0] == "#" :], roles, width)
        role_count = _count_roles(cells, tuple(roles), Tier.WHOLE if value_count else Tier.GENERIC)
        is_title = role_count < 2 and (
            len(cells) != width if grid.separator == " " else len(trim_cells(cells)) < width
        )
        if role_count > best_count and not is_title and (role_count > 1 or not value_count):
            best_count, header = role_count, (row, cells)
    return header


def _count_roles(cells: list[str], roles: tuple[ColumnRole, ...], worst_tier: Tier) -> int:
    matches = (list_matches(cell, roles) for cell in set(cells))
    return len({best[0].role_index for best in matches if best and best[0].tier <= worst_tier})


def find_table_region(grid: Grid, roles: Sequence[ColumnRole]) -> TableRegion:
    rows, width = list(grid), _estimate_width(grid)
    if match := find_header(grid, roles):
        top, header = match
        first = top + 1
    else:
        top = first = _find_first_data_row(rows, width)
        header = []
        if first and len(trim_cells(rows[first - 1])) >= max(width, 2) and not is_value(rows[first - 1][0]):
            top, header = first - 1, rows[first - 1]
            header = header if grid.separator != " " or len(header) == width else []
            top = top if header else first
    comments = set() if grid.is_structured else _find_comments(rows, first)
    data_rows = [row for row in range(first, len(rows)) if row not in comments and rows[row] != header]
    has_units = len(header) > 1 and data_rows[1:] and _is_unit_row(rows[data_rows[0]])
    units = rows[data_rows.pop(0)] if has_units else []
    if (
        len(data_rows) > 2
        and not grid.is_structured
        and _is_total(rows[data_rows[-1]], [rows[row] for row in data_rows[:-1]])
    ):
        data_rows.pop()
    if not data_rows:
        raise InputError(Text("The table has no rows of data."))
    check_declared_count(grid, top, len(data_rows))
    data, lines = [rows[row] for row in data_rows], [grid.line_numbers[row] for row in data_rows]
    if grid.separator == " ":
        data = _join_names(data, len(header))
    skipped = list(range(top))
    if len(data_rows) < len(rows) - first:
        skipped += sorted(set(range(first, len(rows))) - set(data_rows))
    data_width = max(map(len, data))
    header = header[: max(len(trim_cells(header[: data_width + MAX_EMPTY_COLUMNS])), data_width)]
    data = _pad_rows(data, lines, len(header), grid.separator)
    header = [*header, *[""] * len(data[0])][: len(data[0])] if header else []
    return TableRegion(header, units, data, lines, rows[:top], describe_skipped_rows(grid, skipped))


def check_declared_count(grid: Grid, top: int, count: int) -> None:
    """Check a row count declared alone on the line above `top`, which detects a truncated file."""
    cells = trim_cells(grid[top - 1]) if top else []
    if len(cells) == 1 and cells[0].isdecimal() and parse_number(cells[0]) != count:
        text = Text(
            "Line {line} declares the count as {declared}, but {actual} rows follow.",
            line=grid.line_numbers[top - 1],
            declared=cells[0],
            actual=format_number(count),
        )
        raise InputError(text)


def describe_skipped_rows(grid: Grid, rows: Sequence[int]) -> list[str]:
    notes: list[str] = [
        Text(
            "Line {line} is not read as data: '{content}'.",
            line=grid.line_numbers[row],
            content=grid.format_row(row),
        )
        for row in rows[:10]
    ]
    if rows[10:]:
        notes.append(Text("{count} more lines are not read as data.", count=format_number(len(rows) - 10)))
    return notes


def _estimate_width(grid: Grid) -> int:
    """Return the modal row length among the last rows, which contain no titles."""
    rows = [trim_cells(grid[row]) for row in range(max(0, len(grid) - 20), len(grid))]
    rows = [row for row in rows if any(map(is_value, row[:50]))] or rows
    widths = Counter(map(len, reversed(_join_names(rows, 0) if grid.separator == " " else rows)))
    return widths.most_common(1)[0][0] if widths else 0


def _find_first_data_row(rows: list[list[str]], width: int) -> int:
    for row, cells in enumerate(map(trim_cells, rows[:MAX_HEADER_ROW])):
        if not any(map(is_value, cells)) or (len(cells) == 1 < width) or _is_comment_text(cells):
            continue
        # Course files start with the location count, optionally followed by vehicle count and capacity.
        is_count_line = all(map(str.isdecimal, cells)) and parse_number(cells[0]) == len(rows) - row - 1 > 0
        if is_count_line and (len(cells) < width or (width > 2 and rows[row + 1][0] == "0")):
            return row + 1
        return row
    raise InputError(Text("No table of numbers was found in the file."))


def _is_unit_row(cells: list[str]) -> bool:
    return all(_UNIT.fullmatch(cell) or find_unit(cell) for cell in cells)


def _is_comment_text(cells: list[str]) -> bool:
    return cells[0] in COMMENT_MARKS or (cells[0].startswith(COMMENT_MARKS) and len(trim_cells(cells)) == 1)


def _find_comments(rows: list[list[str]], first: int) -> set[int]:
    """Return the indices of comments and of rows that are commented out, from the row `first`."""
    marked = {row for row in range(first, len(rows)) if rows[row][0].startswith(COMMENT_MARKS)}
    unmarked = (rows[row][0] for row in range(first, len(rows)) if row not in marked)
    if (unmarked_cell := next(unmarked, None)) is None:
        return {row for row in marked if _is_comment_text(rows[row])}
    # Among names, `#1 Pizza` is a name too. Among numbers, `#1` is a number that is commented out.
    has_names = not is_value(unmarked_cell)
    return {
        row
        for row in marked
        if _is_comment_text(rows[row]) or not (has_names and rows[row][0][1:2].isdecimal())
    }


def _is_total(last_row: list[str], rows: list[list[str]]) -> bool:
    """Return whether `last_row` is labelled as a total and sums `rows`. A location may be named Total."""
    if not any(normalise_header(cell) in TOTAL_LABELS for cell in last_row):
        return False
    is_sum = [
        math.isclose(
            parse_number(cell),
            sum(parse_number(row[column]) for row in rows if row[column:] and row[column]),
            rel_tol=1e-3,
        )
        for column, cell in enumerate(last_row)
        if is_number(cell)
    ]
    return 2 * sum(is_sum) > len(is_sum) or not is_sum


def _join_headers(tokens: list[str], roles: Sequence[ColumnRole], width: int) -> list[str]:
    """Merge the tokens of multi-word headers, such as READY TIME, in a space-separated table."""
    aliases, headers = {alias for role in roles for alias in role.aliases}, tokens[:1]
    for index, token in enumerate(tokens[1:], 1):
        has_excess = len(headers) + len(tokens) - index > width
        if has_excess and (normalise_header(headers[-1] + token) in aliases or token.startswith(("(", "["))):
            headers[-1] += f" {token}"
        else:
            headers.append(token)
    return headers


def _join_names(rows: list[list[str]], width: int) -> list[list[str]]:
    """Merge the tokens of multi-word names, such as New York, in a space-separated table."""
    if len({*map(len, rows), *([width] if width else [])}) <= 1:
        return rows
    is_word = re.compile(r"[^\d+.−-]").match
    joined = [
        [
            cell
            for is_text, run in itertools.groupby(row, lambda cell: bool(is_word(cell)))
            for cell in ([" ".join(run)] if is_text else run)
        ]
        for row in rows
    ]
    return joined if len(set(map(len, joined))) < len({*map(len, rows), width} - {0}) else rows


def _pad_rows(
    rows: list[list[str]], lines: list[int], header_length: int, separator: str | None
) -> list[list[str]]:
    """Pad `rows` to equal length. Reject an extra cell, which indicates a separator inside a value."""
    lengths = Counter(map(len, rows))
    width = header_length or lengths.most_common(1)[0][0]
    if set(lengths) == {width}:
        return rows
    for row, line in zip(rows, lines, strict=True):
        if separator and (any(row[width:]) or (separator == " " and len(row) < width)):
            text = Text(
                "Line {line} has {count} cells, but the table has {width} columns. A value is missing, or "
                "contains the separator without quotation marks.",
                line=line,
                count=len(trim_cells(row)),
                width=width,
            )
            raise InputError(text)
    return [[*row, *[""] * width][:width] for row in rows]
