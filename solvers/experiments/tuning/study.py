"""The use of Optuna. Ranks change as trials are added, so each call builds a new study from the trials."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import optuna
from optuna.distributions import (
    BaseDistribution,
    CategoricalDistribution,
    FloatDistribution,
    IntDistribution,
)

from solvers.experiments.tuning.domains import Choices, Domain, Interval
from solvers.experiments.tuning.tuning import Tuning

MIN_RANDOM_TRIALS = 10
RANDOM_FRACTION = 0.2  # Of the runs. Without enough random trials, one lucky run would attract the search.

optuna.logging.set_verbosity(optuna.logging.WARNING)


def sample_trials(tuning: Tuning, scores: Mapping[int, float], count: int) -> list[dict[str, Any]]:
    """Return the values of the next `count` trials. They depend only on the seed and on `scores`."""
    plan = tuning.plan
    sampler = optuna.samplers.TPESampler(
        n_startup_trials=max(MIN_RANDOM_TRIALS, round(RANDOM_FRACTION * plan.passes)),
        seed=int(np.random.SeedSequence([plan.budget.seed, len(tuning.trials)]).generate_state(1)[0]),
    )
    study, distributions = _create_study(tuning, scores, sampler), _create_distributions(tuning)
    samples = [study.ask(distributions).params for _ in range(count)]
    return [
        {
            domain.field.name: _round_value(domain, sample[domain.field.name])
            for domain in plan.searched_domains
        }
        for sample in samples
    ]


def _create_study(
    tuning: Tuning, scores: Mapping[int, float], sampler: optuna.samplers.BaseSampler
) -> optuna.Study:
    study, distributions = optuna.create_study(sampler=sampler), _create_distributions(tuning)
    study.add_trials(
        optuna.trial.create_trial(params=tuning.trials[trial], distributions=distributions, value=score)
        for trial, score in scores.items()
    )
    return study


def _create_distributions(tuning: Tuning) -> dict[str, BaseDistribution]:
    return {domain.field.name: _create_distribution(domain) for domain in tuning.plan.searched_domains}


def _create_distribution(domain: Domain) -> BaseDistribution:
    if isinstance(domain, Choices):
        return CategoricalDistribution(domain.values)
    if domain.field.value_type is int:
        return IntDistribution(int(domain.low), int(domain.high), log=domain.is_log)
    return FloatDistribution(domain.low, domain.high, log=domain.is_log)


def _round_value(domain: Domain, value: Any) -> Any:
    return domain.round_value(value) if isinstance(domain, Interval) else value
