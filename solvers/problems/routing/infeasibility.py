"""Fast proofs that an instance is infeasible."""

import numpy as np

from solvers.core.interruption import check_interrupted
from solvers.errors import InputError
from solvers.locations.locations import UNROUNDED_METRICS, Locations
from solvers.locations.reference_distances import compute_distances
from solvers.problems.routing.instance import MAX_LOADS, RoutingInstance
from solvers.problems.routing.quantities import format_quantity
from solvers.problems.routing.units import DemandUnits
from solvers.problems.routing.verifier import LENGTH_TOLERANCE, QUANTITY_TOLERANCE
from solvers.text import Text, format_number


def find_infeasibility_reason(instance: RoutingInstance) -> str | None:
    """Raises InputError if the total demand exceeds MAX_LOADS vehicle loads."""
    cause = _check_demands(instance) or _check_fleet(instance) or _check_round_trips(instance)
    return cause and Text("No solution exists: {cause}", cause=cause)


def _check_demands(instance: RoutingInstance) -> str | None:
    demands = instance.required_demands
    if not instance.split and demands.max() > instance.capacity * (1 + QUANTITY_TOLERANCE / 100):
        return Text(
            "the demand of {customer} ({demand}) exceeds the vehicle capacity ({capacity}), and split "
            "deliveries are off.",
            customer=instance.locations.names[demands.argmax()],
            demand=format_quantity(demands.max(), instance.load_unit),
            capacity=format_quantity(instance.capacity, instance.load_unit),
        )
    if (load_count := demands.sum() / instance.capacity) > MAX_LOADS:
        text = Text(
            "The total demand is {loads} vehicle loads, which exceeds the limit of {limit} loads. Check that "
            "the capacity and the demands have the same unit.",
            loads=format_number(np.ceil(load_count)),
            limit=format_number(MAX_LOADS),
        )
        raise InputError(text, "capacity")
    return None


def _check_fleet(instance: RoutingInstance) -> str | None:
    if (vehicle_count := instance.max_trips) is None:
        return None
    units = DemandUnits.from_instance(instance)
    if (excess := int(units.demands.sum()) - vehicle_count * units.capacity) > 0:
        return Text(
            "the total demand ({demand}) exceeds the fleet capacity ({capacity}) by {excess}, and multiple "
            "trips are off.",
            demand=format_quantity(instance.required_demands.sum(), instance.load_unit),
            capacity=format_quantity(vehicle_count * instance.capacity, instance.load_unit),
            excess=format_number(float(units.to_quantities(excess))),
        )
    if instance.split:
        return None
    # Of the k largest demands, a vehicle holds at most capacity // (the k-th largest).
    demands = np.sort(units.demands[units.demands > 0])[::-1]
    min_vehicles = -(-np.arange(1, len(demands) + 1) // (units.capacity // demands))
    if min_vehicles.max(initial=0) <= vehicle_count:
        return None
    return Text(
        "without split deliveries or multiple trips, the {count} largest demands require {required} "
        "vehicles, but the fleet has {vehicles}.",
        count=int(min_vehicles.argmax()) + 1,
        required=int(min_vehicles.max()),
        vehicles=vehicle_count,
    )


def _check_round_trips(instance: RoutingInstance) -> str | None:
    locations, depot, names = instance.locations, instance.depot, instance.locations.names
    limit = (instance.max_length or np.finfo(float).max / 2) * (1 + LENGTH_TOLERANCE)
    from_depot = compute_distances(locations, depot, np.arange(len(locations)))
    to_depot = compute_distances(locations, np.arange(len(locations)), depot)
    # With explicit or rounded distances, a detour can be shorter than the direct edge.
    if (from_depot + to_depot).max() > limit and locations.metric not in UNROUNDED_METRICS:
        from_depot = _run_dijkstra(locations, from_depot, is_outward=True)
        to_depot = from_depot if locations.is_symmetric else _run_dijkstra(locations, to_depot, False)
    farthest = (from_depot + to_depot).argmax()
    if (length := from_depot[farthest] + to_depot[farthest]) <= limit:
        return None
    if np.isinf(length):
        origin, target = (depot, farthest) if np.isinf(from_depot[farthest]) else (farthest, depot)
        return Text("there is no path from {origin} to {target}.", origin=names[origin], target=names[target])
    return Text(
        "the round trip to {customer} ({length}) exceeds the maximum trip length ({limit}).",
        customer=names[farthest],
        length=format_quantity(length, locations.unit),
        limit=format_quantity(instance.max_length or 0, locations.unit),
    )


def _run_dijkstra(locations: Locations, direct_lengths: np.ndarray, is_outward: bool) -> np.ndarray:
    """Return the shortest path lengths from or to the depot, computing one row of distances at a time."""
    lengths, pending = direct_lengths.copy(), np.arange(len(locations))
    while len(pending):
        check_interrupted()
        nearest = pending[lengths[pending].argmin()]
        pending = pending[pending != nearest]
        legs = compute_distances(locations, *((nearest, pending) if is_outward else (pending, nearest)))
        lengths[pending] = np.minimum(lengths[pending], lengths[nearest] + legs)
    return lengths
