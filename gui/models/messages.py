"""Messages for the user, which a view shows in its message bar."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

type MessageAction = tuple[str, Callable[[], object]]  # A button's caption and callback.


@dataclass(frozen=True)
class Message:
    text: str  # Translated. An empty text hides the bar.
    actions: tuple[MessageAction, ...] = ()
    role: str = "notice"  # Or "alarm".


class MessageChannel(QObject):
    posted = Signal(object)  # A Message.
    failed = Signal(object)  # An exception.

    def post_message(self, text: str, *actions: MessageAction, role: str = "notice") -> None:
        self.posted.emit(Message(text, actions, role))

    def clear_message(self) -> None:
        self.post_message("")

    def report_error(self, error: BaseException) -> None:
        self.failed.emit(error)
