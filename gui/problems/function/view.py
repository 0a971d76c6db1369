"""The Function tab's formula editor, fields and plot."""

from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from gui.app.translation import tr
from gui.problems.function.best_point import BestPointBar
from gui.problems.function.canvas import FunctionCanvas
from gui.problems.function.formula_editor import FIELD_NAMES, FormulaEditor
from gui.widgets.common import (
    ErrorLabel,
    ThemedAction,
    ValueComboBox,
    create_column,
    create_icon_button,
    create_label,
    create_row,
    create_surface,
    set_role,
    set_tooltip,
    wrap_layout,
)
from gui.widgets.parameter_form import ParameterForm, create_field_grid
from gui.widgets.problem_view import ProblemView
from solvers.core.problem import Problem
from solvers.errors import InputError
from solvers.problems.function.bounds import format_bounds
from solvers.problems.function.instance import FunctionInstance, Point
from solvers.problems.function.options import FunctionOptions, apply_options, parse_point


class FunctionView(ProblemView):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.canvas, self.start_error = FunctionCanvas(), ErrorLabel()
        self.follow_box = QCheckBox(tr("Follow"))
        set_tooltip(self.follow_box, tr("Zoom in as the population converges."))
        self.follow_box.toggled.connect(self._on_follow_toggled)
        self.best_point = BestPointBar(self.follow_box)
        self.form = ParameterForm(
            FunctionOptions, is_collapsible=False, field_names=("bounds", "dimension", "sense")
        )
        self.form.get_editor("sense").removeItem(0)  # The item for None: an instance has a sense.
        self.start_field = QLineEdit(placeholderText=tr("click the plot"))
        self.start_field.setAccessibleName(tr("Start"))
        set_tooltip(self.start_field, tr("The initial point: one value per variable, separated by commas."))
        start_row = create_field_grid()
        start_row.addWidget(create_label(tr("Start")), 0, 0)
        start_row.addWidget(self.start_field, 0, 1)
        self.controls = wrap_layout(create_column(self.form, start_row, self.start_error, spacing=4))
        self.x_axis_box, self.y_axis_box, axis_row = ValueComboBox(), ValueComboBox(), create_row()
        for combo_box, name in ((self.x_axis_box, tr("X axis")), (self.y_axis_box, tr("Y axis"))):
            combo_box.setAccessibleName(name)
            combo_box.activated.connect(self._redraw_view)
            axis_row.addLayout(create_row(create_label(name), combo_box))
        self._axis_selectors = wrap_layout(create_row(axis_row, None))
        show_help = ThemedAction(self, tr("How to write a formula"), self._show_syntax_help, icon="help")
        buttons = map(
            create_icon_button, (show_help, ThemedAction(self, tr("Fit"), self.fit_view, icon="fit"))
        )
        self.editor = FormulaEditor(*buttons)
        self.formula, self.formula_error = self.editor.formula, self.editor.error_label
        header = create_surface(
            create_column(self.editor, self._axis_selectors, margins=(10, 8, 6, 2), spacing=4)
        )
        self.setLayout(create_column(header, self.canvas, self.best_point, spacing=0, grow=self.canvas))
        self._initial_point: Point | None = None
        self._validation_timer = QTimer(self, singleShot=True, interval=700)
        self._validation_timer.timeout.connect(self._validate_formula)
        self.editor.changed.connect(self._validation_timer.start)
        self.editor.committed.connect(self._apply_fields)
        self.form.committed.connect(self._apply_fields)
        self.start_field.editingFinished.connect(self._apply_start_field)
        self.canvas.clicked.connect(self._select_initial_point)

    def get_drawing_widget(self) -> QWidget:
        return self.canvas

    def populate_editors(self) -> None:
        self.editor.show_instance(self.instance)
        self._validation_timer.stop()
        self.form.set_values(self._get_instance_values())
        for combo_box in (self.x_axis_box, self.y_axis_box):
            combo_box.set_items((index, self.instance.program.names[index]) for index in self._free_variables)

    def draw_instance(self, is_new: bool) -> None:
        variables, x_axis = self._free_variables, self.x_axis_box.currentData()
        if self.y_axis_box.currentData() == x_axis and len(variables) > 1:
            self.y_axis_box.select_value(next(variable for variable in variables if variable != x_axis))
        self._axis_selectors.setVisible(len(variables) > 2)
        self.canvas.show_function(self.instance, (x_axis, self.y_axis_box.currentData())[: len(variables)])

    def draw_display(self) -> None:
        # The start's dimension may differ while a run of an earlier instance is displayed.
        start = self._initial_point
        self.canvas.show_display(
            self.display, start if start and len(start.x) == self.instance.dimension else None
        )
        self.best_point.show_point(self.instance.program.names, self.display.snapshot.best)
        self.follow_box.setVisible(self.follow_box.isChecked() or self.display.snapshot.overlay is not None)
        if self.follow_box.isChecked():
            self.canvas.follow_population()

    def set_read_only(self, read_only: bool) -> None:
        super().set_read_only(read_only)
        self.editor.set_read_only(read_only)

    def show_error(self, error: InputError) -> bool:
        if error.field in FIELD_NAMES:
            self.editor.show_error(error)
        elif error.field == "start":
            self.start_error.set_error(error)
            set_role(self.start_field, "error")
        return error.field in (*FIELD_NAMES, "start") or self.form.show_error(error)

    def commit_edits(self) -> bool:
        return self.read_only or (self._apply_fields() and self._apply_start_field())

    def show_initial_solution(self, solution: Any) -> None:
        self._initial_point = solution
        self.start_field.setText(", ".join(f"{value:.10g}" for value in solution.x) if solution else "")
        self.start_field.setCursorPosition(0)
        self.start_error.hide()
        set_role(self.start_field, "")
        if self.instance is not None:
            self.draw_display()

    def zoom_view(self, factor: float) -> None:
        self.canvas.zoom_view(factor)

    def fit_view(self) -> None:
        self.canvas.fit_view()

    @property
    def _free_variables(self) -> list[int]:
        return [index for index, (low, high) in enumerate(self.instance.bounds) if low < high] or [0]

    def _get_instance_values(self) -> dict[str, Any]:
        instance, sense = self.instance, "max" if self.instance.maximise else "min"
        return {"bounds": format_bounds(instance.bounds), "dimension": instance.dimension, "sense": sense}

    def _create_instance(self) -> FunctionInstance:
        """Apply only the changed fields, so that a new formula can determine the dimension."""
        options, old_values = self.form.read_values(), self._get_instance_values()
        new_values = {name: getattr(options, name, None) for name in old_values}
        changes = {name: value for name, value in new_values.items() if value != old_values[name]}
        return apply_options(self.instance, FunctionOptions(**self.editor.read_changes(), **changes))

    def _apply_fields(self) -> bool:
        self._validation_timer.stop()
        self.editor.show_error(None)
        return self.form.read_values() is not None and self.apply_edit(self._create_instance)

    def _validate_formula(self) -> None:
        self.editor.show_error(None)
        try:
            self._create_instance()
        except InputError as error:
            self.show_error(error)

    def _on_follow_toggled(self) -> None:
        self.canvas.fit_view()
        self.draw_display()

    def _apply_start_field(self) -> bool:
        text = self.start_field.text().strip()
        if self.start_field.isModified():
            try:
                self.initial_solution_selected.emit(parse_point(self.instance, text) if text else None)
            except InputError as error:
                self.show_error(error)
                return False
        return True

    def _select_initial_point(self, point: Point) -> None:
        if self.read_only:
            return
        try:
            self.instance.evaluate_point(point)
        except InputError as error:
            self.notified.emit(tr(error.text))
        else:
            self.initial_solution_selected.emit(point)

    def _show_syntax_help(self) -> None:
        text = tr(
            "Write x, y and z, or x1, x2 and so on, with + - * / ^, pi and e. Functions include sin, cos, "
            "tan, exp, log, sqrt, abs, floor, min and max. sum(x[i]^2, i=1..n) and prod run over an index. "
            "You can also paste a formula from Python, numpy, MATLAB, Excel or LaTeX."
        )
        self.notified.emit(text)


VIEW = FunctionView
