import collections
import itertools

import numpy as np
import pytest

from solvers.encodings.permutation_moves import (
    PermutationMove,
    apply_permutation_move,
    count_permutation_moves,
    draw_permutation_move,
    get_permutation_move,
    randomise_permutation,
)
from solvers.jit.decorators import kernel

SIZE = 6


def generate_reference_neighbours(move_type):
    permutation = list(range(SIZE))
    if move_type in (PermutationMove.SWAP, PermutationMove.REVERSE):
        for i, j in itertools.combinations(range(SIZE), 2):
            between = (
                permutation[i + 1 : j] if move_type == PermutationMove.SWAP else permutation[i + 1 : j][::-1]
            )
            yield (*permutation[:i], j, *between, i, *permutation[j + 1 :])
    else:
        for i, j, k in itertools.combinations(range(SIZE + 1), 3):
            if move_type == PermutationMove.EXCHANGE or min(j - i, k - j) <= 3:
                yield (*permutation[:i], *permutation[j:k], *permutation[i:j], *permutation[k:])


def apply_to_identity(move_type, indices):
    permutation = np.arange(SIZE)
    run_permutation_move(permutation, int(move_type), *indices)
    return tuple(permutation)


@kernel
def run_permutation_move(permutation, move_type, first, middle, last):
    apply_permutation_move(permutation, move_type, first, middle, last)


@pytest.mark.parametrize("move_type", PermutationMove)
def test_enumerated_and_sampled_moves_match_reference_neighbours(move_type):
    rng = np.random.default_rng(0)
    enumerated = [
        get_permutation_move(move_type, SIZE, index)
        for index in range(count_permutation_moves(move_type, SIZE))
    ]
    sampled = [draw_permutation_move(move_type, SIZE, rng) for _ in range(1000)]
    for moves in (enumerated, sampled):
        assert {apply_to_identity(move_type, move) for move in moves if move[0] >= 0} == set(
            generate_reference_neighbours(move_type)
        )


@pytest.mark.parametrize("move_type", PermutationMove)
def test_last_move_of_large_permutation_is_in_range(move_type):
    size = 250_000
    first, middle, last = get_permutation_move(move_type, size, count_permutation_moves(move_type, size) - 1)
    assert first == -1 or 0 <= first < middle <= last == size - 1


def test_random_permutations_are_uniform():
    rng, permutation = np.random.default_rng(0), np.zeros(3, int)
    counts = collections.Counter(
        randomise_permutation(permutation, rng) or tuple(permutation) for _ in range(6000)
    )
    assert len(counts) == 6
    assert max(counts.values()) < 1100
