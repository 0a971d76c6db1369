"""The random-search loop."""

from typing import Any

from numpy.random import Generator

from solvers.algorithms.interfaces import randomise_solution
from solvers.algorithms.trajectory_search import Trajectory, save_pending_best, update_energy
from solvers.jit.decorators import kernel


@kernel
def run_random_search(trajectory: Trajectory, state: Any, rng: Generator, count: int) -> None:
    """Draw `count` solutions, unless one reaches the target energy first."""
    last_step = trajectory.steps + count
    while trajectory.steps < last_step and trajectory.best_energy > trajectory.target_energy:
        save_pending_best(trajectory, state)
        update_energy(trajectory, randomise_solution(state, rng))
        trajectory.steps += 1
