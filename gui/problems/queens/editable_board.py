"""A board on which queens are placed, dragged and removed, by mouse or keyboard."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen

from gui.app.theme import apply_opacity, theme
from gui.problems.queens.board import BoardCanvas, Square
from solvers.problems.queens.instance import EMPTY

ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class EditableBoard(BoardCanvas):
    """A column holds at most one queen, so placing a queen in an occupied column moves that queen."""

    edit_requested = Signal(object)  # The requested rows.

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.read_only = False
        self._current_square: Square | None = None
        self._pressed_square: Square | None = None
        self._drag_position: QPointF | None = None

    def remove_current_queen(self) -> None:
        if self._has_queen(self._current_square):
            self._toggle_queen(self._current_square)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_square = self._current_square = self._find_square_at(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._current_square = self._find_square_at(event.position())
        self._drag_position = event.position() if self._has_queen(self._pressed_square) else None
        if self.is_chessboard:
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        source, target = self._pressed_square, self._find_square_at(event.position())
        self._pressed_square = self._drag_position = None
        if source == target:
            self._toggle_queen(target)
        elif source and self._has_queen(source):
            rows = self.rows.copy()
            rows[source[0]] = rows[target[0]] if target else EMPTY  # Swap the two columns' queens.
            if target:
                rows[target[0]] = target[1]
            self.edit_requested.emit(rows)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._current_square = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS and self.is_chessboard:
            offset = ARROWS[Qt.Key(event.key())]
            square = np.add(self._current_square, offset) if self._current_square else (0, 0)
            self._current_square = tuple(np.clip(square, 0, len(self.rows) - 1).tolist())
            self.update()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._toggle_queen(self._current_square)
        else:
            super().keyPressEvent(event)

    def paint_overlay(self, painter: QPainter) -> None:
        """Highlight the squares that a queen on the current square attacks, and draw a dragged queen."""
        if (current := self._current_square) and self._is_editable(current):
            dx, dy = np.abs(np.indices((len(self.rows),) * 2) - np.reshape(current, (2, 1, 1)))
            for square in np.argwhere((dx == dy) | (dx == 0) | (dy == 0)):
                painter.fillRect(self.get_square_rect(*square), apply_opacity(theme.colours.highlight, 0.16))
            painter.setPen(QPen(QColor(theme.colours.accent), theme.scale_line(2)))
            painter.drawRect(self.get_square_rect(*current))
        if self._drag_position is not None:
            self.paint_queen(painter, self._drag_position, QColor(theme.colours.accent))

    def _is_editable(self, square: Square) -> bool:
        return self.is_chessboard and not self.read_only and 0 <= min(square) <= max(square) < len(self.rows)

    def _find_square_at(self, pixel: QPointF) -> Square | None:
        offset = pixel - self.board_rect.topLeft()
        square = int(offset.x() // self.square_size), int(offset.y() // self.square_size)
        return square if self._is_editable(square) else None

    def _has_queen(self, square: Square | None) -> bool:
        return square is not None and self._is_editable(square) and self.rows[square[0]] == square[1]

    def _toggle_queen(self, square: Square | None) -> None:
        if square and self._is_editable(square):
            rows = self.rows.copy()
            rows[square[0]] = EMPTY if self._has_queen(square) else square[1]
            self.edit_requested.emit(rows)
