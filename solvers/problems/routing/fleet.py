"""Assignment of trips to vehicles."""

import dataclasses
import heapq

import numpy as np

from solvers.locations.reference_distances import compute_distances
from solvers.problems.routing.instance import RoutingInstance, RoutingSolution
from solvers.text import Text

MAX_REBALANCED_TRIPS = 200  # With more trips, the greedy assignment is already balanced.


def compute_trip_lengths(instance: RoutingInstance, solution: RoutingSolution) -> np.ndarray:
    origins, destinations, trips = solution.list_legs(instance.depot)
    return np.bincount(trips, compute_distances(instance.locations, origins, destinations))


def assign_vehicles(instance: RoutingInstance, solution: RoutingSolution) -> RoutingSolution:
    """Return the same trips, sorted by vehicle and assigned so that the vehicles' distances are balanced."""
    trip_count = len(solution.vehicles)
    if instance.vehicles is None or not instance.reload or trip_count <= instance.vehicles:
        return dataclasses.replace(solution, vehicles=np.arange(trip_count))
    lengths = np.nan_to_num(compute_trip_lengths(instance, solution), posinf=0)
    vehicles = _assign_longest_first(lengths, instance.vehicles)
    while trip_count <= MAX_REBALANCED_TRIPS and _reduce_max_distance(lengths, vehicles, instance.vehicles):
        pass
    # Number the vehicles by their first trips, so that their colours are stable during a search.
    vehicles = np.unique(vehicles, return_index=True)[1].argsort().argsort()[vehicles]
    return reorder_trips(dataclasses.replace(solution, vehicles=vehicles), vehicles.argsort(kind="stable"))


def reorder_trips(solution: RoutingSolution, trips: np.ndarray) -> RoutingSolution:
    visits = trips.argsort()[solution.visit_trips].argsort(kind="stable")
    starts = np.concatenate([[0], np.diff(solution.starts)[trips].cumsum()])
    customers, quantities = solution.customers[visits], solution.quantities[visits]
    return RoutingSolution(customers, quantities, starts, solution.vehicles[trips])


def _assign_longest_first(lengths: np.ndarray, vehicle_count: int) -> np.ndarray:
    """Assign each trip, longest first, to the vehicle with the minimum distance (Graham 1969)."""
    vehicles = np.empty(len(lengths), np.int64)
    heap = [(0.0, 0, vehicle) for vehicle in range(vehicle_count)]
    for trip in np.argsort(-lengths, kind="stable").tolist():
        distance, trip_count, vehicle = heap[0]
        heapq.heapreplace(heap, (distance + float(lengths[trip]), trip_count + 1, vehicle))
        vehicles[trip] = vehicle
    return vehicles


def _reduce_max_distance(lengths: np.ndarray, vehicles: np.ndarray, vehicle_count: int) -> bool:
    """Move or swap one trip of the vehicle with the maximum distance. Return False if neither reduces it."""
    distances = np.bincount(vehicles, lengths)
    source = distances.argmax()
    source_trips = np.flatnonzero(vehicles == source)
    targets = np.concatenate([vehicles, np.arange(vehicle_count)])
    transfers = lengths[source_trips, None] - np.concatenate([lengths, np.zeros(vehicle_count)])
    gains = np.minimum(transfers, distances[source] - distances[targets] - transfers)
    if gains.max() <= 1e-9 * distances[source]:
        return False
    row, column = np.unravel_index(gains.argmax(), gains.shape)
    vehicles[source_trips[row]] = targets[column]
    if column < len(vehicles):
        vehicles[column] = source
    return True


def describe_idle_vehicles(instance: RoutingInstance, solution: RoutingSolution) -> str:
    """Return a message if some vehicles are unused, with the reason where it is provable."""
    locations, depot, used_count = instance.locations, instance.depot, len(np.unique(solution.vehicles))
    if instance.vehicles is None or not 0 < used_count < instance.vehicles:
        return ""
    if used_count == 1:
        usage = Text("Only one of the {count} vehicles is used", count=instance.vehicles)
        reason = Text("a second would add distance")
    else:
        usage = Text("Only {used} of the {count} vehicles are used", used=used_count, count=instance.vehicles)
        reason = Text("another would add distance")
    legs = np.array(solution.list_legs(depot)[:2])
    origins, destinations = legs[:, (legs != depot).all(axis=0)]
    detours = compute_distances(locations, origins, depot) + compute_distances(locations, depot, destinations)
    if (detours > compute_distances(locations, origins, destinations)).all():
        return Text("{usage}: {reason}.", usage=usage, reason=reason)
    return Text("{usage}.", usage=usage)
