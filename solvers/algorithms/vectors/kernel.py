"""The one loop that evaluates vectors. An optimiser proposes a vector, and then observes its evaluation."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.feasibility import penalise_energy
from solvers.algorithms.vector_box import Box, clamp_value
from solvers.algorithms.vector_space import evaluate_vector, get_unpenalised_energy, get_violation
from solvers.jit.arrays import copy_array
from solvers.jit.decorators import inline, kernel, operation, optional_operation
from solvers.jit.records import Record


class VectorProgress(Record):
    steps: int = 0
    target_energy: float
    best_energy: float = math.inf
    best_merit: float = math.inf
    incumbent_merit: float = math.inf
    # The signed cost without a penalty, the violation and the merit of the vector last evaluated.
    # All are infinite where it is undefined.
    cost: float = math.inf
    violation: float = math.inf
    merit: float = math.inf
    is_finished: bool = False  # The current optimiser has nothing more to propose.


class VectorEvaluator(NamedTuple):
    progress: VectorProgress
    box: Box
    objective: Any
    vector: np.ndarray
    incumbent: np.ndarray  # The best vector of the current optimiser.
    best: np.ndarray


@operation
def propose_vector(state: Any, evaluator: VectorEvaluator, rng: Generator) -> None:
    """Write the next vector to `evaluator.vector`."""
    raise NotImplementedError


@optional_operation
def get_estimate(state: Any) -> float:
    """Return the proposed vector's energy from `estimate_energies`, or NaN."""
    return math.nan


@operation
def observe_vector(state: Any, evaluator: VectorEvaluator, rng: Generator) -> bool:
    """Read the evaluation from `evaluator.progress`, and return whether the optimiser has finished."""
    raise NotImplementedError


@inline
def compute_merit(cost: float, violation: float, tolerance: float) -> float:
    """Return a sort key: by cost up to a violation of `tolerance`, and beyond that by violation."""
    if violation <= tolerance:
        return cost
    return penalise_energy(cost, violation) if violation < math.inf else math.inf


@inline
def evaluate_proposal(evaluator: VectorEvaluator) -> None:
    """Clamp and evaluate `evaluator.vector`, so that no optimiser can evaluate outside the bounds."""
    progress, objective, vector = evaluator.progress, evaluator.objective, evaluator.vector
    for variable in range(len(vector)):
        vector[variable] = clamp_value(evaluator.box, variable, vector[variable])
    energy = evaluate_vector(objective, vector)
    cost = violation = math.inf
    if energy < math.inf:
        cost, violation = get_unpenalised_energy(objective, energy), get_violation(objective)
        cost = cost if math.isfinite(cost) else math.inf
    merit = compute_merit(cost, violation, 0.0)
    progress.cost, progress.violation, progress.merit = cost, violation, merit
    if merit < progress.incumbent_merit:
        progress.incumbent_merit = merit
        copy_array(evaluator.incumbent, vector)
    if energy < progress.best_energy:
        progress.best_energy, progress.best_merit = energy, merit
        copy_array(evaluator.best, vector)


@kernel
def run_evaluate_proposal(evaluator: VectorEvaluator) -> None:
    evaluate_proposal(evaluator)


@kernel
def run_optimiser(state: Any, evaluator: VectorEvaluator, rng: Generator, end_step: int) -> None:
    progress = evaluator.progress
    while progress.steps < end_step and progress.best_energy > progress.target_energy:
        propose_vector(state, evaluator, rng)
        estimate = get_estimate(state)
        if estimate >= progress.incumbent_merit:  # A best energy is never an estimate.
            progress.cost, progress.violation, progress.merit = estimate, 0.0, estimate
        else:
            evaluate_proposal(evaluator)
        progress.steps += 1
        if observe_vector(state, evaluator, rng):
            progress.is_finished = True
            break
