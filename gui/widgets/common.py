"""Small widgets and layout helpers. A `role` selects a style rule in resources/window.qss."""

import functools
import html
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QKeySequence, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

import resources
from gui.app.theme import theme
from gui.app.translation import strip_access_key, tr
from solvers.errors import InputError

Shortcut = str | QKeySequence.StandardKey
MenuEntry = QAction | QMenu | None  # None is a separator.


def create_label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Create a label that never interprets its text as markup."""
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setText(text)
    label.setProperty("role", role)
    return label


class ErrorLabel(QLabel):
    """The error message of a field. It is hidden while there is no error."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setProperty("role", "error")
        self.hide()

    def set_error(self, error: InputError | None) -> None:
        self.setText(tr(error.text) if error else "")
        self.setVisible(bool(error))


class ElidedLabel(QLabel):
    """A single line that is elided to its width, with the full text in its tooltip."""

    def __init__(self, role: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def setText(self, text: str) -> None:
        super().setText(text)
        set_tooltip(self, text)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
            painter.drawText(self.rect(), self.alignment() | Qt.TextFlag.TextSingleLine, text)


def format_tooltip(text: str) -> str:
    """Return tooltip markup that wraps and displays `text` verbatim."""
    return f"<qt>{html.escape(text)}</qt>".replace("\n", "<br>") if text else ""


def set_tooltip(target: QWidget | QAction, text: str) -> None:
    target.setToolTip(format_tooltip(text))


def paint_hint(table: QAbstractItemView, text: str) -> None:
    """Paint the placeholder `text` if `table` has no rows. Call this from its `paintEvent`."""
    if not table.model().rowCount():
        with QPainter(table.viewport()) as painter:
            painter.setPen(theme.colours.muted)
            painter.drawText(table.viewport().rect(), Qt.AlignmentFlag.AlignCenter, text)


def set_role(widget: QWidget, role: str) -> None:
    if (widget.property("role") or "") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


@functools.cache
def _load_icon(name: str, colour: str, disabled_colour: str) -> QIcon:
    svg = (resources.DIRECTORY / "icons" / f"{name}.svg").read_text("utf-8")
    icon = QIcon()
    for mode, mode_colour in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, disabled_colour)):
        pixmap = QPixmap()
        sized_svg = svg.replace("<svg ", '<svg width="64" height="64" ')
        pixmap.loadFromData(sized_svg.replace("currentColor", mode_colour).encode())
        icon.addPixmap(pixmap, mode)
    return icon


def get_swatch_icon(series: int) -> QIcon:
    """Return a square icon in the colour of `series`."""
    return _create_square_icon(theme.colours.get_series_colour(series))


@functools.cache
def _create_square_icon(colour: str) -> QIcon:
    """Cached, because Qt retains memory for each distinct icon that it paints."""
    pixmap = QPixmap(11, 11)
    pixmap.fill(colour)
    return QIcon(pixmap)


class ThemedAction(QAction):
    """An action whose tooltip names its shortcut.

    `icon` names a file in resources/icons. It is tinted with the theme's field `colour`.
    """

    def __init__(
        self,
        parent: QObject,
        text: str,
        callback: Callable[[], Any],
        *keys: Shortcut,
        icon: str = "",
        colour: str = "text",
    ) -> None:
        super().__init__(parent)
        self.setText(text)
        self._callback, self._icon, self._colour = callback, icon, colour
        bindings = [
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in keys
        ]
        self.setShortcuts(list(dict.fromkeys(sequence for binding in bindings for sequence in binding)))
        if shortcut_text := self.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            self.setToolTip(f"{self.iconText()} ({shortcut_text})")
        self.setIconVisibleInMenu(False)
        self.triggered.connect(self._invoke_callback)
        if icon:
            theme.changed.connect(self._update_icon)
            self._update_icon()

    def setText(self, text: str) -> None:
        super().setText(text)
        _set_icon_text(self)

    def set_icon(self, name: str) -> None:
        self._icon = name
        self._update_icon()

    def _invoke_callback(self) -> None:
        self._callback()

    def _update_icon(self) -> None:
        self.setIcon(_load_icon(self._icon, getattr(theme.colours, self._colour), theme.colours.faint))


def _set_icon_text(action: QAction) -> None:
    """Strip a Chinese access key. Qt removes only its &, and would leave "(O)" on a button."""
    action.setIconText(strip_access_key(action.text()) if "(&" in action.text() else "")


def create_button(action: QAction, text: bool = True, flat: bool = False, role: str = "") -> QToolButton:
    button = QToolButton()
    _set_icon_text(action)
    button.setDefaultAction(action)
    button.setAutoRaise(flat)
    button.setProperty("role", role)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if text:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button


def create_icon_button(action: QAction) -> QToolButton:
    return create_button(action, text=False, flat=True)


def fit_button_labels(buttons: Sequence[QToolButton], available_width: int) -> None:
    """Hide the labels of `buttons`, from the last to the first, until they fit in `available_width`."""
    for button in buttons:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    for button in reversed(buttons):
        if sum(other.sizeHint().width() for other in buttons) > available_width:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)


def fill_menu(menu: QMenu, entries: Iterable[MenuEntry]) -> None:
    for entry in entries:
        if entry is None:
            menu.addSeparator()
        else:
            menu.addAction(entry.menuAction() if isinstance(entry, QMenu) else entry)


class ValueComboBox(QComboBox):
    """A combo box of (value, label) pairs. It shrinks to fit, and leaves wheel events to its parent."""

    def __init__(self, choices: Iterable[tuple[Any, str]] = ()) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(5)
        self.setMaxVisibleItems(20)
        self.set_items(choices)

    @property
    def max_text_width(self) -> int:
        texts = map(self.itemText, range(self.count()))
        return max(map(self.fontMetrics().horizontalAdvance, texts), default=0)

    def set_items(self, choices: Iterable[tuple[Any, str]]) -> None:
        self.clear()
        for value, text in choices:
            self.addItem(text, value)

    def select_value(self, value: Any) -> None:
        self.setCurrentIndex(max(self.findData(value), 0))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


LayoutItem = QWidget | QLayout | None  # None is a stretchable spacer.
Margins = tuple[int, int, int, int]


def create_row(
    *items: LayoutItem, margins: Margins = (0, 0, 0, 0), spacing: int = 6, grow: LayoutItem = None
) -> QBoxLayout:
    """Create a horizontal layout. The item `grow` receives the surplus width."""
    return _populate_layout(QHBoxLayout(), items, margins, spacing, grow)


def create_column(
    *items: LayoutItem, margins: Margins = (0, 0, 0, 0), spacing: int = 6, grow: LayoutItem = None
) -> QBoxLayout:
    return _populate_layout(QVBoxLayout(), items, margins, spacing, grow)


def wrap_layout(layout: QLayout) -> QWidget:
    container = QWidget()
    container.setLayout(layout)
    return container


def create_surface(layout: QLayout) -> QFrame:
    """Wrap `layout` in a frame with the background colour of a canvas."""
    frame = QFrame()
    frame.setProperty("role", "surface")
    frame.setLayout(layout)
    return frame


def _populate_layout(
    layout: QBoxLayout, items: Iterable[LayoutItem], margins: Margins, spacing: int, grow: LayoutItem
) -> QBoxLayout:
    layout.setContentsMargins(*margins)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, int(item is grow))
        else:
            layout.addWidget(item, int(item is grow))
    return layout
