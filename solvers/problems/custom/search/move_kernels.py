"""The operations of `MoveOperator` and of tabu search on an AssignmentState.

The energy always ranks feasible solutions first. With an adaptive penalty, deltas are those of the penalised
cost instead, so that a search can cross infeasible regions.
"""

import math

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces, move_attributes
from solvers.algorithms.feasibility import MAX_FEASIBLE_ENERGY, penalise_energy
from solvers.algorithms.move_attributes import MoveAttributes, record_added, record_removed
from solvers.jit.arrays import copy_array
from solvers.jit.decorators import implements, inline, inner, kernel, outlined
from solvers.problems.custom.search import adaptation
from solvers.problems.custom.search import state as states
from solvers.problems.custom.search.calls import Function, call_delta, call_python, evaluate_solution
from solvers.problems.custom.search.state import AssignmentState, Move, MoveType

FULLY_AUDITED_MOVES = 200
SMALLEST_DELTA = 1e-300
CELL_COUNT = 100  # The attribute of a real variable is one of so many parts of its range.
SWAP_DELTA, CHANGE_DELTA = Function.COMPUTE_SWAP_DELTA.value, Function.COMPUTE_CHANGE_DELTA.value


@outlined
def evaluate_current(state: AssignmentState) -> float:
    scalars, calls = state.scalars, state.objective.calls
    copy_array(state.candidate, state.current)
    scalars.energy = evaluate_solution(state.objective, state.current, math.nan)
    scalars.cost, scalars.violation = calls.cost, calls.violation
    scalars.best_energy = min(scalars.best_energy, scalars.energy)
    states.set_move(state.move, MoveType.SWAP.value, -1, 0, 0)
    return scalars.energy


@kernel
def run_evaluate_current(state: AssignmentState) -> float:
    return evaluate_current(state)


@inline
def _compute_incremental_cost(state: AssignmentState) -> float:
    """Return the signed cost after the move, which is not yet applied, or NaN if no delta covers it."""
    calls, move, x, cost = state.objective.calls, state.move, state.candidate, state.scalars.cost
    move.delta_mask = 0
    if states.is_segment_move(move) or cost == math.inf:
        return math.nan
    if move.move_type == MoveType.SWAP and calls.addresses[SWAP_DELTA]:
        move.delta_mask = 1 << SWAP_DELTA
        return cost + call_delta(calls, SWAP_DELTA, x, move.first, move.last)
    if not calls.addresses[CHANGE_DELTA]:
        return math.nan
    move.delta_mask = 1 << CHANGE_DELTA
    if move.move_type != MoveType.SWAP:
        return cost + call_delta(calls, CHANGE_DELTA, x, move.first, move.middle)
    one, other = x[move.first], x[move.last]
    cost += call_delta(calls, CHANGE_DELTA, x, move.first, int(other))
    x[move.first] = other
    cost += call_delta(calls, CHANGE_DELTA, x, move.last, int(one))
    x[move.first] = one
    return cost


@inline
def _compute_delta(state: AssignmentState) -> float:
    scalars, move, penalty = state.scalars, state.move, state.penalty
    if not penalty.is_adaptive:
        return 0.0 if move.energy == scalars.energy else move.energy - scalars.energy
    cost_delta = 0.0 if move.cost == scalars.cost else move.cost - scalars.cost
    violation_delta = 0.0 if move.violation == scalars.violation else move.violation - scalars.violation
    if penalty.violation_change_count < adaptation.WARMUP_PROPOSALS // 5:
        adaptation.estimate_penalty_scale(penalty, abs(cost_delta), abs(violation_delta))
    adaptation.adapt_penalty(penalty, scalars.violation == 0)
    delta = cost_delta + penalty.scale * penalty.factor * violation_delta
    if math.isnan(delta):
        return math.inf
    # A search saves its best solution only before an uphill move.
    is_leaving_best = move.energy > scalars.energy and scalars.energy <= scalars.best_energy
    return max(delta, SMALLEST_DELTA if is_leaving_best else -MAX_FEASIBLE_ENERGY)


@inline
def evaluate_move(state: AssignmentState) -> float:
    """Apply `state.move` to `candidate`, and return its delta."""
    move, calls = state.move, state.objective.calls
    if move.first < 0:
        return math.inf
    cost = _compute_incremental_cost(state)
    states.apply_move(state)
    move.energy = evaluate_solution(state.objective, state.candidate, cost if cost > -math.inf else math.nan)
    move.cost, move.violation = calls.cost, calls.violation
    move.delta = _compute_delta(state)
    return move.delta


@implements(interfaces.propose_move, AssignmentState)
def propose_move(state: AssignmentState, rng: Generator, threshold: float, scale: float) -> float:
    neighbourhood = state.neighbourhood
    is_screening = len(state.recent_deltas) > 0 and neighbourhood.proposal_count > adaptation.WARMUP_PROPOSALS
    move_type = adaptation.draw_move_type(neighbourhood, rng)
    for _ in range(state.screening.max_postponements + 1):
        states.draw_move(state, move_type, rng)
        if not (is_screening and state.move.first >= 0 and adaptation.postpone_move(state, scale)):
            break
    if state.move.move_type == MoveType.OWN:
        states.apply_own_move(state, rng)
    delta = evaluate_move(state)
    if is_screening and state.move.first >= 0:
        adaptation.record_delta(state, delta)
    neighbourhood.proposal_count += 1
    neighbourhood.proposal_counts[neighbourhood.slot] += 1
    if neighbourhood.proposal_count % adaptation.MIX_INTERVAL == 0:
        adaptation.update_probabilities(neighbourhood)
    return delta


