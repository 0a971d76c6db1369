"""Translated text for runs and settings."""

import dataclasses
from collections import Counter
from collections.abc import Sequence
from typing import Any

from gui.app.translation import tr
from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Field, Parameters, format_value, get_fields, to_dict
from solvers.runs.budget import Budget
from solvers.runs.certificate import describe_bound, find_best_reference, meets_bound
from solvers.runs.references import describe_reference
from solvers.runs.request import Request
from solvers.runs.result import Result, compute_gap
from solvers.storage.run import Run
from solvers.text import format_number


def format_run_title(run: Run) -> str:
    """Return the title of the requested algorithm, followed by that of the one it selected, if any."""
    requested = run.result.request.algorithm
    if requested.select:
        return tr("{requested}: {selected}", requested=tr(requested.title), selected=tr(run.algorithm.title))
    return tr(requested.title)


def format_run_names(runs: Sequence[Run]) -> list[str]:
    """Describe each run by its file, else by how it differs from the others, else by its algorithm."""
    solved_runs = [run for run in runs if not run.file_name]
    differences = dict(
        zip(solved_runs, describe_differences([run.result.request for run in solved_runs]), strict=True)
    )
    return [
        format_run_name(run.number, run.file_name or differences[run] or format_run_title(run))
        for run in runs
    ]


def format_run_name(number: int, description: str) -> str:
    return tr("Run {number}: {description}", number=number, description=description)


def format_cost(request: Request, cost: float | None) -> str:
    if cost is None:
        return "–"
    return f"{format_number(cost)} {tr(request.problem.get_cost_unit(request.instance, cost))}".strip()


def format_seconds(seconds: float) -> str:
    return tr("{seconds} s", seconds=f"{seconds:,.3f}" if seconds < 0.1 else f"{seconds:,.2f}")


def format_steps(algorithm: Algorithm, step_count: int) -> str:
    if step_count == 1:  # `step_name` is a plural.
        return tr("1 step")
    return tr("{count} {steps}", count=format_number(step_count), steps=tr(algorithm.step_name))


def format_status(result: Result, peers: Sequence[Result] = ()) -> str:
    """A solution is also optimal if one of `peers` has proved that its cost is the optimum."""
    if result.unsolved_phrase:
        return tr(result.unsolved_phrase).capitalize()
    if result.status == "feasible" and _matches_proved_optimum(result, peers):
        return tr("Optimal, as another run proved")
    return {
        "optimal": tr("Proved optimal"),
        "feasible": tr("Stopped") if result.stop_reason == "stopped" else tr("Feasible"),
        "not-found": tr("None found"),
        "impossible": tr("Proved infeasible"),
    }[result.status]


def format_gap(result: Result, peers: Sequence[Result] = ()) -> str:
    """Measure from the most informative reference that `result` or one of `peers` has for its instance."""
    request, reference = result.request, find_best_reference(result, peers)
    if result.cost is None or reference is None or _matches_proved_optimum(result, [result, *peers]):
        return ""
    gap = compute_gap(result.cost, reference.cost, request.problem.is_maximisation(request.instance))
    if gap is None:
        return ""
    if reference.kind == "bound" and gap > 0 and result.cost > reference.cost > 0:
        return tr(describe_bound(gap, reference.cost))
    percent = f"{round(100 * gap, 2) + 0.0:,.2f}"
    return tr("{percent}% from {reference}", percent=percent, reference=describe_reference(reference))


def _matches_proved_optimum(result: Result, peers: Sequence[Result]) -> bool:
    return result.cost is not None and any(
        peer.status == "optimal" and meets_bound(result.cost, peer.cost)
        for peer in peers
        if peer.request.instance is result.request.instance
    )


def format_preset(name: str) -> str:
    return tr(name.replace("-", " ").capitalize())


def format_setting(field: Field, value: Any) -> str:
    if value is None:
        return tr(field.info.none_label)
    if field.value_type is bool:
        return tr("on") if value else tr("off")
    return tr(field.info.choices[value]) if value in field.info.choices else format_value(value)


def list_changed_settings(parameters: Parameters, defaults: Parameters) -> list[str]:
    """Return "label = value" for each applicable field that differs from `defaults`."""
    values, default_values = to_dict(parameters), to_dict(defaults)
    return [
        _format_assignment(field, values[field.name])
        for field in get_fields(type(parameters))
        if values[field.name] != default_values[field.name] and field.is_applicable(values)
    ]


def summarise_settings(requests: Sequence[Request]) -> list[str]:
    """Return each request's preset and overrides, those that are rarest for its algorithm first."""
    summaries = [(request.algorithm, _list_overrides(request)) for request in requests]
    counts = Counter((algorithm, item) for algorithm, items in summaries for item in items)
    return [
        tr(", ").join(sorted(items, key=lambda item: counts[algorithm, item])) or format_preset("default")
        for algorithm, items in summaries
    ]


def describe_differences(requests: Sequence[Request]) -> list[str]:
    """Describe each request by the settings in which they differ, whether or not a value is its preset's.

    Parameters are compared among the requests of one algorithm and preset, and the budget among all.
    """
    descriptions = []
    for request in requests:
        same_algorithm = [other for other in requests if other.algorithm is request.algorithm]
        same_preset = [other for other in same_algorithm if other.preset == request.preset]
        items = [tr(request.algorithm.title)] if len(same_algorithm) < len(requests) else []
        if len(same_preset) < len(same_algorithm):
            items.append(format_preset(request.preset))
            preset_parameters = request.algorithm.create_parameters(request.preset)
            same_preset.append(dataclasses.replace(request, parameters=preset_parameters))
        items += _list_differing_settings(request.parameters, [other.parameters for other in same_preset])
        items += _list_differing_settings(request.budget, [other.budget for other in requests])
        if request.initial_solution is not None and any(other.initial_solution is None for other in requests):
            items.append(tr("from an initial solution"))
        descriptions.append(tr(", ").join(items))
    return descriptions


def _list_differing_settings(parameters: Parameters, others: Sequence[Parameters]) -> list[str]:
    """Return "label = value" for each field that applies to one of `others` too, and differs there."""
    values, other_values = to_dict(parameters), list(map(to_dict, others))
    return [
        _format_assignment(field, values[field.name])
        for field in get_fields(type(parameters))
        if field.is_applicable(values)
        and any(
            field.is_applicable(other) and other[field.name] != values[field.name] for other in other_values
        )
    ]


def _format_assignment(field: Field, value: Any) -> str:
    return f"{tr(field.info.label)} = {format_setting(field, value)}"


def _list_overrides(request: Request) -> list[str]:
    items = [] if request.preset == "default" else [format_preset(request.preset)]
    items += list_changed_settings(request.parameters, request.algorithm.create_parameters(request.preset))
    items += list_changed_settings(request.budget, Budget())
    if request.initial_solution is not None:
        items.append(tr("from an initial solution"))
    return items
