"""A map of labelled locations that zooms and pans. A view adds its own layers of edges and markers."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from gui.app.theme import apply_opacity, theme
from gui.app.translation import tr
from gui.map.basemap import draw_basemap, draw_scale_bar
from gui.map.edge_item import MAX_PIXELS, EdgeItem
from gui.map.point_items import MAX_ROUND_POINTS, NO_POINTS, DensePointsItem
from gui.widgets.cached_items import CachedScatter
from solvers.locations.layout import get_positions, has_synthetic_layout
from solvers.locations.locations import Locations

MAX_LABELS = 40  # Every visible location is labelled if at most this many are visible.
HIT_RADIUS = 9  # The maximum distance in pixels from the pointer to the location that it selects.
EDGE_LABEL_FRACTIONS = (0.6, 0.7, 0.5, 0.8, 0.4, 0.3, 0.2, 0.1, 1.3, 1.6, 2.2, 3)
MAX_UNZOOMED_LOCATIONS = 12
MIN_FOLLOWED_FRACTION = 0.5
FOLLOWING_MARGIN = 36  # In pixels.


class MapCanvas(pg.GraphicsView):
    """`view_box` has the coordinates of `points`. See EditableMap for editing."""

    max_labels = MAX_LABELS
    label_background_opacity = 0.0

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Map"))
        self.setProperty("figure", True)
        self.setAcceptDrops(False)  # The main window handles drops.
        self.setMinimumSize(200, 150)
        self.view_box = pg.ViewBox(lockAspect=True, enableMenu=False, defaultPadding=0)
        self.view_box.disableAutoRange()
        self.setCentralItem(self.view_box)
        self.locations: Locations | None = None
        self.points = NO_POINTS
        self.is_geographic = False
        self.point_size = 8
        self.describe_location: Callable[[int], str] = self.get_name  # Returns the hover text.
        self.placeholder_text = ""
        self.priority_locations = np.empty(0, np.intp)  # Labelled even if over `max_labels` are visible.
        self.edge_labels: Sequence[tuple[np.ndarray, str, str]] = ()  # (edge, text, colour), by priority.
        self._followed_locations = np.empty(0, np.intp)
        self._legend: Sequence[tuple[str, str]] = ()
        self._extent = QRectF(0, 0, 100, 100)
        self._hovered_location: int | None = None
        self._is_fitted = True
        self._edge_layers: list[EdgeItem] = []
        self.scatter = self.add_layer(CachedScatter(antialias=True), 10)
        self._dense_points = self.add_layer(DensePointsItem(), 10)
        self.view_box.sigTransformChanged.connect(self._on_transform_changed)
        self.view_box.sigResized.connect(self._on_resized)
        self.view_box.sigRangeChangedManually.connect(self._disable_auto_fit)

    def show_locations(self, locations: Locations, fit: bool = True, sizes: np.ndarray | None = None) -> None:
        """Draw the locations, with diameters of `sizes` pixels if specified, and clear all edge layers."""
        for layer in self._edge_layers:
            layer.clear_edges()
        previous_points = self.points
        self.locations, self.points = locations, get_positions(locations)
        self.is_geographic = locations.is_geographic
        self._hovered_location, self.priority_locations = None, self.priority_locations[:0]
        self.edge_labels, self._followed_locations = (), self._followed_locations[: 0 if fit else None]
        count = len(locations)
        is_dense = count > MAX_ROUND_POINTS
        self.point_size = theme.scale_size(
            1 + (count <= 30_000) if is_dense else 8 if count <= 30 else 6 if count <= 300 else 4
        )
        self.setBackground(theme.colours.surface)
        self._dense_points.set_points(
            self.points if is_dense else NO_POINTS, theme.colours.muted, self.point_size
        )
        size = self.point_size if is_dense or sizes is None else sizes
        brush = pg.mkBrush(theme.colours.text)
        self.scatter.setData(pos=NO_POINTS if is_dense else self.points, size=size, pen=None, brush=brush)
        if count:
            x, y = self.points.T
            self._extent = QRectF(QPointF(x.min(), y.min()), QPointF(x.max(), y.max()))
        self._is_fitted &= np.array_equal(previous_points, self.points)
        if fit:
            self.fit_view()

    def add_layer[T: pg.GraphicsObject](self, item: T, z_value: float) -> T:
        """Add `item` to the map. The locations have a `z_value` of 10."""
        item.setZValue(z_value)
        self.view_box.addItem(item, ignoreBounds=True)
        return item

    def add_edge_layer(self, z_value: float = 0, max_pixels: int = MAX_PIXELS) -> EdgeItem:
        self._edge_layers.append(EdgeItem(self, max_pixels))
        return self.add_layer(self._edge_layers[-1], z_value)

    def add_marker_layer(self, z_value: float = 20) -> Any:
        return self.add_layer(pg.ScatterPlotItem(antialias=True), z_value)

    def set_legend(self, entries: Sequence[tuple[str, str]]) -> None:
        """Set the legend from (label, colour) pairs."""
        self._legend = entries
        self.viewport().update()

    def fit_view(self) -> None:
        extent = self._extent
        latitude = min(abs(extent.center().y()), 80) if self.is_geographic else 0
        self.view_box.setAspectLocked(True, math.cos(math.radians(latitude)))
        margin = 0.02 * max(extent.width(), extent.height()) or 1
        dx, dy = margin + 0.04 * extent.width(), margin + 0.05 * extent.height()
        # Screen coordinates overflow outside these limits.
        low, high = max(margin * 1e-5, 1e-12 * np.abs(self.points).max(initial=0)), margin * 1e5
        self.view_box.setLimits(minXRange=low, minYRange=low, maxXRange=high, maxYRange=high)
        # A low map needs further margins: for a label above, and for the legend and a warning below.
        line_count = 1 + bool(self.locations and has_synthetic_layout(self.locations))
        top, bottom = self._line_height, line_count * self._line_height + 10
        pixel_height = extent.height() / max(self.view_box.height() - top - bottom, top + bottom)
        below, above = max(1.7 * dy, bottom * pixel_height), max(dy, top * pixel_height)
        self.view_box.setRange(extent.adjusted(-dx, -below, dx, above), padding=0)
        self._is_fitted, self._followed_locations = True, self._followed_locations[:0]

    def follow_locations(self, locations: np.ndarray) -> None:
        """Zoom to `locations` if they are too close together or out of view.

        An empty array ends this, and fits the map again. A zoom that the user has selected is retained.
        """
        is_automatic = self._is_fitted or bool(len(self._followed_locations))
        if not len(locations):
            if len(self._followed_locations):
                self.fit_view()
            return
        if len(self.points) <= MAX_UNZOOMED_LOCATIONS and self._is_fitted:
            return
        points, scale, view_rect = self.points[locations], self.pixels_per_unit, self.view_box.viewRect()
        low, high = points.min(axis=0), points.max(axis=0)
        size = np.maximum(np.array(view_rect.size().toTuple()) * scale - 2 * FOLLOWING_MARGIN, 1)
        fraction = ((high - low) * scale / size).max()  # Of the view that they span.
        margin_x, margin_y = FOLLOWING_MARGIN / 2 / scale
        inner_rect = view_rect.adjusted(margin_x, margin_y, -margin_x, -margin_y)
        is_visible = self._is_fitted or all(inner_rect.contains(*point) for point in points.tolist())
        can_zoom = is_automatic and fraction > 0
        if not is_visible or (can_zoom and fraction < MIN_FOLLOWED_FRACTION):
            rect = QRectF(QPointF(), view_rect.size() * (fraction if can_zoom else 1))
            rect.moveCenter(QPointF(*(low + high) / 2))
            self.view_box.setRange(rect, padding=0)
            self._is_fitted = False
        if is_automatic and not self._is_fitted:
            self._followed_locations = locations

    def zoom_view(self, factor: float) -> None:
        self._disable_auto_fit()
        self.view_box.scaleBy((1 / factor, 1 / factor))

    @property
    def pixels_per_unit(self) -> np.ndarray:
        pixel_size = np.maximum((self.view_box.width(), self.view_box.height()), 1)
        return pixel_size / self.view_box.viewRect().size().toTuple()

    @property
    def _line_height(self) -> int:
        return self.fontMetrics().height() + 6

    def is_extent_visible(self) -> bool:
        view_rect = self.view_box.viewRect()
        return view_rect.contains(self._extent.topLeft()) and view_rect.contains(self._extent.bottomRight())

    def pixel_to_point(self, pixel: QPointF) -> np.ndarray:
        return np.array(self.view_box.mapSceneToView(pixel).toTuple())

    def point_to_pixel(self, point: Sequence[float] | np.ndarray) -> QPointF:
        return self.view_box.mapViewToScene(QPointF(point[0], point[1]))

    def find_location_at(self, pixel: QPointF) -> int | None:
        point, scale = self.pixel_to_point(pixel), self.pixels_per_unit
        radius = HIT_RADIUS / scale
        candidates = self.find_points_within(QRectF(QPointF(*point - radius), QPointF(*point + radius)))
        distances = np.hypot(*((self.points[candidates] - point) * scale).T)
        return int(candidates[distances.argmin()]) if distances.min(initial=math.inf) <= HIT_RADIUS else None

    def find_points_within(self, rect: QRectF) -> np.ndarray:
        x, y = self.points.T
        is_inside = (x >= rect.left()) & (x <= rect.right()) & (y >= rect.top()) & (y <= rect.bottom())
        return np.flatnonzero(is_inside)

    @property
    def hover_text(self) -> str:
        return "" if self._hovered_location is None else self.describe_location(self._hovered_location)

    @property
    def warnings(self) -> list[str]:
        """The messages, drawn above the legend, that state how the map differs from the data."""
        warnings = []
        if self.locations and has_synthetic_layout(self.locations):
            warnings.append(tr("Layout only: these positions are estimated from the distances."))
        if (stride := max((layer.stride for layer in self._edge_layers), default=1)) > 1:
            warnings.append(tr("Thinned: one edge in {count} is drawn.", count=stride))
        return warnings

    def set_hovered_location(self, location: int | None) -> None:
        if location != self._hovered_location:
            self._hovered_location = location
            self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.set_hovered_location(None if event.buttons() else self.find_location_at(event.position()))
        super().mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.set_hovered_location(None)
        super().leaveEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:
        super().drawBackground(painter, rect)
        if self.is_geographic:
            draw_basemap(painter, self.view_box)

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        colours, line_height = theme.colours, self._line_height
        if self.is_geographic:
            draw_scale_bar(painter, self.view_box)
        painter.setPen(QColor(colours.muted))
        if not len(self.points):
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.placeholder_text)
        self._draw_labels(painter, self._draw_edge_labels(painter))
        x, y = 6.0, self.height() - line_height - 4
        for text, colour in self._legend:
            if x > 6 and x + self.fontMetrics().horizontalAdvance(f"━ {text}") + 12 > self.width():
                x, y = 6.0, y - line_height
            x = self._draw_text_box(painter, QPointF(x, y), f"━ {text}", colour).right()
        for line, warning in enumerate(self.warnings, bool(self._legend)):
            self._draw_text_box(painter, QPointF(6, y - line * line_height), warning, colours.muted)
        if self._hovered_location is not None:
            position = self.point_to_pixel(self.points[self._hovered_location]) + QPointF(8, -28)
            self._draw_text_box(painter, position, self.hover_text, colours.surface, colours.text)

    def _draw_edge_labels(self, painter: QPainter) -> list[QRectF]:
        """Draw each at the first unoccupied position along its edge, and return their rectangles."""
        pixels = [
            self.point_to_pixel(self.points[location]) for edge, *_ in self.edge_labels for location in edge
        ]
        endpoints, labels = [QRectF(pixel.x() - 5, pixel.y() - 5, 10, 10) for pixel in pixels], list[QRectF]()
        painter.save()
        for (_, text, colour), start, end in zip(self.edge_labels, pixels[::2], pixels[1::2], strict=True):
            rect = QRectF(0, 0, self.fontMetrics().horizontalAdvance(text) + 6, self.fontMetrics().height())
            for fraction in EDGE_LABEL_FRACTIONS:
                rect.moveCenter(start + (end - start) * fraction)
                if QRectF(self.rect()).contains(rect) and not any(map(rect.intersects, endpoints + labels)):
                    painter.setPen(QColor(colour))
                    painter.setBrush(QColor(theme.colours.surface))
                    painter.drawRoundedRect(rect, 3, 3)
                    painter.setPen(QColor(theme.colours.text))
                    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
                    labels.append(rect)
                    break
        painter.restore()
        return labels

    def _draw_labels(self, painter: QPainter, edge_labels: list[QRectF]) -> None:
        """Draw each label at the first unoccupied corner of its point, and omit it if there is none."""
        locations, metrics = self._find_labelled_locations(), self.fontMetrics()
        background = apply_opacity(theme.colours.surface, self.label_background_opacity)
        # A label's background must not cover another point.
        pixels = map(self.point_to_pixel, self.points[locations] if self.label_background_opacity else ())
        occupied = [QRectF(pixel.x() - 1, pixel.y() - 1, 2, 2) for pixel in pixels] + edge_labels
        for location in locations:
            name = metrics.elidedText(self.get_name(location), Qt.TextElideMode.ElideRight, 120)
            pixel, width = self.point_to_pixel(self.points[location]), metrics.horizontalAdvance(name)
            for dx, dy in itertools.product((7, -7 - width), (-3 - metrics.height(), 3)):
                rect = QRectF(pixel.x() + dx, pixel.y() + dy, width + 1, metrics.height())
                if 0 <= rect.left() <= self.width() - width and not any(map(rect.intersects, occupied)):
                    occupied.append(rect.adjusted(0, 2, 0, -2))
                    painter.fillRect(occupied[-1], background)
                    painter.drawText(rect, Qt.TextFlag.TextSingleLine, name)
                    break

    def _draw_text_box(
        self, painter: QPainter, corner: QPointF, text: str, colour: str, fill: str = ""
    ) -> QRectF:
        rect = QRectF(corner, self.fontMetrics().size(0, text).toSizeF()).adjusted(0, 0, 12, 6)
        rect.moveTo(max(min(corner.x(), self.width() - rect.width()), 0), max(corner.y(), 0))
        painter.fillRect(rect, QColor(fill) if fill else apply_opacity(theme.colours.surface, 0.85))
        painter.setPen(QColor(colour))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
        return rect

    def _find_labelled_locations(self) -> np.ndarray:
        if len(self.points) <= self.max_labels or not self.is_extent_visible():
            visible_locations = self.find_points_within(self.view_box.viewRect())
            if len(visible_locations) <= self.max_labels:
                return visible_locations
        return self.priority_locations[: 0 if len(self.priority_locations) > MAX_LABELS else None]

    def get_name(self, location: int) -> str:
        return self.locations.names[location] if self.locations else ""

    def _on_transform_changed(self) -> None:
        self.resetCachedContent()  # Qt caches the background, and a zoom does not invalidate it.
        for layer in self._edge_layers:
            if len(layer.edges):
                layer.update_geometry()
        self.viewport().update()

    def _on_resized(self) -> None:
        if self._is_fitted:
            self.fit_view()
        elif len(self._followed_locations):
            self.follow_locations(self._followed_locations)

    def _disable_auto_fit(self) -> None:
        self._is_fitted, self._followed_locations = False, self._followed_locations[:0]
