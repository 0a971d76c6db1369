import json

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMessageBox

from gui.compare import file_actions
from gui.compare.tab import CompareTab
from gui.export.figures import capture_widget, find_figures, render_svg
from gui.models.compare_state import CompareState
from gui.models.tuning_model import TuningModel
from gui.widgets.code_consent import ConsentDialog
from solvers.api import load, solve
from solvers.experiments.experiment import Experiment
from solvers.experiments.plan import Entrant, Plan, Sweep
from solvers.experiments.serialisation import experiment_to_json
from solvers.problems import get_problems
from solvers.runs.budget import Budget
from tests.experiments import BINARY_PROBLEM, build_experiment


@pytest.fixture
def tab(window, thread_executor):
    return window.show_compare()


@pytest.fixture
def model(tab):
    return tab.model


@pytest.fixture
def page(tab):
    return tab.experiment_page


@pytest.fixture
def finish_experiment(qtbot, model, page):
    """Trigger Start, and return the analysis of all runs once it is displayed."""

    def is_displayed():
        analysis = page.results_panel.analysis
        return bool(analysis) and analysis.experiment.outcomes == model.experiment.outcomes

    def trigger_start():
        with qtbot.waitSignal(model.controller.ended):
            page.start_action.trigger()
        qtbot.waitUntil(is_displayed)
        return page.results_panel.analysis

    return trigger_start


def create_experiment(seeds=3):
    sweeps = (Sweep("move", ("swap", "reverse")), Sweep("first_state", ("random", "heuristic")))
    return Experiment(
        Plan((load("example:butterfly"),), (Entrant("annealing"),), sweeps, seeds, Budget(steps=400))
    )


def solve_tours(*seeds, example="twenty-cities"):
    options = {"preset": "textbook", "steps": 200, "threads": 1}
    return [
        (f"seed {seed}", solve(load(f"example:{example}"), "annealing", seed=seed, **options))
        for seed in seeds
    ]


def enter_value(qtbot, form, name, value):
    form.get_editor(name).selectAll()
    qtbot.keyClicks(form.get_editor(name), str(value))


def wait_for_panes(qtbot, tab):
    qtbot.waitUntil(lambda: tab.runs_page.solution_grid.is_complete)
    return tab.runs_page.solution_grid.panes


def test_compare_all_loads_all_algorithms_on_current_instance(window, model, page, qtbot):
    problem_tab = window.show_problem("scheduling")
    problem_tab.run_actions.compare_all_action.trigger()
    assert window.model.is_comparing
    assert model.design.instances == (problem_tab.model.document.instance,)
    assert len(page.design_panel.entrant_list.checked_values) == len(model.design.entrants) > 3
    qtbot.waitUntil(lambda: "1 s each" in page.status_label.text())


def test_results_fill_all_views_and_best_variant_is_applied(window, model, page, finish_experiment, qtbot):
    panel, chart = page.results_panel, page.results_panel.figure_chart
    model.load_experiment(create_experiment())
    analysis = finish_experiment()
    assert [view.model().rowCount() for view in (panel.tables.ranking_view, panel.tables.runs_view)] == [
        4,
        12,
    ]
    assert not page.start_action.isEnabled()
    for index in (1, 2, 3, 4, 5, 0):
        title = chart.figure.title
        panel.plot_tabs.setCurrentIndex(index)
        qtbot.waitUntil(lambda title=title: chart.figure.title != title)
        assert chart.chart.plot.items
        assert chart.create_figure().title.startswith(analysis.plan.instance_names[0])
    panel.apply_best_action.trigger()
    assert not window.model.is_comparing
    expected = analysis.plan.variants[analysis.best_variant].parameters
    assert window.problem_tab.algorithm_panel.form.read_values() == expected


def test_apply_best_uses_displayed_instance(window, model, page, qtbot):
    low, high, panel = [1, 2, 3, 4, 5, 6], [11, 12, 13, 14, 15, 16], page.results_panel
    model.load_experiment(build_experiment([low, high], [low, high], [high, low]))
    panel.instance_box.setCurrentIndex(2)
    qtbot.waitUntil(panel.apply_best_action.isEnabled)
    panel.apply_best_action.trigger()
    assert window.problem_tab.algorithm_panel.form.read_values().reheats == 1
    assert window.message_bar.text.startswith("Applied “Reheats = 1”, which is significantly best on")


