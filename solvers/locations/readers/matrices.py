"""Reads distance matrices: full or triangular, with or without labels."""

import dataclasses
import unicodedata

import numpy as np

from solvers.errors import InputError, Suggestion
from solvers.io.source import Source
from solvers.io.tables.cell_kinds import MISSING_MARKERS
from solvers.io.tables.grid import Grid, read_grid, trim_cells
from solvers.io.tables.matrix_borders import MAX_EXTRA_COLUMNS
from solvers.io.tables.matrix_layout import MatrixLayout
from solvers.io.tables.matrix_region import MatrixRegion, find_matrix_region
from solvers.io.tables.number_format import is_number
from solvers.io.tables.row_resolver import normalise_label
from solvers.io.tables.sheets import unescape_formula
from solvers.io.tables.table_region import check_declared_count, describe_skipped_rows
from solvers.locations.graph import mark_missing_edges
from solvers.locations.locations import MAX_MATRIX_SIZE, Locations, check_count, create_numbered_names
from solvers.text import Text, format_number

PREFIX_BYTES = 2**21


def check_matrix_size(source: Source) -> None:
    """Reject an oversized matrix from its first rows, before hundreds of megabytes are decoded."""
    if len(source.data) < MAX_MATRIX_SIZE**2 or not source.is_text:
        return
    prefix = source.data[: source.data.rfind(b"\n", 0, PREFIX_BYTES) + 1]
    try:
        grid = read_grid(dataclasses.replace(source, data=prefix))
    except InputError:
        return
    if (region := find_matrix_region(grid)) and region.shape == "square" and region.has_diagonal:
        count = len(trim_cells(grid[region.top])) - region.left
        # Slightly above the limit, the last columns may be borders, but only in a labelled matrix.
        is_unlabelled = not region.header and is_number(trim_cells(grid[region.top])[-1])
        if is_unlabelled or count > MAX_MATRIX_SIZE + MAX_EXTRA_COLUMNS:
            check_count(count, has_matrix=True)


def read_matrix(layout: MatrixLayout, missing: str | None) -> tuple[Locations, list[str]]:
    """Return the locations, and notes on how they were read."""
    grid, region = layout.grid, layout.region
    count = len(grid) - region.top + region.shape.startswith("strict")
    check_count(max(count, len(trim_cells(grid[region.top])) - region.left), has_matrix=True)
    preamble_length = region.top - bool(region.header)
    check_declared_count(grid, preamble_length, count)
    matrix, labels = _parse_matrix(grid, region, count, missing)
    if region.is_cross_labelled:
        columns = {normalise_label(label): column for column, label in enumerate(region.header)}
        if unknown := [label for label in labels if normalise_label(label) not in columns]:
            raise InputError(Text("The matrix has a row for '{label}', but no column.", label=unknown[0]))
        permutation = [columns[normalise_label(label)] for label in labels]
        if len(set(permutation)) == count and permutation != list(range(count)):
            matrix = matrix[:, permutation]
    candidates = (labels, region.header, create_numbered_names(count))
    names = next(names for names in candidates if len(names) == count and all(names))
    np.fill_diagonal(matrix, 0)
    kind = Text("a triangular matrix") if _mirror_triangle(matrix) else Text("a matrix")
    notes = [
        Text(
            "Read {kind} of {count} locations from {format}.",
            kind=kind,
            count=format_number(count),
            format=grid.description,
        ),
        *describe_skipped_rows(grid, range(preamble_length)),
        *mark_missing_edges(matrix, missing),
    ]
    if labels and region.header and not region.is_cross_labelled:
        notes.append(Text("The row and column labels differ, and are assumed to be in the same order."))
    names = [unicodedata.normalize("NFC", unescape_formula(name)) for name in names]
    unit = layout.unit.symbol if layout.unit else ""
    return Locations(tuple(names), "matrix", matrix=matrix, distance_unit=unit), [*notes, *layout.notes]


def _parse_matrix(
    grid: Grid, region: MatrixRegion, count: int, missing: str | None
) -> tuple[np.ndarray, list[str]]:
    """Return the matrix, with NaN for empty cells, and its row labels."""
    if region.header and len(region.header) != count:
        raise _create_shape_error(count, len(region.header))
    matrix, labels, short_line = np.full((count, count), np.nan), [], None
    markers = {*MISSING_MARKERS, (missing or "-").casefold()}
    for offset, row in enumerate(range(region.top, len(grid))):
        cells = grid[row]
        labels += cells[region.left - 1 : region.left] if region.left else []
        origin = offset + (region.shape == "strict lower")
        start = {"upper": offset, "strict upper": offset + 1}.get(region.shape, 0)
        entries = trim_cells(cells[region.left :])
        if start + len(entries) > count:
            raise _create_shape_error(count, len(entries), grid.line_numbers[row] if offset else None)
        if len(cells) - region.left < count - (offset == count - 1) and region.shape == "square":
            short_line = short_line or (len(entries), grid.line_numbers[row])
        values = grid.number_format.parse_cells(entries)
        for column in np.flatnonzero(np.isnan(values)).tolist():
            if entries[column].casefold() in markers:
                values[column] = np.inf
            elif entries[column] and start + column != origin:
                text = Text(
                    "Line {line}, column {column}: '{value}' is not a distance. If it marks a missing edge, "
                    "set {option}",
                    line=grid.line_numbers[row],
                    column=region.left + column + 1,
                    value=entries[column][:40],
                    option=Suggestion("missing", entries[column][:40], is_example=True),
                )
                raise InputError(text)
        matrix[origin, start : start + len(values)] = values
    if short_line and not _is_blank_above_diagonal(matrix):
        raise _create_shape_error(count, *short_line)
    return matrix, labels


def _create_shape_error(row_count: int, column_count: int, line: int | None = None) -> InputError:
    if line is None:
        text = Text(
            "The matrix is not square: it has {rows} rows and {columns} columns. {cause}",
            rows=row_count,
            columns=column_count,
            cause=Text("Either a row is missing, or a column holds no distances and must be deleted.")
            if row_count < column_count
            else Text("Either a column is missing, or a row holds no distances and must be deleted."),
        )
    else:
        text = Text(
            "The matrix is not square: it has {rows} rows, but line {line} has {columns} distances.",
            rows=row_count,
            line=line,
            columns=column_count,
        )
    return InputError(text)


def _is_blank_above_diagonal(matrix: np.ndarray) -> bool:
    return not any(np.nan_to_num(row[offset + 1 :]).any() for offset, row in enumerate(matrix))


def _mirror_triangle(matrix: np.ndarray) -> bool:
    """If one triangle is empty or zero, copy the other into it and return True."""
    for view in (matrix, matrix.T):
        if _is_blank_above_diagonal(view) and not _is_blank_above_diagonal(view.T):
            for offset, row in enumerate(view):
                row[offset + 1 :] = view[offset + 1 :, offset]
            return True
    return False
