"""An offspring as a list of edge edits to its parent, evaluated and repaired before it is applied.

The time depends on the number of edits and the size of the small subtours, not on the size of the tour.
"""

import math
from typing import NamedTuple

import numpy as np

from solvers.jit.arrays import get_element
from solvers.jit.decorators import inline, outlined
from solvers.jit.records import Record
from solvers.jit.sorting import sort_by_key
from solvers.locations.distances import NO_INDEX
from solvers.problems.tsp.search.cyclic_tour import CyclicTour, get_adjacent, get_node, join_segments
from solvers.problems.tsp.search.graph import TourGraph, get_gain, get_length, get_neighbour

NEXT, PREVIOUS = 0, 1


class EditHeader(Record):
    version: int = 0  # Incremented for each offspring.
    edit_count: int = 0
    segment_count: int = 0
    delta: float = 0.0


class OffspringEdits(NamedTuple):
    header: EditHeader
    links: np.ndarray  # (nodes, 2): the adjacent nodes. Valid only where `versions` is the current version.
    versions: np.ndarray
    edges: np.ndarray  # Rows of origin, target and sign: +1 for an added edge, -1 for a removed one.
    cuts: np.ndarray  # The positions after which the parent is cut. Segment k is between cuts k and k + 1.
    subtours: np.ndarray  # The subtour of each segment.
    subtour_sizes: np.ndarray
    segments: np.ndarray  # In the offspring's order.


def create_edits(size: int) -> OffspringEdits:
    links, versions = np.zeros((size, 2), np.int32), np.zeros(size, np.int64)
    edges, segments = np.zeros((4 * size + 4, 3), np.int32), np.zeros((size, 3), np.int64)
    cuts, subtours, subtour_sizes = (np.zeros(2 * size + 2, np.int32) for _ in range(3))
    return OffspringEdits(EditHeader(), links, versions, edges, cuts, subtours, subtour_sizes, segments)


@inline
def clear_edits(edits: OffspringEdits) -> None:
    edits.header.version += 1
    edits.header.edit_count, edits.header.delta = 0, 0.0


@inline
def _get_link(edits: OffspringEdits, tour: CyclicTour, node: int, side: int) -> int:
    if edits.versions[np.uint64(node)] == edits.header.version:
        return get_element(edits.links[np.uint64(node)], side)
    return get_adjacent(tour, node, 1 - 2 * side)


@inline
def edit_edge(
    edits: OffspringEdits, tour: CyclicTour, graph: TourGraph, origin: int, target: int, sign: int
) -> None:
    """Remove (`sign` -1) or add (+1) an edge. Removals must come first, because they free the links."""
    for side, node, adjacent in ((NEXT, origin, target), (PREVIOUS, target, origin)):
        old, new = (NO_INDEX, adjacent) if sign > 0 else (adjacent, NO_INDEX)
        links = edits.links[np.uint64(node)]
        if edits.versions[np.uint64(node)] != edits.header.version:
            links[NEXT], links[PREVIOUS] = get_adjacent(tour, node, 1), get_adjacent(tour, node, -1)
            edits.versions[np.uint64(node)] = edits.header.version
        links[int(links[NEXT] != old) if graph.is_symmetric else side] = new
    row = edits.edges[edits.header.edit_count]
    row[0], row[1], row[2] = origin, target, sign
    edits.header.edit_count += 1


@inline
def _find_segment(edits: OffspringEdits, position: int) -> int:
    low, span = 0, edits.header.segment_count
    if position <= edits.cuts[0]:
        return span - 1
    while span > 1:
        half = span >> 1
        low += half * (edits.cuts[np.uint64(low + half)] < position)
        span -= half
    return low


