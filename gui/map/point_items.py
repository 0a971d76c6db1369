"""Points on the map, with a bounded drawing time for any point count."""

from typing import Any

import numpy as np
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from gui.widgets.cached_items import CachedItem

MAX_ROUND_POINTS = 3000  # A round marker takes a microsecond to set and another for every repaint.
MAX_VECTOR_POINTS = 20_000  # More visible points are rasterised, also in a vector export.
NO_POINTS = np.empty((0, 2))


class DensePointsItem(CachedItem):
    """Square markers of one or two pixels, for more than MAX_ROUND_POINTS points."""

    def __init__(self) -> None:
        super().__init__()
        self.set_points(NO_POINTS, "black", 1)

    def set_points(self, points: np.ndarray, colour: str, size: int) -> None:
        self.points, self._colour, self._size = points, QColor(colour), size
        self.setVisible(bool(len(points)))
        self.update()

    def paint(self, painter: QPainter, *_: Any) -> None:
        transform = painter.transform()
        frame = transform.mapRect(self.boundingRect()).toAlignedRect()
        x = self.points[:, 0] * transform.m11() + (transform.dx() - frame.left())
        y = self.points[:, 1] * transform.m22() + (transform.dy() - frame.top())
        is_visible = (x >= 0) & (x < frame.width()) & (y >= 0) & (y < frame.height())
        x, y = x[is_visible], y[is_visible]
        painter.resetTransform()
        painter.translate(frame.topLeft())
        painter.setOpacity(1 if len(x) <= MAX_ROUND_POINTS else 0.6)
        if len(x) <= MAX_VECTOR_POINTS:
            painter.setPen(QPen(self._colour, max(self._size, 2)))
            painter.drawPointsNp(x, y)
            return
        pixels = np.zeros((frame.height() + self._size, frame.width() + self._size), np.uint32)
        offsets = y.astype(np.intp) * pixels.shape[1] + x.astype(np.intp)
        for dy, dx in np.ndindex(self._size, self._size):
            pixels.ravel()[offsets + (dy * pixels.shape[1] + dx)] = self._colour.rgba()
        image = QImage(pixels.data, *pixels.shape[::-1], QImage.Format.Format_ARGB32_Premultiplied)
        painter.drawImage(-(self._size // 2), -(self._size // 2), image.copy())
