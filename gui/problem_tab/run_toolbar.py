"""Run, Pause, Step, Stop, the speed slider and the progress bar."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication, QFrame, QProgressBar, QSizePolicy, QSlider, QWidget

from gui.app.theme import theme
from gui.app.translation import tr
from gui.models.run_controller import DEFAULT_SPEED, FULL_SPEED
from gui.models.tab_model import TabModel
from gui.widgets.common import (
    ThemedAction,
    create_button,
    create_column,
    create_icon_button,
    create_label,
    create_row,
    format_tooltip,
    wrap_layout,
)
from solvers.runs.controls import SpeedLimit
from solvers.runs.progress import Progress
from solvers.text import format_number

SPEED_LIMITS = (*map(SpeedLimit, (1, 2, 4, 8, 30, 100, 1e3, 1e4, 1e5, 1e6)), DEFAULT_SPEED, FULL_SPEED)
PROGRESS_RANGE = 1000


class RunToolbar(QFrame):
    def __init__(self, model: TabModel) -> None:
        super().__init__()
        self.setProperty("role", "rule")
        self._model, controller = model, model.controller
        self.run_action = ThemedAction(
            self, tr("&Run"), self._start_or_resume, "Ctrl+R", "F5", icon="run", colour="on_accent"
        )
        self.pause_action = ThemedAction(self, tr("&Pause"), controller.pause_run, "F6", icon="pause")
        self.step_action = ThemedAction(self, tr("S&tep"), self._take_step, "F7", icon="step")
        self.stop_action = ThemedAction(
            self, tr("&Stop"), controller.stop_run, "Esc", "Shift+F5", icon="stop"
        )
        self.slower_action = ThemedAction(self, tr("S&lower"), lambda: self._move_slider(-1), "Ctrl+[")
        self.faster_action = ThemedAction(self, tr("&Faster"), lambda: self._move_slider(+1), "Ctrl+]")
        self.speed_slider = QSlider(Qt.Orientation.Horizontal)
        self.speed_slider.setRange(0, len(SPEED_LIMITS) - 1)
        self.speed_slider.setPageStep(1)
        self.speed_slider.setAccessibleName(tr("Speed"))
        self.speed_slider.setToolTip(
            format_tooltip(tr("The speed never changes the result. At 8 or less, each step is explained."))
        )
        self._speed_label = create_label(role="muted")
        self._speed_label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.progress_bar = QProgressBar(textVisible=False)
        self.progress_bar.setAccessibleName(tr("Progress"))
        self.buttons = [
            create_button(self.run_action, role="primary"),
            create_button(self.pause_action, False),
            create_button(self.step_action),
            create_button(self.stop_action, False),
        ]
        for button in self.buttons:
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        speed = create_row(
            create_label(tr("Speed")), self.speed_slider, self._speed_label, grow=self.speed_slider
        )
        self.setLayout(
            create_column(create_row(*self.buttons), self.progress_bar, speed, margins=(12, 10, 12, 8))
        )
        self._fix_sizes()
        theme.changed.connect(self._fix_sizes)
        self._show_speed_limit()
        self._show_state()
        self.speed_slider.valueChanged.connect(self._store_speed_limit)
        controller.speed_limit_changed.connect(self._show_speed_limit)
        controller.state_changed.connect(self._show_state)
        controller.progressed.connect(self._show_progress)

    def create_compact_copy(self, reveal_action: ThemedAction) -> QWidget:
        """Return the same buttons as icons, and one for `reveal_action`, for use off the sidebar."""
        buttons = map(
            create_icon_button, (self.pause_action, self.step_action, self.stop_action, reveal_action)
        )
        run_button = create_button(self.run_action, text=False, role="primary")
        return wrap_layout(create_row(run_button, *buttons, margins=(8, 0, 8, 0), spacing=2))

    def _fix_sizes(self) -> None:
        """Keep the slider still while it is dragged, and Step under the pointer when Run becomes Resume."""
        metrics = QFontMetrics(QApplication.font())
        label_widths = map(metrics.horizontalAdvance, map(_format_speed_limit, SPEED_LIMITS))
        self._speed_label.setMinimumWidth(max(118, *label_widths) + 1)
        for button in self.buttons:
            button.setFixedHeight(theme.scale_size(30))
        self.buttons[0].setFixedWidth(theme.scale_size(108))

    def _start_or_resume(self) -> None:
        if self._model.is_idle:
            self._model.start_run()
        else:
            self._model.controller.resume_run()

    def _take_step(self) -> None:
        if self._model.is_idle:
            self._model.start_run(stepping=True)
        else:
            self._model.controller.step_run()

    def _move_slider(self, offset: int) -> None:
        self.speed_slider.setValue(self.speed_slider.value() + offset)

    def _store_speed_limit(self, index: int) -> None:
        self._model.controller.set_speed_limit(SPEED_LIMITS[index])

    def _show_speed_limit(self) -> None:
        speed_limit = self._model.controller.speed_limit
        if speed_limit in SPEED_LIMITS:  # A script may set any limit.
            self.speed_slider.setValue(SPEED_LIMITS.index(speed_limit))
        self._speed_label.setText(_format_speed_limit(speed_limit))

    def _show_state(self) -> None:
        state = self._model.controller.state
        self.run_action.setEnabled(state in ("idle", "paused"))
        self.run_action.setText(tr("&Resume") if state == "paused" else tr("&Run"))
        self.pause_action.setEnabled(state == "running")
        self.step_action.setEnabled(state != "preparing")
        self.stop_action.setEnabled(state != "idle")
        self.progress_bar.setMaximum(0 if state == "preparing" else PROGRESS_RANGE)
        if state == "idle":
            self.progress_bar.reset()

    def _show_progress(self, progress: Progress) -> None:
        fraction = (progress.precompute_progress or progress).fraction
        self.progress_bar.setMaximum(0 if fraction is None and not progress.paused else PROGRESS_RANGE)
        self.progress_bar.setValue(round(PROGRESS_RANGE * (fraction or 0)))


def _format_speed_limit(speed_limit: SpeedLimit) -> str:
    if speed_limit.steps_per_second:
        return tr("{count} a second", count=format_number(speed_limit.steps_per_second))
    return tr("Minimum duration 3 s") if speed_limit.min_duration else tr("Full speed")
