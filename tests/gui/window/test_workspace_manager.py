import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtWidgets import QMessageBox, QSplitter

from gui.window.application import recover_autosaves
from gui.window.autosave import AutosaveFile
from gui.window.main_window import MainWindow
from solvers.problems.tsp.instance import Tour

Button = QMessageBox.StandardButton
VERSION_1 = Path(__file__).parents[2] / "solvers" / "version_1" / "every-tab.annealab"
CRASH_SCRIPT = """
import os, pathlib, sys
from gui.window.autosave import AutosaveFile
file = AutosaveFile(pathlib.Path(sys.argv[1]))
file.write_content(pathlib.Path(sys.argv[2]).read_bytes())
os._exit(1)
"""


@pytest.fixture
def create_window(dialog_stub):
    windows = []

    def add_window():
        windows.append(MainWindow())
        return windows[-1]

    yield add_window
    dialog_stub.button = Button.Discard
    for window in windows:
        window.close()
        window.deleteLater()


def add_run(window):
    tab = window.model.current_tab
    tab.add_solution(Tour(np.arange(len(tab.document.instance.locations))), "mine.tour")


def list_autosaves(tmp_path):
    return sorted((tmp_path / "data" / "recovery").glob("*.annealab"))


def test_saved_workspace_restores_in_another_window(
    window, problem_tab, create_window, dialog_stub, finish_run, tmp_path
):
    model = problem_tab.model
    model.settings.update_budget({"steps": 2000, "seed": 5})
    result = finish_run(problem_tab)
    problem_tab.run_actions.send_action.trigger()
    window.show_problem("tsp").view.canvas.add_requested.emit(1.25, 2.5)
    add_run(window)
    problem_tab.run_actions.start_from_action.trigger()
    model.settings.select_algorithm("genetic", "textbook")
    model.settings.select_algorithm("annealing")
    model.settings.update_parameters({"first_temperature": 7.5})
    window.show_problem("queens").file_actions.open_example("thousand-queens")
    dialog_stub.path = tmp_path / "all.annealab"
    window.workspace_manager.save_action.trigger()
    assert not window.model.has_unsaved_work

    other = create_window()
    other.open_file(dialog_stub.path)
    assert other.model.current_name == "queens"
    assert other.model.current_tab.document.instance.title == window.problem_tab.title_label.text()
    restored_tab = other.show_problem("tsp")
    restored, runs = restored_tab.model, restored_tab.model.runs.runs
    assert [(run.file_name, run.result.cost) for run in runs] == [
        (run.file_name, run.result.cost) for run in model.runs.runs
    ]
    assert np.array_equal(runs[0].result.history["best"], result.history["best"])
    assert runs[1].instance is restored.document.instance is restored_tab.view.instance
    assert restored.settings.capture_state().forms == model.settings.capture_state().forms != {}
    assert restored_tab.algorithm_panel.form.read_values().first_temperature == 7.5
    assert restored_tab.algorithm_panel.budget_form.read_values().seed == 5
    assert len(restored.settings.initial_solution.order) == len(problem_tab.view.canvas.points)
    assert other.model.compare.runs.runs[0].result.cost == result.cost
    assert not other.model.has_unsaved_work
    assert other.workspace_manager.save_action.shortcut().toString() == "Ctrl+S"
    restored.settings.update_budget({"seed": 6})
    assert other.model.has_unsaved_work
    assert other.isWindowModified()


def test_prompts_before_discarding_runs(window, dialog_stub, tmp_path):
    add_run(window)
    dialog_stub.button = Button.Cancel
    window.open_file(VERSION_1)
    assert not window.close()
    dialog_stub.button, dialog_stub.path = Button.Save, tmp_path / "absent" / "a.annealab"
    assert not window.close()
    assert (len(dialog_stub.questions), window.model.current_tab.runs.runs[0].file_name) == (3, "mine.tour")
    dialog_stub.path = tmp_path / "a.annealab"
    assert window.close()
    assert dialog_stub.path.exists()


def test_full_disk_leaves_existing_file_intact(window, dialog_stub, monkeypatch, tmp_path):
    def raise_disk_full(_):
        raise OSError(28, "No space left on device")

    dialog_stub.path = tmp_path / "a.annealab"
    assert window.workspace_manager.save_workspace()
    original_bytes = dialog_stub.path.read_bytes()
    add_run(window)
    monkeypatch.setattr(os, "fsync", raise_disk_full)
    assert not window.workspace_manager.save_workspace()
    assert "No space left" in window.message_bar.text
    assert (dialog_stub.path.read_bytes(), window.model.has_unsaved_work) == (original_bytes, True)
    assert not list(tmp_path.glob(".*.part"))


