"""The values that a search gets from the plain functions, and the comparison of two ways to compute one."""

import math

import numpy as np

from solvers.errors import CodeError
from solvers.problems.custom.program import Program
from solvers.text import Text, format_exact, truncate_items

RELATIVE_TOLERANCE = 1e-6  # Users' data may be float32.
SCALE_TOLERANCE = 1e-9
MAX_EXACT_INTEGER = 2**50
MAX_QUOTED_VALUES = 12


def format_values(x: np.ndarray, max_count: int = MAX_QUOTED_VALUES) -> str:
    values = [str(value) if isinstance(value, int) else f"{value:.9g}" for value in x.tolist()]
    return f"[{', '.join(truncate_items(values, max_count))}]"


def compute_violation(program: Program, x: np.ndarray) -> float:
    return program.compute_number("compute_violation", x) if "compute_violation" in program.functions else 0.0


def compute_cost(program: Program, x: np.ndarray, is_infeasible: bool) -> float:
    """The cost of an infeasible `x` may be undefined, as a mean of no items is. It is then the worst."""
    worst_cost = -math.inf if program.declaration.maximise else math.inf
    try:
        cost = program.compute_number("compute_cost", x, undefined=worst_cost if is_infeasible else None)
    except CodeError as error:
        if is_infeasible and isinstance(error.__cause__, ArithmeticError | ValueError):
            return worst_cost
        raise
    if cost == -worst_cost and not is_infeasible:
        text = Text("compute_cost returned {value} for x = {x}.", value=str(cost), x=format_values(x))
        raise program.create_error("compute_cost", text)
    return worst_cost if math.isinf(cost) else cost


def is_close(first: float, second: float, scale: float) -> bool:
    """Allow for rounding in sums of terms up to `scale`. Integers must be equal."""
    if first % 1 == second % 1 == 0 and max(abs(first), scale) < MAX_EXACT_INTEGER:
        return first == second
    return math.isclose(first, second, rel_tol=RELATIVE_TOLERANCE, abs_tol=SCALE_TOLERANCE * scale)


def check_delta(
    program: Program,
    name: str,
    x: np.ndarray,
    arguments: tuple[int, int],
    delta: float,
    costs: tuple[float, float],
) -> None:
    """Raise CodeError unless `delta` is the change in `costs`: those before and after the move."""
    if math.isfinite(costs[1]) and not is_close(costs[0] + delta, costs[1], abs(costs[0])):
        text = Text(
            "{call} returned {delta}, but compute_cost changes by {change}, for x = {x}.",
            call=f"{name}(x, {arguments[0]}, {arguments[1]})",
            delta=format_exact(delta),
            change=format_exact(costs[1] - costs[0]),
            x=format_values(x),
        )
        raise program.create_error(name, text)
