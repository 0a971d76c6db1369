"""The tuning file, which `annealab tune --json` also prints: the plan, the runs and the findings."""

from pathlib import Path
from typing import Any

import msgspec

from solvers.core.parameters import parse_parameters, to_dict
from solvers.errors import InputError, prefix_errors
from solvers.experiments.tuning.analysis import TuningAnalysis
from solvers.experiments.tuning.domains import Interval
from solvers.experiments.tuning.plan import TuningOptions, TuningPlan
from solvers.experiments.tuning.tables import build_validation_table
from solvers.experiments.tuning.tuning import DEFAULT_TRIAL, Round, RunKey, RunSummary, Tuning
from solvers.io.atomic import write_atomically
from solvers.io.source import Source
from solvers.io.versioned_json import JsonKind, VersionedFormat, decode_json
from solvers.problems.problem_file import problem_from_json, problem_to_json
from solvers.runs.budget import Budget
from solvers.storage.export import encode_strict_json
from solvers.storage.source_guard import check_export_path
from solvers.text import Text

TUNING_FORMAT = VersionedFormat(1, Text("The tuning is damaged: {cause}.", cause=""))


class _SavedPlan(msgspec.Struct):
    instances: list[dict[str, Any]]
    algorithm: str
    settings: dict[str, str]
    preset: str
    preset_values: dict[str, Any] | None  # Those of a named preset, which another machine lacks.
    options: dict[str, Any]
    budget: dict[str, Any]


class _SavedRun(RunSummary, frozen=True, kw_only=True):
    trial: int
    instance: int
    seed: int


class _SavedTuning(msgspec.Struct):
    plan: _SavedPlan
    trials: list[dict[str, Any]]
    rounds: list[Round]
    runs: list[_SavedRun]


def open_tuning(path: str | Path) -> Tuning:
    with prefix_errors(path), TUNING_FORMAT.report_damage():
        return tuning_from_json(decode_json(Source.open(path), Any))


def save_tuning(tuning: Tuning, path: str | Path, analysis: TuningAnalysis | None = None) -> None:
    """Raise InputError if `path` is a file that an instance was read from."""
    check_export_path(Path(path), tuning.plan.source_paths)
    write_atomically(path, encode_strict_json(tuning_to_json(tuning, analysis)).encode())


def tuning_to_json(tuning: Tuning, analysis: TuningAnalysis | None = None) -> dict[str, Any]:
    """`analysis` adds the findings, which are never read back."""
    tuning = analysis.tuning if analysis else tuning.create_snapshot()
    plan = tuning.plan
    saved_plan = _SavedPlan(
        list(map(problem_to_json, plan.instances)),
        plan.algorithm.name,
        {domain.field.name: domain.format_setting() for domain in plan.domains},
        plan.preset,
        plan.preset_values,
        to_dict(plan.options),
        to_dict(plan.budget),
    )
    runs = [
        _run_to_saved(plan, key, run)
        for key, run in sorted(tuning.runs.items(), key=lambda item: (item[0].seed_offset, item[0]))
    ]
    return {
        "format": JsonKind.TUNING.value,
        "version": TUNING_FORMAT.version,
        **(_analysis_to_json(analysis) if analysis else {}),
        **msgspec.to_builtins(_SavedTuning(saved_plan, tuning.trials, tuning.rounds, runs)),
    }


def tuning_from_json(data: Any) -> Tuning:
    saved = TUNING_FORMAT.parse_data(data, _SavedTuning)
    plan = TuningPlan(
        tuple(map(problem_from_json, saved.plan.instances)),
        saved.plan.algorithm,
        saved.plan.settings,
        saved.plan.preset,
        parse_parameters(TuningOptions, saved.plan.options),
        parse_parameters(Budget, saved.plan.budget),
        saved.plan.preset_values,
    )
    runs = {
        RunKey(run.trial, run.instance, run.seed - plan.budget.seed): RunSummary(
            *(getattr(run, name) for name in RunSummary.__struct_fields__)
        )
        for run in saved.runs
    }
    tuning = Tuning(plan, [_parse_trial(plan, values) for values in saved.trials], saved.rounds, runs)
    _check_rounds(tuning)
    return tuning


def _run_to_saved(plan: TuningPlan, key: RunKey, run: RunSummary) -> _SavedRun:
    values: dict[str, Any] = msgspec.structs.asdict(run) | {"error": str(run.error)}
    return _SavedRun(
        **values, trial=key.trial, instance=key.instance, seed=plan.budget.seed + key.seed_offset
    )


def _parse_trial(plan: TuningPlan, values: dict[str, Any]) -> dict[str, Any]:
    trial = {}
    for domain in plan.searched_domains:
        value = trial[domain.field.name] = domain.field.parse_value(values.get(domain.field.name))
        if isinstance(domain, Interval):
            is_valid = value is not None and domain.low <= value <= domain.high
        else:
            is_valid = value in domain.values
        if not is_valid:
            raise _create_mismatch_error()
    return trial


def _check_rounds(tuning: Tuning) -> None:
    plan, trials = tuning.plan, range(len(tuning.trials))
    if [trial for round_ in tuning.list_rounds("search") for trial in round_.trials] != list(trials):
        raise _create_mismatch_error()
    for round_ in tuning.rounds:
        candidates = round_.trials[:1] if round_.stage == "validation" else round_.trials
        if (
            not candidates
            or any(trial not in trials for trial in candidates)
            or round_.trials[len(candidates) :] != (DEFAULT_TRIAL,) * (round_.stage == "validation")
            or not 0 < round_.seed_count * len(candidates) <= max(plan.passes, plan.options.seeds)
        ):
            raise _create_mismatch_error()
    if not tuning.runs.keys() <= {key for round_ in tuning.rounds for key in tuning.list_keys(round_)}:
        raise _create_mismatch_error()
    if not all(map(tuning.is_round_complete, tuning.rounds[:-1])):
        raise _create_mismatch_error()


def _create_mismatch_error() -> InputError:
    return TUNING_FORMAT.create_error(Text("its trials, rounds and runs do not match its plan"))


def _analysis_to_json(analysis: TuningAnalysis) -> dict[str, Any]:
    tuning, parameters, test = analysis.tuning, analysis.parameters, analysis.test
    validation = None
    if test:
        rows = build_validation_table(analysis).rows
        validation = {
            "test": "mann-whitney",
            "p": test.p,
            "effect": test.effect_size,
            "significant": analysis.is_gain_significant,
            "medians": [{"instance": str(row[0]), "default": row[1], "winner": row[2]} for row in rows],
        }
    return {
        "problem": tuning.plan.problem.name,
        "algorithm": tuning.plan.algorithm.name,
        "complete": tuning.is_complete,
        "verdict": str(analysis.verdict),
        "parameters": to_dict(parameters) if parameters else None,
        "default_parameters": tuning.plan.base_values,
        "importance": analysis.importances,
        "validation": validation,
    }
