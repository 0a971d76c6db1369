"""The panel that explains one step of a run, beside the algorithm's pseudocode."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLabel, QPushButton, QScrollArea, QSplitter

from gui.app.theme import theme
from gui.app.translation import tr, tr_data
from gui.problem_tab.explanation_table import ExplanationTableView
from gui.problem_tab.generation.panel import GenerationPanel
from gui.problem_tab.open_list_view import OpenListView
from gui.problem_tab.pseudocode_view import PseudocodeView
from gui.widgets.common import ElidedLabel, create_column, create_label, create_row, create_surface, set_role
from solvers.algorithms.ant_colony.diagrams import AntChoice
from solvers.algorithms.best_first.tree import OpenList
from solvers.algorithms.genetic.generation import Generation
from solvers.core.snapshot import Explanation

MAX_DETAIL_COLUMNS = 6
DETAIL_SPACING = 16
MAX_GRID_VALUE_LENGTH = 28  # With a longer value, each detail gets its own row.
MIN_PSEUDOCODE_FRACTION, MAX_PSEUDOCODE_FRACTION = 0.25, 0.4
SHARED_PSEUDOCODE_FRACTION = 0.32  # Beside a table or a diagram.
MIN_TEXT_WIDTH = 230  # With less beside the tables, they move below the text.
MIN_GENERATION_WIDTH = 370  # With less beside the pseudocode, that is collapsed.
PAGE_MARGINS = (10, 4, 4, 2)


class ExplanationPanel(QFrame):
    part_selected = Signal(object)  # An Explanation to draw instead of the step, such as one offspring's.
    step_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "surface")
        self.explanation: Explanation | None = None
        self.headline_label, self.decision_label = create_label(wrap=True), create_label(wrap=True)
        self.detail_labels: list[tuple[QLabel, QLabel]] = []  # Each detail's name and value.
        self.pseudocode, self.tables = PseudocodeView(), (ExplanationTableView(), ExplanationTableView())
        self.generation, self.open_list = GenerationPanel(), OpenListView()
        self.skip_button = QPushButton(tr("Finish this ant"))
        self._is_split_by_user = False
        self._build_layout()
        self.skip_button.clicked.connect(self._skip_choices)
        self.generation.part_selected.connect(self._show_part)
        self.open_list.node_selected.connect(self.part_selected)
        self._splitter.splitterMoved.connect(self._on_splitter_moved)
        theme.changed.connect(self._fill_panel)
        self.show_pseudocode(())
        self._fill_panel()

    def _build_layout(self) -> None:
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(DETAIL_SPACING)
        self._grid.setVerticalSpacing(0)
        self.headline_label.setMinimumWidth(1)
        self.decision_label.setMinimumWidth(1)
        details, button = create_row(self._grid, None), create_row(self.skip_button, None)
        self._text = create_column(self.headline_label, details, self.decision_label, button, spacing=3)
        self._text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._summary = create_row(self._text, create_row(*self.tables))
        self._column = create_column(
            self._summary, self.open_list, self.generation, margins=PAGE_MARGINS, spacing=3
        )
        self._page = create_surface(self._column)
        scroll_area = QScrollArea(widgetResizable=True)
        scroll_area.setWidget(self._page)
        self._splitter = QSplitter()
        self._splitter.addWidget(self.pseudocode)
        self._splitter.addWidget(scroll_area)
        self._splitter.setCollapsible(1, False)
        self._splitter.setStretchFactor(1, 1)
        self.setLayout(create_row(self._splitter))

    def show_pseudocode(self, lines: Sequence[str]) -> None:
        self.pseudocode.show_lines(lines)
        self.pseudocode.setVisible(bool(lines))
        self._arrange_widgets()

    def show_explanation(self, explanation: Explanation | None, is_live: bool = False) -> None:
        """`is_live` is whether `explanation` is the latest step of an unfinished run."""
        if explanation is not self.explanation:
            self.explanation = explanation
            self._fill_panel()
        self.skip_button.setEnabled(is_live)

    def sizeHint(self) -> QSize:
        """The height shows the whole explanation at the current width."""
        if not self.explanation:
            return self.minimumSizeHint()
        height = self._page.heightForWidth(self._page_width) + self.generation.hidden_height
        hidden_height = max(table.hidden_height for table in self.tables)
        if self._summary.direction() == QBoxLayout.Direction.LeftToRight:
            table_height = max(table.sizeHint().height() for table in self.tables) + hidden_height
            hidden_height = min(hidden_height, max(table_height - self._text_height, 0))
        pseudocode_height = self._pseudocode_width and self.pseudocode.compute_height(self._pseudocode_width)
        return QSize(self.minimumSizeHint().width(), max(height + hidden_height, pseudocode_height))

    def minimumSizeHint(self) -> QSize:
        return QSize(280, 50)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._arrange_widgets()

    @property
    def _pseudocode_width(self) -> int:
        if self._is_split_by_user or self.pseudocode.isHidden():
            return 0 if self.pseudocode.isHidden() else self._splitter.sizes()[0]
        step = self.explanation
        fraction = (
            SHARED_PSEUDOCODE_FRACTION if step and (step.table or step.diagram) else MAX_PSEUDOCODE_FRACTION
        )
        free_width = max(self.width() - self._table_width - 20, int(MIN_PSEUDOCODE_FRACTION * self.width()))
        width = min(self.pseudocode.preferred_width, int(fraction * self.width()), free_width)
        is_too_narrow = self.generation.generation and self.width() - width < theme.scale_size(
            MIN_GENERATION_WIDTH
        )
        return 0 if is_too_narrow else width

    @property
    def _table_width(self) -> int:
        return sum(table.sizeHint().width() + 6 for table in self.tables if not table.isHidden())

    @property
    def _page_width(self) -> int:
        return self.width() - self._pseudocode_width - self._splitter.handleWidth()

    @property
    def _text_height(self) -> int:
        return self._text.heightForWidth(self._text_width)

    def _fill_panel(self) -> None:
        step = self.explanation or Explanation("")
        set_role(self.headline_label, "title" if self.explanation else "muted")
        self._show_text(step)
        while len(self.detail_labels) < len(step.details):
            self.detail_labels.append((create_label(role="muted"), ElidedLabel("title")))
        for (name_label, value_label), (name, value) in zip(self.detail_labels, step.details, strict=False):
            name_label.setText(tr(name))
            value_label.setText(tr_data(value))
        for view, table in zip(self.tables, (step.table, step.second_table), strict=True):
            view.show_table(table)
        diagram = step.diagram
        self.skip_button.setVisible(isinstance(diagram, AntChoice))
        self.open_list.show_open_list(diagram if isinstance(diagram, OpenList) else None)
        self.generation.show_generation(diagram if isinstance(diagram, Generation) else None)
        self._arrange_widgets()

    def _show_text(self, step: Explanation) -> None:
        hint = tr("Press Step to take one step and see here what it did, and why.")
        self.headline_label.setText(tr(step.headline) if self.explanation else hint)
        self.decision_label.setText(tr(step.decision))
        self.decision_label.setVisible(bool(step.decision))
        set_role(self.decision_label, {True: "success", False: "failure", None: ""}[step.accepted])
        self.pseudocode.highlight_lines(step.pseudocode_lines)

    def _arrange_widgets(self) -> None:
        """Put the tables beside the text if they fit, and fit the details to the remaining width."""
        if not self._is_split_by_user:
            self._splitter.setSizes([self._pseudocode_width, self._page_width])
        width = self._page_width - PAGE_MARGINS[0] - PAGE_MARGINS[2]
        table_width = self._table_width
        self.tables[1].setMinimumWidth(max(min(self.tables[1].sizeHint().width(), width // 2), 1))
        is_stacked = bool(table_width) and width - table_width < theme.scale_size(MIN_TEXT_WIDTH)
        directions = QBoxLayout.Direction
        self._summary.setDirection(directions.TopToBottom if is_stacked else directions.LeftToRight)
        self._summary.setStretch(0, not is_stacked)
        self._summary.setStretch(1, is_stacked)
        self._column.setStretch(0, self.generation.isHidden())
        self._column.setStretch(2, 1)
        self._text_width = width if is_stacked else width - table_width
        self._arrange_details(self._text_width)
        self.generation.fit_width(width)

    def _arrange_details(self, width: int) -> None:
        details = self.explanation.details if self.explanation else ()
        for index, labels in enumerate(self.detail_labels):
            for label in labels:
                self._grid.addWidget(label, 0, 0)
                label.setVisible(index < len(details))
        visible_labels = self.detail_labels[: len(details)]
        widths = [max(label.sizeHint().width() for label in labels) for labels in visible_labels]
        column_count = MAX_DETAIL_COLUMNS
        while column_count > 1 and width + DETAIL_SPACING < sum(
            max(widths[column::column_count]) + DETAIL_SPACING
            for column in range(min(column_count, len(widths)))
        ):
            column_count -= 1
        is_one_per_row = column_count == 1 or any(len(value) > MAX_GRID_VALUE_LENGTH for _, value in details)
        for index, labels in enumerate(visible_labels):
            row, column = divmod(index, column_count)
            for offset, label in enumerate(labels):
                self._grid.addWidget(
                    label, *(index, offset) if is_one_per_row else (2 * row + offset, column)
                )

    def _on_splitter_moved(self) -> None:
        self._is_split_by_user = True
        self._arrange_widgets()

    def _show_part(self, part: Explanation) -> None:
        if part.headline:
            self._show_text(part)
        elif part.pseudocode_lines:
            self.pseudocode.highlight_lines(part.pseudocode_lines)
        self.part_selected.emit(part)

    def _skip_choices(self) -> None:
        if self.explanation:
            self.explanation.diagram.skip_request.set()
            self.skip_button.setEnabled(False)
            self.step_requested.emit()
