import re

import pytest
from PySide6.QtGui import QAction, QKeySequence

from solvers.problems import get_problems

# macOS moves an entry with one of these prefixes to the application menu, replacing any earlier match.
RELOCATED_PREFIX = re.compile("about|config|preference|options|setting|setup|quit|exit", re.IGNORECASE)
# Reserved by macOS, where Ctrl means Command, or by Windows.
RESERVED_SHORTCUTS = [
    "Ctrl+H",
    "Ctrl+Alt+H",
    "Ctrl+M",
    "Ctrl+Space",
    "Ctrl+`",
    "Ctrl+Shift+Q",
    "Ctrl+Shift+3",
    "Ctrl+Shift+4",
]
RESERVED_SHORTCUTS += ["Ctrl+Shift+5", "Ctrl+Alt+D", "Ctrl+Esc", "Alt+Space", "Alt+Tab"]


@pytest.mark.parametrize("tab_name", [*get_problems(), "compare"])
def test_menus_avoid_entries_and_shortcuts_that_platforms_reserve(window, tab_name):
    window.model.select_tab(tab_name)
    entries = [entry for action in window.menuBar().actions() for entry in action.menu().actions()]
    relocated_titles = [
        entry.iconText()
        for entry in entries
        if entry.menuRole() != QAction.MenuRole.NoRole and RELOCATED_PREFIX.match(entry.iconText())
    ]
    assert sorted(relocated_titles) == ["About Annealab", "Quit"]
    keys = {key for entry in entries for key in entry.shortcuts()}
    assert len(keys) > 10
    assert not keys & set(map(QKeySequence, RESERVED_SHORTCUTS))
