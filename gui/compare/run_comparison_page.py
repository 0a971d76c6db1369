"""The page of runs side by side: their solutions, their curves and the settings that differ."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QToolButton, QWidget

from gui.app.background_task import run_in_background
from gui.app.theme import theme
from gui.app.translation import tr
from gui.compare.curve_overlay import CurveOverlay
from gui.compare.solution_grid import MAX_PANES, SolutionGrid
from gui.models.compare_model import MAX_COMPARED_RUNS, CompareModel
from gui.models.compare_runs import find_differing_settings, format_rank, get_digest, has_mixed_instances
from gui.models.formatting import format_cost, format_gap, format_seconds, format_status
from gui.widgets.common import (
    ElidedLabel,
    ThemedAction,
    create_button,
    create_column,
    create_row,
    wrap_layout,
)
from gui.widgets.message_bar import MessageBar
from gui.widgets.panes import create_splitter
from gui.widgets.run_table import RunColumn, RunTable, RunTableContent
from solvers.runs.result import Result
from solvers.text import format_number


class RunComparisonPage(QWidget):
    def __init__(self, model: CompareModel) -> None:
        super().__init__()
        self._model = model
        hint = tr("Select runs in any tab's table, and press Send to Compare.")
        self.table = RunTable(
            model.runs, tr("Runs side by side"), hint, self._create_content, is_editable=True
        )
        self.solution_grid, self.curve_overlay, self.message_bar = (
            SolutionGrid(),
            CurveOverlay(),
            MessageBar(),
        )
        keys, grid = QKeySequence.StandardKey, self.solution_grid
        self.zoom_actions = [
            ThemedAction(
                self, tr("Zoom &in"), lambda: grid.zoom_views(1.4), keys.ZoomIn, "Ctrl+=", icon="zoom-in"
            ),
            ThemedAction(
                self, tr("Zoom &out"), lambda: grid.zoom_views(1 / 1.4), keys.ZoomOut, icon="zoom-out"
            ),
            ThemedAction(self, tr("&Fit"), grid.fit_views, "Ctrl+0", icon="fit"),
        ]
        note = self._note_label = ElidedLabel("muted")
        buttons = [create_button(action, flat=True) for action in self.table.actions()]
        buttons[1].setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        buttons += (create_button(action, text=False, flat=True) for action in self.zoom_actions)
        toolbar = create_row(note, *buttons, margins=(10, 2, 6, 2), spacing=2, grow=note)
        self._plots = create_splitter(Qt.Orientation.Horizontal, grid, self.curve_overlay, [840, 440])
        lower = wrap_layout(create_column(toolbar, self.table, spacing=0, grow=self.table))
        splitter = create_splitter(Qt.Orientation.Vertical, self._plots, lower, [470, 170])
        self.setLayout(create_column(self.message_bar, splitter, spacing=0, grow=splitter))
        model.runs.changed.connect(self._show_runs)
        theme.changed.connect(self._show_runs)
        self._show_runs()

    def add_runs(self, named_results: Sequence[tuple[str, Result]]) -> None:
        self.message_bar.clear_message()
        instances = [result.request.instance for _, result in named_results]
        run_in_background(lambda: list(map(get_digest, instances)), self, tr("Checking…"))
        if not self._model.add_runs(named_results):
            text = tr("At most {count} runs fit here. Delete some to add others.", count=MAX_COMPARED_RUNS)
            self.message_bar.show_message(text)

    def _create_content(self) -> RunTableContent:
        runs, rank_tooltip = self._model.runs.runs, tr("Only among runs of the same instance.")
        results = [run.result for run in runs]
        columns = [
            RunColumn(tr("Run"), [run.name for run in runs]),
            RunColumn(tr("Cost"), [format_cost(result.request, result.cost) for result in results]),
            RunColumn(tr("Rank"), [format_rank(run, runs) for run in runs], tooltip=rank_tooltip),
            RunColumn(tr("Time"), [format_seconds(result.seconds) for result in results]),
            RunColumn(tr("Steps"), [format_number(result.steps) for result in results]),
            *(RunColumn(label, cells) for label, cells in find_differing_settings(runs).items()),
            RunColumn(
                tr("Status"),
                [format_gap(result, results) or format_status(result, results) for result in results],
            ),
        ]
        return RunTableContent(columns)

    def _show_runs(self) -> None:
        runs, checked_runs = self._model.runs.runs, self._model.runs.checked_runs
        self._plots.setVisible(bool(runs))
        self.solution_grid.show_runs(checked_runs)
        self.curve_overlay.show_runs(checked_runs)
        for action in self.zoom_actions:
            action.setEnabled(bool(checked_runs))
        notes = [tr("Only the settings that differ are listed.")] if len(runs) > 1 else []
        if len(checked_runs) > MAX_PANES:
            notes.append(tr("The first {count} checked solutions are drawn.", count=MAX_PANES))
        if has_mixed_instances(checked_runs):
            notes.append(tr("Costs of different instances are not compared."))
        self._note_label.setText(" ".join(notes))
