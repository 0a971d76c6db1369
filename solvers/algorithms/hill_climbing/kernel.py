"""The hill-climbing loop."""

import math
from enum import IntEnum
from typing import Any

from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.algorithms.trajectory_search import Trajectory, commit_move, save_pending_best, update_energy
from solvers.jit.decorators import inner, kernel
from solvers.jit.records import Record

MIN_RELATIVE_GAIN = 1e-13  # A smaller gain is a rounding error, and accepting ties could cycle.
MIN_RELATIVE_STEP_SIZE = 1e-10


class PivotRule(IntEnum):
    FIRST = 0
    BEST = 1
    STOCHASTIC = 2


class ExitReason(IntEnum):
    STEP_LIMIT = 0
    MOVE_PENDING = 1
    LOCAL_OPTIMUM = 2


class NeighbourhoodScan(Record):
    rule: int
    sample_size: int
    max_restarts: int
    initial_step_size: float
    step_decay: float
    step_size: float
    restart_count: int = 0
    is_local_optimum: bool = False
    cursor: int = 0
    evaluated_count: int = 0  # This and the following fields count from the last accepted move.
    improving_count: int = 0
    total_gain: float = 0.0
    selected_index: int = -1
    delta: float = 0.0  # Of the selected neighbour.


@inner
def _find_local_optimum(
    scan: NeighbourhoodScan, trajectory: Trajectory, state: Any, rng: Generator, last_step: int, pause: bool
) -> int:
    neighbour_count = interfaces.count_neighbours(state)
    while True:
        # A complete scan ends by proposing the selected neighbour again, which does not count as a step.
        is_complete = scan.evaluated_count >= (neighbour_count or scan.sample_size)
        if is_complete and scan.selected_index < 0:
            scan.step_size *= scan.step_decay
            if scan.step_decay == 1 or scan.step_size < MIN_RELATIVE_STEP_SIZE * scan.initial_step_size:
                return ExitReason.LOCAL_OPTIMUM.value
            scan.evaluated_count, is_complete = 0, False
        is_out_of_steps = trajectory.steps >= last_step and not is_complete
        if trajectory.best_energy <= trajectory.target_energy or is_out_of_steps:
            return ExitReason.STEP_LIMIT.value

        min_gain = MIN_RELATIVE_GAIN * abs(trajectory.energy) if abs(trajectory.energy) < math.inf else 0.0
        index = scan.selected_index if is_complete else scan.cursor
        if neighbour_count:
            delta = interfaces.propose_neighbour(state, index, scan.step_size)
        else:
            delta = interfaces.propose_move(state, rng, 0.0, scan.step_size)
            scan.step_size *= scan.step_decay
        if not is_complete:
            trajectory.steps += 1
            scan.evaluated_count += 1
            scan.cursor = index + 1 if index + 1 < neighbour_count else 0

        if -delta <= min_gain or math.isnan(delta):
            interfaces.reject_move(state)
            if is_complete:
                scan.selected_index = -1
        elif is_complete or scan.rule == PivotRule.FIRST:
            scan.delta = delta
            scan.improving_count += not is_complete
            if pause:
                return ExitReason.MOVE_PENDING.value
            _accept_neighbour(scan, trajectory, state)
        else:
            interfaces.reject_move(state)
            scan.improving_count += 1
            scan.total_gain -= delta
            # Weighted reservoir sampling: each neighbour ends up selected in proportion to its gain.
            is_drawn = scan.rule == PivotRule.STOCHASTIC and rng.random() * scan.total_gain < -delta
            if scan.selected_index < 0 or is_drawn or (scan.rule == PivotRule.BEST and delta < scan.delta):
                scan.selected_index, scan.delta = index, delta


@inner
def _accept_neighbour(scan: NeighbourhoodScan, trajectory: Trajectory, state: Any) -> None:
    commit_move(trajectory, state, scan.delta)
    scan.evaluated_count, scan.selected_index, scan.improving_count, scan.total_gain = 0, -1, 0, 0.0


@kernel
def run_hill_climbing(
    scan: NeighbourhoodScan, trajectory: Trajectory, state: Any, rng: Generator, count: int, pause: bool
) -> int:
    """Evaluate `count` neighbours, restarting at each local optimum, and return an ExitReason.

    With `pause`, also return at a local optimum, and with a selected move pending for `accept_pending_move`.
    """
    last_step = trajectory.steps + count
    while True:
        if scan.is_local_optimum:
            save_pending_best(trajectory, state)
            update_energy(trajectory, interfaces.randomise_solution(state, rng))
            trajectory.steps += 1
            scan.evaluated_count, scan.step_size = 0, scan.initial_step_size
            scan.restart_count += 1
        reason = _find_local_optimum(scan, trajectory, state, rng, last_step, pause)
        scan.is_local_optimum = reason == ExitReason.LOCAL_OPTIMUM
        can_restart = scan.restart_count != scan.max_restarts and trajectory.steps < last_step
        if pause or not (scan.is_local_optimum and can_restart):
            return reason


@kernel
def accept_pending_move(scan: NeighbourhoodScan, trajectory: Trajectory, state: Any) -> None:
    _accept_neighbour(scan, trajectory, state)
