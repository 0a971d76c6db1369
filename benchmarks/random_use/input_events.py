"""Synthetic mouse and keyboard events. They are sent to a QWindow, so that Qt routes them like real input."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent, QKeySequence, QWheelEvent, QWindow
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget
from shiboken6 import isValid

LEFT_BUTTON, NO_MODIFIER = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def press_keys(window: QWidget, keys: str) -> None:
    if isValid(window) and window.isVisible():
        combination = QKeySequence(keys)[0]
        QTest.keyClick(window.windowHandle(), combination.key(), combination.keyboardModifiers())


def click_mouse(
    widget: QWidget, position: QPoint, modifier: Qt.KeyboardModifier = NO_MODIFIER, is_double: bool = False
) -> None:
    window, window_position = _map_to_window(widget, position)
    (QTest.mouseDClick if is_double else QTest.mouseClick)(window, LEFT_BUTTON, modifier, window_position)


def open_context_menu(widget: QWidget, position: QPoint) -> None:
    window, window_position = _map_to_window(widget, position)
    positions = window_position, window.mapToGlobal(window_position)
    QApplication.sendEvent(window, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, *positions))


def drag_mouse(widget: QWidget, path: list[QPoint], modifier: Qt.KeyboardModifier, keys: str = "") -> None:
    """Drag along `path`, pressing `keys` after the first move while the button is down."""
    (window, start), top_level = _map_to_window(widget, path[0]), widget.window()
    positions = [start + point - path[0] for point in path[1:]]
    QTest.mousePress(window, LEFT_BUTTON, modifier, start)
    for position in positions:
        if isValid(window):
            QTest.mouseMove(window, position)
        if keys and position is positions[0]:
            press_keys(top_level, keys)
    if isValid(window):
        QTest.mouseRelease(window, LEFT_BUTTON, modifier, positions[-1])


def move_mouse(widget: QWidget, position: QPoint) -> None:
    QTest.mouseMove(*_map_to_window(widget, position))


def scroll_wheel(widget: QWidget, position: QPoint, step_count: int) -> None:
    window, window_position = _map_to_window(widget, position)
    positions = QPointF(window_position), QPointF(window.mapToGlobal(window_position))
    deltas, phase = (QPoint(), QPoint(0, 120 * step_count)), Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(*positions, *deltas, Qt.MouseButton.NoButton, NO_MODIFIER, phase, False)
    QApplication.sendEvent(window, event)


def drop_data(window: QWidget, mime_data: QMimeData) -> None:
    arguments = (QPointF(), Qt.DropAction.CopyAction, mime_data, LEFT_BUTTON, NO_MODIFIER)
    QApplication.sendEvent(window, enter_event := QDragEnterEvent(*arguments))
    if enter_event.isAccepted():
        QApplication.sendEvent(window, QDropEvent(*arguments))


def _map_to_window(widget: QWidget, position: QPoint) -> tuple[QWindow, QPoint]:
    """Scroll `position` into view, and return the window and the position in its coordinates."""
    top_level = widget.window()
    for area in top_level.findChildren(QScrollArea):
        if area.widget() and area.widget().isAncestorOf(widget):
            area.ensureVisible(*widget.mapTo(area.widget(), position).toTuple())
    return top_level.windowHandle(), widget.mapTo(top_level, position)
