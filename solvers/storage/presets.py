"""The user's named presets, which the window, the command line and Python share.

A named preset is resolved to its values before a run, so no saved file or worker depends on it.
"""

import dataclasses
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
import platformdirs

from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Parameters, to_dict
from solvers.core.problem import Problem
from solvers.errors import InputError, prefix_errors
from solvers.io.atomic import create_directory, write_atomically
from solvers.io.source import Source
from solvers.io.versioned_json import VersionedFormat, decode_json
from solvers.text import Text

PRESET_FORMAT = VersionedFormat(1, Text("The preset is damaged: {cause}.", cause=""))
MAX_NAME_LENGTH = 40
# A name is a file stem, so it must be valid on every system. Windows reserves the names of devices.
_NAME_PATTERN = re.compile(rf"(?!(con|prn|aux|nul|com\d|lpt\d)$)\w[\w\- ]{{0,{MAX_NAME_LENGTH - 1}}}")


class _SavedPreset(msgspec.Struct):
    version: int
    parameters: dict[str, Any]


def get_preset_directory() -> Path:
    if directory := os.environ.get("ANNEALAB_PRESETS"):
        return Path(directory)
    return platformdirs.user_config_path("annealab", appauthor=False) / "presets"


def list_named_presets(problem: Problem, algorithm: Algorithm) -> list[str]:
    paths = (get_preset_directory() / problem.name / algorithm.name).glob("*.json")
    names = (path.stem for path in paths if _NAME_PATTERN.fullmatch(path.stem))
    return sorted(name for name in names if name not in algorithm.preset_names)


def list_preset_names(problem: Problem, algorithm: Algorithm) -> list[str]:
    """Return the built-in presets, then the user's."""
    return [*algorithm.preset_names, *list_named_presets(problem, algorithm)]


def resolve_preset(problem: Problem, algorithm: Algorithm, name: str) -> tuple[str, dict[str, Any]]:
    """Return a built-in preset and the changes to it that together equal the preset `name`."""
    if (name := _normalise_name(name)) in algorithm.preset_names:
        return name, {}
    if name not in (names := list_preset_names(problem, algorithm)):
        if owners := [
            other.name for other in problem.algorithms if name in list_named_presets(problem, other)
        ]:
            text = Text(
                "The preset '{name}' belongs to {owners}, not to {algorithm}.",
                name=name,
                owners=", ".join(owners),
                algorithm=algorithm.name,
            )
            raise InputError(text, "preset")
        # Raises the error that lists the presets.
        dataclasses.replace(algorithm, presets={known: {} for known in names}).create_parameters(name)
    path = _get_path(problem, algorithm, name)
    with prefix_errors(path), PRESET_FORMAT.report_damage():
        values = PRESET_FORMAT.parse_data(decode_json(Source.open(path), Any), _SavedPreset).parameters
        algorithm.create_parameters(changes=values)
    return "default", values


def validate_preset_name(algorithm: Algorithm, name: str) -> str:
    """Return `name` as it is stored, or raise InputError."""
    if algorithm.select:
        raise InputError(Text("auto chooses its own parameters. Name an algorithm to set them."), "algorithm")
    if not _NAME_PATTERN.fullmatch(name := _normalise_name(name)):
        text = Text(
            "'{name}' cannot name a preset. Use up to {limit} letters, digits, spaces and hyphens.",
            name=name,
            limit=MAX_NAME_LENGTH,
        )
        raise InputError(text, "preset")
    if name in algorithm.preset_names:
        raise InputError(Text("'{name}' is a built-in preset. Choose another name.", name=name), "preset")
    return name


def write_preset(problem: Problem, algorithm: Algorithm, name: str, parameters: Parameters) -> str:
    """Create or replace a preset, and return its stored name. It keeps every value, defaults included."""
    path = _get_path(problem, algorithm, validate_preset_name(algorithm, name))
    create_directory(path.parent)
    saved = _SavedPreset(PRESET_FORMAT.version, to_dict(parameters))
    write_atomically(path, msgspec.json.format(msgspec.json.encode(saved)) + b"\n")
    return path.stem


def delete_preset(problem: Problem, algorithm: Algorithm, name: str) -> None:
    path = _get_path(problem, algorithm, validate_preset_name(algorithm, name))
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        text = Text("{file} cannot be deleted: {cause}.", file=path.name, cause=error.strerror)
        raise InputError(text) from error


def create_preset_parameters(
    problem: Problem, algorithm: Algorithm, name: str, changes: Mapping[str, Any] | None = None
) -> tuple[str, Parameters]:
    """Return the built-in preset that `name` derives from, and the parameters with `changes` applied."""
    base_preset, values = resolve_preset(problem, algorithm, name)
    return base_preset, algorithm.create_parameters(base_preset, {**values, **(changes or {})})


def _normalise_name(name: str) -> str:
    return " ".join(name.lower().split())


def _get_path(problem: Problem, algorithm: Algorithm, name: str) -> Path:
    return get_preset_directory() / problem.name / algorithm.name / f"{name}.json"
