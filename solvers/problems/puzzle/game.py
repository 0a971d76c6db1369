"""The state of interactive play, with hints."""

from solvers.problems.puzzle.algorithms import AUTO, MAX_SMALL_CELLS
from solvers.problems.puzzle.editing import replace_boards
from solvers.problems.puzzle.instance import MoveSequence, PuzzleInstance
from solvers.problems.puzzle.shape import get_neighbours, swap_tiles
from solvers.problems.puzzle.spec import PROBLEM
from solvers.runs.budget import Budget
from solvers.runs.request import Request
from solvers.runs.result import Result

HINT_BUDGET = Budget(steps=2_000_000)


class Game:
    def __init__(self, instance: PuzzleInstance) -> None:
        self.instance = instance
        self.board = instance.board
        self.move_count = 0
        self.solution: MoveSequence | None = None  # From `board` to the goal, after the first hint.
        self.is_solution_optimal = False
        self._is_solution_stale = True

    @property
    def is_won(self) -> bool:
        return self.board == self.instance.goal

    def move_in_direction(self, direction: int) -> None:
        """Slide the tile that can move in `direction`, if there is one."""
        cell = get_neighbours(self.instance.shape)[self.board.index(0)][3 - direction]
        if cell >= 0:
            self._slide_tile(self.board[cell])

    def move_tile(self, tile: int) -> None:
        """Slide `tile` and the tiles between it and the blank, one move each, if they share a line."""
        columns = self.instance.shape.columns
        cell, blank = self.board.index(tile), self.board.index(0)
        if cell // columns == blank // columns or cell % columns == blank % columns:
            stride = (1 if cell // columns == blank // columns else columns) * (1 if cell > blank else -1)
            for source_cell in range(blank + stride, cell + stride, stride):
                self._slide_tile(self.board[source_cell])

    def _slide_tile(self, tile: int) -> None:
        self.board = swap_tiles(self.board, 0, tile)
        self.move_count += 1
        if self.solution and self.solution[0] == tile:
            self.solution = self.solution[1:]
        elif self.solution is not None:
            self.solution, self._is_solution_stale = (tile, *self.solution), True

    def create_hint_request(self) -> Request | None:
        """Return the request whose result `load_solution` needs, or None if `solution` is up to date.

        Following the hints always reaches the goal, because only a shorter solution replaces `solution`.
        """
        if not self._is_solution_stale:
            return None
        instance = replace_boards(self.instance, self.board)
        budget = Budget() if instance.shape.cell_count <= MAX_SMALL_CELLS else HINT_BUDGET
        return Request(PROBLEM, instance, AUTO, AUTO.parameters(), budget, initial_solution=self.solution)

    def load_solution(self, result: Result) -> None:
        self.solution, self.is_solution_optimal = result.solution, result.status == "optimal"
        self._is_solution_stale = self.solution is None
