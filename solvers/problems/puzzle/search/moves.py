"""Single-tile moves for local search. The energy is only the heuristic, which has many local optima."""

import math
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces, move_attributes
from solvers.algorithms.best_first.state_space import apply_action, get_heuristic, undo_action
from solvers.algorithms.move_attributes import (
    AttributeMoveOperator,
    MoveAttributes,
    TabuDefaults,
    record_added,
    record_removed,
)
from solvers.jit.arrays import copy_array, draw_index, freeze_array
from solvers.jit.decorators import implements, inline, inner
from solvers.jit.records import Record
from solvers.problems.puzzle.instance import MoveSequence, PuzzleInstance
from solvers.problems.puzzle.search.grid import label_tiles
from solvers.problems.puzzle.search.space import PuzzleSpace, PuzzleState, recompute_heuristic, reset_state
from solvers.text import Text

ENERGY_PER_MOVE = 2.0**-20  # A solution's energy is thus below that of any unsolved board, which is its h.
MAX_PATH_LENGTH = 20_000
HASH_SLOTS = 1 << 16


class PuzzleMoveScalars(Record):
    length: int = 0  # Of `path`.
    best_length: int = 0
    action: int = -1  # The proposed action, or -1 if it is illegal.
    saved_action: int = -1
    old_blank: int = 0  # The blank's cell before the proposed action.
    energy: float = 0.0


class PuzzleMoveState(NamedTuple):
    scalars: PuzzleMoveScalars
    puzzle: PuzzleState
    initial_tiles: np.ndarray
    path: np.ndarray  # The label that each move slides. A return to an earlier board removes the cycle.
    best_path: np.ndarray
    zobrist_keys: np.ndarray  # (label, cell)
    hashes: np.ndarray  # The hash of the board after each prefix of `path`.
    lengths: np.ndarray  # By the low bits of a hash: the latest path length that had them.


class PuzzleMoves(AttributeMoveOperator):
    default_steps = 200_000

    def __init__(self, instance: PuzzleInstance, heuristic: str) -> None:
        self._instance = instance
        self._space = PuzzleSpace(instance, heuristic)
        self._goal = np.array(instance.goal)
        keys = np.random.default_rng(0).integers(0, 2**63, (len(self._goal),) * 2)
        self._zobrist_keys = freeze_array(keys, np.int64)

    def create_state(self) -> PuzzleMoveState:
        puzzle, path = self._space.create_state(), np.zeros(MAX_PATH_LENGTH, np.uint8)
        hashes, lengths = np.zeros(MAX_PATH_LENGTH + 1, np.int64), np.zeros(HASH_SLOTS, np.int32)
        scalars, tiles = PuzzleMoveScalars(), puzzle.tiles.copy()
        return PuzzleMoveState(scalars, puzzle, tiles, path, path.copy(), self._zobrist_keys, hashes, lengths)

    def set_solution(self, state: PuzzleMoveState, solution: MoveSequence) -> float:
        instance, moves = self._instance, solution[:MAX_PATH_LENGTH]
        state.path[: len(moves)] = label_tiles(moves, instance.goal)
        state.puzzle.tiles[:] = label_tiles(instance.apply_moves(moves), instance.goal)
        state.lengths[:] = 0
        state.hashes[: len(moves) + 1] = np.arange(len(moves) + 1)  # Arbitrary, since hashes are relative.
        state.scalars.length = len(moves)
        state.scalars.energy = recompute_heuristic(state.puzzle) or len(moves) * ENERGY_PER_MOVE
        return float(state.scalars.energy)

    def copy_current(self, state: PuzzleMoveState) -> MoveSequence:
        return tuple(self._goal[state.path[: state.scalars.length]].tolist())

    def copy_best(self, state: PuzzleMoveState) -> MoveSequence:
        return tuple(self._goal[state.best_path[: state.scalars.best_length]].tolist())

    def describe_move(self, state: PuzzleMoveState) -> str:
        tile = self._instance.goal[state.puzzle.tiles[state.scalars.old_blank]]
        return (
            Text("Slide {tile} down.", tile=tile),
            Text("Slide {tile} right.", tile=tile),
            Text("Slide {tile} left.", tile=tile),
            Text("Slide {tile} up.", tile=tile),
        )[state.scalars.action]

    def describe_attribute(self, label: int, cell: int) -> str:
        row, column = divmod(cell, self._instance.shape.columns)
        tile = self._instance.goal[label]
        return Text("{tile} in row {row}, column {column}", tile=tile, row=row + 1, column=column + 1)

    def get_tabu_defaults(self) -> TabuDefaults:
        return TabuDefaults(tenure=4)

    def estimate_temperatures(self, uphill_deltas: np.ndarray) -> tuple[float, float]:
        # Leaving a local optimum takes several uphill moves, so the chain freezes below 0.4.
        return 1.5, 0.4


