"""Estimates the initial and final temperatures from the instance, unless the parameters specify them."""

import math
from collections import abc
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.annealing.kernel import finish_descent_step, propose_complete_move, sample_deltas
from solvers.algorithms.annealing.parameters import MAX_TEMPERATURE, Annealing
from solvers.algorithms.annealing.preview import DEFAULT_FINAL_RATIO
from solvers.algorithms.interfaces import MoveOperator
from solvers.algorithms.trajectory_search import TrajectorySearch
from solvers.core.model import Model
from solvers.core.search import SearchContext, SliceLimits
from solvers.core.snapshot import Explanation
from solvers.text import Text

SAMPLED_MOVE_COUNT = 1000
MAX_SAMPLED_SOLUTIONS = 100
MAX_SAMPLED_ELEMENTS = 1_000_000  # Large instances sample fewer random solutions.
MAX_RUN_SAMPLES, MAX_RUN_FRACTION = 12, 0.25  # The limits on sampling within the budget.
RNG_INDEX = 2**32  # Distinct from that of every chain.


class RunSamples(NamedTuple):
    """The first moves of a search whose evaluations are too slow to sample in set-up."""

    deltas: np.ndarray  # Absolute values, because the inverse of a downhill move is an uphill move.
    energies: np.ndarray


def choose_temperatures(
    context: SearchContext[Annealing], operator: MoveOperator, samples: RunSamples | None = None
) -> tuple[float, float] | None:
    """Return the initial and final temperature, or None if that takes the `samples` of `sample_in_run`."""
    initial, final = context.parameters.first_temperature, context.parameters.final_temperature
    if initial is not None and final is not None:
        return initial, final
    if samples is None and context.model.is_evaluation_slow:
        return None
    rng = context.create_rng(RNG_INDEX)
    deltas = samples.deltas if samples else sample_in_setup(context.model, operator, rng)
    estimated_initial, estimated_final = estimate_temperatures(context.model, operator, deltas)
    if initial is not None:
        return initial, min(estimated_final, initial * DEFAULT_FINAL_RATIO)
    initial = estimated_initial
    if context.parameters.temperature_rule != "moves":
        energies = samples.energies if samples else _sample_energies(context.model, operator, rng)
        initial = _estimate_from_energies(context.parameters, energies) or initial
    elif context.initial_solution is not None:
        initial = math.sqrt(initial * estimated_final)  # The full temperature would randomise that solution.
    initial = min(initial, MAX_TEMPERATURE)
    return (initial, min(estimated_final, initial / 2)) if final is None else (max(initial, final), final)


def estimate_temperatures(model: Model, operator: MoveOperator, deltas: np.ndarray) -> tuple[float, float]:
    """Return a temperature at which the search is barely constrained, and one at which it freezes."""
    deltas = deltas[(deltas > 0) & (deltas < model.penalty / 2)]
    deltas = np.sort(deltas[deltas > 1e-12 * deltas.max(initial=0)])  # Exclude the rounding errors of ties.
    return operator.estimate_temperatures(deltas) if len(deltas) else (1.0, DEFAULT_FINAL_RATIO)


def sample_in_setup(model: Model, operator: MoveOperator, rng: Generator) -> np.ndarray:
    """Return the deltas of moves near the heuristic solution."""
    state = operator.create_state()
    operator.set_solution(state, model.create_heuristic_solution(rng))
    deltas = np.empty(SAMPLED_MOVE_COUNT)
    sample_deltas(state, rng, 1.0, deltas)
    return deltas


def sample_in_run(search: TrajectorySearch, limits: SliceLimits) -> abc.Generator[None, None, RunSamples]:
    """Take the first steps of `search` as a descent, one in each slice, so that no evaluation is wasted."""
    deltas, energies = [], [float(search.trajectory.energy)]
    for _ in range(min(MAX_RUN_SAMPLES, math.ceil(MAX_RUN_FRACTION * limits.step_quota))):
        energy, delta = float(search.trajectory.energy), propose_complete_move(search.state, search.rng, 1.0)
        if limits.explain:
            search.explanation = _explain_sample(search, delta)
        finish_descent_step(search.trajectory, search.state, delta)
        search.sync_progress()
        deltas.append(abs(delta))
        energies.append(energy + delta)
        yield None
        if limits.time_fraction > MAX_RUN_FRACTION and len(deltas) > 1:
            break
    return RunSamples(np.array(deltas), np.array(energies))


def _explain_sample(search: TrajectorySearch, delta: float) -> Explanation:
    decision = Text(
        "The first moves measure the scale of the cost, and are accepted only if they improve it."
    )
    if not delta < math.inf:
        headline = Text("The move that was drawn is not allowed here, or would change nothing.")
        return Explanation(headline, (), decision, False, pseudocode_lines=(0,))
    details = (
        (Text("Cost before"), search.model.format_energy(search.trajectory.energy)),
        (Text("Change in energy"), search.format_delta(delta)),
    )
    headline_text = search.operator.describe_move(search.state)
    return Explanation(headline_text, details, decision, delta < 0, pseudocode_lines=(0,))


def _sample_energies(model: Model, operator: MoveOperator, rng: Generator) -> np.ndarray:
    state = operator.create_state()
    count = max(4, min(MAX_SAMPLED_SOLUTIONS, MAX_SAMPLED_ELEMENTS // max(model.size, 1)))
    return np.array([operator.set_random_solution(state, rng) for _ in range(count)])


def _estimate_from_energies(parameters: Annealing, energies: np.ndarray) -> float:
    energies = energies[np.abs(energies) < MAX_TEMPERATURE]
    if not len(energies):
        return 0.0
    if parameters.temperature_rule == "variance":
        return float(energies.var())
    return float(np.ptp(energies)) / -math.log(parameters.first_acceptance)
