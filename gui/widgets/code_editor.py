"""A Python editor: highlighting, line numbers, indentation keys and marked lines."""

import re
from collections.abc import Callable, Mapping
from typing import Literal

from PySide6.QtCore import QMimeData, QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontDatabase,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTextEdit, QWidget

from gui.app.theme import apply_opacity, theme
from gui.app.translation import tr
from gui.widgets.code_highlighter import PythonHighlighter, count_utf16_units

type MarkColour = Literal["error", "highlight"]  # A field of `Colours`.

INDENT_WIDTH = 4
GUTTER_PADDING = 6
BLOCK_END = re.compile(r"\s*(return|pass|break|continue|raise)\b(?!.*[,\\]\s*$)")
BLOCK_START = re.compile(r"[^#]*[:(\[{]\s*(#.*)?")


class MonospaceText(QPlainTextEdit):
    """Unwrapped plain text in the system's fixed-width font, at the size of the application's font."""

    def __init__(self, accessible_name: str, read_only: bool = False) -> None:
        super().__init__(lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self.setAccessibleName(accessible_name)
        self.setProperty("role", "code")
        self.setAcceptDrops(False)  # The window opens dropped files.
        self.setReadOnly(read_only)
        theme.changed.connect(self._apply_theme)
        MonospaceText._apply_theme(self)

    def _apply_theme(self) -> None:
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setStyleHint(font.StyleHint.Monospace)
        font.setPointSizeF(QApplication.font().pointSizeF())
        self.setFont(font)
        self.setTabStopDistance(INDENT_WIDTH * self.fontMetrics().horizontalAdvance(" "))


class CodeEditor(MonospaceText):
    """Tab indents, so Escape moves the focus to the next widget."""

    edited = Signal()  # By the user, and not by `set_code`.
    file_pasted = Signal()

    def __init__(self, read_only: bool = False) -> None:
        super().__init__(tr("Code"), read_only)
        self.marks: Mapping[int, MarkColour] = {}  # By line number, from 1.
        self._known_code = ""  # `textChanged` also reports changes of highlighting.
        self._is_replacing = False
        self._highlighter, self._gutter = PythonHighlighter(self.document()), _Gutter(self)
        self.textChanged.connect(self._report_edit)
        self.blockCountChanged.connect(self._resize_gutter)
        self.updateRequest.connect(self._repaint_gutter)
        self._resize_gutter()

    @property
    def code(self) -> str:
        """The exact text. `toPlainText` would replace non-breaking spaces."""
        return self.document().toRawText().replace("\N{PARAGRAPH SEPARATOR}", "\n")

    def set_code(self, code: str, is_undoable: bool = False) -> None:
        """An undoable change replaces only the part that differs, which preserves the scroll position."""
        old_code, self._is_replacing = self.code, True
        if not is_undoable:
            self.setPlainText(code)
        elif code != old_code:
            start = _count_common_prefix(old_code, code)
            suffix_length = _count_common_prefix(old_code[start:][::-1], code[start:][::-1])
            cursor = QTextCursor(self.document())
            cursor.setPosition(count_utf16_units(old_code[:start]))
            end = count_utf16_units(old_code[: len(old_code) - suffix_length])
            cursor.setPosition(end, cursor.MoveMode.KeepAnchor)
            cursor.insertText(code[start : len(code) - suffix_length])
        self._known_code, self._is_replacing = self.code, False

    def set_marks(self, marks: Mapping[int, MarkColour]) -> None:
        """Tint whole lines."""
        self.marks, selections = marks, []
        for line, colour in marks.items():
            if (block := self.document().findBlockByNumber(line - 1)).isValid():
                selections.append(selection := QTextEdit.ExtraSelection())
                selection.cursor = QTextCursor(block)
                selection.format.setBackground(apply_opacity(getattr(theme.colours, colour), 0.2))
                selection.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        self.setExtraSelections(selections)
        self._gutter.update()

    def reveal_line(self, line: int) -> None:
        if (block := self.document().findBlockByNumber(line - 1)).isValid():
            cursor = QTextCursor(block)
            cursor.setPosition(block.position() + len(_get_indentation(block.text())))
            self.setTextCursor(cursor)
            self.centerCursor()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor, key = self.textCursor(), event.key()
        has_control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        before = _get_text_before(cursor)
        if self.isReadOnly():
            super().keyPressEvent(event)
        elif key == Qt.Key.Key_Escape:
            QWidget.focusNextPrevChild(self, True)
        elif key == Qt.Key.Key_Slash and has_control:
            self._toggle_comment()
        elif key == Qt.Key.Key_Y and has_control:
            self.redo()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.insertPlainText("\n" + _compute_next_indentation(before))
        elif has_control:
            super().keyPressEvent(event)
        elif key == Qt.Key.Key_Backtab:
            self._replace_line_starts(rf"\t| {{0,{INDENT_WIDTH}}}", lambda _: "")
        elif key == Qt.Key.Key_Tab and cursor.hasSelection():
            self._replace_line_starts("", lambda _: " " * INDENT_WIDTH)
        elif key == Qt.Key.Key_Tab:
            self.insertPlainText(" " * (INDENT_WIDTH - len(before) % INDENT_WIDTH))
        elif key == Qt.Key.Key_Backspace and set(before) == {" "} and not cursor.hasSelection():
            count = (len(before) - 1) % INDENT_WIDTH + 1
            cursor.movePosition(cursor.MoveOperation.Left, cursor.MoveMode.KeepAnchor, count)
            cursor.removeSelectedText()
        else:
            super().keyPressEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if any(url.isLocalFile() for url in source.urls()):
            self.file_pasted.emit()
        else:
            super().insertFromMimeData(source)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._resize_gutter()

    def _apply_theme(self) -> None:
        super()._apply_theme()
        self._highlighter.rehighlight()
        self.set_marks(self.marks)
        self._resize_gutter()

    def _report_edit(self) -> None:
        if not self._is_replacing and (code := self.code) != self._known_code:
            self._known_code = code
            self.edited.emit()

    def _list_selected_lines(self) -> list[QTextCursor]:
        """Return a cursor at the start of each non-blank line that the selection touches."""
        cursor, document = self.textCursor(), self.document()
        start, end = cursor.selectionStart(), cursor.selectionEnd() - cursor.hasSelection()
        numbers = range(document.findBlock(start).blockNumber(), document.findBlock(end).blockNumber() + 1)
        blocks = map(document.findBlockByNumber, numbers)
        return [QTextCursor(block) for block in blocks if block.text().strip() or len(numbers) == 1]

    def _replace_line_starts(self, pattern: str, replace: Callable[[re.Match[str]], str]) -> None:
        """Replace the match of `pattern` at the start of each selected line, as one undo step."""
        (group := self.textCursor()).beginEditBlock()
        for cursor in self._list_selected_lines():
            if match := re.match(pattern, cursor.block().text()):
                cursor.setPosition(cursor.position() + match.end(), cursor.MoveMode.KeepAnchor)
                cursor.insertText(replace(match))
        group.endEditBlock()

    def _toggle_comment(self) -> None:
        lines = [cursor.block().text() for cursor in self._list_selected_lines()]
        if all(line.lstrip().startswith("#") for line in lines):
            self._replace_line_starts(r"(\s*)# ?", lambda match: match[1])
        else:
            width = min(len(_get_indentation(line)) for line in lines)
            self._replace_line_starts(rf"\s{{{width}}}", lambda match: f"{match[0]}# ")

    def _resize_gutter(self) -> None:
        digits = "9" * max(len(str(self.blockCount())), 2)
        width = self.fontMetrics().horizontalAdvance(digits) + 2 * GUTTER_PADDING
        self.setViewportMargins(width, 0, 0, 0)
        area = self.contentsRect()
        self._gutter.setGeometry(area.left(), area.top(), width, area.height())

    def _repaint_gutter(self) -> None:
        self._gutter.update()


class _Gutter(QWidget):
    def __init__(self, editor: CodeEditor) -> None:
        super().__init__(editor)
        self._editor = editor

    def paintEvent(self, event: QPaintEvent) -> None:
        editor, block = self._editor, self._editor.firstVisibleBlock()
        with QPainter(self) as painter:
            painter.setFont(editor.font())
            while block.isValid():
                bounds = editor.blockBoundingGeometry(block).translated(editor.contentOffset()).toRect()
                if bounds.top() > self.height():
                    break
                line = block.blockNumber() + 1
                painter.setPen(QColor(getattr(theme.colours, editor.marks.get(line, "muted"))))
                area = QRect(0, bounds.top(), self.width() - GUTTER_PADDING, bounds.height())
                painter.drawText(area, Qt.AlignmentFlag.AlignRight, str(line))
                block = block.next()


def _count_common_prefix(first: str, second: str) -> int:
    mismatches = (index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(mismatches, min(len(first), len(second)))


def _get_indentation(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _get_text_before(cursor: QTextCursor) -> str:
    """Return the text from the start of the line to the start of the selection."""
    prefix = QTextCursor(cursor)
    prefix.setPosition(cursor.selectionStart())
    prefix.movePosition(cursor.MoveOperation.StartOfBlock, cursor.MoveMode.KeepAnchor)
    return prefix.selectedText()


def _compute_next_indentation(line: str) -> str:
    indentation = _get_indentation(line)
    unit = "\t" if indentation.endswith("\t") else " " * INDENT_WIDTH
    if BLOCK_START.fullmatch(line):
        return indentation + unit
    return indentation.removesuffix(unit) if BLOCK_END.match(line) else indentation
