import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from solvers.experiments.statistics import (
    apply_holm_correction,
    compute_critical_difference,
    compute_quantiles,
    run_friedman_test,
    run_mann_whitney_test,
)


def test_mann_whitney_on_disjoint_samples():
    # Of the 252 partitions of ten ranks into two samples, two are this extreme.
    result = run_mann_whitney_test(np.arange(5), np.arange(5) + 10)
    assert (result.u, result.p, result.effect_size) == (0, pytest.approx(2 / 252), 1)


def test_mann_whitney_on_overlapping_samples():
    # The first loses 2 of 9 pairs. Of the 20 partitions, 1 + 1 + 2 have U of 0, 1 or 2.
    result = run_mann_whitney_test(np.array([1, 2, 5]), np.array([3, 4, 6]))
    assert (result.u, result.p, result.effect_size) == (2, pytest.approx(2 * 4 / 20), pytest.approx(7 / 9))


SCORES = st.sampled_from([0, 1, 2, 3, 4, 5, 6, math.inf])


def enumerate_mann_whitney_p(first, second):
    ranks = stats.rankdata(first + second)
    sums = np.array([sum(sample) for sample in itertools.combinations(ranks, len(first))])
    observed = ranks[: len(first)].sum()
    return min(2 * min((sums <= observed).mean(), (sums >= observed).mean()), 1)


def enumerate_friedman_p(scores):
    ranks = stats.rankdata(scores, axis=1)
    sums = np.zeros((1, ranks.shape[1]))
    for row in ranks:
        sums = (sums[:, None] + list(itertools.permutations(row))).reshape(-1, len(row))
    return ((sums**2).sum(axis=1) >= (ranks.sum(axis=0) ** 2).sum()).mean()


@given(st.lists(SCORES, min_size=1, max_size=7), st.lists(SCORES, min_size=1, max_size=7))
def test_mann_whitney_with_ties_matches_enumeration(first, second):
    result = run_mann_whitney_test(np.array(first), np.array(second))
    assert (result.p, result.method) == (pytest.approx(enumerate_mann_whitney_p(first, second)), "exact")
    assert result.u == sum((a > b) + (a == b) / 2 for a in first for b in second)


@given(st.permutations(range(13)), st.integers(1, 12))
def test_mann_whitney_without_ties_matches_enumeration(values, size):
    result = run_mann_whitney_test(np.array(values[:size]), np.array(values[size:]))
    assert result.p == pytest.approx(enumerate_mann_whitney_p(values[:size], values[size:]))


def test_mann_whitney_with_ties_matches_scipy_permutation_test():
    first, second = np.array([1, 2, 2, 3, 3, 3]), np.array([2, 3, 5, 5, 7])
    expected = stats.mannwhitneyu(first, second, method=stats.PermutationMethod(n_resamples=math.inf))
    assert run_mann_whitney_test(first, second).p == pytest.approx(expected.pvalue)


@pytest.mark.parametrize("size", [9, 10, 30, 51])
@pytest.mark.parametrize("tie_size", [1, 2])
def test_disjoint_samples_have_exact_p(size, tie_size):
    sample = np.arange(size) // tie_size
    result = run_mann_whitney_test(sample, sample + size)
    assert result.p == pytest.approx(2 / math.comb(2 * size, size), rel=1e-9, abs=0)


def test_large_samples_are_exact_if_most_runs_tie():
    result = run_mann_whitney_test(np.zeros(500), np.append(np.zeros(495), np.ones(5)))
    assert result.p == pytest.approx(stats.fisher_exact([[500, 0], [495, 5]]).pvalue)


def test_large_samples_are_asymptotic():
    first, second = np.arange(200) // 2, np.arange(200) // 2 + 7
    result = run_mann_whitney_test(first, second)
    assert (result.p, result.method) == (
        pytest.approx(stats.mannwhitneyu(first, second).pvalue),
        "asymptotic",
    )


@pytest.mark.parametrize("value", [7.0, math.inf])
def test_constant_samples_do_not_differ(value):
    result = run_mann_whitney_test(np.full(9, value), np.full(9, value))
    assert (result.p, result.effect_size) == (1, 0.5)


def test_holm_correction_is_monotonic():
    assert apply_holm_correction([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert apply_holm_correction([0.01, 0.3], family_size=6) == pytest.approx([0.06, 1])


def test_friedman_matches_hand_calculation():
    # Rank sums 5, 7 and 12: 12 / (4 * 3 * 4) * 218 - 48 = 6.5. Of the 1,296 tables, 54 are this extreme.
    result = run_friedman_test(np.array([[1, 2, 3], [10, 20, 30], [5, 4, 9], [0.1, 0.2, math.inf]]))
    assert (result.statistic, result.p) == pytest.approx((6.5, 54 / 1296))
    assert result.mean_ranks == (1.25, 1.75, 3)


@given(st.sampled_from([(2, 3), (3, 3), (5, 3), (3, 4), (2, 5), (7, 2)]), st.data())
def test_friedman_matches_enumeration(shape, data):
    scores = data.draw(st.lists(SCORES, min_size=math.prod(shape), max_size=math.prod(shape)))
    result = run_friedman_test(table := np.reshape(scores, shape))
    assert (result.p, result.method) == (pytest.approx(enumerate_friedman_p(table)), "exact")


def test_friedman_permutation_test_is_seeded_and_near_exact(monkeypatch):
    scores = np.random.default_rng(2).integers(0, 5, (6, 4)) + np.arange(4) / 2
    expected = run_friedman_test(scores).p
    monkeypatch.setattr("solvers.experiments.exact_distributions.MAX_STATE_COUNT", 0)
    result = run_friedman_test(scores)
    assert (result.p, result.method) == (pytest.approx(expected, abs=0.01), "permutation")
    assert run_friedman_test(scores) == result


def test_critical_difference_matches_tabulated_value():
    # The critical value of Nemenyi's test for four variants is 2.569.
    assert compute_critical_difference(4, 14) == pytest.approx(2.569 * math.sqrt(20 / 84), abs=1e-3)


def test_two_variants_use_sign_test():
    result = run_friedman_test(np.array([[1, 2]] * 6 + [[3, 3]]))
    assert (result.name, result.p) == ("sign", pytest.approx(2 / 64))


def test_all_ties_give_p_of_one():
    assert run_friedman_test(np.ones((4, 3))).p == 1


@given(st.lists(st.floats(-1e9, 1e9), min_size=1, max_size=12))
def test_quantiles_match_numpy(values):
    fractions = [0, 0.25, 0.5, 0.75]
    np.testing.assert_allclose(
        compute_quantiles(np.array(values), fractions), np.quantile(values, fractions), atol=1e-6
    )


def test_quantiles_support_infinity():
    assert compute_quantiles(np.array([1, 3, math.inf, math.inf]), [0.25, 0.5, 0.75]).tolist() == [
        2.5,
        math.inf,
        math.inf,
    ]
