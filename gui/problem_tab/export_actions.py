"""Exports the displayed run: in the problem's formats, or as data, pages, an animation or a command line."""

import contextlib
import functools
from collections.abc import Callable, Generator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTemporaryDir, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence, QPicture
from PySide6.QtWidgets import QMenu, QWidget

from gui.app.background_task import run_in_background, run_with_progress
from gui.app.task_queue import task_queue
from gui.app.translation import tr
from gui.app.user_data import create_private_directory, get_data_directory
from gui.export.page_output import PageOutput, open_device, record_pages, replay_pages
from gui.models.tab_model import TabModel
from gui.problem_tab.display_controller import DisplayController
from gui.widgets.common import ThemedAction
from gui.widgets.dialogs import prompt_save_path, sanitise_file_stem
from gui.widgets.document_io import write_file
from solvers.core.formats import Export
from solvers.errors import InputError
from solvers.io.versioned_json import JSON_SUFFIX
from solvers.storage.export import encode_history_csv, encode_result
from solvers.storage.run import Run
from solvers.storage.source_guard import check_export_path
from solvers.text import Text

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


class ExportActions(QObject):
    exported = Signal(object, object)  # The path, and a sequence of warnings.

    def __init__(self, parent: QWidget, model: TabModel, display: DisplayController) -> None:
        super().__init__(parent)
        self._parent, self._model, self._display = parent, model, display
        self.menu = QMenu(tr("&Export"), parent)
        self.menu.aboutToShow.connect(self._fill_menu)
        self.copy_command_action = ThemedAction(
            self, tr("Copy as co&mmand"), self._copy_command, "Ctrl+Shift+C"
        )
        self.print_action = ThemedAction(self, tr("&Print…"), self._print_run, QKeySequence.StandardKey.Print)
        self.print_action.setVisible(model.problem.printing is not None)

    @property
    def _run(self) -> Run:
        assert self._model.displayed_run
        return self._model.displayed_run

    def _fill_menu(self) -> None:
        self.menu.clear()
        problem, run = self._model.problem, self._model.displayed_run
        has_solution = run is not None and run.result.solution is not None
        for export in problem.formats.exports:
            if export.is_applicable(self._model.displayed_instance):
                write = functools.partial(self._write_format, export)
                self._add_export(
                    tr(export.title), export.suffix, write, has_solution or not export.needs_solution
                )
        self.menu.addSeparator()
        if problem.printing is not None:
            self._add_export(tr("Pages to print"), ".pdf", self._write_pages, has_solution)
        self._add_export(tr("Animation"), ".gif", self._write_animation, len(self._display.list_scenes()) > 1)
        self._add_export(
            tr("History of the run"), ".csv", self._write_history, bool(run and run.result.history)
        )
        self._add_export(tr("Result with its settings"), JSON_SUFFIX, self._write_result, bool(run))

    def _add_export(self, title: str, suffix: str, write: Callable[[Path], Any], is_enabled: bool) -> None:
        def export_file() -> None:
            # The instance's title alone is often the name of the file that it was read from.
            stem = sanitise_file_stem(
                f"{self._model.displayed_instance.title} - {title.partition(' (')[0]}"
            ).lstrip("- ")
            if path := prompt_save_path(self._parent, title, stem + suffix, {suffix: title}):
                write(path)

        has_format_name = title.endswith((")", "）"))
        action = ThemedAction(
            self.menu, f"{title}…" if has_format_name else f"{title} ({suffix})…", export_file
        )
        action.setEnabled(is_enabled)
        self.menu.addAction(action)

    def _write_file(self, path: Path, encode: Callable[[], bytes], *warnings: str) -> None:
        source_paths = self._model.source_paths

        def encode_unless_source() -> bytes:
            check_export_path(path, source_paths)
            return encode()

        if write_file(self._parent, self._model, path, encode_unless_source):
            self.exported.emit(path, warnings)

    def _write_format(self, export: Export, path: Path) -> None:
        instance, run = self._model.displayed_instance, self._model.displayed_run
        solution = run.result.solution if run else None
        self._write_file(
            path, lambda: export.write(instance, solution), *export.list_warnings(instance, solution)
        )

    def _write_result(self, path: Path) -> None:
        result = self._run.result
        self._write_file(path, lambda: f"{encode_result(result)}\n".encode())

    def _write_history(self, path: Path) -> None:
        self._write_file(path, functools.partial(encode_history_csv, self._run.result))

    def _print_run(self) -> None:
        from gui.export.printing import prompt_printer

        messages, run = self._model.messages, self._model.displayed_run
        if not run or run.result.solution is None:
            messages.post_message(tr("There is no solution to print yet. Press Run first."))
        elif printer := prompt_printer(self._parent, sanitise_file_stem(run.instance.title)):
            is_pdf = printer.outputFormat() == printer.OutputFormat.PdfFormat
            try:
                (self._print_to_file if is_pdf else self._send_to_printer)(printer)
            except InputError as error:
                messages.report_error(error)

    def _print_to_file(self, printer: QPrinter) -> None:
        """Print to a temporary file, since QPrinter truncates its output file before the first page."""
        path, directory = Path(printer.outputFileName()), QTemporaryDir()
        if not directory.isValid():
            raise InputError(
                Text("{file} cannot be written: {cause}.", file=path.name, cause=directory.errorString())
            )
        try:
            printer.setOutputFileName(directory.filePath("pages.pdf"))
            if self._paint_pages(open_device(printer)):
                self._write_file(path, Path(printer.outputFileName()).read_bytes)
        finally:
            directory.remove()

    def _send_to_printer(self, printer: QPrinter) -> None:
        """Record every page first, since QPrinter.abort does not withdraw a job on all systems."""
        pages: list[QPicture] = []
        if self._paint_pages(record_pages(printer, pages)):
            with task_queue.mark_busy():
                replay_pages(printer, pages)
            self._model.messages.post_message(tr("The pages have gone to the printer."))

    def _write_pages(self, path: Path) -> None:
        from gui.export.figures import open_buffer, read_buffer
        from gui.export.printing import create_pdf_document

        with open_buffer() as buffer:
            writer = create_pdf_document(buffer, self._run.instance.title, self._parent)
            is_complete = self._paint_pages(open_device(writer))
        if is_complete:
            self._write_file(path, functools.partial(bytes, read_buffer(buffer)))

    def _paint_pages(self, destination: contextlib.AbstractContextManager[PageOutput]) -> bool:
        """Paint the displayed run on `destination`. Return False if the user cancels."""
        from gui.export.printing import print_run

        with destination as output:
            return self._render_with_progress(print_run(output, self._run), None) is not None

    def _write_animation(self, path: Path) -> None:
        from gui.export.animation import encode_gif, sample_frames

        scenes = sample_frames(self._display.list_scenes())
        if frames := self._render_with_progress(self._display.render_scenes(scenes), len(scenes)):
            self._write_file(path, functools.partial(encode_gif, frames))

    def _render_with_progress(self, steps: Generator[Any], step_count: int | None) -> list[Any] | None:
        with contextlib.closing(steps):
            return run_with_progress(steps, step_count, self._parent, tr("Drawing…"))

    def _copy_command(self) -> None:
        from solvers.cli.reproduce import build_reproduction_arguments
        from solvers.io.shell import format_command_line

        model, run = self._model, self._model.displayed_run
        if run and run.file_name:
            message = tr("This solution was read from a file, so no command repeats it.")
            model.messages.post_message(message, role="alarm")
            return
        request = run.result.request if run else model.settings.create_request(model.document.instance, True)
        if request is None:
            return
        directory, origins = get_data_directory("commands"), model.document.origins
        try:
            arguments = run_in_background(
                lambda: build_reproduction_arguments(request, origins, create_private_directory(directory)),
                self._parent,
                tr("Checking…"),
            )
        except InputError as error:
            model.messages.report_error(error)
            return
        QGuiApplication.clipboard().setText(command := format_command_line(arguments))
        lines = [tr("Copied: {command}", command=command)]
        if any(argument.startswith(str(directory)) for argument in arguments):
            lines.append(tr("Data that was not in a file has been saved to the path in the command."))
        if request.budget.time is not None or (run and not run.result.repeatable):
            lines.insert(0, tr("A run that is stopped or limited by time cannot be repeated exactly."))
        model.messages.post_message("\n".join(lines))
