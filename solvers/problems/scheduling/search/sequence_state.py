"""A job sequence with its completion times, for incremental evaluation of a change to one segment."""

import math
from typing import NamedTuple

import numpy as np

from solvers.encodings.permutation_moves import apply_permutation_move
from solvers.jit.arrays import copy_array, freeze_array
from solvers.jit.decorators import inline, inner, kernel
from solvers.jit.records import Record
from solvers.problems.scheduling.dispatching_rules import get_tardiness_columns
from solvers.problems.scheduling.instance import SchedulingInstance

TIME, WEIGHT, DUE, RELEASE = range(4)
TIME_TOLERANCE = 1e-13  # Relative. A floating-point sum depends on the order of its terms.


class SequenceScalars(Record):
    start_time: float
    can_idle: bool  # Whether release times differ, so that the machine may wait for a job.
    is_max_lateness: bool
    energy: float = 0.0


class SequenceState(NamedTuple):
    jobs: np.ndarray  # (n, 4): TIME, WEIGHT, DUE and RELEASE.
    sequence: np.ndarray
    candidate: np.ndarray  # Holds the rearranged segment while a move is evaluated.
    finishes: np.ndarray  # By position.
    costs: np.ndarray  # By position: weighted tardiness, or lateness.
    maxima: np.ndarray  # (2, n + 1): the maximum lateness before each position, and from it on.
    scalars: SequenceScalars


def create_sequence_state(instance: SchedulingInstance) -> SequenceState:
    releases, count = instance.get_column("release"), len(instance.jobs)
    columns = np.column_stack([instance.get_column("time"), *get_tardiness_columns(instance), releases])
    is_max_lateness, can_idle = instance.objective == "max-lateness", bool(np.ptp(releases))
    scalars = SequenceScalars(start_time=releases.min(), can_idle=can_idle, is_max_lateness=is_max_lateness)
    jobs, sequence = freeze_array(columns, float), np.arange(count, dtype=np.int32)
    maxima = np.full((2, count + 1), -math.inf)
    return SequenceState(jobs, sequence, sequence.copy(), np.zeros(count), np.zeros(count), maxima, scalars)


@inline
def compute_tardiness(jobs: np.ndarray, job: int, finish: float) -> float:
    return jobs[np.uint64(job), WEIGHT] * max(finish - jobs[np.uint64(job), DUE], 0.0)


@inline
def _process_job(state: SequenceState, job: int, time: float) -> tuple[float, float]:
    """Return the completion time and cost of `job`, if the machine is available at `time`."""
    jobs, row = state.jobs, np.uint64(job)
    finish = max(time, jobs[row, RELEASE]) + jobs[row, TIME]
    if state.scalars.is_max_lateness:
        return finish, finish - jobs[row, DUE]
    return finish, compute_tardiness(jobs, job, finish)


@inline
def _get_available_time(state: SequenceState, position: int) -> float:
    return state.finishes[position - 1] if position else state.scalars.start_time


@inline
def _is_suffix_unchanged(state: SequenceState, position: int, time: float) -> bool:
    """Return whether the jobs from `position` on keep their times, if the machine is available at `time`."""
    if position == len(state.sequence) or not state.scalars.can_idle:
        return True
    return abs(time - state.finishes[position - 1]) <= TIME_TOLERANCE * time


@inner
def evaluate_move(state: SequenceState, kind: int, first: int, middle: int, last: int, limit: float) -> float:
    """Return the energy delta of a permutation move, or infinity once it is certain to exceed `limit`."""
    sequence, candidate, scalars = state.sequence, state.candidate, state.scalars
    copy_array(candidate[first : last + 1], sequence[first : last + 1])
    apply_permutation_move(candidate, kind, first, middle, last)
    time, delta, max_cost = _get_available_time(state, first), 0.0, state.maxima[0, first]
    for index in range(first, last + 1):
        time, cost = _process_job(state, candidate[np.uint64(index)], time)
        delta += cost - state.costs[np.uint64(index)]
        max_cost = max(max_cost, cost)
    position = last + 1
    while not _is_suffix_unchanged(state, position, time):
        partial_delta = max_cost - scalars.energy if scalars.is_max_lateness else delta
        if partial_delta > limit and time > state.finishes[position - 1]:
            return math.inf
        time, cost = _process_job(state, sequence[position], time)
        delta += cost - state.costs[position]
        max_cost = max(max_cost, cost)
        position += 1
    return max(max_cost, state.maxima[1, position]) - scalars.energy if scalars.is_max_lateness else delta


@inner
def _update_timings(state: SequenceState, first: int, last: int) -> None:
    """Update the completion times, costs and energy after a change to positions `first` to `last`."""
    time, position, delta = _get_available_time(state, first), first, 0.0
    while True:
        time, cost = _process_job(state, state.sequence[position], time)
        is_last = position >= last and _is_suffix_unchanged(state, position + 1, time)
        delta += cost - state.costs[position]
        state.finishes[position], state.costs[position] = time, cost
        if is_last:
            break
        position += 1
    if not state.scalars.is_max_lateness:
        state.scalars.energy += delta
        return
    maxima = state.maxima
    for index in range(first, len(state.sequence)):
        max_cost = max(maxima[0, index], state.costs[index])
        if index > position and max_cost == maxima[0, index + 1]:
            break
        maxima[0, index + 1] = max_cost
    for index in range(position, -1, -1):
        max_cost = max(maxima[1, index + 1], state.costs[index])
        if index < first and max_cost == maxima[1, index]:
            break
        maxima[1, index] = max_cost
    state.scalars.energy = maxima[1, 0]


@inner
def apply_move(state: SequenceState, kind: int, first: int, middle: int, last: int) -> None:
    apply_permutation_move(state.sequence, kind, first, middle, last)
    _update_timings(state, first, last)


@inner
def load_sequence(state: SequenceState, sequence: np.ndarray) -> float:
    copy_array(state.sequence, sequence)
    state.scalars.energy = 0.0
    for position in range(len(sequence)):
        state.costs[position] = 0.0
    _update_timings(state, 0, len(sequence) - 1)
    return state.scalars.energy


@kernel
def run_load_sequence(state: SequenceState, sequence: np.ndarray) -> float:
    return load_sequence(state, sequence)
