"""The window fits 1280x720, gives its parts room, and can be enlarged for a projector."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QApplication, QLineEdit, QScrollArea, QStyle, QStyleOptionViewItem, QTabWidget

import solvers
from gui.app.language import ENGLISH, SYSTEM, language, list_languages
from gui.app.theme import theme
from gui.export.figures import find_figures
from gui.window.main_window import MainWindow
from solvers.experiments.experiment import Experiment
from solvers.experiments.plan import Entrant, Plan, Sweep
from solvers.experiments.tuning.plan import TuningOptions, TuningPlan
from solvers.experiments.tuning.tuning import Tuning
from solvers.runs.budget import Budget


@pytest.fixture
def restore_appearance():
    yield
    language.select_language(ENGLISH)
    if theme.is_presenting:
        theme.set_presenting(False)


def find_view_action(window, text):
    return next(action for action in window.menuBar().actions()[3].menu().actions() if text in action.text())


def list_pages(tab):
    """Show each page of `tab` in turn, and yield its title."""
    for pages in ([tab] if isinstance(tab, QTabWidget) else []) + tab.findChildren(QTabWidget):
        for index in range(pages.count()):
            pages.setCurrentIndex(index)
            yield pages.tabText(index)


@pytest.fixture
def finish_tuning(qtbot, monkeypatch):
    """Tune two parameters on a thread, and return once the window's Tune page shows the verdict."""

    @contextlib.contextmanager
    def create_executor(plan, address):
        with ThreadPoolExecutor(1) as executor:
            yield executor, 1

    def start_tuning(window):
        instances = (solvers.load("example:butterfly"),)
        ranges = {"first_temperature": "0.1:100", "move": "swap,reverse"}
        plan = TuningPlan(instances, "annealing", ranges, "default", TuningOptions(12, 6), Budget(steps=100))
        window.model.tuning.load_tuning(Tuning(plan))
        page = window.compare_tab.tune_page
        page.start_action.trigger()
        qtbot.waitUntil(lambda: bool(page.results.analysis and page.results.analysis.tuning.is_complete))

    monkeypatch.setattr("solvers.experiments.running.open_executor", create_executor)
    return start_tuning


@pytest.mark.parametrize("code", [code for code in list_languages() if code != SYSTEM])
def test_every_tab_fits_beside_a_lesson_after_a_sweep_and_a_tuning(
    qtbot, dialog_stub, thread_executor, restore_appearance, flush_layouts, add_runs, finish_tuning, code
):
    language.select_language(code)
    qtbot.addWidget(window := MainWindow())
    window.show()
    sweeps = (Sweep("move", ("swap", "reverse")), Sweep("first_state", ("random", "heuristic")))
    plan = Plan((solvers.load("example:butterfly"),), (Entrant("annealing"),), sweeps, 3, Budget(steps=100))
    add_runs(window.problem_tab, {"cooling_rate": 0.5}, {})
    window.problem_tab.run_actions.send_action.trigger()
    window.model.compare.load_experiment(Experiment(plan))
    with qtbot.waitSignal(window.model.compare.controller.ended):
        window.compare_tab.experiment_page.start_action.trigger()
    finish_tuning(window)
    window.learn_menu.dock.show_lesson(1)
    for is_presenting in (False, True):
        theme.set_presenting(is_presenting)
        for name in window.model.tab_names:
            window.model.select_tab(name)
            for title in list_pages(window.visible_tab):
                flush_layouts()
                size = window.minimumSizeHint().expandedTo(window.size())
                assert size == QSize(1280, 720), (name, title, is_presenting)
            assert is_presenting or window.model.is_comparing or window.problem_tab.sidebar.isVisible(), name
        assert window.rect().contains(window.learn_menu.dock.geometry())
        compare_tab = window.show_compare()
        for index, panel in (
            (0, compare_tab.experiment_page.results_panel),
            (2, compare_tab.tune_page.results),
        ):
            compare_tab.setCurrentIndex(index)
            qtbot.waitUntil(panel.figure_chart.isVisible)
            flush_layouts()
            assert panel.figure_chart.chart.widget.height() >= 130, (index, is_presenting)


def test_every_figure_can_be_maximised_and_restored(window, flush_layouts):
    for name in window.model.problems:
        tab = window.show_problem(name)
        flush_layouts()
        figures = find_figures(tab)
        sizes = [figure.size() for figure in figures]
        for figure in figures:
            window.maximise_actions.toggle_widget(figure)
            flush_layouts()
            assert (figure.width() > 700, figure.height() > 520) == (True, True), (name, figure)
            assert find_figures(tab) == [figure]
            window.maximise_actions.restore_button.click()
            flush_layouts()
            assert [figure.size() for figure in figures] == sizes, (name, figure)


