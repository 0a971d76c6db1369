"""A tab's algorithm, presets, parameters, budget and initial solution."""

import contextlib
from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QObject, Signal

from solvers.core.parameters import Parameters, get_fields, parse_parameters, to_dict
from solvers.core.problem import Problem
from solvers.errors import InputError
from solvers.runs.budget import Budget
from solvers.runs.request import Request
from solvers.storage.workspace import FormValues, TabSettings


class SettingsModel(QObject):
    """Each algorithm retains its values while another is selected. Invalid input is held as its text."""

    changed = Signal()
    initial_solution_changed = Signal()
    validation_failed = Signal()  # The view should focus the first invalid field.

    def __init__(self, problem: Problem, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.problem = problem
        self.algorithm = problem.get_algorithm(problem.default_algorithm)
        self.budget_values = to_dict(Budget())
        self.initial_solution: Any = None
        self.initial_solution_caption = ""  # A Text, which the view translates.
        self._forms: dict[str, FormValues] = {}  # By algorithm name.
        self._temporary_budget: dict[str, tuple[Any, Any]] = {}  # By field: its value, and the replaced one.

    @property
    def preset(self) -> str:
        return self._get_form().preset

    @property
    def parameter_values(self) -> Mapping[str, Any]:
        return self._get_form().values

    @property
    def parameters(self) -> Parameters | None:
        """None while a value is invalid."""
        return _parse_form(self.algorithm.parameters, self.parameter_values)

    @property
    def budget(self) -> Budget | None:
        """None while a value is invalid."""
        return _parse_form(Budget, self.budget_values)

    def select_algorithm(self, name: str, preset: str | None = None) -> None:
        """Select an algorithm, and reset its parameters to `preset` if there is one."""
        self.algorithm = self.problem.get_algorithm(name)
        if preset:
            self._forms[name] = self._create_form(name, preset)
        self.changed.emit()

    def update_parameters(self, values: Mapping[str, Any]) -> None:
        self._get_form().values.update(values)
        self.changed.emit()

    def update_budget(self, values: Mapping[str, Any]) -> None:
        self.budget_values.update(values)
        self.changed.emit()

    def set_temporary_budget(self, budget: Budget) -> None:
        """Use `budget`, such as a lesson's, until `revert_temporary_budget`."""
        self.revert_temporary_budget()
        values = to_dict(budget)
        self._temporary_budget = {name: (value, self.budget_values[name]) for name, value in values.items()}
        self.update_budget(values)

    def revert_temporary_budget(self) -> None:
        """Restore the values that the temporary budget replaced, except where the user has changed one."""
        fields, self._temporary_budget = self._temporary_budget, {}
        if replaced := {name: old for name, (new, old) in fields.items() if self.budget_values[name] == new}:
            self.update_budget(replaced)

    def set_initial_solution(self, solution: Any, caption: str = "") -> None:
        self.initial_solution, self.initial_solution_caption = solution, caption
        self.initial_solution_changed.emit()

    def load_request(self, request: Request, include_budget: bool = True) -> None:
        """Adopt the algorithm, preset and parameters of `request`, but not its initial solution."""
        self._forms[request.algorithm.name] = FormValues(request.preset, to_dict(request.parameters))
        if include_budget:
            self.budget_values = to_dict(request.budget)
        self.select_algorithm(request.algorithm.name)

    def create_request(self, instance: Any, reveal_errors: bool = False) -> Request | None:
        """Return None while a value is invalid."""
        parameters, budget = self.parameters, self.budget
        if parameters is None or budget is None:
            if reveal_errors:
                self.validation_failed.emit()
            return None
        return Request(
            self.problem, instance, self.algorithm, parameters, budget, self.preset, self.initial_solution
        )

    def capture_state(self) -> TabSettings:
        """Return the valid values, omitting algorithms that are still at their defaults."""
        forms = {}
        for name, form in self._forms.items():
            schema = self.problem.get_algorithm(name).parameters
            valid_form = FormValues(form.preset, _parse_valid_values(schema, form.values))
            if valid_form != self._create_form(name):
                forms[name] = valid_form
        return TabSettings(self.algorithm.name, forms, _parse_valid_values(Budget, self.budget_values))

    def restore_state(self, state: TabSettings) -> None:
        self._forms = {name: self._create_form(name, form.preset) for name, form in state.forms.items()}
        for name, form in state.forms.items():
            self._forms[name].values.update(form.values)
        self.budget_values = to_dict(Budget()) | state.budget
        self.select_algorithm(state.algorithm)

    def _create_form(self, name: str, preset: str = "default") -> FormValues:
        return FormValues(preset, to_dict(self.problem.get_algorithm(name).create_parameters(preset)))

    def _get_form(self) -> FormValues:
        if (name := self.algorithm.name) not in self._forms:
            self._forms[name] = self._create_form(name)
        return self._forms[name]


def _parse_valid_values(schema: type[Parameters], values: Mapping[str, Any]) -> dict[str, Any]:
    valid_values = {}
    for field in get_fields(schema):
        with contextlib.suppress(InputError):
            valid_values[field.name] = field.parse_value(values[field.name])
    return valid_values


def _parse_form[T: Parameters](schema: type[T], values: Mapping[str, Any]) -> T | None:
    """Return None if an applicable field is invalid. Other invalid fields take their defaults."""
    valid_values = _parse_valid_values(schema, values)
    invalid_fields = [field for field in get_fields(schema) if field.name not in valid_values]
    if not any(field.is_applicable({**values, **valid_values}) for field in invalid_fields):
        with contextlib.suppress(InputError):
            return parse_parameters(schema, valid_values)
    return None
