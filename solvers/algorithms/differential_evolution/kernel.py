"""Differential evolution (Storn and Price 1997), and L-SHADE (Tanabe and Fukunaga 2014).

A successful trial replaces its target at once, so the rest of the generation can use it.
"""

import math
from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.vector_box import clamp_value
from solvers.algorithms.vectors.kernel import VectorEvaluator, observe_vector, propose_vector
from solvers.algorithms.vectors.population import (
    VectorPopulation,
    compute_trial_merit,
    finish_generation,
    propose_initial_member,
    select_survivor,
)
from solvers.jit.arrays import copy_array, draw_index
from solvers.jit.decorators import implements, inline, inner, outlined
from solvers.jit.records import Record
from solvers.jit.sorting import sort_by_key

MEMORY_SIZE = 6
ELITE_FRACTION = 0.11
ARCHIVE_RATIO = 2.6  # To the population size.
FINAL_SIZE = 4
CONTROL_DEVIATION = 0.1  # Of F and CR around a value in the memory.


class Strategy(IntEnum):
    L_SHADE = 0
    RAND_1_BIN = 1
    BEST_1_BIN = 2


class EvolutionScalars(Record):
    strategy: int
    scale_factor: float  # Both are those of the last trial.
    crossover_rate: float
    # The last mutant was base + F (first - second), or target + F (base - target) + F (first - second).
    base_member: int = 0
    first: int = 0
    second: int = 0  # -1 - i denotes row i of the archive.
    archive_size: int = 0
    is_archive_pending: bool = False  # `target` was replaced by a better trial.
    memory_index: int = 0
    memory: Annotated[np.ndarray, ("f8", (2, MEMORY_SIZE))] = 0.5  # type: ignore[assignment]
    # For F and for CR: the sums over this generation's successes of gain * value and gain * value^2.
    sums: Annotated[np.ndarray, ("f8", (2, 2))] = 0  # type: ignore[assignment]


class EvolutionState(NamedTuple):
    scalars: EvolutionScalars
    population: VectorPopulation
    archive: np.ndarray  # Replaced targets, which L-SHADE may subtract.
    target: np.ndarray  # A copy of the last trial's target.


@inline
def _draw_other_position(rng: Generator, limit: int, first: int, second: int, third: int) -> int:
    """Draw a position below `limit` that differs from the three given."""
    while True:
        position = draw_index(rng, limit)
        if position != first and position != second and position != third:
            return position


@inner
def _select_parents(state: EvolutionState, rng: Generator) -> None:
    scalars, order = state.scalars, state.population.order
    size, target = state.population.scalars.member_count, state.population.scalars.position
    first = _draw_other_position(rng, size, target, -1, -1)
    second = _draw_other_position(rng, size + scalars.archive_size, target, first, -1)
    scalars.first, scalars.second = order[first], order[second] if second < size else size - 1 - second
    if scalars.strategy == Strategy.RAND_1_BIN:
        scalars.base_member = order[_draw_other_position(rng, size, target, first, second)]
    elif scalars.strategy == Strategy.BEST_1_BIN:
        scalars.base_member = state.population.scalars.best_member
    else:
        scalars.base_member = order[draw_index(rng, max(int(ELITE_FRACTION * size + 0.5), 2))]


@inner
def _sample_controls(scalars: EvolutionScalars, rng: Generator) -> None:
    slot, factor = draw_index(rng, MEMORY_SIZE), 0.0
    while not factor > 0:  # A ratio of normal variates has the Cauchy distribution.
        factor = scalars.memory[0, slot] + CONTROL_DEVIATION * rng.standard_normal() / rng.standard_normal()
    rate = scalars.memory[1, slot] + CONTROL_DEVIATION * rng.standard_normal()
    scalars.scale_factor, scalars.crossover_rate = min(factor, 1.0), min(max(rate, 0.0), 1.0)


