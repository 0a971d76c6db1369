"""Stores the nodes of a best-first search within its memory limit."""

from collections.abc import Iterator

import numpy as np

from solvers.algorithms.best_first import kernel
from solvers.algorithms.best_first.kernel import MAX_INDEX, Graph, GraphProgress, Node
from solvers.algorithms.best_first.parameters import BestFirst, BreadthFirst
from solvers.algorithms.best_first.state_space import StateSpace
from solvers.algorithms.best_first.tree import SearchTree

GROWTH_FACTOR = 4
MIN_CAPACITY = 40_000  # The initial capacity is less than GROWTH_FACTOR times this.
MAX_SLICE_BYTES = 2_000_000
MAX_TREE_WORDS = 3000  # The nodes in a snapshot, times the key length.
MAX_SCANNED_NODES = 50_000  # The newest nodes, among which the current node's children are sought.


class NodeStore:
    def __init__(self, space: StateSpace, parameters: BestFirst) -> None:
        self._space = space
        self.node_bytes = Node.dtype.itemsize + 8 * space.key_length + 16
        # Derived downwards from the limit, so that the old arrays and their copy together stay well below it.
        self._capacities = [min(int(parameters.memory * 1e6) // self.node_bytes, MAX_INDEX)]
        while self._capacities[-1] >= GROWTH_FACTOR * MIN_CAPACITY:
            self._capacities.append(self._capacities[-1] // GROWTH_FACTOR)
        self._g_weight, self._h_weight = (round(100 * weight) for weight in parameters.get_weights())
        self.progress = GraphProgress(
            action_count=space.action_count,
            next_action=space.action_count,
            g_weight=self._g_weight,
            h_weight=self._h_weight,
            is_fifo=isinstance(parameters, BreadthFirst),
        )
        self.graph = self._allocate_graph()

    def _allocate_graph(self) -> Graph:
        size = self._capacities.pop()
        keys, heap = np.empty((size, self._space.key_length), np.int64), np.empty(size, np.int64)
        return Graph(self.progress, Node.create_array(size), keys, heap, np.zeros(2 * size, np.int32))

    @property
    def can_grow(self) -> bool:
        return bool(self._capacities)

    def grow_arrays(self) -> Iterator[None]:
        """Copy the graph to larger arrays, yielding after each chunk."""
        old, new = self.graph, self._allocate_graph()
        for start in range(0, len(new.slots), MAX_SLICE_BYTES):
            new.slots[start : start + MAX_SLICE_BYTES] = 0  # Or the first scattered writes fault every page.
            yield
        # Copying records field by field is far slower than copying their bytes.
        old_nodes, new_nodes = (
            np.asarray(graph.nodes).view(f"V{Node.dtype.itemsize}") for graph in (old, new)
        )
        chunk_size = MAX_SLICE_BYTES // self.node_bytes
        for start in range(0, len(old_nodes), chunk_size):
            chunk = slice(start, min(start + chunk_size, len(old_nodes)))
            new_nodes[chunk] = old_nodes[chunk]
            new.keys[chunk], new.heap[chunk] = old.keys[chunk], old.heap[chunk]
            kernel.rehash_nodes(new, start, min(chunk.stop, int(self.progress.node_count)))
            yield
        self.graph = new

    def _get_path(self, index: int) -> np.ndarray:
        path = np.empty(self.graph.nodes["g"][index] + 1, np.int64)
        kernel.trace_path(self.graph.nodes, int(index), path)
        return path

    def get_actions(self, index: int) -> np.ndarray:
        """Return the actions from the root to node `index`."""
        return self.graph.nodes["action"][self._get_path(index)[1:]]

    def compute_f(self, index: int) -> float:
        nodes = self.graph.nodes
        return (self._g_weight * int(nodes["g"][index]) + self._h_weight * int(nodes["h"][index])) / 100

    def list_next_nodes(self, count: int) -> list[int]:
        """Return up to `count` open nodes in the order of expansion."""
        tie_breakers = np.sort(self.graph.heap[: min(self.progress.heap_size, 4096)]) & MAX_INDEX
        indices = tie_breakers if self.progress.is_fifo else MAX_INDEX - tie_breakers
        return list(dict.fromkeys(indices[~self.graph.nodes["is_closed"][indices]].tolist()))[:count]

    def create_tree(self, is_solved: bool, has_whole_path: bool) -> SearchTree:
        """Return the first nodes, with the path to the current node and its children."""
        nodes, progress = self.graph.nodes, self.progress
        max_count = MAX_TREE_WORDS // self._space.key_length
        path = self._get_path(progress.current_node)[: None if has_whole_path else max_count]
        start = max(int(progress.node_count) - MAX_SCANNED_NODES, 0)
        children = start + np.flatnonzero(nodes["parent"][start : progress.node_count] == path[-1])
        indices = np.union1d(np.arange(min(progress.node_count, max_count)), np.append(path, children))
        while len(missing_parents := np.setdiff1d(nodes["parent"][indices[1:]], indices)):
            indices = np.union1d(indices, missing_parents)  # A shorter path gave an early node a late parent.
        selected = nodes[indices]
        return SearchTree(
            parents=np.where(indices == 0, -1, np.searchsorted(indices, selected["parent"])).astype(np.int32),
            g=selected["g"],
            h=selected["h"],
            closed=selected["is_closed"],
            states=self._space.decode_keys(self.graph.keys[indices]),
            path=np.searchsorted(indices, path),
            weights=(self._g_weight / 100, self._h_weight / 100),
            is_solved=is_solved,
            node_count=int(progress.node_count),
        )
