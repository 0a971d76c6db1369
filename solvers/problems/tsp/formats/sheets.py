"""Converts a tour to a sheet, a printed table or a map file, and reads it back."""

import itertools
import math
import re

import numpy as np

from solvers.core.printing import PrintSection
from solvers.io.formats.geo_formats import Track, Waypoint
from solvers.io.formats.tsplib import is_tsplib
from solvers.io.source import Source
from solvers.io.tables.column_roles import ColumnRole
from solvers.io.tables.row_resolver import RowResolver
from solvers.io.tables.sheets import Sheet
from solvers.io.tables.table import find_header_roles, read_table
from solvers.io.tables.vocabulary import ID, LAT, LON, NAME, X, Y
from solvers.locations import exports
from solvers.locations.locations import create_numbered_names
from solvers.locations.reference_distances import compute_distances
from solvers.problems.tsp.instance import Tour, TourInstance
from solvers.problems.tsp.verifier import list_visits
from solvers.text import Text, format_number

ROLES = (NAME, ID, X, Y, LAT, LON, ColumnRole("leg"), ColumnRole("total"))


def create_sheet(instance: TourInstance, tour: Tour) -> Sheet:
    """Return one row per location, with its outgoing leg, so that the sheet is also a valid instance."""
    locations, names, visits = instance.locations, instance.locations.names, list_visits(instance, tour)
    legs = compute_distances(locations, visits[:-1], visits[1:])
    totals = np.cumsum(legs).tolist()
    leg_cells = [*zip([names[index] for index in visits[1:]], legs.tolist(), totals, strict=True)]
    leg_cells.append((None, None, totals[-1] if totals else 0))  # type: ignore[arg-type]
    position_headers, positions = exports.create_position_columns(locations)
    ids, unit = locations.ids or create_numbered_names(len(names)), locations.unit and f" ({locations.unit})"
    rows = [
        [row + 1, names[index], ids[index], *positions[index], *leg_cells[row]]
        for row, index in enumerate(visits[: len(names)].tolist())
    ]
    header = ["stop", "name", "id", *position_headers, "next", f"leg{unit}", f"total{unit}"]
    return exports.append_extra_columns((header, rows), locations, visits[: len(names)].tolist())


def create_print_sections(instance: TourInstance, tour: Tour) -> list[PrintSection]:
    locations, visits = instance.locations, list_visits(instance, tour)
    legs = compute_distances(locations, visits[:-1], visits[1:]).tolist()
    totals = np.cumsum([0, *legs]).tolist()
    rows = zip(itertools.count(1), (locations.names[index] for index in visits), [None, *legs], totals)
    summary = Text("Distance {length} {unit}", length=format_number(totals[-1]), unit=locations.unit)
    header = (Text("Stop"), Text("Place"), *exports.get_distance_headers(locations))
    notes = [exports.format_extra_cells(locations, index) for index in visits[: len(locations)].tolist()]
    return [PrintSection(Text("Stops"), summary, header, list(rows), row_notes=notes)]


def create_map_features(instance: TourInstance, tour: Tour) -> tuple[list[Waypoint], list[Track]]:
    waypoints = exports.create_waypoints(instance.locations)
    track = [waypoints[index] for index in list_visits(instance, tour)]
    return track[: len(waypoints)], [Track(instance.title, track)]


def is_sheet(source: Source) -> bool:
    """Return whether a solution file is neither a TSPLIB tour nor a bare list of node numbers."""
    return not is_tsplib(source) and not re.match(r"\s*\d[\d ,.e+\t-]*(?:\n|EOF|$)", source.text)


def read_tour(instance: TourInstance, source: Source) -> Tour:
    """Return the tour that visits the locations in row order."""
    locations, uses_ids = instance.locations, find_header_roles(source, (NAME, ID)) == {"id"}
    resolver = RowResolver(
        (uses_ids and locations.ids) or locations.names, exports.get_row_identifiers(locations)
    )
    order = resolver.read_order(source, ROLES, "id" if uses_ids else "name")
    repeats_start = instance.closed and len(order) > len(locations) and order[0] == order[-1]
    return Tour(np.array(order[:-1] if repeats_start else order, np.int64))


def read_declared_cost(source: Source) -> float | None:
    """Return the total in the last row, if there is one."""
    if not {"total", "leg"} <= find_header_roles(source, ROLES):
        return None
    total = read_table(source, ROLES).parse_numbers("total", math.nan)[-1]
    return None if math.isnan(total) else float(total)
