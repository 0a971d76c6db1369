import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication

from gui.problems.puzzle.tree_layout import compute_columns
from tests.input_cases import INPUT_DIRECTORY

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def tab(window):
    tab = window.show_problem("puzzle")
    window.open_file("example:four-moves")
    return tab


def get_tile_centre(board, tile):
    return board.get_cell_rect(board.board.index(tile)).center().toPoint()


def drag_tile(qtbot, board, tile, target_tile):
    end = get_tile_centre(board, target_tile)
    qtbot.mousePress(board, LEFT, pos=get_tile_centre(board, tile))
    qtbot.mouseMove(board, end)
    qtbot.mouseRelease(board, LEFT, pos=end)


def enter_text(qtbot, field, text):
    field.selectAll()
    qtbot.keyClicks(field, text)
    qtbot.keyClick(field, Qt.Key.Key_Return)


def select_item(combo_box, value):
    combo_box.select_value(value)
    combo_box.activated.emit(combo_box.currentIndex())


def test_drag_swaps_tiles_and_unsolvable_board_can_be_repaired(tab, qtbot):
    view = tab.view
    drag_tile(qtbot, view.board, 7, 5)
    assert tab.model.document.instance.board == (2, 8, 3, 1, 0, 4, 5, 6, 7)
    assert (view.solvability.status_label.text(), view.board.highlighted) == ("Unsolvable", {5, 7})
    view.solvability.swap_button.click()
    assert (view.solvability.status_label.text(), view.board_field.text()) == ("Solvable", "283/104/765")
    tab.undo_action.trigger()
    view.solvability.goal_button.click()
    assert (view.solvability.status_label.text(), view.goal_field.text()) == ("Solvable", "123/456/780")


def test_two_clicks_swap_goal_tiles(tab, qtbot):
    for tile in (1, 0):
        qtbot.mouseClick(tab.view.goal, LEFT, pos=get_tile_centre(tab.view.goal, tile))
    assert (tab.view.goal_field.text(), tab.view.goal_box.currentText()) == ("023/814/765", "your own")


def test_invalid_board_text_is_retained_and_blocks_run(tab, qtbot):
    view = tab.view
    enter_text(qtbot, view.board_field, "123804755")
    assert "Repeated: 5. Missing: 6." in view.solvability.reason_label.text()
    tab.toolbar.run_action.trigger()
    assert (tab.model.controller.state, view.board_field.text()) == ("idle", "123804755")
    enter_text(qtbot, view.board_field, "1 2 3 / 4 _ 5")
    assert tab.model.document.instance.shape == (2, 3) and view.toolbar.rows_box.currentData() == 2


