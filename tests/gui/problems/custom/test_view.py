"""Editing, running, drawing and mistakes."""

import sys

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from gui.models.worker import abandoned_threads
from gui.problems.custom import timed_function
from gui.widgets.problem_view import DisplayState
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.errors import CodeError
from solvers.problems.custom.instance import Assignment
from solvers.problems.custom.variables import VARIABLE_TYPES
from solvers.problems.loading import list_examples

HEADER = "import sys, time\nfrom solvers import Binary\nvariables = Binary(4)\n"
CODE = HEADER + "def compute_cost(x):\n    return x.sum() + 7\n"


def load_code(qtbot, tab):
    tab.model.load_code(tab.model.document.instance, lambda: None, needs_consent=False)
    qtbot.waitUntil(lambda: tab.model.is_idle)


def show_values(view, x):
    view.show_display(DisplayState(SearchSnapshot(Assignment(np.array(x)))))


def test_edit_takes_effect_on_next_run_and_earlier_run_keeps_its_code(tab, type_code, attempt_run):
    view = tab.view
    type_code(CODE)
    assert view.picture.isHidden()
    assert attempt_run().cost == 7
    assert view.picture.isVisible()
    type_code(edited := CODE.replace("+ 7", "+ 8"))
    assert attempt_run().cost == 8
    tab.model.runs.select_run(tab.model.runs.runs[0])
    assert (view.code_panel.current_editor.code, view.code_panel.current_editor.isReadOnly()) == (CODE, True)
    tab.model.runs.select_latest_run()
    assert (view.code_panel.current_editor.code, view.editor.isReadOnly()) == (edited, False)


def test_typing_is_one_undo_step_and_deleting_it_restores_the_saved_state(qtbot, tab):
    document, editor = tab.model.document, tab.view.editor
    original = document.instance
    qtbot.keyClicks(editor, "##")
    assert (document.instance.source, document.is_modified) == (f"##{original.source}", True)
    tab.undo_action.trigger()
    assert (editor.code, document.can_undo) == (original.source, False)
    tab.redo_action.trigger()
    for _ in range(2):
        qtbot.keyClick(editor, Qt.Key.Key_Backspace)
    assert (document.instance, document.is_modified) == (original, False)


@pytest.mark.parametrize(
    ("code", "line", "cause"),
    [
        (CODE + "def broken(:\n", 6, "SyntaxError"),
        (CODE + "sys.exit(3)\n", 6, "SystemExit"),
        (CODE + "input('Size?')\n", 6, "no standard input"),
        (CODE.replace("x.sum()", "x[4]"), 5, "IndexError"),
        (CODE.replace("x.sum()", "float('nan')"), 5, "NaN"),
        (
            HEADER + "calls = []\ndef compute_cost(x):\n    calls.append(x)\n"
            "    if len(calls) > 900:\n        sys.exit()\n    return x.sum()\n",
            8,
            "SystemExit",
        ),
    ],
    ids=["syntax", "exit", "input", "index", "nan", "mid-run"],
)
def test_mistake_is_shown_at_its_line_until_the_next_edit(tab, type_code, attempt_run, code, line, cause):
    panel, streams = tab.view.code_panel, (sys.stdin, sys.stdout, sys.stderr)
    type_code(code)
    assert isinstance(attempt_run(), CodeError)
    assert panel.editor.marks[line] == "error"
    assert panel.editor.textCursor().blockNumber() + 1 == line
    assert panel.message_label.text().startswith(f"Line {line}: ")
    assert cause in panel.message_label.text()
    assert (tab.model.is_idle, sys.stdin, sys.stdout, sys.stderr) == (True, *streams)
    type_code(CODE)
    assert (panel.editor.marks, panel.message_label.isVisible()) == ({}, False)


def test_line_that_prevents_compilation_is_marked(tab, type_code, attempt_run):
    type_code(CODE.replace("    return", "    time.time()\n    return"))
    assert attempt_run().cost == 7
    assert tab.view.editor.marks == {5: "highlight"}
    assert "line 5" in tab.message_bar.text


def test_printed_text_appears_in_output_panel(tab, type_code, attempt_run):
    type_code(CODE + "print('<b>loaded')\ndef draw_solution(x, plot):\n    print('drawn')\n")
    attempt_run()
    assert tab.view.output_panel.toPlainText().startswith("<b>loaded\ndrawn\n")
    assert tab.view.output_panel.isVisible()


def test_stop_interrupts_endless_module_code(qtbot, tab, type_code, attempt_run):
    type_code(CODE + "while True: print('.', end='')\n")
    tab.toolbar.run_action.trigger()
    qtbot.waitUntil(lambda: "." in tab.view.output_panel.toPlainText())
    tab.toolbar.stop_action.trigger()
    assert tab.view.editor.marks == {6: "error"}
    qtbot.waitUntil(lambda: not abandoned_threads)
    type_code(CODE)
    assert attempt_run().cost == 7


