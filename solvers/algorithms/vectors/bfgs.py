"""Quasi-Newton descent (BFGS) with finite-difference gradients, within the bounds.

It is a state machine, so that a search can be suspended after any evaluation.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.feasibility import is_feasible_energy
from solvers.algorithms.vector_box import Box, clamp_value, get_range
from solvers.algorithms.vectors.algebra import compute_dot
from solvers.algorithms.vectors.kernel import (
    VectorEvaluator,
    observe_vector,
    propose_vector,
)
from solvers.jit.arrays import copy_array, freeze_array
from solvers.jit.decorators import implements, inline, inner, outlined
from solvers.jit.records import Record

MAX_VARIABLES = 1000  # That it changes. Its matrix takes quadratic time and memory.
FINITE_DIFFERENCE_STEP = 1e-7  # Relative to the coordinate.
INITIAL_STEP = 0.01  # Relative to the range.
MAX_LINE_SEARCH_EVALUATIONS = 24
MIN_RELATIVE_IMPROVEMENT = 1e-13


class BfgsScalars(Record):
    energy: float = 0.0  # Of `point`, or of the best point of the line search.
    old_energy: float = 0.0  # At the start of the iteration.
    remaining_iterations: int = 0
    evaluation_count: int = 0  # In this iteration: two for each variable, and then the line search.
    energy_delta: float = 0.0  # The sums of the current finite difference.
    distance: float = 0.0
    slope: float = 0.0
    length: float = 0.0
    best_length: float = 0.0
    has_step: bool = False
    has_hessian: bool = False
    stall_count: int = 0


class BfgsState(NamedTuple):
    """Gradients and steps are by index in `variables`, and in units of each variable's range."""

    scalars: BfgsScalars
    variables: np.ndarray  # Those that are neither fixed nor integers.
    point: np.ndarray
    inverse_hessian: np.ndarray
    gradient: np.ndarray
    gradient_delta: np.ndarray  # Over the last step.
    step: np.ndarray
    product: np.ndarray


def create_state(box: Box) -> BfgsState:
    variables = np.flatnonzero((box.upper > box.lower) & ~box.is_integer)
    count = len(variables) if len(variables) <= MAX_VARIABLES else 0
    return BfgsState(
        BfgsScalars(),
        freeze_array(variables[:count], np.int64),
        box.lower.copy(),
        np.zeros((count, count)),
        *map(np.zeros, [count] * 4),
    )


@inner
def start_descent(state: BfgsState, energy: float, max_iterations: int) -> bool:
    """Start from `state.point`, which has `energy`. Return whether a descent is possible."""
    scalars = state.scalars
    scalars.energy = scalars.old_energy = energy
    scalars.remaining_iterations, scalars.evaluation_count, scalars.stall_count = max_iterations, 0, 0
    scalars.has_step = scalars.has_hessian = False
    return energy < math.inf and len(state.variables) > 0


