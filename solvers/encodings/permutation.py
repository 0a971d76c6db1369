"""The permutation coding: crossovers and mutations that preserve each item exactly once."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.genetic.origins import NO_ORIGINS, record_segment
from solvers.algorithms.interfaces import cross_genomes, mutate_genome, randomise_genome
from solvers.encodings.permutation_moves import (
    PermutationMove,
    apply_permutation_move,
    draw_permutation_move,
    randomise_permutation,
)
from solvers.jit.arrays import draw_index, get_choice_code
from solvers.jit.decorators import implements, inner


class Crossover(IntEnum):
    ORDER = 0
    PARTIALLY_MAPPED = 1


class PermutationCoding(NamedTuple):
    """Genomes are int32 permutations of 0 to length - 1."""

    crossover: int
    mutation: int
    position: np.ndarray  # Of each item in the first parent.
    origins: np.ndarray = NO_ORIGINS


def create_permutation_coding(parameters: Any, length: int) -> PermutationCoding:
    """`parameters` has the fields of PermutationParameters."""
    crossover = get_choice_code(Crossover, parameters.crossover)
    mutation = get_choice_code(PermutationMove, parameters.mutation)
    return PermutationCoding(crossover, mutation, np.zeros(length, np.int32))


@inner
def cross_permutations(
    coding: PermutationCoding,
    first: np.ndarray,
    second: np.ndarray,
    offspring: np.ndarray,
    low: int,
    high: int,
) -> None:
    """Copy `first` from index `low` to `high` inclusive, and fill the rest from `second` by OX or PMX."""
    size, position = len(offspring), coding.position
    record_segment(coding.origins, low, high + 1)
    for index in range(size):
        position[first[index]] = index
        offspring[index] = first[index]
    if coding.crossover == Crossover.ORDER:
        free_index = high + 1
        for index in range(high + 1, high + 1 + size):
            item = second[index if index < size else index - size]
            if not low <= position[item] <= high:
                offspring[free_index if free_index < size else free_index - size] = item
                free_index += 1
        return
    for index in range(size):
        if not low <= index <= high:
            item = second[index]
            while low <= position[item] <= high:
                item = second[position[item]]
            offspring[index] = item


@implements(randomise_genome, PermutationCoding)
def _randomise_genome(coding: PermutationCoding, rng: Generator, genome: np.ndarray) -> None:
    randomise_permutation(genome, rng)


@implements(cross_genomes, PermutationCoding)
def _cross_genomes(
    coding: PermutationCoding, rng: Generator, first: np.ndarray, second: np.ndarray, offspring: np.ndarray
) -> None:
    cut, other_cut = draw_index(rng, len(offspring)), draw_index(rng, len(offspring))
    cross_permutations(coding, first, second, offspring, min(cut, other_cut), max(cut, other_cut))


@implements(mutate_genome, PermutationCoding)
def _mutate_genome(coding: PermutationCoding, rng: Generator, genome: np.ndarray) -> None:
    first, middle, last = draw_permutation_move(coding.mutation, len(genome), rng)
    if first >= 0:
        apply_permutation_move(genome, coding.mutation, first, middle, last)
