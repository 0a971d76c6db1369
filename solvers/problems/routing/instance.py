"""The routing instance and solution types."""

import functools
import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from solvers.core.problem import Instance
from solvers.errors import InputError
from solvers.io.tables.units import find_unit
from solvers.locations.locations import Locations
from solvers.text import Text, format_number

MAX_CUSTOMERS = 10_000
MAX_LOADS = 30_000
MAX_VEHICLES = 1_000_000
MIN_CAPACITY = 1e-6
MAX_QUANTITY = 1e12


@dataclass(frozen=True, eq=False)
class RoutingInstance(Instance):
    """Identical vehicles deliver each customer's demand from the depot. Zero demand still needs a visit."""

    locations: Locations
    demands: np.ndarray  # By location. The depot's is stored but never delivered.
    capacity: float
    depot: int = 0
    vehicles: int | None = None  # None is unlimited.
    split: bool = True
    reload: bool = True
    max_length: float | None = None  # Of one trip.
    load_unit: str = ""  # The symbol of the unit of `demands` and `capacity`, if their file states one.

    @property
    def format_version(self) -> int:
        return 2 if self.load_unit else self.locations.format_version

    def __post_init__(self) -> None:
        check_customer_count((count := len(self.locations)) - 1)
        if not 0 <= self.depot < count:
            raise InputError(Text("The depot must be one of the locations."), "depot")
        if not self.capacity > 0:
            text = Text("The capacity must be above 0, not {value}.", value=format_number(self.capacity))
            raise InputError(text, "capacity")
        if not MIN_CAPACITY <= self.capacity <= MAX_QUANTITY:
            raise InputError(Text("The capacity must be from 0.000001 to 10^12."), "capacity")
        if self.vehicles is not None and not 1 <= self.vehicles <= MAX_VEHICLES:
            text = Text("The vehicle count must be from 1 to {limit}.", limit=format_number(MAX_VEHICLES))
            raise InputError(text, "vehicles")
        if self.max_length is not None and not 0 < self.max_length < np.inf:
            raise InputError(Text("The maximum trip length must be a finite number above 0."), "max_length")
        if self.load_unit and not find_unit(self.load_unit):
            raise InputError(Text("Unknown unit '{unit}'.", unit=self.load_unit))
        demands = np.array(self.demands, np.float64)
        if demands.shape != (count,):
            raise InputError(Text("Expected {count} demands, one per location.", count=count))
        if len(invalid := np.flatnonzero(~((demands >= 0) & (demands <= MAX_QUANTITY)))):
            text = Text(
                "The demand of {customer} is {value}, but must be from 0 to 10^12.",
                customer=self.locations.names[invalid[0]],
                value=format_number(demands[invalid[0]]),
            )
            raise InputError(text)
        demands.flags.writeable = False
        object.__setattr__(self, "demands", demands)

    @functools.cached_property
    def customers(self) -> np.ndarray:
        """The indices of all locations except the depot."""
        return np.delete(np.arange(len(self.locations)), self.depot)

    @functools.cached_property
    def required_demands(self) -> np.ndarray:
        """`demands`, with 0 for the depot."""
        return np.where(np.arange(len(self.locations)) == self.depot, 0.0, self.demands)

    @property
    def max_trips(self) -> int | None:
        return None if self.reload else self.vehicles


def check_customer_count(count: int) -> None:
    if count > MAX_CUSTOMERS:
        values = {"count": format_number(count), "limit": format_number(MAX_CUSTOMERS)}
        raise InputError(Text("{count} stops exceed the limit of {limit}.", **values))


@dataclass(frozen=True, eq=False)
class RoutingSolution:
    """Round trips from the depot, which is not listed. A vehicle drives its trips in this sequence."""

    customers: np.ndarray  # By visit, with the trips concatenated.
    quantities: np.ndarray
    starts: np.ndarray  # The index of each trip's first visit, then the visit count.
    vehicles: np.ndarray  # By trip.

    @classmethod
    def from_arrays(cls, customers: ArrayLike, quantities: np.ndarray, starts: ArrayLike) -> Self:
        """Assign a separate vehicle to each trip."""
        return cls(np.asarray(customers), quantities, np.asarray(starts), np.arange(np.size(starts) - 1))

    @classmethod
    def from_trips(
        cls, trips: Sequence[Sequence[tuple[int, float]]], vehicles: Iterable[int] | None = None
    ) -> Self:
        """Each trip lists (customer, quantity) pairs. By default, each has a separate vehicle."""
        visits = [visit for trip in trips for visit in trip]
        return cls(
            np.array([customer for customer, _ in visits], np.int64),
            np.array([quantity for _, quantity in visits], np.float64),
            np.cumsum([0, *map(len, trips)]),
            np.array(list(range(len(trips)) if vehicles is None else vehicles), np.int64),
        )

    @property
    def trips(self) -> list[slice]:
        """The visits of each trip."""
        return list(itertools.starmap(slice, itertools.pairwise(self.starts.tolist())))

    @property
    def visit_trips(self) -> np.ndarray:
        return np.repeat(np.arange(len(self.vehicles)), np.diff(self.starts))

    def list_legs(self, depot: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the origin, destination and trip of every leg, in sequence."""
        return (
            np.insert(self.customers, self.starts[:-1], depot),
            np.insert(self.customers, self.starts[1:], depot),
            np.repeat(np.arange(len(self.vehicles)), np.diff(self.starts) + 1),
        )
