"""The search model: an instance in the form that algorithms work on."""

import math
from abc import ABC, abstractmethod
from collections.abc import Generator
from typing import Any

import numpy as np

from solvers.text import Text, format_number


class Model(ABC):
    """Base of each problem's model. A subclass adds a factory method for each interface that it supports.

    Searches minimise energy: the cost, negated for maximisation, plus any penalties.
    """

    size: int  # The number of cities, jobs or variables in a solution.
    penalty = math.inf  # The minimum energy that a violated constraint adds.
    shows_population = False  # Whether snapshots include every chain or individual.
    is_evaluation_slow = False  # If True, set-up draws no samples, and a search yields after each evaluation.
    max_thread_count: int | None = None  # Set if evaluations cannot run in parallel.

    @abstractmethod
    def create_heuristic_solution(self, rng: np.random.Generator) -> Any:
        """Return the solution of a fast construction heuristic."""

    def create_initial_solution(self, parameters: Any, rng: np.random.Generator) -> Any:
        """Return a solution for every search to start from, if the request has none. It may be infeasible."""
        return None

    def to_cost(self, energy: float) -> float:
        """Return the cost in the user's units, or NaN if `energy` is not that of a feasible solution."""
        return energy

    def to_energy(self, cost: float) -> float:
        return cost

    def to_plot_value(self, energy: float) -> float:
        """Return the plotted value. Override this if intermediate states have a score but no cost."""
        return self.to_cost(energy)

    def format_energy(self, energy: float) -> str:
        """Format `energy` for an explanation."""
        value = self.to_plot_value(energy)
        return format_number(value) if math.isfinite(value) else Text("infeasible")

    def explain_failure(self, energy: float) -> str:
        """Return the message for a run whose best state, of this `energy`, is not a solution."""
        return Text("No solution was found.")

    def check_result(self, solution: Any, energy: float) -> None:
        """Raise InputError if a user's code gave the search a wrong `energy` for its best `solution`."""
        return

    def prove_bound(self) -> Generator[float, None, float | None]:
        """Compute a lower bound on the energy, yielding the completed fraction.

        It runs untimed after the search, so the work must be deterministic and take under a second.
        """
        yield from ()
        return None
