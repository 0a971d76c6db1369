"""The ant colony's loop: construction, local search and pheromone update."""

import math
from typing import Any

import numpy as np
from numpy.random import Generator

from solvers.algorithms.ant_colony import pheromone
from solvers.algorithms.ant_colony.pheromone import ColonyState
from solvers.algorithms.interfaces import apply_option, count_options, get_option, start_construction
from solvers.algorithms.population_search import finish_genome
from solvers.jit.arrays import copy_array
from solvers.jit.decorators import inline, inner, kernel

MAX_TOTAL_WEIGHT = 1e250  # A sum of weights above this, or below its inverse, has lost precision.
MAX_SLICE_OPERATIONS = 2_000_000  # One operation is the evaluation of one option.
CHOICE_OPERATIONS = 100
FALLBACK_CHOICE_OPERATIONS = 1000  # For a choice without options, which the problem makes.


@inner
def _accumulate_log_weights(colony: ColonyState, ant: Any, count: int) -> float:
    """Compute `cumulative_weights` for extreme exponents, scaled so that the maximum weight is 1."""
    constants, cumulative, max_log_weight = colony.constants, colony.cumulative_weights, -math.inf
    for index in range(count):
        component = get_option(ant, index)
        level, heuristic_value = colony.pheromone[component], colony.heuristic_values[component]
        cumulative[index] = constants.alpha * math.log(level) + constants.beta * math.log(heuristic_value)
        max_log_weight = max(max_log_weight, cumulative[index])
    total = 0.0
    for index in range(count):
        total += math.exp(cumulative[index] - max_log_weight)
        cumulative[index] = total
    return total


@inline
def _choose_option(colony: ColonyState, ant: Any, rng: Generator, count: int) -> int:
    """Draw one of `count` options, and leave their `cumulative_weights` in `colony`."""
    cumulative, total = colony.cumulative_weights, 0.0
    for index in range(count):
        total += colony.weights[np.uint64(get_option(ant, index))]
        cumulative[index] = total
    if not 1 / MAX_TOTAL_WEIGHT < total < MAX_TOTAL_WEIGHT:
        total = _accumulate_log_weights(colony, ant, count)

    if colony.constants.exploitation_probability and rng.random() < colony.constants.exploitation_probability:
        selected, max_weight = 0, cumulative[0]
        for index in range(1, count):
            if cumulative[index] - cumulative[index - 1] > max_weight:
                selected, max_weight = index, cumulative[index] - cumulative[index - 1]
        return selected
    threshold, selected = rng.random() * total, 0
    for index in range(count - 1):  # Counting has no branch, so it is faster than a binary search.
        selected += cumulative[index] <= threshold
    return selected


@inner
def _construct_genome(colony: ColonyState, ant: Any, rng: Generator) -> bool:
    """Return False if the construction needs another call."""
    if not colony.progress.is_constructing:
        start_construction(ant, rng)
    operation_count = count = 0
    while operation_count < MAX_SLICE_OPERATIONS:
        count = count_options(ant)
        if count < 0:
            break
        apply_option(ant, _choose_option(colony, ant, rng, count) if count else -1, colony.genome)
        operation_count += count + CHOICE_OPERATIONS if count else FALLBACK_CHOICE_OPERATIONS
    colony.progress.is_constructing = count >= 0
    return count < 0


@inner
def _run_ant(colony: ColonyState, ant: Any, state: Any, rng: Generator) -> bool:
    """Return False if the construction or the local search needs another call."""
    constants, progress = colony.constants, colony.progress
    if not progress.is_improving:
        if (progress.steps > 0 or not constants.is_seeded) and not _construct_genome(colony, ant, rng):
            return False
        pheromone.apply_local_update(colony, ant)
    reference = colony.restart_best[: len(colony.genome) * (progress.restart_best_energy < math.inf)]
    if not finish_genome(progress, state, rng, colony.genome, reference, constants.use_local_search):
        return False
    if progress.energy < progress.best_energy or progress.steps == 0:
        progress.best_energy = progress.energy
        copy_array(colony.best, colony.genome)
    pheromone.finish_ant(colony, ant)
    progress.steps += 1
    if progress.steps % constants.ant_count == 0:
        pheromone.finish_iteration(colony, ant)
    return True


@kernel
def run_ants(colony: ColonyState, ant: Any, state: Any, rng: Generator, count: int) -> None:
    """Run up to `count` ants in sequence."""
    constants, progress = colony.constants, colony.progress
    for _ in range(count):
        if not _run_ant(colony, ant, state, rng):
            return
        if progress.best_energy <= constants.target_energy or progress.iteration == constants.max_iterations:
            return
        if progress.is_evaluation_slow:
            return


@kernel
def simulate_choice(
    colony: ColonyState, ant: Any, rng: Generator, genome: np.ndarray, components: np.ndarray, is_first: bool
) -> tuple[int, int]:
    """Make one choice as `_construct_genome` does. Return the option count and the selected index."""
    if is_first:
        start_construction(ant, rng)
    count, selected = count_options(ant), -1
    if count > 0:
        selected = _choose_option(colony, ant, rng, count)
    for index in range(count):
        components[index] = get_option(ant, index)
    if count >= 0:
        apply_option(ant, selected, genome)
    return count, selected
