"""Recognises experiment names and files. The window checks every opened file, so this imports little."""

from pathlib import Path

import resources
from solvers.io.source import Source
from solvers.io.versioned_json import JSON_SUFFIX, SNIFFED_BYTES, JsonKind, detect_json_kind

SUFFIX = JSON_SUFFIX
EXPERIMENT_PREFIX = "experiment:"


def list_example_experiments() -> dict[str, Path]:
    return {path.stem: path for path in sorted((resources.DIRECTORY / "experiments").glob(f"*{SUFFIX}"))}


def is_experiment_file(name: str | Path) -> bool:
    return str(name).startswith(EXPERIMENT_PREFIX) or _detect_file_kind(name) is JsonKind.EXPERIMENT


def is_tuning_file(name: str | Path) -> bool:
    return _detect_file_kind(name) is JsonKind.TUNING


def _detect_file_kind(name: str | Path) -> JsonKind | None:
    try:
        if not (path := Path(name)).is_file():  # Reading a pipe would consume its data.
            return None
        with path.open("rb") as file:
            data = file.read(-1 if path.suffix.lower() == SUFFIX else SNIFFED_BYTES)
    except OSError, ValueError:
        return None
    return detect_json_kind(Source(path.name, data))
