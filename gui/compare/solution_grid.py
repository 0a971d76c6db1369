"""A grid of the solutions of several runs, with linked zoom."""

import functools
from collections.abc import Iterator, Sequence

import pyqtgraph as pg
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from gui.app.theme import theme
from gui.app.translation import tr
from gui.models.compare_runs import filter_by_instance, has_mixed_instances
from gui.models.formatting import format_cost
from gui.problems import create_view, has_view
from gui.widgets.common import ElidedLabel, create_column, create_label, create_row
from gui.widgets.problem_view import DisplayState
from solvers.core.problem import Problem
from solvers.core.snapshot import SearchSnapshot
from solvers.storage.run import Run

MAX_PANES = 4


class SolutionPane(QFrame):
    def __init__(self, problem: Problem) -> None:
        super().__init__()
        self.setProperty("role", "surface")
        self.run: Run | None = None
        self.view = create_view(problem)
        self.view.setParent(self)
        self.view.hide()  # Only its drawing widget is displayed.
        self.view.set_read_only(True)
        for widget in filter(None, (self.view.controls, *(panel for _, panel in self.view.panels))):
            widget.setParent(self.view)  # Otherwise it would outlive the pane.
        drawing = self.view.get_drawing_widget()
        self._swatch, self.title_label = create_label("■"), ElidedLabel("title")
        self._cost_label, self._note_label = create_label(), ElidedLabel("muted")
        labels = (self._swatch, self.title_label, self._cost_label)
        header = create_row(*labels, margins=(10, 5, 10, 0), grow=self.title_label)
        note = create_row(self._note_label, margins=(10, 0, 10, 0))
        self.setLayout(create_column(header, note, drawing, spacing=0, grow=drawing))
        drawing.show()
        widgets = (drawing, *drawing.findChildren(QWidget))
        scenes = (widget.scene() for widget in widgets if isinstance(widget, pg.GraphicsView))
        self.view_boxes = [item for scene in scenes for item in scene.items() if isinstance(item, pg.ViewBox)]

    def show_run(self, run: Run, comparison_run: Run | None) -> None:
        self.run, result = run, run.result
        self._swatch.setStyleSheet(f"color: {theme.colours.get_series_colour(run.series)}")
        self.title_label.setText(run.name)
        self._cost_label.setText(format_cost(result.request, result.cost))
        if comparison_run and result.solution is not None:
            self._note_label.setText(tr("against {name}", name=comparison_run.name))
        else:
            self._note_label.setText(tr(result.message))
        if self.view.instance is not run.instance:
            self.view.show_instance(run.instance)
        other_solution = comparison_run.result.solution if comparison_run else None
        snapshot = SearchSnapshot(best=result.solution)
        self.view.show_display(DisplayState(snapshot, None, result, run.series, other_solution))


class SolutionGrid(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.panes: list[SolutionPane] = []
        self._pane_cache: dict[tuple[int, Problem], SolutionPane] = {}
        self._is_syncing_zoom = False
        self._fill_steps: Iterator[bool] = iter(())
        self._fill_timer = QTimer(self, interval=1)
        self._fill_timer.timeout.connect(self._advance_fill)
        self._grid = QGridLayout(self)
        self._grid.setSpacing(1)
        self._grid.setContentsMargins(0, 0, 0, 0)

    @property
    def is_complete(self) -> bool:
        return not self._fill_timer.isActive()

    def show_runs(self, runs: Sequence[Run]) -> None:
        """Fill the panes incrementally. Each run is compared with the first other run of its instance."""
        self._fill_steps = self._fill_panes(
            [run for run in runs if has_view(run.result.request.problem)][:MAX_PANES]
        )
        self._fill_timer.start()

    def zoom_views(self, factor: float) -> None:
        for pane in self.panes:
            pane.view.zoom_view(factor)

    def fit_views(self) -> None:
        for pane in self.panes:
            pane.view.fit_view()

    def _advance_fill(self) -> None:
        if not next(self._fill_steps, False):
            self._fill_timer.stop()

    def _fill_panes(self, runs: Sequence[Run]) -> Iterator[bool]:
        """Yield to the event loop between steps, since creating and drawing four views would stall it."""
        keys = [(index, run.result.request.problem) for index, run in enumerate(runs)]
        previous_runs, self.panes = [pane.run for pane in self.panes], []
        for key, pane in self._pane_cache.items():
            if key not in keys:
                pane.hide()
        for index in range(2):
            self._grid.setColumnStretch(index, int(len(runs) > index))
            self._grid.setRowStretch(index, int(len(runs) > 2 * index))
        for key, run in zip(keys, runs, strict=True):
            pane = self._get_pane(*key)
            yield True
            others = (other for other in filter_by_instance(runs, run.instance) if other is not run)
            pane.show_run(run, next((other for other in others if other.result.solution is not None), None))
            pane.show()
            if previous_runs != runs:
                pane.view.fit_view()
            self.panes.append(pane)
            yield True

    def _get_pane(self, index: int, problem: Problem) -> SolutionPane:
        if (index, problem) not in self._pane_cache:
            pane = self._pane_cache[index, problem] = SolutionPane(problem)
            pane.hide()
            self._grid.addWidget(pane, *divmod(index, 2))
            for box_index, box in enumerate(pane.view_boxes):
                box.sigRangeChangedManually.connect(functools.partial(self._sync_zoom, pane, box_index))
        return self._pane_cache[index, problem]

    def _sync_zoom(self, source: SolutionPane, box_index: int, mask: object) -> None:
        if self._is_syncing_zoom or not source.run:
            return
        self._is_syncing_zoom = True
        for pane in self.panes:
            if pane is not source and pane.run and not has_mixed_instances([pane.run, source.run]):
                pane.view_boxes[box_index].setRange(source.view_boxes[box_index].viewRect(), padding=0)
                # Without this signal the view would fit itself again at the next resize.
                pane.view_boxes[box_index].sigRangeChangedManually.emit(mask)
        self._is_syncing_zoom = False
