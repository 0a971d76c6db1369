"""The snapshots of a search tree and of its open list. This module imports no kernels."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True, eq=False)
class SearchTree:
    """The first nodes of a search, one per row in the order of generation. The root is row 0."""

    parents: np.ndarray  # Rows; -1 for the root.
    g: np.ndarray
    h: np.ndarray
    closed: np.ndarray
    states: Any
    path: np.ndarray  # The rows from the root to the node expanded last.
    weights: tuple[float, float]  # Of g and h in f.
    is_solved: bool  # Whether `path` is the solution.
    node_count: int  # In the whole search.

    def compute_f(self, row: int) -> float:
        return self.weights[0] * int(self.g[row]) + self.weights[1] * int(self.h[row])


@dataclass(frozen=True, eq=False)
class NodeSummary:
    board: np.ndarray  # (rows, columns)
    g: int
    h: int
    f: float
    is_child: bool  # Of the node that was just expanded.
    actions: np.ndarray  # From the root.


@dataclass(frozen=True, eq=False)
class OpenList:
    """The state after an expansion."""

    expanded: NodeSummary
    nodes: tuple[NodeSummary, ...]  # The first open nodes, in the order of expansion.
    open_count: int
    format_path: Callable[[np.ndarray], str]  # Both take a node's actions.
    create_solution: Callable[[np.ndarray], Any]
