"""A short list of check boxes."""

from collections.abc import Collection, Iterable
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from gui.widgets.common import format_tooltip

CHECKED, UNCHECKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class Checklist(QTreeWidget):
    """Only the user's changes emit `itemChanged`."""

    def __init__(self, accessible_name: str, max_visible_rows: int) -> None:
        super().__init__()
        self.values: list[Any] = []
        self._items: list[QTreeWidgetItem] = []
        self._max_visible_rows = max_visible_rows
        self.setAccessibleName(accessible_name)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def checked_values(self) -> list[Any]:
        rows = zip(self.values, self._items, strict=True)
        return [value for value, item in rows if item.checkState(0) == CHECKED]

    def set_checked(self, checked_values: Collection[Any]) -> None:
        with QSignalBlocker(self):
            for value, item in zip(self.values, self._items, strict=True):
                item.setCheckState(0, CHECKED if value in checked_values else UNCHECKED)

    def set_items(self, items: Iterable[tuple[Any, str, str]], checked_values: Collection[Any]) -> None:
        """Each item is a value, its label and its tooltip."""
        with QSignalBlocker(self):
            self.values, self._items = [], []
            self.clear()
            for value, label, tooltip in items:
                self.values.append(value)
                self._items.append(item := QTreeWidgetItem(self, [label]))
                item.setToolTip(0, format_tooltip(f"{label}\n{tooltip}"))
        self.set_checked(checked_values)
        self._fit_height()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_height()

    def _fit_height(self) -> None:
        row_count = min(len(self.values), self._max_visible_rows + 0.5)  # Half a row shows that it scrolls.
        self.setFixedHeight(round(row_count * self.sizeHintForRow(0)) + 2)
