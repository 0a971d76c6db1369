"""Draws a small board with its squares, queens and attacks, and a large board as a density image."""

import itertools

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from gui.app.theme import apply_opacity, theme
from gui.app.translation import tr
from solvers.problems.queens.instance import EMPTY
from solvers.problems.queens.verifier import compute_line_indices
from solvers.text import format_number

MAX_CHESSBOARD_SIZE = 64
MAX_CHECKED_SIZE = 50_000  # Finding the attacks on a larger board would take longer than one frame.
MAX_SAMPLED_COLUMNS = 250_000
MAX_BINS = 200
MARGIN = 24

type Square = tuple[int, int]  # column, row


def _create_queen_path() -> QPainterPath:
    """Return the outline of a queen, within the square from -0.5 to 0.5."""
    tips = [(-0.33, -0.16), (-0.125, -0.29), (0.125, -0.29), (0.33, -0.16)]
    notches = [(-0.15, 0.03), (0, 0), (0.15, 0.03), (0.22, 0.2)]
    vertices = [(-0.22, 0.2), *itertools.chain.from_iterable(zip(tips, notches, strict=True))]
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*vertex) for vertex in vertices]))
    path.closeSubpath()
    path.addRoundedRect(QRectF(-0.25, 0.235, 0.5, 0.1), 0.04, 0.04)
    for x, y in tips:
        circle = QPainterPath()
        circle.addEllipse(QPointF(x, y), 0.05, 0.05)
        path += circle
    return path


def find_attacks(rows: np.ndarray) -> np.ndarray:
    """Return the pairs of columns whose queens are adjacent on a row or diagonal."""
    columns, pairs = np.flatnonzero(rows != EMPTY), []
    for line_indices in compute_line_indices(rows):
        permutation = np.argsort(line_indices, kind="stable")
        duplicates = np.flatnonzero(np.diff(line_indices[permutation]) == 0)
        pairs.append(
            np.column_stack([columns[permutation[duplicates]], columns[permutation[duplicates + 1]]])
        )
    return np.concatenate(pairs)


