"""Random jumps in one variable at a time, which move between the optima of a nearly separable function."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.vector_box import sample_jump
from solvers.algorithms.vectors.kernel import VectorEvaluator, observe_vector, propose_vector
from solvers.algorithms.vectors.optimiser import Optimiser, OptimiserContext
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.jit.decorators import implements
from solvers.jit.records import Record
from solvers.text import Text, format_point


class JumpScalars(Record):
    merit: float
    remaining_jumps: int
    variable: int = 0  # The only one in which `evaluator.vector` may differ from `point`.


class JumpState(NamedTuple):
    scalars: JumpScalars
    point: np.ndarray


@implements(propose_vector, JumpState)
def _propose_vector(state: JumpState, evaluator: VectorEvaluator, rng: Generator) -> None:
    scalars, point, vector = state.scalars, state.point, evaluator.vector
    vector[scalars.variable] = point[scalars.variable]
    scalars.variable = variable = scalars.variable + 1 if scalars.variable + 1 < len(point) else 0
    vector[variable] = sample_jump(evaluator.box, rng, variable, point[variable])


@implements(observe_vector, JumpState)
def _observe_vector(state: JumpState, evaluator: VectorEvaluator, rng: Generator) -> bool:
    scalars = state.scalars
    if evaluator.progress.merit <= scalars.merit:
        state.point[scalars.variable], scalars.merit = (
            evaluator.vector[scalars.variable],
            evaluator.progress.merit,
        )
    scalars.remaining_jumps -= 1
    return scalars.remaining_jumps <= 0


class Jumps(Optimiser):
    def __init__(self, context: OptimiserContext, vector: np.ndarray, merit: float, jump_count: int) -> None:
        super().__init__(context)
        context.evaluator.vector[:] = vector
        self.state = JumpState(JumpScalars(merit=merit, remaining_jumps=jump_count), vector.copy())

    def explain_step(self) -> Explanation:
        context, scalars, vector = self.context, self.state.scalars, self.context.evaluator.vector
        before, old_merit = context.space.decode_vector(self.state.point), scalars.merit
        self.run_steps(1)
        is_accepted = bool(context.progress.merit <= old_merit)
        return Explanation(
            Text("Jump in one variable."),
            (
                (Text("New point"), format_point(vector)),
                (Text("Its value"), context.format_last_evaluation()),
            ),
            Text("Accepted: it is no worse.") if is_accepted else Text("Rejected: it is worse."),
            is_accepted,
            before=before,
            after=context.space.decode_vector(vector),
        )

    def create_snapshot(self) -> SearchSnapshot:
        return SearchSnapshot(self.context.space.decode_vector(self.state.point))
