"""Reads locations from an edge list: a table with the columns from, to and distance."""

import numpy as np

from solvers.errors import InputError, Suggestion
from solvers.io.tables.cell_kinds import MISSING_MARKERS, CellKind
from solvers.io.tables.table import Table
from solvers.io.tables.time_notation import parse_clock
from solvers.io.tables.units import MINUTE, Unit
from solvers.locations.graph import mark_missing_edges
from solvers.locations.locations import Locations, check_count
from solvers.locations.options import LocationOptions
from solvers.text import Text, format_number


def read_edge_list(table: Table, options: LocationOptions) -> tuple[Locations, list[str]]:
    """Return the locations in order of first occurrence, and notes."""
    table.require_roles("from", "to", "distance")
    indices: dict[str, int] = {}
    names: list[str] = []
    endpoints = []
    for row, pair in enumerate(zip(table.get_texts("from"), table.get_texts("to"), strict=True)):
        for role, name in zip(("from", "to"), pair, strict=True):
            if not name:
                raise table.create_error(row, role, Text("the cell is empty."))
            if name.casefold() not in indices:
                indices[name.casefold()] = len(names)
                names.append(name)
            endpoints.append(indices[name.casefold()])
    check_count(len(names), has_matrix=True)
    origins, destinations = np.array(endpoints).reshape(-1, 2).T
    lengths, unit = _parse_lengths(table, options.missing)
    is_directed = options.one_way
    if table.has_roles("one_way") and is_directed is None:
        is_reversible, is_directed = ~table.parse_flags("one_way"), True
        origins, destinations = (
            np.r_[origins, destinations[is_reversible]],
            np.r_[destinations, origins[is_reversible]],
        )
        lengths = np.r_[lengths, lengths[is_reversible]]

    matrix = np.full((len(names), len(names)), np.nan)
    np.fmin.at(matrix, (origins, destinations), lengths)
    notes: list[str] = []
    if repeat_count := int((lengths > matrix[origins, destinations]).sum()):
        count = format_number(repeat_count)
        notes.append(Text("{count} rows repeat an edge; the shortest is used.", count=count))
    is_unpaired = np.isnan(matrix[destinations, origins])
    if is_unpaired.any() and not is_directed:
        directed = Suggestion("one_way", "true")
        if is_directed is None and (~is_unpaired & (origins != destinations)).any():
            row = int(is_unpaired.argmax())
            text = Text(
                "Some edges are listed in both directions, but the edge from {origin} to {destination} (line "
                "{line}) is not. If the edges are directed, set {directed}; otherwise set {undirected}.",
                origin=names[origins[row]],
                destination=names[destinations[row]],
                line=table.region.line_numbers[row],
                directed=directed,
                undirected=Suggestion("one_way", "false"),
            )
            raise InputError(text, "one_way")
        tails, heads = origins[is_unpaired], destinations[is_unpaired]
        matrix[heads, tails] = matrix[tails, heads]
        notes.append(Text("Edges are read as undirected (otherwise set {option}).", option=directed))
    notes += mark_missing_edges(matrix, options.missing)
    return Locations(tuple(names), "matrix", matrix=matrix, distance_unit=unit.symbol if unit else ""), notes


def _parse_lengths(table: Table, missing: str | None) -> tuple[np.ndarray, Unit | None]:
    cells = table.get_cells("distance")
    unit: Unit | None
    if table.region.kinds[table.columns.index("distance")] == CellKind.CLOCK:
        lengths, unit = np.array(list(map(parse_clock, cells))), MINUTE
    else:
        lengths, unit = table.parse_cells("distance"), table.get_unit("distance")
    for row in np.flatnonzero(np.isnan(lengths)).tolist():
        if cells[row].casefold() not in (*MISSING_MARKERS, "", (missing or "").casefold()):
            raise table.create_number_error(row, "distance")
        lengths[row] = np.inf
    return lengths, unit
