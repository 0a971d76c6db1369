"""The four types of variables that a user's problem may declare."""

import operator
from typing import Any, ClassVar

import numpy as np

from solvers.errors import InputError
from solvers.text import Text, format_exact, format_number

MAX_SIZE = 1_000_000
MAX_INTEGER = 10**15  # Differences of such integers are exact as floats.
MAX_REAL = 1e100


class Variables:
    """The array `x`: `size` values, each from `lower` to `upper` inclusive."""

    kind: ClassVar[str]  # The key in saved files.
    dtype: ClassVar[type] = np.int64

    def __init__(self, lower: Any, upper: Any, size: int | None = None) -> None:
        """Each bound is one number, or a sequence with a number for each variable."""
        bounds = [self._parse_bound(bound) for bound in (lower, upper)]
        lengths = {len(bound) for bound in bounds if bound.ndim}
        if size is not None:
            lengths.add(_parse_size(size))
        if len(lengths) != 1:
            raise InputError(Text("Give size, or bounds with one value for each variable. They must agree."))
        self.size = _parse_size(lengths.pop())
        self.lower, self.upper = (np.broadcast_to(bound, self.size) for bound in bounds)
        if (is_reversed := self.lower > self.upper).any():
            index = int(is_reversed.argmax())
            raise InputError(Text("The lower bound of x[{index}] is above its upper bound.", index=index))

    def _parse_bound(self, bound: Any) -> np.ndarray:
        limit = MAX_REAL if self.dtype is np.float64 else MAX_INTEGER
        try:
            values = np.array(bound, float)
        except TypeError, ValueError, OverflowError:
            values = np.array(np.nan)
        if values.ndim > 1 or not (np.abs(values) <= limit).all():
            text = Text(
                "A bound must be a number, or a list of numbers, from -{limit} to {limit}.",
                limit=format_number(limit),
            )
            raise InputError(text)
        if (values != values.astype(self.dtype)).any():
            raise InputError(Text("The bounds of Integer must be integers."))
        return values.astype(self.dtype)

    def parse_values(self, values: Any) -> np.ndarray:
        """Return `values` as a new array of `dtype`. Raise InputError if they break the encoding."""
        try:
            x = np.array(values, float)
        except TypeError, ValueError, OverflowError:
            raise InputError(Text("x must be an array of numbers.")) from None
        if x.shape != (self.size,):
            text = Text("x must have the shape ({size},), not {shape}.", size=self.size, shape=str(x.shape))
            raise InputError(text)
        if not (is_within := (self.lower <= x) & (x <= self.upper)).all():
            index = int(is_within.argmin())
            value, lower, upper = (format_exact(array[index]) for array in (x, self.lower, self.upper))
            raise InputError(
                Text(
                    "x[{index}] is {value}, outside its bounds of {lower} to {upper}.",
                    index=index,
                    value=value,
                    lower=lower,
                    upper=upper,
                )
            )
        converted: np.ndarray = x.astype(self.dtype)
        if (is_fraction := converted != x).any():
            index = int(is_fraction.argmax())
            text = Text("x[{index}] is {value}, not an integer.", index=index, value=format_exact(x[index]))
            raise InputError(text)
        return converted

    def draw_values(self, rng: np.random.Generator) -> np.ndarray:
        """Return a uniformly random `x`."""
        return rng.integers(self.lower, self.upper, endpoint=True)

    def describe_variables(self) -> str:
        raise NotImplementedError

    def list_arguments(self) -> list[Any]:
        """Return the constructor's arguments as JSON data."""
        bounds = (bound if np.ptp(bound) else bound[0] for bound in (self.lower, self.upper))
        return [*(bound.tolist() for bound in bounds), self.size]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.list_arguments()))})"


class Binary(Variables):
    """`size` variables that are each 0 or 1."""

    kind = "binary"

    def __init__(self, size: int) -> None:
        super().__init__(0, 1, size)

    def describe_variables(self) -> str:
        count = format_number(self.size)
        return Text("1 binary variable") if self.size == 1 else Text("{count} binary variables", count=count)

    def list_arguments(self) -> list[Any]:
        return [self.size]


class Integer(Variables):
    """Integers from `lower` to `upper` inclusive."""

    kind = "integer"

    def describe_variables(self) -> str:
        if self.size == 1:
            return Text("1 integer variable")
        return Text("{count} integer variables", count=format_number(self.size))


class Real(Variables):
    """Real numbers from `lower` to `upper`."""

    kind = "real"
    dtype = np.float64

    def draw_values(self, rng: np.random.Generator) -> np.ndarray:
        return np.minimum(rng.uniform(self.lower, self.upper), self.upper)

    def describe_variables(self) -> str:
        count = format_number(self.size)
        return Text("1 real variable") if self.size == 1 else Text("{count} real variables", count=count)


class Permutation(Variables):
    """The integers from 0 to `size` - 1, each exactly once."""

    kind = "permutation"

    def __init__(self, size: int) -> None:
        super().__init__(0, _parse_size(size) - 1, size)

    def parse_values(self, values: Any) -> np.ndarray:
        x = super().parse_values(values)
        if (counts := np.bincount(x)).max() > 1:
            raise InputError(Text("x is not a permutation: {value} is repeated.", value=int(counts.argmax())))
        return x

    def draw_values(self, rng: np.random.Generator) -> np.ndarray:
        return rng.permutation(self.size)

    def describe_variables(self) -> str:
        if self.size == 1:
            return Text("a permutation of 1 item")
        return Text("a permutation of {count} items", count=format_number(self.size))

    def list_arguments(self) -> list[Any]:
        return [self.size]


VARIABLE_TYPES: dict[str, type[Variables]] = {
    variable_type.kind: variable_type for variable_type in (Binary, Integer, Real, Permutation)
}


def _parse_size(size: Any) -> int:
    if not hasattr(size, "__index__") or np.ndim(size) or not 1 <= size <= MAX_SIZE:
        text = Text(
            "size must be an integer from 1 to {limit}, not {size}.",
            limit=format_number(MAX_SIZE),
            size=repr(size)[:40],
        )
        raise InputError(text)
    return operator.index(size)
