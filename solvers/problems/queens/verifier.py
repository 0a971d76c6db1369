"""Counts attacking pairs without the kernels."""

import numpy as np

from solvers.problems.queens.instance import EMPTY


def compute_line_indices(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the zero-based indices of the row and the two diagonals of each placed queen."""
    size, columns = len(rows), np.arange(len(rows))
    if rows.min() == EMPTY:
        columns = columns[rows != EMPTY]
        rows = rows[columns]
    return rows, rows + columns, rows - columns + size


def count_attacking_pairs(rows: np.ndarray) -> int:
    """Count the pairs of queens that share a line, even with a third queen between them."""
    line_counts = map(np.bincount, compute_line_indices(rows))
    return sum(int(counts @ counts - counts.sum()) // 2 for counts in line_counts)