class BoardCanvas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("figure", True)
        self.setAccessibleName(tr("Board"))
        self.setMinimumSize(200, 150)
        self._queen_path = _create_queen_path()
        self.set_rows(np.zeros(1, np.int32))

    @property
    def is_chessboard(self) -> bool:
        return len(self.rows) <= MAX_CHESSBOARD_SIZE

    @property
    def board_rect(self) -> QRectF:
        side = min(self.width(), self.height()) - MARGIN - 10
        return QRectF((self.width() - side + MARGIN) / 2, (self.height() - side - MARGIN) / 2 + 4, side, side)

    @property
    def square_size(self) -> float:
        return self.board_rect.width() / len(self.rows)

    def set_rows(
        self, rows: np.ndarray, previous: np.ndarray | None = None, is_rejected: bool = False
    ) -> None:
        """Display `rows`. For a step, `previous` holds the rows before the move."""
        self.rows, self._previous_rows, self._is_rejected = rows, previous, is_rejected
        self.update()

    def get_centre(self, column: float, row: float) -> QPointF:
        return self.board_rect.topLeft() + QPointF(column + 0.5, row + 0.5) * self.square_size

    def get_square_rect(self, column: int, row: int) -> QRectF:
        return QRectF(self.get_centre(column - 0.5, row - 0.5), self.get_centre(column + 0.5, row + 0.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.colours.surface))
            attacks = find_attacks(self.rows) if len(self.rows) <= MAX_CHECKED_SIZE else np.empty((0, 2), int)
            if self.is_chessboard:
                self._paint_squares(painter)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint_step(painter)
                self._paint_queens(painter, attacks)
            else:
                self._paint_density(painter, np.unique(attacks))
            self._paint_frame(painter)
            self.paint_overlay(painter)

    def paint_overlay(self, painter: QPainter) -> None:
        """Overridden to paint on top of the board."""

    def paint_queen(self, painter: QPainter, centre: QPointF, colour: QColor) -> None:
        painter.save()
        painter.translate(centre)
        painter.scale(self.square_size, self.square_size)
        painter.fillPath(self._queen_path, colour)
        painter.restore()

    def _paint_squares(self, painter: QPainter) -> None:
        corner_rect, size = self.get_square_rect(0, 0), self.square_size
        fills = [apply_opacity(theme.colours.accent, opacity) for opacity in (0.04, 0.2)]
        for column, row in itertools.product(range(len(self.rows)), repeat=2):
            painter.fillRect(corner_rect.translated(column * size, row * size), fills[(column + row) % 2])

    def _paint_step(self, painter: QPainter) -> None:
        if self._previous_rows is None:
            return
        colours, style = theme.colours, Qt.PenStyle.DashLine if self._is_rejected else Qt.PenStyle.SolidLine
        painter.setPen(QPen(QColor(colours.highlight), theme.scale_line(2), style))
        for column in np.flatnonzero(self._previous_rows != self.rows).tolist():
            old_row, new_row = self._previous_rows[column], self.rows[column]
            if old_row != EMPTY:
                self.paint_queen(painter, self.get_centre(column, old_row), apply_opacity(colours.text, 0.22))
            if new_row != EMPTY:
                painter.fillRect(self.get_square_rect(column, new_row), apply_opacity(colours.highlight, 0.4))
            if EMPTY not in (old_row, new_row):
                painter.drawLine(self.get_centre(column, old_row), self.get_centre(column, new_row))

    def _paint_queens(self, painter: QPainter, attacks: np.ndarray) -> None:
        colours = theme.colours
        centres = [self.get_centre(column, row) for column, row in enumerate(self.rows.tolist())]
        painter.setPen(
            QPen(apply_opacity(colours.error, 0.75), theme.scale_line(2) if len(self.rows) <= 24 else 1)
        )
        painter.drawLines([QLineF(centres[first], centres[second]) for first, second in attacks])
        for column in np.flatnonzero(self.rows != EMPTY).tolist():
            self.paint_queen(
                painter, centres[column], QColor(colours.error if column in attacks else colours.text)
            )

    def _paint_density(self, painter: QPainter, attacked_columns: np.ndarray) -> None:
        size, bin_count, rect = len(self.rows), min(len(self.rows), MAX_BINS), self.board_rect
        columns = np.arange(0, size, -(-size // MAX_SAMPLED_COLUMNS))
        mean_count = len(columns) / bin_count**2
        columns = columns[self.rows[columns] != EMPTY]
        bins = (
            self.rows[columns].astype(np.int64) * bin_count // size * bin_count + columns * bin_count // size
        )
        opacities = np.minimum(np.bincount(bins, minlength=bin_count**2) / max(2 * mean_count, 1), 1)
        rgb = np.uint32(QColor(theme.colours.accent).rgb() & 0xFFFFFF)
        pixels = (255 * opacities).astype(np.uint32) << 24 | rgb
        painter.drawImage(rect, QImage(pixels.data, bin_count, bin_count, QImage.Format.Format_ARGB32))
        painter.setPen(QPen(QColor(theme.colours.error), 5 if len(attacked_columns) < 300 else 2))
        sample = attacked_columns[:: len(attacked_columns) // 5000 + 1]
        x, y = ((indices + 0.5) * self.square_size for indices in (sample, self.rows[sample]))
        painter.drawPointsNp(rect.left() + x, rect.top() + y)

    def _paint_frame(self, painter: QPainter) -> None:
        rect, size, flags = self.board_rect, len(self.rows), Qt.AlignmentFlag
        painter.setPen(QColor(theme.colours.border))
        painter.drawRect(rect)
        painter.setPen(QColor(theme.colours.muted))
        for index in range(size) if self.square_size >= 18 else (0, size - 1):
            text, centre = format_number(index + 1), self.get_centre(index, index)
            painter.drawText(QRectF(centre.x() - 50, rect.bottom() + 2, 100, 18), flags.AlignCenter, text)
            row_label_rect = QRectF(rect.left() - 105, centre.y() - 9, 100, 18)
            painter.drawText(row_label_rect, flags.AlignRight | flags.AlignVCenter, text)
