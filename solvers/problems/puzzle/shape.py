"""The geometry of a board, whose cells are numbered in row-major order."""

import functools
from typing import NamedTuple

type Board = tuple[int, ...]  # The tile in each cell; 0 is the blank.

# The (row, column) offset of each move of the blank. The inverse of a direction is `3 - direction`.
DIRECTIONS = ((-1, 0), (0, -1), (0, 1), (1, 0))


class Shape(NamedTuple):
    rows: int
    columns: int

    @property
    def cell_count(self) -> int:
        return self.rows * self.columns

    def __str__(self) -> str:
        return f"{self.rows}×{self.columns}"

    def compute_distance(self, first_cell: int, second_cell: int) -> int:
        """Return the Manhattan distance between two cells."""
        width = self.columns
        return abs(first_cell // width - second_cell // width) + abs(first_cell % width - second_cell % width)

    def split_rows(self, board: Board) -> list[Board]:
        return [board[start : start + self.columns] for start in range(0, self.cell_count, self.columns)]


@functools.cache
def get_neighbours(shape: Shape) -> tuple[tuple[int, ...], ...]:
    """Return the adjacent cell by cell and direction, or -1 at the edge."""
    return tuple(
        tuple(
            (row + row_offset) * shape.columns + column + column_offset
            if 0 <= row + row_offset < shape.rows and 0 <= column + column_offset < shape.columns
            else -1
            for row_offset, column_offset in DIRECTIONS
        )
        for row in range(shape.rows)
        for column in range(shape.columns)
    )


def swap_tiles(board: Board, first: int, second: int) -> Board:
    """Return `board` with tiles `first` and `second` exchanged. Either may be the blank."""
    return tuple(second if tile == first else first if tile == second else tile for tile in board)
