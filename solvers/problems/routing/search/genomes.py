"""The genome encoding and local search that the genetic algorithm and the ant colony share.

A genome includes the quantities, because a permutation of the customers cannot represent every split.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.jit.decorators import implements, inline, inner
from solvers.jit.records import Record
from solvers.problems.routing.instance import RoutingSolution
from solvers.problems.routing.search.encoding import get_customer, load_genome, write_genome
from solvers.problems.routing.search.problem_data import RoutingData
from solvers.problems.routing.search.ruin_recreate import propose_ruin_recreate
from solvers.problems.routing.search.state import RoutingState

MAX_ATTEMPTS = 2  # Non-improving moves at a customer before it leaves the queue.
MAX_MOVES_PER_CALL = 200


class QueueCursor(Record):
    head: int = 0
    count: int = 0


class RoutingLocalSearchState(NamedTuple):
    solution: RoutingState  # Holds the genome that was last evaluated.
    queue: np.ndarray  # A ring buffer of seed customers.
    attempts: np.ndarray  # Remaining, by customer; positive while it is queued.
    cursor: QueueCursor
    checksums: np.ndarray  # (2, locations): of each customer's adjacent customers, in two genomes.


class RoutingEncoding(interfaces.GenomeEncoding):
    dtype = np.int64

    def __init__(self, data: RoutingData) -> None:
        self.data, self.length = data, len(data.create_genome())
        visit_count = data.customer_count + data.load_count
        self.default_steps = int(max(min(40 * data.customer_count, 200_000 / visit_count), 3))

    def create_state(self) -> RoutingLocalSearchState:
        buffers, cursor = np.zeros((4, len(self.data.demands)), np.int64), QueueCursor()
        return RoutingLocalSearchState(self.data.create_state(), buffers[0], buffers[1], cursor, buffers[2:])

    def encode_solution(self, solution: RoutingSolution) -> np.ndarray:
        return self.data.encode_solution(solution)

    def decode_genome(self, genome: np.ndarray) -> RoutingSolution:
        return self.data.decode_genome(genome)


@implements(interfaces.evaluate_genome, RoutingLocalSearchState)
def _evaluate_genome(state: RoutingLocalSearchState, genome: np.ndarray) -> float:
    energy = load_genome(state.solution, genome)
    write_genome(state.solution.trips.nodes, state.solution.trips.constants.first_trip, genome)
    return energy


@inner
def _compute_checksums(checksums: np.ndarray, genome: np.ndarray) -> None:
    for customer in range(len(checksums)):
        checksums[customer] = 0
    index = 0
    while len(genome) and genome[2 * index]:
        customer = get_customer(genome, index)
        checksums[customer] += 1
        if genome[2 * index] > 0:
            previous = get_customer(genome, index - 1)
            checksums[customer] += (previous + 2) ** 2
            checksums[previous] += (customer + 2) ** 2
        index += 1


@implements(interfaces.compute_genome_distance, RoutingLocalSearchState)
def _compute_genome_distance(state: RoutingLocalSearchState, first: np.ndarray, second: np.ndarray) -> float:
    """Return the fraction of customers whose adjacent customers differ."""
    _compute_checksums(state.checksums[0], first)
    _compute_checksums(state.checksums[1], second)
    count = 0
    for customer in range(len(state.attempts)):
        count += state.checksums[0, customer] != state.checksums[1, customer]
    return count / state.solution.trips.constants.customer_count


@inline
def _enqueue_customer(state: RoutingLocalSearchState, customer: int, attempts: int) -> None:
    if not state.attempts[customer]:
        state.queue[(state.cursor.head + state.cursor.count) % len(state.queue)] = customer
        state.cursor.count += 1
    state.attempts[customer] = attempts


@implements(interfaces.start_local_search, RoutingLocalSearchState)
def _start_local_search(state: RoutingLocalSearchState, genome: np.ndarray, reference: np.ndarray) -> None:
    interfaces.compute_genome_distance(state, genome, reference)
    for customer in range(len(state.attempts)):
        if state.checksums[0, customer] != state.checksums[1, customer]:
            _enqueue_customer(state, customer, MAX_ATTEMPTS)


@implements(interfaces.continue_local_search, RoutingLocalSearchState)
def _continue_local_search(state: RoutingLocalSearchState, rng: Generator, genome: np.ndarray) -> bool:
    solution, cursor = state.solution, state.cursor
    for _ in range(MAX_MOVES_PER_CALL):
        if not cursor.count:
            write_genome(solution.trips.nodes, solution.trips.constants.first_trip, genome)
            return True
        customer = state.queue[cursor.head]
        cursor.head, cursor.count = (cursor.head + 1) % len(state.queue), cursor.count - 1
        attempts, state.attempts[customer] = state.attempts[customer] - 1, 0
        if propose_ruin_recreate(solution, rng, customer, 0.0) < 0:
            interfaces.accept_move(solution)
            for index in range(solution.trips.move.unassigned_count):
                _enqueue_customer(state, solution.unassigned[index].customer, MAX_ATTEMPTS)
        else:
            interfaces.reject_move(solution)
            if attempts:
                _enqueue_customer(state, customer, attempts)
    return False
