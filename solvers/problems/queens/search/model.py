"""The search model of N-queens, with the interfaces that it implements."""

from typing import Any

import numpy as np

from solvers.core.interruption import iter_chunks
from solvers.core.model import Model
from solvers.problems.queens.instance import Board, QueensInstance
from solvers.problems.queens.search.conflicts import INITIAL_CHUNK_SIZE, create_board, place_queens_greedily
from solvers.problems.queens.search.genomes import BoardGeneticOperators
from solvers.problems.queens.search.moves import BoardMoves
from solvers.text import Text


class QueensModel(Model):
    # The live rows of the latest placement. Unplaced columns hold the free rows, so it is always a solution.
    fallback_rows: np.ndarray | None = None

    def __init__(self, instance: QueensInstance) -> None:
        self.size = instance.n
        self._heuristic_solution: Board | None = None

    def explain_failure(self, energy: float) -> str:
        return Text("Not every queen had been placed.")

    def create_heuristic_solution(self, rng: np.random.Generator) -> Board:
        """Place the queens greedily. All chains share the result, since millions of queens take seconds."""
        if self._heuristic_solution is None:
            board = create_board(self.size)
            self.fallback_rows = board.rows
            for chunk in iter_chunks(self.size, INITIAL_CHUNK_SIZE):
                place_queens_greedily(board, rng, chunk.start, chunk.stop)
            self._heuristic_solution = Board(board.rows)
        return self._heuristic_solution

    def create_move_operator(self, parameters: Any) -> BoardMoves:
        return BoardMoves(self.size, parameters.move)

    def create_solution_sampler(self) -> BoardMoves:
        return BoardMoves(self.size, "attacked")

    def create_genetic_operators(self, parameters: Any) -> BoardGeneticOperators:
        return BoardGeneticOperators(self.size, parameters)
