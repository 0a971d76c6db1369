"""Pheromone or other edge weights, prepared for drawing."""

from dataclasses import dataclass

import numpy as np

from solvers.text import Text

MAX_EDGES = 6000
MIN_WEIGHT = 0.02


@dataclass(frozen=True, eq=False)
class EdgeWeights:
    edges: np.ndarray  # (count, 2) location indices
    weights: np.ndarray  # From 0 to 1.
    title: str = Text("Pheromone")


def select_strongest_edges(targets: np.ndarray, pheromone: np.ndarray, location_count: int) -> EdgeWeights:
    """Return the heaviest edges. `pheromone` has one value per edge from a row to each of its `targets`."""
    weights = pheromone[: targets.size] / pheromone.max()
    selected = np.flatnonzero(weights > MIN_WEIGHT)
    if len(selected) > MAX_EDGES:
        selected = selected[np.argpartition(weights[selected], -MAX_EDGES)[-MAX_EDGES:]]
    edges = np.column_stack([selected // targets.shape[1], targets.ravel()[selected]]).astype(np.int32)
    is_valid = (edges < location_count).all(axis=1) & (edges[:, 0] != edges[:, 1])
    return EdgeWeights(edges[is_valid], weights[selected][is_valid].astype(np.float32))
