"""The Metropolis criterion and the distribution that it samples, in plain Python for explanations."""

import math
from collections.abc import Sequence

import numpy as np


def compute_acceptance_probability(delta: float, temperature: float) -> float:
    if delta <= 0:
        return 1.0
    return math.exp(-delta / temperature) if temperature > 0 else 0.0


def compute_boltzmann_distribution(energies: Sequence[float], temperature: float) -> np.ndarray:
    """Return the probability of each state at equilibrium."""
    weights = np.exp((min(energies) - np.asarray(energies)) / temperature)
    return weights / weights.sum()


def sample_chain(energies: Sequence[float], temperature: float, move_count: int, seed: int) -> np.ndarray:
    """Return the state after each move of a chain that starts in the last state and may propose any state."""
    rng = np.random.default_rng(seed)
    state, visited = len(energies) - 1, []
    proposals, draws = rng.integers(len(energies), size=move_count).tolist(), rng.random(move_count).tolist()
    for proposal, draw in zip(proposals, draws, strict=True):
        if draw < compute_acceptance_probability(energies[proposal] - energies[state], temperature):
            state = proposal
        visited.append(state)
    return np.array(visited)
