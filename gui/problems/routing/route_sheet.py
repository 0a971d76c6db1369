"""The table of a finished solution: per trip, a bold summary row, the customers and the leg to the depot."""

from typing import Any

from PySide6.QtCore import QItemSelection, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from gui.app.theme import theme
from gui.app.translation import tr, tr_data
from gui.map.extra_columns import ExtraColumnModel, fit_extra_columns
from gui.widgets.row_table_view import Index, Role, RowTableView, choose_decimal_count
from solvers.locations.exports import append_unit
from solvers.problems.routing.formats.sheets import Trip, format_partial_quantity, list_trips
from solvers.problems.routing.instance import RoutingInstance, RoutingSolution
from solvers.text import Text, format_number

SUMMARY = -1  # The leg index of a trip's summary row.


class RouteSheet(RowTableView):
    row_selected = Signal(object, object)  # The trip index and the customer; either may be None.

    def __init__(self) -> None:
        super().__init__(tr("Route sheet"), tr("A finished solution is listed here."))
        self.sheet_model = _RouteSheetModel()
        self.setModel(self.sheet_model)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setResizeContentsPrecision(100)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    @property
    def selected_trip(self) -> int | None:
        indices = self.selectionModel().selectedRows()
        return self.sheet_model.rows[indices[0].row()][0] if indices else None

    def reset(self) -> None:
        """Extend the name in each summary row over the empty quantity column."""
        super().reset()
        self.clearSpans()
        fit_extra_columns(self, self.sheet_model)
        for row, (_, leg) in enumerate(self.sheet_model.rows):
            if leg == SUMMARY:
                self.setSpan(row, 0, 1, 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clearSelection()
        else:
            super().keyPressEvent(event)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        indices = self.selectionModel().selectedRows()
        customer = self.sheet_model.get_customer(indices[0].row()) if indices else None
        self.row_selected.emit(self.selected_trip, customer)


class _RouteSheetModel(ExtraColumnModel):
    def __init__(self) -> None:
        super().__init__(
            (tr("Stop"), tr("Select a row to see its trip on the map.")),
            # On two lines, which leaves enough width for the names in the first column.
            (tr("Delivered quantity").replace(" ", "\n"), tr("The quantity delivered at this stop.")),
            (tr("Load"), tr("The load of the vehicle on departure.")),
            (tr("Distance"), tr("The length of the leg to this stop; in bold, of the whole trip.")),
        )
        self.rows: list[tuple[int, int]] = []  # The trip index, and the leg index or SUMMARY.
        self._instance: Any = None
        self._solution: RoutingSolution | None = None
        self._trips: list[Trip] = []
        self._decimal_count = 0

    def set_solution(self, instance: RoutingInstance, solution: RoutingSolution | None) -> None:
        if solution is self._solution:
            return
        self.beginResetModel()
        self._instance, self._solution = instance, solution
        self._trips = trips = list_trips(instance, solution) if solution else []
        self.rows = [
            (index, leg) for index, trip in enumerate(trips) for leg in range(SUMMARY, len(trip.legs))
        ]
        self.row_count = len(self.rows)
        stop, quantity, (_, load_tooltip), (_, distance_tooltip) = self.headers[: self.first_extra_column]
        load = tr(append_unit(Text("Load"), instance.load_unit)), load_tooltip
        distance = tr(instance.locations.unit) or tr("Distance"), distance_tooltip
        self.set_headers([stop, quantity, load, distance], instance.locations.extra_columns)
        self._decimal_count = choose_decimal_count(length for trip in trips for length in trip.legs)
        self.endResetModel()

    def get_customer(self, row: int) -> int | None:
        trip_index, leg = self.rows[row]
        customers = self._trips[trip_index].customers
        return customers[leg] if 0 <= leg < len(customers) else None

    def format_cell(self, row: int, column: int) -> str:
        if column >= self.first_extra_column:
            location = self.get_customer(row)
            return "" if location is None else self.get_extra_cell(location, column)
        trip, leg = self._trips[self.rows[row][0]], self.rows[row][1]
        names = self._instance.locations.names
        distance = f"{trip.length if leg == SUMMARY else trip.legs[leg]:,.{self._decimal_count}f}"
        if leg == SUMMARY:
            return (tr(trip.name), "", format_number(trip.loads[0]), distance)[column]
        if (customer := self.get_customer(row)) is None:
            return (tr("Back to {depot}", depot=names[self._instance.depot]), "", "", distance)[column]
        quantity = format_partial_quantity(trip.quantities[leg], self._instance.required_demands[customer])
        return (names[customer], tr_data(quantity), format_number(trip.loads[leg + 1]), distance)[column]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        trip_index, leg = self.rows[index.row()]
        if leg == SUMMARY and role == Role.FontRole:
            font = QFont()
            font.setBold(True)
            return font
        if leg == SUMMARY and role == Role.DecorationRole and index.column() == 0:
            return QColor(theme.colours.get_series_colour(self._trips[trip_index].vehicle - 1))
        if leg == len(self._trips[trip_index].customers) and role == Role.ForegroundRole:
            return QColor(theme.colours.muted)
        return super().data(index, role)
