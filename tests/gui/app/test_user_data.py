import dataclasses
import os
import sys

import pytest

from gui.app.user_data import get_data_directory
from gui.window.application import complete_startup
from gui.window.autosave import AutosaveFile

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no POSIX permissions.")


@pytest.fixture(autouse=True)
def permissive_umask():
    original_umask = os.umask(0)
    yield
    os.umask(original_umask)


def list_exposed_paths():
    root = get_data_directory()
    return [path for path in (root, *root.rglob("*")) if path.lstat().st_mode & 0o077]


def test_autosave_and_its_lock_are_private():
    (file := AutosaveFile()).write_content(b"{}")
    assert (len(list(file.path.parent.iterdir())), list_exposed_paths()) == (2, [])


def test_input_of_a_copied_command_is_private(problem_tab):
    document = problem_tab.model.document
    document.apply_edit(dataclasses.replace(document.instance, title="Customers"))
    problem_tab.export_actions.copy_command_action.trigger()
    assert (len(list(get_data_directory("commands").iterdir())), list_exposed_paths()) == (1, [])


def test_startup_restricts_existing_data_but_not_link_targets(window, tmp_path, monkeypatch):
    (directory := get_data_directory("commands")).mkdir(parents=True)
    for path in (directory / "tsp-1.json", tmp_path / "target.json"):
        path.touch(0o644)
    (link := directory / "link.json").symlink_to(tmp_path / "target.json")
    monkeypatch.setattr(window.model, "start_precompiling", lambda: None)
    complete_startup(window, None)
    assert (list_exposed_paths(), link.stat().st_mode & 0o777) == ([link], 0o644)
