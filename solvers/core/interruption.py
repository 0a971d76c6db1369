"""Lets the time limit or Stop interrupt the set-up of a run.

Set-up consists of functions and constructors, which cannot yield. Slow ones call `check_interrupted` or loop
over `iter_chunks`. An interrupted set-up is discarded, so it need not be resumable.
"""

import contextlib
import time
from collections.abc import Callable, Iterator
from contextvars import ContextVar

CHUNK_SECONDS = 0.005

_should_stop: ContextVar[Callable[[], bool]] = ContextVar("should_stop", default=lambda: False)


class SetupInterrupted(Exception):
    """Raised by `check_interrupted` and caught by the runner."""


@contextlib.contextmanager
def allow_interruption(should_stop: Callable[[], bool]) -> Iterator[None]:
    """Enable `check_interrupted` on this thread, within the block."""
    with _should_stop.set(should_stop):
        yield


def check_interrupted() -> None:
    if _should_stop.get()():
        raise SetupInterrupted


def iter_chunks(count: int, size: int) -> Iterator[slice]:
    """Yield slices that cover `range(count)`, checking for interruption before each.

    The first has `size` elements. Later sizes adapt to the measured speed, so no result may depend on them.
    """
    start = 0
    while start < count:
        check_interrupted()
        start_time = time.perf_counter()
        yield slice(start, min(start + size, count))
        start += size
        size = int(size * CHUNK_SECONDS / max(time.perf_counter() - start_time, CHUNK_SECONDS / 4)) + 1
