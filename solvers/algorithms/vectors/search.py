"""The bases of the searches of real vectors, which run a schedule of optimisers."""

import dataclasses
import itertools
import math
from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

import numpy as np

from solvers.algorithms.vectors.kernel import run_evaluate_proposal
from solvers.algorithms.vectors.local_search import create_local_optimisers, schedule_local_search
from solvers.algorithms.vectors.optimiser import Optimiser, OptimiserContext, Schedule
from solvers.algorithms.vectors.population import Horizon
from solvers.core.algorithm import Algorithm
from solvers.core.search import UNLIMITED, Search, SearchContext, SliceLimits, Slices, Termination
from solvers.core.snapshot import SearchSnapshot
from solvers.text import Text

STEPS_PER_VARIABLE = 10_000  # For the first of an unlimited number of runs. It doubles with each restart.
LOCAL_SEARCH_SHARE = 0.04  # Of the remaining budget, which a run leaves for its local search.
MIN_RUN_STEPS = 50

_prepared_kernels: set[tuple[type, type]] = set()


class VectorSearch(Search):
    def __init__(self, context: SearchContext, index: int) -> None:
        self.context = shared = OptimiserContext(context, index)
        self.default_steps = shared.space.limit_evaluations(100_000 + 40_000 * shared.dimension)
        self.limits = SliceLimits()
        self.optimiser: Optimiser | None = None
        self.pseudocode_line: int | None = None  # Replaces the lines that the optimiser reports.
        self.initial_vector: np.ndarray | None = None
        if context.initial_solution is not None:
            shared.evaluator.vector[:] = shared.space.encode_solution(context.initial_solution)
            run_evaluate_proposal(shared.evaluator)
            self.initial_vector = shared.evaluator.vector.copy()
            self.best_energy = float(shared.progress.best_energy)

    def prepare_kernels(self) -> None:
        """Compile during set-up the kernels that the schedule may first need late in the run."""
        key = (type(self), type(self.context.evaluator.objective))
        if key not in _prepared_kernels:
            for optimiser in self.create_warmup_optimisers():
                optimiser.run_steps(0)
            _prepared_kernels.add(key)

    def create_warmup_optimisers(self) -> list[Optimiser]:
        """Return one optimiser of each type that can follow the first. This draws no random numbers."""
        return create_local_optimisers(self.context)

    @abstractmethod
    def schedule_optimisers(self) -> Schedule: ...

    @property
    def remaining_steps(self) -> int:
        return self.limits.step_quota - self.steps

    def run_slices(self, limits: SliceLimits) -> Slices:
        self.limits, progress = limits, self.context.progress
        for optimiser in self.schedule_optimisers():
            self.optimiser, progress.is_finished, progress.incumbent_merit = optimiser, False, math.inf
            while not progress.is_finished:
                optimiser.set_time_fraction(limits.time_fraction)
                if limits.explain:
                    self._explain_step(optimiser)
                else:
                    optimiser.run_steps(1 if self.context.model.is_evaluation_slow else limits.max_steps)
                self.steps, self.best_energy = int(progress.steps), float(progress.best_energy)
                yield None
        return self.get_termination()

    def _explain_step(self, optimiser: Optimiser) -> None:
        self.explanation = optimiser.explain_step()
        if self.explanation and self.pseudocode_line is not None:
            self.explanation = dataclasses.replace(self.explanation, pseudocode_lines=(self.pseudocode_line,))

    def get_termination(self) -> Termination:
        return Termination("converged", Text("The population has converged."))

    def get_incumbent(self) -> tuple[np.ndarray, float]:
        """Return the best vector of the optimiser that has just finished, and its merit."""
        context = self.context
        return context.round_integers(context.evaluator.incumbent), float(context.progress.incumbent_merit)

    def copy_best(self) -> Any:
        context = self.context
        return context.space.decode_vector(context.evaluator.best) if self.best_energy < math.inf else None

    def create_snapshot(self) -> SearchSnapshot:
        return self.optimiser.create_snapshot() if self.optimiser else SearchSnapshot()


class RestartSearch(VectorSearch):
    """Runs of one method, each followed by local search. It reads `restarts` and `local_search`."""

    algorithm: Algorithm  # Its last line of pseudocode is RESTART_LINE.

    def __init__(self, context: SearchContext, index: int) -> None:
        super().__init__(context, index)
        self.parameters = context.parameters
        self.restart_count = 0
        self.run: Optimiser | None = None
        columns = (column for plot in self.algorithm.plots for column, _ in plot.series if column != "best")
        self._empty_metrics = dict.fromkeys(columns, math.nan)
        if self.parameters.local_search:
            self.prepare_kernels()

    @classmethod
    def create_searches(cls, context: SearchContext) -> list[Search]:
        """A limited number of restarts runs on one thread, so that the core count cannot change them."""
        search_count = context.thread_count if context.parameters.restarts is None else 1
        return [cls(context, index) for index in range(search_count)]

    @abstractmethod
    def create_run(self, horizon: Horizon, initial_vector: np.ndarray | None) -> Optimiser: ...

    def schedule_optimisers(self) -> Schedule:
        restarts = self.parameters.restarts
        for restart_count in itertools.count() if restarts is None else range(restarts + 1):
            self.restart_count, self.pseudocode_line = restart_count, None
            self.run = self.create_run(self._plan_run(), None if restart_count else self.initial_vector)
            yield self.run
            if self.parameters.local_search:
                self.pseudocode_line = len(self.algorithm.pseudocode) - 1
                yield from schedule_local_search(self.context, *self.get_incumbent())

    def _plan_run(self) -> Horizon:
        restarts, time_fraction = self.parameters.restarts, self.limits.time_fraction
        share = 1 - LOCAL_SEARCH_SHARE * self.parameters.local_search
        if restarts is not None:
            share /= restarts + 1 - self.restart_count
        max_steps = steps = max(int(share * self.remaining_steps), MIN_RUN_STEPS)
        if restarts is None:
            steps = STEPS_PER_VARIABLE * self.context.dimension
            if self.limits.step_quota == UNLIMITED:
                steps = self.context.space.limit_evaluations(steps)
            steps = max(steps, MIN_RUN_STEPS) << min(self.restart_count, 20)
            steps = max_steps if max_steps < 2 * steps else steps
        return Horizon(steps, max_steps, time_fraction, share * (1 - time_fraction))

    def get_metrics(self) -> Mapping[str, float]:
        return self._empty_metrics | (self.run.get_metrics() if self.run else {})

    def get_statistics(self) -> Mapping[str, float]:
        return {"restarts": self.restart_count}
