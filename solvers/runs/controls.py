"""Pause, step, stop and speed limit. Any thread may call these. Only Stop changes a run's result."""

import threading
from dataclasses import dataclass

MAX_EXPLAINED_RATE = 8.0  # Up to this many steps per second, every step is explained.


@dataclass(frozen=True)
class SpeedLimit:
    """With neither field set, the speed is unlimited."""

    steps_per_second: float | None = None
    min_duration: float | None = None  # Slow down a shorter run to about this many seconds.


class Controls:
    def __init__(self, speed_limit: SpeedLimit | None = None) -> None:
        self.speed_limit = speed_limit or SpeedLimit()
        self.paused = self.stopped = False
        self._requested_steps = self._consumed_steps = 0  # Each has one writing thread, so needs no lock.
        self._changed = threading.Event()

    def set_speed_limit(self, speed_limit: SpeedLimit) -> None:
        self.speed_limit = speed_limit
        self._changed.set()

    def pause(self) -> None:
        self.paused = True
        self._changed.set()

    def resume(self) -> None:
        self.paused = False
        self._changed.set()

    def request_step(self) -> None:
        """Pause, and queue one explained step."""
        self._requested_steps += 1
        self.pause()

    def stop(self) -> None:
        """End the run with the best solution so far. It takes no lock, so a signal handler may call it."""
        self.stopped = True

    def consume_step(self) -> bool:
        """Dequeue a requested step, and return whether there was one."""
        is_pending = self._consumed_steps < self._requested_steps
        self._consumed_steps += is_pending
        return is_pending

    def wait_for_change(self, timeout_seconds: float) -> None:
        self._changed.wait(timeout_seconds)
        self._changed.clear()
