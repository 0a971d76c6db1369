"""One run of CMA-ES: it maps samples into the bounds, ranks them, and decides when it has converged."""

import math
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.cma_es.distribution import (
    Distribution,
    get_deviation,
    sample_step,
    update_distribution,
)
from solvers.algorithms.feasibility import is_feasible_energy
from solvers.algorithms.vector_box import Box, get_range, sample_value
from solvers.algorithms.vectors.kernel import (
    VectorEvaluator,
    VectorProgress,
    observe_vector,
    propose_vector,
)
from solvers.jit.arrays import copy_array
from solvers.jit.decorators import implements, inline, inner, outlined
from solvers.jit.records import Record
from solvers.jit.sorting import sort_by_key

BOUND_MARGIN = 0.03  # The fraction of the range within which a sample slows down towards a bound.
RELATIVE_SPREAD = 1e-13  # Of the costs in a generation, or of a coordinate, at convergence.
FLAT_LIMIT = 5  # The successive generations whose costs hardly differ, at convergence.
BOUND_PENALTY = 100.0  # For an overshoot of a whole range, in interquartile ranges of the costs.
VIOLATION_WEIGHT = 2.0  # Of a sample's rank by violation, relative to its rank by cost.
UNDEFINED_VIOLATION = 1e200


class CmaScalars(Record):
    remaining_generations: int
    stagnation_limit: int  # Generations without a better best or median sample.
    rival_cost: float  # The best cost of earlier runs, or infinity.
    rival_spread: float  # Costs hardly differ if their spread is this fraction of the gap to `rival_cost`.
    min_integer_deviation: float
    count: int = 0  # The evaluated samples of this generation.
    stagnation: int = 0
    flat_count: int = 0
    record_merit: float = math.inf
    record_median: float = math.inf


class CmaState(NamedTuple):
    scalars: CmaScalars
    distribution: Distribution
    variables: np.ndarray  # The variable of each coordinate of the distribution. The others are fixed.
    points: np.ndarray  # The samples as evaluated.
    costs: np.ndarray
    violations: np.ndarray
    overshoots: np.ndarray  # The squared distance of each sample beyond the margins, relative to the ranges.
    penalised_costs: np.ndarray
    keys: np.ndarray
    ranking: np.ndarray


@inline
def get_margin(box: Box, variable: int) -> float:
    """Return the distance beyond each bound at which a coordinate is reflected."""
    return 0.5 if box.is_integer[variable] else BOUND_MARGIN * get_range(box, variable)


@inline
def reflect_coordinate(box: Box, variable: int, value: float) -> float:
    margin = get_margin(box, variable)
    start, width = box.lower[variable] - margin, get_range(box, variable) + 2 * margin
    if start <= value <= start + width or width == 0:
        return value
    return start + width - abs((value - start) % (2 * width) - width)


@inline
def map_coordinate(box: Box, variable: int, value: float) -> float:
    """Map `value` into the bounds. Parabolas at both ends turn an optimum on a bound into a smooth one."""
    lower, upper, margin = box.lower[variable], box.upper[variable], get_margin(box, variable)
    if lower + margin <= value <= upper - margin:
        return value
    value = reflect_coordinate(box, variable, value)
    if box.is_integer[variable] or margin == 0:
        return value
    if value < lower + margin:
        return lower + (value - lower + margin) ** 2 / (4 * margin)
    return upper - (upper + margin - value) ** 2 / (4 * margin) if value > upper - margin else value


@implements(propose_vector, CmaState)
def _propose_vector(state: CmaState, evaluator: VectorEvaluator, rng: Generator) -> None:
    distribution, sample = state.distribution, state.scalars.count
    sample_step(distribution, rng, sample)
    step, step_size = distribution.steps[sample], distribution.scalars.step_size
    box, overshoot = evaluator.box, 0.0
    for index, variable in enumerate(state.variables):
        value = distribution.mean[index] + step_size * distribution.scales[index] * step[index]
        evaluator.vector[variable] = mapped = map_coordinate(box, variable, value)
        if mapped != value:
            distance = max(box.lower[variable] - value, value - box.upper[variable]) - get_margin(
                box, variable
            )
            overshoot += (distance / get_range(box, variable)) ** 2 if distance > 0 else 0.0
    state.overshoots[sample] = overshoot


@implements(observe_vector, CmaState)
def _observe_vector(state: CmaState, evaluator: VectorEvaluator, rng: Generator) -> bool:
    scalars, progress, sample = state.scalars, evaluator.progress, state.scalars.count
    for variable in range(len(evaluator.vector)):
        state.points[sample, variable] = evaluator.vector[variable]
    state.costs[sample], state.violations[sample] = progress.cost, progress.violation
    scalars.count = sample + 1 if sample + 1 < len(state.costs) else 0
    return scalars.count == 0 and _finish_generation(state, progress, evaluator.box, evaluator.incumbent, rng)


