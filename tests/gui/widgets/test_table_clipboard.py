import pytest
from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableView


def copy_rows(table, selects_all=True):
    table.setFocus()
    for key in (Qt.Key.Key_A, Qt.Key.Key_C)[not selects_all :]:
        QTest.keyClick(table, key, Qt.KeyboardModifier.ControlModifier)
    return [line.split("\t") for line in QGuiApplication.clipboard().text().split("\n")]


def test_select_all_and_copy_takes_the_whole_run_table(problem_tab, add_runs):
    add_runs(problem_tab, {}, {})
    header, *rows = copy_rows(problem_tab.run_table)
    assert header[:2] == ["Run", "Algorithm"]
    assert [row[:2] for row in rows] == [["1", "Simulated annealing"], ["2", "Simulated annealing"]]


@pytest.mark.parametrize("problem", ["tsp", "routing", "scheduling"])
def test_select_all_and_copy_takes_every_row_of_each_table(window, add_runs, problem):
    add_runs(tab := window.show_problem(problem), {})
    for _, panel in tab.view.panels:
        tab.side_tabs.setCurrentWidget(panel)
        for table in [panel] if isinstance(panel, QTableView) else panel.findChildren(QTableView):
            rows = copy_rows(table)
            assert len(rows) >= table.model().rowCount() > 3
            assert len(rows[0]) == table.model().columnCount()


def test_copies_only_the_selected_cells_and_keeps_a_formula_as_text(window, open_content):
    tab = window.show_problem("scheduling")
    tab.open_instance(open_content("name,time\n=A1,3\nB,4\nC,5\n", problem="scheduling").instance)
    table = tab.view.panels[0][1].table
    for cell in ((0, 0), (0, 1), (2, 1)):
        table.selectionModel().select(table.model().index(*cell), QItemSelectionModel.SelectionFlag.Select)
    assert copy_rows(table, selects_all=False) == [["'=A1", "3"], ["", "5"]]
