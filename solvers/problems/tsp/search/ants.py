"""Tour construction for the ant colony. Each candidate edge is a component, with its own pheromone."""

import math
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.algorithms.ant_colony.graph_construction import GraphConstruction
from solvers.core.interruption import iter_chunks
from solvers.jit.arrays import draw_index, freeze_array
from solvers.jit.decorators import implements, inline, inner
from solvers.jit.records import Record
from solvers.locations.distances import NO_INDEX
from solvers.locations.edge_weights import EdgeWeights, select_strongest_edges
from solvers.problems.tsp.search.genomes import TourEncoding
from solvers.problems.tsp.search.graph import TourGraph, can_enter, get_fixed_successor, get_length
from solvers.problems.tsp.search.problem_data import TourData

MAX_DENSE_SIZE = 1200  # Above this node count, `candidates=all` means DEFAULT_CANDIDATE_COUNT.
DEFAULT_CANDIDATE_COUNT = 30
MAX_COMPONENTS = 3_000_000
MAX_SCAN_LENGTH = 60  # Nodes scanned in each direction when every candidate has been visited.


class AntProgress(Record):
    node: int = 0
    visited_count: int = 0
    open_count: int = 0
    forced_node: int = 0  # The successor that a fixed edge requires, or NO_INDEX.
    row_offset: int = 0  # The index of the first component of `node`.
    start_index: int = 0


class TourAnt(NamedTuple):
    graph: TourGraph  # Its neighbour lists are the candidate lists.
    is_dense: bool  # Every node is a candidate, and its column is its index.
    scan_order: np.ndarray  # The greedy tour, in which consecutive nodes tend to be close.
    links: np.ndarray  # (2, nodes): a doubly linked list of the open nodes in `scan_order`.
    open_nodes: np.ndarray  # The first `open_count` entries are the nodes that can still be selected.
    slots: np.ndarray  # The index of each node in `open_nodes`, or NO_INDEX.
    columns: np.ndarray  # The columns of the open candidates. An alias of `open_nodes` if `is_dense`.
    progress: AntProgress


def create_ant(data: TourData, graph: TourGraph, is_dense: bool) -> TourAnt:
    open_nodes, scan_order = np.zeros(data.node_count, np.uint32), freeze_array(data.greedy_cycle, np.int32)
    columns = open_nodes if is_dense else np.zeros(graph.neighbours.shape[1], np.uint32)
    links, slots = np.zeros((2, data.node_count), np.int32), np.zeros(data.node_count, np.int32)
    return TourAnt(graph, is_dense, scan_order, links, open_nodes, slots, columns, AntProgress())


