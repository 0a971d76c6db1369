"""The indexing of a table: an entry is a pattern region and a permutation rank.

A pattern region is the bit mask of the cells that the pattern's tiles occupy, together with the connected
component of the other cells that contains the blank. The permutation assigns the tiles to the mask's cells.
"""

import functools
import itertools
import math
from typing import NamedTuple

import numpy as np

from solvers.jit.arrays import freeze_array
from solvers.jit.decorators import inline, kernel
from solvers.problems.puzzle.shape import Shape, get_neighbours

MAX_GROUP_SIZE = 6
LOW_BITS = 8
# The rank of a mask's low bits among the values with the same population count.
LOW_RANKS = np.array(
    [sum(lower.bit_count() == low.bit_count() for lower in range(low)) for low in range(1 << LOW_BITS)],
    np.uint8,
)


class Layout(NamedTuple):
    """The index tables for patterns of up to `len(high_ranks) - 1` tiles on one shape of board."""

    high_ranks: np.ndarray  # (tile count, mask >> LOW_BITS): the first row of `regions` for such masks.
    regions: np.ndarray  # (mask's row, blank's cell), numbered from 0 for each tile count; -1 under a tile.
    transitions: np.ndarray  # (tile count, i, j, rank): the rank after the i-th tile becomes the j-th.


@inline
def count_bits(mask: int) -> int:
    # LLVM compiles this idiom to one instruction.
    bits = np.uint64(mask)
    bits -= bits >> np.uint64(1) & np.uint64(0x5555555555555555)
    bits = (bits & np.uint64(0x3333333333333333)) + (bits >> np.uint64(2) & np.uint64(0x3333333333333333))
    bits = bits + (bits >> np.uint64(4)) & np.uint64(0x0F0F0F0F0F0F0F0F)
    return int(np.int64(bits * np.uint64(0x0101010101010101) >> np.uint64(56)))


@inline
def get_region(layout: Layout, tile_count: int, mask: int, blank: int) -> int:
    row = layout.high_ranks[np.uint64(tile_count), np.uint64(mask >> LOW_BITS)] + LOW_RANKS[mask & 255]
    return layout.regions[np.uint64(row), np.uint64(blank)]


@functools.lru_cache(4)
def create_layout(shape: Shape, max_tiles: int) -> tuple[Layout, list[np.ndarray]]:
    """Return the layout, and the mask of every region by tile count."""
    cell_count, neighbours = shape.cell_count, np.array(get_neighbours(shape), np.int8)
    mask_counts = [math.comb(cell_count, size) for size in range(1, max_tiles + 1)]
    first_rows = list(itertools.accumulate([0, 0, *mask_counts]))
    high_ranks = np.zeros((max_tiles + 1, 1 << max(cell_count - LOW_BITS, 0)), np.uint32)
    regions = np.full((first_rows[-1], cell_count), -1, np.int32)
    masks, stack = [np.empty(0, np.int64)], np.empty(4 * cell_count, np.int64)
    for size in range(1, max_tiles + 1):
        buffer = np.empty(mask_counts[size - 1] * (size + 1), np.int64)
        count = _label_regions(neighbours, size, first_rows[size], high_ranks[size], regions, buffer, stack)
        masks.append(buffer[:count].copy())
    transitions = _create_transitions(max_tiles)
    return Layout(freeze_array(high_ranks, np.uint32), freeze_array(regions, np.int32), transitions), masks


@kernel
def _label_regions(
    neighbours: np.ndarray,
    tile_count: int,
    row: int,
    high_ranks: np.ndarray,
    regions: np.ndarray,
    masks: np.ndarray,
    stack: np.ndarray,
) -> int:
    """Flood-fill the free cells of every mask of `tile_count` bits, and return the number of regions."""
    region_count, mask = 0, (1 << tile_count) - 1
    while mask >> len(neighbours) == 0:
        high_ranks[mask >> LOW_BITS] = row - LOW_RANKS[mask & 255]
        filled = mask
        for seed in range(len(neighbours)):
            if filled >> seed & 1:
                continue
            filled |= 1 << seed
            stack[0], stack_size = seed, 1
            while stack_size:
                stack_size -= 1
                cell = stack[stack_size]
                regions[row, cell] = region_count
                for direction in range(4):
                    neighbour = neighbours[cell, direction]
                    if neighbour >= 0 and not filled >> neighbour & 1:
                        filled |= 1 << neighbour
                        stack[stack_size] = neighbour
                        stack_size += 1
            masks[region_count] = mask
            region_count += 1
        row += 1
        lowest_bit = mask & -mask  # Gosper's hack: the next integer with the same population count.
        mask = (mask + lowest_bit) | ((mask ^ (mask + lowest_bit)) >> 2) // lowest_bit
    return region_count


def list_permutations(tile_count: int) -> np.ndarray:
    """Return, by rank and tile, the number of the pattern's tiles in earlier cells. Rank 0 is the goal."""
    return np.array(list(itertools.permutations(range(tile_count))))


def _create_transitions(max_tiles: int) -> np.ndarray:
    transitions = np.zeros((max_tiles + 1, max_tiles, max_tiles, math.factorial(max_tiles)), np.uint16)
    for size in range(1, max_tiles + 1):
        permutations, weights = list_permutations(size), size ** np.arange(size)[::-1]
        for old, new in itertools.product(range(size), repeat=2):
            old_positions = [position for position in range(size) if position != old]
            old_positions.insert(new, old)
            keys = np.argsort(old_positions)[permutations] @ weights
            transitions[size, old, new, : len(keys)] = np.searchsorted(permutations @ weights, keys)
    return freeze_array(transitions, np.uint16)
