import dataclasses
import json
import math
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import solvers
from solvers.errors import InputError
from solvers.experiments.tuning import figures, running, tables
from solvers.experiments.tuning.analysis import analyse_tuning
from solvers.experiments.tuning.plan import TuningOptions, TuningPlan
from solvers.experiments.tuning.running import plan_race, run_tuning
from solvers.experiments.tuning.serialisation import open_tuning, tuning_from_json, tuning_to_json
from solvers.experiments.tuning.tuning import Round, RunKey, RunSummary, Tuning
from solvers.runs.budget import Budget
from solvers.runs.controls import Controls
from solvers.runs.result import Result

SAVED_TUNING = Path(__file__).parents[2] / "version_1" / "tuning.json"


def create_plan(settings=None, runs=24, instances=("twenty-cities",), algorithm="annealing", **budget):
    loaded = tuple(solvers.load(f"example:{name}") for name in instances)
    settings = settings or {"first_temperature": "0.1:10000", "move": "swap,reverse"}
    options = TuningOptions(runs, 5)
    return TuningPlan(loaded, algorithm, settings, options=options, budget=Budget(**budget or {"steps": 300}))


def finish_tuning(tuning, stop_after=math.inf, parallel_runs=1):
    controls = Controls()

    def stop_when_due():
        if len(tuning.runs) >= stop_after:
            controls.stop()

    with ThreadPoolExecutor(1) as executor:
        run_tuning(tuning, executor, parallel_runs, controls, stop_when_due)
    return tuning


def list_costs(tuning):
    return {key: run.cost for key, run in tuning.runs.items()}


@pytest.fixture
def use_cost_model(monkeypatch):
    """Replace each run with a function of its request and a random generator."""

    def install_model(compute_cost):
        def run_experiment(experiment, executor, parallel_runs, controls, watch):
            for index in experiment.list_pending_runs():
                request = experiment.plan.create_request(index)
                cost = compute_cost(request, np.random.default_rng([request.budget.seed, *index]))
                experiment.outcomes[index] = Result(request, "feasible", "steps", "", cost)
                watch(index)

        monkeypatch.setattr(running, "run_experiment", run_experiment)

    return install_model


def compute_noisy_cost(request, rng):
    """The best initial temperature is 30, and the default behaves like 3,000."""
    return 100 + math.log10((request.parameters.first_temperature or 3000) / 30) ** 2 + 0.1 * rng.normal()


def test_tuning_finds_the_noisy_minimum_and_the_parameter_that_matters(use_cost_model):
    use_cost_model(compute_noisy_cost)
    plan = create_plan({"first_temperature": "0.1:10000", "tolerance": "0:1"}, runs=100)
    analysis = analyse_tuning(finish_tuning(Tuning(plan)))
    assert 10 < analysis.parameters.first_temperature < 90
    assert analysis.importances["first_temperature"] > 0.7
    assert analysis.test.p == pytest.approx(2 / math.comb(10, 5))
    assert "significantly better than the default" in analysis.verdict


def test_one_lucky_run_does_not_lead():
    tuning = Tuning(create_plan({"tolerance": "0:1"}), [{"tolerance": index / 40} for index in range(41)])
    costs = [0 if index == 35 else 10 + abs(index - 10) + 5 * (index % 2) for index in range(41)]
    tuning.rounds = [Round("search", tuple(range(41)), 0, 1)]
    tuning.runs = {RunKey(trial, 0, 0): RunSummary(cost) for trial, cost in enumerate(costs)}
    assert analyse_tuning(tuning).winner in range(8, 13)


def test_better_default_is_reported(use_cost_model):
    use_cost_model(lambda request, rng: rng.random() + (request.parameters.first_temperature is not None))
    analysis = analyse_tuning(finish_tuning(Tuning(create_plan())))
    assert not analysis.is_gain_significant
    assert "The default is significantly better" in analysis.verdict


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_decisive_choice_is_more_important_than_a_weak_or_inert_range(use_cost_model, seed):
    def compute_cost(request, rng):
        distance = abs(math.log10(request.parameters.first_temperature or 1) - 2)
        return 10 * (request.parameters.move == "swap") + distance + rng.normal(0, 0.5)

    use_cost_model(compute_cost)
    settings = {"first_temperature": "1:10000", "final_temperature": "0.001:0.1", "move": "swap,reverse"}
    analysis = analyse_tuning(finish_tuning(Tuning(create_plan(settings, 60, steps=300, seed=seed))))
    assert list(analysis.importances) == ["move", "first_temperature", "final_temperature"]
    assert analysis.importances["final_temperature"] < 0.1


def test_equal_costs_are_no_gain_and_give_no_importance(use_cost_model):
    use_cost_model(lambda request, rng: 0.0)
    analysis = analyse_tuning(finish_tuning(Tuning(create_plan(runs=40))))
    assert (analysis.test.p, analysis.importances) == (1, {})
    assert "same result" in tables.list_warnings(analysis)[0]
    assert tables.build_validation_table(analysis).rows[0][1:] == [0, 0, None]


def test_maximisation_prefers_higher_values_and_a_run_without_a_solution_is_worst(use_cost_model):
    use_cost_model(lambda request, rng: None if (value := request.parameters.tolerance) > 0.5 else value)
    instance = solvers.load(problem="function", formula="x", bounds="0:1", sense="max")
    plan = TuningPlan((instance,), "annealing", {"tolerance": "0:1"}, options=TuningOptions(60, 5))
    analysis = analyse_tuning(finish_tuning(Tuning(plan)))
    assert 0.4 < analysis.parameters.tolerance <= 0.5
    assert tables.build_validation_table(analysis).rows[0][3] > 0


