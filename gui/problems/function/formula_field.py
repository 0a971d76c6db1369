"""The field for a formula or its constraints, which underlines the span of a syntax error."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPaintEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from gui.app.theme import theme
from gui.widgets.common import set_role, set_tooltip

MAX_LINES = 4


class FormulaField(QPlainTextEdit):
    committed = Signal()  # On Enter, and when the field loses the focus.

    def __init__(self, name: str, tooltip: str) -> None:
        super().__init__(tabChangesFocus=True)
        self.setAccessibleName(name)
        set_tooltip(self, tooltip)
        self.setAcceptDrops(False)  # The main window handles drops.
        self.document().setDocumentMargin(3)
        self._update_height()

    def show_text(self, text: str) -> None:
        """Scroll to the end of a new `text`, where the result follows any definitions."""
        if text != self.toPlainText():
            self.setPlainText(text)
            self.moveCursor(QTextCursor.MoveOperation.End)

    def underline_span(self, span: tuple[int, int] | None) -> None:
        """Underline the characters in `span`, or the last character if `span` starts beyond the text."""
        set_role(self, "error" if span else "")
        if span is None:
            self.setExtraSelections([])
            return
        text, error_format, cursor = self.toPlainText(), QTextCharFormat(), QTextCursor(self.document())
        offsets = (max(min(span[0], len(text.rstrip()) - 1), 0), span[1])
        # Qt's positions are in UTF-16 code units.
        start, end = (len(text[:offset].encode("utf-16-le", "replace")) // 2 for offset in offsets)
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        error_format.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        error_format.setUnderlineColor(QColor(theme.colours.error))
        error_format.setForeground(QColor(theme.colours.error))
        error_format.setBackground(QColor(theme.colours.error_surface))
        selection = QTextEdit.ExtraSelection()
        selection.cursor, selection.format = cursor, error_format
        self.setExtraSelections([selection])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not self.isReadOnly():
            self.insertPlainText("\n")
        else:
            self.committed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.committed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self._update_height()  # Qt may wrap lines only when it paints, without emitting a signal.

    def _update_height(self) -> None:
        line_count = max(int(self.document().size().height()), 1)
        visible, hidden = Qt.ScrollBarPolicy.ScrollBarAlwaysOn, Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setVerticalScrollBarPolicy(visible if line_count > MAX_LINES else hidden)
        self.setFixedHeight(min(line_count, MAX_LINES) * self.fontMetrics().lineSpacing() + 10)
