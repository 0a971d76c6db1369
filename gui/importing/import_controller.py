"""Opens files, drops and pastes, and shows the preview only if their meaning is ambiguous."""

import contextlib
import dataclasses
import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QWidget

from gui.app.background_task import run_in_background
from gui.app.translation import tr
from gui.app.user_settings import add_recent_file, get_recent_files
from gui.importing.corrections import delete_corrections, load_corrections, save_corrections
from gui.importing.import_flow import ImportFlow
from gui.importing.import_result import (
    ImportResult,
    can_read_tables,
    detect_and_import,
    get_location_problem,
    try_import,
)
from gui.models.messages import Message
from gui.models.workspace_model import WorkspaceModel
from gui.widgets.common import ThemedAction
from gui.widgets.dialogs import prompt_open_path
from gui.widgets.document_io import open_instance_with_prompt, open_solution_file
from solvers.core.problem import Problem
from solvers.errors import InputError, prefix_errors
from solvers.experiments.detection import is_experiment_file, is_tuning_file
from solvers.io.source import Source
from solvers.io.tables.table import SUFFIXES as TABLE_SUFFIXES
from solvers.io.versioned_json import JSON_SUFFIX, JsonKind, detect_json_kind
from solvers.locations.options import LocationOptions
from solvers.locations.readers.reader import attach_distances
from solvers.problems import get_problems
from solvers.problems.loading import EXAMPLE_PREFIX, WORKSPACE_SUFFIX, to_source
from solvers.text import Text


