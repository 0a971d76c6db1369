"""The optional part of a problem that prints a solution."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from solvers.io.tables.sheets import Cell


@dataclass(frozen=True, eq=False)
class PrintSection:
    """A table that starts a new page, such as the route of one vehicle."""

    title: str
    summary: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    paths: Sequence[Sequence[int]] = ()  # Indices into the instance's `locations`, drawn on a map.
    colour_index: int = 0  # The section's colour in the drawing of the whole solution.
    row_notes: Sequence[str] = ()  # Text under each row, such as an address. The last rows may have none.


@dataclass(frozen=True)
class Printing:
    create_sections: Callable[[Any, Any], list[PrintSection]]  # Takes an instance and a solution.
