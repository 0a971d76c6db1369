"""The coordinates of the best point, which can be selected and copied."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from gui.app.translation import tr
from gui.widgets.common import ThemedAction, create_button, create_label, create_row, set_tooltip
from solvers.problems.function.instance import Point
from solvers.text import format_exact

VARIABLES_PER_LINE, MAX_LINES = 3, 2
MIN_DIGITS = 2


class BestPointBar(QFrame):
    def __init__(self, *buttons: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "surface")
        self.field = QPlainTextEdit(readOnly=True, tabChangesFocus=True, placeholderText=tr("none yet"))
        self.field.setAccessibleName(tr("Best point"))
        self.field.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.field.document().setDocumentMargin(2)
        self.copy_action = ThemedAction(self, tr("Copy"), self._copy_point)
        set_tooltip(self.copy_action, tr("Copy the coordinates in full precision, separated by commas."))
        items = create_label(tr("Best point")), self.field, create_button(self.copy_action, flat=True)
        self.setLayout(create_row(*items, *buttons, margins=(10, 2, 6, 4), grow=self.field))
        self._names: tuple[str, ...] = ()
        self._point: Point | None = None

    def show_point(self, names: tuple[str, ...], point: Point | None) -> None:
        """The height depends only on the number of `names`, so that it is constant during a run."""
        self._names, self._point, field = names, point, self.field
        self.copy_action.setEnabled(point is not None)
        is_short = len(names) <= VARIABLES_PER_LINE
        field.setFixedHeight((1 if is_short else MAX_LINES) * field.fontMetrics().lineSpacing() + 7)
        policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOff if is_short else Qt.ScrollBarPolicy.ScrollBarAsNeeded
        field.setVerticalScrollBarPolicy(policy)
        values = list(zip(names, point.x, strict=True)) if point else []
        for digits in range(9 if len(names) <= 2 else 6, MIN_DIGITS - 1, -1):  # A single line must not wrap.
            text = ",  ".join(f"{name}={value + 0.0:.{digits}g}" for name, value in values)
            if not is_short or field.fontMetrics().horizontalAdvance(text) < field.viewport().width() - 8:
                break
        if text != field.toPlainText():
            position = field.verticalScrollBar().value()
            field.setPlainText(text)
            field.verticalScrollBar().setValue(position)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_point(self._names, self._point)

    def _copy_point(self) -> None:
        if self._point:
            QGuiApplication.clipboard().setText(", ".join(map(format_exact, self._point.x)))
