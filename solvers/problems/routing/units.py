"""Quantities as integers, so that splitting a fractional demand leaves no rounding residue."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from solvers.problems.routing.instance import RoutingInstance

BASE_SCALE = 63  # Times a power of ten, it represents thirds, sevenths, ninths and decimals exactly.


@dataclass(frozen=True, eq=False)
class DemandUnits:
    """The unit is the greatest common divisor of the capacity and demands, to 12 digits of the capacity."""

    demands: np.ndarray
    capacity: int
    _divisor: int
    _scale: float

    @classmethod
    def from_instance(cls, instance: RoutingInstance) -> Self:
        scale = BASE_SCALE * 10.0 ** max(math.ceil(12 - math.log10(BASE_SCALE * instance.capacity)), 0)
        quantities = np.append(instance.required_demands, instance.capacity)
        is_decimal = np.allclose(quantities * scale, np.rint(quantities * scale), rtol=1e-15, atol=0)
        if not is_decimal and (denominator := _find_common_denominator(quantities / instance.capacity)):
            scale = denominator * math.ceil(1e12 / denominator) / instance.capacity
        demands = np.rint(instance.required_demands * scale).astype(np.int64)
        capacity = round(instance.capacity * scale)
        divisor = int(np.gcd.reduce(demands, initial=capacity))
        return cls(demands // divisor, capacity // divisor, divisor, scale)

    def to_quantities(self, units: ArrayLike) -> np.ndarray:
        return np.asarray(units) * self._divisor / self._scale

    def to_units(self, quantities: np.ndarray) -> np.ndarray:
        """Round down, except within rounding error of an integer."""
        return np.floor((quantities * self._scale + 0.5) / self._divisor).astype(np.int64)


def _find_common_denominator(ratios: np.ndarray) -> int | None:
    """Handle converted units, where demands have infinite decimals but simple ratios to the capacity."""
    denominator = 1
    for ratio in np.unique(ratios).tolist():
        fraction = Fraction(ratio).limit_denominator(100_000)
        denominator = math.lcm(denominator, fraction.denominator)
        if denominator > 1e9 or not math.isclose(fraction, ratio, rel_tol=1e-14):
            return None
    return denominator
