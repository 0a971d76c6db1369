"""The lower bound of Held and Karp (1970, 1971).

Every tour is a 1-tree, and node penalties add a constant to every tour, so the minimum 1-tree under any
penalties gives a bound. Subgradient ascent raises the penalties of nodes of degree above 2 and lowers those
of leaves. It uses only candidate edges, whose 1-trees are not valid bounds. Each stage therefore ends with a
1-tree over the complete graph, whose edges become candidates.
"""

import math
import sys
import weakref
from collections.abc import Generator, Iterator

import numpy as np

from solvers.locations.distances import NO_INDEX, Metric, tabulate_distances
from solvers.problems.tsp.diameter_bound import compute_diameter_bound
from solvers.problems.tsp.instance import TourInstance
from solvers.problems.tsp.search.bounding_boxes import build_box_tree, update_box_labels
from solvers.problems.tsp.search.clusters import find_clusters, update_penalties
from solvers.problems.tsp.search.one_tree import CandidateEdges, create_forest, grow_forest, scan_all_edges
from solvers.problems.tsp.search.problem_data import TourData
from solvers.problems.tsp.search.undirected_graph import Edges, UndirectedGraph

MAX_CITIES = 25_000
NEIGHBOUR_COUNT = 7
INITIAL_STEP_SIZE, FINAL_STEP_SIZE = 0.7, 0.003
MAX_ITERATIONS, MAX_STAGES = 500, 10
ASSIGNMENT_SIZES = range(50, 601)  # The assignment bound is unnecessary below this range and too slow above.
WEAK_BOUND_RATIO = 0.7  # Of the greedy tour's length. Only a weaker bound justifies importing SciPy's solver.
GLOBE_TOLERANCE = 1e-11  # Kilometres by which two formulas for a great-circle distance may differ.

# An operation is one look-up in a distance matrix.
ASCENT_OPERATIONS = 110_000_000
TARGET_SCAN_OPERATIONS, MAX_SCAN_OPERATIONS = 70_000_000, 150_000_000  # For all complete-graph 1-trees.
OPERATIONS_PER_SLICE = 3_000_000
OPERATIONS_PER_CANDIDATE = 7  # For each node and edge of a 1-tree over the candidates.
LOOKUPS_PER_NODE = 320  # In the k-d tree, for a 1-tree over the complete graph.

_cache: weakref.WeakKeyDictionary[TourInstance, float | None] = weakref.WeakKeyDictionary()


def compute_lower_bound(data: TourData) -> Generator[float, None, float | None]:
    """Return a lower bound on the tour length, or None if it is too expensive. Yield the progress."""
    if data.instance not in _cache:
        ascent = _Ascent(UndirectedGraph(data))
        for _ in ascent.run_slices():
            yield ascent.fraction
        bound = ascent.bound
        if bound is not None:
            bound = yield from compute_diameter_bound(data.instance, bound)
        _cache[data.instance] = bound
    return _cache[data.instance]


