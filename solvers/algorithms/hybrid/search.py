"""A portfolio of complementary methods, which run in rounds.

Local search solves smooth functions, and with jumps in single variables nearly separable ones. CMA-ES with a
growing population solves rotated functions whose local optima follow a trend. With small steps it explores
those that have none. Differential evolution is the most robust to constraints and integers.
"""

import math
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass

import numpy as np

from solvers.algorithms.cma_es import search as cma_es
from solvers.algorithms.cma_es.parameters import CmaEs
from solvers.algorithms.differential_evolution.parameters import DifferentialEvolution
from solvers.algorithms.differential_evolution.search import Evolution
from solvers.algorithms.feasibility import is_feasible_energy
from solvers.algorithms.hybrid.jumps import Jumps
from solvers.algorithms.vectors.batch import Batch
from solvers.algorithms.vectors.local_search import schedule_local_search
from solvers.algorithms.vectors.optimiser import MAX_ELEMENTS, Optimiser, Schedule
from solvers.algorithms.vectors.population import Horizon, limit_population_size
from solvers.algorithms.vectors.search import MIN_RUN_STEPS, VectorSearch
from solvers.core.search import Search, SearchContext
from solvers.text import Text

SAMPLE_COUNT, MAX_SAMPLE_COUNT = 12, 1000
JUMPS_PER_VARIABLE = 120
MAX_JUMP_FAILURES = 5  # Successive passes, once jumps have proved useful.
DESCENT_EFFORT, POLISH_EFFORT = 15, 5  # Iterations a variable.
TOLERANCE = 1e-7  # A smaller relative improvement is no success.
SUCCESS_BONUS = 3  # Multiplies the share of the method that found the best point.
SQP_STEPS_PER_BATCH = (
    10  # The algebra of this many small SQP steps takes as long as `Box.batch_size` evaluations.
)
MIN_SQP_STEPS = 4000  # That the step budget can pay for.
CONSTRAINED_GENERATIONS = 50  # A variable, for CMA-ES before SQP takes over.
MINOR_SHARE = 0.1  # Of each other method, relative to CMA-ES with a growing population.
MAX_SAMPLED_DIMENSION = 3  # In so few variables, a large random sample is likely to include the best basin.
SAMPLING_SHARE, SAMPLE_GROWTH = 1.0, 4  # Of the descents in that case, and of their sample in each round.
SIZE_GROWTH = 2.5
EVOLUTION_STEPS = 500  # A variable, in the first round. Each later round doubles them.
INITIAL_EFFORT = 250  # A variable. It postpones the methods that are rarely the quickest.
MAX_INTEGER_STEPS, MAX_INTEGER_NEIGHBOURS = 10, 12
DESCENT_LINE, LARGE_CMA_LINE, SMALL_CMA_LINE, EVOLUTION_LINE, LOCAL_SEARCH_LINE = range(1, 6)


@dataclass
class Method:
    schedule_round: Callable[[Method], Schedule]
    share: float
    effort: float = 0.0  # In evaluations.
    round_count: int = 0
    last_steps: int = 0


