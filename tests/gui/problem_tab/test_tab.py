import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import solvers
from solvers.problems import get_problem
from solvers.runs.controls import SpeedLimit

ALGORITHM_NAMES = [algorithm.name for algorithm in get_problem("tsp").algorithms]


@pytest.fixture
def tab(problem_tab):
    problem_tab.model.settings.update_budget({"steps": 20_000, "threads": 2, "seed": 7})
    return problem_tab


def solve_headless(tab):
    return solvers.solve(tab.model.document.instance, "annealing", steps=20_000, threads=2, seed=7)


def test_run_matches_headless_result_and_fills_the_tab(tab, finish_run):
    result = finish_run(tab)
    assert np.array_equal(result.solution.order, solve_headless(tab).solution.order)
    assert np.array_equal(tab.view.renderer.tour.edges[:, 0], result.solution.order)
    assert tab.run_table.topLevelItem(0).text(3) == tab.display.timeline.cost_label.text() != ""
    assert all(len(curve.xData) > 10 for chart in tab.display.plots.charts for curve in chart.curves)
    energy_chart = tab.display.plots.charts[0]
    assert energy_chart.x_axis.logMode
    assert energy_chart.plot.vb.xInverted()


def test_overlays_only_the_latest_runs(tab, finish_run, monkeypatch):
    monkeypatch.setattr("gui.models.run_list.MAX_AUTO_CHECKED", 2)
    runs = tab.model.runs
    for _ in range(3):
        finish_run(tab)
    assert [run.checked for run in runs.runs] == [False, True, True]
    assert len(tab.display.plots.charts[0].overlays) == 1
    runs.set_instance(tab.model.document.instance)
    assert [run.checked for run in runs.runs] == [False, True, True]


def test_stepping_slowing_and_pausing_do_not_change_the_result(tab, finish_run, step_run, qtbot):
    controller = tab.model.controller
    for _ in range(3):
        step_run(tab)
    controller.set_speed_limit(SpeedLimit(1000))
    with qtbot.waitSignal(controller.progressed, check_params_cb=lambda progress: progress.frame.steps > 50):
        tab.toolbar.run_action.trigger()
    with qtbot.waitSignal(controller.progressed, check_params_cb=lambda progress: progress.paused):
        tab.toolbar.pause_action.trigger()
    step_run(tab)
    assert np.array_equal(finish_run(tab).solution.order, solve_headless(tab).solution.order)


def test_first_step_resets_axes_and_uses_singular(tab, finish_run, step_run):
    finish_run(tab)
    tab.run_table.delete_action.trigger()
    step_run(tab)
    tab.grab()
    assert "1 step" in tab.display.timeline.detail_label.text()
    (_, max_moves), (_, max_acceptance) = tab.display.plots.charts[2].plot.viewRange()
    assert (max_moves < 3, max_acceptance < 1.1) == (True, True)


def test_timeline_shows_explanations_of_earlier_steps(tab, step_run):
    steps = [step_run(tab) for _ in range(3)]
    panel = tab.display.explanation
    assert panel.isVisible()
    assert [label.text() for _, label in panel.detail_labels] == [value for _, value in steps[2].details]
    for step in (steps[1], steps[0]):
        tab.display.timeline.back_action.trigger()
        assert tab.view.display.explanation is step
        assert (panel.headline_label.text(), panel.decision_label.text()) == (step.headline, step.decision)
    assert step_run(tab) not in steps


def test_explains_the_step_that_ends_a_run(tab, step_run):
    tab.model.settings.update_budget({"steps": 2, "threads": 1})
    step_run(tab)
    final_step = step_run(tab)
    assert tab.model.is_idle
    assert tab.display.explanation.isVisible()
    assert tab.display.explanation.explanation is final_step


def test_stop_retains_best_solution_and_enables_editing(tab, step_run, qtbot):
    model = tab.model
    step_run(tab)
    instance = model.document.instance
    tab.view.canvas.add_requested.emit(1, 1)
    assert model.document.instance is instance
    with qtbot.waitSignal(model.controller.ended):
        tab.toolbar.stop_action.trigger()
    result = model.runs.runs[0].result
    assert result.stop_reason == "stopped"
    assert result.cost == model.problem.verify_solution(instance, result.solution)
    assert not tab.view.read_only


