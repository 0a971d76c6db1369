"""Local search: apply the best insertion or swap of each queued job, if it improves the sequence."""

import math
from typing import NamedTuple

import numpy as np

from solvers.jit.arrays import copy_state
from solvers.jit.decorators import inline, inner
from solvers.jit.records import Record
from solvers.problems.scheduling.search.moves import INSERT_EARLIER, INSERT_LATER, SWAP, to_permutation_move
from solvers.problems.scheduling.search.sequence_state import (
    RELEASE,
    TIME,
    TIME_TOLERANCE,
    WEIGHT,
    SequenceState,
    apply_move,
    compute_tardiness,
    evaluate_move,
)

MAX_EVALUATED_DISTANCE = 12  # In positions, where each move requires a job-by-job evaluation.
ENERGY_TOLERANCE = 1e-12


class DescentScalars(Record):
    queue_head: int = 0
    queue_size: int = 0
    job: int = 0  # The last job examined. The remaining fields are its best move.
    delta: float = 0.0
    move_type: int = 0
    first: int = 0
    last: int = 0


class DescentState(NamedTuple):
    current: SequenceState
    positions: np.ndarray  # By job.
    queue: np.ndarray  # A ring buffer of the jobs to examine.
    is_queued: np.ndarray
    scalars: DescentScalars


def create_descent_state(template: SequenceState) -> DescentState:
    positions, queue = np.zeros((2, len(template.sequence)), np.int32)
    return DescentState(copy_state(template), positions, queue, np.zeros(len(queue), bool), DescentScalars())


@inline
def _enqueue_position(descent: DescentState, position: int) -> None:
    scalars, count = descent.scalars, len(descent.queue)
    job = descent.current.sequence[min(max(position, 0), count - 1)]
    if not descent.is_queued[job]:
        descent.is_queued[job] = True
        descent.queue[(scalars.queue_head + scalars.queue_size) % count] = job
        scalars.queue_size += 1


@inner
def update_positions(descent: DescentState, first: int, last: int) -> None:
    for position in range(first, last + 1):
        descent.positions[descent.current.sequence[position]] = position


@inner
def enqueue_all_jobs(descent: DescentState) -> None:
    update_positions(descent, 0, len(descent.queue) - 1)
    for position in range(len(descent.queue)):
        _enqueue_position(descent, position)


@inner
def apply_descent_move(descent: DescentState, move_type: int, first: int, last: int) -> None:
    kind, first, middle, last = to_permutation_move(move_type, first, last)
    apply_move(descent.current, kind, first, middle, last)
    update_positions(descent, first, last)
    for offset in range(-1, 2):
        _enqueue_position(descent, first + offset)
        _enqueue_position(descent, last + offset)


@inner
def improve_next_job(descent: DescentState) -> bool:
    """Dequeue a job and apply its best improving move. Return whether there was one."""
    scalars, current = descent.scalars, descent.current
    scalars.job = job = descent.queue[scalars.queue_head]
    scalars.queue_head = (scalars.queue_head + 1) % len(descent.queue)
    scalars.queue_size -= 1
    descent.is_queued[job] = False
    # The energy alone does not bound the rounding error: it may be 0, or have drifted from 0.
    magnitude = abs(current.scalars.energy) + current.finishes[-1] * current.jobs[job, WEIGHT]
    scalars.delta = threshold = -ENERGY_TOLERANCE * magnitude
    if not current.scalars.is_max_lateness:
        _scan_moves(descent, descent.positions[job], 1)
        _scan_moves(descent, descent.positions[job], -1)
    if scalars.delta == threshold and (current.scalars.can_idle or current.scalars.is_max_lateness):
        _evaluate_short_moves(descent, descent.positions[job])
    if scalars.delta == threshold:
        return False
    apply_descent_move(descent, scalars.move_type, scalars.first, scalars.last)
    return True


@inline
def _update_best_move(best: DescentScalars, delta: float, move_type: int, source: int, target: int) -> None:
    if delta < best.delta:
        best.delta, best.move_type = delta, move_type
        best.first, best.last = min(source, target), max(source, target)


@inner
def _evaluate_short_moves(descent: DescentState, source: int) -> None:
    end = min(source + MAX_EVALUATED_DISTANCE + 1, len(descent.queue))
    for target in range(max(source - MAX_EVALUATED_DISTANCE, 0), end):
        for move_type in (SWAP, INSERT_LATER if target > source else INSERT_EARLIER):
            if abs(target - source) > (move_type != SWAP):
                first, last = min(source, target), max(source, target)
                kind, first, middle, last = to_permutation_move(move_type, first, last)
                delta = evaluate_move(descent.current, kind, first, middle, last, 0.0)
                _update_best_move(descent.scalars, delta, move_type, source, target)


@inner
def _scan_moves(descent: DescentState, source: int, direction: int) -> None:
    """Evaluate, in O(1) time each, the insertions and swaps in `direction` that involve no idle time.

    A swap delays the intermediate jobs by the difference of two processing times. Tardiness is convex, so
    that costs at least the delay times the weight of the late ones. This bound prunes most swaps.
    """
    best, current = descent.scalars, descent.current
    jobs, sequence, finishes, costs = current.jobs, current.sequence, current.finishes, current.costs
    job = sequence[source]
    time, old_cost, can_idle = jobs[job, TIME], costs[source], current.scalars.can_idle
    shift_delta = late_weight = 0.0
    slack = math.inf  # How much earlier all the intermediate jobs could start.
    for distance in range(1, len(sequence) - source if direction > 0 else source + 1):
        target = source + direction * distance
        index = np.uint64(target)
        other = sequence[index]
        other_time = jobs[np.uint64(other), TIME]
        start, delay = finishes[index] - other_time, direction * (other_time - time)
        can_swap, next_slack = True, slack
        if can_idle:
            later = max(target, target - direction)
            later_start = finishes[later] - jobs[sequence[later], TIME]
            is_idle = later_start > finishes[later - 1] * (1 + TIME_TOLERANCE)
            if is_idle or (direction < 0 and jobs[job, RELEASE] > start):
                return
            can_swap = -delay <= slack and (direction < 0 or jobs[other, RELEASE] <= finishes[source] - time)
            next_slack = min(slack, start - jobs[other, RELEASE])
        job_finish = finishes[index] + (0.0 if direction > 0 else delay)
        job_delta = compute_tardiness(jobs, job, job_finish) - old_cost
        other_finish = finishes[source] + (delay if direction > 0 else 0.0)
        swap_delta = job_delta + compute_tardiness(jobs, other, other_finish) - costs[index]
        if swap_delta + delay * late_weight < best.delta and can_swap:
            for step in range(1, distance):
                row = np.uint64(source + direction * step)
                swap_delta += compute_tardiness(jobs, sequence[row], finishes[row] + delay) - costs[row]
            _update_best_move(best, swap_delta, SWAP, source, target)
        slack = next_slack
        shift_delta += compute_tardiness(jobs, other, finishes[index] - direction * time) - costs[index]
        if direction * time <= slack:
            move_type = INSERT_LATER if direction > 0 else INSERT_EARLIER
            _update_best_move(best, shift_delta + job_delta, move_type, source, target)
        late_weight += jobs[np.uint64(other), WEIGHT] * (costs[index] > 0)
