"""The textbook moves on a permutation. Each problem computes their deltas.

A move is three indices (first, middle, last). SWAP exchanges the items at `first` and `last`, and REVERSE
reverses those from `first` to `last`. EXCHANGE and OR_OPT move the items from `middle` to `last` before
those from `first` to `middle` - 1. A move and its inverse are drawn with the same probability.
"""

import math
from collections.abc import Callable
from enum import IntEnum

import numpy as np
from numpy.random import Generator

from solvers.jit.arrays import draw_index
from solvers.jit.decorators import inline, inner, outlined
from solvers.text import Text

MAX_SHIFT_LENGTH = 3
MAX_EXCHANGE_SIZE = 1_000_000  # Above this, the count of triples would overflow.


class PermutationMove(IntEnum):
    SWAP = 0
    EXCHANGE = 1
    REVERSE = 2
    OR_OPT = 3


@inline
def count_permutation_moves(move_type: int, size: int) -> int:
    if move_type == PermutationMove.EXCHANGE:
        return _count_triples(min(size, MAX_EXCHANGE_SIZE) + 1)
    if move_type == PermutationMove.OR_OPT:
        return MAX_SHIFT_LENGTH * size * (size - 1)
    return size * (size - 1) // 2


@inline
def _count_triples(size: int) -> int:
    return size * (size - 1) * (size - 2) // 6


@inline
def _decode_pair(index: int) -> tuple[int, int]:
    high = int((1 + math.sqrt(1 + 8 * index)) / 2)
    return index - high * (high - 1) // 2, high


@inner
def get_permutation_move(move_type: int, size: int, index: int) -> tuple[int, int, int]:
    """Return move number `index`, or -1s for the few indices that denote no move."""
    if size < 2:
        return -1, -1, -1
    if move_type == PermutationMove.EXCHANGE:
        end = int((6.0 * index) ** (1 / 3))
        while _count_triples(end + 1) <= index:
            end += 1
        first, middle = _decode_pair(index - _count_triples(end))
        return first, middle, end - 1
    if move_type == PermutationMove.OR_OPT:
        length, is_forward = index % MAX_SHIFT_LENGTH + 1, index // MAX_SHIFT_LENGTH % 2
        low, high = _decode_pair(index // (2 * MAX_SHIFT_LENGTH))
        if high + length > size:
            return -1, -1, -1
        return low, (low + length if is_forward else high), high + length - 1
    low, high = _decode_pair(index)
    return low, high, high


@inline
def draw_permutation_move(move_type: int, size: int, rng: Generator) -> tuple[int, int, int]:
    """Return a random move, or -1s."""
    if size > 1 and (move_type == PermutationMove.SWAP or move_type == PermutationMove.REVERSE):
        # Two draws are faster than decoding one index.
        first, second = draw_index(rng, size), draw_index(rng, size - 1)
        second += second >= first
        return min(first, second), max(first, second), max(first, second)
    return get_permutation_move(move_type, size, draw_index(rng, count_permutation_moves(move_type, size)))


@inline
def _reverse_segment(permutation: np.ndarray, first: int, last: int) -> None:
    for offset in range((last - first + 1) // 2):
        left, right = np.uint64(first + offset), np.uint64(last - offset)
        permutation[left], permutation[right] = permutation[right], permutation[left]


@outlined
def apply_permutation_move(
    permutation: np.ndarray, move_type: int, first: int, middle: int, last: int
) -> None:
    if move_type == PermutationMove.SWAP:
        permutation[first], permutation[last] = permutation[last], permutation[first]
        return
    if move_type != PermutationMove.REVERSE:
        _reverse_segment(permutation, first, middle - 1)
        _reverse_segment(permutation, middle, last)
    _reverse_segment(permutation, first, last)


@inner
def randomise_permutation(permutation: np.ndarray, rng: Generator) -> None:
    """Fill `permutation` with a uniformly random arrangement of its indices."""
    for index in range(len(permutation)):
        extend_random_permutation(permutation, rng, index)


@inline
def extend_random_permutation(permutation: np.ndarray, rng: Generator, count: int) -> None:
    """Insert item `count` among the first `count` items: one step of the inside-out Fisher-Yates shuffle."""
    index = draw_index(rng, count + 1)
    permutation[count] = permutation[index]
    permutation[index] = count


def describe_permutation_move(
    move_type: int, first: int, middle: int, last: int, get_name: Callable[[int], str]
) -> str:
    def format_segment(low: int, high: int) -> str:
        return get_name(low) if low == high else f"{get_name(low)} … {get_name(high)}"

    if move_type == PermutationMove.SWAP:
        return Text("Swap {one} and {other}.", one=get_name(first), other=get_name(last))
    if move_type == PermutationMove.REVERSE:
        return Text("Reverse the segment {segment}.", segment=format_segment(first, last))
    return Text(
        "Put {one} before {other}.", one=format_segment(middle, last), other=format_segment(first, middle - 1)
    )
