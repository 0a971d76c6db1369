"""Minimum 1-trees under node penalties, by Boruvka's algorithm.

A 1-tree is a spanning tree of all nodes but the last, plus two edges at the last. An edge's weight is its
length plus the penalties of its endpoints. A fixed edge has length -inf, which forces it, and counts as 0.
"""

import math
from typing import NamedTuple

import numpy as np

from solvers.jit.arrays import get_element
from solvers.jit.decorators import inline, kernel
from solvers.jit.records import Record
from solvers.locations.distances import Distances, get_distance


class ForestProgress(Record):
    edge_count: int = 0
    active_count: int = 0
    value: float = 0.0  # The weight of the finished 1-tree minus twice the sum of the penalties.
    operation_count: int = 0  # Boxes and edges examined by `scan_all_edges`.


class Forest(NamedTuple):
    penalties: np.ndarray
    best_weight: np.ndarray  # By component: the weight of its minimum outgoing edge in this round.
    best_length: np.ndarray
    lengths: np.ndarray  # Of `edges`.
    component: np.ndarray  # The representative node of each node's component.
    excess: np.ndarray  # Each node's degree minus 2, which is the subgradient.
    best_edge: np.ndarray
    edges: np.ndarray
    progress: ForestProgress


class CandidateEdges(NamedTuple):
    """The sparse graph of the subgradient ascent, without the last node."""

    edges: np.ndarray
    lengths: np.ndarray
    last_lengths: np.ndarray  # From the last node to every other.
    active: np.ndarray  # The indices of the edges that still connect two components.


class BoundingBoxTree(NamedTuple):
    """A k-d tree in which the Euclidean distance of two points, minus `slack`, is a lower bound."""

    points: np.ndarray
    nodes: np.ndarray  # The graph node of each point.
    spans: np.ndarray
    boxes: np.ndarray
    min_penalty: np.ndarray  # In each box.
    component: np.ndarray  # The component that contains the entire box, or -1.
    stack: np.ndarray
    slack: float
    shift: int


def create_forest(size: int) -> Forest:
    penalties, weight, length, lengths = (np.zeros(size) for _ in range(4))
    component, excess, edge, edges = (
        np.zeros(shape, np.int32) for shape in (size, size, (size, 2), (size, 2))
    )
    return Forest(penalties, weight, length, lengths, component, excess, edge, edges, ForestProgress())


@inline
def _update_best(forest: Forest, component: int, weight: float, tail: int, head: int, length: float) -> None:
    index = np.uint64(component)
    if weight < forest.best_weight[index]:
        forest.best_weight[index], forest.best_length[index] = weight, length
        forest.best_edge[index, 0], forest.best_edge[index, 1] = tail, head


