"""Greedy placement, then repair of attacked queens (Minton and others 1992; Sosic and Gu 1994)."""

import math
from collections.abc import Mapping
from typing import NamedTuple, cast

import numpy as np
from numpy.random import Generator

from solvers.core.search import Search, SearchContext, SliceLimits, Slices, Termination
from solvers.core.snapshot import Explanation, ExplanationTable, SearchSnapshot
from solvers.jit.arrays import draw_index
from solvers.jit.decorators import inner, kernel
from solvers.jit.records import Record
from solvers.problems.queens import pseudocode
from solvers.problems.queens.algorithms import MinConflicts
from solvers.problems.queens.instance import EMPTY, Board
from solvers.problems.queens.search import conflicts
from solvers.problems.queens.search.model import QueensModel
from solvers.text import Text, format_number

MAX_SWAP_OPTIONS = 256  # Evaluated for one repair.
STAGNATION_LIMIT = 60  # Repairs without improvement before a restart, plus 1 per queen up to 1,000.
MAX_LISTED_OPTIONS = 30
MAX_SLICE_OPERATIONS = 2_000_000


class RepairProgress(Record):
    max_attempts: int
    max_restarts: int  # -1 for no limit.
    use_swaps: bool
    steps: int = 0
    best_energy: float = math.inf
    is_best_unsaved: bool = False
    placed_count: int = 0
    stagnant_count: int = 0
    restart_count: int = 0
    column: int = 0  # This and the following fields describe the latest step.
    option_count: int = 0
    min_delta: int = 0
    tie_count: int = 0
    selected_option: int = 0


class MinConflictsState(NamedTuple):
    board: conflicts.ConflictCounts
    best_rows: np.ndarray
    options: np.ndarray  # (MAX_LISTED_OPTIONS, 2): the first rows or columns evaluated, and their deltas.
    progress: RepairProgress


@kernel
def _run_steps(state: MinConflictsState, rng: Generator, last_step: int, target_energy: float) -> None:
    board, progress, totals = state.board, state.progress, state.board.totals
    n, operations = len(board.rows), 0
    while progress.steps < last_step and progress.best_energy > target_energy:
        if operations >= MAX_SLICE_OPERATIONS:
            return
        if progress.stagnant_count > STAGNATION_LIMIT + min(n, 1000):
            if progress.restart_count == progress.max_restarts:
                return
            _restart_search(state)
        if progress.placed_count < n:
            conflicts.place_queen(board, rng, progress.placed_count, progress.max_attempts)
            progress.column = progress.placed_count
            progress.placed_count += 1
            operations += 20
        else:
            previous_count = totals.conflict_count
            progress.column, progress.option_count = conflicts.draw_attacked_column(board, rng), 0
            operations += _repair_by_swap(state, rng) if progress.use_swaps else _repair_in_column(state, rng)
            is_improved = totals.conflict_count < previous_count
            progress.stagnant_count = 0 if is_improved else progress.stagnant_count + 1
        progress.steps += 1
        if progress.placed_count == n and totals.conflict_count <= progress.best_energy:
            progress.best_energy, progress.is_best_unsaved = totals.conflict_count, True


@inner
def _restart_search(state: MinConflictsState) -> None:
    """Save the best board and clear the current one. No repair is uphill, so only a restart could lose it."""
    board, progress = state.board, state.progress
    for column in range(len(board.rows)):
        if progress.is_best_unsaved:
            state.best_rows[column] = board.rows[column]
        board.rows[column] = column
    conflicts.clear_board(board)
    progress.restart_count += 1
    progress.placed_count, progress.stagnant_count, progress.is_best_unsaved = 0, 0, False


@inner
def _consider_option(state: MinConflictsState, rng: Generator, option: int, delta: int) -> None:
    """Track the option of minimum delta, breaking ties uniformly at random."""
    progress = state.progress
    if progress.option_count < len(state.options):
        state.options[progress.option_count, 0], state.options[progress.option_count, 1] = option, delta
    if progress.option_count == 0 or delta < progress.min_delta:
        progress.min_delta, progress.tie_count = delta, 0
    progress.option_count += 1
    if delta == progress.min_delta:
        progress.tie_count += 1
        if rng.random() * progress.tie_count < 1:
            progress.selected_option = option


@inner
def _repair_in_column(state: MinConflictsState, rng: Generator) -> int:
    """Move the queen to the least attacked row, and return the operation count."""
    board, progress = state.board, state.progress
    column, attacker_count = progress.column, conflicts.count_attackers(board, progress.column)
    conflicts.remove_queen(board, column)
    for row in range(len(board.rows)):
        delta = conflicts.count_aligned_queens(board, column, row) - attacker_count
        if row < len(state.options) or delta <= progress.min_delta:
            _consider_option(state, rng, row, delta)
    conflicts.add_queen(board, column, progress.selected_option)
    conflicts.update_candidates(board, column)
    return len(board.rows)


