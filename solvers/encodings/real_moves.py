"""Moves on real vectors. Every candidate lies within the bounds."""

import copy
import math
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces, move_attributes
from solvers.algorithms.hill_climbing.parameters import HillClimbing
from solvers.algorithms.tabu_search.parameters import TabuSearch
from solvers.algorithms.vector_box import (
    Box,
    create_box,
    get_range,
    sample_defined_vector,
    sample_jump,
    sample_value,
    shift_value,
)
from solvers.algorithms.vector_space import VectorSpace, run_evaluate_vector
from solvers.encodings.real_repair import (
    EVALUATIONS_PER_REPAIR,
    RepairState,
    create_repair_state,
    evaluate_and_repair,
)
from solvers.jit.arrays import copy_array, draw_index, get_choice_code
from solvers.jit.decorators import implements, inline, inner
from solvers.jit.records import Record
from solvers.text import Text, format_number, format_point

DEFAULT_STEP_FRACTION = 0.1  # Of each variable's range.
MAX_RESAMPLES = 30
JUMP_PROBABILITY = 0.25
STEP_GROWTH, STEP_DECAY = 1.2, 0.89  # An adaptive step size converges to an acceptance rate of about 40%.
NO_INDEX = -1
CELL_COUNT = 50  # Tabu search divides each range into this many cells. An attribute is a variable's cell.
SYMMETRIC_SCALE_RANGE = (
    16  # The natural logarithm of the ratio of the largest symmetric step to the smallest.
)


class StepType(IntEnum):
    SELF_ADJUSTING = 0
    GAUSSIAN = 1
    CAUCHY = 2
    UNIFORM = 3
    TEMPERATURE = 4
    AXES = 5


class VectorMoveScalars(Record):
    step_type: int
    uses_scale: bool  # Whether the `scale` of `propose_move` multiplies the noise.
    is_symmetric: bool  # Whether a move and its inverse must be equally likely.
    adapts_to_improvement: bool  # For tabu search, which rejects every move before it accepts one.
    saved_energy: float = math.inf
    energy: float = math.inf
    candidate_energy: float = math.inf
    adapted_variable: int = NO_INDEX  # Its step size depends on whether the proposed move is accepted.


class VectorMoveState(NamedTuple):
    scalars: VectorMoveScalars
    box: Box
    objective: Any
    repair: RepairState
    point: np.ndarray
    candidate: np.ndarray
    saved_candidate: np.ndarray
    best: np.ndarray
    step_sizes: np.ndarray


