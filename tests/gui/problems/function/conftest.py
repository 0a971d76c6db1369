import pytest
from PySide6.QtCore import Qt


@pytest.fixture
def tab(window):
    return window.show_problem("function")


@pytest.fixture
def enter_text(qtbot):
    def replace_text(field, text):
        field.selectAll()
        qtbot.keyClicks(field, text)
        qtbot.keyClick(field, Qt.Key.Key_Return)

    return replace_text
