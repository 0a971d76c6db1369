"""The genetic algorithm's loops: one with selection and replacement, and one for an in-place crossover."""

import math
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.algorithms.population_search import PopulationProgress, finish_genome
from solvers.jit.arrays import copy_array, draw_index
from solvers.jit.decorators import inline, inner, kernel
from solvers.jit.records import Record
from solvers.jit.sorting import sort_by_key

MAX_DIVERSITY_PAIRS = 12


class Selection(IntEnum):
    TOURNAMENT = 0
    RANK = 1
    ROULETTE = 2


class Replacement(IntEnum):
    GENERATIONAL = 0
    CROWDING = 1


class GeneticConstants(Record):
    selection: int
    tournament_size: int
    crossover_rate: float
    mutation_rate: float
    replacement: int
    elite_count: int
    use_local_search: bool
    max_generations: int
    is_seeded: bool  # The first individual is the seed genome.
    target_energy: float


class GeneticProgress(PopulationProgress):
    generation: int = 0  # The initial population is generation 0.
    offspring_count: int = 0  # In this generation, with the elites.
    first_parent: int = 0  # This and the following fields describe the latest offspring.
    second_parent: int = 0
    is_crossed: bool = False
    is_mutated: bool = False
    replacement_index: int = 0  # -1 if it was discarded.


class PopulationState(NamedTuple):
    constants: GeneticConstants
    progress: GeneticProgress
    genomes: np.ndarray  # (individuals, genes)
    energies: np.ndarray
    next_genomes: np.ndarray  # The next generation, under generational replacement.
    next_energies: np.ndarray
    # Rows of `genomes`: best first at the start of this generation, or an in-place search's subpopulation.
    individuals: np.ndarray
    fitness_sums: np.ndarray  # Cumulative, in the order of `individuals`.
    offspring: np.ndarray
    best: np.ndarray
    stages: np.ndarray  # (2, genes): the offspring after crossover and after mutation. (2, 0) if unexplained.


@inner
def _select_parent(population: PopulationState, rng: Generator) -> int:
    size = len(population.energies)
    if population.constants.selection == Selection.TOURNAMENT:
        winner = draw_index(rng, size)
        for _ in range(population.constants.tournament_size - 1):
            candidate = draw_index(rng, size)
            if population.energies[candidate] < population.energies[winner]:
                winner = candidate
        return winner
    threshold, low, high = rng.random() * population.fitness_sums[size - 1], 0, size - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if population.fitness_sums[middle] <= threshold else (low, middle)
    return population.individuals[low]


@inner
def _create_offspring(population: PopulationState, coding: Any, rng: Generator) -> None:
    constants, progress, genomes = population.constants, population.progress, population.genomes
    if progress.generation == 0:
        if progress.offspring_count > 0 or not constants.is_seeded:
            interfaces.randomise_genome(coding, rng, population.offspring)
        return
    first, second = _select_parent(population, rng), _select_parent(population, rng)
    progress.first_parent, progress.second_parent = first, second
    progress.is_crossed = rng.random() < constants.crossover_rate and first != second
    if progress.is_crossed:
        interfaces.cross_genomes(coding, rng, genomes[first], genomes[second], population.offspring)
    else:
        copy_array(population.offspring, genomes[first])
    recorded_genes = population.offspring[: population.stages.shape[1]]
    copy_array(population.stages[0], recorded_genes)
    progress.is_mutated = rng.random() < constants.mutation_rate
    if progress.is_mutated:
        interfaces.mutate_genome(coding, rng, population.offspring)
        copy_array(population.stages[1], recorded_genes)


@inner
def _insert_offspring(population: PopulationState, state: Any) -> None:
    """Apply the replacement rule, and set `replacement_index`."""
    progress, offspring = population.progress, population.offspring
    genomes, energies = population.genomes, population.energies
    index = progress.replacement_index = progress.offspring_count
    if progress.generation > 0 and population.constants.replacement == Replacement.GENERATIONAL:
        copy_array(population.next_genomes[index], offspring)
        population.next_energies[index] = progress.energy
        return
    if progress.generation > 0:
        index, second = progress.first_parent, progress.second_parent
        if progress.is_crossed and progress.energy < max(energies[index], energies[second]):
            first_distance = interfaces.compute_genome_distance(state, offspring, genomes[index])
            if interfaces.compute_genome_distance(state, offspring, genomes[second]) < first_distance:
                index = second
        if not progress.energy < energies[index]:
            progress.replacement_index = -1
            return
    copy_array(genomes[index], offspring)
    energies[index], progress.replacement_index = progress.energy, index


