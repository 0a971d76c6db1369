"""A tab's instance, with its undo history and its file."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from PySide6.QtCore import QObject, Signal

MAX_UNDO_STEPS = 200


class Document(QObject):
    changed = Signal(bool)  # True for an unrelated instance, False for an edit of the current one.
    modified_changed = (
        Signal()
    )  # `is_modified`, `path` or `needs_consent` has changed, but `instance` has not.
    reading_notes_changed = Signal()

    def __init__(self, instance: Any, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.open_instance(instance)

    @property
    def instance(self) -> Any:
        return self._versions[self._index]

    @property
    def previous_instance(self) -> Any:
        """The version that Undo would restore, or None."""
        return self._versions[self._index - 1] if self.can_undo else None

    @property
    def is_modified(self) -> bool:
        return self.instance is not self._saved_instance

    @property
    def is_file_changed_externally(self) -> bool:
        return self.path is not None and read_timestamp(self.path) not in (self.file_timestamp, None)

    @property
    def can_undo(self) -> bool:
        return self._index > 0

    @property
    def can_redo(self) -> bool:
        return self._index < len(self._versions) - 1

    @property
    def reading_notes(self) -> Sequence[str]:
        """How the file or pasted table that `instance` derives from was read."""
        return self._reading_notes.get(self.instance, ())

    def set_reading_notes(self, notes: Sequence[str]) -> None:
        self._reading_notes[self.instance] = notes
        self.reading_notes_changed.emit()

    def has_version(self, instance: Any) -> bool:
        """Return whether `instance` is the current one, or can be reached by undo or redo."""
        return any(version is instance for version in self._versions)

    def open_instance(self, instance: Any, path: Path | None = None) -> None:
        """Reset the history. `path` is a problem file or a program, which Save may overwrite."""
        self._versions, self._index, self._saved_instance = [instance], 0, instance
        self.path, self.file_timestamp = path, read_timestamp(path) if path else None
        self.needs_consent = False  # Whether Run must ask first, because the code came in a saved file.
        # Files that may still yield this instance or an earlier one, each with its read options.
        self.origins: list[tuple[Path, Mapping[str, Any]]] = []
        self._reading_notes: WeakKeyDictionary[Any, Sequence[str]] = WeakKeyDictionary()  # By instance.
        self._replacements: WeakSet[Any] = WeakSet()
        self.changed.emit(True)

    def apply_edit(self, instance: Any) -> None:
        if instance not in self._replacements:
            self._reading_notes[instance] = self.reading_notes
        self._versions = [*self._versions[: self._index + 1], instance][-MAX_UNDO_STEPS - 1 :]
        self._index = len(self._versions) - 2
        self._select_version(self._index + 1)

    def amend_edit(self, instance: Any) -> None:
        """Apply an edit in the same undo step as the previous one."""
        self._index -= 1
        self.apply_edit(instance)

    def substitute_instance(self, old: Any, new: Any) -> None:
        """Replace a version by an equivalent one. It is not an edit, and emits no signal."""
        self._versions = [new if version is old else version for version in self._versions]
        self._saved_instance = new if self._saved_instance is old else self._saved_instance
        self._reading_notes[new] = self._reading_notes.get(old, ())
        if old in self._replacements:
            self._replacements.add(new)

    def replace_instance(self, instance: Any) -> None:
        """Switch to an unrelated instance as one undo step. Save then prompts for a file."""
        self._replacements.add(instance)
        self.path = None
        self.apply_edit(instance)

    def undo_edit(self) -> None:
        if self.can_undo:
            self._select_version(self._index - 1)

    def redo_edit(self) -> None:
        if self.can_redo:
            self._select_version(self._index + 1)

    def mark_saved(self, path: Path | None, timestamp: int | None = None) -> None:
        """`path` is None if the instance was saved only in a workspace.

        `timestamp` is that of the file's version which holds the instance, by default the current one.
        """
        self._saved_instance, self.path = self.instance, path
        self.file_timestamp = timestamp or (read_timestamp(path) if path else None)
        self.origins[:0] = [(path.resolve(), {})] if path else []
        self.modified_changed.emit()

    def require_consent(self) -> None:
        self.needs_consent = self.instance.has_untrusted_code
        self.modified_changed.emit()

    def mark_unsaved(self) -> None:
        self._saved_instance = None
        self.modified_changed.emit()

    def _select_version(self, index: int) -> None:
        newer_version, self._index = self._versions[max(index, self._index)], index
        self.changed.emit(newer_version in self._replacements)


def read_timestamp(path: Path) -> int | None:
    """Return the modification time of `path` in nanoseconds, or None if it cannot be read."""
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
