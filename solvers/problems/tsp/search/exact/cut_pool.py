"""The pool of separated cuts, stored as coefficient rows over the edges that have not been eliminated."""

import numpy as np

from solvers.problems.tsp.search.exact.cuts import Cut

MAX_SMALL_SET_SIZE = 5
MAX_CUTS, MAX_CELLS = 4000, 8_000_000


class CutPool:
    """Cuts are identified by index. A row's activity is the number of crossings minus a constant."""

    def __init__(self, edges: np.ndarray) -> None:
        self.cuts: list[Cut] = []
        self._edges = edges
        self._indices: dict[bytes, int] = {}
        self._rows, self._bounds = np.empty((0, len(edges)), np.int8), np.empty((0, 2))

    @property
    def rows(self) -> np.ndarray:
        return self._rows[: len(self.cuts)]

    @property
    def bounds(self) -> np.ndarray:
        """The lower and upper bound of each row's activity on a tour."""
        return self._bounds[: len(self.cuts)]

    @property
    def is_full(self) -> bool:
        return len(self.cuts) > MAX_CUTS or self.rows.size > MAX_CELLS

    def add_cut(self, cut: Cut) -> int:
        """Add `cut` unless it is a duplicate, and return its index."""
        index = self._indices.setdefault(cut.key, len(self.cuts))
        if index < len(self.cuts):
            return index
        if index == len(self._rows):
            self._rows, self._bounds = _grow_buffer(self._rows), _grow_buffer(self.bounds)
        sizes = cut.sets.sum(axis=1)
        # A small set has fewer interior than boundary edges, and each interior edge saves two crossings.
        is_small = sizes <= MAX_SMALL_SET_SIZE
        has_tail, has_head = (cut.sets.take(endpoints, axis=1) for endpoints in self._edges.T)
        interior = (has_tail & has_head)[is_small].sum(axis=0, dtype=np.int8)
        self._rows[index] = (has_tail ^ has_head)[~is_small].sum(axis=0, dtype=np.int8) - 2 * interior
        offset = 2 * sizes[is_small].sum()
        self._bounds[index] = cut.min_crossings - offset, 2 * sizes.sum() - offset
        self.cuts.append(cut)
        return index

    def retain_edges(self, mask: np.ndarray) -> None:
        self._edges, self._rows = self._edges[mask], self.rows.compress(mask, axis=1)

    def retain_cuts(self, indices: np.ndarray) -> None:
        """Delete all other cuts, and renumber these in the order of `indices`."""
        self._rows[: len(indices)], self._bounds[: len(indices)] = self._rows[indices], self._bounds[indices]
        self.cuts = [self.cuts[index] for index in indices]
        self._indices = {cut.key: index for index, cut in enumerate(self.cuts)}


def _grow_buffer(rows: np.ndarray) -> np.ndarray:
    buffer = np.empty((2 * len(rows) + 64, rows.shape[1]), rows.dtype)
    buffer[: len(rows)] = rows
    return buffer
