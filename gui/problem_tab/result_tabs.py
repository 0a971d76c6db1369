"""The pages under the canvas, with their actions in the corner, and the splitter that sizes them."""

from collections.abc import Iterable

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from gui.widgets.common import create_button, create_row, fit_button_labels, wrap_layout
from gui.widgets.figure_buttons import create_maximise_button

MIN_WIDTH = 400
MAX_GROWN_FRACTION = 0.58  # Of the splitter's height, for the lower pane.


class ResultTabs(QTabWidget):
    """When it is narrow, as beside a lesson, its buttons hide their labels, the last button first."""

    def __init__(self, actions: Iterable[QAction]) -> None:
        super().__init__()
        self._buttons = [create_button(action, flat=True) for action in actions]
        self.maximise_button = create_maximise_button(self)
        corner = create_row(*self._buttons, self.maximise_button, margins=(0, 0, 6, 2), spacing=2)
        self.setCornerWidget(wrap_layout(corner))

    def minimumSizeHint(self) -> QSize:
        return QSize(MIN_WIDTH, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        used_width = self.tabBar().sizeHint().width() + self.maximise_button.sizeHint().width()
        fit_button_labels(self._buttons, self.width() - used_width - 24)
        super().resizeEvent(event)


class ResultSplitter(QSplitter):
    """Grows its lower pane for an explanation, and afterwards gives the height back."""

    def __init__(self, upper: QWidget, lower: QWidget, sizes: list[int]) -> None:
        super().__init__(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        for index, widget in enumerate((upper, lower)):
            self.addWidget(widget)
            self.setStretchFactor(index, 1)
        self.setSizes(sizes)
        self._original_sizes: list[int] | None = None  # While the lower pane is grown.
        self._is_dragged = False  # Whether the user has moved the handle since it grew.
        self.splitterMoved.connect(self._note_drag)

    @property
    def _is_collapsed(self) -> bool:
        """Whether a widget in one pane is maximised."""
        return 0 in self.sizes() or any(tabs.maximumHeight() == 0 for tabs in self.findChildren(ResultTabs))

    def grow_lower_pane(self, extra_height: int) -> None:
        upper_height, lower_height = sizes = self.sizes()
        extra_height = min(extra_height, round(MAX_GROWN_FRACTION * sum(sizes)) - lower_height)
        if extra_height > 0 and not (self._is_dragged or self._is_collapsed):
            self._original_sizes = self._original_sizes or sizes
            self.setSizes([upper_height - extra_height, lower_height + extra_height])

    def restore_sizes(self) -> None:
        if self._is_collapsed:
            return
        if self._original_sizes:
            self.setSizes(self._original_sizes)
        self._original_sizes, self._is_dragged = None, False

    def saveState(self) -> QByteArray:
        self.restore_sizes()
        return super().saveState()

    def _note_drag(self) -> None:
        self._is_dragged = self._original_sizes is not None
