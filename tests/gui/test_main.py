import os
import subprocess
import sys

import pytest

from gui.app import system_libraries

linux_only = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="Only Linux is diagnosed")


def run_python(code, **environment):
    base_environment = {
        key: value for key, value in os.environ.items() if "DISPLAY" not in key and "QT_QPA" not in key
    }
    return subprocess.run(
        [sys.executable, "-c", code],
        capture_output=True,
        text=True,
        env=base_environment | environment,
        timeout=120,
    )


def test_subcommand_does_not_import_qt():
    process = run_python("import sys, gui.main; print(gui.main.main(['list']), 'PySide6' in sys.modules)")
    assert "annealing" in process.stdout
    assert process.stdout.split()[-2:] == ["0", "False"]


def test_the_window_opens_before_numba_and_scipy_are_imported():
    code = """
import sys
from PySide6.QtWidgets import QApplication
from gui.window.main_window import MainWindow
application = QApplication([])
window = MainWindow()
print("numba" in sys.modules or "scipy" in sys.modules)
"""
    assert run_python(code, QT_QPA_PLATFORM="offscreen").stdout.strip() == "False"


@linux_only
def test_reports_missing_display():
    process = run_python("import sys, gui.main; sys.exit(gui.main.main([]))")
    assert process.returncode == 1
    assert "no display" in process.stderr


def test_invalid_platform_exits_with_advice_instead_of_aborting():
    process = run_python("import sys, gui.main; sys.exit(gui.main.main([]))", QT_QPA_PLATFORM="nonesuch")
    assert process.returncode == 1
    assert "annealab solve" in process.stderr


@pytest.fixture
def missing_libraries(monkeypatch):
    """Simulate a Debian system that lacks the libraries in the returned set."""
    missing = {"libxcb-icccm.so.4", "libxcb-keysyms.so.1"}

    def find_load_error(name):
        return "not found" if name in missing or (missing and name.endswith("libqxcb.so")) else None

    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(system_libraries, "_find_load_error", find_load_error)
    monkeypatch.setattr(system_libraries.shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(system_libraries.os, "geteuid", lambda: 1000, raising=False)
    return missing


@linux_only
def test_names_only_missing_libraries_with_install_command(missing_libraries, capsys):
    assert not system_libraries.ensure_libraries()
    stderr = capsys.readouterr().err
    assert "sudo apt-get install -y libxcb-icccm4 libxcb-keysyms1" in stderr
    assert "cursor" not in stderr


@linux_only
@pytest.mark.parametrize(("reply", "should_install"), [("y", True), ("", False)])
def test_offers_installation_in_a_terminal(missing_libraries, monkeypatch, reply, should_install):
    commands = []

    def record_command(command, check):
        commands.append(command)
        missing_libraries.clear()
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(system_libraries.subprocess, "run", record_command)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _: reply)
    assert system_libraries.ensure_libraries() == should_install
    assert bool(commands) == should_install
