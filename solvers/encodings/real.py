"""The real coding: a genome is a vector of numbers, each within its bounds."""

import math
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.genetic.generation import Origin
from solvers.algorithms.genetic.origins import NO_ORIGINS, record_origin, record_segment
from solvers.algorithms.interfaces import cross_genomes, mutate_genome, randomise_genome
from solvers.encodings.binary import cross_at_one_point
from solvers.jit.arrays import draw_index
from solvers.jit.decorators import implements, inline

BLEND_ALPHA = 0.5  # BLX-alpha extends the parents' interval by this fraction of its length at each end.
MAX_MUTATION_SCALE = 0.3  # As a fraction of a gene's range.


class RealCoding(NamedTuple):
    """Genomes are float64."""

    low: np.ndarray
    high: np.ndarray
    use_blend: bool  # Otherwise one-point crossover.
    origins: np.ndarray = NO_ORIGINS


@inline
def _draw_gene(coding: RealCoding, rng: Generator, gene: int, low: float, high: float) -> float:
    low, high = max(low, coding.low[gene]), min(high, coding.high[gene])
    return min(low + rng.random() * (high - low), high)


@implements(randomise_genome, RealCoding)
def _randomise_genome(coding: RealCoding, rng: Generator, genome: np.ndarray) -> None:
    for gene in range(len(genome)):
        genome[gene] = _draw_gene(coding, rng, gene, -math.inf, math.inf)


@implements(cross_genomes, RealCoding)
def _cross_genomes(
    coding: RealCoding, rng: Generator, first: np.ndarray, second: np.ndarray, offspring: np.ndarray
) -> None:
    if not coding.use_blend:
        record_segment(coding.origins, 0, cross_at_one_point(rng, first, second, offspring))
        return
    for gene in range(len(offspring)):
        low, high = min(first[gene], second[gene]), max(first[gene], second[gene])
        margin = BLEND_ALPHA * (high - low)
        offspring[gene] = _draw_gene(coding, rng, gene, low - margin, high + margin)
        record_origin(coding.origins, gene, Origin.BOTH)


@implements(mutate_genome, RealCoding)
def _mutate_genome(coding: RealCoding, rng: Generator, genome: np.ndarray) -> None:
    """Add Gaussian noise to one gene. Its scale is random too, so that it both explores and refines."""
    gene = draw_index(rng, len(genome))
    low, high = coding.low[gene], coding.high[gene]
    scale = MAX_MUTATION_SCALE * (high - low) * math.exp(-2 * rng.standard_exponential())
    genome[gene] = min(max(genome[gene] + scale * rng.standard_normal(), low), high)
