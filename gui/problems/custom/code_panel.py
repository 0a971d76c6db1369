"""The editor, with the bars and the message that concern its code."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QStackedLayout

from gui.app.translation import tr, tr_data
from gui.widgets.code_editor import CodeEditor, MarkColour
from gui.widgets.common import create_column, create_label, create_row, set_role
from gui.widgets.message_bar import MAX_MESSAGE_LENGTH
from solvers.errors import CodeError


class CodePanel(QFrame):
    """An earlier run's code has an editor of its own, so that viewing it preserves the undo history."""

    def __init__(self) -> None:
        super().__init__()
        self.editor, self.earlier_editor = CodeEditor(), CodeEditor(read_only=True)
        self.error: CodeError | None = None
        self._warnings: tuple[CodeError, ...] = ()
        self._has_warning_text = False
        self._stack = QStackedLayout()
        for editor in (self.editor, self.earlier_editor):
            self._stack.addWidget(editor)
        self.message_label = create_label(wrap=True)
        self.message_label.setMinimumWidth(1)
        self.message_label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._message_frame = QFrame()
        self._message_frame.setLayout(create_row(self.message_label, margins=(12, 5, 12, 5)))
        self._message_frame.hide()
        self.setLayout(create_column(self._stack, self._message_frame, spacing=0, grow=self._stack))

    @property
    def current_editor(self) -> CodeEditor:
        return (self.editor, self.earlier_editor)[self._stack.currentIndex()]

    def show_earlier_code(self, code: str | None) -> None:
        """With None, return to the document's code."""
        if code is not None:
            self.earlier_editor.set_code(code)
        self._stack.setCurrentIndex(code is not None)

    def show_error(self, error: CodeError | None) -> None:
        self.error = error
        self._update_message()
        if error and error.line:
            self.layout().activate()  # type: ignore[union-attr]
            self.current_editor.reveal_line(error.line)

    def show_warnings(self, warnings: tuple[CodeError, ...], has_text: bool) -> None:
        """Mark the lines that prevented compilation."""
        if (warnings, has_text) != (self._warnings, self._has_warning_text):
            self._warnings, self._has_warning_text = warnings, has_text
            self._update_message()

    def _update_message(self) -> None:
        marks: dict[int, MarkColour] = {item.line: "highlight" for item in self._warnings if item.line}
        if self.error and self.error.line:
            marks[self.error.line] = "error"
        for editor in (self.editor, self.earlier_editor):
            editor.set_marks(marks if editor is self.current_editor else {})
        errors = [self.error] if self.error else self._warnings if self._has_warning_text else []
        text = "\n".join(map(_format_error, errors))
        self.message_label.setText(text[:MAX_MESSAGE_LENGTH] + "…" * (len(text) > MAX_MESSAGE_LENGTH))
        set_role(self._message_frame, "alarm" if self.error else "notice")
        self._message_frame.setVisible(bool(text))


def _format_error(error: CodeError) -> str:
    return (
        tr("Line {line}: {cause}", line=error.line, cause=error.cause) if error.line else tr_data(error.text)
    )
