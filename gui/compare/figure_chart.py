"""Renders an experiment's Figure with pyqtgraph."""

import dataclasses
import html
import math

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QPolygonF
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsPolygonItem

from gui.app.theme import apply_opacity, theme
from gui.app.translation import tr
from gui.compare.labels import shorten_labels
from gui.widgets.bounded_text import BoundedText
from gui.widgets.charts import Chart
from gui.widgets.common import create_column, create_label
from solvers.experiments.figure import PALETTE_SIZE, Figure, Shape

MAX_LABEL_FRACTION = 0.45  # Of the width, for the category labels of the y axis.
MAX_LEGEND_FRACTION = 0.25  # Of the height.
MIN_LABEL_PIXELS = 9  # Rows that are too low for this font size are not all labelled.
MAX_COLUMN_LABELS = 20


class FigureChart(QFrame):
    """The user's zoom persists as results arrive, until a double click or `reset_zoom`."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "surface")
        self.chart, self.legend_label = Chart(), create_label(role="muted", wrap=True)
        self.setProperty("figure", True)  # Image export includes the legend.
        self.figure: Figure | None = None
        self._is_zoomed = False
        self.legend_label.setTextFormat(Qt.TextFormat.RichText)
        self.legend_label.setContentsMargins(10, 0, 10, 4)
        self._legend = BoundedText(self, MAX_LEGEND_FRACTION, self.legend_label)
        self.setLayout(create_column(self.chart, self._legend, spacing=0, grow=self.chart))
        self.chart.widget.undo_zoom = self.reset_zoom
        self.chart.plot.disableAutoRange()
        self.chart.plot.getViewBox().sigRangeChangedManually.connect(self._on_zoomed)
        self.chart.plot.getViewBox().sigResized.connect(self._label_categories)
        theme.changed.connect(self._draw_figure)

    def show_figure(self, figure: Figure) -> None:
        self.figure = dataclasses.replace(
            figure,
            y=dataclasses.replace(figure.y, names=tuple(map(shorten_labels, figure.y.names))),
            legend=[(series, shorten_labels(label)) for series, label in figure.legend],
        )
        self._draw_figure()

    def create_figure(self) -> Figure | None:
        """Return the displayed figure for export, with the visible range as its spans."""
        if not (self.figure and self._is_zoomed):
            return self.figure
        x, y = (
            dataclasses.replace(axis, span=tuple(span))
            for axis, span in zip((self.figure.x, self.figure.y), self.chart.plot.viewRange(), strict=True)
        )
        return dataclasses.replace(self.figure, x=x, y=y)

    def reset_zoom(self) -> None:
        self._is_zoomed = False
        if self.figure:
            self.chart.plot.setRange(xRange=self.figure.x.span, yRange=self.figure.y.span, padding=0)

    def _on_zoomed(self) -> None:
        self._is_zoomed = True

    def _draw_figure(self) -> None:
        figure, chart, colours = self.figure, self.chart, theme.colours
        if figure is None:
            return
        chart.plot.clear()
        chart.title.setText(tr(figure.title))
        self.setAccessibleName(tr(figure.title))
        chart.x_label.setText(tr(figure.x.label))
        chart.y_axis.setLabel(html.escape(tr(figure.y.label)) or None)
        chart.plot.showGrid(x=not figure.x.names, y=not figure.y.names)
        for axis_item, axis in ((chart.x_axis, figure.x), (chart.y_axis, figure.y)):
            axis_item.is_percentage = axis.is_percentage
            axis_item.setLogMode(axis.is_log)
        self._label_categories()
        for shape in figure.shapes:
            if len(shape.x):
                chart.plot.addItem(_create_item(shape), ignoreBounds=True)
        for caption in figure.captions:
            text = pg.TextItem(caption.text, colours.text, anchor=(0.5, 0.5))
            text.setPos(caption.x, caption.y)
            chart.plot.addItem(text, ignoreBounds=True)
        entries = [
            f'<nobr><span style="color:{colours.get_series_colour(series)}">'
            f"{'■╍'[series >= PALETTE_SIZE]}</span>&nbsp;{html.escape(tr(text))}</nobr>"
            for series, text in figure.legend
        ]
        self.legend_label.setText(" &nbsp; ".join([*entries, html.escape(tr(figure.note))]))
        self._legend.setVisible(bool(entries or figure.note))
        self._legend.fit_height()
        if not self._is_zoomed:
            self.reset_zoom()

    def _label_categories(self) -> None:
        """Shrink the font of the row labels to the height of a row, and elide them to the width."""
        if not (figure := self.figure):
            return
        chart, font = self.chart, QFont(self.chart.x_label.font())
        row_height = max(chart.plot.getViewBox().height(), 1) / (
            abs(figure.y.span[1] - figure.y.span[0]) or 1
        )
        if figure.y.names and row_height < QFontMetrics(font).height():
            font.setPixelSize(max(int(0.9 * row_height), MIN_LABEL_PIXELS))
        metrics, max_width = QFontMetrics(font), int(MAX_LABEL_FRACTION * self.width())
        columns, rows = (
            [metrics.elidedText(tr(name), Qt.TextElideMode.ElideMiddle, max_width) for name in axis.names]
            for axis in (figure.x, figure.y)
        )
        for axis_item, names, stride in (
            (chart.x_axis, columns, len(columns) / MAX_COLUMN_LABELS),
            (chart.y_axis, rows, MIN_LABEL_PIXELS / row_height),
        ):
            axis_item.setTicks([list(enumerate(names))[:: math.ceil(stride)]] if names else None)
        chart.y_axis.setTickFont(font)
        label_width = max(map(metrics.horizontalAdvance, rows), default=theme.scale_size(44))
        chart.y_axis.setWidth(label_width + theme.scale_size(30 if figure.y.label else 10))


def _create_item(shape: Shape) -> QGraphicsItem:
    colour = apply_opacity(theme.colours.get_series_colour(shape.series), shape.opacity)
    if shape.kind == "dots":
        return pg.ScatterPlotItem(
            shape.x, shape.y, size=theme.scale_size(6), pen=None, brush=colour, antialias=True
        )
    if shape.kind == "area":
        area = QGraphicsPolygonItem(QPolygonF(list(map(pg.Point, shape.x, shape.y, strict=False))))
        area.setPen(Qt.PenStyle.NoPen)
        area.setBrush(colour)
        area.setZValue(-1)
        return area
    style = Qt.PenStyle.SolidLine if shape.series < PALETTE_SIZE else Qt.PenStyle.DashLine
    pen = pg.mkPen(colour, width=theme.scale_line(2), style=style)
    line = pg.PlotCurveItem(shape.x, shape.y, pen=pen, connect="finite", antialias=True)
    line.setSegmentedLineMode("on")  # Many times faster for a wide line.
    return line