def test_maximised_explanation_stays_so_while_stepping(window, problem_tab, step_run, flush_layouts):
    step_run(problem_tab)
    problem_tab.result_tabs.maximise_button.click()
    step_run(problem_tab)
    flush_layouts()
    panel = problem_tab.display.explanation
    assert (panel.width() > 1270, panel.height() > 580) == (True, True)


def test_maximised_view_keeps_the_run_buttons_until_an_error_or_another_tab(
    window, problem_tab, flush_layouts
):
    maximiser = window.maximise_actions.maximiser
    for end_maximising in (
        lambda: problem_tab.message_bar.show_message("Failed", "alarm"),
        problem_tab.model.settings.validation_failed.emit,
        window.show_compare,
    ):
        window.maximise_actions.toggle_widget(problem_tab.display.plots.charts[0])
        flush_layouts()
        buttons = problem_tab.toolbar.step_action.associatedObjects()
        assert any(
            problem_tab.display.timeline.isAncestorOf(button) and button.isVisible() for button in buttons
        )
        end_maximising()
        assert maximiser.widget is None


def test_explanation_gets_the_height_that_it_asks_for_until_the_run_ends(
    problem_tab, step_run, finish_run, flush_layouts, qtbot, monkeypatch
):
    panel = problem_tab.display.explanation
    monkeypatch.setattr(panel, "sizeHint", lambda: QSize(600, 300))
    problem_tab.model.settings.update_budget({"steps": 100})
    flush_layouts()
    view_height = problem_tab.view.height()
    step_run(problem_tab)
    qtbot.waitUntil(lambda: panel.height() == 300)
    finish_run(problem_tab)
    flush_layouts()
    assert problem_tab.view.height() == view_height


def test_presentation_mode_enlarges_text_and_lines(window, problem_tab, restore_appearance, flush_layouts):
    chart = problem_tab.display.plots.charts[0]

    def measure_sizes():
        flush_layouts()
        fonts = [label.font() for label in (chart.title, chart.x_label, problem_tab.title_label)]
        fonts += [problem_tab.run_table.font(), chart.y_axis.style["tickFont"]]
        return [*(font.pointSizeF() for font in fonts), chart.curves[0].opts["pen"].widthF()]

    original_sizes, action = measure_sizes(), find_view_action(window, "Presentation")
    action.trigger()
    assert all(size > 1.25 * original for size, original in zip(measure_sizes(), original_sizes, strict=True))
    action.trigger()
    assert measure_sizes() == original_sizes


def test_narrow_tab_shows_either_the_settings_or_the_plots(
    window, problem_tab, restore_appearance, flush_layouts
):
    window.learn_menu.dock.show_lesson(2)
    for change, expected in (
        (lambda: theme.set_presenting(True), (False, True)),
        (problem_tab.sidebar_splitter.toggle_action.trigger, (True, False)),
        (lambda: theme.set_presenting(False), (True, True)),
    ):
        change()
        flush_layouts()
        assert (problem_tab.sidebar.isVisible(), problem_tab.side_tabs.isVisible(), window.width()) == (
            *expected,
            1280,
        )


def test_run_numbers_from_ten_are_not_elided(problem_tab, add_runs, flush_layouts):
    table = problem_tab.run_table
    for number in (10, 100):
        problem_tab.model.runs.next_number = number
        add_runs(problem_tab, {})
        index, option = table.model().index(table.topLevelItemCount() - 1, 0), QStyleOptionViewItem()
        table.initViewItemOption(option)
        table.itemDelegate().initStyleOption(option, index)
        option.rect = table.visualRect(index)
        text_rect = table.style().subElementRect(QStyle.SubElement.SE_ItemViewItemText, option, table)
        margin = table.style().pixelMetric(QStyle.PixelMetric.PM_FocusFrameHMargin) + 1
        assert text_rect.width() >= table.fontMetrics().horizontalAdvance(str(number)) + 2 * margin


def test_a_new_row_of_a_table_is_in_view(window, flush_layouts):
    tab = window.show_problem("routing")
    tab.side_tabs.setCurrentWidget(customers := tab.view.customers)
    flush_layouts()
    for _ in range(3):
        customers.findChildren(type(tab.notes_button))[0].click()
        flush_layouts()
        table = customers.table
        assert table.currentIndex().row() == table.model().rowCount() - 1
        assert table.viewport().rect().contains(table.visualRect(table.currentIndex()))


def test_sidebar_scrolls_to_the_field_that_takes_the_focus(window, problem_tab, qtbot):
    for form in (problem_tab.algorithm_panel.form, problem_tab.algorithm_panel.budget_form):
        form.advanced_button.click()
    field = problem_tab.algorithm_panel.budget_form.get_editor("threads")
    field.setFocus()
    viewport = problem_tab.sidebar.findChild(QScrollArea).viewport()
    qtbot.waitUntil(
        lambda: viewport.rect().contains(QRect(field.mapTo(viewport, QPoint()), field.size())), timeout=9000
    )
    assert isinstance(QApplication.focusWidget(), QLineEdit)
