"""The pheromone update of each variant. Papers write tau for pheromone and eta for the heuristic value."""

import math
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np

from solvers.algorithms.interfaces import list_components
from solvers.algorithms.population_search import PopulationProgress
from solvers.jit.arrays import copy_array
from solvers.jit.decorators import inline, inner
from solvers.jit.records import Record

MIN_PHEROMONE = 1e-150  # Where all pheromone has evaporated, the heuristic values alone decide.
MIN_EVAPORATION = 1e-3  # For MAX-MIN's upper limit, which would otherwise be infinite.
STAGNATION_LIMIT = 150  # Iterations without improvement after which MAX-MIN resets the pheromone.
RESTART_BEST_INTERVAL = 5  # Without local search, MAX-MIN's restart-best deposits once in so many iterations.


class Variant(IntEnum):
    ANT_SYSTEM = 0
    ELITIST = 1
    COLONY_SYSTEM = 2
    MAX_MIN = 3


class ColonyConstants(Record):
    variant: int
    ant_count: int
    alpha: float
    beta: float
    evaporation: float
    max_iterations: int
    use_local_search: bool
    initial_pheromone: float
    elite_weight: float
    exploitation_probability: float
    local_evaporation: float
    min_pheromone_ratio: float
    is_seeded: bool  # The first ant follows the seed genome.
    target_energy: float


class ColonyProgress(PopulationProgress):
    is_constructing: bool = False
    iteration: int = 0
    iteration_best_energy: float = math.inf
    last_iteration_energy: float = math.nan  # The best of the last complete iteration.
    restart_best_energy: float = math.inf
    restart_best_iteration: int = 0


class ColonyState(NamedTuple):
    constants: ColonyConstants
    progress: ColonyProgress
    heuristic_values: np.ndarray  # These five are indexed by component.
    heuristic_weights: np.ndarray  # heuristic_values ** beta
    pheromone: np.ndarray
    weights: np.ndarray  # pheromone ** alpha * heuristic_weights
    deposits: np.ndarray  # Pheromone deposited in this iteration, not yet included in `weights`.
    cumulative_weights: np.ndarray  # Of the current options.
    components: np.ndarray  # The buffer for `list_components`.
    genome: np.ndarray  # The current ant's. The remaining fields are genomes too.
    iteration_best: np.ndarray
    restart_best: np.ndarray  # The best since the pheromone was last reset.
    best: np.ndarray
    # (2, components): the pheromone before the latest update, and its deposits. (2, 0) if unexplained.
    update_record: np.ndarray


@inline
def compute_deposit(energy: float, best_energy: float) -> float:
    """Return 1 / `energy`. If `best_energy` is not positive, energies are measured from 1 below it."""
    amount = 1 / energy if best_energy > 0 else 1 / (1 + energy - best_energy)
    return min(max(amount, MIN_PHEROMONE), 1 / MIN_PHEROMONE) if amount >= 0 else MIN_PHEROMONE


@inline
def _set_pheromone(colony: ColonyState, component: int, pheromone: float, alpha: float) -> None:
    colony.pheromone[component] = pheromone
    power = pheromone if alpha == 1 else pheromone**alpha
    colony.weights[component] = power * colony.heuristic_weights[component]


@inner
def _deposit_pheromone(colony: ColonyState, ant: Any, genome: np.ndarray, amount: float) -> None:
    for index in range(list_components(ant, genome, colony.components)):
        colony.deposits[colony.components[index]] += amount


@inner
def _blend_pheromone(colony: ColonyState, ant: Any, genome: np.ndarray, target: float, rate: float) -> None:
    for index in range(list_components(ant, genome, colony.components)):
        component = colony.components[index]
        pheromone = (1 - rate) * colony.pheromone[component] + rate * target
        _set_pheromone(colony, component, pheromone, colony.constants.alpha)


@inner
def _evaporate_pheromone(colony: ColonyState, minimum: float, maximum: float) -> None:
    persistence, alpha = 1 - colony.constants.evaporation, colony.constants.alpha
    copy_array(colony.update_record[1], colony.deposits[: colony.update_record.shape[1]])
    for component in range(len(colony.pheromone)):
        pheromone = colony.pheromone[component] * persistence + colony.deposits[component]
        _set_pheromone(colony, component, min(max(pheromone, minimum), maximum), alpha)
        colony.deposits[component] = 0.0


@inner
def apply_local_update(colony: ColonyState, ant: Any) -> None:
    """Apply Ant Colony System's local update. An ant never revisits a component, so this can come last."""
    constants = colony.constants
    if constants.variant == Variant.COLONY_SYSTEM:
        _blend_pheromone(colony, ant, colony.genome, constants.initial_pheromone, constants.local_evaporation)


@inner
def finish_ant(colony: ColonyState, ant: Any) -> None:
    constants, progress = colony.constants, colony.progress
    if progress.energy < progress.iteration_best_energy or progress.steps % constants.ant_count == 0:
        progress.iteration_best_energy = progress.energy
        copy_array(colony.iteration_best, colony.genome)
    if progress.energy <= progress.restart_best_energy:  # Accepting ties lets the colony cross a plateau.
        if progress.energy < progress.restart_best_energy:
            progress.restart_best_iteration = progress.iteration
        progress.restart_best_energy = progress.energy
        copy_array(colony.restart_best, colony.genome)
    if constants.variant == Variant.ANT_SYSTEM or constants.variant == Variant.ELITIST:
        _deposit_pheromone(colony, ant, colony.genome, compute_deposit(progress.energy, progress.best_energy))


@inner
def finish_iteration(colony: ColonyState, ant: Any) -> None:
    constants, progress = colony.constants, colony.progress
    progress.iteration += 1
    progress.last_iteration_energy = progress.iteration_best_energy
    best_deposit = compute_deposit(progress.best_energy, progress.best_energy)
    copy_array(colony.update_record[0], colony.pheromone[: colony.update_record.shape[1]])
    if constants.variant == Variant.COLONY_SYSTEM:
        _blend_pheromone(colony, ant, colony.best, best_deposit, constants.evaporation)
        if colony.update_record.shape[1]:
            for index in range(list_components(ant, colony.best, colony.components)):
                colony.update_record[1, colony.components[index]] = constants.evaporation * best_deposit
    elif constants.variant == Variant.MAX_MIN:
        maximum = best_deposit / max(constants.evaporation, MIN_EVAPORATION)
        if progress.iteration - progress.restart_best_iteration > STAGNATION_LIMIT:
            progress.restart_best_energy = math.inf
            _evaporate_pheromone(colony, maximum, maximum)
            return
        if constants.use_local_search or progress.iteration % RESTART_BEST_INTERVAL == 0:
            amount = compute_deposit(progress.restart_best_energy, progress.best_energy)
            _deposit_pheromone(colony, ant, colony.restart_best, amount)
        else:
            amount = compute_deposit(progress.iteration_best_energy, progress.best_energy)
            _deposit_pheromone(colony, ant, colony.iteration_best, amount)
        _evaporate_pheromone(colony, maximum * constants.min_pheromone_ratio, maximum)
    else:
        if constants.variant == Variant.ELITIST:
            _deposit_pheromone(colony, ant, colony.best, constants.elite_weight * best_deposit)
        _evaporate_pheromone(colony, MIN_PHEROMONE, math.inf)
