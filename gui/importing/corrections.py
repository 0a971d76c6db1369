"""The problem and options that the user chose for a file, stored between launches."""

import contextlib
import dataclasses
import hashlib
import os
from pathlib import Path
from typing import Self

import msgspec

from gui.app.user_data import create_private_directory, get_data_directory
from gui.importing.import_result import ImportResult, try_import
from solvers.io.atomic import write_atomically
from solvers.io.source import Source
from solvers.problems import get_problems

DIRECTORY_NAME = "corrections"
CONTENT_KEYS = {"origin"}  # Options whose values become stale when the rows change.


class Corrections(msgspec.Struct, frozen=True):
    problem: str
    is_problem_specified: bool
    options: dict[str, bool | int | float | str]
    layout_digest: str

    @classmethod
    def from_result(cls, result: ImportResult) -> Self:
        digest = _compute_layout_digest(result)
        return cls(result.problem.name, result.is_problem_specified, dict(result.options), digest)

    def import_source(self, source: Source) -> ImportResult:
        result = try_import(source, get_problems()[self.problem], self.options)
        return dataclasses.replace(result, is_problem_specified=self.is_problem_specified)

    def matches_layout(self, result: ImportResult) -> bool:
        """Return whether `result`, from `import_source`, has the columns that these corrections refer to."""
        return _compute_layout_digest(result) == self.layout_digest


def load_corrections(path: Path) -> Corrections | None:
    """Return the corrections of the resolved `path`, or None if their record is missing or damaged."""
    with contextlib.suppress(OSError, ValueError, msgspec.MsgspecError):
        corrections = msgspec.json.decode(_get_record_path(path).read_bytes(), type=Corrections)
        if corrections.problem in get_problems():
            return corrections
    return None


def save_corrections(path: Path, result: ImportResult) -> None:
    """Replace the corrections of the resolved `path` with those of `result`, which may have none."""
    if not result.has_corrections:
        delete_corrections(path)
    elif (corrections := Corrections.from_result(result)) != load_corrections(path):
        create_private_directory(get_data_directory(DIRECTORY_NAME))
        write_atomically(_get_record_path(path), msgspec.json.encode(corrections), is_private=True)


def delete_corrections(path: Path) -> None:
    with contextlib.suppress(OSError):
        _get_record_path(path).unlink()


def _get_record_path(path: Path) -> Path:
    """Each file has its own record, so that concurrent windows do not overwrite each other's."""
    return get_data_directory(DIRECTORY_NAME) / f"{hashlib.sha256(os.fsencode(path)).hexdigest()[:32]}.json"


def _compute_layout_digest(result: ImportResult) -> str:
    """Hash a table's shape and headers, or else its cell kinds.

    Hash the whole file if it is not a table, or if an option is one of CONTENT_KEYS.
    """
    if not (reading := result.reading) or CONTENT_KEYS & set(result.options):
        return hashlib.sha256(result.source.data).hexdigest()
    layout: list[object] = [reading.shape.name]
    if table := reading.table:
        region = table.region
        layout += [region.header or [kind.name for kind in region.kinds], region.units]
    return hashlib.sha256(ascii(layout).encode()).hexdigest()
