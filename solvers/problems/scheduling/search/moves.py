"""The move operator on job sequences."""

import math
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces, move_attributes
from solvers.algorithms.initial_state import MAX_RANDOM_START_SIZE
from solvers.algorithms.move_attributes import (
    AttributeMoveOperator,
    MoveAttributes,
    TabuDefaults,
    record_added,
    record_removed,
)
from solvers.encodings import permutation_moves
from solvers.encodings.permutation_moves import PermutationMove, count_permutation_moves
from solvers.jit.arrays import copy_array, copy_state, draw_index, get_choice_code
from solvers.jit.decorators import implements, inline, inner
from solvers.jit.records import Record
from solvers.problems.scheduling.instance import Schedule
from solvers.problems.scheduling.search import sequence_state
from solvers.problems.scheduling.search.sequence_state import SequenceState, apply_move, evaluate_move
from solvers.text import Text, format_number

MIX = 10  # The operator code of swap and insertion; the other codes are PermutationMove values.
MAX_DISTANCE = 100  # In positions, for a move of MIX.
MAX_LONG_DISTANCE, LONG_MOVE_PROBABILITY = 5000, 0.1
SWAP, INSERT_LATER, INSERT_EARLIER = range(3)  # The move types of MIX and of the descent.


class ProposedMove(Record):
    operator: int
    kind: int = 0  # A PermutationMove.
    first: int = 0
    middle: int = 0
    last: int = 0


class SequenceMoveState(NamedTuple):
    current: SequenceState
    best: np.ndarray
    move: ProposedMove
    saved_move: ProposedMove


