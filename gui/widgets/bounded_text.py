"""Wrapped text that scrolls instead of taking the height of the plot beside it."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from gui.widgets.common import create_column, create_surface


class BoundedText(QScrollArea):
    """As high as its `labels`, up to `max_fraction` of the height of its ancestor `container`."""

    def __init__(self, container: QWidget, max_fraction: float, *labels: QLabel) -> None:
        super().__init__(widgetResizable=True)
        self._container, self._max_fraction = container, max_fraction
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for label in labels:
            label.setMinimumWidth(1)
        self._page = create_surface(create_column(*labels, spacing=2))
        self.setWidget(self._page)
        self._resize_timer = _ResizeTimer(self, singleShot=True)
        self._resize_timer.timeout.connect(self.fit_height)
        for widget in (container, self._page):
            widget.installEventFilter(self._resize_timer)

    def fit_height(self) -> None:
        """Allow for a scroll bar, which would otherwise wrap further lines and so never disappear."""
        height = self._page.heightForWidth(self.width() - self.verticalScrollBar().sizeHint().width())
        self.setFixedHeight(min(max(height, 0), round(self._max_fraction * self._container.height())))


class _ResizeTimer(QTimer):
    """Defers a change of height, which a layout that is being activated would not propagate."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self.start()
        return False
