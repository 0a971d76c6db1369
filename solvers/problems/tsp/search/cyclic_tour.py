"""The array representation of a cycle, with each node's position, and the 2-opt and 3-opt moves on it.

Moves use Lin and Kernighan's notation: edges t1-t2, t3-t4 and t5-t6 are removed, and t2-t3, t4-t5 and t6-t1
are added. `direction` is the array step from t1 to t2, 1 or -1. In an asymmetric graph it is always -1, so
that each edge is directed from its even-numbered node to its odd-numbered one.
"""

from typing import NamedTuple

import numpy as np

from solvers.jit.arrays import get_element
from solvers.jit.decorators import inline, inner, outlined, prevent_inlining

MAX_LOGGED_SEGMENTS = 64


class CyclicTour(NamedTuple):
    order: np.ndarray
    position: np.ndarray
    buffer: np.ndarray
    change_log: np.ndarray  # Row 0 counts the segments modified since the last commit. Others: start, length.


def create_cyclic_tour(node_count: int) -> CyclicTour:
    order = np.arange(node_count, dtype=np.int32)
    return CyclicTour(order, order.copy(), order.copy(), np.zeros((MAX_LOGGED_SEGMENTS + 1, 2), np.int64))


@inline
def _wrap_position(tour: CyclicTour, position: int) -> int:
    """Return `position` modulo the size. It must be in [-size, 2 * size)."""
    size = len(tour.order)
    if np.uint64(position) < np.uint64(size):
        return position
    return position + size if position < 0 else position - size


@inline
def get_node(tour: CyclicTour, position: int) -> int:
    return get_element(tour.order, _wrap_position(tour, position))


@inline
def get_adjacent(tour: CyclicTour, node: int, direction: int) -> int:
    return get_node(tour, get_element(tour.position, node) + direction)


@inline
def count_steps(tour: CyclicTour, origin: int, node: int, direction: int) -> int:
    """Return the number of edges from `origin` to `node` in `direction`."""
    steps = (get_element(tour.position, node) - get_element(tour.position, origin)) * direction
    return steps + len(tour.order) * (steps < 0)


@inline
def _log_change(tour: CyclicTour, start: int, count: int) -> None:
    tour.change_log[0, 0] += 1
    row = tour.change_log[0, 0]
    if row <= MAX_LOGGED_SEGMENTS:
        tour.change_log[row, 0], tour.change_log[row, 1] = start, count


@inner
def update_positions(tour: CyclicTour, start: int, count: int) -> None:
    """Update `position` and the change log after a direct write to `order`."""
    for position in range(np.uint64(start), np.uint64(start + count)):
        tour.position[np.uint32(tour.order[position])] = position
    _log_change(tour, start, count)


@outlined
def commit_or_rollback(tour: CyclicTour, checkpoint: np.ndarray, is_rollback: bool) -> None:
    """Copy the logged segments to the tour's only `checkpoint`, or restore them from it."""
    segment_count, size = tour.change_log[0, 0], len(checkpoint)
    if segment_count > MAX_LOGGED_SEGMENTS:
        segment_count, tour.change_log[1, 0], tour.change_log[1, 1] = 1, 0, size
    for row in range(1, segment_count + 1):
        start, end = tour.change_log[row, 0], tour.change_log[row, 0] + tour.change_log[row, 1]
        for low, high in ((start, min(end, size)), (0, max(end - size, 0))):
            for position in range(np.uint64(low), np.uint64(high)):
                if is_rollback:
                    tour.order[position] = checkpoint[position]
                    tour.position[np.uint32(checkpoint[position])] = position
                else:
                    checkpoint[position] = tour.order[position]
    tour.change_log[0, 0] = 0


@outlined
def join_segments(tour: CyclicTour, segments: np.ndarray, count: int, origin: int, direction: int) -> None:
    """Replace the cycle with the concatenation of `count` segments, without moving the longest.

    A row holds a segment's first and last node, as offsets in `direction` from the position `origin`.
    """
    anchor, size = 0, len(tour.order)
    for row in range(count):
        if abs(segments[row, 1] - segments[row, 0]) > abs(segments[anchor, 1] - segments[anchor, 0]):
            anchor = row
    write_step = direction if segments[anchor, 1] >= segments[anchor, 0] else -direction
    moved_count = size - 1 - abs(segments[anchor, 1] - segments[anchor, 0])
    cursor = 0 if write_step == 1 else moved_count
    for row in range(anchor + 1, anchor + count):
        first, last = segments[row % count, 0], segments[row % count, 1]
        length = abs(last - first) + 1
        read_step = (direction if last >= first else -direction) * write_step
        source = (origin + direction * (first if write_step == 1 else last)) % size
        buffer = tour.buffer[cursor - length * (write_step < 0) :]
        _read_segment(tour.order, source, read_step, buffer, length)
        cursor += length * write_step
    target = (origin + direction * segments[anchor, 1] + (1 if write_step == 1 else -moved_count)) % size
    _log_change(tour, target, moved_count)
    unwrapped_count = min(moved_count, size - target)
    _write_segment(tour, tour.buffer, target, unwrapped_count)
    _write_segment(tour, tour.buffer[unwrapped_count:], 0, moved_count - unwrapped_count)


