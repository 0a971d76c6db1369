"""The normal distribution of CMA-ES and its update, as in Hansen's tutorial (2016).

Samples are drawn through the Cholesky factor of C (Krause, Arbonès and Igel 2016), which is much cheaper to
compute than the tutorial's eigendecomposition. Only lower triangles are stored. A diagonal matrix (Ros and
Hansen 2008) is stored as one column.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.vectors.algebra import compute_dot
from solvers.jit.decorators import inline, inner, outlined
from solvers.jit.records import Record

MIN_RELATIVE_PIVOT = 1e-15


class DistributionScalars(Record):
    step_size: float  # sigma
    is_diagonal: bool
    selection_mass: float  # mu_eff
    step_path_rate: float  # c_sigma
    damping: float  # d_sigma
    path_rate: float  # c_c
    rank_one_rate: float  # c_1
    rank_mu_rate: float  # c_mu
    generation: int = 0


class Distribution(NamedTuple):
    """A sample is mean + step_size * scales * step, where step = factor normal."""

    scalars: DistributionScalars
    weights: np.ndarray  # By rank. The positive ones sum to 1.
    mean: np.ndarray
    scales: np.ndarray
    covariance: np.ndarray
    factor: np.ndarray
    step_path: np.ndarray  # p_sigma
    path: np.ndarray  # p_c
    normals: np.ndarray  # (population size, n)
    steps: np.ndarray


def create_distribution(
    mean: np.ndarray, scales: np.ndarray, step_size: float, size: int, is_active: bool, is_diagonal: bool
) -> Distribution:
    n = len(mean)
    weights = math.log((size + 1) / 2) - np.log(np.arange(1, size + 1))
    positive, negative = weights[: size // 2], weights[size // 2 :]
    mass, negative_mass = (float(part.sum() ** 2 / (part @ part)) for part in (positive, negative))
    speedup = (n + 2) / 3 if is_diagonal else 1  # A diagonal has fewer entries to learn.
    rank_one_rate = speedup * 2 / ((n + 1.3) ** 2 + mass)
    rank_mu_rate = min(1 - rank_one_rate, speedup * 2 * (mass - 1.75 + 1 / mass) / ((n + 2) ** 2 + mass))
    negative_sum = min(
        1 + rank_one_rate / rank_mu_rate,
        1 + 2 * negative_mass / (mass + 2),
        (1 - rank_one_rate - rank_mu_rate) / (n * rank_mu_rate),
    )
    positive /= positive.sum()
    negative *= is_active * negative_sum / -negative.sum()
    step_path_rate = (mass + 2) / (n + mass + 3)
    scalars = DistributionScalars(
        step_size=step_size,
        is_diagonal=is_diagonal,
        selection_mass=mass,
        step_path_rate=step_path_rate,
        damping=1 + 2 * max(0, math.sqrt((mass - 1) / (n + 1)) - 1) + step_path_rate,
        path_rate=(4 + mass / n) / (n + 4 + 2 * mass / n),
        rank_one_rate=rank_one_rate,
        rank_mu_rate=rank_mu_rate,
    )
    identity = np.ones((n, 1)) if is_diagonal else np.eye(n)
    paths, samples = (np.zeros(n), np.zeros(n)), (np.zeros((size, n)), np.zeros((size, n)))
    return Distribution(scalars, weights, mean, scales, identity, identity.copy(), *paths, *samples)


@inline
def get_deviation(distribution: Distribution, index: int) -> float:
    """Return the standard deviation of coordinate `index`."""
    variance = distribution.covariance[index, 0 if distribution.scalars.is_diagonal else index]
    return distribution.scalars.step_size * distribution.scales[index] * math.sqrt(variance)


@inner
def sample_step(distribution: Distribution, rng: Generator, sample: int) -> None:
    normal, step, factor = distribution.normals[sample], distribution.steps[sample], distribution.factor
    for row in range(len(normal)):
        normal[row] = rng.standard_normal()
    if distribution.scalars.is_diagonal:
        for row in range(len(normal)):
            step[row] = factor[row, 0] * normal[row]
        return
    for row in range(len(normal)):
        total = 0.0
        for column in range(row + 1):
            total += factor[row, column] * normal[column]
        step[row] = total


@outlined
def update_distribution(distribution: Distribution, ranking: np.ndarray) -> bool:
    """Adapt to the samples in `ranking`, best first. Return False if C has become singular."""
    scalars, weights, n = distribution.scalars, distribution.weights, len(distribution.mean)
    step_path, path, step_rate, rate = (
        distribution.step_path,
        distribution.path,
        scalars.step_path_rate,
        scalars.path_rate,
    )
    scalars.generation += 1
    step_gain = math.sqrt(step_rate * (2 - step_rate) * scalars.selection_mass)
    for index in range(n):
        mean_normal = _compute_weighted_mean(distribution.normals, index, weights, ranking)
        step_path[index] = (1 - step_rate) * step_path[index] + step_gain * mean_normal
    length = math.sqrt(compute_dot(step_path, step_path))
    expected_length = math.sqrt(n) * (1 - 1 / (4 * n) + 1 / (21 * n * n))
    # While the step size is far too small, the path would stretch C too quickly.
    start_up = math.sqrt(1 - (1 - step_rate) ** (2.0 * scalars.generation))
    is_stalled = length >= (1.4 + 2 / (n + 1)) * expected_length * start_up
    gain = 0.0 if is_stalled else math.sqrt(rate * (2 - rate) * scalars.selection_mass)
    for index in range(n):
        mean_step = _compute_weighted_mean(distribution.steps, index, weights, ranking)
        distribution.mean[index] += scalars.step_size * distribution.scales[index] * mean_step
        path[index] = (1 - rate) * path[index] + gain * mean_step
    _update_covariance(distribution, ranking, rate * (2 - rate) if is_stalled else 0.0)
    scalars.step_size *= math.exp(min(step_rate / scalars.damping * (length / expected_length - 1), 1.0))
    return _factorise_covariance(distribution)


@inner
def _compute_weighted_mean(
    samples: np.ndarray, index: int, weights: np.ndarray, ranking: np.ndarray
) -> float:
    total = 0.0
    for rank in range(len(ranking) // 2):
        total += weights[rank] * samples[ranking[rank], index]
    return total


@inner
def _update_covariance(distribution: Distribution, ranking: np.ndarray, lost_variance: float) -> None:
    scalars, covariance, weights = distribution.scalars, distribution.covariance, distribution.weights
    decay = 1 - scalars.rank_one_rate * (1 - lost_variance)
    for weight in weights:
        decay -= scalars.rank_mu_rate * weight
    for row in range(len(covariance)):
        for column in range(min(row + 1, covariance.shape[1])):
            covariance[row, column] *= decay
    _add_outer_product(covariance, scalars.rank_one_rate, distribution.path)
    for rank, sample in enumerate(ranking):
        weight = scalars.rank_mu_rate * weights[rank]
        if weight < 0:  # Normalising the step keeps C positive definite.
            weight *= len(covariance) / compute_dot(
                distribution.normals[sample], distribution.normals[sample]
            )
        if weight:
            _add_outer_product(covariance, weight, distribution.steps[sample])


@outlined
def _add_outer_product(matrix: np.ndarray, weight: float, vector: np.ndarray) -> None:
    if matrix.shape[1] == 1:
        for row in range(len(vector)):
            matrix[row, 0] += weight * vector[row] * vector[row]
        return
    for row in range(len(vector)):
        multiple, entries = weight * vector[row], matrix[row]
        for column in range(row + 1):
            entries[column] += multiple * vector[column]


@inner
def _factorise_covariance(distribution: Distribution) -> bool:
    covariance, factor = distribution.covariance, distribution.factor
    for row in range(len(covariance)):
        diagonal = 0 if distribution.scalars.is_diagonal else row
        for column in range(diagonal + 1):
            total = covariance[row, column]
            for index in range(column):
                total -= factor[row, index] * factor[column, index]
            if column < diagonal:
                factor[row, column] = total / factor[column, column]
            elif total > MIN_RELATIVE_PIVOT * covariance[row, column] + 1e-200:
                factor[row, column] = math.sqrt(total)
            else:
                return False
    return True
