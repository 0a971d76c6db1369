import numba
import numpy as np
import pytest
from numba.core import event

from solvers.jit.decorators import inline, outlined


@inline
def multiply_values(first, second):
    return first * second


@outlined
def square_value(value):
    return multiply_values(value, value)


def sum_products(narrow):
    return multiply_values(narrow[0], 3) + multiply_values(len(narrow), narrow[1]) + square_value(narrow[0])


def test_callee_is_compiled_once_for_all_callers_and_integer_widths():
    narrow = np.array([2**31 - 1, 7], np.int32)
    with event.install_recorder("numba:run_pass") as passes:
        assert numba.njit(sum_products)(narrow) == sum_products(narrow.tolist())
    lowered = [
        record.data["qualname"]
        for _, record in passes.buffer
        if record.is_start and "native_lowering" in record.data["name"]
    ]
    assert (lowered.count("multiply_values"), lowered.count("square_value")) == (1, 1)


def test_keyword_arguments_are_rejected():
    with pytest.raises(numba.TypingError):
        numba.njit(lambda: multiply_values(second=1.0, first=2))()
