"""A population in which a trial point replaces one member: individuals, or a swarm's personal bests.

Constraints are handled by the epsilon-constrained method (Takahama and Sakai 2006): points are compared by
cost while their violations are within a tolerance, which shrinks to 0 during the run. Without it, a
population could not move along an equality.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.vector_box import sample_vector
from solvers.algorithms.vectors.kernel import VectorEvaluator, compute_merit
from solvers.algorithms.vectors.optimiser import MAX_ELEMENTS, Optimiser, OptimiserContext
from solvers.core.search import UNLIMITED, Termination
from solvers.core.snapshot import Explanation
from solvers.jit.arrays import copy_array
from solvers.jit.decorators import inline, inner, outlined
from solvers.jit.records import Record
from solvers.jit.sorting import sort_by_key
from solvers.text import Text, format_number, format_point

TOLERATED_FRACTION = 0.2  # Of the initial population.
TOLERANCE_END, TOLERANCE_EXPONENT = 0.7, 8  # The tolerance is 0 from this fraction of the run.
RELATIVE_SPREAD = 1e-12  # A population whose costs differ by less has converged.
MIN_STAGNATION = 10  # Generations, so that a population on a plateau does not end at once.


@dataclass(frozen=True)
class Horizon:
    """The part of the budget that a run may use."""

    steps: int  # For a method that follows a schedule.
    max_steps: int  # For a method that ends by itself.
    start_time: float = 0.0  # Both are fractions of the time limit.
    duration: float = math.inf


class PopulationScalars(Record):
    member_count: int
    max_steps: int
    max_generations: int
    stagnation_limit: int
    is_seeded: bool  # The first row of `points` is the initial solution.
    steps: int = 0
    position: int = 0  # In `order`, of the next member.
    member: int = 0  # The row that the last trial was compared with.
    generation: int = 0  # 0 is the initial population.
    stagnation: int = 0  # Generations since `record_merit` improved.
    record_merit: float = math.inf
    best_member: int = 0
    is_replaced: bool = False  # By the last trial.
    initial_tolerance: float = 0.0
    tolerance: float = 0.0
    time_progress: float = 0.0
    run_progress: float = 0.0  # From 0 to 1.


class VectorPopulation(NamedTuple):
    scalars: PopulationScalars
    order: np.ndarray  # The first `member_count` entries are the rows of the members.
    points: np.ndarray
    costs: np.ndarray
    violations: np.ndarray
    merits: np.ndarray


@inner
def propose_initial_member(population: VectorPopulation, evaluator: VectorEvaluator, rng: Generator) -> None:
    if population.scalars.is_seeded and population.scalars.steps == 0:
        copy_array(evaluator.vector, population.points[0])
    else:
        sample_vector(evaluator.box, rng, evaluator.vector)


@inline
def compute_trial_merit(population: VectorPopulation, evaluator: VectorEvaluator) -> float:
    progress = evaluator.progress
    return compute_merit(progress.cost, progress.violation, population.scalars.tolerance)


@inner
def select_survivor(population: VectorPopulation, evaluator: VectorEvaluator) -> bool:
    """Replace the next member by the trial unless that is worse. Return whether a generation is complete."""
    scalars, progress, merits = population.scalars, evaluator.progress, population.merits
    scalars.member = member = population.order[scalars.position]
    merit = compute_trial_merit(population, evaluator)
    scalars.is_replaced = merit <= merits[member]
    if scalars.is_replaced:
        copy_array(population.points[member], evaluator.vector)
        population.costs[member], population.violations[member] = progress.cost, progress.violation
        merits[member] = merit
        if merit < merits[scalars.best_member]:
            scalars.best_member = member
    scalars.steps += 1
    is_last = scalars.position == scalars.member_count - 1
    # The last initial member is drawn again until the cost is defined at some member.
    if not is_last or merits[scalars.best_member] < math.inf:
        scalars.position = 0 if is_last else scalars.position + 1
        return is_last
    return False


@outlined
def finish_generation(population: VectorPopulation) -> bool:
    """Shrink the tolerance, and return whether the run has ended."""
    scalars, merits, order = population.scalars, population.merits, population.order
    scalars.run_progress = max(
        scalars.steps / scalars.max_steps, scalars.generation / scalars.max_generations, scalars.time_progress
    )
    if scalars.generation == 0:
        _set_initial_tolerance(population)
    if scalars.tolerance > 0:
        remaining = max(1 - scalars.run_progress / TOLERANCE_END, 0.0)
        scalars.tolerance = scalars.initial_tolerance * remaining**TOLERANCE_EXPONENT
        for member in order[: scalars.member_count]:
            cost, violation = population.costs[member], population.violations[member]
            merits[member] = compute_merit(cost, violation, scalars.tolerance)
    worst_merit, max_violation = -math.inf, 0.0
    for member in order[: scalars.member_count]:
        worst_merit = max(worst_merit, merits[member])
        max_violation = max(max_violation, population.violations[member])
        if merits[member] < merits[scalars.best_member]:
            scalars.best_member = member
    scalars.generation += 1
    scalars.stagnation += 1
    best_merit = merits[scalars.best_member]
    margin = RELATIVE_SPREAD * abs(best_merit) + 1e-24
    if best_merit < scalars.record_merit - margin or min(scalars.tolerance, max_violation) > 0:
        scalars.record_merit, scalars.stagnation = best_merit, 0
    has_converged = worst_merit - best_merit <= margin and scalars.stagnation >= MIN_STAGNATION
    return has_converged or scalars.stagnation >= scalars.stagnation_limit or scalars.run_progress >= 1


@inner
def _set_initial_tolerance(population: VectorPopulation) -> None:
    scalars, order = population.scalars, population.order
    sort_by_key(order, scalars.member_count, population.violations)
    violation = population.violations[order[int(TOLERATED_FRACTION * scalars.member_count)]]
    scalars.tolerance = scalars.initial_tolerance = violation if violation < math.inf else 0.0
    for index in range(scalars.member_count):
        order[index] = index


class PopulationOptimiser(Optimiser):
    def __init__(
        self,
        context: OptimiserContext,
        size: int,
        horizon: Horizon,
        generations: int | None,
        initial_vector: np.ndarray | None,
    ) -> None:
        super().__init__(context)
        context.check_population_size(size)
        self._horizon = horizon
        self.scalars = PopulationScalars(
            member_count=size,
            max_steps=horizon.steps,
            max_generations=generations or UNLIMITED,
            stagnation_limit=UNLIMITED,
            is_seeded=initial_vector is not None,
        )
        points = np.tile(context.box.lower if initial_vector is None else initial_vector, (size, 1))
        costs, violations, merits = (np.full(size, math.inf) for _ in range(3))
        self.population = VectorPopulation(self.scalars, np.arange(size), points, costs, violations, merits)

    def set_time_fraction(self, time_fraction: float) -> None:
        self.scalars.time_progress = (time_fraction - self._horizon.start_time) / max(
            self._horizon.duration, 1e-3
        )

    def get_members(self) -> np.ndarray:
        """Return the rows of the members that have been evaluated."""
        scalars = self.scalars
        return self.population.order[
            : scalars.member_count if scalars.generation else min(scalars.steps, scalars.member_count)
        ]

    def format_member(self, member: int) -> str:
        return self.context.format_evaluation(
            self.population.costs[member], self.population.violations[member]
        )

    def describe_tolerance(self) -> tuple[tuple[str, str], ...]:
        tolerance = self.scalars.tolerance
        return ((Text("Tolerated violation"), format_number(tolerance, 3)),) if tolerance else ()

    def explain_initial_member(self) -> Explanation | None:
        """The whole initial population is one visible step."""
        self.run_steps(1)
        if not self.scalars.generation:
            return None
        best_member = self.scalars.best_member
        vector = self.population.points[best_member]
        return Explanation(
            Text("Draw {count} points at random.", count=len(self.population.order)),
            (
                (Text("Best point"), format_point(vector)),
                (Text("Its value"), self.format_member(best_member)),
            ),
            after=self.context.space.decode_vector(vector),
            pseudocode_lines=(0,),
        )

    def compute_relative_size(self, vectors: np.ndarray) -> float:
        """Return the mean absolute coordinate of `vectors` as a fraction of its range, or NaN for 0."""
        variables = self.context.free_variables
        total = float((np.abs(vectors).sum(axis=0)[variables] / self.context.ranges[variables]).sum())
        return total / (len(vectors) * len(variables)) if total else math.nan

    def get_metrics(self) -> dict[str, float]:
        members, population = self.get_members(), self.population
        offsets = population.points[members[:50]] - population.points[self.scalars.best_member]
        median = self.context.compute_median_cost(population.costs[members])
        return {"median": median, "spread": self.compute_relative_size(offsets)}

    def get_termination(self) -> Termination:
        if self.scalars.generation > self.scalars.max_generations:
            return Termination("generations", Text("The last generation is complete."))
        if self.scalars.run_progress >= 1:
            return Termination("schedule", Text("The last population has used its share of the budget."))
        return Termination("converged", Text("The population has converged."))


def limit_population_size(context: OptimiserContext, size: int, horizon: Horizon) -> int:
    """Reduce an automatic `size`, so that it fits in memory and has enough generations."""
    steps = horizon.steps
    if context.model.is_evaluation_slow and horizon.max_steps > UNLIMITED // 2**20:
        steps = min(steps, context.space.limit_evaluations(steps))
    return max(min(size, int(1.2 * math.sqrt(steps)), MAX_ELEMENTS // context.dimension), 5)
