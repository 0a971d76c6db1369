import numpy as np
from PySide6.QtGui import QImage, QPainter, QTextDocumentFragment

from gui.problem_tab.plot_panel import MIN_CHART_HEIGHT
from gui.widgets.history_chart import Trace
from solvers.experiments.figure import PALETTE_SIZE


def read_legend(tab):
    legend = tab.display.plots.legend
    text = QTextDocumentFragment.fromHtml(legend.label.text()).toPlainText()
    return [entry.strip() for entry in text.split("■")[1:]] if legend.isVisible() else []


def test_plots_are_tall_and_one_that_does_not_fit_is_swapped_in(window, problem_tab, flush_layouts):
    plots = problem_tab.display.plots
    flush_layouts()
    assert [chart.isVisible() for chart in plots.charts] == [True, True, False]
    assert min(chart.height() for chart in plots.charts[:2]) >= 210
    plots.swap_buttons[plots.charts[2]].click()
    assert [chart.isVisible() for chart in plots.charts] == [True, False, True]
    window.resize(1280, 900)
    flush_layouts()
    assert all(chart.isVisible() and chart.height() >= MIN_CHART_HEIGHT for chart in plots.charts)


def test_legend_names_what_differs_including_the_value_of_the_preset(problem_tab, add_runs, step_run):
    settings = problem_tab.model.settings
    rate = settings.algorithm.create_parameters("textbook").cooling_rate
    add_runs(problem_tab, {"cooling_rate": 0.123}, preset="textbook")
    assert read_legend(problem_tab) == []
    add_runs(problem_tab, {}, preset="textbook")
    assert read_legend(problem_tab) == ["Run 1: Cooling rate = 0.123", f"Run 2: Cooling rate = {rate}"]
    settings.select_algorithm("hill-climbing")
    settings.update_budget({"steps": 300, "threads": 1})
    step_run(problem_tab)
    assert read_legend(problem_tab)[1:] == [
        f"Run 2: Simulated annealing, Cooling rate = {rate}",
        "Run 3: Hill climbing",
    ]


def test_camel_has_a_readable_range_and_a_log_axis_that_keeps_its_negative_result(window, add_runs):
    window.open_file("example:six-hump-camel")
    add_runs(tab := window.problem_tab, {}, steps=20_000)
    chart, result = tab.display.plots.charts[0], tab.model.runs.runs[0].result
    low, high = chart.create_plot_spec().y.span
    assert low < result.cost < high < np.nanmax(result.history["current"]) / 10
    chart.log_action.trigger()
    assert chart.y_axis.logMode
    assert all(np.isfinite(curve.yData).all() and len(curve.yData) > 50 for curve in chart.curves)
    assert chart.curves[1].values[1][-1] == result.cost


def test_first_ant_gives_integer_ticks_on_the_iteration_axis(problem_tab, add_runs):
    add_runs(problem_tab, {}, algorithm="ant-colony", preset="textbook", steps=2)
    chart = problem_tab.display.plots.charts[0]
    chart.plot.getViewBox().updateAutoRange()
    [(spacing, values)] = chart.x_axis.tickValues(*chart.plot.viewRange()[0], 300)
    assert chart.x_axis.tickStrings(values, 1, spacing) == ["0", "1"]


def test_hidden_plots_move_to_a_menu_when_their_buttons_do_not_fit(window, problem_tab, flush_layouts):
    plots = problem_tab.display.plots
    plots.setFixedSize(200, 250)
    flush_layouts()
    assert not any(button.isVisible() for button in plots.swap_buttons.values())
    plots.more_button.click()
    assert [action.text() for action in plots.plot_menu.actions()] == ["Cost against time", "Acceptance rate"]
    plots.plot_menu.actions()[1].trigger()
    plots.plot_menu.close()
    assert [chart.isVisible() for chart in plots.charts] == [False, False, True]


def test_nearly_constant_cost_has_tick_labels_that_fit_the_axis(problem_tab, flush_layouts):
    chart = problem_tab.display.plots.charts[1]
    times, image = np.arange(1.0, 4), QImage(1, 1, QImage.Format.Format_RGB32)
    for costs in (-6961.8139 + 1e-6 * times, -6961.8139 + 0.01 * times):
        chart.show_traces(Trace(0, {"seconds": times, "steps": times, "best": costs}), [])
        chart.plot.getViewBox().updateAutoRange()
        flush_layouts()
        with QPainter(image) as painter:
            labels = [text for *_, text in chart.y_axis.generateDrawSpecs(painter)[2]]
        assert len(set(labels)) >= 2


def test_replicas_have_distinct_colours_whatever_the_colour_of_the_run(problem_tab):
    problem_tab.model.settings.select_algorithm("parallel-tempering")
    chart = problem_tab.display.plots.charts[0]
    for series in range(PALETTE_SIZE):
        chart.show_traces(Trace(series, {}), [])
        assert len({curve.opts["pen"].color().name() for curve in chart.curves}) == len(chart.curves) == 4
