"""The mapping of an axis from values to positions, its ticks, and a readable range for a curve."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from solvers.ticks import compute_linear_ticks, compute_log_ticks, format_tick, list_multiples

MAX_COORDINATE = 1e150  # Qt's transforms overflow beyond this.
MAX_DECADES = 150
MAX_SYMMETRIC_DECADES = 20  # Of a symmetric log scale, on each side of zero.
TRANSIENT_FRACTION = 0.002  # The fraction of a run's steps that counts as its initial transient.
OUTLIER_FRACTION = 0.1  # Of a curve's points, at each end of its range.
MIN_RANGE_REDUCTION = 2.5  # The factor by which excluding outliers must shrink a range.

type Range = tuple[float, float]


@dataclass(frozen=True)
class AxisScale:
    is_log: bool = False
    # If positive, a log scale is symmetric about zero, and linear for magnitudes below this.
    linear_threshold: float = 0.0
    is_percentage: bool = False  # Whether values are fractions, formatted as percentages.
    is_integer: bool = False  # Whether a linear scale has ticks only at integers.

    @classmethod
    def fit_log(cls, curves: list[np.ndarray], is_percentage: bool = False) -> Self:
        """Return a log scale for every value of `curves`: a symmetric one unless all are positive."""
        curves = [finite for values in curves if len(finite := values[np.abs(values) < MAX_COORDINATE])]
        values = np.concatenate([[1.0], *curves])
        if values.min() > 0:
            return cls(True, 0, is_percentage)
        magnitudes, final_magnitudes = np.abs(values), [abs(curve[-1]) for curve in curves]
        # A curve that ends away from zero only passes through the smaller magnitudes.
        threshold = max(
            min(final_magnitudes),
            magnitudes[magnitudes > 0].min(),
            magnitudes.max() / 10**MAX_SYMMETRIC_DECADES,
        )
        return cls(True, 10.0 ** math.floor(math.log10(threshold)), is_percentage)

    def to_positions(self, values: ArrayLike) -> np.ndarray:
        """Return NaN for each value that cannot be drawn."""
        positions = np.asarray(values, float)
        with np.errstate(all="ignore"):
            if self.is_log and self.linear_threshold:
                ratios = np.abs(positions) / self.linear_threshold
                positions = np.sign(positions) * np.where(ratios > 1, 1 + np.log10(ratios), ratios)
            elif self.is_log:
                positions = np.log10(positions)
        return np.where(np.abs(positions) < MAX_COORDINATE, positions, np.nan)

    def to_value(self, position: float) -> float:
        if not self.is_log:
            return position
        position = min(max(position, -MAX_DECADES), MAX_DECADES)
        if not self.linear_threshold:
            return 10**position
        ratio = 10 ** (abs(position) - 1) if abs(position) > 1 else abs(position)
        return math.copysign(ratio * self.linear_threshold, position)

    def compute_ticks(self, low: float, high: float, max_count: float) -> tuple[float, list[float]]:
        """Return the spacing and positions of round values between the positions `low` and `high`."""
        if self.is_log and not self.linear_threshold:
            return 1, compute_log_ticks(low, high, max_count)
        spacing, positions = compute_linear_ticks(low, high, max_count)
        has_integer_ticks = high - low >= 2 if self.is_log else self.is_integer
        return (
            (1, list_multiples(1, low, high)) if has_integer_ticks and spacing < 1 else (spacing, positions)
        )

    def format_tick(self, position: float, spacing: float) -> str:
        value, factor = self.to_value(position), 100 if self.is_percentage else 1
        if self.is_log:
            spacing = abs(value) / 50 or 1
        return format_tick(factor * value, factor * spacing) + "%" * self.is_percentage


def compute_readable_range(values: np.ndarray, steps: np.ndarray) -> Range | None:
    """Return a range without the spikes that would flatten the rest of a curve, or None if it has none.

    `values` are finite. The range always includes the last of them.
    """
    tail = values[steps > TRANSIENT_FRACTION * steps[-1]] if len(values) else values
    if not len(tail):
        return None
    for fraction, margin in ((OUTLIER_FRACTION, 0.6), (0, 0.25)):
        low, high = np.quantile(np.append(tail, values[-1]), [fraction, 1 - fraction])
        low, high = min(low, values[-1]), max(high, values[-1])
        if high - low > 1e-6 * max(abs(low), abs(high)):  # Otherwise the spread is only that of convergence.
            padding = margin * (high - low)
            low, high = max(low - padding, values.min()), min(high + padding, values.max())
            return (low, high) if MIN_RANGE_REDUCTION * (high - low) < np.ptp(values) else None
    return None
