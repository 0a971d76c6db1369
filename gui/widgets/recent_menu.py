"""The menu of recently opened files."""

import functools
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from gui.app.translation import tr
from gui.app.user_settings import clear_recent_files, get_recent_files
from gui.widgets.common import ThemedAction


class RecentMenu(QMenu):
    def __init__(self, parent: QWidget, open_file: Callable[[Path], None]) -> None:
        super().__init__(tr("Open &recent"), parent)
        self._open_file = open_file
        self.aboutToShow.connect(self._populate_menu)

    def _populate_menu(self) -> None:
        self.clear()
        for path in (paths := get_recent_files()):
            title = f"{path.name}  –  {path.parent}".replace("&", "&&")
            self.addAction(ThemedAction(self, title, functools.partial(self._open_file, path)))
        self.addSeparator()
        clear_action = ThemedAction(self, tr("Clear this list"), clear_recent_files)
        clear_action.setEnabled(bool(paths))
        self.addAction(clear_action)
