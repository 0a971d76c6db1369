"""The move operator of N-queens."""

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
from solvers.core.interruption import iter_chunks
from solvers.encodings import permutation_moves
from solvers.encodings.permutation_moves import PermutationMove
from solvers.jit.arrays import copy_array, draw_index, get_choice_code
from solvers.jit.decorators import implements, inner, kernel
from solvers.jit.records import Record
from solvers.problems.queens.instance import Board
from solvers.problems.queens.search import conflicts
from solvers.text import Text, format_number

ATTACKED, COLUMN = 10, 11  # Move types beyond those of PermutationMove.
BOARD_MOVE_TYPES = {"attacked": ATTACKED, "column": COLUMN}
MAX_ENUMERATED_SIZE = 1000  # On a larger board, swaps of attacked queens are sampled.
MAX_ATTACKED_SAMPLE_SIZE = 200  # For an iteration of tabu search.


class BoardMove(Record):
    move_type: int
    first: int = 0
    middle: int = 0  # For COLUMN, the new row.
    last: int = 0
    saved_first: int = 0
    saved_middle: int = 0
    saved_last: int = 0


class BoardMoveState(NamedTuple):
    board: conflicts.ConflictCounts
    best_rows: np.ndarray
    buffer: np.ndarray  # The rows of the moved segment that are not on the board: the new or the old ones.
    move: BoardMove


