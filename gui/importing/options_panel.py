"""The import preview's sidebar: the problem, and the options of the problem and of the file."""

import contextlib
from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPushButton, QScrollArea, QWidget

from gui.app.background_task import run_in_background
from gui.app.translation import tr
from gui.importing.import_result import ImportResult, can_read_files, get_option_fields
from gui.problems import has_view
from gui.widgets.common import LayoutItem, ValueComboBox, create_column, create_label, set_role, wrap_layout
from gui.widgets.dialogs import prompt_open_path
from gui.widgets.panes import SIDEBAR_WIDTH
from gui.widgets.parameter_form import ParameterForm, create_field_grid
from solvers.core.file_options import FileOptions
from solvers.core.parameters import Parameters, get_fields
from solvers.core.problem import Problem
from solvers.errors import InputError
from solvers.io.formats.map_reader import is_map
from solvers.io.source import Source
from solvers.io.tables.table import SUFFIXES
from solvers.io.tables.workbook import list_sheet_names
from solvers.problems import get_problem, get_problems

DISTANCE_FIELDS = ("table", "missing", "one_way", "travel")


class OptionsPanel(QScrollArea):
    edited = Signal()  # A form's value has changed, possibly by one keystroke.
    selected = Signal()  # An encoding, a sheet or a file of distances.
    problem_selected = Signal()

    def __init__(self, result: ImportResult, is_attaching: bool) -> None:
        """If `is_attaching`, the file contains distances, and only their options are offered."""
        super().__init__(widgetResizable=True)
        source = result.source
        problems = list(filter(has_view, filter(can_read_files, get_problems().values())))
        self.problem_box = ValueComboBox((problem.name, tr(problem.title)) for problem in problems)
        self.name_edit = QLineEdit(placeholderText=source.stem)
        self.encoding_box = ValueComboBox(_list_encodings())
        sheet_names = run_in_background(lambda: list_sheet_names(source), self, tr("Reading…"))
        self.sheet_box = ValueComboBox([(None, tr("automatic")), *((name, name) for name in sheet_names)])
        self._file_key, self._file_box = (
            ("encoding", self.encoding_box) if source.is_text else ("sheet", self.sheet_box)
        )
        self.file_form = ParameterForm(FileOptions, False, _list_file_fields(source))
        self.forms = {problem.name: _create_form(problem.options, is_attaching) for problem in problems}
        self._other_options: dict[str, Any] = {}  # Those without an editor, such as `columns`.
        self._browse_button = QPushButton(tr("Choose a file of distances…"), autoDefault=False)
        self._build_layout(is_attaching)
        for form in (self.file_form, *self.forms.values()):
            form.changed.connect(self.edited)
        self._file_box.activated.connect(self.selected)
        self.problem_box.activated.connect(self.problem_selected)
        self._browse_button.clicked.connect(self._select_matrix_file)
        self.show_options(result.problem, result.options)

    @property
    def problem(self) -> Problem:
        return get_problem(self.problem_box.currentData())

    @property
    def form(self) -> ParameterForm:
        return self.forms[self.problem.name]

    def show_options(self, problem: Problem, options: Mapping[str, Any]) -> None:
        """Select `problem`, and set its options to `options` or else to their defaults. Emit no signal."""
        self.problem_box.select_value(problem.name)
        self._other_options = {}
        fields = get_option_fields(problem)
        self.update_options({key: options.get(key, field.default) for key, field in fields.items()})
        for form in self.forms.values():
            form.setVisible(form is self.form)
        self._browse_button.setVisible(self.form.has_field("matrix"))

    def update_options(self, options: Mapping[str, Any]) -> None:
        for form in (self.file_form, self.form):
            form.set_values(options)
        if self._file_key in options:
            if self._file_box.findData(value := options[self._file_key]) < 0 and value is not None:
                self._file_box.addItem(value, value)
            self._file_box.select_value(value)
        self._other_options |= options

    def read_options(self) -> dict[str, Any] | None:
        """Return the options that differ from their defaults, or None if a field is invalid."""
        if self.file_form.read_values() is None or self.form.read_values() is None:
            return None
        values = self._other_options | self.file_form.get_valid_values() | self.form.get_valid_values()
        values[self._file_key] = self._file_box.currentData()
        fields = get_option_fields(self.problem)
        return {key: values[key] for key in fields if values[key] != fields[key].default}

    def highlight_editor(self, key: str | None) -> QWidget | None:
        """Reveal the editor of the option `key` as invalid, and return it if there is one."""
        set_role(self._file_box, "")
        editor: QWidget | None = self._file_box if key == self._file_key else None
        for form in (self.file_form, self.form):
            if key and form.has_field(key):
                editor = form.reveal_editor(key)
        if editor:
            set_role(editor, "error")
        return editor

    def _build_layout(self, is_attaching: bool) -> None:
        target_rows = [(tr("Open as"), self.problem_box), (tr("Name"), self.name_edit)]
        file_label = create_label(tr("The file"), "heading")
        file_label.setContentsMargins(0, 10, 0, 0)
        file_title = tr("Sheet") if self._file_box is self.sheet_box else tr("Encoding")
        parts: tuple[LayoutItem, ...] = (
            _create_editor_grid([] if is_attaching else target_rows),
            *self.forms.values(),
            file_label,
            _create_editor_grid([(file_title, self._file_box)]),
            self.file_form,
            self._browse_button,
        )
        self.setWidget(wrap_layout(create_column(*parts, None, margins=(12, 12, 12, 0), spacing=4)))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedWidth(SIDEBAR_WIDTH)

    def _select_matrix_file(self) -> None:
        if path := prompt_open_path(self, tr("Distances between these locations"), tr("Tables"), SUFFIXES):
            self.update_options({"matrix": str(path)})
            self.selected.emit()


