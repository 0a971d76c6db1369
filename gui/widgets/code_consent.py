"""Obtains the user's consent before code from a saved file runs."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QFrame, QPushButton, QTabWidget, QWidget

from gui.app.translation import format_title, tr
from gui.widgets.common import ThemedAction, create_button, create_column, create_label, create_row
from solvers.core.problem import Instance


def confirm_code(parent: QWidget, instances: Iterable[Instance]) -> bool:
    """Return whether no instance has untrusted code, or the user agrees to run it. The caller trusts it."""
    if not (untrusted := [instance for instance in instances if instance.has_untrusted_code]):
        return True
    dialog = ConsentDialog(parent, untrusted)
    try:
        return bool(dialog.exec())
    finally:
        dialog.deleteLater()


class ConsentDialog(QDialog):
    """Displays the code of `instances`. Cancel is the default button."""

    def __init__(self, parent: QWidget, instances: Iterable[Instance]) -> None:
        from gui.widgets.code_editor import CodeEditor  # Pygments is too slow to import at start-up.

        super().__init__(parent)
        self.setWindowTitle(tr("Run this code?"))
        self.pages = QTabWidget(tabBarAutoHide=True)
        for code, title in {instance.code: instance.title for instance in instances}.items():
            editor = CodeEditor(read_only=True)
            editor.setLineWrapMode(editor.LineWrapMode.WidgetWidth)  # No statement may be out of view.
            editor.set_code(code)
            self.pages.addTab(editor, format_title(title)[:40].replace("&", "&&"))
        warning = tr(
            "This Python code can do anything that you can, such as read or delete your files. "
            "Run it only if you trust its author."
        )
        self.trust_button, cancel_button = QPushButton(tr("Trust and run")), QPushButton(tr("Cancel"))
        self.trust_button.clicked.connect(self.accept)
        cancel_button.clicked.connect(self.reject)
        buttons = create_row(None, cancel_button, self.trust_button)
        label = create_label(warning, wrap=True)
        self.setLayout(create_column(label, self.pages, buttons, margins=(16, 14, 16, 12), grow=self.pages))
        cancel_button.setDefault(True)
        cancel_button.setFocus()
        self.resize(760, 520)


class ConsentBar(QFrame):
    """A notice for the top of a page that displays a saved file with untrusted code."""

    review_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        label = create_label(
            tr("This file holds Python code, which will not run until you agree."), wrap=True
        )
        label.setMinimumWidth(1)
        self.review_action = ThemedAction(self, tr("Review the code…"), self.review_requested.emit)
        self.setLayout(
            create_row(label, create_button(self.review_action), margins=(12, 5, 6, 5), grow=label)
        )
        self.hide()
