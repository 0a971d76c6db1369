"""The making of one offspring: a row of genes for each parent and for each stage."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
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
from PySide6.QtWidgets import QWidget

from gui.app.theme import theme
from gui.app.translation import tr, tr_data
from gui.problem_tab.generation import gene_painter
from gui.problem_tab.generation.gene_painter import GenePainter, paint_cut, paint_marks, paint_strip
from gui.widgets.common import set_tooltip
from solvers.algorithms.genetic import pseudocode
from solvers.algorithms.genetic.generation import Generation
from solvers.algorithms.genetic.stages import Stage
from solvers.text import format_number

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
SPACING = 8


class BreedingView(QWidget):
    """If the genes do not fit, it shows a window of them, and below it an overview that moves the window."""

    stage_selected = Signal(object)

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Parents and offspring"), mouseTracking=True)
        self.setProperty("figure", True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.stages: list[Stage] = []
        self._costs: list[str] = []
        self._selected_row: int | None = None
        self._centre = 0.0  # The gene in the middle of the window.

    def show_stages(self, generation: Generation, genes: GenePainter, stages: list[Stage]) -> None:
        """Centre the window on a mutated gene, a cut point or a gene of the second parent, in that order."""
        self.stages, self._genes, self._selected_row = stages, genes, None
        self._costs = [
            "" if stage.energy is None else tr_data(generation.format_energy(stage.energy))
            for stage in stages
        ]
        crossed = self._crossed_stage
        mutations = [stage.changes for stage in stages if stage.pseudocode_line == pseudocode.MUTATE]
        boundaries = np.flatnonzero(np.diff(crossed.origins)) + 1
        self._centre = float(np.concatenate([*mutations, crossed.cut_points, boundaries, [0]])[0])
        self.updateGeometry()
        self.update()

    @property
    def _crossed_stage(self) -> Stage:
        """The crossover, or the copy of the only parent."""
        return [stage for stage in self.stages if stage.pseudocode_line <= pseudocode.CROSS][-1]

    @property
    def _row_height(self) -> int:
        return self.fontMetrics().height() + 3

    @property
    def _margins(self) -> tuple[int, int]:
        """The widths of the labels at the left and the costs at the right."""
        measure_text = self.fontMetrics().horizontalAdvance
        labels = [tr(stage.label) for stage in self.stages]
        return max(map(measure_text, labels)) + SPACING, max(
            map(measure_text, [tr("Cost"), *self._costs])
        ) + SPACING

    @property
    def full_width(self) -> int:
        """The width at which every gene is visible."""
        return sum(self._margins) + self._genes.gene_count * self._genes.min_cell_width

    @property
    def visible_genes(self) -> range:
        total = self._genes.gene_count
        count = int(np.clip((self.width() - sum(self._margins)) // self._genes.min_cell_width, 1, total))
        start = int(np.clip(round(self._centre - count / 2), 0, total - count))
        return range(start, start + count)

    def get_row_rect(self, row: int) -> QRectF:
        """Return the rectangle of a stage's genes. Row -1 is the ruler, and the last row is the overview."""
        (left, right), height = self._margins, self._row_height
        width = min(self.width() - left - right, len(self.visible_genes) * self._genes.max_cell_width)
        return QRectF(left, (row + 1) * height + 1, width, height - 2)

    def sizeHint(self) -> QSize:
        if not self.stages:
            return QSize(0, 0)
        has_overview = self.width() < self.full_width
        return QSize(200, (len(self.stages) + 1 + has_overview) * self._row_height + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.colours.surface))
            if not self.stages:
                return
            window = self.visible_genes
            self._paint_ruler(painter, window)
            for row, stage in enumerate(self.stages):
                self._paint_stage(painter, row, stage, window)
            if len(window) < self._genes.gene_count:
                self._paint_overview(painter, window)

    def _paint_labels(self, painter: QPainter, rect: QRectF, label: str, cost: str) -> None:
        line = QRectF(0, rect.top(), rect.right() + self._margins[1], rect.height())
        painter.drawText(line, LEFT | Qt.TextFlag.TextDontClip, label)
        painter.drawText(line, RIGHT | Qt.TextFlag.TextDontClip, cost)

    def _paint_ruler(self, painter: QPainter, window: range) -> None:
        rect = self.get_row_rect(-1)
        width = rect.width() / len(window)
        step = math.ceil((self.fontMetrics().horizontalAdvance(str(window.stop)) + 4) / width)
        painter.setPen(QColor(theme.colours.muted))
        self._paint_labels(painter, rect, tr("Gene"), tr("Cost"))
        for offset in range(0, len(window), step):
            cell = QRectF(rect.left() + offset * width, rect.top(), width, rect.height())
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
            painter.drawText(cell, flags, str(window[offset] + 1))

    def _paint_stage(self, painter: QPainter, row: int, stage: Stage, window: range) -> None:
        rect, colours = self.get_row_rect(row), gene_painter.get_origin_colours(stage.origins)
        if row == self._selected_row:
            painter.fillRect(QRectF(0, rect.top(), rect.left() - 2, rect.height()), theme.colours.selection)
        painter.setPen(QColor(theme.colours.text))
        self._paint_labels(painter, rect, tr(stage.label), self._costs[row])
        colours[stage.changes] = QColor(_get_change_colour(stage)).rgba()
        self._genes.paint_cells(painter, rect, stage.genes, colours, window)
        changes = stage.changes[(stage.changes >= window.start) & (stage.changes < window.stop)]
        marks = rect.adjusted(0, 0, 0, 1)
        paint_marks(painter, marks, changes - window.start, len(window), _get_change_colour(stage))
        for cut in stage.cut_points:
            if window.start <= cut <= window.stop:
                x = rect.left() + (cut - window.start) * rect.width() / len(window)
                paint_cut(painter, x, rect.top() - 1, rect.bottom() + 1)

    def _paint_overview(self, painter: QPainter, window: range) -> None:
        rect, count = self.get_row_rect(len(self.stages)).adjusted(0, 3, 0, 0), self._genes.gene_count
        painter.setPen(QColor(theme.colours.muted))
        self._paint_labels(painter, rect, tr("All {count}", count=format_number(count)), "")
        paint_strip(
            painter, rect.adjusted(0, 0, 0, -4), gene_painter.get_origin_colours(self._crossed_stage.origins)
        )
        for stage in reversed(self.stages):
            paint_marks(painter, rect, stage.changes, count, _get_change_colour(stage))
        gene_width = rect.width() / count
        frame = QRectF(
            rect.left() + window.start * gene_width, rect.top(), len(window) * gene_width, rect.height()
        )
        painter.setPen(QPen(QColor(theme.colours.text), 2))
        painter.drawRect(frame.adjusted(-1, -1, 1, 0))

    def _find_row_at(self, pixel: QPointF) -> int:
        return int(pixel.y() // self._row_height) - 1

    def _move_window(self, centre: float) -> None:
        half = len(self.visible_genes) / 2
        self._centre = float(np.clip(centre, half, self._genes.gene_count - half))
        self.update()

    def _scroll_window(self, gene_count: float) -> None:
        self._move_window(self.visible_genes.start + len(self.visible_genes) / 2 + gene_count)

    def _select_row(self, row: int) -> None:
        if 0 <= row < len(self.stages):
            self._selected_row = row
            self.update()
            self.stage_selected.emit(self.stages[row])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._select_row(self._find_row_at(event.position()))
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        row, window, tooltip = self._find_row_at(event.position()), self.visible_genes, ""
        rect = self.get_row_rect(row)
        fraction = (event.position().x() - rect.left()) / rect.width()
        if row >= len(self.stages) and len(window) < self._genes.gene_count:
            tooltip = tr("Click or drag here to see other genes.")
            if event.buttons():
                self._move_window(fraction * self._genes.gene_count)
        elif 0 <= row < len(self.stages) and 0 <= fraction < 1:
            index = window[int(fraction * len(window))]
            value = self._genes.format_gene(self.stages[row].genes, index)
            tooltip = tr("Gene {number}: {value}", number=index + 1, value=value)
        set_tooltip(self, tooltip)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if len(self.visible_genes) == self._genes.gene_count:
            event.ignore()
        else:
            self._scroll_window(-(event.angleDelta().x() or event.angleDelta().y()) / 40)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, step = event.key(), max(len(self.visible_genes) // 2, 1)
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._scroll_window(step if key == Qt.Key.Key_Right else -step)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            row = self._selected_row
            self._select_row(0 if row is None else row + (1 if key == Qt.Key.Key_Down else -1))
        else:
            super().keyPressEvent(event)


def _get_change_colour(stage: Stage) -> str:
    is_mutation = stage.pseudocode_line == pseudocode.MUTATE
    return gene_painter.get_mutation_colour() if is_mutation else theme.colours.series[2]