@outlined
def _finish_generation(
    state: CmaState, progress: VectorProgress, box: Box, incumbent: np.ndarray, rng: Generator
) -> bool:
    scalars, distribution = state.scalars, state.distribution
    scalars.remaining_generations -= 1
    if progress.incumbent_merit == math.inf:  # The cost has been undefined at every sample.
        for index, variable in enumerate(state.variables):
            distribution.mean[index] = sample_value(box, rng, variable)
        return False
    _rank_samples(state, incumbent)
    if not update_distribution(distribution, state.ranking):
        return True
    is_resolved = _limit_deviations(state, box)
    return _has_stagnated(state, progress) or is_resolved or scalars.remaining_generations <= 0


@inner
def _rank_samples(state: CmaState, incumbent: np.ndarray) -> None:
    """Rank by cost. With violations, rank by the weighted sum of the ranks by cost and by violation."""
    ranking, keys, size, is_constrained = state.ranking, state.keys, len(state.ranking), False
    for sample in range(size):
        ranking[sample], keys[sample] = sample, state.violations[sample]
        is_constrained |= keys[sample] > 0
        if keys[sample] == math.inf:  # Prefer the undefined samples that are nearest to a defined point.
            distance = 0.0
            for index, variable in enumerate(state.variables):
                offset = state.points[sample, variable] - incumbent[variable]
                distance += abs(offset) / (state.distribution.scales[index] + 1e-300)
            keys[sample] = UNDEFINED_VIOLATION * (1e-50 + distance)
    if is_constrained:
        _replace_by_ranks(ranking, keys, VIOLATION_WEIGHT)
    costs = state.penalised_costs
    _sort_by_penalised_cost(state)
    if is_constrained:
        tied_rank = 0
        for rank in range(size):
            if costs[ranking[rank]] > costs[ranking[tied_rank]]:
                tied_rank = rank
            keys[ranking[rank]] += tied_rank
        sort_by_key(ranking, size, keys)


@inner
def _sort_by_penalised_cost(state: CmaState) -> None:
    """Without the penalty, a wide distribution settles on a bound, between a basin and its reflection."""
    ranking, costs, size = state.ranking, state.penalised_costs, len(state.ranking)
    copy_array(costs, state.costs)
    sort_by_key(ranking, size, costs)
    weight = BOUND_PENALTY * (costs[ranking[3 * size // 4]] - costs[ranking[size // 4]])
    is_changed = False
    for sample in range(size):
        if state.overshoots[sample] and weight < math.inf:
            costs[sample] += weight * state.overshoots[sample]
            is_changed = True
    if is_changed:
        sort_by_key(ranking, size, costs)


@inner
def _replace_by_ranks(ranking: np.ndarray, keys: np.ndarray, weight: float) -> None:
    """Replace each key by `weight` times its rank. Equal keys share the lowest of their ranks."""
    sort_by_key(ranking, len(ranking), keys)
    tied_rank, previous = 0, 0.0
    for rank, sample in enumerate(ranking):
        if keys[sample] > previous:
            tied_rank, previous = rank, keys[sample]
        keys[sample] = weight * tied_rank


@inner
def _limit_deviations(state: CmaState, box: Box) -> bool:
    """Keep integers changing, and samples near the box. Return whether the real variables have converged."""
    distribution, real_count, resolved_count = state.distribution, 0, 0
    for index, variable in enumerate(state.variables):
        deviation, width = get_deviation(distribution, index), get_range(box, variable)
        if box.is_integer[variable] and width:
            if deviation < state.scalars.min_integer_deviation:
                distribution.scales[index] *= state.scalars.min_integer_deviation / deviation
        else:
            magnitude = max(abs(distribution.mean[index]), 0.01 * min(width, 1.0))
            real_count += 1
            resolved_count += deviation <= RELATIVE_SPREAD * magnitude
        max_deviation = (width + 2 * get_margin(box, variable)) / 2
        if deviation > max_deviation:
            distribution.scales[index] *= max_deviation / deviation
    return 0 < real_count == resolved_count or not 1e-100 < distribution.scalars.step_size < 1e100


@inner
def _has_stagnated(state: CmaState, progress: VectorProgress) -> bool:
    scalars, ranking, size = state.scalars, state.ranking, len(state.ranking)
    median = state.costs[ranking[size // 2]]
    scalars.stagnation += 1
    if progress.incumbent_merit < scalars.record_merit or median < scalars.record_median:
        scalars.stagnation, scalars.record_merit = 0, progress.incumbent_merit
        scalars.record_median = min(scalars.record_median, median)
    min_cost, max_cost = math.inf, -math.inf
    for sample in ranking[: size - size // 4]:
        min_cost, max_cost = min(min_cost, state.costs[sample]), max(max_cost, state.costs[sample])
    tolerance = max(RELATIVE_SPREAD * abs(min_cost), scalars.rival_spread * (min_cost - scalars.rival_cost))
    is_feasible = is_feasible_energy(progress.incumbent_merit)
    scalars.flat_count = scalars.flat_count + 1 if is_feasible and max_cost - min_cost <= tolerance else 0
    return scalars.flat_count >= FLAT_LIMIT or scalars.stagnation >= scalars.stagnation_limit
