import dataclasses
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import solvers
from gui.models.run_controller import FULL_SPEED
from gui.models.workspace_model import COMPARE, WorkspaceModel, WorkspaceState
from solvers.problems import get_problems
from solvers.problems.tsp.instance import Tour

VERSION_1 = Path(__file__).parents[2] / "solvers" / "version_1" / "every-tab.annealab"


@pytest.fixture
def model():
    model = WorkspaceModel(list(get_problems().values()))
    yield model
    model.shut_down()


@pytest.fixture
def tab(model):
    return model.get_tab("tsp")


def add_run(tab):
    tab.add_solution(Tour(np.arange(len(tab.document.instance.locations))), "mine.tour")
    return tab.runs.runs[-1]


def edit_title(tab):
    tab.document.apply_edit(dataclasses.replace(tab.document.instance, title="Edited"))


def test_models_work_without_importing_widgets():
    script = f"""
import pathlib, sys
from PySide6.QtCore import QCoreApplication
from gui.models.workspace_model import WorkspaceModel, WorkspaceState
from solvers.problems import get_problems
application = QCoreApplication([])
model = WorkspaceModel(list(get_problems().values()))
model.restore_state(WorkspaceState.from_bytes(pathlib.Path({str(VERSION_1)!r}).read_bytes()))
model.capture_state().to_bytes()
print(len(model.tabs), "PySide6.QtWidgets" in sys.modules)
"""
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert output.split() == ["6", "False"]  # Version 1 has six problems.


def test_creates_tabs_on_first_use(model):
    assert not model.tabs
    assert model.show_problem("queens") is model.current_tab
    model.select_tab(COMPARE)
    model.select_tab("unknown")
    assert (model.is_comparing, list(model.tabs), model.current_tab.problem.name) == (
        True,
        ["queens"],
        "queens",
    )


def test_run_matches_headless_result(tab, qtbot):
    tab.settings.update_budget({"steps": 2000, "threads": 1})
    tab.controller.set_speed_limit(FULL_SPEED)
    with qtbot.waitSignal(tab.runs.run_added):
        tab.start_run()
        assert (tab.is_idle, tab.displayed_run) == (False, None)
    expected = solvers.solve(tab.document.instance, "annealing", steps=2000, threads=1)
    assert np.array_equal(tab.displayed_run.result.solution.order, expected.solution.order)


def test_rejected_commit_blocks_the_run(model, tab):
    tab.commit_requested.connect(lambda request: setattr(request, "is_accepted", False))
    tab.start_run()
    assert (tab.is_idle, model.commit_edits()) == (True, False)


def test_edit_clears_initial_solution_and_undo_selects_the_earlier_run(tab):
    tab.start_from_run(run := add_run(tab))
    edit_title(tab)
    assert (tab.settings.initial_solution, tab.displayed_run, run.checked) == (None, None, False)
    tab.document.undo_edit()
    assert (tab.displayed_run, run.checked) == (run, True)


def test_run_numbers_are_not_reused_after_deletion(tab):
    first_run, _ = add_run(tab), add_run(tab)
    tab.runs.remove_selected_runs()
    assert (tab.displayed_run, add_run(tab).number) == (first_run, 3)


def test_without_a_file_only_edits_and_runs_are_unsaved_work(model, tab):
    tab.settings.update_budget({"seed": 2})
    tab.open_instance(solvers.load("example:ten-cities"))
    assert not model.has_unsaved_work
    edit_title(tab)
    assert (model.has_unsaved_work, model.needs_workspace_file) == (True, False)
    add_run(tab)
    assert model.needs_workspace_file


def test_with_a_file_settings_are_unsaved_work_but_selection_is_not(model, tab, tmp_path):
    run = add_run(tab)
    model.mark_saved(tmp_path / "a.annealab", model.capture_state())
    tab.runs.select_run(None)
    tab.runs.update_run(run, checked=False)
    model.show_problem("queens")
    assert not model.has_unsaved_work
    tab.settings.update_budget({"seed": 2})
    assert model.has_unsaved_work
    tab.settings.update_budget({"seed": 1})
    assert not model.has_unsaved_work


def test_run_added_during_a_save_remains_unsaved(model, tab, tmp_path):
    state = model.capture_state()
    add_run(tab)
    model.mark_saved(tmp_path / "a.annealab", state)
    assert model.has_unsaved_work


@pytest.mark.parametrize(
    "change",
    [
        edit_title,
        add_run,
        lambda tab: tab.settings.select_algorithm("genetic"),
        lambda tab: tab.settings.set_initial_solution(tab.displayed_run.result.solution),
        lambda tab: tab.runs.update_run(tab.displayed_run, checked=False),
        lambda tab: tab.runs.select_run(None),
    ],
)
def test_every_saved_change_increments_the_revision(model, tab, change):
    add_run(tab)
    revision = model.revision
    change(tab)
    assert model.revision > revision


def test_snapshot_is_independent_of_later_changes(model, tab):
    run, state = add_run(tab), model.capture_state()
    tab.runs.update_run(run, checked=False)
    tab.settings.update_parameters({"first_temperature": 3})
    (saved_tab,) = WorkspaceState.from_bytes(state.to_bytes()).workspace.tabs
    assert (saved_tab.runs[0].checked, saved_tab.settings.forms) == (True, {})


def test_restoring_resets_tabs_that_the_state_lacks(model):
    model.show_problem("queens")
    state, tab = model.capture_state(), model.show_problem("tsp")
    example = tab.document.instance
    edit_title(tab)
    add_run(tab)
    model.restore_state(state)
    assert (model.current_name, tab.document.instance, tab.runs.runs) == ("queens", example, [])


def test_opened_solution_round_trips_in_tab_and_comparison(model, tab):
    run = add_run(tab)
    model.compare.follow_instance(run.instance)
    model.compare.add_runs([("Mine", run.result)])
    model.restore_state(WorkspaceState.from_bytes(model.capture_state().to_bytes()))
    (restored_run,), (compared_run,) = tab.runs.runs, model.compare.runs.runs
    assert (restored_run.file_name, restored_run.algorithm) == ("mine.tour", run.algorithm)
    assert restored_run.result.cost == compared_run.result.cost == run.result.cost
