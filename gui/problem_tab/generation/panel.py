"""A generation's individuals, and the making of the offspring that the user selects."""

from PySide6.QtCore import QModelIndex, QSignalBlocker, Signal
from PySide6.QtWidgets import QBoxLayout, QSpinBox, QTabBar, QWidget

from gui.app.translation import tr
from gui.problem_tab.generation.breeding_view import BreedingView
from gui.problem_tab.generation.gene_painter import GenePainter
from gui.problem_tab.generation.individual_table import IndividualTable
from gui.widgets.common import ElidedLabel, create_column, create_row, wrap_layout
from solvers.algorithms.genetic.explanation import explain_offspring
from solvers.algorithms.genetic.generation import Generation, Origin
from solvers.algorithms.genetic.stages import Stage, list_stages
from solvers.core.snapshot import Explanation
from solvers.text import format_number

PREFERRED_ROW_COUNT = 12
MIN_SIDE_BY_SIDE_WIDTH = 900  # For genomes that are too long to be displayed whole.
SPACING = 10


class GenerationPanel(QWidget):
    part_selected = Signal(object)  # An Explanation. Without a headline, it only selects what to draw.

    def __init__(self) -> None:
        super().__init__()
        self.generation: Generation | None = None
        self.table, self.breeding, self.tab_bar = IndividualTable(), BreedingView(), QTabBar(expanding=False)
        self.tab_bar.addTab(tr("Population"))
        self.tab_bar.addTab(tr("Offspring"))
        self.number_box = QSpinBox()
        self.number_box.setAccessibleName(tr("Offspring"))
        self.number_box.setKeyboardTracking(False)
        self.number_box.setWrapping(True)
        self._count_label = ElidedLabel("muted")
        header = create_row(self.tab_bar, self.number_box, self._count_label, grow=self._count_label)
        self._individuals = wrap_layout(create_column(header, self.table, spacing=0, grow=self.table))
        self._layout = create_row(self._individuals, self.breeding, spacing=SPACING)
        self.setLayout(self._layout)
        self.tab_bar.currentChanged.connect(self._fill_table)
        self.number_box.valueChanged.connect(self._on_number_changed)
        self.table.selectionModel().currentRowChanged.connect(self._on_row_changed)
        self.breeding.stage_selected.connect(self._on_stage_selected)

    def show_generation(self, generation: Generation | None) -> None:
        """Select its best offspring. The same generation retains its selection."""
        is_new, self.generation = generation is not self.generation, generation
        self.setVisible(generation is not None)
        if not generation:
            return
        self._genes, breedings = GenePainter(generation, self.fontMetrics()), generation.breedings
        with QSignalBlocker(self.tab_bar), QSignalBlocker(self.number_box):
            self.tab_bar.setTabEnabled(1, bool(breedings))
            if breedings and is_new:
                self.number_box.setRange(breedings[0].offspring.number, breedings[-1].offspring.number)
                self.number_box.setValue(breedings[generation.best_index].offspring.number)
        self.number_box.setVisible(bool(breedings))
        self.breeding.setVisible(bool(breedings))
        count = format_number(self.number_box.maximum() if breedings else len(generation.population))
        text = tr("of {count}", count=count) if breedings else ""
        self._count_label.setText(
            tr("Only the first {count} are recorded.", count=count) if generation.is_truncated else text
        )
        self._fill_table()
        if breedings and not is_new:
            self._on_number_changed()

    def fit_width(self, width: int) -> None:
        """Put the offspring beside the table if both fit in `width`, and otherwise above it."""
        if not self.generation or not self.generation.breedings:
            return
        widths = self.table.full_width, self.breeding.full_width
        is_beside = sum(widths) + SPACING <= width or width >= MIN_SIDE_BY_SIDE_WIDTH
        directions = QBoxLayout.Direction
        self._layout.setDirection(directions.LeftToRight if is_beside else directions.BottomToTop)
        self._layout.setSpacing(SPACING if is_beside else 0)
        self._layout.setStretch(0, widths[0] if is_beside else 1)
        self._layout.setStretch(1, widths[1] if is_beside else 0)

    @property
    def hidden_height(self) -> int:
        """The height beyond `sizeHint` that further rows of the table need."""
        if not self.generation:
            return 0
        return min(len(self.generation.population), PREFERRED_ROW_COUNT) * self.table.rowHeight(0)

    @property
    def _breeding_index(self) -> int:
        return self.number_box.value() - self.number_box.minimum()

    def _fill_table(self) -> None:
        assert self.generation
        self.table.show_individuals(self.generation, self._genes, self.tab_bar.currentIndex() == 1)
        self._show_breeding()

    def _show_breeding(self) -> None:
        generation, model = self.generation, self.table.individual_model
        assert generation
        model.parent_origins = {}
        if not generation.breedings:
            return
        breeding = generation.breedings[self._breeding_index]
        self.breeding.show_stages(generation, self._genes, list_stages(generation, breeding))
        if model.shows_offspring:
            self.table.selectRow(self._breeding_index)
            return
        for parent, origin in zip(breeding.parents, (Origin.FIRST, Origin.SECOND), strict=False):
            if not parent.is_offspring and parent.number <= model.rowCount():
                model.parent_origins[parent.number - 1] = origin
        for row in reversed(model.parent_origins):
            self.table.scrollTo(model.index(row, 0))
        self.table.viewport().update()

    def _on_number_changed(self) -> None:
        assert self.generation
        self._show_breeding()
        self.part_selected.emit(explain_offspring(self.generation, self._breeding_index))

    def _on_row_changed(self, index: QModelIndex) -> None:
        if not self.generation or not index.isValid():
            return
        individual = self.table.individual_model.individuals[index.row()]
        if individual.is_offspring:
            self.number_box.setValue(individual.number)
        else:
            self.part_selected.emit(Explanation("", after=self.generation.decode_genome(individual.genome)))

    def _on_stage_selected(self, stage: Stage) -> None:
        assert self.generation
        solution = self.generation.decode_genome(stage.genome)
        self.part_selected.emit(Explanation("", after=solution, pseudocode_lines=(stage.pseudocode_line,)))
