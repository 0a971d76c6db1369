"""Insertion and removal of visits, and evaluation, commit and rollback of the journal."""

import numpy as np

from solvers.algorithms.interfaces import accept_move, recompute_energy, reject_move, save_best
from solvers.jit.decorators import implements, inline, inner
from solvers.locations.distances import Distances, get_distance
from solvers.problems.routing.search.state import (
    COMMITTED,
    CURRENT,
    JOURNAL_END,
    UNCHANGED,
    Node,
    RoutingConstants,
    RoutingState,
    Trips,
    to_int64,
)


@inline
def begin_move(trips: Trips) -> None:
    move = trips.move
    move.stamp = move.stamp % 2**31 + 1
    move.unassigned_count = move.open_count = 0
    move.length_delta = 0.0


@inline
def _edit_node(trips: Trips, row: int) -> Node:
    """Record `row` in the journal and return its node."""
    node = trips.nodes[row]
    if node.journal_next == UNCHANGED:
        node.journal_next = trips.move.journal_head
        trips.move.journal_head = row
    return node


@inline
def get_residual(trips: Trips, trip: int) -> int:
    return trips.constants.capacity - trips.nodes[trip].quantity


@inline
def add_quantity(trips: Trips, visit: int, quantity: int) -> None:
    node = _edit_node(trips, visit)
    node.quantity += quantity
    _edit_node(trips, node.trip).quantity += quantity


@inline
def get_first_visit(trips: Trips, customer: int) -> int:
    return to_int64(customer if trips.nodes[customer].trip else trips.nodes[customer].next_visit)


@inline
def find_empty_trip(trips: Trips) -> int:
    """Return the lowest empty trip, which must exist, so that the trips in use stay contiguous."""
    counters = trips.counters[CURRENT]
    while trips.nodes[counters.first_empty].visit_count:
        counters.first_empty += 1
    counters.trip_end = max(counters.trip_end, counters.first_empty + 1)
    return counters.first_empty


@inner
def insert_visit(trips: Trips, distances: Distances, customer: int, quantity: int, point: int) -> int:
    """Insert a visit after row `point` and return its row. A second visit requires a free slot."""
    counters = trips.counters[CURRENT]
    primary, before = _edit_node(trips, customer), _edit_node(trips, point)
    trip, after = _edit_node(trips, before.trip), _edit_node(trips, before.next)
    if primary.visit_count:
        counters.split_count += 1
        trip.split_count += 1
        if primary.visit_count == 1:
            _edit_node(trips, trips.nodes[get_first_visit(trips, customer)].trip).split_count += 1
    primary.visit_count += 1
    visit = customer
    if primary.trip:
        visit = counters.free_slot
        slot = _edit_node(trips, visit)
        counters.free_slot = slot.next_visit
        slot.location, slot.next_visit, primary.next_visit = customer, primary.next_visit, visit
    node = trips.nodes[visit]
    node.trip, node.previous, node.next, node.quantity = before.trip, point, before.next, quantity
    if trips.constants.is_symmetric:
        inward = get_distance(distances, customer, before.location)
    else:
        inward = get_distance(distances, before.location, customer)
    node.leg = get_distance(distances, customer, after.location)
    trip.length += inward + node.leg - before.leg
    trips.move.length_delta += inward + node.leg - before.leg
    before.leg, before.next, after.previous = inward, visit, visit
    trips.move.checksum_delta += _compute_checksum_delta(customer, before, after)
    counters.trip_count += trip.visit_count == 0
    trip.visit_count += 1
    trip.quantity += quantity
    return visit


@inner
def remove_visit(trips: Trips, distances: Distances, visit: int) -> None:
    counters, node = trips.counters[CURRENT], _edit_node(trips, visit)
    customer = to_int64(node.location)
    trip, primary = _edit_node(trips, node.trip), _edit_node(trips, customer)
    before, after = _edit_node(trips, node.previous), _edit_node(trips, node.next)
    trip.visit_count -= 1
    trip.quantity -= node.quantity
    if trip.visit_count:
        leg = get_distance(distances, before.location, after.location)
        trip.length += leg - before.leg - node.leg
    else:
        leg = trip.length = 0.0
        counters.trip_count -= 1
        counters.first_empty = min(counters.first_empty, node.trip)
    trips.move.length_delta += leg - before.leg - node.leg
    before.leg, before.next, after.previous = leg, node.next, node.previous
    trips.move.checksum_delta -= _compute_checksum_delta(customer, before, after)
    node.trip = 0
    if visit != customer:
        previous = customer
        while trips.nodes[previous].next_visit != visit:
            previous = trips.nodes[previous].next_visit
        _edit_node(trips, previous).next_visit = node.next_visit
        node.next_visit, counters.free_slot = counters.free_slot, visit
    primary.visit_count -= 1
    if primary.visit_count:
        counters.split_count -= 1
        trip.split_count -= 1
        if primary.visit_count == 1:
            _edit_node(trips, trips.nodes[get_first_visit(trips, customer)].trip).split_count -= 1