@inner
def _repair_by_swap(state: MinConflictsState, rng: Generator) -> int:
    """Apply the best evaluated swap unless it is uphill, and return the operation count."""
    board, progress = state.board, state.progress
    column, n = progress.column, len(board.rows)
    for index in range(min(n, MAX_SWAP_OPTIONS)):
        other_column = index if n <= MAX_SWAP_OPTIONS else draw_index(rng, n)
        if other_column != column:
            _consider_option(state, rng, other_column, conflicts.swap_queens(board, column, other_column))
            conflicts.swap_queens(board, column, other_column)
            if n > MAX_SWAP_OPTIONS and progress.min_delta < 0:
                break
    if progress.min_delta <= 0:
        conflicts.swap_queens(board, column, progress.selected_option)
        conflicts.update_candidates(board, column)
        conflicts.update_candidates(board, progress.selected_option)
    return 30 * progress.option_count


def create_searches(context: SearchContext[MinConflicts]) -> list[Search]:
    """Return one search for any thread count, since memory access limits its speed."""
    return [MinConflictsSearch(context)]


class MinConflictsSearch(Search):
    def __init__(self, context: SearchContext[MinConflicts]) -> None:
        n, parameters = context.model.size, context.parameters
        self._rng, self._target_energy = context.create_rng(0), context.target_energy
        self.default_steps, self.expected_steps = 20 * n + 1_000_000, n + 30
        self._progress = progress = RepairProgress(
            max_attempts=conflicts.MAX_GREEDY_ATTEMPTS if parameters.placement == "greedy" else 1,
            max_restarts=-1 if parameters.restarts is None else parameters.restarts,
            use_swaps=parameters.repair == "swap",
        )
        self._board = board = conflicts.create_board(n)
        options = np.zeros((MAX_LISTED_OPTIONS, 2), np.int64)
        self._state = MinConflictsState(board, np.zeros(n, np.int32), options, progress)
        cast(QueensModel, context.model).fallback_rows = board.rows
        if (solution := context.initial_solution) is not None:
            self.best_energy = conflicts.load_rows(board, solution.rows, progress.use_swaps)
            progress.best_energy, progress.placed_count, progress.is_best_unsaved = self.best_energy, n, True

    def run_slices(self, limits: SliceLimits) -> Slices:
        progress, totals = self._progress, self._board.totals
        while True:
            previous = None
            if limits.explain:
                previous = (self._copy_board(), int(totals.conflict_count), int(progress.restart_count))
            _run_steps(self._state, self._rng, self.steps + limits.max_steps, self._target_energy)
            if progress.steps == self.steps:
                return Termination("local-optimum", Text("Local optimum: no repair reduces the conflicts."))
            self.steps, self.best_energy = int(progress.steps), float(progress.best_energy)
            if previous:
                self.explanation = self._explain_step(*previous)
            yield None

    def _copy_board(self) -> Board:
        rows = self._board.rows.copy()
        rows[self._progress.placed_count :] = EMPTY
        return Board(rows)

    def _explain_step(self, before: Board, conflict_count: int, restart_count: int) -> Explanation:
        """The arguments describe the state before the step."""
        progress, after = self._progress, self._copy_board()
        column, new_count = int(progress.column), int(self._board.totals.conflict_count)
        square = {"column": format_number(column + 1), "row": format_number(after.rows[column] + 1)}
        details = (
            (Text("Attacking pairs before"), format_number(conflict_count)),
            (Text("After"), format_number(new_count)),
        )
        if progress.restart_count > restart_count:
            headline = Text("Restart after stagnation: a queen on column {column}, row {row}.", **square)
            return Explanation(
                headline,
                details,
                before=before,
                after=after,
                pseudocode_lines=(pseudocode.PLACE, pseudocode.RESTART),
            )
        if before.rows[column] == EMPTY:
            decision = Text("It is under attack, and will be repaired later.")
            if is_safe := new_count == conflict_count:
                decision = Text("The square is safe.")
            headline = Text("Put a queen on column {column}, row {row}.", **square)
            return Explanation(
                headline,
                details,
                decision,
                is_safe,
                before=before,
                after=after,
                pseudocode_lines=(pseudocode.PLACE,),
            )
        options, deltas = self._state.options[: progress.option_count].T
        is_selected = (options == progress.selected_option) & (progress.min_delta <= 0)
        columns = (map(format_number, values.tolist()) for values in (options + 1, conflict_count + deltas))
        header = Text("Swap with column") if progress.use_swaps else Text("Move to row")
        rows, selected_rows = tuple(zip(*columns, strict=True)), np.flatnonzero(is_selected).tolist()
        table = ExplanationTable((header, Text("Attacking pairs")), rows, frozenset(selected_rows))
        decision = Text("It stays: no move helps.")
        if has_moved := bool(before.rows[column] != after.rows[column]):
            decision = Text("It goes to row {row}, which leaves the fewest attacks.", **square)
        headline = Text("The queen of column {column} is under attack.", **square)
        lines = (pseudocode.DRAW_QUEEN, pseudocode.COUNT_ATTACKS, pseudocode.MOVE)[: 2 + has_moved]
        return Explanation(
            headline, details, decision, has_moved, table, before, after, pseudocode_lines=lines
        )

    def copy_best(self) -> Board | None:
        if self.best_energy == math.inf:
            return None
        return self._copy_board() if self._progress.is_best_unsaved else Board(self._state.best_rows.copy())

    def get_metrics(self) -> Mapping[str, float]:
        return {"current": self._board.totals.conflict_count, "placed": self._progress.placed_count}

    def create_snapshot(self) -> SearchSnapshot:
        return SearchSnapshot(self._copy_board())

    def get_statistics(self) -> Mapping[str, float]:
        return {"Restarts": int(self._progress.restart_count)}
