"""The base classes of a table in which an instance is edited."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from gui.app.theme import theme
from gui.widgets.common import ErrorLabel, create_button, create_column, create_row
from gui.widgets.row_table_view import Index, Role, TableModel, begin_editing, detach_header_selection
from gui.widgets.table_clipboard import TableClipboard
from solvers.errors import InputError

type ApplyEdit = Callable[[Callable[[], Any]], bool]  # ProblemView.apply_edit


class EditableTableModel(TableModel):
    """Implement `set_instance`, `format_cell` and `replace_cell`."""

    text_entered = Signal(int, int, str)  # The row, the column and the text.

    retains_invalid_text = False  # Whether rejected text stays in its cell, and blocks runs, until corrected.

    def __init__(self, *headers: tuple[str, str]) -> None:
        super().__init__(*headers)
        self.instance: Any = None
        self.read_only = False
        self.invalid_cells: dict[tuple[int, int], str] = {}

    def set_instance(self, instance: Any) -> None:
        """Set `instance` and `row_count`, and notify the views if the row count changes."""
        raise NotImplementedError

    def replace_cell(self, row: int, column: int, text: str) -> Any:
        """Return a copy of the instance with `text` parsed into the cell, or raise InputError."""
        raise NotImplementedError

    def is_cell_editable(self, row: int, column: int) -> bool:
        return True

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_editable = not self.read_only and self.is_cell_editable(index.row(), index.column())
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if is_editable else Qt.ItemFlag.NoItemFlags)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if (text := self.invalid_cells.get((index.row(), index.column()))) is not None:
            if role in (Role.DisplayRole, Role.EditRole):
                return text
            if role == Role.BackgroundRole:
                return QColor(theme.colours.error_surface)
        return super().data(index, role)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if value != self.data(index, Role.EditRole):
            self.text_entered.emit(index.row(), index.column(), value)
        return True


class EditableTable(QWidget):
    """A table above an error message and a row of buttons. Each valid entry is passed to `apply_edit`."""

    def __init__(self, name: str, model: EditableTableModel, apply_edit: ApplyEdit) -> None:
        super().__init__()
        self._apply_edit = apply_edit
        self.model, self.table, self.error = model, QTableView(wordWrap=False), ErrorLabel()
        self.table.setModel(model)
        self.table.setAccessibleName(name)
        self.table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        detach_header_selection(self.table)
        TableClipboard(self.table)
        self._buttons = create_row(None)
        footer = create_column(self.error, self._buttons, margins=(8, 4, 8, 6), spacing=4)
        self.setLayout(create_column(self.table, footer, spacing=0, grow=self.table))
        model.text_entered.connect(self._apply_text)

    def add_buttons(self, *actions: QAction) -> None:
        for action in actions:
            self._buttons.insertWidget(self._buttons.count() - 1, create_button(action))

    def show_instance(self, instance: Any) -> None:
        """Display `instance`, discarding any invalid text and its error message."""
        model = self.model
        model.invalid_cells = {}
        model.set_instance(instance)
        last_row, last_column = model.row_count - 1, len(model.headers) - 1
        model.dataChanged.emit(model.index(0, 0), model.index(last_row, last_column))
        model.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, last_column)
        self.error.hide()

    def edit_cell(self, row: int, column: int) -> None:
        self.table.doItemsLayout()  # The scroll range does not yet include a row that was just inserted.
        self.table.setCurrentIndex(self.model.index(row, column))
        self.table.scrollTo(self.table.currentIndex())
        begin_editing(self.table, self.table.currentIndex())

    def commit_editor(self) -> bool:
        """Commit and close the open cell editor, if any. Return False if there is invalid text."""
        if not (editor := self.table.indexWidget(self.table.currentIndex())):
            return not self.model.invalid_cells
        self.error.setVisible(bool(self.model.invalid_cells))
        self.table.commitData(editor)
        self.table.closeEditor(editor, self.table.itemDelegate().EndEditHint.NoHint)
        return self.error.isHidden()

    def _apply_text(self, row: int, column: int, text: str) -> None:
        try:
            instance = self.model.replace_cell(row, column, text)
        except InputError as error:
            self.model.invalid_cells = {(row, column): text} if self.model.retains_invalid_text else {}
            self.error.set_error(error)
        else:
            self.show_instance(self.model.instance)
            self._apply_edit(lambda: instance)
