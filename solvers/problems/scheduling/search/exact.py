"""A provably optimal dispatching rule, as a search of one step."""

from collections.abc import Mapping
from typing import cast

from solvers.core.search import Search, SearchContext, SliceLimits, Slices, Termination
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.problems.scheduling import pseudocode
from solvers.problems.scheduling.instance import Schedule
from solvers.problems.scheduling.search.model import SchedulingModel
from solvers.text import Text, format_number


def create_searches(context: SearchContext) -> list[Search]:
    return [DispatchRuleSearch(cast(SchedulingModel, context.model))]


class DispatchRuleSearch(Search):
    def __init__(self, model: SchedulingModel) -> None:
        self._result = model.dispatch_result

    def run_slices(self, limits: SliceLimits) -> Slices:
        self.steps, self.best_energy = 1, self._result.cost
        if limits.explain:
            details = ((Text("Rule"), self._result.rule), (Text("Cost"), format_number(self._result.cost)))
            headline, decision = Text("Sort the jobs."), Text("No other sequence can be better.")
            self.explanation = Explanation(
                headline,
                details,
                decision,
                True,
                after=self.copy_best(),
                pseudocode_lines=(pseudocode.SORT_JOBS,),
            )
        yield from ()
        return Termination("proved", Text("The jobs were sorted by a dispatching rule."), "optimal")

    def copy_best(self) -> Schedule:
        return self._result.schedule

    def get_metrics(self) -> Mapping[str, float]:
        return {}

    def create_snapshot(self) -> SearchSnapshot:
        return SearchSnapshot(self._result.schedule)
