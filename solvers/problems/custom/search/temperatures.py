"""The range of temperatures for a cost whose structure is unknown."""

import math

import numpy as np

INITIAL_MOVE_COUNT = 0.3  # The uphill moves that pass at a local optimum, in one proposal for each variable.
FINAL_MOVE_COUNT = 1.5  # So many of those proposals are small enough to matter at the end.
SMALL_SIZE = 16  # With fewer variables, a hotter start costs little.
# A larger problem has fewer steps for each move, and so gains from a cooler start.
TYPICAL_SIZE, MIN_FACTOR, MAX_FACTOR = 27, 0.65, 1.3
MAX_ACCEPTANCE = 0.3
MAX_FINAL_FRACTION = 0.1
GAP_FRACTION = 0.6
MIN_COOLING_RATIO = 1.5
LOWEST_COUNT = 5


def estimate_range(deltas: np.ndarray, size: int) -> tuple[float, float]:
    """Return the initial and final temperature, from uphill `deltas` at a local optimum."""
    scale = float(deltas.mean())
    deltas = np.sort(deltas) / scale
    acceptance = min(INITIAL_MOVE_COUNT / size * max(SMALL_SIZE / size, 1), MAX_ACCEPTANCE)
    # By detailed balance, normal deltas are in equilibrium at a temperature of variance / (2 mean).
    factor = min(max(math.sqrt(TYPICAL_SIZE / size), MIN_FACTOR), MAX_FACTOR)
    initial = max(factor * float(deltas.var()) / 2, _find_temperature(deltas, acceptance))
    # At the end, such a move passes about once in as many proposals as there are pairs of variables.
    fraction = min(FINAL_MOVE_COUNT / size, MAX_FINAL_FRACTION)
    final = float(np.quantile(deltas, fraction)) / math.log(max(size, SMALL_SIZE) ** 2 / 2)
    if len(lowest := deltas[:LOWEST_COUNT]) == LOWEST_COUNT:
        if math.isclose(lowest[0], lowest[-1]):  # The cost has a smallest step, as a count of conflicts does.
            initial = max(initial, GAP_FRACTION * lowest[0])
        else:  # Smaller deltas may exist than were sampled. Assume that their density is uniform.
            final *= min(fraction * len(deltas), 1)
    return initial * scale, min(final, initial / MIN_COOLING_RATIO) * scale


def _find_temperature(deltas: np.ndarray, acceptance: float) -> float:
    """Return the temperature at which the mean of exp(-delta / T) is `acceptance`, by bisection."""
    low, high = math.log(deltas[0] / 100), math.log(deltas[-1])
    for _ in range(30):
        middle = (low + high) / 2
        with np.errstate(under="ignore"):
            is_cold = np.exp(-deltas / math.exp(middle)).mean() < acceptance
        low, high = (middle, high) if is_cold else (low, middle)
    return math.exp(high)
