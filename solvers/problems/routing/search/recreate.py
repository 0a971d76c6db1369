"""Cheapest insertion of the unassigned deliveries, whole or split."""

from enum import IntEnum

import numpy as np

from solvers.jit.decorators import inline, inner
from solvers.jit.records import RecordArray
from solvers.locations.distances import get_distance
from solvers.problems.routing.search.residual_capacity import apply_transfers, find_residual
from solvers.problems.routing.search.ruin import MAX_SHORT_TRIP
from solvers.problems.routing.search.state import (
    COMMITTED,
    CURRENT,
    Candidate,
    RoutingState,
    Transfer,
    Trips,
    to_int64,
)
from solvers.problems.routing.search.trips import (
    add_quantity,
    compute_penalty,
    find_empty_trip,
    get_first_visit,
    get_residual,
    insert_visit,
)

BLINK_INTERVAL = 100  # One improving insertion point in this many is skipped, to diversify the insertions.
MAX_SCANNED_TRIPS = 160
MAX_REPAIR_OPERATIONS = 3_000_000  # The customer count times the points tried for one forced insertion.
NEW_TRIP, NO_INDEX = -1, -2


class SplitPolicy(IntEnum):
    """When a move splits a delivery, if the instance allows split deliveries."""

    IF_NEEDED = 0
    IF_SHORTER = 1
    GREEDY = 2  # At the cheapest point with any residual capacity, regardless of the remainder's cost.


@inline
def list_open_trips(state: RoutingState, min_residual: int, offset: float) -> None:
    """Append the trips that have `min_residual`. `offset` (0 to 1) selects the range that is scanned."""
    trips = state.trips
    move, first = trips.move, trips.constants.first_trip
    count = trips.counters[CURRENT].trip_end - first
    first += max(min(int(offset * (count - MAX_SCANNED_TRIPS + 1)), count - MAX_SCANNED_TRIPS), 0)
    end = move.open_count
    for trip in range(first, first + min(count, MAX_SCANNED_TRIPS)):
        state.open_trips[end] = trip
        end += _can_insert(trips, trip, min_residual, False) & (trips.nodes[trip].open_stamp != move.stamp)
    move.open_count = end


@inner
def insert_unassigned(state: RoutingState, threshold: float) -> bool:
    """Return False if an insertion fails, or once the length delta is certain to exceed `threshold`."""
    move, unassigned, max_gain = state.trips.move, state.unassigned, state.trips.constants.insertion_gain
    for index in range(move.unassigned_count):
        if not _insert_delivery(state, unassigned[index].customer, unassigned[index].quantity):
            return False
        if move.length_delta - max_gain * (move.unassigned_count - index - 1) > threshold:
            return False
    return True


@inline
def _insert_delivery(state: RoutingState, customer: int, demand: int) -> bool:
    """Return False if every insertion would make a feasible solution infeasible."""
    trips = state.trips
    if trips.nodes[customer].visit_count:
        demand = _fill_visits(state, customer, demand)
        if not demand:
            return True
    while True:
        if trips.nodes[customer].trip and not trips.counters[CURRENT].free_slot:
            return False
        point, quantity = _find_insertion(state, customer, demand)
        if point == NO_INDEX:
            if not trips.move.can_violate:
                return False
            point, quantity = _find_forced_insertion(state, customer, demand)
        if point == NEW_TRIP:
            point = _open_trip(state)
        insert_visit(trips, state.distances, customer, quantity, point)
        if trips.move.transfer_count > 1:
            apply_transfers(trips, state.distances, state.transfers)
        demand -= quantity
        if not demand:
            return True


@inner
def _fill_visits(state: RoutingState, customer: int, demand: int) -> int:
    """Add `demand` to the existing visits of `customer`, and return the remaining demand."""
    trips = state.trips
    visit = get_first_visit(trips, customer)
    for _ in range(trips.nodes[customer].visit_count):
        trip = to_int64(trips.nodes[visit].trip)
        if not trips.nodes[trip].is_locked:
            quantity = min(demand, find_residual(trips, state.transfers, trip, customer, demand))
            if quantity > 0:
                add_quantity(trips, visit, quantity)
                apply_transfers(trips, state.distances, state.transfers)
                demand -= quantity
                if not demand:
                    break
        _mark_full(trips, trip)
        visit = trips.nodes[visit].next_visit
    return demand


@inline
def _mark_full(trips: Trips, trip: int) -> None:
    """Exclude `trip` from further searches for residual capacity during this move."""
    trips.nodes[trip].next_visit = trips.move.stamp


