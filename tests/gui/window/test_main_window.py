import gc

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QMimeData, QObject, QPointF, QSettings, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QGraphicsView, QMessageBox

import solvers
from gui.app.theme import DARK, theme
from gui.problem_tab.generate_dialog import GenerateDialog
from solvers.runs.controls import SpeedLimit

Button = QMessageBox.StandardButton
HEADER = "NAME: square\nTYPE: TSP\nDIMENSION: {}\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n"
SQUARE = HEADER.format(4) + "1 0 0\n2 0 10\n3 10 10\n4 10 0\nEOF\n"


def write_file(path, text):
    path.write_text(text)
    return path


def add_city(tab):
    tab.view.canvas.add_requested.emit(1.25, 2.5)


def test_every_tab_opens_on_an_example_and_fits_a_small_screen(window):
    for index in range(window.tabs.count()):
        window.tabs.setCurrentIndex(index)
        assert window.problem_tab.view.instance is window.model.current_tab.document.instance is not None
        assert not window.grab().isNull()
        assert window.minimumSizeHint().width() <= 1280
        assert window.minimumSizeHint().height() <= 660


def test_shortcuts_are_unique(window):
    actions = [action for menu in window.menuBar().actions() for action in menu.menu().actions()]
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 20


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER.format(5) + "1 0 0\n2 0 10\n", "DIMENSION"),
        (SQUARE.replace("2 0 10", "2 nan 10"), "bad.tsp"),
        (HEADER.format(300_000), "250,000"),
        ("", "empty"),
    ],
)
def test_invalid_file_reports_cause_and_preserves_document(
    window, problem_tab, dialog_stub, tmp_path, text, cause
):
    add_city(problem_tab)
    document = problem_tab.model.document
    edited = document.instance
    window.open_file(write_file(tmp_path / "bad.tsp", text))
    assert cause in problem_tab.message_bar.text
    assert problem_tab.message_bar.isVisible()
    assert problem_tab.view.instance is document.instance is edited
    assert not dialog_stub.questions


def test_dropping_a_problem_with_its_tour_opens_both(window, problem_tab, qtbot, tmp_path):
    tour = write_file(tmp_path / "a.tour", "TYPE: TOUR\nDIMENSION: 4\nTOUR_SECTION\n1\n3\n2\n4\n-1\nEOF\n")
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(path) for path in (tour, write_file(tmp_path / "a.tsp", SQUARE))])
    buttons, modifiers = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    with qtbot.waitSignal(problem_tab.model.runs.run_added):
        window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, content, buttons, modifiers))
    assert [run.result.cost for run in problem_tab.model.runs.runs] == [48]
    assert len(problem_tab.view.renderer.tour.edges) == 4


def test_save_never_overwrites_a_file_of_another_format(window, problem_tab, dialog_stub, tmp_path):
    source = write_file(tmp_path / "a.tsp", SQUARE)
    window.open_file(source)
    add_city(problem_tab)
    assert window.isWindowModified()
    dialog_stub.path = tmp_path / "a.json"
    problem_tab.save_action.trigger()
    assert source.read_text() == SQUARE
    assert not window.isWindowModified()

    dialog_stub.path = None
    window.open_file(tmp_path / "a.json")
    add_city(problem_tab)
    problem_tab.save_action.trigger()
    assert np.array_equal(solvers.load(tmp_path / "a.json").locations.points[4:], [[1.25, 2.5]] * 2)


def test_unsaved_edits_survive_cancel_and_failed_save(window, problem_tab, dialog_stub, tmp_path):
    add_city(problem_tab)
    edited = problem_tab.model.document.instance
    dialog_stub.button = Button.Cancel
    window.open_file("example:five-cities")
    assert not window.close()
    dialog_stub.button, dialog_stub.path = Button.Save, tmp_path / "absent" / "a.json"
    assert not window.close()
    assert "cannot be written" in problem_tab.message_bar.text
    assert problem_tab.model.document.instance is edited

    dialog_stub.path = tmp_path / "a.json"
    assert window.close()
    assert len(solvers.load(dialog_stub.path).locations) == len(edited.locations)


def test_exported_solutions_can_be_opened(window, problem_tab, dialog_stub, finish_run, tmp_path):
    menu = problem_tab.export_actions.menu
    window.open_file(write_file(tmp_path / "square.tsp", SQUARE))
    menu.aboutToShow.emit()
    assert not menu.actions()[-1].isEnabled()
    finish_run(problem_tab)
    menu.aboutToShow.emit()
    for suffix in (".tour", ".json"):
        dialog_stub.path = tmp_path / f"out{suffix}"
        next(action for action in menu.actions() if suffix + ")" in action.text()).trigger()
        problem_tab.file_actions.open_solution_action.trigger()
    opened_runs = problem_tab.model.runs.runs[1:]
    assert [(run.file_name, run.result.cost) for run in opened_runs] == [("out.tour", 40), ("out.json", 40)]


def test_examples_and_generators_replace_the_instance(problem_tab, monkeypatch):
    menu = problem_tab.file_actions.examples_menu
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if "ten" in action.text().lower()).trigger()
    assert len(problem_tab.model.document.instance.locations) == 10

    def fill_dialog(dialog):
        for count in ("999999999", "37"):
            assert dialog.instance is None
            dialog.forms[0].get_editor("count").setText(count)
            dialog.accept()
        return dialog.result()

    monkeypatch.setattr(GenerateDialog, "exec", fill_dialog)
    problem_tab.file_actions.generate_action.trigger()
    assert len(problem_tab.view.canvas.points) == 37


@pytest.mark.parametrize("is_paused", [False, True])
def test_closing_during_a_run_ends_its_thread(window, problem_tab, qtbot, is_paused):
    model = problem_tab.model
    model.controller.set_speed_limit(SpeedLimit(30))
    with qtbot.waitSignal(model.controller.progressed):
        problem_tab.toolbar.run_action.trigger()
    if is_paused:
        problem_tab.toolbar.pause_action.trigger()
    assert window.close()
    assert model.is_idle
    assert model.runs.runs[0].result.stop_reason == "stopped"


def test_dark_theme_applies_to_canvas_and_plots_and_is_saved(window, problem_tab):
    view_menu = window.menuBar().actions()[3].menu()
    _, light_action, dark_action = view_menu.actions()[-1].menu().actions()
    dark_action.trigger()
    try:
        for widget in (problem_tab.view.canvas, problem_tab.display.plots.charts[0].widget):
            assert widget.grab().toImage().pixelColor(1, 1).name() == DARK.surface
        assert QSettings().value("theme") == theme.choice == "dark"
    finally:
        light_action.trigger()


def test_repeated_redraws_leak_no_objects_or_graphics_items(window, problem_tab, finish_run):
    model, slider = problem_tab.model, problem_tab.display.timeline.slider
    model.settings.update_budget({"steps": 2000})
    for _ in range(2):
        finish_run(problem_tab)

    def redraw_and_count(cycle_count):
        for _ in range(cycle_count):
            for run in (None, *model.runs.runs):
                model.runs.select_run(run)
                slider.setValue(1)
                window.grab()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        item_count = sum(len(view.items()) for view in window.findChildren(QGraphicsView))
        return item_count, len(window.findChildren(QObject)), len(gc.get_objects())

    redraw_and_count(2)  # Fills the caches.
    *qt_counts_before, python_count_before = redraw_and_count(2)
    *qt_counts_after, python_count_after = redraw_and_count(20)
    assert qt_counts_after == qt_counts_before
    assert python_count_after - python_count_before < 20
