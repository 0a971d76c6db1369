"""The kernels' representation of a board, in which each tile's label is its goal cell."""

from typing import NamedTuple

import numpy as np

from solvers.jit.arrays import freeze_array
from solvers.jit.decorators import inline
from solvers.problems.puzzle.shape import Board, Shape, get_neighbours


class Grid(NamedTuple):
    neighbours: np.ndarray  # (cell, direction)
    coordinates: np.ndarray  # (axis, cell): the row and the column.
    goal_coordinates: np.ndarray  # (axis, label), with -1 for the blank.
    rows: int
    columns: int
    blank_label: int


def create_grid(shape: Shape, goal: Board) -> Grid:
    coordinates = np.array(np.divmod(np.arange(shape.cell_count), shape.columns))
    goal_coordinates = coordinates.copy()
    goal_coordinates[:, goal.index(0)] = -1
    arrays = get_neighbours(shape), coordinates, goal_coordinates
    return Grid._make((*(freeze_array(array, np.int8) for array in arrays), *shape, goal.index(0)))


def label_tiles(tiles: Board, goal: Board) -> np.ndarray:
    return np.argsort(goal)[list(tiles)].astype(np.uint8)


def compute_axis_distances(grid: Grid) -> np.ndarray:
    """Return the distance to the goal cell by (axis, label, cell). It is 0 for the blank."""
    distances = np.abs(grid.coordinates[:, :, None].astype(int) - grid.coordinates[:, None, :])
    distances[:, grid.blank_label] = 0
    return distances


@inline
def count_line_conflicts(grid: Grid, tiles: np.ndarray, axis: int, line: int) -> int:
    """Return the minimum number of tiles that must leave their goal row (axis 0) or column to sort it.

    Counting every inverted pair would be inadmissible. This is patience sorting with the piles as bits.
    """
    cell, stride, length = (line, grid.columns, grid.rows) if axis else (line * grid.columns, 1, grid.columns)
    piles = conflict_count = 0
    for _ in range(length):
        tile = tiles[cell]
        cell += stride
        bit = (grid.goal_coordinates[axis, tile] == line) << (grid.goal_coordinates[1 - axis, tile] & 15)
        higher_piles = piles & -bit
        conflict_count += higher_piles != 0
        piles ^= (higher_piles & -higher_piles) | bit
    return conflict_count


@inline
def count_conflicts(grid: Grid, tiles: np.ndarray) -> int:
    total = 0
    for index in range(grid.rows + grid.columns):
        axis = int(index >= grid.rows)
        total += count_line_conflicts(grid, tiles, axis, index - grid.rows * axis)
    return total


@inline
def slide_tile(grid: Grid, tiles: np.ndarray, cell: int, blank: int, uses_conflicts: bool) -> int:
    """Move the tile in `cell` to `blank`. Return the delta in conflicts if `uses_conflicts`, else 0."""
    tile, coordinates = tiles[cell], grid.coordinates
    axis = int(coordinates[0, cell] == coordinates[0, blank])
    line = grid.goal_coordinates[axis, tile]
    # Only the tile's goal line can change, and only if the tile enters or leaves it.
    is_affected = uses_conflicts and (line == coordinates[axis, cell]) | (line == coordinates[axis, blank])
    old_count = count_line_conflicts(grid, tiles, axis, line) if is_affected else 0
    tiles[blank], tiles[cell] = tile, grid.blank_label
    return count_line_conflicts(grid, tiles, axis, line) - old_count if is_affected else 0
