"""Edge assembly crossover (Nagata and Kobayashi 2013), and tour merging with the same data structures.

An offspring is the first parent with the edges of one E-set replaced by the second parent's. An E-set is one
AB-cycle or a connected component of them. Each batch selects the offspring with the highest ratio of gain to
loss of the population's edge entropy.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.encodings.permutation_moves import randomise_permutation
from solvers.jit.arrays import get_element
from solvers.jit.decorators import inline, inner, kernel, outlined
from solvers.jit.records import Record
from solvers.locations.distances import NO_INDEX
from solvers.problems.tsp.search import offspring_edits
from solvers.problems.tsp.search.ab_cycles import AbCycles, create_ab_cycles, find_ab_cycles
from solvers.problems.tsp.search.cyclic_tour import CyclicTour, create_cyclic_tour, get_adjacent
from solvers.problems.tsp.search.genomes import RELATIVE_TOLERANCE
from solvers.problems.tsp.search.graph import TourGraph, get_length

SLOTS_PER_NODE = 32
MAX_FREQUENCY = 2**15 - 1
BATCH_SIZE = 20
SAMPLED_FRACTION = 0.5  # Of the E-sets, if there are enough for several batches.
CROSSOVER_OPERATIONS = 1_500_000  # Per slice: batches times nodes, the worst cost of writing an offspring.
MERGE_OPERATIONS = 15_000_000  # Per slice: components times nodes. A component has only one offspring.


class CrossoverProgress(Record):
    uses_components: bool = False
    e_set_count: int = 0
    batch: int = 0
    delta: float = 0.0


class EdgeAssembly(NamedTuple):
    graph: TourGraph
    tour: CyclicTour  # Kernels substitute the first parent for its `order`.
    cycles: AbCycles
    edits: offspring_edits.OffspringEdits
    e_sets: np.ndarray  # The first AB-cycle of each E-set, in evaluation order.
    next_cycle: np.ndarray  # The next AB-cycle of the same E-set, or NO_INDEX.
    node_cycle: np.ndarray  # An AB-cycle through each node.
    frequencies: np.ndarray  # The number of individuals with each edge, indexed by a hash of its endpoints.
    entropy: np.ndarray  # An edge's term in the population's entropy, indexed by frequency.
    progress: CrossoverProgress


def create_edge_assembly(graph: TourGraph, has_frequencies: bool = True) -> EdgeAssembly:
    size = len(graph.neighbours)
    tour, cycles, edits = create_cyclic_tour(size), create_ab_cycles(size), offspring_edits.create_edits(size)
    e_sets, next_cycle, node_cycle = (np.full(size, NO_INDEX, np.int32) for _ in range(3))
    frequencies = np.zeros(1 << (SLOTS_PER_NODE * size).bit_length() if has_frequencies else 1, np.int16)
    entropy, progress = np.zeros(MAX_FREQUENCY + 1), CrossoverProgress()
    return EdgeAssembly(
        graph, tour, cycles, edits, e_sets, next_cycle, node_cycle, frequencies, entropy, progress
    )


@inline
def _hash_edge(state: EdgeAssembly, origin: int, target: int) -> np.uint64:
    if state.graph.is_symmetric and target < origin:
        origin, target = target, origin
    # The slots of a node's edges are contiguous, for cache locality when a tour is counted.
    offset = (np.int64(target) * 0x9E3779B1 >> 16) & 255
    return np.uint64((origin * SLOTS_PER_NODE + offset) & (len(state.frequencies) - 1))


@outlined
def _evaluate_e_set(state: EdgeAssembly, tour: CyclicTour, first_cycle: int) -> float:
    """Record the edits of an E-set's offspring. Return its delta, or infinity if it is discarded."""
    graph, edits, nodes, starts = state.graph, state.edits, state.cycles.nodes, state.cycles.starts
    offspring_edits.clear_edits(edits)
    for sign in range(-1, 2, 2):
        cycle = first_cycle
        while cycle != NO_INDEX:
            start, end = get_element(starts, cycle), get_element(starts, cycle + 1)
            for index in range(start, end, 2):
                origin = get_element(nodes, index if sign < 0 else index + 2 if index + 2 < end else start)
                target = get_element(nodes, index + 1)
                is_tour_edge = get_adjacent(tour, origin, 1) == target or (
                    graph.is_symmetric and get_adjacent(tour, origin, -1) == target
                )
                if is_tour_edge != (sign < 0):  # An earlier offspring of these parents modified this edge.
                    return math.inf
                edits.header.delta += sign * get_length(graph, origin, target)
                offspring_edits.edit_edge(edits, tour, graph, origin, target, sign)
            cycle = get_element(state.next_cycle, cycle)
    return offspring_edits.merge_subtours(edits, tour, graph)


