"""Garbage collection on the GUI thread."""

import ctypes
import gc
import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


class GarbageCollector(QObject):
    """Runs Python's cycle collector on the GUI thread only.

    By default it runs on whichever thread allocates, and destroying a Qt object on a worker crashes.
    """

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        gc.disable()
        self._start_timer(500, _collect_garbage)
        # Without malloc_trim, glibc keeps each thread's freed memory, such as that of deleted runs.
        if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
            self._start_timer(5000, lambda: trim(ctypes.c_size_t(0)))

    def _start_timer(self, interval_ms: int, callback: Callable[[], object]) -> None:
        timer = QTimer(self, interval=interval_ms)
        timer.timeout.connect(callback)
        timer.start()


def _collect_garbage() -> None:
    counts = gc.get_count()  # By generation.
    if counts[0] > gc.get_threshold()[0]:
        gc.collect(2 if counts[2] > 30 else 1 if counts[1] > 10 else 0)
