"""The splitter between a tab's sidebar and its content, which hides a column when all three do not fit."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QSplitter, QWidget

from gui.app.theme import theme
from gui.app.translation import tr
from gui.widgets.common import ThemedAction
from gui.widgets.panes import SIDEBAR_WIDTH, Sidebar

HANDLE_WIDTHS = 2
MIN_READABLE_VIEW_WIDTH = 330


class SidebarSplitter(QSplitter):
    """In a narrow tab it hides the sidebar, or the plots if the user asks for the sidebar."""

    def __init__(self, sidebar: Sidebar, content: QWidget, view: QWidget, plot_column: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, handleWidth=1, childrenCollapsible=False)
        self._sidebar, self._view, self._plot_column = sidebar, view, plot_column
        self._sidebar_choice: bool | None = None  # None shows it if it fits.
        self.toggle_action = ThemedAction(self, tr("&Settings panel"), self._store_choice, "F9")
        self.toggle_action.setMenuRole(ThemedAction.MenuRole.NoRole)  # macOS would take it for Preferences.
        self.toggle_action.setCheckable(True)
        self.toggle_action.setChecked(True)
        for index, widget in enumerate((sidebar, content)):
            self.addWidget(widget)
            self.setStretchFactor(index, index)
        self.setSizes([SIDEBAR_WIDTH, 976])

    def show_sidebar(self) -> None:
        if self._sidebar.isHidden():
            self.toggle_action.trigger()

    def minimumSizeHint(self) -> QSize:
        sidebar_width, view_width, plot_width = self._list_min_widths()
        width = max(sidebar_width, plot_width) + view_width + HANDLE_WIDTHS
        return QSize(width, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit_columns()
        return super().event(event)

    def _list_min_widths(self) -> list[int]:
        return [widget.minimumSizeHint().width() for widget in (self._sidebar, self._view, self._plot_column)]

    def _store_choice(self) -> None:
        """Showing the sidebar where it fits returns to the automatic choice."""
        is_checked = self.toggle_action.isChecked()
        self._sidebar_choice = None if is_checked and self._has_room_for_all else is_checked
        self._fit_columns()

    @property
    def _has_room_for_all(self) -> bool:
        sidebar_width, view_width, plot_width = self._list_min_widths()
        view_width = max(view_width, theme.scale_size(MIN_READABLE_VIEW_WIDTH))
        return sidebar_width + view_width + plot_width + HANDLE_WIDTHS <= self.width()

    def _fit_columns(self) -> None:
        shows_sidebar = self._has_room_for_all if self._sidebar_choice is None else self._sidebar_choice
        self.toggle_action.setChecked(shows_sidebar)
        self._sidebar.setVisible(shows_sidebar)
        self._plot_column.setVisible(self._has_room_for_all or not shows_sidebar)
