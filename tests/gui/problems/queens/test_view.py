import numpy as np
import pytest
from PySide6.QtCore import Qt

from gui.app.theme import theme
from gui.problems.queens.board import find_attacks
from solvers.problems.queens.instance import QueensInstance
from solvers.problems.queens.verifier import count_attacking_pairs

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def tab(window, flush_layouts):
    tab = window.show_problem("queens")
    tab.open_instance(QueensInstance(4))
    flush_layouts()
    return tab


@pytest.fixture
def drag_mouse(tab, qtbot):
    def press_and_release(source, target=None):
        board = tab.view.board
        qtbot.mousePress(board, LEFT, pos=board.get_centre(*source).toPoint())
        qtbot.mouseRelease(board, LEFT, pos=board.get_centre(*(target or source)).toPoint())
        return tab.model.document.instance.placed.tolist()

    return press_and_release


def test_places_drags_and_removes_queens_with_undo(tab, drag_mouse):
    drag_mouse((0, 0))
    assert drag_mouse((2, 2)) == [0, -1, 2, -1]
    assert find_attacks(tab.view.board.rows).tolist() == [[0, 2]] and tab.view.status_label.text().endswith(
        "1"
    )
    assert drag_mouse((2, 2), (1, 3)) == [0, 3, -1, -1]
    assert drag_mouse((0, 0), (1, 1)) == [3, 1, -1, -1]
    assert drag_mouse((1, 1)) == [3, -1, -1, -1]
    tab.undo_action.trigger()
    assert tab.view.board.rows.tolist() == [3, 1, -1, -1]


def test_keyboard_places_queen(tab, qtbot):
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Return):
        qtbot.keyClick(tab.view.board, key)
    assert tab.model.document.instance.placed.tolist() == [-1, 1, -1, -1]


def test_rejects_zero_size_at_field_and_retains_board(tab, drag_mouse):
    drag_mouse((0, 0))
    field = tab.view.form.get_editor("n")
    field.setText("0")
    theme.changed.emit()
    tab.toolbar.run_action.trigger()
    assert field.property("role") == "error" and tab.model.controller.state == "idle"
    assert tab.view.board.rows.tolist() == [0, -1, -1, -1]


def test_browses_all_92_solutions(tab, finish_run):
    tab.open_instance(QueensInstance(8))
    tab.model.settings.select_algorithm("exact")
    finish_run(tab)
    solutions = set()
    for _ in range(100):
        solutions.add(tuple(tab.view.board.rows))
        tab.view.next_action.trigger()
    assert len(solutions) == 92 and not any(count_attacking_pairs(np.array(rows)) for rows in solutions)


@pytest.mark.parametrize("n", [100, 300_000])
def test_draws_large_board_as_density(tab, finish_run, n):
    tab.open_instance(QueensInstance(n))
    empty_image = tab.view.board.grab().toImage()
    assert finish_run(tab).cost == 0
    assert not tab.view.board.is_chessboard and tab.view.board.grab().toImage() != empty_image
