"""The state of a search over a user's variables, and its moves.

One integer array serves bits, integers and permutations. With a float array, only the user's move applies.
"""

import math
from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.encodings import permutation_moves
from solvers.jit.arrays import copy_array, draw_index
from solvers.jit.decorators import inline, inner, outlined
from solvers.jit.records import Record, RecordArray
from solvers.problems.custom.search.calls import CustomObjective, Function, call_python, call_random_function

MAX_MOVE_TYPES = 3
MAX_REDRAWS = 30  # In search of a move that changes something.
MAX_WALK_LENGTH = 1000
MAX_ENUMERATED_CHANGES = 10**9


class MoveType(IntEnum):
    """The first four are those of PermutationMove."""

    SWAP = 0
    EXCHANGE = 1
    REVERSE = 2
    OR_OPT = 3
    OWN = 4
    CHANGE = 5
    STEP = 6


class Move(Record):
    """The three indices are as in `permutation_moves`. CHANGE and STEP set x[first] to `middle`."""

    move_type: int = 0
    first: int = -1  # -1 for no move.
    middle: int = 0
    last: int = 0
    cost: float = 0.0  # Signed. This and the following fields describe the solution after the move.
    violation: float = 0.0
    energy: float = math.inf
    delta: float = 0.0
    delta_mask: int = 0  # Bit f is set if the delta Function f gave `cost`.


class Neighbourhood(Record):
    """The move types of a search. If there are several, their probabilities follow their recent success."""

    is_permutation: bool
    is_real: bool
    max_range: int  # The largest upper bound minus lower bound.
    type_count: int
    types: Annotated[np.ndarray, ("i8", MAX_MOVE_TYPES)]
    probabilities: Annotated[np.ndarray, ("f8", MAX_MOVE_TYPES)]
    proposal_counts: Annotated[np.ndarray, ("f8", MAX_MOVE_TYPES)]
    gains: Annotated[np.ndarray, ("f8", MAX_MOVE_TYPES)]
    slot: int = 0  # The index in `types` of the latest move.
    proposal_count: int = 0
    accepted_count: int = 0
    is_sweeping: bool = False  # Swaps are taken in order, which wastes none on repeats.
    sweep_first: int = 0
    sweep_last: int = 0


class Screening(Record):
    """How much the delta of a move changes when other moves are accepted, by slot of `Neighbourhood`."""

    max_postponements: int
    drift_variances: Annotated[np.ndarray, ("f8", MAX_MOVE_TYPES)]  # For each accepted move.
    sample_counts: Annotated[np.ndarray, ("i8", MAX_MOVE_TYPES)]


class Penalty(Record):
    """The weight of the violation in deltas, which is `scale` * `factor`."""

    is_adaptive: bool  # Otherwise deltas are differences of energies, in which feasibility always wins.
    window_size: int
    scale: float = 1.0
    factor: float = 1.0
    cost_change: float = 0.0  # These four estimate `scale`.
    cost_change_count: int = 0
    violation_change: float = 0.0
    violation_change_count: int = 0
    window_position: int = 0
    feasible_count: int = 0


class Scalars(Record):
    audit_interval: int  # Accepted moves between checks of the deltas against the cost. 0 for none.
    max_evaluations: int  # Of a local search.
    batch_size: int  # The evaluations in one call of a local search.
    cost: float = math.inf
    violation: float = 0.0
    energy: float = math.inf
    best_energy: float = math.inf
    unaudited_mask: int = 0
    cursor: int = 0  # These three belong to the local search.
    evaluation_count: int = 0
    failure_count: int = 0


class RecentDelta(Record):
    key: int
    delta: float
    accepted_count: int  # When `delta` was evaluated.


