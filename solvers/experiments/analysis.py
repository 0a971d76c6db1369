"""Computes the rankings and significance tests of an experiment."""

import itertools
import math
from dataclasses import dataclass

import numpy as np

from solvers.core.parameters import Parameters
from solvers.experiments.experiment import Experiment
from solvers.experiments.plan import Plan
from solvers.experiments.ranking import Ranking, VariantSummary, rank_variants
from solvers.experiments.statistics import (
    SIGNIFICANCE_LEVEL,
    FriedmanResult,
    MannWhitneyResult,
    apply_holm_correction,
    run_friedman_test,
    run_mann_whitney_test,
)

MAX_FULLY_PAIRED = 12  # With more variants only the best is tested, but with the correction for all pairs.


@dataclass(frozen=True)
class Comparison:
    instance: int
    first: int  # The variant that ranks higher.
    second: int
    test: MannWhitneyResult
    adjusted_p: float
    is_significant: bool

    @property
    def is_win(self) -> bool:
        return self.is_significant and self.test.effect_size > 0.5


@dataclass(frozen=True, eq=False)
class Analysis:
    experiment: Experiment
    measure: str
    rankings: list[Ranking]
    comparisons: list[Comparison]
    complete_variants: list[int]  # Those that have results on every instance that has any.
    friedman_result: FriedmanResult | None  # Of `complete_variants`, across instances.

    @property
    def plan(self) -> Plan:
        return self.experiment.plan

    @property
    def leaders(self) -> list[int]:
        """The variants that share the first rank over all instances, significantly or not."""
        if self.friedman_result:
            return [variant for rank, variant in self.mean_ranks if rank == self.mean_ranks[0][0]]
        return next(
            (ranking.leaders for ranking in self.rankings if ranking.summaries[0].best is not None), []
        )

    @property
    def best_variant(self) -> int | None:
        return next(iter(self.leaders), None)

    @property
    def mean_ranks(self) -> list[tuple[float, int]]:
        """Each complete variant after its mean rank, the best first. Empty for a single instance."""
        test = self.friedman_result
        return sorted(zip(test.mean_ranks, self.complete_variants, strict=True)) if test else []

    @property
    def finished_rankings(self) -> list[Ranking]:
        return [ranking for ranking in self.rankings if ranking.summaries[0].results]

    def get_top_comparisons(self, ranking: Ranking) -> list[Comparison]:
        """Return the tests of an instance's best variant against each other one, in rank order."""
        key = (ranking.instance, ranking.summaries[0].variant)
        return [test for test in self.comparisons if (test.instance, test.first) == key]

    def find_significant_winner(self, ranking: Ranking) -> int | None:
        tests = self.get_top_comparisons(ranking)
        return tests[0].first if tests and all(test.is_win for test in tests) else None


def analyse(experiment: Experiment) -> Analysis:
    measure, rankings = rank_variants(experiment)
    groups = [[summary for summary in ranking.summaries if summary.results] for ranking in rankings]
    pairs = [(instance, *pair) for instance, group in enumerate(groups) for pair in _select_pairs(group)]
    tests = [run_mann_whitney_test(first.scores, second.scores) for _, first, second in pairs]
    family_size = sum(math.comb(len(group), 2) for group in groups)
    p_values = apply_holm_correction([test.p for test in tests], family_size)
    comparisons = []
    for (instance, first, second), test, p in zip(pairs, tests, p_values, strict=True):
        is_significant = p < SIGNIFICANCE_LEVEL and _get_search_key(first) != _get_search_key(second)
        comparisons.append(Comparison(instance, first.variant, second.variant, test, p, is_significant))
    medians = [_get_median_scores(group) for group in groups if group]
    variants = [
        index for index in range(len(experiment.plan.variants)) if all(index in row for row in medians)
    ]
    friedman_result = None
    if len(medians) > 1 and len(variants) > 1:
        friedman_result = run_friedman_test(np.array([[row[index] for index in variants] for row in medians]))
    return Analysis(experiment, measure, rankings, comparisons, variants, friedman_result)


def _select_pairs(summaries: list[VariantSummary]) -> list[tuple[VariantSummary, VariantSummary]]:
    if len(summaries) <= MAX_FULLY_PAIRED:
        return list(itertools.combinations(summaries, 2))
    return [(summaries[0], other) for other in summaries[1:]]


def _get_median_scores(summaries: list[VariantSummary]) -> dict[int, float]:
    scores = {_get_search_key(summary): summary.median_score for summary in summaries}
    return {summary.variant: scores[_get_search_key(summary)] for summary in summaries}


def _get_search_key(summary: VariantSummary) -> tuple[str, Parameters]:
    """Identify the resolved search. Variants with equal keys can differ only by timing noise."""
    algorithm, parameters = summary.results[0].request.resolve_algorithm()
    return algorithm.search_factory, parameters
