"""Reads a route sheet, as a solution or as an instance."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

import msgspec
import numpy as np

from solvers.io.source import Source
from solvers.io.tables import row_resolver
from solvers.io.tables.column_roles import ColumnRole, format_columns, normalise_header
from solvers.io.tables.number_format import parse_number
from solvers.io.tables.table import Table, find_header_roles, read_table
from solvers.io.tables.units import convert_values, find_unit
from solvers.io.tables.vocabulary import DEMAND, ID, LAT, LOCATION_ROLE_NAMES, LON, NAME, X, Y, Z
from solvers.locations import paste
from solvers.locations.editing import select_locations
from solvers.locations.exports import drop_computed_columns, get_row_identifiers
from solvers.locations.locations import Locations
from solvers.locations.readers.reader import classify_locations, read_locations
from solvers.problems.routing.formats.fleets import apply_fleet
from solvers.problems.routing.instance import MAX_QUANTITY, RoutingInstance, RoutingSolution
from solvers.problems.routing.options import RoutingOptions
from solvers.text import Text, format_number

SUFFIXES = (".csv", ".xlsx")
VEHICLE = ColumnRole("van", "vehicle, truck, fahrzeug, véhicule, vehículo, 车辆")
QUANTITY = ColumnRole("quantity", dimensions=DEMAND.dimensions)
TRIP_ROLES = (VEHICLE, QUANTITY, *map(ColumnRole, ("trip", "load", "leg")))
LOCATION_ROLES = (NAME, ID, X, Y, Z, LAT, LON)
COMPUTED_HEADERS = ("van", "trip", "stop", "quantity", "load", "leg", "distance")
ROLES = (*TRIP_ROLES, *LOCATION_ROLES)


def is_route_sheet(source: Source) -> bool:
    return len(find_header_roles(source, TRIP_ROLES)) == len(TRIP_ROLES)


def is_solution_sheet(source: Source) -> bool:
    """A solution requires only the vehicle and name columns."""
    is_sheet = source.suffix in SUFFIXES or source.is_workbook
    return is_sheet or {VEHICLE.name, "name"} <= find_header_roles(source, ROLES)


def _read_sheet(source: Source) -> Table:
    """In an exported layout, the columns after `distance` are extra columns, whatever their headers."""
    table = read_table(source, ROLES)
    headers = list(map(normalise_header, table.region.header))
    end = headers.index("distance") + 1 if "distance" in headers else 0
    if not {"name", *(role.name for role in TRIP_ROLES)} <= {*table.columns[:end]}:
        return table
    return table.update_roles(dict.fromkeys(range(end, len(headers)), (None, None)))


def read_solution(instance: RoutingInstance, source: Source) -> RoutingSolution:
    """Read one visit per row. Indistinguishable customers are served in sequence.

    The default quantity is the whole demand. Without a trip column, a depot row starts the next trip.
    """
    table, locations, demands = _read_sheet(source), instance.locations, instance.required_demands
    row_resolver.require_headers(table, VEHICLE.name, "name")
    row_resolver.report_skipped_rows(source, table)
    vehicles = table.parse_numbers(VEHICLE.name)
    trip_numbers = table.parse_numbers("trip", None if table.has_roles("trip") else 1)
    if len(invalid := np.flatnonzero((vehicles % 1 != 0) | (vehicles < 1) | (vehicles > 2**31))):
        raise table.create_error(int(invalid[0]), VEHICLE.name, Text("vehicles are numbered from 1."))
    units = table.get_unit("quantity"), find_unit(instance.load_unit)
    quantities = convert_values(table.parse_numbers("quantity", math.nan), *units).tolist()
    delivered, reload_counts = dict[int, float](), Counter[int]()
    trips = defaultdict[tuple[int, float], list[tuple[int, int, float]]](list)
    resolver = row_resolver.RowResolver(locations.names, get_row_identifiers(locations))
    for row, matches in enumerate(resolver.match_rows(table)):
        vehicle, is_blank = int(vehicles[row]) - 1, math.isnan(quantities[row])
        customers = [index for index in matches if index != instance.depot]
        # With a quantity column, an unmatched row without a quantity is the depot under another name.
        is_renamed_depot = is_blank and not matches and table.has_roles("quantity")
        if is_renamed_depot or (instance.depot in matches and (is_blank or not customers)):
            reload_counts[vehicle] += not table.has_roles("trip")
            continue
        if not customers:
            name = table.get_cells("name")[row]
            raise row_resolver.create_unknown_name_error(table.region.line_numbers[row], name)
        unserved = (index for index in customers if delivered.get(index, -1) < demands[index] * (1 - 1e-9))
        customer = next(unserved, customers[0])
        quantity = demands[customer] if is_blank else quantities[row]
        delivered[customer] = delivered.get(customer, 0) + quantity
        trips[vehicle, trip_numbers[row] + reload_counts[vehicle]].append((row, customer, quantity))
    if _has_reordered_rows(table, ([row for row, _, _ in trip] for trip in trips.values())):
        source.notes.append(Text("The stops follow the order of the rows, which differs from their numbers."))
    visits = [[visit[1:] for visit in trip] for trip in trips.values()]
    return RoutingSolution.from_trips(visits, (vehicle for vehicle, _ in trips))


def _has_reordered_rows(table: Table, trip_rows: Iterable[list[int]]) -> bool:
    """Return whether the `stop` numbers decrease within a trip, because rows were moved or sorted."""
    headers = list(map(normalise_header, table.region.header))
    if "stop" not in headers or table.columns[column := headers.index("stop")]:
        return False
    numbers = np.array(list(map(parse_number, table.get_cells(column))))
    return any((np.diff(numbers[rows]) < 0).any() for rows in trip_rows)


def read_instance(source: Source, options: RoutingOptions) -> RoutingInstance:
    """Sum each customer's quantities to get its demand. The sheet does not specify the fleet."""
    table = _read_sheet(source)
    columns = format_columns(tuple(role if role in LOCATION_ROLE_NAMES else None for role in table.columns))
    options = msgspec.structs.replace(options, columns=columns)
    reading, previous = classify_locations(source, options), source.get_previous_instance(RoutingInstance)
    keeps_distances = previous is not None and paste.should_keep_distances(
        previous.locations, reading, options
    )
    locations = read_locations(reading, source, options, needs_positions=not keeps_distances)
    locations = drop_computed_columns(locations, COMPUTED_HEADERS)
    groups, quantities = _group_rows_by_location(table, locations), table.parse_numbers("quantity", 0)
    demands = np.array([float(f"{math.fsum(quantities[rows]):.13g}") for rows in groups])
    count = format_number(len(groups) - 1)
    text = Text("This is a route sheet: its rows are merged into a depot and {count} stops.", count=count)
    source.notes.append(text)
    locations = select_locations(locations, [rows[0] for rows in groups])
    if previous and keeps_distances:
        locations = paste.keep_distances(locations, previous.locations, reading, source)
    load_unit = unit.symbol if (unit := table.get_unit("quantity")) else ""
    instance = RoutingInstance(locations, demands, MAX_QUANTITY, load_unit=load_unit)
    return apply_fleet(instance, {}, source, options)


def _group_rows_by_location(table: Table, locations: Locations) -> list[list[int]]:
    columns = [table.get_cells(role.name) for role in LOCATION_ROLES if table.has_roles(role.name)]
    columns += map(list, locations.extra_columns.columns)
    groups = defaultdict[Any, list[int]](list)
    for row, *key in zip(itertools.count(), map(bool, table.get_cells("quantity")), *columns):
        groups[tuple(key)].append(row)
    return list(groups.values())
