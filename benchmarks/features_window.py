"""Exercises every feature of the window on one input, for benchmarks.features."""

import functools
import itertools
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import numpy as np
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from benchmarks.event_loop_latency import measure_intervals
from benchmarks.inputs import get_generator_settings
from benchmarks.temporary_settings import use_temporary_settings
from gui.app.theme import theme
from gui.export.figures import WRITERS, find_figures
from gui.importing.import_result import can_read_tables
from gui.problem_tab.generate_dialog import GenerateDialog
from gui.problem_tab.tab import ProblemTab
from gui.window.application import open_window
from solvers.experiments.experiment import Experiment
from solvers.experiments.plan import Entrant, Plan
from solvers.runs.budget import Budget

REPAINT_SECONDS = 0.04  # Measured after each action, to include the repaint.


class Measurement(NamedTuple):
    feature: str
    action: str
    seconds: float
    max_latency_ms: float  # While no progress dialog is open.
    max_dialog_latency_ms: float


class Scenario:
    """Each feature's method yields actions: a name, a callback and optionally a completion predicate."""

    def __init__(self, problem: str, size: int, file: Path, run_seconds: float) -> None:
        self.problem, self.size, self.file, self.run_seconds = problem, size, file, run_seconds
        self.window, self.output_path = open_window(), file
        QMessageBox.question = lambda *_: QMessageBox.StandardButton.Discard
        QFileDialog.exec = lambda _: QApplication.processEvents() or True  # A real dialog processes events.
        QFileDialog.selectedFiles = lambda _: [str(self.output_path)]
        self.features = {
            "Generate": self.generate_instance,
            "Open": self.open_input,
            "Edit": self.edit_instance,
            "Undo": self.undo_edits,
            "Run": self.run_algorithms,
            "Redraw": self.redraw_view,
            "Scrub": self.scrub_timeline,
            "Export": self.export_files,
            "Compare": self.compare_runs,
            "Save": self.save_files,
            "Reopen": self.reopen_files,
        }

    @property
    def tab(self) -> ProblemTab:
        return self.window.problem_tab

    def redirect_output(self, file_name: str, callback: Callable[[], object]) -> Callable[[], object]:
        """Make the save dialog select `file_name`, and return `callback`."""
        self.output_path = self.file.with_name(file_name)
        return callback

    def is_idle(self) -> bool:
        return self.tab.model.is_idle

    def is_grid_complete(self) -> bool:
        return self.window.compare_tab.runs_page.solution_grid.is_complete

    def generate_instance(self) -> Iterator[tuple]:
        yield "show the tab", lambda: self.window.show_problem(self.problem)
        if not self.tab.model.problem.generators:
            self.tab.view.form.set_values({"n": self.size})
            yield "size", self.tab.view.commit_edits
            return

        def submit_dialog() -> None:
            dialog = self.tab.findChild(GenerateDialog)
            dialog.forms[0].set_values(get_generator_settings(self.problem, self.size))
            dialog.accept()

        yield (
            "dialog",
            lambda: (QTimer.singleShot(50, submit_dialog), self.tab.file_actions.generate_action.trigger()),
        )

    def open_input(self) -> Iterator[tuple]:
        def accept_preview() -> None:
            dialog = QApplication.activeModalWidget()
            QTimer.singleShot(100, dialog.accept if hasattr(dialog, "import_result") else accept_preview)

        yield self.file.suffix, lambda: self.window.open_file(self.file)
        if can_read_tables(self.tab.model.problem):
            yield (
                "preview",
                lambda: (accept_preview(), self.window.importer.open_file(self.file, force_preview=True)),
            )

    def edit_instance(self) -> Iterator[tuple]:
        tab, view = self.tab, self.tab.view
        original = tab.model.document.instance
        if self.problem in ("tsp", "routing"):
            yield "show the stops", lambda: tab.side_tabs.setCurrentIndex(1)
            yield "select all", view.select_all
            yield "move all", lambda: QTest.keyClick(view.canvas, Qt.Key.Key_Left)
            view.canvas.select_locations(range(1, self.size, 2))
            yield "delete half", view.delete_selection
            yield "add", lambda: QTest.keyClick(view.canvas, Qt.Key.Key_A)
        elif self.problem == "scheduling":
            yield "show the jobs", view.edit_jobs_action.trigger
            yield "type", lambda: view.jobs.model.setData(view.jobs.model.index(0, 1), "7.5")
            yield "select all", view.jobs.table.selectAll
            yield "delete all", view.delete_selection
        elif self.problem == "function":
            view.formula.setPlainText(f"{original.formula} + x1")
            yield "type", view.commit_edits
        elif self.problem == "puzzle":
            view.toolbar.play_action.trigger()
            yield "hint", view.play_bar.hint_action.trigger, lambda: bool(view.play_bar.hinted_tiles)
            view.toolbar.edit_action.trigger()
            yield "scramble", view.toolbar.scramble_action.trigger
        else:
            view.form.set_values({"n": self.size - 1})
            yield "size", view.commit_edits
        assert tab.model.document.instance is not original

    def undo_edits(self) -> Iterator[tuple]:
        yield "undo", self.tab.undo_action.trigger
        yield "redo", self.tab.redo_action.trigger
        while self.tab.model.document.can_undo:
            yield "undo", self.tab.undo_action.trigger

    def run_algorithms(self) -> Iterator[tuple]:
        tab, model, toolbar = self.tab, self.tab.model, self.tab.toolbar
        tab.side_tabs.setCurrentIndex(0)
        model.settings.update_budget({"time": self.run_seconds})
        names = [algorithm.name for algorithm in model.problem.algorithms]
        for name in sorted(names, key=lambda name: name == model.problem.default_algorithm):  # Default last.
            yield f"select {name}", functools.partial(model.settings.select_algorithm, name)
            yield name, toolbar.run_action.trigger, self.is_idle
        yield "step", toolbar.step_action.trigger, lambda: self.is_idle() or tab.view.display.explanation
        yield "stop", toolbar.stop_action.trigger, self.is_idle
        solved_runs = (run for run in model.runs.runs if run.result.solution is not None)
        selected_run = max(solved_runs, key=lambda run: len(run.result.frames))
        yield "show a run", lambda: model.runs.select_run(selected_run)

    def redraw_view(self) -> Iterator[tuple]:
        side_tabs, view = self.tab.side_tabs, self.tab.view
        for index in reversed(range(side_tabs.count())):
            yield side_tabs.tabText(index), functools.partial(side_tabs.setCurrentIndex, index)
        for factor in (1.4, 4, 4):
            yield "zoom", functools.partial(view.zoom_view, factor)
        figure = find_figures(view)[0]
        yield from self.pan_widget(figure.childAt(figure.rect().center()) or figure)
        yield "fit", view.fit_view
        for size in ((1100, 650), (1280, 720)):
            yield "resize", functools.partial(self.window.resize, *size)
        for choice in ("dark", "light"):
            yield "theme", functools.partial(theme.select_theme, choice)

    def pan_widget(self, widget: QWidget) -> Iterator[tuple]:
        centre, button = widget.rect().center(), Qt.MouseButton.MiddleButton
        QTest.mousePress(widget, button, pos=centre)
        for offset in (20, 40, 60):
            yield "pan", functools.partial(QTest.mouseMove, widget, centre + QPoint(offset, 0))
        QTest.mouseRelease(widget, button, pos=centre + QPoint(60, 0))

    def scrub_timeline(self) -> Iterator[tuple]:
        slider = self.tab.display.timeline.slider
        for position in np.linspace(0, slider.maximum(), 6).astype(int).tolist():
            yield "frame", functools.partial(slider.setValue, position)

    def export_files(self) -> Iterator[tuple]:
        export_actions = self.tab.export_actions
        yield "menu", export_actions.menu.aboutToShow.emit
        for index, action in enumerate(export_actions.menu.actions()):
            if action.isEnabled() and not action.isSeparator():
                yield action.text().rstrip("…"), self.redirect_output(f"export {index}", action.trigger)
        for figure, suffix in itertools.product(find_figures(self.tab)[:2], WRITERS):
            save_image = functools.partial(self.save_figure, figure)
            yield f"{type(figure).__name__} as {suffix}", self.redirect_output(f"image{suffix}", save_image)
        yield "command", export_actions.copy_command_action.trigger

    def save_figure(self, figure: QWidget) -> None:
        self.window.image_actions.open_dialog(figure).save_button.click()

    def compare_runs(self) -> Iterator[tuple]:
        tab = self.tab
        tab.run_table.selectAll()
        yield "show the tab", self.window.show_compare
        self.window.show_problem(self.problem)
        yield "side by side", tab.run_actions.send_action.trigger, self.is_grid_complete
        model, page = self.window.model.compare, self.window.compare_tab.experiment_page
        assert model.runs.runs
        yield "zoom", self.window.compare_tab.runs_page.zoom_actions[0].trigger
        self.window.show_problem(self.problem)
        yield "all algorithms", tab.run_actions.compare_all_action.trigger
        entrants = (Entrant("auto"), Entrant("annealing"))
        plan = Plan((tab.model.document.instance,), entrants, seeds=2, budget=Budget(time=self.run_seconds))
        model.load_experiment(Experiment(plan))
        yield "experiment", page.start_action.trigger, lambda: not model.is_running
        assert model.experiment.outcomes
        for action in page.file_actions.export_menu.actions():
            yield action.text().rstrip("…"), self.redirect_output("report", action.trigger)
        self.window.show_problem(self.problem)

    def save_files(self) -> Iterator[tuple]:
        yield "problem", self.redirect_output("saved.json", self.tab.file_actions.save_as_action.trigger)
        yield "autosave", self.window.autosaver.update_file
        yield (
            "workspace",
            self.redirect_output("saved.annealab", self.window.workspace_manager.save_as_action.trigger),
        )

    def reopen_files(self) -> Iterator[tuple]:
        run_count = len(self.tab.model.runs.runs)
        yield "problem", lambda: self.window.open_file(self.file.with_name("saved.json"))
        open_workspace = functools.partial(self.window.open_file, self.file.with_name("saved.annealab"))
        yield "workspace", open_workspace, self.is_grid_complete
        assert len(self.tab.model.runs.runs) == run_count


def measure_actions(problem: str, size: int, file: Path, run_seconds: float) -> Iterator[Measurement]:
    """Perform and time every action of a Scenario. `run_seconds` is the time limit of each run."""
    application, errors = QApplication([]), []
    with (
        use_temporary_settings(),
        mock.patch.object(sys, "excepthook", lambda error_type, error, trace: errors.append(error)),
    ):
        scenario = Scenario(problem, size, file, run_seconds)
        measure_intervals(lambda: None, lambda: True, 0.3)
        for feature, iter_actions in scenario.features.items():
            for name, callback, *predicates in iter_actions():
                start_time, is_finished = time.perf_counter(), predicates[0] if predicates else lambda: True
                intervals, dialog_intervals = measure_intervals(callback, is_finished, REPAINT_SECONDS)
                if errors:
                    raise errors[0]
                seconds = time.perf_counter() - start_time - REPAINT_SECONDS
                yield Measurement(feature, name, seconds, max(intervals), max(dialog_intervals, default=0))
        scenario.window.close()
    application.shutdown()