@inline
def _can_insert(trips: Trips, trip: int, min_residual: int, can_split: bool) -> bool:
    node = trips.nodes[trip]
    can_transfer = can_split & (node.split_count > 0) & (node.next_visit != trips.move.stamp)
    return (node.is_locked == 0) & ((get_residual(trips, trip) >= min_residual) | can_transfer)


@inline
def _open_trip(state: RoutingState) -> int:
    trip, nodes, move = find_empty_trip(state.trips), state.trips.nodes, state.trips.move
    if nodes[trip].open_stamp != move.stamp and move.open_count < len(state.open_trips):
        nodes[trip].open_stamp = move.stamp
        state.open_trips[move.open_count] = trip
        move.open_count += 1
    return trip


@inline
def _list_spans(state: RoutingState, customer: int, min_residual: int, can_split: bool) -> int:
    """List the insertion points: all of a short ruined trip, else those at the depot or at a neighbour."""
    trips, spans = state.trips, state.spans
    nodes, stamp, count = trips.nodes, trips.move.stamp, 0
    for index in range(trips.move.open_count):
        row = state.open_trips[index]
        trip = nodes[row]
        is_full_scan = (trip.open_stamp == stamp) & (trip.visit_count <= MAX_SHORT_TRIP)
        spans[count].start = trip.previous
        spans[count].point_count = trip.visit_count + 1 if is_full_scan else 2
        count += (trip.visit_count > 0) & _can_insert(trips, row, min_residual, can_split)
    for rank in range(min(trips.constants.neighbour_count, state.neighbours.shape[1])):
        visit = neighbour = to_int64(state.neighbours[customer, rank])
        for _ in range(4):
            row = nodes[visit].trip
            trip = nodes[row]
            spans[count].start, spans[count].point_count = nodes[visit].previous, 2
            is_unlisted = (trip.open_stamp != stamp) | (trip.visit_count > MAX_SHORT_TRIP)
            count += (row > 0) & is_unlisted & _can_insert(trips, row, min_residual, can_split)
            visit = nodes[visit].next_visit
            if visit == neighbour:
                break
    return count


@inline
def _find_insertion(state: RoutingState, customer: int, demand: int) -> tuple[int, int]:
    """Return the next insertion point and its quantity. The caller must apply any transfers."""
    trips, distances, candidates = state.trips, state.distances, state.candidates
    nodes, constants, move = trips.nodes, trips.constants, trips.move
    best_cost, best_point = np.inf, NO_INDEX
    move.transfer_count = move.candidate_count = 0
    if trips.counters[CURRENT].trip_count < constants.max_trips:
        depot = constants.depot
        round_trip = get_distance(distances, depot, customer) + get_distance(distances, customer, depot)
        if round_trip <= constants.max_length:
            if demand > constants.capacity:
                return NEW_TRIP, constants.capacity
            # A trip that the ruin emptied will be needed again. Without a discount, the first deliveries
            # would fill other trips, and it would be reopened only for the last.
            was_emptied = trips.counters[CURRENT].trip_count < trips.counters[COMMITTED].trip_count
            best_cost, best_point = round_trip * (move.trip_discount if was_emptied else 1.0), NEW_TRIP
    should_split = move.split_policy != SplitPolicy.IF_NEEDED or best_point == NO_INDEX
    can_split = constants.can_split & (demand > 0) & should_split
    is_symmetric, blink_countdown = constants.is_symmetric, move.blink_countdown
    for index in range(_list_spans(state, customer, 1 if can_split else demand, can_split)):
        point = state.spans[index].start
        trip = nodes[point].trip
        span_cost, span_point = min(best_cost, constants.max_length - nodes[trip].length), NO_INDEX
        outward = get_distance(distances, customer, nodes[point].location)
        for _ in range(state.spans[index].point_count):
            node = nodes[point]
            inward = outward if is_symmetric else get_distance(distances, node.location, customer)
            outward = get_distance(distances, customer, nodes[node.next].location)
            if inward + outward - node.leg < span_cost:
                blink_countdown -= 1
                if blink_countdown:
                    span_cost, span_point = inward + outward - node.leg, point
                else:
                    blink_countdown = BLINK_INTERVAL
            point = node.next
        if span_point != NO_INDEX:
            if get_residual(trips, trip) >= demand:
                best_cost, best_point = span_cost, span_point
            else:
                _add_candidate(trips, candidates, trip, span_point, span_cost)
    move.blink_countdown = blink_countdown
    if move.candidate_count and candidates[0].cost < best_cost:
        selected = _select_candidate(trips, candidates, state.transfers, customer, demand, best_cost)
        if selected >= 0:
            residual = find_residual(trips, state.transfers, candidates[selected].trip, customer, demand)
            return candidates[selected].point, min(demand, residual)
        move.transfer_count = 0
    return best_point, demand


