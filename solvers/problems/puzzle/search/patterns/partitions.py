"""Partitions of the tiles into groups with one table each. The heuristic is the maximum over partitions."""

import functools
from typing import NamedTuple

import numpy as np

from solvers.problems.puzzle.shape import Shape, get_neighbours

type Group = tuple[int, ...]  # The goal cells of some tiles.
type Symmetry = tuple[int, ...]  # The image of each cell.

# By the blank's goal cell: corner, edge and centre. Each is also used with its mirror image, if it has one.
# Of all compact 6-6-3 partitions, these gave the fewest low estimates on random boards.
FIFTEEN_PUZZLE_PARTITIONS: dict[int, tuple[str, ...]] = {
    0: (".aaa aaac bbbc bbbc", ".acc cabb aabb aabb", ".aac aaac abbc bbbb", ".aac aaaa bbbb bbcc"),
    1: (
        "c.aa aaaa cbbb cbbb",
        "c.cc aabb aabb aabb",
        "c.aa ccaa bbba bbba",
        "a.bb acbb aabb aacc",
        "c.ac aaac aabb bbbb",
        "c.ab aaab aabb ccbb",
        "c.aa aaaa bbbc bbbc",
        "c.aa ccaa bbaa bbbb",
    ),
    5: ("aaaa c.aa cbbb cbbb", "ccaa c.aa bbaa bbbb", "ccca b.aa bbaa bbba", "aaaa b.aa bbbc cbbc"),
}


class Pattern(NamedTuple):
    """The key of a table. Groups that are rotations or reflections of each other share one."""

    cells: Group
    blank: int  # The lowest cell of the region that contains the blank in the goal.


@functools.cache
def _list_symmetries(shape: Shape) -> tuple[Symmetry, ...]:
    cells = np.arange(shape.cell_count).reshape(shape)
    images = [cells, cells[::-1], cells[:, ::-1], cells[::-1, ::-1]]
    images += [image.T for image in images if shape.rows == shape.columns]
    return tuple(tuple(image.ravel().tolist()) for image in images)


def list_partitions(shape: Shape, blank: int) -> list[tuple[Group, ...]]:
    canonical_blank = min(symmetry[blank] for symmetry in _list_symmetries(shape))
    if shape == (4, 4):
        partitions = list(map(_parse_partition, FIFTEEN_PUZZLE_PARTITIONS[canonical_blank]))
    else:
        partitions = _create_strip_partitions(shape, canonical_blank)
    images = {
        tuple(sorted(tuple(sorted(symmetry[cell] for cell in group)) for group in groups))
        for groups in partitions
        for symmetry in _list_symmetries(shape)
        if symmetry[canonical_blank] == blank
    }
    return sorted(images)


def _parse_partition(diagram: str) -> list[Group]:
    letters = diagram.replace(" ", "")
    return [tuple(cell for cell, letter in enumerate(letters) if letter == name) for name in "abc"]


def _create_strip_partitions(shape: Shape, blank: int) -> list[list[Group]]:
    """Cut compact groups from a serpentine path two cells wide, along the rows and along the columns."""
    size = 4 if shape.cell_count <= 9 else 6 if shape.cell_count <= 16 else 5
    cells = np.arange(shape.cell_count).reshape(shape)[::-1, ::-1]
    partitions = []
    for grid in (cells, cells.T):
        strips = [grid[row : row + 2, :: -1 if row % 4 else 1].T.ravel() for row in range(0, len(grid), 2)]
        path = [cell for cell in np.concatenate(strips).tolist() if cell != blank]
        partitions.append([tuple(path[start : start + size]) for start in range(0, len(path), size)])
    return partitions


def find_pattern(shape: Shape, group: Group, blank: int) -> tuple[Pattern, Symmetry]:
    """Return the canonical pattern of `group`, and the symmetry that maps a board onto it."""
    region = [blank]
    for cell in region:
        region += [other for other in get_neighbours(shape)[cell] if other not in (-1, *group, *region)]
    return min(
        (Pattern(tuple(sorted(image[cell] for cell in group)), min(image[cell] for cell in region)), image)
        for image in _list_symmetries(shape)
    )
