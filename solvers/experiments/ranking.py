"""Ranks the variants on each instance. Costs of different instances are never compared."""

import math
import statistics
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from solvers.experiments.baseline import Baseline, create_baseline
from solvers.experiments.experiment import Experiment, Outcome
from solvers.experiments.plan import Plan
from solvers.experiments.statistics import compute_quantiles
from solvers.runs.result import Result


@dataclass(frozen=True, eq=False)
class VariantSummary:
    variant: int
    results: list[Result]
    failure_count: int
    scores: np.ndarray  # In the ranking's measure; lower is better.
    best: float | None = None
    median: float | None = None
    iqr: float | None = None
    gap: float | None = None  # Of the median.
    success_rate: float | None = None
    seconds: float | None = None  # A median, as is `steps`.
    steps: float | None = None
    mean: float | None = None  # None if a run has no solution, as is the sample standard deviation.
    deviation: float | None = None
    expected_effort: float | None = None  # The ERT, in the unit of `get_effort_column`.

    @property
    def run_count(self) -> int:
        return len(self.results) + self.failure_count

    @property
    def median_score(self) -> float:
        return float(compute_quantiles(self.scores, [0.5])[0]) if len(self.scores) else math.inf


@dataclass(frozen=True, eq=False)
class Ranking:
    instance: int
    baseline: Baseline
    summaries: list[VariantSummary]  # The best first.
    ranks: list[int | None]  # Equal for ties; None without a result.

    @property
    def leaders(self) -> list[int]:
        """The variants that share the first rank."""
        return [
            summary.variant for summary, rank in zip(self.summaries, self.ranks, strict=True) if rank == 1
        ]


def rank_variants(experiment: Experiment) -> tuple[str, list[Ranking]]:
    """Return the measure ("cost", "seconds" or "steps") and a ranking for each instance."""
    plan = experiment.plan
    groups: list[dict[int, list[Outcome]]] = [defaultdict(list) for _ in plan.instances]
    for index in sorted(experiment.outcomes):
        groups[index.instance][index.variant].append(experiment.outcomes[index])
    measure, rankings = _select_measure(experiment, groups), []
    for instance, group in enumerate(groups):
        results = [outcome for row in group.values() for outcome in row if isinstance(outcome, Result)]
        baseline = create_baseline(plan, instance, results, experiment.judging.within)
        summaries = [
            _summarise_variant(index, group[index], baseline, measure, get_effort_column(plan, measure))
            for index in range(len(plan.variants))
        ]
        keys = _compute_sort_keys(summaries, baseline)
        if plan.run_budget.time:  # Break ties by speed only where results are not reproducible anyway.
            summaries.sort(key=lambda summary: _compute_median_seconds(summary, baseline))
        summaries.sort(key=lambda summary: keys[summary.variant])
        order = sorted(keys)
        ranks = [order.index(keys[summary.variant]) + 1 if summary.results else None for summary in summaries]
        rankings.append(Ranking(instance, baseline, summaries, ranks))
    return measure, rankings


def get_effort_column(plan: Plan, measure: str = "cost") -> str:
    """Prefer the ranking's `measure`, then steps, which are reproducible, unless there is a time limit."""
    if measure != "cost":
        return measure
    return "steps" if plan.run_budget.time is None else "seconds"


def _select_measure(experiment: Experiment, groups: list[dict[int, list[Outcome]]]) -> str:
    measure, plan = experiment.judging.measure, experiment.plan
    if measure != "automatic":
        return "seconds" if measure == "time" else measure
    if plan.budget.target is None:
        is_by_effort = any(groups) and all(_count_exact_variants(group) > 1 for group in groups if group)
    else:
        results = experiment.results.values()
        is_by_effort = any(result.stop_reason == "target" or result.status == "optimal" for result in results)
    return get_effort_column(plan) if is_by_effort else "cost"


def _count_exact_variants(group: Mapping[int, list[Outcome]]) -> int:
    """Count the variants that proved optimality in every run."""
    return sum(
        all(isinstance(outcome, Result) and outcome.status == "optimal" for outcome in outcomes)
        for outcomes in group.values()
    )


def _summarise_variant(
    index: int, outcomes: list[Outcome], baseline: Baseline, measure: str, effort_column: str
) -> VariantSummary:
    results = [outcome for outcome in outcomes if isinstance(outcome, Result)]
    failure_count = len(outcomes) - len(results)
    scores = signed_costs = np.array([baseline.get_signed_cost(result) for result in results])
    if not results:
        return VariantSummary(index, results, failure_count, scores, success_rate=0.0 if outcomes else None)
    if measure != "cost":
        scores = np.array([baseline.measure_effort(result, measure) for result in results])
    best, lower, signed_median, upper = compute_quantiles(signed_costs, [0, 0.25, 0.5, 0.75])
    median, is_solved = baseline.to_cost(signed_median), np.isfinite(signed_costs).all()
    [expected_effort], [success_count] = baseline.compute_expected_efforts(
        results, effort_column, np.array([baseline.signed_target])
    )
    return VariantSummary(
        index,
        results,
        failure_count,
        scores.astype(float),
        baseline.to_cost(best),
        median,
        float(upper - lower) if math.isfinite(upper) else None,
        baseline.compute_gap(median),
        int(success_count) / len(outcomes),
        float(np.median([result.seconds for result in results])),
        float(np.median([result.steps for result in results])),
        baseline.to_cost(statistics.mean(signed_costs.tolist())) if is_solved else None,
        statistics.stdev(signed_costs.tolist()) if is_solved and len(results) > 1 else None,
        float(expected_effort) if success_count else None,
    )


def _compute_median_seconds(summary: VariantSummary, baseline: Baseline) -> float:
    seconds = [baseline.measure_effort(result, "seconds") for result in summary.results]
    return float(compute_quantiles(np.array(seconds or [math.inf]), [0.5])[0])


def _compute_sort_keys(summaries: list[VariantSummary], baseline: Baseline) -> list[tuple[float, ...]]:
    """Order by median score, then by the mean rank of the runs in the pooled sample, then by cost."""
    pooled = np.sort(np.concatenate([summary.scores for summary in summaries]))

    def compute_key(summary: VariantSummary) -> tuple[float, ...]:
        ranks = np.searchsorted(pooled, summary.scores) + np.searchsorted(pooled, summary.scores, "right")
        signed_cost = math.inf if summary.median is None else baseline.sign * summary.median
        return summary.median_score, float(ranks.mean()) if summary.results else math.inf, signed_cost

    return list(map(compute_key, summaries))
