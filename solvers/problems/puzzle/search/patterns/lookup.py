"""Looks a board up in the pattern databases, from scratch or incrementally.

A view is one group of tiles in one partition. Its code packs the group's mask, permutation and table value.
"""

import math
from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

import numpy as np

from solvers.jit.arrays import freeze_array
from solvers.jit.decorators import inline
from solvers.jit.records import Int32, Record, RecordArray
from solvers.problems.puzzle.algorithms import MAX_PATTERN_CELLS
from solvers.problems.puzzle.search.patterns.layout import MAX_GROUP_SIZE, Layout, count_bits, get_region
from solvers.problems.puzzle.search.patterns.partitions import Group, Pattern, Symmetry
from solvers.problems.puzzle.shape import Shape

RANK_SHIFT, MASK_SHIFT = 4, 16


class PatternView(Record):
    offset: int  # The index of the first entry of its table.
    permutation_count: Int32
    tile_count: Annotated[int, "u1"]
    partition_index: Annotated[int, "u1"]
    labels: Annotated[np.ndarray, ("u1", MAX_GROUP_SIZE)]
    symmetry: Annotated[np.ndarray, ("u1", MAX_PATTERN_CELLS)]


class PatternDatabases(NamedTuple):
    layout: Layout
    entries: np.ndarray  # All tables, two entries per byte.
    views: RecordArray[PatternView]
    view_indices: np.ndarray  # (label, partition)


def _freeze_views(views: RecordArray[PatternView]) -> Any:
    return freeze_array(views, PatternView.dtype)


NO_TABLES = PatternDatabases(
    Layout(freeze_array([[]], np.uint32), freeze_array([[]], np.int32), freeze_array([[[[]]]], np.uint16)),
    freeze_array([], np.uint8),
    _freeze_views(PatternView.create_array(0)),
    freeze_array([[]], np.uint8),
)


def create_databases(
    shape: Shape,
    partitions: list[tuple[Group, ...]],
    patterns: Mapping[Group, tuple[Pattern, Symmetry]],
    byte_offsets: Mapping[Pattern, int],
    layout: Layout,
    entries: np.ndarray,
) -> PatternDatabases:
    groups = [(index, group) for index, partition in enumerate(partitions) for group in partition]
    views = PatternView.create_array(len(groups))
    view_indices = np.zeros((shape.cell_count, len(partitions)), np.uint8)
    for index, (partition_index, group) in enumerate(groups):
        view, (pattern, symmetry) = views[index], patterns[group]
        view.offset, view.permutation_count = 2 * byte_offsets[pattern], math.factorial(len(group))
        view.tile_count, view.partition_index = len(group), partition_index
        view.labels[: len(group)] = sorted(group, key=symmetry.__getitem__)
        view.symmetry[: shape.cell_count] = symmetry
        view_indices[list(group), partition_index] = index
    return PatternDatabases(layout, entries, _freeze_views(views), freeze_array(view_indices, np.uint8))


@inline
def _pack_code(tables: PatternDatabases, index: int, mask: int, rank: int, blank: int) -> int:
    view = tables.views[index]
    region = get_region(tables.layout, view.tile_count, mask, blank)
    entry = view.offset + region * view.permutation_count + rank
    value = tables.entries[np.uint64(entry >> 1)] >> 4 * (entry & 1) & 15
    return mask << MASK_SHIFT | rank << RANK_SHIFT | value


@inline
def compute_code(tables: PatternDatabases, index: int, cells: np.ndarray, blank: int) -> int:
    """Return the code of view `index`, from the cell of each label."""
    view = tables.views[index]
    mask, rank, weight = 0, 0, 1
    for position in range(view.tile_count):
        bit = 1 << view.symmetry[cells[view.labels[view.tile_count - 1 - position]]]
        rank += weight * count_bits(mask & bit - 1)
        weight *= position + 1
        mask |= bit
    return _pack_code(tables, index, mask, rank, view.symmetry[blank])


@inline
def update_code(tables: PatternDatabases, index: int, code: int, cell: int, blank: int) -> int:
    """Return the code of view `index` after one of its tiles moved from `cell` to `blank`."""
    view = tables.views[index]
    source, target = view.symmetry[np.uint64(cell)], view.symmetry[np.uint64(blank)]
    mask = code >> MASK_SHIFT
    new_mask = mask ^ (1 << source) ^ (1 << target)
    old, new = count_bits(mask & (1 << source) - 1), count_bits(new_mask & (1 << target) - 1)
    rank = tables.layout.transitions[view.tile_count, old, new, code >> RANK_SHIFT & 4095]
    return _pack_code(tables, index, new_mask, rank, source)
