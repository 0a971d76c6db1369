"""Selects the local search for a vector space: SQP with individual constraints, and otherwise BFGS."""

import math

import numpy as np

from solvers.algorithms.vectors import bfgs, sqp
from solvers.algorithms.vectors.batch import Batch
from solvers.algorithms.vectors.optimiser import Optimiser, OptimiserContext, Schedule
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.text import Text, format_point

ITERATIONS_PER_VARIABLE = 40


class BfgsDescent(Optimiser):
    def __init__(self, context: OptimiserContext, vector: np.ndarray, merit: float, iterations: int) -> None:
        super().__init__(context)
        self.state = bfgs.create_state(context.box)
        self.state.point[:] = vector
        self.is_possible = bfgs.start_descent(self.state, merit, iterations)

    def explain_step(self) -> Explanation:
        context, state, vector = self.context, self.state, self.context.evaluator.vector
        index, old_merit = state.scalars.evaluation_count // 2, state.scalars.energy
        before = context.space.decode_vector(state.point)
        self.run_steps(1)
        after = context.space.decode_vector(vector)
        details = (
            (Text("New point"), format_point(vector)),
            (Text("Its value"), context.format_last_evaluation()),
        )
        if index < len(state.variables):
            name = context.space.names[state.variables[index]]
            headline = Text("BFGS: change {name} slightly, to estimate the gradient.", name=name)
            return Explanation(headline, details, before=before, after=after)
        is_better = bool(context.progress.merit < old_merit)
        decision = Text("Accepted: it is better.") if is_better else Text("Rejected: it is no better.")
        headline = Text("BFGS: try a step along the descent direction.")
        return Explanation(headline, details, decision, is_better, before=before, after=after)

    def create_snapshot(self) -> SearchSnapshot:
        return SearchSnapshot(self.context.space.decode_vector(self.state.point))


def create_local_optimisers(context: OptimiserContext) -> list[Optimiser]:
    """Return one optimiser of each type that `schedule_local_search` can yield."""
    return [
        BfgsDescent(context, context.box.lower, 0.0, 0),
        Batch(context, context.evaluator.vector[None], ""),
    ]


def schedule_local_search(
    context: OptimiserContext, vector: np.ndarray, merit: float, effort: int = ITERATIONS_PER_VARIABLE
) -> Schedule:
    """Descend from `vector`, of `merit`, in its continuous variables, for `effort` iterations a variable.

    Afterwards the incumbent is the best point of the descent, or `vector`.
    """
    progress, incumbent, count = (
        context.progress,
        context.evaluator.incumbent,
        len(context.continuous_variables),
    )
    optimisers: Schedule = iter(())
    if context.space.constraint_count and 0 < count <= sqp.MAX_VARIABLES and merit < math.inf:
        optimisers = sqp.SqpDescent(context, vector).schedule_batches(50 + effort * count // 4)
    elif (descent := BfgsDescent(context, vector, merit, effort * count)).is_possible:
        optimisers = iter([descent])
    for optimiser in optimisers:
        yield optimiser
        if progress.incumbent_merit < merit:
            vector, merit = incumbent.copy(), float(progress.incumbent_merit)
    incumbent[:], progress.incumbent_merit = vector, merit
