"""One column of a run's history, as an item of a plot."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui.app.theme import theme
from gui.widgets.axis_scale import AxisScale, Range, compute_readable_range
from solvers.runs.history import HistoryColumns

MIN_RELATIVE_SPAN = 1e-6  # A cost that varies by less is drawn as a constant.
CONSTANT_MARGIN = 1e-3  # Relative to such a cost.


class HistoryCurve(pg.PlotCurveItem):
    """A curve whose bounds give a readable range. Its last point is marked, and so is visible when alone."""

    def __init__(self) -> None:
        super().__init__(antialias=True, skipFiniteCheck=True)
        self.values = (np.empty(0), np.empty(0))  # Of the drawn points, before the axes' scales apply.
        self._bounds: list[Range | None] = [None, None]

    def set_colour(self, colour: str) -> None:
        self.setPen(pg.mkPen(colour, width=theme.scale_line(1)))
        self.setSegmentedLineMode("on" if theme.is_presenting else "auto")  # Far faster for a wide line.

    def set_history(
        self,
        history: HistoryColumns,
        columns: tuple[str, str],
        scales: tuple[AxisScale, AxisScale],
        excludes_spikes: bool,
    ) -> None:
        """`columns` and `scales` are those of x and y."""
        if not all(column in history for column in columns):
            history = dict.fromkeys((*columns, "steps"), np.empty(0))
        x, y = (scale.to_positions(history[column]) for column, scale in zip(columns, scales, strict=True))
        is_drawable = np.isfinite(x) & np.isfinite(y)
        x, y, self._bounds = x[is_drawable], y[is_drawable], [None, None]
        self.values = (history[columns[0]][is_drawable], history[columns[1]][is_drawable])
        if len(x) and scales[0].is_integer and not scales[0].is_log:  # Part of an iteration has no tick.
            self._bounds[0] = (x.min(), max(x.max(), np.floor(x.min()) + 1))
        if len(y) and scales[1].is_percentage and not scales[1].is_log and not np.ptp(y):
            self._bounds[1] = (min(y[0], 0), max(y[0], 1))
        elif excludes_spikes and not scales[1].is_log:
            self._bounds[1] = compute_readable_range(y, history["steps"][is_drawable])
            if len(y) and 0 < np.ptp(y) < MIN_RELATIVE_SPAN * abs(y[-1]):
                margin = CONSTANT_MARGIN * abs(y[-1])
                self._bounds[1] = (y[-1] - margin, y[-1] + margin)
        self.setData(x, y, skipFiniteCheck=True)

    def dataBounds(self, ax: int, frac: float = 1.0, orthoRange: Any = None) -> Any:
        return self._bounds[ax] or super().dataBounds(ax, frac, orthoRange)

    def paint(self, painter: QPainter, *options: Any) -> None:
        super().paint(painter, *options)
        if self.xData is not None and len(self.xData):
            last_point = painter.transform().map(QPointF(self.xData[-1], self.yData[-1]))
            painter.resetTransform()
            painter.setBrush(self.opts["pen"].color())
            painter.drawEllipse(last_point, theme.scale_size(2), theme.scale_size(2))

    def boundingRect(self) -> QRectF:
        view_box = self.getViewBox()
        return view_box.viewRect() if isinstance(view_box, pg.ViewBox) else QRectF()
