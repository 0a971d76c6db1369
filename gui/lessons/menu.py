"""The Learn menu. The lessons and help are imported on first use, to keep start-up fast."""

import functools
from typing import TYPE_CHECKING

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QMainWindow, QMenu

from gui.app.translation import tr
from gui.models.workspace_model import WorkspaceModel
from gui.widgets.common import ThemedAction

if TYPE_CHECKING:
    from gui.lessons.help_dock import HelpDock


class LearnMenu(QMenu):
    def __init__(self, dock_host: QMainWindow, workspace: WorkspaceModel) -> None:
        super().__init__(tr("&Learn"), dock_host)
        self._dock_host, self._workspace = dock_host, workspace
        self.help_action = ThemedAction(
            self, tr("About this algorith&m"), lambda: self.dock.show_help(), "F1"
        )
        self.help_action.setMenuRole(
            ThemedAction.MenuRole.NoRole
        )  # macOS would treat it as "About Annealab".
        self.aboutToShow.connect(self._fill_menu)

    @functools.cached_property
    def dock(self) -> HelpDock:
        from gui.lessons.help_dock import HelpDock

        return HelpDock(self._dock_host, self._workspace)

    def offer_first_lesson(self) -> None:
        """Post an invitation, unless an earlier launch has done so."""
        if not QSettings().contains("lesson_offered"):
            QSettings().setValue("lesson_offered", True)
            text = tr("New to these algorithms? The Learn menu has short lessons.")
            self._workspace.messages.post_message(text, (tr("Start lesson 1"), self._start_first_lesson))

    def restore_help_page(self) -> None:
        """Show `workspace.help_page` without changing any tab."""
        if isinstance(page := self._workspace.help_page, int):
            self.dock.show_lesson(page, load_example=False)
        elif page:
            self.dock.show_help()

    def _start_first_lesson(self) -> None:
        self._workspace.messages.clear_message()
        self._show_lesson(0)

    def _show_lesson(self, index: int) -> None:
        self.dock.show_lesson(index)

    def _fill_menu(self) -> None:
        from gui.lessons.lesson import load_lessons

        for index, lesson in enumerate(load_lessons().values() if self.isEmpty() else ()):
            title = f"{index + 1}. {tr(lesson.title)}"
            self.addAction(ThemedAction(self, title, functools.partial(self._show_lesson, index)))
