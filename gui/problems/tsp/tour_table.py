"""The table of a finished tour: each city with its leg length and the cumulative length."""

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHeaderView, QTableView

from gui.app.translation import tr
from gui.map.extra_columns import ExtraColumnModel, fit_extra_columns
from gui.widgets.row_table_view import Index, RowTableView, choose_decimal_count
from solvers.locations.exports import get_distance_headers
from solvers.locations.locations import Locations
from solvers.locations.reference_distances import compute_distances
from solvers.problems.tsp.instance import Tour, TourInstance
from solvers.problems.tsp.verifier import list_visits


class TourTable(RowTableView):
    city_selected = Signal(int)

    def __init__(self) -> None:
        super().__init__(tr("Stops"), tr("A finished tour is listed here."))
        self.tour_model = _TourTableModel()
        self.setModel(self.tour_model)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.horizontalHeader().setDefaultSectionSize(88)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    def reset(self) -> None:
        super().reset()
        fit_extra_columns(self, self.tour_model)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid():
            self.city_selected.emit(int(self.tour_model.cities[current.row()]))


class _TourTableModel(ExtraColumnModel):
    def __init__(self) -> None:
        super().__init__((tr("City"), ""), (tr("Leg"), ""), (tr("Total"), ""))
        self.cities = np.empty(0, np.int64)
        self._tour: Tour | None = None
        self._locations: Locations | None = None
        self._names: tuple[str, ...] = ()
        self._lengths = np.empty((2, 0))  # The leg lengths, and their cumulative sum.
        self._decimal_count = 0

    def set_tour(self, instance: TourInstance, tour: Tour | None) -> None:
        if tour is self._tour and instance.locations is self._locations:
            return
        self.beginResetModel()
        self._tour, self._names, self.cities = tour, instance.locations.names, self.cities[:0]
        self._locations = instance.locations
        if tour:
            self.cities = list_visits(instance, tour)
            legs = np.append(0, compute_distances(instance.locations, self.cities[:-1], self.cities[1:]))
            self._lengths = np.array([legs, legs.cumsum()])
            self._decimal_count = choose_decimal_count(legs[:: len(legs) // 10_000 + 1].tolist())
        titles = (tr("City"), *map(tr, get_distance_headers(instance.locations)))
        self.set_headers([(title, "") for title in titles], instance.locations.extra_columns)
        self.row_count = len(self.cities)
        self.endResetModel()

    def format_cell(self, row: int, column: int) -> str:
        if column == 0:
            return self._names[self.cities[row]]
        if column >= self.first_extra_column:
            return self.get_extra_cell(self.cities[row], column)
        return f"{self._lengths[column - 1, row]:,.{self._decimal_count}f}" if row else ""