@inline
def _compute_cycle_delta(state: EdgeAssembly, cycle: int) -> float:
    nodes, delta = state.cycles.nodes, 0.0
    start, end = get_element(state.cycles.starts, cycle), get_element(state.cycles.starts, cycle + 1)
    for index in range(start, end, 2):
        target = get_element(nodes, index + 1)
        delta += get_length(state.graph, get_element(nodes, index + 2 if index + 2 < end else start), target)
        delta -= get_length(state.graph, get_element(nodes, index), target)
    return delta


@inline
def _update_frequencies(state: EdgeAssembly, sign: int) -> float:
    """Apply the edits to the frequencies, or revert them if `sign` is -1. Return the change in entropy."""
    delta, edges = 0.0, state.edits.edges
    for index in range(state.edits.header.edit_count):
        slot = _hash_edge(state, get_element(edges[index], 0), get_element(edges[index], 1))
        old_frequency = state.frequencies[slot]
        state.frequencies[slot] = old_frequency + sign * edges[index, 2]
        delta += state.entropy[max(state.frequencies[slot], 0)] - state.entropy[max(old_frequency, 0)]
    return delta


@inline
def _load_parents(state: EdgeAssembly, rng: Generator, first: np.ndarray, second: np.ndarray) -> int:
    """Index the first parent, find the AB-cycles, and return their count."""
    position = state.tour.position
    for index in range(len(first)):
        position[np.uint32(first[index])] = index
    cycle_count = find_ab_cycles(state.cycles, first, position, second, state.graph.is_symmetric, rng)
    for cycle in range(cycle_count):
        state.next_cycle[cycle] = NO_INDEX
    return cycle_count


@outlined
def _group_cycles(state: EdgeAssembly, cycle_count: int) -> int:
    """Link AB-cycles that share a node into E-sets by union-find, and return the number of E-sets."""
    nodes, starts, parents = state.cycles.nodes, state.cycles.starts, state.e_sets
    for cycle in range(cycle_count):
        parents[cycle] = cycle
        for index in range(starts[cycle], starts[cycle + 1]):
            ancestor = state.node_cycle[nodes[index]]
            state.node_cycle[nodes[index]] = cycle
            while ancestor != NO_INDEX:
                parent = parents[ancestor]
                parents[ancestor], ancestor = cycle, NO_INDEX if parent == ancestor else parent
    for index in range(starts[cycle_count]):
        state.node_cycle[nodes[index]] = NO_INDEX
    for cycle in range(cycle_count - 1, -1, -1):  # A parent's index is at least that of its children.
        root = parents[cycle] = parents[parents[cycle]]
        if root != cycle:
            state.next_cycle[cycle], state.next_cycle[root] = state.next_cycle[root], cycle
    e_set_count = 0
    for cycle in range(cycle_count):
        if parents[cycle] == cycle:
            parents[e_set_count] = cycle
            e_set_count += 1
    return e_set_count


@inline
def start_crossover(
    state: EdgeAssembly, rng: Generator, first: np.ndarray, second: np.ndarray, uses_components: bool
) -> None:
    progress, count = state.progress, _load_parents(state, rng, first, second)
    if uses_components:
        count = _group_cycles(state, count)
    else:
        randomise_permutation(state.e_sets[:count], rng)
    progress.uses_components, progress.e_set_count = uses_components, count
    progress.batch, progress.delta = 0, 0.0


