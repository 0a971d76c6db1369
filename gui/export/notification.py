"""The message that confirms an export."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from gui.app.translation import tr
from gui.widgets.message_bar import MessageBar

# Formats for which a viewer is commonly installed.
VIEWABLE_SUFFIXES = (".csv", ".gif", ".html", ".pdf", ".png", ".svg", ".xlsx")


def announce_export(message_bar: MessageBar, path: Path, *warnings: str) -> None:
    message_bar.show_message(" ".join([tr("Exported {file}.", file=path.name), *map(tr, warnings)]))
    if path.suffix.lower() in VIEWABLE_SUFFIXES:
        message_bar.add_action(tr("Show it"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
