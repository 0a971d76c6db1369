"""The record of one explained generation, which the window draws. This module imports no kernels."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np

from solvers.algorithms.gene_format import GeneFormat


class Origin(IntEnum):
    """The source of a gene after crossover."""

    UNKNOWN = 0
    FIRST = 1
    SECOND = 2
    SEGMENT = 3  # The first parent, between the cut points.
    BOTH = 4  # Computed from both parents.
    NEITHER = 5  # Introduced by an in-place crossover.


@dataclass(frozen=True, eq=False)
class Individual:
    number: int  # From 1: its position in the population, or among the offspring if `is_offspring`.
    genome: np.ndarray
    energy: float
    is_offspring: bool = False


@dataclass(frozen=True, eq=False)
class Breeding:
    """How one offspring was made."""

    offspring: Individual
    parents: tuple[Individual, ...]  # One if there was no crossover.
    crossed: np.ndarray  # The genome after crossover, or that of the only parent.
    origins: np.ndarray  # The Origin of each gene of `crossed`, as the crossover recorded it.
    mutated: np.ndarray | None  # The genome after mutation, if there was one.
    raw_energy: float  # Before local search.
    replaced_number: int | None  # The position that it takes in the population, or None if it is discarded.


@dataclass(frozen=True, eq=False)
class Generation:
    number: int  # The initial population is generation 0, and has no breedings.
    population: tuple[Individual, ...]  # Before the first breeding.
    # By individual, or None if there is no selection. A probability is that of one draw of a parent.
    fitness: np.ndarray | None
    probabilities: np.ndarray | None
    breedings: tuple[Breeding, ...]
    elites: frozenset[int]  # The numbers of the individuals that pass to the next generation unchanged.
    is_in_place: bool
    is_crowding: bool
    uses_local_search: bool
    is_truncated: bool  # Individuals or breedings are omitted, to bound the memory.
    gene_format: GeneFormat
    format_energy: Callable[[float], str]
    decode_genome: Callable[[np.ndarray], Any]

    @property
    def best_index(self) -> int:
        """The index of the best offspring in `breedings`."""
        return int(np.argmin([breeding.offspring.energy for breeding in self.breedings]))

    @property
    def element_count(self) -> int:
        """The approximate number of genes that it stores."""
        return (len(self.population) + len(self.breedings)) * len(self.population[0].genome)
