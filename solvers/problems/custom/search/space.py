"""A user's variables as a box of real vectors, and the effort that their evaluation allows."""

from typing import Any

import numpy as np

from solvers.algorithms.vector_space import VectorSpace
from solvers.problems.custom.compilation.preparation import Preparation
from solvers.problems.custom.instance import Assignment
from solvers.problems.custom.search.callback import Callback
from solvers.problems.custom.variables import Real, Variables

MAX_COMPILED_EVALUATIONS, MAX_PLAIN_EVALUATIONS, MIN_EVALUATIONS = 3_000_000, 300_000, 30
MAX_DEFAULT_SECONDS = 30


class CustomSpace(VectorSpace):
    def __init__(self, variables: Variables, preparation: Preparation, callback: Callback) -> None:
        self.variables, self.preparation, self._callback = variables, preparation, callback
        self.lower, self.upper = variables.lower.astype(float), variables.upper.astype(float)
        self.is_integer = np.full(variables.size, not isinstance(variables, Real))
        self.names = tuple(f"x[{index}]" for index in range(variables.size))
        self.is_compiled = len(preparation.machine_code) == len(preparation.names)

    def create_objective(self) -> Any:
        return self._callback.create_objective()

    def limit_evaluations(self, evaluation_count: int, seconds: float | None = None) -> int:
        """`seconds` is the time of one. The limit falls in tenfold steps, so that it is rarely borderline."""
        limit = MAX_COMPILED_EVALUATIONS if self.is_compiled else MAX_PLAIN_EVALUATIONS
        seconds = self.preparation.evaluation_seconds if seconds is None else seconds
        while limit * seconds > MAX_DEFAULT_SECONDS and limit > MIN_EVALUATIONS:
            limit //= 10
        return min(evaluation_count, limit)

    def encode_solution(self, solution: Assignment) -> np.ndarray:
        return solution.x.astype(float)

    def decode_vector(self, vector: np.ndarray) -> Assignment:
        return Assignment(np.where(self.is_integer, np.rint(vector), vector).astype(self.variables.dtype))
