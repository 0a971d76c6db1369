"""Tuning from Python."""

from collections.abc import Mapping, Sequence
from typing import Any

from solvers.core.parameters import parse_parameters
from solvers.core.problem import Instance
from solvers.experiments.running import open_executor
from solvers.experiments.tuning.analysis import TuningAnalysis, analyse_tuning
from solvers.experiments.tuning.plan import TuningOptions, TuningPlan
from solvers.experiments.tuning.running import create_executor_plan, run_tuning
from solvers.experiments.tuning.tuning import Tuning
from solvers.runs.budget import Budget


def tune(
    instances: Instance | Sequence[Instance],
    algorithm: str,
    settings: Mapping[str, Any],
    preset: str = "default",
    cluster: str | None = None,
    **limits: Any,
) -> TuningAnalysis:
    """Search `settings`, in which a tuple is a range, a list holds choices and any other value is fixed.

    `limits` takes `runs`, `seeds` and the budget of each run. `cluster` is the address of a Dask scheduler.
    """
    options = {name: limits.pop(name) for name in TuningOptions.__struct_fields__ if name in limits}
    plan = TuningPlan(
        (instances,) if isinstance(instances, Instance) else tuple(instances),
        algorithm,
        settings,
        preset,
        parse_parameters(TuningOptions, options),
        parse_parameters(Budget, limits),
    )
    tuning = Tuning(plan)
    with open_executor(create_executor_plan(plan), cluster) as (executor, parallel_runs):
        run_tuning(tuning, executor, parallel_runs)
    return analyse_tuning(tuning)