@inner
def propose_point(state: BfgsState, box: Box, candidate: np.ndarray) -> None:
    index, count = state.scalars.evaluation_count, len(state.variables)
    if index <= 0 or index >= 2 * count:
        copy_array(candidate, state.point)
    if index >= 2 * count:
        for index in range(count):
            candidate[state.variables[index]] = _extend_line(state, box, index, state.scalars.length)
        return
    previous, variable = state.variables[max(index - 1, 0) // 2], state.variables[index // 2]
    candidate[previous] = state.point[previous]
    value, width = state.point[variable], get_range(box, variable)
    offset = min(FINITE_DIFFERENCE_STEP * max(abs(value), 0.01 * min(width, 1.0)), 0.001 * width)
    candidate[variable] = clamp_value(box, variable, value - offset if index % 2 else value + offset)


@inner
def observe_energy(state: BfgsState, box: Box, candidate: np.ndarray, energy: float) -> bool:
    """Record the energy of `candidate`, which must stay unchanged, and return whether the descent ended."""
    scalars, stencil_size = state.scalars, 2 * len(state.variables)
    scalars.evaluation_count += 1
    if scalars.evaluation_count <= stencil_size:
        _add_difference(state, box, candidate, energy)
        if scalars.evaluation_count < stencil_size or _start_line_search(state, box):
            return False
    elif (
        _update_length(scalars, energy)
        and scalars.evaluation_count < stencil_size + MAX_LINE_SEARCH_EVALUATIONS
    ):
        return False
    return _finish_iteration(state, box)


@implements(propose_vector, BfgsState)
def _propose_vector(state: BfgsState, evaluator: VectorEvaluator, rng: Generator) -> None:
    propose_point(state, evaluator.box, evaluator.vector)


@implements(observe_vector, BfgsState)
def _observe_vector(state: BfgsState, evaluator: VectorEvaluator, rng: Generator) -> bool:
    merit = evaluator.progress.merit  # The jump at the feasible region's edge would swamp the gradient.
    is_outside = is_feasible_energy(state.scalars.energy) and evaluator.progress.violation > 0
    return observe_energy(state, evaluator.box, evaluator.vector, math.inf if is_outside else merit)


@inner
def _add_difference(state: BfgsState, box: Box, candidate: np.ndarray, energy: float) -> None:
    """Use central differences, or one-sided ones at a bound or at the edge of the cost's domain."""
    scalars, index = state.scalars, (state.scalars.evaluation_count - 1) // 2
    variable, is_first = state.variables[index], scalars.evaluation_count % 2 == 1
    if is_first:
        scalars.energy_delta = scalars.distance = 0.0
    if energy < math.inf:
        scalars.energy_delta += energy - scalars.energy if is_first else scalars.energy - energy
        scalars.distance += abs(candidate[variable] - state.point[variable])
    if is_first:
        return
    derivative = (
        scalars.energy_delta / scalars.distance * get_range(box, variable) if scalars.distance else 0.0
    )
    if _is_at_bound(state, box, index, -derivative):
        derivative = 0.0
    state.gradient_delta[index] = derivative - state.gradient[index]
    state.gradient[index] = derivative


@inline
def _is_at_bound(state: BfgsState, box: Box, index: int, direction: float) -> bool:
    variable = state.variables[index]
    return state.point[variable] == (box.upper[variable] if direction > 0 else box.lower[variable])


@inline
def _extend_line(state: BfgsState, box: Box, index: int, length: float) -> float:
    variable = state.variables[index]
    value = state.point[variable] + length * state.step[index] * get_range(box, variable)
    return clamp_value(box, variable, value)


@outlined
def _start_line_search(state: BfgsState, box: Box) -> bool:
    """Set `state.step`, and return whether the energy decreases along it."""
    scalars, gradient, step, max_norm = state.scalars, state.gradient, state.step, 0.0
    if scalars.has_step:
        _update_inverse_hessian(state)
    for index in range(len(step)):
        max_norm = max(max_norm, abs(gradient[index]))
    for index in range(len(step)):
        if scalars.has_hessian:
            step[index] = -compute_dot(state.inverse_hessian[index], gradient)
        else:
            step[index] = -INITIAL_STEP * gradient[index] / max_norm if max_norm else 0.0
        if gradient[index] == 0 or _is_at_bound(state, box, index, step[index]):
            step[index] = 0.0
    scalars.slope, scalars.length, scalars.best_length = compute_dot(step, gradient), 1.0, 0.0
    return scalars.slope < 0


@inner
def _update_inverse_hessian(state: BfgsState) -> None:
    step, delta, matrix, product = state.step, state.gradient_delta, state.inverse_hessian, state.product
    dimension, curvature = len(step), compute_dot(step, delta)
    if not curvature > 0:
        return
    if not state.scalars.has_hessian:
        state.scalars.has_hessian = True
        diagonal = curvature / compute_dot(delta, delta)
        for row in range(dimension):
            for column in range(dimension):
                matrix[row, column] = diagonal if row == column else 0.0
    for row in range(dimension):
        product[row] = compute_dot(matrix[row], delta) / curvature
    factor = (1 + compute_dot(delta, product)) / curvature
    for row in range(dimension):
        weight = factor * step[row] - product[row]
        for column in range(dimension):
            matrix[row, column] += weight * step[column] - step[row] * product[column]


@inner
def _update_length(scalars: BfgsScalars, energy: float) -> bool:
    """Backtrack until the step improves, or extend it while the descent is steep. Return False when done."""
    length, gain = scalars.length, scalars.length * scalars.slope
    if energy < scalars.energy:
        scalars.energy, scalars.best_length, scalars.length = energy, length, 3 * length
        return length >= 1 and energy - scalars.old_energy <= 0.8 * gain
    factor = -gain / (2 * (energy - scalars.old_energy - gain))  # Quadratic interpolation.
    scalars.length *= factor if 0.1 < factor < 0.5 else 0.1
    return scalars.best_length == 0


@outlined
def _finish_iteration(state: BfgsState, box: Box) -> bool:
    scalars = state.scalars
    scalars.has_step = scalars.best_length > 0
    if scalars.has_step:
        for index, variable in enumerate(state.variables):
            value = _extend_line(state, box, index, scalars.best_length)
            state.step[index] = (value - state.point[variable]) / get_range(box, variable)
            state.point[variable] = value
    if scalars.old_energy - scalars.energy > MIN_RELATIVE_IMPROVEMENT * abs(scalars.old_energy) + 1e-30:
        scalars.stall_count = 0
    else:
        scalars.stall_count += 1 if scalars.has_hessian else 2
        scalars.has_step = scalars.has_hessian = False
    scalars.old_energy, scalars.evaluation_count = scalars.energy, 0
    scalars.remaining_iterations -= 1
    return scalars.stall_count >= 2 or scalars.remaining_iterations <= 0
