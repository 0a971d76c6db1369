"""Tours as genomes, for the genetic algorithm and the ant colony. Their local search is Lin-Kernighan."""

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.jit.arrays import copy_array
from solvers.jit.decorators import implements, inline
from solvers.problems.tsp.instance import Tour
from solvers.problems.tsp.search import lin_kernighan
from solvers.problems.tsp.search.cyclic_tour import update_positions
from solvers.problems.tsp.search.graph import TourGraph, compute_cycle_length, repair_fixed_edges
from solvers.problems.tsp.search.lin_kernighan import LinKernighanState
from solvers.problems.tsp.search.problem_data import TourData

RELATIVE_TOLERANCE = 1e-12
OPERATIONS_PER_SLICE = 50_000_000  # Dequeued nodes times the tour size, which is the worst cost of a move.


class TourEncoding(interfaces.GenomeEncoding):
    dtype = np.int32

    def __init__(self, data: TourData) -> None:
        self.data, self.length = data, data.node_count
        self.default_steps = min(20 * self.length**2, 10_000, 30_000_000 // self.length)

    def create_state(self) -> LinKernighanState:
        return lin_kernighan.create_search_state(self.data.graph)

    def encode_solution(self, solution: Tour) -> np.ndarray:
        return self.data.to_cycle(solution)

    def decode_genome(self, genome: np.ndarray) -> Tour:
        return self.data.to_tour(genome)


@inline
def get_batch_size(node_count: int) -> int:
    """Return the number of nodes that local search dequeues in one slice."""
    return OPERATIONS_PER_SLICE // (node_count + 10_000)


@inline
def _fill_successors(order: np.ndarray, successors: np.ndarray) -> None:
    for index in range(len(order)):
        successors[order[index - 1]] = order[index]


@inline
def _has_edge(graph: TourGraph, successors: np.ndarray, origin: int, target: int) -> bool:
    return successors[origin] == target or (graph.is_symmetric and successors[target] == origin)


@implements(interfaces.evaluate_genome, LinKernighanState)
def _evaluate_genome(state: LinKernighanState, genome: np.ndarray) -> float:
    repair_fixed_edges(state.graph, genome, state.scratch)
    length = compute_cycle_length(state.graph, genome)
    state.progress.min_gain = RELATIVE_TOLERANCE * length  # For the local search that may follow.
    return length


@implements(interfaces.compute_genome_distance, LinKernighanState)
def _compute_genome_distance(state: LinKernighanState, first: np.ndarray, second: np.ndarray) -> float:
    _fill_successors(second, state.scratch[0])
    shared_count = 0
    for index in range(len(first)):
        shared_count += _has_edge(state.graph, state.scratch[0], first[index - 1], first[index])
    return 1 - shared_count / len(first)


@implements(interfaces.start_local_search, LinKernighanState)
def _start_local_search(state: LinKernighanState, genome: np.ndarray, base: np.ndarray) -> None:
    copy_array(state.tour.order, genome)
    update_positions(state.tour, 0, len(genome))
    _fill_successors(base, state.scratch[0])
    for index in range(len(genome) if len(genome) > 2 else 0):
        if not (len(base) and _has_edge(state.graph, state.scratch[0], genome[index - 1], genome[index])):
            lin_kernighan.enqueue_node(state, genome[index - 1])
            lin_kernighan.enqueue_node(state, genome[index])


@implements(interfaces.continue_local_search, LinKernighanState)
def _continue_local_search(state: LinKernighanState, rng: Generator, genome: np.ndarray) -> bool:
    is_finished = lin_kernighan.process_queue(state, get_batch_size(len(genome)))
    if is_finished:
        copy_array(genome, state.tour.order)
    return is_finished
