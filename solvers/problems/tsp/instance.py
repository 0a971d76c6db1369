"""The instance and solution types of the travelling salesman problem."""

import itertools
from dataclasses import dataclass

from solvers.core.problem import Instance
from solvers.core.serialisation import IndexArray
from solvers.errors import InputError
from solvers.locations.locations import Locations
from solvers.text import Text

CLOSED_WITH_END = Text("A closed tour ends at its start, so end cannot be a different city.")


@dataclass(frozen=True, eq=False)
class TourInstance(Instance):
    """Visit every location once. Locations are identified by index.

    A closed tour is listed from `start`, by default location 0, and has no `end`. For an open path both are
    optional. Every fixed edge must be used; with an asymmetric matrix, from its first location to its second.
    """

    locations: Locations
    closed: bool = True
    start: int | None = None
    end: int | None = None
    fixed_edges: tuple[tuple[int, int], ...] = ()

    @property
    def format_version(self) -> int:
        return self.locations.format_version

    def __post_init__(self) -> None:
        count = len(self.locations)
        for index in itertools.chain((self.start, self.end), *self.fixed_edges):
            if index is not None and not 0 <= index < count:
                raise InputError(
                    Text("City {number} is outside the range 1 to {count}.", number=index + 1, count=count)
                )
        if self.closed and self.end is not None:
            raise InputError(CLOSED_WITH_END, "end")
        if count > 1 and self.end is not None and self.start == self.end:
            raise InputError(Text("The start and end of an open path must differ."), "end")
        if any(origin == target for origin, target in self.fixed_edges):
            raise InputError(Text("The two endpoints of a fixed edge must differ."))


@dataclass(frozen=True, eq=False)
class Tour:
    order: IndexArray  # A permutation of the location indices.