def test_endless_cost_can_be_interrupted_after_stop(qtbot, tab, type_code):
    type_code(
        CODE.replace("    return", "    print('started')\n    while True: time.sleep(0.001)\n    return")
    )
    tab.model.controller._stop_timer.setInterval(10)
    tab.toolbar.run_action.trigger()
    qtbot.waitUntil(lambda: "started" in tab.view.output_panel.toPlainText())
    tab.toolbar.stop_action.trigger()
    qtbot.waitUntil(lambda: bool(tab.message_bar.message_actions))
    tab.message_bar.message_actions[0].trigger()
    assert (tab.model.is_idle, tab.view.editor.marks[6]) == (True, "error")
    qtbot.waitUntil(lambda: not abandoned_threads)


@pytest.mark.parametrize(
    "statement", ["1 / 0", "sys.exit()", "plot.plot(x, [1])", "time.sleep(60)", "while 1: pass"]
)
def test_failing_drawing_is_located_and_replaced(qtbot, tab, type_code, monkeypatch, statement):
    monkeypatch.setattr(timed_function, "TIMEOUT_SECONDS", 0.05)
    type_code(CODE + f"def draw_solution(x, plot):\n    {statement}\n")
    load_code(qtbot, tab)
    show_values(tab.view, [0, 1, 1, 0])
    assert tab.view.editor.marks == {7: "error"}
    assert tab.view.picture.chart.title.text() == "2 of 4 are 1"


def test_slow_drawing_waits_for_the_end_of_the_run(qtbot, tab, type_code, monkeypatch):
    monkeypatch.setattr(timed_function, "LIVE_TIMEOUT_SECONDS", 0.01)
    type_code(CODE + "def draw_solution(x, plot):\n    time.sleep(0.3)\n    plot.plot(x)\n")
    tab.model.settings.update_budget({"steps": 10**12})
    picture = tab.view.picture
    tab.toolbar.run_action.trigger()
    qtbot.waitUntil(lambda: picture.function.is_slow)
    with qtbot.waitSignal(tab.model.controller.progressed):
        assert picture.chart is picture.default_chart
    with qtbot.waitSignal(tab.model.controller.ended):
        tab.toolbar.stop_action.trigger()
    assert list(picture.chart.plot.listDataItems()[0].yData) == [0, 0, 0, 0]


def test_live_calls_take_a_fraction_of_the_time(qtbot, tab, type_code):
    type_code(CODE + "def draw_solution(x, plot):\n    time.sleep(0.05)\n    plot.plot(x)\n")
    load_code(qtbot, tab)
    picture = tab.view.picture
    show_values(tab.view, [0, 0, 0, 1])
    picture.function.is_live = True
    show_values(tab.view, [0, 0, 1, 1])
    show_values(tab.view, [0, 1, 1, 1])
    assert picture.chart.plot.listDataItems()[0].yData.sum() == 1
    picture.function.is_live = False
    qtbot.waitUntil(lambda: picture.chart.plot.listDataItems()[0].yData.sum() == 3)


def test_solution_is_copied_whole_after_the_users_text(qtbot, tab, type_code):
    type_code(CODE.replace("(4)", "(3000)") + "def format_solution(x):\n    return f'{x.sum()} <i>set'\n")
    load_code(qtbot, tab)
    show_values(tab.view, x := [0, 1] * 1500)
    tab.view.panel_requested.emit(panel := tab.view.solution_panel)
    assert panel.text_view.toPlainText().startswith("1500 <i>set\n\nx = [0, 1, 0")
    panel.copy_action.trigger()
    assert QGuiApplication.clipboard().text() == f"1500 <i>set\n\nx = {x}"


@pytest.mark.parametrize("kind", VARIABLE_TYPES)
def test_template_has_default_picture_and_its_own_algorithms(qtbot, tab, kind):
    view, box = tab.view, tab.algorithm_panel.algorithm_box
    view.templates_menu.actions()[list(VARIABLE_TYPES).index(kind)].trigger()
    load_code(qtbot, tab)
    variables, rng = view.instance.declaration.variables, np.random.default_rng(1)
    assert variables.kind == kind
    before, after = (Assignment(variables.draw_values(rng)) for _ in range(2))
    snapshot = SearchSnapshot(before, population=(None, before))
    view.show_display(DisplayState(snapshot, Explanation("", before=before, after=after)))
    chart = view.picture.chart
    assert (chart.cells if kind == "binary" else chart.points).isVisible()
    assert len(chart.changed_points.data) == (1 if kind == "real" else (before.x != after.x).sum())
    names = [box.itemData(index) for index in range(box.count())]
    assert names == [algorithm.name for algorithm in tab.model.problem.list_algorithms(view.instance)]
    assert ("ant-colony" in names) == (kind != "real")


def test_form_offers_only_the_moves_of_the_variables(qtbot, tab):
    box = tab.algorithm_panel.form.get_editor("move")
    for kind in ("permutation", "binary"):
        tab.view.open_template(kind)
        load_code(qtbot, tab)
        moves = [box.itemData(index) for index in range(box.count()) if not box.view().isRowHidden(index)]
        assert ("automatic" in moves, "reverse" in moves) == (True, kind == "permutation")


def test_every_example_draws_its_own_picture(qtbot, tab):
    for name in list_examples(tab.model.problem):
        tab.file_actions.open_example(name)
        load_code(qtbot, tab)
        show_values(tab.view, tab.view.instance.declaration.variables.draw_values(np.random.default_rng(1)))
        assert tab.view.picture.chart is tab.view.picture.user_chart, name
        assert tab.view.picture.chart.plot.items, name
