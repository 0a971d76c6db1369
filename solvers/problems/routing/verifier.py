"""Validates a routing solution and computes its length, independently of the kernels."""

import math

import numpy as np

from solvers.errors import InputError
from solvers.locations.reference_distances import compute_leg_lengths
from solvers.problems.routing.instance import RoutingInstance, RoutingSolution
from solvers.text import Text, format_number, join_sentences

QUANTITY_TOLERANCE = 1e-12  # Relative to the capacity, per term of a sum: 0.1 + 0.2 must equal 0.3.
LENGTH_TOLERANCE = 1e-10
DIGITS = 12


def verify_solution(instance: RoutingInstance, solution: RoutingSolution) -> float:
    for check in (_check_visits, _check_demands, _check_loads, _check_fleet):
        check(instance, solution)
    origins, destinations, trips = solution.list_legs(instance.depot)
    legs = compute_leg_lengths(instance.locations, origins, destinations)
    lengths, max_length = np.bincount(trips, legs), instance.max_length or math.inf
    if lengths.max(initial=0) > max_length * (1 + LENGTH_TOLERANCE):
        text = Text(
            "The length of trip {trip} ({length}) exceeds the maximum trip length ({limit}).",
            trip=int(lengths.argmax()) + 1,
            length=format_number(lengths.max(), DIGITS),
            limit=format_number(max_length, DIGITS),
        )
        raise InputError(text)
    return math.fsum(legs.tolist())


def _check_visits(instance: RoutingInstance, solution: RoutingSolution) -> None:
    names, customers = instance.locations.names, solution.customers
    if len(invalid := customers[(customers < 0) | (customers >= len(names))]):
        index, last = int(invalid[0]), len(names) - 1
        raise InputError(Text("Location index {index} is outside 0 to {last}.", index=index, last=last))
    if instance.depot in customers:
        raise InputError(Text("The depot, {name}, is listed as a stop.", name=names[instance.depot]))
    if len(invalid := customers[~(solution.quantities >= 0)]):
        raise InputError(Text("A quantity for {name} is negative or not a number.", name=names[invalid[0]]))
    visit_counts, errors = np.bincount(customers, minlength=len(names)), []
    if not instance.split and visit_counts.max() > 1:
        name = _format_customer(instance, visit_counts.argmax())
        errors.append(Text("{name} is visited more than once, but split deliveries are off.", name=name))
    if len(unvisited := instance.customers[visit_counts[instance.customers] == 0]):
        text = Text(
            "The solution omits {count} of the {total} stops, starting with {name}.",
            count=len(unvisited),
            total=len(instance.customers),
            name=_format_customer(instance, unvisited[0]),
        )
        errors.append(text)
    if errors:
        raise InputError(join_sentences(*errors))


def _format_customer(instance: RoutingInstance, index: int | np.integer) -> str:
    """Disambiguate a numeric name: solution files count from 0, and node numbers from 1."""
    name = instance.locations.names[index]
    if name.isdecimal() and name != str(index):
        return Text("node {name} (index {index})", name=name, index=int(index))
    return name


def _check_demands(instance: RoutingInstance, solution: RoutingSolution) -> None:
    delivered = np.bincount(solution.customers, solution.quantities, len(instance.locations))
    visit_counts = np.bincount(solution.customers, None, len(instance.locations))
    tolerance = QUANTITY_TOLERANCE * np.maximum(instance.capacity * visit_counts, delivered)
    if len(invalid := np.flatnonzero(~(np.abs(delivered - instance.required_demands) <= tolerance))):
        text = Text(
            "{name} receives {delivered}, but its demand is {demand}.",
            name=_format_customer(instance, invalid[0]),
            delivered=format_number(delivered[invalid[0]], DIGITS),
            demand=format_number(instance.required_demands[invalid[0]], DIGITS),
        )
        raise InputError(text)


def _check_loads(instance: RoutingInstance, solution: RoutingSolution) -> None:
    loads = np.bincount(solution.visit_trips, solution.quantities, len(solution.vehicles))
    max_loads = instance.capacity * (1 + QUANTITY_TOLERANCE * np.diff(solution.starts))
    if len(overloaded := np.flatnonzero(loads > max_loads)):
        text = Text(
            "The load of trip {trip} ({load}) exceeds the vehicle capacity ({capacity}).",
            trip=int(overloaded[0]) + 1,
            load=format_number(loads[overloaded[0]], DIGITS),
            capacity=format_number(instance.capacity, DIGITS),
        )
        raise InputError(text)


def _check_fleet(instance: RoutingInstance, solution: RoutingSolution) -> None:
    if solution.vehicles.min(initial=0) < 0:
        raise InputError(Text("Vehicles are numbered from 0."))
    used, count = int(solution.vehicles.max(initial=0)) + 1, instance.vehicles
    if count is not None and used > count:
        text = Text("The solution uses {used} vehicles, but the fleet has {count}.", used=used, count=count)
        raise InputError(text)
    vehicles, trip_counts = np.unique(solution.vehicles, return_counts=True)
    if not instance.reload and trip_counts.max(initial=0) > 1:
        number = int(vehicles[trip_counts.argmax()]) + 1
        text = Text("Vehicle {number} has several trips, but multiple trips are off.", number=number)
        raise InputError(text)
