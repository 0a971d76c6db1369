"""The greedy edge heuristic: add the shortest feasible edges, then join fragments by nearest neighbour."""

import math

import numpy as np

from solvers.core.interruption import check_interrupted, iter_chunks
from solvers.jit.decorators import kernel
from solvers.jit.records import Record
from solvers.locations.distances import NO_INDEX
from solvers.locations.locations import Locations
from solvers.locations.neighbours import find_neighbours
from solvers.locations.reference_distances import compute_distances
from solvers.problems.tsp.search.graph import TourGraph, get_fixed_successor, get_length

MAX_ENDPOINTS = 3000  # Joining fragments by nearest neighbour takes time quadratic in this.
ENDPOINT_NEIGHBOUR_COUNT = 5
FRAGMENTS_PER_SLICE = 30


class _JoinProgress(Record):
    node_count: int = 0
    entry: int  # The first node of the next fragment.
    entry_count: int


def build_greedy_cycle(graph: TourGraph, locations: Locations) -> np.ndarray:
    fragments, city_count, dummy_node = _Fragments(graph), len(locations), graph.distances.dummy_node
    targets, lengths = graph.neighbours[:city_count], graph.neighbour_lengths[:city_count]
    mask = (lengths < graph.distances.missing_weight) & (targets != dummy_node)
    fragments.add_shortest_edges(np.arange(city_count), targets, lengths, mask)
    points = locations.points
    while points is not None and locations.matrix is None and len(fragments.entries) > MAX_ENDPOINTS:
        ends = np.setdiff1d(fragments.entries, [dummy_node], assume_unique=True)
        end_locations = Locations(("",) * len(ends), locations.metric, points[ends])
        targets = ends[find_neighbours(end_locations, ENDPOINT_NEIGHBOUR_COUNT)]
        lengths = compute_distances(locations, ends[:, None], targets)
        fragments.add_shortest_edges(ends, targets, lengths, np.ones(targets.shape, bool))
    return fragments.build_cycle()


class _Fragments:
    """Disjoint paths, stored as fixed edges so that `get_fixed_successor` traverses them."""

    def __init__(self, graph: TourGraph) -> None:
        self._graph = graph._replace(fixed=np.full_like(graph.fixed, NO_INDEX))
        self._other_end = np.arange(len(graph.fixed))
        origins, sides = np.nonzero(graph.fixed[:, : 1 + graph.is_symmetric] != NO_INDEX)
        self._add_edges(origins, graph.fixed[origins, sides])

    @property
    def entries(self) -> np.ndarray:
        """The nodes at which the traversal of a fragment can start."""
        return np.flatnonzero(self._graph.fixed[:, 1] == NO_INDEX)

    def add_shortest_edges(
        self, origins: np.ndarray, targets: np.ndarray, lengths: np.ndarray, mask: np.ndarray
    ) -> None:
        """Add the feasible edges in `mask` from each origin to its row of `targets`, shortest first."""
        check_interrupted()
        keys = np.flatnonzero(mask)
        # A key packs the bits of the length above the edge index, and sorts ten times as fast as a pair.
        for chunk in iter_chunks(len(keys), 100_000):
            bits = np.abs(lengths.ravel()[keys[chunk]], dtype=np.float32).view(np.uint32)
            keys[chunk] |= bits.astype(np.int64) << 31
        check_interrupted()
        keys.sort()
        for chunk in iter_chunks(len(keys), 20_000):
            indices = keys[chunk] & (2**31 - 1)
            self._add_edges(origins[indices // targets.shape[1]], targets.ravel()[indices])

    def _add_edges(self, origins: np.ndarray, targets: np.ndarray) -> None:
        edges = np.column_stack([origins, targets]).astype(np.int64, order="C", copy=False)
        _add_feasible_edges(self._graph.fixed, self._graph.is_symmetric, self._other_end, edges)

    def build_cycle(self) -> np.ndarray:
        fixed, dummy_node, entries = self._graph.fixed, self._graph.distances.dummy_node, self.entries
        progress = _JoinProgress(entry=entries[0], entry_count=len(entries))
        # The dummy node is the nearest neighbour of every node, so it must be visited first.
        if dummy_node != NO_INDEX and NO_INDEX in fixed[dummy_node]:
            progress.entry = dummy_node if fixed[dummy_node, 1] == NO_INDEX else self._other_end[dummy_node]
        order = np.empty(len(fixed), np.int32)
        while progress.node_count < len(order):
            check_interrupted()
            _append_fragments(self._graph, entries, order, progress)
        return order


@kernel
def _add_feasible_edges(fixed: np.ndarray, is_symmetric: bool, ends: np.ndarray, edges: np.ndarray) -> None:
    for edge in range(len(edges)):
        origin, target = edges[edge, 0], edges[edge, 1]
        out_slot = int(fixed[origin, 0] != NO_INDEX) if is_symmetric else 0
        in_slot = int(fixed[target, 0] != NO_INDEX) if is_symmetric else 1
        if fixed[origin, out_slot] == fixed[target, in_slot] == NO_INDEX and ends[origin] != target:
            fixed[origin, out_slot], fixed[target, in_slot] = target, origin
            head, tail = ends[origin], ends[target]
            ends[head], ends[tail] = tail, head


@kernel
def _append_fragments(graph: TourGraph, entries: np.ndarray, order: np.ndarray, state: _JoinProgress) -> None:
    """Append up to FRAGMENTS_PER_SLICE fragments to `order`, each the nearest to its last node."""
    for _ in range(FRAGMENTS_PER_SLICE):
        tail, node, head = NO_INDEX, state.entry, state.entry
        while node != NO_INDEX:
            order[state.node_count] = node
            state.node_count += 1
            tail, node = node, get_fixed_successor(graph, tail, node)
        min_length, remaining_count = math.inf, 0
        for slot in range(state.entry_count):
            entry = entries[slot]
            if entry != head and entry != tail:
                entries[remaining_count] = entry
                remaining_count += 1
                length = get_length(graph, tail, entry)
                if length < min_length:
                    state.entry, min_length = entry, length
        state.entry_count = remaining_count
        if not remaining_count:
            return
