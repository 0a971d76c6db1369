"""The design of an experiment: instances, algorithms, presets, sweeps, seeds and one budget."""

import dataclasses
import functools
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from solvers.core.algorithm import Algorithm
from solvers.core.parameters import ParameterInfo, Parameters, parse_parameters, to_dict
from solvers.core.problem import Instance, Problem
from solvers.errors import InputError
from solvers.experiments.formatting import join_names, join_phrases
from solvers.experiments.variants import Entrant, Sweep, Variant, build_variants, number_duplicates
from solvers.problems import get_problem_for
from solvers.runs.budget import Budget, count_cores
from solvers.runs.request import Request
from solvers.text import Text, Title, format_number

MAX_RUNS = 50_000
DEFAULT_MIXED_SECONDS = 1.0  # The time limit of each run, if algorithms differ and the budget has no limit.


class ReplicationOptions(Parameters, frozen=True):
    seeds: Annotated[
        int,
        ParameterInfo("Seeds", "Runs of each configuration on each instance.", minimum=1, is_basic=True),
    ] = 10


Evaluations = Annotated[
    int | None,
    ParameterInfo(
        "Evaluations",
        "Cost evaluations of a solution or a move in each run. Every configuration must count them.",
        minimum=1,
        maximum=1e15,
        none_label="no limit",
    ),
]


class EvaluationOptions(Parameters, frozen=True):
    evaluations: Evaluations = None


class RunIndex(NamedTuple):
    """The indices that identify one run of a plan."""

    instance: int
    variant: int
    replication: int


