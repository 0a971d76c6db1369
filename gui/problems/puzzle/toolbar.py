"""The toolbar above the boards: edit or play mode, the board size and scrambling."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup, QIntValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from gui.app.translation import tr
from gui.widgets.common import (
    ThemedAction,
    ValueComboBox,
    create_button,
    create_label,
    create_row,
    set_tooltip,
)
from solvers.problems.puzzle.generators import MAX_SCRAMBLE_MOVES
from solvers.problems.puzzle.instance import MAX_SIDE, MIN_SIDE
from solvers.problems.puzzle.shape import Shape


class Toolbar(QWidget):
    mode_changed = Signal()
    shape_selected = Signal(object)
    scramble_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.edit_action = ThemedAction(self, tr("Edit"), self.mode_changed.emit)
        self.play_action = ThemedAction(self, tr("Play"), self.mode_changed.emit)
        set_tooltip(self.edit_action, tr("Set up the start and the goal."))
        set_tooltip(self.play_action, tr("Solve the board yourself. The start stays as it is."))
        mode_group, mode_row = QActionGroup(self), create_row(spacing=2)
        for action in (self.edit_action, self.play_action):
            action.setCheckable(True)
            mode_group.addAction(action)
            mode_row.addWidget(button := create_button(action))
            button.setMinimumWidth(52)
        self.edit_action.setChecked(True)
        sides = [(side, str(side)) for side in range(MIN_SIDE, MAX_SIDE + 1)]
        self.rows_box, self.columns_box = ValueComboBox(sides), ValueComboBox(sides)
        for combo_box, name in ((self.rows_box, tr("Rows")), (self.columns_box, tr("Columns"))):
            combo_box.setAccessibleName(name)
            combo_box.setToolTip(name)
            combo_box.setFixedWidth(52)
            combo_box.activated.connect(self._emit_shape)
        self.scramble_action = ThemedAction(self, tr("Scramble"), self.scramble_requested.emit)
        self.moves_field = field = QLineEdit(
            placeholderText=tr("any"), maxLength=len(str(MAX_SCRAMBLE_MOVES)) - 1
        )
        field.setValidator(QIntValidator(0, MAX_SCRAMBLE_MOVES, self))
        field.setAccessibleName(tr("Moves to scramble"))
        tooltip = tr(
            "Distance from the goal: exact for up to 9 cells, else an upper bound. Empty means random."
        )
        set_tooltip(field, tooltip)
        field.setFixedWidth(48)
        field.returnPressed.connect(self.scramble_requested)
        size_row = create_row(
            create_label(tr("Size")), self.rows_box, create_label("×"), self.columns_box, spacing=4
        )
        scramble_row = create_row(
            create_button(self.scramble_action), field, create_label(tr("moves")), spacing=4
        )
        self.setLayout(create_row(mode_row, None, size_row, scramble_row, spacing=6))

    @property
    def move_count(self) -> int | None:
        count, is_number = self.locale().toInt(self.moves_field.text())
        return count if is_number else None

    def show_shape(self, shape: Shape) -> None:
        self.rows_box.select_value(shape.rows)
        self.columns_box.select_value(shape.columns)

    def _emit_shape(self) -> None:
        self.shape_selected.emit(Shape(self.rows_box.currentData(), self.columns_box.currentData()))
