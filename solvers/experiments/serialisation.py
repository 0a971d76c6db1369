"""The experiment file: the plan, every finished run and their summary, as versioned JSON.

`annealab compare --json` prints the same format, so the window and the command line share their files.
"""

import contextlib
import dataclasses
import re
from pathlib import Path
from typing import Any

import msgspec

from solvers.core.parameters import parse_parameters, to_dict
from solvers.core.problem import Instance
from solvers.errors import InputError, prefix_errors
from solvers.experiments.analysis import Analysis
from solvers.experiments.detection import EXPERIMENT_PREFIX, list_example_experiments
from solvers.experiments.environment import Environment
from solvers.experiments.experiment import Experiment, Failure, Outcome, RankingOptions
from solvers.experiments.plan import Entrant, Plan, RunIndex, Sweep
from solvers.experiments.verdict import verdict
from solvers.io.source import Source
from solvers.io.versioned_json import SNIFFED_BYTES, JsonKind, VersionedFormat, decode_json
from solvers.problems.loading import EXAMPLE_PREFIX, open_instance
from solvers.problems.problem_file import problem_from_json, problem_to_json
from solvers.runs.budget import Budget
from solvers.storage.run_record import run_from_json, run_to_json
from solvers.text import Text

EXPERIMENT_FORMAT = VersionedFormat(2, Text("The experiment is damaged: {cause}.", cause=""))
FAILED = "failed"
_EMBEDDED_PLAN = re.compile(f'<meta name="{JsonKind.EXPERIMENT}" content="([^"]*)"'.encode())


class _SavedPlan(msgspec.Struct):
    instances: list[str | dict[str, Any]]  # "example:NAME", or the content of a problem file.
    entrants: tuple[Entrant, ...] = msgspec.field(name="methods")
    seeds: int
    sweeps: tuple[Sweep, ...] = ()
    budget: dict[str, Any] = {}
    title: str = ""
    evaluations: int | None = None


class _SavedExperiment(msgspec.Struct):
    plan: _SavedPlan
    ranking_options: dict[str, Any] = msgspec.field(default_factory=dict, name="judging")
    runs: list[dict[str, Any]] = []
    environments: tuple[Environment, ...] = ()


class _SavedRunHeader(msgspec.Struct):
    index: RunIndex = msgspec.field(name="cell")
    status: str
    message: str


def open_experiment(name: str | Path) -> Experiment:
    """Load a saved experiment, the plan in a report, or "experiment:NAME"."""
    with prefix_errors(name), EXPERIMENT_FORMAT.report_damage():
        if str(name).startswith(EXPERIMENT_PREFIX):
            examples = list_example_experiments()
            if (stem := str(name).removeprefix(EXPERIMENT_PREFIX).lower()) not in examples:
                names = ", ".join(examples)
                raise InputError(Text("There is no such experiment. There are: {names}.", names=names))
            name = examples[stem]
        source = Source.open(name)
        if match := _EMBEDDED_PLAN.search(source.data):
            if not match[1]:
                raise InputError(
                    Text("This report does not hold its instances. Run the command that it states.")
                )
            source = Source(source.name, msgspec.convert(match[1].decode(), bytes))
        return experiment_from_json(decode_json(source, Any))


def is_report_file(path: Path) -> bool:
    with contextlib.suppress(OSError), path.open("rb") as file:
        return file.read(SNIFFED_BYTES).lstrip().startswith(b"<")
    return False


def render_embedded_plan(experiment: Experiment) -> str:
    """Return an HTML element with the experiment but no runs. It must begin in a report's first bytes.

    Its content is empty if a command line repeats the experiment.
    """
    if experiment.design_arguments:
        return f'<meta name="{JsonKind.EXPERIMENT}" content="">'
    content = msgspec.json.encode(experiment_to_json(Experiment(experiment.plan, judging=experiment.judging)))
    return f'<meta name="{JsonKind.EXPERIMENT}" content="{msgspec.to_builtins(content)}">'


def experiment_from_json(data: Any) -> Experiment:
    saved = EXPERIMENT_FORMAT.parse_data(data, _SavedExperiment)
    with EXPERIMENT_FORMAT.report_damage():
        headers = msgspec.convert(saved.runs, list[_SavedRunHeader])
    instances = tuple(map(_load_instance, saved.plan.instances))
    budget = parse_parameters(Budget, saved.plan.budget)
    design = saved.plan
    plan = Plan(
        instances, design.entrants, design.sweeps, design.seeds, budget, design.title, design.evaluations
    )
    indices, unplanned = set(plan.iter_runs()), Text("it contains a run that is not in its plan")
    outcomes: dict[RunIndex, Outcome] = {}
    for header, record in zip(headers, saved.runs, strict=True):
        if header.index not in indices:
            raise EXPERIMENT_FORMAT.create_error(unplanned)
        is_failed, instance = header.status == FAILED, instances[header.index.instance]
        outcomes[header.index] = Failure(header.message) if is_failed else run_from_json(instance, record)
    experiment = Experiment(
        plan, outcomes, parse_parameters(RankingOptions, saved.ranking_options), saved.environments
    )
    experiment.plan = _pin_changed_presets(experiment)
    for index, result in experiment.results.items():
        actual, expected = (
            (request.algorithm, request.parameters, request.budget)
            for request in (result.request, experiment.plan.create_request(index))
        )
        if actual != expected:
            raise EXPERIMENT_FORMAT.create_error(unplanned)
    return experiment


