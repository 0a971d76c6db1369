"""Axis tick positions and labels, for the window and for reports."""

import math

from solvers.text import format_number


def format_tick(value: float, spacing: float) -> str:
    """Format 25,000,000 as 25M, with enough digits to distinguish ticks `spacing` apart."""
    if abs(value) < spacing / 1e6:
        return "0"
    digits = min(max(math.ceil(math.log10(abs(value) / spacing)) + 2, 3), 15)
    for size, suffix in ((1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")):
        if max(size, 1e4) <= abs(value) < 1e15 and spacing >= size / 100:
            return format_number(value / size, digits) + suffix
    return format_number(value, max(digits, 7) if 1 <= abs(value) < 1e15 else digits)


def compute_linear_ticks(low: float, high: float, max_count: float) -> tuple[float, list[float]]:
    """Return a round spacing and its multiples: at least two, and otherwise at most `max_count`."""
    min_spacing = (high - low) / max_count
    if not 0 < min_spacing < math.inf:
        return 1, []
    power = 10.0 ** math.floor(math.log10(min_spacing))
    spacing = next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= min_spacing)
    values = list_multiples(spacing, low, high)
    return (
        (spacing, values)
        if len(values) > 1 or max_count > 20
        else compute_linear_ticks(low, high, 1.5 * max_count)
    )


def list_multiples(spacing: float, low: float, high: float) -> list[float]:
    return [spacing * index for index in range(math.ceil(low / spacing), math.floor(high / spacing) + 1)]


def compute_log_ticks(low: float, high: float, max_count: float) -> list[float]:
    """Return the logarithms of round values between the logarithms `low` and `high`."""
    low, high = max(low, -300), min(high, 300)
    if high - low < 0.8:
        return [
            math.log10(value) for value in compute_linear_ticks(10**low, 10**high, max_count)[1] if value > 0
        ]
    factors = (
        (1, 2, 5) if 3 * (high - low) <= max_count else (1, 3) if 2 * (high - low) <= max_count + 1 else (1,)
    )
    powers = range(math.floor(low), math.ceil(high) + 1, max(math.ceil((high - low) / max_count), 1))
    values = (power + math.log10(factor) for power in powers for factor in factors)
    return [value for value in values if low <= value <= high]
