"""Saves an algorithm's parameters in version 1, which Annealab 0.2.0 reads, whenever that loses nothing."""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from solvers.core.algorithm import Algorithm
from solvers.core.parameters import get_fields
from solvers.core.problem import Problem

# By "problem.algorithm": each key of version 1 with its choices, if it has any.
TABLE_PATH = Path(__file__).with_name("version_1_parameters.json")


def encode_parameters(
    problem: Problem, algorithm: Algorithm, preset: str, values: Mapping[str, Any]
) -> tuple[dict[str, Any], int]:
    """Return the values to save, and the oldest version that holds them.

    A newer key is omitted if it has its default value and `preset` does not change that.
    """
    if (keys := _read_table().get(f"{problem.name}.{algorithm.name}")) is None:
        return dict(values), 2
    defaults = {field.name: field.default for field in get_fields(algorithm.parameters)}
    preset_values = defaults | dict(algorithm.presets.get(preset, {}))
    saved = {
        key: value
        for key, value in values.items()
        if key in keys or not value == defaults[key] == preset_values[key]
    }
    is_version_1 = all(
        key in keys and (not keys[key] or value is None or value in keys[key])
        for key, value in (saved | {"preset": preset}).items()
    )
    return (saved, 1) if is_version_1 else (dict(values), 2)


@functools.cache
def _read_table() -> dict[str, dict[str, list[str]]]:
    return msgspec.json.decode(TABLE_PATH.read_bytes())
