"""How much each parameter matters, by an analysis of variance of the trials' scores.

Optuna's PED-ANOVA is not used: its divergence is bounded for a choice of two values but not for a range, so
it can rank a decisive choice below a parameter that has no effect.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from solvers.experiments.tuning.domains import Domain, Interval
from solvers.experiments.tuning.scoring import is_mostly_tied
from solvers.experiments.tuning.tuning import Tuning

MIN_IMPORTANCE_TRIALS = 20
MIN_KNOTS, MAX_KNOTS, TRIALS_PER_KNOT = 3, 7, 5


def compute_importances(tuning: Tuning, scores: Mapping[int, float]) -> dict[str, float]:
    """Return each parameter's share, largest first. It is empty with too few trials, or with no effect."""
    if len(scores) < MIN_IMPORTANCE_TRIALS or is_mostly_tied(scores):
        return {}
    domains = tuning.plan.searched_domains
    knot_count = int(np.clip(len(scores) // (TRIALS_PER_KNOT * len(domains)), MIN_KNOTS, MAX_KNOTS))
    bases = [
        _build_basis(domain, [tuning.trials[trial][domain.field.name] for trial in scores], knot_count)
        for domain in domains
    ]
    effects = compute_main_effects(bases, np.array(list(scores.values())))
    if not (total := sum(effects)):
        return {}
    shares = {domain.field.name: effect / total for domain, effect in zip(domains, effects, strict=True)}
    return dict(sorted(shares.items(), key=lambda item: -item[1]))


def compute_main_effects(bases: Sequence[np.ndarray], scores: np.ndarray) -> list[float]:
    """Return the sum of squares that only each basis explains, less what noise would give it."""
    residual, rank = _fit_scores(bases, scores)
    noise_variance, effects = residual / max(len(scores) - rank, 1), []
    for index in range(len(bases)):
        other_residual, other_rank = _fit_scores([*bases[:index], *bases[index + 1 :]], scores)
        effects.append(max(round(other_residual - residual - (rank - other_rank) * noise_variance, 9), 0.0))
    return effects


def _fit_scores(bases: Sequence[np.ndarray], scores: np.ndarray) -> tuple[float, int]:
    """Return the residual sum of squares and the rank of a least-squares fit."""
    matrix = np.column_stack([np.ones(len(scores)), *bases])
    weights, _, rank, _ = np.linalg.lstsq(matrix, scores)
    return float(np.square(matrix @ weights - scores).sum()), int(rank)


def _build_basis(domain: Domain, values: Sequence[Any], knot_count: int) -> np.ndarray:
    """Return an indicator for each choice, or the basis of a piecewise linear function of a range."""
    coordinates = np.array([domain.get_coordinates(value) for value in values], float)
    if not isinstance(domain, Interval):
        return coordinates
    return np.maximum(1 - np.abs(coordinates * (knot_count - 1) - np.arange(knot_count)), 0)
