"""Paints the nodes of a search tree that are too small to be boards."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gui.app.theme import theme
from gui.widgets.board_card import paint_frame, paint_text
from solvers.text import format_number

NODE_PITCH = np.array((86, 72))  # Pixels per column and per level at a scale of 1.


def paint_dots(painter: QPainter, pixels: np.ndarray, scale: float, node_colours: np.ndarray) -> None:
    colours = theme.colours
    for colour, min_size in (
        (colours.muted, 3),
        (colours.highlight, 3),
        (colours.accent, 6),
        (colours.success, 6),
    ):
        size = max(50 * scale, min_size)
        cap = Qt.PenCapStyle.RoundCap if size > 3 else Qt.PenCapStyle.SquareCap
        painter.setPen(QPen(QColor(colour), size, Qt.PenStyle.SolidLine, cap))
        painter.drawPoints([QPointF(*pixel) for pixel in pixels[node_colours == colour].tolist()])


def paint_circle(painter: QPainter, centre: QPointF, scale: float, colour: str, f: float) -> None:
    radius = min(36 * scale, 8 + 12 * scale)
    rect = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    paint_frame(painter, rect, radius, colour, 1.5)
    paint_text(painter, rect, format_number(f, 3), radius * 1.1)
