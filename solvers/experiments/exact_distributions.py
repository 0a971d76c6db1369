"""Exact p-values of rank tests with ties, by dynamic programming.

They equal those of SciPy's `permutation_test` over every permutation, which takes a second for one pair of
ten runs. A random sample of permutations cannot resolve the small p-values that Holm's correction needs.
Ranks are doubled, so that midranks are integers.
"""

import functools
import itertools
import math

import numpy as np

MAX_TABLE_UPDATES = 50_000_000  # Enough for two samples of 51.
MAX_STATE_COUNT = 150_000  # Before the equal states of one row are merged.
MAX_PERMUTED_COLUMNS = 8


@functools.lru_cache(maxsize=4096)
def compute_rank_sum_p(tie_counts: tuple[int, ...], sample_size: int, doubled_rank_sum: int) -> float | None:
    """Return twice the smaller tail probability of a sample's rank sum, or None if that is too much work.

    `tie_counts` has the multiplicity of each distinct pooled value, in ascending order. The largest group of
    ties, typically the optimum, is counted by a binomial coefficient.
    """
    counts = np.array(tie_counts)
    ranks, mode = 2 * counts.cumsum() - counts + 1, counts.argmax()
    others = np.delete(ranks, mode).repeat(np.delete(counts, mode))
    row_count = min(sample_size, len(others)) + 1
    width = int(others[len(others) - row_count + 1 :].sum()) + 1
    if len(others) * row_count * width > MAX_TABLE_UPDATES:
        return None
    subset_counts = np.zeros((row_count, width))  # By size and rank sum.
    subset_counts[0, 0] = 1
    sums = [0, *others.cumsum().tolist()]
    for index, rank in enumerate(others.tolist()):
        # Smaller subsets can no longer grow to `sample_size`.
        first = max(sample_size - tie_counts[mode] - (len(others) - index), 0)
        last = min(index + 1, row_count - 1)
        start, end = sums[first], sums[index] - sums[index + 1 - last] + 1
        subset_counts[first + 1 : last + 1, start + rank : end + rank] += subset_counts[first:last, start:end]
    total, lower, upper = math.comb(sum(tie_counts), sample_size), 0.0, 0.0
    for size, row in enumerate(subset_counts):
        weight = math.comb(tie_counts[mode], sample_size - size) / total
        remainder = doubled_rank_sum - (sample_size - size) * int(ranks[mode])
        lower += weight * row[: max(remainder + 1, 0)].sum()
        upper += weight * row[max(remainder, 0) :].sum()
    return min(2 * float(min(lower, upper)), 1.0)


def compute_friedman_p(doubled_ranks: np.ndarray) -> float | None:
    """Return P(column sums at least this unequal) if each row is permuted, or None for too much work."""
    column_count = doubled_ranks.shape[1]
    if column_count > MAX_PERMUTED_COLUMNS:
        return None
    orders = np.array(list(itertools.permutations(range(column_count))))
    states, probabilities = np.zeros((1, column_count), np.int64), np.ones(1)  # Sorted column sums.
    for row in doubled_ranks:
        arrangements = np.unique(row[orders], axis=0)
        if len(states) * len(arrangements) > MAX_STATE_COUNT:
            return None
        sums = np.sort((states[:, None] + arrangements).reshape(-1, column_count), axis=1)
        states, inverse = np.unique(sums, axis=0, return_inverse=True)
        probabilities = np.bincount(inverse, probabilities.repeat(len(arrangements))) / len(arrangements)
    observed = (doubled_ranks.sum(axis=0) ** 2).sum()
    return min(float(probabilities[(states**2).sum(axis=1) >= observed].sum()), 1.0)
