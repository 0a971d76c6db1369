"""The search that drives the CMA-ES kernel with IPOP restarts (Auger and Hansen 2005), and describes it."""

import math

import numpy as np

from solvers.algorithms.cma_es import kernel
from solvers.algorithms.cma_es.distribution import create_distribution
from solvers.algorithms.cma_es.parameters import CMA_ES, CmaEs
from solvers.algorithms.feasibility import is_feasible_energy
from solvers.algorithms.vectors.optimiser import (
    MAX_DRAWN_DIMENSION,
    MAX_DRAWN_POINTS,
    Optimiser,
    OptimiserContext,
)
from solvers.algorithms.vectors.population import Horizon
from solvers.algorithms.vectors.search import RestartSearch
from solvers.core.snapshot import Explanation, ExplanationTable, SearchSnapshot
from solvers.core.vector_overlay import ArrowSet, Ellipsoid, MarkerSet, VectorOverlay
from solvers.text import Text, format_number, format_point

MAX_FULL_DIMENSION = 200  # Above this, the covariance matrix is always diagonal.
MAX_EXACT_AXES_DIMENSION = 50
MAX_SIZE, MAX_ELEMENTS = 5000, 1_000_000  # Limits on the growth of the population.
# A run ends early once its costs differ by this fraction of their gap to the best of earlier runs. A small
# population may instead be learning a ridge slowly, so its threshold is lower.
RIVAL_SPREAD, SMALL_RIVAL_SPREAD, SMALL_SIZE_RATIO = 1e-4, 1e-9, 4


def get_default_size(context: OptimiserContext) -> int:
    return 4 + int(3 * math.log(max(len(context.free_variables), 1)))


