"""The threads that load a user's code and execute a run."""

import threading
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QThread, QTimer, Signal

from gui.app.code_interruption import CodeInterrupted, interrupt_threads, list_other_threads
from solvers.core.problem import Instance
from solvers.errors import InputError
from solvers.runs.controls import Controls
from solvers.runs.progress import Progress
from solvers.runs.request import Request
from solvers.runs.result import Result
from solvers.runs.runner import run_request
from solvers.text import Text

STACK_BYTES = 16 * 1024**2  # macOS gives a thread 512 KB, and a run may have to compile in this one.
INTERRUPT_INTERVAL_MS = 50

# Qt aborts if a running thread is deleted, so the process must end with `os._exit` while there is one here.
abandoned_threads: set[InstanceThread] = set()


class InstanceThread(QThread):
    """Works on an instance, whose code may raise any exception or never return."""

    def __init__(self, parent: QObject, instance: Instance) -> None:
        super().__init__(parent)
        self.setStackSize(STACK_BYTES)
        self.instance = instance
        self.outcome: Any = None  # The result of `compute_outcome` or its exception, set before `finished`.

    def compute_outcome(self) -> Any:
        raise NotImplementedError

    def run(self) -> None:
        try:
            self.outcome = self.compute_outcome()
        except Exception as error:
            self.outcome = error
        except CodeInterrupted:
            pass
        except BaseException as error:  # Such as a KeyboardInterrupt that the code raises.
            self.outcome = InputError(Text("The code raised {exception}.", exception=type(error).__name__))

    def abandon_thread(self) -> int | None:
        """Detach from the parent, and interrupt the instance's code until it ends. Return its line."""
        self.setParent(None)
        self.blockSignals(True)
        abandoned_threads.add(self)
        self._thread_ids = list_other_threads()  # A later run of the same code must not be interrupted.
        self._timer = QTimer(self, interval=INTERRUPT_INTERVAL_MS)
        self._timer.timeout.connect(self._repeat_interruption)
        self._timer.start()
        return interrupt_threads(self._thread_ids, self.instance.code_name)

    def _repeat_interruption(self) -> None:
        if self.isFinished():
            self._timer.stop()
            self.deleteLater()
            self.setParent(QCoreApplication.instance())  # Python must not delete it during its own slot.
            abandoned_threads.discard(self)
        else:
            self._thread_ids &= list_other_threads()
            interrupt_threads(self._thread_ids, self.instance.code_name)


class CodeLoader(InstanceThread):
    def compute_outcome(self) -> Instance:
        """Return a trusted copy whose code has run, so that the GUI thread never has to run it."""
        (trusted := self.instance.trust_code()).load_code()
        return trusted


class Worker(InstanceThread):
    """At most one `progressed` is in flight, so a slow GUI skips snapshots instead of queueing them."""

    progressed = Signal()

    def __init__(self, parent: QObject, request: Request, controls: Controls) -> None:
        super().__init__(parent, request.instance)
        self.request, self.controls = request, controls
        self._lock = threading.Lock()
        self._latest: Progress | None = None

    def compute_outcome(self) -> Result:
        return run_request(self.request, self.controls, self._publish_progress, record_frames=True)

    def take_progress(self) -> Progress | None:
        """Remove and return the latest snapshot, which allows the next `progressed` signal."""
        with self._lock:
            latest, self._latest = self._latest, None
        return latest

    def _publish_progress(self, progress: Progress) -> None:
        with self._lock:
            was_empty, self._latest = self._latest is None, progress
        if was_empty:
            self.progressed.emit()
