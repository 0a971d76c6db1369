"""Measures a run's time, excluding pauses, speed limits, precomputation and compilation."""

import contextlib
import functools
import sys
import threading
import time
from collections.abc import Iterator
from typing import Any

HAS_THREAD_CLOCK = sys.platform != "win32"  # There it ticks every 16 ms, which is longer than a paced round.

_thread_state = threading.local()


class RunTimer:
    """`seconds` is `wall_seconds`, except that inside `use_cpu_clock` it advances by CPU time."""

    def __init__(self) -> None:
        _register_compile_listener()
        self._lock = threading.Lock()
        self._suspension_count = 0
        self._seconds = self._wall_seconds = 0.0
        self._wall_time = time.perf_counter()  # Of the last update, as is `_cpu_time`.
        self._cpu_time = 0.0
        self._cpu_thread: int | None = None  # The thread inside `use_cpu_clock`.

    @property
    def seconds(self) -> float:
        with self._lock:
            self._update_totals()
            return self._seconds

    @property
    def wall_seconds(self) -> float:
        with self._lock:
            self._update_totals()
            return self._wall_seconds

    def count_suspension(self, delta: int) -> None:
        """Begin (+1) or end (-1) a suspension. The timer runs while none is active."""
        with self._lock:
            self._update_totals()
            self._suspension_count += delta

    @contextlib.contextmanager
    def suspend(self) -> Iterator[None]:
        self.count_suspension(+1)
        try:
            yield
        finally:
            self.count_suspension(-1)

    @contextlib.contextmanager
    def use_cpu_clock(self) -> Iterator[None]:
        """Count only the calling thread's CPU time, and so exclude its waits for the GIL or for a core."""
        self._select_clock(threading.get_ident() if HAS_THREAD_CLOCK else None)
        try:
            yield
        finally:
            self._select_clock(None)

    def attach_thread(self) -> None:
        """Suspend this timer whenever the calling thread compiles a kernel or loads one from the cache."""
        _thread_state.timer = self

    def _select_clock(self, cpu_thread: int | None) -> None:
        with self._lock:
            self._update_totals()
            self._cpu_thread, self._cpu_time = cpu_thread, time.thread_time()

    def _update_totals(self) -> None:
        wall_time = time.perf_counter()
        wall_delta, self._wall_time = wall_time - self._wall_time, wall_time
        delta = wall_delta if self._cpu_thread is None else 0.0
        if self._cpu_thread == threading.get_ident():
            cpu_time = time.thread_time()
            delta, self._cpu_time = cpu_time - self._cpu_time, cpu_time
        if not self._suspension_count:
            self._seconds += delta
            self._wall_seconds += wall_delta


@functools.cache
def _register_compile_listener() -> None:
    from numba.core import event

    def notify_timer(delta: int) -> None:
        if timer := getattr(_thread_state, "timer", None):
            timer.count_suspension(delta)

    class CompileListener(event.Listener):
        def on_start(self, _: Any) -> None:
            notify_timer(+1)

        def on_end(self, _: Any) -> None:
            notify_timer(-1)

    event.register("numba:compiler_lock", CompileListener())
