"""Checks and evaluates a point in pure Python, independently of the kernels."""

import math
from collections.abc import Sequence

import numpy as np

from solvers.errors import InputError
from solvers.problems.function.formula.program import Constraint, Program, Relation
from solvers.text import Text, format_exact, format_number, format_point

# A constraint may be violated by this much, so that a solution survives rounding to nine digits or so.
FEASIBILITY_TOLERANCE = 1e-6
RELATIVE_TOLERANCE = 1e-12  # Of a constant side. It is added to the above.


def verify_point(
    program: Program, bounds: Sequence[tuple[float, float]], is_integer: Sequence[bool], x: np.ndarray
) -> float:
    """Return the value at `x`. Raise InputError if `x` is infeasible or the formula is undefined there."""
    if np.shape(x) != (len(bounds),):
        raise InputError(Text("Expected {n} coordinates, but got {count}.", n=len(bounds), count=np.size(x)))
    coordinates = list(map(float, x))
    for name, value, (low, high), is_whole in zip(
        program.names, coordinates, bounds, is_integer, strict=True
    ):
        if not low <= value <= high:
            text = Text("{name} = {value} is outside its bounds.", name=name, value=format_number(value))
            raise InputError(text)
        if is_whole and not value.is_integer():
            raise InputError(
                Text("{name} = {value} is not an integer.", name=name, value=format_exact(value))
            )
    registers = program.execute_scalars(coordinates)
    for constraint in program.constraints:
        _verify_constraint(constraint, registers[constraint.register], x)
    if not math.isfinite(value := registers[program.result_register]):
        raise InputError(Text("The formula is undefined at {point}.", point=format_point(x)))
    return value


def _verify_constraint(constraint: Constraint, value: float, x: np.ndarray) -> None:
    name = Text("Constraint {number} ({source})", number=constraint.number, source=constraint.source)
    violation = abs(value) if constraint.relation == Relation.EQUAL else value
    is_strict = constraint.relation == Relation.BELOW
    if math.isnan(violation):
        raise InputError(Text("{name} is undefined at {point}.", name=name, point=format_point(x)))
    if is_strict and violation == 0:
        raise InputError(Text("{name} is violated: its sides are equal.", name=name))
    if violation > (0 if is_strict else FEASIBILITY_TOLERANCE + RELATIVE_TOLERANCE * constraint.scale):
        raise InputError(
            Text("{name} is violated by {amount}.", name=name, amount=format_number(violation, 4))
        )
