"""A function instance as a vector space."""

import numpy as np

from solvers.algorithms.vector_space import VectorSpace
from solvers.jit.arrays import copy_state, freeze_array
from solvers.problems.function.formula.linear_blocks import fuse_program
from solvers.problems.function.formula.program import Relation
from solvers.problems.function.instance import FunctionInstance, Point
from solvers.problems.function.search import estimator, evaluator

DEFAULT_INSTRUCTION_BUDGET = 600_000_000  # For a run without a budget: one or two seconds.


class FunctionSpace(VectorSpace):
    def __init__(self, instance: FunctionInstance) -> None:
        program, constraints = fuse_program(instance.program), instance.program.constraints
        self._instance, self._objective = instance, evaluator.create_objective(instance, program)
        self._instruction_count = len(program.instructions) + 2 * len(program.terms) + len(constraints)
        self.lower, self.upper = (
            freeze_array(ends, float) for ends in zip(*instance.feasible_bounds, strict=True)
        )
        self.is_integer = np.array(instance.is_integer)
        self.names = instance.program.names
        self.constraint_count = len(constraints)
        self.equality_count = sum(constraint.relation == Relation.EQUAL for constraint in constraints)

    def create_objective(self) -> evaluator.Objective:
        return copy_state(self._objective)

    def create_estimator(self, vector_count: int) -> estimator.FormulaEstimator:
        return estimator.create_estimator(self._instance, vector_count)

    def limit_evaluations(self, evaluation_count: int) -> int:
        """Reduce `evaluation_count` for a long formula, to stay within DEFAULT_INSTRUCTION_BUDGET."""
        return min(evaluation_count, DEFAULT_INSTRUCTION_BUDGET // (self._instruction_count + 20))

    def encode_solution(self, solution: Point) -> np.ndarray:
        return np.array(solution.x, float)

    def decode_vector(self, vector: np.ndarray) -> Point:
        return self._instance.round_point(vector) if self._instance.integers else Point(vector.copy())
