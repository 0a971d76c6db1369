"""A k-d tree with nearest-neighbour queries per quadrant, which library trees do not support."""

import math
from typing import NamedTuple

import numpy as np

from solvers.core.interruption import check_interrupted, iter_chunks
from solvers.jit.decorators import inline, inner, kernel

LEAF_SIZE = 12
QUADRANT_COUNT = 4
ANY_QUADRANT = QUADRANT_COUNT  # The row of the search buffers that is not restricted to a quadrant.
# Squared distance added per tree index between two points, so that duplicates get different neighbours.
DUPLICATE_OFFSET = 1e-200


class KdTree(NamedTuple):
    """Node 1 is the root, and node k has the children 2k and 2k + 1."""

    points: np.ndarray  # (count, 3), in the tree's order
    original_indices: np.ndarray  # The original index of each point.
    span: np.ndarray  # (nodes, 2): the start and exclusive end of a node's points
    box: np.ndarray  # (nodes, 2, 3): the minimum and maximum corners


def build_kd_tree(points: np.ndarray) -> KdTree:
    node_count = 2 << max(math.ceil(math.log2(max(len(points), 1) / LEAF_SIZE)), 0)
    tree = KdTree(
        np.array(points, order="C"),
        np.arange(len(points), dtype=np.int32),
        np.zeros((node_count, 2), np.int64),
        np.zeros((node_count, 2, 3)),
    )
    tree.span[1, 1] = len(points)
    for level in range(node_count.bit_length() - 1):
        check_interrupted()
        _split_nodes(tree, 1 << level, 2 << level)
    return tree


def find_nearest_points(tree: KdTree, count: int, per_quadrant: int) -> np.ndarray:
    """Return `count` neighbours per point: the `per_quadrant` nearest in each quadrant, then the nearest."""
    neighbours = np.empty((len(tree.points), count), np.int32)
    sizes = np.array([per_quadrant] * QUADRANT_COUNT + [count])
    shape = (QUADRANT_COUNT + 1, max(count, per_quadrant))
    distances, nearest, stack = np.empty(shape), np.empty(shape, np.int64), np.empty(128, np.int64)
    for chunk in iter_chunks(len(neighbours), 500):
        _query_points(tree, chunk.start, chunk.stop, sizes, distances, nearest, stack, neighbours)
    return neighbours


@kernel
def _split_nodes(tree: KdTree, start_node: int, end_node: int) -> None:
    for node in range(start_node, end_node):
        start, end = tree.span[node, 0], tree.span[node, 1]
        split_axis, max_extent = 0, -1.0
        for axis in range(3):
            low, high = math.inf, -math.inf
            for point in range(start, end):
                low, high = min(low, tree.points[point, axis]), max(high, tree.points[point, axis])
            tree.box[node, 0, axis], tree.box[node, 1, axis] = low, high
            if high - low > max_extent:
                split_axis, max_extent = axis, high - low
        if 2 * node < len(tree.span):
            middle = (start + end) // 2
            _partition_points(tree, split_axis, start, end - 1, middle)
            tree.span[2 * node, 0], tree.span[2 * node, 1] = start, middle
            tree.span[2 * node + 1, 0], tree.span[2 * node + 1, 1] = middle, end


@inner
def _partition_points(tree: KdTree, axis: int, low: int, high: int, middle: int) -> None:
    """Partition the points around the index `middle` along `axis` (Hoare's quickselect)."""
    points, random_state = tree.points, 1
    while low < high:
        random_state = random_state * 48271 % 2147483647  # A fixed pivot degenerates on a circle or grid.
        pivot, left, right = points[low + random_state % (high - low + 1), axis], low, high
        while left <= right:
            while points[left, axis] < pivot:
                left += 1
            while points[right, axis] > pivot:
                right -= 1
            if left <= right:
                for index in range(3):
                    points[left, index], points[right, index] = points[right, index], points[left, index]
                tree.original_indices[left], tree.original_indices[right] = (
                    tree.original_indices[right],
                    tree.original_indices[left],
                )
                left, right = left + 1, right - 1
        if right < middle:
            low = left
        if middle < left:
            high = right


@inline
def _get_quadrant(x: float, y: float) -> int:
    """Return the quadrant of an offset, or -1 for (0, 0). Each half axis belongs to one quadrant."""
    if x > 0 and y >= 0:
        return 0
    if x <= 0 and y > 0:
        return 1
    if x < 0 and y <= 0:
        return 2
    return 3 if y < 0 else -1


