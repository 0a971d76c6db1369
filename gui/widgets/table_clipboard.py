"""Select all and Copy for tables. Qt's own Copy takes only the current cell."""

import csv
import io
from collections import defaultdict

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, Qt
from PySide6.QtWidgets import QTableView, QTreeView

from solvers.io.tables.sheets import escape_formula

type Table = QTableView | QTreeView  # A tree is a flat list of rows.


class TableClipboard(QObject):
    """Handles both shortcuts while `table` has the focus, ahead of the window's own."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        table.installEventFilter(self)

    def eventFilter(self, table: QObject, event: QEvent) -> bool:
        is_key_down = event.type() in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
        if not (is_key_down and isinstance(event, QKeyEvent) and isinstance(table, QTableView | QTreeView)):
            return False
        keys = QKeySequence.StandardKey
        for key, handle_key in ((keys.SelectAll, select_all_rows), (keys.Copy, copy_selection)):
            if event.matches(key):
                if event.type() == QEvent.Type.KeyPress:
                    handle_key(table)
                event.accept()
                return True
        return False


def select_all_rows(table: Table) -> None:
    """Select every row, even where a click selects only one."""
    model = table.model()
    selection = QItemSelection(model.index(0, 0), model.index(model.rowCount() - 1, model.columnCount() - 1))
    table.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)


def copy_selection(table: Table) -> None:
    """Copy the selected cells as tab-separated text, under their headers if every cell is selected."""
    model, selected_columns = table.model(), defaultdict[int, set[int]](set)
    for span in table.selectionModel().selection().toList():
        for row in range(span.top(), span.bottom() + 1):
            selected_columns[row].update(range(span.left(), span.right() + 1))
    if not selected_columns:
        return
    visible_columns = [column for column in range(model.columnCount()) if not table.isColumnHidden(column)]
    columns = sorted(set().union(*selected_columns.values()).intersection(visible_columns))
    rows = [
        [model.index(row, column).data() if column in selected else None for column in columns]
        for row, selected in sorted(selected_columns.items())
    ]
    if len(rows) == model.rowCount() and columns == visible_columns:
        headers = [model.headerData(column, Qt.Orientation.Horizontal) for column in columns]
        rows.insert(0, [" ".join(str(header).split()) for header in headers])
    text = io.StringIO()
    csv.writer(text, "excel-tab", lineterminator="\n").writerows(
        [_format_cell(cell) for cell in row] for row in rows
    )
    QGuiApplication.clipboard().setText(text.getvalue().rstrip("\t\n"))


def _format_cell(cell: object) -> str:
    text = "" if cell is None else str(cell)
    try:
        float(text.replace(",", ""))
    except ValueError:
        return escape_formula(text)
    return text
