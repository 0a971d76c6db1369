"""A tabu search."""

import math
from collections.abc import Generator, Mapping
from typing import cast

from solvers.algorithms.move_attributes import AttributeMoveOperator, MoveAttributes, SupportsMoveAttributes
from solvers.algorithms.search_count import check_state_count
from solvers.algorithms.tabu_search.explanation import IterationRecorder
from solvers.algorithms.tabu_search.kernel import ExitReason, TabuRules, TabuScan, run_tabu_search
from solvers.algorithms.tabu_search.parameters import TabuSearch
from solvers.algorithms.tabu_search.rules import build_rules
from solvers.algorithms.tabu_search.tabu_list import create_tabu_list
from solvers.algorithms.trajectory_search import RateWindow, TrajectorySearch
from solvers.core.search import UNLIMITED, Search, SearchContext, SliceLimits, Slices, Termination
from solvers.jit.arrays import copy_state
from solvers.text import Text


def create_searches(context: SearchContext[TabuSearch]) -> list[Search]:
    check_state_count("searches", context.parameters.searches, context.model.size)
    operator = cast(SupportsMoveAttributes, context.model).create_move_operator(context.parameters)
    count = context.parameters.searches or context.thread_count
    rules = build_rules(context, operator, count)
    return [TabuTrajectory(context, operator, index, copy_state(rules)) for index in range(count)]


class TabuTrajectory(TrajectorySearch):
    operator: AttributeMoveOperator

    def __init__(
        self,
        context: SearchContext[TabuSearch],
        operator: AttributeMoveOperator,
        index: int,
        rules: TabuRules,
    ) -> None:
        super().__init__(context, operator, index, can_defer=True)
        self._rules = rules
        self._scan, self._attributes = TabuScan(), MoveAttributes()
        self._tabu_list = create_tabu_list(int(rules.max_tenure))
        self._rates = RateWindow(3)
        if context.parameters.iterations and not (rules.sample_growth or rules.max_sample_size):
            candidate_count = int(rules.neighbour_count or rules.initial_sample_size)
            self.expected_steps = min(context.parameters.iterations * candidate_count, UNLIMITED)
        else:
            self.default_steps = operator.default_steps

    def run_slices(self, limits: SliceLimits) -> Slices:
        rules, scan = self._rules, self._scan
        yield from self.run_deferred_start(limits)
        while True:
            rules.step_quota, rules.time_fraction = limits.step_quota, limits.time_fraction
            if not limits.explain:
                self._run_steps(self.get_slice_steps(limits))
            elif scan.candidate_count:  # The earlier candidates of this iteration were not recorded.
                self._run_steps(min(self.get_scan_steps(limits), scan.candidate_count - scan.evaluated_count))
            else:
                yield from self._explain_iteration(limits)
            if scan.iteration == rules.max_iterations:
                return Termination("iterations", Text("All the iterations were run."))
            yield None

    def _explain_iteration(self, limits: SliceLimits) -> Generator[None]:
        scan = self._scan
        recorder = IterationRecorder(self, self.operator, scan, self._tabu_list)
        scan.is_explained = True
        while True:
            last_step = self.steps + self.get_scan_steps(limits)
            while (reason := self._run_steps(last_step - self.steps)) == ExitReason.CANDIDATE_PENDING:
                recorder.record_candidate(self._attributes)
            if reason == ExitReason.ITERATION_END:
                break
            yield None
        scan.is_explained, scan.report_delta = False, -math.inf
        self.explanation = recorder.create_explanation()

    def _run_steps(self, count: int) -> int:
        arguments = self._rules, self._scan, self._tabu_list, self._attributes
        reason = run_tabu_search(*arguments, self.trajectory, self.state, self.rng, count)
        self.sync_progress()
        return reason

    def get_metrics(self) -> Mapping[str, float]:
        scan = self._scan
        counts = scan.blocked_count, scan.worsening_count, scan.aspiration_count
        rates = self._rates.update_rates(scan.iteration, counts)
        return {
            **super().get_metrics(),
            "iteration": scan.iteration,
            **dict(zip(("blocked", "worsening", "aspiration"), rates, strict=True)),
        }

    def get_statistics(self) -> Mapping[str, float]:
        return {"Iterations": int(self._scan.iteration)}
