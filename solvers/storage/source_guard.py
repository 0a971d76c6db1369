"""Prevents a write from replacing a file that an instance was read from."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from solvers.core.problem import Instance
from solvers.errors import InputError
from solvers.io.source import Source
from solvers.io.versioned_json import JsonKind, detect_json_kind
from solvers.text import Text


def check_export_path(path: str | Path, source_paths: Iterable[Path]) -> None:
    """Raise InputError if `path` is one of `source_paths`, under any spelling or through any link."""
    if _is_source(path, source_paths):
        raise _create_overwrite_error(path)


def check_save_path(path: str | Path, instance: Instance) -> None:
    """Raise InputError if `path` is a source of `instance` in any format but the problem file."""
    if not _is_source(path, instance.source_paths):
        return
    if detect_json_kind(Source.open(Path(path).resolve())) is not JsonKind.PROBLEM:
        raise _create_overwrite_error(path)


def _is_source(path: str | Path, source_paths: Iterable[Path]) -> bool:
    target = Path(path).resolve()  # As in `write_atomically`, which also accepts "missing/../a.csv".
    for source_path in source_paths:
        with contextlib.suppress(OSError):  # Either file may be missing.
            if target.samefile(source_path):
                return True
    return False


def _create_overwrite_error(path: str | Path) -> InputError:
    return InputError(
        Text("{file} holds the problem, and would be lost. Write to another file.", file=Path(path).name)
    )
