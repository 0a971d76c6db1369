"""Exports a result in the format that the file suffix selects."""

import json
from pathlib import Path
from typing import Any

from solvers.core.formats import Export
from solvers.errors import InputError
from solvers.io.atomic import write_atomically
from solvers.io.tables.sheets import write_csv
from solvers.io.versioned_json import JSON_SUFFIX
from solvers.problems import get_problem_for
from solvers.runs.result import Result
from solvers.storage.source_guard import check_export_path
from solvers.text import Text


def encode_result(result: Result) -> str:
    return encode_strict_json(result.to_json())


def encode_strict_json(data: Any) -> str:
    """Encode as ASCII, which any console accepts. JSON has no infinity or NaN, so those become null."""
    text = json.dumps(data, default=lambda scalar: scalar.item())
    if "Infinity" in text or "NaN" in text:
        return json.dumps(json.loads(text, parse_constant=lambda _: None))
    return text


def encode_history_csv(result: Result) -> bytes:
    """Return one CSV row for each sample in the run's history."""
    names = sorted(result.history, key=lambda name: (name != "steps", name != "seconds", name != "best"))
    return write_csv(names, zip(*(result.history[name].tolist() for name in names), strict=True))


def find_export(instance: Any, path: Path) -> Export:
    applicable = [
        export for export in get_problem_for(instance).formats.exports if export.is_applicable(instance)
    ]
    for export in applicable:
        if export.suffix == path.suffix.lower():
            return export
    suffixes = ", ".join(dict.fromkeys([JSON_SUFFIX, *(export.suffix for export in applicable)]))
    text = Text("{file}: the formats for this instance are {suffixes}.", file=path.name, suffixes=suffixes)
    raise InputError(text, "out")


def export(result: Result, path: str | Path) -> tuple[str, ...]:
    """Write `result`, and return a warning for each property that the format cannot represent.

    Raise InputError if `path` is a file that its instance was read from.
    """
    path, instance = Path(path), result.request.instance
    check_export_path(path, instance.source_paths)
    if path.suffix.lower() == JSON_SUFFIX:
        write_atomically(path, f"{encode_result(result)}\n".encode())
        return ()
    selected = find_export(instance, path)
    if selected.needs_solution and result.solution is None:
        return (Text("{file} is not written, since there is no solution.", file=path.name),)
    write_atomically(path, selected.write(instance, result.solution))
    return tuple(
        Text("{file}: {cause}", file=path.name, cause=warning)
        for warning in selected.list_warnings(instance, result.solution)
    )
