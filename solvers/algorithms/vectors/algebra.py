"""Vector arithmetic for kernels that may not allocate."""

import numpy as np

from solvers.jit.decorators import inner


@inner
def compute_dot(first: np.ndarray, second: np.ndarray) -> float:
    total = 0.0
    for index in range(len(first)):
        total += first[index] * second[index]
    return total


@inner
def add_multiple(target: np.ndarray, factor: float, source: np.ndarray) -> None:
    for index in range(len(target)):
        target[index] += factor * source[index]
