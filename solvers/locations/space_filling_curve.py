"""Orders locations along a Hilbert curve, in milliseconds and without neighbour lists."""

import math

import numpy as np

from solvers.locations.layout import get_positions
from solvers.locations.locations import Locations

MAX_LEVELS = 10


def sort_along_curve(locations: Locations) -> np.ndarray:
    """Return indices in curve order. On uniform points that tour is about 40% longer than the optimum."""
    if locations.points is None and locations.matrix is not None and np.isinf(locations.matrix[0]).any():
        return np.arange(len(locations))  # The layout of a graph with missing edges is too slow.
    levels = min(math.ceil(math.log(len(locations), 4)) + 2, MAX_LEVELS)
    x, y = (axis - axis.min() for axis in get_positions(locations).T)
    side = max(x.max(), y.max()) or 1.0
    column, row = ((axis / side * (2**levels - 1)).astype(np.intp) for axis in (x, y))
    ranks = _compute_hilbert_ranks(levels)[column, row].astype(np.int64)
    return np.sort(ranks * len(x) + np.arange(len(x))) % len(x)


def _compute_hilbert_ranks(levels: int) -> np.ndarray:
    """Return the position on the Hilbert curve of each cell of a square grid with side 2**levels."""
    ranks = np.zeros((1, 1), np.int32)
    for _ in range(levels):
        size = ranks.size
        ranks = np.block([[ranks.T, ranks + size], [ranks[::-1, ::-1].T + 3 * size, ranks + 2 * size]])
    return ranks
