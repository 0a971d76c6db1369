"""Compares the runs that are displayed side by side."""

import hashlib
import weakref
from collections.abc import Sequence

import msgspec

from gui.app.translation import format_title, tr
from gui.models.formatting import format_preset, format_setting
from solvers.core.parameters import get_fields, to_dict
from solvers.core.problem import Instance
from solvers.problems.problem_file import problem_to_json
from solvers.storage.run import Run

_digests = weakref.WeakKeyDictionary[Instance, bytes]()


def get_digest(instance: Instance) -> bytes:
    """Identify `instance` by content, since a file may be opened twice. The first call can be slow."""
    if instance not in _digests:
        data = problem_to_json(instance)
        _digests[instance] = hashlib.sha256(msgspec.json.encode([data["problem"], data["instance"]])).digest()
    return _digests[instance]


def has_mixed_instances(runs: Sequence[Run]) -> bool:
    return len({get_digest(run.instance) for run in runs}) > 1


def filter_by_instance(runs: Sequence[Run], instance: Instance) -> list[Run]:
    return [run for run in runs if get_digest(run.instance) == get_digest(instance)]


def get_cost_sign(run: Run) -> int:
    return -1 if run.result.request.problem.is_maximisation(run.instance) else 1


def list_signed_costs(runs: Sequence[Run]) -> list[float]:
    """Return the costs of the runs that have a solution, negated for maximisation."""
    return [get_cost_sign(run) * run.result.cost for run in runs if run.result.cost is not None]


def format_rank(run: Run, runs: Sequence[Run]) -> str:
    """Rank `run` among the `runs` of the same instance."""
    comparable_runs = filter_by_instance(runs, run.instance)
    if run.result.cost is None or len(comparable_runs) < 2:
        return "–"
    threshold = get_cost_sign(run) * run.result.cost - 1e-12 * abs(run.result.cost)
    rank = 1 + sum(cost < threshold for cost in list_signed_costs(comparable_runs))
    return tr("{rank} of {count}", rank=rank, count=len(comparable_runs))


def find_differing_settings(runs: Sequence[Run]) -> dict[str, list[str]]:
    """Map the label of each setting that differs, among the runs that have it, to its value in each run."""
    rows = [_format_settings(run) for run in runs]
    columns = {
        label: [row.get(label, "") for row in rows]
        for label in dict.fromkeys(label for row in rows for label in row)
        if len({row[label] for row in rows if label in row}) > 1
    }
    if len(digests := list(dict.fromkeys(get_digest(run.instance) for run in runs))) < 2:
        return columns
    titles = [format_title(run.instance.title) for run in runs]
    if len(set(titles)) < len(digests):  # Editing an instance does not change its title.
        numbers = (digests.index(get_digest(run.instance)) + 1 for run in runs)
        titles = [f"{title} ({number})" for title, number in zip(titles, numbers, strict=True)]
    return {tr("Instance"): titles} | columns


def _format_settings(run: Run) -> dict[str, str]:
    request, (algorithm, parameters) = run.result.request, run.resolved
    settings = {tr("Algorithm"): tr(algorithm.title), tr("Preset"): format_preset(request.preset)}
    settings[tr("Start")] = tr("generated") if request.initial_solution is None else tr("specified")
    for group in (parameters, request.budget):
        values = to_dict(group)
        for field in get_fields(type(group)):
            label = tr(field.info.label)
            if group is request.budget and field.name in ("time", "steps"):
                label = tr("{name} allowed", name=label)
            if field.is_applicable(values):
                settings[label] = format_setting(field, values[field.name])
    return settings