@outlined
def continue_crossover(state: EdgeAssembly, first: np.ndarray, energy: float) -> bool:
    """Return True once `first`, initially of length `energy`, is its best offspring. Set `progress.delta`."""
    progress, tolerance = state.progress, RELATIVE_TOLERANCE * energy
    e_set_count, uses_components, start_batch = progress.e_set_count, progress.uses_components, progress.batch
    tour = CyclicTour(first, state.tour.position, state.tour.buffer, state.tour.change_log)
    # Finding the AB-cycles takes linear time, which several batches amortise if the parents differ much.
    batch_count = max(int(e_set_count * SAMPLED_FRACTION) // BATCH_SIZE, 1)
    progress.batch = min(start_batch + CROSSOVER_OPERATIONS // len(first), batch_count)
    for batch in range(start_batch, progress.batch):
        best_cycle, best_score = NO_INDEX, 0.0
        for index in range(batch * BATCH_SIZE, min((batch + 1) * BATCH_SIZE, e_set_count)):
            cycle = get_element(state.e_sets, index)
            # Merging subtours rarely gains more than the mean edge length.
            if not uses_components and _compute_cycle_delta(state, cycle) > energy / len(first):
                continue
            gain = -_evaluate_e_set(state, tour, cycle)
            if gain >= 0:
                loss = -_update_frequencies(state, 1)
                _update_frequencies(state, -1)
                # A tie is selected only if it increases the entropy and no offspring is shorter.
                score = gain / max(loss, 1e-9) if gain > tolerance else -loss * RELATIVE_TOLERANCE * energy
                if score > best_score:
                    best_cycle, best_score = cycle, score
        if best_cycle != NO_INDEX:
            progress.delta += _evaluate_e_set(state, tour, best_cycle)
            _update_frequencies(state, 1)
            offspring_edits.apply_edits(state.edits, tour, state.graph.is_symmetric)
    return progress.batch == batch_count


@inner
def count_edge_frequencies(state: EdgeAssembly, genomes: np.ndarray, individuals: np.ndarray) -> None:
    for slot in range(len(state.frequencies)):
        state.frequencies[slot] = 0
    for individual in individuals:
        order = genomes[individual]
        for index in range(len(order)):
            state.frequencies[_hash_edge(state, order[index - 1], order[index])] += 1
    for frequency in range(1, min(4 * len(individuals), MAX_FREQUENCY) + 1):
        state.entropy[frequency] = -frequency / len(individuals) * math.log(frequency / len(individuals))


def merge_tours(
    state: EdgeAssembly, rng: Generator, first: np.ndarray, second: np.ndarray, energy: float
) -> Iterator[None]:
    """Partition crossover: copy to `first` each connected component in which `second` is shorter."""
    component_count, slice_size = _find_components(state, rng, first, second), MERGE_OPERATIONS // len(first)
    for _ in range(2):  # A component that creates subtours may be feasible after others have been applied.
        for start in range(0, component_count, slice_size):
            if start:
                yield
            _apply_components(state, first, energy, start, min(start + slice_size, component_count))


@kernel
def _find_components(state: EdgeAssembly, rng: Generator, first: np.ndarray, second: np.ndarray) -> int:
    return _group_cycles(state, _load_parents(state, rng, first, second))


@kernel
def _apply_components(state: EdgeAssembly, order: np.ndarray, energy: float, start: int, end: int) -> None:
    tour = CyclicTour(order, state.tour.position, state.tour.buffer, state.tour.change_log)
    for index in range(start, end):
        if _evaluate_e_set(state, tour, get_element(state.e_sets, index)) < -RELATIVE_TOLERANCE * energy:
            offspring_edits.apply_edits(state.edits, tour, state.graph.is_symmetric)
