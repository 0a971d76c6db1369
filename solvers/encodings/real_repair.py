"""Repairs an infeasible vector by Newton steps onto its constraints.

A random move almost never satisfies an equality, and rarely follows the boundary of an inequality.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from solvers.algorithms.vector_box import Box, clamp_value, get_range
from solvers.algorithms.vector_space import evaluate_vector, get_constraint_value, get_violation
from solvers.algorithms.vectors.algebra import add_multiple, compute_dot
from solvers.jit.decorators import inline, inner, outlined, prevent_inlining

MAX_ITERATIONS = 16
EVALUATIONS_PER_REPAIR = 8  # A typical number, for default budgets.
FINITE_DIFFERENCE_STEP = 1e-7  # Relative to the coordinate.
MARGIN = 1e-14  # Relative, by which a step enters an inequality, so that rounding leaves it satisfied.
MIN_CONTRACTION = 0.05  # The Jacobian is kept, between repairs too, while each step shrinks the violation so.


class RepairState(NamedTuple):
    """Derivatives and steps are in units of each variable's range."""

    equality_count: int
    values: np.ndarray  # Of the constraints to repair. It is empty if there are none.
    is_active: np.ndarray
    jacobian: np.ndarray
    basis: np.ndarray  # The active rows of `jacobian`, made orthogonal.
    is_free: np.ndarray
    step: np.ndarray


def create_repair_state(box: Box, equality_count: int, constraint_count: int) -> RepairState:
    """Repair the first `constraint_count` constraints, of which the first `equality_count` are equalities."""
    count, dimension = constraint_count * (not box.is_integer.all()), len(box.lower)
    rows = np.zeros(count), np.zeros(count, bool), np.zeros((count, dimension)), np.zeros((count, dimension))
    return RepairState(equality_count, *rows, np.zeros(dimension, bool), np.zeros(dimension))


@inline
def evaluate_and_repair(state: RepairState, box: Box, objective: Any, vector: np.ndarray) -> float:
    """Return the energy of `vector`, after moving it onto any constraints that it violates."""
    energy = evaluate_vector(objective, vector)
    if len(state.values) and energy < math.inf and get_violation(objective) > 0:
        return _repair_vector(state, box, objective, vector, energy)
    return energy


@outlined
def _evaluate_once(objective: Any, vector: np.ndarray) -> float:
    prevent_inlining()
    return evaluate_vector(objective, vector)


@outlined
def _repair_vector(state: RepairState, box: Box, objective: Any, vector: np.ndarray, energy: float) -> float:
    prevent_inlining()
    for index in range(len(state.values)):
        state.is_active[index] = index < state.equality_count
    for variable in range(len(vector)):
        state.is_free[variable] = not box.is_integer[variable]
    old_violation = math.inf
    for iteration in range(MAX_ITERATIONS):
        violation = get_violation(objective)
        if violation == 0 or energy == math.inf:
            break
        for index in range(len(state.values)):
            state.values[index] = get_constraint_value(objective, index)
            state.is_active[index] |= state.values[index] > 0
        is_stale = violation > MIN_CONTRACTION * old_violation
        if is_stale:
            _estimate_jacobian(state, box, objective, vector)
        if not _compute_step(state, box, vector, MARGIN * (1 + iteration)) and is_stale:
            break
        for variable in range(len(vector)):
            value = vector[variable] + state.step[variable] * get_range(box, variable)
            vector[variable] = clamp_value(box, variable, value)
            state.is_free[variable] &= vector[variable] == value or violation > old_violation
        energy, old_violation = _evaluate_once(objective, vector), violation
    return energy


@inner
def _estimate_jacobian(state: RepairState, box: Box, objective: Any, vector: np.ndarray) -> None:
    for variable in range(len(vector)):
        value, width = vector[variable], get_range(box, variable)
        offset = min(FINITE_DIFFERENCE_STEP * max(abs(value), 0.01 * min(width, 100.0)), 0.001 * width)
        vector[variable] = clamp_value(
            box, variable, value + offset if value < box.upper[variable] else value - offset
        )
        offset = 0.0 if box.is_integer[variable] else vector[variable] - value
        if offset:
            _evaluate_once(objective, vector)
        for index in range(len(state.values)):
            slope = (get_constraint_value(objective, index) - state.values[index]) / offset * width
            state.jacobian[index, variable] = slope if abs(slope) < 1e100 else 0.0
        vector[variable] = value


@inner
def _compute_step(state: RepairState, box: Box, vector: np.ndarray, margin: float) -> bool:
    """Set the shortest step onto the active constraints' tangents, and return whether there is one."""
    step, rank = state.step, 0
    for variable in range(len(step)):
        step[variable] = 0.0
    for index in range(len(state.values)):
        if not state.is_active[index]:
            continue
        normal, direction, residual = state.jacobian[index], state.basis[rank], state.values[index]
        for variable in range(len(step)):
            direction[variable] = normal[variable] * state.is_free[variable]
            residual += normal[variable] * step[variable]
            if index >= state.equality_count and normal[variable]:
                residual += margin * abs(normal[variable] * vector[variable]) / get_range(box, variable)
        for earlier in range(rank):
            add_multiple(direction, -compute_dot(direction, state.basis[earlier]), state.basis[earlier])
        norm = math.sqrt(compute_dot(direction, direction))
        if norm > 1e-9 * math.sqrt(compute_dot(normal, normal)):
            for variable in range(len(step)):
                direction[variable] /= norm
            add_multiple(step, -residual / compute_dot(normal, direction), direction)
            rank += 1
    return rank > 0