@inline
def _add_candidate(
    trips: Trips, candidates: RecordArray[Candidate], trip: int, point: int, cost: float
) -> None:
    """Record the cheapest point of each trip that cannot hold the whole demand, sorted by cost."""
    slot = 0
    while slot < trips.move.candidate_count and candidates[slot].trip != trip:
        slot += 1
    if slot == trips.move.candidate_count < len(candidates):
        trips.move.candidate_count += 1
    else:
        slot = min(slot, len(candidates) - 1)
        if candidates[slot].cost <= cost:
            return
    while slot and candidates[slot - 1].cost > cost:
        candidates[slot] = candidates[slot - 1]
        slot -= 1
    candidates[slot].cost, candidates[slot].point, candidates[slot].trip = cost, point, trip


@inner
def _select_candidate(
    trips: Trips,
    candidates: RecordArray[Candidate],
    transfers: RecordArray[Transfer],
    customer: int,
    demand: int,
    best_cost: float,
) -> int:
    """Return the first of up to three candidates that cover `demand` for less than `best_cost`, or -1."""
    count, selected = 0, -1
    for index in range(trips.move.candidate_count):
        if candidates[index].cost >= best_cost:
            break
        candidates[index].residual = find_residual(trips, transfers, candidates[index].trip, customer, demand)
        if candidates[index].residual <= 0:
            for transfer in range(trips.move.transfer_count):
                _mark_full(trips, transfers[transfer].trip)
        else:
            candidates[count] = candidates[index]
            if candidates[count].residual >= demand:
                best_cost, selected = candidates[count].cost, count
                break
            count += 1
    if count and (trips.move.split_policy == SplitPolicy.GREEDY or best_cost == np.inf):
        return 0
    split_penalty = trips.constants.split_penalty
    for first in range(count):
        for second in range(first + 1, count):
            cost = candidates[first].cost + candidates[second].cost + split_penalty
            if cost >= best_cost:
                break
            remaining_demand = demand - candidates[first].residual - candidates[second].residual
            if remaining_demand > 0:
                third = second + 1
                while third < count and candidates[third].residual < remaining_demand:
                    third += 1
                cost += candidates[third].cost + split_penalty if third < count else np.inf
            if cost < best_cost:
                best_cost, selected = cost, first
    return selected


@inner
def _find_forced_insertion(state: RoutingState, customer: int, demand: int) -> tuple[int, int]:
    """Return the insertion point and quantity with the lowest penalised cost in any trip.

    Repairing a large solution takes thousands of calls. So once the quota of points is used, only trips with
    a lower overload penalty are scanned.
    """
    trips, distances = state.trips, state.distances
    nodes, constants, depot = trips.nodes, trips.constants, trips.constants.depot
    best_cost, best_point, best_quantity = np.inf, NEW_TRIP, demand
    if trips.counters[CURRENT].trip_count < constants.max_trips:
        best_cost = get_distance(distances, depot, customer) + get_distance(distances, customer, depot)
        best_quantity = min(demand, constants.capacity)
        best_cost += compute_penalty(constants, best_quantity, best_cost)
    quota = MAX_REPAIR_OPERATIONS // constants.customer_count if constants.max_length == np.inf else 2**62
    count, min_overload = trips.counters[CURRENT].trip_end - constants.first_trip, np.inf
    # The first row depends on the customer; otherwise all customers would fill the same trips.
    row = constants.first_trip - 1 + (customer * 7919 % count if count > quota else 0)
    for _ in range(count):
        if quota < 0 and min_overload == 0:
            break
        row = row + 1 if row + 1 < constants.first_trip + count else constants.first_trip
        trip, residual = nodes[row], get_residual(trips, row)
        quantity = min(demand, residual) if constants.can_split and residual > 0 else demand
        old_penalty = compute_penalty(constants, trip.quantity, trip.length)
        overload = compute_penalty(constants, trip.quantity + quantity, trip.length) - old_penalty
        if not trip.visit_count or overload >= best_cost or (quota < 0 and overload >= min_overload):
            continue
        point, quota, min_overload = row, quota - trip.visit_count - 1, min(min_overload, overload)
        for _ in range(trip.visit_count + 1):
            node = nodes[point]
            inward = get_distance(distances, node.location, customer)
            cost = inward + get_distance(distances, customer, nodes[node.next].location) - node.leg
            cost += compute_penalty(constants, trip.quantity + quantity, trip.length + cost) - old_penalty
            if cost < best_cost:
                best_cost, best_point, best_quantity = cost, point, quantity
            point = node.next
    return best_point, best_quantity
