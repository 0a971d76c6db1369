"""The kernel operations of the move operator on tours."""

import math
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.encodings.permutation_moves import (
    MAX_SHIFT_LENGTH,
    PermutationMove,
    apply_permutation_move,
    count_permutation_moves,
    draw_permutation_move,
    get_permutation_move,
    randomise_permutation,
)
from solvers.jit.arrays import get_element
from solvers.jit.decorators import implements, inline, inner, kernel, outlined, prevent_inlining
from solvers.jit.records import Record
from solvers.locations.distances import NO_INDEX
from solvers.problems.tsp.search.cyclic_tour import (
    CyclicTour,
    apply_three_opt,
    apply_two_opt,
    commit_or_rollback,
    count_steps,
    get_adjacent,
    get_node,
    reverse_segment,
    update_positions,
)
from solvers.problems.tsp.search.graph import (
    TourGraph,
    compute_cycle_length,
    get_gain,
    get_length,
    get_neighbour,
    repair_fixed_edges,
)

NEARBY = -1  # The kind of a neighbour-list move. The other kinds are PermutationMove values.
MAX_ASYMMETRIC_REVERSAL = 30  # Every edge of a reversed segment has to be evaluated again.
# Variants of a neighbour-list move: 2-opt, Or-opt of each length, then 3-opt through each neighbour of t4.
TWO_OPT, FIRST_THREE_OPT = 0, MAX_SHIFT_LENGTH + 1
INVALID_MOVE_COST = np.array([0.0, math.inf])


class TourMove(Record):
    t1: int = 0  # For a permutation move, t1 to t3 are positions instead of nodes.
    t2: int = 0
    t3: int = 0
    t4: int = 0
    t5: int = 0  # NO_INDEX for 2-opt.
    t6: int = 0
    proposal_count: int = 0


class TourMoveState(NamedTuple):
    graph: TourGraph
    tour: CyclicTour
    best_order: np.ndarray
    scratch: np.ndarray  # (2, nodes)
    kind: int
    anchor: int  # The node that permutation moves leave at position 0.
    move: TourMove
    saved_move: TourMove


@outlined
def _compute_interior_delta(graph: TourGraph, tour: CyclicTour, start: int, count: int) -> float:
    """Return the change in the length of the `count` nodes from position `start` when they are reversed."""
    prevent_inlining()
    delta = 0.0
    for position in range(start, start + count - 1):
        origin, target = get_node(tour, position), get_node(tour, position + 1)
        delta += get_length(graph, target, origin) - get_gain(graph, origin, target)
    return delta


@inner
def _compute_reversal_delta(graph: TourGraph, tour: CyclicTour, start: int, count: int) -> float:
    before, head = get_node(tour, start - 1), get_node(tour, start)
    tail, after = get_node(tour, start + count - 1), get_node(tour, start + count)
    delta = get_length(graph, before, tail) + get_length(graph, head, after)
    delta = delta - get_gain(graph, before, head) - get_gain(graph, tail, after)
    return delta if graph.is_symmetric else delta + _compute_interior_delta(graph, tour, start, count)


@inner
def _compute_delta(
    graph: TourGraph, tour: CyclicTour, kind: int, first: int, middle: int, last: int
) -> float:
    """Return the delta of a permutation move at the positions `first`, `middle` and `last`."""
    if first < 1:
        return math.inf
    if kind == PermutationMove.REVERSE or (kind == PermutationMove.SWAP and last == first + 1):
        return _compute_reversal_delta(graph, tour, first, last - first + 1)
    # Two segments are exchanged without reversal. In a swap they are single, non-adjacent nodes.
    is_swap = kind == PermutationMove.SWAP
    before, head = get_node(tour, first - 1), get_node(tour, first)
    tail, after = get_node(tour, last), get_node(tour, last + 1)
    head_end, tail_start = (head, tail) if is_swap else (get_node(tour, middle - 1), get_node(tour, middle))
    delta = get_length(graph, before, tail_start) + get_length(graph, head_end, after)
    delta -= get_gain(graph, before, head) + get_gain(graph, tail, after)
    if not is_swap:
        return delta + get_length(graph, tail, head) - get_gain(graph, head_end, tail_start)
    second, penultimate = get_node(tour, first + 1), get_node(tour, last - 1)
    delta += get_length(graph, tail, second) + get_length(graph, penultimate, head)
    return delta - get_gain(graph, head, second) - get_gain(graph, penultimate, tail)