class TourConstruction(TourEncoding, GraphConstruction):
    def __init__(self, data: TourData, candidate_count: int | None) -> None:
        super().__init__(data)
        size, self.location_count, self.is_symmetric = data.node_count, data.city_count, data.is_symmetric
        self._is_dense = (candidate_count is None or candidate_count >= size - 2) and size <= MAX_DENSE_SIZE
        count = min(candidate_count or DEFAULT_CANDIDATE_COUNT, MAX_COMPONENTS // size)
        neighbours = np.tile(np.arange(size), (size, 1)) if self._is_dense else data.find_candidates(count)
        self._graph = data.create_graph(neighbours)
        lengths = self._graph.neighbour_lengths.ravel()
        # An edge of length 0 counts as half the minimum positive length, so its heuristic value is finite.
        blocks = (lengths[chunk] for chunk in iter_chunks(len(lengths), 100_000))
        min_length = min((block[block > 0].min(initial=2.0e15) for block in blocks), default=2.0e15)
        self.heuristic_values = np.empty(len(lengths))
        for chunk in iter_chunks(len(lengths), 100_000):
            self.heuristic_values[chunk] = 1 / np.maximum(lengths[chunk], max(min_length / 2, 1e-300))
        self.mean_option_count = max(neighbours.shape[1] // 2, 1)

    def create_ant(self) -> TourAnt:
        return create_ant(self.data, self._graph, self._is_dense)

    def list_edges(self, components: np.ndarray) -> np.ndarray:
        neighbours = self._graph.neighbours
        return np.column_stack([components // neighbours.shape[1], neighbours.ravel()[components]])

    def get_node(self, ant: TourAnt) -> int:
        return int(ant.progress.node)

    def get_node_name(self, node: int) -> str:
        return self.data.get_name(node)

    def create_overlay(self, pheromone: np.ndarray) -> EdgeWeights:
        return select_strongest_edges(self._graph.neighbours, pheromone, self.data.city_count)


@inline
def _close_node(ant: TourAnt, node: int) -> None:
    slot = ant.slots[node]
    if slot != NO_INDEX:
        ant.progress.open_count -= 1
        last_node = ant.open_nodes[ant.progress.open_count]
        ant.open_nodes[slot], ant.slots[last_node] = last_node, slot
        ant.slots[node] = NO_INDEX
        successor, predecessor = ant.links[0, node], ant.links[1, node]
        ant.links[0, predecessor], ant.links[1, successor] = successor, predecessor


@inner
def _find_path_entry(graph: TourGraph) -> int:
    """Return the entry of the fixed path through the dummy node, so that it exits at a city if possible."""
    previous, node = NO_INDEX, graph.distances.dummy_node
    for _ in range(len(graph.fixed)):
        if can_enter(graph, node):
            break
        side = 0 if graph.is_symmetric and graph.fixed[node, 1] == previous else 1
        previous, node = node, graph.fixed[node, side]
    return node


@implements(interfaces.start_construction, TourAnt)
def _start_construction(ant: TourAnt, rng: Generator) -> None:
    progress, size = ant.progress, len(ant.scan_order)
    for index in range(size):
        node = ant.scan_order[index]
        ant.open_nodes[index], ant.slots[index] = index, index
        ant.links[0, ant.scan_order[index - 1]], ant.links[1, node] = node, ant.scan_order[index - 1]
    progress.open_count, progress.visited_count, progress.node = size, 0, NO_INDEX
    if ant.graph.has_fixed:
        for node in range(size):
            if not can_enter(ant.graph, node):
                _close_node(ant, node)
    progress.start_index = draw_index(rng, size)
    is_closed = ant.graph.distances.dummy_node == NO_INDEX
    progress.forced_node = NO_INDEX if is_closed else _find_path_entry(ant.graph)


@implements(interfaces.count_options, TourAnt)
def _count_options(ant: TourAnt) -> int:
    progress, neighbours, node = ant.progress, ant.graph.neighbours, ant.progress.node
    if progress.visited_count == len(ant.scan_order):
        return -1
    if progress.forced_node != NO_INDEX or node == NO_INDEX or node == ant.graph.distances.dummy_node:
        return 0
    progress.row_offset = node * neighbours.shape[1]
    if ant.is_dense:
        return progress.open_count
    count = 0
    for column in range(neighbours.shape[1]):
        ant.columns[np.uint64(count)] = column
        count += ant.slots[np.uint64(neighbours[np.uint64(node), column])] != NO_INDEX
    return count


@implements(interfaces.get_option, TourAnt)
def _get_option(ant: TourAnt, index: int) -> int:
    return ant.progress.row_offset + ant.columns[np.uint64(index)]


@inner
def _select_default_node(ant: TourAnt) -> int:
    """Return the forced node, a random initial node, or else the nearest open node of a bounded scan."""
    progress = ant.progress
    if progress.forced_node != NO_INDEX:
        return progress.forced_node
    if progress.node == NO_INDEX or progress.node == ant.graph.distances.dummy_node:
        return ant.open_nodes[progress.start_index % progress.open_count] if progress.open_count else 0
    nearest, min_length = NO_INDEX, math.inf
    for side in range(2):
        node = progress.node
        for _ in range(min(progress.open_count // 2 + 1, MAX_SCAN_LENGTH)):
            node = ant.links[side, node]
            length = math.inf if ant.slots[node] == NO_INDEX else get_length(ant.graph, progress.node, node)
            if length < min_length:
                nearest, min_length = node, length
    return ant.open_nodes[0] if nearest == NO_INDEX else nearest


@implements(interfaces.apply_option, TourAnt)
def _apply_option(ant: TourAnt, index: int, genome: np.ndarray) -> None:
    progress, graph = ant.progress, ant.graph
    node = _select_default_node(ant) if index < 0 else graph.neighbours[progress.node, ant.columns[index]]
    _close_node(ant, node)
    genome[progress.visited_count] = node
    progress.visited_count += 1
    progress.forced_node = get_fixed_successor(graph, progress.node, node) if graph.has_fixed else NO_INDEX
    progress.node = node


@inline
def _find_component(ant: TourAnt, origin: int, target: int) -> int:
    neighbours = ant.graph.neighbours
    if ant.is_dense:
        return origin * neighbours.shape[1] + target
    for column in range(neighbours.shape[1]):
        if neighbours[origin, column] == target:
            return origin * neighbours.shape[1] + column
    return NO_INDEX


@implements(interfaces.list_components, TourAnt)
def _list_components(ant: TourAnt, genome: np.ndarray, components: np.ndarray) -> int:
    count = 0
    for index in range(len(genome)):
        components[count] = _find_component(ant, genome[index - 1], genome[index])
        count += components[count] != NO_INDEX
        if ant.graph.is_symmetric:
            components[count] = _find_component(ant, genome[index], genome[index - 1])
            count += components[count] != NO_INDEX
    return count
