"""The textbook moves, each identified by two customers. They relocate whole visits and never split one."""

from enum import IntEnum

import numpy as np

from solvers.jit.decorators import inline, inner
from solvers.problems.routing.search.state import CURRENT, RoutingState, Trips, to_int64
from solvers.problems.routing.search.trips import (
    add_quantity,
    begin_move,
    evaluate_move,
    find_empty_trip,
    get_first_visit,
    insert_visit,
    remove_visit,
)

MAX_SEGMENT_SIZE = 3


class MoveType(IntEnum):
    RUIN_RECREATE = 0
    SWAP = 1
    EXCHANGE = 2
    OR_OPT = 3
    REVERSE = 4


@inline
def count_exchanges(trips: Trips) -> int:
    """Return the neighbourhood size: a move for each customer pair, segment size and insertion side."""
    variant_count = (0, 1, MAX_SEGMENT_SIZE * MAX_SEGMENT_SIZE, 2 * MAX_SEGMENT_SIZE, 1)[trips.move.kind]
    return variant_count * trips.constants.customer_count**2


@inner
def propose_exchange(state: RoutingState, index: int) -> float:
    """Apply move number `index` and return the energy delta."""
    trips = state.trips
    nodes, move, count, depot = trips.nodes, trips.move, trips.constants.customer_count, trips.constants.depot
    variant, first, second = index // count**2, index // count % count, index % count
    begin_move(trips)
    move.first_customer, move.second_customer = first + (first >= depot), second + (second >= depot)
    first, second = get_first_visit(trips, move.first_customer), get_first_visit(trips, move.second_customer)
    size = variant % MAX_SEGMENT_SIZE + 1
    if move.kind == MoveType.OR_OPT:
        if first == second and trips.counters[CURRENT].trip_count < trips.constants.max_trips:
            second = find_empty_trip(trips)
        point = second if variant < MAX_SEGMENT_SIZE else to_int64(nodes[second].previous)
        if not _is_valid_segment(trips, first, size, point):
            return np.inf
        _remove_segment(state, first, size)
        _insert_segment(state, point, 0, size, 1)
    elif move.kind == MoveType.REVERSE and nodes[first].trip == nodes[second].trip:
        size, point = _count_visits(trips, first, second), to_int64(nodes[first].previous)
        if size < 2:
            return np.inf
        _remove_segment(state, first, size)
        _insert_segment(state, point, size - 1, -1, -1)
    else:
        second_size = variant // MAX_SEGMENT_SIZE + 1
        if move.kind == MoveType.REVERSE:  # Between two trips, 2-opt exchanges their tails.
            size = _count_visits(trips, first, to_int64(nodes[nodes[first].trip].previous))
            second_size = _count_visits(trips, second, to_int64(nodes[nodes[second].trip].previous))
        point = to_int64(nodes[first].previous)
        if not (
            _is_valid_segment(trips, first, size, second)
            and _is_valid_segment(trips, second, second_size, point)
            and _is_valid_segment(trips, second, second_size, first)
        ):
            return np.inf
        _remove_segment(state, first, size)
        second_point = to_int64(nodes[second].previous)
        _remove_segment(state, second, second_size)
        _insert_segment(state, second_point, 0, size, 1)
        _insert_segment(state, point, size, size + second_size, 1)
    move.segment_size = size
    return evaluate_move(state)


@inner
def _count_visits(trips: Trips, first: int, last: int) -> int:
    """Return the number of visits from `first` to `last`, or 0 if the depot lies between them."""
    count = 1
    while first != last:
        first, count = trips.nodes[first].next, count + 1
        if first >= trips.constants.first_trip:
            return 0
    return count


@inner
def _is_valid_segment(trips: Trips, visit: int, size: int, excluded_row: int) -> bool:
    """Return whether the trip has `size` visits from `visit` on, none of which is `excluded_row`."""
    for _ in range(size):
        if visit == excluded_row or visit >= trips.constants.first_trip:
            return False
        visit = trips.nodes[visit].next
    return True


@inner
def _remove_segment(state: RoutingState, visit: int, size: int) -> None:
    move = state.trips.move
    for _ in range(size):
        node, delivery = state.trips.nodes[visit], state.unassigned[move.unassigned_count]
        delivery.customer, delivery.quantity, next_row = node.location, node.quantity, node.next
        move.unassigned_count += 1
        remove_visit(state.trips, state.distances, visit)
        visit = next_row


@inner
def _insert_segment(state: RoutingState, point: int, start: int, end: int, step: int) -> None:
    nodes = state.trips.nodes
    for index in range(start, end, step):
        customer, quantity = state.unassigned[index].customer, state.unassigned[index].quantity
        if nodes[nodes[point].next].location == customer:
            point = nodes[point].next
        if nodes[point].location == customer:  # Merge adjacent visits to one customer.
            add_quantity(state.trips, point, quantity)
        else:
            point = insert_visit(state.trips, state.distances, customer, quantity, point)
