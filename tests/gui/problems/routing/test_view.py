import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

import solvers
from gui.problems.routing.customer_table import DEMAND, FIRST_AXIS, NAME
from solvers.locations.locations import Locations
from solvers.problems.routing.instance import RoutingInstance

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def tab(window):
    tab = window.show_problem("routing")
    tab.open_instance(solvers.load("example:one-van-fewer"))
    return tab


def enter_cell_text(tab, qtbot, row, column, text):
    customers = tab.view.customers
    tab.view.panel_requested.emit(customers)
    customers.edit_cell(row, column)
    editor = customers.table.indexWidget(customers.table.currentIndex())
    editor.selectAll()
    qtbot.keyClicks(editor, text)
    return tab.view.commit_edits()


def read_column(table, column):
    return [table.model().index(row, column).data() for row in range(table.model().rowCount())]


def test_click_adds_customer_and_depot_is_movable_but_not_removable(tab, qtbot):
    canvas, original_instance = tab.view.canvas, tab.model.document.instance
    qtbot.mouseClick(canvas.viewport(), LEFT, pos=canvas.point_to_pixel((30, 45)).toPoint())
    assert tab.model.document.instance.demands.tolist() == [0, 65, 70, 65, 65]
    canvas.select_locations([0])
    qtbot.keyClick(canvas, Qt.Key.Key_Right)
    assert tab.model.document.instance.locations.points[0, 0] > 0
    tab.view.select_all()
    tab.view.delete_selection()
    assert tab.model.document.instance.locations.names == ("Depot",)
    for _ in range(3):
        tab.undo_action.trigger()
    assert tab.model.document.instance is original_instance


def test_table_edits_names_coordinates_and_demands(tab, qtbot):
    for column, text in ((NAME, "<b>Mill"), (FIRST_AXIS, "0,3"), (DEMAND, "12.5")):
        assert enter_cell_text(tab, qtbot, 2, column, text)
    instance = tab.model.document.instance
    assert (instance.locations.names[2], instance.locations.points[2, 0], instance.demands[2]) == (
        "<b>Mill",
        0.3,
        12.5,
    )
    assert tab.view.canvas.selection.tolist() == [2]
    tab.view.depot_action.trigger()
    assert read_column(tab.view.customers.table, DEMAND) == ["0", "65", "depot", "65"]


@pytest.mark.parametrize(
    ("text", "expected_message"), [("-4", "is -4, but must be from 0"), ("many", "not a number")]
)
def test_rejects_invalid_demand_with_message(tab, qtbot, text, expected_message):
    assert not enter_cell_text(tab, qtbot, 1, DEMAND, text)
    assert expected_message in tab.view.customers.error.text()
    assert not tab.model.document.is_modified
    assert read_column(tab.view.customers.table, DEMAND)[1] == "65" and tab.view.commit_edits()


def test_run_commits_uncommitted_fleet_fields(tab, finish_run):
    tab.view.fleet_form.get_editor("vehicles").setText("1")
    assert "exceeds the fleet capacity (100) by 100" in finish_run(tab).message
    tab.view.reload_checkbox.click()
    assert finish_run(tab).solution.vehicles.tolist() == [0, 0]
    tab.view.fleet_form.get_editor("capacity").setText("0")
    assert not tab.view.commit_edits()


def test_draws_split_customer_as_pie_and_highlights_selected_trip(tab, finish_run):
    finish_run(tab)
    view = tab.view
    pies, sheet = view.renderer.pies, view.route_sheet
    assert (pies.fractions[pies.customers == 2].tolist(), pies.vehicles[pies.customers == 2].tolist()) == (
        [0.5, 0.5],
        [0, 1],
    )
    assert (
        view.canvas.describe_location(2)
        == "Middleton: demand 70\nVehicle 1 delivers 35\nVehicle 2 delivers 35"
    )
    assert [len(layer.edges) for layer in view.renderer.route_layers[:3]] == [3, 3, 0]
    assert read_column(sheet, 0)[::4] == ["Vehicle 1, trip 1", "Vehicle 2, trip 1"]
    assert [sheet.columnSpan(row, 0) for row in range(5)] == [2, 1, 1, 1, 2]
    assert read_column(sheet, 1).count("35 of 70") == 2
    sheet.selectRow(read_column(sheet, 0).index("Southgate"))
    assert set(view.renderer.selected.edges.ravel()) == {0, 2, 3}
    assert view.canvas.selection.tolist() == [3]
    view.split_checkbox.click()
    assert not len(view.renderer.selected.edges)
    assert finish_run(tab).statistics["Vans"] == 3


def test_step_highlights_changed_legs(tab, step_run):
    tab.open_instance(solvers.load("example:market-day"))
    while not step_run(tab).headline.startswith("Remove"):
        pass
    assert len(tab.view.renderer.removed.edges) > 0 < len(tab.view.renderer.added.edges)
    assert not tab.view.add_action.isEnabled()


def test_matrix_instance_has_editable_demands_and_fixed_coordinates(tab, qtbot):
    tab.open_instance(RoutingInstance(Locations(tuple("DAB"), "matrix", matrix=1 - np.eye(3)), [0, 1, 1], 5))
    assert tab.view.customers.table.isColumnHidden(FIRST_AXIS)
    assert not tab.view.canvas.is_editable
    assert enter_cell_text(tab, qtbot, 1, DEMAND, "3")
    assert tab.model.document.instance.demands.tolist() == [0, 3, 1]


STOPS = "name,lat,lon,demand (t),Phone\nYard,51.4,-2.5,0,\nMill,51.5,-2.6,1,0117 1\nQuay,0,0,1,0117 2\n"


def test_tables_show_extra_columns_and_result_shows_its_caveats(tab, qtbot, open_content, finish_run):
    tab.open_instance(open_content(STOPS, problem="routing", capacity=2).instance)
    assert enter_cell_text(tab, qtbot, 2, DEMAND + 1, "0117 9")
    assert read_column(tab.view.customers.table, DEMAND + 1) == ["", "0117 1", "0117 9"]
    assert "position of Quay" in finish_run(tab).message
    assert "position of Quay" in tab.message_bar.text
    assert set(read_column(tab.view.route_sheet, 4)) == {"", "0117 1", "0117 9"}
    assert tab.display.timeline.detail_label.text().startswith("straight-line")
    tab.open_instance(solvers.load("example:market-day"))
    assert tab.view.customers.model.columnCount() == tab.view.route_sheet.model().columnCount() == 4


def test_paste_keeps_the_fleet_of_its_own_tab(tab, window):
    tab.open_instance(tab.model.document.instance.replace_fields(vehicles=7, split=False, max_length=900.0))
    window.show_problem("tsp")
    QGuiApplication.clipboard().setText(f"Capacity: 2\n{STOPS}".replace(",", "\t"))
    tab.view.paste_action.trigger()
    instance = tab.model.document.instance
    assert instance.locations.names == ("Yard", "Mill", "Quay")
    assert (instance.vehicles, instance.split, instance.max_length) == (7, False, 900)