@implements(interfaces.count_neighbours, AssignmentState)
def _count_neighbours(state: AssignmentState) -> int:
    total = 0
    for slot in range(state.neighbourhood.type_count):
        total += states.count_moves(state.neighbourhood, state.neighbourhood.types[slot], len(state.current))
    return total


@implements(interfaces.propose_neighbour, AssignmentState)
def _propose_neighbour(state: AssignmentState, index: int, scale: float) -> float:
    states.select_move(state, index)
    return evaluate_move(state)


@outlined
def _audit_deltas(state: AssignmentState) -> None:
    """Compare the running cost with a full evaluation, which also removes its rounding errors."""
    scalars, calls, costs = state.scalars, state.objective.calls, state.objective.buffer
    evaluate_solution(state.objective, state.current, math.nan)
    if calls.cost != scalars.cost:
        costs[0], costs[1] = calls.sign * scalars.cost, calls.sign * calls.cost
        if not abs(calls.cost - scalars.cost) < 1e-13 * abs(calls.cost):
            call_python(calls, Function.CHECK_DELTAS.value, costs, scalars.unaudited_mask, 0)
        scalars.cost = calls.cost
        # A higher energy would lose an unsaved best solution, so only later moves use the exact cost then.
        scalars.energy = min(scalars.energy, penalise_energy(scalars.cost, scalars.violation))
    scalars.unaudited_mask = 0


@implements(interfaces.accept_move, AssignmentState)
def _accept_move(state: AssignmentState) -> None:
    scalars, move, neighbourhood = state.scalars, state.move, state.neighbourhood
    states.copy_changes(move, state.current, state.candidate)
    scalars.cost, scalars.violation, scalars.energy = move.cost, move.violation, move.energy
    neighbourhood.accepted_count += 1
    if abs(move.delta) < MAX_FEASIBLE_ENERGY:
        neighbourhood.gains[neighbourhood.slot] += abs(move.delta)
    scalars.unaudited_mask |= move.delta_mask
    if move.delta_mask and scalars.audit_interval:
        count = neighbourhood.accepted_count
        if count < FULLY_AUDITED_MOVES or count % scalars.audit_interval == 0:
            _audit_deltas(state)
    scalars.best_energy = min(scalars.best_energy, scalars.energy)


@implements(interfaces.recompute_energy, AssignmentState)
def _recompute_energy(state: AssignmentState, running_sum: float) -> float:
    return state.scalars.energy


@implements(interfaces.reject_move, AssignmentState)
def _reject_move(state: AssignmentState) -> None:
    states.copy_changes(state.move, state.candidate, state.current)


@implements(interfaces.save_best, AssignmentState)
def _save_best(state: AssignmentState) -> None:
    copy_array(state.best, state.current)


@implements(interfaces.randomise_solution, AssignmentState)
def _randomise_solution(state: AssignmentState, rng: Generator) -> float:
    states.draw_solution(state, rng)
    return evaluate_current(state)


@inline
def _get_attribute_value(state: AssignmentState, x: np.ndarray, index: int) -> int:
    if state.neighbourhood.is_real:
        return int(CELL_COUNT * (x[index] - state.lower[index]) / (state.upper[index] - state.lower[index]))
    return int(x[index])


@implements(move_attributes.list_move_attributes, AssignmentState)
def _list_move_attributes(state: AssignmentState, attributes: MoveAttributes) -> None:
    """An attribute is a variable and its value. A built-in move changes those of its two ends."""
    move = state.move
    stride = 1 if move.move_type == MoveType.OWN else max(move.last - move.first, 1)
    for index in range(move.first, move.last + 1, stride):
        if state.current[index] != state.candidate[index]:
            old = _get_attribute_value(state, state.current, index)
            new = _get_attribute_value(state, state.candidate, index)
            if old != new:
                record_removed(attributes, index, old)
                record_added(attributes, index, new)


@inner
def _copy_move(target: Move, source: Move) -> None:
    states.set_move(target, source.move_type, source.first, source.middle, source.last)
    target.cost, target.violation, target.energy = source.cost, source.violation, source.energy
    target.delta, target.delta_mask = source.delta, source.delta_mask


@implements(move_attributes.save_move, AssignmentState)
def _save_move(state: AssignmentState) -> None:
    _copy_move(state.saved_move, state.move)
    states.copy_changes(state.move, state.saved, state.candidate)


@implements(move_attributes.restore_move, AssignmentState)
def _restore_move(state: AssignmentState) -> None:
    _copy_move(state.move, state.saved_move)
    states.copy_changes(state.move, state.candidate, state.saved)
