"""The outcome of importing a file, successful or not, with everything that the preview displays."""

import contextlib
import functools
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gui.app.translation import tr
from gui.models.formatting import format_setting
from solvers.core.file_options import FileOptions, TableOptions
from solvers.core.parameters import Field, get_fields
from solvers.core.problem import Problem
from solvers.errors import Alternatives, InputError, Suggestion, find_suggestions
from solvers.io.formats.tsplib import is_tsplib
from solvers.io.source import Source
from solvers.io.tables.column_roles import format_columns
from solvers.io.tables.grid import Grid, read_grid
from solvers.io.tables.reading import TableReading
from solvers.io.tables.table import Table
from solvers.io.tables.vocabulary import LOCATION_ROLE_NAMES
from solvers.io.versioned_json import detect_json_kind
from solvers.locations.options import LocationOptions
from solvers.locations.readers.matrices import check_matrix_size
from solvers.problems import get_problems
from solvers.problems.loading import LoadAttempt, LoadedInstance, apply_file_options, try_load_instance
from solvers.text import Text


@dataclass(frozen=True, eq=False)
class ImportResult:
    source: Source  # With the file options applied.
    problem: Problem
    options: Mapping[str, Any]
    loaded: LoadedInstance | None = None
    error: InputError | None = None
    reading: TableReading | None = None
    is_problem_specified: bool = False  # Whether the user chose `problem`.

    @property
    def can_preview(self) -> bool:
        is_foreign_format = bool(self.source.data) and detect_json_kind(self.source) is None
        return can_read_files(self.problem) and is_foreign_format

    @property
    def is_ambiguous(self) -> bool:
        """Whether an option in the preview can resolve the error."""
        return self.can_preview and self.error is not None and self.error.field in self.fields

    @property
    def has_corrections(self) -> bool:
        return self.is_problem_specified or bool(self.options)

    @property
    def fields(self) -> dict[str, Field]:
        return get_option_fields(self.problem)

    @property
    def table(self) -> Table | None:
        return self.reading.table if self.reading else None

    @property
    def errors(self) -> tuple[InputError, ...]:
        """The error that stopped the import, followed by the other open questions on the roles."""
        ambiguities = self.reading.ambiguities if self.reading else ()
        return tuple(dict.fromkeys((self.error, *ambiguities))) if self.error else ()

    @functools.cached_property
    def warnings(self) -> tuple[str, ...]:
        return tuple(self.problem.list_warnings(self.loaded.instance)) if self.loaded else ()

    @property
    def messages(self) -> tuple[str, ...]:
        """The text of the error, or else the warnings followed by the other notes."""
        if not self.loaded:
            return (self.error.text,) if self.error else ()
        return tuple(dict.fromkeys((*self.warnings, *self.loaded.notes)))

    def describe_corrections(self) -> str:
        """Return the translated list of the user's choices, or an empty string."""
        items = [f"{tr('Open as')} = {tr(self.problem.title)}"] if self.is_problem_specified else []
        for key, value in self.options.items():
            if field := self.fields.get(key):
                items.append(f"{tr(field.info.label)} = {format_setting(field, value)}")
        return "; ".join(items)

    def get_shared_options(self, problem: Problem) -> dict[str, Any]:
        """Return the options, except `columns`, that `problem` has from the same declaration."""
        fields = get_option_fields(problem)
        return {
            key: value
            for key, value in self.options.items()
            if key != "columns" and key in fields and key in self.fields
            if fields[key].info is self.fields[key].info
        }

    def read_grid(self) -> Grid | None:
        with contextlib.suppress(InputError):
            check_matrix_size(self.source)
            return None if is_tsplib(self.source) else read_grid(self.source)
        return None

    def guess_instance(self) -> Any:
        """Return the instance or, after an error, the locations that the guessed columns give, or None."""
        if self.loaded or not self.table:
            return self.loaded and self.loaded.instance
        has_locations = issubclass(self.problem.options, LocationOptions)
        problem = get_location_problem() if has_locations else self.problem
        options = self.get_shared_options(problem)
        roles = self.table.columns
        if problem is not self.problem:
            roles = tuple(role if role in LOCATION_ROLE_NAMES else None for role in roles)
        loaded = try_import(self.source, problem, options | {"columns": format_columns(roles)}).loaded
        return loaded and loaded.instance

    def list_suggestions(self, messages: Sequence[str] | None = None) -> list[Suggestion]:
        """Return the suggestions in `messages`, by default all, that can be applied unchanged."""
        messages, keys = self.messages if messages is None else messages, set(self.fields)
        own_texts = [error.text for error in self.reading.ambiguities] if self.reading else []
        if "matrix" in self.options and not set(messages) <= set(own_texts):
            keys.discard("columns")  # They may be the columns of the distance file.
        suggestions = find_suggestions(messages)
        return [item for item in suggestions if item.key in keys and item.value and not item.is_example]

    def format_message(self, text: str, buttons: Collection[Suggestion] = ()) -> str:
        """Translate `text`, omitting alternatives that are all among `buttons`."""
        return tr(_omit_alternatives(text, set(buttons))).rstrip()


def _omit_alternatives(value: Any, buttons: set[Suggestion]) -> Any:
    if isinstance(value, Text):
        values = {name: _omit_alternatives(item, buttons) for name, item in value.values.items()}
        return Text(value.template, **values)
    return "" if isinstance(value, Alternatives) and set(value.suggestions) <= buttons else value


def get_location_problem() -> Problem:
    """Return the first problem with locations, which requires nothing but their distances."""
    return next(item for item in get_problems().values() if issubclass(item.options, LocationOptions))


def can_read_files(problem: Problem) -> bool:
    """Return whether it reads data files, which the preview can display. A program is not one."""
    return bool(set(problem.formats.suffixes) - set(problem.formats.code_suffixes))


def can_read_tables(problem: Problem) -> bool:
    return issubclass(problem.options, TableOptions)


def try_import(source: Source, problem: Problem, options: Mapping[str, Any]) -> ImportResult:
    return _create_result(try_load_instance(_clear_file_options(source), problem, options), options)


def detect_and_import(source: Source, current_problem: Problem, is_targeted: bool = False) -> ImportResult:
    """Import `source` as the problem with the highest format confidence. `current_problem` wins ties.

    If the source `is_targeted` at the current tab, another problem needs a confidence above FALLBACK.
    """
    preferred = current_problem if can_read_files(current_problem) else get_location_problem()
    attempt = try_load_instance(_clear_file_options(source), None, {}, preferred, is_targeted)
    return _create_result(attempt, {})


def _clear_file_options(source: Source) -> Source:
    """Undo the file options of an earlier import of `source`."""
    return apply_file_options(source, dict.fromkeys(FileOptions.__struct_fields__))[0]


def _create_result(attempt: LoadAttempt, options: Mapping[str, Any]) -> ImportResult:
    assert attempt.problem is not None
    return ImportResult(
        attempt.source, attempt.problem, options, attempt.loaded, attempt.error, attempt.reading
    )


def get_option_fields(problem: Problem) -> dict[str, Field]:
    return {field.name: field for field in get_fields(FileOptions) + get_fields(problem.options)}
