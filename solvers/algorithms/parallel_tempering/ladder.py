"""The temperature ladder, and the criterion by which adjacent replicas exchange temperatures."""

import math
from typing import Any, NamedTuple

import numpy as np

from solvers.algorithms.annealing.preview import DEFAULT_FINAL_RATIO
from solvers.algorithms.parallel_tempering.parameters import LADDER_PLOT, ParallelTempering
from solvers.algorithms.trajectory_search import Trajectory

MIN_REPLICAS, MAX_REPLICAS = len(LADDER_PLOT.series), 24
MAX_LADDER_SIZE = 4_000_000  # The sum of `Model.size` over an automatic number of replicas.
# The energy's standard deviation is about T sqrt(size), so exchanges are accepted at a useful rate if the
# logarithms of adjacent temperatures differ by this over sqrt(size).
SPACING = 2.0
MAX_LOG_RATIO = 1.0


class Replica(NamedTuple):
    number: int
    state: Any
    trajectory: Trajectory


def choose_range(parameters: ParallelTempering, estimate: tuple[float, float]) -> tuple[float, float]:
    """Return the highest and lowest temperature: those of `parameters`, or else those of `estimate`."""
    high, low = parameters.max_temperature, parameters.min_temperature
    if high is None:
        high = estimate[0] if low is None or low < estimate[0] / 2 else low / DEFAULT_FINAL_RATIO
    if low is None:
        low = estimate[1] if 0 < estimate[1] < high / 2 else high * DEFAULT_FINAL_RATIO
    return high, low


def count_replicas(high: float, low: float, size: int, step_count: int) -> int:
    """Return the automatic number of replicas, for an instance of `size` and a search of `step_count`."""
    log_ratio = min(SPACING / math.sqrt(size), MAX_LOG_RATIO)
    count = min(1 + round((math.log(high) - math.log(low)) / log_ratio), step_count // (50 * size))
    return max(min(max(count, MIN_REPLICAS), MAX_REPLICAS, MAX_LADDER_SIZE // size), 2)


def number_replicas(count: int) -> list[int]:
    """Return the replicas' numbers, hottest first. The plotted ones start evenly spread over the ladder."""
    plotted = np.linspace(0, count - 1, min(count, len(LADDER_PLOT.series))).round().astype(int).tolist()
    order = [*plotted, *(index for index in range(count) if index not in plotted)]
    return (np.argsort(order) + 1).tolist()


def compute_exchange_probability(
    hot_temperature: float, cold_temperature: float, hot_energy: float, cold_energy: float
) -> float:
    """Return the probability that preserves the Boltzmann distribution at both temperatures."""
    if cold_energy >= hot_energy or cold_temperature == hot_temperature:
        return 1.0
    return math.exp((1 / cold_temperature - 1 / hot_temperature) * (cold_energy - hot_energy))
