"""The import preview: a file's table, column roles and drawing, with editable import options."""

import dataclasses
import functools
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from gui.app.background_task import run_in_background
from gui.app.translation import tr
from gui.export.figures import find_figures
from gui.importing.import_result import ImportResult, detect_and_import, try_import
from gui.importing.options_panel import OptionsPanel
from gui.importing.preview_table import PreviewTable
from gui.importing.question_panel import QuestionPanel
from gui.problems import create_view
from gui.widgets.common import ElidedLabel, create_column, create_row, create_surface
from gui.widgets.message_bar import MessageBar
from gui.widgets.panes import create_splitter
from gui.widgets.problem_view import ProblemView
from solvers.errors import InputError
from solvers.problems import get_problem_for

DEBOUNCE_MS = 400
LAYOUT_KEYS = ("separator", "sheet", "table")  # Column roles do not carry over a change of these options.


class ImportPreview(QDialog):
    """After acceptance, `import_result` is the selected interpretation and `instance` its instance."""

    def __init__(
        self,
        parent: QWidget,
        result: ImportResult,
        attach: Callable[[Any, ImportResult], Any] | None = None,
        notice: str = "",
    ) -> None:
        """With `attach`, the file contains distances, and `attach` builds the instance from them."""
        super().__init__(parent)
        self.setWindowTitle(tr("Import {file}", file=result.source.name))
        self.import_result, self._attach = result, attach
        self.instance: Any = None
        self._initial_problem = result.problem
        self._reload_timer = QTimer(self, singleShot=True, interval=DEBOUNCE_MS)
        self.options, self.table = OptionsPanel(result, bool(attach)), PreviewTable()
        self.questions, self.notice_bar = QuestionPanel(), MessageBar()
        self.corrections_label = ElidedLabel("muted")
        self.reset_button = QPushButton(tr("Reset corrections"), autoDefault=False)
        self.accept_button = QPushButton(tr("Attach") if attach else tr("Open"))
        self._views: dict[str, tuple[ProblemView, QWidget]] = {}
        self._figure_layout = create_column()
        self._error_editor: QWidget | None = None
        self._build_layout()
        self._reload_timer.timeout.connect(self.reload_file)
        self.options.edited.connect(self._schedule_reload)
        self.options.selected.connect(self.reload_file)
        self.options.problem_selected.connect(self._change_problem)
        self.table.columns_selected.connect(self._select_columns)
        self.questions.answered.connect(self._apply_answer)
        self.reset_button.clicked.connect(self._reset_corrections)
        self.notice_bar.show_message(notice, "alarm")
        self._show_result(result)
        self._focus_next_input()

    def reload_file(self) -> None:
        """Read the file again with the current field values."""
        self._reload_timer.stop()
        if (options := self.options.read_options()) is None:
            self.instance = None
            self.accept_button.setEnabled(False)
            return
        previous, problem = self.import_result, self.options.problem
        if any(options.get(key) != previous.options.get(key) for key in LAYOUT_KEYS):
            options.pop("columns", None)
            self.options.update_options({"columns": None})
        result = self._read_file(functools.partial(try_import, previous.source, problem, options))
        is_specified = previous.is_problem_specified or problem is not previous.problem
        self._show_result(dataclasses.replace(result, is_problem_specified=is_specified))

    def accept(self) -> None:
        if self._reload_timer.isActive():
            self.reload_file()
        if self.instance is None:
            return
        if (name := self.options.name_edit.text().strip()) and (loaded := self.import_result.loaded):
            self.instance = dataclasses.replace(self.instance, title=name)
            loaded = dataclasses.replace(loaded, instance=self.instance)
            self.import_result = dataclasses.replace(self.import_result, loaded=loaded)
        super().accept()

    def done(self, result_code: int) -> None:
        self._reload_timer.stop()
        super().done(result_code)

    def _build_layout(self) -> None:
        figure = create_surface(self._figure_layout)
        content = create_splitter(
            Qt.Orientation.Vertical, self.table, figure, [270, 250], stretch_first=False
        )
        content.setHandleWidth(4)
        cancel = QPushButton(tr("Cancel"), autoDefault=False)
        cancel.clicked.connect(self.reject)
        self.accept_button.clicked.connect(self.accept)
        self.accept_button.setDefault(True)
        # Below the table, a change in the height of the questions does not move the role selectors.
        main = create_column(self.notice_bar, content, self.questions, spacing=0, grow=content)
        middle = create_row(self.options, main, spacing=0, grow=main)
        footer_parts = (self.reset_button, self.corrections_label, cancel, self.accept_button)
        footer = create_row(*footer_parts, margins=(12, 8, 12, 10), grow=self.corrections_label)
        self.setLayout(create_column(middle, footer, spacing=0, grow=middle))
        self.resize(self.screen().availableSize().boundedTo(QSize(1200, 640)))

    def _read_file[T](self, read: Callable[[], T]) -> T:
        return run_in_background(read, self, tr("Reading…"))

    def _schedule_reload(self) -> None:
        self._reload_timer.start()
        self.accept_button.setEnabled(True)  # If Enter precedes the timer, `accept` reloads the file.

    def _show_result(self, result: ImportResult) -> None:
        self.import_result = result
        if result.table:
            self.table.show_table(result.table)
        else:
            self.table.show_grid(self._read_file(result.read_grid))
        instance, errors = self._read_file(result.guess_instance), result.errors
        if instance is not None and self._attach:
            try:
                instance = self._attach(instance, result)
            except InputError as error:
                instance, errors = None, errors or (error,)
        self.instance = None if errors else instance
        self.accept_button.setEnabled(not errors)
        self.questions.show_result(result, errors)
        corrections = result.describe_corrections()
        self.corrections_label.setText(corrections and tr("Corrections: {list}", list=corrections))
        self.reset_button.setEnabled(result.has_corrections)
        self._show_figure(instance)
        self._error_editor = self.options.highlight_editor(result.error.field if result.error else None)

    def _focus_next_input(self) -> None:
        """Focus the next required input. Not for use after typing, which would redirect the next keys."""
        buttons = self.questions.buttons if self.import_result.error else []
        (self._error_editor or (buttons[0] if buttons else self.accept_button)).setFocus()

    def _show_figure(self, instance: Any) -> None:
        """Display the figure of the problem's view, without its tools."""
        for _, figure in self._views.values():
            figure.hide()
        if instance is None:
            return
        problem = get_problem_for(instance)
        if problem.name not in self._views:
            view = create_view(problem)
            view.setParent(self)
            view.hide()
            self._views[problem.name] = view, find_figures(view)[0]
            self._figure_layout.addWidget(self._views[problem.name][1])
        view, figure = self._views[problem.name]
        view.show_instance(instance)
        view.set_read_only(True)
        figure.show()

    def _apply_answer(self, key: str, value: Any) -> None:
        self.options.update_options({key: value})
        self.reload_file()
        self._focus_next_input()

    def _select_columns(self, columns: str) -> None:
        self.options.update_options({"columns": columns})
        self.reload_file()

    def _change_problem(self) -> None:
        """Carry over the options that mean the same for any problem that has them."""
        previous, problem = self.import_result, self.options.problem
        if problem is not previous.problem:
            self.options.show_options(problem, previous.get_shared_options(problem))
            self.reload_file()

    def _reset_corrections(self) -> None:
        self._reload_timer.stop()
        source, problem = self.import_result.source, self._initial_problem
        result = self._read_file(
            lambda: try_import(source, problem, {}) if self._attach else detect_and_import(source, problem)
        )
        self.options.show_options(result.problem, {})
        self._show_result(result)
        self._focus_next_input()
