"""Iterated local search: perturb a local optimum, descend again, and accept the result unless it is worse."""

import math
from collections.abc import Mapping
from typing import NamedTuple, cast

import numpy as np
from numpy.random import Generator

from solvers.core.search import Search, SearchContext, SliceLimits, Slices
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.jit.arrays import copy_array, draw_index
from solvers.jit.decorators import inner, kernel
from solvers.jit.records import Record
from solvers.problems.scheduling import pseudocode
from solvers.problems.scheduling.instance import Schedule
from solvers.problems.scheduling.search.descent import (
    DescentState,
    apply_descent_move,
    create_descent_state,
    enqueue_all_jobs,
    improve_next_job,
    update_positions,
)
from solvers.problems.scheduling.search.model import SchedulingModel
from solvers.problems.scheduling.search.moves import SWAP
from solvers.problems.scheduling.search.sequence_state import load_sequence, run_load_sequence
from solvers.text import Text

SWAP_COUNT_RANGE = 5
MAX_WINDOW = 100  # The positions that one perturbation spans.
FULL_PASS_INTERVAL = 5  # Steps per job.
STAGNATION_LIMIT = 10  # Non-improving perturbations per job before worse local optima are accepted.
RANDOM_WALK_LENGTH = 20  # The perturbations that are then accepted regardless of cost.


class SearchProgress(Record):
    best_energy: float
    base_energy: float
    steps: int = 0
    perturbations: int = 0
    stagnation: int = 0
    was_reverted: bool = False
    pass_steps: int = 0  # These three are the values at the last full pass.
    pass_perturbations: int = 0
    pass_energy: float = math.inf


class IteratedSearchState(NamedTuple):
    descent: DescentState
    base: np.ndarray  # The local optimum that is perturbed.
    best: np.ndarray
    progress: SearchProgress


@inner
def _perturb_sequence(state: IteratedSearchState, rng: Generator) -> None:
    descent, progress, current, count = state.descent, state.progress, state.descent.current, len(state.base)
    energy, limit = current.scalars.energy, STAGNATION_LIMIT * count
    is_improved = energy < progress.base_energy - 1e-12 * abs(energy)
    progress.stagnation = 0 if is_improved and progress.stagnation < limit else progress.stagnation + 1
    progress.was_reverted = energy > progress.base_energy and progress.stagnation < limit
    if not progress.was_reverted:
        copy_array(state.base, current.sequence)
    if progress.stagnation > limit + RANDOM_WALK_LENGTH:
        progress.stagnation = 0
    progress.base_energy = load_sequence(current, state.base)
    update_positions(descent, 0, count - 1)
    # Moving a job far ahead of its release causes idle time, so the window is then usually small.
    window = min(count, 4 + int(MAX_WINDOW * rng.random() ** 3) if current.scalars.can_idle else MAX_WINDOW)
    start = draw_index(rng, count - window + 1)
    if current.scalars.is_max_lateness and rng.random() < 0.8:
        critical = 0  # Only the jobs up to this position affect the maximum lateness.
        while current.costs[critical] < current.scalars.energy:
            critical += 1
        start = min(max(critical - int(MAX_WINDOW * rng.random() ** 2), 0), count - window)
    for _ in range(2 + draw_index(rng, SWAP_COUNT_RANGE)):
        first, second = start + draw_index(rng, window), start + draw_index(rng, window)
        apply_descent_move(descent, SWAP, min(first, second), max(first, second))
    progress.perturbations += 1


@kernel
def _run_steps(state: IteratedSearchState, rng: Generator, end_step: int, target_energy: float) -> None:
    descent, progress, current = state.descent, state.progress, state.descent.current
    while progress.steps < end_step and progress.best_energy > target_energy:
        # Queueing only the jobs next to a change misses some improvements, so all are queued at intervals.
        is_due = progress.steps > progress.pass_steps + FULL_PASS_INTERVAL * len(state.best)
        is_due = is_due or progress.perturbations == progress.pass_perturbations
        is_new_best = current.scalars.energy <= progress.best_energy < progress.pass_energy
        if not descent.scalars.queue_size and is_due and is_new_best:
            progress.pass_steps, progress.pass_energy = progress.steps, progress.best_energy
            progress.pass_perturbations = progress.perturbations
            enqueue_all_jobs(descent)
        if descent.scalars.queue_size:
            improve_next_job(descent)
        else:
            _perturb_sequence(state, rng)
        progress.steps += 1
        if current.scalars.energy < progress.best_energy:
            progress.best_energy = current.scalars.energy
            copy_array(state.best, current.sequence)


def create_searches(context: SearchContext) -> list[Search]:
    return [IteratedSearch(context, index) for index in range(context.thread_count)]


class IteratedSearch(Search):
    def __init__(self, context: SearchContext, index: int) -> None:
        self._model = model = cast(SchedulingModel, context.model)
        self._rng, self._target_energy = context.create_rng(index), context.target_energy
        count, descent = model.size, create_descent_state(model.template)
        sequence = np.array((context.initial_solution or model.dispatch_result.schedule).order, np.int32)
        self.best_energy = run_load_sequence(descent.current, sequence)
        self._progress = SearchProgress(best_energy=self.best_energy, base_energy=self.best_energy)
        self._state = IteratedSearchState(descent, sequence, sequence.copy(), self._progress)
        self.default_steps = min(200 * count**2, max(200_000_000 // count, 10 * count))

    def run_slices(self, limits: SliceLimits) -> Slices:
        while True:
            if limits.explain:
                self._explain_step()
            else:
                self._run_steps(limits.max_steps)
            yield None

    def _run_steps(self, count: int) -> None:
        _run_steps(self._state, self._rng, self.steps + count, self._target_energy)
        self.steps, self.best_energy = int(self._progress.steps), float(self._progress.best_energy)

    def _explain_step(self) -> None:
        descent, model, perturbations = self._state.descent, self._model, self._progress.perturbations
        before, old_cost = self.create_snapshot().current, model.format_energy(descent.current.scalars.energy)
        self._run_steps(1)
        after, new_cost = self.create_snapshot().current, model.format_energy(descent.current.scalars.energy)
        details, is_accepted, decision = (
            ((Text("Cost before"), old_cost), (Text("After"), new_cost)),
            None,
            "",
        )
        if self._progress.perturbations > perturbations:
            headline = Text("This is a local optimum, so perturb it: swap a few jobs at random.")
            lines = [pseudocode.PERTURB]
            if self._progress.was_reverted:
                lines.insert(0, pseudocode.RESTORE)
                decision = Text("It was worse than the previous local optimum, which is perturbed instead.")
        else:
            headline = Text("Try the insertions and swaps of {job}.", job=model.names[descent.scalars.job])
            is_accepted = not np.array_equal(before.order, after.order)
            decision = Text("The best move is applied.") if is_accepted else Text("No move is better.")
            lines = [pseudocode.TRY_MOVES, pseudocode.APPLY_MOVE][: 1 + is_accepted]
        self.explanation = Explanation(
            headline,
            details,
            decision,
            is_accepted,
            before=before,
            after=after,
            pseudocode_lines=tuple(lines),
        )

    def copy_best(self) -> Schedule:
        return Schedule(self._state.best.copy())

    def get_metrics(self) -> Mapping[str, float]:
        return {"current": self._model.to_plot_value(self._progress.base_energy)}

    def create_snapshot(self) -> SearchSnapshot:
        return SearchSnapshot(Schedule(self._state.descent.current.sequence.copy()))

    def get_statistics(self) -> Mapping[str, float]:
        return {"Kicks": int(self._progress.perturbations)}
