"""One table of an explanation, with its caption."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from gui.app.theme import theme
from gui.app.translation import tr, tr_data
from gui.widgets.common import ElidedLabel, create_column, format_tooltip
from gui.widgets.table_clipboard import TableClipboard
from solvers.core.snapshot import ExplanationTable

MIN_VISIBLE_ROWS, MAX_VISIBLE_ROWS = 3, 10
MAX_WIDTH = 520
HEADER_PADDING = 18
MIN_ELIDED_WIDTH = 110  # Of the widest column. A narrower table scrolls.


class ExplanationTableView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.caption, self.tree = ElidedLabel("heading"), QTreeWidget()
        self.tree.setRootIsDecorated(False)
        self.tree.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.tree.header().setStretchLastSection(False)
        self.tree.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self._column_widths: list[int] = []  # Without elision.
        TableClipboard(self.tree)
        self.setLayout(create_column(self.caption, self.tree, spacing=2, grow=self.tree))

    def show_table(self, table: ExplanationTable | None) -> None:
        self.setVisible(table is not None)
        self.tree.clear()
        if table is None:
            return
        tree, bold_font = self.tree, self.font()
        bold_font.setBold(True)
        self.caption.setText(tr(table.title))
        self.caption.setVisible(bool(table.title))
        tree.setColumnCount(len(table.columns))
        tree.setHeaderLabels([tr(title) for title in table.columns])
        items = [QTreeWidgetItem([tr_data(cell) for cell in cells]) for cells in table.rows]
        tree.addTopLevelItems(items)
        for row in sorted(table.selected_rows, reverse=True):
            for column in range(len(table.columns)):
                items[row].setData(column, Qt.ItemDataRole.FontRole, bold_font)
            items[row].setSelected(True)
            tree.scrollToItem(items[row])
        header_metrics = tree.header().fontMetrics()
        self._column_widths = [
            max(tree.sizeHintForColumn(column), header_metrics.horizontalAdvance(tr(title)) + HEADER_PADDING)
            for column, title in enumerate(table.columns)
        ]
        self._fit_columns()
        self.updateGeometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()

    def _fit_columns(self) -> None:
        """Elide the widest column if the table does not fit, and put its texts in tooltips."""
        widths, excess_width = self._column_widths, max(self._full_width - self.width(), 0)
        for column, width in enumerate(widths):
            is_elided = excess_width > 0 and width > MIN_ELIDED_WIDTH and column == widths.index(max(widths))
            self.tree.setColumnWidth(
                column, max(width - excess_width, MIN_ELIDED_WIDTH) if is_elided else width
            )
            for item in filter(None, map(self.tree.topLevelItem, range(self.tree.topLevelItemCount()))):
                item.setToolTip(column, format_tooltip(item.text(column)) if is_elided else "")

    @property
    def _full_width(self) -> int:
        return sum(self._column_widths) + self.tree.verticalScrollBar().sizeHint().width() + 4

    @property
    def hidden_height(self) -> int:
        """The height beyond `sizeHint` that further rows need."""
        row_count = min(self.tree.topLevelItemCount(), MAX_VISIBLE_ROWS) - MIN_VISIBLE_ROWS
        return max(row_count, 0) * self._row_height

    @property
    def _row_height(self) -> int:
        return max(self.tree.sizeHintForRow(0), self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        tree, caption_height = self.tree, 0 if self.caption.isHidden() else self.caption.sizeHint().height()
        height = caption_height + tree.header().sizeHint().height() + MIN_VISIBLE_ROWS * self._row_height + 8
        return QSize(min(self._full_width, theme.scale_size(MAX_WIDTH)), height)

    def minimumSizeHint(self) -> QSize:
        return QSize(80, self.sizeHint().height())
