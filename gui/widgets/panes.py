"""Splitters and the sidebar, shared by all tabs."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSplitter,
    QWidget,
)

from gui.app.theme import theme
from gui.app.translation import strip_access_key
from gui.widgets.common import create_column, wrap_layout

SIDEBAR_WIDTH = 304
LAYOUT_DELAY_MS = 20


class _FormScrollArea(QScrollArea):
    """Scrolls to a text field that takes the focus, such as that of a row which was just added."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self._scroll_timer = QTimer(self, singleShot=True, interval=LAYOUT_DELAY_MS)
        self._scroll_timer.timeout.connect(self._reveal_focused_field)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._schedule_scroll)

    def _schedule_scroll(self, _: QWidget | None, focused: QWidget | None) -> None:
        if isinstance(focused, QLineEdit) and self.isAncestorOf(focused):
            self._scroll_timer.start()

    def _reveal_focused_field(self) -> None:
        if (focused := QApplication.focusWidget()) and self.isAncestorOf(focused):
            self.ensureWidgetVisible(focused, 0, 8)


class Sidebar(QFrame):
    availability_changed = Signal(bool)  # False while it is hidden or collapsed.

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.scale_size(SIDEBAR_WIDTH), super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self.availability_changed.emit(self.width() > 0 and not self.isHidden())
        return super().event(event)


def create_sidebar(content: QLayout, footer: QWidget) -> Sidebar:
    """Return a sidebar in which `content` scrolls and `footer` is fixed."""
    scroll_area = _FormScrollArea()
    scroll_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroll_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroll_area.setWidget(wrap_layout(content))
    sidebar = Sidebar()
    sidebar.setLayout(create_column(scroll_area, footer, spacing=0, grow=scroll_area))
    return sidebar


def create_push_button(action: QAction) -> QPushButton:
    button = QPushButton(strip_access_key(action.text()))
    button.setToolTip(action.toolTip())
    button.clicked.connect(action.trigger)
    return button


def create_splitter(
    orientation: Qt.Orientation, first: QWidget, second: QWidget, sizes: list[int], stretch_first: bool = True
) -> QSplitter:
    splitter = QSplitter(orientation, handleWidth=1, childrenCollapsible=False)
    for index, widget in enumerate((first, second)):
        splitter.addWidget(widget)
        splitter.setStretchFactor(index, int(stretch_first or widget is second))
    splitter.setSizes(sizes)
    return splitter