@inner
def _start_generation(population: PopulationState) -> None:
    constants, progress, energies = population.constants, population.progress, population.energies
    ranking, size = population.individuals, len(energies)
    is_generational = constants.replacement == Replacement.GENERATIONAL
    if is_generational and progress.generation > 0:
        for individual in range(size):
            copy_array(population.genomes[individual], population.next_genomes[individual])
        copy_array(energies, population.next_energies)
    progress.generation += 1
    progress.offspring_count = constants.elite_count if is_generational else 0
    sort_by_key(ranking, size, energies)
    for rank in range(progress.offspring_count):
        copy_array(population.next_genomes[rank], population.genomes[ranking[rank]])
        population.next_energies[rank] = energies[ranking[rank]]

    # Fitness is measured from the worst energy, so that it is independent of the costs' units and sign.
    min_energy = max_energy = energies[ranking[0]]
    for individual in range(size):
        if max_energy < energies[individual] < math.inf:
            max_energy = energies[individual]
    total = 0.0
    for rank in range(size):
        if constants.selection == Selection.RANK:
            total += size - rank
        elif max_energy > min_energy:
            total += max((max_energy - energies[ranking[rank]]) / (max_energy - min_energy), 0.0) + 1 / size
        else:
            total += 1
        population.fitness_sums[rank] = total


@kernel
def evolve_population(
    population: PopulationState, coding: Any, state: Any, rng: Generator, count: int
) -> None:
    """Create up to `count` offspring. Return early if a local search needs another call."""
    constants, progress, offspring = population.constants, population.progress, population.offspring
    for _ in range(count):
        if not progress.is_improving:
            _create_offspring(population, coding, rng)
        reference = population.genomes[progress.first_parent][: len(offspring) * (progress.generation > 0)]
        if not finish_genome(progress, state, rng, offspring, reference, constants.use_local_search):
            return
        if progress.energy < progress.best_energy or progress.steps == 0:
            progress.best_energy = progress.energy
            copy_array(population.best, offspring)
        _insert_offspring(population, state)
        progress.offspring_count += 1
        progress.steps += 1
        if progress.offspring_count == len(population.energies):
            _start_generation(population)
        if progress.best_energy <= constants.target_energy or progress.generation > constants.max_generations:
            return
        if progress.is_evaluation_slow:
            return


@kernel
def measure_diversity(genomes: np.ndarray, rows: np.ndarray, state: Any) -> float:
    """Return the mean distance of evenly spaced pairs. It draws no random numbers, so it affects no run."""
    half = len(rows) // 2
    pair_count, total = min(MAX_DIVERSITY_PAIRS, half), 0.0
    for pair in range(pair_count):
        index = pair * half // pair_count
        total += interfaces.compute_genome_distance(state, genomes[rows[index]], genomes[rows[index + half]])
    return total / pair_count if pair_count else math.nan


@inline
def _record_individual(population: PopulationState, individual: int) -> None:
    progress = population.progress
    population.energies[individual], progress.replacement_index = progress.energy, individual
    if progress.energy < progress.best_energy:
        progress.best_energy = progress.energy
        copy_array(population.best, population.genomes[individual])
    progress.offspring_count += 1
    progress.steps += 1


@kernel
def create_individuals(
    population: PopulationState, coding: Any, state: Any, rng: Generator, count: int
) -> None:
    """Fill up to `count` more rows of `population.individuals` with locally optimal random genomes."""
    progress, genome = population.progress, population.offspring
    for _ in range(count):
        if not progress.is_improving and (progress.steps > 0 or not population.constants.is_seeded):
            interfaces.randomise_genome(coding, rng, genome)
        if not finish_genome(progress, state, rng, genome, genome[:0], True):
            return
        individual = population.individuals[progress.offspring_count]
        copy_array(population.genomes[individual], genome)
        _record_individual(population, individual)
        if progress.best_energy <= population.constants.target_energy:
            return


@kernel
def cross_pairs(
    population: PopulationState, state: Any, rng: Generator, count: int, is_global: bool, last_generation: int
) -> None:
    """Cross up to `count` individuals in place, each with its successor in a random cyclic order."""
    progress, cycle, genomes = population.progress, population.individuals, population.genomes
    target_energy = population.constants.target_energy
    for _ in range(count):
        for index in range(0 if progress.offspring_count or progress.is_improving else len(cycle)):
            other_index = draw_index(rng, index + 1)
            cycle[index], cycle[other_index] = cycle[other_index], cycle[index]
        first, second = cycle[progress.offspring_count], cycle[(progress.offspring_count + 1) % len(cycle)]
        progress.first_parent, progress.second_parent = first, second
        energy = population.energies[first]
        delta = interfaces.cross_in_place(state, rng, genomes[first], genomes[second], energy, is_global)
        progress.is_improving = math.isnan(delta)
        if progress.is_improving:
            return
        progress.energy = progress.raw_energy = energy + delta
        _record_individual(population, first)
        progress.replacement_index = first if delta < 0 else -1
        if progress.offspring_count == len(cycle):
            progress.offspring_count, progress.generation = 0, progress.generation + 1
        if progress.best_energy <= target_energy or progress.generation > last_generation:
            return


@kernel
def update_gene_frequencies(state: Any, genomes: np.ndarray, individuals: np.ndarray) -> None:
    interfaces.count_gene_frequencies(state, genomes, individuals)
