"""The operations of the genetic algorithm and the ant colony. A genome is the array x itself."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.algorithms.genetic.origins import NO_ORIGINS, record_segment
from solvers.encodings.binary import compute_hamming_fraction, cross_at_one_point, cross_uniformly
from solvers.encodings.permutation import PermutationCoding
from solvers.encodings.permutation_moves import randomise_permutation
from solvers.jit.arrays import copy_array, draw_index
from solvers.jit.decorators import implements, inline
from solvers.jit.records import Record
from solvers.problems.custom.search import state as states
from solvers.problems.custom.search.move_kernels import evaluate_current, evaluate_move
from solvers.problems.custom.search.state import AssignmentState, MoveType

MIN_RELATIVE_GAIN = 1e-13
SAMPLES_PER_VARIABLE = 10  # A local search with the user's move ends after so many failures.


class AssignmentCoding(NamedTuple):
    mutator: AssignmentState  # Only its moves are used.
    permutation: PermutationCoding
    is_uniform: bool  # Otherwise one-point crossover, for variables that are no permutation.
    origins: np.ndarray = NO_ORIGINS


class AntScalars(Record):
    is_permutation: bool
    width: int  # The components of each variable: its values, or equal parts of its range.
    assigned_count: int = 0


class AssignmentAnt(NamedTuple):
    scalars: AntScalars
    lower: np.ndarray
    upper: np.ndarray
    sequence: np.ndarray  # The variables in the order of assignment.
    free_items: np.ndarray  # Of a permutation, from the index `assigned_count`.
    fractions: np.ndarray  # By variable: where its value lies within the selected part.


implements(interfaces.compute_genome_distance, AssignmentState)(compute_hamming_fraction)


@implements(interfaces.evaluate_genome, AssignmentState)
def _evaluate_genome(state: AssignmentState, genome: np.ndarray) -> float:
    copy_array(state.current, genome)
    return evaluate_current(state)


@implements(interfaces.start_local_search, AssignmentState)
def _start_local_search(state: AssignmentState, genome: np.ndarray, reference: np.ndarray) -> None:
    state.scalars.evaluation_count = state.scalars.failure_count = 0


@implements(interfaces.continue_local_search, AssignmentState)
def _continue_local_search(state: AssignmentState, rng: Generator, genome: np.ndarray) -> bool:
    """Accept each improving neighbour, in cyclic order."""
    scalars, count = state.scalars, interfaces.count_neighbours(state)
    max_failures = count or SAMPLES_PER_VARIABLE * len(genome)
    for _ in range(scalars.batch_size):
        if scalars.failure_count >= max_failures or scalars.evaluation_count >= scalars.max_evaluations:
            copy_array(genome, state.current)
            return True
        if count:
            scalars.cursor = (scalars.cursor + 1) % count
            states.select_move(state, scalars.cursor)
        else:
            states.apply_own_move(state, rng)
        scalars.evaluation_count += 1
        scalars.failure_count += 1
        if evaluate_move(state) < -MIN_RELATIVE_GAIN * min(abs(scalars.energy), 1e308):
            interfaces.accept_move(state)
            scalars.failure_count = 0
        else:
            interfaces.reject_move(state)
    return False


@implements(interfaces.randomise_genome, AssignmentCoding)
def _randomise_genome(coding: AssignmentCoding, rng: Generator, genome: np.ndarray) -> None:
    states.draw_solution(coding.mutator, rng)
    copy_array(genome, coding.mutator.current)


@implements(interfaces.cross_genomes, AssignmentCoding)
def _cross_genomes(
    coding: AssignmentCoding, rng: Generator, first: np.ndarray, second: np.ndarray, offspring: np.ndarray
) -> None:
    if coding.mutator.neighbourhood.is_permutation:
        interfaces.cross_genomes(coding.permutation, rng, first, second, offspring)
    elif coding.is_uniform:
        cross_uniformly(rng, first, second, offspring, coding.origins)
    else:
        record_segment(coding.origins, 0, cross_at_one_point(rng, first, second, offspring))


@implements(interfaces.mutate_genome, AssignmentCoding)
def _mutate_genome(coding: AssignmentCoding, rng: Generator, genome: np.ndarray) -> None:
    state, neighbourhood = coding.mutator, coding.mutator.neighbourhood
    copy_array(state.current, genome)
    copy_array(state.candidate, genome)
    states.draw_move(state, neighbourhood.types[draw_index(rng, neighbourhood.type_count)], rng)
    if state.move.move_type == MoveType.OWN:
        states.apply_own_move(state, rng)
    elif state.move.first >= 0:
        states.apply_move(state)
    copy_array(genome, state.candidate)


@inline
def _count_values(ant: AssignmentAnt, variable: int) -> int:
    return ant.upper[variable] - ant.lower[variable] + 1


@inline
def _get_part_size(ant: AssignmentAnt, variable: int) -> int:
    return -(-_count_values(ant, variable) // ant.scalars.width)


@implements(interfaces.start_construction, AssignmentAnt)
def _start_construction(ant: AssignmentAnt, rng: Generator) -> None:
    ant.scalars.assigned_count = 0
    if ant.scalars.is_permutation:  # In a fixed order, the last positions would never have a choice.
        randomise_permutation(ant.sequence, rng)
    for variable in range(len(ant.sequence)):
        ant.free_items[variable], ant.fractions[variable] = variable, rng.random()


@implements(interfaces.count_options, AssignmentAnt)
def _count_options(ant: AssignmentAnt) -> int:
    remaining_count = len(ant.sequence) - ant.scalars.assigned_count
    if not remaining_count or ant.scalars.is_permutation:
        return remaining_count or -1
    variable = ant.scalars.assigned_count
    return -(-_count_values(ant, variable) // _get_part_size(ant, variable))


@implements(interfaces.get_option, AssignmentAnt)
def _get_option(ant: AssignmentAnt, index: int) -> int:
    position = ant.scalars.assigned_count
    part = ant.free_items[position + index] if ant.scalars.is_permutation else index
    return ant.sequence[position] * ant.scalars.width + part


@implements(interfaces.apply_option, AssignmentAnt)
def _apply_option(ant: AssignmentAnt, index: int, genome: np.ndarray) -> None:
    position, items = ant.scalars.assigned_count, ant.free_items
    variable = ant.sequence[position]
    if ant.scalars.is_permutation:
        genome[variable], items[position + index] = items[position + index], items[position]
    else:
        part_size = _get_part_size(ant, variable)
        value_count = min(part_size, _count_values(ant, variable) - index * part_size)
        genome[variable] = (
            ant.lower[variable] + index * part_size + int(ant.fractions[variable] * value_count)
        )
    ant.scalars.assigned_count += 1


@implements(interfaces.list_components, AssignmentAnt)
def _list_components(ant: AssignmentAnt, genome: np.ndarray, components: np.ndarray) -> int:
    for variable in range(len(genome)):
        part = (genome[variable] - ant.lower[variable]) // _get_part_size(ant, variable)
        components[variable] = variable * ant.scalars.width + part
    return len(genome)
