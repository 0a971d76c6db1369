"""Saves, opens and recovers a WorkspaceModel, with the prompts that this needs."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QObject
from PySide6.QtWidgets import QMessageBox, QWidget

from gui.app.background_task import process_paint_events, run_in_background
from gui.app.task_queue import task_queue
from gui.app.translation import tr
from gui.app.user_settings import add_recent_file
from gui.models.document import read_timestamp
from gui.models.workspace_model import WorkspaceModel, WorkspaceState
from gui.widgets.common import ThemedAction
from gui.widgets.dialogs import confirm_discard, confirm_overwrite, prompt_save_path, sanitise_file_stem
from gui.widgets.document_io import confirm_discard_edits
from gui.window.autosave import AutosaveFile, Autosaver
from solvers.errors import InputError, prefix_errors
from solvers.io.atomic import write_atomically
from solvers.io.source import Source
from solvers.problems.loading import WORKSPACE_SUFFIX

Button = QMessageBox.StandardButton


class WorkspaceManager(QObject):
    """`parent` owns the dialogs. `confirm_discard_experiment` prompts for the Compare tab's unsaved runs."""

    def __init__(
        self,
        parent: QWidget,
        model: WorkspaceModel,
        autosaver: Autosaver,
        confirm_discard_experiment: Callable[[], bool],
    ) -> None:
        super().__init__(parent)
        self._parent, self._model, self._autosaver = parent, model, autosaver
        self._confirm_discard_experiment = confirm_discard_experiment
        self.save_action = ThemedAction(self, tr("Save &workspace"), self.save_workspace)
        self.save_as_action = ThemedAction(
            self, tr("Save wor&kspace as…"), lambda: self.save_workspace(prompt_for_path=True)
        )

    def confirm_discard(self) -> bool:
        """Prompt before unsaved work is lost. A single problem or experiment can be saved to its own file."""
        model, modified_tabs = self._model, self._model.modified_tabs
        is_running = any(tab.controller.state in ("running", "paused") for tab in model.tabs.values())
        if is_running or model.needs_workspace_file or len(modified_tabs) + model.compare.is_modified > 1:
            question = tr("There are runs or changes that are not saved. Save them in a workspace?")
            return confirm_discard(self._parent, question, lambda: self.save_workspace(finish_runs=True))
        if model.compare.is_modified:
            return self._confirm_discard_experiment()
        return all(
            confirm_discard_edits(self._parent, model.show_problem(tab.problem.name)) for tab in modified_tabs
        )

    def save_workspace(self, prompt_for_path: bool = False, finish_runs: bool = False) -> bool:
        model = self._model
        if not model.commit_edits() or not (path := self._choose_path(prompt_for_path)):
            return False
        if finish_runs:
            model.finish_runs()
        state = model.capture_state()
        try:
            # Queue behind any autosave, which would otherwise be awaited later without a progress dialog.
            run_in_background(
                lambda: write_atomically(path, state.to_bytes()), self._parent, tr("Saving…"), self._autosaver
            )
        except (InputError, MemoryError) as error:
            model.messages.report_error(error)
            return False
        self._mark_saved(path, state)
        model.messages.post_message(tr("Saved {file}.", file=path.name))
        return True

    def open_workspace(self, path: Path) -> None:
        timestamp = read_timestamp(path)
        if not (state := self._read_state(path)) or not self.confirm_discard():
            return
        # The user may have answered the prompt by saving over this file.
        if timestamp != read_timestamp(path) and not (state := self._read_state(path)):
            return
        self._restore_state(state)
        self._mark_saved(path, self._model.capture_state())

    def prompt_recovery(self, file: AutosaveFile) -> bool:
        """Prompt to open the autosave file of a crashed window. Return whether it was opened."""
        modified_time = QDateTime.fromSecsSinceEpoch(int(file.path.stat().st_mtime))
        question = tr(
            "Annealab ended with work that was not saved ({time}). Open it? Cancel keeps it for later.",
            time=QLocale().toString(modified_time, QLocale.FormatType.ShortFormat),
        )
        buttons = Button.Open | Button.Discard | Button.Cancel
        answer = QMessageBox.question(self._parent, tr("Recover work"), question, buttons, Button.Open)
        if answer == Button.Open and (state := self._read_state(file.path)):
            self._restore_state(state)
            self._autosaver.adopt_file(file)
            self._model.mark_recovered(state)
            self._model.messages.post_message(tr("Your work is recovered, but not yet saved."))
            return True
        if answer == Button.Discard:
            file.delete_file()
        file.release_lock()
        return False

    def _choose_path(self, prompt_for_path: bool) -> Path | None:
        path, title = self._model.path, tr("Save the workspace")
        if path and not prompt_for_path:
            if not self._model.is_file_changed_externally:
                return path
            question = tr(
                "The workspace has been changed elsewhere, perhaps in another window. Write over it?"
            )
            if confirm_overwrite(self._parent, question):
                return path
        stem = sanitise_file_stem(self._model.current_tab.document.instance.title) or "workspace"
        return prompt_save_path(
            self._parent, title, path or stem + WORKSPACE_SUFFIX, {WORKSPACE_SUFFIX: tr("Annealab workspace")}
        )

    def _read_state(self, path: Path) -> WorkspaceState | None:
        try:
            with prefix_errors(path.name):
                return run_in_background(
                    lambda: WorkspaceState.from_bytes(Source.open(path).data), self._parent, tr("Reading…")
                )
        except (InputError, MemoryError) as error:
            self._model.messages.report_error(error)
            return None

    @task_queue.mark_busy()
    def _restore_state(self, state: WorkspaceState) -> None:
        self._model.restore_state(state, process_paint_events)

    def _mark_saved(self, path: Path, state: WorkspaceState) -> None:
        self._model.mark_saved(path, state)
        self._autosaver.discard_file()
        add_recent_file(path)
