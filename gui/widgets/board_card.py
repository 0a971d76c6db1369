"""Paints a search node as a card: a small board of tiles, beside its g, h and f."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gui.app.theme import apply_opacity, theme
from solvers.text import format_number

CARD_WIDTH, CARD_HEIGHT = 80, 52  # At a scale of 1.
MIN_FONT_PIXELS = 6


def paint_card(
    painter: QPainter,
    centre: QPointF,
    scale: float,
    colour: str,
    board: np.ndarray,
    values: tuple[int, int, float],
    is_emphasised: bool = False,
) -> None:
    """`board` has the shape (rows, columns), with 0 for the blank. `values` are g, h and f."""
    rect = QRectF(0, 0, CARD_WIDTH * scale, CARD_HEIGHT * scale)
    rect.moveCenter(centre)
    paint_frame(painter, rect, 5 * scale, colour, 3 if is_emphasised else 1.5)
    side = 45 * scale / max(board.shape)
    left, top = rect.left() + 3.5 * scale, centre.y() - side * len(board) / 2
    for (row, column), tile in np.ndenumerate(board):
        if tile:
            tile_rect = QRectF(left + column * side, top + row * side, side - 1, side - 1)
            painter.fillRect(tile_rect, QColor(theme.colours.surface))
            paint_text(painter, tile_rect, str(tile), side * (0.75 if board.size <= 10 else 0.62))
    lines = (f"g {values[0]}", f"h {values[1]}", f"f {format_number(values[2], 3)}")
    line_rect = QRectF(rect.left() + 48 * scale, rect.top() + 3.5 * scale, 31 * scale, 15 * scale)
    for index, line in enumerate(lines):
        paint_text(painter, line_rect, line, scale * min(11, 48 / len(line)), is_bold=index == 2)
        line_rect.translate(0, line_rect.height())


def paint_frame(painter: QPainter, rect: QRectF, radius: float, colour: str, width: float) -> None:
    painter.setPen(QPen(QColor(colour), theme.scale_size(2 * width) / 2))
    for fill in (QColor(theme.colours.surface), apply_opacity(colour, 0.2)):
        painter.setBrush(fill)
        painter.drawRoundedRect(rect, radius, radius)


def paint_text(painter: QPainter, rect: QRectF, text: str, font_pixels: float, is_bold: bool = False) -> None:
    if font_pixels >= MIN_FONT_PIXELS:
        font = painter.font()
        font.setPixelSize(round(font_pixels))
        font.setBold(is_bold)
        painter.setFont(font)
        painter.setPen(QColor(theme.colours.text))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
