"""Measures event-loop latency as the intervals between the ticks of a short timer."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QProgressBar

TICK_INTERVAL_MS = 5


def measure_intervals(
    action: Callable[[], object], is_finished: Callable[[], bool], extra_seconds: float = 0
) -> tuple[list[float], list[float]]:
    """Call `action`, and return the intervals in milliseconds until `extra_seconds` after `is_finished`.

    The second list has the intervals that started while a progress dialog was open, and the first all others.
    """
    intervals, dialog_intervals, loop = [], [], QEventLoop()
    outcome: list[Exception | None] = []  # Empty until `action` has returned or raised.
    previous_time, target_list, deadline = time.perf_counter(), intervals, None

    def record_tick() -> None:
        nonlocal previous_time, target_list, deadline
        tick_time, dialog = time.perf_counter(), QApplication.activeModalWidget()
        target_list.append(1000 * (tick_time - previous_time))
        previous_time = tick_time
        target_list = dialog_intervals if dialog and dialog.findChild(QProgressBar) else intervals
        if deadline is None and outcome and is_finished():
            deadline = tick_time + extra_seconds
        if deadline is not None and tick_time >= deadline:
            loop.quit()

    def run_action() -> None:
        try:
            action()
            outcome.append(None)
        except Exception as error:
            outcome.append(error)
            loop.quit()

    timer = QTimer(interval=TICK_INTERVAL_MS, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(record_tick)
    timer.start()
    QTimer.singleShot(0, run_action)
    loop.exec()
    timer.stop()
    if outcome[0]:
        raise outcome[0]
    return intervals, dialog_intervals
