import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor

from gui.app.theme import DARK, LIGHT, theme
from gui.widgets.code_editor import CodeEditor

Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.fixture
def editor(qtbot):
    theme.select_theme("light")
    qtbot.addWidget(editor := CodeEditor())
    yield editor
    theme.select_theme("system")


def get_colour(editor, line, column):
    """`column` is in UTF-16 units."""
    ranges = editor.document().findBlockByNumber(line - 1).layout().formats()
    colours = [
        item.format.foreground().color().name()
        for item in ranges
        if item.start <= column < item.start + item.length
    ]
    return colours[0] if colours else None


@pytest.mark.parametrize(
    ("before", "key", "after"),
    [
        ("def f(x):", Key.Key_Return, "def f(x):\n    "),
        ("    for i in x:  # Each.", Key.Key_Return, "    for i in x:  # Each.\n        "),
        ("    # Note:", Key.Key_Return, "    # Note:\n    "),
        ("\tif x:", Key.Key_Return, "\tif x:\n\t\t"),
        ("    return f(x)", Key.Key_Return, "    return f(x)\n"),
        ("    return f(x,", Key.Key_Return, "    return f(x,\n    "),
        ("    returned = 1", Key.Key_Return, "    returned = 1\n    "),
        ("ab", Key.Key_Tab, "ab  "),
        ("      x", Key.Key_Backtab, "  x"),
        ("        ", Key.Key_Backspace, "    "),
        ("     ", Key.Key_Backspace, "    "),
        ("x    ", Key.Key_Backspace, "x   "),
    ],
)
def test_key_at_end_of_line(editor, qtbot, before, key, after):
    editor.set_code(before)
    editor.moveCursor(QTextCursor.MoveOperation.End)
    qtbot.keyClick(editor, key)
    assert editor.code == after


def test_selection_is_indented_and_commented_in_single_undo_steps(editor, qtbot):
    editor.set_code(original := "if a:\n\n    b\n")
    editor.selectAll()
    qtbot.keyClick(editor, Key.Key_Tab)
    assert editor.code == "    if a:\n\n        b\n"
    qtbot.keyClick(editor, Key.Key_Slash, Modifier.ControlModifier)
    assert editor.code == "    # if a:\n\n    #     b\n"
    qtbot.keyClick(editor, Key.Key_Slash, Modifier.ControlModifier)
    assert editor.code == "    if a:\n\n        b\n"
    for _ in range(3):
        qtbot.keyClick(editor, Key.Key_Z, Modifier.ControlModifier)
    assert editor.code == original


def test_read_only_editor_ignores_indentation_keys(editor, qtbot):
    editor.set_code("    a")
    editor.setReadOnly(True)
    for key in (Key.Key_Return, Key.Key_Backtab, Key.Key_Backspace):
        qtbot.keyClick(editor, key)
    assert editor.code == "    a"


def test_replacement_is_exact_undoable_and_not_an_edit(editor, qtbot):
    first, second = (
        "a = '\U0001f69a\N{NO-BREAK SPACE}'\nb = 1\n",
        "a = '\U0001f69a\N{NO-BREAK SPACE}'\nb = 11\n",
    )
    with qtbot.assertNotEmitted(editor.edited):
        editor.set_code(first)
        editor.set_code(second, is_undoable=True)
        theme.select_theme("dark")
    assert editor.code == second
    with qtbot.waitSignal(editor.edited):
        editor.undo()
    assert editor.code == first


def test_highlighting_follows_strings_across_lines_and_themes(editor):
    editor.set_code('"""Text\nreturn \'\'\'\n""" + "\U0001f69a\U0001f69a"+1\nreturn x  # if')
    for name, colours in (("light", LIGHT), ("dark", DARK)):
        theme.select_theme(name)
        positions = [(2, 0), (3, 12), (3, 13), (4, 0), (4, 7), (4, 12)]
        expected = [colours.success, None, colours.error, colours.accent, None, colours.muted]
        assert [get_colour(editor, *position) for position in positions] == expected
