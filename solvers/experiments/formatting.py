"""Translatable phrases that describe experiments."""

import functools
from collections.abc import Sequence
from typing import Any

from solvers.core.parameters import Field
from solvers.runs.budget import Budget
from solvers.text import Text, format_number


def join_phrases(phrases: Sequence[str]) -> str:
    return functools.reduce(
        lambda first, second: Text("{first}, {second}", first=first, second=second), phrases
    )


def join_names(names: Sequence[str], max_count: int = 8) -> str:
    """Quote and join `names`, which stay translatable."""
    listed = join_phrases([Text("“{name}”", name=name) for name in names[:max_count]])
    if (omitted_count := len(names) - max_count) > 0:
        return Text("{names} and {count} more", names=listed, count=omitted_count)
    return listed


def format_value(field: Field, value: Any) -> str:
    if value is None:
        return Text(field.info.none_label)
    if field.value_type is bool:
        return Text("on") if value else Text("off")
    if field.value_type is str:
        return Text(field.info.choices[value]) if field.info.choices else value
    return format_number(value, 12)


def format_assignment(field: Field, value: Any) -> str:
    return Text("{name} = {value}", name=Text(field.info.label), value=format_value(field, value))


def format_p_value(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.2g}"


def format_duration(seconds: float) -> str:
    if seconds < 90:
        return Text("{count} s", count=max(round(seconds), 1))
    if seconds < 90 * 60:
        return Text("{count} min", count=round(seconds / 60))
    if seconds < 48 * 3600:
        return Text("{count} h", count=format_number(seconds / 3600, 2))
    return Text("{count} days", count=format_number(round(seconds / 86400)))


def format_budget(budget: Budget, evaluations: int | None = None) -> str:
    limits: list[str] = []
    if budget.time is not None:
        limits.append(Text("{seconds} s each", seconds=format_number(budget.time)))
    if evaluations is not None:
        limits.append(Text("{count} evaluations each", count=format_number(evaluations)))
    elif budget.steps is not None:
        limits.append(Text("{steps} steps each", steps=format_number(budget.steps)))
    limits = limits or [Text("each until its algorithm terminates")]
    if budget.target is not None:
        limits.append(Text("or until it reaches {target}", target=format_number(budget.target)))
    return join_phrases(limits)
