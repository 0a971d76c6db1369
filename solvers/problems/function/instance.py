"""The function instance and its solution type."""

import math
from dataclasses import dataclass

import numpy as np

from solvers.core.problem import Instance
from solvers.core.serialisation import FloatArray
from solvers.errors import InputError
from solvers.problems.function.formula.constraint_compiler import compile_problem
from solvers.problems.function.formula.program import MAX_VARIABLES, Program
from solvers.problems.function.integers import parse_integers
from solvers.problems.function.verifier import verify_point
from solvers.text import Text, format_exact, format_number

MAX_BOUND = 1e30

type Bounds = tuple[tuple[float, float], ...]  # The lower and upper bound of each variable.


@dataclass(frozen=True, eq=False)
class Point:
    x: FloatArray


@dataclass(frozen=True, eq=False)
class FunctionInstance(Instance):
    formula: str
    bounds: Bounds
    maximise: bool = False
    constraints: str = ""  # Such as "x^2 + y^2 <= 1; y = x^2".
    integers: str = ""  # Such as "x, y" or "all".

    def __post_init__(self) -> None:
        if not 1 <= self.dimension <= MAX_VARIABLES:
            text = Text("Expected 1 to {limit} variables, not {n}.", limit=MAX_VARIABLES, n=self.dimension)
            raise InputError(text, "dimension")
        for name, (low, high), is_integer in zip(
            self.program.names, self.bounds, self.is_integer, strict=True
        ):
            if not (abs(low) <= MAX_BOUND and abs(high) <= MAX_BOUND):
                raise InputError(Text("The bounds of {name} must lie within ±1e30.", name=name), "bounds")
            if low > high:
                text = Text(
                    "The bounds of {name} are reversed: {low} is above {high}.",
                    name=name,
                    low=format_number(low),
                    high=format_number(high),
                )
                raise InputError(text, "bounds")
            if is_integer and math.ceil(low) > high:
                text = Text(
                    "{name} is an integer, but there is none from {low} to {high}.",
                    name=name,
                    low=format_exact(low),
                    high=format_exact(high),
                )
                raise InputError(text, "bounds")

    @property
    def format_version(self) -> int:
        return 2 if self.constraints or self.integers else 1

    @property
    def dimension(self) -> int:
        return len(self.bounds)

    @property
    def program(self) -> Program:
        return compile_problem(self.formula, self.constraints, self.dimension)

    @property
    def is_integer(self) -> tuple[bool, ...]:
        """By variable."""
        return parse_integers(self.integers, self.program.names)

    @property
    def feasible_bounds(self) -> Bounds:
        """The bounds, with those of each integer variable rounded inwards."""
        return tuple(
            (float(math.ceil(low)), float(math.floor(high))) if is_integer else (low, high)
            for (low, high), is_integer in zip(self.bounds, self.is_integer, strict=True)
        )

    def round_point(self, x: np.ndarray) -> Point:
        """Return the nearest point that is within the bounds and has whole values where it must."""
        rounded = np.where(self.is_integer, np.rint(x) + 0.0, x)  # The addition turns -0 into 0.
        return Point(np.clip(rounded, *np.transpose(self.feasible_bounds)))

    def evaluate_point(self, point: Point) -> float:
        """Return the formula's value at `point`. Raise InputError if `point` is infeasible."""
        return verify_point(self.program, self.bounds, self.is_integer, point.x)
