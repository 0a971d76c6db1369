"""Displays the extra columns of locations, such as addresses, after a table's own columns."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from gui.widgets.common import format_tooltip
from gui.widgets.row_table_view import Index, Role, TableModel, get_alignment
from solvers.io.tables.extra_columns import ExtraColumns

MAX_COLUMN_WIDTH = 220
MIN_NAME_WIDTH = 90
MEASURED_ROW_COUNT = 50
CELL_PADDING = 14


class ExtraColumnModel(TableModel):
    """A table model whose last columns are `extra_columns`. Subclasses format those cells too."""

    extra_columns = ExtraColumns()

    @property
    def first_extra_column(self) -> int:
        return len(self.headers) - len(self.extra_columns.headers)

    def set_headers(self, own_headers: list[tuple[str, str]], extra_columns: ExtraColumns) -> None:
        self.extra_columns = extra_columns
        self.headers = [*own_headers, *((header, header) for header in extra_columns.headers)]

    def get_extra_cell(self, location: int, column: int) -> str:
        return self.extra_columns.columns[column - self.first_extra_column][location]

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        is_extra = orientation == Qt.Orientation.Horizontal and section >= self.first_extra_column
        if is_extra and role == Role.TextAlignmentRole:
            return get_alignment(is_number=False)
        return super().headerData(section, orientation, role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if index.column() >= self.first_extra_column:
            if role == Role.TextAlignmentRole:
                return get_alignment(is_number=False)
            if role == Role.ToolTipRole:
                return format_tooltip(self.format_cell(index.row(), index.column()))
        return super().data(index, role)


def fit_extra_columns(table: QTableView, model: ExtraColumnModel) -> None:
    """Size the extra columns. The name column stretches only without them, since they could collapse it."""
    header, metrics = table.horizontalHeader(), table.fontMetrics()
    header.setStretchLastSection(False)
    if not model.extra_columns:
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        return
    for column in (0, *range(model.first_extra_column, len(model.headers))):
        cells = [model.format_cell(row, column) for row in range(min(model.row_count, MEASURED_ROW_COUNT))]
        width = max(metrics.horizontalAdvance(text[:100]) for text in ("", *cells))
        header.setSectionResizeMode(column, QHeaderView.ResizeMode.Interactive)
        width = max(width + CELL_PADDING, header.sectionSizeHint(column), 0 if column else MIN_NAME_WIDTH)
        header.resizeSection(column, min(width, MAX_COLUMN_WIDTH))
    header.setStretchLastSection(True)
    table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
