"""File dialogs, which open in the last used directory, and the confirmation for unsaved changes."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gui.app.translation import tr


def sanitise_file_stem(title: str) -> str:
    """Convert `title` to a valid file name without a suffix."""
    return " ".join(re.sub(r"[^\w\- ]+", " ", title).split())[:80]


def format_file_filter(format_title: str, suffixes: tuple[str, ...]) -> str:
    patterns = " ".join(f"*{suffix}" for suffix in dict.fromkeys(suffixes))
    return f"{format_title} ({patterns});;{tr('All files')} (*)"


def prompt_open_path(
    parent: QWidget, title: str, format_title: str, suffixes: tuple[str, ...]
) -> Path | None:
    name_filter = format_file_filter(format_title, suffixes)
    name = QFileDialog.getOpenFileName(parent, title, str(_get_last_directory()), name_filter)[0]
    return _record_directory(name) if name else None


def prompt_open_paths(
    parent: QWidget, title: str, format_title: str, suffixes: tuple[str, ...]
) -> list[Path]:
    name_filter = format_file_filter(format_title, suffixes)
    names = QFileDialog.getOpenFileNames(parent, title, str(_get_last_directory()), name_filter)[0]
    return list(map(_record_directory, names))


def prompt_save_path(
    parent: QWidget, title: str, default_name: str | Path, format_titles: Mapping[str, str]
) -> Path | None:
    """`format_titles` is keyed by suffix. A name with another suffix gets that of the selected filter."""
    filters = {f"{format_title} (*{suffix})": suffix for suffix, format_title in format_titles.items()}
    dialog = QFileDialog(parent, title, str(_get_last_directory() / default_name), ";;".join(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(next(iter(format_titles)))
    dialog.filterSelected.connect(lambda name_filter: dialog.setDefaultSuffix(filters[name_filter]))
    try:
        while dialog.exec():
            path = _record_directory(dialog.selectedFiles()[0])
            if path.suffix.lower() in format_titles:
                return path
            # Qt treats the ".1" of "Round 2.1" as a suffix, and such a file could not be reopened.
            path = path.with_name(f"{path.name}.{dialog.defaultSuffix()}")
            question = tr("{file} exists already. Replace it?", file=path.name)
            if not path.exists() or confirm_overwrite(parent, question):
                return path
        return None
    finally:
        dialog.deleteLater()


def confirm_overwrite(parent: QWidget, question: str) -> bool:
    buttons = QMessageBox.StandardButton
    answer = QMessageBox.question(parent, "Annealab", question, buttons.Yes | buttons.No, buttons.No)
    return answer == buttons.Yes


def _get_last_directory() -> Path:
    return Path(str(QSettings().value("folder", "")))


def _record_directory(name: str) -> Path:
    QSettings().setValue("folder", str(Path(name).parent))
    return Path(name)


def confirm_discard(parent: QWidget, question: str, save: Callable[[], bool]) -> bool:
    """Return True if the user discards the unsaved changes, or selects Save and `save` succeeds."""
    buttons = QMessageBox.StandardButton
    choices = buttons.Save | buttons.Discard | buttons.Cancel
    answer = QMessageBox.question(parent, tr("Unsaved changes"), question, choices, buttons.Save)
    return answer == buttons.Discard or (answer == buttons.Save and save())
