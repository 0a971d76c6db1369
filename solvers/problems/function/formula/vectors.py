"""Vectors, which exist only during compilation: each is unrolled into its elements."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any

from solvers.problems.function.formula.operations import Op
from solvers.problems.function.formula.program import Operand, ProgramBuilder
from solvers.problems.function.formula.tokeniser import FormulaError, Token
from solvers.text import Text

type Value = Operand | tuple[Any, ...]  # The elements of zip and enumerate are tuples themselves.

_ARGUMENT_COUNTS = {"dot": (2,), "norm": (1, 2), "enumerate": (1, 2), "zip": (2, 3, 4)}


class LengthError(FormulaError):
    """Two vectors differ in length."""

    def __init__(self, lengths: tuple[int, int], token: Token) -> None:
        first, second = self.lengths = lengths
        cause = Text("The vectors have {first} and {second} elements.", first=first, second=second)
        super().__init__(cause, token)


def require_scalar(value: Value, token: Token) -> Operand:
    if isinstance(value, tuple):
        cause = Text("Expected a number, but this is a vector. Reduce it, for example with sum.")
        raise FormulaError(cause, token)
    return value


def require_vector(value: Value, token: Token) -> tuple[Any, ...]:
    if not isinstance(value, tuple):
        raise FormulaError(Text("Expected a vector, but this is a number."), token)
    return value


def require_integer(value: Value, token: Token) -> int:
    if not isinstance(value, float) or not value.is_integer():
        raise FormulaError(Text("An index must be a constant integer."), token)
    return int(value)


def flatten_values(values: Sequence[Value], token: Token) -> tuple[Operand, ...]:
    """Concatenate numbers and vectors. A matrix is an error."""
    vectors = (value if isinstance(value, tuple) else (value,) for value in values)
    return tuple(require_scalar(element, token) for vector in vectors for element in vector)


def map_elements(function: Callable[..., Operand], values: Sequence[Value], token: Token) -> Value:
    """Apply `function` element by element. A number pairs with every element of a vector."""
    if tuple not in map(type, values):
        return function(*values)
    lengths = list(dict.fromkeys(len(value) for value in values if isinstance(value, tuple)))
    if len(lengths) > 1:
        raise LengthError((lengths[0], lengths[1]), token)
    vectors = [value if isinstance(value, tuple) else (value,) * lengths[0] for value in values]
    return tuple(map(function, *(flatten_values([vector], token) for vector in vectors), strict=True))


def create_argument_error(name: Token, count: int) -> FormulaError:
    if count == 1:
        return FormulaError(Text("{name} takes one argument.", name=name.source), name)
    return FormulaError(Text("{name} takes {count} arguments.", name=name.source, count=count), name)


def apply_vector_function(builder: ProgramBuilder, name: str, values: list[Value], token: Token) -> Value:
    if len(values) not in (counts := _ARGUMENT_COUNTS.get(name, (1,))):
        raise create_argument_error(token, counts[0])

    def emit_products(first: Value, second: Value) -> Operand:
        products = map_elements(lambda *pair: builder.emit_op(Op.MULTIPLY, *pair), [first, second], token)
        return builder.emit_reduction(Op.ADD, flatten_values([products], token))

    match name:
        case "array" | "transpose":
            return values[0]
        case "zip":
            return tuple(zip(*(require_vector(value, token) for value in values), strict=False))
        case "enumerate":
            start = require_integer(values[1], token) if values[1:] else 0
            return tuple(zip(itertools.count(float(start)), require_vector(values[0], token), strict=False))
        case "dot":
            return emit_products(*(require_vector(value, token) for value in values))
    elements = flatten_values(values[:1], token)
    match name:
        case "len":
            return float(len(elements))
        case "cumsum":
            return tuple(itertools.accumulate(elements, lambda *pair: builder.emit_op(Op.ADD, *pair)))
        case "sum" | "prod":
            return builder.emit_reduction(Op.ADD if name == "sum" else Op.MULTIPLY, elements)
        case "mean":
            return builder.emit_op(Op.DIVIDE, builder.emit_reduction(Op.ADD, elements), float(len(elements)))
        case "sumsq":
            return emit_products(elements, elements)
        case "norm":
            order = require_scalar(values[1], token) if values[1:] else 2.0
            magnitudes = (builder.emit_op(Op.ABS, element, element) for element in elements)
            powers = [builder.emit_op(Op.POWER, magnitude, order) for magnitude in magnitudes]
            total = builder.emit_reduction(Op.ADD, powers)
            return builder.emit_op(Op.POWER, total, builder.emit_op(Op.DIVIDE, 1.0, order))
    return builder.emit_reduction(Op.MIN if name == "min" else Op.MAX, elements) if elements else math.nan
