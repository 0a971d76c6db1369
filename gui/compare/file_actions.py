"""The actions that open, save and export an experiment."""

import functools
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from gui.app.background_task import run_in_background
from gui.app.translation import tr, tr_data, tr_title
from gui.app.user_settings import add_recent_file
from gui.export.notification import announce_export
from gui.models.compare_model import CompareModel
from gui.widgets.common import ThemedAction
from gui.widgets.dialogs import confirm_discard, prompt_save_path, sanitise_file_stem
from gui.widgets.message_bar import MessageBar
from solvers.errors import InputError
from solvers.experiments.analysis import analyse
from solvers.experiments.detection import EXPERIMENT_PREFIX, SUFFIX, list_example_experiments
from solvers.experiments.experiment import Experiment
from solvers.experiments.export import FORMATS
from solvers.experiments.serialisation import is_report_file, open_experiment
from solvers.io.atomic import write_atomically
from solvers.storage.source_guard import check_export_path
from solvers.text import format_number

MIN_PROMPT_SECONDS = 5.0  # Runs with less total time are faster to repeat than a prompt is to answer.


class ExperimentFileActions(QObject):
    def __init__(self, parent: QWidget, model: CompareModel, message_bar: MessageBar) -> None:
        super().__init__(parent)
        self._parent, self._model, self._message_bar = parent, model, message_bar
        save_keys = QKeySequence.StandardKey.Save
        self.save_action = ThemedAction(self, tr("&Save experiment"), self.save_experiment, save_keys)
        self.save_as_action = ThemedAction(
            self, tr("Save experiment &as…"), lambda: self.save_experiment(prompt=True), "Ctrl+Shift+S"
        )
        self.examples_menu = QMenu(tr("Example experime&nts"), parent)
        self.examples_menu.aboutToShow.connect(self._fill_examples_menu)
        self.export_menu = QMenu(tr("&Export"), parent)
        for suffix, file_format in FORMATS.items():
            if suffix != SUFFIX:
                if suffix.endswith(".csv"):
                    self.export_menu.addSeparator()
                callback = functools.partial(self.export_experiment, suffix)
                self.export_menu.addAction(
                    ThemedAction(self, f"{tr(file_format.title)} ({suffix})…", callback)
                )

    def confirm_discard(self, replacement: Experiment | None = None) -> bool:
        """Prompt before losing results that are neither saved nor in `replacement`."""
        lost = self._model.unsaved_results.difference(replacement.results.values() if replacement else ())
        if sum(result.seconds for result in lost) < MIN_PROMPT_SECONDS:
            return True
        count = format_number(len(lost))
        question = tr("The experiment has {count} runs that are not saved. Save them?", count=count)
        return confirm_discard(
            self._parent, question, lambda: self._save_snapshot(self._model.experiment.create_snapshot())
        )

    def open_experiment(self, name: str | Path) -> None:
        experiment = self._run_task(
            lambda: open_experiment(name), tr("Reading {file}…", file=Path(name).name)
        )
        if experiment and self.confirm_discard(experiment):
            self._model.load_experiment(experiment)
            # Saving must not replace a report, whatever its suffix, with JSON.
            is_saved = not str(name).startswith(EXPERIMENT_PREFIX) and not is_report_file(Path(name))
            self._mark_saved(experiment, Path(name).resolve() if is_saved else None)

    def save_experiment(self, prompt: bool = False) -> bool:
        return self._save_snapshot(self._model.capture_experiment(), prompt)

    def export_experiment(self, suffix: str) -> None:
        path = self._prompt_for_path(self._model.experiment, suffix)
        if path and self._write_file(self._model.experiment.create_snapshot(), path, suffix):
            announce_export(self._message_bar, path)

    def _save_snapshot(self, snapshot: Experiment, prompt: bool = False) -> bool:
        path = self._prompt_for_path(snapshot, SUFFIX) if prompt or not self._model.path else self._model.path
        if path is None or not self._write_file(snapshot, path, SUFFIX):
            return False
        self._mark_saved(snapshot, path)
        return True

    def _mark_saved(self, experiment: Experiment, path: Path | None) -> None:
        if path:
            add_recent_file(path)
        self._model.mark_experiment_saved(experiment, path)

    def _prompt_for_path(self, experiment: Experiment, suffix: str) -> Path | None:
        title, stem = (
            tr(FORMATS[suffix].title),
            sanitise_file_stem(tr_data(experiment.plan.name)) or "experiment",
        )
        default_path = self._model.path.with_suffix(suffix) if self._model.path else stem + suffix
        return prompt_save_path(self._parent, title, default_path, {"." + suffix.rpartition(".")[2]: title})

    def _write_file(self, snapshot: Experiment, path: Path, suffix: str) -> bool:
        def write_analysis() -> bool:
            check_export_path(path, snapshot.plan.source_paths)
            write_atomically(path, FORMATS[suffix].write(analyse(snapshot), path.name))
            return True

        return bool(self._run_task(write_analysis, tr("Saving…")))

    def _run_task[T](self, task: Callable[[], T], caption: str) -> T | None:
        try:
            return run_in_background(task, self._parent, caption)
        except (InputError, MemoryError) as error:
            self._message_bar.show_error(error)
            return None

    def _fill_examples_menu(self) -> None:
        for name in list_example_experiments() if self.examples_menu.isEmpty() else ():
            title = tr_title(open_experiment(EXPERIMENT_PREFIX + name).plan.title)
            callback = functools.partial(self.open_experiment, EXPERIMENT_PREFIX + name)
            self.examples_menu.addAction(ThemedAction(self, title, callback))
