import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication

from gui.app.theme import theme
from gui.problems.function.contours import compute_contour, compute_contours
from gui.widgets.problem_view import DisplayState
from solvers.api import load
from solvers.core.snapshot import SearchSnapshot
from solvers.core.vector_overlay import VectorOverlay
from solvers.problems.function.instance import Point
from tests.formula_cases import PASTED_FORMULAS


def test_new_formula_updates_plot_with_undo(tab, enter_text):
    canvas = tab.view.canvas
    enter_text(tab.view.formula, "x^2")
    assert canvas.curve.isVisible() and not canvas.image.isVisible()
    assert canvas.curve.yData == pytest.approx(canvas.curve.xData**2)
    tab.undo_action.trigger()
    assert tab.view.formula.toPlainText().startswith("4x^2")
    assert canvas.image.isVisible() and canvas.colour_bar.scale[0] == pytest.approx(-1.03, abs=0.01)


@PASTED_FORMULAS
def test_pasted_formula_gives_its_minimum(tab, qtbot, enter_text, finish_run, formula, bounds, minimum):
    QGuiApplication.clipboard().setText(formula)
    tab.view.formula.selectAll()
    qtbot.keyClick(tab.view.formula, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    qtbot.keyClick(tab.view.formula, Qt.Key.Key_Return)
    enter_text(tab.view.form.get_editor("bounds"), bounds)
    assert tab.model.document.instance.formula == formula
    assert finish_run(tab).cost == pytest.approx(minimum, abs=1e-3)


def test_ambiguous_exponent_is_underlined(tab, enter_text):
    enter_text(tab.view.formula, "e^-2x")
    assert [selection.cursor.selectedText() for selection in tab.view.formula.extraSelections()] == ["-2x"]


def test_formula_field_grows_to_fit_long_formula(window, qtbot):
    tab = window.show_problem("function")
    tab.open_instance(load(problem="function", formula=" + ".join(f"{count}x" for count in range(24))))
    field = tab.view.formula
    qtbot.waitUntil(lambda: field.height() > 2 * field.fontMetrics().lineSpacing())


def test_syntax_error_is_underlined_retained_and_blocks_run(tab, enter_text):
    view, original_instance = tab.view, tab.model.document.instance
    enter_text(view.formula, "x + cso(y)")
    theme.changed.emit()
    tab.toolbar.run_action.trigger()
    assert [selection.cursor.selectedText() for selection in view.formula.extraSelections()] == ["cso"]
    assert "character 5" in view.formula_error.text() and view.formula.toPlainText() == "x + cso(y)"
    assert tab.model.document.instance is original_instance and tab.model.controller.state == "idle"


def test_rejects_reversed_bounds_at_field(tab, enter_text):
    field = tab.view.form.get_editor("bounds")
    enter_text(field, "3:-3")
    assert (field.property("role"), field.text()) == ("error", "3:-3")
    assert tab.model.document.instance.bounds == ((-5, 5),) * 2


def test_click_sets_initial_point(tab, qtbot, step_run, flush_layouts):
    canvas = tab.view.canvas
    flush_layouts()
    pixel = canvas.view_box.mapViewToScene(QPointF(2, -3)).toPoint()
    qtbot.mouseClick(canvas.chart.widget.viewport(), Qt.MouseButton.LeftButton, pos=pixel)
    assert step_run(tab).before.x == pytest.approx([2, -3], abs=0.06)


def test_follow_zooms_to_the_population(tab):
    view, population = tab.view, (Point(np.array([1, 2.0])), Point(np.array([1.01, 2.002])))
    assert not view.follow_box.isVisible()
    view.show_display(DisplayState(SearchSnapshot(population=population, overlay=VectorOverlay())))
    view.follow_box.click()
    assert np.ravel(view.canvas.view_box.viewRange()) == pytest.approx([0.995, 1.015, 1.991, 2.011])
    view.follow_box.click()
    assert np.ravel(view.canvas.view_box.viewRange()) == pytest.approx([-5.2, 5.2] * 2)


def test_validates_typed_initial_point(tab, enter_text):
    enter_text(tab.view.start_field, "9, 0")
    assert "outside" in tab.view.start_error.text() and tab.model.settings.initial_solution is None
    enter_text(tab.view.start_field, "pi, 0")
    assert tab.model.settings.initial_solution.x.tolist() == [np.pi, 0]


def test_high_dimension_plots_slice_through_best_point(tab, finish_run):
    tab.open_instance(load(problem="function", formula="sum((x[i] - i)^2)", dimension=4))
    result, canvas = finish_run(tab), tab.view.canvas
    canvas.draw_function()
    assert canvas.slice_point.tolist() == result.solution.x.tolist()
    assert canvas.colour_bar.scale[0] < 0.01 and len(canvas.markers["best"].data) == 1


@pytest.mark.parametrize(
    ("formula", "bounds"),
    [
        ("log(-1-x^2)", "0:1"),
        ("sqrt(-1) + y", "0:1"),
        ("7 + 0y", "0:1"),
        ("x + y", "2:2"),
        ("exp(x^2)", "-99:99"),
        ("1/x/y", "-1e30:1e30"),
    ],
)
def test_draws_degenerate_functions(tab, formula, bounds):
    tab.open_instance(load(problem="function", formula=formula, bounds=bounds))
    assert not tab.view.grab().isNull()
    assert ("undefined" in tab.view.canvas.chart.title.text()) == ("-1" in formula)


def test_contour_count_is_zero_for_noise_and_maximal_for_slope():
    coordinates = np.linspace(0, 1, 281)
    assert not len(compute_contours([coordinates, coordinates], np.random.default_rng(1).random((281, 281))))
    assert (
        len(
            np.unique(
                compute_contours([coordinates, coordinates], np.tile(coordinates, (281, 1)))[:, 1].round(6)
            )
        )
        == 11
    )


def test_contour_lies_on_its_level():
    coordinates = np.linspace(-2, 2, 81)
    endpoints = compute_contour([coordinates, coordinates], np.hypot(coordinates[:, None], coordinates), 1.01)
    assert np.hypot(*endpoints.T) == pytest.approx(1.01, abs=0.002)
    assert np.hypot(*(endpoints[::2] - endpoints[1::2]).T).sum() == pytest.approx(2 * np.pi * 1.01, rel=0.01)
