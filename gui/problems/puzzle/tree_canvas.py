"""A search tree whose nodes are drawn, by zoom level, as dots, circles with f, or boards with g, h and f."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from gui.app.theme import theme
from gui.app.translation import tr
from gui.problems.puzzle.tree_layout import compute_columns
from gui.problems.puzzle.tree_nodes import NODE_PITCH, paint_circle, paint_dots
from gui.widgets.board_card import paint_card
from gui.widgets.common import set_tooltip
from solvers.algorithms.best_first.tree import SearchTree
from solvers.problems.puzzle.shape import Shape
from solvers.text import format_number

# Scales are relative to NODE_PITCH.
MIN_CIRCLE_SCALE, MIN_CARD_SCALE, MAX_FIT_SCALE, MAX_SCALE = 0.2, 0.68, 1.15, 2.5
FOLLOWING_SCALE = 0.9
ARROWS = {Qt.Key.Key_Left: (1, 0), Qt.Key.Key_Right: (-1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}
PAN_STEP_PIXELS = 60


class TreeCanvas(QWidget):
    node_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Search tree"), mouseTracking=True)
        self.setProperty("figure", True)
        self.tree: SearchTree | None = None
        self._shape = Shape(3, 3)
        self._cached_positions: np.ndarray | None = None
        self._scale: float | None = None  # None fits the entire tree.
        self._user_scale: float | None = None
        self._is_following = False  # Until the user moves the view, a resize retains the expanded node.
        self._centre = np.zeros(2)
        self._drag_position: QPointF | None = None
        self._was_dragged = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(120, 120)

    def show_tree(self, tree: SearchTree | None, shape: Shape) -> None:
        if tree is not self.tree:
            self.tree, self._shape, self._cached_positions = tree, shape, None
        self.update()

    def fit_view(self) -> None:
        self._scale, self._user_scale, self._is_following = None, None, False
        self.update()

    def focus_expanded_node(self) -> None:
        """Keep the most recently expanded node and its children in view, at a legible scale if they fit."""
        if not self.tree:
            return
        node = self.tree.path[-1]
        family = self._positions[[node, *np.flatnonzero(self.tree.parents == node)]]
        low, high = family.min(axis=0), family.max(axis=0)
        max_scale = ((self._size - 12) / (high - low + 1) / NODE_PITCH).min()
        scale = min(self._user_scale or FOLLOWING_SCALE * theme.scale_size(100) / 100, max_scale)
        self._scale = scale if scale > self._fit_scales.min() else None
        self._centre, self._is_following = (low + high) / 2, True
        self.update()

    @property
    def is_zoomed(self) -> bool:
        return self._scale is not None

    def zoom_view(self, factor: float, anchor: QPointF | None = None) -> None:
        """The default `anchor` is the most recently expanded node in a fitted view, and else the centre."""
        if not self.tree:
            return
        if anchor is None and self._scale is None:
            anchor = QPointF(*self.compute_node_pixels()[self.tree.path[-1]])
        offset = np.zeros(2) if anchor is None else np.array(anchor.toTuple()) - self._size / 2
        centre, pitch = self._visible_centre, self._pitch
        scale = min((pitch / NODE_PITCH).min() * factor, MAX_SCALE)
        self._scale = scale if scale > self._fit_scales.min() else None
        self._user_scale, self._is_following = self._scale, False
        self._centre = centre + offset / pitch - offset / self._pitch
        self.update()

    def compute_node_pixels(self) -> np.ndarray:
        return (self._positions - self._visible_centre) * self._pitch + self._size / 2

    def describe_node(self, node: int) -> str:
        tree = self.tree
        assert tree
        values = {"g": int(tree.g[node]), "h": int(tree.h[node]), "f": format_number(tree.compute_f(node))}
        if tree.closed[node]:
            return tr("Closed node: g {g}, h {h}, f {f}", **values)
        return tr("Open node: g {g}, h {h}, f {f}", **values)

    @property
    def _positions(self) -> np.ndarray:
        """The (column, level) of each node, computed on first use."""
        assert self.tree
        if self._cached_positions is None:
            columns = compute_columns(self.tree.parents, self.tree.g)
            self._cached_positions = np.column_stack([columns, self.tree.g + 0.5])
        return self._cached_positions

    @property
    def _size(self) -> np.ndarray:
        return np.array((self.width(), self.height()))

    @property
    def _extent(self) -> np.ndarray:
        return self._positions.max(axis=0) + 0.5

    @property
    def _fit_scales(self) -> np.ndarray:
        return np.minimum((self._size - 12) / self._extent / NODE_PITCH, MAX_FIT_SCALE)

    @property
    def _pitch(self) -> np.ndarray:
        """The pixels per column and per level."""
        return np.maximum(self._fit_scales, self._scale or 0) * NODE_PITCH

    @property
    def _visible_centre(self) -> np.ndarray:
        """`_centre`, clamped so that an axis along which the tree fits stays entirely visible."""
        radius, extent = (self._size - 12) / self._pitch / 2, self._extent
        x, y = np.clip(self._centre, np.minimum(radius, extent / 2), np.maximum(extent - radius, extent / 2))
        return np.array((x, max(y, radius[1])))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.colours.surface))
            if self.tree:
                self._paint_tree(painter, self.tree)
                return
            painter.setPen(QColor(theme.colours.muted))
            text = tr("Run or step through A*, greedy, uniform-cost or breadth-first search to see its tree.")
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(QRectF(self.rect()).adjusted(30, 0, -30, 0), flags, text)

    def _paint_tree(self, painter: QPainter, tree: SearchTree) -> None:
        colours, pixels, scale = (
            theme.colours,
            self.compute_node_pixels(),
            float((self._pitch / NODE_PITCH).min()),
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, scale > 0.03)
        children, parents = pixels[1:], pixels[tree.parents[1:]]
        edges = np.hstack([children, parents])
        overlaps = (np.maximum(children, parents) > 0) & (np.minimum(children, parents) < self._size)
        painter.setPen(
            QColor(colours.border)
            if scale < MIN_CIRCLE_SCALE
            else QPen(QColor(colours.faint), theme.scale_line(1))
        )
        painter.drawLines([QLineF(*edge) for edge in edges[overlaps.all(axis=1)].tolist()])
        node_colours = np.where(tree.closed, colours.muted, colours.highlight)
        node_colours[tree.path] = colours.success if tree.is_solved else colours.accent
        painter.setPen(QPen(QColor(node_colours[0]), theme.scale_line(2.5)))
        painter.drawLines([QLineF(*edge) for edge in edges[tree.path[1:] - 1].tolist()])
        margin = NODE_PITCH * max(scale, 0.1)
        visible_nodes = np.flatnonzero(((pixels > -margin) & (pixels < self._size + margin)).all(axis=1))
        if scale < MIN_CIRCLE_SCALE:
            paint_dots(painter, pixels[visible_nodes], scale, node_colours[visible_nodes])
            return
        for node in visible_nodes.tolist():
            if scale < MIN_CARD_SCALE:
                paint_circle(painter, QPointF(*pixels[node]), scale, node_colours[node], tree.compute_f(node))
            else:
                board, values = (
                    tree.states[node].reshape(self._shape),
                    (tree.g[node], tree.h[node], tree.compute_f(node)),
                )
                paint_card(
                    painter,
                    QPointF(*pixels[node]),
                    scale,
                    node_colours[node],
                    board,
                    values,
                    node == tree.path[-1],
                )

    def _find_node_at(self, pixel: QPointF) -> int | None:
        if not self.tree:
            return None
        distances = np.abs(self.compute_node_pixels() - pixel.toTuple()).max(axis=1)
        return int(distances.argmin()) if distances.min() <= max(self._pitch.min() / 2, 6) else None

    def _pan_view(self, pixel_offset: np.ndarray) -> None:
        if self.tree:
            self._is_following = False
            self._centre = self._visible_centre - pixel_offset / self._pitch
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_following:
            self.focus_expanded_node()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_view(1.003 ** event.angleDelta().y(), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag_position, self._was_dragged = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag_position is None:
            node = self._find_node_at(event.position())
            set_tooltip(self, "" if node is None else self.describe_node(node))
            return
        offset = event.position() - self._drag_position
        if self._was_dragged or offset.manhattanLength() >= QApplication.startDragDistance():
            self._drag_position, self._was_dragged = event.position(), True
            self._pan_view(np.array(offset.toTuple()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag_position = None
        if not self._was_dragged and (node := self._find_node_at(event.position())) is not None:
            self.node_clicked.emit(node)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self._pan_view(PAN_STEP_PIXELS * np.array(ARROWS[Qt.Key(event.key())]))
        else:
            super().keyPressEvent(event)
