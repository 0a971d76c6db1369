"""The tabu-search loop. It can stop after any candidate, and resume in the middle of an iteration."""

import math
from enum import IntEnum
from typing import Any

from numpy.random import Generator

from solvers.algorithms import interfaces, move_attributes
from solvers.algorithms.move_attributes import MoveAttributes
from solvers.algorithms.tabu_search.tabu_list import TabuList, add_entry, is_tabu
from solvers.algorithms.trajectory_search import Trajectory, commit_move
from solvers.core.search import UNLIMITED
from solvers.jit.arrays import draw_index
from solvers.jit.decorators import inline, inner, kernel
from solvers.jit.records import Record

MIN_RELATIVE_GAIN = 1e-11  # A smaller gain may be the accumulated rounding error of a cycle of moves.


class Status(IntEnum):
    NONE = 0  # No move, or one that changes neither an attribute nor the energy for the better.
    ALLOWED = 1
    ASPIRES = 2
    TABU = 3


class ExitReason(IntEnum):
    STEP_LIMIT = 0
    CANDIDATE_PENDING = 1
    ITERATION_END = 2


class TabuRules(Record):
    min_tenure: int
    max_tenure: int
    requires_all: bool
    allows_aspiration: bool
    accepts_first_best: bool  # Whether a candidate that gives a new best solution ends its iteration.
    neighbour_count: int  # 0 if candidates are sampled.
    initial_sample_size: int
    sample_growth: float  # The logarithm of the factor by which the sample grows over the budget.
    max_sample_size: int  # An iteration extends its sample up to this, until a move is within its threshold.
    initial_threshold: float
    threshold_growth: float  # Like `sample_growth`, and negative.
    stagnation_limit: int  # 0 disables diversification.
    max_random_moves: int
    max_iterations: int
    step_quota: int = UNLIMITED
    time_fraction: float = 0.0


class TabuScan(Record):
    """The progress of the current iteration, and counts of the finished ones."""

    iteration: int = 0
    candidate_count: int = 0  # 0 between iterations.
    evaluated_count: int = 0
    sample_size: int = 0
    threshold: float = math.inf
    cursor: int = 0
    selected_status: int = Status.NONE
    selected_delta: float = math.inf
    tabu_delta: float = math.inf  # The least delta of a tabu candidate that was better than those before it.
    stagnant_iterations: int = 0
    random_moves: int = 0  # The remaining iterations of a diversification.
    blocked_count: int = 0
    worsening_count: int = 0
    aspiration_count: int = 0
    # The following fields serve explanations. A candidate below `report_delta` pauses the kernel.
    is_explained: bool = False
    report_delta: float = -math.inf
    pending_status: int = Status.NONE
    pending_delta: float = 0.0


@inline
def _is_new_best(trajectory: Trajectory, delta: float) -> bool:
    best_energy = trajectory.best_energy
    return delta == -math.inf or trajectory.energy + delta < best_energy - MIN_RELATIVE_GAIN * abs(
        best_energy
    )


@inline
def _start_iteration(rules: TabuRules, scan: TabuScan, steps: int, rng: Generator) -> None:
    scan.evaluated_count, scan.selected_status = 0, Status.NONE.value
    scan.selected_delta = scan.tabu_delta = scan.threshold = math.inf
    if scan.random_moves:
        scan.candidate_count = 1
    elif rules.neighbour_count:  # A random first index breaks ties between candidates.
        scan.candidate_count, scan.cursor = rules.neighbour_count, draw_index(rng, rules.neighbour_count)
    else:
        elapsed = min(max(steps / rules.step_quota, rules.time_fraction), 1.0)
        scan.sample_size = int(rules.initial_sample_size * math.exp(rules.sample_growth * elapsed))
        scan.threshold = rules.initial_threshold * math.exp(rules.threshold_growth * elapsed)
        scan.candidate_count = scan.sample_size


@inline
def _classify_move(
    rules: TabuRules, tabu_list: TabuList, attributes: MoveAttributes, iteration: int, is_new_best: bool
) -> int:
    tabu_count = 0
    for index in range(attributes.added_count):
        tabu_count += is_tabu(tabu_list, attributes.added[index, 0], attributes.added[index, 1], iteration)
    if not tabu_count or (rules.requires_all and tabu_count < attributes.added_count):
        return Status.ALLOWED.value
    return Status.ASPIRES.value if is_new_best and rules.allows_aspiration else Status.TABU.value


