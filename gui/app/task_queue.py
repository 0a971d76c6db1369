"""The background task queue, which keeps slow work such as reading a large file off the GUI thread."""

import contextlib
import weakref
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from shiboken6 import isValid


class TaskQueue(QObject):
    """Runs the tasks of each owner in order on that owner's thread, so owners never block each other."""

    _task_finished = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._executors = weakref.WeakKeyDictionary[object, ThreadPoolExecutor]()
        self._busy_depth = 0
        self._task_finished.connect(self._invoke_callback, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        """Whether a command is partly done. Timers must not read or replace the models meanwhile."""
        return self._busy_depth > 0

    @contextlib.contextmanager
    def mark_busy(self) -> Iterator[None]:
        """Set `is_busy` and show the wait cursor. Calls may be nested."""
        self._busy_depth += 1
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            yield
        finally:
            QGuiApplication.restoreOverrideCursor()
            self._busy_depth -= 1

    def submit_task[T](
        self, owner: object, task: Callable[[], T], callback: Callable[[Future[T]], object] | None = None
    ) -> Future[T]:
        """Run `task` after the other tasks of `owner`. `callback` gets its future on the GUI thread.

        The callback is dropped if `owner` has been deleted or its tasks cancelled.
        """
        if (executor := self._executors.get(owner)) is None:
            executor = self._executors[owner] = ThreadPoolExecutor(1)
        future = executor.submit(task)

        def deliver_result() -> None:
            if callback and self._executors.get(owner) is executor and isValid(owner):
                callback(future)

        if callback:
            future.add_done_callback(lambda _: self._task_finished.emit(deliver_result))
        return future

    def cancel_tasks(self, owner: object) -> None:
        """Drop the queued tasks and all callbacks of `owner`, and wait for its running task."""
        if executor := self._executors.pop(owner, None):
            executor.shutdown(cancel_futures=True)

    def _invoke_callback(self, callback: Callable[[], None]) -> None:
        callback()


task_queue = TaskQueue()
