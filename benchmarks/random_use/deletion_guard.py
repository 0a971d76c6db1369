"""Defers the deletion of a window while QTest sends events to it.

QTest runs the event loop between a press and its release, and then dereferences its window pointer unchecked.
Deleting the window in between would corrupt the heap. Real input holds no such pointer.
"""

import contextlib
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject
from shiboken6 import delete, isValid


class DeletionGuard(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._depth = 0  # Actions nest while one blocks in a modal dialog.
        self._pending_deletion: list[QObject] = []

    @contextlib.contextmanager
    def defer_deletion(self, window: QObject) -> Iterator[None]:
        ancestor: QObject | None = window
        while ancestor:
            ancestor.installEventFilter(self)
            ancestor = ancestor.parent()
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            while self._pending_deletion and not self._depth:
                if isValid(target := self._pending_deletion.pop()):
                    delete(target)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_deferred = self._depth > 0 and event.type() == QEvent.Type.DeferredDelete
        if is_deferred:
            self._pending_deletion.append(watched)
        return is_deferred
