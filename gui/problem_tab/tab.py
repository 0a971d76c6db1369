"""Composes the views of a TabModel into a tab."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QLayout, QPushButton, QTableView, QTabWidget, QTreeView, QWidget

from gui.app.translation import format_title, tr
from gui.export.notification import announce_export
from gui.models.tab_model import CommitRequest, TabModel
from gui.problem_tab.algorithm_panel import AlgorithmPanel
from gui.problem_tab.display_controller import DisplayController
from gui.problem_tab.export_actions import ExportActions
from gui.problem_tab.file_actions import FileActions
from gui.problem_tab.result_tabs import ResultSplitter, ResultTabs
from gui.problem_tab.run_actions import RunActions
from gui.problem_tab.run_columns import create_table_content
from gui.problem_tab.run_toolbar import RunToolbar
from gui.problem_tab.sidebar_splitter import SidebarSplitter
from gui.widgets.common import (
    MenuEntry,
    ThemedAction,
    create_button,
    create_column,
    create_label,
    create_row,
    wrap_layout,
)
from gui.widgets.document_io import open_instance_with_prompt
from gui.widgets.figure_buttons import WidgetRequest, create_maximise_button, send_request
from gui.widgets.maximiser import collapse_children_only
from gui.widgets.message_bar import MessageBar
from gui.widgets.panes import Sidebar, create_push_button, create_sidebar, create_splitter
from gui.widgets.problem_view import ProblemView
from gui.widgets.run_table import RunTable
from gui.widgets.table_clipboard import select_all_rows
from solvers.errors import CodeError, InputError
from solvers.text import Text

ZOOM_FACTOR = 1.4


class ProblemTab(QWidget):
    """Displays whatever `model` holds, so it can be built or rebuilt whenever no run is in progress."""

    def __init__(self, model: TabModel, view: ProblemView) -> None:
        super().__init__()
        self.model, self.view = model, view
        view.connect_model(model)
        self.algorithm_panel, self.toolbar = AlgorithmPanel(model), RunToolbar(model)
        self.message_bar, self.display = MessageBar(), DisplayController(model, view)
        self.file_actions, self.run_actions = FileActions(self, model), RunActions(self, model)
        self.export_actions = ExportActions(self, model, self.display)
        hint = tr("Each finished run stays here; tick runs to compare them in the plots.")
        self.run_table = RunTable(
            model.runs, tr("Runs"), hint, functools.partial(create_table_content, model.runs)
        )
        actions = self.run_actions
        self.run_table.insertActions(
            self.run_table.delete_action,
            [actions.restore_action, actions.start_from_action, actions.send_action],
        )
        self.title_label = create_label(role="figure", wrap=True)
        self.title_label.setMinimumWidth(1)
        self.description_label = create_label(role="muted", wrap=True)
        notes_action = ThemedAction(
            self, tr("How the file was read"), self._show_reading_notes, icon="help", colour="muted"
        )
        self.notes_button = create_button(notes_action, flat=True, role="disclosure")
        self.side_tabs = QTabWidget(tabBarAutoHide=True)
        self.result_tabs = ResultTabs([*self.run_table.actions(), actions.compare_all_action])
        keys, document = QKeySequence.StandardKey, model.document
        self.undo_action = ThemedAction(self, tr("&Undo"), document.undo_edit, keys.Undo)
        self.redo_action = ThemedAction(
            self, tr("&Redo"), document.redo_edit, keys.Redo, "Ctrl+Y", "Ctrl+Shift+Z"
        )
        self.sidebar = self._build_sidebar()
        self.maximise_action = ThemedAction(
            self, tr("Maximise the &view"), lambda: send_request(view, WidgetRequest.TOGGLE_MAXIMISED), "F11"
        )
        self._explanation_timer = QTimer(self, singleShot=True)  # Waits until the panel has been filled.
        self.setLayout(self._build_layout())
        self.save_action, self.menus = self.file_actions.save_action, self._create_menus()
        self._connect_signals()
        self._show_selected_run()
        self._show_initial_solution()
        self._update_notes_button()

    def open_instance(self, instance: Any, path: Path | None = None) -> bool:
        """Open `instance`. Return False if the user chooses to retain unsaved edits."""
        return open_instance_with_prompt(self, self.model, instance, path)

    def show_error(self, error: BaseException) -> None:
        """Show `error` beside its field if it has one, and otherwise in the message bar."""
        if isinstance(error, CodeError) and self.view.show_error(error):
            send_request(self.sidebar, WidgetRequest.REVEAL)  # Showing it would narrow the editor.
        elif isinstance(error, InputError) and (
            self.view.show_error(error) or self.algorithm_panel.show_error(error)
        ):
            self._reveal_sidebar()
        else:
            self.message_bar.show_error(error)

    def _build_layout(self) -> QLayout:
        self.side_tabs.addTab(self.display.plots, tr("Plots"))
        for title, panel in self.view.panels:
            self.side_tabs.addTab(panel, title)
        self.result_tabs.addTab(self.run_table, tr("Runs"))
        self.result_tabs.addTab(self.display.explanation, tr("This step"))
        canvas = wrap_layout(create_column(self.message_bar, self.view, spacing=0, grow=self.view))
        upper = create_splitter(Qt.Orientation.Horizontal, canvas, self.side_tabs, [630, 360])
        reveal_action = ThemedAction(self, tr("Show the settings"), self._reveal_sidebar, icon="sidebar")
        timeline, transport = self.display.timeline, self.toolbar.create_compact_copy(reveal_action)
        timeline.add_controls(
            transport, create_maximise_button(self.view, tr("Maximise or restore the view"))
        )
        transport.hide()
        self.sidebar.availability_changed.connect(transport.setHidden)
        lower = wrap_layout(create_column(timeline, self.result_tabs, spacing=0, grow=self.result_tabs))
        collapse_children_only(lower)
        self._result_splitter = ResultSplitter(upper, lower, [500, 168])
        self.sidebar_splitter = SidebarSplitter(
            self.sidebar, self._result_splitter, self.view, self.side_tabs
        )
        return create_row(self.sidebar_splitter)

    def _build_sidebar(self) -> Sidebar:
        files, examples_button = self.file_actions, QPushButton(tr("Examples"))
        examples_button.setMenu(files.examples_menu)
        actions = [action for action in (files.open_action, files.generate_action) if action.isVisible()]
        buttons = create_row(*map(create_push_button, actions), examples_button, margins=(0, 3, 0, 0))
        header = create_column(
            self.title_label, self.description_label, self.notes_button, buttons, spacing=2
        )
        controls = [self.view.controls] if self.view.controls else []
        content = create_column(
            header, *controls, self.algorithm_panel, None, margins=(12, 10, 12, 6), spacing=10
        )
        return create_sidebar(content, self.toolbar)

    def _connect_signals(self) -> None:
        model, view = self.model, self.view
        view.edited.connect(model.document.apply_edit)
        view.failed.connect(self.show_error)
        view.notified.connect(model.messages.post_message)
        view.panel_requested.connect(self.side_tabs.setCurrentWidget)
        view.print_requested.connect(self.export_actions.print_action.trigger)
        view.initial_solution_selected.connect(self._store_initial_solution)
        self.display.explanation_shown.connect(self._raise_explanation)
        self.result_tabs.currentChanged.connect(self._fit_lower_pane)
        self._explanation_timer.timeout.connect(self._fit_lower_pane)
        self.export_actions.exported.connect(self._announce_export)
        model.instance_changed.connect(self._show_document)
        model.document.reading_notes_changed.connect(self._update_notes_button)
        model.commit_requested.connect(self._commit_edits)
        model.run_failed.connect(self.show_error)
        model.messages.posted.connect(self.message_bar.show_posted_message)
        model.messages.failed.connect(self.message_bar.show_error)
        model.settings.changed.connect(self._preview_settings)
        model.settings.validation_failed.connect(self._reveal_sidebar)
        model.settings.initial_solution_changed.connect(self._show_initial_solution)
        model.controller.started.connect(self._show_live_run)
        model.controller.state_changed.connect(self._enable_editing)
        model.runs.selection_changed.connect(self._show_selected_run)
        model.runs.run_added.connect(self._raise_run_table)

    def _create_menus(self) -> dict[str, list[MenuEntry]]:
        view, files, exports, keys = (
            self.view,
            self.file_actions,
            self.export_actions,
            QKeySequence.StandardKey,
        )
        toolbar, timeline = self.toolbar, self.display.timeline

        def create_view_action(
            method_name: str, text: str, shortcuts: Sequence[Any], *arguments: float
        ) -> ThemedAction:
            """Return an action that is visible only if the view overrides `method_name`."""
            action = ThemedAction(
                self, text, functools.partial(getattr(view, method_name), *arguments), *shortcuts
            )
            action.setVisible(getattr(type(view), method_name) is not getattr(ProblemView, method_name))
            return action

        select_all = ThemedAction(self, tr("Select &all"), self._select_all, keys.SelectAll)
        delete = ThemedAction(self, tr("&Delete"), self._delete_selection, keys.Delete, "Backspace")
        transport = [toolbar.run_action, toolbar.pause_action, toolbar.step_action, toolbar.stop_action]
        playback = [
            toolbar.slower_action,
            toolbar.faster_action,
            timeline.back_action,
            timeline.forward_action,
        ]
        return {
            "file": [
                files.open_action,
                files.examples_menu,
                files.generate_action,
                files.open_solution_action,
            ],
            "save": [files.save_action, files.save_as_action],
            "export": [exports.print_action, exports.menu],
            "copy": [exports.copy_command_action],
            "edit": [self.undo_action, self.redo_action, None, select_all, delete],
            "run": [
                *transport,
                None,
                *playback,
                None,
                *self.run_table.actions(),
                self.run_actions.compare_all_action,
            ],
            "view": [
                create_view_action("zoom_view", tr("Zoom &in"), [keys.ZoomIn, "Ctrl+="], ZOOM_FACTOR),
                create_view_action("zoom_view", tr("Zoom &out"), [keys.ZoomOut], 1 / ZOOM_FACTOR),
                create_view_action("fit_view", tr("&Fit"), ["Ctrl+0"]),
                None,
                self.sidebar_splitter.toggle_action,
                self.maximise_action,
            ],
        }

    def _select_all(self) -> None:
        if isinstance(table := QApplication.focusWidget(), QTableView | QTreeView):
            select_all_rows(table)
        else:
            self.view.select_all()

    def _reveal_sidebar(self) -> None:
        self.sidebar_splitter.show_sidebar()
        send_request(self.sidebar, WidgetRequest.REVEAL)

    def _delete_selection(self) -> None:
        if self.run_table.hasFocus():
            self.run_table.delete_action.trigger()
        elif not self.view.read_only:
            self.view.delete_selection()

    def _commit_edits(self, request: CommitRequest) -> None:
        request.is_accepted &= self.view.commit_edits()

    def _show_document(self, is_new: bool) -> None:
        self.algorithm_panel.clear_errors()
        self._update_notes_button()
        self._show_instance(self.model.document.instance, is_new)

    def _update_notes_button(self) -> None:
        self.notes_button.setVisible(bool(self.model.document.reading_notes))

    def _show_reading_notes(self) -> None:
        self.model.messages.post_message(" ".join(map(tr, self.model.document.reading_notes)))

    def _show_instance(self, instance: Any, is_new: bool) -> None:
        self.title_label.setText(format_title(instance.title))
        self.description_label.setText(tr(self.model.problem.describe_instance(instance)))
        self.view.show_instance(instance, is_new)

    def _reset_view(self) -> None:
        if self.view.instance is not self.model.displayed_instance:
            self._show_instance(self.model.displayed_instance, True)
        self.model.messages.clear_message()

    def _show_live_run(self) -> None:
        self._reset_view()
        self.display.show_live_run()

    def _show_selected_run(self) -> None:
        model, run = self.model, self.model.displayed_run
        if not model.is_idle:
            return
        self._reset_view()
        self.display.show_run(run)
        if run is None:
            self._preview_settings()
        elif run.instance is not model.document.instance:
            text = tr("Run {number} solved an earlier problem, which is shown here.", number=run.number)
            model.messages.post_message(text, (tr("Back to the present one"), model.runs.select_latest_run))
        elif run.result.solution is None:
            model.messages.post_message(tr(run.result.message), role="alarm")
        elif warnings := model.problem.list_warnings(run.instance):
            model.messages.post_message(" ".join(map(tr, warnings)), role="alarm")
        self._enable_editing()

    def _enable_editing(self) -> None:
        is_idle, document = self.model.is_idle, self.model.document
        self.view.set_read_only(not is_idle or self.view.instance is not document.instance)
        self.undo_action.setEnabled(is_idle and document.can_undo)
        self.redo_action.setEnabled(is_idle and document.can_redo)

    def _preview_settings(self) -> None:
        """Show the plots of the algorithm that would run, or the error that would prevent it."""
        if not self.model.is_idle:
            return
        algorithm = self.model.settings.algorithm
        try:
            if request := self.model.settings.create_request(self.model.document.instance):
                algorithm = request.resolve_algorithm()[0]
        except InputError as error:
            self.algorithm_panel.show_error(error)
        self.display.show_plots(algorithm)

    def _store_initial_solution(self, solution: Any) -> None:
        self.model.settings.set_initial_solution(solution, Text("Starts from your own choice"))

    def _show_initial_solution(self) -> None:
        self.view.show_initial_solution(self.model.settings.initial_solution)

    def _raise_run_table(self) -> None:
        self.result_tabs.setCurrentWidget(self.run_table)

    def _raise_explanation(self) -> None:
        self.result_tabs.setCurrentWidget(self.display.explanation)
        self._explanation_timer.start()

    def _fit_lower_pane(self) -> None:
        panel = self.display.explanation
        if self.result_tabs.currentWidget() is not panel:
            self._result_splitter.restore_sizes()
        elif panel.explanation and (pages := panel.parentWidget()):
            self._result_splitter.grow_lower_pane(panel.sizeHint().height() - pages.height())

    def _announce_export(self, path: Path, warnings: Sequence[str]) -> None:
        announce_export(self.message_bar, path, *warnings)
