"""The main window: the view of a WorkspaceModel, with a tab per problem and the Compare tab."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSettings, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QContextMenuEvent, QDragEnterEvent, QDropEvent, QIcon, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QTabWidget

import resources
from gui.app.exception_guard import guard_overrides
from gui.app.task_queue import task_queue
from gui.app.theme import theme
from gui.app.translation import format_title, tr
from gui.app.user_settings import read_bytes_setting, restore_splitters, save_splitters
from gui.export.figures import find_figures
from gui.export.image_actions import ImageActions
from gui.export.notification import announce_export
from gui.importing.import_controller import ImportController
from gui.lessons.menu import LearnMenu
from gui.models.compare_model import AppliedRequest
from gui.models.formatting import format_run_names
from gui.models.messages import Message
from gui.models.workspace_model import COMPARE, WorkspaceModel
from gui.problem_tab.tab import ProblemTab
from gui.problems import create_view, has_view
from gui.widgets.common import ThemedAction, create_column, create_label, create_row, wrap_layout
from gui.widgets.exception_bar import ExceptionBar
from gui.widgets.figure_buttons import WidgetRequest, WidgetRequestEvent
from gui.widgets.message_bar import MessageBar
from gui.widgets.recent_menu import RecentMenu
from gui.window.autosave import Autosaver
from gui.window.language_menu import LanguageMenu
from gui.window.maximise_actions import MaximiseActions
from gui.window.menus import MenuBar, MenuSections, PresentationAction, create_theme_menu, show_about_dialog
from gui.window.workspace_manager import WorkspaceManager
from solvers.core.problem import Problem
from solvers.problems import get_problems
from solvers.runs.request import Request

if TYPE_CHECKING:
    from gui.compare.tab import CompareTab

_rebuilt_windows: list[MainWindow] = []  # A window without a parent exists only while Python references it.


class MainWindow(QMainWindow):
    """Composes the views and controllers, and routes the requests between tabs."""

    def __init__(self, model: WorkspaceModel | None = None, autosaver: Autosaver | None = None) -> None:
        guard_overrides()
        super().__init__()
        if not theme.choice:
            theme.select_theme("system")
        self.setWindowIcon(QIcon(str(resources.DIRECTORY / "icon.svg")))
        self.setAcceptDrops(True)
        self.model = model = model or WorkspaceModel(list(filter(has_view, get_problems().values())))
        self.autosaver = autosaver or Autosaver(model)
        self.workspace_manager = WorkspaceManager(
            self, model, self.autosaver, lambda: self.compare_tab.confirm_discard()
        )
        self.importer, self.image_actions = (
            ImportController(self, model),
            ImageActions(self, model.list_source_paths),
        )
        self.maximise_actions = MaximiseActions(self, lambda: self.visible_tab)
        self._problem_tabs: dict[str, ProblemTab] = {}
        self._compare_tab: CompareTab | None = None
        self._pages = {name: create_column() for name in model.tab_names}
        self.tabs = QTabWidget()
        self.tabs.setObjectName("problems")
        for name, page in self._pages.items():
            self.tabs.addTab(
                wrap_layout(page), tr("Compare") if name == COMPARE else tr(model.problems[name].title)
            )
        self.compile_label = create_label(role="muted")
        corner = create_row(self.compile_label, self.maximise_actions.restore_button, margins=(0, 0, 8, 3))
        self.tabs.setCornerWidget(wrap_layout(corner))
        self.exception_bar = ExceptionBar()
        self.setCentralWidget(
            wrap_layout(create_column(self.exception_bar, self.tabs, spacing=0, grow=self.tabs))
        )
        self.learn_menu = LearnMenu(self, model)
        self.language_menu = LanguageMenu(self, model.messages, _list_visible_models)
        self._menu_bar = MenuBar(self._create_menu_entries(), self.learn_menu)
        self.setMenuBar(self._menu_bar)
        self._show_current_tab()
        self._connect_signals()
        self._show_compile_status()
        if not model.is_comparing:
            self.problem_tab.toolbar.buttons[0].setFocus()
        self.resize(1280, 720)

    @classmethod
    def list_visible(cls) -> list[MainWindow]:
        return [
            widget
            for widget in QApplication.topLevelWidgets()
            if isinstance(widget, cls) and widget.isVisible()
        ]

    @property
    def problem_tab(self) -> ProblemTab:
        """The view of `model.current_tab`. Tabs are built on first use, which keeps start-up fast."""
        model = self.model.current_tab
        if (name := model.problem.name) not in self._problem_tabs:
            with task_queue.mark_busy():
                tab = self._problem_tabs[name] = ProblemTab(model, create_view(model.problem))
                restore_splitters(name, tab)
                self._pages[name].addWidget(tab)
            tab.file_actions.open_requested.connect(self.importer.prompt_open)
            tab.view.paste_requested.connect(self.importer.paste_table)
            tab.run_actions.send_requested.connect(self._send_selected_runs)
            tab.run_actions.compare_all_requested.connect(self._compare_all_algorithms)
        return self._problem_tabs[name]

    @property
    def compare_tab(self) -> CompareTab:
        if self._compare_tab is None:
            with task_queue.mark_busy():
                from gui.compare.tab import CompareTab  # Too slow to import at start-up.

                tab = self._compare_tab = CompareTab(
                    self.model.compare, self.model.tuning, self.model.current_tab.document.instance
                )
                restore_splitters(COMPARE, tab)
                self._pages[COMPARE].addWidget(tab)
            tab.currentChanged.connect(self._update_menus)
            tab.open_requested.connect(self._open_from_compare)
            tab.instance_requested.connect(self._send_instance)
            tab.settings_requested.connect(self._apply_experiment_settings)
        return self._compare_tab

    @property
    def visible_tab(self) -> ProblemTab | CompareTab:
        return self.compare_tab if self.model.is_comparing else self.problem_tab

    @property
    def message_bar(self) -> MessageBar:
        return self.visible_tab.message_bar

    def show_problem(self, name: str) -> ProblemTab:
        self.model.select_tab(name)
        return self.problem_tab

    def show_compare(self) -> CompareTab:
        self.model.select_tab(COMPARE)
        return self.compare_tab

    def open_file(self, name: str | Path) -> None:
        """Open a file or "example:NAME" in the tab that it belongs to."""
        self.importer.open_file(name)

    def restore_layout(self) -> None:
        self.restoreGeometry(read_bytes_setting("geometry"))
        self.model.select_tab(str(QSettings().value("tab", "")))

    @task_queue.mark_busy()
    def rebuild_window(self) -> MainWindow:
        """Replace this window with a new view of the same model. No run may be in progress."""
        self._save_layout()
        window = MainWindow(self.model, self.autosaver)
        window.restore_layout()
        if not (self.isMaximized() or self.isFullScreen()):
            window.setGeometry(self.geometry())  # restoreGeometry may move it slightly.
        window.show()
        window.learn_menu.restore_help_page()  # Before `show`, the dock would widen the window.
        self._close_views()
        self.deleteLater()
        return window

    def customEvent(self, event: QEvent) -> None:
        if isinstance(event, WidgetRequestEvent):
            {
                WidgetRequest.SAVE_PICTURE: self.image_actions.open_dialog,
                WidgetRequest.TOGGLE_MAXIMISED: self.maximise_actions.toggle_widget,
                WidgetRequest.REVEAL: self.maximise_actions.maximiser.reveal_widget,
            }[event.request](event.widget)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        for figure in find_figures(self):
            if figure.rect().contains(figure.mapFromGlobal(event.globalPos())):
                menu = QMenu(figure)
                menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
                menu.addActions(self.image_actions.create_context_actions(menu, figure))
                if self.visible_tab.isAncestorOf(figure):
                    menu.addAction(self.maximise_actions.create_toggle_action(menu, figure))
                menu.popup(event.globalPos())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        content = event.mimeData()
        is_table = self.importer.paste_action.isVisible() and "\n" in content.text().strip()
        if is_table or any(url.isLocalFile() for url in content.urls()):
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would clear the spreadsheet's cells.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # Deferred, because the drag source blocks until this handler returns.
        QTimer.singleShot(0, self, self.importer.create_opener(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # First, so that an exception below cannot close the window on unsaved work.
        if self.workspace_manager.confirm_discard():
            self._save_layout()
            self._close_views()
            self.autosaver.shut_down()
            self.model.shut_down()
            event.accept()

    def _connect_signals(self) -> None:
        self.tabs.currentChanged.connect(self._store_current_tab)
        self.language_menu.language_changed.connect(_rebuild_visible_windows)
        self.importer.workspace_requested.connect(self.workspace_manager.open_workspace)
        self.importer.experiment_requested.connect(self._open_experiment)
        self.image_actions.exported.connect(self._announce_export)
        self.model.current_changed.connect(self._show_current_tab)
        self.model.changed.connect(self._show_file_status)
        self.model.messages.posted.connect(self._show_message)
        self.model.messages.failed.connect(self._show_error)
        self.model.precompiler.changed.connect(self._show_compile_status)

    def _create_menu_entries(self) -> MenuSections:
        importer, manager, images = self.importer, self.workspace_manager, self.image_actions
        maximise = self.maximise_actions
        tab_actions = [
            ThemedAction(
                self,
                self.tabs.tabText(index),
                functools.partial(self.model.select_tab, name),
                f"Ctrl+{index + 1}",
            )
            for index, name in enumerate(self._pages)
        ]
        about_action = ThemedAction(self, tr("&About Annealab"), lambda: show_about_dialog(self))
        return {
            "file": [importer.import_action, importer.attach_action, RecentMenu(self, self.open_file)],
            "save": [manager.save_action, manager.save_as_action],
            "export": [images.save_menu],
            "copy": [images.copy_menu, importer.paste_action],
            "quit": [ThemedAction(self, tr("&Quit"), self.close, QKeySequence.StandardKey.Quit, "Ctrl+Q")],
            "view": [
                maximise.menu,
                maximise.restore_action,
                PresentationAction(self),
                None,
                *tab_actions,
                None,
                self.language_menu,
                create_theme_menu(self),
            ],
            "help": [self.learn_menu.help_action, about_action],
        }

    def _save_layout(self) -> None:
        self.maximise_actions.maximiser.restore_layout()
        QSettings().setValue("geometry", self.saveGeometry())
        QSettings().setValue("tab", self.model.current_name)
        for name, tab in (self._problem_tabs | {COMPARE: self._compare_tab}).items():
            if tab:
                save_splitters(name, tab)

    def _close_views(self) -> None:
        self.hide()
        if self._compare_tab:
            self._compare_tab.shut_down()

    def _store_current_tab(self, index: int) -> None:
        self.model.select_tab(self.model.tab_names[index])

    def _show_current_tab(self) -> None:
        self.tabs.setCurrentIndex(self.model.tab_names.index(self.model.current_name))
        self._update_menus()
        if self.model.is_comparing:
            self.compare_tab.follow_instance(self.model.current_tab.document.instance)

    def _update_menus(self) -> None:
        tab = self.visible_tab
        self._tab_save_action = tab.save_action
        self._menu_bar.fill_menus(tab.menus)
        self._show_file_status()

    def _show_file_status(self) -> None:
        """Update the title, and the target of the Save shortcut."""
        model, tab = self.model, self.model.current_tab
        if model.is_comparing and self._compare_tab and self._compare_tab.is_tuning_visible:
            name, is_modified = model.tuning.title, model.tuning.is_modified
        elif model.is_comparing:
            name, is_modified = model.compare.title, model.compare.is_modified
        else:
            name = tab.document.path.name if tab.document.path else format_title(tab.document.instance.title)
            is_modified = tab.document.is_modified
        if model.path:
            name, is_modified = f"{name} – {model.path.name}", model.has_unsaved_work
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – Annealab")
        self.setWindowModified(is_modified)
        self._assign_save_shortcuts()

    def _assign_save_shortcuts(self) -> None:
        """Give the standard shortcut to the workspace if one is open, or if there are runs and no file yet.

        A problem file would omit the runs, so closing would prompt for a second file.
        """
        model, tab = self.model, self.model.current_tab
        primary, secondary = self._tab_save_action, self.workspace_manager.save_action
        if model.path or (not model.is_comparing and tab.runs.runs and not tab.document.path):
            primary, secondary = secondary, primary
        primary.setShortcuts(QKeySequence.StandardKey.Save)
        secondary.setShortcut("Ctrl+Alt+S")

    def _show_compile_status(self) -> None:
        precompiler, text = self.model.precompiler, ""
        if task := precompiler.current_task:
            title, count = tr(task[1].title), len(precompiler.queue) + 1
            text = tr("First launch: compiling {algorithm} ({count} to go)", algorithm=title, count=count)
        self.compile_label.setText(text)

    def _show_message(self, message: Message) -> None:
        self.message_bar.show_posted_message(message)

    def _show_error(self, error: BaseException) -> None:
        self.message_bar.show_error(error)

    def _announce_export(self, path: Path) -> None:
        announce_export(self.message_bar, path)

    def _open_experiment(self, name: str | Path) -> None:
        self.show_compare().open_experiment(name)

    def _open_from_compare(self) -> None:
        """Prompt for a file. A problem that is opened from an editable experiment is also added to it."""
        accepts_instances, path = self.compare_tab.accepts_instances, self.importer.prompt_open()
        document = self.model.current_tab.document
        if (
            accepts_instances
            and path
            and not self.model.is_comparing
            and path.resolve() in dict(document.origins)
        ):
            self.show_compare().add_instance(document.instance)

    def _send_selected_runs(self) -> None:
        runs = self.model.current_tab.runs.selected_runs
        self.show_compare().add_runs(
            list(zip(format_run_names(runs), [run.result for run in runs], strict=True))
        )

    def _compare_all_algorithms(self) -> None:
        if (tab := self.model.current_tab).commit_edits():
            self.show_compare().compare_all_algorithms(tab.document.instance)

    def _send_instance(self, problem: Problem) -> None:
        self.compare_tab.add_instance(self.model.get_tab(problem.name).document.instance)

    def _apply_experiment_settings(self, request: Request) -> None:
        """Copy the algorithm and parameters to the problem's tab, which retains its instance and budget."""
        tab = self.model.show_problem(request.problem.name)
        tab.settings.load_request(request, include_budget=False)
        default_message = tr("The algorithm and its settings now come from the experiment.")
        tab.messages.post_message(
            tr(request.message) if isinstance(request, AppliedRequest) else default_message
        )


def _list_visible_models() -> list[WorkspaceModel]:
    return [window.model for window in MainWindow.list_visible()]


def _rebuild_visible_windows() -> None:
    _rebuilt_windows[:] = [window.rebuild_window() for window in MainWindow.list_visible()]
