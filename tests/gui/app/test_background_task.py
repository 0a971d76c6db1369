import threading

import pytest
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from gui.app import background_task
from gui.app.background_task import run_in_background
from gui.app.task_queue import task_queue

TIMEOUT_SECONDS = 30


@pytest.fixture
def parent(qtbot):
    qtbot.addWidget(widget := QWidget())
    return widget


@pytest.mark.parametrize("dialog_delay", [0, 60])
def test_processes_events_while_busy_and_shows_dialog_after_delay(parent, monkeypatch, dialog_delay):
    monkeypatch.setattr(background_task, "DIALOG_DELAY_SECONDS", dialog_delay)
    timer_fired, states = threading.Event(), []

    def record_state():
        cursor, dialog = QApplication.overrideCursor(), QApplication.activeModalWidget()
        states.extend([task_queue.is_busy, bool(cursor), bool(dialog)])
        timer_fired.set()

    QTimer.singleShot(0, record_state)
    assert run_in_background(lambda: timer_fired.wait(TIMEOUT_SECONDS), parent, "Waiting")
    assert states == [True, True, not dialog_delay]


def test_clears_busy_flag_and_cursor_after_exception(parent):
    with pytest.raises(ZeroDivisionError):
        run_in_background(lambda: 1 / 0, parent, "Waiting")
    assert not task_queue.is_busy and not QApplication.overrideCursor()


def test_busy_flag_nests_and_is_independent_of_cursor():
    with task_queue.mark_busy():
        with task_queue.mark_busy():
            pass
        assert task_queue.is_busy
    QApplication.setOverrideCursor(Qt.CursorShape.CrossCursor)
    is_busy = task_queue.is_busy
    QApplication.restoreOverrideCursor()
    assert not is_busy


def test_long_task_blocks_only_its_owner(parent):
    owner, release, order = QObject(), threading.Event(), []
    task_queue.submit_task(owner, lambda: order.append(release.wait(TIMEOUT_SECONDS)))
    queued = task_queue.submit_task(owner, lambda: order.append("queued"))
    assert run_in_background(lambda: 7, parent, "Waiting") == 7
    assert not queued.done() and not task_queue.is_busy
    release.set()
    run_in_background(lambda: order.append("last"), parent, "Waiting", owner)
    assert order == [True, "queued", "last"]


def test_invokes_callback_on_gui_thread(qtbot):
    owner, calls = QObject(), []
    task_queue.submit_task(
        owner, threading.get_ident, lambda future: calls.append((future.result(), threading.get_ident()))
    )
    qtbot.waitUntil(lambda: bool(calls))
    [(task_thread, callback_thread)] = calls
    assert task_thread != callback_thread == threading.get_ident()


def test_cancel_drops_pending_callbacks(qapp):
    owner, calls = QObject(), []
    task_queue.submit_task(owner, int, calls.append).result()
    task_queue.cancel_tasks(owner)
    qapp.processEvents()
    assert not calls
