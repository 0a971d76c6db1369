"""The cooling curve that the form displays before a run."""

from typing import Any

import numpy as np

from solvers.core.algorithm import Preview
from solvers.text import Text

DEFAULT_PLOTTED_LEVELS = 100  # For a schedule that does not terminate.
DEFAULT_FINAL_RATIO = 0.02  # The approximate ratio of an automatic final temperature to the initial one.


def preview_cooling(parameters: Any) -> Preview:
    """Plot the closed form of the kernel's schedule. An automatic initial temperature is plotted as 1."""
    cooling, rate, decrement = parameters.cooling, parameters.cooling_rate, parameters.cooling_step
    initial, final = parameters.first_temperature, parameters.final_temperature
    title = Text("Temperature")
    if initial is None:
        title, initial, final, decrement = Text("Temperature, relative to the initial one"), 1.0, None, None
    if final is None:
        final = initial * DEFAULT_FINAL_RATIO
    ratio = max(final / initial, 1e-12) if initial else 1.0
    is_geometric = cooling in ("geometric", "adaptive")
    fits_budget = (is_geometric and rate is None) or (cooling == "linear" and decrement is None)

    level_count: float = DEFAULT_PLOTTED_LEVELS
    if is_geometric and rate is not None and rate < 1:
        level_count = np.log(ratio) / np.log(rate)
    elif cooling == "linear" and decrement is not None:
        level_count = (initial - final) / decrement
    elif cooling == "fast":
        level_count = 1 / ratio - 1
    if parameters.levels and not fits_budget:
        last_level = parameters.levels - 1
        level_count = last_level if level_count == DEFAULT_PLOTTED_LEVELS else min(level_count, last_level)
    level = np.linspace(0, min(max(level_count, 1), 1e15), 200)
    fraction = level / level[-1]

    if cooling == "linear":
        temperature = initial - (decrement * level if decrement else (initial - final) * fraction)
    elif cooling == "logarithmic":
        temperature = initial / np.log(np.e + level)
    elif cooling == "fast":
        temperature = initial / (1 + level)
    elif cooling == "quench":
        temperature = initial * (level < 1)
    else:
        temperature = initial * (ratio**fraction if rate is None else rate**level)

    reheat_count = min(parameters.reheats, 9) if level_count != DEFAULT_PLOTTED_LEVELS or fits_budget else 0
    reheated = np.maximum(temperature * parameters.reheat_to, temperature[-1])
    y = np.concatenate([temperature, *[reheated] * reheat_count])
    x = np.linspace(0, 100 if fits_budget else level[-1] * (1 + reheat_count), len(y))
    return Preview(title, Text("Budget spent (%)") if fits_budget else Text("Level"), x, np.maximum(y, 0))
