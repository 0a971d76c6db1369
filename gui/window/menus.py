"""The menu bar, which merges the window's entries with those of the visible tab."""

import functools
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSettings
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar, QMessageBox, QWidget

from gui.app.task_queue import task_queue
from gui.app.theme import theme
from gui.app.translation import tr
from gui.widgets.common import MenuEntry, ThemedAction, fill_menu
from solvers import __version__

type MenuSections = Mapping[str, Sequence[MenuEntry]]

# The menus that have several sections. Any other menu is one section of the same name.
SECTIONS = {"file": ("file", "save", "export", "quit"), "edit": ("edit", "copy")}


class MenuBar(QMenuBar):
    def __init__(self, window_entries: MenuSections, learn_menu: QMenu) -> None:
        super().__init__()
        self._window_entries = window_entries
        titles = {
            "file": tr("&File"),
            "edit": tr("&Edit"),
            "run": tr("&Run"),
            "view": tr("&View"),
            "help": tr("&Help"),
        }
        self._menus = {name: self.addMenu(title) for name, title in titles.items()}
        self.insertMenu(self._menus["help"].menuAction(), learn_menu)

    def fill_menus(self, tab_entries: MenuSections) -> None:
        for name, menu in self._menus.items():
            for action in menu.actions():
                menu.removeAction(action)
            for section in SECTIONS.get(name, (name,)):
                fill_menu(menu, [None, *tab_entries.get(section, ()), *self._window_entries.get(section, ())])


class PresentationAction(ThemedAction):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("&Presentation mode"), _toggle_presentation, "F12")
        self.setCheckable(True)
        theme.changed.connect(self._show_state)
        self._show_state()

    def _show_state(self) -> None:
        self.setChecked(theme.is_presenting)


def create_theme_menu(parent: QWidget) -> QMenu:
    menu, group = QMenu(tr("&Theme"), parent), QActionGroup(parent)
    for name, title in (("system", tr("&System")), ("light", tr("&Light")), ("dark", tr("&Dark"))):
        action = ThemedAction(group, title, functools.partial(_select_theme, name))
        action.setCheckable(True)
        action.setChecked(name == theme.choice)
        menu.addAction(group.addAction(action))
    return menu


def show_about_dialog(parent: QWidget) -> None:
    summary = tr("Solve problems by heuristic search, and watch it happen.")
    credits = tr("Cities are from GeoNames (geonames.org, CC BY 4.0), and outlines from Natural Earth.")
    QMessageBox.about(parent, tr("About Annealab"), f"Annealab {__version__}\n\n{summary}\n\n{credits}")


@task_queue.mark_busy()
def _toggle_presentation() -> None:
    theme.set_presenting(not theme.is_presenting)


@task_queue.mark_busy()
def _select_theme(name: str) -> None:
    theme.select_theme(name)
    QSettings().setValue("theme", name)