@kernel
def grow_forest(forest: Forest, candidates: CandidateEdges, round_count: int) -> bool:
    """Run up to `round_count` rounds, and return True once the 1-tree is complete. The next call restarts.

    A round adds each component's best edge, then selects the next best edges from `candidates`.
    """
    component, penalties, last = forest.component, forest.penalties, len(forest.penalties) - 1
    edge_count, active_count = forest.progress.edge_count, forest.progress.active_count
    if not active_count:
        edge_count, active_count = 0, len(candidates.active)
        for node in range(last + 1):
            component[node], forest.best_weight[node], forest.excess[node] = node, math.inf, -2
        for slot in range(active_count):
            candidates.active[slot] = slot
    for _ in range(round_count):
        for node in range(last):
            if forest.best_weight[node] < math.inf:
                forest.best_weight[node] = math.inf
                tail_root = get_element(component, forest.best_edge[node, 0])
                head_root = get_element(component, forest.best_edge[node, 1])
                while tail_root != get_element(component, tail_root):
                    tail_root = get_element(component, tail_root)
                while head_root != get_element(component, head_root):
                    head_root = get_element(component, head_root)
                if tail_root != head_root:
                    component[max(tail_root, head_root)] = min(tail_root, head_root)
                    forest.edges[edge_count, 0] = forest.best_edge[node, 0]
                    forest.edges[edge_count, 1] = forest.best_edge[node, 1]
                    forest.lengths[edge_count] = forest.best_length[node]
                    edge_count += 1
        for node in range(last):
            component[node] = get_element(component, component[node])
        remaining_count = 0
        for slot in range(active_count):
            edge = np.uint64(candidates.active[slot])
            tail, head = get_element(candidates.edges[edge], 0), get_element(candidates.edges[edge], 1)
            tail_root, head_root = get_element(component, tail), get_element(component, head)
            if tail_root != head_root:
                candidates.active[np.uint64(remaining_count)] = edge
                remaining_count += 1
                length = candidates.lengths[edge]
                weight = length + penalties[np.uint64(tail)] + penalties[np.uint64(head)]
                _update_best(forest, tail_root, weight, tail, head, length)
                _update_best(forest, head_root, weight, tail, head, length)
        active_count = remaining_count
        if not active_count:
            break
    forest.progress.edge_count, forest.progress.active_count = edge_count, active_count
    if active_count:
        return False

    nearest = -1
    for slot in range(last - 1, last + 1):
        min_weight, excluded = math.inf, nearest
        for node in range(last):
            if candidates.last_lengths[node] + penalties[node] < min_weight and node != excluded:
                min_weight, nearest = candidates.last_lengths[node] + penalties[node], node
        forest.edges[slot, 0], forest.edges[slot, 1] = nearest, last
        forest.lengths[slot] = candidates.last_lengths[nearest]
    value = 0.0
    for slot in range(last + 1):
        forest.excess[forest.edges[slot, 0]] += 1
        forest.excess[forest.edges[slot, 1]] += 1
        if forest.lengths[slot] > 0:
            value += forest.lengths[slot]
    for node in range(last):
        value += penalties[node] * forest.excess[node]
    forest.progress.value = value
    return True


@kernel
def scan_all_edges(forest: Forest, tree: BoundingBoxTree, distances: Distances, slot: int, limit: int) -> int:
    """Update this round's best edges over the complete graph, starting at the point `slot`.

    Stop when `progress.operation_count` reaches `limit`, and return the slot at which to resume.
    """
    component, penalties, stack = forest.component, forest.penalties, tree.stack
    last, is_matrix = len(penalties) - 1, len(tree.spans) == 2
    operation_count = forest.progress.operation_count
    while slot < len(tree.nodes) and operation_count < limit:
        tail = get_element(tree.nodes, slot)
        tail_root, penalty = get_element(component, tail), penalties[tail]
        stack[0], depth = 1, int(tail != last)
        while depth:
            depth -= 1
            box = stack[depth]
            start, end = tree.spans[box, 0], tree.spans[box, 1]
            if is_matrix:  # Each edge is examined once, and updates both of its components.
                start = 0 if tree.shift else slot
            else:
                operation_count += 1
                squared_distance = 0.0
                for axis in range(3):
                    value = tree.points[slot, axis]
                    offset = max(max(tree.boxes[box, 0, axis] - value, value - tree.boxes[box, 1, axis]), 0.0)
                    squared_distance += offset * offset
                bound = max(math.sqrt(squared_distance) - tree.slack, 0.0) + penalty + tree.min_penalty[box]
                if tree.component[box] == tail_root or bound >= forest.best_weight[tail_root]:
                    continue
                if 2 * box < len(tree.spans):
                    is_right = slot >= tree.spans[2 * box, 1]  # The nearer child is searched first.
                    stack[depth], stack[depth + 1] = 2 * box + 1 - is_right, 2 * box + is_right
                    depth += 2
                    continue
            operation_count += end - start
            for index in range(start, end):
                node = get_element(tree.nodes, index)
                head = node + tree.shift
                head_root = get_element(component, head)
                if head_root != tail_root and head != last:
                    length = get_distance(distances, tail, node)
                    weight = length + penalty + penalties[np.uint64(head)]
                    _update_best(forest, tail_root, weight, tail, head, length)
                    _update_best(forest, head_root, weight, tail, head, length)
        slot += 1
    forest.progress.operation_count = operation_count
    return slot
