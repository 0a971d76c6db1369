"""Exact search: backtracking over the columns, with bit masks of the attacked rows."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from solvers.core.search import UNLIMITED, Search, SearchContext, SliceLimits, Slices, Termination
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.jit.decorators import kernel
from solvers.jit.records import Record
from solvers.problems.queens import pseudocode
from solvers.problems.queens.algorithms import MAX_DEFAULT_COUNT_SIZE, Backtracking
from solvers.problems.queens.instance import EMPTY, Board
from solvers.text import Text, format_number

MAX_SAVED_SOLUTIONS = 100_000
OCCUPIED, RISING, FALLING, UNTRIED, QUEEN = range(5)  # The masks of a column, with one bit per row.


class BacktrackingProgress(Record):
    column: int = 0  # -1 once the tree is exhausted.
    steps: int = 0
    solution_count: int = 0


class BacktrackingState(NamedTuple):
    masks: np.ndarray  # (n + 1, 5)
    solutions: np.ndarray  # (MAX_SAVED_SOLUTIONS, n), as QUEEN masks.
    progress: BacktrackingProgress


@kernel
def _search_tree(state: BacktrackingState, last_step: int, max_solutions: int) -> None:
    masks, progress = state.masks, state.progress
    n = state.solutions.shape[1]
    column, steps, all_rows = progress.column, progress.steps, (1 << n) - 1
    while steps < last_step and column >= 0 and progress.solution_count < max_solutions:
        untried = masks[column, UNTRIED]
        if not untried:
            column -= 1
            continue
        queen = untried & -untried
        masks[column, UNTRIED], masks[column, QUEEN] = untried ^ queen, queen
        occupied = masks[column, OCCUPIED] | queen
        rising, falling = (masks[column, RISING] | queen) << 1, (masks[column, FALLING] | queen) >> 1
        column += 1
        steps += 1
        masks[column, OCCUPIED] = occupied
        masks[column, RISING], masks[column, FALLING] = rising & all_rows, falling
        masks[column, UNTRIED] = all_rows & ~(occupied | rising | falling)
        if column == n:
            if progress.solution_count < len(state.solutions):
                for index in range(n):
                    state.solutions[progress.solution_count, index] = masks[index, QUEEN]
            progress.solution_count += 1
    progress.column, progress.steps = column, steps


def create_searches(context: SearchContext[Backtracking]) -> list[Search]:
    n, count_all = context.model.size, context.parameters.count
    return [BacktrackingSearch(n, n <= MAX_DEFAULT_COUNT_SIZE if count_all is None else count_all)]


class BacktrackingSearch(Search):
    """The snapshot's overlay is an array of the solutions so far, one per row."""

    allows_fallback = False

    def __init__(self, n: int, count_all: bool) -> None:
        self._n, self.stops_at_target = n, not count_all
        self._max_solutions = UNLIMITED if count_all else 1
        self._progress = BacktrackingProgress()
        solutions = np.zeros((MAX_SAVED_SOLUTIONS if count_all else 1, n), np.uint32)
        self._state = BacktrackingState(np.zeros((n + 1, 5), np.int64), solutions, self._progress)
        self._state.masks[0, UNTRIED] = (1 << n) - 1
        self._solution_rows = np.zeros(solutions.shape, np.int8)
        self._decoded_count = 0
        self.expected_steps = _estimate_node_count(n) if count_all else None

    def run_slices(self, limits: SliceLimits) -> Slices:
        progress = self._progress
        while True:
            before = self._copy_board() if limits.explain else None
            _search_tree(self._state, self.steps + limits.max_steps, self._max_solutions)
            start, stop = self._decoded_count, min(progress.solution_count, len(self._solution_rows))
            self._solution_rows[start:stop] = np.log2(self._state.solutions[start:stop])
            self.steps, self._decoded_count = int(progress.steps), stop
            if stop:
                self.best_energy = 0.0
            if progress.column < 0 or progress.solution_count == self._max_solutions:
                return self._create_termination()
            if before:
                self.explanation = self._explain_step(before)
            yield None

    def _create_termination(self) -> Termination:
        count = self._progress.solution_count
        if not count:
            return Termination("proved", Text("Every placement was tried, and none exists."), "impossible")
        text = Text("There are {count} solutions.", count=format_number(count))
        if self.stops_at_target:
            text = Text("This is the first solution.")
        elif count == 1:
            text = Text("There is 1 solution.")
        return Termination("proved", text, "optimal")

    def _copy_board(self) -> Board:
        rows = np.full(self._n, EMPTY, np.int32)
        placed_count = max(self._progress.column, 0)
        rows[:placed_count] = np.log2(self._state.masks[:placed_count, QUEEN])
        return Board(rows)

    def _explain_step(self, before: Board) -> Explanation:
        after, placed_count = self._copy_board(), int(self._progress.column)
        removed_count = int((before.rows != EMPTY).sum()) + 1 - placed_count
        safe_count = int(self._state.masks[placed_count, UNTRIED]).bit_count()
        count = format_number(self._progress.solution_count)
        if placed_count == self._n:
            decision = Text("The board is full: solution {count}.", count=count)
        elif safe_count:
            decision = Text("Safe squares in the next column: {count}.", count=safe_count)
        else:
            decision = Text("A dead end: the next column has no safe square.")
        row = int(after.rows[placed_count - 1]) + 1
        headline = Text("Put a queen on column {column}, row {row}.", column=placed_count, row=row)
        details = ((Text("Queens backtracked"), str(removed_count)), (Text("Solutions so far"), count))
        is_viable = bool(safe_count) or placed_count == self._n
        last_line = pseudocode.RECORD_SOLUTION if placed_count == self._n else pseudocode.ADVANCE
        lines = (pseudocode.REMOVE_QUEEN, pseudocode.PUT_QUEEN, last_line)[not removed_count :]
        return Explanation(
            headline, details, decision, is_viable, before=before, after=after, pseudocode_lines=lines
        )

    def copy_best(self) -> Board | None:
        return Board(self._solution_rows[0].astype(np.int32)) if self._decoded_count else None

    def get_metrics(self) -> Mapping[str, float]:
        return {"placed": max(self._progress.column, 0), "solutions": self._progress.solution_count}

    def create_snapshot(self) -> SearchSnapshot:
        # Decoded rows never change, so they need no copy.
        return SearchSnapshot(self._copy_board(), overlay=self._solution_rows[: self._decoded_count])

    def get_statistics(self) -> Mapping[str, float]:
        key = "Solutions" if self._progress.column < 0 else "Solutions so far"
        return {} if self.stops_at_target else {key: int(self._progress.solution_count)}


def _estimate_node_count(n: int, probe_count: int = 40) -> int:
    """Return Knuth's estimate of the tree's size from random descents. It only sets `expected_steps`."""
    rng, total = np.random.default_rng(0), 0
    for _ in range(probe_count):
        rows: list[int] = []
        breadth = 1
        while safe_rows := [
            row
            for row in range(n)
            if all(abs(row - other_row) not in (0, distance) for distance, other_row in enumerate(rows, 1))
        ]:
            breadth *= len(safe_rows)
            total += breadth
            rows.insert(0, safe_rows[rng.integers(len(safe_rows))])
    return total // probe_count + 1
