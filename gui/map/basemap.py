"""The country outlines, graticule and scale bar of a geographic map. Painters use scene pixels."""

import math

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gui.app.theme import apply_opacity, theme
from gui.app.translation import tr
from solvers.locations.atlas import load_outlines
from solvers.locations.locations import EARTH_RADIUS
from solvers.text import format_number
from solvers.ticks import compute_linear_ticks, list_multiples

# Visible spans in degrees of latitude. The detailed outlines are accurate to a few kilometres, so at the
# scale of a town they would show coastal locations on the wrong side of the coastline.
MAX_DETAILED_SPAN = 50
MIN_OUTLINE_SPAN = 0.4
MAX_SCALE_BAR_PIXELS = 120


def draw_basemap(painter: QPainter, view_box: pg.ViewBox) -> None:
    colours, frame = theme.colours, view_box.sceneBoundingRect()
    has_outlines = MIN_OUTLINE_SPAN < view_box.viewRect().height() < 3600
    painter.save()
    painter.setClipRect(frame)  # A printed page has no other clip region.
    painter.fillRect(frame, QColor(colours.sea if has_outlines else colours.surface))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pg.mkPen(apply_opacity(colours.faint, 0.6)))
    painter.setBrush(QColor(colours.surface))
    for outline in _project_outlines(view_box, frame) if has_outlines else ():
        polygon = pg.functions.create_qpolygonf(len(outline))
        pg.functions.ndarray_from_qpolygonf(polygon)[:] = outline
        painter.drawPolygon(polygon)
    painter.restore()
    _draw_graticule(painter, view_box, frame)


def _project_outlines(view_box: pg.ViewBox, frame: QRectF) -> list[np.ndarray]:
    (west, east), (south, north) = view_box.viewRange()
    outlines, bounds = load_outlines(north - south < MAX_DETAILED_SPAN)
    frame_size = np.array([frame.width(), frame.height()])
    scale = frame_size / (east - west, south - north)
    polygons = []
    for offset in (-360, 0, 360):
        overlaps = (bounds[:, 2:] > (west - offset, south)) & (bounds[:, :2] < (east - offset, north))
        for index in np.flatnonzero(overlaps.all(axis=1)):
            # Of consecutive vertices in the same region outside the frame, only the endpoints are needed.
            vertices = (outlines[index] - (west - offset, north)) * scale
            regions = (vertices > frame_size + 2).astype(int) - (vertices < -2)
            is_redundant = regions.any(axis=1)
            for shift in (-1, 1):
                is_redundant &= (regions == np.roll(regions, shift, axis=0)).all(axis=1)
            if not is_redundant.all():
                polygons.append(vertices[~is_redundant])
    return polygons


def _draw_graticule(painter: QPainter, view_box: pg.ViewBox, frame: QRectF) -> None:
    def draw_line(start: QPointF, end: QPointF, label: str, label_position: QPointF) -> None:
        painter.setPen(QColor(theme.colours.grid))
        painter.drawLine(start, end)
        painter.setPen(QColor(theme.colours.faint))
        painter.drawText(label_position, label)

    (west, east), (south, north) = view_box.viewRange()
    for tick in _compute_degree_ticks(west, east, frame.width() / 110):
        x, longitude = view_box.mapViewToScene(QPointF(tick, south)).x(), (tick + 180) % 360 - 180
        degrees = format_number(abs(longitude))
        label = tr("{degrees}° W" if -180 < longitude < 0 else "{degrees}° E", degrees=degrees)
        label = label if x + 4 + painter.fontMetrics().horizontalAdvance(label) < frame.right() else ""
        draw_line(
            QPointF(x, frame.top()), QPointF(x, frame.bottom()), label, QPointF(x + 4, frame.top() + 14)
        )
    for latitude in _compute_degree_ticks(max(south, -90), min(north, 90), frame.height() / 90):
        y = view_box.mapViewToScene(QPointF(west, latitude)).y()
        label = tr("{degrees}° S" if latitude < 0 else "{degrees}° N", degrees=format_number(abs(latitude)))
        label = label if 32 < y < frame.bottom() - 24 else ""
        draw_line(QPointF(frame.left(), y), QPointF(frame.right(), y), label, QPointF(4, y - 4))


def _compute_degree_ticks(low: float, high: float, max_count: float) -> list[float]:
    spacing, ticks = compute_linear_ticks(low, high, max(max_count, 1))
    return ticks if spacing <= 20 else list_multiples(30 * math.ceil(spacing / 50), low, high)


def compute_scale_bar(view_box: pg.ViewBox) -> tuple[float, float]:
    """Return a round distance in kilometres and its east-west length in pixels at the centre of the view."""
    view_rect = view_box.viewRect()
    latitude = math.radians(min(abs(view_rect.center().y()), 89))
    width_km = EARTH_RADIUS * math.radians(view_rect.width()) * math.cos(latitude)
    km_per_pixel = width_km / max(view_box.width(), 1)
    max_km = MAX_SCALE_BAR_PIXELS * km_per_pixel
    power = 10.0 ** math.floor(math.log10(max_km))
    km = max(power * factor for factor in (0.5, 1, 2, 5) if power * factor <= max_km)
    return km, km / km_per_pixel


def draw_scale_bar(painter: QPainter, view_box: pg.ViewBox) -> None:
    km, pixel_length = compute_scale_bar(view_box)
    text = tr("{length} km" if km >= 1 else "{length} m", length=format_number(km if km >= 1 else 1000 * km))
    right = view_box.sceneBoundingRect().bottomRight() - QPointF(14, 10)
    left, tick = right - QPointF(pixel_length, 0), QPointF(0, 5)
    rect = QRectF(left - QPointF(6, painter.fontMetrics().height() + 4), right + QPointF(6, 4))
    painter.fillRect(rect, apply_opacity(theme.colours.surface, 0.7))
    painter.setPen(QColor(theme.colours.muted))
    painter.drawPolyline([left - tick, left, right, right - tick])
    painter.drawText(rect.adjusted(0, 0, 0, -4), Qt.AlignmentFlag.AlignCenter, text)
