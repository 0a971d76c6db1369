"""Maximises one widget of a tab in place, by collapsing everything around it."""

import itertools
from typing import cast

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QGridLayout,
    QSplitter,
    QSplitterHandle,
    QStackedWidget,
    QTabWidget,
    QWidget,
)
from shiboken6 import isValid

ROLE_PROPERTY = "maximiser_role"
KEPT, TRANSPARENT = "kept", "transparent"


def keep_when_maximised(widget: QWidget) -> None:
    """Leave `widget` on screen while a sibling, or a descendant of one, is maximised."""
    widget.setProperty(ROLE_PROPERTY, KEPT)


def collapse_children_only(container: QWidget) -> None:
    """Collapse the children of `container` instead of itself, so that one of them can be kept."""
    container.setProperty(ROLE_PROPERTY, TRANSPARENT)


class Maximiser(QObject):
    """Limits sizes instead of hiding or reparenting, so views can go on showing and hiding their parts.

    The layout is restored when the maximised widget is hidden, as by a change of tab.
    """

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.widget: QWidget | None = None
        self._size_limits: dict[QWidget, tuple[QSize, QSize]] = {}
        self._splitter_sizes: dict[QSplitter, list[int]] = {}
        self._column_stretches: dict[tuple[QGridLayout, int], int] = {}

    def maximise_widget(self, widget: QWidget, root: QWidget) -> None:
        """Give `widget` the whole of its ancestor `root`."""
        self.restore_layout()
        path = [widget]
        while path[-1] is not root and (parent := path[-1].parentWidget()):
            path.append(parent)
        splitters = {
            parent: child for child, parent in itertools.pairwise(path) if isinstance(parent, QSplitter)
        }
        self._splitter_sizes = {splitter: splitter.sizes() for splitter in splitters}
        for child in path[:-1]:
            for sibling in _list_collapsible_siblings(child):
                self._collapse_widget(sibling, _is_beside(sibling, child))
            self._stretch_grid_cell(child)
        for splitter, child in splitters.items():
            total = sum(splitter.sizes())
            splitter.setSizes(
                [total * (splitter.widget(index) is child) for index in range(splitter.count())]
            )
        self.widget = widget
        widget.installEventFilter(self)
        self.changed.emit()

    def restore_layout(self) -> None:
        if not self.widget:
            return
        self.widget.removeEventFilter(self)
        for widget, (minimum, maximum) in self._size_limits.items():
            if isValid(widget):
                widget.setMaximumSize(maximum)
                widget.setMinimumSize(minimum)
        for (grid, column), stretch in self._column_stretches.items():
            grid.setColumnStretch(column, stretch)
        # Each splitter divides the size that its ancestors give it, so the outermost comes first.
        for splitter, sizes in reversed(self._splitter_sizes.items()):
            splitter.setSizes(sizes)
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.widget, self._size_limits, self._splitter_sizes, self._column_stretches = None, {}, {}, {}
        self.changed.emit()

    def reveal_widget(self, widget: QWidget) -> None:
        """Restore the layout if `widget` is inside a collapsed one."""
        if any(isValid(collapsed) and collapsed.isAncestorOf(widget) for collapsed in self._size_limits):
            self.restore_layout()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.restore_layout()
        return False

    def _stretch_grid_cell(self, widget: QWidget) -> None:
        """In a grid, a collapsed column would otherwise retain its share of the width."""
        layout = (parent := widget.parentWidget()) and parent.layout()
        for grid in (layout, *layout.findChildren(QGridLayout)) if layout else ():
            if isinstance(grid, QGridLayout) and (index := grid.indexOf(widget)) >= 0:
                own_column = cast(tuple[int, ...], grid.getItemPosition(index))[1]
                for column in range(grid.columnCount()):
                    self._column_stretches[grid, column] = grid.columnStretch(column)
                    grid.setColumnStretch(column, int(column == own_column))

    def _collapse_widget(self, widget: QWidget, collapses_width: bool) -> None:
        role = widget.property(ROLE_PROPERTY)
        if role == TRANSPARENT or isinstance(widget, QSplitter):  # A splitter recomputes its own maximum.
            for child in _list_children(widget):
                self._collapse_widget(child, collapses_width)
        elif role != KEPT:
            self._size_limits[widget] = (widget.minimumSize(), widget.maximumSize())
            (widget.setFixedWidth if collapses_width else widget.setFixedHeight)(0)


def _list_children(parent: QWidget) -> list[QWidget]:
    children = parent.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return [child for child in children if not (child.isWindow() or isinstance(child, QSplitterHandle))]


def _list_collapsible_siblings(widget: QWidget) -> list[QWidget]:
    parent = widget.parentWidget()
    if parent is None or isinstance(parent, QTabWidget | QStackedWidget | QAbstractScrollArea):
        return []
    return [child for child in _list_children(parent) if child is not widget]


def _is_beside(sibling: QWidget, widget: QWidget) -> bool:
    """Return whether `sibling` is to the left or right of `widget`, rather than above or below it."""
    if isinstance(splitter := widget.parentWidget(), QSplitter):
        return splitter.orientation() == Qt.Orientation.Horizontal
    first, second = sibling.geometry(), widget.geometry()
    return sibling.isVisible() and first.top() <= second.bottom() and second.top() <= first.bottom()
