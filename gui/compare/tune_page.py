"""The Tune page: the design form, the progress of the runs and their results."""

from pathlib import Path

from PySide6.QtGui import QKeySequence

from gui.app.background_task import run_in_background
from gui.app.translation import tr
from gui.app.user_settings import add_recent_file
from gui.compare.file_actions import MIN_PROMPT_SECONDS
from gui.compare.run_page import RunPage
from gui.compare.tune_form import TuneForm
from gui.compare.tune_results import TuneResults
from gui.models.tuning_model import TuningModel
from gui.widgets.code_consent import confirm_code
from gui.widgets.common import (
    MenuEntry,
    ThemedAction,
    create_row,
)
from gui.widgets.dialogs import confirm_discard, prompt_save_path
from gui.widgets.panes import create_push_button
from solvers.core.problem import Instance
from solvers.errors import InputError
from solvers.experiments.detection import SUFFIX
from solvers.experiments.tuning.analysis import analyse_tuning
from solvers.experiments.tuning.serialisation import open_tuning, save_tuning
from solvers.experiments.tuning.tables import describe_pending_runs, describe_progress
from solvers.experiments.tuning.tuning import Tuning
from solvers.text import format_number


class TunePage(RunPage):
    def __init__(self, model: TuningModel, instance: Instance) -> None:
        super().__init__(model.stop_tuning)
        self._model = model
        self.form, self.results = TuneForm(model, self.message_bar, instance), TuneResults(model)
        self.save_action = ThemedAction(
            self, tr("&Save tuning"), self.save_tuning, QKeySequence.StandardKey.Save
        )
        self.save_as_action = ThemedAction(
            self, tr("Save tuning &as…"), lambda: self.save_tuning(prompt=True), "Ctrl+Shift+S"
        )
        file_row = create_row(create_push_button(self.open_action), create_push_button(self.save_action))
        self._lay_out_panes(file_row, self.form, self.results)
        self.form.changed.connect(self._show_status)
        model.progressed.connect(self._show_status)
        model.failed.connect(self.message_bar.show_error)
        self.results.failed.connect(self.message_bar.show_error)
        self.results.notified.connect(self.message_bar.show_message)
        self._show_status()

    @property
    def menus(self) -> dict[str, list[MenuEntry]]:
        picker, results = self.form.instance_picker, self.results
        return {
            "file": [self.open_action],
            "save": [self.save_action, self.save_as_action],
            "edit": [picker.add_files_action, picker.add_from_tab_action],
            "run": [self.start_action, self.stop_action, None, results.apply_action, results.preset_action],
        }

    def open_tuning(self, path: Path) -> None:
        try:
            tuning = run_in_background(lambda: open_tuning(path), self, tr("Reading {file}…", file=path.name))
        except (InputError, MemoryError) as error:
            self.message_bar.show_error(error)
            return
        if self._confirm_discard(None):
            self.message_bar.clear_message()
            self._model.load_tuning(tuning)
            self._mark_saved(tuning, path.resolve())

    def save_tuning(self, prompt: bool = False) -> bool:
        """Save the tuning, or the design if nothing has run."""
        model, title = self._model, tr("Tuning")
        if not (tuning := model.capture_tuning() or model.create_draft()):
            self.message_bar.show_message(tr(model.design_error), "alarm")
            return False
        default_path = model.path or f"{tuning.plan.algorithm.name} tuning{SUFFIX}"
        path = (
            prompt_save_path(self, title, default_path, {SUFFIX: title})
            if prompt or not model.path
            else model.path
        )
        if path is None:
            return False
        try:
            run_in_background(lambda: save_tuning(tuning, path, analyse_tuning(tuning)), self, tr("Saving…"))
        except (InputError, MemoryError) as error:
            self.message_bar.show_error(error)
            return False
        self._mark_saved(tuning, path)
        return True

    def _mark_saved(self, tuning: Tuning, path: Path) -> None:
        add_recent_file(path)
        self._model.mark_saved(tuning, path)

    def _confirm_discard(self, replacement: Tuning | None) -> bool:
        """Prompt before losing runs that are neither saved nor in `replacement`."""
        retained = set(map(id, replacement.runs.values())) if replacement else set()
        lost = [run for run in self._model.unsaved_runs if id(run) not in retained]
        if sum(run.seconds for run in lost) < MIN_PROMPT_SECONDS:
            return True
        question = tr(
            "The tuning has {count} runs that are not saved. Save them?", count=format_number(len(lost))
        )
        return confirm_discard(self, question, self.save_tuning)

    def _start_runs(self) -> None:
        draft = None if self._model.is_running else self._model.create_draft()
        if draft and confirm_code(self, draft.plan.instances) and self._confirm_discard(draft):
            self.message_bar.clear_message()
            self._model.start_tuning(draft)

    def _show_status(self) -> None:
        model = self._model
        tuning = model.tuning if model.is_running else model.create_draft()
        can_start = not model.is_running and tuning is not None and not tuning.is_complete
        self.form.setEnabled(not model.is_running)
        self.stop_action.setEnabled(model.is_running)
        self.start_action.setEnabled(can_start)
        self.start_action.setText(tr("Re&sume") if can_start and tuning and tuning.runs else tr("&Start"))
        self.progress_bar.setMaximum(tuning.plan.run_count if tuning else 1)
        self.progress_bar.setValue(min(len(tuning.runs), tuning.plan.run_count) if tuning else 0)
        if not tuning:
            self._set_status(tr(model.design_error), "error")
        elif model.is_running and not tuning.runs:
            self._set_status(tr("Starting. An algorithm's first run also compiles it."))
        else:
            describe = describe_progress if model.is_running else describe_pending_runs
            self._set_status(tr(describe(tuning)))