class VectorMoves(move_attributes.AttributeMoveOperator):
    def __init__(self, space: VectorSpace, parameters: Any) -> None:
        self._space, self._box, self._parameters = space, create_box(space), parameters
        self._step_type = get_choice_code(StepType, parameters.move)
        self._is_symmetric, self._repaired_count = False, space.constraint_count
        cost = EVALUATIONS_PER_REPAIR if space.constraint_count else 1
        self.default_steps = space.limit_evaluations(100_000 * len(space.lower) * cost) // cost

    def create_symmetric_operator(self) -> VectorMoves:
        operator = copy.copy(self)
        operator._is_symmetric, operator._repaired_count = True, self._space.equality_count
        return operator

    def create_sampler(self) -> VectorMoves:
        """Return an operator whose random solutions take one evaluation each."""
        operator = copy.copy(self)
        operator._box, operator._repaired_count = self._box._replace(batch_size=1), 0
        return operator

    def create_state(self) -> VectorMoveState:
        box, parameters = self._box, self._parameters
        step_sizes = DEFAULT_STEP_FRACTION * (box.upper - box.lower)
        if self._step_type == StepType.TEMPERATURE:
            step_sizes[:] = 1
        elif parameters.amplitude and self._step_type != StepType.SELF_ADJUSTING:
            step_sizes[:] = parameters.amplitude
        uses_scale = self._step_type == StepType.TEMPERATURE or isinstance(parameters, HillClimbing)
        scalars = VectorMoveScalars(
            step_type=self._step_type,
            uses_scale=uses_scale,
            is_symmetric=self._is_symmetric,
            adapts_to_improvement=isinstance(parameters, TabuSearch),
        )
        point, candidate, saved, best = (box.lower.copy() for _ in range(4))
        repair = create_repair_state(box, self._space.equality_count, self._repaired_count)
        objective = self._space.create_objective()
        return VectorMoveState(scalars, box, objective, repair, point, candidate, saved, best, step_sizes)

    def set_solution(self, state: VectorMoveState, solution: Any) -> float:
        state.point[:] = self._space.encode_solution(solution)
        state.scalars.energy = energy = run_evaluate_vector(state.objective, state.point)
        return energy

    def copy_current(self, state: VectorMoveState) -> Any:
        return self._space.decode_vector(state.point)

    def copy_best(self, state: VectorMoveState) -> Any:
        return self._space.decode_vector(state.best)

    def describe_move(self, state: VectorMoveState) -> str:
        points, changed = (state.point, state.candidate), np.flatnonzero(state.point != state.candidate)
        if len(changed) != 1:
            return Text("Move from {old} to {new}.", old=format_point(points[0]), new=format_point(points[1]))
        old, new = (format_number(point[changed[0]]) for point in points)
        return Text(
            "Change {name} from {old} to {new}.", name=self._space.names[changed[0]], old=old, new=new
        )

    def describe_attribute(self, variable: int, cell: int, /) -> str:
        name, width = self._space.names[variable], _get_cell_width(self._box, variable)
        start = self._box.lower[variable] + cell * width
        if self._box.is_integer[variable] and width == 1:
            return f"{name} = {format_number(start)}"
        return f"{format_number(start, 4)} ≤ {name} < {format_number(start + width, 4)}"

    def get_tabu_defaults(self) -> move_attributes.TabuDefaults:
        dimension = len(self._box.lower)
        candidate_count = min(10 + 10 * dimension, max(self.default_steps // 50, 5), 2000)
        return move_attributes.TabuDefaults(10 + 2 * min(dimension, 100), candidate_count)

    def estimate_temperatures(self, uphill_deltas: np.ndarray) -> tuple[float, float]:
        """Cool over a wide range, because a real vector, unlike a permutation, has no minimum delta."""
        if self._step_type == StepType.TEMPERATURE:
            initial_temperature = float((self._box.upper - self._box.lower).max())
            return initial_temperature, initial_temperature * 1e-5
        if self._step_type == StepType.SELF_ADJUSTING:
            initial_temperature = float(np.quantile(uphill_deltas, 0.85))
            return initial_temperature, initial_temperature * 1e-8
        return float(np.median(uphill_deltas)), float(np.quantile(uphill_deltas, 0.05)) / 100


@inner
def _sample_noise(step_type: int, rng: Generator) -> float:
    if step_type == StepType.GAUSSIAN:
        return rng.standard_normal()
    if step_type == StepType.CAUCHY:
        return math.tan(math.pi * (rng.random() - 0.5))
    return 2 * rng.random() - 1 if step_type == StepType.UNIFORM else rng.random() - rng.random()


@inner
def _perturb_value(state: VectorMoveState, rng: Generator, variable: int, scale: float) -> float:
    """Resample until within the bounds. If that fails, the step far exceeds the range: sample uniformly."""
    box, step_size = state.box, scale * state.step_sizes[variable]
    if box.is_integer[variable]:
        step_size = max(step_size, 1.0)  # Smaller noise would always round to no change.
    for _ in range(MAX_RESAMPLES):
        value = state.point[variable] + step_size * _sample_noise(state.scalars.step_type, rng)
        value = np.rint(value) if box.is_integer[variable] else value
        if box.lower[variable] <= value <= box.upper[variable]:
            return value
        if state.scalars.is_symmetric:  # Resampling would favour moves away from a bound.
            return state.point[variable]
    return sample_value(box, rng, variable)


@inner
def _sample_symmetric_value(box: Box, rng: Generator, variable: int, value: float) -> float:
    """Add noise of a random scale. A step that would leave the bounds changes nothing."""
    if rng.random() < JUMP_PROBABILITY:
        return sample_value(box, rng, variable)
    step = get_range(box, variable) * math.exp(-SYMMETRIC_SCALE_RANGE * rng.random()) * rng.standard_normal()
    if box.is_integer[variable]:
        step = math.copysign(np.ceil(abs(step)), step)
    return value + step if box.lower[variable] <= value + step <= box.upper[variable] else value


@inner
def _compute_delta(state: VectorMoveState) -> float:
    scalars = state.scalars
    for variable in range(len(state.point)):
        if state.candidate[variable] != state.point[variable]:
            energy = evaluate_and_repair(state.repair, state.box, state.objective, state.candidate)
            scalars.candidate_energy = energy
            return energy - scalars.energy if energy < math.inf else math.inf
    return math.inf


@implements(interfaces.propose_move, VectorMoveState)
def _propose_move(state: VectorMoveState, rng: Generator, threshold: float, scale: float) -> float:
    box, scalars, candidate = state.box, state.scalars, state.candidate
    scalars.adapted_variable, scalars.candidate_energy = NO_INDEX, math.inf
    if scalars.step_type == StepType.SELF_ADJUSTING and scalars.energy < math.inf:
        copy_array(candidate, state.point)
        variable = draw_index(rng, len(candidate))
        if scalars.is_symmetric:
            candidate[variable] = _sample_symmetric_value(box, rng, variable, candidate[variable])
        elif rng.random() < JUMP_PROBABILITY:
            candidate[variable] = sample_jump(box, rng, variable, candidate[variable])
        else:
            scalars.adapted_variable = variable
            step = state.step_sizes[variable] * rng.standard_normal()
            candidate[variable] = shift_value(box, variable, candidate[variable], step)
        return _compute_delta(state)
    for variable in range(len(candidate)):
        if scalars.energy < math.inf:
            candidate[variable] = _perturb_value(state, rng, variable, scale if scalars.uses_scale else 1.0)
        else:  # The cost is undefined at `point`, so no direction is preferable.
            candidate[variable] = sample_value(box, rng, variable)
    return _compute_delta(state)


@implements(interfaces.count_neighbours, VectorMoveState)
def _count_neighbours(state: VectorMoveState) -> int:
    return 2 * len(state.point) if state.scalars.step_type == StepType.AXES else 0


@implements(interfaces.propose_neighbour, VectorMoveState)
def _propose_neighbour(state: VectorMoveState, index: int, scale: float) -> float:
    variable, direction = index // 2, 1 - 2 * (index % 2)
    copy_array(state.candidate, state.point)
    step = direction * scale * state.step_sizes[variable]
    state.candidate[variable] = shift_value(state.box, variable, state.point[variable], step)
    return _compute_delta(state)


@inner
def _adapt_step_size(state: VectorMoveState, factor: float) -> None:
    variable = state.scalars.adapted_variable
    if variable != NO_INDEX:
        width = get_range(state.box, variable)
        state.step_sizes[variable] = min(max(state.step_sizes[variable] * factor, 1e-30 * width), width)


@implements(interfaces.accept_move, VectorMoveState)
def _accept_move(state: VectorMoveState) -> None:
    copy_array(state.point, state.candidate)
    state.scalars.energy = state.scalars.candidate_energy
    _adapt_step_size(state, STEP_GROWTH)


@implements(interfaces.reject_move, VectorMoveState)
def _reject_move(state: VectorMoveState) -> None:
    scalars = state.scalars
    is_success = scalars.adapts_to_improvement and scalars.candidate_energy < scalars.energy
    _adapt_step_size(state, STEP_GROWTH if is_success else STEP_DECAY)


@implements(interfaces.recompute_energy, VectorMoveState)
def _recompute_energy(state: VectorMoveState, running_sum: float) -> float:
    return state.scalars.energy


@implements(interfaces.save_best, VectorMoveState)
def _save_best(state: VectorMoveState) -> None:
    copy_array(state.best, state.point)


@implements(interfaces.randomise_solution, VectorMoveState)
def _randomise_solution(state: VectorMoveState, rng: Generator) -> float:
    state.scalars.energy = sample_defined_vector(state.box, state.objective, rng, state.point)
    return state.scalars.energy


@inline
def _get_cell_width(box: Box, variable: int) -> float:
    width = get_range(box, variable) / CELL_COUNT
    return np.ceil(width) if box.is_integer[variable] else width


@implements(move_attributes.list_move_attributes, VectorMoveState)
def _list_move_attributes(state: VectorMoveState, attributes: move_attributes.MoveAttributes) -> None:
    """A move within a cell has no attributes and is never tabu, so the search can converge."""
    for variable in range(len(state.point)):
        if state.candidate[variable] != state.point[variable]:
            lower, width = state.box.lower[variable], _get_cell_width(state.box, variable)
            old_cell = int((state.point[variable] - lower) / width)
            new_cell = int((state.candidate[variable] - lower) / width)
            if old_cell != new_cell:
                move_attributes.record_removed(attributes, variable, old_cell)
                move_attributes.record_added(attributes, variable, new_cell)


@implements(move_attributes.save_move, VectorMoveState)
def _save_move(state: VectorMoveState) -> None:
    copy_array(state.saved_candidate, state.candidate)
    state.scalars.saved_energy = state.scalars.candidate_energy


@implements(move_attributes.restore_move, VectorMoveState)
def _restore_move(state: VectorMoveState) -> None:
    """An adaptive step size grows to the length of the selected move, which may be a jump."""
    copy_array(state.candidate, state.saved_candidate)
    state.scalars.candidate_energy, state.scalars.adapted_variable = state.scalars.saved_energy, NO_INDEX
    if state.scalars.step_type == StepType.SELF_ADJUSTING:
        for variable in range(len(state.point)):
            distance = abs(state.candidate[variable] - state.point[variable])
            state.step_sizes[variable] = max(state.step_sizes[variable], distance / 2)
