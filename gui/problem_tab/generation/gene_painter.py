"""Paints a row of genes: as labelled cells if they fit, and otherwise as a strip of colours."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPainter, QPen

from gui.app.theme import apply_opacity, theme
from gui.app.translation import tr_data
from solvers.algorithms.genetic.generation import Generation, Origin

MAX_LABEL_WIDTH = 56
MAX_SAMPLED_GENES = 100
MAX_SAMPLED_INDIVIDUALS = 4
CELL_OPACITY = 0.4  # Of the fill under a label.


def get_mutation_colour() -> str:
    return theme.colours.pheromone


def get_origin_colours(origins: np.ndarray) -> np.ndarray:
    """Return the ARGB colour of each origin."""
    series, palette = (
        theme.colours.series,
        np.full(len(Origin), QColor(theme.colours.border).rgba(), np.uint32),
    )
    colours = {
        Origin.FIRST: series[0],
        Origin.SECOND: series[1],
        Origin.BOTH: series[2],
        Origin.NEITHER: get_mutation_colour(),
    }
    for origin, colour in colours.items():
        palette[origin] = QColor(colour).rgba()
    return palette[origins]


class GenePainter:
    """It is valid for one generation and one font."""

    def __init__(self, generation: Generation, metrics: QFontMetrics) -> None:
        self.gene_format, self._metrics = generation.gene_format, metrics
        step = max(len(generation.population) // MAX_SAMPLED_INDIVIDUALS, 1)
        sample = np.array(
            [self.gene_format.list_genes(item.genome) for item in generation.population[::step]]
        )
        self.gene_count = sample.shape[1]
        self._min_value, self._max_value = float(sample.min()), float(sample.max())
        indices = range(0, self.gene_count, self.gene_count // MAX_SAMPLED_GENES + 1)
        widths = (
            metrics.horizontalAdvance(self.format_gene(row, index)) for row in sample for index in indices
        )
        self.min_cell_width = min(max(widths), theme.scale_size(MAX_LABEL_WIDTH)) + 5
        self.max_cell_width = max(self.min_cell_width + 4, metrics.height() + 6)

    def format_gene(self, genes: np.ndarray, index: int) -> str:
        return tr_data(self.gene_format.format_gene(index, genes[index].item()))

    def get_value_colours(self, genes: np.ndarray) -> np.ndarray:
        """Return ARGB colours whose opacity increases with the value, so that similar genomes look alike."""
        fractions = np.clip((genes - self._min_value) / (self._max_value - self._min_value or 1), 0, 1)
        colour = QColor(theme.colours.series[2]).rgb() & 0xFFFFFF
        return (25 + 230 * np.nan_to_num(fractions)).astype(np.uint32) << 24 | colour

    def paint_row(self, painter: QPainter, rect: QRectF, genes: np.ndarray, colours: np.ndarray) -> QRectF:
        """Paint all the genes from the left of `rect`, and return the rectangle that they occupy."""
        cell_width = min(rect.width() / len(genes), self.max_cell_width)
        if cell_width < self.min_cell_width:
            paint_strip(painter, rect, colours)
            return rect
        rect = QRectF(rect.left(), rect.top(), cell_width * len(genes), rect.height())
        self.paint_cells(painter, rect, genes, colours, range(len(genes)))
        return rect

    def paint_cells(
        self, painter: QPainter, rect: QRectF, genes: np.ndarray, colours: np.ndarray, indices: range
    ) -> None:
        """Fill `rect` with the labelled cells of the genes at `indices`."""
        width, group_size = rect.width() / len(indices), self.gene_format.group_size
        for offset, index in enumerate(indices):
            cell = QRectF(rect.left() + offset * width, rect.top(), width - 1, rect.height())
            colour = QColor.fromRgba(int(colours[index]))
            painter.fillRect(cell, apply_opacity(colour.name(), CELL_OPACITY * colour.alphaF()))
            painter.setPen(QColor(theme.colours.text))
            if group_size > 1 and offset and index % group_size == 0:
                painter.drawLine(QLineF(cell.topLeft(), cell.bottomLeft()))
            label = self.format_gene(genes, index)
            if self._metrics.horizontalAdvance(label) > width:
                label = self._metrics.elidedText(label, Qt.TextElideMode.ElideRight, int(width))
            painter.drawText(cell, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, label)


def paint_strip(painter: QPainter, rect: QRectF, colours: np.ndarray) -> None:
    """Paint one ARGB colour for each gene, sampled to the width of `rect`."""
    pixels = np.ascontiguousarray(colours[:: len(colours) // max(int(rect.width()), 1) + 1], np.uint32)
    painter.drawImage(rect, QImage(pixels.data, len(pixels), 1, QImage.Format.Format_ARGB32).copy())


def paint_marks(painter: QPainter, rect: QRectF, indices: np.ndarray, gene_count: int, colour: str) -> None:
    """Underline the genes at `indices`, each with at least two pixels."""
    width = rect.width() / gene_count
    for left in np.unique((rect.left() + indices * width).round()).tolist():
        painter.fillRect(QRectF(left, rect.bottom() - 2, max(width - 1, 2), 3), QColor(colour))


def paint_cut(painter: QPainter, x: float, top: float, bottom: float) -> None:
    painter.setPen(QPen(QColor(theme.colours.text), theme.scale_size(2), Qt.PenStyle.DashLine))
    painter.drawLine(QLineF(x - 0.5, top, x - 0.5, bottom))
