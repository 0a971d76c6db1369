"""The real and binary codings. Outside a kernel, their operations run as plain Python."""

import numpy as np
import pytest

from solvers.algorithms.interfaces import cross_genomes, mutate_genome, randomise_genome
from solvers.encodings.binary import BinaryCoding, compute_hamming_fraction
from solvers.encodings.real import RealCoding

LOW, HIGH = np.array([0.0, -4.0, 7.0]), np.array([1.0, 4.0, 7.0])


def create_offspring(coding, first, second):
    rng, offspring = np.random.default_rng(1), np.zeros((300, len(first)), first.dtype)
    for genome in offspring:
        cross_genomes(coding, rng, first, second, genome)
    return offspring


def test_blend_extends_parent_interval_by_half_within_bounds():
    offspring = create_offspring(RealCoding(LOW, HIGH, True), np.array([0.1, -1, 7]), np.array([0.9, 1, 7]))
    assert offspring.min(axis=0) == pytest.approx([0, -2, 7], abs=0.05)
    assert offspring.max(axis=0) == pytest.approx([1, 2, 7], abs=0.05)
    assert (offspring >= LOW).all() and (offspring <= HIGH).all()


@pytest.mark.parametrize("coding", [BinaryCoding(), RealCoding(LOW, HIGH, False)])
def test_one_point_crossover_inherits_from_both_parents(coding):
    offspring = create_offspring(coding, np.zeros(3, np.uint8), np.ones(3, np.uint8))
    assert set(map(tuple, offspring.tolist())) == {(0, 0, 1), (0, 1, 1)}


def test_real_genomes_stay_within_bounds():
    coding, rng, genome, values = RealCoding(LOW, HIGH, True), np.random.default_rng(1), np.zeros(3), set()
    randomise_genome(coding, rng, genome)
    for _ in range(500):
        mutate_genome(coding, rng, genome)
        assert (genome >= LOW).all() and (genome <= HIGH).all()
        values.add(genome[0])
    assert len(values) > 50


def test_binary_mutation_flips_one_bit():
    genome = np.zeros(8, np.uint8)
    mutate_genome(BinaryCoding(extra_flip_probability=0), np.random.default_rng(1), genome)
    assert compute_hamming_fraction(None, genome, np.zeros(8)) == 1 / 8