@outlined
def _trace_subtours(edits: OffspringEdits, tour: CyclicTour, is_symmetric: bool) -> int:
    """Cut the parent at the removed edges, assign each segment to a subtour, and return the subtour count."""
    cuts, cut_count = edits.cuts, 0
    for index in range(edits.header.edit_count):
        origin, target = get_element(edits.edges[index], 0), get_element(edits.edges[index], 1)
        if edits.edges[index, 2] < 0:
            is_forward = get_adjacent(tour, origin, 1) == target
            cuts[cut_count] = origin if is_forward else target
            cut_count += is_forward or (is_symmetric and get_adjacent(tour, origin, -1) == target)
    sort_by_key(cuts, cut_count, tour.position)
    segment_count = 0
    for index in range(cut_count):
        position = tour.position[cuts[index]]
        if not segment_count or cuts[segment_count - 1] != position:
            cuts[segment_count], edits.subtours[segment_count] = position, NO_INDEX
            segment_count += 1
    cuts[segment_count], edits.header.segment_count = cuts[0] + len(tour.order), segment_count

    subtour_count, row = 0, 0
    for start in range(segment_count):
        if edits.subtours[start] != NO_INDEX:
            continue
        segment, node, previous, size = start, get_node(tour, cuts[start] + 1), NO_INDEX, 0
        while edits.subtours[segment] == NO_INDEX:
            first, last = get_element(cuts, segment) + 1, get_element(cuts, segment + 1)
            size += last - first + 1
            if node != get_node(tour, first):
                first, last = last, first
            edits.subtours[segment] = subtour_count
            edits.segments[row, 0], edits.segments[row, 1] = first, last
            row += 1
            if first != last:
                node, previous = get_node(tour, last), get_node(tour, last + (1 if last < first else -1))
            side = int(is_symmetric and _get_link(edits, tour, node, NEXT) == previous)
            node, previous = _get_link(edits, tour, node, side), node
            segment = _find_segment(edits, get_element(tour.position, node))
        edits.subtour_sizes[subtour_count] = size
        subtour_count += 1
    return subtour_count


@inline
def _try_merge(edits: OffspringEdits, tour: CyclicTour, graph: TourGraph, subtour: int, limit: float) -> bool:
    """Merge `subtour` into another by the best 2-exchange, if its delta is below `limit`.

    The exchange removes the edges t1-t2 and t3-t4, and adds t1-t4 and t3-t2.
    """
    best_delta, best_subtour, best_nodes, size = limit, NO_INDEX, (0, 0, 0, 0), len(tour.order)
    for segment in range(edits.header.segment_count):
        if edits.subtours[segment] != subtour:
            continue
        first, last = get_element(edits.cuts, segment) + 1, get_element(edits.cuts, segment + 1)
        for position in range(first, last + 1):
            t1 = get_node(tour, position)
            for side in range(1 + graph.is_symmetric):
                t2 = _get_link(edits, tour, t1, side)
                gain = get_gain(graph, t1, t2)
                for slot in range(graph.neighbours.shape[1]):
                    partial_delta = graph.neighbour_lengths[np.uint64(t1), np.uint64(slot)] - gain
                    if 2 * partial_delta >= best_delta:  # A better exchange is found from its other new edge.
                        break
                    t4 = get_neighbour(graph, t1, slot)
                    position4 = get_element(tour.position, t4)
                    if first <= position4 + size * (position4 < first) <= last:
                        continue
                    other_subtour = get_element(edits.subtours, _find_segment(edits, position4))
                    if other_subtour == subtour:
                        continue
                    for other_side in range(NEXT if graph.is_symmetric else PREVIOUS, 2):
                        t3 = _get_link(edits, tour, t4, other_side)
                        delta = partial_delta + get_length(graph, t3, t2) - get_gain(graph, t3, t4)
                        if delta < best_delta:
                            best_delta, best_subtour, best_nodes = delta, other_subtour, (t1, t2, t3, t4)
    if best_subtour == NO_INDEX:
        return False
    t1, t2, t3, t4 = best_nodes
    for origin, target, sign in ((t1, t2, -1), (t3, t4, -1), (t1, t4, 1), (t3, t2, 1)):
        edit_edge(edits, tour, graph, origin, target, sign)
    edits.header.delta += best_delta
    edits.subtour_sizes[best_subtour] += edits.subtour_sizes[subtour]
    edits.subtour_sizes[subtour] = size + 1
    for segment in range(edits.header.segment_count):
        if edits.subtours[segment] == subtour:
            edits.subtours[segment] = best_subtour
    return True


@inline
def merge_subtours(edits: OffspringEdits, tour: CyclicTour, graph: TourGraph) -> float:
    """Merge all subtours, smallest first. Return the total delta, or infinity once it would be positive."""
    subtour_count = _trace_subtours(edits, tour, graph.is_symmetric)
    for _ in range(subtour_count - 1):
        min_subtour = 0
        for subtour in range(subtour_count):
            if edits.subtour_sizes[subtour] < edits.subtour_sizes[min_subtour]:
                min_subtour = subtour
        if not _try_merge(edits, tour, graph, min_subtour, np.nextafter(-edits.header.delta, math.inf)):
            return math.inf
    return edits.header.delta


@inline
def apply_edits(edits: OffspringEdits, tour: CyclicTour, is_symmetric: bool) -> None:
    _trace_subtours(edits, tour, is_symmetric)
    join_segments(tour, edits.segments, edits.header.segment_count, 0, 1)