def test_prompts_before_overwriting_external_changes(window, dialog_stub, tmp_path):
    path = dialog_stub.path = tmp_path / "a.annealab"
    window.workspace_manager.save_workspace()
    os.utime(path, (0, 0))
    original_bytes, dialog_stub.button, dialog_stub.path = path.read_bytes(), Button.No, None
    add_run(window)
    assert not window.workspace_manager.save_workspace()
    assert path.read_bytes() == original_bytes


def test_damaged_workspace_changes_nothing(window, dialog_stub, tmp_path):
    add_run(window)
    (tmp_path / "cut.annealab").write_bytes(VERSION_1.read_bytes()[:-100])
    window.open_file(tmp_path / "cut.annealab")
    assert "cut.annealab: The file is damaged" in window.message_bar.text
    assert (len(window.model.current_tab.runs.runs), dialog_stub.questions) == (1, [])


def test_version_1_opens_in_every_tab(window):
    window.open_file(VERSION_1)
    for name in ("tsp", "routing", "puzzle", "function", "queens", "scheduling"):
        assert window.show_problem(name).view.display.result.cost is not None
        assert not window.grab().isNull()
    assert window.show_compare().runs_page.table.topLevelItemCount()
    assert not window.model.has_unsaved_work


def test_autosave_follows_a_change_and_is_locked_until_the_window_closes(window, qtbot, tmp_path):
    add_run(window)
    qtbot.waitUntil(lambda: len(list_autosaves(tmp_path)) == 1, timeout=60_000)
    assert AutosaveFile.claim_orphans() == []
    window.close()
    assert not list((tmp_path / "data" / "recovery").iterdir())


def test_autosave_is_deleted_once_no_work_is_unsaved(window, qtbot, tmp_path):
    add_run(window)
    window.autosaver.update_file()
    qtbot.waitUntil(lambda: bool(list_autosaves(tmp_path)), timeout=60_000)
    window.problem_tab.run_table.delete_action.trigger()
    qtbot.waitUntil(lambda: not list_autosaves(tmp_path), timeout=60_000)


def test_autosave_failure_is_reported(window, qtbot, tmp_path):
    (tmp_path / "data").mkdir(exist_ok=True)
    (tmp_path / "data" / "recovery").touch()
    add_run(window)
    with qtbot.waitSignal(window.model.messages.failed):
        window.autosaver.update_file()
    assert "not safe from a crash" in window.message_bar.text


def test_recovers_two_crashed_windows(window, dialog_stub, tmp_path):
    for name in "ab":
        path = tmp_path / "data" / "recovery" / f"{name}.annealab"
        subprocess.run([sys.executable, "-c", CRASH_SCRIPT, path, VERSION_1], check=False)
        assert path.with_suffix(".lock").exists()
    dialog_stub.button = Button.Cancel
    assert (recover_autosaves(window), len(list_autosaves(tmp_path))) == ([], 2)
    dialog_stub.button = Button.Open
    (second_window,) = recover_autosaves(window)
    for model in (window.model, second_window.model):
        assert model.has_unsaved_work and model.get_tab("tsp").runs.runs
    assert AutosaveFile.claim_orphans() == []
    dialog_stub.button = Button.Discard
    second_window.close()
    second_window.deleteLater()
    assert list_autosaves(tmp_path) == [window.autosaver.file.path]


def test_layout_persists_across_windows(window, create_window):
    splitter = window.show_problem("queens").findChild(QSplitter)
    splitter.setSizes([400, 880])
    expected_state = splitter.saveState()
    window.close()
    other = create_window()
    other.restore_layout()
    assert other.model.current_name == "queens"
    assert other.problem_tab.findChild(QSplitter).saveState() == expected_state


def test_recovered_edit_still_counts_as_unsaved(window, create_window, dialog_stub, qtbot, tmp_path):
    window.problem_tab.view.canvas.add_requested.emit(1.25, 2.5)
    window.autosaver.update_file()
    qtbot.waitUntil(lambda: bool(list_autosaves(tmp_path)), timeout=60_000)
    window.autosaver.file.release_lock()
    dialog_stub.button, other = Button.Open, create_window()
    recover_autosaves(other)
    dialog_stub.button = Button.Cancel
    other.open_file("example:five-cities")
    assert other.model.current_tab.document.instance.locations.points[-1].tolist() == [1.25, 2.5]
