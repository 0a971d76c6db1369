"""The Python side of an optimiser: it creates a state for `run_optimiser`, and describes that state."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, cast

import numpy as np

from solvers.algorithms.vector_box import create_box
from solvers.algorithms.vector_space import SupportsVectorSpace
from solvers.algorithms.vectors.kernel import VectorEvaluator, VectorProgress, run_optimiser
from solvers.core.search import SearchContext
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.errors import InputError
from solvers.text import Text, format_number

MAX_DRAWN_POINTS, MAX_DRAWN_DIMENSION = 200, 1000
MAX_ELEMENTS = 4_000_000  # In the points of a population of automatic size.
MAX_REQUESTED_ELEMENTS = 50_000_000


class OptimiserContext:
    """What the successive optimisers of one search share."""

    def __init__(self, context: SearchContext, index: int) -> None:
        self.model, self.rng = context.model, context.create_rng(index)
        self.space = space = cast(SupportsVectorSpace, context.model).create_vector_space()
        self.box = box = create_box(space)
        self.progress = VectorProgress(target_energy=context.target_energy)
        vector, incumbent, best = (box.lower.copy() for _ in range(3))
        self.evaluator = VectorEvaluator(
            self.progress, box, space.create_objective(), vector, incumbent, best
        )
        self.dimension, self.ranges = len(vector), box.upper - box.lower
        self.free_variables = np.flatnonzero(self.ranges > 0)
        self.continuous_variables = np.flatnonzero((self.ranges > 0) & ~box.is_integer)

    def check_population_size(self, size: int) -> None:
        if size * self.dimension > MAX_REQUESTED_ELEMENTS:
            limit = format_number(MAX_REQUESTED_ELEMENTS // self.dimension)
            raise InputError(
                Text("With so many variables, the population size is at most {limit}.", limit=limit)
            )

    def round_integers(self, vector: np.ndarray) -> np.ndarray:
        """Return a copy of `vector` as it is evaluated."""
        return np.where(self.box.is_integer, np.rint(vector), vector)

    def sample_vectors(self, count: int) -> np.ndarray:
        margins = 0.5 * self.box.is_integer
        vectors = (
            self.box.lower - margins + self.rng.random((count, self.dimension)) * (self.ranges + 2 * margins)
        )
        return self.round_integers(vectors).clip(self.box.lower, self.box.upper)

    def decode_vectors(self, vectors: np.ndarray) -> tuple[Any, ...]:
        count = MAX_DRAWN_POINTS if self.dimension <= MAX_DRAWN_DIMENSION else 1
        return tuple(map(self.space.decode_vector, vectors[:count]))

    def format_evaluation(self, cost: float, violation: float) -> str:
        if cost == math.inf:
            return Text("undefined")
        text = self.model.format_energy(cost)
        if violation:
            return Text("{cost}, violation {violation}", cost=text, violation=format_number(violation, 3))
        return text

    def format_last_evaluation(self) -> str:
        return self.format_evaluation(self.progress.cost, self.progress.violation)

    def compute_median_cost(self, costs: np.ndarray) -> float:
        """Return the median of `costs` in the user's units, or NaN if it is undefined."""
        return self.model.to_plot_value(float(np.sort(costs)[len(costs) // 2])) if len(costs) else math.nan


class Optimiser(ABC):
    """One run of one method, from its initial state until it has converged."""

    state: Any

    def __init__(self, context: OptimiserContext) -> None:
        self.context = context

    def run_steps(self, step_count: int) -> None:
        context = self.context
        run_optimiser(self.state, context.evaluator, context.rng, context.progress.steps + step_count)

    @abstractmethod
    def explain_step(self) -> Explanation | None:
        """Make one evaluation. Return its explanation, or None if it does not complete a visible step."""

    def set_time_fraction(self, time_fraction: float) -> None:
        """Receive the elapsed fraction of the time limit, before each slice."""
        return

    def create_snapshot(self) -> SearchSnapshot:
        return SearchSnapshot()

    def get_metrics(self) -> dict[str, float]:
        return {}


type Schedule = Iterator[Optimiser]  # Each optimiser has finished before the next is requested.
