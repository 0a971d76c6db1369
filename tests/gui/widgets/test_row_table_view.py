import pytest
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QTableView

from gui.widgets.row_table_view import begin_editing


@pytest.mark.qt_log_level_fail("WARNING")
@pytest.mark.qt_log_ignore("This plugin")
def test_begin_editing_preserves_text_of_open_editor(qtbot):
    qtbot.addWidget(table := QTableView())
    table.setModel(model := QStandardItemModel(1, 1))
    table.show()
    begin_editing(table, index := model.index(0, 0))
    table.indexWidget(index).setText("partial")
    begin_editing(table, index)
    assert table.indexWidget(index).text() == "partial"
