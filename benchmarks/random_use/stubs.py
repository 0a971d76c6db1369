"""Stubs for everything external to the window: file dialogs, printers, browsers and clusters."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn
from unittest import mock

from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from benchmarks.random_use.test_data import FilePool
from gui.export import printing
from solvers.errors import InputError
from solvers.experiments import cluster


class _UrlHandler(QObject):
    @Slot(QUrl)
    def ignore_url(self, url: QUrl) -> None:
        pass


def install_stubs(files: FilePool, log_effect: Callable[[str], None]) -> None:
    def show_dialog(parent: QWidget | None, path: Path, effect: str) -> list[str]:
        """Run a nested event loop like a real file dialog, so that runs end and timers fire meanwhile."""
        dialog = QMessageBox(parent)
        dialog.setStandardButtons(QMessageBox.StandardButton.Ok)
        is_accepted = dialog.exec() and files.should_accept_dialog()
        dialog.deleteLater()
        if is_accepted:
            log_effect(f"{effect}: {path.name}")
        return [str(path)] if is_accepted else []

    def get_open_paths(parent: QWidget, title: str, directory: str, patterns: str) -> tuple[list[str], str]:
        return show_dialog(parent, files.choose_input_path(patterns), "input file selected"), ""

    def exec_save_dialog(dialog: QFileDialog) -> bool:
        path = files.choose_output_path(dialog.defaultSuffix())
        output_paths[:] = show_dialog(dialog.parentWidget(), path, "output file selected")
        return bool(output_paths)

    def reject_connection(*_: Any) -> NoReturn:
        raise InputError("Cluster connections are disabled in this test.")

    output_paths: list[str] = []
    QFileDialog.getOpenFileNames = get_open_paths
    QFileDialog.getOpenFileName = lambda *arguments: ("".join(get_open_paths(*arguments)[0]), "")
    QFileDialog.exec, QFileDialog.selectedFiles = exec_save_dialog, lambda _: output_paths
    QDesktopServices.openUrl = lambda url: log_effect(f"link: {url.fileName()}")
    handler = _UrlHandler(QApplication.instance())
    for scheme in ("http", "https", "file", "mailto"):  # For the links that Qt opens itself.
        QDesktopServices.setUrlHandler(scheme, handler, "ignore_url")
    # Unlike an assignment, a patch raises if its target is renamed. Even listing printers queries a server.
    mock.patch.object(printing, "prompt_printer", lambda *_: log_effect("printer requested")).start()
    mock.patch.object(cluster, "connect_cluster", reject_connection).start()
