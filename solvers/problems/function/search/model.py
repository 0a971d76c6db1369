"""The search model of function optimisation."""

import math

from solvers.algorithms.feasibility import MAX_FEASIBLE_ENERGY, decode_violation
from solvers.encodings.real_model import VectorModel
from solvers.problems.function.instance import FunctionInstance
from solvers.problems.function.search.space import FunctionSpace
from solvers.text import Text, format_number


class FunctionModel(VectorModel):
    def __init__(self, instance: FunctionInstance) -> None:
        super().__init__(FunctionSpace(instance))
        self._sign = -1.0 if instance.maximise else 1.0
        if self.space.constraint_count:
            self.penalty = MAX_FEASIBLE_ENERGY

    def to_cost(self, energy: float) -> float:
        return self._sign * energy if energy < math.inf and energy <= self.penalty else math.nan

    def to_energy(self, cost: float) -> float:
        return min(self._sign * cost, self.penalty)

    def format_energy(self, energy: float) -> str:
        if self.penalty < energy < math.inf:
            return Text("violation {amount}", amount=format_number(decode_violation(energy), 4))
        return super().format_energy(energy)

    def explain_failure(self, energy: float) -> str:
        if not self.space.constraint_count:
            return Text("The formula is undefined or overflows at every point that was evaluated.")
        if energy == math.inf:
            return Text("No point was found where the formula and the constraints are defined and satisfied.")
        return Text(
            "No feasible point was found. The closest violates the constraints by {amount} in total.",
            amount=format_number(decode_violation(energy), 4),
        )
