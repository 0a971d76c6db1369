"""Keeps a tab's document in step with the text being typed, and with its file."""

import dataclasses
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from gui.app.task_queue import task_queue
from gui.app.translation import tr
from gui.models.document import read_timestamp
from gui.models.tab_model import TabModel
from solvers.errors import InputError
from solvers.io.source import Source
from solvers.problems.custom.instance import CustomInstance

# Polling survives what defeats file system notifications: atomic renames, links and network drives.
POLL_INTERVAL_MS = 100


class CodeDocument(QObject):
    """Every instance that it creates is untrusted, so neither typing nor reloading runs any code."""

    conflict_changed = Signal(bool)  # Whether the file and the document both have changes.

    def __init__(self, parent: QObject, model: TabModel) -> None:
        super().__init__(parent)
        self._model, self._document = model, model.document
        self._typed_instance: CustomInstance | None = None
        self._previous_timestamp: int | None = None  # At the previous poll.
        self._handled_timestamp: int | None = None  # Of the latest version of the file that was not loaded.
        self._timer = QTimer(self, interval=POLL_INTERVAL_MS)
        self._timer.timeout.connect(self._poll_file)
        self._timer.start()
        model.document.modified_changed.connect(self._clear_conflict)
        model.document.changed.connect(self._on_document_changed)

    @property
    def path(self) -> Path | None:
        """The document's file, if that is a program."""
        path = self._document.path
        return path if path and path.suffix.lower() in self._model.problem.formats.code_suffixes else None

    def store_code(self, code: str) -> None:
        """Apply typed text at once, so that every prompt and autosave covers it.

        All typing since the last run or save is one undo step of the document.
        """
        document, previous = self._document, self._document.instance
        is_continued = previous is self._typed_instance and document.is_modified and document.can_undo
        if is_continued and document.previous_instance.source == code:
            document.undo_edit()  # That version may be saved, or have runs.
            return
        self._typed_instance = self._locate_instance(previous.replace_source(code))
        (document.amend_edit if is_continued else document.apply_edit)(self._typed_instance)

    def synchronise_file(self) -> None:
        """Load a changed file unless there are unsaved edits. During a run it waits."""
        is_changed = self._model.is_idle and self._document.is_file_changed_externally
        if is_changed and self.path and (timestamp := read_timestamp(self.path)) != self._handled_timestamp:
            self._handled_timestamp = timestamp
            self.reload_file(keeps_edits=True)

    def update_location(self) -> None:
        """Let code that has not run yet refer to the file in which it has since been saved."""
        instance = self._document.instance
        if instance.has_untrusted_code and (located := self._locate_instance(instance)) is not instance:
            self._model.substitute_instance(instance, located)

    def reload_file(self, keeps_edits: bool = False) -> None:
        """Load the file as one undo step."""
        if not (path := self.path) or not self._model.is_idle:
            return
        document, timestamp = self._document, read_timestamp(path)
        try:
            code = self._model.problem.formats.read_instance(Source.open(path), None).source
        except InputError:  # An editor may have truncated it, and be about to write it.
            return
        if code != document.instance.source:
            if keeps_edits and document.is_modified:
                self.conflict_changed.emit(True)
                return
            document.apply_edit(self._locate_instance(document.instance.replace_source(code)))
            self._model.messages.post_message(tr("Reloaded {file}. Press Run to run it.", file=path.name))
        document.mark_saved(path, timestamp)

    def _locate_instance(self, instance: CustomInstance) -> CustomInstance:
        """Give `instance` the file's name and directory, for messages, `__file__` and imports."""
        if (path := self.path) and Path(instance.directory, instance.file_name) != path:
            return dataclasses.replace(instance, file_name=path.name, directory=str(path.parent))
        return instance

    def _poll_file(self) -> None:
        """Wait until the timestamp is stable, since a file that is written in place is briefly partial."""
        previous_timestamp = self._previous_timestamp
        self._previous_timestamp = read_timestamp(self.path) if self.path else None
        is_in_command = task_queue.is_busy or QApplication.activeModalWidget()
        if previous_timestamp == self._previous_timestamp and not is_in_command:
            self.synchronise_file()

    def _on_document_changed(self, is_new: bool) -> None:
        if is_new:
            self._clear_conflict()

    def _clear_conflict(self) -> None:
        self._handled_timestamp = None
        self.conflict_changed.emit(False)
