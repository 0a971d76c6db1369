"""The child process that hosts the window. It prints each action before performing it, and every error."""

import contextlib
import faulthandler
import os
import sys
import threading
import traceback
from pathlib import Path
from random import Random
from typing import Any

import psutil
from PySide6.QtCore import QObject, QThread, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox, QProgressDialog
from shiboken6 import isValid

from benchmarks.random_use.__main__ import ACTION_DURING_RUN, ACTION_PREFIX, EFFECT_PREFIX
from benchmarks.random_use.actions import ActionGenerator
from benchmarks.random_use.deletion_guard import DeletionGuard
from benchmarks.random_use.stubs import install_stubs
from benchmarks.random_use.test_data import FilePool
from benchmarks.temporary_settings import use_temporary_settings
from gui.app.background_task import task_queue
from gui.app.language import language
from gui.app.theme import theme
from gui.app.user_data import get_data_directory
from gui.models.compare_model import CompareModel
from gui.problem_tab.tab import ProblemTab
from gui.window.application import complete_startup, open_window
from gui.window.main_window import MainWindow
from solvers.experiments.experiment import Failure
from solvers.text import Text

TIMEOUT_SECONDS = 600  # Per 20 actions. Closing the window may block until a kernel has compiled.
MAX_ACTIONS_PER_RUN = 40  # Most editing is disabled during a run.
MAX_ACTIONS_PER_EXPERIMENT = 150
# Qt's warnings for the offscreen platform, a drag outside the window, and a script without an installed font.
IGNORED_QT_MESSAGES = ("This plugin does not support", "Mouse event at", "OpenType support missing")
ACTION_DELAYS_MS = (*[1] * 12, 10, 10, 40, 150)


