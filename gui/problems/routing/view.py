"""The Routing tab's map, fleet form, customer table and route sheet."""

import numpy as np
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QMenu

from gui.app.translation import tr
from gui.map.view import MapView
from gui.problems.routing.customer_table import DEMAND, NAME, CustomerTable
from gui.problems.routing.renderer import RoutingRenderer
from gui.problems.routing.route_sheet import RouteSheet
from gui.widgets.common import (
    ThemedAction,
    create_icon_button,
    create_row,
    fit_button_labels,
    set_tooltip,
    wrap_layout,
)
from gui.widgets.parameter_form import ParameterForm
from solvers.core.parameters import ParameterInfo, get_fields, to_dict
from solvers.core.problem import Problem
from solvers.errors import InputError
from solvers.locations.editing import can_edit
from solvers.problems.routing import editing
from solvers.problems.routing.instance import RoutingInstance
from solvers.problems.routing.options import RELOAD_INFO, SPLIT_INFO, FleetOptions
from solvers.problems.routing.quantities import format_quantity

MAX_HOVER_VISITS = 8
RESERVED_TOOLBAR_WIDTH = 100  # Pixels for the margins, spacing and buttons that MapView adds.


class RoutingView(MapView):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.canvas.describe_location = self._describe_location
        self.renderer, self.route_sheet = RoutingRenderer(self.canvas), RouteSheet()
        self.add_action = ThemedAction(self, tr("Add"), self._append_row)
        self.remove_action = ThemedAction(self, tr("Remove"), self.delete_selection)
        self.depot_action = ThemedAction(self, tr("Set as depot"), self._set_depot)
        self.customers = CustomerTable(self.apply_edit)
        self.customers.add_buttons(self.add_action, self.remove_action, self.depot_action)
        self.panels = [(tr("Stops"), self.customers), (tr("Route sheet"), self.route_sheet)]
        self.controls = self.fleet_form = ParameterForm(FleetOptions, is_collapsible=False)
        self.split_checkbox = self._create_checkbox("split", SPLIT_INFO)
        self.reload_checkbox = self._create_checkbox("reload", RELOAD_INFO)
        self._checkboxes = wrap_layout(create_row(self.split_checkbox, self.reload_checkbox, spacing=14))
        self.paste_action = ThemedAction(self, tr("Paste stops"), self.paste_requested.emit, icon="paste")
        set_tooltip(
            self.paste_action, tr("Copy names, positions and demands in a spreadsheet, then press this.")
        )
        self.print_action = ThemedAction(
            self, tr("Print route sheets"), self.print_requested.emit, icon="print"
        )
        self._buttons = [create_icon_button(self.paste_action), create_icon_button(self.print_action)]
        tools = wrap_layout(create_row(self._checkboxes, *self._buttons, spacing=8))
        tools.setMinimumWidth(tools.sizeHint().width())
        self.build_layout(tools)
        self.fleet_form.committed.connect(self._apply_fleet)
        self.canvas.add_requested.connect(self._add_customer)
        self.canvas.move_requested.connect(self._move_locations)
        self.canvas.selection_changed.connect(self._sync_selection)
        self.customers.selection_changed.connect(self.canvas.select_locations)
        self.route_sheet.row_selected.connect(self._highlight_trip)

    def populate_editors(self) -> None:
        self.customers.show_instance(self.instance)
        fields = get_fields(FleetOptions)
        self.fleet_form.set_values({field.name: getattr(self.instance, field.name) for field in fields})
        self.fleet_form.set_unit("capacity", self.instance.load_unit)
        self.fleet_form.set_unit("max_length", self.instance.locations.unit)

    def draw_instance(self, is_new: bool) -> None:
        self.renderer.draw_instance(self.instance, is_new)
        self.split_checkbox.setChecked(self.instance.split)
        self.reload_checkbox.setChecked(self.instance.reload)
        self._sync_selection()

    def draw_display(self) -> None:
        sheet_model = self.route_sheet.sheet_model
        sheet_model.set_solution(self.instance, self.display.solution if self.display.result else None)
        self.renderer.draw_display(self.instance, self.display, self.route_sheet.selected_trip)
        self.print_action.setEnabled(sheet_model.row_count > 0)

    def set_read_only(self, read_only: bool) -> None:
        super().set_read_only(read_only)
        self._checkboxes.setEnabled(not read_only)
        self.paste_action.setEnabled(not read_only)
        self.customers.model.read_only = read_only
        self._sync_selection()

    def resizeEvent(self, event: QResizeEvent) -> None:
        available_width = self.width() - self._checkboxes.sizeHint().width() - RESERVED_TOOLBAR_WIDTH
        fit_button_labels(self._buttons, available_width)
        super().resizeEvent(event)

    def show_error(self, error: InputError) -> bool:
        return self.fleet_form.show_error(error)

    def commit_edits(self) -> bool:
        return self.read_only or (self.customers.commit_editor() and self._apply_fleet())

    def remove_locations(self, locations: list[int]) -> RoutingInstance:
        return editing.remove_customers(self.instance, locations)

    def create_location_actions(self, location: int, menu: QMenu) -> list[ThemedAction]:
        demand_action = ThemedAction(menu, tr("Change its demand"), self._edit_demand)
        demand_action.setEnabled(self.depot_action.isEnabled())
        return [demand_action, self.depot_action, self.remove_action]

    def _create_checkbox(self, field_name: str, info: ParameterInfo) -> QCheckBox:
        checkbox = QCheckBox(tr(info.label))
        set_tooltip(checkbox, tr(info.help))
        checkbox.clicked.connect(lambda checked: self._replace_fleet(**{field_name: checked}))
        return checkbox

    def _replace_fleet(self, **changes: object) -> bool:
        return self.apply_edit(lambda: editing.replace_fleet(self.instance, **changes))

    def _apply_fleet(self) -> bool:
        fleet = self.fleet_form.read_values()
        return fleet is not None and self._replace_fleet(**to_dict(fleet))

    def _describe_location(self, location: int) -> str:
        name, pies = self.instance.locations.names[location], self.renderer.pies
        if location == self.instance.depot:
            return tr("{name} (depot)", name=name)
        demand, wedges = self.instance.demands[location], np.flatnonzero(pies.customers == location)
        unit = self.instance.load_unit
        lines = [tr("{name}: demand {demand}", name=name, demand=format_quantity(demand, unit))]
        for wedge in wedges[:MAX_HOVER_VISITS]:
            vehicle, quantity = (
                int(pies.vehicles[wedge]) + 1,
                format_quantity(pies.fractions[wedge] * demand, unit),
            )
            lines.append(tr("Vehicle {vehicle} delivers {quantity}", vehicle=vehicle, quantity=quantity))
        return "\n".join(lines + ["…"] * (len(wedges) > MAX_HOVER_VISITS))

    def _sync_selection(self) -> None:
        if self.instance is None:
            return
        selection = self.canvas.selection
        self.customers.select_rows(selection)
        self.canvas.is_editable = not self.read_only and can_edit(self.instance.locations)
        self.add_action.setEnabled(self.canvas.is_editable)
        self.remove_action.setEnabled(not self.read_only and bool((selection != self.instance.depot).any()))
        self.depot_action.setEnabled(self.remove_action.isEnabled() and len(selection) == 1)

    def _highlight_trip(self, trip: int | None, customer: int | None) -> None:
        self.renderer.draw_display(self.instance, self.display, trip)
        self.canvas.set_hovered_location(customer)
        self.canvas.select_locations(()) if customer is None else self.canvas.focus_location(customer)

    def _add_customer(self, x: float, y: float) -> bool:
        return self.apply_edit(lambda: editing.add_customer(self.instance, x, y))

    def _append_row(self) -> None:
        if self._add_customer(*self.canvas.view_box.viewRect().center().toTuple()):
            self.customers.edit_cell(len(self.instance.locations) - 1, NAME)

    def _move_locations(self, locations: np.ndarray, dx: float, dy: float) -> None:
        self.apply_edit(lambda: editing.move_locations(self.instance, locations.tolist(), dx, dy))

    def _set_depot(self) -> None:
        self._replace_fleet(depot=int(self.canvas.selection[0]))

    def _edit_demand(self) -> None:
        self.panel_requested.emit(self.customers)
        self.customers.edit_cell(int(self.canvas.selection[0]), DEMAND)


VIEW = RoutingView
