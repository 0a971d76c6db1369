"""A search together with its scheduling state."""

import contextlib
import math
import time

from solvers.core.search import UNLIMITED, Barrier, Search, SliceLimits, Termination
from solvers.runs.timer import RunTimer

SLICE_SECONDS = 0.008
SLICE_CAP_GROWTH = 1.02


class SearchTask:
    def __init__(
        self, search: Search, step_budget: int | None, target_energy: float, timer: RunTimer
    ) -> None:
        """`step_budget` is this search's part of the run's steps. With None, its `default_steps` apply."""
        self.search = search
        self.termination: Termination | None = None
        self.barrier: Barrier | None = None
        self.step_cutoff = UNLIMITED  # Lowered when another task succeeds.
        self._step_budget, self._target_energy, self._timer = step_budget, target_energy, timer
        self._limits = SliceLimits(step_quota=self.step_quota)
        self._slices = search.run_slices(self._limits)
        self._step_rate = 0.0
        self._slice_steps = 1
        self._max_slice_steps = math.inf

    @property
    def step_quota(self) -> int:
        return self.search.default_steps if self._step_budget is None else self._step_budget

    @property
    def planned_steps(self) -> int | None:
        steps = min(self.step_quota, self.search.expected_steps or UNLIMITED)
        return None if steps == UNLIMITED else max(steps, 1)

    @property
    def has_reached_target(self) -> bool:
        return self.search.stops_at_target and self.search.best_energy <= self._target_energy

    @property
    def has_succeeded(self) -> bool:
        return self.has_reached_target or bool(self.termination and self.termination.proof)

    @property
    def is_finished(self) -> bool:
        step_limit = min(self.step_quota, self.step_cutoff)
        return bool(self.termination) or self.has_reached_target or self.search.steps >= step_limit

    @property
    def is_runnable(self) -> bool:
        return not self.is_finished and not self.barrier

    def run_slice(
        self,
        max_steps: float,
        max_seconds: float,
        time_fraction: float,
        explain: bool = False,
        splits_steps: bool = True,
    ) -> None:
        """Run one slice, sized from the step rate of the previous one."""
        search, limits = self.search, self._limits
        timed_steps = self._step_rate * min(max_seconds, SLICE_SECONDS)
        self._slice_steps = max(math.ceil(min(timed_steps, 4 * self._slice_steps, self._max_slice_steps)), 1)
        limits.step_quota, limits.time_fraction, limits.explain = self.step_quota, time_fraction, explain
        limits.splits_steps = splits_steps
        steps = min(self._slice_steps, max_steps, limits.step_quota - search.steps)
        limits.max_steps = 1 if explain else max(1, int(steps))
        start_steps, start_seconds = search.steps, self._timer.wall_seconds
        start_cpu_seconds = time.thread_time()
        with self._timer.suspend() if search.precompute_progress else contextlib.nullcontext():
            try:
                self.barrier = next(self._slices)
            except StopIteration as end:
                self.termination = end.value
        if search.steps > start_steps:
            elapsed = self._timer.wall_seconds - start_seconds
            self._step_rate = (search.steps - start_steps) / max(elapsed, 1e-5)
            # Expensive steps come in bursts, so an overrun caps the slice size, and the cap relaxes slowly.
            # Waiting for a core or for the GIL is no overrun: on a busy machine the cap would fall to 1.
            if min(elapsed, time.thread_time() - start_cpu_seconds) > 2 * SLICE_SECONDS:
                self._max_slice_steps = self._step_rate * SLICE_SECONDS
            else:
                self._max_slice_steps *= SLICE_CAP_GROWTH
            self._slice_steps = max(limits.max_steps, min(self._slice_steps, search.steps))

    def close(self) -> None:
        self._slices.close()
