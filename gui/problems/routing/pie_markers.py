"""Customer markers in their vehicles' colours. A split customer is a pie chart with one wedge per visit."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QTransform

from gui.app.theme import theme
from gui.map.canvas import MapCanvas
from solvers.problems.routing.instance import RoutingSolution

MAX_WEDGES = 700  # If more are visible, only split customers are drawn; if those exceed it too, none is.
MIN_PIE_DIAMETER = 8  # Pixels.
FULL_CIRCLE = 360 * 16  # Qt's angles are in sixteenths of a degree.


class PieMarkers(pg.GraphicsObject):
    def __init__(self, canvas: MapCanvas) -> None:
        super().__init__()
        self._canvas = canvas
        self.set_solution(None, np.empty(0))

    def set_solution(self, solution: RoutingSolution | None, sizes: np.ndarray) -> None:
        """`sizes` are the locations' marker diameters in pixels."""
        solution = solution or RoutingSolution.from_trips([])
        visits = solution.customers.argsort(kind="stable")
        self.customers, quantities = solution.customers[visits], solution.quantities[visits]
        self.vehicles = solution.vehicles[solution.visit_trips][visits]
        totals = np.bincount(self.customers, quantities)[self.customers]
        self.fractions = np.divide(quantities, totals, out=np.ones(len(visits)), where=totals > 0)
        self._is_split = np.bincount(self.customers)[self.customers] > 1
        min_diameter = max(0.75 * sizes.max(initial=0), MIN_PIE_DIAMETER)
        self._sizes = np.maximum(sizes[self.customers], min_diameter * self._is_split)
        self.update()

    def boundingRect(self) -> QRectF:
        return self._canvas.view_box.viewRect()

    def viewRangeChanged(self) -> None:
        self.prepareGeometryChange()

    def paint(self, painter: QPainter, *_: object) -> None:
        is_drawn = np.isin(self.customers, self._canvas.find_points_within(self.boundingRect()))
        if is_drawn.sum() > MAX_WEDGES:
            is_drawn &= self._is_split
        if is_drawn.sum() > MAX_WEDGES:
            return
        transform, colours = painter.transform(), theme.colours
        painter.setTransform(QTransform())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pens = pg.mkPen(colours.surface), pg.mkPen(colours.text)
        offsets = (self.fractions.cumsum() - self.fractions) % 1  # The fractions of a customer sum to 1.
        for wedge in np.flatnonzero(is_drawn).tolist():
            size, is_split = self._sizes[wedge] + 1, bool(self._is_split[wedge])
            circle = QRectF(0, 0, size, size)
            circle.moveCenter(transform.map(QPointF(*self._canvas.points[self.customers[wedge]])))
            painter.setBrush(QColor(colours.get_series_colour(int(self.vehicles[wedge]))))
            painter.setPen(pens[is_split])
            if is_split:
                start_angle = round(FULL_CIRCLE * (0.25 - offsets[wedge]))
                painter.drawPie(circle, start_angle, round(-FULL_CIRCLE * self.fractions[wedge]))
            else:
                painter.drawEllipse(circle)
