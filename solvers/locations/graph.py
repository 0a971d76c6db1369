"""Graph operations on a distance matrix, in which infinity is a missing edge."""

import re
from typing import Any

import numpy as np

from solvers.core.interruption import check_interrupted
from solvers.errors import Suggestion
from solvers.io.tables.number_format import parse_number
from solvers.text import Text, format_exact, format_number

_SENTINEL = re.compile(r"9{3,}|10{6,}|2147483647")


def mark_missing_edges(matrix: np.ndarray, missing: str | None) -> list[str]:
    """Replace NaN (empty cells) and the missing-edge value by infinity in place, and return notes.

    If `missing` is not set, the value is -1, or a sentinel such as 9999 that is at least 10 times any other.
    """
    matrix[np.isnan(matrix)] = np.inf
    sentinels = [parse_number(missing)] if missing else [-1.0]
    if not missing:
        maximum = float(matrix.max(initial=0, where=matrix < np.inf))
        is_sentinel = maximum >= 1e15 or _SENTINEL.fullmatch(format_exact(maximum))
        if is_sentinel and 0 < 10 * matrix.max(initial=0, where=matrix < maximum) <= maximum:
            sentinels.append(maximum)
    notes: list[str] = []
    for sentinel in sentinels:
        if (mask := matrix == sentinel).any():
            matrix[mask] = np.inf
            value, option = format_number(sentinel), Suggestion("missing")
            notes.append(Text("{value} marks a missing edge (see {option}).", value=value, option=option))
    np.fill_diagonal(matrix, 0)
    if np.count_nonzero(matrix) < 0.8 * (matrix.size - len(matrix)):
        option = Suggestion("missing", 0, is_example=True)
        notes.append(Text("Many distances are 0. If 0 marks a missing edge, set {option}.", option=option))
    return notes


def is_sparse(matrix: np.ndarray) -> bool:
    """Return whether over a quarter of the edges are missing, so that shortest paths should be suggested."""
    return bool(np.isinf(matrix).sum() > (matrix.size - len(matrix)) / 4)


def find_reachable(adjacency: np.ndarray, origin: int) -> np.ndarray:
    """Return a mask of the nodes reachable from `origin` in a boolean adjacency matrix (rows are origins)."""
    visited = np.arange(len(adjacency)) == origin
    stack = [origin]
    while stack and not visited.all():
        check_interrupted()
        discovered = np.flatnonzero(adjacency[stack.pop()] & ~visited)
        visited[discovered] = True
        stack += discovered.tolist()
    return visited


def create_sparse_graph(matrix: np.ndarray) -> Any:
    """Return a scipy sparse graph. scipy would treat the zeros of a dense matrix as missing edges."""
    from scipy.sparse import csr_array

    origins, destinations = (indices.astype(np.int32) for indices in np.nonzero(np.isfinite(matrix)))
    return csr_array((matrix[origins, destinations], (origins, destinations)), shape=matrix.shape)


def compute_shortest_paths(matrix: np.ndarray) -> np.ndarray:
    """Return the all-pairs shortest path lengths."""
    from scipy.sparse.csgraph import shortest_path

    lengths = shortest_path(create_sparse_graph(matrix))
    # Summing a path in reverse can change the last digit, so restore symmetry.
    return np.minimum(lengths, lengths.T) if np.array_equal(matrix, matrix.T) else lengths
