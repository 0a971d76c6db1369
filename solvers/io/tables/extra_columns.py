"""The columns of a table that have no role, such as addresses and notes, which stay with their rows."""

import itertools
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Self

import msgspec

from solvers.errors import InputError
from solvers.text import Text


class _SavedColumn(msgspec.Struct):
    header: str
    cells: tuple[str, ...]


@dataclass(frozen=True)
class ExtraColumns:
    """Text cells, stored by column. An object without columns is false, and fits any row count."""

    headers: tuple[str, ...] = ()
    columns: tuple[tuple[str, ...], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.headers)

    def check_row_count(self, row_count: int) -> None:
        for header, cells in zip(self.headers, self.columns, strict=True):
            if len(cells) != row_count:
                text = Text(
                    "The column '{header}' has {cell_count} cells, but there are {row_count} rows.",
                    header=header,
                    cell_count=len(cells),
                    row_count=row_count,
                )
                raise InputError(text)

    def get_row(self, index: int) -> tuple[str, ...]:
        return tuple(cells[index] for cells in self.columns)

    def select_rows(self, indices: Sequence[int]) -> Self:
        """Return the rows at `indices`, in that order."""
        columns = tuple(tuple(map(cells.__getitem__, indices)) for cells in self.columns)
        return type(self)(self.headers, columns)

    def append_row(self, cells: Sequence[str] = ()) -> Self:
        """Return a copy with one more row: `cells`, padded with empty cells."""
        pairs = zip(self.columns, itertools.chain(cells, itertools.repeat("")), strict=False)
        return type(self)(self.headers, tuple((*column, cell) for column, cell in pairs))

    def drop_columns(self, headers: Collection[str]) -> Self:
        """Return a copy without the columns that have one of `headers`."""
        is_kept = [header not in headers for header in self.headers]
        return type(self)(
            tuple(itertools.compress(self.headers, is_kept)), tuple(itertools.compress(self.columns, is_kept))
        )

    def to_json(self) -> list[dict[str, Any]]:
        pairs = zip(self.headers, self.columns, strict=True)
        return [{"header": header, "cells": cells} for header, cells in pairs]

    @classmethod
    def from_json(cls, data: Any) -> Self:
        """Validate the result of `to_json`; None means no columns. Raises msgspec.ValidationError."""
        saved = msgspec.convert(data, list[_SavedColumn] | None) or []
        return cls(tuple(column.header for column in saved), tuple(column.cells for column in saved))
