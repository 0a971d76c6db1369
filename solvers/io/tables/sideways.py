"""Recognises a table with one record per column, as textbooks print jobs, and transposes it."""

import dataclasses
import itertools

from solvers.io.tables.cell_kinds import is_value
from solvers.io.tables.grid import Grid, trim_cells
from solvers.io.tables.header_matching import Tier, list_matches
from solvers.io.tables.table_region import MAX_HEADER_ROW
from solvers.io.tables.vocabulary import ALL_ROLES

REQUIRED_ROLE_SETS = ({"time"}, {"x", "y"}, {"lat", "lon"}, {"demand"})


def transpose_grid(grid: Grid) -> tuple[Grid, tuple[int, ...]] | None:
    """If most rows start with a header, return the transposed grid and the line of each of its columns.

    The line numbers of the transposed grid are the original column numbers.
    """
    if len(grid) > MAX_HEADER_ROW:
        return None
    rows = {line: trim_cells(cells) for line, cells in zip(grid.line_numbers, grid, strict=True)}
    if grid.separator == " ":
        rows = _join_labels(rows)
    if not (rows := {line: cells for line, cells in rows.items() if len(cells) > 1}):
        return None
    while rows and not any(next(zip(*rows.values(), strict=False), [True])):  # An empty left margin.
        rows = {line: cells[1:] for line, cells in rows.items()}
    if not _are_headers([cells[0] for cells in rows.values()], next(iter(rows.values()))):
        return None
    records = list(map(list, itertools.zip_longest(*rows.values(), fillvalue="")))
    numbers = [number for number, record in enumerate(records, 1) if any(record)]
    records = [records[number - 1] for number in numbers]
    separator = grid.separator and "\t"  # The cells are already split, so none has to be joined.
    transposed = dataclasses.replace(
        grid, records=records, split=list, line_numbers=numbers, separator=separator
    )
    return transposed, tuple(rows)


def _are_headers(labels: list[str], first_row: list[str]) -> bool:
    """Return whether the first column, `labels`, is more likely to hold the headers than `first_row`."""
    headers = [label for label in labels if _list_roles(label)]
    roles = {role for label in headers for role in _list_roles(label)}
    if len(headers) < 2 or any(map(is_value, labels)) or not any(map(roles.issuperset, REQUIRED_ROLE_SETS)):
        return False
    # Records are often named P, Q, R or X, Y, Z.
    words = [label for label in labels[1:] if label in headers and (label[1:] or not label.isupper())]
    if not words:
        return len(headers) == len(labels) and (len(labels[0]) > 1 or len(first_row) > len(labels) + 1)
    has_upright_header = any(cell[1:] and _list_roles(cell) for cell in first_row[1:])
    if has_upright_header and len({_list_roles(word)[0] for word in words}) < 2:
        return False
    return 2 * len(headers) > len(labels)


def _list_roles(label: str) -> list[str]:
    """Return the roles that `label` matches. `Job 1` and `Mill Shop` are names, and not headers."""
    matches = [] if any(map(str.isdigit, label)) else list_matches(label, ALL_ROLES)
    pairs = ((match.tier, ALL_ROLES[match.role_index]) for match in matches)
    return [role.name for tier, role in pairs if tier == Tier.WHOLE or role.is_quantity]


def _join_labels(rows: dict[int, list[str]]) -> dict[int, list[str]]:
    """Merge the tokens of multi-word labels, such as `Due date`, in a space-separated table."""
    count = max((sum(map(is_value, cells)) for cells in rows.values()), default=0)
    return {
        line: [" ".join(cells[: len(cells) - count]), *cells[len(cells) - count :]]
        for line, cells in rows.items()
        if len(cells) >= count
    }
