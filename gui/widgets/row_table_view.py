"""Base classes and helpers for tables."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QTableView

from gui.app.theme import theme
from gui.widgets.common import format_tooltip, paint_hint
from gui.widgets.table_clipboard import TableClipboard

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()


class TableModel(QAbstractTableModel):
    """A name column followed by numeric columns. Set `row_count` and implement `format_cell`.

    Cells are formatted on demand, so the row count does not affect the time to display the table.
    """

    def __init__(self, *headers: tuple[str, str]) -> None:
        super().__init__()
        self.headers: Sequence[tuple[str, str]] = headers  # The (title, tooltip) of each column.
        self.row_count = 0

    def format_cell(self, row: int, column: int) -> str:
        raise NotImplementedError

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.row_count

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        is_row = orientation == Qt.Orientation.Vertical
        if role == Role.TextAlignmentRole:
            return get_alignment(is_row or section > 0)
        title, tooltip = (str(section + 1), "") if is_row else self.headers[section]
        return {int(Role.DisplayRole): title, int(Role.ToolTipRole): format_tooltip(tooltip)}.get(role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role in (Role.DisplayRole, Role.EditRole):
            return self.format_cell(index.row(), index.column())
        return get_alignment(index.column() > 0) if role == Role.TextAlignmentRole else None


class RowTableView(QTableView):
    """A table that selects entire rows. The placeholder `hint` is displayed while it is empty."""

    def __init__(self, name: str, hint: str) -> None:
        super().__init__()
        self._hint = hint
        self.setAccessibleName(name)
        TableClipboard(self)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.horizontalHeader().setHighlightSections(False)
        theme.changed.connect(self._fit_row_height)
        self._fit_row_height()

    def _fit_row_height(self) -> None:
        self.verticalHeader().setDefaultSectionSize(QFontMetrics(QApplication.font()).height() + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_hint(self, self._hint)


def begin_editing(table: QAbstractItemView, index: QModelIndex) -> None:
    """Open the editor at `index`. Unlike `edit(index)`, log no warning if it is already open."""
    table.edit(index, QAbstractItemView.EditTrigger.AllEditTriggers, QEvent(QEvent.Type.None_))


def get_selected_rows(table: QTableView) -> list[int]:
    """Read the selection as ranges, because `selectedIndexes` calls the model once per selected item."""
    selection_ranges = table.selectionModel().selection().toList()
    return sorted({row for span in selection_ranges for row in range(span.top(), span.bottom() + 1)})


def detach_header_selection(table: QTableView) -> None:
    """Stop the header from querying the model for every selected item when it is painted."""
    table.horizontalHeader().setSelectionModel(QItemSelectionModel(table.model(), table))


def get_alignment(is_number: bool) -> Qt.AlignmentFlag:
    horizontal = Qt.AlignmentFlag.AlignRight if is_number else Qt.AlignmentFlag.AlignLeft
    return horizontal | Qt.AlignmentFlag.AlignVCenter


def choose_decimal_count(values: Iterable[float]) -> int:
    """Return a column's decimal count: 0 for integers, else three significant digits of the mean."""
    magnitudes = [abs(value) for value in values if value and math.isfinite(value)]
    if not any(magnitude % 1 for magnitude in magnitudes):
        return 0
    return max(2 - math.floor(math.log10(sum(magnitudes) / len(magnitudes))), 1)
