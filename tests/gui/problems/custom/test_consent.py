"""Code runs only when the user means it to. The code here creates a marker file whenever it runs."""

import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox

from benchmarks.random_use.input_events import drop_data
from gui.window.autosave import AutosaveFile
from solvers import load, save
from tests.gui.problems.custom.test_code_document import save_externally

TEMPLATE = """\
from pathlib import Path
from solvers import Binary
touch_marker = Path({marker!r}).touch
touch_marker()
variables = Binary(4)
def compute_cost(x):
    return x.sum() + 7
def format_solution(x):
    touch_marker()
def draw_solution(x, plot):
    touch_marker()
"""


@pytest.fixture
def marker(tmp_path):
    return tmp_path / "marker"


@pytest.fixture
def code(marker):
    return TEMPLATE.format(marker=str(marker))


@pytest.fixture
def path(tmp_path, code):
    (path := tmp_path / "marked.py").write_text(code)
    return path


@pytest.fixture
def workspace_path(window, tab, type_code, attempt_run, code, marker, dialog_stub, tmp_path):
    """A workspace with a run of an earlier version, a run of `code`, and an initial solution."""
    for version in (code + "# Earlier.\n", code):
        type_code(version)
        attempt_run()
    tab.run_actions.start_from_action.trigger()
    dialog_stub.path = tmp_path / "saved.annealab"
    assert window.workspace_manager.save_workspace()
    tab.file_actions.open_example("knapsack")
    marker.unlink()
    return dialog_stub.path


def create_file_content(path):
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(path)])
    return content


def paste_content(window, content):
    QGuiApplication.clipboard().setMimeData(content)
    window.importer.paste_action.trigger()
    QGuiApplication.clipboard().clear()


def create_text_content(path):
    content = QMimeData()
    content.setText(path.read_text())
    return content


OPENERS = {
    "open": lambda window, path: window.open_file(path),
    "preview": lambda window, path: window.importer.open_file(path, force_preview=True),
    "drop file": lambda window, path: drop_data(window, create_file_content(path)),
    "drop text": lambda window, path: drop_data(window, create_text_content(path)),
    "paste file": lambda window, path: paste_content(window, create_file_content(path)),
    "paste text": lambda window, path: paste_content(window, create_text_content(path)),
}


@pytest.mark.parametrize("opener", OPENERS)
def test_program_is_shown_and_runs_only_on_run(qtbot, window, tab, path, code, marker, attempt_run, opener):
    window.show_problem("queens" if opener in ("open", "drop file") else "custom")
    OPENERS[opener](window, path)
    qtbot.waitUntil(lambda: tab.view.editor.code == code)
    assert (window.problem_tab, marker.exists()) == (tab, False)
    assert (attempt_run().cost, marker.exists()) == (7, True)


def test_nothing_but_run_executes_an_opened_program(qtbot, window, tab, path, code, marker, dialog_stub):
    window.open_file(path)
    window.importer.prompt_reopen()
    tab.message_bar.message_actions[0].trigger()
    save_externally(path, reloaded := code + "# Reloaded.\n")
    qtbot.waitUntil(lambda: tab.view.editor.code == reloaded)
    qtbot.keyClicks(tab.view.editor, "#")
    for algorithm in tab.model.problem.algorithms:
        tab.model.settings.select_algorithm(algorithm.name)
    tab.export_actions.menu.aboutToShow.emit()
    tab.export_actions.copy_command_action.trigger()
    dialog_stub.path = path.with_suffix(".json")
    tab.file_actions.open_solution_action.trigger()
    window.autosaver.update_file()
    qtbot.waitUntil(window.autosaver.file.path.exists)
    rebuilt = window.rebuild_window()  # As a change of language does.
    assert rebuilt.problem_tab.view.editor.code == f"#{reloaded}"
    rebuilt.show_compare()
    rebuilt.close()
    rebuilt.deleteLater()
    assert not marker.exists()


def test_reload_of_code_that_has_run_runs_nothing(qtbot, window, tab, path, code, marker, attempt_run):
    window.open_file(path)
    attempt_run()
    marker.unlink()
    save_externally(path, code + "# Reloaded.\n")
    qtbot.waitUntil(lambda: "Reloaded" in tab.view.editor.code)
    assert not marker.exists()


def test_saved_problem_needs_consent_even_after_an_edit(
    qtbot, window, tab, path, code, marker, consent_stub, attempt_run
):
    save(load(path), saved_path := path.with_suffix(".json"))
    marker.unlink(missing_ok=True)
    window.open_file(saved_path)
    tab.view.editor.insertPlainText("\n")
    tab.toolbar.step_action.trigger()
    assert consent_stub.displayed_code == [f"\n{code}"]
    assert (tab.model.is_idle, tab.view.consent_bar.isVisible(), marker.exists()) == (True, True, False)
    consent_stub.is_granted = True
    assert (attempt_run().cost, attempt_run().cost) == (7, 7)
    assert (len(consent_stub.displayed_code), tab.view.consent_bar.isVisible()) == (2, False)


def test_workspace_shows_results_and_trusts_one_version_at_a_time(
    qtbot, window, tab, workspace_path, code, marker, consent_stub
):
    view, runs = tab.view, tab.model.runs
    window.open_file(workspace_path)
    view.panel_requested.emit(view.solution_panel)
    for run in runs.runs:
        runs.select_run(run)
        assert (run.result.cost, view.picture.chart.title.text()) == (7, "0 of 4 are 1")
        assert (view.solution_panel.text_view.toPlainText(), view.consent_bar.isVisible()) == (
            "x = [0, 0, 0, 0]",
            True,
        )
    view.consent_bar.review_action.trigger()
    assert (consent_stub.displayed_code, marker.exists()) == ([code], False)
    consent_stub.is_granted = True
    view.consent_bar.review_action.trigger()
    qtbot.waitUntil(lambda: tab.model.is_idle)
    assert (view.picture.chart, marker.exists()) == (view.picture.user_chart, True)
    assert (runs.selected_run, view.consent_bar.isVisible()) == (runs.runs[1], False)
    assert tab.model.settings.initial_solution is not None
    assert not window.model.has_unsaved_work
    marker.unlink()
    runs.select_run(runs.runs[0])
    assert (view.consent_bar.isVisible(), marker.exists()) == (True, False)


def test_recovered_autosave_runs_nothing(qtbot, window, tab, workspace_path, marker, dialog_stub):
    dialog_stub.button = QMessageBox.StandardButton.Open
    assert window.workspace_manager.prompt_recovery(AutosaveFile(workspace_path))
    assert (tab.model.displayed_run.result.cost, tab.view.consent_bar.isVisible()) == (7, True)
    tab.toolbar.run_action.trigger()
    tab.run_actions.send_action.trigger()
    qtbot.wait(200)
    assert (tab.model.is_idle, marker.exists()) == (True, False)
