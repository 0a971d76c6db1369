"""The genome: a solution as one integer array, for passing to and from kernels and for population searches.

A visit is two integers: its customer plus 1, negated if it starts a trip, and its quantity. 0 ends the array.
"""

import numpy as np

from solvers.algorithms.interfaces import accept_move
from solvers.jit.decorators import inline, inner, kernel
from solvers.jit.records import RecordArray
from solvers.problems.routing.search.recreate import SplitPolicy, insert_unassigned, list_open_trips
from solvers.problems.routing.search.state import CURRENT, Node, RoutingState, to_int64
from solvers.problems.routing.search.trips import (
    begin_move,
    compute_energy,
    find_empty_trip,
    get_first_visit,
    insert_visit,
    remove_visit,
)


def get_visits(genome: np.ndarray) -> np.ndarray:
    """Return a view of shape (visits, 2)."""
    return genome[: 2 * (genome[::2] == 0).argmax()].reshape(-1, 2)


@inline
def write_visit(genome: np.ndarray, index: int, customer: int, quantity: int, starts_trip: bool) -> None:
    genome[2 * index], genome[2 * index + 1] = -customer - 1 if starts_trip else customer + 1, quantity
    genome[2 * index + 2] = 0


@inline
def get_customer(genome: np.ndarray, index: int) -> int:
    """Return the customer of visit `index`, or -1 at the terminator."""
    return abs(genome[2 * index]) - 1


@inner
def write_genome(nodes: RecordArray[Node], first_trip: int, genome: np.ndarray) -> None:
    count = genome[0] = 0
    for trip in range(first_trip, len(nodes)):
        visit = nodes[trip].next
        for position in range(nodes[trip].visit_count):
            write_visit(genome, count, to_int64(nodes[visit].location), nodes[visit].quantity, position == 0)
            count += 1
            visit = nodes[visit].next


@inner
def load_genome(state: RoutingState, genome: np.ndarray) -> float:
    """Load `genome` and return its energy. Drop trips beyond `max_trips`, and insert any unmet demand."""
    trips, distances = state.trips, state.distances
    nodes, move = trips.nodes, trips.move
    for customer in range(len(state.demands)):
        while nodes[customer].visit_count:
            remove_visit(trips, distances, to_int64(nodes[customer].next_visit))
    index, point = 0, -1
    while genome[2 * index]:
        if genome[2 * index] < 0:
            if trips.counters[CURRENT].trip_count == trips.constants.max_trips:
                break
            point = find_empty_trip(trips)
        point = insert_visit(trips, distances, get_customer(genome, index), genome[2 * index + 1], point)
        index += 1
    for customer in range(len(state.demands)):
        remaining_demand, visit = state.demands[customer], get_first_visit(trips, customer)
        for _ in range(nodes[customer].visit_count):
            remaining_demand -= nodes[visit].quantity
            visit = nodes[visit].next_visit
        if customer != trips.constants.depot and (remaining_demand or not nodes[customer].visit_count):
            begin_move(trips)
            state.unassigned[0].customer, state.unassigned[0].quantity = customer, remaining_demand
            move.unassigned_count, move.can_violate, move.trip_discount = 1, True, 1.0
            move.split_policy, move.blink_countdown = SplitPolicy.IF_SHORTER.value, -1
            list_open_trips(state, min(remaining_demand, 1), 1.0)
            insert_unassigned(state, np.inf)
    accept_move(state)
    return compute_energy(trips)


@kernel
def run_write_genome(nodes: RecordArray[Node], first_trip: int, genome: np.ndarray) -> None:
    write_genome(nodes, first_trip, genome)


@kernel
def run_load_genome(state: RoutingState, genome: np.ndarray) -> float:
    return load_genome(state, genome)