def test_typed_reference_changes_gaps_and_keeps_runs(model, page, finish_experiment, qtbot):
    panel = page.results_panel
    model.load_experiment(create_experiment(seeds=1))
    finish_experiment()
    enter_value(qtbot, panel.reference_form, "reference", 100)
    qtbot.keyClick(panel.reference_form.get_editor("reference"), Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: "the given best known, 100" in panel.tables.explanation_label.text())
    enter_value(qtbot, page.design_panel.execution_form, "seeds", 2)
    assert (len(model.create_draft().results), model.design.instances[0].reference.cost) == (4, 100)


def test_report_opens_as_plan_and_is_not_its_file(window, model, page, dialog_stub, tmp_path):
    model.load_experiment(create_experiment(seeds=7))
    dialog_stub.path = tmp_path / "report.html"
    page.file_actions.export_experiment(".html")
    model.load_experiment(create_experiment(seeds=1))
    window.open_file(dialog_stub.path)
    assert (model.design.run_count, model.path) == (28, None)


def test_problem_follows_added_files(window, model, page, tmp_path):
    window.show_problem("queens")
    window.show_compare()
    assert model.design.problem.name == "queens"
    paths = [tmp_path / "a.tsp", tmp_path / "b.tsp"]
    for path in paths:
        path.write_text("TYPE: TSP\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 3 0\n3 3 4\n")
    page.design_panel.instance_picker.add_files(paths)
    assert (model.design.problem.name, model.design.instance_names, model.design_error) == (
        "tsp",
        ["a", "b"],
        "",
    )


def test_evaluation_budget_names_incomparable_configurations(model, page, qtbot):
    model.load_experiment(
        Experiment(Plan((load("example:ten-cities"),), (Entrant("annealing"), Entrant("genetic"))))
    )
    enter_value(qtbot, page.design_panel.limits_form, "evaluations", 70)
    assert "“Genetic algorithm with local search”" in model.design_error
    page.design_panel.entrant_list.topLevelItem(1).setCheckState(0, Qt.CheckState.Unchecked)
    assert (model.design_error, model.design.run_budget.steps) == ("", 70)


def test_saved_code_runs_only_after_consent(
    tab, model, page, finish_experiment, tmp_path, qtbot, monkeypatch
):
    marker, path = tmp_path / "marker", tmp_path / "problem.py"
    path.write_text(f"open({str(marker)!r}, 'w').close()\n{BINARY_PROBLEM}")
    model.load_experiment(Experiment(Plan((load(path),), (Entrant("annealing"),), (), 1, Budget(steps=20))))
    finish_experiment()
    (saved_path := tmp_path / "saved.json").write_text(json.dumps(experiment_to_json(model.experiment)))
    marker.unlink()
    tab.open_experiment(saved_path)
    enter_value(qtbot, page.design_panel.execution_form, "seeds", 2)
    qtbot.waitUntil(lambda: page.status_label.text().startswith("1 runs pending"))
    monkeypatch.setattr(ConsentDialog, "exec", lambda _: False)
    page.start_action.trigger()
    assert page.results_panel.tables.runs_view.model().rowCount() == 1
    assert (page.consent_bar.isVisible(), model.is_running, marker.exists()) == (True, False, False)
    monkeypatch.setattr(ConsentDialog, "exec", lambda _: True)
    assert (len(finish_experiment().experiment.results), page.consent_bar.isVisible()) == (2, False)


