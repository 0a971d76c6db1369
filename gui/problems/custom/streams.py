"""Replaces the standard streams while a user's code runs, since the window may have no terminal."""

import collections
import contextlib
import io
import sys
import threading
from collections.abc import Iterator
from typing import Any, NoReturn, TextIO

MAX_WRITE_COUNT = 2000  # A cost function that prints may do so a million times per second.
MAX_WRITE_LENGTH = 2000


class StreamCapture:
    """Collects the output of worker threads, and of the main thread within `include_main_thread`."""

    def __init__(self) -> None:
        self.writes = collections.deque[str](maxlen=MAX_WRITE_COUNT)
        self.includes_main_thread = False
        self._owners: set[object] = set()
        self._original_streams = sys.stdin, sys.stdout, sys.stderr

    def set_active(self, owner: object, is_active: bool) -> None:
        """Capture while any owner is active. Their periods may overlap in any order."""
        was_active = bool(self._owners)
        (self._owners.add if is_active else self._owners.discard)(owner)
        if self._owners and not was_active:
            self._original_streams = sys.stdin, sys.stdout, sys.stderr
            sys.stdin, sys.stdout, sys.stderr = _Input(), _Output(self, sys.stdout), _Output(self, sys.stderr)
        elif was_active and not self._owners:
            sys.stdin, sys.stdout, sys.stderr = self._original_streams

    @contextlib.contextmanager
    def include_main_thread(self) -> Iterator[None]:
        self.set_active(owner := object(), True)
        self.includes_main_thread = True
        try:
            yield
        finally:
            self.includes_main_thread = False
            self.set_active(owner, False)

    def take_text(self) -> str:
        """Remove and return the latest output. An ellipsis replaces any that did not fit."""
        count = len(self.writes)
        return "…\n" * (count == MAX_WRITE_COUNT) + "".join(self.writes.popleft() for _ in range(count))


class _Output(io.StringIO):
    def __init__(self, capture: StreamCapture, original: TextIO | None) -> None:
        super().__init__()
        self._capture, self._original = capture, original

    def fileno(self) -> int:
        """For libraries and child processes that write to the descriptor, which is not captured."""
        return self._original.fileno() if self._original else super().fileno()

    def write(self, text: str) -> int:
        if self._capture.includes_main_thread or threading.current_thread() is not threading.main_thread():
            self._capture.writes.append(
                text if len(text) <= MAX_WRITE_LENGTH else text[:MAX_WRITE_LENGTH] + "…"
            )
        elif self._original:
            self._original.write(text)
            self._original.flush()
        return len(text)


class _Input(io.StringIO):
    def readline(self, *arguments: Any) -> NoReturn:
        raise EOFError("the window has no standard input")


stream_capture = StreamCapture()
