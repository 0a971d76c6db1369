"""Beam search: breadth-first search that retains only the best-scoring boards of each level."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from solvers.jit.arrays import copy_array, freeze_array
from solvers.jit.decorators import inner, kernel
from solvers.jit.records import Record
from solvers.problems.puzzle.search.grid import Grid, count_conflicts, slide_tile

BUCKET_COUNT = 4096  # Scores that exceed a level's minimum by more than this are ties.


class BeamStatus(IntEnum):
    RUNNING = 0
    LEVEL_COMPLETE = 1
    SOLVED = 2
    FAILED = 3


class BeamState(Record):
    level: int = 0
    node_count: int = 1  # In this level.
    next_link: int = 0  # The link of the next child to generate.
    child_count: int = 0
    generated_count: int = 0
    expanded_count: int = 0
    best_score: int = -1
    best_level: int = 0
    conflict_cost: int
    stagnation_limit: int  # In levels.
    max_per_cell: int  # The limit on `blank_counts`. Without it, the beam converges on one area of the board.


class Beam(NamedTuple):
    state: BeamState
    grid: Grid
    costs: np.ndarray  # (label, cell). A score is their sum plus `conflict_cost` per conflict.
    zobrist_keys: np.ndarray  # (label, cell)
    boards: np.ndarray  # (parity of the level, width, cell)
    nodes: np.ndarray  # (parity of the level, width, 3): score, hash, blank.
    links: np.ndarray  # (level, width): 4 * the parent's index + the blank's direction.
    children: np.ndarray  # (4 * width, 3): score, link, the next child in the same bucket.
    buckets: np.ndarray
    blank_counts: np.ndarray  # By cell: the number of boards of the next level whose blank is there.
    visited: np.ndarray  # Hashes of recently selected boards.


def create_beam(
    grid: Grid,
    tiles: np.ndarray,
    costs: np.ndarray,
    conflict_cost: int,
    width: int,
    max_levels: int,
    rng: np.random.Generator,
) -> Beam:
    """Return a beam that fails after `max_levels`, or when its best score stagnates."""
    cell_count = len(tiles)
    max_per_cell = 1 + 2 * width // cell_count  # At one level, the blank can be in only half of the cells.
    beam = Beam(
        BeamState(conflict_cost=conflict_cost, stagnation_limit=30 + cell_count, max_per_cell=max_per_cell),
        grid,
        freeze_array(costs, np.int32),
        freeze_array(rng.integers(0, 2**63, (cell_count, cell_count)), np.int64),
        np.empty((2, width, cell_count), np.uint8),
        np.empty((2, width, 3), np.int64),
        np.empty((max_levels + 1, width), np.int32),
        np.empty((4 * width, 3), np.int32),
        np.full(BUCKET_COUNT, -1, np.int32),
        np.zeros(cell_count, np.int64),
        np.zeros(1 << min((64 * width).bit_length(), 20), np.int64),
    )
    beam.boards[0, 0] = tiles
    beam.nodes[0, 0] = costs[tiles, np.arange(cell_count)].sum(), 1, np.argmax(tiles == grid.blank_label)
    return beam


def trace_directions(beam: Beam, level: int) -> list[int]:
    """Return the blank's directions from the root to the best board of `level`."""
    index, directions = 0, []
    for links in beam.links[level:0:-1]:
        index, direction = divmod(links.item(index), 4)
        directions.append(direction)
    return directions[::-1]


@kernel
def advance_beam(beam: Beam, max_steps: int, max_levels: int) -> int:
    """Generate up to `max_steps` boards and complete up to `max_levels` levels. Return a BeamStatus."""
    state, grid = beam.state, beam.grid
    if state.best_score < 0:
        beam.nodes[0, 0, 0] += state.conflict_cost * count_conflicts(grid, beam.boards[0, 0])
        state.best_score = beam.nodes[0, 0, 0]
    end_count = state.generated_count + max_steps
    while state.generated_count < end_count:
        parity, index, direction = state.level & 1, state.next_link >> 2, state.next_link & 3
        if index == state.node_count:
            _select_children(beam)
            if state.node_count and beam.nodes[1 - parity, 0, 0] < state.best_score:
                state.best_score, state.best_level = beam.nodes[1 - parity, 0, 0], state.level
            if state.best_score == 0:
                return BeamStatus.SOLVED.value
            is_stagnant = state.level > state.best_level + state.stagnation_limit
            if not state.node_count or state.level + 1 >= len(beam.links) or is_stagnant:
                return BeamStatus.FAILED.value
            max_levels -= 1
            if max_levels == 0:
                return BeamStatus.LEVEL_COMPLETE.value
            continue
        state.next_link += 1
        blank = beam.nodes[parity, index, 2]
        cell = grid.neighbours[blank, direction]
        if cell < 0 or (state.level and direction == 3 - (beam.links[state.level, index] & 3)):
            continue
        tiles = beam.boards[parity, index]
        tile = tiles[cell]
        delta = state.conflict_cost * slide_tile(grid, tiles, cell, blank, True)
        tiles[cell], tiles[blank] = tile, grid.blank_label
        delta += beam.costs[tile, blank] - beam.costs[tile, cell]
        child, score = state.child_count, beam.nodes[parity, index, 0] + delta
        beam.children[child, 0], beam.children[child, 1] = score, state.next_link - 1
        state.child_count += 1
        state.generated_count += 1
    return BeamStatus.RUNNING.value


@inner
def _select_children(beam: Beam) -> None:
    """Fill the next level with the best unvisited children, in bucket-sorted order of score."""
    state, children, buckets, parity = beam.state, beam.children, beam.buckets, beam.state.level & 1
    min_score, max_bucket, node_count = 2**31, 0, 0
    for child in range(state.child_count):
        min_score = min(min_score, children[child, 0])
    for child in range(state.child_count):
        bucket = min(children[child, 0] - min_score, BUCKET_COUNT - 1)
        children[child, 2], buckets[bucket], max_bucket = buckets[bucket], child, max(max_bucket, bucket)
    state.level += 1
    state.expanded_count += state.node_count
    for cell in range(len(beam.blank_counts)):
        beam.blank_counts[cell] = 0
    for bucket in range(max_bucket + 1):
        child, buckets[bucket] = buckets[bucket], -1
        while child >= 0 and node_count < beam.links.shape[1]:
            score, link, child = children[child, 0], children[child, 1], children[child, 2]
            parent, tiles = beam.nodes[parity, link >> 2], beam.boards[parity, link >> 2]
            blank = parent[2]
            cell = beam.grid.neighbours[blank, link & 3]
            if beam.blank_counts[cell] == state.max_per_cell:
                continue
            tile = tiles[cell]
            new_hash = parent[1] ^ beam.zobrist_keys[tile, cell] ^ beam.zobrist_keys[tile, blank]
            if beam.visited[new_hash & len(beam.visited) - 1] == new_hash:
                continue
            beam.visited[new_hash & len(beam.visited) - 1] = new_hash
            node, board = beam.nodes[1 - parity, node_count], beam.boards[1 - parity, node_count]
            node[0], node[1], node[2] = score, new_hash, cell
            copy_array(board, tiles)
            board[blank], board[cell] = tiles[cell], tiles[blank]
            beam.links[state.level, node_count] = link
            beam.blank_counts[cell] += 1
            node_count += 1
    state.node_count, state.next_link, state.child_count = node_count, 0, 0
