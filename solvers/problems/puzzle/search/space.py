"""The puzzle as a state space, with its admissible heuristics."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solvers.algorithms.best_first import state_space
from solvers.core.search import PrecomputeProgress
from solvers.jit.arrays import freeze_array
from solvers.jit.decorators import implements, inner, kernel
from solvers.jit.records import Record
from solvers.problems.puzzle.algorithms import select_heuristic
from solvers.problems.puzzle.instance import MoveSequence, PuzzleInstance
from solvers.problems.puzzle.search import grid as grids
from solvers.problems.puzzle.search.patterns import lookup, store
from solvers.problems.puzzle.shape import Board, Shape, get_neighbours
from solvers.text import Text

MAX_LISTED_MOVES = 6
AUTOMATIC_HEURISTICS = {
    "linear-conflict": Text("Linear conflict"),
    "pattern-database": Text("Pattern databases"),
}


class PuzzleScalars(Record):
    blank: int = 0  # The blank's cell.
    depth: int = 0  # The current row of `stack`.
    base_heuristic: int = 0  # The sum of `costs` over the tiles.
    is_informed: int  # These two flags are 0 or 1. As `bool` fields they make IDA* about 5% slower.
    uses_conflicts: int
    label_bits: int  # The width of a label in a key.


class PuzzleState(NamedTuple):
    """h is `base_heuristic` plus twice the number of detours that conflicts or pattern databases prove."""

    scalars: PuzzleScalars
    tiles: np.ndarray  # The label in each cell.
    grid: grids.Grid
    costs: np.ndarray  # (label, cell)
    tables: lookup.PatternDatabases
    codes: np.ndarray  # Of each view.
    stack: np.ndarray  # (depth, 1 + 2 * partitions): the detours, then each partition's sum and old code.
    cells: np.ndarray  # A buffer for the cell of each label.


class PuzzleSpace(state_space.StateSpace):
    action_count = 4

    def __init__(self, instance: PuzzleInstance, heuristic: str) -> None:
        self._instance = instance
        self._heuristic, self.board_shape = heuristic, instance.shape
        if heuristic == "automatic":
            self._heuristic = select_heuristic(instance.shape)
            self.automatic_heuristic = AUTOMATIC_HEURISTICS[self._heuristic]
        self._tables = lookup.NO_TABLES
        self._label_bits = (instance.shape.cell_count - 1).bit_length()
        self.key_length = -(-instance.shape.cell_count // (64 // self._label_bits))

    def precompute_tables(self) -> Iterator[PrecomputeProgress]:
        if self._heuristic == "pattern-database":
            self._tables = yield from store.load_databases(self._instance.shape, self._instance.goal.index(0))
            self.table_bytes = sum(array.nbytes for array in (self._tables.entries, *self._tables.layout))

    def create_state(self) -> PuzzleState:
        instance, tables, name = self._instance, self._tables, self._heuristic
        grid = grids.create_grid(instance.shape, instance.goal)
        costs = grids.compute_axis_distances(grid).sum(axis=0)
        scalars = PuzzleScalars(
            is_informed=name != "none", uses_conflicts=name == "linear-conflict", label_bits=self._label_bits
        )
        state = PuzzleState(
            scalars,
            grids.label_tiles(instance.board, instance.goal),
            grid,
            freeze_array(costs > 0 if name == "misplaced" else costs, np.int8),
            tables,
            np.zeros(len(tables.views), np.int64),
            np.empty((state_space.MAX_DEPTH + 2, 1 + 2 * tables.view_indices.shape[1]), np.int64),
            np.empty(instance.shape.cell_count, np.uint8),
        )
        recompute_heuristic(state)
        return state

    def create_solution(self, actions: np.ndarray) -> MoveSequence:
        return list_moved_tiles(self._instance.shape, self._instance.board, actions.tolist())

    def format_path(self, actions: np.ndarray) -> str:
        moves = self.create_solution(actions)
        if not moves:
            return Text("the start")
        prefix = "… " if len(moves) > MAX_LISTED_MOVES else ""
        return Text("the board after {moves}", moves=prefix + " ".join(map(str, moves[-MAX_LISTED_MOVES:])))

    def decode_keys(self, keys: np.ndarray) -> np.ndarray:
        indices, positions = np.divmod(np.arange(self._instance.shape.cell_count), 64 // self._label_bits)
        labels = keys[:, indices] >> positions * self._label_bits & (1 << self._label_bits) - 1
        return np.array(self._instance.goal, np.uint8)[labels]


def list_moved_tiles(shape: Shape, board: Board, directions: list[int]) -> MoveSequence:
    """Return the tiles that move when the blank follows `directions` from `board`."""
    tiles, blank, neighbours, moves = list(board), board.index(0), get_neighbours(shape), []
    for direction in directions:
        cell = neighbours[blank][direction]
        tiles[blank] = tiles[cell]
        moves.append(tiles[cell])
        blank = cell
    return tuple(moves)


@kernel
def recompute_heuristic(state: PuzzleState) -> int:
    reset_state(state)
    return state_space.get_heuristic(state)


@inner
def reset_state(state: PuzzleState) -> None:
    """Recompute every derived field from `state.tiles`, and clear the undo stack."""
    scalars, tiles, tables, root = state.scalars, state.tiles, state.tables, state.stack[0]
    total = 0
    for cell in range(len(tiles)):
        state.cells[tiles[cell]] = cell
        total += state.costs[tiles[cell], cell]
    scalars.depth, scalars.base_heuristic, scalars.blank = 0, total, state.cells[state.grid.blank_label]
    for column in range(len(root)):
        root[column] = 0
    if scalars.uses_conflicts:
        root[0] = grids.count_conflicts(state.grid, tiles)
    for index in range(len(tables.views)):
        state.codes[index] = lookup.compute_code(tables, index, state.cells, scalars.blank)
        column = 1 + 2 * tables.views[index].partition_index
        root[column] += state.codes[index] & 15
        root[0] = max(root[0], root[column])


@implements(state_space.apply_action, PuzzleState)
def _apply_action(state: PuzzleState, action: int) -> bool:
    scalars, tables, blank = state.scalars, state.tables, state.scalars.blank
    cell = state.grid.neighbours[blank, action]
    if cell < 0:
        return False
    tile, parent, child = state.tiles[cell], state.stack[scalars.depth], state.stack[scalars.depth + 1]
    scalars.base_heuristic += state.costs[tile, blank] - state.costs[tile, cell]
    scalars.blank = cell
    scalars.depth += 1
    conflict_delta = grids.slide_tile(state.grid, state.tiles, cell, blank, scalars.uses_conflicts != 0)
    detour_count = parent[0] + conflict_delta if scalars.uses_conflicts else 0
    for partition in range(tables.view_indices.shape[1]):
        index = tables.view_indices[tile, partition]
        old_code = state.codes[index]
        new_code = state.codes[index] = lookup.update_code(tables, index, old_code, cell, blank)
        total = parent[1 + 2 * partition] + (new_code & 15) - (old_code & 15)
        child[1 + 2 * partition], child[2 + 2 * partition] = total, old_code
        detour_count = max(detour_count, total)
    child[0] = detour_count
    return True


@implements(state_space.undo_action, PuzzleState)
def _undo_action(state: PuzzleState, action: int) -> None:
    scalars, blank, view_indices = state.scalars, state.scalars.blank, state.tables.view_indices
    cell = state.grid.neighbours[blank, 3 - action]
    tile = state.tiles[cell]
    state.tiles[blank], state.tiles[cell] = tile, state.grid.blank_label
    for partition in range(view_indices.shape[1]):
        state.codes[view_indices[tile, partition]] = state.stack[scalars.depth, 2 + 2 * partition]
    scalars.base_heuristic += state.costs[tile, blank] - state.costs[tile, cell]
    scalars.blank = cell
    scalars.depth -= 1


@implements(state_space.get_inverse_action, PuzzleState)
def _get_inverse_action(state: PuzzleState, action: int) -> int:
    return 3 - action


@implements(state_space.get_heuristic, PuzzleState)
def _get_heuristic(state: PuzzleState) -> int:
    scalars = state.scalars
    return scalars.is_informed * (scalars.base_heuristic + 2 * state.stack[scalars.depth, 0])


@implements(state_space.is_goal, PuzzleState)
def _is_goal(state: PuzzleState) -> bool:
    return state.scalars.base_heuristic == 0


@implements(state_space.write_key, PuzzleState)
def _write_key(state: PuzzleState, key: np.ndarray) -> None:
    label_bits, index, shift, value = state.scalars.label_bits, 0, 0, 0
    for cell in range(len(state.tiles)):
        if shift + label_bits > 64:
            key[index] = value
            index, shift, value = index + 1, 0, 0
        value |= state.tiles[cell] << shift
        shift += label_bits
    key[index] = value


@implements(state_space.load_key, PuzzleState)
def _load_key(state: PuzzleState, key: np.ndarray) -> None:
    label_bits, index, shift = state.scalars.label_bits, 0, 0
    for cell in range(len(state.tiles)):
        if shift + label_bits > 64:
            index, shift = index + 1, 0
        state.tiles[cell] = key[index] >> shift & (1 << label_bits) - 1
        shift += label_bits
    reset_state(state)