@inner
def _archive_target(state: EvolutionState, rng: Generator) -> None:
    scalars, capacity = state.scalars, int(ARCHIVE_RATIO * state.population.scalars.member_count)
    row = scalars.archive_size if scalars.archive_size < capacity else draw_index(rng, capacity)
    copy_array(state.archive[row], state.target)
    scalars.archive_size, scalars.is_archive_pending = min(scalars.archive_size + 1, capacity), False


@implements(propose_vector, EvolutionState)
def _propose_vector(state: EvolutionState, evaluator: VectorEvaluator, rng: Generator) -> None:
    scalars, population, trial, target = state.scalars, state.population, evaluator.vector, state.target
    if population.scalars.generation == 0:
        propose_initial_member(population, evaluator, rng)
        return
    is_adaptive, points = scalars.strategy == Strategy.L_SHADE, population.points
    if scalars.is_archive_pending:
        _archive_target(state, rng)
    if is_adaptive:
        _sample_controls(scalars, rng)
    _select_parents(state, rng)
    copy_array(target, points[population.order[population.scalars.position]])
    base, first = points[scalars.base_member], points[scalars.first]
    second = points[scalars.second] if scalars.second >= 0 else state.archive[-1 - scalars.second]
    factor, rate = scalars.scale_factor, scalars.crossover_rate
    for variable in range(len(trial)):
        trial[variable] = rng.random()
    trial[draw_index(rng, len(trial))] = -1.0  # At least one variable comes from the mutant.
    for variable in range(len(trial)):
        value = target[variable]
        origin = value + factor * (base[variable] - value) if is_adaptive else base[variable]
        mutant = origin + factor * (first[variable] - second[variable])
        clamped = clamp_value(evaluator.box, variable, mutant)
        # Moving only halfway to a violated bound prevents the population from collapsing onto it.
        mutant = mutant if clamped == mutant else (value + clamped) / 2
        trial[variable] = mutant if trial[variable] < rate else value


@implements(observe_vector, EvolutionState)
def _observe_vector(state: EvolutionState, evaluator: VectorEvaluator, rng: Generator) -> bool:
    scalars, population = state.scalars, state.population
    is_adaptive = scalars.strategy == Strategy.L_SHADE
    old_merit = population.merits[population.order[population.scalars.position]]
    merit = compute_trial_merit(population, evaluator)
    if is_adaptive and merit < old_merit and population.scalars.generation > 0:
        scalars.is_archive_pending = True
        gain = min(old_merit - merit, 1e290) if old_merit < math.inf else 1.0
        for control, value in enumerate((scalars.scale_factor, scalars.crossover_rate)):
            scalars.sums[control, 0] += gain * value
            scalars.sums[control, 1] += gain * value * value
    if not select_survivor(population, evaluator):
        return False
    is_finished = finish_generation(population)
    if is_adaptive:
        _adapt_generation(scalars, population)
    return is_finished


@outlined
def _adapt_generation(scalars: EvolutionScalars, population: VectorPopulation) -> None:
    """Store the weighted Lehmer means of the successful F and CR, and remove the worst individuals."""
    sums, counters = scalars.sums, population.scalars
    if sums[0, 0] > 0:
        for control in range(2):
            mean = sums[control, 1] / sums[control, 0] if sums[control, 0] > 0 else 0.0
            scalars.memory[control, scalars.memory_index] = mean
            sums[control, 0] = sums[control, 1] = 0.0
        scalars.memory_index = (scalars.memory_index + 1) % MEMORY_SIZE
    sort_by_key(population.order, counters.member_count, population.merits)
    counters.best_member, initial_size = population.order[0], len(population.order)
    size = initial_size + min(counters.run_progress, 1.0) * (FINAL_SIZE - initial_size)
    counters.member_count = int(size + 0.5)
    scalars.archive_size = min(scalars.archive_size, int(ARCHIVE_RATIO * counters.member_count))