@inline
def _read_segment(order: np.ndarray, source: int, step: int, buffer: np.ndarray, count: int) -> None:
    cursor = 0
    while cursor < count:
        run_length = min(count - cursor, len(order) - source if step == 1 else source + 1)
        for offset in range(run_length if step == 1 else 0):
            buffer[np.uint64(cursor + offset)] = order[np.uint64(source + offset)]
        for offset in range(0 if step == 1 else run_length):
            buffer[np.uint64(cursor + offset)] = order[np.uint64(source - offset)]
        cursor, source = cursor + run_length, 0 if step == 1 else len(order) - 1


@inline
def _write_segment(tour: CyclicTour, nodes: np.ndarray, start: int, count: int) -> None:
    for offset in range(count):
        node = nodes[np.uint64(offset)]
        tour.order[np.uint64(start + offset)], tour.position[np.uint32(node)] = node, start + offset


@inline
def reverse_segment(tour: CyclicTour, start: int, count: int) -> None:
    """Reverse the `count` nodes from position `start`."""
    _log_change(tour, start, count)
    _swap_pairs(tour.order, tour.position, start, _wrap_position(tour, start + count - 1), count // 2)


@outlined
def _swap_pairs(order: np.ndarray, position: np.ndarray, low: int, high: int, pair_count: int) -> None:
    prevent_inlining()
    size = len(order)
    while pair_count:
        run_length = min(pair_count, size - low, high + 1)
        for offset in range(run_length):
            left, right = np.uint64(low + offset), np.uint64(high - offset)
            left_node, right_node = order[left], order[right]
            order[left], order[right] = right_node, left_node
            position[np.uint32(right_node)], position[np.uint32(left_node)] = left, right
        low, high, pair_count = low + run_length, high - run_length, pair_count - run_length
        low, high = 0 if low == size else low, size - 1 if high < 0 else high


@inner
def apply_two_opt(tour: CyclicTour, t1: int, t2: int, t4: int) -> None:
    """Reverse the path from t2 to t4, or its complement if that is shorter."""
    first, last = (t2, t4) if get_adjacent(tour, t1, 1) == t2 else (t4, t2)
    count, size = count_steps(tour, first, last, 1) + 1, len(tour.order)
    if 2 * count <= size:
        reverse_segment(tour, get_element(tour.position, first), count)
    else:
        reverse_segment(tour, _wrap_position(tour, get_element(tour.position, last) + 1), size - count)


@inner
def _exchange_segments(tour: CyclicTour, first: int, second: int, third: int) -> None:
    """Cut before three nodes, listed in array order, and swap two segments without reversing either."""
    length_a, length_b = count_steps(tour, first, second, 1), count_steps(tour, second, third, 1)
    length_c = count_steps(tour, third, first, 1)
    # Swapping any two gives the same cycle, so the longest is not moved.
    if length_a >= length_b and length_a >= length_c:
        first, length_a, length_b = second, length_b, length_c
    elif length_b >= length_c:
        first, length_a, length_b = third, length_c, length_a
    start = get_element(tour.position, first)
    reverse_segment(tour, start, length_a + length_b)
    reverse_segment(tour, start, length_b)
    reverse_segment(tour, _wrap_position(tour, start + length_b), length_a)


@inner
def apply_three_opt(tour: CyclicTour, t1: int, t2: int, t3: int, t4: int, t5: int, t6: int) -> None:
    direction = 1 if get_adjacent(tour, t1, 1) == t2 else -1
    if get_adjacent(tour, t3, direction) != t4:
        apply_two_opt(tour, t1, t2, t4)
        apply_two_opt(tour, t1, t4, t6)
    elif get_adjacent(tour, t5, direction) != t6:
        apply_two_opt(tour, t1, t2, t6)
        apply_two_opt(tour, t2, t5, t3)
    elif direction == 1:
        _exchange_segments(tour, t2, t6, t4)
    else:
        _exchange_segments(tour, t3, t5, t1)
