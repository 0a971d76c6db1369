"""The base view of problems with locations: a toolbar, a map and its context menu."""

from typing import Any

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from gui.app.background_task import run_in_background
from gui.app.translation import tr
from gui.map.editable_map import EditableMap
from gui.widgets.common import (
    ThemedAction,
    create_column,
    create_icon_button,
    create_row,
    create_surface,
    fill_menu,
)
from gui.widgets.problem_view import ProblemView
from solvers.core.problem import Problem


class MapView(ProblemView):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.canvas = EditableMap()
        self.canvas.menu_requested.connect(self._show_menu)

    def build_layout(self, tools: QWidget) -> None:
        """Lay out the view, with `tools` at the left of the toolbar. Call this from the constructor."""
        instructions = self.canvas.instructions
        show_help = ThemedAction(
            self, tr("How to edit"), lambda: self.notified.emit(instructions), icon="help"
        )
        buttons = map(
            create_icon_button, (show_help, ThemedAction(self, tr("Fit"), self.fit_view, icon="fit"))
        )
        toolbar = create_surface(create_row(tools, None, *buttons, margins=(12, 4, 6, 0), spacing=2))
        self.setLayout(create_column(toolbar, self.canvas, spacing=0, grow=self.canvas))

    def create_location_actions(self, location: int, menu: QMenu) -> list[ThemedAction]:
        """Return the editing actions for the context menu of `location`."""
        raise NotImplementedError

    def remove_locations(self, locations: list[int]) -> Any:
        """Return a copy of the instance without `locations`. Called on a background thread."""
        raise NotImplementedError

    def delete_selection(self) -> None:
        if locations := self.canvas.selection.tolist():
            # Copying a distance matrix can take seconds.
            caption = tr("Deleting…")
            self.apply_edit(
                lambda: run_in_background(lambda: self.remove_locations(locations), self, caption)
            )

    def get_drawing_widget(self) -> QWidget:
        return self.canvas

    def select_all(self) -> None:
        self.canvas.select_locations(np.arange(len(self.instance.locations)))

    def zoom_view(self, factor: float) -> None:
        self.canvas.zoom_view(factor)

    def fit_view(self) -> None:
        self.canvas.fit_view()

    def _show_menu(self, location: int | None, position: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if location is not None and not self.read_only:
            fill_menu(menu, [*self.create_location_actions(location, menu), None])
        menu.addAction(ThemedAction(menu, tr("Select all"), self.select_all))
        menu.addAction(ThemedAction(menu, tr("Fit"), self.fit_view))
        menu.popup(position)
