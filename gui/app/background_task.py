"""Waits for slow tasks behind a modal dialog, while the window keeps painting."""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import wait

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QDialog, QLabel, QProgressBar, QProgressDialog, QVBoxLayout, QWidget

from gui.app.task_queue import task_queue
from gui.app.translation import tr

BLOCKING_WAIT_SECONDS = 0.04  # Too short to notice, so no events are processed meanwhile.
DIALOG_DELAY_SECONDS = 0.25  # An earlier dialog would only flash.
DEFER_INPUT = QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents


@task_queue.mark_busy()
def run_in_background[T](task: Callable[[], T], parent: QWidget, caption: str, owner: object = None) -> T:
    """Return the result of `task`, or raise its exception, showing a modal dialog if it is slow.

    The task starts at once, or after the queued tasks of `owner` if there is one.
    """
    # A new object as the owner gives the task a thread of its own, which ends with the task.
    future = task_queue.submit_task(QObject() if owner is None else owner, task)
    dialog_time = time.monotonic() + DIALOG_DELAY_SECONDS
    wait([future], BLOCKING_WAIT_SECONDS)
    _process_events_until(lambda: future.done() or time.monotonic() > dialog_time, DEFER_INPUT)
    if not future.done():
        dialog = _BusyDialog(parent, caption)
        dialog.open()
        _process_events_until(future.done, QEventLoop.ProcessEventsFlag.AllEvents)
        dialog.accept()
        dialog.deleteLater()
    return future.result()


def run_with_progress[T](
    steps: Iterable[T], step_count: int | None, parent: QWidget, caption: str
) -> list[T] | None:
    """Collect `steps` on the GUI thread, as painting requires. Return None if the user cancels."""
    dialog = QProgressDialog(caption, tr("Cancel"), 0, step_count or 0, parent)
    dialog.setAutoReset(False)  # A reset at the maximum, which may be 0, would discard a cancellation.
    dialog.open()
    results = []
    try:
        QCoreApplication.processEvents()  # The first step may be the longest.
        for index, result in enumerate(steps):
            results.append(result)
            dialog.setValue(index)
            QCoreApplication.processEvents()
            if dialog.wasCanceled():
                return None
    finally:
        dialog.hide()
        dialog.deleteLater()
    return results


def process_paint_events() -> None:
    """Repaint between the parts of a command under `task_queue.mark_busy`. User input is deferred."""
    QCoreApplication.processEvents(DEFER_INPUT)


def _process_events_until(predicate: Callable[[], bool], flags: QEventLoop.ProcessEventsFlag) -> None:
    loop, timer = QEventLoop(), QTimer(interval=10)
    timer.timeout.connect(loop.quit)
    timer.start()
    while not predicate():
        loop.exec(flags)
    timer.stop()


class _BusyDialog(QDialog):
    def __init__(self, parent: QWidget, caption: str) -> None:
        super().__init__(parent, Qt.WindowType.Dialog | Qt.WindowType.FramelessWindowHint)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(28, 20, 28, 22)
        layout.setSpacing(12)
        layout.addWidget(QLabel(caption, textFormat=Qt.TextFormat.PlainText))
        layout.addWidget(QProgressBar(maximum=0, textVisible=False))

    def reject(self) -> None:
        """Ignore Escape, which would unblock the window while the task is running."""
