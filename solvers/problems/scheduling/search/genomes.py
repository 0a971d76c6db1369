"""Job sequences as genomes, for the genetic algorithm and the ant colony."""

from typing import Any

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.algorithms.gene_format import GeneFormat
from solvers.encodings.binary import compute_hamming_fraction
from solvers.encodings.permutation import create_permutation_coding
from solvers.jit.arrays import copy_array
from solvers.jit.decorators import implements
from solvers.problems.scheduling.instance import Schedule
from solvers.problems.scheduling.search import descent
from solvers.problems.scheduling.search.sequence_state import SequenceState, load_sequence

MAX_OPERATIONS_PER_CALL = 200_000


class SequenceEncoding(interfaces.GenomeEncoding):
    dtype = np.int32

    def __init__(self, template: SequenceState, names: list[str], parameters: Any) -> None:
        self.template, self.names, self.parameters = template, names, parameters
        self.length = count = len(names)
        operation_count = count**2 if parameters.local_search else 3 * count
        self.default_steps = max(min(20 * count**2, 60_000_000 // operation_count), 1)

    def create_state(self) -> descent.DescentState:
        return descent.create_descent_state(self.template)

    def encode_solution(self, solution: Schedule) -> np.ndarray:
        return solution.order

    def decode_genome(self, genome: np.ndarray) -> Schedule:
        return Schedule(genome.copy())


class SequenceGeneticOperators(SequenceEncoding, interfaces.GeneticOperators):
    def create_coding(self) -> Any:
        return create_permutation_coding(self.parameters, self.length)

    def create_gene_format(self) -> GeneFormat:
        names = self.names
        return GeneFormat(lambda position, job: names[job])


implements(interfaces.compute_genome_distance, descent.DescentState)(compute_hamming_fraction)


@implements(interfaces.evaluate_genome, descent.DescentState)
def _evaluate_genome(state: descent.DescentState, genome: np.ndarray) -> float:
    return load_sequence(state.current, genome)


@implements(interfaces.start_local_search, descent.DescentState)
def _start_local_search(state: descent.DescentState, genome: np.ndarray, reference: np.ndarray) -> None:
    descent.enqueue_all_jobs(state)


@implements(interfaces.continue_local_search, descent.DescentState)
def _continue_local_search(state: descent.DescentState, rng: Generator, genome: np.ndarray) -> bool:
    for _ in range(MAX_OPERATIONS_PER_CALL // (len(genome) + 100)):
        if not state.scalars.queue_size:
            copy_array(genome, state.current.sequence)
            return True
        descent.improve_next_job(state)
    return False