def _list_file_fields(source: Source) -> tuple[str, ...]:
    if source.is_workbook:
        return "hidden_rows", "decimal"
    with contextlib.suppress(InputError):  # The preview may be asking for the encoding.
        if is_map(source):
            return ("map_points",)
    return "separator", "decimal"


def _create_form(options_type: type[Parameters], is_attaching: bool) -> ParameterForm:
    """Create a problem's form. If it has basic fields, the others are collapsed."""
    fields = [field for field in get_fields(options_type) if field.name != "columns"]
    fields = [field for field in fields if not is_attaching or field.name in DISTANCE_FIELDS] or fields
    has_basic_fields = any(field.info.is_basic for field in fields)
    return ParameterForm(options_type, has_basic_fields, [field.name for field in fields])


def _create_editor_grid(rows: Sequence[tuple[str, QWidget]]) -> QGridLayout:
    grid = create_field_grid()
    for row, (title, editor) in enumerate(rows):
        editor.setAccessibleName(title)
        grid.addWidget(create_label(title), row, 0)
        grid.addWidget(editor, row, 1)
    return grid


def _list_encodings() -> list[tuple[str | None, str]]:
    return [
        (None, tr("automatic")),
        ("utf-8", "UTF-8"),
        ("utf-16", "UTF-16"),
        ("cp1252", tr("Western (Windows-1252)")),
        ("mac-roman", tr("Western (Mac)")),
        ("cp850", tr("Western (DOS)")),
        ("cp1250", tr("Central European (Windows-1250)")),
        ("cp1257", tr("Baltic (Windows-1257)")),
        ("cp1251", tr("Cyrillic (Windows-1251)")),
        ("cp1253", tr("Greek (Windows-1253)")),
        ("cp1254", tr("Turkish (Windows-1254)")),
        ("cp1255", tr("Hebrew (Windows-1255)")),
        ("cp1256", tr("Arabic (Windows-1256)")),
        ("gb18030", tr("Simplified Chinese (GBK)")),
        ("cp950", tr("Traditional Chinese (Big5)")),
        ("cp932", tr("Japanese (Shift JIS)")),
        ("cp949", tr("Korean (EUC-KR)")),
    ]