class AssignmentState(NamedTuple):
    scalars: Scalars
    move: Move
    saved_move: Move
    neighbourhood: Neighbourhood
    screening: Screening
    penalty: Penalty
    objective: CustomObjective
    lower: np.ndarray
    upper: np.ndarray
    current: np.ndarray
    candidate: np.ndarray  # `current` with any pending move applied.
    saved: np.ndarray
    best: np.ndarray
    is_seen: np.ndarray  # A buffer, by item.
    recent_deltas: RecordArray[RecentDelta]  # A hash table by move, or empty.


@inline
def set_move(move: Move, move_type: int, first: int, middle: int, last: int) -> None:
    move.move_type, move.first, move.middle, move.last = move_type, first, middle, last


@inline
def is_segment_move(move: Move) -> bool:
    return MoveType.SWAP < move.move_type <= MoveType.OWN


@inline
def copy_changes(move: Move, target: np.ndarray, source: np.ndarray) -> None:
    """Copy the values that `move` changes."""
    if move.first < 0:
        return
    if is_segment_move(move):
        for index in range(move.first, move.last + 1):
            target[np.uint64(index)] = source[np.uint64(index)]
    else:
        target[move.first], target[move.last] = source[move.first], source[move.last]


@inline
def _set_change(state: AssignmentState, move_type: int, index: int, value: int) -> None:
    is_valid = state.lower[index] <= value <= state.upper[index] and value != state.current[index]
    set_move(state.move, move_type, index if is_valid else -1, value, index)


@inline
def _set_rearrangement(state: AssignmentState, move_type: int, first: int, middle: int, last: int) -> None:
    if first >= 0 and not state.neighbourhood.is_permutation:
        one, other, lower, upper = state.current[first], state.current[last], state.lower, state.upper
        if one == other or not (lower[last] <= one <= upper[last] and lower[first] <= other <= upper[first]):
            first = -1
    set_move(state.move, move_type, first, middle, last)


@inline
def _advance_sweep(neighbourhood: Neighbourhood, size: int) -> None:
    neighbourhood.sweep_last += 1
    if neighbourhood.sweep_last >= size:
        neighbourhood.sweep_first = (neighbourhood.sweep_first + 1) % (size - 1)
        neighbourhood.sweep_last = neighbourhood.sweep_first + 1


@inline
def draw_move(state: AssignmentState, move_type: int, rng: Generator) -> None:
    """Set `state.move`, without applying it."""
    size = len(state.current)
    for _ in range(MAX_REDRAWS):
        if move_type == MoveType.OWN:
            set_move(state.move, move_type, 0, 0, size - 1)
        elif move_type == MoveType.SWAP and state.neighbourhood.is_sweeping:
            _advance_sweep(state.neighbourhood, size)
            _set_rearrangement(
                state, move_type, state.neighbourhood.sweep_first, 0, state.neighbourhood.sweep_last
            )
        elif move_type < MoveType.OWN:
            first, middle, last = permutation_moves.draw_permutation_move(move_type, size, rng)
            _set_rearrangement(state, move_type, first, middle, last)
        else:
            index = draw_index(rng, size)
            current, width = int(state.current[index]), int(state.upper[index] - state.lower[index])
            if move_type == MoveType.CHANGE:
                value = int(state.lower[index]) + draw_index(rng, width)
                value += value >= current
            else:  # Log-uniform, so that it both explores and refines.
                step = int(max(width / 2, 1.0) ** rng.random())
                value = current + (step if rng.random() < 0.5 else -step)
            _set_change(state, move_type, index, value)
        if state.move.first >= 0:
            return


@inline
def count_moves(neighbourhood: Neighbourhood, move_type: int, size: int) -> int:
    """Return 0 if the moves cannot be enumerated."""
    if move_type < MoveType.OWN:
        return max(permutation_moves.count_permutation_moves(move_type, size), 1)
    if move_type == MoveType.STEP:
        return 2 * size * (int(math.log2(max(neighbourhood.max_range, 1))) + 1)
    is_countable = move_type == MoveType.CHANGE and neighbourhood.max_range <= MAX_ENUMERATED_CHANGES // size
    return size * max(neighbourhood.max_range, 1) if is_countable else 0


