"""Interrupts a user's Python code that does not return. `file_name` is that of its code objects."""

import ctypes
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Collection
from types import FrameType

# An exception at an arbitrary point of these packages could leave their global state inconsistent.
UNINTERRUPTIBLE_PACKAGES = ("importlib", "_frozen_importlib", "numba", "llvmlite", "pyqtgraph")
RETRY_SECONDS = 0.001


class CodeInterrupted(BaseException):
    """Not an Exception, so that `except Exception` in the user's code does not catch it."""


def list_other_threads() -> set[int]:
    return set(sys._current_frames()) - {threading.get_ident()}


def is_compiling() -> bool:
    """Return whether numba is at work on any thread."""
    stacks = map(traceback.walk_stack, sys._current_frames().values())
    return any(_get_module_name(frame).startswith("numba.core") for stack in stacks for frame, _ in stack)


def interrupt_threads(thread_ids: Collection[int], file_name: str) -> int | None:
    """Raise CodeInterrupted in each of `thread_ids` that is in `file_name`, and return the line of one.

    A thread in compiled code or in a system call receives the exception only when that returns.
    """
    interrupted_line = None
    for thread_id, frame in sys._current_frames().items():
        if thread_id in thread_ids and (line := _find_interruptible_line(frame, file_name)):
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(thread_id), ctypes.py_object(CodeInterrupted)
            )
            interrupted_line = line
    return interrupted_line


def call_with_timeout[T](function: Callable[[], T], file_name: str, timeout_seconds: float) -> T:
    """Call `function` on the main thread, and raise CodeInterrupted in `file_name` after the timeout.

    It uses SIGINT, which is the only signal that ends `time.sleep` on every system.
    """
    finished = threading.Event()

    def send_signals() -> None:
        delay = timeout_seconds
        while not finished.wait(delay):
            if sys.platform == "win32":
                signal.raise_signal(signal.SIGINT)
            else:
                signal.pthread_kill(main_thread_id, signal.SIGINT)
            delay = RETRY_SECONDS

    def raise_in_code(signal_number: int, frame: FrameType | None) -> None:
        if _find_interruptible_line(frame, file_name):
            raise CodeInterrupted

    main_thread_id, previous_handler = threading.get_ident(), signal.signal(signal.SIGINT, raise_in_code)
    (watchdog := threading.Thread(target=send_signals)).start()
    try:
        return function()
    finally:
        finished.set()
        watchdog.join()
        signal.signal(signal.SIGINT, previous_handler)


def _get_module_name(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def _find_interruptible_line(frame: FrameType | None, file_name: str) -> int | None:
    """Return the innermost line of `file_name` on the stack, unless it called an uninterruptible package."""
    while frame and frame.f_code.co_filename != file_name:
        if _get_module_name(frame).startswith(UNINTERRUPTIBLE_PACKAGES):
            return None
        frame = frame.f_back
    return frame.f_lineno if frame else None