class HybridSearch(VectorSearch):
    def __init__(self, context: SearchContext, index: int) -> None:
        super().__init__(context, index)
        initial_effort = INITIAL_EFFORT * self.context.dimension
        self._favours_sampling = self.context.dimension <= MAX_SAMPLED_DIMENSION and not (
            self.context.space.constraint_count or context.model.is_evaluation_slow
        )
        self._large_cma = Method(self._schedule_large_cma, 1.0)
        self._methods = [
            Method(self._schedule_descent, SAMPLING_SHARE if self._favours_sampling else MINOR_SHARE),
            self._large_cma,
            Method(self._schedule_small_cma, MINOR_SHARE, initial_effort),
            Method(self._schedule_evolution, MINOR_SHARE, initial_effort),
        ]
        self._population_size = cma_es.get_default_size(self.context)
        self.prepare_kernels()

    def create_warmup_optimisers(self) -> list[Optimiser]:
        context, lower = self.context, self.context.box.lower
        return [
            *super().create_warmup_optimisers(),
            Jumps(context, lower, 0.0, 0),
            cma_es.CmaRun(context, CmaEs(), 4, lower, 0),
            Evolution(context, DifferentialEvolution(), 4, Horizon(1, 1)),
        ]

    def schedule_optimisers(self) -> Schedule:
        context, progress = self.context, self.context.progress
        overhead = 0.0
        if context.space.constraint_count:
            overhead = context.box.batch_size / SQP_STEPS_PER_BATCH * (1 + (context.dimension / 20) ** 2)
            # A small step budget means that evaluations matter more than time.
            overhead = min(overhead, self.limits.step_quota / MIN_SQP_STEPS)
        leader, methods = None, self._methods
        while True:
            method = min(
                methods,
                key=lambda item: item.effort / (item.share * (SUCCESS_BONUS if item is leader else 1)),
            )
            start_steps, old_merit = self.steps, float(progress.best_merit)
            for optimiser in method.schedule_round(method):
                yield optimiser
                method.effort += overhead
            method.last_steps = self.steps - start_steps
            method.effort += method.last_steps
            method.round_count += 1
            if _is_improvement(old_merit, float(progress.best_merit)) and old_merit < math.inf:
                leader = method

    def _schedule_descent(self, method: Method) -> Schedule:
        context = self.context
        if self.initial_vector is not None and not method.round_count:
            vector, merit = self.initial_vector, float(context.progress.best_merit)
        else:
            self.pseudocode_line, count, merit = DESCENT_LINE, SAMPLE_COUNT, math.inf
            max_count = max(min(MAX_SAMPLE_COUNT, MAX_ELEMENTS // context.dimension), count)
            if self._favours_sampling:
                count = min(count * SAMPLE_GROWTH ** min(method.round_count, 10), max_count)
            while merit == math.inf:
                yield Batch(
                    context,
                    context.sample_vectors(count),
                    Text("Draw {count} points at random.", count=count),
                )
                (vector, merit), count = self.get_incumbent(), min(2 * count, max_count)
        yield from self._schedule_refinement(vector, merit, DESCENT_EFFORT, not method.round_count)

    def _schedule_refinement(self, vector: np.ndarray, merit: float, effort: int, is_best: bool) -> Schedule:
        """Alternate descents and jumps while they improve."""
        context = self.context
        failure_limit = 1
        while True:
            self.pseudocode_line = LOCAL_SEARCH_LINE
            yield from schedule_local_search(context, vector, merit, effort)
            vector, merit = self.get_incumbent()
            if not is_best and merit > context.progress.best_merit:
                return
            vector, merit = yield from self._schedule_integer_steps(vector, merit)
            self.pseudocode_line, effort = DESCENT_LINE, POLISH_EFFORT
            for _ in range(failure_limit):
                yield (jumps := Jumps(context, vector, merit, JUMPS_PER_VARIABLE * context.dimension))
                old_merit, vector, merit = merit, jumps.state.point, float(jumps.state.scalars.merit)
                if _is_improvement(old_merit, merit):
                    break
            else:
                return
            failure_limit = MAX_JUMP_FAILURES

    def _schedule_integer_steps(
        self, vector: np.ndarray, merit: float
    ) -> Generator[Optimiser, None, tuple[np.ndarray, float]]:
        """Change an integer by 1 and let the real variables follow, since constraints may link them."""
        context, box = self.context, self.context.box
        if not (context.space.constraint_count and len(context.continuous_variables)):
            return vector, merit
        for _ in range(MAX_INTEGER_STEPS):
            steps = [
                (variable, step)
                for variable in np.flatnonzero(box.is_integer)
                for step in (-1, 1)
                if box.lower[variable] <= vector[variable] + step <= box.upper[variable]
            ]
            for index in context.rng.permutation(len(steps))[:MAX_INTEGER_NEIGHBOURS]:
                (variable, step), neighbour = steps[index], vector.copy()
                neighbour[variable] += step
                yield Batch(context, neighbour[None], Text("Change an integer by 1."))
                yield from schedule_local_search(context, *self.get_incumbent(), POLISH_EFFORT)
                if _is_improvement(merit, context.progress.incumbent_merit):
                    vector, merit = self.get_incumbent()
                    break
            else:
                break
        return vector, merit

    def _schedule_run(self, optimiser: Optimiser, pseudocode_line: int) -> Schedule:
        """Run `optimiser`, and refine its result if that is the best so far or has constraints."""
        self.pseudocode_line, old_merit = pseudocode_line, float(self.context.progress.best_merit)
        yield optimiser
        vector, merit = self.get_incumbent()
        if _is_improvement(old_merit, merit) or self.context.space.constraint_count:
            yield from self._schedule_refinement(vector, merit, POLISH_EFFORT, False)

    def _schedule_large_cma(self, method: Method) -> Schedule:
        context, size = self.context, self._population_size
        if method.round_count:
            growth = min(SIZE_GROWTH, self.remaining_steps / method.last_steps)  # So that the run can finish.
            size = min(
                max(int(size * growth), cma_es.get_default_size(context)), cma_es.get_max_size(context)
            )
        self._population_size = size
        max_steps = self.remaining_steps
        if context.space.constraint_count:  # It would follow an equality slowly, where SQP is quick.
            max_steps = min(max_steps // 8, CONSTRAINED_GENERATIONS * context.dimension * size)
        run = cma_es.CmaRun(context, CmaEs(), size, cma_es.sample_mean(context), max_steps)
        yield from self._schedule_run(run, LARGE_CMA_LINE)

    def _schedule_small_cma(self, method: Method) -> Schedule:
        context = self.context
        parameters = CmaEs(step_size=0.2 * 10 ** (-2 * context.rng.random()))
        size = int(cma_es.get_default_size(context) * 4 ** context.rng.random())
        mean = cma_es.sample_mean(context) if method.round_count % 2 else context.evaluator.best
        max_steps = max(self._large_cma.last_steps // 2, 100 * size)
        yield from self._schedule_run(
            cma_es.CmaRun(context, parameters, size, mean, max_steps), SMALL_CMA_LINE
        )

    def _schedule_evolution(self, method: Method) -> Schedule:
        context = self.context
        steps = EVOLUTION_STEPS * context.dimension << min(method.round_count, 20)
        steps = max(min(steps, self.remaining_steps), MIN_RUN_STEPS)
        horizon = Horizon(steps, steps)
        size = limit_population_size(context, int(0.6 * math.sqrt(steps)), horizon)
        yield from self._schedule_run(
            Evolution(context, DifferentialEvolution(), size, horizon), EVOLUTION_LINE
        )

    def get_metrics(self) -> Mapping[str, float]:
        merit = float(self.context.progress.incumbent_merit)
        return {"current": self.context.model.to_plot_value(merit) if is_feasible_energy(merit) else math.nan}

    def get_statistics(self) -> Mapping[str, float]:
        return {"Rounds": 1 + sum(method.round_count for method in self._methods)}


def _is_improvement(old_merit: float, merit: float) -> bool:
    return old_merit - merit > TOLERANCE * (1e-3 + abs(merit))


def create_searches(context: SearchContext) -> list[Search]:
    return [HybridSearch(context, index) for index in range(context.thread_count)]
