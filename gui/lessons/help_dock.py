"""The dock beside the tabs, which shows a lesson or an algorithm's help."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QFrame, QMainWindow, QWidget

from gui.app.theme import theme
from gui.app.translation import tr
from gui.lessons.help_page import HelpPage
from gui.lessons.lesson import load_lessons
from gui.lessons.lesson_page import LessonPage
from gui.models.workspace_model import WorkspaceModel
from gui.widgets.common import ThemedAction, create_button, create_column, create_label, create_row

WIDTH = 290


class HelpDock(QDockWidget):
    """Stores the lesson's index, "help" or None in `workspace.help_page`."""

    def __init__(self, host: QMainWindow, workspace: WorkspaceModel) -> None:
        super().__init__(host)
        self._host, self._workspace = host, workspace
        self.page: QWidget = QWidget()
        self.setObjectName("guide")
        self.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.setTitleBarWidget(QWidget())
        self._title_label = create_label(role="heading")
        self.previous_action = ThemedAction(
            self, tr("Previous lesson"), lambda: self._show_adjacent_lesson(-1), icon="previous"
        )
        self.next_action = ThemedAction(
            self, tr("Next lesson"), lambda: self._show_adjacent_lesson(1), icon="next"
        )
        self.close_action = ThemedAction(self, tr("Close"), self._close_page, icon="close")
        actions = (self.previous_action, self.next_action, self.close_action)
        self._buttons = [create_button(action, text=False, flat=True) for action in actions]
        header = create_row(self._title_label, None, *self._buttons, margins=(12, 4, 0, 0), spacing=0)
        self._column = create_column(header, self.page, spacing=0, grow=self.page)
        frame = QFrame()
        frame.setProperty("role", "surface")
        frame.setLayout(self._column)
        frame.setMinimumWidth(WIDTH - 60)
        self.setWidget(frame)
        host.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
        self._is_presenting = theme.is_presenting
        theme.changed.connect(self._follow_presentation_mode)
        self.hide()

    def show_lesson(self, index: int, load_example: bool = True) -> None:
        lessons = list(load_lessons().values())
        page = LessonPage(self._workspace, lessons[index])
        self.previous_action.setEnabled(index > 0)
        self.next_action.setEnabled(index < len(lessons) - 1)
        self._workspace.help_page = index
        self._show_page(page, tr("Lesson {number} of {count}", number=index + 1, count=len(lessons)))
        if load_example:
            self._revert_lesson_budgets()
            page.load_example()

    def show_help(self) -> None:
        self._workspace.help_page = "help"
        self._show_page(HelpPage(self._workspace), tr("Help"))

    def _show_adjacent_lesson(self, offset: int) -> None:
        if isinstance(index := self._workspace.help_page, int):
            self.show_lesson(index + offset)

    def _close_page(self) -> None:
        self._workspace.help_page = None
        self._revert_lesson_budgets()
        self.hide()

    def _revert_lesson_budgets(self) -> None:
        for tab in self._workspace.tabs.values():
            tab.settings.revert_temporary_budget()

    def _show_page(self, page: QWidget, title: str) -> None:
        self._column.replaceWidget(self.page, page)
        self.page.hide()
        self.page.deleteLater()
        self.page = page
        self._title_label.setText(title)
        for button in self._buttons[:2]:
            button.setVisible(isinstance(page, LessonPage))
        if self.isHidden():
            self.show()
            self._reset_width()
        page.setFocus()

    def _follow_presentation_mode(self) -> None:
        if self._is_presenting != theme.is_presenting and self.isVisible():
            self._reset_width()

    def _reset_width(self) -> None:
        self._is_presenting = theme.is_presenting
        self._host.resizeDocks([self], [theme.scale_size(WIDTH)], Qt.Orientation.Horizontal)
