"""At the top level, so that pytest runs it after the test directories, which compile the kernels."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from benchmarks.random_use import input_events
from benchmarks.random_use.__main__ import run_session
from benchmarks.random_use.deletion_guard import DeletionGuard


def test_random_input_causes_no_errors(monkeypatch):
    monkeypatch.setattr("gc.get_threshold", lambda: (2000, 10, 10))  # The window's, not that of the tests.
    assert run_session(action_count=500, seed=1, keep_going=False)


def test_guard_defers_deletion_until_key_release(qtbot):
    class SelfDeletingWidget(QWidget):
        def keyPressEvent(self, event):
            self.deleteLater()

    window, guard, validity_checks = SelfDeletingWidget(), DeletionGuard(), []
    window.show()

    def press_shortcut():
        with guard.defer_deletion(window):
            input_events.press_keys(window, "Ctrl+C")
            validity_checks.append(isValid(window))
        validity_checks.append(isValid(window))

    QTimer.singleShot(0, press_shortcut)
    qtbot.waitUntil(lambda: validity_checks == [True, False])
