"""An optimiser that evaluates given points, for the methods that are written in Python."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.vector_space import get_constraint_value
from solvers.algorithms.vectors.kernel import VectorEvaluator, observe_vector, propose_vector
from solvers.algorithms.vectors.optimiser import Optimiser, OptimiserContext
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.jit.arrays import copy_array
from solvers.jit.decorators import implements
from solvers.jit.records import Record
from solvers.text import Text, format_number, format_point


class BatchScalars(Record):
    count: int = 0  # Of the evaluated points.


class BatchState(NamedTuple):
    scalars: BatchScalars
    points: np.ndarray
    values: np.ndarray  # For each point: the signed cost, and then each constraint's value.


@implements(propose_vector, BatchState)
def _propose_vector(state: BatchState, evaluator: VectorEvaluator, rng: Generator) -> None:
    copy_array(evaluator.vector, state.points[state.scalars.count])


@implements(observe_vector, BatchState)
def _observe_vector(state: BatchState, evaluator: VectorEvaluator, rng: Generator) -> bool:
    values = state.values[state.scalars.count]
    values[0] = evaluator.progress.cost
    for index in range(len(values) - 1):
        values[index + 1] = get_constraint_value(evaluator.objective, index)
    state.scalars.count += 1
    return state.scalars.count == len(state.points)


class Batch(Optimiser):
    def __init__(self, context: OptimiserContext, points: np.ndarray, headline: str) -> None:
        super().__init__(context)
        self._headline = headline
        self.values = np.zeros((len(points), 1 + context.space.constraint_count))
        self.state = BatchState(BatchScalars(), np.ascontiguousarray(points), self.values)

    def explain_step(self) -> Explanation | None:
        """The whole batch is one visible step."""
        self.run_steps(1)
        context, count = self.context, len(self.values)
        if self.state.scalars.count < count:
            return None
        vector = context.evaluator.vector
        details = (
            (Text("New point"), format_point(vector)),
            (Text("Its value"), context.format_last_evaluation()),
        )
        if count > 1:
            return Explanation(self._headline, ((Text("Evaluations"), format_number(count)),))
        return Explanation(self._headline, details, after=context.space.decode_vector(vector))

    def create_snapshot(self) -> SearchSnapshot:
        points = self.state.points[: self.state.scalars.count]
        return SearchSnapshot(population=self.context.decode_vectors(points))
