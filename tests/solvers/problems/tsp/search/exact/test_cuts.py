import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.problems.tsp.search.exact.cut_pool import CutPool
from solvers.problems.tsp.search.exact.cut_tree import find_minimum_cuts
from solvers.problems.tsp.search.exact.cuts import SupportGraph, separate_combs, separate_subtours

SEEDS = st.integers(0, 10**6)
TRIANGLES = [(0, 1), (1, 2), (0, 2), (3, 4), (4, 5), (3, 5)]


def list_proper_subsets(count):
    return np.array(list(itertools.product([False, True], repeat=count)))[1:-1]


def create_fractional_solution(rng, count, cover_count):
    """Return the mean of random cycle decompositions, in which every node has degree 2."""
    values = np.zeros((count, count))
    for _ in range(cover_count):
        for cycle in np.array_split(rng.permutation(count), rng.integers(1, count // 3 + 1)):
            values[cycle, np.roll(cycle, 1)] += 1 / cover_count
    values = np.triu(values + values.T)
    return SupportGraph(np.arange(count), np.argwhere(values), values[values > 0])


@given(SEEDS, st.integers(2, 8))
def test_cut_tree_contains_minimum_cut_of_every_pair(seed, count):
    rng = np.random.default_rng(seed)
    edges = np.argwhere(np.triu(rng.random((count, count)) < 0.5, 1))
    graph = SupportGraph(np.arange(count), edges, rng.random(len(edges)))
    tree_cuts, all_cuts = find_minimum_cuts(count, edges, graph.values), list_proper_subsets(count)
    for source, sink in itertools.combinations(range(count), 2):
        minima = [
            graph.compute_crossings(sets[sets[:, source] != sets[:, sink]]).min()
            for sets in (tree_cuts, all_cuts)
        ]
        assert minima[0] == pytest.approx(minima[1])


@given(SEEDS, st.integers(6, 10), st.integers(1, 3))
def test_subtour_separation_is_exact(seed, count, cover_count):
    support = create_fractional_solution(np.random.default_rng(seed), count, cover_count)
    cuts = separate_subtours(support)
    assert bool(cuts) == (support.compute_crossings(list_proper_subsets(count)).min() < 1.99)
    assert all(support.compute_crossings(cut.sets).sum() < cut.min_crossings for cut in cuts)


def test_minimal_comb_is_separated_and_valid():
    edges = np.array([*TRIANGLES, (0, 3), (1, 6), (6, 4), (2, 5)])
    support = SupportGraph(np.arange(7), edges, np.array([0.5] * 6 + [1] * 4))
    assert not separate_subtours(support)
    comb = next(separate_combs(support, np.random.default_rng(1)))[0]
    assert (support.compute_crossings(comb.sets).sum(), comb.min_crossings) == (9, 10)

    pairs = np.array(list(itertools.combinations(range(7), 2)))
    pool = CutPool(pairs)
    assert pool.add_cut(comb) == pool.add_cut(comb._replace(sets=comb.sets[::-1])) == 0
    row = np.zeros((7, 7))
    row[tuple(pairs.T)] = pool.rows[0]
    activities = [(row + row.T)[tour, np.roll(tour, 1)].sum() for tour in itertools.permutations(range(7))]
    lower, upper = pool.bounds[0]
    assert lower == min(activities) < max(activities) <= upper
