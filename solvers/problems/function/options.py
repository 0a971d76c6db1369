"""Applies a formula and bounds entered as text: the `--with` keys and the tab's fields."""

import operator
from typing import Annotated

import numpy as np

from solvers.core.parameters import ParameterInfo, Parameters
from solvers.errors import InputError, Suggestion
from solvers.problems.function.bounds import is_pair_list, parse_bounds, parse_constant, split_items
from solvers.problems.function.formula.compiler import check_ambiguity, infer_dimension
from solvers.problems.function.formula.constraint_compiler import fit_dimension
from solvers.problems.function.formula.program import MAX_VARIABLES
from solvers.problems.function.instance import FunctionInstance, Point
from solvers.text import Text

DEFAULT_BOUNDS = ((-10.0, 10.0),)


class FunctionOptions(Parameters, frozen=True):
    formula: Annotated[
        str | None,
        ParameterInfo(
            "Formula",
            "In x, y and z, or in x1, x2 and so on, such as 4x^2 + sin(pi y). It can be pasted from Python, "
            "MATLAB, Excel or LaTeX.",
        ),
    ] = None
    bounds: Annotated[
        str | None,
        ParameterInfo(
            "Bounds", "One range for all variables, such as -5:5, or one for each, with commas between."
        ),
    ] = None
    dimension: Annotated[
        int | None,
        ParameterInfo(
            "Variables", "The n of a formula such as sum(x[i]^2).", minimum=1, maximum=MAX_VARIABLES
        ),
    ] = None
    sense: Annotated[
        str | None,
        ParameterInfo(
            "Objective sense",
            "Whether to minimise or maximise the formula.",
            choices={"min": "Minimise", "max": "Maximise"},
        ),
    ] = None
    constraints: Annotated[
        str | None,
        ParameterInfo(
            "Constraints",
            "Equalities and inequalities with semicolons between, such as x^2 + y^2 <= 1; y = x^2, or none.",
            none_label="none",
        ),
    ] = None
    integers: Annotated[
        str | None,
        ParameterInfo(
            "Integer variables",
            "The variables that take only whole values, such as x, y or x1..x5, or all, or none.",
            none_label="none",
        ),
    ] = None


def create_instance(options: FunctionOptions) -> FunctionInstance:
    if options.formula is None:
        option = Suggestion("formula", "x^2+sin(y)", is_example=True)
        raise InputError(Text("A formula is required. Set {option}.", option=option), "formula")
    return FunctionInstance("0", DEFAULT_BOUNDS * 2)  # A placeholder for `apply_options` to replace.


def apply_options(instance: FunctionInstance, options: FunctionOptions) -> FunctionInstance:
    """Apply the options that are set. The bounds are truncated or padded to the new dimension."""
    formula = instance.formula if options.formula is None else options.formula
    if formula != instance.formula:
        check_ambiguity(formula)
    constraints = _replace_text(instance.constraints, options.constraints)
    integers = _replace_text(instance.integers, options.integers)
    ranges = () if options.bounds is None else parse_bounds(options.bounds)
    dimension = options.dimension or (len(ranges) if len(ranges) > 1 else None)
    if dimension is None:
        default_dimension = 1 if is_pair_list(options.bounds or "") else instance.dimension
        is_inferred = formula != instance.formula or default_dimension != instance.dimension
        is_inferred |= constraints != instance.constraints and _has_constraint_variables(instance)
        dimension = (is_inferred and infer_dimension(formula)) or default_dimension
        dimension = fit_dimension(formula, constraints, dimension)
    if ranges and len(ranges) not in (1, dimension):
        text = Text("There are {count} ranges for {n} variables.", count=len(ranges), n=dimension)
        raise InputError(text, "bounds")
    bounds = ranges or instance.bounds
    bounds = (bounds + bounds[-1:] * dimension)[:dimension]
    maximise = instance.maximise if options.sense is None else options.sense == "max"

    fields = (formula, bounds, maximise, constraints, integers)
    if fields == operator.attrgetter("formula", "bounds", "maximise", "constraints", "integers")(instance):
        return instance
    return FunctionInstance(*fields, title=instance.title if formula == instance.formula else "")


def _replace_text(old_text: str, option: str | None) -> str:
    if option is None:
        return old_text
    return "" if option.strip().lower() in ("", "none") else option


def _has_constraint_variables(instance: FunctionInstance) -> bool:
    """Return whether the constraints raised the dimension above that of the formula."""
    dimension = infer_dimension(instance.formula) or instance.dimension
    return dimension < instance.dimension == fit_dimension(instance.formula, instance.constraints, dimension)


def parse_point(instance: FunctionInstance, text: str) -> Point:
    """Parse comma-separated coordinates, and verify that the point is feasible."""
    try:
        point = Point(np.array([parse_constant(item) for item in split_items(text.strip().strip("()[]"))]))
        instance.evaluate_point(point)
    except InputError as error:
        raise InputError(error.text, "start") from error
    return point
