"""The bar for unexpected exceptions, with tracebacks to copy."""

import platform
import sys
import time
import traceback

from PySide6 import __version__ as qt_version

from gui.app.translation import tr
from gui.widgets.message_bar import MessageBar, describe_error
from solvers import __version__

MAX_TRACEBACKS = 10
REPEAT_SUPPRESSION_SECONDS = 1.0


class ExceptionBar(MessageBar):
    """Shows the first exception, which probably caused any later ones, until it is dismissed."""

    def __init__(self) -> None:
        super().__init__()
        self._tracebacks: list[str] = []
        self._suppression_start = 0.0

    def add_exception(self, error: BaseException) -> None:
        trace = "".join(traceback.format_exception(error))
        if not self.text:
            # Dismissing the bar repaints the window, which raises an exception in painting again.
            is_recent = time.monotonic() < self._suppression_start + REPEAT_SUPPRESSION_SECONDS
            if is_recent and trace in self._tracebacks:
                self._suppression_start = time.monotonic()
                return
            self._tracebacks = []
            fallback = tr("An internal error occurred; your work is not lost. {cause}", cause=repr(error))
            self.show_message(describe_error(error) or fallback, "alarm")
            self.add_copy_action(self._format_details)
        if trace not in self._tracebacks and len(self._tracebacks) < MAX_TRACEBACKS:
            self._tracebacks.append(trace)
            print(trace, end="", file=sys.stderr)

    def clear_message(self) -> None:
        self._suppression_start = time.monotonic()
        super().clear_message()

    def _format_details(self) -> str:
        versions = f"Annealab {__version__}, Python {platform.python_version()}, PySide {qt_version}"
        return "\n\n".join([f"{versions}, {platform.platform()}", *self._tracebacks])
