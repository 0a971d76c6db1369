"""The first rows of a file, below each column's role selector, unit and evidence."""

import functools

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QPaintEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from gui.app.theme import theme
from gui.app.translation import tr, tr_data
from gui.widgets.common import ValueComboBox, format_tooltip, paint_hint
from solvers.io.tables.column_roles import format_columns
from solvers.io.tables.grid import Grid
from solvers.io.tables.table import Evidence, Table

MAX_ROWS = 100
MAX_COLUMNS = 200
MAX_TEXT_LENGTH = 300
MIN_COLUMN_WIDTH = 112
MAX_TEXT_WIDTH = 200  # Pixels. Wider headers wrap, and wider cells are elided.
ROLE_ROW, UNIT_ROW, EVIDENCE_ROW, FIRST_DATA_ROW = range(4)


class PreviewTable(QTableWidget):
    columns_selected = Signal(str)  # A value of the `columns` option.

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Parsed table"))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.role_boxes: list[ValueComboBox] = []
        self._table: Table | None = None
        self._headers: list[str] = []

    def show_table(self, table: Table) -> None:
        """While the headers stay the same, so do the role selectors, column widths and scroll position."""
        self._table, region = table, table.region
        headers = [tr_data(table.get_header(column)) for column in range(len(table.columns))[:MAX_COLUMNS]]
        if is_new_layout := headers != self._headers:
            self._clear_table()
        labels = [tr("Role"), tr("Unit"), tr("Evidence"), *map(str, region.line_numbers[:MAX_ROWS])]
        self._set_rows([[], [], [], *region.rows[:MAX_ROWS]], labels)
        if is_new_layout:
            self._create_columns(headers)
        for column in range(len(headers)):
            self._show_column(table, column)

    def show_grid(self, grid: Grid | None) -> None:
        """Display a matrix, or a file whose columns have no roles yet."""
        self._clear_table()
        if grid:
            rows = range(min(len(grid), MAX_ROWS))
            self._set_rows([grid[row] for row in rows], [str(grid.line_numbers[row]) for row in rows])
            for column in range(self.columnCount()):
                self.setColumnWidth(column, max(self._measure_cells(column), 60))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_hint(self, tr("There is no table to show."))

    def _clear_table(self) -> None:
        self.setRowCount(0)
        self.setColumnCount(0)
        self.role_boxes, self._headers = [], []

    def _set_rows(self, rows: list[list[str]], row_labels: list[str]) -> None:
        self.setRowCount(len(rows))
        self.setColumnCount(min(max(map(len, rows), default=0), MAX_COLUMNS))
        self.setVerticalHeaderLabels(row_labels)
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells[:MAX_COLUMNS]):
                # No-break spaces prevent wrapping, which only the evidence has the height for.
                text = "\N{NO-BREAK SPACE}".join(cell[:MAX_TEXT_LENGTH].split())
                self.setItem(row, column, QTableWidgetItem(text))

    def _create_columns(self, headers: list[str]) -> None:
        self._headers = headers
        self.setHorizontalHeaderLabels([self._wrap_header(header[:MAX_TEXT_LENGTH]) for header in headers])
        self.setRowHeight(ROLE_ROW, self.fontMetrics().height() + 14)
        self.setRowHeight(EVIDENCE_ROW, 2 * self.fontMetrics().height() + 8)
        for column, header in enumerate(headers):
            role_box = ValueComboBox()
            role_box.setAccessibleName(tr("Role of column {number}", number=column + 1))
            role_box.setToolTip(format_tooltip(header))
            role_box.activated.connect(functools.partial(self._assign_role, column))
            self.setCellWidget(ROLE_ROW, column, role_box)
            self.role_boxes.append(role_box)
            header_width = self.horizontalHeader().sectionSizeHint(column) + 8
            self.setColumnWidth(column, max(header_width, self._measure_cells(column), MIN_COLUMN_WIDTH))

    def _show_column(self, table: Table, column: int) -> None:
        role, unit = table.columns[column], table.get_unit(column)
        role_labels = {item.name: tr(item.name) for item in table.roles}
        self.role_boxes[column].set_items([(None, tr("no role")), *role_labels.items()])
        self.role_boxes[column].select_value(role)
        evidence = tr(table.get_evidence(column))
        if is_contested := any(column in pair and table.columns[pair[0]] for pair in table.rivals):
            evidence = tr("Ambiguous")
        for row, text in ((UNIT_ROW, unit.symbol if unit else ""), (EVIDENCE_ROW, evidence)):
            self.setItem(row, column, item := QTableWidgetItem(text))
            item.setBackground(QColor(theme.colours.window))
            item.setForeground(QColor(theme.colours.error if is_contested else theme.colours.muted))
            item.setToolTip(format_tooltip(text))
        for row in range(FIRST_DATA_ROW, 0 if role or is_contested else self.rowCount()):
            if cell_item := self.item(row, column):
                cell_item.setForeground(QColor(theme.colours.muted))

    def _measure_cells(self, column: int) -> int:
        texts = (item.text() for row in range(self.rowCount()) if (item := self.item(row, column)))
        return min(max(map(self.fontMetrics().horizontalAdvance, texts), default=0), MAX_TEXT_WIDTH) + 16

    def _wrap_header(self, header: str) -> str:
        """Break `header` into lines of at most MAX_TEXT_WIDTH, since QHeaderView does not wrap."""
        header = " ".join(header.split())
        layout, option = QTextLayout(header, self.horizontalHeader().font()), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        encoded, lines = header.encode("utf-16-le"), []  # Qt indexes text in UTF-16 code units.
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(MAX_TEXT_WIDTH)
            lines.append(encoded[2 * line.textStart() :][: 2 * line.textLength()].decode("utf-16-le").strip())
        layout.endLayout()
        return "\n".join(lines)

    def _assign_role(self, column: int, _: int) -> None:
        """Assign the selected role. If it is exclusive and another column has it, swap their roles."""
        assert self._table
        role, columns = self.role_boxes[column].currentData(), self._table.columns
        is_exclusive = any(item.name == role and not item.constraint for item in self._table.roles)
        changes = {columns.index(role): columns[column]} if is_exclusive and role in columns else {}
        self.columns_selected.emit(format_role_changes(self._table, changes | {column: role}))


def format_role_changes(table: Table, changes: dict[int, str | None]) -> str:
    """Return the `columns` option that applies `changes` to `table`.

    Columns that their headers identify are omitted if possible, so that open questions on them remain.
    """
    columns = tuple(changes.get(column, role) for column, role in enumerate(table.columns))
    header = table.region.header
    if not header or any(map(str.isdecimal, header)):  # A number would be mistaken for a column number.
        return format_columns(columns)
    entries = []
    for column, evidence in enumerate(table.evidence):
        if column in changes or evidence not in (None, Evidence.HEADER, Evidence.UNIT):
            label = header[column]
            is_unique = [other.casefold() for other in header].count(label.casefold()) == 1
            is_usable = label and is_unique and not {*",;\n"} & {*label}
            entries.append(f"{columns[column] or 'skip'}:{label if is_usable else column + 1}")
    return ",".join(entries)