class Session(QObject):
    def __init__(self, directory: Path, action_count: int, seed: int, keep_going: bool) -> None:
        super().__init__()
        self._remaining_actions, self._keep_going, self._rng = action_count, keep_going, Random(seed)
        files = FilePool(directory / "files", self._rng)
        self._generator = ActionGenerator(self._rng, files, self._log_action)
        install_stubs(files, _log_effect)
        self._deletion_guard = DeletionGuard()
        self._windows: list[MainWindow] = []
        self._observed_objects: list[QObject] = []  # The tabs and tab models whose signals are connected.
        self._loop_levels: list[int] = []  # The event loop's depth for each action in progress.
        self._run_deadlines: dict[QObject, int] = {}  # By model, as values of `_remaining_actions`.
        self._previous_values: dict[str, Any] = {}
        self._reported_failures: set[str] = set()
        self._autosave_content: bytes | None = None
        QTimer.singleShot(0, self, self._handle_tick)
        faulthandler.dump_traceback_later(TIMEOUT_SECONDS, exit=True)
        sys.excepthook = lambda _, error, trace: self._report_error(
            "".join(traceback.format_exception(error))
        )
        qInstallMessageHandler(self._handle_qt_message)

    def _log_action(self, description: str) -> None:
        _print_line(ACTION_PREFIX + " ".join(description.splitlines()))
        if any(window.model.is_running for window in filter(isValid, self._windows)):
            _log_effect(ACTION_DURING_RUN)
        self._remaining_actions -= 1
        if self._remaining_actions % 20 == 0:
            faulthandler.dump_traceback_later(TIMEOUT_SECONDS, exit=True)

    def _report_error(self, message: str) -> None:
        print(message, file=sys.stderr, flush=True)
        if not self._keep_going:
            self._remaining_actions = 0

    def _handle_qt_message(self, message_type: object, context: object, message: str) -> None:
        if not message.startswith(IGNORED_QT_MESSAGES):
            self._report_error(f"Qt: {message}\n{''.join(traceback.format_stack(limit=8)[:-1])}")

    def _handle_tick(self) -> None:
        """Schedule the next tick first, because an action may block in a modal dialog."""
        QTimer.singleShot(self._rng.choice(ACTION_DELAYS_MS), self, self._handle_tick)
        loop_level, modal_widget = QThread.currentThread().loopLevel(), QApplication.activeModalWidget()
        is_cancellable = isinstance(modal_widget, QProgressDialog) and self._loop_levels.count(loop_level) < 2
        if task_queue.is_busy or (loop_level in self._loop_levels and not is_cancellable):
            return
        self._loop_levels.append(loop_level)
        try:
            self._perform_action()
        finally:
            self._loop_levels.pop()

    def _perform_action(self) -> None:
        windows = MainWindow.list_visible()
        target = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if not windows and not target:
            if len(self._loop_levels) == 1:
                self._restart_application()
        elif self._remaining_actions <= 0:
            _close_window(target or windows[0])
        else:
            self._windows = windows  # Includes those that a language change has rebuilt.
            for window in windows:
                self._observe_window(window)
            target = target or self._rng.choice(windows)
            if not target.isActiveWindow() and not QApplication.activePopupWidget():
                target.activateWindow()
                QApplication.processEvents()
            if isValid(target) and target.isVisible():
                with self._deletion_guard.defer_deletion(target):
                    self._generator.perform_action(target)

    def _restart_application(self) -> None:
        """Check for leaks, and simulate a new launch, with probability 0.5 after a crash."""
        for leak in _find_leaks(self._windows):
            self._report_error(f"Still running after the window closed: {leak}")
        for window in filter(isValid, self._windows):
            window.deleteLater()
        self._windows, self._run_deadlines = [], {}
        if self._remaining_actions <= 0:
            QApplication.exit()
            return
        if self._rng.random() < 0.5 and self._autosave_content:
            (get_data_directory("recovery") / "orphan.annealab").write_bytes(self._autosave_content)
            _log_effect("simulated crash")
        _log_effect("launch")
        self._windows = [window := open_window()]
        self._windows += complete_startup(window, None)

    def _observe_window(self, window: MainWindow) -> None:
        """Log the effects of the actions, and stop long runs."""
        if self._remaining_actions % 50 == 0:
            with contextlib.suppress(OSError):
                self._autosave_content = window.autosaver.file.path.read_bytes()
        self._log_change("theme changed", theme.colours)
        self._log_change("language changed", language.code)
        self._observe_tab(window.problem_tab)
        for tab in window.model.tabs.values():
            if self._is_overdue(tab, not tab.is_idle, MAX_ACTIONS_PER_RUN):
                tab.controller.stop_run()
        if window.model.compare.is_initialised:
            self._observe_experiment(window.model.compare)

    def _observe_tab(self, tab: ProblemTab) -> None:
        self._observed_objects = list(filter(isValid, self._observed_objects))
        if tab not in self._observed_objects:
            self._observed_objects.append(tab)
            tab.run_table.delete_action.triggered.connect(lambda: _log_effect("runs deleted"))
            tab.display.explanation_shown.connect(lambda: _log_effect("step explained"))
        if (model := tab.model) not in self._observed_objects:  # It outlives `tab` on a language change.
            self._observed_objects.append(model)
            model.runs.run_added.connect(lambda run: _log_effect(f"run ended: {run.algorithm.name}"))
            model.document.changed.connect(lambda is_new: _log_effect("new instance" if is_new else "edit"))

    def _observe_experiment(self, model: CompareModel) -> None:
        if self._is_overdue(model, model.is_running, MAX_ACTIONS_PER_EXPERIMENT):
            model.controller.stop_runs()
        if outcomes := list(model.experiment.outcomes.values()):
            self._log_change("experiment advanced", len(outcomes))
        for message in {outcome.message for outcome in outcomes if isinstance(outcome, Failure)}:
            if not isinstance(message, Text) and message not in self._reported_failures:
                self._reported_failures.add(message)
                self._report_error(f"An experiment run raised an unexpected exception: {message}")

    def _log_change(self, effect: str, value: Any) -> None:
        if self._previous_values.setdefault(effect, value) != value:
            self._previous_values[effect] = value
            _log_effect(effect)

    def _is_overdue(self, model: QObject, is_running: bool, max_actions: int) -> bool:
        """Return whether `model` has been running for more than `max_actions` consecutive actions."""
        if not is_running:
            self._run_deadlines.pop(model, None)
            return False
        deadline = self._run_deadlines.setdefault(model, self._remaining_actions - max_actions)
        return self._remaining_actions < deadline


def _log_effect(effect: str) -> None:
    _print_line(EFFECT_PREFIX + effect)


def _print_line(line: str) -> None:
    print(line + "\n", end="", flush=True)  # One write, so that another thread's error cannot join the line.


def _close_window(window: Any) -> None:
    if isinstance(window, QMessageBox) and (button := window.button(QMessageBox.StandardButton.Discard)):
        button.click()
    elif isinstance(window, QDialog):
        window.reject()
    else:
        window.close()


def _find_leaks(windows: list[MainWindow]) -> list[object]:
    """Return the threads and child processes that are still running."""
    # `threading` permanently lists each Qt thread that has run Python code as a dummy thread.
    threads = [thread for thread in threading.enumerate()[1:] if not thread.name.startswith("Dummy")]
    owners = filter(isValid, [*windows, *(window.model for window in windows)])
    qt_threads = [thread for owner in owners for thread in owner.findChildren(QThread)]
    # The resource tracker of `multiprocessing` runs until the program exits.
    children = [
        child for child in psutil.Process().children() if "resource_tracker" not in str(child.cmdline())
    ]
    return [*threads, *filter(QThread.isRunning, qt_threads), *children]


if __name__ == "__main__":
    with use_temporary_settings() as config_directory, contextlib.chdir(config_directory):
        os.environ["PYTHONPATH"] = str(Path(__file__).parents[2])
        application = QApplication([])
        application.setQuitOnLastWindowClosed(False)
        session = Session(config_directory, *map(int, sys.argv[1:]))
        application.exec()
