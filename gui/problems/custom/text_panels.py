"""The panels beside the plots: the solution as text, and what the code prints."""

from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QGuiApplication, QShowEvent, QTextCursor
from PySide6.QtWidgets import QFrame

from gui.app.translation import tr
from gui.problems.custom.streams import stream_capture
from gui.problems.custom.timed_function import TimedFunction
from gui.widgets.code_editor import MonospaceText
from gui.widgets.common import ThemedAction, create_button, create_column, create_row
from solvers.problems.custom.plain_calls import format_values

MAX_DISPLAYED_LENGTH = 20_000  # Laying out more would stall every frame. Copy takes the whole text.
MAX_DISPLAYED_VALUE_COUNT = 1000
MAX_OUTPUT_LINE_COUNT = 1000
OUTPUT_INTERVAL_MS = 200


class SolutionPanel(QFrame):
    """The result of the user's `format_solution`, if there is one, followed by `x` as a Python list."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "surface")
        self.function = TimedFunction(self, "format_solution")
        self._solution: Any = None
        self.text_view = MonospaceText(tr("Solution"), read_only=True)
        self.text_view.setLineWrapMode(self.text_view.LineWrapMode.WidgetWidth)
        self.text_view.setPlaceholderText(tr("Not solved yet."))
        self.copy_action = ThemedAction(self, tr("Copy"), self._copy_text, icon="paste")
        header = create_row(None, create_button(self.copy_action, flat=True), margins=(6, 4, 6, 0))
        self.setLayout(create_column(header, self.text_view, spacing=0))
        self.function.retry_requested.connect(self._update_text)

    def show_solution(self, solution: Any) -> None:
        self._solution = solution
        self.copy_action.setEnabled(solution is not None)
        self._update_text()

    def showEvent(self, event: QShowEvent) -> None:
        self._update_text()

    def _update_text(self) -> None:
        if self._solution is None:
            self.text_view.clear()
        elif self.isVisible() and not self.function.defer_call():
            text = self._format_solution(MAX_DISPLAYED_VALUE_COUNT)
            text = text if len(text) <= MAX_DISPLAYED_LENGTH else text[:MAX_DISPLAYED_LENGTH] + "…"
            if text != self.text_view.toPlainText():  # Preserve the selection.
                self.text_view.setPlainText(text)

    def _format_solution(self, max_value_count: int) -> str:
        x = self._solution.x
        text = self.function.call_function(x.copy()) if self.function.is_callable else None
        values = f"x = {format_values(x, max_value_count)}"
        return values if text is None else f"{text}\n\n{values}"

    def _copy_text(self) -> None:
        QGuiApplication.clipboard().setText(self._format_solution(len(self._solution.x)))


class OutputPanel(MonospaceText):
    output_started = Signal()  # The first output since the panel was cleared.

    def __init__(self) -> None:
        super().__init__(tr("Output"), read_only=True)
        self.setPlaceholderText(tr("What the code prints appears here."))
        self.setMaximumBlockCount(MAX_OUTPUT_LINE_COUNT)
        self._timer = QTimer(self, interval=OUTPUT_INTERVAL_MS)
        self._timer.timeout.connect(self.append_output)

    def set_capturing(self, is_capturing: bool) -> None:
        stream_capture.set_active(self, is_capturing)
        if not is_capturing:
            self._timer.stop()
            self.append_output()
        elif not self._timer.isActive():
            self._timer.start()

    def append_output(self) -> None:
        if not (text := stream_capture.take_text()):
            return
        if self.document().isEmpty():
            self.output_started.emit()
        self.moveCursor(QTextCursor.MoveOperation.End)
        # An endless line would escape the limit on the line count.
        separator = "\n" if self.textCursor().positionInBlock() > MAX_DISPLAYED_LENGTH // 10 else ""
        self.insertPlainText(separator + text[-MAX_DISPLAYED_LENGTH:])
        self.ensureCursorVisible()
