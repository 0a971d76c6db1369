"""Distinguishes a matrix from a list, and locates its distances among titles and labels."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from solvers.io.tables.cell_kinds import MISSING_MARKERS, is_consecutive
from solvers.io.tables.grid import Grid, trim_cells
from solvers.io.tables.number_format import is_number, parse_number
from solvers.io.tables.row_resolver import normalise_label

MAX_TOP_ROW = 12
MAX_LABEL_COLUMNS = 3
CORNER_FILLERS = ("", "-", "--", "–", "—", "/", "x", "X")  # Unlike `inf`, these may stand above row labels.
PROBE_SIZE = 12  # Only a top-left corner of this size is inspected.


@dataclass(frozen=True)
class MatrixRegion:
    top: int = 0
    left: int = 0
    header: tuple[str, ...] = ()  # The labels of the columns.
    # "square": each distance is in its own column, as in a lower triangle with its diagonal. "upper" and
    # "lower": rows are left-aligned. "strict": the diagonal is omitted, and with it one row.
    shape: str = "square"
    is_cross_labelled: bool = False  # The rows and the columns have the same labels.
    has_diagonal: bool = False  # Its diagonal suits a distance matrix. A short point list can be square too.
    is_square: bool = False  # It has as many columns as rows.


def find_matrix_region(grid: Grid, is_required: bool = False) -> MatrixRegion | None:
    """Return the region of the matrix, or None if `grid` is not one. `read_matrix` validates its cells."""
    rows = [grid[row] for row in range(min(len(grid), MAX_TOP_ROW + PROBE_SIZE))]
    tops = _iter_top_rows(rows)
    regions = [region for top in tops for region in _iter_regions(rows, top, len(grid) - top, grid[-1])]
    if grid.is_structured:
        regions = [region for region in regions if not region.top and not region.left]
    regions.sort(key=lambda region: (not region.is_cross_labelled, not region.is_square))
    candidates = [region for region in regions if region.is_cross_labelled or region.has_diagonal]
    return next(iter(candidates or ([*regions, MatrixRegion()] if is_required else [])), None)


def is_distance(cell: str) -> bool:
    return not cell or cell.casefold() in (*MISSING_MARKERS, "nan") or is_number(cell)


def _is_title(cells: list[str]) -> bool:
    return sum(map(is_number, cells[:PROBE_SIZE])) <= 1


def _iter_top_rows(rows: list[list[str]]) -> Iterator[int]:
    """Yield candidate first rows. Only a header, and above it titles and a count, may precede one."""
    for top in range(min(MAX_TOP_ROW, len(rows) - 1)):
        if all(map(_is_title, rows[: max(top - 1, 0)])):
            yield top


def _iter_regions(rows: list[list[str]], top: int, count: int, last_row: list[str]) -> Iterator[MatrixRegion]:
    row_above, rows = trim_cells(rows[top - 1]) if top else [], rows[top : top + PROBE_SIZE]
    for left in range(MAX_LABEL_COLUMNS + 1):
        labels = ["".join(row[left - 1 : left]) for row in rows] if left else []
        values = [trim_cells(row[left:]) for row in rows]
        corner = [cell for row in values for cell in row[:PROBE_SIZE]]
        if not all(labels) or not corner or 4 * sum(map(is_distance, corner)) < 3 * len(corner):
            continue
        width = max(len(trim_cells(last_row[left:])), *map(len, values))
        # The cell above the row labels is often omitted.
        omits_corner = len(row_above) == max(count, width) < left + width + (width < count)
        header = row_above if omits_corner else row_above[left:]
        header_corner = row_above[: len(row_above) - len(header)]
        is_cross_labelled = _is_cross_labelled(labels, header, header_corner, values)
        has_labels = len(header) == count and (is_consecutive(header) or not any(map(is_number, header)))
        is_header = is_cross_labelled or has_labels
        are_names = not all(map(is_distance, labels)) and 2 * sum(map(is_number, labels)) < len(labels)
        are_labels = (are_names or is_consecutive(labels)) and all(len(row) > left for row in rows)
        if not is_cross_labelled and not (are_labels and (is_header or _is_title(row_above))):
            continue
        shape = _detect_shape(values, trim_cells(last_row[left:]), count)
        is_pair_of_points = count == 2 and left > 0 and not is_cross_labelled
        has_diagonal = not is_pair_of_points and (shape != "square" or _has_diagonal(values, count, width))
        is_square = shape != "square" or width == count or (width == count - 1 and not "".join(values[0][:1]))
        column_labels = tuple(header) if is_header else ()
        yield MatrixRegion(top, left, column_labels, shape, is_cross_labelled, has_diagonal, is_square)


def _is_cross_labelled(
    labels: list[str], header: list[str], corner: list[str], values: list[list[str]]
) -> bool:
    if len(set(labels)) < 2 or not set(map(normalise_label, labels)) <= set(map(normalise_label, header)):
        return False
    if not all(map(is_distance, labels)):
        return any(map(is_number, labels)) or not any(map(is_number, header[:PROBE_SIZE]))
    # The first row of a symmetric matrix also equals its first column, but its corner is on the diagonal.
    if not corner:
        return is_consecutive(labels)
    if is_distance(corner[-1]) and (corner[-1] or not is_consecutive(labels)):
        is_filler = not is_number(corner[-1]) and (corner[-1] in CORNER_FILLERS or is_consecutive(labels))
        return is_filler and corner[-1] != "".join(values[0][:1])
    return True


def _detect_shape(values: list[list[str]], last_row: list[str], count: int) -> str:
    lengths, offsets = [*map(len, values), len(last_row)], [*range(len(values)), count - 1]
    if lengths == [count - offset for offset in offsets] and all(map(all, values)):
        return "upper" if _is_null_diagonal([row[0] for row in values]) else "strict upper"
    is_count = values[0] == [str(count - 1)] and count == 2
    if (
        lengths == [offset + 1 for offset in offsets]
        and not is_count
        and not _is_null_diagonal([row[-1] for row in values])
    ):
        return "strict lower"
    # The last row of an upper triangle with an empty diagonal is empty, so the grid omits it.
    if set(lengths) == {count + 1} and not any(any(row[: offset + 1]) for offset, row in enumerate(values)):
        return "strict square"
    return "square"


def _is_null_diagonal(diagonal: list[str], must_be_uniform: bool = True) -> bool:
    """Return whether all cells are 0, empty or missing-edge markers, and equal if `must_be_uniform`."""
    distinct = {cell if math.isnan(parse_number(cell)) else parse_number(cell) for cell in diagonal}
    are_null = all(is_distance(cell) and not 0 < parse_number(cell) < 999 for cell in diagonal)
    return are_null and (len(distinct) == 1 or not must_be_uniform)


def _has_diagonal(values: list[list[str]], count: int, width: int) -> bool:
    # If the diagonal is empty, the last row is one cell shorter.
    is_blank = not any("".join(row[offset : offset + 1]) for offset, row in enumerate(values))
    size = min(len(values), width + is_blank)
    square = [[*row, *[""] * size][:size] for row in values[:size]]
    diagonal = [row[offset] for offset, row in enumerate(square)]
    is_symmetric = square == [list(column) for column in zip(*square, strict=True)]
    if size < 3:
        has_distinct_cells = all(len(set(row)) > 1 for row in square)
        return size == count == width and _is_null_diagonal(diagonal) and has_distinct_cells
    if is_symmetric and size == count > 3:
        return True
    has_ids = size == 3 and is_consecutive([row[0] for row in square]) and not (is_symmetric and count == 3)
    return not has_ids and _is_null_diagonal(diagonal, must_be_uniform=size < 5 or width != count)
