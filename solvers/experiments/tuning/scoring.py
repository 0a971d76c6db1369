"""Scores runs by their rank on each instance, so that no instance's units or outliers dominate."""

from collections.abc import Mapping, Sequence

import numpy as np

from solvers.experiments.tuning.tuning import Round, RunKey, RunSummary, Tuning

TIE_DIGITS = 12  # Costs that agree to this many digits differ only by rounding.
NEIGHBOUR_COUNTS = (2, 4, 8, 16, 32)


def get_effort(tuning: Tuning, run: RunSummary) -> float:
    """Steps keep a tuning without a time limit repeatable."""
    return run.steps if tuning.plan.run_budget.time is None else run.seconds


def rank_runs(tuning: Tuning, samples: Sequence[tuple[int, int]]) -> np.ndarray:
    """Return the mean rank over the instances of each (trial, seed offset), from 0 for the best to 1."""
    from scipy import stats

    plan, ranks = tuning.plan, np.zeros(len(samples))
    for index, instance in enumerate(plan.instances if samples else ()):
        sign = -1 if plan.problem.is_maximisation(instance) else 1
        runs = (tuning.runs[RunKey(trial, index, seed_offset)] for trial, seed_offset in samples)
        sort_keys = [_get_sort_key(tuning, run, sign) for run in runs]
        ranks += stats.rankdata(np.unique(sort_keys, axis=0, return_inverse=True)[1]) - 1
    return ranks / (len(plan.instances) * max(len(samples) - 1, 1))


def score_search(tuning: Tuning) -> dict[int, float]:
    """Return the mean rank of each trial whose search runs have all finished."""
    return score_trials(tuning, tuning.list_rounds("search"))


def score_trials(
    tuning: Tuning, rounds: Sequence[Round], trials: Sequence[int] | None = None
) -> dict[int, float]:
    """Return the mean rank of the finished runs of each trial in `rounds`, optionally only among `trials`."""
    instances = range(len(tuning.plan.instances))
    samples = [
        (trial, seed_offset)
        for round_ in rounds
        for trial in round_.trials
        for seed_offset in round_.seed_offsets
        if (trials is None or trial in trials)
        and all(RunKey(trial, instance, seed_offset) in tuning.runs for instance in instances)
    ]
    ranks_by_trial: dict[int, list[float]] = {}
    for (trial, _), rank in zip(samples, rank_runs(tuning, samples), strict=True):
        ranks_by_trial.setdefault(trial, []).append(rank)
    return {trial: float(np.mean(ranks)) for trial, ranks in ranks_by_trial.items()}


def is_mostly_tied(scores: Mapping[int, float]) -> bool:
    """Return whether over half the trials share the best score, so that the best ones are arbitrary."""
    return len(scores) > 2 and 2 * list(scores.values()).count(min(scores.values())) > len(scores)


def list_candidates(tuning: Tuning) -> list[int]:
    """Return the trials that can still win, best first. A trial with a failed search run cannot."""
    races = [round_ for round_ in tuning.list_rounds("race") if tuning.is_round_complete(round_)]
    if races:
        return _sort_trials(score_trials(tuning, races, races[-1].trials), races[-1].trials)
    failed = {key.trial for key, run in tuning.runs.items() if run.error}
    scores = smooth_scores(tuning, score_search(tuning))
    return _sort_trials(scores, [trial for trial in scores if trial not in failed])


def smooth_scores(tuning: Tuning, scores: dict[int, float]) -> dict[int, float]:
    """Average each score with those of the nearest trials, since the best single run is mostly the luckiest.

    The number of neighbours is the one that best predicts a trial's own score.
    """
    from scipy.spatial import KDTree

    if not (counts := [count for count in NEIGHBOUR_COUNTS if 4 * count <= len(scores)]):
        return scores
    domains, values = tuning.plan.searched_domains, np.array(list(scores.values()))
    points = [
        np.concatenate(
            [domain.get_coordinates(tuning.trials[trial][domain.field.name]) for domain in domains]
        )
        for trial in scores
    ]
    neighbours = KDTree(points).query(points, counts[-1] + 1)[1]
    # Among trials at one point, a trial need not be its own first neighbour.
    order = np.argsort(neighbours == np.arange(len(values))[:, None], axis=1, kind="stable")
    neighbour_values = values[np.take_along_axis(neighbours, order, axis=1)]
    count = min(counts, key=lambda count: np.mean((neighbour_values[:, :count].mean(axis=1) - values) ** 2))
    smoothed = (values + neighbour_values[:, :count].sum(axis=1)) / (count + 1)
    return dict(zip(scores, smoothed.tolist(), strict=True))


def _sort_trials(scores: Mapping[int, float], trials: Sequence[int]) -> list[int]:
    return sorted(trials, key=scores.__getitem__)


def _get_sort_key(tuning: Tuning, run: RunSummary, sign: int) -> tuple[float, float]:
    if run.cost is None:
        return 2, bool(run.error)
    return (0, get_effort(tuning, run)) if run.is_success else (1, float(f"{sign * run.cost:.{TIE_DIGITS}g}"))
