"""The inputs that determine a run's result."""

from dataclasses import dataclass, field
from typing import Any

from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Parameters
from solvers.core.problem import Problem
from solvers.runs.budget import Budget, count_cores


@dataclass(frozen=True, eq=False)
class Request:
    problem: Problem
    instance: Any
    algorithm: Algorithm
    parameters: Parameters
    budget: Budget = field(default_factory=Budget)
    preset: str = "default"  # The preset from which `parameters` were derived; used only as a label.
    initial_solution: Any = None

    @property
    def thread_count(self) -> int:
        return self.budget.threads or count_cores()

    def resolve_algorithm(self) -> tuple[Algorithm, Parameters]:
        """Return what will run, after `auto` has selected. Raise InputError if it is unsupported."""
        algorithm, parameters = self.algorithm, self.parameters
        if algorithm.select:
            algorithm, parameters = algorithm.select(self.instance, self.budget)
        if algorithm.validate:
            algorithm.validate(self.instance, parameters)
        return algorithm, parameters

    def resolve_initial_solution(self) -> Any:
        """Return the request's initial solution, or else the instance's, or None."""
        if self.initial_solution is None:
            return self.problem.get_initial_solution(self.instance)
        return self.initial_solution