class BoardMoves(AttributeMoveOperator):
    def __init__(self, n: int, move: str) -> None:
        move_type = BOARD_MOVE_TYPES.get(move) or get_choice_code(PermutationMove, move)
        self._n, self._move_type = n, move_type
        if move_type == ATTACKED:
            self.default_steps = 4000 + 400 * min(n, 50_000)
        else:
            move_cost = 1 if move_type in (PermutationMove.SWAP, COLUMN) else 1 + n // 8
            self.default_steps = min(10_000 + 200 * n * n, 20_000_000 // move_cost)

    def create_state(self) -> BoardMoveState:
        best_rows, buffer = np.zeros((2, self._n), np.int32)
        move = BoardMove(move_type=self._move_type)
        return BoardMoveState(conflicts.create_board(self._n), best_rows, buffer, move)

    def set_solution(self, state: BoardMoveState, solution: Board) -> float:
        return conflicts.load_rows(state.board, solution.rows, self._move_type != COLUMN)

    def set_random_solution(self, state: BoardMoveState, rng: Generator) -> float:
        for chunk in iter_chunks(self._n, conflicts.INITIAL_CHUNK_SIZE):
            _run_draw_rows(state, rng, chunk.start, chunk.stop)
        return conflicts.load_rows(state.board, state.buffer, False)

    def copy_current(self, state: BoardMoveState) -> Board:
        return Board(state.board.rows.copy())

    def copy_best(self, state: BoardMoveState) -> Board:
        return Board(state.best_rows.copy())

    def describe_move(self, state: BoardMoveState) -> str:
        move = state.move
        if self._move_type == COLUMN:
            column, row = format_number(move.first + 1), format_number(state.buffer[move.first] + 1)
            return Text("Move the queen of column {column} to row {row}.", column=column, row=row)
        return permutation_moves.describe_permutation_move(
            PermutationMove.SWAP if self._move_type == ATTACKED else self._move_type,
            move.first,
            move.middle,
            move.last,
            lambda index: Text("column {column}", column=format_number(index + 1)),
        )

    def describe_attribute(self, column: int, row: int) -> str:
        return Text(
            "column {column}, row {row}", column=format_number(column + 1), row=format_number(row + 1)
        )

    def get_tabu_defaults(self) -> TabuDefaults:
        sample_size = min(2 * self._n, MAX_ATTACKED_SAMPLE_SIZE) if self._move_type == ATTACKED else 0
        return TabuDefaults(tenure=min(2 + self._n // 4, 10), candidate_count=sample_size)

    def create_symmetric_operator(self) -> BoardMoves:
        return BoardMoves(self._n, "swap") if self._move_type == ATTACKED else self

    def estimate_temperatures(self, uphill_deltas: np.ndarray) -> tuple[float, float]:
        """An attack costs 1 and can arise in about n ways, so the freezing temperature is near 1 / ln n."""
        temperature = 1 / math.log(self._n + 2)
        return temperature * (3 if self._n <= MAX_RANDOM_START_SIZE else 1), temperature / 3


@inner
def _toggle_move(state: BoardMoveState) -> int:
    """Apply the move, or undo it if it is applied, and return the delta in attacking pairs."""
    board, move = state.board, state.move
    if move.move_type == PermutationMove.SWAP or move.move_type == ATTACKED:
        return conflicts.swap_queens(board, move.first, move.last)
    previous_count = board.totals.conflict_count
    for column in range(move.first, move.last + 1):
        conflicts.remove_queen(board, column)
        row, state.buffer[column] = state.buffer[column], board.rows[column]
        conflicts.add_queen(board, column, row)
    return board.totals.conflict_count - previous_count


@inner
def _stage_move(state: BoardMoveState, first: int, middle: int, last: int) -> None:
    move, rows = state.move, state.board.rows
    move.first, move.middle, move.last = first, middle, last
    if move.move_type == COLUMN:
        state.buffer[first] = middle
    elif move.move_type != PermutationMove.SWAP and move.move_type != ATTACKED:
        copy_array(state.buffer[first : last + 1], rows[first : last + 1])
        permutation_moves.apply_permutation_move(state.buffer, move.move_type, first, middle, last)


@inner
def _evaluate_move(state: BoardMoveState, first: int, middle: int, last: int) -> float:
    if first < 0 or (state.board.rows[first] == middle if state.move.move_type == COLUMN else first == last):
        return math.inf
    _stage_move(state, first, middle, last)
    delta = _toggle_move(state)
    _toggle_move(state)
    return float(delta)


@implements(interfaces.propose_move, BoardMoveState)
def _propose_move(state: BoardMoveState, rng: Generator, threshold: float, scale: float) -> float:
    move_type, n = state.move.move_type, len(state.buffer)
    if move_type == ATTACKED:
        first, middle, last = conflicts.draw_attacked_column(state.board, rng), 0, draw_index(rng, n)
    elif move_type == COLUMN:
        first = last = draw_index(rng, n)
        middle = draw_index(rng, n)
    else:
        first, middle, last = permutation_moves.draw_permutation_move(move_type, n, rng)
    return _evaluate_move(state, first, middle, last)


@implements(interfaces.count_neighbours, BoardMoveState)
def _count_neighbours(state: BoardMoveState) -> int:
    move_type, n = state.move.move_type, len(state.buffer)
    if move_type == COLUMN:
        return n * (n - 1)
    if move_type == ATTACKED and n > MAX_ENUMERATED_SIZE:
        return 0
    return permutation_moves.count_permutation_moves(move_type, n)


@implements(interfaces.propose_neighbour, BoardMoveState)
def _propose_neighbour(state: BoardMoveState, index: int, scale: float) -> float:
    move_type, n = state.move.move_type, len(state.buffer)
    if move_type == COLUMN:
        first = last = index // (n - 1)
        middle = (state.board.rows[first] + 1 + index % (n - 1)) % n
    else:  # ATTACKED enumerates pairs, as SWAP does.
        first, middle, last = permutation_moves.get_permutation_move(move_type, n, index)
    return _evaluate_move(state, first, middle, last)


@implements(interfaces.accept_move, BoardMoveState)
def _accept_move(state: BoardMoveState) -> None:
    _toggle_move(state)
    if state.move.move_type == ATTACKED:
        conflicts.update_candidates(state.board, state.move.first)
        conflicts.update_candidates(state.board, state.move.last)


@implements(interfaces.reject_move, BoardMoveState)
def _reject_move(state: BoardMoveState) -> None:
    pass


@implements(interfaces.save_best, BoardMoveState)
def _save_best(state: BoardMoveState) -> None:
    copy_array(state.best_rows, state.board.rows)


@implements(move_attributes.list_move_attributes, BoardMoveState)
def _list_move_attributes(state: BoardMoveState, attributes: MoveAttributes) -> None:
    """An attribute is a queen's square. A segment move is represented by the columns at its two ends."""
    move, rows = state.move, state.board.rows
    is_swap = move.move_type == PermutationMove.SWAP or move.move_type == ATTACKED
    record_removed(attributes, move.first, rows[move.first])
    record_added(attributes, move.first, rows[move.last] if is_swap else state.buffer[move.first])
    if move.move_type != COLUMN:
        record_removed(attributes, move.last, rows[move.last])
        record_added(attributes, move.last, rows[move.first] if is_swap else state.buffer[move.last])


@implements(move_attributes.save_move, BoardMoveState)
def _save_move(state: BoardMoveState) -> None:
    move = state.move
    move.saved_first, move.saved_middle, move.saved_last = move.first, move.middle, move.last


@implements(move_attributes.restore_move, BoardMoveState)
def _restore_move(state: BoardMoveState) -> None:
    _stage_move(state, state.move.saved_first, state.move.saved_middle, state.move.saved_last)


@inner
def _draw_rows(state: BoardMoveState, rng: Generator, start: int, stop: int) -> None:
    for column in range(start, stop):
        if state.move.move_type == COLUMN:
            state.buffer[column] = draw_index(rng, len(state.buffer))
        else:
            permutation_moves.extend_random_permutation(state.buffer, rng, column)


@kernel
def _run_draw_rows(state: BoardMoveState, rng: Generator, start: int, stop: int) -> None:
    _draw_rows(state, rng, start, stop)


@implements(interfaces.randomise_solution, BoardMoveState)
def _randomise_solution(state: BoardMoveState, rng: Generator) -> float:
    _draw_rows(state, rng, 0, len(state.buffer))
    conflicts.clear_board(state.board)
    return conflicts.fill_columns(state.board, state.buffer, 0, len(state.buffer))
