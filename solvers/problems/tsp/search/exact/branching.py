"""Selects the node set to branch on: one child visits it contiguously, and the other does not.

For two nodes this is branching on their edge. Larger sets are needed among clusters and duplicate points,
where a forbidden edge has a substitute of almost equal length.
"""

from collections.abc import Generator

import numpy as np
from scipy.sparse import csr_array

from solvers.problems.tsp.search.exact.cuts import TOLERANCE, Cut, create_cut
from solvers.problems.tsp.search.exact.relaxation import Relaxation

CANDIDATE_COUNT = 4  # Of each kind: edges, the sets of cuts, and unions of two sets.


def select_branching_set(relaxation: Relaxation, gap: float) -> Generator[None, None, tuple[Cut, list[bool]]]:
    """Return the best candidate under strong branching, and `is_contiguous` by increasing estimated bound."""
    cuts = _list_candidates(relaxation)
    yield
    estimates = yield from relaxation.probe_branches(cuts)
    gains = np.clip((estimates - relaxation.bound) / gap, 1e-4, 1)
    best = int(gains.prod(axis=1).argmax())
    return cuts[best], [False, True] if estimates[best, 0] < estimates[best, 1] else [True, False]


def _list_candidates(relaxation: Relaxation) -> list[Cut]:
    support, lengths = relaxation.support, relaxation.lengths[relaxation.support_indices]
    nodes, (tails, heads), values = np.arange(support.size), support.edges.T, support.values
    fractionality = np.minimum(values, 1 - values)
    weights = np.sqrt(lengths + (lengths.mean() or 1) / 10)  # A long fractional edge changes the bound more.
    sets = [
        np.isin(nodes, support.edges[edge]) for edge in _select_top(fractionality * weights, fractionality)
    ]

    if cuts := relaxation.cuts:
        cut_sets = np.concatenate([cut.sets for cut in cuts])
        cut_sets = cut_sets[np.unique(np.packbits(cut_sets, axis=1), axis=0, return_index=True)[1]]
        crossings = support.compute_crossings(cut_sets)
        fractionality = 1 - np.abs(crossings - 3)
        sets += list(cut_sets[_select_top(fractionality, fractionality)])

        # The union of a tight set and another, or a node, is contiguous if the tour has an edge between them.
        tight_sets = cut_sets[crossings < 2 + TOLERANCE]
        partners = np.concatenate([tight_sets, np.eye(len(nodes), dtype=np.bool_)])
        rows, columns = csr_array(tight_sets, dtype=np.float64), csr_array(partners.T, dtype=np.float64)

        def sum_between_sets(edge_values: np.ndarray) -> np.ndarray:
            adjacency = csr_array((edge_values, (tails, heads)), shape=(len(nodes), len(nodes)))
            return (rows @ (adjacency + adjacency.T) @ columns).toarray()

        flows = np.triu(sum_between_sets(values) * ((rows @ columns).toarray() == 0))
        fractionality = np.minimum(flows, 1 - flows)
        scores = fractionality * sum_between_sets(values * weights) / np.maximum(flows, TOLERANCE)
        for pair in _select_top(scores.ravel(), fractionality.ravel()):
            row, column = divmod(pair, len(partners))
            sets.append(tight_sets[row] | partners[column])
    return list({cut.key: cut for cut in map(create_cut, sets)}.values())


def _select_top(scores: np.ndarray, fractionality: np.ndarray) -> np.ndarray:
    indices = np.flatnonzero(fractionality > TOLERANCE)
    return indices[np.argsort(-scores[indices], kind="stable")[:CANDIDATE_COUNT]]
