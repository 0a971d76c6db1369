"""The binary coding: a genome is a string of bits."""

from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.genetic.generation import Origin
from solvers.algorithms.genetic.origins import NO_ORIGINS, record_origin, record_segment
from solvers.algorithms.interfaces import cross_genomes, mutate_genome, randomise_genome
from solvers.jit.arrays import draw_index
from solvers.jit.decorators import implements, inner


class BinaryCoding(NamedTuple):
    """Genomes are uint8, with 0 or 1 in each gene."""

    extra_flip_probability: float = 0.5  # That a mutation flips one more bit.
    origins: np.ndarray = NO_ORIGINS


@inner
def cross_at_one_point(rng: Generator, first: np.ndarray, second: np.ndarray, offspring: np.ndarray) -> int:
    """Return the index of the first gene that comes from `second`."""
    cut_index = 1 + draw_index(rng, len(offspring) - 1)
    for gene in range(len(offspring)):
        offspring[gene] = first[gene] if gene < cut_index else second[gene]
    return cut_index


@inner
def cross_uniformly(
    rng: Generator, first: np.ndarray, second: np.ndarray, offspring: np.ndarray, origins: np.ndarray
) -> None:
    for gene in range(len(offspring)):
        is_first = rng.random() < 0.5
        offspring[gene] = first[gene] if is_first else second[gene]
        record_origin(origins, gene, Origin.FIRST if is_first else Origin.SECOND)


@inner
def compute_hamming_fraction(state: Any, first: np.ndarray, second: np.ndarray) -> float:
    """Return the fraction of genes that differ: a `compute_genome_distance` for positional encodings."""
    distance = 0
    for gene in range(len(first)):
        distance += first[gene] != second[gene]
    return distance / len(first)


@implements(randomise_genome, BinaryCoding)
def _randomise_genome(coding: BinaryCoding, rng: Generator, genome: np.ndarray) -> None:
    for gene in range(len(genome)):
        genome[gene] = draw_index(rng, 2)


@implements(cross_genomes, BinaryCoding)
def _cross_genomes(
    coding: BinaryCoding, rng: Generator, first: np.ndarray, second: np.ndarray, offspring: np.ndarray
) -> None:
    record_segment(coding.origins, 0, cross_at_one_point(rng, first, second, offspring))


@implements(mutate_genome, BinaryCoding)
def _mutate_genome(coding: BinaryCoding, rng: Generator, genome: np.ndarray) -> None:
    while True:
        genome[draw_index(rng, len(genome))] ^= 1
        if rng.random() >= coding.extra_flip_probability:
            return
