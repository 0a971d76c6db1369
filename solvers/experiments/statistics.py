"""Rank tests. Lower scores are better, and a run without a solution scores infinity."""

import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from solvers.experiments.exact_distributions import compute_friedman_p, compute_rank_sum_p

SIGNIFICANCE_LEVEL = 0.05
MAX_EXACT_PAIRS = 51**2
MAX_PERMUTED_RANKS = 600
RESAMPLE_COUNT, PERMUTATION_SEED = 19_999, 1

type Method = Literal["exact", "permutation", "asymptotic"]


@dataclass(frozen=True)
class MannWhitneyResult:
    u: float
    p: float
    effect_size: float  # Vargha and Delaney's A12: the probability that the first sample's run is better.
    method: Method = "exact"


@dataclass(frozen=True)
class FriedmanResult:
    name: str  # "friedman", or "sign" for two variants.
    statistic: float
    p: float
    mean_ranks: tuple[float, ...]
    method: Method = "exact"

    @property
    def is_significant(self) -> bool:
        return self.p < SIGNIFICANCE_LEVEL


def compute_quantiles(scores: np.ndarray, fractions: Sequence[float]) -> np.ndarray:
    """Interpolate along the first axis as numpy does, but return infinity where numpy returns NaN."""
    sorted_scores, quantiles = np.sort(scores, axis=0), []
    for fraction in fractions:
        index = fraction * (len(scores) - 1)
        low, high, weight = sorted_scores[math.floor(index)], sorted_scores[math.ceil(index)], index % 1
        quantiles.append(np.where(low == high, low, (1 - weight) * low + weight * high) if weight else low)
    return np.array(quantiles)


def run_mann_whitney_test(first: np.ndarray, second: np.ndarray) -> MannWhitneyResult:
    """Two-sided. Exact unless the samples are large; then normal, corrected for ties and continuity."""
    pair_count = len(first) * len(second)
    _, indices, counts = np.unique(np.concatenate([first, second]), return_inverse=True, return_counts=True)
    doubled_ranks = (2 * counts.cumsum() - counts + 1)[indices]
    samples = doubled_ranks[: len(first)], doubled_ranks[len(first) :]
    u = float(samples[0].sum() - len(first) * (len(first) + 1)) / 2
    p, smaller, has_ties = None, min(samples, key=len), counts.max() > 1
    if has_ties:  # SciPy's exact method ignores ties.
        p = compute_rank_sum_p(tuple(counts.tolist()), len(smaller), int(smaller.sum()))
    is_exact = p is not None or (not has_ties and pair_count <= MAX_EXACT_PAIRS)
    method: Method = "exact" if is_exact else "asymptotic"
    if p is None:
        from scipy import stats

        p = float(stats.mannwhitneyu(*samples, method=method).pvalue)
    return MannWhitneyResult(u, p, 1 - u / pair_count, method)


def apply_holm_correction(p_values: Sequence[float], family_size: int | None = None) -> list[float]:
    """Return adjusted p-values. If `family_size` exceeds their number, the omitted tests count as p = 1."""
    adjusted, floor, family_size = [1.0] * len(p_values), 0.0, family_size or len(p_values)
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = adjusted[index] = min(max(floor, (family_size - rank) * p_values[index]), 1.0)
    return adjusted


def run_friedman_test(scores: np.ndarray) -> FriedmanResult:
    """Test whether instances (rows) rank the variants (columns) consistently."""
    from scipy import stats

    ranks = stats.rankdata(scores, axis=1)
    mean_ranks = tuple(ranks.mean(axis=0).tolist())
    name = "sign" if len(mean_ranks) == 2 else "friedman"
    if not np.ptp(ranks, axis=1).any():
        return FriedmanResult(name, 0.0, 1.0, mean_ranks)
    if name == "sign":  # Friedman's test of two variants is the sign test, which is exact.
        wins, losses = int((ranks[:, 0] == 1).sum()), int((ranks[:, 0] == 2).sum())
        return FriedmanResult(name, wins, float(stats.binomtest(wins, wins + losses).pvalue), mean_ranks)
    statistic, asymptotic_p = map(float, stats.friedmanchisquare(*ranks.T))
    if (p := compute_friedman_p((2 * ranks).astype(np.int64))) is not None:
        return FriedmanResult(name, statistic, p, mean_ranks)
    if ranks.size > MAX_PERMUTED_RANKS:
        return FriedmanResult(name, statistic, asymptotic_p, mean_ranks, "asymptotic")
    result = stats.permutation_test(
        ranks.T,
        lambda *columns, axis: sum(
            column.sum(axis) ** 2 for column in columns
        ),  # Increases with `statistic`.
        permutation_type="samples",
        n_resamples=RESAMPLE_COUNT,
        batch=2000,
        alternative="greater",
        rng=np.random.default_rng(PERMUTATION_SEED),
    )
    return FriedmanResult(name, statistic, float(result.pvalue), mean_ranks, "permutation")


@functools.lru_cache(maxsize=16)
def compute_critical_difference(variant_count: int, instance_count: int) -> float:
    """Return the smallest significant difference of two mean ranks in Nemenyi's test."""
    from scipy import stats

    quantile = stats.studentized_range.ppf(1 - SIGNIFICANCE_LEVEL, variant_count, math.inf)
    return float(quantile) * math.sqrt(variant_count * (variant_count + 1) / (12 * instance_count))
