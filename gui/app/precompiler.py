"""Compiles kernels in a child process, so that the first launch stays responsive."""

import contextlib
import os
import pkgutil
import sys
import threading

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from solvers.core.algorithm import Algorithm
from solvers.core.problem import Problem
from solvers.jit.cache import SOURCE_DIRECTORY
from solvers.problems import precompile

type CompileTask = tuple[Problem, Algorithm]


class Precompiler(QObject):
    """Compiles one algorithm at a time. Until `start_tasks` is called, runs compile in their own thread."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.current_task: CompileTask | None = None
        self.queue: list[CompileTask] = []
        self._process = QProcess(self)
        self._process.setWorkingDirectory(str(SOURCE_DIRECTORY.parent))
        self._process.setStandardErrorFile(QProcess.nullDevice())
        self._process.stateChanged.connect(self._on_process_state_changed)
        self._process.readyReadStandardOutput.connect(self._unblock_runs)
        self._is_killing = self._is_runnable = False

    def start_tasks(self, tasks: list[CompileTask]) -> None:
        self.queue = [task for task in dict.fromkeys(tasks) if not precompile.is_compiled(*task)]
        self._start_next_task(is_urgent=True)
        if self.current_task:  # The first run would otherwise begin by importing numba.
            threading.Thread(target=pkgutil.resolve_name, args=[self.current_task[0].model]).start()

    def is_pending(self, task: CompileTask) -> bool:
        return (task == self.current_task and not self._is_runnable) or task in self.queue

    def prioritise_tasks(self, tasks: list[CompileTask]) -> None:
        """Move those of `tasks` that are queued to the front of the queue."""
        self.queue = list(dict.fromkeys([*(task for task in tasks if task in self.queue), *self.queue]))

    def run_immediately(self, task: CompileTask) -> None:
        """Preempt the current task if `task` is queued. Kernels that are already compiled stay cached."""
        if task in self.queue and self.current_task:
            self.queue.insert(0, self.current_task)
            self.prioritise_tasks([task])
            self._kill_process()
            self._start_next_task(is_urgent=True)

    def shut_down(self) -> None:
        self.queue, self.current_task = [], None
        self._kill_process()

    def _kill_process(self) -> None:
        self._is_killing = True
        self._process.kill()
        self._process.waitForFinished()
        self._is_killing = False

    def _on_process_state_changed(self, state: QProcess.ProcessState) -> None:
        # A failed task is not retried: the run then compiles in its own thread, and reports any error.
        if state == QProcess.ProcessState.NotRunning and not self._is_killing:
            QTimer.singleShot(0, self, self._start_next_task)

    def _unblock_runs(self) -> None:
        """The child prints a line once its remaining kernels can be compiled during a run."""
        self._process.readAllStandardOutput()
        if not self._is_killing:
            self._is_runnable = True
            self._lower_priority()
            self.changed.emit()

    def _lower_priority(self) -> None:
        """Keep the child from competing with timed runs for a core."""
        if sys.platform != "win32" and self._process.processId():
            with contextlib.suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.processId(), 19)

    def _start_next_task(self, is_urgent: bool = False) -> None:
        if self._process.state() != QProcess.ProcessState.NotRunning:
            return
        self.current_task, self._is_runnable = self.queue.pop(0) if self.queue else None, False
        if self.current_task:
            problem, algorithm = self.current_task
            self._process.start(sys.executable, ["-m", precompile.__name__, problem.name, algorithm.name])
            if not is_urgent:
                self._lower_priority()
        self.changed.emit()
