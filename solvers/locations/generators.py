"""Random point sets for the instance generators of tours and routing."""

import math
from collections.abc import Callable
from typing import Annotated

import numpy as np

from solvers.core.parameters import ParameterInfo, Parameters
from solvers.core.problem import Seed
from solvers.locations.locations import MAX_LOCATIONS, Locations, create_numbered_names

SQUARE_SIDE = 1000.0


def _generate_uniform(count: int, rng: np.random.Generator) -> np.ndarray:
    return rng.uniform(0, SQUARE_SIDE, (count, 2))


def _generate_clusters(count: int, rng: np.random.Generator) -> np.ndarray:
    centres = rng.uniform(0.1 * SQUARE_SIDE, 0.9 * SQUARE_SIDE, (max(3, round(math.sqrt(count) / 1.5)), 2))
    deviation = SQUARE_SIDE / (12 * math.sqrt(len(centres)))
    return rng.normal(rng.choice(centres, count), deviation)


def _generate_circle(count: int, rng: np.random.Generator) -> np.ndarray:
    angles = 2 * np.pi * rng.permutation(count) / count
    return SQUARE_SIDE / 2 * (1 + np.column_stack([np.cos(angles), np.sin(angles)]))


def _generate_grid(count: int, rng: np.random.Generator) -> np.ndarray:
    width = math.isqrt(count - 1) + 1
    return np.column_stack(np.divmod(rng.permutation(count), width)[::-1]) * (SQUARE_SIDE // width)


PATTERNS: dict[str, Callable[[int, np.random.Generator], np.ndarray]] = {
    "uniform": _generate_uniform,
    "clustered": _generate_clusters,
    "circle": _generate_circle,
    "grid": _generate_grid,
}


class PointGeneratorOptions(Parameters, frozen=True):
    pattern: Annotated[
        str,
        ParameterInfo(
            "Pattern",
            "The spatial distribution of the locations.",
            choices={"uniform": "Uniform", "clustered": "Clustered", "circle": "Circle", "grid": "Grid"},
            is_basic=True,
        ),
    ] = "uniform"
    count: Annotated[
        int,
        ParameterInfo("Count", "The number of locations.", minimum=1, maximum=MAX_LOCATIONS, is_basic=True),
    ] = 100
    seed: Seed = 1


def generate_points(pattern: str, count: int, rng: np.random.Generator) -> Locations:
    """Return Euclidean locations in a square of about SQUARE_SIDE, in random order."""
    return Locations(create_numbered_names(count), "plane", PATTERNS[pattern](count, rng))