class _Ascent:
    def __init__(self, graph: UndirectedGraph) -> None:
        self.bound: float | None = None
        self.fraction = 0.0
        self._graph, self._data, self._forest = graph, graph.data, create_forest(graph.size)
        self._is_integral = True
        distances, size = graph.data.distances, graph.data.node_count
        is_matrix = distances.metric == Metric.MATRIX
        self._lookup_cost = (1 if is_matrix else 4) * (2 if distances.fast_metric == NO_INDEX else 1)
        pair_count = size**2 / (2 if graph.data.is_symmetric else 1)
        # Each Boruvka round divides the number of components by about 3.
        lookup_count = pair_count * math.log(size + 1, 3) if is_matrix else LOOKUPS_PER_NODE * size
        self._scan_cost = lookup_count * self._lookup_cost

    def run_slices(self) -> Iterator[None]:
        graph, data, forest = self._graph, self._data, self._forest
        if data.node_count < 3:
            self.bound = float(graph.list_cycle_edges(data.greedy_cycle)[1].sum())
            return
        if data.city_count > MAX_CITIES or self._scan_cost > 0.8 * MAX_SCAN_OPERATIONS:
            return
        yield from self._initialise_candidates()
        grow_forest(forest, self._candidates, graph.size)
        clusters = yield from find_clusters(forest, data.node_count)
        iteration_cost = OPERATIONS_PER_CANDIDATE * (len(self._candidates.active) + graph.size)
        iteration_count = min(MAX_ITERATIONS, 50 * graph.size, ASCENT_OPERATIONS // iteration_cost)
        stage_count = int(np.clip(TARGET_SCAN_OPERATIONS // self._scan_cost, 1, MAX_STAGES))
        step_sizes = np.geomspace(INITIAL_STEP_SIZE, FINAL_STEP_SIZE, iteration_count).tolist()
        # Early stages are shorter, because their candidate sets omit more edges.
        boundaries = (iteration_count * (np.arange(1, stage_count) / stage_count) ** 1.5).astype(int)
        for stage in np.split(np.arange(iteration_count), boundaries):
            best_value, best_penalties = -math.inf, forest.penalties.copy()
            for iteration in stage.tolist():
                grow_forest(forest, self._candidates, graph.size)
                if forest.progress.value > best_value:
                    best_value, best_penalties[:] = forest.progress.value, forest.penalties
                if not forest.excess.any():
                    break
                update_penalties(clusters, forest.penalties, forest.excess, step_sizes[iteration])
                if iteration % (1 + OPERATIONS_PER_SLICE // iteration_cost) == 0:
                    self.fraction = iteration / iteration_count
                    yield
            last_penalties, forest.penalties[:] = forest.penalties.copy(), best_penalties
            if not (yield from self._prove_bound()) or not forest.excess.any():
                return
            forest.penalties[:] = last_penalties
            self._set_candidates(self._candidates[:2], (np.sort(forest.edges, axis=1), forest.lengths))
        greedy_length = graph.list_cycle_edges(data.greedy_cycle)[1].sum()
        if graph.shift in ASSIGNMENT_SIZES and (self.bound or 0) < WEAK_BOUND_RATIO * greedy_length:
            self._apply_assignment_bound()

    def _initialise_candidates(self) -> Iterator[None]:
        graph, data, last = self._graph, self._data, self._graph.size - 1
        for self._is_integral in graph.check_integrality():
            if not self._is_integral:
                break
            yield
        fixed, lengths = graph.list_fixed_edges()
        self._fixed_length = math.fsum(lengths)
        yield
        edges, lengths = graph.list_edges(np.full((data.node_count, 1), data.node_count - 1))
        self._last_lengths = np.full(last, math.inf)
        self._last_lengths[edges[:, 0]] = lengths
        self._last_lengths[fixed[fixed[:, 1] == last, 0]] = -math.inf
        # Including a tour makes the candidate graph connected and the ascent bounded.
        edge_lists = [(fixed, np.full(len(fixed), -math.inf)), graph.list_cycle_edges(data.greedy_cycle)]
        edge_lists.append(graph.list_edges(data.graph.neighbours[:, :NEIGHBOUR_COUNT]))
        yield
        if graph.shift and data.dummy_node != NO_INDEX:
            edges = np.column_stack([np.full(data.city_count, data.dummy_node), np.arange(graph.shift, last)])
            edge_lists.append((edges, np.zeros(data.city_count)))
        self._set_candidates(*edge_lists)
        yield
        self._tree = build_box_tree(graph)

    def _apply_assignment_bound(self) -> None:
        """Solve the assignment relaxation, which is tighter than the ascent if many distances are equal."""
        from scipy.optimize import linear_sum_assignment

        matrix = tabulate_distances(self._data.distances, self._data.node_count)
        np.fill_diagonal(matrix, math.inf)
        length = matrix[linear_sum_assignment(matrix)].sum()
        self._update_bound(length, length)

    def _set_candidates(self, *edge_lists: Edges) -> None:
        edges, lengths = self._graph.merge_edges(*edge_lists)
        mask = edges[:, 1] != self._graph.size - 1
        active = np.empty(mask.sum(), np.int32)
        self._candidates = CandidateEdges(
            edges[mask].astype(np.int32), lengths[mask], self._last_lengths, active
        )

    def _prove_bound(self) -> Generator[None, None, bool]:
        """Update the bound from the complete graph. Return False if MAX_SCAN_OPERATIONS is exceeded."""
        forest, progress = self._forest, self._forest.progress
        while not grow_forest(forest, self._candidates, 1):
            update_box_labels(self._tree, forest)
            slot = 0
            while slot < len(self._tree.nodes):
                if progress.operation_count * self._lookup_cost > MAX_SCAN_OPERATIONS:
                    return False
                limit = int(progress.operation_count) + OPERATIONS_PER_SLICE // self._lookup_cost
                slot = scan_all_edges(forest, self._tree, self._data.distances, slot, limit)
                yield
        value = float(progress.value) + self._fixed_length
        self._update_bound(value, abs(value) + 4 * np.abs(forest.penalties).sum())
        return True

    def _update_bound(self, value: float, magnitude: float) -> None:
        """Subtract the rounding error of `value`, whose terms have the total `magnitude`, and record it."""
        value -= self._graph.size * sys.float_info.epsilon * magnitude
        if self._data.instance.locations.metric == "globe":
            value -= self._graph.size * GLOBE_TOLERANCE
        self.bound = float(max(self.bound or 0, math.ceil(value) if self._is_integral else value))
