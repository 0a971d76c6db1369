"""The Custom tab's view: the code above the picture of a solution."""

import functools

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

import resources
from gui.app.translation import tr, tr_title
from gui.models.tab_model import ConsentRequest, TabModel
from gui.problems.custom.code_document import CodeDocument
from gui.problems.custom.code_panel import CodePanel
from gui.problems.custom.picture import Picture
from gui.problems.custom.text_panels import OutputPanel, SolutionPanel
from gui.widgets.code_consent import ConsentBar, confirm_code
from gui.widgets.common import ElidedLabel, ThemedAction, create_button, create_column, create_row
from gui.widgets.document_io import open_instance_with_prompt, save_problem
from gui.widgets.message_bar import MessageBar
from gui.widgets.panes import create_splitter
from gui.widgets.problem_view import ProblemView
from solvers.core.problem import Problem
from solvers.errors import CodeError, InputError
from solvers.io.source import Source
from solvers.problems.custom.instance import CustomInstance
from solvers.problems.custom.variables import VARIABLE_TYPES
from solvers.problems.loading import open_instance

MIN_SIDE_BY_SIDE_WIDTH = 1100
MIN_STACKED_HEIGHT = 400  # In a lower view, the picture of a step replaces the code.
SPLITTER_SIZES = [440, 560]  # The proportions of the code and the picture.


