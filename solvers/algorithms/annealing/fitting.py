"""Which part of a cooling schedule is fitted to the budget. This module imports no kernels."""

from typing import Any

from solvers.core.search import Limits
from solvers.text import Text


def has_automatic_rate(parameters: Any) -> bool:
    """Return whether the cooling rate or the decrement is fitted to the budget."""
    return parameters.cooling in ("geometric", "adaptive", "linear") and not has_specified_rate(parameters)


def has_specified_rate(parameters: Any) -> bool:
    if parameters.cooling == "linear":
        return parameters.cooling_step is not None
    return parameters.cooling in ("geometric", "adaptive") and parameters.cooling_rate is not None


def can_fit_level_length(parameters: Any, budget: Limits) -> bool:
    """An equilibrium criterion compares batches of a known length, which a time limit does not give."""
    has_budget = budget.steps is not None or (budget.time is not None and parameters.level_end == "count")
    return has_budget and parameters.moves_per_level is None


def describe_fitting(parameters: Any, budget: Limits) -> str:
    if budget.steps is None and budget.time is None:
        if has_specified_rate(parameters) and parameters.moves_per_level is None:
            return Text("Without a budget, a level has a fixed length, so slower cooling takes longer.")
        return ""
    if has_automatic_rate(parameters):
        if parameters.cooling == "linear":
            return Text("The temperature decrement is fitted to the budget.")
        return Text("The cooling rate is fitted to the budget.")
    if can_fit_level_length(parameters, budget):
        return Text("The moves per temperature are fitted to the budget.")
    return Text("Nothing is fitted to the budget, which may end before or after the schedule.")
