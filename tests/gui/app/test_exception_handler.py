"""An unexpected exception shows one message with a traceback to copy, and the user's work survives it."""

import sys
import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from gui.app.exception_handler import ExceptionHandler
from gui.window.application import show_exception

pytestmark = pytest.mark.qt_no_exception_capture


def raise_error(*_, **__):
    """Raise from the interpreter's C code, which PySide may handle differently from `raise`."""
    int("<b>injected</b>")


def repaint_widgets(window):
    for widget in window.findChildren(QWidget):
        QWidget.update(widget)


@pytest.fixture
def edited_tab(window, problem_tab, finish_run, monkeypatch):
    """A tab with an edit and a run. Teardown asserts that both survive, and that the tab runs again."""
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    ExceptionHandler(window, show_exception)
    model = problem_tab.model
    problem_tab.view.canvas.add_requested.emit(1.25, 2.5)
    model.settings.update_budget({"steps": 100, "threads": 1})
    instance, result = model.document.instance, finish_run(problem_tab)
    yield problem_tab
    assert window.isVisible()
    assert (model.document.instance, model.runs.runs[0].result) == (instance, result)
    assert finish_run(problem_tab).cost == result.cost


@pytest.fixture
def copy_details(window, qtbot):
    def trigger_copy(bar=window.exception_bar):
        qtbot.waitUntil(bar.isVisible, timeout=30_000)
        assert "<b>injected</b>" in bar.text
        (copy_action,) = bar.message_actions
        copy_action.trigger()
        return QApplication.clipboard().text()

    return trigger_copy


@pytest.mark.parametrize(
    ("target", "trigger"),
    [
        ("gui.models.run_controller.RunController.start_run", lambda tab: tab.toolbar.run_action.trigger()),
        ("gui.models.worker.run_request", lambda tab: tab.toolbar.run_action.trigger()),
        ("gui.widgets.document_io.write_problem", lambda tab: tab.file_actions.save_action.trigger()),
        ("gui.models.workspace_model.write_workspace", lambda tab: tab.window().autosaver.update_file()),
        ("gui.window.main_window.create_view", lambda tab: tab.window().tabs.setCurrentIndex(1)),
    ],
    ids=["slot", "run", "background task", "autosave", "building a tab"],
)
def test_shows_exception_with_traceback(
    edited_tab, copy_details, dialog_stub, tmp_path, monkeypatch, target, trigger
):
    dialog_stub.path = tmp_path / "problem.json"
    with monkeypatch.context() as patch:
        patch.setattr(target, raise_error)
        trigger(edited_tab)
        details = copy_details()
    assert details.startswith("Annealab 0.") and "in raise_error" in details
    assert not edited_tab.message_bar.text


def test_shows_exception_from_other_thread(edited_tab, copy_details):
    threading.Thread(target=raise_error).start()
    assert "in raise_error" in copy_details()


def test_exception_in_close_event_leaves_window_open(edited_tab, window, copy_details, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(window.workspace_manager, "confirm_discard", raise_error)
        QTimer.singleShot(0, window, window.close)
        assert "closeEvent" in copy_details()


@pytest.mark.parametrize(
    "target",
    [
        "gui.map.canvas.MapCanvas._find_labelled_locations",
        "gui.widgets.run_table.paint_hint",
        "gui.widgets.history_curve.QPointF",
    ],
    ids=["map", "table", "curve"],
)
def test_repeated_paint_exception_is_shown_once_and_can_be_dismissed(
    edited_tab, window, copy_details, flush_layouts, monkeypatch, capsys, target
):
    monkeypatch.setattr("gui.widgets.exception_bar.REPEAT_SUPPRESSION_SECONDS", 1000)
    with monkeypatch.context() as patch:
        patch.setattr(target, raise_error)
        repaint_widgets(window)
        copy_details()
        window.exception_bar.clear_message()
        repaint_widgets(window)
        flush_layouts()
        assert not window.exception_bar.isVisible()
    assert capsys.readouterr().err.count("Traceback") == 1


def test_shows_exception_from_override_with_return_value(edited_tab, window, copy_details, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("pyqtgraph.ViewBox.viewRect", raise_error)
        repaint_widgets(window)
        assert "in raise_error" in copy_details()


def test_exception_in_experiment_is_shown_once_per_variant(
    edited_tab, window, copy_details, thread_executor, monkeypatch
):
    monkeypatch.setattr("solvers.experiments.worker_task.run_request", raise_error)
    page = window.show_compare().experiment_page
    page.start_action.trigger()
    assert copy_details(page.message_bar).count("ValueError") == len(window.model.compare.design.variants)
    assert page.design_panel.isEnabled() and not window.exception_bar.isVisible()
