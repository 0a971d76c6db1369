"""The search that drives the differential evolution kernel, and describes its trials."""

import numpy as np

from solvers.algorithms.differential_evolution.kernel import (
    ARCHIVE_RATIO,
    EvolutionScalars,
    EvolutionState,
    Strategy,
)
from solvers.algorithms.differential_evolution.parameters import DIFFERENTIAL_EVOLUTION, DifferentialEvolution
from solvers.algorithms.vectors.optimiser import MAX_DRAWN_DIMENSION, MAX_DRAWN_POINTS, OptimiserContext
from solvers.algorithms.vectors.population import Horizon, PopulationOptimiser, limit_population_size
from solvers.algorithms.vectors.search import RestartSearch
from solvers.core.search import Termination
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.core.vector_overlay import ArrowSet, MarkerSet, VectorOverlay
from solvers.jit.arrays import get_choice_code
from solvers.text import Text, format_number, format_point

ADAPTIVE_SIZE_PER_VARIABLE, CLASSIC_SIZE_PER_VARIABLE, MIN_AUTOMATIC_SIZE = 18, 10, 20
MAX_SIZE_GROWTH, SIZE_GROWTH = 20, 1.3
STAGNATION_LIMIT = 1000  # Generations, if a restart follows.


class Evolution(PopulationOptimiser):
    def __init__(
        self,
        context: OptimiserContext,
        parameters: DifferentialEvolution,
        size: int,
        horizon: Horizon,
        initial_vector: np.ndarray | None = None,
    ) -> None:
        super().__init__(context, size, horizon, parameters.generations, initial_vector)
        if parameters.restarts != 0:
            self.scalars.stagnation_limit = STAGNATION_LIMIT
        scalars = EvolutionScalars(
            strategy=get_choice_code(Strategy, parameters.strategy),
            scale_factor=parameters.scale_factor,
            crossover_rate=parameters.crossover_rate,
        )
        self._is_adaptive = scalars.strategy == Strategy.L_SHADE
        archive = np.zeros((int(ARCHIVE_RATIO * size) * self._is_adaptive, context.dimension))
        self.state = EvolutionState(scalars, self.population, archive, np.zeros(context.dimension))

    def get_mutation(self) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        """Return the base point, the individuals a and b, and the mutant of the last trial."""
        state, scalars, points = self.state, self.state.scalars, self.population.points
        base = state.target if scalars.base_member == self.scalars.member else points[scalars.base_member]
        if self._is_adaptive:
            base = state.target + scalars.scale_factor * (base - state.target)
        first = points[scalars.first]
        second = points[scalars.second] if scalars.second >= 0 else state.archive[-1 - scalars.second]
        return base.copy(), first.copy(), second.copy(), base + scalars.scale_factor * (first - second)

    def explain_step(self) -> Explanation | None:
        if not self.scalars.generation:
            return self.explain_initial_member()
        context, scalars, trial = self.context, self.state.scalars, self.context.evaluator.vector
        member, generation = int(self.population.order[self.scalars.position]), int(self.scalars.generation)
        old_value, tolerance = self.format_member(member), self.describe_tolerance()
        self.run_steps(1)
        base, first, second, mutant = self.get_mutation()
        is_replaced = bool(self.scalars.is_replaced)
        return Explanation(
            Text(
                "Generation {generation}: build a trial point for individual {index}.",
                generation=generation,
                index=member + 1,
            ),
            (
                (Text("Scale factor F"), format_number(scalars.scale_factor, 2)),
                (Text("Crossover rate CR"), format_number(scalars.crossover_rate, 2)),
                (Text("Base point"), format_point(base)),
                (Text("Difference a − b"), format_point(first - second)),
                (Text("Mutant"), format_point(mutant)),
                (Text("Trial point"), format_point(trial)),
                (Text("Its value"), context.format_last_evaluation()),
                (Text("Value of the target"), old_value),
                *tolerance,
            ),
            Text("Accepted: it is no worse.") if is_replaced else Text("Rejected: it is worse."),
            is_replaced,
            before=context.space.decode_vector(self.state.target),
            after=context.space.decode_vector(trial),
            pseudocode_lines=(2, 3, 4, 5) if is_replaced else (2, 3, 4),
        )

    def create_snapshot(self) -> SearchSnapshot:
        scalars, overlay = self.scalars, None
        has_trial = scalars.generation > 1 or (scalars.generation == 1 and scalars.position)
        if has_trial and self.context.dimension <= MAX_DRAWN_DIMENSION:
            base, first, second, mutant = (point[None] for point in self.get_mutation())
            overlay = VectorOverlay(
                (
                    MarkerSet(Text("Target point"), self.state.target[None].copy()),
                    MarkerSet(Text("Trial point"), self.context.evaluator.vector[None].copy()),
                    MarkerSet(Text("Mutant"), mutant),
                ),
                (
                    ArrowSet(Text("Difference a − b"), second, first),
                    ArrowSet(Text("From the base point to the mutant"), base, mutant),
                ),
            )
        points = self.population.points[self.get_members()[:MAX_DRAWN_POINTS]]
        return SearchSnapshot(population=self.context.decode_vectors(points), overlay=overlay)

    def get_metrics(self) -> dict[str, float]:
        scalars = self.state.scalars
        controls = scalars.scale_factor, scalars.crossover_rate
        factor, rate = scalars.memory.mean(axis=1) if self._is_adaptive else controls
        return super().get_metrics() | {"scale_factor": float(factor), "crossover_rate": float(rate)}


class EvolutionSearch(RestartSearch):
    algorithm = DIFFERENTIAL_EVOLUTION
    run: Evolution

    def create_run(self, horizon: Horizon, initial_vector: np.ndarray | None) -> Evolution:
        is_adaptive = self.parameters.strategy == "l-shade"
        size = self.context.dimension * (
            ADAPTIVE_SIZE_PER_VARIABLE if is_adaptive else CLASSIC_SIZE_PER_VARIABLE
        )
        growth = min(SIZE_GROWTH ** min(self.restart_count, 50), MAX_SIZE_GROWTH)
        size = limit_population_size(self.context, int(growth * max(size, MIN_AUTOMATIC_SIZE)), horizon)
        return Evolution(
            self.context, self.parameters, self.parameters.population or size, horizon, initial_vector
        )

    def get_termination(self) -> Termination:
        return self.run.get_termination()


create_searches = EvolutionSearch.create_searches
