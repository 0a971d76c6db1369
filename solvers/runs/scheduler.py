"""Schedules the search tasks of a run on threads, and applies its controls."""

import contextlib
import dataclasses
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from solvers.core.interruption import SetupInterrupted, allow_interruption
from solvers.core.model import Model
from solvers.core.search import UNLIMITED, PrecomputeProgress
from solvers.core.snapshot import Explanation
from solvers.runs.budget import find_sample_step
from solvers.runs.controls import MAX_EXPLAINED_RATE, Controls
from solvers.runs.progress import Progress
from solvers.runs.recorder import Recorder
from solvers.runs.request import Request
from solvers.runs.task import SearchTask
from solvers.runs.timer import RunTimer
from solvers.text import Text

ROUND_SECONDS = 0.03
MAX_THROTTLED_SECONDARIES = 8  # Tasks besides the primary that run in a round under a speed limit.
PACED_ROUND_COUNT = 30  # A run counts as paced for this many rounds after the speed limit last held it back.
SAMPLE_COUNT = 400  # The approximate number of history rows, even for a very short run.


class TaskScheduler:
    """Runs the tasks in short rounds. Between rounds all are suspended, so their state can be read.

    The primary task is the first unfinished one. It supplies the plots, explanations and speed limit.
    """

    def __init__(
        self,
        request: Request,
        tasks: list[SearchTask],
        timer: RunTimer,
        recorder: Recorder,
        controls: Controls,
        on_progress: Callable[[Progress], None] | None,
        sample_count: int,
        is_evaluation_slow: bool,
    ) -> None:
        self.primary = tasks[0]
        self._tasks, self._timer, self._recorder, self._controls = tasks, timer, recorder, controls
        self._on_progress, self._sample_count = on_progress, sample_count
        self._thread_count = min(request.thread_count, len(tasks))
        self._time_limit = request.budget.time or math.inf
        # An unobserved search with only a step limit is sampled on a fixed grid, so that its history repeats.
        has_fixed_grid = not (on_progress or request.budget.time or len(tasks) > 1)
        self._sampled_steps = request.budget.steps if has_fixed_grid else None
        self._next_report_time = 0.0
        self._step_allowance = 0.0  # The step count that the speed limit lets each task reach.
        self._allowance_time = time.perf_counter()  # When the allowance was last increased.
        self._is_throttled = False
        self._is_evaluation_slow = is_evaluation_slow
        self._unthrottled_round_count = 0  # Since the speed limit last held a task back.
        self._explanation: Explanation | None = None
        self._last_progress: Progress | None = None

    def run_tasks(self) -> None:
        controls, is_pause_reported = self._controls, False
        with ThreadPoolExecutor(self._thread_count, "search", self._timer.attach_thread) as self._pool:
            self._recorder.record_sample(self.primary.search)
            while self._synchronise_tasks():
                if controls.consume_step():
                    self._run_single_step()
                elif not controls.paused:
                    self._run_limited_round()
                elif is_pause_reported:
                    self._sleep_untimed(ROUND_SECONDS)
                    self._allowance_time = time.perf_counter()
                    continue
                is_pause_reported = controls.paused
                # Barriers end rounds early, so reports are rate-limited separately.
                if is_pause_reported or self._explanation or time.perf_counter() > self._next_report_time:
                    self._next_report_time = time.perf_counter() + ROUND_SECONDS / 2
                    with self._exclude_observation(is_exclusive=True):
                        self._report_progress(is_pause_reported)

    def prove_bound(self, model: Model) -> float | None:
        """Return the model's lower bound on the energy, or None if the user stops the run first."""
        slices, report_time = model.prove_bound(), time.perf_counter()
        while not self._controls.stopped:
            try:
                with allow_interruption(lambda: self._controls.stopped):
                    fraction = next(slices)
            except StopIteration as end:
                return end.value
            except SetupInterrupted:
                break
            if (
                self._on_progress
                and self._last_progress
                and time.perf_counter() > report_time + ROUND_SECONDS
            ):
                progress = PrecomputeProgress(Text("Computing a lower bound"), fraction)
                self._on_progress(
                    dataclasses.replace(self._last_progress, paused=False, precompute_progress=progress)
                )
                report_time = time.perf_counter()
        return None

    @property
    def _must_stop(self) -> bool:
        return self._controls.stopped or self._timer.seconds >= self._time_limit

    def _synchronise_tasks(self) -> bool:
        """Apply successes and release complete barriers. Return whether the run continues."""
        # Other tasks run up to a successful task's step count, so that timing cannot change the result.
        cutoff = min((task.search.steps for task in self._tasks if task.has_succeeded), default=UNLIMITED)
        for task in self._tasks:
            task.step_cutoff = cutoff
        active = [task for task in self._tasks if not task.is_finished]
        if not active or self._must_stop or (cutoff < UNLIMITED and self._time_limit < math.inf):
            return False
        self.primary = active[0]
        barriers = [task.barrier for task in active if task.barrier]
        if len(barriers) == len(active):
            result = barriers[0].reduce_payloads([barrier.payload for barrier in barriers])
            for task, barrier in zip(active, barriers, strict=True):
                barrier.result, task.barrier = result, None
        return True

    def _get_step_rate(self) -> float:
        """Return the permitted steps per second for each task."""
        limit, search = self._controls.speed_limit, self.primary.search
        if search.precompute_progress:
            return math.inf
        if limit.min_duration and self._time_limit == math.inf:
            # A run of unknown length accelerates exponentially, tenfold in a quarter of `min_duration`.
            return max((self.primary.planned_steps or 10 * max(search.steps, 3)) / limit.min_duration, 2.0)
        return limit.steps_per_second or math.inf

    def _run_limited_round(self) -> None:
        start_time = time.perf_counter()
        rate, steps = self._get_step_rate(), self.primary.search.steps
        increment, self._allowance_time = rate * (start_time - self._allowance_time), start_time
        if rate == math.inf or self.primary.barrier:  # The limit applies only while the primary can run.
            self._run_round(math.inf)
            return
        max_allowance = steps + 1 + 3 * ROUND_SECONDS * rate
        self._step_allowance = min(max(self._step_allowance, steps) + increment, max_allowance)
        if rate > MAX_EXPLAINED_RATE:
            step_limit = math.floor(self._step_allowance)
            with self._select_clock(is_paced=self._unthrottled_round_count < PACED_ROUND_COUNT):
                self._run_round(step_limit, MAX_THROTTLED_SECONDARIES if self._is_throttled else None)
            self._is_throttled = any(task.search.steps >= step_limit for task in self._tasks)
            self._unthrottled_round_count = 0 if self._is_throttled else self._unthrottled_round_count + 1
        elif self._step_allowance >= steps + 1:
            self._run_single_step(splits_steps=not self._controls.speed_limit.min_duration)
            # Part of a step, such as one choice of an ant, also uses the allowance.
            self._step_allowance -= self.primary.search.steps == steps
        self._sleep_untimed(start_time + ROUND_SECONDS - time.perf_counter())

    def _select_clock(self, is_paced: bool) -> contextlib.AbstractContextManager:
        """Time paced work by the CPU, since each of its many short rounds waits for drawing and for a core.

        A slow evaluation may itself wait, as for another process, so it stays on the wall clock.
        """
        uses_cpu = is_paced and not self._is_evaluation_slow
        return self._timer.use_cpu_clock() if uses_cpu else contextlib.nullcontext()

    def _sleep_untimed(self, seconds: float) -> None:
        if seconds > 0:
            with self._timer.suspend():
                self._controls.wait_for_change(seconds)

    def _run_round(self, step_limit: float, max_secondaries: int | None = None) -> None:
        self._explanation = None
        tasks = [task for task in self._tasks if task.is_runnable]
        if max_secondaries:
            # Only those with the fewest steps run: tiny slices of every task would be mostly overhead.
            tasks[1:] = sorted(tasks[1:], key=lambda task: task.search.steps)[:max_secondaries]
        own_group, *other_groups = (tasks[index :: self._thread_count] for index in range(self._thread_count))
        futures = [self._pool.submit(self._run_group, group, step_limit) for group in other_groups if group]
        self._run_group(own_group, step_limit)
        for future in futures:
            future.result()

    def _run_group(self, tasks: list[SearchTask], step_limit: float) -> None:
        for task in tasks:
            deadline, search = time.perf_counter() + ROUND_SECONDS / len(tasks), task.search
            while task.is_runnable and search.steps < step_limit and not self._must_stop:
                max_steps = step_limit - search.steps
                max_seconds = min(deadline - time.perf_counter(), self._time_limit / self._sample_count)
                if self._sampled_steps:
                    sample_step = find_sample_step(search.steps + 1, self._sampled_steps, self._sample_count)
                    max_steps = min(max_steps, sample_step - search.steps)
                elif task is self.primary:
                    total_steps = max(task.planned_steps or self._estimate_steps(search.steps), search.steps)
                    max_steps = min(max_steps, total_steps / self._sample_count)
                task.run_slice(max_steps, max_seconds, self._timer.seconds / self._time_limit)
                if task is self.primary:
                    with self._exclude_observation(is_exclusive=len(self._tasks) == 1):
                        self._recorder.record_sample(search)
                if time.perf_counter() > deadline - ROUND_SECONDS / 100:
                    break

    def _exclude_observation(self, is_exclusive: bool) -> contextlib.AbstractContextManager:
        """Suspend the timer while observing, unless other tasks are running or there is a time limit."""
        is_untimed = self._on_progress and is_exclusive and self._time_limit == math.inf
        return self._timer.suspend() if is_untimed else contextlib.nullcontext()

    def _estimate_steps(self, steps: int) -> int:
        """Estimate a run's length, to space samples. Unobserved runs get fewer, to reduce overhead."""
        return 4 * steps if self._on_progress else 100 * steps + 10 * self._sample_count

    def _run_single_step(self, splits_steps: bool = True) -> None:
        task, search = self.primary, self.primary.search
        search.explanation = None
        while not search.explanation and self._synchronise_tasks() and not task.is_finished:
            with self._select_clock(is_paced=True):
                if task.barrier:
                    self._run_round(math.inf)
                else:
                    task.run_slice(
                        1, 0, self._timer.seconds / self._time_limit, explain=True, splits_steps=splits_steps
                    )
            if search.precompute_progress:
                self._report_progress(self._controls.paused)
        self._explanation = search.explanation
        with self._timer.suspend():
            self._recorder.record_sample(search)
            if self._explanation:
                self._recorder.timeline.add_frame(self._recorder.create_frame(search, self._explanation))

    def _report_progress(self, is_paused: bool) -> None:
        if not self._on_progress:
            return
        search, planned_steps, recorder = self.primary.search, self.primary.planned_steps, self._recorder
        fractions = [search.steps / planned_steps] if planned_steps else []
        if self._time_limit < math.inf:
            fractions.append(self._timer.seconds / self._time_limit)
        self._last_progress = Progress(
            min(max(fractions), 1.0) if fractions else None,
            is_paused,
            recorder.create_frame(search, self._explanation),
            recorder.history.copy_columns(),
            recorder.timeline.list_frames(),
            search.precompute_progress,
        )
        self._on_progress(self._last_progress)