def get_max_size(context: OptimiserContext) -> int:
    return max(min(MAX_SIZE, MAX_ELEMENTS // context.dimension), get_default_size(context))


def sample_mean(context: OptimiserContext) -> np.ndarray:
    """Draw a point from the central 80% of each range."""
    return context.box.lower + context.ranges * context.rng.uniform(0.1, 0.9, context.dimension)


class CmaRun(Optimiser):
    def __init__(
        self, context: OptimiserContext, parameters: CmaEs, size: int, mean: np.ndarray, max_steps: int
    ) -> None:
        super().__init__(context)
        context.check_population_size(size)
        variables = context.free_variables if len(context.free_variables) else np.arange(1)
        n, best_merit = len(variables), context.progress.best_merit
        self._variables, self._size = variables, size
        self._widths = (context.ranges + context.box.is_integer)[variables]
        self.distribution = distribution = create_distribution(
            mean[variables],
            self._widths.copy(),
            parameters.step_size,
            size,
            parameters.active_update,
            parameters.covariance == "diagonal" or n > MAX_FULL_DIMENSION,
        )
        is_small = size <= SMALL_SIZE_RATIO * get_default_size(context)
        scalars = kernel.CmaScalars(
            remaining_generations=max_steps // size,
            stagnation_limit=int(100 + 100 * n**1.5 / size),
            rival_cost=best_merit if is_feasible_energy(best_merit) else math.inf,
            rival_spread=SMALL_RIVAL_SPREAD if is_small else RIVAL_SPREAD,
            min_integer_deviation=min(0.2, distribution.scalars.selection_mass / n),
        )
        points = np.zeros((size, context.dimension))
        costs, violations, overshoots, penalised, keys = (np.full(size, math.inf) for _ in range(5))
        self.state = kernel.CmaState(
            scalars,
            distribution,
            variables,
            points,
            costs,
            violations,
            overshoots,
            penalised,
            keys,
            np.arange(size),
        )
        self._previous_mean, self._explained_step = mean, -1

    def get_mean(self) -> np.ndarray:
        """Return the mean, mapped into the bounds like a sample."""
        box = self.context.box
        mean = box.lower.copy()
        for variable, value in zip(self._variables.tolist(), self.distribution.mean, strict=True):
            mean[variable] = kernel.map_coordinate(box, variable, value)
        return mean.clip(box.lower, box.upper)

    def _get_covariance(self) -> np.ndarray:
        """Return the covariance of the samples in all variables, reflected wherever the mean is."""
        distribution, box, variables = self.distribution, self.context.box, self._variables
        margins = np.array([kernel.get_margin(box, variable) for variable in variables.tolist()])
        periods = (distribution.mean - box.lower[variables] + margins) // np.maximum(
            self.context.ranges[variables] + 2 * margins, 1e-300
        )
        factor = (
            np.diag(distribution.factor[:, 0]) if distribution.scalars.is_diagonal else distribution.factor
        )
        factor = (
            factor * (distribution.scalars.step_size * distribution.scales * (1 - 2 * (periods % 2)))[:, None]
        )
        covariance = np.zeros((self.context.dimension,) * 2)
        covariance[np.ix_(variables, variables)] = factor @ factor.T
        return covariance

    def _compute_axes(self) -> np.ndarray:
        """Return the semi-axes, relative to the ranges. Those of a large matrix are estimates."""
        distribution = self.distribution
        scales = distribution.scalars.step_size * distribution.scales / np.maximum(self._widths, 1e-300)
        if distribution.scalars.is_diagonal:
            return scales * distribution.factor[:, 0]
        if len(scales) > MAX_EXACT_AXES_DIMENSION or not np.isfinite(distribution.factor).all():
            return scales * np.diag(distribution.factor)
        return np.linalg.svdvals(scales[:, None] * distribution.factor)

    def _get_sample_count(self) -> int:
        """Return the number of rows of `points` that hold a sample, of this generation or the last."""
        return self._size if self.distribution.scalars.generation else int(self.state.scalars.count)

    def explain_step(self) -> Explanation | None:
        context, state, scalars = self.context, self.state, self.distribution.scalars
        if state.scalars.count < self._size - 1:
            self.run_steps(1)
            return None
        self._previous_mean, step_size, generation = self.get_mean(), scalars.step_size, scalars.generation
        self.run_steps(1)
        if scalars.generation == generation:
            return Explanation(
                Text("The cost is undefined at every sample, so draw a new mean."), pseudocode_lines=(0,)
            )
        self._explained_step, mean, axes = int(context.progress.steps), self.get_mean(), self._compute_axes()
        rows = tuple(
            (
                str(rank + 1),
                format_point(state.points[sample], 3),
                context.format_evaluation(state.costs[sample], state.violations[sample]),
                format_number(self.distribution.weights[rank], 2),
            )
            for rank, sample in enumerate(state.ranking[:MAX_DRAWN_POINTS])
        )
        columns = (Text("Rank"), Text("Sample"), Text("Cost"), Text("Weight"))
        is_growing = scalars.step_size > step_size
        return Explanation(
            Text(
                "Generation {generation}: the mean moves towards the best {parents} of {size} samples.",
                generation=int(scalars.generation),
                parents=self._size // 2,
                size=self._size,
            ),
            (
                (Text("New mean"), format_point(mean, 3)),
                (Text("Step size"), f"{format_number(step_size, 2)} → {format_number(scalars.step_size, 2)}"),
                (Text("Longest axis / shortest axis"), format_number(axes.max() / (axes.min() or 1), 3)),
            ),
            Text("The step size grows: recent steps point the same way.")
            if is_growing
            else Text("The step size shrinks: recent steps partly cancel."),
            table=ExplanationTable(columns, rows, frozenset(range(min(self._size // 2, len(rows))))),
            before=context.space.decode_vector(self._previous_mean),
            after=context.space.decode_vector(mean),
            pseudocode_lines=(2, 3, 4, 5),
        )

    def create_snapshot(self) -> SearchSnapshot:
        if self.context.dimension > MAX_DRAWN_DIMENSION:
            return SearchSnapshot()
        state, mean = self.state, self.get_mean()
        markers, arrows = [MarkerSet(Text("Mean"), mean[None])], []
        if self._explained_step == self.context.progress.steps:
            parents = state.ranking[: min(self._size // 2, MAX_DRAWN_POINTS)]
            markers.append(MarkerSet(Text("Selected samples"), state.points[parents]))
            arrows.append(ArrowSet(Text("Step of the mean"), self._previous_mean[None], mean[None]))
        ellipsoid = None
        if self.context.dimension <= MAX_FULL_DIMENSION:
            ellipsoid = Ellipsoid(Text("Sampling ellipse"), mean, self._get_covariance())
        population = self.context.decode_vectors(state.points[: self._get_sample_count()])
        return SearchSnapshot(
            population=population, overlay=VectorOverlay(tuple(markers), tuple(arrows), ellipsoid)
        )

    def get_metrics(self) -> dict[str, float]:
        axes = self._compute_axes()
        return {
            "median": self.context.compute_median_cost(self.state.costs[: self._get_sample_count()]),
            "longest_axis": float(axes.max()) or math.nan,
            "shortest_axis": float(axes.min()) or math.nan,
            "step_size": float(self.distribution.scalars.step_size),
            "population_size": self._size,
        }


class CmaSearch(RestartSearch):
    algorithm = CMA_ES

    def create_run(self, horizon: Horizon, initial_vector: np.ndarray | None) -> CmaRun:
        context, parameters = self.context, self.parameters
        size = parameters.population or get_default_size(context)
        growth = parameters.population_growth ** min(self.restart_count, 100)
        size = max(size, int(min(size * growth, get_max_size(context))))
        mean = sample_mean(context) if initial_vector is None else initial_vector
        return CmaRun(context, parameters, size, mean, horizon.max_steps)


create_searches = CmaSearch.create_searches