class SequenceMoves(AttributeMoveOperator):
    def __init__(self, template: SequenceState, names: list[str], move: str) -> None:
        self._template, self._names, count = template, names, len(names)
        self._operator = MIX if move == "mix" else get_choice_code(PermutationMove, move)
        slowdown = 1 + (min(count, MAX_LONG_DISTANCE) // 1000 if self._operator == MIX else count // 100)
        self.default_steps = min(1000 * count**2, (10_000_000 + 1000 * count) // slowdown)

    def create_state(self) -> SequenceMoveState:
        current = copy_state(self._template)
        move = ProposedMove(operator=self._operator)
        return SequenceMoveState(current, current.sequence.copy(), move, copy_state(move))

    def set_solution(self, state: SequenceMoveState, solution: Schedule) -> float:
        return sequence_state.run_load_sequence(state.current, np.array(solution.order, np.int32))

    def copy_current(self, state: SequenceMoveState) -> Schedule:
        return Schedule(state.current.sequence.copy())

    def copy_best(self, state: SequenceMoveState) -> Schedule:
        return Schedule(state.best.copy())

    def describe_move(self, state: SequenceMoveState) -> str:
        move, sequence = state.move, state.current.sequence
        return permutation_moves.describe_permutation_move(
            move.kind, move.first, move.middle, move.last, lambda position: self._names[sequence[position]]
        )

    def describe_attribute(self, position: int, job: int) -> str:
        return Text(
            "{job} in position {position}", job=self._names[job], position=format_number(position + 1)
        )

    def get_tabu_defaults(self) -> TabuDefaults:
        if self._operator == MIX:
            return TabuDefaults(tenure=10, candidate_count=10, final_candidate_count=1000)
        return TabuDefaults(tenure=3 + len(self._names) // 5)

    def estimate_temperatures(self, uphill_deltas: np.ndarray) -> tuple[float, float]:
        # A large instance starts from a dispatching rule, and would not recover from a high temperature.
        scale = min(1, MAX_RANDOM_START_SIZE / len(self._names))
        return scale * float(np.quantile(uphill_deltas, 0.4)), float(np.quantile(uphill_deltas, 0.02)) / 20


@inline
def to_permutation_move(move_type: int, first: int, last: int) -> tuple[int, int, int, int]:
    """Return (kind, first, middle, last). An insertion moves the job at one end to the other end."""
    kind = PermutationMove.SWAP.value if move_type == SWAP else PermutationMove.EXCHANGE.value
    return kind, first, first + 1 if move_type == INSERT_LATER else last, last


@inner
def _stage_move(
    state: SequenceMoveState, kind: int, first: int, middle: int, last: int, limit: float
) -> float:
    if first < 0 or first == last or last >= len(state.best):
        return math.inf
    state.move.kind, state.move.first, state.move.middle, state.move.last = kind, first, middle, last
    return evaluate_move(state.current, kind, first, middle, last, limit)


@implements(interfaces.propose_move, SequenceMoveState)
def _propose_move(state: SequenceMoveState, rng: Generator, threshold: float, scale: float) -> float:
    kind, count = state.move.operator, len(state.best)
    if kind == MIX:
        is_long = count > MAX_DISTANCE and rng.random() < LONG_MOVE_PROBABILITY
        max_distance = min(count - 1, MAX_LONG_DISTANCE if is_long else MAX_DISTANCE)
        distance = 1 + int(max_distance * rng.random() ** 3)  # Short moves are accepted more often.
        first = draw_index(rng, count - distance)
        kind, first, middle, last = to_permutation_move(draw_index(rng, 3), first, first + distance)
    else:
        first, middle, last = permutation_moves.draw_permutation_move(kind, count, rng)
    return _stage_move(state, kind, first, middle, last, threshold)


@implements(interfaces.count_neighbours, SequenceMoveState)
def _count_neighbours(state: SequenceMoveState) -> int:
    kind, count = state.move.operator, len(state.best)
    return 3 * count * min(count - 1, MAX_DISTANCE) if kind == MIX else count_permutation_moves(kind, count)


@inline
def _stage_neighbour(state: SequenceMoveState, index: int, limit: float) -> float:
    kind, count = state.move.operator, len(state.best)
    if kind == MIX:
        first = index // 3 % count
        kind, first, middle, last = to_permutation_move(index % 3, first, first + 1 + index // 3 // count)
    else:
        first, middle, last = permutation_moves.get_permutation_move(kind, count, index)
    return _stage_move(state, kind, first, middle, last, limit)


@implements(interfaces.propose_neighbour, SequenceMoveState)
def _propose_neighbour(state: SequenceMoveState, index: int, scale: float) -> float:
    return _stage_neighbour(state, index, 0.0)  # Hill climbing needs no exact positive delta.


@implements(move_attributes.propose_candidate, SequenceMoveState)
def _propose_candidate(state: SequenceMoveState, index: int, threshold: float) -> float:
    return _stage_neighbour(state, index, threshold)


@implements(move_attributes.list_move_attributes, SequenceMoveState)
def _list_move_attributes(state: SequenceMoveState, attributes: MoveAttributes) -> None:
    """An attribute is a position and its job. A move is represented by the two ends of its range."""
    move, sequence = state.move, state.current.sequence
    is_exchange = move.kind == PermutationMove.EXCHANGE or move.kind == PermutationMove.OR_OPT
    record_removed(attributes, move.first, sequence[move.first])
    record_removed(attributes, move.last, sequence[move.last])
    record_added(attributes, move.first, sequence[move.middle if is_exchange else move.last])
    record_added(attributes, move.last, sequence[move.middle - 1 if is_exchange else move.first])


@inline
def _copy_move(target: ProposedMove, source: ProposedMove) -> None:
    target.kind, target.first, target.middle, target.last = (
        source.kind,
        source.first,
        source.middle,
        source.last,
    )


@implements(move_attributes.save_move, SequenceMoveState)
def _save_move(state: SequenceMoveState) -> None:
    _copy_move(state.saved_move, state.move)


@implements(move_attributes.restore_move, SequenceMoveState)
def _restore_move(state: SequenceMoveState) -> None:
    _copy_move(state.move, state.saved_move)


@implements(interfaces.accept_move, SequenceMoveState)
def _accept_move(state: SequenceMoveState) -> None:
    apply_move(state.current, state.move.kind, state.move.first, state.move.middle, state.move.last)


@implements(interfaces.reject_move, SequenceMoveState)
def _reject_move(state: SequenceMoveState) -> None:
    pass


@implements(interfaces.save_best, SequenceMoveState)
def _save_best(state: SequenceMoveState) -> None:
    copy_array(state.best, state.current.sequence)


@implements(interfaces.randomise_solution, SequenceMoveState)
def _randomise_solution(state: SequenceMoveState, rng: Generator) -> float:
    permutation_moves.randomise_permutation(state.current.candidate, rng)
    return sequence_state.load_sequence(state.current, state.current.candidate)
