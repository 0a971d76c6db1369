"""Partitions the symmetric difference of two tours into AB-cycles, whose edges alternate between the tours.

An AB-cycle is a list of nodes c0, c1, ...: c0-c1, c2-c3 and so on are edges of the first tour, and c2-c1,
c4-c3 and so on are edges of the second. In an asymmetric graph they have those directions.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.jit.arrays import get_element
from solvers.jit.decorators import inline, outlined
from solvers.locations.distances import NO_INDEX


class AbCycles(NamedTuple):
    nodes: np.ndarray
    starts: np.ndarray  # AB-cycle k is nodes[starts[k] : starts[k + 1]].
    adjacency: np.ndarray  # (parent, node, 2): the edges that the trail has not used.
    degree: np.ndarray  # (parent, node): the number of those edges.
    trail: np.ndarray
    origins: np.ndarray
    second_position: np.ndarray
    trail_index: np.ndarray  # (parent, node): where the trail leaves the node by that parent's edge.


def create_ab_cycles(size: int) -> AbCycles:
    shapes = (2 * size, size + 1, (2, size, 2), (2, size), 2 * size + 1, size, size)
    trail_index = np.full((2, size), NO_INDEX, np.int32)
    return AbCycles._make([*(np.zeros(shape, np.int32) for shape in shapes), trail_index])


@inline
def _add_edge(cycles: AbCycles, parent: int, origin: int, target: int) -> None:
    cycles.adjacency[parent, origin, cycles.degree[parent, origin]] = target
    cycles.degree[parent, origin] += 1


@outlined
def _add_unshared_edges(
    cycles: AbCycles, parent: int, order: np.ndarray, other_position: np.ndarray, is_symmetric: bool
) -> int:
    size, count = len(order), 0
    origin = get_element(order, size - 1)
    origin_position = get_element(other_position, origin)
    for index in range(size):
        target = get_element(order, index)
        target_position = get_element(other_position, target)
        offset = abs(target_position - origin_position) if is_symmetric else target_position - origin_position
        if offset != 1 and offset != (size - 1 if is_symmetric else 1 - size):
            if is_symmetric or parent == 0:
                _add_edge(cycles, parent, origin, target)
            if is_symmetric or parent == 1:
                _add_edge(cycles, parent, target, origin)
            cycles.origins[count] = origin
            count += 1
        origin, origin_position = target, target_position
    return count


@inline
def _pop_edge(cycles: AbCycles, parent: int, node: int, is_symmetric: bool, rng: Generator) -> int:
    """Remove a random edge of `parent` at `node`, and return its other endpoint."""
    adjacency, degree = cycles.adjacency[parent], cycles.degree[parent]
    degree[node] -= 1
    slot = int(degree[node] and rng.random() < 0.5)
    target = adjacency[node, slot]
    adjacency[node, 0] = adjacency[node, 1 - slot]
    if is_symmetric:
        degree[target] -= 1
        if adjacency[target, 0] == node:
            adjacency[target, 0] = adjacency[target, 1]
    return target


@outlined
def find_ab_cycles(
    cycles: AbCycles,
    first: np.ndarray,
    first_position: np.ndarray,
    second: np.ndarray,
    is_symmetric: bool,
    rng: Generator,
) -> int:
    """Write the AB-cycles to `cycles`, and return their count."""
    for index in range(len(second)):
        cycles.second_position[np.uint32(second[index])] = index
    _add_unshared_edges(cycles, 1, second, first_position, is_symmetric)
    origin_count = _add_unshared_edges(cycles, 0, first, cycles.second_position, is_symmetric)
    trail, trail_index, cycle_count, cursor = cycles.trail, cycles.trail_index, 0, 0
    for index in range(origin_count):
        origin, depth = cycles.origins[index], 0
        trail[0], trail_index[0, origin] = origin, 0
        while depth or cycles.degree[0, origin]:
            node = _pop_edge(cycles, depth & 1, trail[depth], is_symmetric, rng)
            depth += 1
            trail[depth], cycle_start = node, trail_index[depth & 1, node]
            if cycle_start == NO_INDEX:
                trail_index[depth & 1, node] = depth
                continue
            for step in range(cycle_start, depth):
                cycles.nodes[cursor + step - cycle_start] = trail[step + (cycle_start & 1)]
                trail_index[step & 1, trail[step]] = cycle_start if step == cycle_start else NO_INDEX
            cycle_count, cursor, depth = cycle_count + 1, cursor + depth - cycle_start, cycle_start
            cycles.starts[cycle_count] = cursor
        trail_index[0, origin] = NO_INDEX
    return cycle_count
