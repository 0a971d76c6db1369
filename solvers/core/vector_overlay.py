"""What a search of real vectors adds to the drawing of the landscape."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True, eq=False)
class MarkerSet:
    label: str
    points: np.ndarray  # (count, dimension)


@dataclass(frozen=True, eq=False)
class ArrowSet:
    label: str
    tails: np.ndarray  # (count, dimension)
    heads: np.ndarray


@dataclass(frozen=True, eq=False)
class Ellipsoid:
    """One standard deviation of a normal distribution."""

    label: str
    mean: np.ndarray
    covariance: np.ndarray


@dataclass(frozen=True, eq=False)
class VectorOverlay:
    """A `SearchSnapshot.overlay`, in the user's coordinates. Each label is an entry of the legend."""

    markers: tuple[MarkerSet, ...] = ()
    arrows: tuple[ArrowSet, ...] = ()
    ellipsoid: Ellipsoid | None = None
