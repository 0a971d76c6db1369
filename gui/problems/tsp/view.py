"""The Tour tab's map and editor."""

import functools

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QMenu

from gui.app.translation import tr
from gui.map.view import MapView
from gui.problems.tsp.renderer import TourRenderer
from gui.problems.tsp.tour_table import TourTable
from gui.widgets.common import ThemedAction, create_button, create_row, set_tooltip, wrap_layout
from solvers.core.problem import Problem
from solvers.problems.tsp import editing
from solvers.problems.tsp.instance import TourInstance


class TourView(MapView):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.canvas.placeholder_text = tr("Click to add a city.")
        self.canvas.describe_location = self._describe_city
        self.renderer, self.tour_table = TourRenderer(self.canvas), TourTable()
        self.panels = [(tr("Stops"), self.tour_table)]
        self.closed_checkbox = QCheckBox(tr("Return to the start"))
        set_tooltip(self.closed_checkbox, tr("A closed tour, or else an open path."))
        self.pick_start_action = self._create_pick_action(tr("Set start"), "start", "success")
        self.pick_end_action = self._create_pick_action(tr("Set end"), "end", "error")
        buttons = (
            create_button(action, flat=True) for action in (self.pick_start_action, self.pick_end_action)
        )
        self._tools = wrap_layout(create_row(self.closed_checkbox, *buttons, spacing=10))
        self.build_layout(self._tools)
        self.closed_checkbox.clicked.connect(self._set_closed)
        self.tour_table.city_selected.connect(self.canvas.focus_location)
        self.canvas.add_requested.connect(self._add_city)
        self.canvas.move_requested.connect(self._move_cities)
        self.canvas.location_clicked.connect(self._on_city_clicked)

    def draw_instance(self, is_new: bool) -> None:
        self.renderer.draw_instance(self.instance, is_new)
        self.closed_checkbox.setChecked(self.instance.closed)
        self._set_pick_mode(None)

    def draw_display(self) -> None:
        self.renderer.draw_display(self.instance, self.display)
        self.tour_table.tour_model.set_tour(
            self.instance, self.display.solution if self.display.result else None
        )

    def set_read_only(self, read_only: bool) -> None:
        super().set_read_only(read_only)
        self._tools.setEnabled(not read_only)
        self._set_pick_mode(None)

    def remove_locations(self, locations: list[int]) -> TourInstance:
        return editing.remove_locations(self.instance, locations)

    def create_location_actions(self, location: int, menu: QMenu) -> list[ThemedAction]:
        start_text = tr("Clear the start" if location == self.instance.start else "Start here")
        end_text = tr("Clear the end" if location == self.instance.end else "End here")
        return [
            ThemedAction(menu, start_text, functools.partial(self._toggle_start, location)),
            ThemedAction(menu, end_text, functools.partial(self._toggle_end, location)),
            ThemedAction(menu, tr("Delete"), self.delete_selection),
        ]

    def _describe_city(self, city: int) -> str:
        name = self.instance.locations.names[city]
        if city == self.instance.start:
            return tr("{name} (start)", name=name)
        return tr("{name} (end)", name=name) if city == self.instance.end else name

    def _add_city(self, x: float, y: float) -> None:
        self.apply_edit(lambda: editing.add_location(self.instance, x, y))

    def _move_cities(self, cities: np.ndarray, dx: float, dy: float) -> None:
        self.apply_edit(lambda: editing.move_locations(self.instance, cities.tolist(), dx, dy))

    def _create_pick_action(self, text: str, icon: str, colour: str) -> ThemedAction:
        action: ThemedAction = ThemedAction(
            self, text, lambda: self._set_pick_mode(action), icon=icon, colour=colour
        )
        action.setCheckable(True)
        set_tooltip(action, tr("Press this, then click a city. Selecting the same city again clears it."))
        return action

    def _set_pick_mode(self, triggered_action: ThemedAction | None) -> None:
        """If `triggered_action` is checked, make the next click on a city select that endpoint."""
        for action in (self.pick_start_action, self.pick_end_action):
            action.setChecked(action is triggered_action and action.isChecked())
        is_picking = triggered_action is not None and triggered_action.isChecked()
        cursor = Qt.CursorShape.PointingHandCursor if is_picking else Qt.CursorShape.ArrowCursor
        self.canvas.viewport().setCursor(cursor)
        can_edit = self.instance is not None and editing.can_edit_locations(self.instance)
        self.canvas.is_editable = can_edit and not self.read_only and not is_picking
        if is_picking:
            self.canvas.setFocus()

    def _on_city_clicked(self, city: int) -> None:
        if self.pick_start_action.isChecked():
            self._toggle_start(city)
        elif self.pick_end_action.isChecked():
            self._toggle_end(city)

    def _set_closed(self, closed: bool) -> None:
        self._set_endpoints(closed, self.instance.start, None)

    def _toggle_start(self, city: int) -> None:
        start = None if city == self.instance.start else city
        self._set_endpoints(self.instance.closed, start, self.instance.end)

    def _toggle_end(self, city: int) -> None:
        self._set_endpoints(False, self.instance.start, None if city == self.instance.end else city)

    def _set_endpoints(self, closed: bool, start: int | None, end: int | None) -> None:
        self.canvas.select_locations(())
        self.apply_edit(lambda: editing.replace_ends(self.instance, closed, start, end))


VIEW = TourView
