"""Delivers the uncaught exceptions of all threads to the GUI thread."""

import sys
import threading
import traceback
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal


class ExceptionHandler(QObject):
    """Replaces Python's exception hooks, and calls `show_exception` on the GUI thread."""

    _exception_caught = Signal(object)

    def __init__(self, parent: QObject | None, show_exception: Callable[[BaseException], None]) -> None:
        super().__init__(parent)
        self._show_exception = show_exception
        # Queued even on the GUI thread, since a widget must not be shown while another is painting.
        self._exception_caught.connect(self._deliver_exception, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = lambda error_type, error, trace: self._exception_caught.emit(error)
        threading.excepthook = lambda arguments: self._exception_caught.emit(arguments.exc_value)

    def _deliver_exception(self, error: BaseException) -> None:
        try:
            self._show_exception(error)
        except Exception:  # Passing it to the hook would loop forever.
            traceback.print_exception(error)
