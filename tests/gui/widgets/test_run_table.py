import pytest
from PySide6.QtCore import Qt

from gui.app.theme import theme
from gui.models.run_list import RunList
from gui.widgets.run_table import RunColumn, RunTable, RunTableContent
from solvers.storage.run import Run


@pytest.fixture
def runs():
    runs = RunList()
    runs.set_runs(Run(number, None, name=f"Run {number}") for number in (1, 2, 3))
    return runs


@pytest.fixture
def table(qtbot, runs):
    def create_content():
        names = [run.name for run in runs.runs]
        return RunTableContent([RunColumn("Run", names), RunColumn("Stretched", names)])

    theme.select_theme("light")
    qtbot.addWidget(table := RunTable(runs, "Runs", "", create_content, is_editable=True))
    return table


def test_column_width_is_the_same_if_filled_before_being_shown(table, runs):
    initial_width = table.columnWidth(0)
    table.show()
    runs.changed.emit()
    assert table.columnWidth(0) == initial_width


def test_selection_is_synchronised_and_survives_a_refill(table, runs):
    for row in (2, 0):
        table.topLevelItem(row).setSelected(True)
    assert [run.number for run in runs.selected_runs] == [1, 3]
    runs.recolour_selected_runs(5)
    assert ([run.series for run in runs.runs], len(table.selectedItems())) == ([5, 1, 5], 2)
    table.delete_action.trigger()
    assert (table.topLevelItemCount(), table.delete_action.isEnabled()) == (1, False)


def test_edits_update_the_model_and_a_blank_name_is_ignored(table, runs):
    item = table.topLevelItem(0)
    item.setText(0, " Mine ")
    item.setText(0, " ")
    item.setCheckState(0, Qt.CheckState.Unchecked)
    assert (item.text(0), runs.runs[0].name, runs.runs[0].checked) == ("Mine", "Mine", False)
