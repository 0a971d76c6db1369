import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtWidgets import QMessageBox

from gui.compare import tune_page
from gui.models.workspace_model import WorkspaceState
from gui.widgets.preset_dialog import PresetDialog
from solvers.api import load
from solvers.problems import get_problems


@pytest.fixture
def page(window, monkeypatch):
    @contextlib.contextmanager
    def create_executor(plan, address):
        with ThreadPoolExecutor(1) as executor:
            yield executor, 1

    monkeypatch.setattr("solvers.experiments.running.open_executor", create_executor)
    window.show_compare().setCurrentIndex(2)
    return window.compare_tab.tune_page


@pytest.fixture
def model(window):
    return window.model.tuning


@pytest.fixture
def finish_tuning(qtbot, page, model):
    """Type a small budget, trigger Start and return the displayed analysis."""

    def trigger_start(runs="12"):
        type_text(qtbot, page.form.limits_form.get_editor("steps"), "300")
        type_text(qtbot, page.form.options_form.get_editor("runs"), runs)
        page.start_action.trigger()
        qtbot.waitUntil(lambda: not model.is_running)
        qtbot.waitUntil(
            lambda: bool(page.results.analysis) and page.results.analysis.tuning.runs == model.tuning.runs
        )
        return page.results.analysis

    return trigger_start


def type_text(qtbot, editor, text):
    editor.selectAll()
    qtbot.keyClicks(editor, text)


def test_default_design_of_every_problem_and_algorithm_is_valid(page, model):
    for problem in get_problems().values():
        page.form.instance_picker.add_instances([load(f"example:{problem.default_example}")])
        assert page.start_action.isEnabled(), (problem.name, page.status_label.text())
        assert model.design.problem is problem


def test_invalid_range_is_explained_and_disables_start(qtbot, page):
    type_text(qtbot, page.form.range_editor.rows[0].values_edit, "9:1")
    assert "LOW below HIGH" in page.status_label.text()
    assert not page.start_action.isEnabled()


def test_winner_is_applied_and_saved_as_a_preset(window, page, finish_tuning, monkeypatch, dialog_stub):
    analysis = finish_tuning()
    assert analysis.test and page.results.verdict_label.text() == analysis.verdict

    def enter_name(dialog):
        dialog.name_edit.setText("textbook")
        assert not dialog.save_button.isEnabled()
        dialog.name_edit.setText("Tuned")
        dialog.save_button.click()

    monkeypatch.setattr(PresetDialog, "exec", enter_name)
    page.results.preset_action.trigger()
    page.results.apply_action.trigger()
    settings, row = window.model.current_tab.settings, window.problem_tab.algorithm_panel.preset_row
    assert settings.parameters == analysis.parameters
    assert row.preset_box.currentText() == "tuned"
    for name, expected in [
        ("default", settings.algorithm.create_parameters()),
        ("tuned", analysis.parameters),
    ]:
        row.preset_box.select_value(name)
        row.preset_box.activated.emit(row.preset_box.currentIndex())
        assert (settings.parameters, row.preset_box.currentData()) == (expected, name)
    dialog_stub.button = QMessageBox.StandardButton.Yes
    row.delete_action.trigger()
    assert row.preset_box.findData("tuned") == -1


def test_stopped_tuning_resumes(qtbot, page, model, finish_tuning):
    model.progressed.connect(stop := lambda: model.tuning.runs and page.stop_action.trigger())
    stopped = finish_tuning("400").tuning
    model.progressed.disconnect(stop)
    assert not stopped.is_complete and page.start_action.text() == "Re&sume"
    page.start_action.trigger()
    qtbot.waitUntil(lambda: len(model.tuning.runs) > len(stopped.runs))
    page.stop_action.trigger()
    assert stopped.runs.items() <= model.capture_tuning().runs.items()


def test_tuning_survives_in_its_file_and_in_a_workspace(
    window, page, model, finish_tuning, dialog_stub, tmp_path
):
    runs = finish_tuning().tuning.runs
    assert window.model.has_unsaved_work
    workspace = window.model.capture_state().to_bytes()
    dialog_stub.path = tmp_path / "tuning.json"
    page.save_action.trigger()
    assert not window.model.has_unsaved_work
    model.load_tuning(None)
    window.open_file(dialog_stub.path)
    assert model.tuning.runs == runs and "are done" in page.status_label.text()
    model.load_tuning(None)
    window.model.restore_state(WorkspaceState.from_bytes(workspace))
    assert model.tuning.runs == runs and "are done" in page.status_label.text()


def test_new_design_asks_before_it_discards_runs(qtbot, page, model, finish_tuning, dialog_stub, monkeypatch):
    monkeypatch.setattr(tune_page, "MIN_PROMPT_SECONDS", 1e-9)
    runs = finish_tuning().tuning.runs
    type_text(qtbot, page.form.range_editor.rows[0].values_edit, "1:9")
    dialog_stub.button = QMessageBox.StandardButton.Cancel
    page.start_action.trigger()
    assert model.tuning.runs == runs and "not saved" in dialog_stub.questions[-1]
