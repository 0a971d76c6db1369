"""The population or the offspring of a generation, as rows of genes."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from gui.app.theme import apply_opacity, theme
from gui.app.translation import tr, tr_data
from gui.problem_tab.generation import gene_painter
from gui.problem_tab.generation.gene_painter import GenePainter
from gui.widgets.common import format_tooltip
from gui.widgets.table_clipboard import TableClipboard
from solvers.algorithms.genetic.generation import Generation, Individual, Origin
from solvers.algorithms.genetic.stages import compute_origins
from solvers.text import format_number

type Index = QModelIndex | QPersistentModelIndex

GENE_COLUMN, PROBABILITY_COLUMN = 1, 4
MAX_TOOLTIP_GENES = 60
MIN_VISIBLE_ROWS = 3
MIN_GENE_COLUMN_WIDTH = 60


class IndividualModel(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.generation: Generation | None = None
        self.shows_offspring = False
        self.individuals: tuple[Individual, ...] = ()
        self.parent_origins: dict[int, Origin] = {}  # By row: the parents of the selected offspring.
        self._headers: list[tuple[str, str]] = []  # (title, tooltip)

    def set_generation(self, generation: Generation, genes: GenePainter, shows_offspring: bool) -> None:
        self.beginResetModel()
        self.generation, self.genes, self.shows_offspring = generation, genes, shows_offspring
        self._headers = [(tr("No."), tr("A star marks the elite.")), (tr("Genes"), ""), (tr("Cost"), "")]
        self.individuals = generation.population
        if shows_offspring:
            self.individuals = tuple(breeding.offspring for breeding in generation.breedings)
            self._headers.append((tr("Parents"), ""))
            self._headers += [(tr("Survives"), "")] * generation.is_crowding
        elif generation.probabilities is not None:
            self._headers += [
                (
                    tr("Fitness"),
                    tr("The rank under rank selection, and otherwise the margin over the worst cost."),
                ),
                (
                    tr("Selection"),
                    tr("The probability of being drawn as a parent, at the start of the generation."),
                ),
            ]
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.individuals)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self._headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self._headers):
            return None
        title, tooltip = self._headers[section]
        if role == Qt.ItemDataRole.ToolTipRole:
            return format_tooltip(tooltip)
        return title if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> Any:
        row, column = index.row(), index.column()
        if role == Qt.ItemDataRole.DisplayRole:
            return self._format_genes(row, None) if column == GENE_COLUMN else self._format_cell(row, column)
        if role == Qt.ItemDataRole.ToolTipRole and column == GENE_COLUMN:
            return format_tooltip(self._format_genes(row, MAX_TOOLTIP_GENES))
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        if role == Qt.ItemDataRole.BackgroundRole and column == 0 and row in self.parent_origins:
            colour = gene_painter.get_origin_colours(np.array([self.parent_origins[row]]))[0]
            return apply_opacity(QColor(int(colour)).name(), 0.5)
        return None

    def _format_genes(self, row: int, max_count: int | None) -> str:
        genes = self.genes.gene_format.list_genes(self.individuals[row].genome)
        labels = [self.genes.format_gene(genes, index) for index in range(len(genes))[:max_count]]
        return " ".join(labels) + " …" * (len(labels) < len(genes))

    def _format_cell(self, row: int, column: int) -> str:
        generation, individual = self.generation, self.individuals[row]
        assert generation
        if column == 0:
            return "★ " * (not self.shows_offspring and row + 1 in generation.elites) + str(individual.number)
        if column == 2:
            return tr_data(generation.format_energy(individual.energy))
        if self.shows_offspring:
            breeding = generation.breedings[row]
            if column == 3:
                return " × ".join(map(_format_parent, breeding.parents))
            return "" if breeding.replaced_number is None else tr("yes")
        assert generation.fitness is not None and generation.probabilities is not None
        if column == 3:
            return format_number(generation.fitness[row], 3)
        percent = 100 * generation.probabilities[row]
        return f"{format_number(percent, 3)}%" if percent >= 0.001 else "<0.001%"


def _format_parent(parent: Individual) -> str:
    return tr("offspring {number}", number=parent.number) if parent.is_offspring else str(parent.number)


class IndividualTable(QTableView):
    def __init__(self) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAccessibleName(tr("Population"))
        self.setTabKeyNavigation(False)
        self.individual_model = IndividualModel(self)
        self.setModel(self.individual_model)
        self.setItemDelegate(_IndividualDelegate(self.individual_model))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        TableClipboard(self)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setResizeContentsPrecision(30)

    def show_individuals(self, generation: Generation, genes: GenePainter, shows_offspring: bool) -> None:
        self.individual_model.set_generation(generation, genes, shows_offspring)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 3)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for column in range(GENE_COLUMN + 1, self.individual_model.columnCount()):
            self.resizeColumnToContents(column)
        self.setColumnWidth(0, self.fontMetrics().horizontalAdvance(f"★ {len(generation.population)}") + 14)
        self._fit_gene_column()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.individual_model.generation:
            self._fit_gene_column()

    def _fit_gene_column(self) -> None:
        genes = self.individual_model.genes
        width = min(self.viewport().width() - self._number_width, genes.gene_count * genes.max_cell_width + 8)
        self.setColumnWidth(GENE_COLUMN, max(width, MIN_GENE_COLUMN_WIDTH))

    @property
    def _number_width(self) -> int:
        """The width of all the other columns."""
        return self.horizontalHeader().length() - self.columnWidth(GENE_COLUMN)

    @property
    def full_width(self) -> int:
        """The width at which every gene is labelled."""
        genes, scroll_bar_width = self.individual_model.genes, self.verticalScrollBar().sizeHint().width()
        return self._number_width + genes.gene_count * genes.min_cell_width + scroll_bar_width + 8

    def sizeHint(self) -> QSize:
        row_height = self.verticalHeader().defaultSectionSize()
        return QSize(200, self.horizontalHeader().sizeHint().height() + MIN_VISIBLE_ROWS * row_height + 4)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class _IndividualDelegate(QStyledItemDelegate):
    def __init__(self, model: IndividualModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if index.column() != GENE_COLUMN:  # Its text is only for copying, and may be very long.
            super().paint(painter, option, index)
        elif option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(theme.colours.selection))
        model, rect = self._model, QRectF(option.rect).adjusted(2, 1, -2, -1)
        generation = model.generation
        assert generation
        painter.save()
        if index.column() == GENE_COLUMN:
            self._paint_genes(painter, rect, generation, index.row())
        elif index.column() == PROBABILITY_COLUMN and not model.shows_offspring:
            assert generation.probabilities is not None
            rect.setWidth(
                rect.width() * generation.probabilities[index.row()] / generation.probabilities.max()
            )
            painter.fillRect(rect, apply_opacity(theme.colours.muted, 0.25))
        painter.restore()

    def _paint_genes(self, painter: QPainter, rect: QRectF, generation: Generation, row: int) -> None:
        model, list_genes = self._model, generation.gene_format.list_genes
        genes = list_genes(model.individuals[row].genome)
        if not model.shows_offspring:
            model.genes.paint_row(painter, rect, genes, model.genes.get_value_colours(genes))
            return
        breeding = generation.breedings[row]
        crossed, colours = (
            list_genes(breeding.crossed),
            gene_painter.get_origin_colours(compute_origins(generation, breeding)),
        )
        colours[genes != crossed] = QColor(theme.colours.border).rgba()
        rect = model.genes.paint_row(painter, rect, genes, colours)
        if breeding.mutated is not None:
            changes = np.flatnonzero(list_genes(breeding.mutated) != crossed)
            gene_painter.paint_marks(painter, rect, changes, len(genes), gene_painter.get_mutation_colour())
