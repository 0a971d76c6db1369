"""The problem specification of function optimisation."""

from typing import Any, Literal

import msgspec
import numpy as np

from solvers.core.problem import Problem
from solvers.problems.function.algorithms import ALGORITHMS
from solvers.problems.function.generators import GENERATORS
from solvers.problems.function.instance import Bounds, FunctionInstance, Point
from solvers.problems.function.options import FunctionOptions, apply_options, create_instance
from solvers.problems.function.verifier import FEASIBILITY_TOLERANCE
from solvers.text import Text, format_number


class _SavedInstance(msgspec.Struct):
    formula: str
    bounds: Bounds
    sense: Literal["min", "max"] = "min"
    constraints: str = ""
    integers: str = ""


class FunctionProblem(Problem[FunctionInstance, Point]):
    name = "function"
    title = "Function"
    position = 3
    instance_type = FunctionInstance
    solution_type = Point
    model = "solvers.problems.function.search.model:FunctionModel"
    algorithms = ALGORITHMS
    default_algorithm = "annealing"
    default_example = "six-hump-camel"
    options = FunctionOptions
    generators = GENERATORS

    def create_instance(self, options: FunctionOptions) -> FunctionInstance:
        return create_instance(options)

    def apply_options(self, instance: FunctionInstance, options: FunctionOptions) -> FunctionInstance:
        return apply_options(instance, options)

    def instance_to_json(self, instance: FunctionInstance) -> dict[str, Any]:
        sense = "max" if instance.maximise else "min"
        saved = {"formula": instance.formula, "sense": sense, "bounds": np.array(instance.bounds).tolist()}
        optional = {"constraints": instance.constraints, "integers": instance.integers}
        return saved | {key: text for key, text in optional.items() if text}

    def instance_from_json(self, saved: Any) -> FunctionInstance:
        fields = msgspec.convert(saved, _SavedInstance)
        maximise = fields.sense == "max"
        return FunctionInstance(fields.formula, fields.bounds, maximise, fields.constraints, fields.integers)

    def verify_solution(self, instance: FunctionInstance, solution: Point) -> float:
        return instance.evaluate_point(solution)

    def create_fallback_solution(self, instance: FunctionInstance, model: Any) -> Point:
        """Return the centre of the bounds, or a random sample if it is better or the centre is undefined."""
        centre = instance.round_point(np.mean(instance.bounds, axis=1))
        if model is None:
            return centre
        sample = model.create_heuristic_solution(np.random.default_rng(0))
        return min(centre, sample, key=model.compute_energy)

    def is_maximisation(self, instance: FunctionInstance) -> bool:
        return instance.maximise

    def describe_instance(self, instance: FunctionInstance) -> str:
        count = instance.dimension
        variables = Text("1 variable") if count == 1 else Text("{count} variables", count=count)
        if len(set(instance.bounds)) == 1:
            low, high = map(format_number, instance.bounds[0])
            variables = Text("{variables} from {low} to {high}", variables=variables, low=low, high=high)
        if integer_count := sum(instance.is_integer):
            variables = Text("{variables} ({count} integer)", variables=variables, count=integer_count)
        if constraints := instance.program.constraints:
            count = max(constraint.number for constraint in constraints)
            if count == 1:
                variables = Text("{variables}, with 1 constraint", variables=variables)
            else:
                variables = Text("{variables}, with {count} constraints", variables=variables, count=count)
        if instance.maximise:
            return Text("the maximum in {variables}", variables=variables)
        return Text("the minimum in {variables}", variables=variables)

    def describe_solution(self, instance: FunctionInstance, solution: Point) -> str:
        if not instance.program.constraints:
            return ""
        return Text(
            "Every constraint holds to within {tolerance}.", tolerance=format_number(FEASIBILITY_TOLERANCE)
        )

    def format_solution(self, instance: FunctionInstance, solution: Point) -> str:
        values = zip(instance.program.names, solution.x, strict=True)
        return "\n".join(f"{name} = {format_number(value, 9)}" for name, value in values)


PROBLEM = FunctionProblem()
