"""The complete set of operations that a formula can use."""

import math
import operator
from collections.abc import Callable
from enum import IntEnum
from typing import Any

import numpy as np


class Op(IntEnum):
    ADD = 0
    SUBTRACT = 1
    MULTIPLY = 2
    DIVIDE = 3
    POWER = 4
    MIN = 5
    MAX = 6
    ATAN2 = 7
    ABS = 8  # This and all later operations are unary.
    SQRT = 9
    EXP = 10
    LOG = 11
    LOG10 = 12
    LOG2 = 13
    SIN = 14
    COS = 15
    TAN = 16
    ASIN = 17
    ACOS = 18
    ATAN = 19
    SINH = 20
    COSH = 21
    TANH = 22
    FLOOR = 23
    CEIL = 24
    SIGN = 25
    RINT = 26  # Rounds half to even.


# numpy's vector routines may differ from the C library's in the last bit, which at the edge of a formula's
# domain decides whether a point is feasible. Scalars therefore use `math`, as the kernels do.
_SCALAR_FUNCTIONS: dict[Op, Callable[..., Any]] = {
    Op.ADD: operator.add,
    Op.SUBTRACT: operator.sub,
    Op.MULTIPLY: operator.mul,
    Op.DIVIDE: operator.truediv,
    Op.POWER: math.pow,
    Op.MIN: min,
    Op.MAX: max,
    Op.ABS: abs,
    Op.SIGN: np.sign,
    Op.RINT: np.rint,
    **{op: getattr(math, op.name.lower()) for op in Op if hasattr(math, op.name.lower())},
}
_UFUNCS = {op: getattr(np, {Op.MIN: "minimum", Op.MAX: "maximum"}.get(op, op.name.lower())) for op in Op}


def apply_to_scalars(op: Op, first: float, second: float) -> float:
    """Return NaN if the result is undefined. An overflow is infinite, so that 1 / (1 + exp(1000)) is 0."""
    if math.isnan(first) or math.isnan(second):
        return math.nan
    try:
        return float(_SCALAR_FUNCTIONS[op](first, second) if op < Op.ABS else _SCALAR_FUNCTIONS[op](first))
    except ValueError, ZeroDivisionError:
        return math.nan
    except OverflowError:
        return float(apply_to_arrays(op, first, second))


@np.errstate(all="ignore")
def apply_to_arrays(op: Op, first: Any, second: Any) -> Any:
    return _UFUNCS[op](first, second) if op < Op.ABS else _UFUNCS[op](first)
