import dataclasses
import math

import numpy as np
import pytest

from solvers.api import load
from solvers.experiments.analysis import analyse
from solvers.experiments.summary_figures import (
    compute_ecdf,
    find_rank_groups,
    plot_critical_difference,
    plot_expected_efforts,
)
from solvers.experiments.targets import PERCENT_GAPS, list_targets


@pytest.fixture
def analysis(create_experiment):
    """Runs of 1,000 steps with random descents, on two instances whose reference is 100."""
    instance, rng = load("example:butterfly", reference=100), np.random.default_rng(3)
    experiment = create_experiment([[100, 100.3, 104, 130]], [[100, 100, 250, None]], instance=instance)
    for index, result in experiment.results.items():
        steps = np.sort(rng.integers(1, 1000, 5))
        history = (
            {"best": result.cost + np.array([400, 60, 7, 0.4, 0]), "steps": steps} if result.cost else {}
        )
        experiment.outcomes[index] = dataclasses.replace(result, steps=1000, history=history)
    return analyse(experiment)


def find_hitting_step(result, gap):
    samples = zip(result.history.get("best", ()), result.history.get("steps", ()), strict=True)
    return next((step for cost, step in samples if cost <= 100 + gap + 1e-9), math.inf)


def test_ecdf_counts_reached_triples_of_instance_run_and_target(analysis):
    steps = [
        find_hitting_step(result, gap)
        for result in analysis.experiment.results.values()
        for gap in PERCENT_GAPS
    ]
    efforts, fractions = compute_ecdf(analysis, 0, "steps")
    assert efforts.tolist() == sorted(set(steps) - {math.inf})
    assert fractions == pytest.approx([np.mean(np.array(steps) <= effort) for effort in efforts])


def test_ert_is_total_effort_per_success(analysis):
    for ranking in analysis.rankings:
        expected = []
        for gap in PERCENT_GAPS:
            steps = [find_hitting_step(result, gap) for result in ranking.summaries[0].results]
            expected.append(sum(min(step, 1000) for step in steps) / sum(step < math.inf for step in steps))
        assert 10 ** plot_expected_efforts(analysis, ranking).shapes[0].y == pytest.approx(expected)
        assert ranking.summaries[0].expected_effort == expected[-1]


@pytest.mark.parametrize(("reference", "expected"), [(0, 100), (50, 0)])
def test_first_target_of_maximisation_is_below_reference(create_experiment, reference, expected):
    instance = load(None, "function", formula="x", bounds="-9:60", sense="max", reference=reference)
    baseline = analyse(create_experiment([[-1]], instance=instance)).rankings[0].baseline
    assert list_targets(baseline)[1][0] == pytest.approx(expected, abs=1e-6)


def test_rank_groups_are_maximal():
    assert find_rank_groups([1, 1.5, 1.9, 2.6, 5], 1) == [(0, 2), (2, 3)]


@pytest.mark.parametrize(("instance_count", "expected"), [(2, [(1, 3)]), (8, [(1, 2), (2, 3)]), (12, [])])
def test_bars_join_ranks_that_do_not_differ(create_experiment, instance_count, expected):
    figure = plot_critical_difference(analyse(create_experiment(*[[[1], [2], [3]]] * instance_count)))
    bars = [shape.x.round() for shape in figure.shapes if shape.kind == "area"]
    assert [(bar.min(), bar.max()) for bar in bars] == expected
