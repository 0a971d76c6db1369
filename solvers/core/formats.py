"""The optional part of a problem that reads and writes file formats other than Annealab's own JSON."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from solvers.core.table_schema import TableSchema
from solvers.errors import InputError
from solvers.io.source import Source
from solvers.io.tables.reading import TableReading
from solvers.io.tables.sheets import Sheet, write_csv, write_xlsx
from solvers.io.tables.table import Evidence
from solvers.text import Text


class FormatConfidence(IntEnum):
    """How certain it is that a file holds an instance of a given problem."""

    NONE = 0
    FALLBACK = 1  # A table or matrix with nothing specific to the problem.
    LIKELY = 2
    CERTAIN = 3


@dataclass(frozen=True)
class Export:
    title: str
    suffix: str
    # Takes an instance and a solution (None unless `needs_solution`). May raise InputError.
    write: Callable[[Any, Any], bytes]
    needs_solution: bool = False
    # Takes the arguments of `write`, and returns a sentence for each property that the format cannot hold.
    list_warnings: Callable[[Any, Any], tuple[str, ...]] = lambda instance, solution: ()
    is_applicable: Callable[[Any], bool] = lambda instance: True


def create_sheet_exports(
    title: str, sheet_name: str, create_sheet: Callable[[Any, Any], Sheet]
) -> tuple[Export, Export]:
    """Return the CSV and xlsx exports of `create_sheet(instance, solution)`."""
    return (
        Export(f"{title} (CSV)", ".csv", lambda *solved: write_csv(*create_sheet(*solved)), True),
        Export(
            f"{title} (Excel)", ".xlsx", lambda *solved: write_xlsx(*create_sheet(*solved), sheet_name), True
        ),
    )


class FileFormats[InstanceT, SolutionT]:
    """A problem's readers and writers. This base class supports no format."""

    suffixes: tuple[str, ...] = ()  # Of instance files.
    code_suffixes: tuple[str, ...] = ()  # Those of `suffixes` that are programs. Naming one runs it.
    solution_suffixes: tuple[str, ...] = ()
    exports: tuple[Export, ...] = ()
    table_schema: TableSchema | None = None  # If it is set, the options must derive from TableOptions.

    def detect_format(self, source: Source) -> FormatConfidence:
        """Rate `source` as one of the problem's own formats. Tables are rated by `rate_reading`."""
        return FormatConfidence.NONE

    def is_own_format(self, source: Source, options: Any) -> bool:
        """Return whether `read_instance` reads `source`. Otherwise it is a table, for `build_instance`."""
        return self.table_schema is None or bool(self.detect_format(source))

    def rate_reading(self, reading: TableReading | None) -> FormatConfidence:
        """Rate a table by `table_schema`. `reading` is None if the table could not be classified."""
        if not (schema := self.table_schema) or (reading and reading.subject != schema.subject):
            return FormatConfidence.NONE
        table = reading and reading.table
        if not (table and schema.requires and table.has_roles(*schema.requires)):
            return FormatConfidence.FALLBACK
        evidence = [table.evidence[table.columns.index(role)] for role in schema.requires]
        is_guess = table.guess_error and Evidence.POSITION in evidence
        return FormatConfidence.FALLBACK if is_guess else FormatConfidence.LIKELY

    def build_instance(self, reading: TableReading, source: Source, options: Any) -> InstanceT:
        """Build an instance from a reading that has no ambiguity and no refused role."""
        raise NotImplementedError

    def read_instance(self, source: Source, options: Any) -> InstanceT:
        """Read one of the problem's own formats. The caller then calls `Problem.apply_options`."""
        raise InputError(Text("This problem is read only from problem files that Annealab saved."))

    def has_previous_distances(self, source: Source) -> bool:
        """Return whether pasted text can inherit a distance matrix, and so needs no coordinates."""
        return False

    def read_solution(self, instance: InstanceT, source: Source) -> SolutionT:
        """Read a solution without verifying it."""
        raise InputError(Text("This problem's solutions are read only from result .json files."))

    def read_declared_cost(self, source: Source) -> float | None:
        """Return the cost that a solution file declares, if any."""
        return None
