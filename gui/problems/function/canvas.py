"""The formula as a curve or a heat map, with markers for the search's points."""

import math
import time
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame

from gui.app.theme import theme
from gui.app.translation import tr
from gui.problems.function.colour_bar import COLOUR_MAP, ColourBar
from gui.problems.function.contours import GridSample, compute_contours, normalise_by_rank, sample_grid
from gui.problems.function.feasible_region import FeasibleRegionLayer
from gui.widgets.cached_items import CachedCurve
from gui.widgets.charts import Chart
from gui.widgets.common import create_row
from gui.widgets.problem_view import DisplayState
from gui.widgets.vector_overlay import (
    GLYPHS,
    OUTLINE_COLOUR,
    LegendEntry,
    SymbolLegend,
    VectorOverlayLayer,
)
from solvers.problems.function.instance import FunctionInstance, Point

MAX_MAGNITUDE = 1e100  # Larger values overflow screen coordinates.
MARGIN = 0.02  # Of each range, so that a marker on a bound is not clipped.
MIN_VIEW_FRACTION = 1e-7  # Of each range, at the highest zoom.
MIN_FOLLOWED_FRACTION = 0.12  # Of the view. A followed population that is smaller is zoomed to half of it.
FADED_OPACITY = 0.35  # Of the heat map, under the arrows and markers that explain a step.
# Symbol, size and colour. Like the heat map, the markers have the same colours in both themes.
MARKER_STYLES = {
    "population": ("o", 7, "#f4a3cf"),
    "start": ("s", 11, "#35cfa2"),
    "current": ("o", 12, "#ffb000"),
    "best": ("star", 18, "#f0560a"),
}


