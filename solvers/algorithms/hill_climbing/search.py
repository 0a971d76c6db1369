"""A hill-climbing search, and the division of restarts among threads."""

from typing import cast

from solvers.algorithms.hill_climbing import explanation, kernel
from solvers.algorithms.hill_climbing.parameters import HillClimbing
from solvers.algorithms.interfaces import MoveOperator, SupportsMoves
from solvers.algorithms.trajectory_search import TrajectorySearch, get_neighbourhood_size
from solvers.core.search import Search, SearchContext, SliceLimits, Slices, Termination
from solvers.errors import InputError
from solvers.jit.arrays import get_choice_code
from solvers.text import Text

UNLIMITED_RESTARTS = -1


def create_searches(context: SearchContext[HillClimbing]) -> list[Search]:
    operator = cast(SupportsMoves, context.model).create_move_operator(context.parameters)
    restart_limits = [UNLIMITED_RESTARTS] * context.thread_count
    if (restarts := context.parameters.restarts) is not None:
        count = min(context.thread_count, restarts + 1)
        restart_limits = [(restarts - index) // count for index in range(count)]
    return [HillClimbingSearch(context, operator, *arguments) for arguments in enumerate(restart_limits)]


class HillClimbingSearch(TrajectorySearch):
    def __init__(
        self, context: SearchContext[HillClimbing], operator: MoveOperator, index: int, max_restarts: int
    ) -> None:
        super().__init__(context, operator, index, can_defer=True)
        parameters = context.parameters
        neighbour_count = get_neighbourhood_size(self.state)
        if not neighbour_count and parameters.rule != "first":
            text = Text("This move operator has too many neighbours to enumerate. Use first improvement.")
            raise InputError(text, "rule")
        step_size, step_decay = parameters.get_step_sizes()
        self._scan = kernel.NeighbourhoodScan(
            rule=get_choice_code(kernel.PivotRule, parameters.rule),
            sample_size=parameters.samples,
            max_restarts=max_restarts,
            initial_step_size=step_size,
            step_decay=step_decay,
            step_size=step_size,
        )
        if max_restarts == UNLIMITED_RESTARTS:
            self.default_steps = max(operator.default_steps // 4, 1)
        else:
            self.default_steps = 20 * operator.default_steps
            scan_count = 8 if parameters.rule == "first" else self.model.size
            self.expected_steps = (neighbour_count or parameters.samples) * scan_count * (max_restarts + 1)

    def run_slices(self, limits: SliceLimits) -> Slices:
        scan = self._scan
        yield from self.run_deferred_start(limits)
        while True:
            count, explain, before = self.get_slice_steps(limits), limits.explain, None
            if explain:  # A restart has its own slice, so that `before` is the move's origin.
                count = 1 if scan.is_local_optimum else self.get_scan_steps(limits)
                before = self.copy_current()
            reason = kernel.run_hill_climbing(scan, self.trajectory, self.state, self.rng, count, explain)
            if reason == kernel.ExitReason.MOVE_PENDING:
                self.explanation = explanation.explain_move(self, scan, before)
            elif reason == kernel.ExitReason.LOCAL_OPTIMUM and explain:
                self.explanation = explanation.explain_local_optimum(self, scan)
            self.sync_progress()
            if reason == kernel.ExitReason.LOCAL_OPTIMUM and scan.restart_count == scan.max_restarts:
                return Termination("local-optimum", explanation.LOCAL_OPTIMUM_MESSAGE)
            yield None
