"""The immutable result of a run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from solvers.core.parameters import to_dict
from solvers.core.problem import Reference
from solvers.core.snapshot import Frame
from solvers.runs.history import HistoryColumns
from solvers.runs.request import Request

Status = Literal["optimal", "feasible", "not-found", "impossible"]


@dataclass(frozen=True, eq=False)
class Result:
    request: Request = field(repr=False)
    status: Status
    stop_reason: str
    message: str
    cost: float | None = None  # Computed by the verifier.
    solution: Any = field(default=None, repr=False)
    bound: float | None = None
    seconds: float = 0.0
    steps: int = 0
    statistics: Mapping[str, float] = field(default_factory=dict)
    history: HistoryColumns = field(default_factory=dict, repr=False)
    frames: tuple[Frame, ...] = field(default=(), repr=False)

    @property
    def repeatable(self) -> bool:
        return self.request.budget.time is None and self.stop_reason != "stopped"

    @property
    def unsolved_phrase(self) -> str:
        """What to display instead of "feasible" if the solution does not solve the problem, or else ""."""
        if self.cost is None:
            return ""
        return self.request.problem.describe_unsolved(self.request.instance, self.cost)

    @property
    def reference(self) -> Reference | None:
        """The most informative cost from which to measure the gap."""
        if self.status == "optimal" and self.cost is not None:
            return Reference("optimum", self.cost)
        if self.request.instance.reference or self.bound is None:
            return self.request.instance.reference
        return Reference("bound", self.bound)

    @property
    def gap(self) -> float | None:
        """The excess over `reference`, as a fraction of it."""
        if self.cost is None or self.reference is None:
            return None
        return compute_gap(
            self.cost, self.reference.cost, self.request.problem.is_maximisation(self.request.instance)
        )

    @property
    def labelled_statistics(self) -> dict[str, float]:
        """`statistics` by English label instead of by saved key."""
        problem = self.request.problem
        labels = dict(problem.statistic_labels)
        for algorithm in problem.algorithms:
            labels |= algorithm.statistic_labels
        return {labels.get(key, key): value for key, value in self.statistics.items()}

    def to_json(self) -> dict[str, Any]:
        request = self.request
        problem = request.problem
        algorithm, parameters = request.resolve_algorithm()
        return {
            "problem": problem.name,
            "algorithm": request.algorithm.name,
            "parameters": to_dict(request.parameters),
            "chosen": {"algorithm": algorithm.name, "parameters": to_dict(parameters)}
            if request.algorithm.select
            else None,
            "seed": request.budget.seed,
            "threads": request.thread_count,
            "status": self.status,
            "cost": self.cost,
            "bound": self.bound,
            "gap": self.gap,
            "gap_to": self.reference and self.reference.kind,
            "seconds": self.seconds,
            "steps": self.steps,
            "repeatable": self.repeatable,
            "stop_reason": self.stop_reason,
            "message": str(self.message),
            "figures": {str(key): value for key, value in self.statistics.items()},
            "solution": None
            if self.solution is None
            else problem.solution_to_json(request.instance, self.solution),
        }


def compute_gap(cost: float, reference: float, is_maximisation: bool = False) -> float | None:
    """Return the relative gap, or None if `reference` is 0 and `cost` is not."""
    excess = reference - cost if is_maximisation else cost - reference
    if reference == 0:
        return 0.0 if excess == 0 else None
    return excess / abs(reference)
