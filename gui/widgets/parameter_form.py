"""A form generated from parameter declarations, with each error displayed at its field."""

import contextlib
from collections.abc import Callable, Collection, Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QLineEdit, QScrollArea, QWidget

from gui.app.theme import theme
from gui.app.translation import tr
from gui.models.formatting import format_setting
from gui.widgets.common import ThemedAction, ValueComboBox, create_button, create_label, set_role, set_tooltip
from solvers.core.parameters import Field, Parameters, format_value, get_fields, parse_parameters, to_dict
from solvers.errors import InputError
from solvers.text import Text

LABEL_WIDTH = 108
MAX_INLINE_CHOICE_WIDTH = 130  # Pixels of text that fit in a combo box beside its label in the sidebar.


class FieldGrid(QGridLayout):
    label_width = LABEL_WIDTH

    def fit_label_column(self) -> None:
        self.setColumnMinimumWidth(0, theme.scale_size(self.label_width))


def create_field_grid() -> FieldGrid:
    """Create a grid of labels and editors whose two columns align across forms."""
    grid = FieldGrid()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(4)
    grid.setColumnStretch(1, 1)
    grid.fit_label_column()
    theme.changed.connect(grid.fit_label_column)
    return grid


def _focus_editor(editor: QWidget) -> None:
    editor.setFocus()
    for scroll_area in editor.window().findChildren(QScrollArea):
        if scroll_area.isAncestorOf(editor):
            scroll_area.ensureWidgetVisible(editor)


class _FieldRow:
    def __init__(self, field: Field) -> None:
        info = field.info
        self.field, self.is_offered = field, True
        self.label = create_label(tr(info.label), wrap=True)
        self.error = create_label(role="error", wrap=True)
        self.editor: ValueComboBox | QCheckBox | QLineEdit
        if info.choices or (field.value_type is bool and field.is_optional):
            values = [*([None] if field.is_optional else []), *(info.choices or (True, False))]
            self.editor = ValueComboBox((value, format_setting(field, value)) for value in values)
        elif field.value_type is bool:
            self.editor = QCheckBox()
        else:
            self.editor = QLineEdit(placeholderText=tr(info.none_label) if field.is_optional else "")
        self.editor.setObjectName(field.name)
        self.editor.setAccessibleName(tr(info.label))
        for widget in (self.label, self.editor):
            set_tooltip(widget, tr(info.help))

    def get_value(self) -> Any:
        if isinstance(self.editor, ValueComboBox):
            return self.editor.currentData()
        if isinstance(self.editor, QCheckBox):
            return self.editor.isChecked()
        text = self.editor.text().strip()
        return None if self.field.is_optional and not text else text

    def set_value(self, value: Any) -> None:
        if isinstance(self.editor, ValueComboBox):
            self.editor.select_value(value)
        elif isinstance(self.editor, QCheckBox):
            self.editor.setChecked(value)
        else:
            self.editor.setText(format_value(value))

    def hide_choices(self, choices: Collection[str]) -> None:
        """The items remain, so that a selected one keeps its value. Keys skip only disabled items."""
        box: Any = self.editor
        for index in range(box.count()):
            box.view().setRowHidden(index, is_hidden := box.itemData(index) in choices)
            box.model().item(index).setEnabled(not is_hidden)

    def set_state(self, is_visible: bool, error: InputError | None) -> None:
        """Show or hide the row. A row with an `error` is always visible."""
        text = error.text if error else ""
        if isinstance(text, Text) and text.values.get("name") == self.field.name:
            text = Text(text.template, **{**text.values, "name": tr(self.field.info.label)})
        for widget in (self.label, self.editor):
            widget.setVisible(is_visible or bool(error))
        self.error.setText(tr(text))
        self.error.setVisible(bool(error))
        set_role(self.editor, "error" if error else "")


