"""The commands that maximise a plot, a view or a table of the visible tab, and that restore the layout."""

import functools
from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QTabWidget, QWidget

from gui.app.translation import tr
from gui.export.figures import find_figures, get_figure_title
from gui.widgets.common import ThemedAction, create_button
from gui.widgets.maximiser import Maximiser


class MaximiseActions(QObject):
    def __init__(self, parent: QWidget, get_visible_tab: Callable[[], QWidget]) -> None:
        super().__init__(parent)
        self._get_visible_tab, self.maximiser = get_visible_tab, Maximiser(self)
        self.menu = QMenu(tr("&Maximise"), parent)
        self.menu.aboutToShow.connect(self._fill_menu)
        self.restore_action = ThemedAction(
            self, tr("&Restore the layout"), self.maximiser.restore_layout, "Shift+F11", icon="unmaximise"
        )
        self.restore_button = create_button(self.restore_action, flat=True)
        self.maximiser.changed.connect(self._show_state)
        self._show_state()

    def toggle_widget(self, widget: QWidget) -> None:
        if widget is self.maximiser.widget:
            self.maximiser.restore_layout()
        else:
            self.maximiser.maximise_widget(widget, self._get_visible_tab())

    def create_toggle_action(self, parent: QObject, figure: QWidget) -> QAction:
        text = tr("&Restore the layout") if figure is self.maximiser.widget else tr("&Maximise")
        return ThemedAction(parent, text, functools.partial(self.toggle_widget, figure))

    def _show_state(self) -> None:
        self.restore_action.setEnabled(self.maximiser.widget is not None)
        self.restore_button.setVisible(self.maximiser.widget is not None)

    def _fill_menu(self) -> None:
        self.menu.clear()
        tab = self._get_visible_tab()
        for figure in find_figures(tab):
            self._add_entry(
                get_figure_title(figure), functools.partial(self.maximiser.maximise_widget, figure, tab)
            )
        self.menu.addSeparator()
        for pages in filter(QWidget.isVisible, tab.findChildren(QTabWidget)):
            for index in range(pages.count()):
                self._add_entry(pages.tabText(index), functools.partial(self._maximise_page, pages, index))

    def _add_entry(self, title: str, callback: Callable[[], None]) -> None:
        self.menu.addAction(ThemedAction(self.menu, title.replace("&", "&&"), callback))

    def _maximise_page(self, pages: QTabWidget, index: int) -> None:
        pages.setCurrentIndex(index)
        self.maximiser.maximise_widget(pages, self._get_visible_tab())