@dataclass(frozen=True, eq=False)
class Plan:
    """Construction raises InputError if the plan is invalid."""

    instances: tuple[Instance, ...]
    entrants: tuple[Entrant, ...]
    sweeps: tuple[Sweep, ...] = ()
    seeds: int = ReplicationOptions().seeds
    budget: Budget = field(default_factory=Budget)  # `seed` is the first seed; `threads` is parallel runs.
    title: str = ""
    evaluations: int | None = None  # The limit of each run, in place of `budget.steps`.

    def __post_init__(self) -> None:
        if not self.instances:
            raise InputError(Text("The experiment is empty: select at least one instance."))
        get_common_problem(self.instances)
        if not self.entrants:
            raise InputError(Text("The experiment is empty: select at least one algorithm."))
        entrants = tuple(entrant.resolve_preset(self.problem) for entrant in self.entrants)
        object.__setattr__(self, "entrants", entrants)
        self._validate_evaluations()
        parse_parameters(ReplicationOptions, {"seeds": self.seeds})
        if self.run_count > MAX_RUNS:
            message = Text(
                "The experiment has {count} runs, but may have at most {limit}. Use fewer seeds or values.",
                count=format_number(self.run_count),
                limit=format_number(MAX_RUNS),
            )
            raise InputError(message)
        parse_parameters(Budget, to_dict(self.budget) | {"seed": self.budget.seed + self.seeds - 1})

    @property
    def problem(self) -> Problem:
        return get_problem_for(self.instances[0])

    @property
    def name(self) -> str:
        """The title, or else a summary of the algorithms, swept parameters and instances."""
        if self.title:
            return self.title if isinstance(self.title, Text) else Title(self.title)
        titles = dict.fromkeys(Text(variant.algorithm.title) for variant in self.variants)
        labels = dict.fromkeys(
            Text(field.info.label) for variant in self.variants for field in variant.swept_values
        )
        subject = join_phrases([*titles, *labels])
        if len(titles) > 2:
            subject = Text("{count} algorithms", count=len(titles))
        count = len(self.instances)
        instances = self.instance_names[0] if count == 1 else Text("{count} instances", count=count)
        return Text("{subject} on {instances}", subject=subject, instances=instances)

    @property
    def run_count(self) -> int:
        return len(self.instances) * len(self.variants) * self.seeds

    @property
    def at_once(self) -> int:
        """The number of parallel runs. More than one per core would distort their timings."""
        return min(self.budget.threads or self.run_count, count_cores(), self.run_count)

    @property
    def has_mixed_algorithms(self) -> bool:
        return len({entrant.algorithm for entrant in self.entrants}) > 1

    @functools.cached_property
    def run_budget(self) -> Budget:
        """Steps of different algorithms are not comparable, so these default to equal time limits."""
        budget = msgspec.structs.replace(self.budget, threads=1, steps=self.evaluations or self.budget.steps)
        if self.has_mixed_algorithms and budget.time is None and budget.steps is None:
            return msgspec.structs.replace(budget, time=DEFAULT_MIXED_SECONDS)
        return budget

    @property
    def source_paths(self) -> tuple[Path, ...]:
        return tuple(path for instance in self.instances for path in instance.source_paths)

    @property
    def has_untrusted_code(self) -> bool:
        return any(instance.has_untrusted_code for instance in self.instances)

    @functools.cached_property
    def instance_names(self) -> list[str]:
        return number_duplicates(
            [Title(instance.title) or self.problem.describe_instance(instance) for instance in self.instances]
        )

    @functools.cached_property
    def variants(self) -> tuple[Variant, ...]:
        return build_variants(self.problem, self.entrants, self.sweeps)

    def replace_instances(self, replacements: Mapping[Instance, Instance]) -> Plan:
        instances = tuple(replacements.get(instance, instance) for instance in self.instances)
        return dataclasses.replace(self, instances=instances)

    def is_equivalent(self, other: Plan) -> bool:
        """Return whether `other` specifies the same runs, however its sweep values are formatted."""
        key, other_key = (
            [plan.entrants, plan.instances, plan.seeds, plan.budget, plan.evaluations]
            + [(variant.label, variant.parameters) for variant in plan.variants]
            for plan in (self, other)
        )
        return key == other_key

    def iter_runs(self) -> Iterator[RunIndex]:
        """Iterate seed by seed, so that stopping early or a slow period affects all variants equally."""
        ranges = range(self.seeds), range(len(self.instances)), range(len(self.variants))
        for replication, instance, variant in itertools.product(*ranges):
            yield RunIndex(instance, variant, replication)

    def create_request(self, index: RunIndex) -> Request:
        variant, instance = self.variants[index.variant], self.instances[index.instance]
        budget = msgspec.structs.replace(self.run_budget, seed=self.budget.seed + index.replication)
        preset = variant.entrant.base_preset
        return Request(self.problem, instance, variant.algorithm, variant.parameters, budget, preset)

    def counts_evaluations(self, variant: Variant) -> bool:
        """Return whether each step of `variant` is one cost evaluation, on every instance."""
        algorithm = variant.algorithm
        resolved = [(algorithm, variant.parameters)]
        if algorithm.select:
            resolved = [algorithm.select(instance, self.run_budget) for instance in self.instances]
        return all(selected.counts_evaluations(parameters) for selected, parameters in resolved)

    def _validate_evaluations(self) -> None:
        count = parse_parameters(EvaluationOptions, {"evaluations": self.evaluations}).evaluations
        object.__setattr__(self, "evaluations", count)
        if count is None:
            return
        if self.budget.steps is not None:
            raise InputError(Text("Limit either the steps or the evaluations, not both."), "evaluations")
        if labels := [variant.label for variant in self.variants if not self.counts_evaluations(variant)]:
            message = Text(
                "Evaluations cannot be counted for {names}, where a step is not one cost evaluation. "
                "Limit the time instead, or turn off any local search.",
                names=join_names(labels),
            )
            raise InputError(message, "evaluations")


def get_common_problem(instances: Sequence[Instance]) -> Problem:
    problem, *others = {get_problem_for(instance) for instance in instances}
    if others:
        raise InputError(Text("The instances of an experiment must all be of one problem."))
    return problem


def split_values(text: str) -> tuple[str, ...]:
    return tuple(value.strip() for value in text.split(",") if value.strip())


def find_applicable_algorithms(instances: Sequence[Instance]) -> list[Algorithm]:
    """Return the algorithms that accept all `instances`, except those that only select another."""
    problem = get_common_problem(instances)

    def is_applicable(algorithm: Algorithm) -> bool:
        try:
            for instance in instances:
                Request(problem, instance, algorithm, algorithm.create_parameters()).resolve_algorithm()
        except InputError:
            return False
        return True

    offered = problem.list_algorithms(instances[0])
    return [algorithm for algorithm in offered if not algorithm.select and is_applicable(algorithm)]
