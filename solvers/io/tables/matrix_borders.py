"""Removes the borders of a matrix: labels on the right, extra columns and totals."""

import dataclasses

import numpy as np

from solvers.io.tables.column_roles import normalise_header
from solvers.io.tables.grid import Grid, trim_cells
from solvers.io.tables.matrix_region import MAX_TOP_ROW, PROBE_SIZE, is_distance
from solvers.io.tables.number_format import is_number, parse_number
from solvers.io.tables.table_region import TOTAL_LABELS, describe_skipped_rows
from solvers.io.tables.vocabulary import DEPOT, NAME, POINT_ROLES
from solvers.text import Text

MAX_EXTRA_COLUMNS = 4
# Any other header above numbers could be a location whose row is missing.
EXTRA_HEADERS = {
    *TOTAL_LABELS,
    *(alias for role in POINT_ROLES for alias in role.aliases[: role.certain_alias_count] if alias[1:]),
} - {*DEPOT.aliases, *NAME.aliases[1:]}


def strip_borders(grid: Grid) -> tuple[Grid, list[str]] | None:
    """Return the grid without borders, with any labels moved to the left, and notes; None if it has none."""
    if len(grid) < 3:
        return None
    start = max(len(grid) - PROBE_SIZE, len(grid) // 2)
    last_rows = [trim_cells(grid[row]) for row in range(start, len(grid))]
    width = full_width = max(map(len, last_rows))
    # A matrix is roughly square, so a long list exits here.
    if not -2 * MAX_EXTRA_COLUMNS <= len(grid) - width <= MAX_TOP_ROW:
        return None
    row_count = len(grid) - _has_totals_row(grid)
    top_rows, label_column = [grid[row] for row in range(min(MAX_TOP_ROW, row_count // 2))], None
    while width > max(full_width - MAX_EXTRA_COLUMNS, 2):
        cells = [row[width - 1] if row[width - 1 :] else "" for row in last_rows]
        is_text = not any(map(is_number, cells)) and not all(map(is_distance, cells))
        if not is_text and not any(
            normalise_header("".join(row[width - 1 : width])) in EXTRA_HEADERS for row in top_rows
        ):
            break
        width -= 1
        if is_text and all(cells) and all(is_distance(row[0]) for row in last_rows):
            label_column = width
    if (row_count, width) == (len(grid), full_width):
        return None

    def split_record(record: object) -> list[str]:
        cells = grid.split(record)
        label = [] if label_column is None else ["".join(cells[label_column : label_column + 1])]
        return label + cells[:width]

    notes = describe_skipped_rows(grid, range(row_count, len(grid)))
    if unused := [str(column + 1) for column in range(width, full_width) if column != label_column]:
        notes.append(Text("These columns are not read as distances: {columns}.", columns=", ".join(unused)))
    return dataclasses.replace(grid, records=grid.records[:row_count], split=split_record), notes


def _has_totals_row(grid: Grid) -> bool:
    """Return whether the last row holds totals. A location may be named Total, so check the values too."""
    previous_row, last_row = trim_cells(grid[-2]), trim_cells(grid[-1])
    if (
        normalise_header(last_row[0]) not in TOTAL_LABELS
        and normalise_header(last_row[-1]) not in TOTAL_LABELS
    ):
        return False
    if (
        len(previous_row) == len(last_row) > 2
        and parse_number(last_row[-1]) > 0
        and last_row[-1] != previous_row[-2]
    ):
        return True
    padded_rows = ([*cells, *[""] * PROBE_SIZE][:PROBE_SIZE] for cells in grid)
    values = np.array(list(map(grid.number_format.parse_cells, padded_rows)))
    # Titles and a numeric header may precede the summed rows.
    sums = np.nancumsum(values[-2::-1], axis=0)[-MAX_TOP_ROW:]
    match_count = np.isclose(sums, values[-1], rtol=1e-3).sum(axis=1).max()
    return bool(2 * match_count > np.isfinite(values[-1]).sum())