@pytest.mark.parametrize("name", ALGORITHM_NAMES)
def test_every_algorithm_steps_runs_and_shows_its_plots(window, tab, finish_run, step_run, name):
    window.open_file("example:ten-cities")
    tab.model.settings.select_algorithm(name)
    tab.model.settings.update_budget({"steps": 1100, "threads": 1, "seed": 1})
    assert step_run(tab).headline
    assert not window.grab().isNull()
    result = finish_run(tab)
    charts = tab.display.plots.charts
    assert tuple(chart.spec for chart in charts) == result.request.resolve_algorithm()[0].plots
    assert all(len(chart.curves[0].xData) for chart in charts)


def test_timeline_seeks_through_a_finished_run(tab, finish_run):
    result = finish_run(tab)
    slider = tab.display.timeline.slider
    slider.setValue(5)
    assert tab.view.display.snapshot is result.frames[5].snapshot
    slider.setValue(slider.maximum())
    assert tab.view.display.result is result


def test_runs_can_be_overlaid_restored_and_deleted(tab, finish_run):
    settings, runs = tab.model.settings, tab.model.runs
    settings.select_algorithm("annealing", "textbook")
    first = finish_run(tab)
    settings.select_algorithm("annealing", "default")
    finish_run(tab)
    chart = tab.display.plots.charts[0]
    assert len(chart.overlays) == 1
    tab.run_table.topLevelItem(0).setCheckState(0, Qt.CheckState.Unchecked)
    assert not chart.overlays

    tab.run_table.setCurrentItem(tab.run_table.topLevelItem(0))
    assert tab.view.display.result is first
    tab.run_actions.restore_action.trigger()
    assert settings.parameters == tab.algorithm_panel.form.read_values() == first.request.parameters
    tab.run_table.delete_action.trigger()
    assert [run.number for run in runs.runs] == [2]
    assert tab.view.display.result is runs.runs[0].result


def test_initial_solution_applies_until_the_instance_changes(tab, finish_run):
    first = finish_run(tab)
    tab.run_actions.start_from_action.trigger()
    tab.model.settings.update_budget({"steps": 2})
    assert finish_run(tab).cost <= first.cost
    tab.view.canvas.add_requested.emit(1, 1)
    assert finish_run(tab).request.initial_solution is None


def test_outdated_run_is_displayed_on_its_own_instance_without_losing_edits(tab, finish_run):
    model, outdated = tab.model, finish_run(tab)
    tab.view.canvas.add_requested.emit(1, 1)
    edited = model.document.instance
    assert tab.view.display.solution is None
    model.runs.select_run(model.runs.runs[0])
    assert tab.view.instance is outdated.request.instance
    assert tab.view.read_only
    assert not tab.run_actions.start_from_action.isEnabled()
    tab.message_bar.message_actions[0].trigger()
    assert tab.view.instance is model.document.instance is edited
    tab.undo_action.trigger()
    assert tab.view.display.result is outdated


def test_plots_a_zero_temperature(tab, finish_run):
    tab.model.settings.update_parameters({"first_temperature": 0})
    finish_run(tab)
    assert not tab.grab().isNull()
    assert len(tab.display.plots.charts[1].curves[0].xData)


def test_shows_rejected_instance_beside_the_algorithm_field(tab, open_content):
    tab.open_instance(open_content("x,y\n" + "".join(f"{x},{x * x % 97}\n" for x in range(1000))).instance)
    tab.model.settings.select_algorithm("exact")
    tab.toolbar.run_action.trigger()
    assert tab.model.is_idle
    assert tab.algorithm_panel.error_label.isVisible()
    assert "at most" in tab.algorithm_panel.error_label.text()


def test_typing_updates_the_model_without_reformatting_the_field(tab):
    editor = tab.algorithm_panel.budget_form.get_editor("time")
    QTest.keyClicks(editor, "0.50")
    assert (editor.text(), tab.model.settings.budget_values["time"]) == ("0.50", 0.5)


def test_invalid_field_blocks_the_run_and_takes_focus(tab):
    editor = tab.algorithm_panel.budget_form.get_editor("time")
    QTest.keyClicks(editor, "soon")
    tab.toolbar.run_action.trigger()
    assert (tab.model.is_idle, editor.text(), editor.hasFocus()) == (True, "soon", True)
    assert "needs correcting" in tab.message_bar.text
