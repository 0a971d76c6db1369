"""Any tour instance as an undirected graph, for the lower bound and branch and cut.

In an asymmetric instance, node i becomes the out-node i and the in-node i + `shift`, connected by a fixed
edge of length 0 (Jonker and Volgenant 1983).
"""

from collections.abc import Iterator

import numpy as np

from solvers.locations.distances import NO_INDEX
from solvers.locations.locations import UNROUNDED_METRICS
from solvers.locations.neighbours import compute_neighbour_distances
from solvers.problems.tsp.search.problem_data import TourData

CELLS_PER_SLICE = 1_000_000

type Edges = tuple[np.ndarray, np.ndarray]  # Rows of two nodes in ascending order, and their lengths.


class UndirectedGraph:
    def __init__(self, data: TourData) -> None:
        self.data = data
        self.shift = 0 if data.is_symmetric else data.node_count
        self.size = data.node_count + self.shift

    def list_edges(self, targets: np.ndarray) -> Edges:
        """Return the edges from each node to its row of `targets`, skipping NO_INDEX."""
        origins = np.broadcast_to(np.arange(len(targets))[:, None], targets.shape)
        is_edge = (targets != NO_INDEX) & (targets != origins)
        lengths = compute_neighbour_distances(self.data.distances, np.maximum(targets, 0))[is_edge]
        tails, heads = origins[is_edge], targets[is_edge] + self.shift
        return np.column_stack([np.minimum(tails, heads), np.maximum(tails, heads)]), lengths

    def list_cycle_edges(self, cycle: np.ndarray) -> Edges:
        successors = np.empty_like(cycle)
        successors[cycle] = np.roll(cycle, -1)
        return self.list_edges(successors[:, None])

    def list_fixed_edges(self) -> Edges:
        fixed = self.data.graph.fixed
        if not self.shift:
            return self.merge_edges(self.list_edges(fixed))
        split_edges = np.arange(self.shift)[:, None] + [0, self.shift]
        return self.merge_edges(self.list_edges(fixed[:, :1]), (split_edges, np.zeros(self.shift)))

    def merge_edges(self, *edge_lists: Edges) -> Edges:
        """Return the sorted union of `edge_lists`. A duplicate edge has the first of its lengths."""
        edges, lengths = (np.concatenate(arrays) for arrays in zip(*edge_lists, strict=True))
        indices = np.unique(self.encode_edges(edges), return_index=True)[1]
        return edges[indices], lengths[indices]

    def encode_edges(self, edges: np.ndarray) -> np.ndarray:
        return edges[:, 0].astype(np.int64) * self.size + edges[:, 1]

    def trace_cycle(self, edges: np.ndarray) -> np.ndarray:
        """Return the order of the original nodes along `edges`, which must form a tour."""
        adjacency = edges[:, ::-1].ravel()[np.argsort(edges.ravel(), kind="stable")].reshape(-1, 2).tolist()
        previous, path = self.shift, [0]
        while len(path) < self.size:
            first, second = adjacency[path[-1]]
            previous, path = path[-1], [*path, second if first == previous else first]
        return np.array(path[:: 2 if self.shift else 1], np.int32)

    def check_integrality(self) -> Iterator[bool]:
        """Yield, for each chunk of the distances, whether they are all integers."""
        locations = self.data.instance.locations
        if locations.matrix is None:
            yield locations.metric not in UNROUNDED_METRICS
            return
        for rows in np.array_split(locations.matrix, 1 + locations.matrix.size // CELLS_PER_SLICE):
            yield np.array_equal(rows, np.floor(rows))
