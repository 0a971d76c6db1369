"""Saving the code, and reloading it when another program saves."""

import os

import pytest
from PySide6.QtWidgets import QMessageBox

from solvers import load

CODE = "from solvers import Binary\nvariables = Binary(4)\ndef compute_cost(x):\n    return x.sum() + 7\n"


def save_externally(path, code, is_atomic=False):
    """Advance the timestamp explicitly, since a file system's clock may be coarse."""
    timestamp = path.stat().st_mtime_ns + 10**9
    target = path.with_suffix(".tmp") if is_atomic else path
    target.write_text(code, "utf-8")
    os.utime(target, ns=(timestamp, timestamp))
    target.replace(path)


@pytest.fixture
def path(window, tab, tmp_path):
    (path := tmp_path / "mine.py").write_text(CODE)
    window.open_file(path)
    return path


@pytest.mark.parametrize("is_atomic", [False, True])
def test_every_external_save_is_reloaded_and_undoable(qtbot, tab, path, is_atomic):
    for number in (8, 9):
        save_externally(path, code := CODE.replace("7", str(number)), is_atomic)
        qtbot.waitUntil(lambda expected=code: tab.view.editor.code == expected)
        assert not tab.model.document.is_modified
    tab.view.editor.undo()
    assert tab.model.document.instance.source == CODE.replace("7", "8")


def test_run_right_after_external_save_uses_it(path, attempt_run):
    save_externally(path, CODE.replace("7", "8"))
    assert attempt_run().cost == 8


def test_save_during_run_is_loaded_after_it(qtbot, window, tab, path, dialog_stub):
    tab.model.settings.update_budget({"steps": 10**12})
    with qtbot.waitSignal(tab.model.controller.progressed):
        tab.toolbar.run_action.trigger()
    save_externally(path, code := CODE.replace("7", "8"))
    dialog_stub.path = path.with_suffix(".annealab")
    assert window.workspace_manager.save_workspace()
    qtbot.wait(300)
    assert (tab.view.editor.code, tab.model.is_idle) == (CODE, False)
    tab.toolbar.stop_action.trigger()
    qtbot.waitUntil(lambda: tab.view.editor.code == code)
    assert tab.model.runs.runs[0].result.cost == 7


def test_conflict_loses_neither_version(qtbot, tab, path, type_code, dialog_stub):
    view = tab.view
    type_code(typed := CODE + "# Typed.\n")
    save_externally(path, external := CODE + "# External.\n")
    qtbot.waitUntil(view.conflict_bar.isVisible)
    dialog_stub.button = QMessageBox.StandardButton.No
    view.save_action.trigger()
    assert (view.editor.code, path.read_text()) == (typed, external)
    view.conflict_bar.message_actions[0].trigger()
    assert (view.editor.code, view.conflict_bar.isVisible()) == (external, False)
    tab.undo_action.trigger()
    assert view.editor.code == typed
    view.save_action.trigger()
    assert path.read_text() == typed


def test_truncated_or_deleted_file_keeps_the_code(tab, path):
    save_externally(path, "")
    tab.model.commit_edits()
    path.unlink()
    tab.model.commit_edits()
    assert tab.view.editor.code == CODE


def test_new_code_is_saved_as_a_program_that_finds_adjacent_files(
    tab, type_code, attempt_run, dialog_stub, tmp_path
):
    (tmp_path / "offset.txt").write_text("12")
    code = CODE.replace("7", "offset") + "import pathlib  # 中\n"
    type_code(code := code + "offset = int(pathlib.Path(__file__).with_name('offset.txt').read_text())\n")
    dialog_stub.path = tmp_path / "new.py"
    tab.view.save_action.trigger()
    assert (dialog_stub.path.read_text("utf-8"), tab.view.file_label.text()) == (code, "new.py")
    assert attempt_run().cost == 12
    assert not tab.model.document.is_modified


def test_declared_encoding_is_honoured(tab, path, type_code):
    type_code(code := f"# coding: latin-1\n{CODE}# é\n")
    tab.view.save_action.trigger()
    assert load(path).source == code
    type_code(code + "# 中\n")
    tab.view.save_action.trigger()
    assert "encoding" in tab.message_bar.text
    assert (load(path).source, tab.model.document.is_modified) == (code, True)
