"""Plot items that are expensive to draw and rarely change."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF


class CachedItem(pg.GraphicsObject):
    """Cached as a bitmap of the viewport only: at high zoom, its full extent overflows Qt's integers."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.setCacheMode(self.CacheMode.DeviceCoordinateCache)

    def boundingRect(self) -> QRectF:
        view_box = self.getViewBox()
        return view_box.viewRect() if isinstance(view_box, pg.ViewBox) else QRectF()

    def viewRangeChanged(self) -> None:
        self.prepareGeometryChange()
        self.update()


class CachedCurve(CachedItem, pg.PlotCurveItem):
    pass


class CachedScatter(CachedItem, pg.ScatterPlotItem):
    pass
