"""Common functions that numba lacks."""

import math
from typing import Any

import numba
import numpy as np
from numba import types
from numba.extending import overload, overload_method


@numba.njit
def _test_any(values: Any) -> bool:
    for value in values:  # noqa: SIM110
        if value:
            return True
    return False


@numba.njit
def _test_all(values: Any) -> bool:
    for value in values:  # noqa: SIM110
        if not value:
            return False
    return True


BUILTINS = {"any": _test_any, "all": _test_all}


def multiply_matrices(left: Any, right: Any) -> Any:
    return left @ right


# numba requires an implementation to have the same parameters as its overload, annotations included.
@overload(multiply_matrices)
def _overload_multiply_matrices(left, right):  # type: ignore[no-untyped-def]
    """numba's own product needs two arrays of one floating-point type."""
    if not all(isinstance(array, types.Array) and array.ndim in (1, 2) for array in (left, right)):
        return None
    if left.dtype == right.dtype and not isinstance(left.dtype, types.Integer):
        return lambda left, right: left @ right
    dtype = np.result_type(str(left.dtype), str(right.dtype)).type
    return {
        (1, 1): lambda left, right: dtype(_sum_products(left, right)),
        (2, 1): lambda left, right: _multiply_rows(left, right, dtype),
        (1, 2): lambda left, right: _multiply_rows(right.T, left, dtype),
    }.get((left.ndim, right.ndim))


@numba.njit
def _sum_products(left: Any, right: Any) -> Any:
    if len(left) != len(right):
        raise ValueError("The lengths of the operands differ.")
    total = 0
    for index in range(len(left)):
        total += left[index] * right[index]
    return total


@numba.njit
def _multiply_rows(matrix: Any, vector: Any, dtype: Any) -> Any:
    products = np.empty(len(matrix), dtype)
    for index in range(len(matrix)):
        products[index] = _sum_products(matrix[index], vector)
    return products


@overload(math.dist)
def _overload_dist(p, q):  # type: ignore[no-untyped-def]
    def compute_distance(p, q):  # type: ignore[no-untyped-def]
        if len(p) != len(q):
            raise ValueError("The lengths of the points differ.")
        total = 0.0
        for index in range(len(p)):
            total += (float(p[index]) - float(q[index])) ** 2
        return math.sqrt(total)

    return compute_distance


@overload_method(types.NumPyRandomGeneratorType, "choice")
def _overload_choice(rng, a, size=None, replace=True):  # type: ignore[no-untyped-def]
    is_count = isinstance(a, types.Integer)
    if not (is_count or (isinstance(a, types.Array) and a.ndim == 1)):
        return None
    if size is None or isinstance(size, types.Omitted | types.NoneType):
        if is_count:
            return lambda rng, a, size=None, replace=True: _draw_index(rng, a)
        return lambda rng, a, size=None, replace=True: a[_draw_index(rng, len(a))]
    if is_count:
        return lambda rng, a, size=None, replace=True: _draw_indices(rng, a, size, replace)
    return lambda rng, a, size=None, replace=True: a[_draw_indices(rng, len(a), size, replace)]


@numba.njit
def _draw_index(rng: Any, count: int) -> int:
    if count < 1:
        raise ValueError("There is nothing to choose from.")
    return int(rng.random() * count)


@numba.njit
def _draw_indices(rng: Any, count: int, size: int, replace: bool) -> Any:
    indices = np.empty(size, np.int64)
    pool = np.arange(0 if replace else count)
    for drawn_count in range(size):
        if replace:
            indices[drawn_count] = _draw_index(rng, count)
        else:
            index = drawn_count + _draw_index(rng, count - drawn_count)
            indices[drawn_count], pool[index] = pool[index], pool[drawn_count]
    return indices
