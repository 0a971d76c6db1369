"""Certifies the maximum gap between a solution and the optimum."""

import dataclasses
import math
from collections.abc import Iterable

from solvers.core.model import Model
from solvers.core.problem import Reference
from solvers.runs.result import Result, compute_gap
from solvers.text import Text, format_number, join_sentences

GAP_DIGITS = 2
MIN_PERCENT = 0.001
MAX_STATED_GAP = 0.05  # A larger gap may be due to a weak bound, and would read as a poor solution.
OPTIMALITY_MESSAGE = Text("No solution can be better.")


def meets_bound(cost: float, bound: float | None) -> bool:
    return bound is not None and math.isclose(cost, bound, rel_tol=1e-12)


def certify_result(result: Result, model: Model, bound_energy: float | None) -> Result:
    """Apply the tighter of the result's bound and `bound_energy` to a feasible result and its message."""
    assert result.cost is not None
    bounds = [result.bound, None if bound_energy is None else model.to_cost(bound_energy)]
    bound = max(
        (candidate for candidate in bounds if candidate is not None), key=model.to_energy, default=None
    )
    if bound is None:
        return result
    if meets_bound(result.cost, bound):
        message = join_sentences(result.message, OPTIMALITY_MESSAGE)
        return dataclasses.replace(result, status="optimal", message=message, bound=result.cost)
    if bound > 0 and (gap := compute_gap(result.cost, bound)) and gap > 0:
        detail = Text("The lower bound is {bound}.", bound=format_number(bound))
        result = dataclasses.replace(result, message=join_sentences(result.message, detail))
    return dataclasses.replace(result, bound=bound)


def find_best_reference(result: Result, peers: Iterable[Result]) -> Reference | None:
    """Return the optimum, else the best known cost, else the tightest bound, from any run of the instance."""
    instance = result.request.instance
    sign = -1 if result.request.problem.is_maximisation(instance) else 1
    references = [peer.reference for peer in (result, *peers) if peer.request.instance is instance]
    return max(
        filter(None, references),
        key=lambda reference: (reference.kind == "optimum", reference.kind != "bound", sign * reference.cost),
        default=None,
    )


def describe_bound(gap: float, bound: float) -> str:
    """State a small `gap` to a positive lower `bound` as a percentage, and otherwise only the bound."""
    if gap <= MAX_STATED_GAP:
        return format_proved_gap(gap)
    return Text("the optimum is at least {bound}", bound=format_number(bound))


def format_proved_gap(gap: float) -> str:
    """Format a gap to a lower bound, rounded up so that the statement stays true."""
    percent = max(100 * gap, MIN_PERCENT)
    unit = 10.0 ** min(math.floor(math.log10(percent)) + 1 - GAP_DIGITS, 0)
    return Text(
        "at most {percent}% above optimal", percent=format_number(math.ceil(round(percent / unit, 9)) * unit)
    )
