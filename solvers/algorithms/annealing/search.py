"""An annealing chain, and the synchronisation of several."""

import functools
import math
from collections.abc import Generator, Mapping
from typing import Any, NamedTuple, cast

import numpy as np

from solvers.algorithms.annealing.explanation import explain_move
from solvers.algorithms.annealing.fitting import has_specified_rate
from solvers.algorithms.annealing.kernel import run_annealing
from solvers.algorithms.annealing.parameters import Annealing
from solvers.algorithms.annealing.preview import DEFAULT_FINAL_RATIO
from solvers.algorithms.annealing.schedule import ENTROPY_WINDOW_SIZE, RunEnd, create_chain_state
from solvers.algorithms.annealing.schedule_builder import build_schedule
from solvers.algorithms.annealing.temperatures import choose_temperatures, sample_in_run
from solvers.algorithms.interfaces import Decomposition, MoveOperator, SupportsMoves
from solvers.algorithms.search_count import check_state_count
from solvers.algorithms.trajectory_search import RateWindow, TrajectorySearch
from solvers.core.search import UNLIMITED, Barrier, Search, SearchContext, SliceLimits, Slices, Termination
from solvers.text import Text

TERMINATIONS = {
    RunEnd.FINAL_TEMPERATURE: Termination("final-temperature", Text("The final temperature was reached.")),
    RunEnd.LEVELS: Termination("levels", Text("All the temperature levels were run.")),
    RunEnd.UNCHANGED: Termination("unchanged", Text("The best cost had stopped improving.")),
    RunEnd.ENTROPY: Termination("entropy", Text("The entropy of the costs had become stable.")),
}


class ChainReport(NamedTuple):
    energy: float
    solution: Any
    part: Any


def create_searches(context: SearchContext[Annealing]) -> list[Search]:
    check_state_count("chains", context.parameters.chains, context.model.size)
    count = context.parameters.chains or context.thread_count
    operator = cast(SupportsMoves, context.model).create_move_operator(context.parameters)
    temperatures = choose_temperatures(context, operator)
    return [Chain(context, operator, index, count, temperatures) for index in range(count)]


class Chain(TrajectorySearch):
    def __init__(
        self,
        context: SearchContext[Annealing],
        operator: MoveOperator,
        index: int,
        chain_count: int,
        temperatures: tuple[float, float] | None,
    ) -> None:
        """Without `temperatures`, the chain estimates them from its first moves."""
        super().__init__(context, operator, index, can_defer=True)
        default_steps = operator.default_steps * min(context.thread_count, chain_count) // chain_count
        self._horizon = context.budget.steps // chain_count if context.budget.steps else default_steps
        self._has_temperatures = temperatures is not None
        self._start_schedule(temperatures or (1.0, DEFAULT_FINAL_RATIO))
        self._samples = np.zeros(ENTROPY_WINDOW_SIZE)
        self._max_merges = context.parameters.merges
        self._rates = RateWindow(1)
        if self.expected_steps is None:
            self.default_steps = max(default_steps, 1)

    def _start_schedule(self, temperatures: tuple[float, float]) -> None:
        self._schedule = build_schedule(
            self.context, temperatures, self._horizon, self.operator.default_steps
        )
        self._chain = create_chain_state(self._schedule.initial_temperature, self.best_energy)
        if self._schedule.expected_steps < UNLIMITED:
            self.expected_steps = self.steps + int(self._schedule.expected_steps)

    def run_slices(self, limits: SliceLimits) -> Slices:
        yield from self.run_deferred_start(limits)
        if not self._has_temperatures:
            samples = yield from sample_in_run(self, limits)
            temperatures = choose_temperatures(self.context, self.operator, samples)
            self._start_schedule(cast(tuple[float, float], temperatures))
            self._has_temperatures = True
        self._schedule.step_quota = limits.step_quota
        chain, setup_fraction = self._chain, limits.time_fraction
        horizon = min(limits.step_quota, self.expected_steps or UNLIMITED)
        merge_count = 0
        while True:
            chain.time_fraction = (limits.time_fraction - setup_fraction) / max(1 - setup_fraction, 1e-9)
            steps_to_merge = UNLIMITED
            if merge_count < self._max_merges:
                merge_fraction = (merge_count + 1) / (self._max_merges + 1)
                steps_to_merge = math.ceil(merge_fraction * horizon) - self.steps
                if steps_to_merge <= 0 or chain.time_fraction >= merge_fraction:
                    merge_count += 1
                    yield from self._synchronise_chains(merge_count)
                    continue
            if limits.explain:
                self.explanation = explain_move(self, float(chain.temperature), lambda: self._run_steps(1))
            else:
                self._run_steps(min(self.get_slice_steps(limits), steps_to_merge))
            if chain.end:
                return TERMINATIONS[RunEnd(chain.end)]
            yield None

    def _synchronise_chains(self, merge_count: int) -> Generator[Barrier]:
        decomposition = self.operator.get_decomposition()
        part = decomposition and decomposition.copy_part(self.state)
        own_report = ChainReport(float(self.trajectory.energy), self.copy_current(), part)
        barrier = Barrier(own_report, functools.partial(_merge_reports, decomposition))
        yield barrier
        reports, solution = barrier.result
        if decomposition and len(reports) > 1:
            self.load_solution(solution)
            if merge_count < self._max_merges:  # Parts assigned at the last merge would never be merged.
                rank = [report is own_report for report in reports].index(True)
                decomposition.assign_part(self.state, rank, len(reports), merge_count)
        elif reports[0].energy < self.trajectory.energy:
            self.load_solution(solution)

    def _run_steps(self, count: int) -> None:
        run_annealing(
            self._schedule, self._chain, self.trajectory, self._samples, self.state, self.rng, count
        )
        self.sync_progress()

    def get_metrics(self) -> Mapping[str, float]:
        (acceptance_rate,) = self._rates.update_rates(self.steps, (int(self.trajectory.accepted_count),))
        return {
            **super().get_metrics(),
            "temperature": self._chain.last_temperature if self._has_temperatures else math.nan,
            "acceptance": acceptance_rate,
        }

    def get_statistics(self) -> Mapping[str, float]:
        """Report an automatic level length where it decides what the user's cooling rate means."""
        parameters, schedule = self.context.parameters, self._schedule
        if not has_specified_rate(parameters) or parameters.moves_per_level or schedule.timed_level_count:
            return {}
        return {"Moves per temperature": int(schedule.batch_size)}


def _merge_reports(decomposition: Decomposition | None, reports: list[ChainReport]) -> tuple[list, Any]:
    """Return `reports` sorted by energy, and the solution from which the chains continue."""
    reports = sorted(reports, key=lambda report: report.energy)
    merged = decomposition and decomposition.merge_parts([report.part for report in reports])
    return reports, reports[0].solution if merged is None else merged
