"""Straight edges between locations, with a bounded drawing time for any edge count and length."""

import math
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt

from gui.app.theme import theme

NO_EDGES = np.empty((0, 2), np.intp)
# Drawing time is proportional to the length in pixels, and many times higher for a pen wider than 1.
MAX_PIXELS = 600_000
MAX_WIDE_PIXELS = 25_000
MAX_WIDE_EDGES = 600
MAX_ARROWS = 120
MAX_EXACT_EDGES = 30_000  # More edges are subsampled or, if they form one path, simplified.
SIMPLIFICATION_PIXELS = 3


def list_edges(path: np.ndarray, closed: bool) -> np.ndarray:
    """Return the edges of a sequence of locations, with shape (count, 2)."""
    edges = np.column_stack([path, np.roll(path, -1)])
    return edges if closed and len(path) > 1 else edges[:-1]


def subtract_edges(edges: np.ndarray, other_edges: np.ndarray, directed: bool) -> np.ndarray:
    """Return the rows of `edges` that are not in `other_edges`."""

    def encode_edges(pairs: np.ndarray) -> np.ndarray:
        tails, heads = pairs.T.astype(np.int64)
        return tails << 32 | heads if directed else np.minimum(tails, heads) << 32 | np.maximum(tails, heads)

    # Several times faster than np.isin.
    keys, other_keys = encode_edges(edges), np.append(np.sort(encode_edges(other_edges)), -1)
    return edges[other_keys[np.searchsorted(other_keys[:-1], keys)] != keys]


class EdgeItem(pg.PlotCurveItem):
    """Edges drawn with one pen. Created by `MapCanvas.add_edge_layer`."""

    def __init__(self, canvas: Any, max_pixels: int) -> None:
        super().__init__(antialias=True, skipFiniteCheck=True)
        self._canvas, self._max_pixels = canvas, max_pixels
        self.edges = NO_EDGES
        self.stride = 1  # One edge in `stride` is drawn.
        self._style: tuple[Any, float, bool, bool] = ("k", 1, False, False)

    def draw_edges(
        self, edges: np.ndarray, colour: Any, width: float = 1, dashed: bool = False, arrows: bool = False
    ) -> None:
        """Draw pairs of location indices. `width` and `arrows` are ignored if there are too many `edges`."""
        if len(edges) or len(self.edges):
            self.edges, self._style = edges, (colour, width, dashed, arrows)
            self.update_geometry()

    def clear_edges(self) -> None:
        self.draw_edges(NO_EDGES, "k")

    def boundingRect(self) -> QRectF:
        return self._canvas.view_box.viewRect()  # Avoids computing the bounds of the points.

    def update_geometry(self) -> None:
        colour, width, dashed, arrows = self._style
        edges, scale = self.edges, self._canvas.pixels_per_unit
        is_long_path = len(edges) > MAX_EXACT_EDGES and np.array_equal(edges[1:, 0], edges[:-1, 1])
        if is_long_path:
            edges = _simplify_path(edges, self._canvas.points, scale)
        segments = self._cull_segments(self._create_segments(edges))  # (segment, endpoint, axis)
        pixel_count = _compute_pixel_lengths(segments[:, 0], segments[:, 1], scale).sum()
        min_stride = 0 if is_long_path else math.ceil(len(segments) / MAX_EXACT_EDGES)
        self.stride = max(math.ceil(pixel_count / self._max_pixels), min_stride, 1)
        segments = segments[:: self.stride]
        is_too_slow = pixel_count > MAX_WIDE_PIXELS or len(segments) > MAX_WIDE_EDGES
        width = 1 if is_too_slow else min(theme.scale_line(width), width + 3)
        if arrows and len(segments) <= MAX_ARROWS:
            segments = np.concatenate([segments, _create_arrowheads(segments * scale) / scale])
        pen = pg.mkPen(colour, width=width, style=Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        self.setSegmentedLineMode("on" if width > 1 else "off")
        x, y = segments[:, :, 0], segments[:, :, 1]
        if len(segments) > MAX_WIDE_EDGES and all(
            np.array_equal(axis[1:, 0], axis[:-1, 1]) for axis in (x, y)
        ):
            # A polyline is drawn several times faster than its separate segments.
            x, y = (np.append(axis[:, 0], axis[-1, 1]) for axis in (x, y))
            self.setData(x, y, connect="all", pen=pen, skipFiniteCheck=True)
        else:
            self.setData(x.ravel(), y.ravel(), connect="pairs", pen=pen)

    def _create_segments(self, edges: np.ndarray) -> np.ndarray:
        segments = self._canvas.points.take(edges, axis=0)
        if not self._canvas.is_geographic:
            return segments
        # An edge that crosses the antimeridian becomes two segments, one at each side of the map.
        longitude_deltas = segments[:, 1, 0] - segments[:, 0, 0]
        is_wrapped = np.abs(longitude_deltas) > 180
        offsets, incoming_segments = 360 * np.sign(longitude_deltas[is_wrapped]), segments[is_wrapped]
        segments[is_wrapped, 1, 0] -= offsets
        incoming_segments[:, 0, 0] += offsets
        return np.concatenate([segments, incoming_segments])

    def _cull_segments(self, segments: np.ndarray) -> np.ndarray:
        if self._canvas.is_extent_visible():
            return segments
        is_outside = np.zeros(len(segments), bool)
        for axis, (low, high) in enumerate(self._canvas.view_box.viewRange()):
            starts, ends = segments[:, 0, axis], segments[:, 1, axis]
            is_outside |= (np.maximum(starts, ends) < low) | (np.minimum(starts, ends) > high)
        return segments[~is_outside]


def _compute_pixel_lengths(starts: np.ndarray, ends: np.ndarray, scale: np.ndarray) -> np.ndarray:
    widths, heights = (np.abs(ends[:, axis] - starts[:, axis]) * scale[axis] for axis in (0, 1))
    return np.minimum(np.maximum(widths, heights), 2000)


def _simplify_path(edges: np.ndarray, points: np.ndarray, scale: np.ndarray) -> np.ndarray:
    """Retain the endpoints of long edges, and elsewhere one vertex per SIMPLIFICATION_PIXELS."""
    path = np.append(edges[:, 0], edges[-1, 1])
    vertices = points.take(path, axis=0)
    lengths = _compute_pixel_lengths(vertices[:-1], vertices[1:], scale)
    buckets = (lengths.cumsum() / SIMPLIFICATION_PIXELS).astype(np.int64)
    is_retained = np.ones(len(path), bool)
    is_retained[2:-1] = (buckets[1:-1] > buckets[:-2]) | (lengths[2:] > SIMPLIFICATION_PIXELS)
    return list_edges(path.compress(is_retained), closed=False)


def _create_arrowheads(segments: np.ndarray) -> np.ndarray:
    """Return two strokes at the midpoint of each segment that is long enough. All units are pixels."""
    vectors = segments[:, 1] - segments[:, 0]
    lengths = np.hypot(*vectors.T)
    is_long = lengths > 24
    tangents = vectors[is_long] / lengths[is_long, None]
    tips, normals = segments[is_long].mean(axis=1) + 3 * tangents, tangents[:, ::-1] * (1, -1)
    return np.concatenate(
        [
            np.stack([tips, tips + theme.scale_size(10) / 10 * (side * normals - 7 * tangents)], axis=1)
            for side in (-4, 4)
        ]
    )