@inline
def _propose_nearby_move(state: TourMoveState, t2: int, slot: int, variant: int, side_bits: int) -> float:
    """Connect t2 to its neighbour in `slot`. The three `side_bits` select t1, t4 and t6, each from two."""
    graph, tour, move = state.graph, state.tour, state.move
    direction = 2 * (side_bits & 1) - 1 if graph.is_symmetric else -1
    t1, t3 = get_adjacent(tour, t2, -direction), get_neighbour(graph, t2, slot)
    # `&` and `|` replace `and` and `or`, because a branch on a random bit is mispredicted half of the time.
    has_subtour = (variant != TWO_OPT) & ((side_bits & 2 != 0) | (not graph.is_symmetric))  # From t2 to t3.
    t4 = get_adjacent(tour, t3, direction * (2 * has_subtour - 1))
    is_invalid = (t3 == t1) | (t4 == t2)
    move.t1, move.t2, move.t3, move.t4, move.t5 = t1, t2, t3, t4, NO_INDEX
    if variant == TWO_OPT and not graph.is_symmetric:
        count = count_steps(tour, t2, t3, 1)
        if count <= MAX_ASYMMETRIC_REVERSAL and not is_invalid:
            return _compute_reversal_delta(graph, tour, get_element(tour.position, t1), count)
        return math.inf
    delta = graph.neighbour_lengths[np.uint64(t2), np.uint64(slot)]
    delta = delta - get_gain(graph, t2, t1) - get_gain(graph, t4, t3)
    last = t4
    if variant != TWO_OPT:
        if variant < FIRST_THREE_OPT:
            t5 = get_adjacent(tour, t2, direction * (variant - 1))
        else:
            t5 = get_neighbour(graph, t4, variant - FIRST_THREE_OPT)
        is_past_t3 = count_steps(tour, t2, t5, direction) > count_steps(tour, t2, t3, direction)
        is_invalid |= (t5 == t3) | (t5 == t4) | (t5 == t1) | (has_subtour & is_past_t3)
        can_reverse = has_subtour & (variant >= FIRST_THREE_OPT) & graph.is_symmetric & (t5 != t2)
        is_backward = (can_reverse & (side_bits & 4 != 0)) | is_past_t3
        last = get_adjacent(tour, t5, direction * (1 - 2 * is_backward))
        move.t5, move.t6 = t5, last
        delta += get_length(graph, t4, t5) - get_gain(graph, last, t5)
    return delta + get_length(graph, last, t1) + INVALID_MOVE_COST[int(is_invalid | (last == t1))]


@inline
def _propose_permutation_move(state: TourMoveState, first: int, middle: int, last: int) -> float:
    """Propose a move at these offsets from position 1. As in the textbook, the anchor stays first."""
    first, middle, last = first + 1, middle + 1, last + 1
    state.move.t1, state.move.t2, state.move.t3 = first, middle, last
    return _compute_delta(state.graph, state.tour, state.kind, first, middle, last)


@implements(interfaces.propose_move, TourMoveState)
def _propose_move(state: TourMoveState, rng: Generator, threshold: float, scale: float) -> float:
    node_count, slot_count = state.graph.neighbours.shape
    if state.kind != NEARBY:
        first, middle, last = draw_permutation_move(state.kind, node_count - 1, rng)
        return _propose_permutation_move(state, first, middle, last)
    # One random number supplies every choice: 21 bits for the node and 8 for each neighbour slot.
    bits = int(rng.random() * 2.0**53)
    t2, t3_slot, t5_slot = (bits >> 32) * node_count >> 21, (bits >> 24) & 255, (bits >> 16) & 255
    # Squaring biases the slots towards the nearest neighbours.
    t3_slot, t5_slot = t3_slot * t3_slot * slot_count >> 16, t5_slot * t5_slot * slot_count >> 16
    # Round-robin variants suit the branch predictor: 2-opt, Or-opt, then 3-opt twice.
    state.move.proposal_count += 1
    phase = state.move.proposal_count & 3
    shift = 1 + (((bits >> 8) & 255) * MAX_SHIFT_LENGTH >> 8)
    variant = TWO_OPT if phase == 0 else shift if phase == 1 else FIRST_THREE_OPT + t5_slot
    return _propose_nearby_move(state, t2, t3_slot, variant, bits & 7)


