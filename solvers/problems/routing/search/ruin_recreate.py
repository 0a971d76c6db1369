"""The ruin-and-recreate move."""

import numpy as np
from numpy.random import Generator

from solvers.jit.arrays import draw_index
from solvers.jit.decorators import inline, inner
from solvers.problems.routing.search.recreate import BLINK_INTERVAL, insert_unassigned, list_open_trips
from solvers.problems.routing.search.ruin import remove_strings, sort_unassigned
from solvers.problems.routing.search.shortcuts import insert_shortcuts
from solvers.problems.routing.search.state import COMMITTED, RoutingState, Trips, to_int64
from solvers.problems.routing.search.trips import begin_move, compute_penalty, evaluate_move, get_first_visit

MAX_DRAWS = 200
MAX_SHORTCUTS = 16  # More than one move ever inserts.


@inline
def draw_customer(trips: Trips, rng: Generator) -> int:
    """Return a random customer: one in an unlocked trip, unless MAX_DRAWS draws find none."""
    for _ in range(MAX_DRAWS):
        customer = draw_index(rng, trips.constants.customer_count)
        customer += customer >= trips.constants.depot
        if not trips.nodes[trips.nodes[get_first_visit(trips, customer)].trip].is_locked:
            break
    return customer


@inner
def propose_ruin_recreate(state: RoutingState, rng: Generator, seed_customer: int, threshold: float) -> float:
    """Ruin the solution around `seed_customer`, recreate it and return the energy delta."""
    trips = state.trips
    constants, move = trips.constants, trips.move
    move.can_violate = is_infeasible = trips.counters[COMMITTED].violation_count > 0
    begin_move(trips)
    remove_strings(state, rng, seed_customer)
    if is_infeasible and rng.random() < 0.7:
        remove_strings(state, rng, _draw_violating_customer(state, rng))
    sort_unassigned(state, rng)
    sample = rng.random()
    move.split_policy = (sample < constants.split_probability) + (sample < constants.split_probability / 9)
    move.trip_discount = 0.2 * rng.random() if rng.random() < 0.7 else 1.0
    move.blink_countdown = 1 + draw_index(rng, BLINK_INTERVAL)
    min_residual = 1 if move.split_policy else constants.capacity
    for index in range(move.unassigned_count):
        min_residual = min(min_residual, state.unassigned[index].quantity)
    list_open_trips(state, min_residual, rng.random())
    if not insert_unassigned(state, np.inf if is_infeasible else threshold):
        return np.inf
    if len(state.shortcuts):
        if not is_infeasible and move.length_delta - MAX_SHORTCUTS * constants.shortcut_gain > threshold:
            return np.inf
        insert_shortcuts(state)
    return evaluate_move(state)


@inline
def _draw_violating_customer(state: RoutingState, rng: Generator) -> int:
    """Return a random customer of a trip that violated a constraint before this move."""
    constants, nodes, counters = state.trips.constants, state.committed, state.trips.counters[COMMITTED]
    row, remaining = constants.first_trip - 1, 1 + draw_index(rng, counters.violation_count)
    while remaining:
        row += 1
        remaining -= compute_penalty(constants, nodes[row].quantity, nodes[row].length) > 0
    for _ in range(1 + draw_index(rng, nodes[row].visit_count)):
        row = nodes[row].next
    return to_int64(nodes[row].location)
