"""The reference cost and the target of the runs on one instance, and measurements against them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from solvers.core.problem import Reference
from solvers.experiments.plan import Plan
from solvers.runs.certificate import meets_bound
from solvers.runs.references import describe_reference, find_published_reference
from solvers.runs.result import Result, compute_gap
from solvers.runs.runner import ROUNDING
from solvers.text import Text, format_number

SIGNIFICANT_DIGITS = 12  # Summing one tour from a different city changes later digits.
RELATIVE_TOLERANCE, ABSOLUTE_TOLERANCE = 1e-9, 1e-8  # For reaching the optimum.


@dataclass(frozen=True, eq=False)
class Baseline:
    """The reference for the runs on an instance. A signed cost is `sign * cost`, so lower is better."""

    sign: int
    reference: float | None
    kind: str  # "optimum", "best known", "bound" or "best found".
    signed_target: float  # The highest signed cost that counts as success.
    name: str  # The kind and the origin of `reference`, as a phrase.

    def get_signed_cost(self, result: Result) -> float:
        return math.inf if result.cost is None else self.sign * float(f"{result.cost:.{SIGNIFICANT_DIGITS}g}")

    def to_cost(self, signed_cost: float) -> float | None:
        return self.sign * float(signed_cost) + 0.0 if math.isfinite(signed_cost) else None

    def measure_effort(self, result: Result, column: str) -> float:
        """Return the "seconds" or "steps" until the run reached the target, or infinity if it did not."""
        return float(self.measure_efforts(result, column, np.array([self.signed_target]))[0])

    def measure_efforts(self, result: Result, column: str, signed_targets: np.ndarray) -> np.ndarray:
        """Return `measure_effort` for each of `signed_targets`."""
        if result.cost is None:
            return np.full(len(signed_targets), math.inf)
        signed_costs = self.sign * np.append(result.history.get("best", ()), result.cost)
        efforts = np.append(result.history.get(column, ()), getattr(result, column))
        first_rows = (signed_costs <= signed_targets[:, None]).argmax(axis=1)
        return np.where(signed_costs[-1] <= signed_targets, efforts[first_rows], math.inf)

    def compute_expected_efforts(
        self, results: Sequence[Result], column: str, signed_targets: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the expected running time (ERT) and the number of successful runs, for each target.

        ERT is the effort of all runs, each until it reaches the target or ends, per successful run.
        """
        efforts = np.array([self.measure_efforts(result, column, signed_targets) for result in results])
        totals = np.minimum(efforts, [[getattr(result, column)] for result in results]).sum(axis=0)
        success_counts = np.isfinite(efforts).sum(axis=0)
        return np.where(success_counts, totals / np.maximum(success_counts, 1), math.inf), success_counts

    def compute_gap(self, cost: float | None) -> float | None:
        if cost is None or self.reference is None:
            return None
        gap = compute_gap(cost, self.reference, self.sign < 0)
        return gap and round(gap, SIGNIFICANT_DIGITS - 1) + 0.0

    def describe_reference(self) -> str:
        cost = "–" if self.reference is None else format_number(self.reference)
        return Text("{first}, {second}", first=self.name, second=cost)


def create_baseline(plan: Plan, index: int, results: list[Result], tolerance_percent: float) -> Baseline:
    instance = plan.instances[index]
    sign = -1 if plan.problem.is_maximisation(instance) else 1
    costs = [result.cost for result in results if result.cost is not None]
    best = min(costs, key=lambda cost: sign * cost, default=None)
    name: str
    known = instance.reference or find_published_reference(instance)
    if any(result.status == "optimal" for result in results) and not (known and _is_optimum(known, best)):
        reference, kind, name = best, "optimum", Text("the proved optimum")
    elif known and known.kind != "bound":
        reference, kind, name = known.cost, known.kind, describe_reference(known)
    elif best is not None and plan.problem.describe_unsolved(instance, best):
        reference, kind, name = 0.0, "bound", Text("the cost without violations")
    else:
        reference, kind, name = best, "best found", Text("the best found in this experiment")
    if plan.budget.target is not None:
        target = sign * plan.budget.target + abs(plan.budget.target) * ROUNDING
    else:
        target = -math.inf if reference is None else compute_signed_target(reference, sign, tolerance_percent)
    return Baseline(sign, reference, kind, target, name)


def _is_optimum(reference: Reference, optimum: float | None) -> bool:
    return reference.kind == "optimum" and meets_bound(reference.cost, optimum)


def compute_signed_target(reference: float, sign: int, gap_percent: float) -> float:
    tolerance = abs(reference) * (gap_percent / 100 + RELATIVE_TOLERANCE)
    return sign * reference + (tolerance or ABSOLUTE_TOLERANCE)
