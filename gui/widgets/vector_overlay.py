"""Draws a search's markers, arrows and sampling ellipse over a plot of one or two variables."""

import html
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLabel

from gui.app.theme import theme
from gui.app.translation import tr
from gui.widgets.charts import Chart
from solvers.core.vector_overlay import ArrowSet, Ellipsoid, VectorOverlay

# A set's style follows its index. With a dark outline, these show on a heat map and in both themes.
MARKER_STYLES = (("d", 10, "#4cc9f0"), ("t1", 11, "#ff6b8b"), ("s", 9, "#b99bff"), ("p", 11, "#35cfa2"))
ARROW_COLOURS = ("#ffb000", "#4cc9f0", "#ff6b8b", "#b99bff", "#35cfa2")
ELLIPSE_COLOUR, OUTLINE_COLOUR = "#4cc9f0", "#1c2430"
GLYPHS = {"o": "●", "d": "◆", "t1": "▲", "s": "■", "p": "⬟", "star": "★"}  # By pyqtgraph's symbol.
MAX_MARKERS, MAX_ARROWS = 1000, 100  # In one set. More would hide the plot and lower the frame rate.
ARROWHEAD_PIXELS = 8
FOREGROUND_Z = 1  # Markers and the ellipse cover a view's own points, some of which they single out.
DIMMED_OPACITY = 0.3  # Of a population's arrows, while single arrows explain one member's step.
MAX_PIXELS = 1e6  # Qt fails to draw a line that ends further outside the view.


class LegendEntry(NamedTuple):
    glyph: str
    colour: str
    label: str  # Translated.


