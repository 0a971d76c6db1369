"""A tuning plan with its trials and finished runs."""

import dataclasses
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import msgspec

from solvers.core.parameters import Parameters, to_dict
from solvers.experiments.tuning.plan import TuningPlan

DEFAULT_TRIAL = -1  # Stands for the default configuration, in the validation.
type Stage = Literal["search", "race", "validation"]


class Round(msgspec.Struct, frozen=True):
    """Each of `trials` runs on each instance with the same seeds, which no other round uses."""

    stage: Stage
    trials: tuple[int, ...]
    seed_offset: int
    seed_count: int

    @property
    def seed_offsets(self) -> range:
        return range(self.seed_offset, self.seed_offset + self.seed_count)


class RunKey(NamedTuple):
    trial: int
    instance: int
    seed_offset: int


class RunSummary(msgspec.Struct, frozen=True):
    cost: float | None = None
    seconds: float = 0.0
    steps: int = 0
    is_success: bool = False  # It reached the target or proved optimality, so its effort counts.
    error: str = ""


@dataclass(eq=False)
class Tuning:
    plan: TuningPlan
    trials: list[dict[str, Any]] = field(default_factory=list)  # The values of the searched parameters.
    rounds: list[Round] = field(default_factory=list)
    runs: dict[RunKey, RunSummary] = field(default_factory=dict)

    @property
    def validation(self) -> Round | None:
        return self.rounds[-1] if self.rounds and self.rounds[-1].stage == "validation" else None

    @property
    def is_complete(self) -> bool:
        return self.validation is not None and self.is_round_complete(self.validation)

    def get_values(self, trial: int) -> dict[str, Any]:
        return {} if trial == DEFAULT_TRIAL else self.trials[trial]

    def create_parameters(self, trial: int) -> Parameters:
        return self.plan.create_parameters(self.get_values(trial))

    def list_rounds(self, stage: Stage) -> list[Round]:
        return [round_ for round_ in self.rounds if round_.stage == stage]

    def list_keys(self, round_: Round) -> list[RunKey]:
        instances = range(len(self.plan.instances))
        return [
            RunKey(trial, instance, seed_offset)
            for trial in round_.trials
            for instance in instances
            for seed_offset in round_.seed_offsets
        ]

    def is_round_complete(self, round_: Round) -> bool:
        return all(key in self.runs for key in self.list_keys(round_))

    def create_snapshot(self) -> Tuning:
        """Return a copy that is safe to read while runs continue. Each list is copied before its targets."""
        runs, rounds = self.runs.copy(), self.rounds.copy()
        return Tuning(self.plan, self.trials.copy(), rounds, runs)

    def trust_code(self) -> Tuning:
        """Return a copy in which the code of every instance may run."""
        instances = tuple(instance.trust_code() for instance in self.plan.instances)
        return dataclasses.replace(
            self.create_snapshot(), plan=dataclasses.replace(self.plan, instances=instances)
        )

    def with_plan(self, plan: TuningPlan) -> Tuning:
        """Return a tuning for `plan` that keeps every run which it can use.

        More search runs continue the search and repeat the later stages. More seeds extend the validation.
        """
        old, new = self.plan.options, plan.options
        if _get_search_key(plan) != _get_search_key(self.plan) or new.runs < old.runs:
            return Tuning(plan)
        rounds = self.list_rounds("search") if plan.passes > self.plan.passes else self.rounds
        rounds = [
            msgspec.structs.replace(round_, seed_count=new.seeds) if round_.stage == "validation" else round_
            for round_ in rounds
        ]
        tuning = dataclasses.replace(self, plan=plan, trials=self.trials.copy(), rounds=rounds, runs={})
        keys = (key for round_ in rounds for key in tuning.list_keys(round_))
        tuning.runs = {key: self.runs[key] for key in keys if key in self.runs}
        return tuning


def _get_search_key(plan: TuningPlan) -> tuple[Any, ...]:
    budget = to_dict(plan.run_budget) | {"threads": None}
    return plan.instances, plan.algorithm, plan.base_values, plan.searched_domains, budget
