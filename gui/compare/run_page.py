"""The frame that the Experiment and Tune pages share: a form above Start and Stop, beside the results."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QLayout, QProgressBar, QSizePolicy, QWidget

from gui.app.translation import tr
from gui.widgets.common import (
    ThemedAction,
    create_button,
    create_column,
    create_label,
    create_row,
    set_role,
    wrap_layout,
)
from gui.widgets.message_bar import MessageBar
from gui.widgets.panes import SIDEBAR_WIDTH, create_sidebar, create_splitter


class RunPage(QWidget):
    open_requested = Signal()

    def __init__(self, stop_runs: Callable[[], None]) -> None:
        super().__init__()
        self.message_bar = MessageBar()
        open_keys = QKeySequence.StandardKey.Open
        self.open_action = ThemedAction(self, tr("&Open…"), self.open_requested.emit, open_keys)
        self.start_action = ThemedAction(
            self, tr("&Start"), self._start_runs, "Ctrl+R", "F5", icon="run", colour="on_accent"
        )
        self.stop_action = ThemedAction(self, tr("Sto&p"), stop_runs, "Esc", "Shift+F5", icon="stop")
        self.start_button = create_button(self.start_action, role="primary")
        self.status_label = create_label(role="muted", wrap=True)
        self.progress_bar = QProgressBar(textVisible=False)
        self.progress_bar.setAccessibleName(tr("Progress"))

    def _start_runs(self) -> None:
        raise NotImplementedError

    def _lay_out_panes(self, file_row: QLayout, form: QWidget, *results: QWidget) -> None:
        """The last of `results` gets the surplus height."""
        buttons = (self.start_button, create_button(self.stop_action))
        for button in buttons:
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        footer = QFrame()
        footer.setProperty("role", "rule")
        footer.setLayout(
            create_column(self.status_label, create_row(*buttons), self.progress_bar, margins=(12, 6, 12, 8))
        )
        sidebar = create_sidebar(
            create_column(file_row, form, None, margins=(12, 8, 12, 4), spacing=8), footer
        )
        pane = wrap_layout(create_column(self.message_bar, *results, spacing=0, grow=results[-1]))
        sizes = [SIDEBAR_WIDTH, 976]
        self.setLayout(
            create_row(create_splitter(Qt.Orientation.Horizontal, sidebar, pane, sizes, stretch_first=False))
        )

    def _set_status(self, text: str, role: str = "muted") -> None:
        set_role(self.status_label, role)
        self.status_label.setText(text)
