import math

import numpy as np
import pytest

from solvers.api import load
from solvers.experiments import figures
from solvers.experiments.analysis import analyse
from solvers.experiments.experiment import RankingOptions
from solvers.experiments.verdict import describe_applied_variant, verdict

LOW_COSTS, HIGH_COSTS = [10, 11, 12, 13, 14, 15], [20, 21, 22, 23, 24, 25]


@pytest.fixture
def instance_without_optimum():
    return load("example:butterfly")


def test_summary_matches_hand_calculation(create_experiment, instance_without_optimum):
    ranking = analyse(
        create_experiment([[30, 40, None, "crash"], [10, 10, 12, 16]], instance=instance_without_optimum)
    ).rankings[0]
    first, second = ranking.summaries
    assert (first.variant, first.best, first.median, first.iqr, first.success_rate) == (1, 10, 11, 3, 0.5)
    assert (first.mean, first.deviation, second.mean) == (12, pytest.approx(math.sqrt(8)), None)
    assert first.gap == pytest.approx(0.1)
    assert (second.median, second.iqr, second.success_rate, second.failure_count) == (40, None, 0, 1)


def test_success_rate_uses_tolerance(create_experiment, instance_without_optimum):
    experiment = create_experiment([[100, 101, 103, 110]], instance=instance_without_optimum)
    experiment.judging = RankingOptions(within=3)
    assert analyse(experiment).rankings[0].summaries[0].success_rate == 0.75


def test_verdict_names_significant_winner(create_experiment):
    sentence = verdict(analyse(create_experiment([HIGH_COSTS, LOW_COSTS])))
    assert sentence.startswith("“Reheats = 1” is significantly best")
    assert "100% of pairs of runs (p = 0.0022)" in sentence


def test_maximisation_ranks_higher_cost_first(create_experiment):
    instance = load(None, "function", formula="x", bounds="0:30", sense="max")
    analysis = analyse(create_experiment([LOW_COSTS, HIGH_COSTS], instance=instance))
    assert (analysis.best_variant, analysis.rankings[0].summaries[0].best) == (1, 25)


@pytest.mark.parametrize(
    "costs",
    [
        [LOW_COSTS, LOW_COSTS],
        [[5] * 9, [5] * 9],
        [[1], [9]],
        [[None] * 3] * 2,
        [[0.1 + 0.2] * 9, [0.3] * 9],
        [LOW_COSTS, LOW_COSTS, HIGH_COSTS],
    ],
)
def test_verdict_reports_no_significant_difference(create_experiment, costs):
    assert "no significant difference" in verdict(analyse(create_experiment(costs)))


def test_identical_configurations_never_differ_significantly(create_experiment):
    analysis = analyse(create_experiment([LOW_COSTS, HIGH_COSTS], values=(1, 1)))
    assert not analysis.comparisons[0].is_significant
    assert "no significant difference" in verdict(analysis)


def test_identical_configurations_never_differ_across_instances(create_experiment):
    assert "no significant difference" in verdict(
        analyse(create_experiment(*[[LOW_COSTS, HIGH_COSTS]] * 8, values=(1, 1)))
    )


def test_false_positive_rate_is_low(create_experiment, instance_without_optimum):
    rng = np.random.default_rng(1)
    analyses = (
        analyse(create_experiment(rng.random((4, 8)).tolist(), instance=instance_without_optimum))
        for _ in range(60)
    )
    assert (
        sum(any(comparison.is_significant for comparison in analysis.comparisons) for analysis in analyses)
        <= 5
    )


def test_large_experiment_is_corrected_for_all_pairs(create_experiment):
    analysis = analyse(create_experiment([LOW_COSTS, *[HIGH_COSTS] * 13]))
    assert len(analysis.comparisons) == 13
    assert analysis.comparisons[0].adjusted_p == pytest.approx(91 * 2 / 924)


def test_instances_are_aggregated_by_rank(create_experiment):
    small_costs, large_costs = [LOW_COSTS, HIGH_COSTS, [30] * 6], [[1e9] * 6, [1] * 6, [2e9] * 6]
    analysis = analyse(create_experiment(small_costs, small_costs, small_costs, large_costs))
    assert (analysis.best_variant, analysis.friedman_result.mean_ranks) == (0, (1.25, 1.75, 3))
    assert "Friedman test, p = 0.042" in verdict(analysis)


def test_tied_leaders_across_instances_are_all_named(create_experiment):
    analysis = analyse(create_experiment(*[[LOW_COSTS, LOW_COSTS, HIGH_COSTS]] * 3))
    assert (analysis.friedman_result.p, analysis.leaders) == (pytest.approx(1 / 9), [0, 1])
    assert (
        "no significant difference (Friedman test, p = 0.11). “Reheats = 0”, “Reheats = 1” share"
        in verdict(analysis)
    )


def test_tied_leaders_on_one_instance_are_all_named(create_experiment):
    analysis = analyse(create_experiment([HIGH_COSTS, LOW_COSTS, LOW_COSTS]))
    assert "between “Reheats = 1”, “Reheats = 2”, which share first rank" in verdict(analysis)
    assert describe_applied_variant(analysis, analysis.rankings[0], 1).endswith("with “Reheats = 2”.")
    assert "rank 3 of 3" in describe_applied_variant(analysis, analysis.rankings[0], 0)


@pytest.mark.parametrize("tie_size", [1, 3])
def test_24_disjoint_configurations_differ_with_10_seeds(create_experiment, tie_size):
    analysis = analyse(create_experiment((np.arange(10) // tie_size + 10 * np.arange(24)[:, None]).tolist()))
    assert analysis.comparisons[0].adjusted_p == pytest.approx(276 * 2 / math.comb(20, 10))
    assert analysis.find_significant_winner(analysis.rankings[0]) == 0


def test_gap_and_success_use_given_reference(create_experiment):
    ranking = analyse(
        create_experiment([[101, 102, 103]], instance=load("example:butterfly", reference=100))
    ).rankings[0]
    assert (ranking.summaries[0].gap, ranking.summaries[0].success_rate) == (pytest.approx(0.02), 0)
    assert ranking.baseline.describe_reference() == "the given best known, 100"


def test_remaining_conflicts_are_never_a_success(create_experiment):
    ranking = analyse(create_experiment([[2, 3]], instance=load(None, "queens", n=30))).rankings[0]
    assert ranking.summaries[0].success_rate == 0


def test_time_to_target_counts_unsuccessful_runs(create_experiment):
    analysis = analyse(create_experiment([[5, 50, 5, "crash", None]], steps=99, target=6))
    [curve] = figures.plot_times_to_target(analysis, analysis.rankings[0]).shapes
    assert curve.y[-1] == 2 / 5
    assert 10 ** curve.x[1:-1:2] == pytest.approx([10, 30])


def test_box_plot_has_quartiles_and_all_points(create_experiment):
    analysis = analyse(create_experiment([[1, 2, 3, 4, 100]]))
    box, lines, dots = figures.plot_boxes(analysis, analysis.rankings[0]).shapes
    assert (set(box.x), np.nanmax(lines.x), dots.x.tolist()) == ({2, 4}, 4, [1, 2, 3, 4, 100])