class SymbolLegend(QLabel):
    """A legend that wraps. It does not shrink between frames, which would resize the plot beside it."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.setProperty("role", "muted")
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setMinimumWidth(1)
        self.entries: list[LegendEntry] = []

    def attach_to_chart(self, chart: Chart) -> None:
        """Take the free width of the row below the plot, which ends with the x label."""
        for row in chart.findChildren(QBoxLayout):
            if row.indexOf(chart.x_label) >= 0:
                row.insertWidget(0, self, 1000)

    def set_entries(self, entries: Iterable[LegendEntry], may_shrink: bool = False) -> None:
        self.entries = list(entries)
        items = (
            f'<nobr><span style="color:{colour}">{glyph}</span>&nbsp;{html.escape(label)}</nobr>'
            for glyph, colour, label in self.entries
        )
        self.setText("&nbsp; ".join(items))
        self.setMinimumHeight(0 if may_shrink else max(self.heightForWidth(self.width()), 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.setMinimumHeight(0)
        super().resizeEvent(event)


class _OutlinedLines:
    def __init__(self, view_box: pg.ViewBox, colour: str, width: float = 1.6, z_value: int = 0) -> None:
        self.curve, self._outline = pg.PlotCurveItem(), pg.PlotCurveItem()
        self._colour, self._width = colour, width
        for item in (self._outline, self.curve):
            item.setSegmentedLineMode("on")  # Several times faster for wide antialiased lines.
            item.setZValue(z_value)
            view_box.addItem(item, ignoreBounds=True)

    def set_segments(self, endpoints: np.ndarray, opacity: float = 1) -> None:
        """`endpoints` has two rows for each segment."""
        for item, colour, margin in ((self._outline, OUTLINE_COLOUR, 1.4), (self.curve, self._colour, 0)):
            item.setOpacity(opacity)
            pen = pg.mkPen(colour, width=theme.scale_line(self._width + margin), cap=Qt.PenCapStyle.RoundCap)
            item.setData(*endpoints.T, connect="pairs", pen=pen, antialias=True)


class VectorOverlayLayer(QObject):
    """Adds its items to `view_box`, above those already there. They do not affect its range."""

    def __init__(self, view_box: pg.ViewBox) -> None:
        super().__init__(view_box)
        self._view_box = view_box
        self.ellipse = _OutlinedLines(view_box, ELLIPSE_COLOUR, 2.4, FOREGROUND_Z)
        self.arrows = [_OutlinedLines(view_box, colour) for colour in ARROW_COLOURS]
        self.markers = [pg.ScatterPlotItem(antialias=True) for _ in MARKER_STYLES]
        for item in self.markers:
            item.setZValue(FOREGROUND_Z)
            view_box.addItem(item, ignoreBounds=True)
        self._arrow_ends: list[np.ndarray] = []  # By set: (count, tail and head, 2)
        self._axes: tuple[int, ...] = (0, 1)
        self._compute_heights: Callable[[np.ndarray], np.ndarray] | None = None
        view_box.sigTransformChanged.connect(self._on_view_changed)

    def draw_overlay(
        self,
        overlay: object,
        axes: tuple[int, ...],
        compute_heights: Callable[[np.ndarray], np.ndarray] | None = None,
    ) -> list[LegendEntry]:
        """Draw the variables `axes` of a VectorOverlay and return its legend. Anything else clears the layer.

        With one axis, `compute_heights` maps an array of vectors to their y coordinates; the default is 0.
        """
        overlay = overlay if isinstance(overlay, VectorOverlay) else VectorOverlay()
        self._axes, self._compute_heights = axes, compute_heights
        legend = []
        for item in self.markers[len(overlay.markers) :]:
            item.clear()
        for markers, item, style in zip(overlay.markers, self.markers, MARKER_STYLES, strict=False):
            symbol, size, colour = style
            points = self._project_points(markers.points[:MAX_MARKERS])
            points = points[np.isfinite(points).all(axis=1)]
            item.setData(
                pos=points, symbol=symbol, size=theme.scale_size(size), brush=colour, pen=OUTLINE_COLOUR
            )
            if len(markers.points):
                legend.append(LegendEntry(GLYPHS[symbol], colour, tr(markers.label)))
        self._arrow_ends = list(map(self._project_arrows, overlay.arrows))
        self._draw_arrows()
        for arrows, colour in zip(overlay.arrows, ARROW_COLOURS, strict=False):
            if len(arrows.tails):
                legend.append(LegendEntry("➜", colour, tr(arrows.label)))
        ellipsoid = overlay.ellipsoid
        self.ellipse.set_segments(self._project_ellipsoid(ellipsoid) if ellipsoid else np.empty((0, 2)))
        return [*legend, LegendEntry("◯", ELLIPSE_COLOUR, tr(ellipsoid.label))] if ellipsoid else legend

    def _project_points(self, vectors: np.ndarray) -> np.ndarray:
        if len(self._axes) == 2 or not len(vectors):
            return vectors[:, self._axes].reshape(-1, 2)
        heights = self._compute_heights(vectors) if self._compute_heights else np.zeros(len(vectors))
        return np.column_stack([vectors[:, self._axes[0]], heights])

    def _project_arrows(self, arrows: ArrowSet) -> np.ndarray:
        """With one axis, an arrow is horizontal at the height of its tail."""
        tails = self._project_points(arrows.tails[:MAX_ARROWS])
        heads = tails.copy()
        heads[:, : len(self._axes)] = arrows.heads[:MAX_ARROWS, self._axes]
        return np.stack([tails, heads], axis=1)

    def _project_ellipsoid(self, ellipsoid: Ellipsoid) -> np.ndarray:
        """Return the segments of the ellipse of the marginal distribution in the plotted variables."""
        centre, covariance = self._project_points(ellipsoid.mean[None]), np.zeros((2, 2))
        count = len(self._axes)
        covariance[:count, :count] = ellipsoid.covariance[np.ix_(self._axes, self._axes)]
        if not (np.isfinite(covariance).all() and np.isfinite(centre).all()):
            return np.empty((0, 2))
        variances, directions = np.linalg.eigh(covariance)
        angles = np.repeat(np.linspace(0, 2 * np.pi, 73), 2)[1:-1]
        circle = np.column_stack([np.cos(angles), np.sin(angles)])
        return centre + (circle * np.sqrt(np.maximum(variances, 0))) @ directions.T

    def _on_view_changed(self) -> None:
        if self._arrow_ends:  # Their heads have a fixed size on screen.
            self._draw_arrows()

    @np.errstate(all="ignore")
    def _draw_arrows(self) -> None:
        spans = np.ptp(self._view_box.viewRange(), axis=1)
        pixel_size = spans / np.maximum(self._view_box.size().toTuple(), 1)
        for lines in self.arrows[len(self._arrow_ends) :]:
            lines.set_segments(np.empty((0, 2)))
        has_single_arrow = any(len(ends) == 1 for ends in self._arrow_ends)
        for ends, lines in zip(self._arrow_ends, self.arrows, strict=False):
            shafts = ((ends[:, 1] - ends[:, 0]) / pixel_size) @ [1, 1j]
            is_visible = (abs(shafts) > 1) & (abs(shafts) < MAX_PIXELS)
            tails, heads, shafts = ends[is_visible, 0], ends[is_visible, 1], shafts[is_visible]
            backwards = -shafts * np.minimum(theme.scale_size(ARROWHEAD_PIXELS) / abs(shafts), 0.5)
            left, right = (
                heads + np.column_stack([barbs.real, barbs.imag]) * pixel_size
                for barbs in (backwards * np.exp(0.45j), backwards * np.exp(-0.45j))
            )
            endpoints = np.stack([tails, heads, left, heads, right, heads], axis=1).reshape(-1, 2)
            lines.set_segments(endpoints, DIMMED_OPACITY if has_single_arrow and len(ends) > 1 else 1)
