"""The bar above the canvas that displays errors and messages."""

import sys
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QBoxLayout, QDialog, QDialogButtonBox, QFrame, QPlainTextEdit

from gui.app.translation import tr
from gui.models.messages import Message
from gui.widgets.common import (
    ThemedAction,
    create_button,
    create_column,
    create_icon_button,
    create_label,
    create_row,
    set_role,
)
from gui.widgets.figure_buttons import WidgetRequest, send_request
from gui.widgets.maximiser import keep_when_maximised
from solvers.errors import InputError

MAX_MESSAGE_LENGTH = 700
MAX_INLINE_LENGTH = 200  # Beside longer text, buttons are stacked so that they leave it more width.


def describe_error(error: BaseException) -> str:
    """Return the translated message of `error`, or an empty string if it is an unexpected exception."""
    if isinstance(error, InputError):
        return tr(error.text)
    return tr("There is not enough memory for this.") if isinstance(error, MemoryError) else ""


class MessageBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.label = create_label(wrap=True)
        self.label.setMinimumWidth(1)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        close = create_icon_button(ThemedAction(self, tr("Dismiss"), self.clear_message, icon="close"))
        self.message_actions: list[ThemedAction] = []
        self._buttons = create_row()
        self.setLayout(create_row(self.label, self._buttons, close, margins=(12, 5, 6, 5), grow=self.label))
        keep_when_maximised(self)
        self.hide()

    @property
    def text(self) -> str:
        return self.label.text()

    def show_message(self, text: str, role: str = "notice") -> None:
        set_role(self, role)
        self.label.setText(text if len(text) <= MAX_MESSAGE_LENGTH else text[:MAX_MESSAGE_LENGTH] + "…")
        self.message_actions = []
        directions, is_long = QBoxLayout.Direction, len(text) > MAX_INLINE_LENGTH
        self._buttons.setDirection(directions.TopToBottom if is_long else directions.LeftToRight)
        while (item := self._buttons.takeAt(0)) and (old_button := item.widget()):
            old_button.hide()
            old_button.deleteLater()
        if len(text) > MAX_MESSAGE_LENGTH:
            self.add_action(tr("Show all"), lambda: self._show_full_text(text))
        self.setVisible(bool(text))
        if text and role == "alarm":
            send_request(self, WidgetRequest.REVEAL)

    def show_prompt(self, text: str, caption: str, callback: Callable[[], None]) -> None:
        """Show `text` with one button, labelled `caption`."""
        self.show_message(text)
        self.add_action(caption, callback)

    def add_action(self, caption: str, callback: Callable[[], object]) -> None:
        """Add a button to the current message."""
        self.message_actions.append(action := ThemedAction(self, caption, callback))
        self._buttons.addWidget(button := create_button(action))
        action.setParent(button)

    def add_copy_action(self, get_details: Callable[[], str]) -> None:
        self.add_action(tr("Copy details"), lambda: QGuiApplication.clipboard().setText(get_details()))

    def show_error(self, error: BaseException) -> None:
        """Show an expected error. Pass any other exception to `sys.excepthook`, as if it were uncaught."""
        if text := describe_error(error):
            self.show_message(text, "alarm")
        else:
            sys.excepthook(type(error), error, error.__traceback__)

    def show_posted_message(self, message: Message) -> None:
        self.show_message(message.text, message.role)
        for caption, callback in message.actions:
            self.add_action(caption, callback)

    def clear_message(self) -> None:
        self.show_message("")

    def _show_full_text(self, text: str) -> None:
        dialog = QDialog(self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(dialog.reject)
        editor = QPlainTextEdit(text, readOnly=True)
        dialog.setLayout(create_column(editor, buttons, margins=(12, 12, 12, 10)))
        dialog.resize(640, 360)
        dialog.open()
