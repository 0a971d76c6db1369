"""The text field in which a board is typed or pasted."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from gui.app.translation import tr
from gui.widgets.common import set_role, set_tooltip
from solvers.errors import InputError


class BoardField(QLineEdit):
    """Commits on Enter or on losing the focus. Invalid text remains in the field for correction."""

    rejected = Signal(str)  # The translated message of the InputError that `apply_text` raised.

    def __init__(self, name: str, apply_text: Callable[[str], None]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._apply_text, self._committed_text = apply_text, ""
        set_tooltip(self, tr("Type or paste the tiles row by row, with 0, _ or a dot as the blank."))
        self.editingFinished.connect(self.commit_text)

    def show_text(self, text: str) -> None:
        self._committed_text = text
        self.setText(text)
        self.setCursorPosition(0)
        set_role(self, "")

    def commit_text(self) -> bool:
        if self.isReadOnly() or self.text() == self._committed_text:
            return True
        try:
            self._apply_text(self.text())
        except InputError as error:
            set_role(self, "error")
            self.rejected.emit(tr(error.text))
            return False
        return True
