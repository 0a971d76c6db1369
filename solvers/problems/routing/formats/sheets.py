"""Formats a solution as a route sheet, printed pages, map features or terminal text."""

import dataclasses
import functools
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from solvers.core.printing import PrintSection
from solvers.io.formats.geo_formats import Track, Waypoint
from solvers.io.tables.sheets import Cell, Sheet
from solvers.locations.exports import (
    append_extra_columns,
    append_unit,
    create_position_columns,
    create_waypoints,
    format_extra_cells,
    get_distance_headers,
)
from solvers.locations.reference_distances import compute_distances
from solvers.problems.routing.instance import RoutingInstance, RoutingSolution
from solvers.problems.routing.quantities import format_quantity
from solvers.text import Text, format_number, truncate_items, wrap_text

MAX_LISTED_ITEMS = 100


@dataclass(frozen=True)
class Trip:
    vehicle: int  # 1-based.
    number: int  # 1-based, among the vehicle's trips.
    customers: list[int]
    quantities: list[float]
    legs: list[float]  # One more than `customers`: the last returns to the depot.

    @property
    def name(self) -> str:
        return Text("Vehicle {vehicle}, trip {trip}", vehicle=self.vehicle, trip=self.number)

    @functools.cached_property
    def length(self) -> float:
        return math.fsum(self.legs)

    @functools.cached_property
    def loads(self) -> list[float]:
        """The load on leaving the depot and each customer, rounded to hide floating-point errors."""
        loads = np.cumsum(self.quantities[::-1])[::-1].tolist()
        return [*(float(f"{load:.13g}") for load in loads), 0.0]


def list_trips(instance: RoutingInstance, solution: RoutingSolution) -> list[Trip]:
    legs = compute_distances(instance.locations, *solution.list_legs(instance.depot)[:2]).tolist()
    customers, quantities = solution.customers.tolist(), solution.quantities.tolist()
    trips, counts = [], Counter[int]()
    for index, (visits, vehicle) in enumerate(zip(solution.trips, solution.vehicles.tolist(), strict=True)):
        counts[vehicle] += 1
        trip_legs = legs[visits.start + index : visits.stop + index + 1]
        trips.append(Trip(vehicle + 1, counts[vehicle], customers[visits], quantities[visits], trip_legs))
    return trips


def _iter_rows(trips: list[Trip], depot: int) -> Iterator[tuple[Trip, int, int, list[Cell]]]:
    """Yield (trip, position, location, [quantity, load, leg, cumulative distance]), depot rows included."""
    for trip in trips:
        legs, path = [0.0, *trip.legs], [depot, *trip.customers, depot]
        columns = ([None, *trip.quantities, None], [*trip.loads, 0.0], legs, np.cumsum(legs).tolist())
        for position, (location, *values) in enumerate(zip(path, *columns, strict=True)):
            yield trip, position, location, values


def create_route_sheet(instance: RoutingInstance, solution: RoutingSolution) -> Sheet:
    locations = instance.locations
    coordinate_headers, coordinates = create_position_columns(locations)
    ids = [[]] * len(locations) if locations.ids is None else [[label] for label in locations.ids]
    visits = list(_iter_rows(list_trips(instance, solution), instance.depot))
    rows: list[list[Cell]] = [
        [
            trip.vehicle,
            trip.number,
            position,
            locations.names[index],
            *ids[index],
            *coordinates[index],
            *values,
        ]
        for trip, position, index, values in visits
    ]
    unit, load_unit = (symbol and f" ({symbol})" for symbol in (locations.unit, instance.load_unit))
    headers = ["van", "trip", "stop", "name", *["id"] * bool(locations.ids), *coordinate_headers]
    headers += [f"quantity{load_unit}", f"load{load_unit}", f"leg{unit}", f"distance{unit}"]
    return append_extra_columns((headers, rows), locations, [index for _, _, index, _ in visits])


