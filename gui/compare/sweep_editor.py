"""The editor of swept parameters and their values."""

import contextlib
import functools
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from gui.app.translation import tr
from gui.widgets.common import ValueComboBox, create_column, format_tooltip
from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Field
from solvers.errors import InputError
from solvers.experiments.plan import Sweep, split_values

type FieldLister = Callable[[Algorithm], Sequence[Field]]  # The parameters that can be swept.
type ValueSuggester = Callable[[Field], Sequence[str]]


class SweepRow(QWidget):
    changed = Signal()

    def __init__(self, list_fields: FieldLister, suggest_values: ValueSuggester, placeholder: str) -> None:
        super().__init__()
        self._list_fields, self._list_suggestions = list_fields, suggest_values
        self.key_box, self.values_edit = ValueComboBox(), QLineEdit(placeholderText=placeholder)
        self.key_box.setAccessibleName(tr("Parameter to sweep"))
        self.values_edit.setAccessibleName(tr("Values to try"))
        self._fields: dict[str, Field] = {}
        self.setLayout(create_column(self.key_box, self.values_edit, spacing=2))
        self.key_box.activated.connect(self._suggest_values)
        self.values_edit.textEdited.connect(self.changed)

    @property
    def sweep(self) -> Sweep | None:
        algorithm_name, _, key = (self.key_box.currentData() or "").rpartition(".")
        return Sweep(key, split_values(self.values_edit.text()), algorithm_name or None) if key else None

    def show_sweep(self, sweep: Sweep | None, algorithms: Sequence[Algorithm]) -> None:
        """The row is left empty if none of `algorithms` has the swept parameter."""
        algorithm_counts = Counter(
            field.name for algorithm in algorithms for field in self._list_fields(algorithm)
        )
        entries: dict[str, tuple[str, Field]] = {}
        for algorithm in algorithms:
            for field in self._list_fields(algorithm):
                name = tr(field.info.label)
                if algorithm_counts[field.name] > 1 or len(algorithms) == 1:
                    entries.setdefault(field.name, (name, field))
                if len(algorithms) > 1:
                    entries[f"{algorithm.name}.{field.name}"] = (f"{name} ({tr(algorithm.title)})", field)
        self._fields = {key: field for key, (_, field) in entries.items()}
        # Basic parameters come first, then a separator and the advanced ones.
        items = sorted((not field.info.is_basic, text, key) for key, (text, field) in entries.items())
        self.key_box.set_items([("", tr("Choose a parameter…")), *((key, text) for _, text, key in items)])
        if 0 < (basic_count := sum(field.info.is_basic for field in self._fields.values())) < len(items):
            self.key_box.insertSeparator(1 + basic_count)
        owners = [algorithm.name for algorithm in algorithms if sweep and sweep.find_field(algorithm)]
        if sweep and owners:
            is_unqualified = len(owners) > 1 or len(algorithms) == 1
            self.key_box.select_value(sweep.key if is_unqualified else f"{owners[0]}.{sweep.key}")
            self.values_edit.setText(
                ", ".join("auto" if value is None else str(value) for value in sweep.values)
            )
            self.values_edit.setCursorPosition(0)
        self._update_tooltip()

    def _suggest_values(self) -> None:
        if field := self._fields.get(self.key_box.currentData()):
            self.values_edit.setText(", ".join(self._list_suggestions(field)))
            self.values_edit.setCursorPosition(0)
        self._update_tooltip()
        self.changed.emit()
        if field:
            self.values_edit.setFocus()
            self.values_edit.selectAll()

    def _update_tooltip(self) -> None:
        field = self._fields.get(self.key_box.currentData())
        self.values_edit.setVisible(field is not None)
        self.setToolTip(
            format_tooltip(f"{tr(field.info.help)}\n{', '.join(field.info.choices)}".strip()) if field else ""
        )


class SweepEditor(QWidget):
    """One empty row is always visible. A row with one value only sets its parameter."""

    changed = Signal()

    def __init__(
        self, list_fields: FieldLister, suggest_values: ValueSuggester | None = None, placeholder: str = ""
    ) -> None:
        super().__init__()
        self._create_row = functools.partial(
            SweepRow,
            list_fields,
            suggest_values or _list_suggested_values,
            placeholder or tr("comma-separated values"),
        )
        self.rows: list[SweepRow] = []
        self._algorithms: Sequence[Algorithm] = ()
        self._column = create_column()
        self.setLayout(self._column)

    @property
    def sweeps(self) -> tuple[Sweep, ...]:
        return tuple(sweep for row in self.rows if (sweep := row.sweep))

    def show_sweeps(self, sweeps: Sequence[Sweep], algorithms: Sequence[Algorithm]) -> None:
        self._algorithms = algorithms
        while len(self.rows) < len(sweeps):
            self._add_row()
        for index, row in enumerate(self.rows):
            row.show_sweep(sweeps[index] if index < len(sweeps) else None, algorithms)
        self._ensure_empty_row()

    def _add_row(self) -> None:
        self.rows.append(self._create_row())
        self._column.addWidget(self.rows[-1])
        self.rows[-1].show_sweep(None, self._algorithms)
        self.rows[-1].changed.connect(self._ensure_empty_row)
        self.rows[-1].changed.connect(self.changed)
        if len(self.rows) > 1:  # A new widget would otherwise be last in the tab order.
            self.setTabOrder(self.rows[-2].values_edit, self.rows[-1].key_box)
            self.setTabOrder(self.rows[-1].key_box, self.rows[-1].values_edit)

    def _ensure_empty_row(self) -> None:
        if all(row.sweep for row in self.rows):
            self._add_row()
        empty_row = next(row for row in self.rows if not row.sweep)
        for row in self.rows:
            row.setVisible(row is empty_row or bool(row.sweep))


def _list_suggested_values(field: Field) -> list[str]:
    """Return every choice, or the default with its half and its double."""
    if field.info.choices or field.value_type is bool:
        return list(field.info.choices or ("on", "off"))
    values: list[Any] = []
    for factor in (0.5, 1, 2) if isinstance(field.default, int | float) else ():
        with contextlib.suppress(InputError):
            values.append(field.parse_value(field.value_type(field.default * factor)))
    return [f"{value:g}" for value in dict.fromkeys(values)]
