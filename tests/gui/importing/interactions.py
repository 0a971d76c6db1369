"""Reads and operates the window and its import preview."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest


def get_instance(window):
    return window.model.current_tab.document.instance


def activate_value(combo_box, value):
    combo_box.select_value(value)
    combo_box.activated.emit(combo_box.currentIndex())


def click_answer(dialog, text):
    buttons = {button.text(): button for button in dialog.questions.buttons}
    QTest.mouseClick(buttons[text], Qt.MouseButton.LeftButton)


def trigger_message_action(window, text):
    {action.text(): action for action in window.message_bar.message_actions}[text].trigger()