def test_stopped_experiment_resumes_after_save_and_open(
    window, model, page, finish_experiment, dialog_stub, qtbot, tmp_path
):
    model.load_experiment(create_experiment(seeds=500))
    with qtbot.waitSignal(model.controller.ended):
        page.start_action.trigger()
        qtbot.waitUntil(lambda: len(model.experiment.outcomes) >= 4)
        page.stop_action.trigger()
    run_count, dialog_stub.path = len(model.experiment.outcomes), tmp_path / "partial.json"
    page.file_actions.save_action.trigger()
    window.show_problem("queens")
    window.open_file(dialog_stub.path)
    outcomes = dict(model.experiment.outcomes)
    assert (window.model.is_comparing, len(outcomes), page.start_action.iconText()) == (
        True,
        run_count,
        "Resume",
    )
    enter_value(qtbot, page.design_panel.execution_form, "seeds", run_count // 4 + 2)
    analysis = finish_experiment()
    assert len(analysis.experiment.outcomes) == analysis.plan.run_count
    assert outcomes.items() < analysis.experiment.outcomes.items()


def test_prompts_before_discarding_unsaved_runs(
    tab, model, page, finish_experiment, dialog_stub, qtbot, monkeypatch
):
    monkeypatch.setattr(file_actions, "MIN_PROMPT_SECONDS", 1e-9)
    model.load_experiment(create_experiment(seeds=1))
    finish_experiment()
    dialog_stub.button = QMessageBox.StandardButton.Cancel
    tab.open_experiment("experiment:cooling")
    enter_value(qtbot, page.design_panel.limits_form, "steps", 9)
    qtbot.waitUntil(page.start_action.isEnabled)
    page.start_action.trigger()
    assert (len(dialog_stub.questions), len(model.experiment.outcomes)) == (2, 4)


def test_empty_or_oversized_design_shows_error(page, qtbot):
    qtbot.keyClicks(page.design_panel.execution_form.get_editor("seeds"), "000000")
    qtbot.waitUntil(lambda: "at most 50,000" in page.status_label.text())
    page.design_panel.instance_list.topLevelItem(0).setCheckState(0, Qt.CheckState.Unchecked)
    qtbot.waitUntil(lambda: "at least one instance" in page.status_label.text())
    assert not page.start_action.isEnabled()


def test_run_table_lists_only_differing_settings(window, tab, finish_run):
    problem_tab, table, overlay = window.show_problem("tsp"), tab.runs_page.table, tab.runs_page.curve_overlay
    for seed in (1, 2):
        problem_tab.model.settings.update_budget({"seed": seed, "steps": 300})
        finish_run(problem_tab)
    problem_tab.run_table.selectAll()
    problem_tab.run_actions.send_action.trigger()
    assert tab.currentWidget() is tab.runs_page
    assert [table.headerItem().text(index) for index in range(5, table.columnCount() - 1)] == ["Seed"]
    for index in range(3):
        overlay.axis_tabs.setCurrentIndex(index)
        assert [bool(len(curve.xData)) for curve in overlay.chart.overlays] == [True, True]


def test_panes_highlight_differing_edges_and_link_zoom(tab, qtbot):
    tab.add_runs(runs := solve_tours(1, 2))
    first, second = wait_for_panes(qtbot, tab)
    first_edges, second_edges = (
        {frozenset(edge) for edge in zip(order, np.roll(order, 1), strict=True)}
        for order in (result.solution.order for _, result in runs)
    )
    assert set(map(frozenset, first.view.renderer.unique.edges)) == first_edges - second_edges != set()
    first.view_boxes[0].scaleBy((0.2, 0.2))
    viewport, button = first.view.canvas.viewport(), Qt.MouseButton.MiddleButton
    qtbot.mousePress(viewport, button, pos=QPoint(50, 50))
    qtbot.mouseMove(viewport, QPoint(120, 90))
    qtbot.mouseRelease(viewport, button, pos=QPoint(120, 90))
    np.testing.assert_allclose(second.view_boxes[0].viewRange(), first.view_boxes[0].viewRange(), rtol=0.02)


def test_runs_of_different_instances_are_ranked_separately(tab):
    tab.add_runs([*solve_tours(1, 2), *solve_tours(1, example="ten-cities")])
    ranks = [tab.runs_page.table.topLevelItem(row).text(2) for row in range(3)]
    assert (sorted(ranks[:2]), ranks[2]) == (["1 of 2", "2 of 2"], "–")
    assert tab.runs_page.curve_overlay.chart.spec.is_percentage


def test_renames_recolours_and_deletes_runs(tab, model, qtbot):
    table = tab.runs_page.table
    tab.add_runs(solve_tours(1, 2))
    table.topLevelItem(1).setText(0, "<b>renamed</b>")
    table.topLevelItem(1).setSelected(True)
    model.runs.recolour_selected_runs(5)
    pane = wait_for_panes(qtbot, tab)[1]
    assert (pane.title_label.text(), pane.view.display.series) == ("<b>renamed</b>", 5)
    table.delete_action.trigger()
    assert [run.name for run in model.runs.runs] == ["seed 1"]


@pytest.mark.parametrize("problem", get_problems().values(), ids=get_problems())
def test_draws_every_problem_side_by_side(tab, problem, qtbot):
    instance = load(f"example:{problem.default_example}")
    tab.add_runs(
        (str(seed), solve(instance, problem.default_algorithm, steps=500, seed=seed, threads=1))
        for seed in (1, 2)
    )
    assert [pane.view.get_drawing_widget().isVisible() for pane in wait_for_panes(qtbot, tab)] == [True, True]
    tab.grab()


def test_displays_restored_state(tab, model, page, finish_experiment):
    model.load_experiment(create_experiment(seeds=1))
    finish_experiment()
    tab.add_runs(solve_tours(1, 2))
    data = json.loads(json.dumps(model.capture_state().to_json(), allow_nan=False))
    tab.compare_all_algorithms(load("example:four-jobs"))
    model.runs.set_runs([])
    model.restore_state(CompareState.from_json(data))
    assert json.loads(json.dumps(model.capture_state().to_json())) == data
    assert (tab.currentWidget(), tab.runs_page.table.topLevelItemCount()) == (tab.runs_page, 2)
    assert (page.design_panel.problem.name, page.progress_bar.value()) == ("tsp", 4)


def test_new_view_displays_last_valid_design_of_model(model, page, qtbot):
    for name, value in (("cluster", "address"), ("seeds", 7), ("seeds", "x")):
        enter_value(qtbot, page.design_panel.execution_form, name, value)
    assert model.design_error
    qtbot.addWidget(new_tab := CompareTab(model, TuningModel(), load("example:ten-cities")))
    options = new_tab.experiment_page.design_panel.execution_form.read_values()
    assert (options.seeds, options.cluster, model.design_error) == (7, "address", "")
    new_tab.shut_down()


def test_design_follows_current_instance_until_edited(window, model, page):
    panel = page.design_panel
    window.open_file("example:ten-cities")
    window.show_compare()
    assert panel.instance_list.checked_values == [window.model.current_tab.document.instance]
    panel.entrant_list.topLevelItem(0).setCheckState(0, Qt.CheckState.Unchecked)
    expected = model.design
    window.open_file("example:five-cities")
    window.show_compare()
    key_box = panel.sweep_editor.rows[0].key_box
    key_box.select_value("ant-colony.evaporation")
    key_box.activated.emit(key_box.currentIndex())
    assert model.design.sweeps
    assert (model.design.instances, model.design.entrants) == (expected.instances, expected.entrants)


def test_exported_plot_includes_legend(tab, model, finish_experiment):
    model.load_experiment(create_experiment(seeds=1))
    finish_experiment()
    assert b"Random" in render_svg(capture_widget(find_figures(tab)[0]))


@pytest.mark.filterwarnings("ignore:::distributed", "ignore::ResourceWarning")
def test_lost_scheduler_is_reported_and_runs_can_resume(model, page, qtbot, dask_cluster):
    model.load_experiment(create_experiment(seeds=2000))
    model.cluster_address = dask_cluster.address
    page.start_action.trigger()
    qtbot.waitUntil(lambda: bool(model.experiment.results), timeout=120_000)
    with qtbot.waitSignal(model.controller.ended, timeout=120_000):
        dask_cluster.scheduler.kill()
    assert "was lost" in page.message_bar.text
    assert (page.start_action.isEnabled(), page.start_action.text()) == (True, "Re&sume")
    assert len(model.unsaved_results) == len(model.experiment.outcomes)


def test_export_refuses_source_file(model, page, finish_experiment, dialog_stub, tmp_path):
    (path := tmp_path / "stops.csv").write_text(content := "x,y\n0,0\n3,0\n3,4\n")
    model.load_experiment(Experiment(Plan((load(path),), (Entrant("exact"),), seeds=1)))
    finish_experiment()
    dialog_stub.path = path
    page.file_actions.export_experiment(".csv")
    assert ("would be lost" in page.message_bar.text, path.read_text()) == (True, content)
