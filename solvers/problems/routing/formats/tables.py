"""Reads a routing instance from a table with one row per location."""

import dataclasses
import math

import numpy as np

from solvers.core.table_schema import check_unsupported_constraints
from solvers.errors import InputError, Suggestion
from solvers.io.source import Source
from solvers.io.tables.column_roles import normalise_header
from solvers.io.tables.reading import Shape, TableReading
from solvers.io.tables.table import Table
from solvers.io.tables.vocabulary import PICKUP
from solvers.locations import paste
from solvers.locations.editing import add_location, can_edit, select_locations
from solvers.locations.layout import get_positions
from solvers.locations.locations import Locations
from solvers.locations.readers.reader import read_locations
from solvers.problems.routing.formats import depots, fleet_parser
from solvers.problems.routing.formats.fleets import apply_fleet
from solvers.problems.routing.instance import MAX_QUANTITY, RoutingInstance, check_customer_count
from solvers.problems.routing.options import RoutingOptions
from solvers.text import Text


def build_instance(reading: TableReading, source: Source, options: RoutingOptions) -> RoutingInstance:
    if (table := reading.table) is None or reading.shape == Shape.EDGE_LIST:
        text = Text(
            "This file has distances but no demands. Open a table with the columns name and demand, and "
            "add this file to it with {option}.",
            option=Suggestion("matrix", "FILE", is_example=True),
        )
        raise InputError(text)
    check_customer_count(len(table) - 1)
    previous = source.get_previous_instance(RoutingInstance)
    keeps_distances = previous is not None and paste.should_keep_distances(
        previous.locations, reading, options
    )
    reading = dataclasses.replace(reading, table=_clear_type_role(table))
    locations = read_locations(reading, source, options, options.depot, needs_positions=not keeps_distances)
    table.require_roles("demand")
    demands = table.parse_numbers("demand", default=math.nan)
    depot_rows = depots.find_depot_rows(table, locations.names, demands)
    if depots.has_trailing_depot(locations, depot_rows):
        source.notes.append(Text("The last row repeats the depot, and is ignored."))
        locations = select_locations(locations, range(len(locations) - 1))
        demands, depot_rows = demands[:-1], depot_rows[:-1]
    fleet = fleet_parser.parse_size_line(source) or fleet_parser.parse_preamble(table)
    constraints = [*_list_row_constraints(table, depot_rows), *fleet.unsupported_limits]
    check_unsupported_constraints(constraints, source, options)

    depot = depot_rows[0] if depot_rows else None
    if previous:
        is_depot_open = depot is None and options.depot is None
        if is_depot_open and paste.has_row_labels(reading, locations):
            depot = _find_previous_depot(locations, previous)
        if keeps_distances:
            appended = [previous.depot] if is_depot_open and depot is None else []
            depot = len(locations) if appended else depot
            locations = paste.keep_distances(locations, previous.locations, reading, source, appended)
    locations, depot = _resolve_depot(locations, demands, depot, source, options)
    demands = np.append(demands, np.zeros(len(locations) - len(demands)))  # An appended depot has no row.
    _check_demands(table, demands, [depot, *depot_rows])
    if demands[depot] > 0:
        text = Text("The demand of the depot, {name}, is ignored.", name=locations.names[depot])
        source.notes.append(text)

    if fleet.values:
        source.notes.append(Text("The fleet is read from above the table."))
    declared = {"capacity": capacity} if (capacity := fleet_parser.parse_capacity_column(table)) else {}
    load_unit = unit.symbol if (unit := table.get_unit("demand")) else ""
    instance = RoutingInstance(locations, np.nan_to_num(demands), MAX_QUANTITY, depot, load_unit=load_unit)
    return apply_fleet(instance, declared | fleet.values, source, options)


def _clear_type_role(table: Table) -> Table:
    """Make the types an extra column, because they also describe the customers."""
    return table.update_roles({table.columns.index("type"): (None, None)} if table.has_roles("type") else {})


def _list_row_constraints(table: Table, depot_rows: list[int]) -> list[str]:
    types = set(table.get_cells("type")) if table.has_roles("type") else set()
    has_pickups = any(normalise_header(label) in PICKUP.aliases for label in types)
    return [Text("several depots")] * (len(depot_rows) > 1) + [PICKUP.constraint] * has_pickups


def _find_previous_depot(locations: Locations, previous: RoutingInstance) -> int | None:
    matches = paste.match_locations(locations, previous.locations)
    return matches.index(previous.depot) if previous.depot in matches else None


def _resolve_depot(
    locations: Locations, demands: np.ndarray, marked_row: int | None, source: Source, options: RoutingOptions
) -> tuple[Locations, int]:
    """Return the locations, to which `add_depot` may append one, and the index of the depot."""
    if options.depot is not None:
        return locations, locations.find_index(options.depot, "depot")
    if marked_row is None and options.add_depot:
        if not can_edit(locations):
            option = Suggestion("depot", "NAME", is_example=True)
            text = Text("An added depot would have no distances. Select one with {option}.", option=option)
            raise InputError(text, "depot")
        source.notes.append(Text("A depot is added at the centre of the stops. Move it to its position."))
        extended = add_location(locations, *np.median(get_positions(locations), axis=0).round(5))
        return dataclasses.replace(extended, names=(*locations.names, "Depot")), len(locations)
    depot = depots.select_unmarked_depot(locations.names, demands) if marked_row is None else marked_row
    if depot:
        source.notes.append(Text("{name} is used as the depot.", name=locations.names[depot]))
    return locations, depot


def _check_demands(table: Table, demands: np.ndarray, depot_rows: list[int]) -> None:
    """Reject negative demands, and blank ones except in `depot_rows`."""
    for row in np.flatnonzero(~(demands >= 0)).tolist():
        if demands[row] < 0:
            raise table.create_error(row, "demand", Text("a demand cannot be negative."))
        if row not in depot_rows:
            raise table.create_number_error(row, "demand")
