"""The specification of a problem that the user writes."""

import dataclasses
from typing import Any

import msgspec
import numpy as np

from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Field
from solvers.core.problem import Problem
from solvers.core.serialisation import Index
from solvers.errors import CodeError
from solvers.problems.custom import serialisation
from solvers.problems.custom.algorithms import ALGORITHMS, is_algorithm_supported
from solvers.problems.custom.formats import CustomFormats, format_solution
from solvers.problems.custom.instance import Assignment, CustomInstance
from solvers.problems.custom.options import CustomOptions
from solvers.problems.custom.parameters import OPERATOR_KEYS, is_choice_supported, is_parameter_supported
from solvers.problems.custom.source_builder import get_source
from solvers.problems.custom.verifier import verify_solution
from solvers.text import Text

_REAL_SOURCE = """from solvers import Real
variables = Real(-1, 2, size=3)
def compute_cost(x):
    return x[0] ** 2 + x[1] ** 2 + x[2] ** 2
"""


class _SavedSolution(msgspec.Struct):
    x: list[Index | float | bool]


class CustomProblem(Problem[CustomInstance, Assignment]):
    name = "custom"
    title = "Custom"
    position = 7
    instance_type = CustomInstance
    solution_type = Assignment
    model = "solvers.problems.custom.search.model:CustomModel"
    algorithms = ALGORITHMS
    default_example = "knapsack"
    options = CustomOptions
    formats = CustomFormats()

    def list_algorithms(self, instance: CustomInstance) -> tuple[Algorithm, ...]:
        return tuple(algorithm for algorithm in ALGORITHMS if is_algorithm_supported(instance, algorithm))

    def list_choices(self, instance: CustomInstance, field: Field) -> tuple[str, ...] | None:
        if not (declaration := instance.declaration):
            return tuple(field.info.choices)
        if not is_parameter_supported(declaration, field.name):
            return None
        return tuple(
            choice
            for choice in field.info.choices
            if field.name not in OPERATOR_KEYS or is_choice_supported(declaration, field.name, choice)
        )

    def apply_options(self, instance: CustomInstance, options: CustomOptions) -> CustomInstance:
        if options.compile in (None, instance.is_compilation_enabled):
            return instance
        return dataclasses.replace(instance, is_compilation_enabled=bool(options.compile))

    def instance_to_json(self, instance: CustomInstance) -> dict[str, Any]:
        return serialisation.instance_to_json(instance)

    def instance_from_json(self, saved: Any) -> CustomInstance:
        return serialisation.instance_from_json(saved)

    def check_savable(self, instance: CustomInstance) -> None:
        get_source(instance)

    def pack_code(self, instance: CustomInstance) -> bytes:
        return serialisation.pack_code(instance)

    def unpack_code(self, instance: CustomInstance, payload: bytes) -> CustomInstance:
        return serialisation.unpack_code(instance, payload)

    def solution_from_json(self, instance: CustomInstance, saved: Any) -> Assignment:
        x = np.array(msgspec.convert(saved, _SavedSolution).x)
        if declaration := instance.declaration:
            with np.errstate(invalid="ignore"):
                converted: np.ndarray = x.astype(declaration.variables.dtype)
            x = converted if (converted == x).all() else x  # The verifier reports a fraction.
        return Assignment(x)

    def verify_solution(self, instance: CustomInstance, solution: Assignment) -> float:
        return verify_solution(instance, solution)

    def check_solution_form(self, instance: CustomInstance, solution: Assignment) -> None:
        if declaration := instance.known_declaration:
            declaration.variables.parse_values(solution.x)

    def create_fallback_solution(self, instance: CustomInstance, model: Any) -> Assignment | None:
        return None if model is None else model.get_best_sample()

    def create_warmup_instances(self) -> tuple[CustomInstance, ...]:
        return (CustomInstance(_REAL_SOURCE, is_trusted=True),)

    def is_maximisation(self, instance: CustomInstance) -> bool:
        return bool((declaration := instance.declaration) and declaration.maximise)

    def list_warnings(self, instance: CustomInstance) -> tuple[str, ...]:
        return tuple(warning.text for warning in instance.warnings)

    def describe_instance(self, instance: CustomInstance) -> str:
        if not (declaration := instance.known_declaration):
            return Text("Python code")
        variables = declaration.variables.describe_variables()
        if declaration.maximise:
            return Text("the maximum in {variables}", variables=variables)
        return Text("the minimum in {variables}", variables=variables)

    def format_solution(self, instance: CustomInstance, solution: Assignment) -> str:
        """A mistake in the user's `format_solution` must not lose the result."""
        try:
            return format_solution(instance, solution)
        except CodeError as error:
            return f"{error}\n{format_solution(instance.strip_derived_data(), solution)}"


PROBLEM = CustomProblem()