@implements(interfaces.count_neighbours, PuzzleMoveState)
def _count_neighbours(state: PuzzleMoveState) -> int:
    return 4


@inner
def _propose_action(state: PuzzleMoveState, action: int) -> float:
    scalars, puzzle = state.scalars, state.puzzle
    scalars.old_blank, scalars.action = puzzle.scalars.blank, -1
    if not apply_action(puzzle, action):
        return math.inf
    scalars.action = action
    tile = puzzle.tiles[scalars.old_blank]
    if scalars.length == MAX_PATH_LENGTH and tile != state.path[MAX_PATH_LENGTH - 1]:
        return math.inf
    heuristic = get_heuristic(puzzle)
    return (heuristic if heuristic else _compute_new_length(state) * ENERGY_PER_MOVE) - scalars.energy


@inline
def _compute_new_hash(state: PuzzleMoveState) -> int:
    cell, keys = state.scalars.old_blank, state.zobrist_keys[state.puzzle.tiles[state.scalars.old_blank]]
    return state.hashes[state.scalars.length] ^ keys[cell] ^ keys[state.puzzle.scalars.blank]


@inline
def _compute_new_length(state: PuzzleMoveState) -> int:
    length, new_hash = state.scalars.length, _compute_new_hash(state)
    if length and state.path[length - 1] == state.puzzle.tiles[state.scalars.old_blank]:
        return length - 1
    cycle_start = state.lengths[new_hash & HASH_SLOTS - 1]
    return cycle_start if cycle_start < length and state.hashes[cycle_start] == new_hash else length + 1


@inner
def _commit_action(state: PuzzleMoveState) -> None:
    scalars, puzzle = state.scalars, state.puzzle
    length, new_hash = _compute_new_length(state), _compute_new_hash(state)
    if length > scalars.length:
        state.path[scalars.length] = puzzle.tiles[scalars.old_blank]
    state.hashes[length], state.lengths[new_hash & HASH_SLOTS - 1], scalars.length = new_hash, length, length
    copy_array(puzzle.stack[0], puzzle.stack[1])
    puzzle.scalars.depth = 0
    scalars.energy = get_heuristic(puzzle) if get_heuristic(puzzle) else length * ENERGY_PER_MOVE


@implements(interfaces.propose_move, PuzzleMoveState)
def _propose_move(state: PuzzleMoveState, rng: Generator, threshold: float, scale: float) -> float:
    action = draw_index(rng, 4)
    while state.puzzle.grid.neighbours[state.puzzle.scalars.blank, action] < 0:
        action = draw_index(rng, 4)
    return _propose_action(state, action)


@implements(interfaces.propose_neighbour, PuzzleMoveState)
def _propose_neighbour(state: PuzzleMoveState, index: int, scale: float) -> float:
    return _propose_action(state, index)


@implements(interfaces.accept_move, PuzzleMoveState)
def _accept_move(state: PuzzleMoveState) -> None:
    _commit_action(state)


@implements(interfaces.reject_move, PuzzleMoveState)
def _reject_move(state: PuzzleMoveState) -> None:
    if state.scalars.action >= 0:
        undo_action(state.puzzle, state.scalars.action)


@implements(move_attributes.list_move_attributes, PuzzleMoveState)
def _list_move_attributes(state: PuzzleMoveState, attributes: MoveAttributes) -> None:
    """An attribute is a tile's label and its cell."""
    label = state.puzzle.tiles[state.scalars.old_blank]
    record_removed(attributes, label, state.puzzle.scalars.blank)
    record_added(attributes, label, state.scalars.old_blank)


@implements(move_attributes.save_move, PuzzleMoveState)
def _save_move(state: PuzzleMoveState) -> None:
    state.scalars.saved_action = state.scalars.action


@implements(move_attributes.restore_move, PuzzleMoveState)
def _restore_move(state: PuzzleMoveState) -> None:
    _propose_action(state, state.scalars.saved_action)


@implements(interfaces.save_best, PuzzleMoveState)
def _save_best(state: PuzzleMoveState) -> None:
    state.scalars.best_length = state.scalars.length
    for index in range(state.scalars.length):
        state.best_path[index] = state.path[index]


@implements(interfaces.randomise_solution, PuzzleMoveState)
def _randomise_solution(state: PuzzleMoveState, rng: Generator) -> float:
    """Take a random walk from the start board, because every state needs a path of legal moves."""
    copy_array(state.puzzle.tiles, state.initial_tiles)
    reset_state(state.puzzle)
    state.scalars.length, state.scalars.energy = 0, get_heuristic(state.puzzle)
    for _ in range(draw_index(rng, 20 * len(state.initial_tiles))):
        if _propose_action(state, draw_index(rng, 4)) < math.inf:
            _commit_action(state)
    return state.scalars.energy
