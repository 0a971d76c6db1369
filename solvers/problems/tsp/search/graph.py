"""The graph that kernels search, in which every solution is a Hamiltonian cycle.

An open path is closed by a dummy node at distance 0 from every city. A specified start or end is a fixed edge
to that node. Kernels never remove a fixed edge, and `repair_fixed_edges` inserts any that are absent.
"""

import math
from typing import NamedTuple

import numpy as np

from solvers.jit.arrays import copy_array, get_element
from solvers.jit.decorators import inline, outlined
from solvers.locations.distances import NO_INDEX, Distances, get_distance


class TourGraph(NamedTuple):
    distances: Distances
    is_symmetric: bool
    has_fixed: bool
    fixed: np.ndarray  # (nodes, 2): fixed neighbours or NO_INDEX. If asymmetric: successor, predecessor.
    neighbours: np.ndarray  # (nodes, k): candidate successors, best first.
    neighbour_lengths: np.ndarray


def create_fixed_table(node_count: int, edges: list[tuple[int, int]], is_symmetric: bool) -> np.ndarray:
    fixed = np.full((node_count, 2), NO_INDEX, np.int32)
    for origin, target in edges:
        if not is_symmetric:
            fixed[origin, 0], fixed[target, 1] = target, origin
        elif target not in fixed[origin]:
            fixed[origin, int(fixed[origin, 0] != NO_INDEX)] = target
            fixed[target, int(fixed[target, 0] != NO_INDEX)] = origin
    return fixed


@inline
def get_length(graph: TourGraph, origin: int, target: int) -> float:
    return get_distance(graph.distances, origin, target)


@inline
def get_neighbour(graph: TourGraph, node: int, slot: int) -> int:
    return get_element(graph.neighbours[np.uint64(node)], slot)


@inline
def is_fixed(graph: TourGraph, origin: int, target: int) -> bool:
    return graph.has_fixed and (
        graph.fixed[origin, 0] == target or (graph.is_symmetric and graph.fixed[origin, 1] == target)
    )


@inline
def get_gain(graph: TourGraph, origin: int, target: int) -> float:
    """Return the gain from removing a tour edge. It is -inf for a fixed edge, which forbids the move."""
    return -math.inf if is_fixed(graph, origin, target) else get_length(graph, origin, target)


@inline
def can_enter(graph: TourGraph, node: int) -> bool:
    """Return whether `node` has no fixed edge, or starts a path of fixed edges."""
    return graph.fixed[node, 1] == NO_INDEX


@inline
def get_fixed_successor(graph: TourGraph, previous: int, node: int) -> int:
    """Return the node that a fixed edge requires after `node`, or NO_INDEX."""
    if graph.is_symmetric and graph.fixed[node, 0] == previous:
        return graph.fixed[node, 1]
    return graph.fixed[node, 0]


@outlined
def compute_cycle_length(graph: TourGraph, order: np.ndarray) -> float:
    total = get_length(graph, order[-1], order[0])
    for index in range(1, len(order)):
        total += get_length(graph, order[index - 1], order[index])
    return total


@outlined
def repair_fixed_edges(graph: TourGraph, order: np.ndarray, scratch: np.ndarray) -> None:
    """If `order` omits a fixed edge, insert each fixed path at the first occurrence of an entry node."""
    if not graph.has_fixed:
        return
    size, missing_count = len(order), 0
    for index in range(size):
        node = order[index]
        missing_count += (graph.fixed[node, 0] != NO_INDEX) + (graph.fixed[node, 1] != NO_INDEX)
        missing_count -= 2 * is_fixed(graph, order[index - 1], node)
    if missing_count <= 0:
        return
    original, visited = scratch[0], scratch[1]
    copy_array(original, order)
    for node in range(size):
        visited[node] = 0
    count = 0
    for index in range(2 * size):  # The second pass handles fixed edges that form a complete cycle.
        previous, node = NO_INDEX, original[index % size]
        if index >= size or can_enter(graph, node):
            while node != NO_INDEX and not visited[node]:
                order[count], visited[node] = node, 1
                count += 1
                previous, node = node, get_fixed_successor(graph, previous, node)