class CustomView(ProblemView):
    """The picture appears only while there is a run to show, so that the editor has the space otherwise."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self._model: TabModel | None = None
        self._is_cramped = self._is_code_auto_hidden = False
        self.code_panel, self.picture = CodePanel(), Picture()
        self.editor = self.code_panel.editor
        self.solution_panel, self.output_panel = SolutionPanel(), OutputPanel()
        self.panels = [(tr("Solution"), self.solution_panel), (tr("Output"), self.output_panel)]
        self._functions = (self.picture.function, self.solution_panel.function)
        self.consent_bar, self.conflict_bar, self.file_label = (
            ConsentBar(),
            MessageBar(),
            ElidedLabel("muted"),
        )
        self.templates_menu = self._create_templates_menu()
        self.save_action = ThemedAction(self, tr("Save"), self._save_code, icon="save")
        self.code_action = ThemedAction(self, tr("Code"), self._update_visibility)
        self.code_action.setCheckable(True)
        self.code_action.setChecked(True)
        self.code_action.setToolTip(tr("Show the code as well as the picture"))
        templates_button = create_button(
            ThemedAction(self, tr("New"), lambda: None, icon="expanded"), flat=True
        )
        templates_button.setMenu(self.templates_menu)
        templates_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        templates_button.setStyleSheet("::menu-indicator { image: none; }")
        buttons = (create_button(action, flat=True) for action in (self.save_action, self.code_action))
        header = create_row(
            self.file_label, templates_button, *buttons, margins=(12, 2, 6, 2), grow=self.file_label
        )
        self._splitter = create_splitter(
            Qt.Orientation.Vertical, self.code_panel, self.picture, SPLITTER_SIZES
        )
        bars = (self.consent_bar, self.conflict_bar)
        self.setLayout(create_column(*bars, header, self._splitter, spacing=0, grow=self._splitter))
        for function in self._functions:
            function.failed.connect(self.show_error)
        self.output_panel.output_started.connect(self._raise_output)

    def connect_model(self, model: TabModel) -> None:
        self._model, self._code_document = model, CodeDocument(self, model)
        self.editor.edited.connect(self._store_code)
        self.editor.file_pasted.connect(self.paste_requested)
        self.consent_bar.review_action.triggered.connect(self._review_code)
        self._code_document.conflict_changed.connect(self._show_conflict)
        model.consent_requested.connect(self._request_consent)
        model.document.changed.connect(self._show_document)
        model.document.modified_changed.connect(self._show_file_name)
        model.controller.state_changed.connect(self._show_run_state)
        model.run_requested.connect(self._prepare_run)
        self._show_document(True)

    def get_drawing_widget(self) -> QWidget:
        return self.picture

    def populate_editors(self) -> None:
        self.solution_panel.function.reset_state(self.instance)
        is_earlier = self._model is not None and self.instance is not self._model.document.instance
        self.code_panel.show_earlier_code(self.instance.source if is_earlier else None)
        self.code_panel.show_error(None)

    def draw_instance(self, is_new: bool) -> None:
        self.picture.show_instance(self.instance)
        self._update_consent_bar()

    def draw_display(self) -> None:
        self._update_visibility()
        self.picture.show_display(self.display)
        if self._model:
            self.solution_panel.show_solution(self.display.solution)
            # After a run, the tab's message bar has their text.
            self.code_panel.show_warnings(self.instance.warnings, has_text=not self._model.is_idle)
            if self._model.is_idle:
                self.output_panel.append_output()

    def set_read_only(self, read_only: bool) -> None:
        super().set_read_only(read_only)
        self.editor.setReadOnly(read_only)

    def show_error(self, error: InputError) -> bool:
        if isinstance(error, CodeError) and self._model:
            self.code_action.setChecked(True)
            self._update_visibility()
            self.code_panel.show_error(error)
        return isinstance(error, CodeError)

    def commit_edits(self) -> bool:
        """Typed text is already in the document, but the file may have changed since the last poll."""
        self._code_document.synchronise_file()
        return True

    def zoom_view(self, factor: float) -> None:
        self.picture.chart.plot.getViewBox().scaleBy((1 / factor, 1 / factor))

    def fit_view(self) -> None:
        self.picture.chart.widget.undo_zoom()

    def open_template(self, kind: str) -> None:
        """Open the template for variables of `kind`, as a problem that has no file yet."""
        assert self._model
        if open_instance_with_prompt(self, self._model, _load_template(kind)):
            self.editor.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= MIN_SIDE_BY_SIDE_WIDTH
        self._splitter.setOrientation(Qt.Orientation.Horizontal if is_wide else Qt.Orientation.Vertical)
        self._update_visibility()

    def _create_templates_menu(self) -> QMenu:
        menu = QMenu(self)
        for kind in VARIABLE_TYPES:
            title = tr_title(_load_template(kind).title)
            menu.addAction(ThemedAction(menu, title, functools.partial(self.open_template, kind)))
        return menu

    def _store_code(self) -> None:
        self._code_document.store_code(self.editor.code)

    def _save_code(self) -> None:
        assert self._model
        save_problem(self, self._model)

    def _show_document(self, is_new: bool) -> None:
        assert self._model
        self.editor.set_code(self._model.document.instance.source, is_undoable=not is_new)
        if is_new:
            self.output_panel.clear()
        self._show_file_name()

    def _show_file_name(self) -> None:
        assert self._model
        document = self._model.document
        name = document.path.name if document.path else tr("Not saved in a file")
        self.file_label.setText(name + " *" * bool(document.path and document.is_modified))
        self._update_consent_bar()

    def _show_conflict(self, has_conflict: bool) -> None:
        self.conflict_bar.clear_message()
        if has_conflict:
            self.conflict_bar.show_message(
                tr("The file has changed, and there are unsaved edits here."), "alarm"
            )
            self.conflict_bar.add_action(tr("Load the file"), self._code_document.reload_file)

    def _prepare_run(self) -> None:
        self._code_document.update_location()
        self.code_panel.show_error(None)
        self.output_panel.clear()
        for function in self._functions:
            function.reset_state(self.instance)

    def _show_run_state(self) -> None:
        assert self._model
        self.output_panel.set_capturing(not self._model.is_idle)
        for function in self._functions:
            function.is_live = self._model.controller.state == "running"
        self._update_consent_bar()

    def _update_visibility(self) -> None:
        if self._model:
            is_restarting = not (self._model.is_idle or self.picture.isHidden())
            has_picture = bool(self.display.solution or self.display.result or is_restarting)
            self.picture.setVisible(has_picture)
            self._auto_hide_code()
            self.code_panel.setVisible(self.code_action.isChecked() or not has_picture)
            self.code_action.setEnabled(has_picture)

    def _auto_hide_code(self) -> None:
        """Toggle `code_action` only when the available space changes, so that the user can override it."""
        is_low = self.height() < MIN_STACKED_HEIGHT and self.width() < MIN_SIDE_BY_SIDE_WIDTH
        is_cramped = is_low and self.display.explanation is not None and not self.code_panel.error
        if is_cramped and not self._is_cramped:
            self._is_code_auto_hidden = self.code_action.isChecked()
            self.code_action.setChecked(False)
        elif self._is_cramped and not is_cramped and self._is_code_auto_hidden:
            self.code_action.setChecked(True)
        self._is_cramped = is_cramped

    def _update_consent_bar(self) -> None:
        if (model := self._model) and self.instance:
            is_saved_code = model.document.needs_consent or self.instance is not model.document.instance
            self.consent_bar.setVisible(is_saved_code and self.instance.has_untrusted_code and model.is_idle)

    def _review_code(self) -> None:
        assert self._model
        self._model.load_code(self.instance, lambda: None)

    def _request_consent(self, request: ConsentRequest) -> None:
        request.is_granted = confirm_code(self, [request.instance])

    def _raise_output(self) -> None:
        self.panel_requested.emit(self.output_panel)


def _load_template(kind: str) -> CustomInstance:
    source = Source("problem.py", (resources.DIRECTORY / "templates" / f"{kind}.py").read_bytes())
    return open_instance(source).instance


VIEW = CustomView
