"""A view of an experiment's table, whose rows are built only when they become visible."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QItemSelection, QItemSelectionModel, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from gui.app.theme import theme
from gui.app.translation import tr, tr_data
from gui.compare.labels import shorten_labels
from gui.widgets.common import format_tooltip
from gui.widgets.row_table_view import Index, Role, RowTableView, get_alignment
from solvers.experiments.tables import Column, Table

MAX_COLUMN_WIDTH = 380


@dataclass(frozen=True)
class TableContent:
    columns: Sequence[Column]
    keys: Sequence[Any]  # One for each row.
    get_cells: Callable[[Any], Sequence[Any]]
    failed_keys: Collection[Any] = ()
    series_by_key: Mapping[Any, int] = field(default_factory=dict)


class _TableModel(QAbstractTableModel):
    content = TableContent((), (), list)

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.content.keys)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.content.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.content.columns):
            return None
        column = self.content.columns[section]
        return {
            Role.DisplayRole: tr(column.title),
            Role.ToolTipRole: format_tooltip(tr(column.help)),
            Role.TextAlignmentRole: get_alignment(bool(column.formatter)),
        }.get(Role(role))

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        content = self.content
        column, key = content.columns[index.column()], content.keys[index.row()]
        if role in (Role.DisplayRole, Role.ToolTipRole):
            text = column.format_cell(content.get_cells(key)[index.column()])
            return (
                tr_data(shorten_labels(text)) if role == Role.DisplayRole else format_tooltip(tr_data(text))
            )
        if role == Role.TextAlignmentRole:
            return get_alignment(bool(column.formatter))
        if role == Role.ForegroundRole and key in content.failed_keys:
            return QColor(theme.colours.error)
        if role == Role.DecorationRole and index.column() == 1 and key in content.series_by_key:
            return QColor(theme.colours.get_series_colour(content.series_by_key[key]))
        return None


class TableView(RowTableView):
    def __init__(self, accessible_name: str, hint: str) -> None:
        super().__init__(accessible_name, hint)
        self._model = _TableModel()
        self.setObjectName("results")
        self.setModel(self._model)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # Configurations differ most at the end.
        self.setWordWrap(False)
        self.setIconSize(QSize(11, 11))
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        theme.changed.connect(self._fit_columns)

    @property
    def selected_keys(self) -> list[Any]:
        return [self._model.content.keys[index.row()] for index in self.selectionModel().selectedRows()]

    def show_table(self, table: Table) -> None:
        self.show_content(TableContent(table.columns, range(len(table.rows)), table.rows.__getitem__))

    def show_content(self, content: TableContent) -> None:
        """Selected keys stay selected, even if their rows move."""
        model, selected_keys, scroll_offset = (
            self._model,
            set(self.selected_keys),
            self.verticalScrollBar().value(),
        )
        model.beginResetModel()
        model.content = content
        model.endResetModel()
        selection = QItemSelection()
        for row, key in enumerate(content.keys if selected_keys else ()):
            if key in selected_keys:
                selection.select(model.index(row, 0), model.index(row, len(content.columns) - 1))
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.Select)
        self.verticalScrollBar().setValue(scroll_offset)
        self._fit_columns()

    def _fit_columns(self) -> None:
        """Measure a sample of the rows. Qt would query every role of every cell, which is slow."""
        content, metrics = self._model.content, QFontMetrics(QApplication.font())
        rows = [content.get_cells(key) for key in content.keys[:: len(content.keys) // 29 + 1]]
        for index, column in enumerate(content.columns):
            texts = {tr_data(shorten_labels(column.format_cell(cells[index]))) for cells in rows}
            texts.add(tr(column.title))
            width = max(map(metrics.horizontalAdvance, texts)) + (42 if index == 1 else 22)
            self.setColumnWidth(
                index,
                width
                if column is content.columns[-1]
                else min(width, round(theme.scale_size(MAX_COLUMN_WIDTH))),
            )
