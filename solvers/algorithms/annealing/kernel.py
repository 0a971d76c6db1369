"""The annealing loop."""

import math
from typing import Any

import numpy as np
from numpy.random import Generator

from solvers.algorithms.annealing.schedule import ChainState, Schedule, end_batch, sample_entropy
from solvers.algorithms.interfaces import accept_move, propose_move, reject_move
from solvers.algorithms.trajectory_search import Trajectory, commit_move
from solvers.jit.decorators import inner, kernel


@inner
def _run_metropolis(trajectory: Trajectory, chain: ChainState, state: Any, rng: Generator, count: int) -> int:
    """Propose up to `count` moves at one temperature, and return the number proposed."""
    temperature, reference_energy = chain.temperature, chain.reference_energy
    deviation_sum, square_sum = chain.deviation_sum, chain.square_sum
    move_count = 0
    while move_count < count and trajectory.best_energy > trajectory.target_energy:
        # u < exp(-delta / T) is delta < -T ln u. Drawing u first lets an expensive move exit early.
        threshold = temperature * rng.standard_exponential()
        delta = propose_move(state, rng, threshold, temperature)
        if delta <= threshold:
            commit_move(trajectory, state, delta)
        else:
            reject_move(state)
        move_count += 1
        deviation_sum += trajectory.energy - reference_energy
        square_sum += (trajectory.energy - reference_energy) ** 2
    chain.deviation_sum, chain.square_sum = deviation_sum, square_sum
    return move_count


@kernel
def run_annealing(
    schedule: Schedule,
    chain: ChainState,
    trajectory: Trajectory,
    samples: np.ndarray,
    state: Any,
    rng: Generator,
    count: int,
) -> None:
    """Take `count` steps, unless the target energy or the end of the schedule is reached first."""
    last_step, interval = trajectory.steps + count, schedule.entropy_interval
    target_energy = trajectory.target_energy
    while trajectory.steps < last_step and trajectory.best_energy > target_energy and not chain.end:
        max_moves = min(last_step - trajectory.steps, schedule.batch_size - chain.moves_in_batch)
        if interval:
            max_moves = min(max_moves, interval - trajectory.steps % interval)
        chain.last_temperature = chain.temperature
        move_count = _run_metropolis(trajectory, chain, state, rng, max_moves)
        trajectory.steps += move_count
        chain.moves_in_batch += move_count
        if interval and trajectory.steps % interval == 0:
            sample_entropy(schedule, chain, samples, trajectory.energy)
        if chain.moves_in_batch == schedule.batch_size:
            end_batch(schedule, chain, trajectory)


@kernel
def sample_deltas(state: Any, rng: Generator, temperature: float, deltas: np.ndarray) -> None:
    """Fill `deltas` from moves with no early exit, accepting improvements. The last move stays pending."""
    for index in range(len(deltas)):
        if index and deltas[index - 1] < 0:
            accept_move(state)
        elif index:
            reject_move(state)
        deltas[index] = propose_move(state, rng, math.inf, temperature)


def propose_complete_move(state: Any, rng: Generator, temperature: float) -> float:
    deltas = np.empty(1)
    sample_deltas(state, rng, temperature, deltas)
    return float(deltas[0])


@kernel
def finish_move(state: Any, is_accepted: bool) -> None:
    if is_accepted:
        accept_move(state)
    else:
        reject_move(state)


@kernel
def finish_descent_step(trajectory: Trajectory, state: Any, delta: float) -> None:
    """Count the pending move as a step, and accept it if it improves the solution."""
    trajectory.steps += 1
    if delta < 0:
        commit_move(trajectory, state, delta)
    else:
        reject_move(state)
