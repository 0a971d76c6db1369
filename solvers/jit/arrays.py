"""Array and random-number primitives for kernels, and copies of kernel state."""

import copy
import math
from enum import IntEnum
from typing import Any

import numpy as np

from solvers.jit.decorators import inline


@inline
def copy_array(target: np.ndarray, source: np.ndarray) -> None:
    """Copy `source` to the start of `target`. Slice assignment would need numba's runtime."""
    for index in range(len(source)):
        target[index] = source[index]


@inline
def get_element(array: np.ndarray, index: int) -> int:
    """Return `array[index]` as a 64-bit integer, without numba's check for a negative index."""
    return np.int64(array[np.uint64(index)])  # type: ignore[return-value]


@inline
def draw_index(rng: np.random.Generator, limit: int) -> int:
    """Return a random integer in [0, limit), several times faster than `rng.integers`."""
    return int(rng.random() * limit)


def get_choice_code(choices: type[IntEnum], name: str) -> int:
    """Return the integer that represents the parameter choice `name` in kernels."""
    return int(choices[name.upper().replace("-", "_")])


def freeze_array(values: Any, dtype: Any) -> np.ndarray:
    """Return a read-only contiguous array, which threads and state copies share."""
    array = np.ascontiguousarray(values, dtype).view()
    array.flags.writeable = False
    return array


def create_aligned_array(*shape: int) -> np.ndarray:
    """Return zeros that start at a cache line, so that no SIMD load spans two lines."""
    size = math.prod(shape)
    buffer = np.zeros(size + 7)
    start = -buffer.ctypes.data % 64 // 8
    return buffer[start : start + size].reshape(shape)


def copy_state[State](state: State) -> State:
    """Return a deep copy of a kernel state or random generator that shares its read-only arrays."""
    return copy.deepcopy(state, {id(array): array for array in _find_frozen_arrays(state)})


def _find_frozen_arrays(state: Any) -> list[np.ndarray]:
    if isinstance(state, tuple):
        return [array for field in state for array in _find_frozen_arrays(field)]
    return [state] if isinstance(state, np.ndarray) and not state.flags.writeable else []