def test_pastes_board_rows(tab, qtbot):
    QGuiApplication.clipboard().setText("1\t2\n3\t4\n0\t5\n")
    for target in (tab.view.board, tab.view.board_field):
        target.setFocus()
        tab.view.board_field.selectAll()
        qtbot.keyClick(target, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        assert tab.view.commit_edits() and tab.model.document.instance.shape == (3, 2)
        tab.undo_action.trigger()


@pytest.mark.parametrize("widget_name", ["board", "board_field"])
def test_pastes_board_whose_blank_is_a_space(tab, qtbot, finish_run, widget_name):
    QGuiApplication.clipboard().setText((INPUT_DIRECTORY / "board_blank_as_space.txt").read_text())
    select_item(tab.view.goal_box, "blank-last")
    target = getattr(tab.view, widget_name)
    target.setFocus()
    tab.view.board_field.selectAll()
    qtbot.keyClick(target, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert tab.view.commit_edits() and tab.model.document.instance.board == (0, 1, 3, 4, 2, 5, 7, 8, 6)
    assert finish_run(tab).cost == 4


@pytest.mark.parametrize("field_name", ["board_field", "goal_field"])
def test_non_square_board_error_names_no_command_line_option(tab, qtbot, field_name):
    enter_text(qtbot, getattr(tab.view, field_name), "1 2 3 4 5 0")
    assert tab.view.solvability.reason_label.text().endswith("cannot form a square. Put / between rows.")


def test_selects_size_goal_and_scramble_distance(tab, qtbot, finish_run):
    view = tab.view
    select_item(view.goal_box, "blank-first")
    select_item(view.toolbar.rows_box, 2)
    enter_text(qtbot, view.toolbar.moves_field, "11")
    assert tab.model.document.instance.goal == (0, 1, 2, 3, 4, 5)
    assert finish_run(tab).cost == 11


def test_play_mode_does_not_edit_instance(tab, qtbot):
    view, play_bar = tab.view, tab.view.play_bar
    qtbot.keyClick(view.board, Qt.Key.Key_Down)
    assert view.is_playing and view.board.board == (2, 0, 3, 1, 8, 4, 7, 6, 5)
    qtbot.mouseClick(view.board, LEFT, pos=get_tile_centre(view.board, 5))
    play_bar.hint_action.trigger()
    qtbot.waitUntil(lambda: bool(play_bar.hinted_tiles))
    assert (play_bar.status_label.text(), view.board.highlighted) == ("Slide 2. Fewest moves left: 3.", {2})
    for tile in (2, 1, 8):
        qtbot.mouseClick(view.board, LEFT, pos=get_tile_centre(view.board, tile))
    assert (play_bar.counter_label.text(), play_bar.status_label.text()) == ("Your moves: 4", "Solved!")
    assert not tab.model.document.can_undo and not play_bar.hint_action.isEnabled()


def test_hint_awaiting_compilation_is_non_blocking_and_cancellable(window, tab, qtbot, monkeypatch):
    view, play_bar = tab.view, tab.view.play_bar
    monkeypatch.setattr(window.model.precompiler, "is_pending", lambda task: True)
    view.toolbar.play_action.trigger()
    for cancel_search in (
        play_bar.cancel_action.trigger,
        lambda: qtbot.keyClick(view.board, Qt.Key.Key_Down),
    ):
        play_bar.hint_action.trigger()
        assert play_bar.status_label.text().startswith("Compiling")
        cancel_search()
        assert play_bar.status_label.text().startswith("Click a tile")
    play_bar.hint_action.trigger()
    monkeypatch.setattr(window.model.precompiler, "is_pending", lambda task: False)
    window.model.precompiler.changed.emit()
    qtbot.waitUntil(lambda: bool(play_bar.hinted_tiles))
    assert play_bar.status_label.text() == "Slide 2. Fewest moves left: 3."


def test_playback_follows_slider_and_list(tab, qtbot, finish_run):
    view, playback = tab.view, tab.view.playback
    finish_run(tab)
    qtbot.waitUntil(lambda: playback.position > 0)
    moves = playback.list_view.model()
    assert [moves.index(row).data() for row in (1, 4)] == ["1.  Slide 8 down", "4.  Slide 8 left"]
    playback.list_view.setCurrentIndex(moves.index(4))
    assert view.board.board == view.instance.goal and not playback.is_playing
    playback.back_action.trigger()
    assert (view.board.board, playback.counter_label.text()) == ((1, 2, 3, 0, 8, 4, 7, 6, 5), "Move 3 of 4")
    qtbot.mouseClick(view.board, LEFT, pos=get_tile_centre(view.board, 1))
    assert view.board.board == view.instance.board and view.board.can_swap


def test_stepping_grows_zoomable_tree_with_clickable_nodes(tab, qtbot, step_run):
    view, canvas = tab.view, tab.view.tree.canvas
    step_run(tab)
    assert tab.side_tabs.currentWidget() is view.tree and canvas.tree.closed.tolist() == [True] + [False] * 4
    assert step_run(tab).after == (8,) and not view.board.can_swap
    tab.model.controller.finish_run()
    original_width = np.ptp(canvas.compute_node_pixels()[:, 0])
    canvas.zoom_view(2)
    assert np.ptp(canvas.compute_node_pixels()[:, 0]) > 1.5 * original_width and not canvas.grab().isNull()
    canvas.fit_view()
    qtbot.mouseClick(canvas, LEFT, pos=QPoint(*canvas.compute_node_pixels()[0].astype(int).tolist()))
    assert view.caption.text() == "Closed node: g 0, h 4, f 4"


def test_closing_window_stops_search(window, tab, qtbot):
    enter_text(qtbot, tab.view.board_field, "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1")
    tab.model.settings.select_algorithm("ida-star")
    with qtbot.waitSignal(tab.model.controller.progressed):
        tab.toolbar.run_action.trigger()
    window.close()
    assert tab.model.controller.state == "idle"


def test_layout_centres_parents_over_leaves():
    assert compute_columns(np.array([-1, 0, 0, 1, 1]), np.array([0, 1, 1, 2, 2])).tolist() == [
        1.5,
        1,
        2.5,
        0.5,
        1.5,
    ]
