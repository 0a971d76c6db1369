"""The k-d tree that prunes most edges from the search for a 1-tree over the complete graph."""

import math

import numpy as np

from solvers.locations.distances import TSPLIB_RADIUS, Metric, compute_unit_vectors
from solvers.locations.kd_tree import build_kd_tree
from solvers.locations.locations import EARTH_RADIUS
from solvers.problems.tsp.search.one_tree import BoundingBoxTree, Forest
from solvers.problems.tsp.search.undirected_graph import UndirectedGraph

# After scaling by these factors, the Euclidean distance is a lower bound on the metric, apart from rounding.
SCALES: dict[int, float | tuple[float, float, float]] = {
    Metric.ATT: 10**-0.5,
    Metric.GLOBE: EARTH_RADIUS,
    Metric.GEO: TSPLIB_RADIUS,
    Metric.MAX_2D: 2**-0.5,
    Metric.MAX_3D: 3**-0.5,
    Metric.XRAY1: (0, 100 / 2**0.5, 100 / 2**0.5),
    Metric.XRAY2: (0, 100 / 1.5 / 2**0.5, 100 / 1.15 / 2**0.5),
}
NEVER_ROUNDED_DOWN = (Metric.PLANE, Metric.SPACE, Metric.GLOBE, Metric.CEIL_2D, Metric.ATT)


def build_box_tree(graph: UndirectedGraph) -> BoundingBoxTree:
    """Return the tree. For a distance matrix it has one box, which is never pruned."""
    distances, size, slack = graph.data.distances, graph.data.node_count, 0.0
    if distances.metric == Metric.MATRIX:
        nodes, spans = np.arange(size, dtype=np.int32), np.array([[0, 0], [0, size]], np.int64)
        tree = np.empty((0, 3)), nodes, spans, np.empty((0, 2, 3))
    else:
        points = distances.points
        if distances.metric == Metric.GEO:
            points = compute_unit_vectors(points[:, 1], points[:, 0])
        tree = build_kd_tree(points * SCALES.get(distances.metric, 1.0))
        slack = 0.0 if distances.metric in NEVER_ROUNDED_DOWN else 0.5
        if distances.metric in SCALES:
            slack += 16 * math.ulp(np.abs(tree[0]).max())
    min_penalty, component = np.zeros(len(tree[2])), np.zeros(len(tree[2]), np.int32)
    return BoundingBoxTree(*tree, min_penalty, component, np.empty(128, np.int64), slack, graph.shift)


def update_box_labels(tree: BoundingBoxTree, forest: Forest) -> None:
    """Recompute the minimum penalty and the component of each box."""
    if len(tree.spans) > 2:
        components = forest.component[tree.nodes]
        minima = _compute_minima(tree, components)
        tree.component[:] = np.where(minima == -_compute_minima(tree, -components), minima, -1)
        tree.min_penalty[:] = _compute_minima(tree, forest.penalties[tree.nodes])


def _compute_minima(tree: BoundingBoxTree, values: np.ndarray) -> np.ndarray:
    minima, level = np.zeros(len(tree.spans), values.dtype), len(tree.spans) // 2
    minima[level:] = np.minimum.reduceat(values, tree.spans[level:, 0])
    while level := level // 2:
        children = minima[2 * level : 4 * level]
        minima[level : 2 * level] = np.minimum(children[::2], children[1::2])
    return minima
