"""Takes an import through any preview to its tab, and reports how the file was read."""

import dataclasses
import functools
from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from gui.app.background_task import run_in_background
from gui.app.translation import tr
from gui.importing.import_result import ImportResult, try_import
from gui.models.messages import Message, MessageAction
from gui.models.workspace_model import WorkspaceModel
from solvers.errors import Suggestion
from solvers.io.tables.table import SUFFIXES as TABLE_SUFFIXES

type ImportHandler = Callable[[ImportResult], bool]  # Opens the instance, or returns False if cancelled.

SHORTEST_PATHS = Suggestion("travel", "shortest")


class ImportFlow:
    """`parent` owns the dialogs."""

    def __init__(self, parent: QWidget, model: WorkspaceModel) -> None:
        self._parent, self._model = parent, model

    def confirm_import(
        self,
        result: ImportResult,
        handler: ImportHandler,
        force_preview: bool = False,
        preface: Message | None = None,
        preview_notice: str = "",
    ) -> None:
        """Pass `result` to `handler`, after any preview. Without a preview, `preface` precedes the notes."""
        if result.is_ambiguous or (force_preview and result.can_preview):
            if not (dialog := self.show_preview(result, notice=preview_notice)):
                return
            result, preface = dialog.import_result, None
        if result.loaded:
            if not handler(result):
                return
            self._model.current_tab.document.set_reading_notes(result.messages)
        self._report_result(result, handler, preface or Message(""))

    def show_preview(
        self, result: ImportResult, attach: Callable[[Any, ImportResult], Any] | None = None, notice: str = ""
    ) -> Any:
        """Return the dialog if it is accepted, or else None."""
        from gui.importing.preview import ImportPreview

        dialog = ImportPreview(self._parent, result, attach, notice)
        try:
            return dialog if dialog.exec() else None
        finally:
            dialog.deleteLater()

    def _report_result(self, result: ImportResult, handler: ImportHandler, preface: Message) -> None:
        text = " ".join(map(tr, result.messages))
        if result.error:
            text = f"{result.source}: {text}"
        elif not text and result.source.suffix in TABLE_SUFFIXES:  # It may be another problem's table.
            text = tr("The file is read.")
        text = f"{preface.text} {text}".strip()
        actions: list[MessageAction] = list(preface.actions)
        if result.can_preview and text:
            if SHORTEST_PATHS in result.list_suggestions():
                actions.append((tr("Use shortest paths"), lambda: self._use_shortest_paths(result, handler)))
            actions.append((tr("Preview…"), lambda: self.confirm_import(result, handler, force_preview=True)))
        role = "alarm" if result.error or result.warnings else "notice"
        self._model.messages.post_message(text, *actions, role=role)

    def _use_shortest_paths(self, result: ImportResult, handler: ImportHandler) -> None:
        options = {**result.options, SHORTEST_PATHS.key: SHORTEST_PATHS.value}
        read = functools.partial(try_import, result.source, result.problem, options)
        retried = run_in_background(read, self._parent, tr("Reading…"))
        retried = dataclasses.replace(retried, is_problem_specified=result.is_problem_specified)
        self.confirm_import(retried, handler)
