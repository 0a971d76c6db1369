"""The horizontal layout of a search tree."""

import numpy as np


def compute_columns(parents: np.ndarray, depths: np.ndarray) -> np.ndarray:
    """Return each node's column. Every leaf has its own, and a parent is centred over its descendants."""
    nodes, parent_indices = np.argsort(depths, kind="stable").tolist(), parents.tolist()
    leaf_counts = [0] * len(nodes)
    for node in reversed(nodes):
        leaf_counts[node] = leaf_counts[node] or 1
        if node:
            leaf_counts[parent_indices[node]] += leaf_counts[node]
    left_columns, used_widths = [0] * len(nodes), [0] * len(nodes)
    for node in nodes[1:]:
        parent = parent_indices[node]
        left_columns[node] = left_columns[parent] + used_widths[parent]
        used_widths[parent] += leaf_counts[node]
    return np.array(left_columns) + np.array(leaf_counts) / 2