class ImportController(QObject):
    """`parent` owns the dialogs."""

    workspace_requested = Signal(object)  # A path.
    experiment_requested = Signal(object)  # A path, or the name of an example experiment.

    def __init__(self, parent: QWidget, model: WorkspaceModel) -> None:
        super().__init__(parent)
        self._parent, self._model = parent, model
        self._flow = ImportFlow(parent, model)
        self.import_action = ThemedAction(self, tr("Import with a pre&view…"), self._prompt_import, "Ctrl+I")
        self.attach_action = ThemedAction(self, tr("Attach &distances…"), self._prompt_attach)
        self.paste_action = ThemedAction(
            self, tr("&Paste a table"), self.paste_table, QKeySequence.StandardKey.Paste
        )
        model.current_changed.connect(self._update_actions)
        self._update_actions()

    @property
    def _problem(self) -> Problem:
        return self._model.current_tab.problem

    def prompt_open(self) -> Path | None:
        """Prompt for a file, open it and return its path."""
        suffixes = [suffix for problem in get_problems().values() for suffix in problem.formats.suffixes]
        all_suffixes = (WORKSPACE_SUFFIX, JSON_SUFFIX, *suffixes, *self._problem.formats.solution_suffixes)
        if path := prompt_open_path(self._parent, tr("Open"), tr("Problems and workspaces"), all_suffixes):
            self.open_file(path)
        return path

    def open_file(self, name: str | Path, force_preview: bool = False) -> None:
        """Open a workspace, an experiment, a problem, a solution or "example:NAME"."""
        path = Path(name)
        if path.suffix.lower() == WORKSPACE_SUFFIX:
            self.workspace_requested.emit(path)
        elif is_experiment_file(name) or is_tuning_file(name):
            self.experiment_requested.emit(name)
        elif problem := self._find_solution_problem(path):
            self._open_solution(problem, path)
        elif source := self._read_file(path, lambda: to_source(name)):
            if source.suffix == JSON_SUFFIX and b'"solution"' in source.data and not _is_problem_file(source):
                self._open_solution(self._problem, path)
            else:
                origin = None if str(name).startswith(EXAMPLE_PREFIX) else path.resolve()
                self._import_file(source, origin, force_preview)

    def prompt_reopen(self) -> None:
        """Post a message with a button that reopens the most recent file."""
        for path in filter(Path.is_file, get_recent_files()[:1]):
            action = (tr("Reopen it"), functools.partial(self._reopen_file, path))
            self._model.messages.post_message(tr("Last time you worked on {file}.", file=path.name), action)

    def paste_table(self) -> None:
        self.create_opener(QGuiApplication.clipboard().mimeData())()

    def create_opener(self, content: QMimeData | None) -> Callable[[], None]:
        """Return a callback that opens dropped or pasted `content`, and stays valid after it is deleted."""
        paths = [Path(url.toLocalFile()) for url in content.urls() if url.isLocalFile()] if content else []
        paths.sort(key=lambda path: self._find_solution_problem(path) is not None)
        text = content.text() if content else ""

        def open_content() -> None:
            for path in paths:
                self.open_file(path)
            if not paths:
                self._open_text(text)

        return open_content

    def _update_actions(self) -> None:
        is_problem_tab = not self._model.is_comparing
        has_code = bool(self._problem.formats.code_suffixes)
        self.paste_action.setText(tr("&Paste code") if has_code else tr("&Paste a table"))
        self.paste_action.setVisible(is_problem_tab and (has_code or can_read_tables(self._problem)))
        self.attach_action.setVisible(is_problem_tab and issubclass(self._problem.options, LocationOptions))

    def _reopen_file(self, path: Path) -> None:
        self._model.messages.clear_message()  # The file may belong to another tab.
        self.open_file(path)

    def _open_solution(self, problem: Problem, path: Path) -> None:
        open_solution_file(self._parent, self._model.show_problem(problem.name), path)

    def _open_text(self, text: str) -> None:
        # The byte order mark determines the encoding, so the preview can still display "automatic".
        data = text.encode("utf-8-sig", errors="replace")
        instances = tuple(tab.document.instance for tab in self._model.tabs.values())
        source = Source(tr("Pasted table"), data, previous_instances=instances)
        if not text.strip():
            self._model.messages.report_error(
                InputError(Text("There is no table to paste. Copy its cells first."))
            )
        elif result := self._detect_problem(source, is_targeted=True):
            self._flow.confirm_import(result, self._replace_instance)

    def _import_file(self, source: Source, origin: Path | None, force_preview: bool) -> None:
        """Import `source` with the corrections that are stored for `origin`, if they still fit its layout."""
        handler, notice = functools.partial(self._open_instance, origin), ""
        if origin and (corrections := load_corrections(origin)):
            if not (result := self._read_file(origin, lambda: corrections.import_source(source))):
                return
            description = result.describe_corrections()
            if corrections.matches_layout(result):
                notice = tr("Your earlier corrections are applied: {list}.", list=description)
                reset = (tr("Reset corrections"), functools.partial(self._reset_corrections, origin))
                self._flow.confirm_import(result, handler, force_preview, Message(notice, (reset,)))
                return
            notice = tr(
                "This file has changed, so your earlier corrections are not applied: {list}.",
                list=description,
            )
        if result := self._detect_problem(source):
            self._flow.confirm_import(result, handler, force_preview or bool(notice), preview_notice=notice)

    def _reset_corrections(self, path: Path) -> None:
        delete_corrections(path)
        self._reopen_file(path)

    def _detect_problem(self, source: Source, is_targeted: bool = False) -> ImportResult | None:
        detect = functools.partial(detect_and_import, source, self._problem, is_targeted)
        return self._read_file(Path(source.name), detect)

    def _read_file[T](self, path: Path, read: Callable[[], T]) -> T | None:
        """Call `read` in the background. Report any error under the name of `path`, and return None."""
        try:
            with prefix_errors(path.name):
                return run_in_background(read, self._parent, tr("Reading…"))
        except (InputError, MemoryError) as error:
            self._model.messages.report_error(error)
            return None

    def _open_instance(self, origin: Path | None, result: ImportResult) -> bool:
        assert result.loaded
        tab, is_problem_file = self._model.show_problem(result.problem.name), _is_problem_file(result.source)
        path = (
            origin
            if is_problem_file or result.source.suffix in result.problem.formats.code_suffixes
            else None
        )
        if not open_instance_with_prompt(self._parent, tab, result.loaded.instance, path):
            return False
        if is_problem_file:
            tab.document.require_consent()
        if origin:
            tab.document.origins.insert(0, (origin, result.options))
            add_recent_file(origin)
            with contextlib.suppress(InputError):  # A read-only data directory must not prevent the import.
                save_corrections(origin, result)
        return True

    def _replace_instance(self, result: ImportResult) -> bool:
        assert result.loaded
        tab, instance = self._model.show_problem(result.problem.name), result.loaded.instance
        if instance.code and instance.title == result.source.stem:
            instance = dataclasses.replace(instance, title=tr("Pasted code"))
        tab.replace_instance(instance)
        if _is_problem_file(result.source):
            tab.document.require_consent()
        return True

    def _prompt_import(self) -> None:
        if path := prompt_open_path(self._parent, tr("Import a table"), tr("Tables"), TABLE_SUFFIXES):
            self.open_file(path, force_preview=True)

    def _prompt_attach(self) -> None:
        tab = self._model.current_tab
        instance = tab.document.instance

        def attach_matrix(distances: Any, result: ImportResult) -> Any:
            has_labels = result.reading is not None and result.reading.has_labels
            locations = attach_distances(instance.locations, distances.locations, has_labels=has_labels)
            return tab.problem.replace_locations(instance, locations)

        path = prompt_open_path(
            self._parent, tr("Distances between these locations"), tr("Tables"), TABLE_SUFFIXES
        )
        if not path:
            return
        result = self._read_file(path, lambda: try_import(Source.open(path), get_location_problem(), {}))
        if result and (dialog := self._flow.show_preview(result, attach_matrix)):
            source_paths = (*instance.source_paths, path.resolve())
            tab.replace_instance(dataclasses.replace(dialog.instance, source_paths=source_paths))
            message = tr("The distances are now those of {file}.", file=path.name)
            tab.messages.post_message(" ".join([message, *map(tr, dialog.import_result.messages)]))

    def _find_solution_problem(self, path: Path) -> Problem | None:
        """Return the problem whose solution `path` is, if its suffix can denote nothing else."""
        suffix, problems = path.suffix.lower(), (self._problem, *get_problems().values())
        if any(suffix in (JSON_SUFFIX, *problem.formats.suffixes) for problem in problems):
            return None
        return next((problem for problem in problems if suffix in problem.formats.solution_suffixes), None)


def _is_problem_file(source: Source) -> bool:
    return detect_json_kind(source) is JsonKind.PROBLEM
