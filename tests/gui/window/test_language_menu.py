import dataclasses
import time

import pytest
from PySide6.QtCore import QSettings, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox
from shiboken6 import isValid

from gui.app.background_task import run_in_background
from gui.app.language import ENGLISH, language
from gui.models.run_controller import FULL_SPEED
from gui.window.main_window import MainWindow


@pytest.fixture
def wait_for_rebuild(qtbot, dialog_stub, window):
    """Wait until `window` has been deleted, and return the window that replaced it."""

    def get_new_window():
        qtbot.waitUntil(lambda: not isValid(window))
        (new_window,) = [other for other in MainWindow.list_visible() if other.model is window.model]
        return new_window

    yield get_new_window
    dialog_stub.button = QMessageBox.StandardButton.Discard
    for visible_window in MainWindow.list_visible():
        visible_window.close()
        visible_window.deleteLater()
    language.select_language(ENGLISH)


def test_switching_preserves_edits_undo_settings_runs_and_lesson(
    window, dialog_stub, finish_run, wait_for_rebuild
):
    window.learn_menu.dock.show_lesson(4)
    model = window.model.current_tab
    result, original = finish_run(window.problem_tab), model.document.instance
    model.document.apply_edit(edited := dataclasses.replace(original, title="Mine"))
    model.settings.update_parameters({"cooling_step": 7})
    window.show_compare().add_runs([("Kept", result)])
    window.show_problem("scheduling")

    window.language_menu.select_language("zh_CN")
    new_window = wait_for_rebuild()
    tab = new_window.problem_tab
    assert (dialog_stub.questions, QSettings().value("language")) == ([], "zh_CN")
    assert (new_window.tabs.tabText(0), new_window.model.help_page) == ("旅行商", 4)
    assert new_window.learn_menu.dock.isVisible()
    assert tab.model is model
    assert (tab.view.instance, new_window.isWindowModified()) == (edited, True)
    assert ([run.result for run in model.runs.runs], tab.run_table.topLevelItemCount()) == ([result], 1)
    assert new_window.compare_tab.runs_page.table.topLevelItem(0).text(0) == "Kept"
    assert tab.algorithm_panel.form.read_values().cooling_step == 7
    tab.undo_action.trigger()
    assert tab.view.instance is model.document.instance is original
    dialog_stub.button = QMessageBox.StandardButton.Cancel
    assert not new_window.close()


def test_switching_preserves_invalid_input(window, problem_tab, wait_for_rebuild):
    QTest.keyClicks(problem_tab.algorithm_panel.budget_form.get_editor("time"), "1e")
    window.language_menu.select_language("zh_CN")
    assert wait_for_rebuild().problem_tab.algorithm_panel.budget_form.get_editor("time").text() == "1e"


def test_deleted_views_receive_no_model_signals(window, dialog_stub, finish_run, wait_for_rebuild, tmp_path):
    for name in window.model.tab_names:
        window.model.select_tab(name)
    window.language_menu.select_language("zh_CN")
    new_window = wait_for_rebuild()
    tab = new_window.show_problem("tsp")
    tab.model.settings.update_budget({"steps": 100})
    finish_run(tab)
    tab.run_actions.send_action.trigger()
    dialog_stub.path = tmp_path / "work.annealab"
    assert new_window.workspace_manager.save_workspace()
    new_window.open_file(dialog_stub.path)  # pytest-qt fails the test if any slot raises.
    assert tab.run_table.topLevelItemCount() == 1


def test_saved_workspace_remains_saved(window, dialog_stub, tmp_path, wait_for_rebuild):
    dialog_stub.path = tmp_path / "work.annealab"
    window.show_compare()
    assert window.workspace_manager.save_workspace()
    window.language_menu.select_language("zh_CN")
    model = wait_for_rebuild().model
    assert (model.path, model.has_unsaved_work) == (dialog_stub.path, False)


def test_switching_waits_for_a_run_to_end(qtbot, window, step_run, wait_for_rebuild):
    tab = window.show_problem("scheduling")
    model = tab.model
    model.settings.update_budget({"steps": 1000})
    step_run(tab)
    window.language_menu.select_language("zh_CN")
    qtbot.wait(250)
    assert (language.code, model.controller.state) == (ENGLISH, "paused")
    model.controller.set_speed_limit(FULL_SPEED)
    model.controller.resume_run()
    assert [run.result.stop_reason for run in wait_for_rebuild().model.current_tab.runs.runs] == ["steps"]


def test_switching_waits_for_a_blocking_task(window, wait_for_rebuild):
    window.language_menu.select_language("zh_CN")
    run_in_background(lambda: time.sleep(0.2), window, "")
    assert language.code == ENGLISH
    assert wait_for_rebuild() is not window


def test_switching_waits_for_a_nested_event_loop(qtbot, window, wait_for_rebuild):
    def run_nested_loop():
        window.language_menu.select_language("zh_CN")
        qtbot.wait(250)
        observed_codes.append(language.code)

    observed_codes = []
    QTimer.singleShot(0, window, run_nested_loop)
    assert wait_for_rebuild() is not window
    assert observed_codes == [ENGLISH]
