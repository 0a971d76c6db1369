"""Calls a user's `draw_solution` or `format_solution` on the GUI thread, within a fraction of its time."""

import functools
import time
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from gui.app.code_interruption import CodeInterrupted, call_with_timeout
from gui.problems.custom.streams import stream_capture
from solvers.errors import CodeError, InputError
from solvers.problems.custom.instance import CustomInstance
from solvers.problems.custom.program import convert_exception
from solvers.text import Text

LIVE_TIMEOUT_SECONDS = 0.3  # A function that exceeds this is not called again until the run pauses or ends.
TIMEOUT_SECONDS = 5
MAX_LIVE_TIME_FRACTION = 0.1  # Code that is not compiled cannot be evaluated during a call.


class TimedFunction(QObject):
    failed = Signal(object)  # A CodeError.
    retry_requested = Signal()  # A call that `defer_call` postponed is now due.

    def __init__(self, parent: QObject, name: str) -> None:
        super().__init__(parent)
        self.name = name
        self.instance: CustomInstance | None = None
        self.error: CodeError | None = None
        self.is_live = False  # Whether a run is producing frames.
        self.is_slow = False
        self._next_call_time = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.retry_requested)

    @property
    def is_callable(self) -> bool:
        """Whether the code is trusted and loaded, and has this function, which has not failed."""
        program = self.instance.cache.program if self.instance and self.instance.is_trusted else None
        is_defined = program is not None and self.name in program.functions
        return is_defined and not self.error and not (self.is_slow and self.is_live)

    def reset_state(self, instance: CustomInstance) -> None:
        self.instance, self.error, self.is_slow = instance, None, False

    def defer_call(self) -> bool:
        """Return whether it is too early for another call. If so, `retry_requested` follows."""
        delay_seconds = self._next_call_time - time.perf_counter()
        if self.is_live and delay_seconds > 0:
            self._timer.start(round(1000 * delay_seconds) + 1)
            return True
        return False

    def call_function(self, *arguments: Any) -> Any:
        """Return the result. If the call fails or times out, return None and clear `is_callable`."""
        assert self.instance
        program, start_time = self.instance.load_program(), time.perf_counter()
        # Not `Program.call_function`, whose lock a slow evaluation may hold.
        call = functools.partial(program.functions[self.name], *arguments)
        timeout_seconds = LIVE_TIMEOUT_SECONDS if self.is_live else TIMEOUT_SECONDS
        try:
            with stream_capture.include_main_thread():
                return call_with_timeout(call, program.file_name, timeout_seconds)
        except BaseException as error:
            if isinstance(error, CodeInterrupted) and self.is_live:
                self.is_slow = True
                return None
            if isinstance(error, CodeInterrupted):
                text = Text("{name} took more than {seconds} s.", name=self.name, seconds=TIMEOUT_SECONDS)
                error = InputError(text).with_traceback(error.__traceback__)
            self.error = convert_exception(error, program.file_name)
            self.failed.emit(self.error)
            return None
        finally:
            self._next_call_time = start_time + (time.perf_counter() - start_time) / MAX_LIVE_TIME_FRACTION
