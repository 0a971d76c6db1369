"""The editable table of the depot and the customers."""

import math
from typing import Any

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, Signal
from PySide6.QtWidgets import QTableView

from gui.app.translation import tr
from gui.map.extra_columns import ExtraColumnModel, fit_extra_columns
from gui.widgets.editable_table import ApplyEdit, EditableTable, EditableTableModel
from gui.widgets.row_table_view import Index, Role, get_selected_rows
from solvers.errors import InputError
from solvers.io.tables.number_format import parse_number
from solvers.locations.editing import can_edit
from solvers.locations.exports import append_unit
from solvers.locations.layout import get_geographic_coordinates
from solvers.problems.routing import editing
from solvers.problems.routing.instance import RoutingInstance
from solvers.text import Text, format_exact, format_number

NAME, FIRST_AXIS, SECOND_AXIS, DEMAND = range(4)


class _CustomerTableModel(ExtraColumnModel, EditableTableModel):
    def __init__(self) -> None:
        super().__init__(*[("", "")] * 4)  # The titles depend on the instance.
        self._points = np.empty((0, 2))

    def set_instance(self, instance: RoutingInstance) -> None:
        locations = instance.locations
        is_resized = (
            len(locations) != self.row_count or locations.extra_columns.headers != self.extra_columns.headers
        )
        if is_resized:  # A reset clears the current cell, so other edits avoid it.
            self.beginResetModel()
        self.instance, self.row_count = instance, len(locations)
        points = get_geographic_coordinates(locations) if locations.is_geographic else locations.points
        self._points = np.zeros((len(locations), 2)) if points is None else points
        axes = (tr("Latitude"), tr("Longitude")) if locations.is_geographic else ("x", "y")
        titles = (tr("Name"), *axes, tr(append_unit(Text("Demand"), instance.load_unit)))
        self.set_headers([(title, "") for title in titles], locations.extra_columns)
        if is_resized:
            self.endResetModel()

    def is_cell_editable(self, row: int, column: int) -> bool:
        if column == DEMAND:
            return row != self.instance.depot
        return column not in (FIRST_AXIS, SECOND_AXIS) or can_edit(self.instance.locations)

    def format_cell(self, row: int, column: int) -> str:
        if column == NAME:
            return self.instance.locations.names[row]
        if column > DEMAND:
            return self.get_extra_cell(row, column)
        if column == DEMAND and row == self.instance.depot:
            return tr("depot")
        value = self._get_number(row, column)
        is_degrees = column != DEMAND and self.instance.locations.is_geographic
        return f"{value:.5f}" if is_degrees else format_number(value, 6)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.EditRole and NAME < index.column() <= DEMAND:
            return format_exact(self._get_number(index.row(), index.column()))
        return super().data(index, role)

    def replace_cell(self, row: int, column: int, text: str) -> RoutingInstance:
        if column == NAME:
            return editing.replace_name(self.instance, row, text)
        if column > DEMAND:
            return editing.replace_extra_cell(self.instance, row, column - self.first_extra_column, text)
        if not math.isfinite(value := parse_number(text.strip())):
            raise InputError(Text("'{value}' is not a number.", value=text[:40]))
        if column == DEMAND:
            return editing.replace_demand(self.instance, row, value)
        return editing.replace_coordinate(self.instance, row, self._get_axis(column), value)

    def _get_axis(self, column: int) -> int:
        """Return the coordinate axis of `column`. Latitude, which is axis 1, is listed first."""
        return SECOND_AXIS - column if self.instance.locations.is_geographic else column - FIRST_AXIS

    def _get_number(self, row: int, column: int) -> float:
        return self.instance.demands[row] if column == DEMAND else self._points[row, self._get_axis(column)]


class CustomerTable(EditableTable):
    selection_changed = Signal(object)  # The selected rows, which are location indices.

    def __init__(self, apply_edit: ApplyEdit) -> None:
        self._customer_model = _CustomerTableModel()
        super().__init__(tr("Stops"), self._customer_model, apply_edit)
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.verticalHeader().hide()
        header = self.table.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultSectionSize(self.fontMetrics().horizontalAdvance("-000.00000") + 10)
        self.table.selectionModel().selectionChanged.connect(self._emit_selection)

    def show_instance(self, instance: RoutingInstance) -> None:
        previous_headers = self._customer_model.extra_columns.headers
        super().show_instance(instance)
        if instance.locations.extra_columns.headers != previous_headers:
            fit_extra_columns(self.table, self._customer_model)
        header = self.table.horizontalHeader()
        header.resizeSection(DEMAND, max(header.defaultSectionSize(), header.sectionSizeHint(DEMAND)))
        for column in (FIRST_AXIS, SECOND_AXIS):
            self.table.setColumnHidden(column, instance.locations.points is None)

    def select_rows(self, rows: np.ndarray) -> None:
        if rows.tolist() == get_selected_rows(self.table):
            return
        selection, last_column = QItemSelection(), len(self.model.headers) - 1
        for block in np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1) if len(rows) else ():
            selection.select(
                self.model.index(int(block[0]), NAME), self.model.index(int(block[-1]), last_column)
            )
        self.table.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        if len(rows):
            self.table.scrollTo(self.model.index(int(rows[0]), NAME))

    def _emit_selection(self) -> None:
        self.selection_changed.emit(get_selected_rows(self.table))
