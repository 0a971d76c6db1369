"""A board of animated tiles that can be clicked and dragged."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from gui.app.theme import theme
from solvers.problems.puzzle.shape import Board, Shape

MAX_TILE_PIXELS = 120
ARROWS = (Qt.Key.Key_Up, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Down)  # In the order of DIRECTIONS.


class BoardWidget(QWidget):
    """Tiles on their goal cells have the accent colour."""

    swap_requested = Signal(int, int)  # Two tiles: one dragged onto the other, or clicked consecutively.
    tile_pressed = Signal(int)  # Emitted only while swapping is disabled.
    arrow_pressed = Signal(int)  # The direction in which to move a tile.

    def __init__(self, name: str) -> None:
        super().__init__(accessibleName=name)
        self.setProperty("figure", True)
        self.shape = Shape(2, 2)
        self.board: Board = ()
        self.highlighted: frozenset[int] = frozenset()
        self.can_swap = False
        self._goal: Board = ()
        self._previous_board: Board = ()
        self._selected_tile: int | None = None
        self._press_position: QPointF | None = None
        self._drag_position: QPointF | None = None
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._animation.valueChanged.connect(self._schedule_repaint)
        theme.changed.connect(self._schedule_repaint)
        self.setMinimumSize(90, 90)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_board(
        self,
        shape: Shape,
        board: Board,
        goal: Board,
        animation_ms: int,
        highlighted: frozenset[int] = frozenset(),
    ) -> None:
        if (shape, board, goal, highlighted) == (self.shape, self.board, self._goal, self.highlighted):
            return
        if board != self.board or shape != self.shape:
            self._animation.stop()
            self._selected_tile = self._press_position = self._drag_position = None
            if animation_ms and shape == self.shape and self.board:
                self._previous_board = self.board
                self._animation.setDuration(animation_ms)
                self._animation.start()
        self.shape, self.board, self._goal, self.highlighted = shape, board, goal, highlighted
        self.update()

    def set_swappable(self, can_swap: bool) -> None:
        if can_swap != self.can_swap:
            self.can_swap = can_swap
            self._selected_tile = self._press_position = self._drag_position = None
            self.setCursor(Qt.CursorShape.OpenHandCursor if can_swap else Qt.CursorShape.ArrowCursor)
            self.update()

    def get_cell_rect(self, cell: int) -> QRectF:
        rows, columns = self.shape
        side = min((self.width() - 10) / columns, (self.height() - 10) / rows, MAX_TILE_PIXELS)
        left = (self.width() - side * columns) / 2
        return QRectF(left + cell % columns * side, 5 + cell // columns * side, side, side)

    def _find_tile_at(self, pixel: QPointF) -> int | None:
        tiles = (tile for cell, tile in enumerate(self.board) if self.get_cell_rect(cell).contains(pixel))
        return next(tiles, None)

    def _schedule_repaint(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.board:
            return
        colours, corner_rect, selected_tile = theme.colours, self.get_cell_rect(0), self._selected_tile
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            frame = corner_rect.united(self.get_cell_rect(len(self.board) - 1)).adjusted(-4, -4, 4, 4)
            painter.setPen(QColor(colours.accent if self.hasFocus() else colours.border))
            painter.setBrush(QColor(colours.window))
            painter.drawRoundedRect(frame, 8, 8)
            font = painter.font()
            font.setPixelSize(max(int(corner_rect.width() * 0.42), 7))
            font.setBold(corner_rect.width() > 24)
            painter.setFont(font)
            drop_target = None if self._drag_position is None else self._find_tile_at(self._drag_position)
            for tile in sorted(self.board, key=lambda tile: (tile == selected_tile, tile)):
                self._paint_tile(painter, tile, tile in (*self.highlighted, selected_tile, drop_target))

    def _paint_tile(self, painter: QPainter, tile: int, is_highlighted: bool) -> None:
        colours, cell = theme.colours, self.board.index(tile)
        rect = self.get_cell_rect(cell)
        if self._animation.state() == QVariantAnimation.State.Running:
            offset = self.get_cell_rect(self._previous_board.index(tile)).topLeft() - rect.topLeft()
            rect.translate(offset * (1 - self._animation.currentValue()))
        if tile == self._selected_tile and self._drag_position is not None:
            rect.moveCenter(self._drag_position)
        margin, is_on_goal_cell = max(rect.width() * 0.035, 0.6), self._goal[cell] == tile
        rect.adjust(margin, margin, -margin, -margin)
        outline = QPen(QColor(colours.highlight), max(margin * 1.4, 2))
        fill = QColor(colours.accent if is_on_goal_cell else colours.selection)
        painter.setPen(outline if is_highlighted else Qt.PenStyle.NoPen)
        painter.setBrush(fill if tile else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(rect, 3 * margin, 3 * margin)
        if tile:
            painter.setPen(QColor(colours.on_accent if is_on_goal_cell else colours.text))
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, str(tile))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        tile = self._find_tile_at(event.position())
        if event.button() != Qt.MouseButton.LeftButton or tile is None:
            self._selected_tile = None
        elif not self.can_swap:
            self.tile_pressed.emit(tile)
        elif self._selected_tile is None:
            self._selected_tile, self._press_position = tile, event.position()
        else:
            self._request_swap(tile)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press_position is not None:
            distance = (event.position() - self._press_position).manhattanLength()
            if distance >= QApplication.startDragDistance() or self._drag_position is not None:
                self._drag_position = event.position()
                self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_dragged, self._press_position, self._drag_position = self._drag_position is not None, None, None
        if was_dragged:
            self._request_swap(self._find_tile_at(event.position()))

    def _request_swap(self, target_tile: int | None) -> None:
        source_tile, self._selected_tile = self._selected_tile, None
        if source_tile is not None and target_tile not in (None, source_tile):
            self.swap_requested.emit(source_tile, target_tile)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self.arrow_pressed.emit(ARROWS.index(Qt.Key(event.key())))
        else:
            super().keyPressEvent(event)
