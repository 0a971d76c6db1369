"""The row under the canvas: the run's status, and a slider over its recorded frames."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QSlider, QWidget

from gui.app.theme import theme
from gui.app.translation import tr
from gui.widgets.common import (
    ElidedLabel,
    ThemedAction,
    create_icon_button,
    create_label,
    create_row,
    set_tooltip,
)
from gui.widgets.maximiser import keep_when_maximised

HEIGHT = 32


class Timeline(QFrame):
    """The slider's maximum selects the live state of a run, or the result of a finished one."""

    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.cost_label, self.detail_label = create_label(role="figure"), ElidedLabel("muted")
        self.detail_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Timeline"))
        set_tooltip(self.slider, tr("Drag to go back through the run."))
        self.slider.setMinimumWidth(80)
        self.back_action = ThemedAction(
            self, tr("&Earlier frame"), lambda: self._move_slider(-1), "Ctrl+,", "Shift+F7", icon="previous"
        )
        self.forward_action = ThemedAction(
            self, tr("Later fra&me"), lambda: self._move_slider(+1), "Ctrl+.", icon="next"
        )
        back, forward = create_icon_button(self.back_action), create_icon_button(self.forward_action)
        self._controls = create_row(back, self.slider, forward, spacing=2)
        row = create_row(
            self.cost_label, self.detail_label, self._controls, margins=(12, 3, 6, 3), spacing=12
        )
        row.setStretchFactor(self.detail_label, 2)
        row.setStretchFactor(self._controls, 1)
        self.setLayout(row)
        keep_when_maximised(self)
        theme.changed.connect(self._fit_height)
        self._fit_height()
        self.slider.valueChanged.connect(self._enable_controls)
        self.slider.valueChanged.connect(self.moved)
        self.set_frame_count(0)

    @property
    def position(self) -> int | None:
        """The index of the selected frame, or None at the slider's maximum."""
        return None if self.slider.value() == self.slider.maximum() else self.slider.value()

    def add_controls(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self._controls.addWidget(widget)

    def set_frame_count(self, frame_count: int, preserve_position: bool = False) -> None:
        position = self.position if preserve_position else None
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, frame_count)
            self.slider.setValue(frame_count if position is None else position)
        self._enable_controls()

    def show_status(self, cost: str, *details: str) -> None:
        self.cost_label.setText(cost)
        self.cost_label.setVisible(bool(cost))
        self.detail_label.setText("  ·  ".join(filter(None, details)))

    def _fit_height(self) -> None:
        self.setFixedHeight(theme.scale_size(HEIGHT))

    def _move_slider(self, offset: int) -> None:
        self.slider.setValue(self.slider.value() + offset)

    def _enable_controls(self) -> None:
        self.slider.setEnabled(self.slider.maximum() > 0)
        self.back_action.setEnabled(self.slider.value() > 0)
        self.forward_action.setEnabled(self.position is not None)
