"""The winner of a tuning, the test of its gain, and the importance of each parameter."""

from dataclasses import dataclass

from solvers.core.parameters import Parameters
from solvers.experiments.formatting import format_assignment, format_p_value, join_phrases
from solvers.experiments.statistics import SIGNIFICANCE_LEVEL, MannWhitneyResult, run_mann_whitney_test
from solvers.experiments.tuning.importance import compute_importances
from solvers.experiments.tuning.scoring import list_candidates, rank_runs, score_search
from solvers.experiments.tuning.tuning import Tuning
from solvers.text import Text, format_number, join_sentences


@dataclass(frozen=True, eq=False)
class TuningAnalysis:
    tuning: Tuning
    scores: dict[int, float]  # The mean rank of each finished trial in the search.
    winner: int | None  # The leading trial, until the tuning is complete.
    importances: dict[str, float]  # By parameter, largest first. Empty with too few trials or no effect.
    test: MannWhitneyResult | None  # Of the winner against the default, once the tuning is complete.

    @property
    def parameters(self) -> Parameters | None:
        return None if self.winner is None else self.tuning.create_parameters(self.winner)

    @property
    def is_significant(self) -> bool:
        return self.test is not None and self.test.p < SIGNIFICANCE_LEVEL

    @property
    def is_gain_significant(self) -> bool:
        return self.test is not None and self.is_significant and self.test.effect_size > 0.5

    @property
    def verdict(self) -> str:
        if self.winner is None:
            return Text("No trial has finished yet.")
        values, domains = self.tuning.trials[self.winner], self.tuning.plan.searched_domains
        settings = join_phrases(
            [format_assignment(domain.field, values[domain.field.name]) for domain in domains]
        )
        if self.test is None:
            return Text("The leader so far is {settings}. It has not been validated.", settings=settings)
        evidence = Text(
            "{count} fresh seeds, Mann-Whitney {p}",
            count=format_number(self.tuning.plan.options.seeds),
            p=format_p_value(self.test.p),
        )
        if self.is_gain_significant:
            finding = Text("It is significantly better than the default ({evidence}).", evidence=evidence)
        elif self.is_significant:
            finding = Text(
                "The default is significantly better, so keep that ({evidence}).", evidence=evidence
            )
        else:
            finding = Text(
                "It does not differ significantly from the default ({evidence}).", evidence=evidence
            )
        return join_sentences(Text("The winner is {settings}.", settings=settings), finding)


def analyse_tuning(tuning: Tuning) -> TuningAnalysis:
    tuning = tuning.create_snapshot()
    scores = score_search(tuning)
    importances = compute_importances(tuning, scores)
    candidates = tuning.validation.trials if tuning.validation else list_candidates(tuning)
    return TuningAnalysis(tuning, scores, next(iter(candidates), None), importances, _test_winner(tuning))


def _test_winner(tuning: Tuning) -> MannWhitneyResult | None:
    """One observation is a seed's mean rank over the instances, so the test holds for these instances."""
    if not (validation := tuning.validation) or not tuning.is_complete:
        return None
    samples = [(trial, offset) for trial in validation.trials for offset in validation.seed_offsets]
    return run_mann_whitney_test(*rank_runs(tuning, samples).reshape(2, -1))
