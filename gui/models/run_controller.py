"""Controls one run at a time: loading code, waiting for kernels, running, pausing, stepping and stopping."""

import time
from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QObject, QTimer, Signal

from gui.app.code_interruption import is_compiling
from gui.app.precompiler import CompileTask, Precompiler
from gui.models.worker import CodeLoader, Worker
from solvers.core.algorithm import Algorithm
from solvers.core.problem import Instance
from solvers.errors import CodeError, InputError
from solvers.runs.controls import Controls, SpeedLimit
from solvers.runs.request import Request
from solvers.text import Text

type RunState = Literal["idle", "preparing", "running", "paused"]

FULL_SPEED = SpeedLimit()
DEFAULT_SPEED = SpeedLimit(min_duration=3)  # Slow enough to watch.
# Drawing holds the GIL, which the searches need between slices, so its fraction of the time is limited.
MAX_DRAWING_FRACTION = 1 / 3
SLOW_FRAME_SECONDS, MAX_SLOW_DRAWING_FRACTION = 0.01, 1 / 4
MAX_FRAME_INTERVAL_SECONDS = 0.25
STOP_TIMEOUT_MS = 3000  # A user's code that has not returned by then may be in an endless loop.


class RunController(QObject):
    started = Signal()
    resumed = Signal()  # Also by a single step.
    state_changed = Signal()
    speed_limit_changed = Signal()
    stop_timed_out = Signal()  # `abandon_run` would end the run.
    progressed = Signal(object)  # A Progress.
    ended = Signal(object)  # A Result, an exception, or None if it was stopped while preparing.

    request: Request  # Of the current or last run.
    algorithm: Algorithm  # The one that `request` resolves to.

    def __init__(self, parent: QObject, precompiler: Precompiler) -> None:
        super().__init__(parent)
        self.speed_limit = FULL_SPEED
        self.ended_while_stepping = False
        self._precompiler = precompiler
        self._worker: Worker | None = None
        self._loader: CodeLoader | None = None
        self._on_code_loaded: Callable[[Instance], None] = lambda instance: None
        self._awaited_task: CompileTask | None = None
        self._frame_wall_time = self._frame_cpu_time = 0.0
        self._frame_timer = QTimer(self, singleShot=True)
        self._frame_timer.timeout.connect(self._emit_progress)
        self._stop_timer = QTimer(self, singleShot=True, interval=STOP_TIMEOUT_MS)
        self._stop_timer.timeout.connect(self._report_stop_timeout)
        precompiler.changed.connect(self._start_worker_if_compiled)

    @property
    def state(self) -> RunState:
        if not self._worker:
            return "preparing" if self._loader else "idle"
        return "preparing" if self._awaited_task else "paused" if self._worker.controls.paused else "running"

    @property
    def is_loading_code(self) -> bool:
        return self._loader is not None

    def load_code(self, instance: Instance, on_loaded: Callable[[Instance], None]) -> None:
        """Run the instance's code in the background, and pass a trusted copy to `on_loaded`.

        If it fails or is stopped, `ended` is emitted instead.
        """
        self._loader, self._on_code_loaded = CodeLoader(self, instance), on_loaded
        self._loader.finished.connect(self._on_loader_finished)
        self.state_changed.emit()
        self._loader.start()

    def start_run(self, request: Request, stepping: bool = False) -> None:
        """Start once the kernels are compiled. Raise InputError if the algorithm rejects the request."""
        self.algorithm, self.request = request.resolve_algorithm()[0], request
        self._worker = Worker(self, request, Controls(self.speed_limit))
        self._worker.progressed.connect(self._schedule_progress)
        self._worker.finished.connect(self._on_worker_finished)
        if stepping:
            self._worker.controls.request_step()
        registered = {algorithm.name: algorithm for algorithm in request.problem.algorithms}
        self._awaited_task = (request.problem, registered.get(self.algorithm.name, request.algorithm))
        self.started.emit()
        self._precompiler.run_immediately(self._awaited_task)
        self._start_worker_if_compiled()

    def pause_run(self) -> None:
        if self._worker:
            self._worker.controls.pause()
            self.state_changed.emit()

    def resume_run(self) -> None:
        if self._worker:
            self._worker.controls.resume()
            self.state_changed.emit()
            self.resumed.emit()

    def step_run(self) -> None:
        if self._worker:
            self._worker.controls.request_step()
            self.state_changed.emit()
            self.resumed.emit()

    def set_speed_limit(self, speed_limit: SpeedLimit) -> None:
        self.speed_limit = speed_limit
        if self._worker:
            self._worker.controls.set_speed_limit(speed_limit)
        self.speed_limit_changed.emit()

    def stop_run(self) -> None:
        if self._loader:
            self.abandon_run()
        elif self._awaited_task:
            self._end_run()
        elif self._worker and not self._worker.controls.stopped:
            self._worker.controls.stop()
            if self._worker.instance.code:
                self._stop_timer.start()

    def abandon_run(self) -> None:
        """End the run without waiting for the instance's code, and without a result."""
        if not (thread := self._loader or self._worker):
            return
        error: InputError | None = None
        if line := thread.abandon_thread():
            error = CodeError(Text("The code was interrupted here."), line)
        elif self._worker:
            error = InputError(Text("Compiled code cannot be interrupted. It may use a core until you quit."))
        self._loader = self._worker = None
        self._report_end(error)

    def finish_run(self) -> None:
        """Stop the run, and block until it has ended."""
        self.stop_run()
        while self._worker and not self._worker.wait(STOP_TIMEOUT_MS):
            if self._worker.instance.code and not is_compiling():
                self.abandon_run()
        if self._worker:
            self._end_run()

    def _report_stop_timeout(self) -> None:
        if is_compiling():
            self._stop_timer.start()
        else:
            self.stop_timed_out.emit()

    def _on_loader_finished(self) -> None:
        if not (loader := self._loader) or loader.outcome is None:
            return
        self._loader = None
        loader.wait()
        loader.deleteLater()
        if isinstance(loader.outcome, Exception):
            self._report_end(loader.outcome)
            return
        self.state_changed.emit()
        self._on_code_loaded(loader.outcome)

    def _start_worker_if_compiled(self) -> None:
        if self._worker and self._awaited_task:
            if not self._precompiler.is_pending(self._awaited_task):
                self._awaited_task = None
                self._worker.start()
            self.state_changed.emit()

    def _schedule_progress(self) -> None:
        """Lower the frame rate when frames are slow, to leave time for input and for the search."""
        elapsed_seconds = time.perf_counter() - self._frame_wall_time
        cpu_seconds = time.thread_time() - self._frame_cpu_time
        fraction = MAX_DRAWING_FRACTION if cpu_seconds < SLOW_FRAME_SECONDS else MAX_SLOW_DRAWING_FRACTION
        interval = min(cpu_seconds / fraction, MAX_FRAME_INTERVAL_SECONDS)
        self._frame_timer.start(round(1000 * max(interval - elapsed_seconds, 0)))

    def _emit_progress(self) -> None:
        if self._worker and (progress := self._worker.take_progress()):
            self._frame_wall_time, self._frame_cpu_time = time.perf_counter(), time.thread_time()
            self.progressed.emit(progress)

    def _on_worker_finished(self) -> None:
        if self._worker and self._worker.outcome is not None:
            self._end_run()

    def _end_run(self) -> None:
        worker, self._worker, self._awaited_task = self._worker, None, None
        assert worker
        worker.wait()
        worker.deleteLater()
        self.ended_while_stepping = worker.controls.paused and not worker.controls.stopped
        self._report_end(worker.outcome)

    def _report_end(self, outcome: object) -> None:
        self._stop_timer.stop()
        self.state_changed.emit()
        self.ended.emit(outcome)
