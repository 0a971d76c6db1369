"""The base of the genetic algorithm and the ant colony, which create complete genomes and save the best."""

import functools
import math
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.core.interruption import check_interrupted
from solvers.core.search import Search, SearchContext
from solvers.jit.decorators import inner, kernel
from solvers.jit.records import Record


class LocalSearchStage(IntEnum):
    START = 0
    SEARCH = 1
    EVALUATE = 2


class PopulationProgress(Record):
    is_evaluation_slow: bool = False  # If True, a kernel returns after anything that may evaluate.
    steps: int = 0
    best_energy: float = math.inf
    energy: float = 0.0  # Of the latest genome.
    raw_energy: float = 0.0  # Of the latest genome, before local search.
    is_improving: bool = False  # Its local search is unfinished.
    stage: int = LocalSearchStage.START.value  # Of that local search.


@kernel
def compute_genome_energy(state: Any, genome: np.ndarray) -> float:
    return interfaces.evaluate_genome(state, genome)


@inner
def finish_genome(
    progress: PopulationProgress,
    state: Any,
    rng: Generator,
    genome: np.ndarray,
    reference: np.ndarray,
    use_local_search: bool,
) -> bool:
    """Evaluate a new genome and optionally improve it. Return False if local search needs another call."""
    if not progress.is_improving:
        progress.energy = progress.raw_energy = interfaces.evaluate_genome(state, genome)
        if not use_local_search:
            return True
        progress.is_improving, progress.stage = True, LocalSearchStage.START.value
        if progress.is_evaluation_slow:
            return False
    if progress.stage == LocalSearchStage.START:
        interfaces.start_local_search(state, genome, reference)
        progress.stage = LocalSearchStage.SEARCH.value
        if progress.is_evaluation_slow:
            return False
    if progress.stage == LocalSearchStage.SEARCH:
        if not interfaces.continue_local_search(state, rng, genome):
            return False
        progress.stage = LocalSearchStage.EVALUATE.value
        if progress.is_evaluation_slow:
            return False
    progress.energy, progress.is_improving = interfaces.evaluate_genome(state, genome), False
    return True


class PopulationSearch(Search):
    """The seed genome encodes the initial solution, or else the construction heuristic's.

    A textbook run must show what the textbook algorithm finds, so without local search the heuristic's
    solution does not seed the search.
    """

    def __init__(
        self, context: SearchContext, encoding: interfaces.GenomeEncoding, index: int, search_count: int
    ) -> None:
        check_interrupted()
        self.model, self.encoding = context.model, encoding
        self.rng = context.create_rng(index)
        self.state = encoding.create_state()
        thread_count = min(context.thread_count, search_count)
        self.default_steps = max(encoding.default_steps * thread_count // search_count, 1)
        solution = context.initial_solution
        self.is_seeded = solution is not None or context.parameters.local_search
        if solution is None:
            solution = self.model.create_heuristic_solution(self.rng)
        self.seed_genome: np.ndarray = np.array(encoding.encode_solution(solution), encoding.dtype)
        if self.is_seeded and not self.model.is_evaluation_slow:  # The first step evaluates it in any case.
            self.best_energy = self.seed_energy
        self.best_genome = self.seed_genome.copy()
        check_interrupted()

    @functools.cached_property
    def seed_energy(self) -> float:
        return compute_genome_energy(self.state, self.seed_genome)

    def sync_progress(self, progress: PopulationProgress) -> None:
        """Copy the kernel's counters to the attributes that the runner reads."""
        self.steps = int(progress.steps)
        if self.steps:
            self.best_energy = float(progress.best_energy)

    def copy_best(self) -> Any:
        has_solution = self.steps or self.best_energy < math.inf
        return self.encoding.decode_genome(self.best_genome) if has_solution else None
