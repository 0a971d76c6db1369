"""The buttons that save or maximise a plot or a view, and the event that carries their requests."""

import enum

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QToolButton, QWidget

from gui.app.translation import tr
from gui.widgets.common import ThemedAction, create_icon_button


class WidgetRequest(enum.Enum):
    SAVE_PICTURE = enum.auto()
    TOGGLE_MAXIMISED = enum.auto()
    REVEAL = enum.auto()  # Restore the layout, if another widget is maximised.


class WidgetRequestEvent(QEvent):
    """Sent to the window that contains `widget`, so that the widget needs no reference to what serves it."""

    TYPE = QEvent.Type(QEvent.registerEventType())

    def __init__(self, widget: QWidget, request: WidgetRequest) -> None:
        super().__init__(self.TYPE)
        self.widget, self.request = widget, request


def send_request(widget: QWidget, request: WidgetRequest) -> None:
    QCoreApplication.sendEvent(widget.window(), WidgetRequestEvent(widget, request))


def create_save_button(figure: QWidget) -> QToolButton:
    return _create_request_button(figure, WidgetRequest.SAVE_PICTURE, tr("Save this plot…"), "save")


def create_maximise_button(widget: QWidget, text: str = "") -> QToolButton:
    text = text or tr("Maximise or restore")
    return _create_request_button(widget, WidgetRequest.TOGGLE_MAXIMISED, text, "maximise")


def _create_request_button(widget: QWidget, request: WidgetRequest, text: str, icon: str) -> QToolButton:
    action = ThemedAction(widget, text, lambda: send_request(widget, request), icon=icon, colour="muted")
    return create_icon_button(action)
