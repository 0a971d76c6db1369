"""Redirects the window's settings and autosave files, so that the user's own are not modified."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

import platformdirs
from PySide6.QtCore import QSettings


@contextlib.contextmanager
def use_config_directory(directory: Path) -> Iterator[None]:
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(directory))
    with mock.patch.object(platformdirs, "user_data_path", return_value=directory / "data"):
        yield


@contextlib.contextmanager
def use_temporary_settings() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="annealab-") as name, use_config_directory(Path(name)):
        yield Path(name)
