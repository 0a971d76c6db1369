"""The genetic operators of N-queens. A genome is a permutation of the rows."""

from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.algorithms.gene_format import GeneFormat
from solvers.encodings.binary import compute_hamming_fraction
from solvers.encodings.permutation import create_permutation_coding
from solvers.jit.arrays import copy_array, draw_index
from solvers.jit.decorators import implements
from solvers.jit.records import Record
from solvers.problems.queens.instance import Board, remove_row_conflicts
from solvers.problems.queens.search import conflicts

MAX_SLICE_SWAPS = 20_000
STAGNATION_LIMIT = 300


class LocalSearchProgress(Record):
    failure_count: int = 0  # Consecutive swaps without improvement.


class BoardGeneticState(NamedTuple):
    board: conflicts.ConflictCounts
    progress: LocalSearchProgress


class BoardGeneticOperators(interfaces.GeneticOperators):
    dtype = np.int32

    def __init__(self, n: int, parameters: Any) -> None:
        self.length, self._parameters = n, parameters
        self.default_steps = min(1000 * n, 100_000_000 // n)

    def create_state(self) -> BoardGeneticState:
        return BoardGeneticState(conflicts.create_board(self.length), LocalSearchProgress())

    def create_coding(self) -> Any:
        return create_permutation_coding(self._parameters, self.length)

    def encode_solution(self, solution: Board) -> np.ndarray:
        return remove_row_conflicts(solution.rows)

    def decode_genome(self, genome: np.ndarray) -> Board:
        return Board(genome.copy())

    def create_gene_format(self) -> GeneFormat:
        return GeneFormat(lambda column, row: str(row + 1))


implements(interfaces.compute_genome_distance, BoardGeneticState)(compute_hamming_fraction)


@implements(interfaces.evaluate_genome, BoardGeneticState)
def _evaluate_genome(state: BoardGeneticState, genome: np.ndarray) -> float:
    conflicts.clear_board(state.board)
    return conflicts.fill_columns(state.board, genome, 0, len(genome))


@implements(interfaces.start_local_search, BoardGeneticState)
def _start_local_search(state: BoardGeneticState, genome: np.ndarray, reference: np.ndarray) -> None:
    state.progress.failure_count = 0


@implements(interfaces.continue_local_search, BoardGeneticState)
def _continue_local_search(state: BoardGeneticState, rng: Generator, genome: np.ndarray) -> bool:
    """Swap attacked queens with random ones until the stagnation limit is reached."""
    board, progress = state.board, state.progress
    for _ in range(MAX_SLICE_SWAPS):
        if not board.totals.conflict_count or progress.failure_count > min(2 * len(genome), STAGNATION_LIMIT):
            copy_array(genome, board.rows)
            return True
        first, second = conflicts.draw_attacked_column(board, rng), draw_index(rng, len(genome))
        progress.failure_count += 1
        if first == second:
            continue
        if conflicts.swap_queens(board, first, second) < 0:
            progress.failure_count = 0
            conflicts.update_candidates(board, first)
            conflicts.update_candidates(board, second)
        else:
            conflicts.swap_queens(board, first, second)
    return False
