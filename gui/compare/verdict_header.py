"""The verdict above the results of an experiment or a tuning, beside the actions that follow from it."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QSizePolicy, QWidget

from gui.app.theme import theme
from gui.widgets.bounded_text import BoundedText
from gui.widgets.common import create_button, create_column, create_row

MAX_HEIGHT_FRACTION = 0.15  # Of the results panel, for the text.
MIN_LABELLED_WIDTH = 620  # In a narrower header, the buttons are a row of icons.


class VerdictHeader(QFrame):
    """`selectors` are placed above the buttons."""

    def __init__(
        self, panel: QWidget, labels: Sequence[QLabel], actions: Sequence[QAction], *selectors: QWidget
    ) -> None:
        super().__init__()
        self.setProperty("role", "surface")
        for label in labels:
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._buttons = list(map(create_button, actions))
        for button in self._buttons:
            button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self._button_layout = create_column(*self._buttons, spacing=2)
        text = BoundedText(panel, MAX_HEIGHT_FRACTION, *labels)
        controls = create_column(*selectors, self._button_layout, spacing=2)
        self.setLayout(create_row(text, controls, margins=(12, 6, 10, 6), spacing=12, grow=text))

    def minimumSizeHint(self) -> QSize:
        return QSize(MIN_LABELLED_WIDTH // 2, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= theme.scale_size(MIN_LABELLED_WIDTH)
        directions, styles = QBoxLayout.Direction, Qt.ToolButtonStyle
        self._button_layout.setDirection(directions.TopToBottom if is_wide else directions.LeftToRight)
        for button in self._buttons:
            button.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if is_wide else styles.ToolButtonIconOnly
            )
