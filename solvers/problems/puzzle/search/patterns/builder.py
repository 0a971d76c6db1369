"""Fills one table by breadth-first search from the goal. Only moves of the pattern's own tiles count."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from solvers.jit.decorators import kernel
from solvers.problems.puzzle.search.patterns.layout import Layout, count_bits, get_region, list_permutations
from solvers.problems.puzzle.search.patterns.partitions import Pattern
from solvers.problems.puzzle.shape import Shape, get_neighbours

UNREACHED = 255
SLICE_ENTRIES = 1_000_000


def count_table_bytes(pattern: Pattern, masks: list[np.ndarray]) -> int:
    return (len(masks[len(pattern.cells)]) * math.factorial(len(pattern.cells)) + 1) // 2


def build_table(
    shape: Shape, pattern: Pattern, layout: Layout, masks: np.ndarray, table: np.ndarray
) -> Iterator[float]:
    """Write four bits per entry: half the excess of its depth over Manhattan distance. Yield the progress."""
    tile_count, neighbours = len(pattern.cells), np.array(get_neighbours(shape), np.int8)
    permutations = list_permutations(tile_count).astype(np.uint8)
    depths = np.full((len(masks), len(permutations)), UNREACHED, np.uint8)
    pending = np.zeros((2, len(masks)), np.bool_)  # By parity of the depth: the regions to expand.
    goal = get_region(layout, tile_count, sum(1 << cell for cell in pattern.cells), pattern.blank)
    depths[goal, 0], pending[0, goal] = 0, True
    chunk_size = SLICE_ENTRIES // max(len(permutations), 50)
    chunks = [(start, min(start + chunk_size, len(masks))) for start in range(0, len(masks), chunk_size)]
    frontier = np.empty(len(permutations) + 1, np.uint16)
    depth = reached = 0
    while pending.any():
        for start, end in chunks:
            reached += _expand_level(layout, neighbours, masks, depths, pending, frontier, depth, start, end)
            yield reached / depths.size
        depth += 1
    distance, cells = shape.compute_distance, range(shape.cell_count)
    distances = np.array([[distance(cell, target) for target in pattern.cells] for cell in cells], np.uint8)
    table[:], buffer = 0, np.empty((tile_count, tile_count), np.uint8)
    for start, end in chunks:
        _pack_entries(masks, depths, permutations, distances, buffer, table, start, end)
        yield 1.0


@kernel
def _expand_level(
    layout: Layout,
    neighbours: np.ndarray,
    masks: np.ndarray,
    depths: np.ndarray,
    pending: np.ndarray,
    frontier: np.ndarray,
    depth: int,
    start: int,
    end: int,
) -> int:
    """Expand and count the entries at `depth`. Each move applies to all permutations of a region at once."""
    reached_count = 0
    for region in range(start, end):
        if not pending[depth & 1, region]:
            continue
        pending[depth & 1, region] = False
        frontier_size, mask, source_depths = 0, masks[region], depths[region]
        for rank in range(len(source_depths)):
            frontier[np.uint64(frontier_size)] = rank
            frontier_size += source_depths[rank] == depth
        reached_count += frontier_size
        tile_count = count_bits(mask)
        for cell in range(len(neighbours) if frontier_size else 0):
            for direction in range(4 * (mask >> cell & 1)):
                blank = neighbours[cell, direction]
                if blank < 0 or get_region(layout, tile_count, mask, blank) != region:
                    continue
                new_mask = mask ^ (1 << cell) ^ (1 << blank)
                new_region = get_region(layout, tile_count, new_mask, cell)
                old, new = count_bits(mask & (1 << cell) - 1), count_bits(new_mask & (1 << blank) - 1)
                new_ranks, target_depths = layout.transitions[tile_count, old, new], depths[new_region]
                for index in range(frontier_size):
                    new_rank = new_ranks[frontier[index]]
                    target_depths[new_rank] = min(target_depths[new_rank], depth + 1)
                pending[1 - (depth & 1), new_region] = True
    return reached_count


@kernel
def _pack_entries(
    masks: np.ndarray,
    depths: np.ndarray,
    permutations: np.ndarray,
    distances: np.ndarray,  # (cell, tile): the Manhattan distance to the tile's goal cell.
    mask_distances: np.ndarray,  # A buffer for the rows of `distances` that one mask selects.
    table: np.ndarray,
    start: int,
    end: int,
) -> None:
    for region in range(start, end):
        mask = masks[region]
        for position in range(len(mask_distances)):
            for tile in range(len(mask_distances)):
                mask_distances[position, tile] = distances[count_bits((mask & -mask) - 1), tile]
            mask &= mask - 1
        for rank in range(len(permutations)):
            excess: Any = np.int64(depths[region, rank])
            for tile in range(len(mask_distances)):
                excess -= mask_distances[permutations[rank, tile], tile]
            entry = region * len(permutations) + rank
            table[np.uint64(entry >> 1)] |= min(excess >> 1, 15) << 4 * (entry & 1)