class ParameterForm(QWidget):
    """Fields that are not `is_basic` collapse under "Advanced", and inapplicable fields are hidden."""

    changed = Signal()  # On each keystroke or click that changes a value.
    committed = Signal()  # On a selection, on Enter, and when a modified field loses the focus.

    def __init__(
        self,
        parameters_type: type[Parameters],
        is_collapsible: bool = True,
        field_names: Collection[str] = (),
    ) -> None:
        """`field_names` limits the form to the named fields; the others keep their defaults."""
        super().__init__()
        self._parameters_type = parameters_type
        fields = [
            field for field in get_fields(parameters_type) if not field_names or field.name in field_names
        ]
        self._rows = {field.name: _FieldRow(field) for field in fields}
        self._advanced_rows = [
            row for row in self._rows.values() if is_collapsible and not row.field.info.is_basic
        ]
        self._is_expanded = False
        self._toggle = ThemedAction(self, tr("Advanced"), self._toggle_advanced, icon="next", colour="muted")
        self.advanced_button = create_button(self._toggle, flat=True, role="disclosure")
        self._inline_labels: list[QLabel] = []
        grid = self._grid = create_field_grid()
        self.setLayout(grid)
        for row in sorted(self._rows.values(), key=lambda row: row in self._advanced_rows):
            if row in self._advanced_rows[:1]:
                grid.addWidget(self.advanced_button, grid.rowCount(), 0, 1, 2, Qt.AlignmentFlag.AlignLeft)
            self._add_row(row, grid)
        theme.changed.connect(self._fit_labels)
        self._fit_labels()
        self.set_values({field.name: field.default for field in fields})

    def get_editor(self, name: str) -> Any:
        return self._rows[name].editor

    def set_unit(self, name: str, unit: str) -> None:
        """Display `unit`, which may be empty, in the label of the field `name`."""
        label = tr(self._rows[name].field.info.label)
        self._rows[name].label.setText(tr("{name} ({unit})", name=label, unit=unit) if unit else label)

    def limit_choices(self, list_choices: Callable[[Field], Collection[str] | None]) -> None:
        """Offer only the choices that `list_choices` returns for each field, and hide a field for None."""
        for row in self._rows.values():
            choices = list_choices(row.field)
            row.is_offered = choices is not None
            if row.field.info.choices:
                row.hide_choices(set(row.field.info.choices) - set(choices or ()))
        self.read_values()

    def pack_labels(self) -> None:
        """Give each label only the width of its text, for a form in a row instead of in the sidebar."""
        self._grid.label_width = 0
        self._grid.fit_label_column()
        for label in self._inline_labels:
            label.setWordWrap(False)
        self._fit_labels()

    def has_field(self, name: str) -> bool:
        return name in self._rows

    def reveal_editor(self, name: str) -> QWidget:
        """Return the editor of the field `name`, after expanding "Advanced" if it is there."""
        if self._rows[name] in self._advanced_rows and not self._is_expanded:
            self._toggle_advanced()
        return self._rows[name].editor

    def set_values(self, values: Parameters | Mapping[str, Any]) -> None:
        """Set the editors' values without emitting a signal."""
        for name, value in (to_dict(values) if isinstance(values, Parameters) else values).items():
            if name in self._rows:
                self._rows[name].set_value(value)
        self.read_values()

    def get_valid_values(self) -> dict[str, Any]:
        """Return the value of each field that parses, omitting the invalid fields."""
        values = {}
        for name, row in self._rows.items():
            with contextlib.suppress(InputError):
                values[name] = row.field.parse_value(row.get_value())
        return values

    def read_values(self, focus_error: bool = False) -> Any:
        """Return the valid parameters, or show the errors and return None. `focus_error` focuses one."""
        values = {field.name: field.default for field in get_fields(self._parameters_type)}
        errors = {}
        for name, row in self._rows.items():
            try:
                values[name] = row.field.parse_value(row.get_value())
            except InputError as error:
                values[name], errors[name] = row.get_value(), error
        for name in [name for name in errors if not self._rows[name].field.is_applicable(values)]:
            values[name] = self._rows[name].field.default
            del errors[name]
        parameters = None
        try:
            parameters = None if errors else parse_parameters(self._parameters_type, values)
        except InputError as error:
            errors[error.field if error.field in self._rows else next(iter(self._rows))] = error
        self._is_expanded |= any(row.field.name in errors for row in self._advanced_rows)
        self._toggle.set_icon("expanded" if self._is_expanded else "next")
        for name, row in self._rows.items():
            is_collapsed = not self._is_expanded and row in self._advanced_rows
            is_applicable = row.is_offered and row.field.is_applicable(values)
            row.set_state(is_applicable and not is_collapsed, errors.get(name))
        if focus_error and errors:
            _focus_editor(self.get_editor(next(iter(errors))))
        return parameters

    def show_error(self, error: InputError) -> bool:
        """Show `error` at `error.field` until the next change. Return False if the form lacks that field."""
        if row := self._rows.get(error.field or ""):
            row.set_state(True, error)
        return row is not None

    def _add_row(self, row: _FieldRow, grid: QGridLayout) -> None:
        row_index = grid.rowCount()
        if isinstance(row.editor, ValueComboBox) and row.editor.max_text_width > MAX_INLINE_CHOICE_WIDTH:
            grid.addWidget(row.label, row_index, 0, 1, 2)
            grid.addWidget(row.editor, row_index + 1, 0, 1, 2)
        else:
            self._inline_labels.append(row.label)
            grid.addWidget(row.label, row_index, 0)
            grid.addWidget(row.editor, row_index, 1)
        grid.addWidget(row.error, grid.rowCount(), 0, 1, 2)
        if isinstance(row.editor, QLineEdit):
            row.editor.textEdited.connect(self._on_value_changed)
            row.editor.editingFinished.connect(self.committed)
        else:
            signal = row.editor.activated if isinstance(row.editor, ValueComboBox) else row.editor.clicked
            signal.connect(self._on_value_changed)
            signal.connect(self.committed)

    def _fit_labels(self) -> None:
        """A label wraps only between words, so it must be as wide as its longest word."""
        for label in self._inline_labels:
            label.setMinimumWidth(0)
            label.setFixedWidth(
                max(theme.scale_size(self._grid.label_width), label.minimumSizeHint().width())
            )

    def _on_value_changed(self) -> None:
        self.read_values()
        self.changed.emit()

    def _toggle_advanced(self) -> None:
        self._is_expanded = not self._is_expanded
        self.read_values()