@inner
def select_move(state: AssignmentState, index: int) -> None:
    """Set `state.move` to the neighbour `index`, counted through all the move types."""
    neighbourhood, size, slot = state.neighbourhood, len(state.current), 0
    while slot + 1 < neighbourhood.type_count:
        count = count_moves(neighbourhood, neighbourhood.types[slot], size)
        if index < count:
            break
        index, slot = index - count, slot + 1
    move_type, variable, choice = neighbourhood.types[slot], index % size, index // size
    if move_type < MoveType.OWN:
        first, middle, last = permutation_moves.get_permutation_move(move_type, size, index)
        _set_rearrangement(state, move_type, first, middle, last)
        return
    current = int(state.current[variable])
    if move_type == MoveType.CHANGE:
        value = int(state.lower[variable]) + choice
        value += value >= current
    else:
        value = current + (1 - 2 * (choice % 2)) * (1 << choice // 2)
    _set_change(state, move_type, variable, value)


@inline
def apply_move(state: AssignmentState) -> None:
    """Apply a built-in move to `candidate`."""
    move, candidate = state.move, state.candidate
    if move.move_type > MoveType.OWN:
        candidate[move.first] = move.middle
    elif move.move_type == MoveType.SWAP:
        candidate[move.first], candidate[move.last] = candidate[move.last], candidate[move.first]
    elif move.move_type != MoveType.OWN:
        permutation_moves.apply_permutation_move(
            candidate, move.move_type, move.first, move.middle, move.last
        )


@outlined
def apply_own_move(state: AssignmentState, rng: Generator) -> None:
    """Call the user's move on `candidate`, check the result, and narrow `state.move` to what changed."""
    calls, current, candidate = state.objective.calls, state.current, state.candidate
    call_random_function(calls, Function.APPLY_MOVE.value, candidate, current, rng)
    first, last, is_valid = -1, -1, True
    for index in range(len(candidate)):
        if candidate[index] != current[index]:
            first, last = index if first < 0 else first, index
            is_valid &= state.lower[index] <= candidate[index] <= state.upper[index]
    if is_valid and first >= 0 and state.neighbourhood.is_permutation:
        for index in range(first, last + 1):
            state.is_seen[int(current[index])] = True
        for index in range(first, last + 1):
            is_valid &= state.is_seen[int(candidate[index])]
            state.is_seen[int(candidate[index])] = False
    if not is_valid:
        call_python(calls, Function.CHECK_MOVE.value, candidate, 0, 0)
    set_move(state.move, MoveType.OWN.value, first, 0, last)


@outlined
def draw_solution(state: AssignmentState, rng: Generator) -> None:
    """Randomise `current` and `candidate`, without evaluating them.

    The user's move may preserve something that `create_solution` establishes, so those two are used together.
    """
    calls, candidate = state.objective.calls, state.candidate
    if state.neighbourhood.types[0] == MoveType.OWN and calls.addresses[Function.CREATE_SOLUTION.value]:
        call_random_function(calls, Function.CREATE_SOLUTION.value, candidate, state.current, rng)
        for _ in range(min(2 * len(candidate) + draw_index(rng, 2), MAX_WALK_LENGTH)):
            copy_array(state.current, candidate)
            apply_own_move(state, rng)
    elif state.neighbourhood.is_permutation:
        permutation_moves.randomise_permutation(candidate, rng)
    else:
        for index in range(len(candidate)):
            width = state.upper[index] - state.lower[index]
            offset = rng.random() * width if state.neighbourhood.is_real else draw_index(rng, int(width) + 1)
            candidate[index] = min(state.lower[index] + offset, state.upper[index])
    copy_array(state.current, candidate)
    set_move(state.move, MoveType.SWAP.value, -1, 0, 0)