def create_print_sections(instance: RoutingInstance, solution: RoutingSolution) -> list[PrintSection]:
    by_vehicle = defaultdict[int, list[Trip]](list)
    for trip in list_trips(instance, solution):
        by_vehicle[trip.vehicle].append(trip)
    labels = [[name] for name in instance.locations.names]
    if instance.locations.is_geographic:  # A driver can enter these coordinates in a navigation device.
        for cells, coordinates in zip(labels, create_position_columns(instance.locations)[1], strict=True):
            cells.append("{:.5f}, {:.5f}".format(*coordinates))
    return [_create_print_section(instance, by_vehicle[vehicle], labels) for vehicle in sorted(by_vehicle)]


def _create_print_section(
    instance: RoutingInstance, trips: list[Trip], labels: list[list[str]]
) -> PrintSection:
    locations, depot, has_trip_column = instance.locations, instance.depot, len(trips) > 1
    rows: list[list[Cell]] = []
    notes: list[str] = []
    for trip, position, location, values in _iter_rows(trips, depot):
        rows.append([*[trip.number] * has_trip_column, position, *labels[location], *values])
        is_repeated_depot = location == depot and bool(notes)
        notes.append("" if is_repeated_depot else format_extra_cells(locations, location))
    summary = Text(
        "Trips: {trips}  ·  Stops: {stops}  ·  Delivered: {load}  ·  Distance: {length} {unit}",
        trips=format_number(len(trips)),
        stops=format_number(sum(len(trip.customers) for trip in trips)),
        load=format_quantity(math.fsum(trip.loads[0] for trip in trips), instance.load_unit),
        length=format_number(math.fsum(trip.length for trip in trips), 4),
        unit=locations.unit,
    )
    header: list[str] = [*[Text("Trip")] * has_trip_column, Text("Stop"), Text("Location")]
    header += [Text("Latitude, longitude")] * locations.is_geographic
    header += [append_unit(name, instance.load_unit) for name in (Text("Deliver"), Text("On board"))]
    header += get_distance_headers(locations)
    paths, vehicle = [[depot, *trip.customers, depot] for trip in trips], trips[0].vehicle
    title = Text("Vehicle {vehicle}", vehicle=vehicle)
    return PrintSection(title, summary, header, rows, paths, vehicle - 1, notes)


def create_map_features(
    instance: RoutingInstance, solution: RoutingSolution
) -> tuple[list[Waypoint], list[Track]]:
    demand_key, quantity_key = (str(append_unit(key, instance.load_unit)) for key in ("demand", "quantity"))
    points, tracks = create_waypoints(instance.locations, (demand_key, quantity_key)), []
    for trip in list_trips(instance, solution):
        visits = [
            _prepend_property(points[customer], quantity_key, quantity)
            for customer, quantity in zip(trip.customers, trip.quantities, strict=True)
        ]
        properties = {
            "van": trip.vehicle,
            "trip": trip.number,
            "load": trip.loads[0],
            "distance": trip.length,
        }
        depot = dataclasses.replace(
            points[instance.depot], properties={}
        )  # GeoJSON lists the others as stops.
        tracks.append(Track(trip.name, [depot, *visits, depot], properties))
    demands = zip(points, instance.required_demands.tolist(), strict=True)
    return [_prepend_property(point, demand_key, demand) for point, demand in demands], tracks


def _prepend_property(point: Waypoint, key: str, value: float) -> Waypoint:
    return dataclasses.replace(point, properties={key: value, **point.properties})


def format_trips(instance: RoutingInstance, solution: RoutingSolution) -> str:
    names, demands, lines = instance.locations.names, instance.required_demands, []
    for trip in list_trips(instance, solution):
        visits = [
            f"{names[customer]} ({format_partial_quantity(quantity, demands[customer])})"
            for customer, quantity in zip(trip.customers, trip.quantities, strict=True)
        ]
        line = Text(
            "{trip}, load {load}, distance {length}: {visits}",
            trip=trip.name,
            load=format_quantity(trip.loads[0], instance.load_unit),
            length=format_quantity(trip.length, instance.locations.unit),
            visits=" > ".join(truncate_items(visits, MAX_LISTED_ITEMS)),
        )
        lines.append(line)
    return "\n".join(wrap_text(line, "    ") for line in truncate_items(lines, MAX_LISTED_ITEMS))


def format_partial_quantity(quantity: float, demand: float) -> str:
    if quantity == demand:
        return format_number(quantity)
    return Text("{part} of {whole}", part=format_number(quantity), whole=format_number(demand))