@pytest.mark.parametrize("passes", [2, 6, 7, 13, 27, 80, 150, 1000])
def test_race_fits_its_share_of_the_runs(passes):
    assert sum(size * seed_count for size, seed_count in plan_race(passes)) <= 0.3 * passes


def test_runs_match_the_plan_and_validation_seeds_are_fresh():
    tuning = finish_tuning(Tuning(create_plan(runs=41, instances=("twenty-cities", "ten-cities"))))
    assert len(tuning.runs) == tuning.plan.run_count == 40 + 2 * 5 * 2
    assert [round_.stage for round_ in tuning.rounds[-2:]] == ["race", "validation"]
    offsets = [offset for round_ in tuning.rounds for offset in round_.seed_offsets]
    assert len(set(offsets)) == len(offsets)
    key = max(tuning.runs, key=lambda key: (key.seed_offset, key.trial))
    instance, values = tuning.plan.instances[key.instance], tuning.trials[key.trial]
    repeated = solvers.solve(
        instance, "annealing", parameters=values, steps=300, seed=1 + key.seed_offset, threads=1
    )
    assert repeated.cost == tuning.runs[key].cost


@pytest.mark.parametrize("stop_after", [1, 10, 20, 30])
def test_stopped_saved_and_resumed_tuning_equals_an_uninterrupted_one(stop_after):
    expected = finish_tuning(Tuning(create_plan()))
    stopped = finish_tuning(Tuning(create_plan()), stop_after)
    assert len(stopped.runs) == stop_after
    assert "not been validated" in analyse_tuning(stopped).verdict
    resumed = finish_tuning(tuning_from_json(json.loads(json.dumps(tuning_to_json(stopped)))))
    assert (resumed.trials, list_costs(resumed)) == (expected.trials, list_costs(expected))


def test_more_runs_or_seeds_keep_the_search_and_another_budget_does_not():
    tuning = finish_tuning(Tuning(create_plan()))
    extended = tuning.with_plan(dataclasses.replace(tuning.plan, options=TuningOptions(24, 7)))
    assert extended.runs == tuning.runs and not extended.is_complete
    longer = tuning.with_plan(dataclasses.replace(tuning.plan, options=TuningOptions(40, 5)))
    assert len(longer.runs) == len(tuning.trials)
    assert len(finish_tuning(longer).runs) == 50
    assert not tuning.with_plan(dataclasses.replace(tuning.plan, budget=Budget(steps=400))).runs


def test_contradictory_trials_fail_alone_and_never_win():
    settings = {"first_temperature": "1:100", "final_temperature": "1:100"}
    analysis = analyse_tuning(finish_tuning(Tuning(create_plan(settings))))
    assert "runs failed" in tables.list_warnings(analysis)[0]
    assert analysis.parameters.first_temperature >= analysis.parameters.final_temperature
    with pytest.raises(InputError, match="Every trial has failed"):
        finish_tuning(Tuning(create_plan({"first_temperature": "1:2", "final_temperature": "5:9"})))


def test_runs_that_reach_the_target_are_ranked_by_effort():
    plan = create_plan({"first_temperature": "0.1:10000"}, instances=("ten-cities",), steps=3000, target=230)
    analysis = analyse_tuning(finish_tuning(Tuning(plan)))
    runs = {key.trial: run for key, run in reversed(analysis.tuning.runs.items())}
    best = runs[min(analysis.scores, key=analysis.scores.get)]
    assert best.steps == min(runs[trial].steps for trial in analysis.scores if runs[trial].is_success)
    assert tables.build_validation_table(analysis).header[-1] == "Winner's steps"


def test_figures_mark_the_winner_on_each_kind_of_axis():
    analysis = analyse_tuning(open_tuning(SAVED_TUNING))
    temperature, move = analysis.tuning.plan.searched_domains
    marker = figures.plot_parameter(analysis, temperature).shapes[-1]
    assert 10 ** marker.x[0] == pytest.approx(analysis.parameters.first_temperature)
    marker = figures.plot_parameter(analysis, move).shapes[-1]
    assert move.values[round(marker.x[0])] == analysis.parameters.move
    assert figures.plot_progress(analysis).shapes[-1].x[0] == analysis.winner + 1
    assert sum(bar.x.max() for bar in figures.plot_importances(analysis).shapes) == pytest.approx(1)


def test_version_1_file_opens_whole():
    saved = json.loads(SAVED_TUNING.read_bytes())
    reopened = tuning_to_json(tuning := open_tuning(SAVED_TUNING), analyse_tuning(tuning))
    for key in ("plan", "trials", "rounds", "runs", "verdict"):
        assert json.loads(json.dumps(reopened[key])) == saved[key]


@pytest.mark.parametrize(
    "damage_file",
    [
        lambda saved: saved["trials"].pop(),
        lambda saved: saved["trials"][0].update(first_temperature=1e9),
        lambda saved: saved["rounds"][-1].update(seed_count=10**12),
        lambda saved: saved["rounds"][-1].update(trials=[0]),
        lambda saved: saved["runs"].pop(0),
        lambda saved: saved["runs"][-1].update(instance=3),
        lambda saved: saved.pop("plan"),
    ],
)
def test_damaged_file_is_refused(damage_file):
    damage_file(saved := json.loads(SAVED_TUNING.read_bytes()))
    with pytest.raises(InputError, match="The tuning is damaged"):
        tuning_from_json(saved)
