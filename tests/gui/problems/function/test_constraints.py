import itertools

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from solvers.api import load


def open_function(tab, formula, **options):
    tab.open_instance(load(problem="function", formula=formula, **options))
    return tab.view.canvas.region


def get_points(item):
    return np.column_stack(item.getData())


def test_fields_appear_on_request_and_edits_can_be_undone(tab, qtbot, enter_text):
    editor = tab.view.editor
    assert not editor.constraints.isVisible()
    editor.reveal_action.trigger()
    qtbot.keyClicks(editor.constraints, "x <= 1")
    qtbot.keyClick(editor.constraints, Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClicks(editor.constraints, "z >= y")
    qtbot.keyClick(editor.constraints, Qt.Key.Key_Return)
    enter_text(editor.integers, "z")
    instance = tab.model.document.instance
    assert (instance.constraints, instance.is_integer) == ("x <= 1\nz >= y", (False, False, True))
    tab.undo_action.trigger()
    assert editor.constraints.isVisible() and not editor.integers.text()
    editor.constraints.clear()
    qtbot.keyClick(editor.constraints, Qt.Key.Key_Return)
    assert (tab.model.document.instance.constraints, tab.model.document.instance.dimension) == ("", 2)


def test_errors_are_shown_at_their_fields_and_block_a_run(tab, enter_text):
    editor = tab.view.editor
    editor.reveal_action.trigger()
    enter_text(editor.constraints, "x <= 1; cso(y) = 0")
    tab.toolbar.run_action.trigger()
    assert [selection.cursor.selectedText() for selection in editor.constraints.extraSelections()] == ["cso"]
    assert "Constraint 2" in editor.error_label.text() and tab.model.is_idle
    enter_text(editor.constraints, "x <= 1")
    enter_text(editor.integers, "w")
    assert editor.integers.property("role") == "error" and not editor.constraints.extraSelections()


def test_shades_inequalities_and_draws_equalities(tab):
    region = open_function(tab, "x + y", constraints="x^2 + y^2 <= 1; y = 1/(x - 0.001)", bounds="-2:2")
    assert (region.shade.image[..., 3] == 0).mean() == pytest.approx(np.pi / 16, rel=0.02)
    x, y = get_points(region.equalities).T
    assert len(x) > 100 and x * y == pytest.approx(1, abs=0.01)


def test_shades_intervals_of_one_variable(tab):
    region = open_function(tab, "x^2", constraints="x >= 5; x^2 = 49")
    assert (region.shade.image[..., 3] == 0).mean() == pytest.approx(0.25, abs=0.01)
    assert np.unique(get_points(region.equalities)[:, 0].round(3)).tolist() == [-7, 7]


def test_a_slice_is_shaded_by_the_variables_that_it_fixes(tab):
    assert open_function(tab, "x + y", constraints="z = 1").shade.image[..., 3].all()
    assert not open_function(tab, "x + y", constraints="z = 0").shade.image[..., 3].any()


def test_lattice_marks_the_feasible_integers(tab):
    region = open_function(tab, "x y", constraints="x + y = 2", integers="all", bounds="-0.5:2.5")
    assert get_points(region.feasible_points).tolist() == [[0, 2], [1, 1], [2, 0]]
    assert len(get_points(region.infeasible_points)) == 6
    open_function(tab, "x y", integers="y", bounds="0:1")
    assert get_points(region.lattice_lines).tolist() == [[0, 0], [1, 0], [0, 1], [1, 1]]


def test_draws_degenerate_constraints(tab):
    cases = {
        "1 <= 0": "0:1",
        "sqrt(-1 - x^2) = y": "2:2",
        "exp(x y) = 1/x": "-1e30:1e30",
        "x < y": "1e30:1e30",
    }
    for (constraints, bounds), integers in itertools.product(cases.items(), ("none", "x", "all")):
        open_function(tab, "x + y", constraints=constraints, bounds=bounds, integers=integers)
        assert not tab.view.grab().isNull()


def test_best_point_is_shown_and_copied(tab, finish_run):
    bar = tab.view.best_point
    assert not bar.copy_action.isEnabled()
    x, y = finish_run(tab).solution.x
    assert bar.field.toPlainText() == f"x={x:.9g},  y={y:.9g}"
    bar.copy_action.trigger()
    assert list(map(float, QGuiApplication.clipboard().text().split(","))) == [x, y]
