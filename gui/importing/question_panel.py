"""The import preview's banner: each question with the buttons that answer it, or else the notes."""

import contextlib
import functools
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from gui.app.translation import tr
from gui.importing.import_result import ImportResult
from gui.models.formatting import format_setting
from gui.widgets.common import create_column, create_label, create_row, set_role, set_tooltip, wrap_layout
from solvers.errors import InputError, Suggestion

MAX_PARAGRAPH_LENGTH = 1200
MAX_PARAGRAPHS = 4
ROW_WIDTH = 780  # Pixels for one row of buttons.


class QuestionPanel(QFrame):
    answered = Signal(str, object)  # An option's key and value.

    def __init__(self) -> None:
        super().__init__()
        self.labels: list[QLabel] = []
        self.buttons: list[QPushButton] = []
        self._content = QWidget(self)
        self._layout = create_column(self._content, margins=(12, 8, 12, 8))
        self.setLayout(self._layout)

    @property
    def text(self) -> str:
        return "\n".join(label.text() for label in self.labels)

    def show_result(self, result: ImportResult, errors: Sequence[InputError]) -> None:
        """Show `errors` or, if there are none, the notes of `result`."""
        self.labels, self.buttons, column = [], [], create_column()
        paragraphs: list[Sequence[str]] = [[error.text] for error in errors[:MAX_PARAGRAPHS]]
        for messages in paragraphs or [result.messages]:
            suggestions = result.list_suggestions(messages)
            text = " ".join(result.format_message(message, suggestions) for message in messages)
            label = create_label(text[:MAX_PARAGRAPH_LENGTH] or tr("The file is read."), wrap=True)
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            label.setMinimumWidth(1)
            self.labels.append(label)
            column.addWidget(label)
            for row in _split_rows(self._create_buttons(result, suggestions)):
                column.addLayout(create_row(*row, None))
        self._content.hide()
        self._content.deleteLater()
        self._content = wrap_layout(column)
        self._layout.addWidget(self._content)
        self._content.show()
        set_role(self, "alarm" if errors or result.warnings else "notice")

    def _create_buttons(self, result: ImportResult, suggestions: Sequence[Suggestion]) -> list[QPushButton]:
        buttons = []
        for suggestion in suggestions:
            with contextlib.suppress(InputError):
                field = result.fields[suggestion.key]
                value, label = field.parse_value(suggestion.value), tr(field.info.label)
                if field.name == "columns":
                    text = _format_columns_answer(result, value)
                else:
                    text = label if value is True else f"{label}: {format_setting(field, value)}"
                button = QPushButton(autoDefault=False)
                text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, ROW_WIDTH - 40)
                button.setText(text.replace("&", "&&"))
                set_tooltip(button, "" if field.name == "columns" else tr(field.info.help))
                button.clicked.connect(functools.partial(self._emit_answer, field.name, value))
                buttons.append(button)
        self.buttons += buttons
        return buttons

    def _emit_answer(self, key: str, value: object) -> None:
        self.answered.emit(key, value)


def _format_columns_answer(result: ImportResult, option: str) -> str:
    """List the roles in `option`. Of `role:header` entries show the last, since the others are in effect."""
    role, separator, label = option.rpartition(",")[2].partition(":")
    if not separator or not (table := result.table):
        return option.replace(",", ", ")
    if label.isdecimal() and label not in table.region.header:
        header = table.get_header(int(label) - 1)
        label = tr("{header} (column {number})", header=header, number=label)
    return f"{tr(role)}: {label}"


def _split_rows(buttons: Sequence[QPushButton]) -> list[list[QPushButton]]:
    """Distribute `buttons` in order over rows of at most ROW_WIDTH."""
    rows: list[list[QPushButton]] = []
    for button in buttons:
        if not rows or sum(other.sizeHint().width() for other in (*rows[-1], button)) > ROW_WIDTH:
            rows.append([])
        rows[-1].append(button)
    return rows
