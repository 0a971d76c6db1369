"""A map whose locations can be selected, added and moved, by mouse or by keyboard."""

from collections.abc import Iterable
from typing import Literal

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from gui.app.theme import apply_opacity, theme
from gui.app.translation import tr
from gui.map.canvas import MapCanvas
from gui.map.point_items import MAX_ROUND_POINTS, NO_POINTS, DensePointsItem
from solvers.locations.locations import Locations

ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}
MOVE_STEP_PIXELS = 8
PAN_STEP_PIXELS = 40


class EditableMap(MapCanvas):
    """Emits edit requests in map coordinates. The view creates the new instance and displays it."""

    add_requested = Signal(float, float)
    move_requested = Signal(object, float, float)  # The location indices, dx and dy.
    location_clicked = Signal(int)
    menu_requested = Signal(object, object)  # The location or None, and the global position.
    selection_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.is_editable = True  # Whether locations can be added and moved. Selection is always enabled.
        self.selection = np.empty(0, np.intp)
        self._selection_markers = self.add_marker_layer(30)
        self._dense_selection = self.add_layer(DensePointsItem(), 30)
        self._press_position: QPointF | None = None
        self._drag_position = QPointF()
        self._pressed_location: int | None = None
        self._drag_mode: Literal["", "pan", "move", "select"] = ""
        self.instructions = tr(
            "Click the background to add a location, and a location to select it. Drag a location to move "
            "it, or the background to pan; Shift and drag selects an area, and the wheel zooms. By keyboard: "
            "N and P select the next and previous location, the arrows move it, A adds one in the centre and "
            "Delete removes it."
        )
        self.setAccessibleDescription(self.instructions)

    def show_locations(self, locations: Locations, fit: bool = True, sizes: np.ndarray | None = None) -> None:
        is_selection_valid = not fit and len(locations) == len(self.points)
        super().show_locations(locations, fit, sizes)
        self.select_locations(self.selection if is_selection_valid else ())

    def select_locations(self, locations: Iterable[int]) -> None:
        indices = locations if isinstance(locations, np.ndarray) else np.fromiter(locations, np.intp)
        previous_selection, self.selection = self.selection, np.flatnonzero(np.bincount(indices))
        self._draw_selection()
        if not np.array_equal(previous_selection, self.selection):
            self.selection_changed.emit()

    def focus_location(self, location: int) -> None:
        """Select `location`, show its hover text, and pan to it if it is not visible."""
        self.select_locations([location])
        self.set_hovered_location(location)
        if location not in self.find_points_within(self.view_box.viewRect()):
            self._pan_view(self.points[location] - self.pixel_to_point(QPointF(self.rect().center())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.RightButton:
            self._press_position = self._drag_position = event.position()
            self._pressed_location, self._drag_mode = self.find_location_at(event.position()), ""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press_position is None:
            super().mouseMoveEvent(event)
            return
        if not self._drag_mode:
            if (
                event.position() - self._press_position
            ).manhattanLength() < QApplication.startDragDistance() / 2:
                return
            self._begin_drag(event)
        point = self.pixel_to_point(event.position())
        if self._drag_mode == "pan":
            self._pan_view(self.pixel_to_point(self._drag_position) - point)
        elif self._drag_mode == "move":
            self._draw_selection(point - self.pixel_to_point(self._press_position))
        self._drag_position = event.position()
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._press_position is None:
            return
        start, end = self.pixel_to_point(self._press_position), self.pixel_to_point(event.position())
        drag_mode, self._drag_mode, self._press_position = self._drag_mode, "", None
        if drag_mode == "move":
            self._draw_selection()
            self.move_requested.emit(self.selection, *(end - start))
        elif drag_mode == "select":
            enclosed = self.find_points_within(QRectF(QPointF(*start), QPointF(*end)).normalized())
            self.select_locations(np.append(self.selection, enclosed))
        elif not drag_mode and event.button() == Qt.MouseButton.LeftButton:
            self._handle_click(end, _has_selection_modifier(event))
        self.viewport().update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        location = self.find_location_at(QPointF(event.pos()))
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            location = int(self.selection[0]) if len(self.selection) else None
        if location is not None and location not in self.selection:
            self.select_locations([location])
        self.menu_requested.emit(location, event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROWS:
            direction = np.array(ARROWS[Qt.Key(key)]) / self.pixels_per_unit
            if len(self.selection) and self.is_editable:
                self.move_requested.emit(self.selection, *(direction * MOVE_STEP_PIXELS))
            else:
                self._pan_view(direction * PAN_STEP_PIXELS)
        elif key in (Qt.Key.Key_N, Qt.Key.Key_P) and len(self.points):
            step = 1 if key == Qt.Key.Key_N else -1
            self.focus_location(
                int(self.selection[0] + step) % len(self.points) if len(self.selection) else 0
            )
        elif key in (Qt.Key.Key_A, Qt.Key.Key_Insert) and self.is_editable:
            self.add_requested.emit(*self.view_box.viewRect().center().toTuple())
            self.select_locations([len(self.points) - 1] if len(self.points) else [])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Space) and len(self.selection):
            self.location_clicked.emit(int(self.selection[0]))
        elif key == Qt.Key.Key_Escape:
            self.select_locations(())
        else:
            event.ignore()

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        super().drawForeground(painter, rect)
        if self._drag_mode == "select" and self._press_position is not None:
            painter.setPen(theme.colours.accent)
            painter.setBrush(apply_opacity(theme.colours.accent, 0.12))
            painter.drawRect(QRectF(self._press_position, self._drag_position).normalized())

    def _begin_drag(self, event: QMouseEvent) -> None:
        location = self._pressed_location
        self.set_hovered_location(None)
        if _has_selection_modifier(event):
            self._drag_mode = "select"
        elif location is not None and self.is_editable and event.buttons() & Qt.MouseButton.LeftButton:
            self._drag_mode = "move"
            if location not in self.selection:
                self.select_locations([location])
        else:
            self._drag_mode = "pan"

    def _handle_click(self, point: np.ndarray, extends_selection: bool) -> None:
        if (location := self._pressed_location) is not None:
            self.select_locations(
                set(self.selection.tolist()) ^ {location} if extends_selection else [location]
            )
            self.location_clicked.emit(location)
        elif len(self.selection):
            self.select_locations(self.selection if extends_selection else ())
        elif self.is_editable:
            self.add_requested.emit(*point)

    def _pan_view(self, offset: np.ndarray) -> None:
        self.view_box.translateBy(x=offset[0], y=offset[1])
        self.view_box.sigRangeChangedManually.emit([True, True])

    def _draw_selection(self, offset: np.ndarray | float = 0.0) -> None:
        accent = theme.colours.accent
        pen, brush = pg.mkPen(accent, width=theme.scale_line(2)), pg.mkBrush(apply_opacity(accent, 0.3))
        points = self.points.take(self.selection, axis=0) + offset
        sparse, dense = (NO_POINTS, points) if len(points) > MAX_ROUND_POINTS else (points, NO_POINTS)
        self._selection_markers.setData(pos=sparse, size=self.point_size + 8, pen=pen, brush=brush)
        self._dense_selection.set_points(dense, accent, self.point_size + 1)


def _has_selection_modifier(event: QMouseEvent) -> bool:
    return bool(event.modifiers() & (Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier))
