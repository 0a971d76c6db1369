"""Makes code repeatable that draws from the global generators of `random` and `numpy.random`."""

import contextlib
import dis
import itertools
import random
from collections.abc import Iterator
from types import FunctionType
from typing import Any

import numpy as np

from solvers.problems.custom.inspection import get_closure_values, get_global_values, walk_code

SEED_COUNT = 2**32


@contextlib.contextmanager
def seed_global_generators(seed: int) -> Iterator[None]:
    """Restore both states afterwards, or a caller's later draws would be the same after every run."""
    python_state, numpy_state = random.getstate(), np.random.get_state(legacy=False)
    random.seed(seed)
    np.random.seed(seed)
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)


def uses_global_generator(function: Any) -> bool:
    """Whether `function`, or a helper in its module, refers to a global generator."""
    functions = [function] if isinstance(function, FunctionType) else []
    for current in functions:
        values = get_global_values(current) | get_closure_values(current)
        if any(map(_is_global_generator, values.values())) or _reads_numpy_random(current, values):
            return True
        functions += [
            value
            for value in values.values()
            if isinstance(value, FunctionType)
            and value.__globals__ is function.__globals__
            and value not in functions
        ]
    return False


def _is_global_generator(value: Any) -> bool:
    """`from random import shuffle` gives a method of the generator."""
    owner = getattr(value, "__self__", None) if callable(value) else None
    return value is random or value is np.random or isinstance(owner, random.Random | np.random.RandomState)


def _reads_numpy_random(function: FunctionType, values: dict[str, Any]) -> bool:
    return any(
        attribute.argval == "random" and values.get(str(owner.argval)) is np
        for code in walk_code(function.__code__)
        for owner, attribute in itertools.pairwise(dis.get_instructions(code))
    )
