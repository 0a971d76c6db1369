"""The Compare tab's model, without any widget."""

import dataclasses
import json

import pytest
from PySide6.QtWidgets import QApplication

from gui.app.task_queue import task_queue
from gui.models import compare_model
from gui.models.compare_model import CompareModel
from gui.models.compare_state import CompareState
from solvers.api import InputError, load, solve
from solvers.experiments.experiment import Experiment, RankingOptions
from solvers.experiments.plan import Entrant, Plan, Sweep
from solvers.runs.budget import Budget
from solvers.storage.run import OPENED_SOLUTION, replace_algorithm

INSTANCE = load("example:twenty-cities")
PLAN = Plan((INSTANCE,), (Entrant("annealing"),), (Sweep("move", ("swap", "reverse")),), 2, Budget(steps=200))


@pytest.fixture
def model(thread_executor):
    existing_widgets = set(QApplication.allWidgets())
    yield (model := CompareModel())
    model.shut_down()
    assert set(QApplication.allWidgets()) <= existing_widgets


@pytest.fixture
def finished_model(model, qtbot):
    model.load_experiment(Experiment(PLAN))
    with qtbot.waitSignal(model.controller.ended):
        model.start_experiment(model.create_draft())
    assert len(model.experiment.results) == PLAN.run_count
    return model


def solve_with_seeds(*seeds):
    options = {"preset": "textbook", "steps": 200, "threads": 1}
    return [(f"seed {seed}", solve(INSTANCE, "annealing", seed=seed, **options)) for seed in seeds]


def encode_state(model):
    return json.loads(json.dumps(model.capture_state().to_json(), allow_nan=False))


def test_unused_model_has_no_state(model):
    model.restore_state(None)
    assert (model.capture_state(), model.is_modified, model.is_running) == (None, False, False)


def test_default_design_follows_instance_until_edited(model):
    assert model.follow_instance(load("example:ten-cities")) and model.follow_instance(INSTANCE)
    assert model.design.instances == (INSTANCE,)
    model.edit_design(PLAN)
    assert not model.follow_instance(load("example:ten-cities"))
    assert model.design is PLAN


def test_invalid_design_has_no_draft_and_saves_the_experiment(model):
    model.load_experiment(Experiment(PLAN))
    model.edit_design(None, "Invalid seeds.")
    assert model.preview_design() is None
    assert model.capture_state().experiment.plan is PLAN


def test_results_are_unsaved_until_marked_saved(finished_model, qtbot):
    assert finished_model.is_modified
    with qtbot.waitSignal(finished_model.changed):
        finished_model.mark_saved(finished_model.capture_state())
    assert not finished_model.is_modified


@pytest.mark.parametrize(("seeds", "expected_seeds"), [(3, 3), (1, 2)])
def test_design_is_saved_only_if_no_result_is_lost(finished_model, seeds, expected_seeds):
    finished_model.edit_design(dataclasses.replace(PLAN, seeds=seeds))
    experiment = finished_model.capture_state().experiment
    assert (experiment.plan.seeds, len(experiment.results)) == (expected_seeds, PLAN.run_count)


def test_start_clears_path_if_results_are_dropped(finished_model, tmp_path):
    finished_model.mark_experiment_saved(finished_model.experiment, tmp_path / "experiment.json")
    assert finished_model.title == "experiment.json"
    finished_model.edit_design(dataclasses.replace(PLAN, seeds=1))
    finished_model.start_experiment(finished_model.create_draft())
    assert finished_model.path is None


def test_running_experiment_reports_progress_and_blocks_no_other_task(model, qtbot):
    model.load_experiment(Experiment(dataclasses.replace(PLAN, seeds=20_000)))
    model.start_experiment(model.create_draft())
    with qtbot.waitSignal(model.changed):
        assert task_queue.submit_task(model, lambda: 7).result(timeout=30) == 7
    assert model.is_running and model.is_modified and not task_queue.is_busy
    with qtbot.waitSignal(model.controller.ended):
        model.controller.stop_runs()
    assert not model.is_running


def test_state_round_trips_through_json(finished_model):
    finished_model.add_runs(solve_with_seeds(1, 2))
    finished_model.runs.update_run(finished_model.runs.runs[1], checked=False, name="renamed")
    finished_model.set_ranking_options(RankingOptions(within=3))
    finished_model.select_page(1)
    data, restored_model = encode_state(finished_model), CompareModel()
    restored_model.restore_state(CompareState.from_json(data))
    assert encode_state(restored_model) == data
    assert not restored_model.is_modified
    assert list(data["side_by_side"]["entries"][1].items())[:4] == [
        ("name", "renamed"),
        ("series", 1),
        ("ticked", False),
        ("instance", 0),
    ]
    with pytest.raises(InputError, match="damaged"):
        CompareState.from_json(data | {"side_by_side": 3})


def test_opened_solution_round_trips_through_json(model):
    result = solve(INSTANCE, "annealing", steps=200, threads=1)
    model.follow_instance(INSTANCE)
    model.add_runs([("tour.txt", replace_algorithm(result, OPENED_SOLUTION))])
    assert CompareState.from_json(encode_state(model)).runs[0].result.cost == result.cost


def test_restoring_none_resets_to_default_design(model):
    model.follow_instance(INSTANCE)
    model.edit_design(PLAN)
    model.add_runs(solve_with_seeds(1))
    model.restore_state(None)
    assert (model.title, model.compared_results) == ("All algorithms", frozenset())


def test_add_runs_skips_duplicates_reuses_colours_and_enforces_limit(model, monkeypatch):
    monkeypatch.setattr(compare_model, "MAX_COMPARED_RUNS", 2)
    first, second, third = solve_with_seeds(1, 2, 3)
    assert model.add_runs([first, second, first])
    assert not model.add_runs([third])
    model.runs.set_runs(model.runs.runs[1:])
    assert model.add_runs([third])
    assert [(run.name, run.series) for run in model.runs.runs] == [("seed 2", 1), ("seed 3", 0)]
