"""The records of an ant colony's steps, which the window draws. This module imports no kernels.

An edge is a pair of locations. A problem without a map has no edges.
"""

import threading
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True, eq=False)
class AntChoice:
    skip_request: threading.Event  # If the window sets it, the next step finishes this ant.
    location: int | None  # Where the ant chooses.
    path: np.ndarray  # The edges before this choice.
    options: np.ndarray  # The edges of the most probable options.
    probabilities: np.ndarray  # By option. NaN for a move that is not drawn at random.
    selected_index: int | None  # In `options`.


@dataclass(frozen=True, eq=False)
class AntSolution:
    """Marks a step whose solution is drawn without the pheromone, which would hide it."""


@dataclass(frozen=True, eq=False)
class PheromoneChange:
    edges: np.ndarray
    levels: np.ndarray  # From 0 to 1: the deposits, or the pheromone that remains after evaporation.
    previous_levels: np.ndarray | None  # The pheromone before evaporation. None for a deposit.


def format_probability(probability: float) -> str:
    return "<0.1%" if 0 < probability < 0.0005 else f"{probability:.1%}"