class FunctionCanvas(QFrame):
    clicked = Signal(object)  # A Point within the bounds.

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("figure", True)
        self.setProperty("role", "surface")
        self.chart, self.colour_bar = Chart(), ColourBar()
        self.chart.widget.setAccessibleName(tr("Plot of the function"))
        self.legend = SymbolLegend()
        self.legend.attach_to_chart(self.chart)
        self.setLayout(create_row(self.chart, self.colour_bar, spacing=0, grow=self.chart))
        self.view_box = self.chart.plot.getViewBox()
        self.image, self.contours = pg.ImageItem(axisOrder="col-major"), CachedCurve()
        self.image.setLookupTable(COLOUR_MAP.getLookupTable(nPts=256))
        self.curve, self.move_line = pg.PlotCurveItem(), pg.PlotCurveItem()
        self.markers = {
            name: pg.ScatterPlotItem(symbol=symbol, brush=colour, pen=OUTLINE_COLOUR, antialias=True)
            for name, (symbol, _, colour) in MARKER_STYLES.items()
        }
        for item in (self.image, self.contours, self.curve):
            self.view_box.addItem(item, ignoreBounds=item is self.contours)
        self.region = FeasibleRegionLayer(self.view_box)
        self.view_box.addItem(self.move_line, ignoreBounds=True)
        self.overlay = VectorOverlayLayer(self.view_box)
        for item in self.markers.values():
            self.view_box.addItem(item, ignoreBounds=True)
        self._marker_legend: list[LegendEntry] = []
        self.instance: Any = None
        self.axes: tuple[int, ...] = ()  # The indices of the one or two plotted variables.
        self.slice_point = np.empty(0)  # Provides the values of the other variables.
        self._sampled_region: Any = None
        self._redraw_timer = QTimer(self, singleShot=True, interval=100)
        self._redraw_timer.timeout.connect(self.draw_function)
        self.view_box.sigRangeChanged.connect(self._schedule_redraw)
        self.chart.widget.scene().sigMouseClicked.connect(self._on_clicked)
        self.chart.widget.undo_zoom = self.fit_view

    def show_function(self, instance: FunctionInstance, axes: tuple[int, ...]) -> None:
        previous_key = (self.instance.bounds, self.instance.formula, self.axes) if self.instance else None
        self.instance, self.axes, self._sampled_region = instance, axes, None
        if previous_key != (instance.bounds, instance.formula, axes):
            self.slice_point = np.mean(instance.bounds, axis=1)
            self.fit_view()
        self.slice_point = instance.round_point(self.slice_point).x
        self.draw_function()

    def fit_view(self) -> None:
        ranges = [_widen_range(*self.instance.bounds[axis]) for axis in self.axes]
        ranges = [(low - MARGIN * (high - low), high + MARGIN * (high - low)) for low, high in ranges]
        is_heat_map = len(ranges) == 2
        limits: dict[str, float | None] = {"yMin": None, "yMax": None, "minYRange": None}
        for name, (low, high) in zip("xy", ranges, strict=False):
            min_span = max((high - low) * MIN_VIEW_FRACTION, max(abs(low), abs(high)) * 1e-13)
            limits |= {f"{name}Min": low, f"{name}Max": high, f"min{name.upper()}Range": min_span}
        self.view_box.setLimits(**limits)
        self.view_box.setMouseEnabled(True, is_heat_map)
        self.view_box.setRange(xRange=ranges[0], yRange=ranges[1] if is_heat_map else None, padding=0)

    def zoom_view(self, factor: float) -> None:
        """Zoom about the best point if it is visible, and otherwise about the centre."""
        best = self.markers["best"].data
        centre = pg.Point(best["x"][0], best["y"][0]) if len(best) else None
        if centre is not None and not self.view_box.viewRect().contains(centre):
            centre = None
        self.view_box.scaleBy(x=1 / factor, y=1 / factor if len(self.axes) == 2 else None, center=centre)

    def follow_population(self) -> None:
        """Zoom to the population if it has left the view or is too small to see. Keep the aspect ratio."""
        count = len(self.axes)
        items = self.markers["population"], self.overlay.ellipse.curve
        points = np.concatenate([np.column_stack(item.getData()) for item in items])[:, :count]
        if not len(points):
            return
        bounds = np.array([_widen_range(*self.instance.bounds[axis]) for axis in self.axes]).T
        low, high = np.clip([points.min(axis=0), points.max(axis=0)], *bounds)
        view_low, view_high = np.transpose(self.view_box.viewRange()[:count])
        is_inside = (low >= view_low).all() and (high <= view_high).all()
        if not is_inside or ((high - low) / (view_high - view_low)).max() < MIN_FOLLOWED_FRACTION:
            spans = bounds[1] - bounds[0]
            radii = spans * max(((high - low) / spans).max(), MIN_VIEW_FRACTION)
            ranges = np.column_stack([(low + high) / 2 - radii, (low + high) / 2 + radii]).tolist()
            self.view_box.setRange(xRange=ranges[0], yRange=ranges[1] if count == 2 else None, padding=0)

    def draw_function(self) -> None:
        ranges = {
            axis: tuple(np.clip(view_range, *self.instance.bounds[axis]))
            for axis, view_range in zip(self.axes, self.view_box.viewRange(), strict=False)
        }
        region = (ranges, np.delete(self.slice_point, self.axes).tolist())
        if region == self._sampled_region:
            return
        self._sampled_region, start_time = region, time.perf_counter()
        sample = sample_grid(self.instance.program, self.slice_point, ranges)
        is_heat_map = len(self.axes) == 2
        for item in (self.image, self.contours, self.colour_bar):
            item.setVisible(is_heat_map)
        self.curve.setVisible(not is_heat_map)
        if is_heat_map:
            self._draw_heat_map(sample)
        else:
            self._draw_curve(sample.grid[0], np.clip(sample.values, -MAX_MAGNITUDE, MAX_MAGNITUDE))
        self.region.draw_region(self.instance, self.slice_point, sample)
        self.legend.set_entries(self._marker_legend + self.region.legend)
        self._update_labels(bool(np.isnan(sample.values).all()))
        # Limit drawing to a fifth of the GUI thread's time.
        self._redraw_timer.setInterval(max(100, int(4000 * (time.perf_counter() - start_time))))

    def show_display(self, display: DisplayState, initial_point: Point | None) -> None:
        snapshot, step = display.snapshot, display.explanation
        move = [point for point in (step.before, step.after) if point is not None] if step else []
        if anchor := snapshot.best or snapshot.current or initial_point:
            self.slice_point = anchor.x
            self._schedule_redraw()
        legend = []
        for name, label, points in (
            ("best", tr("Best"), [snapshot.best]),
            ("current", tr("Candidate" if step else "Current"), move[-1:] or [snapshot.current]),
            ("population", tr("Others"), snapshot.population),
            ("start", tr("Start"), [initial_point]),
        ):
            symbol, size, colour = MARKER_STYLES[name]
            self.markers[name].setData(pos=self._project_points(points), size=theme.scale_size(size))
            if len(self.markers[name].data):
                legend.append(LegendEntry(GLYPHS[symbol], colour, label))
        legend += self.overlay.draw_overlay(snapshot.overlay, self.axes, self._compute_heights)
        hint = LegendEntry(GLYPHS["s"], MARKER_STYLES["start"][2], tr("Click to set the start"))
        self._marker_legend = legend or [hint]
        self.legend.set_entries(self._marker_legend + self.region.legend, may_shrink=snapshot.overlay is None)
        is_faded = step is not None and snapshot.overlay is not None
        for item in (self.image, self.contours):
            item.setOpacity(FADED_OPACITY if is_faded else 1)
        style = Qt.PenStyle.DashLine if step and step.accepted is False else Qt.PenStyle.SolidLine
        colour = "#ffffff" if len(self.axes) == 2 and not is_faded else theme.colours.text
        pen = pg.mkPen(colour, width=theme.scale_line(2), style=style)
        self.move_line.setData(*self._project_points(move).T, pen=pen, antialias=True)

    def _project_points(self, points: Sequence[Point | None]) -> np.ndarray:
        vectors = np.array([point.x for point in points if point is not None]).reshape(
            -1, len(self.slice_point)
        )
        if len(self.axes) == 2 or not len(vectors):
            return vectors[:, self.axes].reshape(-1, 2)
        heights = self._compute_heights(vectors)
        return np.column_stack([vectors[:, self.axes[0]], heights])[~np.isnan(heights)]

    def _compute_heights(self, vectors: np.ndarray) -> np.ndarray:
        """Return the formula's value at each vector, or NaN if it cannot be drawn."""
        values = np.broadcast_to(self.instance.program.evaluate_arrays(vectors.T), len(vectors))
        return np.where(np.abs(values) < MAX_MAGNITUDE, values, np.nan)

    def _draw_heat_map(self, sample: GridSample) -> None:
        levels, scale = normalise_by_rank(sample.values)
        self.colour_bar.set_scale(scale)
        self.image.setImage(levels, levels=(0, 1))
        self.image.setRect(sample.rect)
        # A thin opaque pen looks the same as a translucent one, and is several times faster in a PDF.
        pen = pg.mkPen("#ffffff", width=theme.scale_line(0.35))
        self.contours.setData(
            *compute_contours(sample.grid, levels).T, connect="pairs", pen=pen, antialias=True
        )

    def _draw_curve(self, x: np.ndarray, values: np.ndarray) -> None:
        defined, pen = values[~np.isnan(values)], pg.mkPen(theme.colours.accent, width=theme.scale_line(1))
        self.curve.setData(
            *(x, values) if len(defined) else ([], []), connect="finite", pen=pen, antialias=True
        )
        y_range = _widen_range(defined.min(), defined.max()) if len(defined) else (0, 1)
        self.view_box.setYRange(*y_range, padding=0.06)

    def _update_labels(self, is_undefined: bool) -> None:
        names = [self.instance.program.names[axis] for axis in self.axes]
        self.chart.x_label.setText(names[0])
        if is_undefined:
            title = tr("The formula is undefined everywhere in this plot.")
        elif len(names) == 1:
            title = tr("The value against {x}", x=names[0])
        elif self.instance.dimension == 2:
            title = tr("The value by {x} (X axis) and {y} (Y axis)", x=names[0], y=names[1])
        else:
            title = tr("A slice through the best point, or the centre before a run")
        self.chart.title.setText(title)

    def _schedule_redraw(self) -> None:
        if self.instance and not self._redraw_timer.isActive():
            self._redraw_timer.start()

    def _on_clicked(self, event: Any) -> None:
        pixel, view_box = event.scenePos(), self.view_box
        if event.button() == Qt.MouseButton.LeftButton and view_box.sceneBoundingRect().contains(pixel):
            coordinates, x = view_box.mapSceneToView(pixel).toTuple(), self.slice_point.copy()
            for axis, value, (low, high) in zip(self.axes, coordinates, view_box.viewRange(), strict=False):
                x[axis] = round(value, 3 - math.floor(math.log10(high - low)))  # To about one pixel.
            self.clicked.emit(self.instance.round_point(x))


def _widen_range(low: float, high: float) -> tuple[float, float]:
    """Pad a range that is too narrow for a ViewBox."""
    padding = 0.0 if high - low > 1e-12 * abs(high) + 1e-200 else abs(high) * 1e-6 or 1.0
    return low - padding, high + padding
