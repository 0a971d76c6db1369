"""The heat map's legend, which maps colours to values."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.app.theme import theme
from gui.app.translation import tr
from gui.widgets.common import set_tooltip
from solvers.text import format_number

COLOUR_MAP = pg.colormap.get("viridis")
TOP_MARGIN, BOTTOM_MARGIN, BAR_WIDTH = 30, 46, 12


class ColourBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scale = np.empty(0)  # The values at evenly spaced colour levels.
        set_tooltip(
            self, tr("Colours follow the rank, so the scale is not linear. Blank areas are undefined.")
        )

    def set_scale(self, scale: np.ndarray) -> None:
        self.scale = scale
        self.setFixedWidth(theme.scale_size(84))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not len(self.scale):
            return
        bar = QRectF(0, TOP_MARGIN, BAR_WIDTH, self.height() - TOP_MARGIN - BOTTOM_MARGIN)
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 0.88)
        with QPainter(self) as painter:
            painter.fillRect(bar, COLOUR_MAP.getGradient(QPointF(0, bar.bottom()), QPointF(0, bar.top())))
            painter.setFont(font)
            painter.setPen(QColor(theme.colours.muted))
            values = self.scale[:: 8 if bar.height() > 160 else 16]
            for fraction, value in zip(np.linspace(0, 1, len(values)), values, strict=True):
                y = bar.bottom() - fraction * bar.height()
                label_rect = QRectF(BAR_WIDTH + 4, y - 10, self.width(), 20)
                text = format_number(value, 4)
                if label_rect.left() + painter.fontMetrics().horizontalAdvance(text) >= self.width():
                    text = f"{value:.2e}"
                painter.drawText(label_rect, Qt.AlignmentFlag.AlignVCenter, text)
