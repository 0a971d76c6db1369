"""A plan with the outcomes of its finished runs."""

import dataclasses
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from solvers.core.parameters import ParameterInfo, Parameters
from solvers.core.problem import Instance
from solvers.experiments.environment import Environment
from solvers.experiments.plan import Plan, RunIndex
from solvers.runs.result import Result


class RankingOptions(Parameters, frozen=True):
    """How finished runs are ranked. Changing these repeats no run."""

    measure: Annotated[
        str,
        ParameterInfo(
            "Rank by",
            "Automatic is the cost, unless there is a target or several configurations always prove "
            "optimality.",
            choices={
                "automatic": "Automatic",
                "cost": "Cost",
                "time": "Time to target",
                "steps": "Steps to target",
            },
            is_basic=True,
        ),
    ] = "automatic"
    within: Annotated[
        float,
        ParameterInfo(
            "Success tolerance (%)",
            "Without a target, a run succeeds if it comes this close to the optimum or the best known cost.",
            minimum=0,
            maximum=1e6,
            is_basic=True,
        ),
    ] = 0.0


@dataclass(frozen=True)
class Failure:
    """A run that raised an error. A run that only found no solution has a Result."""

    message: str


type Outcome = Result | Failure


@dataclass(eq=False)
class Experiment:
    plan: Plan
    outcomes: dict[RunIndex, Outcome] = field(default_factory=dict)
    judging: RankingOptions = field(default_factory=RankingOptions)
    environments: tuple[Environment, ...] = ()  # The distinct ones in which runs were executed.
    # The arguments of `annealab compare` that specify the instances and configurations, if they are known.
    design_arguments: tuple[str, ...] = ()

    @property
    def results(self) -> dict[RunIndex, Result]:
        outcomes = self.outcomes.copy()  # Another thread may be adding to them.
        return {index: outcome for index, outcome in outcomes.items() if isinstance(outcome, Result)}

    def list_pending_runs(self) -> list[RunIndex]:
        """Failed runs are included, since the failure may have been transient."""
        return [index for index in self.plan.iter_runs() if not isinstance(self.outcomes.get(index), Result)]

    def create_snapshot(self) -> Experiment:
        """Return a copy that is safe to read while runs continue."""
        outcomes = self.outcomes.copy()
        return Experiment(self.plan, outcomes, self.judging, self.environments, self.design_arguments)

    def replace_instances(self, replacements: Mapping[Instance, Instance]) -> Experiment:
        """Keep every outcome, so a replacement may differ only in its reference or trust."""
        copy = self.create_snapshot()
        copy.plan = self.plan.replace_instances(replacements)
        for index, result in copy.results.items():
            request = dataclasses.replace(result.request, instance=copy.plan.instances[index.instance])
            copy.outcomes[index] = dataclasses.replace(result, request=request)
        return copy

    def trust_code(self) -> Experiment:
        """Return a copy in which the code of every instance may run."""
        return self.replace_instances({instance: instance.trust_code() for instance in self.plan.instances})

    def with_plan(self, plan: Plan) -> Experiment:
        """Return an experiment for `plan` that reuses the result of every run common to both plans."""
        results_by_key = defaultdict(list)
        for index, result in self.results.items():
            results_by_key[_get_run_key(self.plan, index)].append(result)
        outcomes: dict[RunIndex, Outcome] = {}
        for index in plan.iter_runs() if results_by_key else ():
            if matches := results_by_key.get(_get_run_key(plan, index)):
                outcomes[index] = matches.pop(0)
        return Experiment(plan, outcomes, self.judging, self.environments if outcomes else ())


def _get_run_key(plan: Plan, index: RunIndex) -> tuple[Any, ...]:
    variant, budget = plan.variants[index.variant], plan.run_budget
    limits = (budget.time, budget.steps, budget.target, budget.seed + index.replication)
    return id(plan.instances[index.instance]), variant.algorithm, variant.preset, variant.parameters, limits