@inner
def _scan_candidates(
    rules: TabuRules,
    scan: TabuScan,
    tabu_list: TabuList,
    attributes: MoveAttributes,
    trajectory: Trajectory,
    state: Any,
    rng: Generator,
    last_step: int,
) -> None:
    """Evaluate candidates and save the best admissible one. A reported candidate stays pending."""
    is_enumerated = rules.neighbour_count > 0 and not scan.random_moves
    while scan.evaluated_count < scan.candidate_count and trajectory.steps < last_step:
        max_delta = max(scan.selected_delta, scan.report_delta)
        if is_enumerated:
            delta = move_attributes.propose_candidate(state, scan.cursor, max_delta)
            scan.cursor = scan.cursor + 1 if scan.cursor + 1 < rules.neighbour_count else 0
        else:  # An early exit changes the random numbers, so an explanation must not change its limit.
            delta = interfaces.propose_move(state, rng, scan.selected_delta, 1.0)
        trajectory.steps += 1
        scan.evaluated_count += 1
        if delta < max_delta:
            attributes.added_count = attributes.removed_count = 0
            move_attributes.list_move_attributes(state, attributes)
            # A move without attributes is never tabu, so it could be repeated for ever.
            if attributes.removed_count or delta < -MIN_RELATIVE_GAIN * min(abs(trajectory.energy), 1e300):
                is_new_best = _is_new_best(trajectory, delta)
                status = _classify_move(rules, tabu_list, attributes, scan.iteration, is_new_best)
                if status == Status.TABU:
                    scan.tabu_delta = min(scan.tabu_delta, delta)
                elif delta < scan.selected_delta:
                    move_attributes.save_move(state)
                    scan.selected_status, scan.selected_delta = status, delta
                    is_target = trajectory.energy + delta <= trajectory.target_energy
                    if is_target or (is_new_best and rules.accepts_first_best):
                        scan.candidate_count, scan.threshold = scan.evaluated_count, math.inf
                if scan.is_explained:
                    scan.pending_status, scan.pending_delta = status, delta
                    return
        interfaces.reject_move(state)


@inner
def _end_iteration(
    rules: TabuRules,
    scan: TabuScan,
    tabu_list: TabuList,
    attributes: MoveAttributes,
    trajectory: Trajectory,
    state: Any,
    rng: Generator,
) -> None:
    """Apply the selected move. If every candidate was tabu there is none, and only the tenures fall."""
    scan.stagnant_iterations += 1
    scan.blocked_count += scan.tabu_delta < scan.selected_delta
    if scan.selected_status != Status.NONE:
        if _is_new_best(trajectory, scan.selected_delta):
            scan.stagnant_iterations = 0
        scan.worsening_count += scan.selected_delta > 0
        scan.aspiration_count += scan.selected_status == Status.ASPIRES
        move_attributes.restore_move(state)
        attributes.added_count = attributes.removed_count = 0
        move_attributes.list_move_attributes(state, attributes)
        commit_move(trajectory, state, scan.selected_delta)
        tenure = rules.min_tenure + draw_index(rng, rules.max_tenure - rules.min_tenure + 1)
        for index in range(attributes.removed_count):
            first, second = attributes.removed[index, 0], attributes.removed[index, 1]
            add_entry(tabu_list, first, second, scan.iteration, tenure)
    scan.iteration += 1
    scan.candidate_count, scan.random_moves = 0, max(scan.random_moves - 1, 0)
    if rules.stagnation_limit and scan.stagnant_iterations >= rules.stagnation_limit:
        scan.random_moves = 1 + draw_index(rng, rules.max_random_moves)
        scan.stagnant_iterations = -scan.random_moves


@kernel
def run_tabu_search(
    rules: TabuRules,
    scan: TabuScan,
    tabu_list: TabuList,
    attributes: MoveAttributes,
    trajectory: Trajectory,
    state: Any,
    rng: Generator,
    count: int,
) -> int:
    """Evaluate up to `count` candidates, and return an ExitReason.

    With `scan.is_explained`, also return at the end of an iteration, and with each reported candidate
    pending. The next call rejects that candidate.
    """
    last_step = trajectory.steps + count
    if scan.pending_status != Status.NONE:
        scan.pending_status = Status.NONE.value
        interfaces.reject_move(state)
    while trajectory.best_energy > trajectory.target_energy and scan.iteration < rules.max_iterations:
        if not scan.candidate_count:
            if trajectory.steps >= last_step:
                break
            _start_iteration(rules, scan, trajectory.steps, rng)
        _scan_candidates(rules, scan, tabu_list, attributes, trajectory, state, rng, last_step)
        if scan.pending_status != Status.NONE:
            return ExitReason.CANDIDATE_PENDING.value
        if scan.evaluated_count < scan.candidate_count:
            break
        if scan.selected_delta > scan.threshold and scan.candidate_count < rules.max_sample_size:
            scan.candidate_count += scan.sample_size  # Glover's "aspiration plus" candidate list.
            continue
        _end_iteration(rules, scan, tabu_list, attributes, trajectory, state, rng)
        if scan.is_explained:
            return ExitReason.ITERATION_END.value
    return ExitReason.STEP_LIMIT.value