@inline
def _count_side_choices(state: TourMoveState) -> int:
    return 8 if state.graph.is_symmetric else 1


@implements(interfaces.count_neighbours, TourMoveState)
def _count_neighbours(state: TourMoveState) -> int:
    node_count, slot_count = state.graph.neighbours.shape
    if state.kind != NEARBY:
        return max(count_permutation_moves(state.kind, node_count - 1), 1)
    return node_count * slot_count * (FIRST_THREE_OPT + min(slot_count, 3)) * _count_side_choices(state)


@implements(interfaces.propose_neighbour, TourMoveState)
def _propose_neighbour(state: TourMoveState, index: int, scale: float) -> float:
    node_count, slot_count = state.graph.neighbours.shape
    if state.kind != NEARBY:
        first, middle, last = get_permutation_move(state.kind, node_count - 1, index)
        return _propose_permutation_move(state, first, middle, last)
    # The node varies fastest, so that a scan tries the simplest variant at every node first.
    quotient, t2 = divmod(index, node_count)
    quotient, side_bits = divmod(quotient, _count_side_choices(state))
    variant, slot = divmod(quotient, slot_count)
    if side_bits >= (2 if variant == TWO_OPT else 4 if variant < FIRST_THREE_OPT else 8):
        return math.inf
    return _propose_nearby_move(state, t2, slot, variant, side_bits)


@inner
def _apply_move(tour: CyclicTour, move: TourMove, kind: int, is_symmetric: bool) -> None:
    if kind != NEARBY:
        apply_permutation_move(tour.order, kind, move.t1, move.t2, move.t3)
        if kind == PermutationMove.SWAP:
            update_positions(tour, move.t1, 1)
        start = move.t3 if kind == PermutationMove.SWAP else move.t1
        update_positions(tour, start, move.t3 - start + 1)
    elif move.t5 != NO_INDEX:
        apply_three_opt(tour, move.t1, move.t2, move.t3, move.t4, move.t5, move.t6)
    elif is_symmetric:
        apply_two_opt(tour, move.t1, move.t2, move.t4)
    else:
        reverse_segment(tour, get_element(tour.position, move.t1), count_steps(tour, move.t2, move.t3, 1))


@implements(interfaces.accept_move, TourMoveState)
def _accept_move(state: TourMoveState) -> None:
    _apply_move(state.tour, state.move, state.kind, state.graph.is_symmetric)


@implements(interfaces.reject_move, TourMoveState)
def _reject_move(state: TourMoveState) -> None:
    pass


@implements(interfaces.save_best, TourMoveState)
def _save_best(state: TourMoveState) -> None:
    commit_or_rollback(state.tour, state.best_order, False)


@inner
def _load_order(state: TourMoveState) -> float:
    """Repair and index a permutation that was written to `tour.order`, and return its energy."""
    order, anchor_position = state.tour.order, 0
    repair_fixed_edges(state.graph, order, state.scratch)
    while order[anchor_position] != state.anchor:
        anchor_position += 1
    apply_permutation_move(order, PermutationMove.EXCHANGE.value, 0, anchor_position, len(order) - 1)
    update_positions(state.tour, 0, len(order))
    return compute_cycle_length(state.graph, order)


@implements(interfaces.randomise_solution, TourMoveState)
def _randomise_solution(state: TourMoveState, rng: Generator) -> float:
    randomise_permutation(state.tour.order, rng)
    return _load_order(state)


@kernel
def run_load_order(state: TourMoveState) -> float:
    return _load_order(state)
