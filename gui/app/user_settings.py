"""Settings that persist between launches."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QSplitter, QWidget

MAX_RECENT_FILES = 10


def get_recent_files() -> list[Path]:
    saved: Any = QSettings().value("recent", [], list)
    return [Path(str(name)) for name in saved]


def add_recent_file(path: Path) -> None:
    paths = list(dict.fromkeys([path.resolve(), *get_recent_files()]))
    QSettings().setValue("recent", list(map(str, paths[:MAX_RECENT_FILES])))


def clear_recent_files() -> None:
    QSettings().remove("recent")


def save_splitters(name: str, page: QWidget) -> None:
    for index, splitter in enumerate(page.findChildren(QSplitter)):
        QSettings().setValue(f"panes/{name}/{index}", splitter.saveState())


def restore_splitters(name: str, page: QWidget) -> None:
    for index, splitter in enumerate(page.findChildren(QSplitter)):
        splitter.restoreState(read_bytes_setting(f"panes/{name}/{index}"))


def read_bytes_setting(key: str) -> QByteArray:
    """Return an empty array if `key` is unset, which Qt's restore methods ignore."""
    saved = QSettings().value(key)
    return saved if isinstance(saved, QByteArray) else QByteArray()
