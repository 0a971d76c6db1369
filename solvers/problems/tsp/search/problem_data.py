"""Converts a tour instance and its solutions to and from the cycle that kernels operate on."""

import functools

import numpy as np

from solvers.jit.arrays import freeze_array
from solvers.locations.distances import NO_INDEX, create_distances
from solvers.locations.neighbours import compute_neighbour_distances, find_neighbours
from solvers.problems.tsp.instance import Tour, TourInstance
from solvers.problems.tsp.search.graph import TourGraph, create_fixed_table
from solvers.problems.tsp.search.greedy import build_greedy_cycle
from solvers.text import Text

NEIGHBOUR_COUNT = 10
SPREAD_NEIGHBOUR_COUNT = 8


class TourData:
    def __init__(self, instance: TourInstance) -> None:
        self.instance = instance
        self.city_count = len(instance.locations)
        self.dummy_node = NO_INDEX if instance.closed else self.city_count
        self.node_count = self.city_count + (not instance.closed)
        self.distances = create_distances(instance.locations, self.dummy_node)
        self.is_symmetric = instance.locations.is_symmetric

    @functools.cached_property
    def graph(self) -> TourGraph:
        return self.create_graph(self.find_candidates(NEIGHBOUR_COUNT))

    @functools.cached_property
    def greedy_cycle(self) -> np.ndarray:
        return build_greedy_cycle(self.graph, self.instance.locations)

    def get_cached_greedy_tour(self) -> Tour | None:
        return self.to_tour(self.greedy_cycle) if "greedy_cycle" in vars(self) else None

    def create_graph(self, neighbours: np.ndarray) -> TourGraph:
        edges = list(self.instance.fixed_edges)
        if not self.instance.closed and self.instance.start is not None:
            edges.append((self.dummy_node, self.instance.start))
        if self.instance.end is not None:
            edges.append((self.instance.end, self.dummy_node))
        fixed = freeze_array(create_fixed_table(self.node_count, edges, self.is_symmetric), np.int32)
        lengths = freeze_array(compute_neighbour_distances(self.distances, neighbours), np.float64)
        neighbours = freeze_array(neighbours, np.int32)
        return TourGraph(self.distances, self.is_symmetric, bool(edges), fixed, neighbours, lengths)

    def find_candidates(self, count: int) -> np.ndarray:
        """Return the neighbour lists. If a path has a free end, each includes the dummy node."""
        lists = find_neighbours(self.instance.locations, count, SPREAD_NEIGHBOUR_COUNT, self.distances)
        if self.instance.closed:
            return lists
        if None in (self.instance.start, self.instance.end) or not lists.size:
            lists = np.column_stack([np.full(self.city_count, self.dummy_node, np.int32), lists])
        # The dummy node's own neighbours are the cities that are farthest from theirs.
        distance_sums = compute_neighbour_distances(self.distances, lists[:, :3]).sum(axis=1)
        outliers = np.flatnonzero(distance_sums >= np.sort(distance_sums)[-lists.shape[1]])
        outliers = outliers[np.argsort(-distance_sums[outliers], kind="stable")[: lists.shape[1]]]
        return np.vstack([lists, outliers], dtype=np.int32)

    def to_cycle(self, tour: Tour) -> np.ndarray:
        return np.append(tour.order, [] if self.instance.closed else self.dummy_node).astype(np.int32)

    def to_tour(self, cycle: np.ndarray) -> Tour:
        """Rotate `cycle` to its start, and normalise its direction if both directions are equivalent."""
        closed, start, end = self.instance.closed, self.instance.start, self.instance.end
        offset = int(np.argmax(cycle == ((start or 0) if closed else self.dummy_node)))
        path = np.concatenate([cycle[offset + 1 :], cycle[:offset]])
        if self.is_symmetric and len(path) > 1:
            if closed or (start is None and end is None):
                is_reversed = path[0] > path[-1]
            else:
                is_reversed = path[-1] == start or path[0] == end
            path = path[::-1] if is_reversed else path
        return Tour(freeze_array(np.append(cycle[offset], path) if closed else path, np.int32))

    def get_name(self, node: int) -> str:
        return Text("(end)") if node == self.dummy_node else self.instance.locations.names[node]
