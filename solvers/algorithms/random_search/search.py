"""A random search, and the explanation of one sample."""

from typing import cast

from solvers.algorithms.interfaces import MoveOperator, SupportsRandomSolutions
from solvers.algorithms.random_search.kernel import run_random_search
from solvers.algorithms.random_search.parameters import RandomSearch
from solvers.algorithms.search_count import check_state_count
from solvers.algorithms.trajectory_search import TrajectorySearch
from solvers.core.search import UNLIMITED, Search, SearchContext, SliceLimits, Slices, Termination
from solvers.core.snapshot import Explanation
from solvers.text import Text, format_number

MIN_DEFAULT_SAMPLES = 10


def create_searches(context: SearchContext[RandomSearch]) -> list[Search]:
    check_state_count("searches", context.parameters.searches, context.model.size)
    sampler = cast(SupportsRandomSolutions, context.model).create_solution_sampler()
    count = context.parameters.searches or context.thread_count
    return [RandomSampling(context, sampler, index) for index in range(count)]


class RandomSampling(TrajectorySearch):
    def __init__(self, context: SearchContext[RandomSearch], sampler: MoveOperator, index: int) -> None:
        super().__init__(context, sampler, index, can_defer=True)
        self.expected_steps = context.parameters.samples
        if not self.expected_steps:  # A random solution takes about as long as `size` moves.
            self.default_steps = max(sampler.default_steps // max(self.model.size, 1), MIN_DEFAULT_SAMPLES)

    def run_slices(self, limits: SliceLimits) -> Slices:
        yield from self.run_deferred_start(limits)
        while (remaining := (self.expected_steps or UNLIMITED) - self.steps) > 0:
            previous_best, count = self.best_energy, min(self.get_slice_steps(limits), remaining)
            run_random_search(self.trajectory, self.state, self.rng, count)
            self.sync_progress()
            if limits.explain:
                self.explanation = self._explain_sample(previous_best)
            if self.steps != self.expected_steps:
                yield None
        return Termination("samples", Text("All the samples were drawn."))

    def _explain_sample(self, previous_best: float) -> Explanation:
        is_best = self.best_energy < previous_best
        return Explanation(
            Text("Draw random solution {number}.", number=format_number(self.steps)),
            (
                (Text("Cost"), self.model.format_energy(self.trajectory.energy)),
                (Text("Best before"), self.model.format_energy(previous_best)),
            ),
            Text("Kept: it is the best so far.") if is_best else Text("Discarded: it is not better."),
            is_best,
            after=self.operator.copy_current(self.state),
            pseudocode_lines=(2, 3, 4) if is_best else (2, 3),
        )
