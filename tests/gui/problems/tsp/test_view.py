import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QMenu

from gui.widgets.problem_view import DisplayState
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.locations.locations import Locations
from solvers.problems.tsp.instance import Tour, TourInstance

LEFT, SHIFT = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
CORNERS = np.array([[0, 0], [0, 100], [100, 100], [100, 0]])


@pytest.fixture
def tab(window):
    window.problem_tab.open_instance(TourInstance(Locations(("A", "<b>B</b>", "C", "D"), "plane", CORNERS)))
    return window.problem_tab


@pytest.fixture
def drag_mouse(tab, qtbot):
    """Press at the map point `source`, and release at `destination`, which defaults to `source`."""
    canvas = tab.view.canvas

    def press_and_release(source, destination=None, modifiers=Qt.KeyboardModifier.NoModifier):
        qtbot.mousePress(canvas.viewport(), LEFT, modifiers, canvas.point_to_pixel(source).toPoint())
        target = canvas.point_to_pixel(destination or source).toPoint()
        if destination:
            move = QMouseEvent(
                QEvent.Type.MouseMove, target, target, Qt.MouseButton.NoButton, LEFT, modifiers
            )
            QApplication.sendEvent(canvas.viewport(), move)
        qtbot.mouseRelease(canvas.viewport(), LEFT, modifiers, target)

    return press_and_release


def get_points(tab):
    return tab.model.document.instance.locations.points


def test_click_adds_and_drag_moves_city_with_undo(tab, drag_mouse):
    drag_mouse((50, 50))
    drag_mouse((0, 0), (20, 30))
    assert get_points(tab)[[4, 0]] == pytest.approx(np.array([[50, 50], [20, 30]]), abs=1)
    tab.undo_action.trigger()
    tab.undo_action.trigger()
    assert np.array_equal(get_points(tab), CORNERS)
    assert not tab.model.document.is_modified
    tab.redo_action.trigger()
    assert len(get_points(tab)) == 5


def test_background_drag_pans_without_editing(tab, drag_mouse):
    before = tab.view.canvas.view_box.viewRect().center().x()
    drag_mouse((50, 50), (70, 50))
    assert tab.view.canvas.view_box.viewRect().center().x() == pytest.approx(before - 20, abs=1)
    assert not tab.model.document.is_modified


def test_deletes_cities_in_selected_area(tab, drag_mouse, qtbot):
    drag_mouse((-4, 104), (104, 60), SHIFT)
    qtbot.keyClick(tab.view.canvas, Qt.Key.Key_Delete)
    assert tab.model.document.instance.locations.names == ("A", "D")


def test_empty_instance_reports_error_and_accepts_new_city(tab, drag_mouse, qtbot):
    tab.view.select_all()
    tab.view.delete_selection()
    with qtbot.waitSignal(tab.model.controller.ended):
        tab.toolbar.run_action.trigger()
    assert "no cities" in tab.message_bar.text
    drag_mouse((50, 50))
    assert len(get_points(tab)) == 1


def test_path_respects_clicked_endpoints(tab, drag_mouse, finish_run):
    tab.view.pick_start_action.trigger()
    drag_mouse((0, 100))
    tab.view.pick_end_action.trigger()
    drag_mouse((100, 100))
    assert not tab.view.closed_checkbox.isChecked()
    assert finish_run(tab).cost == 300
    assert tab.view.renderer.tour.edges.tolist() == [[1, 0], [0, 3], [3, 2]]
    table_model = tab.view.tour_table.model()
    assert [table_model.index(3, column).data() for column in range(3)] == ["C", "100", "300"]
    tab.view.tour_table.selectRow(2)
    assert tab.view.canvas.hover_text == "D"
    tab.view.closed_checkbox.click()
    instance = tab.model.document.instance
    assert (instance.closed, instance.start, instance.end) == (True, 1, None)


def test_keyboard_selects_moves_and_sets_start(tab, qtbot):
    canvas = tab.view.canvas
    for key in (Qt.Key.Key_N, Qt.Key.Key_N, Qt.Key.Key_Right):
        qtbot.keyClick(canvas, key)
    assert get_points(tab)[1, 0] > 0
    tab.view.pick_start_action.trigger()
    qtbot.keyClick(canvas, Qt.Key.Key_Return)
    assert tab.model.document.instance.start == 1


def test_hover_text_is_name_verbatim(tab, qtbot):
    canvas = tab.view.canvas
    qtbot.mouseMove(canvas.viewport(), canvas.point_to_pixel((0, 100)).toPoint())
    qtbot.waitUntil(lambda: canvas.hover_text == "<b>B</b>")


def test_step_highlights_removed_and_added_edges(tab):
    before, after = Tour(np.array([0, 2, 1, 3])), Tour(np.array([0, 1, 2, 3]))
    tab.view.show_display(DisplayState(SearchSnapshot(after), Explanation("", before=before, after=after)))
    assert tab.view.renderer.removed.edges.tolist() == [[0, 2], [1, 3]]
    assert tab.view.renderer.added.edges.tolist() == [[0, 1], [2, 3]]


@pytest.mark.parametrize(("start", "expected_text"), [(None, "Start here"), (1, "Clear the start")])
def test_context_menu_toggles_start(tab, start, expected_text):
    tab.open_instance(TourInstance(tab.view.instance.locations, start=start))
    tab.view.canvas.menu_requested.emit(1, QPoint())
    action = tab.view.findChild(QMenu).actions()[0]
    assert action.text() == expected_text
    action.trigger()
    assert tab.model.document.instance.start == (1 if start is None else None)


def test_ant_colony_run_draws_pheromone(window, step_run):
    window.problem_tab.model.settings.select_algorithm("ant-colony", "textbook")
    view = window.problem_tab.view
    step_run(window.problem_tab)
    view.show_display(DisplayState(view.display.snapshot))  # A frame of a run that is not being stepped.
    assert any(len(layer.edges) for layer in view.renderer.pheromone_layers)
