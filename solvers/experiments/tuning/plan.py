"""The design of a tuning: instances, one algorithm, parameter domains and a number of runs."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import msgspec

from solvers.core.algorithm import Algorithm
from solvers.core.parameters import ParameterInfo, Parameters, get_fields, parse_parameters, to_dict
from solvers.core.problem import Instance, Problem
from solvers.errors import InputError
from solvers.experiments.plan import DEFAULT_MIXED_SECONDS, Entrant, Plan, get_common_problem
from solvers.experiments.tuning.domains import Choices, Domain, Interval, parse_domains
from solvers.runs.budget import Budget
from solvers.storage.presets import resolve_preset
from solvers.text import Text

MIN_TRIALS = 2


class TuningOptions(Parameters, frozen=True):
    runs: Annotated[
        int,
        ParameterInfo(
            "Search runs",
            "The runs that look for the best configuration. A trial takes one on each instance.",
            minimum=MIN_TRIALS,
            maximum=10_000,
            is_basic=True,
        ),
    ] = 150
    seeds: Annotated[
        int,
        ParameterInfo(
            "Validation seeds",
            "Afterwards the winner and the default each run with this many unused seeds on each instance.",
            minimum=4,  # With fewer, no difference can be significant.
            maximum=1000,
            is_basic=True,
        ),
    ] = 10


@dataclass(frozen=True, eq=False)
class TuningPlan:
    """Construction raises InputError if the plan is invalid. `parse_domains` describes `settings`."""

    instances: tuple[Instance, ...]
    algorithm_name: str
    settings: Mapping[str, Any]
    preset: str = "default"
    options: TuningOptions = field(default_factory=TuningOptions)
    budget: Budget = field(default_factory=Budget)  # `seed` is the first seed; `threads` is parallel runs.
    preset_values: dict[str, Any] | None = None  # Those of a named preset. Construction reads them if None.

    def __post_init__(self) -> None:
        if not self.instances:
            raise InputError(Text("Select at least one instance to tune on."))
        if self.algorithm.select or not get_fields(self.algorithm.parameters):
            text = Text("{algorithm} has no parameters to tune.", algorithm=self.algorithm_name)
            raise InputError(text, "algorithm")
        parse_parameters(TuningOptions, to_dict(self.options))
        if self.preset not in self.algorithm.preset_names and self.preset_values is None:
            preset, values = resolve_preset(self.problem, self.algorithm, self.preset)
            object.__setattr__(
                self, "preset_values", to_dict(self.algorithm.create_parameters(preset, values))
            )
        if not self.searched_domains:
            names = ", ".join(field.name for field in get_fields(self.algorithm.parameters))
            raise InputError(
                Text(
                    "Give a parameter a range to search, as LOW:HIGH or A,B,C. There are: {names}.",
                    names=names,
                )
            )
        if self.options.runs < MIN_TRIALS * len(self.instances):
            text = Text(
                "{count} instances need at least {minimum} runs.",
                count=len(self.instances),
                minimum=MIN_TRIALS * len(self.instances),
            )
            raise InputError(text, "runs")
        self.create_parameters({})
        for domain in self.searched_domains:
            self._check_effect(domain)
        self.create_round_plan([{}], self.options.runs, self.options.seeds)  # Checks the last seed.

    @property
    def problem(self) -> Problem:
        return get_common_problem(self.instances)

    @functools.cached_property
    def algorithm(self) -> Algorithm:
        return self.problem.get_algorithm(self.algorithm_name)

    @functools.cached_property
    def domains(self) -> tuple[Domain, ...]:
        return parse_domains(self.algorithm, self.settings)

    @functools.cached_property
    def searched_domains(self) -> tuple[Domain, ...]:
        return tuple(
            domain for domain in self.domains if isinstance(domain, Interval) or len(domain.values) > 1
        )

    @functools.cached_property
    def base_values(self) -> dict[str, Any]:
        """The preset with the fixed values applied: the default, against which the winner is validated."""
        preset, values = (self.preset, {}) if self.preset_values is None else ("default", self.preset_values)
        fixed = {
            domain.field.name: domain.values[0]
            for domain in self.domains
            if isinstance(domain, Choices) and domain not in self.searched_domains
        }
        return to_dict(self.algorithm.create_parameters(preset, values | fixed))

    @functools.cached_property
    def run_budget(self) -> Budget:
        """Without a limit, the configuration that runs longest would win."""
        limits = to_dict(self.budget) | dict.fromkeys(("target", "seed", "threads"))
        if any(limits.values()):
            return self.budget
        return msgspec.structs.replace(self.budget, time=DEFAULT_MIXED_SECONDS)

    @property
    def source_paths(self) -> tuple[Path, ...]:
        return self.create_round_plan([{}], 0, 1).source_paths

    @functools.cached_property
    def instance_names(self) -> list[str]:
        return self.create_round_plan([{}], 0, 1).instance_names

    @property
    def passes(self) -> int:
        """How often the search and the race together can run a configuration on all instances."""
        return self.options.runs // len(self.instances)

    @property
    def run_count(self) -> int:
        return (self.passes + 2 * self.options.seeds) * len(self.instances)

    def create_parameters(self, values: Mapping[str, Any]) -> Parameters:
        """Raise InputError if the searched `values` contradict one another or a fixed value."""
        return self.algorithm.create_parameters(changes=self.base_values | dict(values))

    def create_round_plan(
        self, configurations: Sequence[Mapping[str, Any]], seed_offset: int, seed_count: int
    ) -> Plan:
        entrants = tuple(
            Entrant(self.algorithm.name, str(index), self.base_values | dict(values))
            for index, values in enumerate(configurations)
        )
        budget = msgspec.structs.replace(self.run_budget, seed=self.budget.seed + seed_offset)
        return Plan(self.instances, entrants, seeds=seed_count, budget=budget)

    def _check_effect(self, domain: Domain) -> None:
        """Refuse to search a parameter that no permitted configuration uses."""
        searched = {other.field.name: other for other in self.searched_domains}
        for name, required in domain.field.info.applies_when.items():
            other = searched.get(name)
            possible = [self.base_values[name]] if other is None else getattr(other, "values", ())
            if not set(possible) & set(required):
                text = Text(
                    "{key} has no effect unless {other} is {values}.",
                    key=domain.field.name,
                    other=name,
                    values=Choices(domain.field, required).format_setting(),
                )
                raise InputError(text, domain.field.name)
