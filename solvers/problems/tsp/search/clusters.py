"""Subgradient steps that update the node penalties of entire clusters.

The textbook step changes each penalty by its own node's excess degree. A cluster that the 1-tree enters only
once has a total excess of 1 over hundreds of nodes, which takes thousands of such steps to correct. Here each
cluster of the single-linkage hierarchy also has its own step, proportional to its separation.
"""

from collections.abc import Generator
from typing import NamedTuple

import numpy as np

from solvers.jit.decorators import kernel
from solvers.problems.tsp.search.one_tree import Forest

MOMENTUM = 0.9
BASE_STEP_FRACTION = 0.3  # Of the mean edge length, added for each node so that duplicate points separate.
DAMPING = 0.3  # The excess of a large cluster is noisy, so its step is divided by this power of its size.
MERGES_PER_SLICE = 4000


class Clusters(NamedTuple):
    """The nodes come first, and each cluster precedes its parent. The last is a root with step size 0."""

    parents: np.ndarray
    step_sizes: np.ndarray
    mean_excess: np.ndarray  # An exponential moving average for each node.
    totals: np.ndarray


def find_clusters(forest: Forest, node_count: int) -> Generator[None, None, Clusters]:
    """Return the single-linkage hierarchy of `forest`, a 1-tree with zero penalties."""
    lengths = np.maximum(forest.lengths, 0)
    order = np.argsort(lengths)
    parents, sizes, heights = [2 * node_count - 1] * (2 * node_count), [1] * node_count, [0.0] * node_count
    roots = list(range(2 * node_count))

    def find_root(cluster: int) -> int:
        while roots[cluster] != cluster:
            roots[cluster] = roots[roots[cluster]]
            cluster = roots[cluster]
        return cluster

    for chunk in np.array_split(order, 1 + len(order) // MERGES_PER_SLICE):
        edges = (forest.edges[chunk] % node_count).tolist()
        for edge, length in zip(edges, lengths[chunk].tolist(), strict=True):
            first, second = map(find_root, edge)
            if first != second:
                parents[first] = parents[second] = roots[first] = roots[second] = len(sizes)
                sizes.append(sizes[first] + sizes[second])
                heights.append(length)
        yield
    levels = np.array([*heights, 0.0])
    step_sizes = np.maximum(levels[parents] - levels, 0) / np.array([*sizes, 1]) ** DAMPING
    step_sizes[:node_count] += BASE_STEP_FRACTION * (lengths[lengths > 0].mean() if lengths.any() else 1.0)
    return Clusters(np.array(parents), step_sizes, np.zeros(len(forest.penalties)), np.zeros(2 * node_count))


@kernel
def update_penalties(clusters: Clusters, penalties: np.ndarray, excess: np.ndarray, step_size: float) -> None:
    """Take one step. In an asymmetric instance, the out-nodes and the in-nodes are updated separately."""
    totals, mean_excess, node_count = clusters.totals, clusters.mean_excess, len(clusters.totals) // 2
    for offset in range(0, len(penalties), node_count):
        for node in range(node_count):
            index = offset + node
            mean_excess[index] += (1 - MOMENTUM) * (excess[index] - mean_excess[index])
            totals[node], totals[node_count + node] = mean_excess[index], 0.0
        for cluster in range(2 * node_count - 2):
            totals[clusters.parents[cluster]] += totals[cluster]
        for cluster in range(2 * node_count - 2, -1, -1):
            parent_total = totals[clusters.parents[cluster]]
            totals[cluster] = totals[cluster] * clusters.step_sizes[cluster] + parent_total
        for node in range(node_count):
            penalties[offset + node] += step_size * totals[node]
