"""The bounds of a vector space in the form that kernels take, and random points within them."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.vector_space import VectorSpace, evaluate_vector
from solvers.core.search import UNLIMITED
from solvers.jit.arrays import freeze_array
from solvers.jit.decorators import inline, inner, outlined

BATCHES_PER_RUN = 600  # A run without a budget takes a second or two, so a batch takes a few milliseconds.
MAX_SAMPLES = 200  # In search of a random point at which the cost is defined.


class Box(NamedTuple):
    lower: np.ndarray
    upper: np.ndarray
    is_integer: np.ndarray
    batch_size: int  # The number of evaluations that a kernel may make without returning.


def create_box(space: VectorSpace) -> Box:
    return Box(
        freeze_array(space.lower, float),
        freeze_array(space.upper, float),
        freeze_array(space.is_integer, bool),
        max(space.limit_evaluations(UNLIMITED) // BATCHES_PER_RUN, 1),
    )


@inline
def get_range(box: Box, variable: int) -> float:
    return box.upper[variable] - box.lower[variable]


@inline
def clamp_value(box: Box, variable: int, value: float) -> float:
    """Clamp `value` to the bounds. NaN, which an overflowing step can produce, becomes the lower bound."""
    lower = box.lower[variable]
    return min(value, box.upper[variable]) if value > lower else lower


@inline
def snap_value(box: Box, variable: int, value: float) -> float:
    """Clamp `value` to the bounds, and round it if `variable` is an integer."""
    return clamp_value(box, variable, np.rint(value) if box.is_integer[variable] else value)


@inline
def shift_value(box: Box, variable: int, value: float, step: float) -> float:
    """Return `value` + `step` within the bounds. An integer changes by at least 1."""
    if box.is_integer[variable] and abs(step) < 1:
        step = math.copysign(1.0, step)
    return snap_value(box, variable, value + step)


@inline
def sample_value(box: Box, rng: Generator, variable: int) -> float:
    margin = 0.5 if box.is_integer[variable] else 0.0
    width = get_range(box, variable) + 2 * margin
    return snap_value(box, variable, box.lower[variable] - margin + rng.random() * width)


@outlined
def sample_vector(box: Box, rng: Generator, vector: np.ndarray) -> None:
    for variable in range(len(vector)):
        vector[variable] = sample_value(box, rng, variable)


@inner
def sample_jump(box: Box, rng: Generator, variable: int, value: float) -> float:
    """Perturb `value` at a random scale, biased to large ones, since the spacing of optima is unknown."""
    if rng.random() < 0.4:
        return sample_value(box, rng, variable)
    scale = get_range(box, variable) * math.exp(-1.0 - 3.0 * rng.standard_exponential())
    return shift_value(box, variable, value, scale * rng.standard_normal())


@inner
def sample_defined_vector(box: Box, objective: Any, rng: Generator, vector: np.ndarray) -> float:
    """Randomise `vector`, retrying while the cost is undefined there, and return its energy."""
    energy = math.inf
    for _ in range(min(MAX_SAMPLES, box.batch_size)):
        sample_vector(box, rng, vector)
        energy = evaluate_vector(objective, vector)
        if energy < math.inf:
            break
    return energy