def _pin_changed_presets(experiment: Experiment) -> Plan:
    """If a preset has changed since the runs were saved, its entrant keeps the values that they used."""
    plan, pinned = experiment.plan, {}
    for index, result in experiment.results.items():
        variant, request = plan.variants[index.variant], result.request
        if request.algorithm is variant.algorithm and request.parameters != variant.parameters:
            pinned[id(variant.entrant)] = msgspec.structs.replace(
                variant.entrant, parameters=to_dict(request.parameters)
            )
    entrants = tuple(pinned.get(id(entrant), entrant) for entrant in plan.entrants)
    return dataclasses.replace(plan, entrants=entrants) if pinned else plan


def experiment_to_json(experiment: Experiment, analysis: Analysis | None = None) -> dict[str, Any]:
    """`analysis` adds a summary, tests and a verdict, which are never read back."""
    plan, outcomes = experiment.plan, experiment.outcomes
    instances: list[Any] = [problem_to_json(instance) for instance in plan.instances]
    saved_plan = msgspec.to_builtins(
        _SavedPlan(
            instances,
            plan.entrants,
            plan.seeds,
            plan.sweeps,
            to_dict(plan.budget),
            str(plan.title),
            plan.evaluations,
        )
    )
    needs_version_2 = bool(experiment.environments)
    for members, key in [
        (saved_plan, "evaluations"),
        *((item, "parameters") for item in saved_plan["methods"]),
    ]:
        if members[key] is None:
            del members[key]
        else:
            needs_version_2 = True
    return {
        "format": JsonKind.EXPERIMENT.value,
        "version": 2 if needs_version_2 else 1,
        **(_analysis_to_json(analysis) if analysis else {}),
        **({"environments": msgspec.to_builtins(experiment.environments)} if experiment.environments else {}),
        "plan": saved_plan,
        "judging": to_dict(experiment.judging),
        "runs": [_outcome_to_json(plan, index, outcomes[index]) for index in sorted(outcomes)],
    }


def _load_instance(data: str | dict[str, Any]) -> Instance:
    if isinstance(data, dict):
        return problem_from_json(data)
    if not data.startswith(EXAMPLE_PREFIX):
        raise EXPERIMENT_FORMAT.create_error(Text("an instance must be a JSON object or example:NAME"))
    return open_instance(data).instance


def _variant_to_json(plan: Plan, instance_index: int, variant_index: int) -> dict[str, Any]:
    variant = plan.variants[variant_index]
    return {
        "instance": str(plan.instance_names[instance_index]),
        "label": str(variant.label),
        "algorithm": variant.algorithm.name,
        "preset": variant.entrant.preset,
        "parameters": to_dict(variant.parameters),
    }


def _outcome_to_json(plan: Plan, index: RunIndex, outcome: Outcome) -> dict[str, Any]:
    header = _variant_to_json(plan, index.instance, index.variant) | {"cell": list(index)}
    if not isinstance(outcome, Failure):
        return header | outcome.to_json() | run_to_json(outcome)
    return header | {
        "problem": plan.problem.name,
        "seed": plan.create_request(index).budget.seed,
        "threads": 1,
        "status": FAILED,
        "stop_reason": FAILED,
        "message": str(outcome.message),
        **dict.fromkeys(("cost", "bound", "seconds", "steps", "solution")),
    }


def _analysis_to_json(analysis: Analysis) -> dict[str, Any]:
    plan, labels = analysis.plan, [str(variant.label) for variant in analysis.plan.variants]
    rows = [
        _variant_to_json(plan, ranking.instance, summary.variant)
        | {"rank": rank, "runs": summary.run_count, "gap_to": ranking.baseline.kind}
        | {"failed": summary.failure_count, "best": summary.best, "median": summary.median}
        | {"spread": summary.iqr, "gap": summary.gap, "success": summary.success_rate}
        | {"seconds": summary.seconds, "steps": summary.steps}
        | {"mean": summary.mean, "deviation": summary.deviation, "ert": summary.expected_effort}
        | {"reference": ranking.baseline.reference, "gap_from": str(ranking.baseline.name)}
        for ranking in analysis.rankings
        for summary, rank in zip(ranking.summaries, ranking.ranks, strict=True)
    ]
    tests: list[dict[str, Any]] = [
        {
            "test": "mann-whitney",
            "instance": str(plan.instance_names[comparison.instance]),
            "first": labels[comparison.first],
            "second": labels[comparison.second],
            "statistic": comparison.test.u,
            "method": comparison.test.method,
            "p": comparison.test.p,
            "p_holm": comparison.adjusted_p,
            "effect": comparison.test.effect_size,
            "significant": comparison.is_significant,
        }
        for comparison in analysis.comparisons
    ]
    if test := analysis.friedman_result:
        mean_ranks = dict(
            zip((labels[index] for index in analysis.complete_variants), test.mean_ranks, strict=True)
        )
        tests.append(
            {"test": test.name, "statistic": test.statistic, "method": test.method, "p": test.p}
            | {"significant": test.is_significant, "mean_ranks": mean_ranks}
            | {"leaders": [labels[index] for index in analysis.leaders]}
        )
    return {"verdict": str(verdict(analysis)), "measure": analysis.measure, "summary": rows, "tests": tests}