@inline
def _insert_candidate(
    distances: np.ndarray, nearest: np.ndarray, row: int, size: int, distance: float, point: int
) -> None:
    if size and distance < distances[row, size - 1]:
        slot = size - 1
        while slot > 0 and distances[row, slot - 1] > distance:
            distances[row, slot], nearest[row, slot] = distances[row, slot - 1], nearest[row, slot - 1]
            slot -= 1
        distances[row, slot], nearest[row, slot] = distance, point


@inline
def _compute_box_distance(tree: KdTree, node: int, point: int) -> float:
    """Return the squared distance from `point` to the bounding box of `node`."""
    distance = DUPLICATE_OFFSET * max(tree.span[node, 0] - point, point + 1 - tree.span[node, 1], 0)
    for axis in range(3):
        coordinate = tree.points[point, axis]
        distance += max(tree.box[node, 0, axis] - coordinate, coordinate - tree.box[node, 1, axis], 0.0) ** 2
    return distance


@inner
def _query_point(
    tree: KdTree, point: int, sizes: np.ndarray, distances: np.ndarray, nearest: np.ndarray, stack: np.ndarray
) -> None:
    """Fill each row of `nearest` with `sizes[row]` neighbours. `distances` are squared."""
    x, y, z = tree.points[point, 0], tree.points[point, 1], tree.points[point, 2]
    for row in range(QUADRANT_COUNT + 1):
        for slot in range(sizes[row]):
            distances[row, slot] = math.inf
    box, last = tree.box, sizes[0] - 1
    stack[0], depth = 1, 1
    while depth:
        depth -= 1
        node = stack[depth]
        west, east = box[node, 0, 0] - x, box[node, 1, 0] - x
        south, north = box[node, 0, 1] - y, box[node, 1, 1] - y
        distance = _compute_box_distance(tree, node, point)
        if distance >= distances[ANY_QUADRANT, sizes[ANY_QUADRANT] - 1] and not (
            last >= 0
            and (
                (east > 0 and north >= 0 and distance < distances[0, last])
                or (west <= 0 and north > 0 and distance < distances[1, last])
                or (west < 0 and south <= 0 and distance < distances[2, last])
                or (east >= 0 and south < 0 and distance < distances[3, last])
            )
        ):
            continue
        if 2 * node < len(tree.span):
            is_right_nearer = point >= tree.span[2 * node, 1]
            # Tree order is a good heuristic unless a quadrant is still empty, as on a circle.
            if distance > distances[ANY_QUADRANT, sizes[ANY_QUADRANT] - 1]:
                left_distance = _compute_box_distance(tree, 2 * node, point)
                is_right_nearer = _compute_box_distance(tree, 2 * node + 1, point) < left_distance
            stack[depth], stack[depth + 1] = 2 * node + 1 - is_right_nearer, 2 * node + is_right_nearer
            depth += 2
            continue
        for other in range(tree.span[node, 0], tree.span[node, 1]):
            if other != point:
                dx, dy = tree.points[other, 0] - x, tree.points[other, 1] - y
                distance = dx**2 + dy**2 + (tree.points[other, 2] - z) ** 2
                distance += DUPLICATE_OFFSET * abs(other - point)
                _insert_candidate(distances, nearest, ANY_QUADRANT, sizes[ANY_QUADRANT], distance, other)
                quadrant = _get_quadrant(dx, dy)
                if quadrant >= 0:
                    _insert_candidate(distances, nearest, quadrant, last + 1, distance, other)


@kernel
def _query_points(
    tree: KdTree,
    start: int,
    end: int,
    sizes: np.ndarray,
    distances: np.ndarray,
    nearest: np.ndarray,
    stack: np.ndarray,
    neighbours: np.ndarray,
) -> None:
    for point in range(start, end):
        _query_point(tree, point, sizes, distances, nearest, stack)
        origin, count = tree.original_indices[point], 0
        for row in range(QUADRANT_COUNT + 1):
            quadrant_neighbour_count = count if row == ANY_QUADRANT else 0
            for slot in range(sizes[row]):
                if distances[row, slot] < math.inf and count < neighbours.shape[1]:
                    other, is_new = tree.original_indices[nearest[row, slot]], True
                    for index in range(quadrant_neighbour_count):
                        is_new &= neighbours[origin, index] != other
                    if is_new:
                        neighbours[origin, count] = other
                        count += 1
