"""An algorithm's pseudocode, with the lines of the current step highlighted."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QScrollArea

from gui.app.theme import theme
from gui.app.translation import tr
from gui.widgets.common import create_column, create_label, create_surface

HIGHLIGHT_STYLE = "background: {selection}; border-left: 3px solid {accent};"
PLAIN_STYLE = "color: {muted}; border-left: 3px solid transparent;"


class PseudocodeView(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(tr("Pseudocode"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.labels: list[QLabel] = []
        self.highlighted_lines: frozenset[int] = frozenset()
        self._lines: Sequence[str] = ()
        self._column = create_column(None, margins=(4, 6, 2, 2), spacing=0)
        self._page = create_surface(self._column)
        self.setWidget(self._page)
        theme.changed.connect(self._style_labels)

    def show_lines(self, lines: Sequence[str]) -> None:
        if lines == self._lines:
            return
        for label in self.labels:
            self._column.removeWidget(label)
            label.hide()
            label.deleteLater()
        self._lines, self.labels = lines, [create_label(tr(line).strip(), wrap=True) for line in lines]
        for index, label in enumerate(self.labels):
            label.setMinimumWidth(1)
            self._column.insertWidget(index, label)
            label.show()
        self._style_labels()

    def highlight_lines(self, indices: Collection[int]) -> None:
        if frozenset(indices) != self.highlighted_lines:
            self.highlighted_lines = frozenset(indices)
            self._style_labels()
        self._scroll_to_highlight()

    @property
    def preferred_width(self) -> int:
        """The width at which no line wraps."""
        metrics = self.fontMetrics()
        widths = (label.indent() + metrics.horizontalAdvance(label.text()) for label in self.labels)
        return max(widths, default=0) + 16 + self.verticalScrollBar().sizeHint().width()

    def compute_height(self, width: int) -> int:
        """Allow for a scroll bar, which would otherwise wrap further lines and so never disappear."""
        return self._page.heightForWidth(width - self.verticalScrollBar().sizeHint().width()) + 4

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 20)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scroll_to_highlight()

    def _scroll_to_highlight(self) -> None:
        for index in sorted(self.highlighted_lines & {*range(len(self.labels))}, reverse=True):
            self.ensureWidgetVisible(self.labels[index], 0, 4)

    def _style_labels(self) -> None:
        space_width = self.fontMetrics().height() // 3
        for index, (line, label) in enumerate(zip(self._lines, self.labels, strict=True)):
            label.setIndent(4 + space_width * (len(line) - len(line.lstrip(" "))))
            style = HIGHLIGHT_STYLE if index in self.highlighted_lines else PLAIN_STYLE
            if (sheet := style.format_map(vars(theme.colours))) != label.styleSheet():
                label.setStyleSheet(sheet)
