"""Autosave files, which preserve unsaved work across a crash."""

import contextlib
import functools
import time
import uuid
from concurrent.futures import Future
from pathlib import Path
from typing import Self

from PySide6.QtCore import QLockFile, QObject, QTimer

from gui.app.task_queue import task_queue
from gui.app.user_data import create_private_directory, get_data_directory, restrict_permissions
from gui.models.workspace_model import WorkspaceModel, WorkspaceState
from gui.widgets.message_bar import describe_error
from solvers.errors import InputError
from solvers.io.atomic import write_atomically
from solvers.problems.loading import WORKSPACE_SUFFIX
from solvers.text import Text

AUTOSAVE_DELAY_MS = 2000
MAX_TIME_FRACTION = 0.1  # Limits autosaving, so that encoding a huge problem does not slow its runs.


class AutosaveFile:
    """One window's autosave file, locked until it is released or the process ends."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or get_data_directory("recovery") / f"{uuid.uuid4().hex}{WORKSPACE_SUFFIX}"
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # A lock of any age is valid while its process exists.

    @classmethod
    def claim_orphans(cls) -> list[Self]:
        """Lock and return the files that no window owns, newest first."""
        files = map(cls, get_data_directory("recovery").glob(f"*{WORKSPACE_SUFFIX}"))
        orphans = [file for file in files if file._acquire_lock() and file.path.exists()]
        return sorted(orphans, key=lambda file: -file.path.stat().st_mtime)

    def write_content(self, content: bytes) -> None:
        create_private_directory(self.path.parent)
        self._acquire_lock()
        write_atomically(self.path, content, is_private=True)

    def release_lock(self) -> None:
        self._lock.unlock()

    def delete_file(self) -> None:
        with contextlib.suppress(OSError):
            self.path.unlink()
        self.release_lock()

    def _acquire_lock(self) -> bool:
        if is_locked := self._lock.isLocked() or self._lock.tryLock(0):
            restrict_permissions(Path(self._lock.fileName()))
        return is_locked


class Autosaver(QObject):
    """Writes the model in the background shortly after it changes, while it has unsaved work."""

    def __init__(self, model: WorkspaceModel) -> None:
        super().__init__(model)
        self.model, self.file = model, AutosaveFile()
        self._written_revision: int | None = None
        self._pending_write: Future[None] | None = None
        self._next_write_time = 0.0
        self._is_enabled = True
        self._timer = QTimer(self, singleShot=True, interval=AUTOSAVE_DELAY_MS)
        self._timer.timeout.connect(self.update_file)
        model.changed.connect(self._schedule_update)

    def update_file(self) -> None:
        """Write or delete the file to match the model, or retry later if that is not yet possible."""
        is_writing = self._pending_write is not None and not self._pending_write.done()
        if task_queue.is_busy or is_writing or time.monotonic() < self._next_write_time:
            self._schedule_update()
        elif not self.model.has_unsaved_work:
            self.discard_file()
        elif self._written_revision != self.model.revision:
            start_time, state = time.monotonic(), self.model.capture_state()
            self._written_revision = self.model.revision
            write = functools.partial(self._write_state, state, start_time)
            self._pending_write = task_queue.submit_task(self, write, self._report_failure)

    def discard_file(self) -> None:
        task_queue.cancel_tasks(self)
        self._written_revision = None
        self.file.delete_file()

    def adopt_file(self, file: AutosaveFile) -> None:
        self.discard_file()
        self.file = file

    def shut_down(self) -> None:
        self._is_enabled = False
        self._timer.stop()
        self.discard_file()

    def _schedule_update(self) -> None:
        if self._is_enabled and not self._timer.isActive():
            self._timer.start()

    def _write_state(self, state: WorkspaceState, start_time: float) -> None:
        self.file.write_content(state.to_bytes())
        self._next_write_time = start_time + (time.monotonic() - start_time) / MAX_TIME_FRACTION

    def _report_failure(self, future: Future[None]) -> None:
        if error := future.exception():
            if cause := describe_error(error):
                error = InputError(Text("Unsaved work is not safe from a crash. {cause}", cause=cause))
            self.model.messages.report_error(error)
