"""The fields above the plot: the formula and, on request, the constraints and integer variables."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from gui.app.translation import tr
from gui.problems.function.formula_field import FormulaField
from gui.widgets.common import (
    ErrorLabel,
    ThemedAction,
    create_button,
    create_column,
    create_label,
    create_row,
    set_role,
    set_tooltip,
    wrap_layout,
)
from solvers.errors import InputError
from solvers.problems.function.formula.tokeniser import FormulaError
from solvers.problems.function.instance import FunctionInstance

FIELD_NAMES = ("formula", "constraints", "integers")


class FormulaEditor(QWidget):
    changed = Signal()  # On each keystroke.
    committed = Signal()

    def __init__(self, *buttons: QWidget) -> None:
        """`buttons` are placed after the formula."""
        super().__init__()
        self.formula = FormulaField(
            tr("Formula"), tr("Such as 4x^2 + sin(pi y), or sum(x[i]^2, i=1..n). Press Enter to apply it.")
        )
        self.constraints = FormulaField(
            tr("Constraints"),
            tr("Equalities and inequalities, separated by semicolons or by new lines (Shift+Enter)."),
        )
        self.constraints.setPlaceholderText("x^2 + y^2 <= 1; y = x^2")
        self.integers = QLineEdit(placeholderText=tr("none"))
        self.integers.setMaximumWidth(100)
        self.integers.setAccessibleName(tr("Integer variables"))
        set_tooltip(self.integers, tr("The variables that take only whole values: x, y or x1..x5, or all."))
        self.error_label = ErrorLabel()
        self.reveal_action = ThemedAction(
            self, tr("Constraints"), self._reveal_constraints, icon="next", colour="muted"
        )
        set_tooltip(self.reveal_action, tr("Add constraints, or make variables integers."))
        self._reveal_button = create_button(self.reveal_action, flat=True, role="disclosure")
        formula_items = create_label("f =", "title"), self.formula, self._reveal_button, *buttons
        items = create_label(tr("Subject to")), self.constraints, create_label(tr("Integers")), self.integers
        self._constraint_row = wrap_layout(create_row(*items, margins=(0, 0, 4, 0), grow=self.constraints))
        formula_row = create_row(*formula_items, grow=self.formula)
        self.setLayout(create_column(formula_row, self._constraint_row, self.error_label, spacing=4))
        for field in (self.formula, self.constraints):
            field.textChanged.connect(self.changed)
            field.committed.connect(self.committed)
        self.integers.editingFinished.connect(self.committed)
        self._instance_texts: dict[str, str] = {}  # As the fields return them: Qt normalises line breaks.

    def show_instance(self, instance: FunctionInstance) -> None:
        self.formula.show_text(instance.formula)
        self.constraints.show_text(instance.constraints)
        self.integers.setText(instance.integers)
        self._instance_texts = self._get_texts()
        self.show_error(None)
        is_editing = self.constraints.hasFocus() or self.integers.hasFocus()
        self._set_constraints_visible(bool(instance.constraints or instance.integers) or is_editing)

    def read_changes(self) -> dict[str, Any]:
        """Return the options whose fields differ from the instance."""
        return {name: text for name, text in self._get_texts().items() if text != self._instance_texts[name]}

    def show_error(self, error: InputError | None) -> None:
        self.error_label.set_error(error)
        field_name = error.field if error else None
        span = (error.start, error.end) if isinstance(error, FormulaError) else None
        self.formula.underline_span(span if field_name == "formula" else None)
        self.constraints.underline_span(span if field_name == "constraints" else None)
        set_role(self.integers, "error" if field_name == "integers" else "")

    def set_read_only(self, read_only: bool) -> None:
        for field in (self.formula, self.constraints, self.integers):
            field.setReadOnly(read_only)
        self.reveal_action.setEnabled(not read_only)

    def _get_texts(self) -> dict[str, str]:
        texts = self.formula.toPlainText(), self.constraints.toPlainText(), self.integers.text()
        return dict(zip(FIELD_NAMES, texts, strict=True))

    def _reveal_constraints(self) -> None:
        self._constraint_row.show()
        self.constraints.setFocus()
        self._set_constraints_visible(True)

    def _set_constraints_visible(self, is_visible: bool) -> None:
        self._constraint_row.setVisible(is_visible)
        self._reveal_button.setVisible(not is_visible)
