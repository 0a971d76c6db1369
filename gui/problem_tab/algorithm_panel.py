"""The view of a SettingsModel: algorithm, preset, parameters, budget and initial solution."""

import functools
from collections.abc import Iterable
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.app.theme import theme
from gui.app.translation import tr
from gui.models.tab_model import TabModel
from gui.problem_tab.preset_row import PresetRow
from gui.widgets.charts import Chart
from gui.widgets.common import (
    ErrorLabel,
    ThemedAction,
    ValueComboBox,
    create_column,
    create_icon_button,
    create_label,
    create_row,
    format_tooltip,
    wrap_layout,
)
from gui.widgets.parameter_form import ParameterForm
from solvers.core.algorithm import Algorithm
from solvers.core.parameters import get_fields
from solvers.errors import InputError
from solvers.runs.budget import Budget


class AlgorithmPanel(QWidget):
    def __init__(self, model: TabModel) -> None:
        super().__init__()
        self._document, self._settings = model.document, (settings := model.settings)
        self._forms: dict[str, ParameterForm] = {}  # By algorithm name, created on first use.
        self._displayed_algorithm: Algorithm | None = None
        self._listed_algorithms: list[Algorithm] = []
        self.algorithm_box = ValueComboBox()
        self.algorithm_box.setAccessibleName(tr("Algorithm"))
        self.preset_row = PresetRow(settings)
        self.preset_box = self.preset_row.preset_box
        self.budget_form = ParameterForm(Budget)
        self.error_label = ErrorLabel()
        self.fitting_label = create_label(role="muted", wrap=True)
        self._summary_label = create_label(role="muted", wrap=True)
        self._preview = _create_preview_chart()
        self.preview_curve = self._preview.plot.plot(antialias=True)
        self._initial_label = create_label(wrap=True)
        clear_action = ThemedAction(
            self, tr("Clear initial solution"), lambda: settings.set_initial_solution(None), icon="close"
        )
        self._initial_row = wrap_layout(
            create_row(self._initial_label, create_icon_button(clear_action), grow=self._initial_label)
        )
        self._form_column = create_column()
        header = (create_label(tr("Algorithm"), "heading"), self.algorithm_box, self.error_label)
        parameters = (self._summary_label, self.preset_row, wrap_layout(self._form_column), self._preview)
        budget_label = create_label(tr("Budget"), "heading")
        budget = create_column(
            budget_label, self.budget_form, self.fitting_label, margins=(0, 6, 0, 0), spacing=4
        )
        self.setLayout(create_column(*header, *parameters, self._initial_row, budget, spacing=4))
        self.algorithm_box.activated.connect(self._store_algorithm)
        self.preset_row.failed.connect(self.error_label.set_error)
        self.budget_form.changed.connect(self._store_budget)
        model.instance_changed.connect(self._list_choices)
        settings.changed.connect(self._show_settings)
        settings.initial_solution_changed.connect(self._show_initial_solution)
        settings.validation_failed.connect(self._reveal_errors)
        theme.changed.connect(self._draw_preview)
        self._show_settings()
        self._show_initial_solution()

    @property
    def form(self) -> ParameterForm:
        """The form of the selected algorithm."""
        return self._forms[self._settings.algorithm.name]

    def show_error(self, error: InputError) -> bool:
        """Show `error` beside its field, and return whether this panel has that field."""
        if error.field != "algorithm":
            return self.form.show_error(error) or self.budget_form.show_error(error)
        self.error_label.set_error(error)
        return True

    def clear_errors(self) -> None:
        """Remove what `show_error` added. Invalid fields remain marked."""
        self.error_label.hide()
        for form in (self.form, self.budget_form):
            form.read_values()

    def _reveal_errors(self) -> None:
        for form in (self.form, self.budget_form):
            form.read_values(True)

    def _store_algorithm(self) -> None:
        self._settings.select_algorithm(self.algorithm_box.currentData())

    def _store_parameters(self) -> None:
        self._settings.update_parameters(_read_inputs(self.form, self._settings.parameter_values))

    def _store_budget(self) -> None:
        self._settings.update_budget(_read_inputs(self.budget_form, self._settings.budget_values))

    def _show_settings(self) -> None:
        settings = self._settings
        if settings.algorithm is not self._displayed_algorithm:
            self._show_algorithm(settings.algorithm)
        self.preset_row.show_preset()
        for form, values in (
            (self.form, settings.parameter_values),
            (self.budget_form, settings.budget_values),
        ):
            if _read_inputs(form, values) != values:  # Otherwise the text being typed would be reformatted.
                form.set_values(values)
        self.clear_errors()
        self._draw_preview()
        self._show_fitting()

    def _show_fitting(self) -> None:
        settings = self._settings
        parameters, budget = settings.parameters, settings.budget
        text = settings.algorithm.describe_fitting(parameters, budget) if parameters and budget else ""
        self.fitting_label.setText(tr(text))
        self.fitting_label.setVisible(bool(text))

    def _show_algorithm(self, algorithm: Algorithm) -> None:
        self._displayed_algorithm = algorithm
        for form in self._forms.values():
            form.hide()
        if algorithm.name not in self._forms:
            self._add_form(algorithm)
        self.form.show()
        self._list_choices()
        self.algorithm_box.setToolTip(format_tooltip(tr(algorithm.summary)))
        self.preset_row.list_presets()
        self.preset_row.setVisible(bool(algorithm.presets or get_fields(algorithm.parameters)))
        self._summary_label.setText(tr(algorithm.summary))
        self._summary_label.setVisible(not algorithm.preview)

    def _list_choices(self) -> None:
        """Offer the algorithms and operators that suit the instance. Selected ones stay, with an error."""
        problem, selected = self._settings.problem, self._settings.algorithm
        names = {
            algorithm.name for algorithm in (selected, *problem.list_algorithms(self._document.instance))
        }
        algorithms = [algorithm for algorithm in problem.algorithms if algorithm.name in names]
        if algorithms != self._listed_algorithms:
            self._listed_algorithms = algorithms
            self.algorithm_box.set_items((algorithm.name, tr(algorithm.title)) for algorithm in algorithms)
            for index, algorithm in enumerate(algorithms):
                tooltip = format_tooltip(tr(algorithm.summary))
                self.algorithm_box.setItemData(index, tooltip, Qt.ItemDataRole.ToolTipRole)
        self.algorithm_box.select_value(selected.name)
        self.form.limit_choices(functools.partial(problem.list_choices, self._document.instance))

    def _add_form(self, algorithm: Algorithm) -> None:
        form = self._forms[algorithm.name] = ParameterForm(algorithm.parameters)
        form.changed.connect(self._store_parameters)
        self._form_column.addWidget(form)
        # A widget that is created late would otherwise be last in the tab order.
        previous: QWidget = self.preset_row.delete_button
        for widget in form.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                self.setTabOrder(previous, widget)
                previous = widget

    def _show_initial_solution(self) -> None:
        self._initial_label.setText(tr(self._settings.initial_solution_caption))
        self._initial_row.setVisible(self._settings.initial_solution is not None)

    def _draw_preview(self) -> None:
        create_preview, preview = self._settings.algorithm.preview, None
        if create_preview:
            if (parameters := self._settings.parameters) is None:
                return
            preview = create_preview(parameters)
        self._preview.setVisible(preview is not None)
        if preview:
            self._preview.setFixedHeight(theme.scale_size(124))
            self._preview.title.setFont(self._preview.x_label.font())
            self._preview.y_axis.setWidth(theme.scale_size(30))
            self._preview.title.setText(tr(preview.title))
            self._preview.x_label.setText(tr(preview.x_label))
            pen = pg.mkPen(theme.colours.highlight, width=theme.scale_line(2))
            self.preview_curve.setData(preview.x, preview.y, pen=pen)


def _create_preview_chart() -> Chart:
    chart = Chart()
    chart.setProperty("figure", False)
    chart.title.setProperty("role", "muted")
    chart.plot.setMouseEnabled(False, False)
    return chart


def _read_inputs(form: ParameterForm, names: Iterable[str]) -> dict[str, Any]:
    """Return the value of each field in `names`, or its text if that is invalid."""
    values = form.get_valid_values()
    return {name: values[name] if name in values else form.get_editor(name).text() for name in names}
