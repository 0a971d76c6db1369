"""The N-queens instance and solution types."""

from dataclasses import dataclass
from typing import Annotated

import msgspec
import numpy as np

from solvers.core.problem import Instance
from solvers.errors import InputError
from solvers.text import Text, format_number

MAX_QUEENS = 5_000_000
EMPTY = -1

SavedRow = Annotated[int, msgspec.Meta(ge=EMPTY, le=MAX_QUEENS)]


@dataclass(frozen=True, eq=False)
class Board:
    rows: Annotated[np.ndarray, list[SavedRow], np.int32]  # By column. A partial board has EMPTY columns.


@dataclass(frozen=True, eq=False)
class QueensInstance(Instance):
    n: int
    placed: np.ndarray | None = None  # The user's queens, as in `Board.rows`: the initial solution.

    def __post_init__(self) -> None:
        if not 1 <= self.n <= MAX_QUEENS:
            text = Text("n must be from 1 to {limit}, not {n}.", limit=format_number(MAX_QUEENS), n=self.n)
            raise InputError(text, "n")
        if self.placed is not None:
            validate_rows(self.n, self.placed, EMPTY)


def validate_rows(n: int, rows: np.ndarray, min_row: int = 0) -> None:
    if np.shape(rows) != (n,):
        count = format_number(np.size(rows))
        text = Text("Expected {n} rows, one per column, but got {count}.", n=format_number(n), count=count)
        raise InputError(text)
    if rows.min() < min_row or rows.max() >= n:
        column = format_number(int(np.argmax((rows < min_row) | (rows >= n))) + 1)
        raise InputError(Text("The queen of column {column} is off the board.", column=column))


def fill_empty_columns(rows: np.ndarray) -> np.ndarray:
    """Return a copy of `rows` with a queen on a free row in each EMPTY column."""
    is_empty = rows == EMPTY
    is_free = np.ones(len(rows), bool)
    is_free[rows[~is_empty]] = False
    filled = rows.copy()
    filled[is_empty] = np.flatnonzero(is_free)[: is_empty.sum()]
    return filled


def remove_row_conflicts(rows: np.ndarray) -> np.ndarray:
    """Move all but one queen of each row to free rows, since permuting the rows can never separate them."""
    columns = np.arange(len(rows))
    column_by_row = np.zeros(len(rows), np.int64)
    column_by_row[rows] = columns
    return fill_empty_columns(np.where(column_by_row[rows] == columns, rows, EMPTY))
