"""A board that counts the queens on every line, so that moving a queen takes O(1) time to evaluate."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.core.interruption import iter_chunks
from solvers.jit.arrays import draw_index
from solvers.jit.decorators import inline, inner, kernel
from solvers.jit.records import Record
from solvers.problems.queens.instance import remove_row_conflicts

MAX_GREEDY_ATTEMPTS = 64  # Free rows drawn for a column before its queen is placed under attack.
INITIAL_CHUNK_SIZE = 10_000  # In columns, during set-up.


class BoardTotals(Record):
    conflict_count: int = 0  # Attacking pairs.
    candidate_count: int = 0


class ConflictCounts(NamedTuple):
    rows: np.ndarray
    row_counts: np.ndarray
    rising_counts: np.ndarray  # The queens on each diagonal, by row - column + n.
    falling_counts: np.ndarray  # By row + column.
    # Columns that hold at least one queen of every attacking pair, so that a large board is never scanned.
    candidates: np.ndarray
    is_candidate: np.ndarray
    totals: BoardTotals


def create_board(n: int) -> ConflictCounts:
    row_counts, rising, falling, candidates = (np.zeros(size, np.int32) for size in (n, 2 * n, 2 * n, n))
    rows = np.arange(n, dtype=np.int32)
    return ConflictCounts(rows, row_counts, rising, falling, candidates, np.zeros(n, bool), BoardTotals())


@inline
def count_aligned_queens(board: ConflictCounts, column: int, row: int) -> int:
    """Count the queens on the three lines through a square. A queen on the square counts three times."""
    rising_count = board.rising_counts[row - column + len(board.rows)]
    return board.row_counts[row] + rising_count + board.falling_counts[row + column]


@inline
def count_attackers(board: ConflictCounts, column: int) -> int:
    return count_aligned_queens(board, column, board.rows[column]) - 3


@inline
def _update_counts(board: ConflictCounts, column: int, row: int, delta: int) -> None:
    board.row_counts[row] += delta
    board.rising_counts[row - column + len(board.rows)] += delta
    board.falling_counts[row + column] += delta


@inline
def remove_queen(board: ConflictCounts, column: int) -> None:
    board.totals.conflict_count -= count_attackers(board, column)
    _update_counts(board, column, board.rows[column], -1)


@inline
def add_queen(board: ConflictCounts, column: int, row: int) -> None:
    board.totals.conflict_count += count_aligned_queens(board, column, row)
    board.rows[column] = row
    _update_counts(board, column, row, 1)


@inner
def swap_queens(board: ConflictCounts, first: int, second: int) -> int:
    """Exchange the rows of two columns, and return the delta in attacking pairs."""
    previous_count, row = board.totals.conflict_count, board.rows[first]
    remove_queen(board, first)
    remove_queen(board, second)
    add_queen(board, first, board.rows[second])
    add_queen(board, second, row)
    return board.totals.conflict_count - previous_count


@inline
def update_candidates(board: ConflictCounts, column: int) -> None:
    """Add `column` to the candidates if its queen is attacked. Call this for every queen that has moved."""
    if count_attackers(board, column) and not board.is_candidate[column]:
        board.is_candidate[column] = True
        board.candidates[board.totals.candidate_count] = column
        board.totals.candidate_count += 1


@inner
def draw_attacked_column(board: ConflictCounts, rng: Generator) -> int:
    """Return the column of an attacked queen, or any column if there is none."""
    totals = board.totals
    # The candidates may hold only one queen of a pair. On a small board, these draws find the other as well.
    for _ in range(16 if len(board.rows) < 32 * totals.conflict_count else 1):
        column = draw_index(rng, len(board.rows))
        if count_attackers(board, column):
            return column
    while totals.candidate_count:
        index = draw_index(rng, totals.candidate_count)
        column = board.candidates[index]
        if count_attackers(board, column):
            break
        totals.candidate_count -= 1
        board.candidates[index], board.is_candidate[column] = board.candidates[totals.candidate_count], False
    return column


@inner
def clear_board(board: ConflictCounts) -> None:
    for index in range(len(board.rows)):
        board.row_counts[index], board.is_candidate[index] = 0, False
    for index in range(len(board.rising_counts)):
        board.rising_counts[index] = board.falling_counts[index] = 0
    board.totals.conflict_count = board.totals.candidate_count = 0


@inner
def fill_columns(board: ConflictCounts, rows: np.ndarray, start: int, stop: int) -> float:
    """Add the queens of `rows[start:stop]` to a board that is empty from `start`. Return its energy."""
    for column in range(start, stop):
        add_queen(board, column, rows[column])
        update_candidates(board, column)
    return float(board.totals.conflict_count)


@kernel
def _run_fill_columns(board: ConflictCounts, rows: np.ndarray, start: int, stop: int) -> None:
    fill_columns(board, rows, start, stop)


def load_rows(board: ConflictCounts, rows: np.ndarray, requires_permutation: bool) -> float:
    """Replace the board's queens in interruptible chunks, and return its energy."""
    rows = np.array(rows, np.int32)
    board.totals.conflict_count = board.totals.candidate_count = 0
    for counts in (board.row_counts, board.rising_counts, board.falling_counts, board.is_candidate):
        for chunk in iter_chunks(len(counts), 100 * INITIAL_CHUNK_SIZE):
            counts[chunk] = 0
    for chunk in iter_chunks(len(rows), INITIAL_CHUNK_SIZE):
        _run_fill_columns(board, rows, chunk.start, chunk.stop)
    if requires_permutation and board.row_counts.max() > 1:
        return load_rows(board, remove_row_conflicts(rows), False)
    return float(board.totals.conflict_count)


@inner
def place_queen(board: ConflictCounts, rng: Generator, column: int, max_attempts: int) -> None:
    """Fill the next column with a free row, a safe one if it is drawn. `rows[column:]` are the free rows."""
    rows, index = board.rows, column
    for _ in range(max_attempts):
        index = column + draw_index(rng, len(rows) - column)
        row = rows[index]
        if board.falling_counts[row + column] + board.rising_counts[row - column + len(rows)] == 0:
            break
    row, rows[index] = rows[index], rows[column]
    add_queen(board, column, row)
    update_candidates(board, column)


@kernel
def place_queens_greedily(board: ConflictCounts, rng: Generator, start: int, stop: int) -> None:
    for column in range(start, stop):
        place_queen(board, rng, column, MAX_GREEDY_ATTEMPTS)
