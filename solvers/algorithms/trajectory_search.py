"""The base of the searches that keep one current solution, and the best that it has been."""

import math
from collections.abc import Generator, Mapping, Sequence
from typing import Any

from solvers.algorithms.initial_state import MAX_RANDOM_START_SIZE
from solvers.algorithms.interfaces import (
    MoveOperator,
    accept_move,
    count_neighbours,
    recompute_energy,
    save_best,
)
from solvers.core.interruption import check_interrupted
from solvers.core.search import Search, SearchContext, SliceLimits
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.jit.decorators import inline, kernel
from solvers.jit.records import Record
from solvers.text import Text, format_number

MAX_SCAN_STEPS = 2000
MIN_WINDOW_LENGTH = 30  # In trials.


class Trajectory(Record):
    steps: int = 0
    accepted_count: int = 0
    energy: float
    best_energy: float
    target_energy: float
    is_best_unsaved: bool = True  # The current solution is the best, and `save_best` has not copied it.


@inline
def save_pending_best(trajectory: Trajectory, state: Any) -> None:
    if trajectory.is_best_unsaved:
        save_best(state)
        trajectory.is_best_unsaved = False


@inline
def update_energy(trajectory: Trajectory, energy: float) -> None:
    trajectory.energy = energy
    if energy < trajectory.best_energy:
        trajectory.best_energy = energy
        trajectory.is_best_unsaved = True


@inline
def commit_move(trajectory: Trajectory, state: Any, delta: float) -> None:
    """Accept the pending move. The best solution is copied only when an uphill move would lose it."""
    if delta > 0:
        save_pending_best(trajectory, state)
    accept_move(state)
    trajectory.accepted_count += 1
    update_energy(trajectory, recompute_energy(state, trajectory.energy + delta))


@kernel
def _run_save_pending_best(trajectory: Trajectory, state: Any) -> None:
    save_pending_best(trajectory, state)


@kernel
def get_neighbourhood_size(state: Any) -> int:
    return count_neighbours(state)


class RateWindow:
    """The rates of some events for a plot, measured over enough trials to be readable."""

    def __init__(self, event_count: int) -> None:
        self._trial_count, self._counts, self._rates = 0, [0] * event_count, [math.nan] * event_count

    def update_rates(self, trial_count: int, counts: Sequence[int]) -> list[float]:
        """`trial_count` and `counts` are totals from the start of the search."""
        if (length := trial_count - self._trial_count) >= min(MIN_WINDOW_LENGTH, 1 + self._trial_count):
            self._rates = [(new - old) / length for new, old in zip(counts, self._counts, strict=True)]
            self._trial_count, self._counts = trial_count, list(counts)
        return self._rates


class TrajectorySearch(Search):
    def __init__(
        self, context: SearchContext, operator: MoveOperator, index: int, can_defer: bool = False
    ) -> None:
        """With `can_defer`, `run_slices` must start with `run_deferred_start`."""
        check_interrupted()
        self.model, self.operator, self.context = context.model, operator, context
        self.rng = context.create_rng(index)
        self.state = operator.create_state()
        self.trajectory = Trajectory(
            energy=math.inf, best_energy=math.inf, target_energy=context.target_energy
        )
        self.has_solution = False
        if not (can_defer and self.model.is_evaluation_slow):
            self._load_initial_solution()

    def _load_initial_solution(self) -> None:
        context, operator = self.context, self.operator
        choice = getattr(context.parameters, "first_state", "random")
        if context.initial_solution is not None:
            energy = operator.set_solution(self.state, context.initial_solution)
        elif choice == "random" or (choice == "automatic" and self.model.size <= MAX_RANDOM_START_SIZE):
            energy = operator.set_random_solution(self.state, self.rng)
        else:
            energy = operator.set_solution(self.state, self.model.create_heuristic_solution(self.rng))
        self.trajectory.energy = self.trajectory.best_energy = energy
        _run_save_pending_best(self.trajectory, self.state)
        self.has_solution = True
        self.sync_progress()

    def run_deferred_start(self, limits: SliceLimits) -> Generator[None]:
        """If evaluations are slow, evaluate the initial solution as the first step, not in set-up."""
        if not self.has_solution:
            self.trajectory.steps += 1
            self._load_initial_solution()
            if limits.explain:
                details = ((Text("Cost"), self.model.format_energy(self.trajectory.energy)),)
                headline = Text("Evaluate the initial solution.")
                self.explanation = Explanation(headline, details, pseudocode_lines=(0,))
            yield None

    def get_slice_steps(self, limits: SliceLimits) -> int:
        return 1 if self.model.is_evaluation_slow else limits.max_steps

    def get_scan_steps(self, limits: SliceLimits) -> int:
        """Return the length of a slice while looking for a step to explain, which takes many evaluations."""
        return 1 if self.model.is_evaluation_slow else min(MAX_SCAN_STEPS, limits.step_quota - self.steps)

    def sync_progress(self) -> None:
        """Copy the kernel's counters to the attributes that the runner reads."""
        self.steps, self.best_energy = int(self.trajectory.steps), float(self.trajectory.best_energy)

    def load_solution(self, solution: Any) -> None:
        _run_save_pending_best(self.trajectory, self.state)
        update_energy(self.trajectory, self.operator.set_solution(self.state, solution))
        self.sync_progress()

    def copy_current(self) -> Any:
        return self.operator.copy_current(self.state) if self.has_solution else None

    def copy_best(self) -> Any:
        return self.copy_best_of(self.trajectory, self.state)

    def copy_best_of(self, trajectory: Trajectory, state: Any) -> Any:
        copy_solution = self.operator.copy_current if trajectory.is_best_unsaved else self.operator.copy_best
        return copy_solution(state) if self.has_solution else None

    def create_snapshot(self) -> SearchSnapshot:
        return SearchSnapshot(current=self.copy_current())

    def get_metrics(self) -> Mapping[str, float]:
        return {"current": self.to_plot_value(self.trajectory.energy)}

    def to_plot_value(self, energy: float) -> float:
        return self.model.to_plot_value(energy) if self.has_solution else math.nan

    def format_delta(self, delta: float) -> str:
        """Format `delta` for an explanation, without presenting a penalty as a cost."""
        if abs(delta) >= self.model.penalty / 2:
            return Text("violates a constraint") if delta > 0 else Text("repairs a violated constraint")
        return "+" * (delta > 0) + format_number(delta)
