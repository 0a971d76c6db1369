"""Lin-Kernighan local search, with a 3-opt move as each step of the chain (Helsgaun 2000).

Removing the edge t1-t2 leaves a Hamiltonian path. Each step connects its free end to a neighbour, which frees
another end, until closing the path has a positive gain. The path is a short list of segments of the unchanged
tour, so a failed chain costs no reversal. A queue holds the nodes whose don't-look bits are clear: only these
start a chain, and an improving chain enqueues the endpoints of its edges.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from solvers.jit.arrays import get_element
from solvers.jit.decorators import inline, inner, outlined
from solvers.jit.records import Record
from solvers.problems.tsp.algorithms import LinKernighan
from solvers.problems.tsp.search.cyclic_tour import (
    CyclicTour,
    create_cyclic_tour,
    get_adjacent,
    get_node,
    join_segments,
)
from solvers.problems.tsp.search.graph import TourGraph, get_gain, get_length, get_neighbour

DEFAULT_PARAMETERS = LinKernighan()
MAX_BREADTH = 4  # Candidates for t3 and for t5 in each step but the first, which tries every neighbour.


class ThreeOptCase(IntEnum):
    """The positions of t4 and t6. "Before" means nearer to the free end of the path."""

    NONE = 0
    TWO_OPT = 1  # t4 before t3, and no t5.
    T5_BEFORE = 2  # t4 before t3, and t5 before both.
    T5_AFTER = 3  # t4 before t3, and t5 after both.
    EXCHANGE = 4  # t4 after t3, and t6 after t5. It reverses nothing, so asymmetric graphs allow it.
    REVERSE_BOTH = 5  # t4 after t3, and t6 before t5.


class LinKernighanProgress(Record):
    queue_head: int = 0
    queue_size: int = 0
    min_gain: float = 0.0
    total_gain: float = 0.0
    max_depth: int


class ChainStep(Record):
    case: int = 0
    rank3: int = 0  # A rank is an index in the path, from its free end.
    rank5: int = 0
    free_end: int = 0
    gain: float = 0.0  # Cumulative, without the closing edge.


class LinKernighanState(NamedTuple):
    graph: TourGraph
    tour: CyclicTour
    queue: np.ndarray
    is_queued: np.ndarray
    progress: LinKernighanProgress
    best_step: ChainStep  # For the current path.
    paths: np.ndarray  # (depth, segment, 3): first and last node as offsets from t2, and the first's rank.
    scratch: np.ndarray  # (2, nodes)


def create_search_state(graph: TourGraph, max_depth: int = DEFAULT_PARAMETERS.depth) -> LinKernighanState:
    size = len(graph.neighbours)
    tour, queue, is_queued = create_cyclic_tour(size), np.zeros(size, np.int32), np.zeros(size, np.bool_)
    progress, scratch = LinKernighanProgress(max_depth=max_depth), np.zeros((2, size), np.int32)
    paths = np.zeros((max_depth + 1, 2 * max_depth + 4, 3), np.int64)
    return LinKernighanState(graph, tour, queue, is_queued, progress, ChainStep(), paths, scratch)


@inline
def enqueue_node(state: LinKernighanState, node: int) -> None:
    if not state.is_queued[node]:
        state.is_queued[node] = True
        slot = state.progress.queue_head + state.progress.queue_size
        state.queue[slot if slot < len(state.queue) else slot - len(state.queue)] = node
        state.progress.queue_size += 1


@inline
def _locate_node(
    tour: CyclicTour, path: np.ndarray, origin: int, direction: int, node: int
) -> tuple[int, int, int, bool, bool]:
    """Return the position and rank of `node`, the path's direction there, and whether the edges before and
    after it can be removed. Edges that the chain has added cannot."""
    position = get_element(tour.position, node)
    offset = (position - origin) * direction
    offset += len(tour.order) * (offset < 0)
    row = np.uint64(0)
    while (offset - path[row, 0]) * (offset - path[row, 1]) > 0:
        row += np.uint64(1)
    first, last = path[row, 0], path[row, 1]
    rank = path[row, 2] + abs(offset - first)
    return position, rank, direction if last >= first else -direction, offset != first, offset != last


@inline
def _is_tour_edge(graph: TourGraph, position: int, next_position: int) -> bool:
    return next_position == position + 1 or (graph.is_symmetric and position == next_position + 1)


@inline
def _set_step(step: ChainStep, case: int, rank3: int, rank5: int, free_end: int, gain: float) -> None:
    step.case, step.rank3, step.rank5, step.free_end, step.gain = case, rank3, rank5, free_end, gain


@inline
def _find_step(
    state: LinKernighanState, depth: int, origin: int, direction: int, t1: int, t2: int, gain: float
) -> bool:
    """Set `best_step` to the first step that closes with a gain and return True, or else to the step with
    the largest cumulative gain."""
    graph, tour, step, path = state.graph, state.tour, state.best_step, state.paths[depth]
    min_gain, position2 = state.progress.min_gain, get_element(tour.position, t2)
    step.case, step.gain = ThreeOptCase.NONE.value, 0.0
    breadth = t3_quota = MAX_BREADTH if depth else graph.neighbours.shape[1]
    for t3_slot in range(graph.neighbours.shape[1]):
        t3 = get_neighbour(graph, t2, t3_slot)
        gain3 = gain - graph.neighbour_lengths[np.uint64(t2), np.uint64(t3_slot)]
        if gain3 <= 0 or not t3_quota:
            break
        location3 = _locate_node(tour, path, origin, direction, t3)
        position3, rank3, direction3, has_before3, has_after3 = location3
        if t3 == t1 or (rank3 == 1 and graph.is_symmetric) or _is_tour_edge(graph, position2, position3):
            continue
        t3_quota -= 1
        for side4 in range(-1 if has_before3 and graph.is_symmetric else 1, 2 if has_after3 else 0, 2):
            t4 = get_node(tour, position3 + side4 * direction3)
            gain4 = gain3 + get_gain(graph, t4, t3)
            if side4 < 0 and gain4 - get_length(graph, t4, t1) > min_gain:
                _set_step(step, ThreeOptCase.TWO_OPT.value, rank3, 0, t4, gain4)
                return True
            t5_quota = breadth
            for t5_slot in range(graph.neighbours.shape[1]):
                t5 = get_neighbour(graph, t4, t5_slot)
                gain5 = gain4 - graph.neighbour_lengths[np.uint64(t4), np.uint64(t5_slot)]
                if gain5 <= 0 or not t5_quota:
                    break
                location5 = _locate_node(tour, path, origin, direction, t5)
                position5, rank5, direction5, has_before5, has_after5 = location5
                if t5 == t1 or abs(rank5 - rank3 - side4) == 1 or (side4 > 0 and rank5 > rank3):
                    continue
                if _is_tour_edge(graph, position3 + side4 * direction3, position5):
                    continue
                t5_quota -= 1
                can_precede = has_before5 and (rank5 > rank3 or (side4 > 0 and graph.is_symmetric))
                for side6 in range(-1 if can_precede else 1, 2 if has_after5 and rank5 < rank3 else 0, 2):
                    t6 = get_node(tour, position5 + side6 * direction5)
                    gain6 = gain5 + get_gain(graph, t6, t5)
                    is_improving = gain6 - get_length(graph, t6, t1) > min_gain
                    if is_improving or gain6 > step.gain:
                        case = ThreeOptCase.T5_BEFORE.value + (side6 < 0) + 2 * (side4 > 0)
                        _set_step(step, case, rank3, rank5, t6, gain6)
                    if is_improving:
                        return True
    return False


@inner
def _append_subpath(old: np.ndarray, count: int, new: np.ndarray, size: int, first: int, last: int) -> int:
    """Append ranks `first` to `last` of `old`, in either direction, to `new`, and return its new `size`."""
    low, high, is_forward = min(first, last), max(first, last), first <= last
    for index in range(count):
        row = index if is_forward else count - 1 - index
        start, end, rank = old[row, 0], old[row, 1], old[row, 2]
        min_offset, max_offset = max(low - rank, 0), min(high - rank, abs(end - start))
        if min_offset <= max_offset:
            step = 1 if end >= start else -1
            head, tail = start + step * min_offset, start + step * max_offset
            new[size, 0], new[size, 1] = (head, tail) if is_forward else (tail, head)
            new[size, 2] = new[size - 1, 2] + abs(new[size - 1, 1] - new[size - 1, 0]) + 1 if size else 0
            size += 1
    return size


@inner
def _apply_step(step: ChainStep, old: np.ndarray, count: int, new: np.ndarray, rank1: int) -> int:
    """Write the path that results from `step` to `new`, and return its segment count."""
    rank3, rank5 = step.rank3, step.rank5
    if step.case == ThreeOptCase.TWO_OPT:
        ranks = (rank3 - 1, 0, rank3, rank3, rank3 + 1)
    elif step.case == ThreeOptCase.T5_BEFORE:
        ranks = (rank5 + 1, rank3 - 1, rank5, 0, rank3)
    elif step.case == ThreeOptCase.T5_AFTER:
        ranks = (rank5 - 1, rank3, 0, rank3 - 1, rank5)
    elif step.case == ThreeOptCase.EXCHANGE:
        ranks = (rank5 + 1, rank3, 0, rank5, rank3 + 1)
    else:
        ranks = (rank5 - 1, 0, rank3, rank5, rank3 + 1)
    size = 0
    for first, last in ((ranks[0], ranks[1]), (ranks[2], ranks[3]), (ranks[4], rank1)):
        size = _append_subpath(old, count, new, size, first, last)
    return size


@inline
def apply_path(state: LinKernighanState, path: np.ndarray, count: int, origin: int, direction: int) -> None:
    """Replace the tour with the `count` segments of `path`, and enqueue their endpoints."""
    for index in range(2 * count):
        enqueue_node(state, get_node(state.tour, origin + direction * path[index >> 1, index & 1]))
    join_segments(state.tour, path, count, origin, direction)


@inline
def _try_chain(state: LinKernighanState, t2: int, direction: int) -> bool:
    graph, tour, paths, step = state.graph, state.tour, state.paths, state.best_step
    t1, rank1 = get_adjacent(tour, t2, -direction), len(tour.order) - 1
    origin = get_element(tour.position, t2)
    paths[0, 0, 1], segment_count, free_end, gain = rank1, 1, t2, get_gain(graph, t2, t1)
    for depth in range(state.progress.max_depth):
        is_improving = _find_step(state, depth, origin, direction, t1, free_end, gain)
        if step.case == ThreeOptCase.NONE:
            break
        segment_count = _apply_step(step, paths[depth], segment_count, paths[depth + 1], rank1)
        free_end, gain = step.free_end, step.gain
        if is_improving:
            state.progress.total_gain += gain - get_length(graph, free_end, t1)
            apply_path(state, paths[depth + 1], segment_count, origin, direction)
            return True
    return False


@outlined
def process_queue(state: LinKernighanState, max_nodes: int) -> bool:
    """Start chains from up to `max_nodes` queued nodes, and return whether the queue is empty."""
    progress = state.progress
    for _ in range(max_nodes):
        if not progress.queue_size:
            break
        node = get_element(state.queue, progress.queue_head)
        progress.queue_head = progress.queue_head + 1 if progress.queue_head + 1 < len(state.queue) else 0
        progress.queue_size -= 1
        state.is_queued[node] = False
        for direction in range(-1, 2 if state.graph.is_symmetric else 0, 2):
            if _try_chain(state, node, direction):
                break
    return progress.queue_size == 0
