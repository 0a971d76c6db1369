import dataclasses

import pytest


@pytest.fixture
def tab(problem_tab, finish_run):
    """A tab with three runs."""
    problem_tab.model.settings.update_budget({"steps": 200})
    for _ in range(3):
        finish_run(problem_tab)
    return problem_tab


def edit_instance(tab):
    tab.model.document.apply_edit(dataclasses.replace(tab.model.document.instance))


def test_undo_and_redo_restore_selection_check_marks_and_initial_solution(tab, finish_run):
    runs, settings = tab.model.runs, tab.model.settings

    def start_from(run):
        runs.select_run(run)
        tab.run_actions.start_from_action.trigger()

    start_from(runs.runs[0])
    runs.update_run(runs.runs[1], checked=False)
    edit_instance(tab)
    assert (runs.selected_run, settings.initial_solution) == (None, None)
    for _ in range(2):
        finish_run(tab)
    start_from(runs.runs[3])
    for action, number, checked_numbers in ((tab.undo_action, 1, [1, 3]), (tab.redo_action, 4, [4, 5])):
        action.trigger()
        result = runs.runs[number - 1].result
        assert (tab.view.display.result, tab.model.displayed_run.number) == (result, number)
        assert settings.initial_solution is result.solution
        assert settings.initial_solution_caption.endswith(f"run {number}")
        assert [run.number for run in runs.checked_runs] == checked_numbers
        assert tab.run_actions.start_from_action.isEnabled()


def test_undo_selects_the_latest_run_if_the_selected_one_was_deleted(tab):
    runs = tab.model.runs
    runs.select_run(runs.runs[0])
    edit_instance(tab)
    runs.select_run(runs.runs[0])
    runs.remove_selected_runs()
    tab.undo_action.trigger()
    assert runs.selected_run.number == 3


def test_undo_keeps_a_run_of_that_version_that_was_selected_after_the_edit(tab):
    edit_instance(tab)
    tab.model.runs.select_run(tab.model.runs.runs[1])
    tab.undo_action.trigger()
    assert tab.model.runs.selected_run.number == 2