@inline
def _compute_checksum_delta(customer: int, before: Node, after: Node) -> int:
    """Return the change in a checksum of the edges, which distinguishes a tie from an unchanged solution."""
    first, second = to_int64(before.location) + 1, to_int64(after.location) + 1
    return (customer + 1) * (first + second) - first * second


@inline
def compute_penalty(constants: RoutingConstants, load: int, length: float) -> float:
    """Return the penalty of a trip. A missing edge counts as excess length."""
    excess = max(load - constants.capacity, 0) / constants.capacity
    excess += max(length / constants.max_length - 1, 0.0)
    return np.ceil(constants.violation_penalty * (excess + 0.002)) if excess > 0 else 0.0


@inner
def evaluate_move(state: RoutingState) -> float:
    """Return the energy delta of the journal. Call it once, when no delivery is unassigned.

    It is infinite if the move changes nothing, or makes a feasible solution infeasible.
    """
    trips, committed = state.trips, state.committed
    nodes, constants = trips.nodes, trips.constants
    new, old = trips.counters[CURRENT], trips.counters[COMMITTED]
    delta, row = 0.0, trips.move.journal_head
    while row != JOURNAL_END:
        trip = nodes[row]
        if row >= constants.first_trip:
            if constants.max_length < np.inf:  # Rounding errors must not accumulate against the limit.
                trip.length, visit = trip.leg, trip.next
                while visit != row:
                    trip.length += nodes[visit].leg
                    visit = nodes[visit].next
            delta += trip.length - committed[row].length
            if (
                old.violation_count
                or trip.quantity > constants.capacity
                or trip.length > constants.max_length
            ):
                penalty = compute_penalty(constants, trip.quantity, trip.length)
                old_penalty = compute_penalty(constants, committed[row].quantity, committed[row].length)
                delta += penalty - old_penalty
                new.violation_count += (penalty > 0) - (old_penalty > 0)
        row = trip.journal_next
    if new.violation_count and not old.violation_count:
        return np.inf
    delta += constants.infeasibility_offset * ((new.violation_count > 0) - (old.violation_count > 0))
    delta += constants.split_penalty * (new.split_count - old.split_count)
    if abs(delta) <= constants.split_penalty / 4:
        return 0.0 if trips.move.checksum_delta else np.inf
    return delta


@inner
def compute_energy(trips: Trips) -> float:
    """Return the energy, and recount the violations. The journal must be empty."""
    constants, counters = trips.constants, trips.counters[CURRENT]
    energy, counters.violation_count = constants.split_penalty * counters.split_count, 0
    for row in range(constants.first_trip, counters.trip_end):
        penalty = compute_penalty(constants, trips.nodes[row].quantity, trips.nodes[row].length)
        energy += trips.nodes[row].length + penalty
        counters.violation_count += penalty > 0
    trips.counters[COMMITTED].violation_count = counters.violation_count
    return energy + constants.infeasibility_offset * (counters.violation_count > 0)


@implements(recompute_energy, RoutingState)
def _recompute_energy(state: RoutingState, running_sum: float) -> float:
    return compute_energy(state.trips) if state.trips.move.was_infeasible else running_sum


@implements(accept_move, RoutingState)
def _accept_move(state: RoutingState) -> None:
    trips = state.trips
    nodes, move, counters = trips.nodes, trips.move, trips.counters[CURRENT]
    while move.journal_head != JOURNAL_END:
        row = move.journal_head
        move.journal_head, nodes[row].journal_next = nodes[row].journal_next, UNCHANGED
        state.committed[row] = nodes[row]
        if not state.dirty_rows[1, row]:
            state.dirty_rows[0, move.dirty_count], state.dirty_rows[1, row] = row, 1
            move.dirty_count += 1
    while counters.trip_end > trips.constants.first_trip and not nodes[counters.trip_end - 1].visit_count:
        counters.trip_end -= 1
    move.checksum_delta, move.was_infeasible = 0, trips.counters[COMMITTED].violation_count > 0
    trips.counters[COMMITTED] = counters


@implements(reject_move, RoutingState)
def _reject_move(state: RoutingState) -> None:
    trips = state.trips
    row = trips.move.journal_head
    while row != JOURNAL_END:
        next_row = trips.nodes[row].journal_next
        trips.nodes[row] = state.committed[row]
        row = next_row
    trips.counters[CURRENT] = trips.counters[COMMITTED]
    trips.move.journal_head, trips.move.checksum_delta = JOURNAL_END, 0


@implements(save_best, RoutingState)
def _save_best(state: RoutingState) -> None:
    for index in range(state.trips.move.dirty_count):
        row = state.dirty_rows[0, index]
        state.best[row] = state.committed[row]
        state.dirty_rows[1, row] = 0
    state.trips.move.dirty_count = 0
