"""Removal of strings of visits from adjacent trips (Christiaens and Vanden Berghe 2020)."""

import numpy as np
from numpy.random import Generator

from solvers.jit.arrays import draw_index
from solvers.jit.decorators import inline, inner
from solvers.locations.distances import get_distance
from solvers.problems.routing.search.state import CURRENT, RoutingState, Trips, to_int64
from solvers.problems.routing.search.trips import get_first_visit, get_residual, remove_visit

MAX_STRING_SIZE = 10.0
MEAN_PRESERVED_SIZE = 100
MAX_STRINGS_PER_CUSTOMER = 2
MAX_SHORT_TRIP = 50  # A trip with more visits may lose several strings, and is scanned only at neighbours.


@inner
def remove_strings(state: RoutingState, rng: Generator, seed_customer: int) -> None:
    """Remove strings at `seed_customer` and its neighbours, and append their deliveries to `unassigned`."""
    trips, neighbours = state.trips, state.neighbours
    nodes, counters, constants = trips.nodes, trips.counters[CURRENT], trips.constants
    mean_trip_size = (constants.customer_count + counters.split_count) / max(counters.trip_count, 1)
    max_size = min(MAX_STRING_SIZE, mean_trip_size)
    if rng.random() < constants.short_string_probability:
        max_size = max(max_size / 2, 1.0)
    string_count = 1 + int(rng.random() * max(4 * constants.mean_removed / (1 + max_size) - 1, 1.0))
    customer, rank, quota = seed_customer, 0, MAX_STRINGS_PER_CUSTOMER
    while string_count:
        visit = _select_visit(trips, rng, customer) if quota else -1
        if visit >= 0:
            trip = nodes[nodes[visit].trip]
            if trip.open_stamp != trips.move.stamp:
                trip.open_stamp = trips.move.stamp
                state.open_trips[trips.move.open_count] = nodes[visit].trip
                trips.move.open_count += 1
            _remove_string(state, rng, visit, 1 + int(rng.random() * min(max_size, trip.visit_count)))
            string_count -= 1
            quota -= 1
        elif rank < neighbours.shape[1]:
            customer, quota = neighbours[seed_customer, rank], MAX_STRINGS_PER_CUSTOMER
            rank += 1
        else:
            break


@inline
def _select_visit(trips: Trips, rng: Generator, customer: int) -> int:
    """Return a random visit to `customer` in a trip that this move may still ruin, or -1."""
    nodes = trips.nodes
    visit_count, selected, eligible_count = nodes[customer].visit_count, -1, 0
    visit = get_first_visit(trips, customer)
    for _ in range(visit_count):
        row = nodes[visit].trip
        trip = nodes[row]
        if not trip.is_locked and (trip.open_stamp != trips.move.stamp or trip.visit_count > MAX_SHORT_TRIP):
            # The many full direct trips of a very large demand would only be recreated unchanged.
            is_direct_trip = visit_count > 3 and trip.visit_count == 1 and not get_residual(trips, row)
            eligible_count += not is_direct_trip
            if selected < 0 or (not is_direct_trip and rng.random() * eligible_count < 1):
                selected = visit
        visit = nodes[visit].next_visit
    return selected


@inline
def _remove_string(state: RoutingState, rng: Generator, visit: int, size: int) -> None:
    """Remove `size` visits around `visit`; with probability 0.5, from both ends of a longer segment."""
    trips, unassigned = state.trips, state.unassigned
    nodes, move = trips.nodes, trips.move
    trip, preserved = nodes[visit].trip, 0
    if 1 < size < nodes[trip].visit_count and rng.random() < 0.5:
        preserved = 1 + int(-MEAN_PRESERVED_SIZE * np.log(1 - rng.random()))
        preserved = min(preserved, nodes[trip].visit_count - size)
    first = last = visit
    forward_steps = draw_index(rng, size + preserved)
    for step in range(size + preserved - 1):
        if nodes[first].previous == trip or (step < forward_steps and nodes[last].next != trip):
            last = nodes[last].next
        else:
            first = nodes[first].previous
    skip_index = 1 + draw_index(rng, size - 1) if preserved else -1
    for index in range(size):
        if index == skip_index:
            for _ in range(preserved):
                first = nodes[first].next
        node = nodes[first]
        next_row = node.next
        slot = 0 if trips.constants.can_split else move.unassigned_count
        while slot < move.unassigned_count and unassigned[slot].customer != node.location:
            slot += 1
        if slot == move.unassigned_count:
            unassigned[slot].customer, unassigned[slot].quantity = node.location, 0
            move.unassigned_count += 1
        unassigned[slot].quantity += node.quantity
        remove_visit(trips, state.distances, to_int64(first))
        first = next_row


@inner
def sort_unassigned(state: RoutingState, rng: Generator) -> None:
    """Sort randomly, largest first, farthest first or nearest first, with the paper's weights 4:4:2:1."""
    unassigned, rule, depot = state.unassigned, draw_index(rng, 11), state.trips.constants.depot
    for index in range(state.trips.move.unassigned_count):
        customer, quantity = unassigned[index].customer, unassigned[index].quantity
        if quantity == 1 and state.trips.nodes[customer].visit_count:
            key = -np.inf  # Reinsert the unit of a shortcut while capacity remains for it.
        elif rule < 4:
            key = rng.random()
        elif rule < 8:
            key = rng.random() - quantity
        else:
            key = get_distance(state.distances, depot, customer) * (-1 if rule < 10 else 1)
        slot = index
        while slot and unassigned[slot - 1].sort_key > key:
            unassigned[slot] = unassigned[slot - 1]
            slot -= 1
        delivery = unassigned[slot]
        delivery.customer, delivery.quantity, delivery.sort_key = customer, quantity, key
