"""The contract between an algorithm and the runner."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Protocol

import numpy as np

from solvers.core.model import Model
from solvers.core.parameters import Parameters
from solvers.core.snapshot import Explanation, SearchSnapshot

UNLIMITED = 2**62  # A step count that no run reaches.


class Limits(Protocol):
    """The fields of the run's budget that an algorithm may read."""

    @property
    def time(self) -> float | None: ...
    @property
    def steps(self) -> int | None: ...
    @property
    def target(self) -> float | None: ...
    @property
    def seed(self) -> int: ...


@dataclass(frozen=True)
class SearchContext[ParametersT: Parameters]:
    """The input of an algorithm's search factory."""

    model: Model
    parameters: ParametersT
    budget: Limits
    thread_count: int
    target_energy: float  # Stop at the exact step that reaches it. -inf without a target or a bound.
    initial_solution: Any = None  # Already verified.

    def create_rng(self, index: int) -> np.random.Generator:
        """Return the random generator of search number `index`."""
        return np.random.Generator(np.random.SFC64([self.budget.seed, index]))


@dataclass
class SliceLimits:
    """The limits of the next slice. The runner updates them in place before each slice."""

    max_steps: int = 1  # Yield after at most this many steps. Results must not depend on it.
    step_quota: int = UNLIMITED  # This search's part of the step budget.
    time_fraction: float = 0.0  # The elapsed fraction of the time limit; 0 without one.
    explain: bool = False  # Take one visible step (a move, ant or generation) and set `explanation`.
    splits_steps: bool = True  # Whether a visible step may be less than a step, such as an ant's choice.


@dataclass
class Barrier:
    """A synchronisation barrier, which every search yields at a fixed step count."""

    payload: Any
    reduce_payloads: Callable[[list[Any]], Any]  # Called once, while all searches are suspended.
    result: Any = None  # Its return value, set before the searches resume.


@dataclass(frozen=True)
class Termination:
    reason: str  # The `stop_reason` of the JSON result, such as "final-temperature".
    message: str
    proof: Literal["optimal", "impossible"] | None = None  # A proof also terminates the other searches.


@dataclass(frozen=True)
class PrecomputeProgress:
    """The progress of work that all runs share, such as building tables. It is displayed but not timed."""

    text: str
    fraction: float


type Slices = Generator[Barrier | None, None, Termination]


class Search(ABC):
    """One chain, colony, population or tree. It never prints, sleeps or reads a clock."""

    steps: int = 0
    best_energy: float = math.inf
    default_steps: int = UNLIMITED  # The step quota if the user sets no budget.
    expected_steps: int | None = None  # An estimate of its length, for the progress bar and speed limit.
    bound: float | None = None  # A proved lower bound on the energy.
    stops_at_target = True  # False for a search that enumerates all optimal solutions.
    allows_fallback = True  # False if a heuristic solution would misrepresent an unfinished search.
    note = ""  # A sentence for the result's message, such as what an automatic parameter selected.
    precompute_progress: PrecomputeProgress | None = None
    explanation: Explanation | None = None

    @abstractmethod
    def run_slices(self, limits: SliceLimits, /) -> Slices:
        """Search within `limits`, then yield. Return only on the algorithm's own termination criterion."""

    @abstractmethod
    def copy_best(self) -> Any:
        """Return a copy of the solution that has `best_energy`, or None."""

    @abstractmethod
    def get_metrics(self) -> Mapping[str, float]:
        """Return the values to plot, always with the same keys. The runner adds steps, seconds and best."""

    def create_snapshot(self) -> SearchSnapshot:
        """Return the state to draw. The runner sets its `best` field."""
        return SearchSnapshot()

    def get_statistics(self) -> Mapping[str, float]:
        """Return further values for the result, by the keys of `Algorithm.statistic_labels`."""
        return {}
