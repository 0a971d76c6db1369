"""Separation of subtour elimination constraints and comb inequalities."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solvers.problems.tsp.search.exact.cut_tree import find_minimum_cuts

TOLERANCE = 1e-6
MIN_VIOLATION = 1e-3
SHRINK_FRACTION = 0.45


class Cut(NamedTuple):
    """A tour crosses the boundaries of these node sets at least `min_crossings` times in total.

    One set is a subtour elimination constraint. Several are a comb inequality: a handle, and an odd number of
    disjoint teeth that each lie partly inside it (Chvatal 1973; Grotschel and Padberg 1979).
    """

    sets: np.ndarray  # (sets, nodes) bool

    @property
    def min_crossings(self) -> int:
        return 2 if len(self.sets) == 1 else 3 * len(self.sets) - 2

    @property
    def key(self) -> bytes:
        return b"".join(sorted(map(bytes, np.packbits(self.sets, axis=1))))


def create_cut(handle: np.ndarray, *teeth: np.ndarray) -> Cut:
    """Replace `handle` with its complement, which has the same boundary, if that is smaller."""
    is_larger = 2 * np.count_nonzero(handle) + handle[0] > len(handle)
    return Cut(np.array([handle ^ is_larger, *teeth]))


class SupportGraph(NamedTuple):
    """The edges with a positive value in a fractional solution, between supernodes."""

    supernodes: np.ndarray  # The supernode of each original node.
    edges: np.ndarray
    values: np.ndarray

    @property
    def size(self) -> int:
        return int(self.supernodes.max()) + 1

    @property
    def is_unit(self) -> np.ndarray:
        return self.values > 1 - TOLERANCE

    def compute_crossings(self, sets: np.ndarray) -> np.ndarray:
        return np.einsum("se,e->s", sets[:, self.edges[:, 0]] != sets[:, self.edges[:, 1]], self.values)

    def label_components(self, selection: np.ndarray) -> np.ndarray:
        """Return the connected component of each supernode in the subgraph of the edges in `selection`."""
        parents = list(range(self.size))
        for tail, head in self.edges[selection].tolist():
            while parents[tail] != tail:
                tail = parents[tail]
            while parents[head] != head:
                head = parents[head]
            parents[max(tail, head)] = min(tail, head)
        for node, parent in enumerate(parents):
            parents[node] = parents[parent]
        return np.unique(parents, return_inverse=True)[1]

    def shrink_edges(self, selection: np.ndarray) -> SupportGraph:
        labels, size = self.label_components(selection), self.size
        edges = np.sort(labels[self.edges], axis=1)
        is_crossing = edges[:, 0] != edges[:, 1]
        keys, indices = np.unique(edges[is_crossing, 0] * size + edges[is_crossing, 1], return_inverse=True)
        values = np.bincount(indices, self.values[is_crossing]).astype(np.float64)
        return SupportGraph(labels[self.supernodes], np.column_stack(np.divmod(keys, size)), values)


def separate_subtours(support: SupportGraph) -> list[Cut]:
    """Return violated constraints if any exist. Shrinking 1-edges is safe (Padberg and Rinaldi 1990)."""
    support = support.shrink_edges(support.is_unit)
    sides = find_minimum_cuts(support.size, support.edges, support.values)
    violated = sides[support.compute_crossings(sides) < 2 - MIN_VIOLATION]
    return [create_cut(side) for side in violated[:, support.supernodes]]


def separate_combs(support: SupportGraph, rng: np.random.Generator) -> Iterator[list[Cut]]:
    """Yield the blossoms of repeatedly shrunk graphs, which are combs in the original graph."""
    while True:
        # A path of 1-edges has the same blossoms as any one of its edges.
        unit_edges = rng.permutation(np.flatnonzero(support.is_unit))
        paths = support.label_components(unit_edges)[support.edges[unit_edges, 0]]
        support = support.shrink_edges(np.delete(unit_edges, np.unique(paths, return_index=True)[1]))
        if support.size < 6:
            return
        yield list(_separate_blossoms(support))
        unit_edges = rng.permutation(np.flatnonzero(support.is_unit))
        if not len(unit_edges):
            return
        support = support.shrink_edges(unit_edges[: 1 + int(SHRINK_FRACTION * len(unit_edges))])


def _separate_blossoms(support: SupportGraph) -> Iterator[Cut]:
    """Select the best teeth for each handle of a cut tree (Letchford, Reinelt and Theis 2008)."""
    supernodes, edges, values = support
    fractionality = np.minimum(values, 1 - values).clip(min=0)
    handles = find_minimum_cuts(support.size, edges, fractionality)
    is_crossing = handles[:, edges[:, 0]] != handles[:, edges[:, 1]]
    is_tooth = is_crossing & (values > 0.5)
    even_rows = np.flatnonzero(is_tooth.sum(axis=1) % 2 == 0)
    is_tooth[even_rows, np.where(is_crossing[even_rows], 1 - 2 * fractionality, 2).argmin(axis=1)] ^= True
    slack = np.where(is_tooth, 1 - values, is_crossing * values).sum(axis=1)
    for index in np.flatnonzero((slack < 1 - MIN_VIOLATION) & (is_tooth.sum(axis=1) >= 3)):
        handle, teeth = handles[index], edges[is_tooth[index]]
        # Two teeth that intersect are removed, and their common supernode changes side.
        handle = handle ^ (np.bincount(teeth.ravel(), minlength=len(handle)) > 1)
        teeth = teeth[handle[teeth[:, 0]] != handle[teeth[:, 1]]]
        if len(teeth) >= 3 and len(teeth) % 2 and np.bincount(teeth.ravel()).max() == 1:
            yield create_cut(handle[supernodes], *(teeth[:, :, None] == supernodes).any(axis=1))
