"""Loads instances and solutions from paths, example names and pasted text."""

import contextlib
import dataclasses
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import msgspec

import resources
from solvers.core.file_options import FileOptions, TableOptions
from solvers.core.formats import FormatConfidence
from solvers.core.parameters import normalise_key, parse_parameters
from solvers.core.problem import Problem
from solvers.errors import InputError, prefix_errors
from solvers.io.formats.tsplib import is_tsplib
from solvers.io.source import Source
from solvers.io.tables.number_format import normalise_number
from solvers.io.tables.reading import Subject, TableHints, TableReading, classify_table
from solvers.io.versioned_json import JSON_SUFFIX, JsonKind, decode_json, detect_json_kind
from solvers.locations.options import LocationOptions
from solvers.locations.readers.matrices import check_matrix_size
from solvers.problems import get_problem, get_problem_for, get_problems
from solvers.problems.problem_file import read_problem
from solvers.runs.references import attach_reference, attach_solution_reference, split_reference_option
from solvers.text import Text

EXAMPLE_PREFIX = "example:"
EXAMPLE_DIRECTORY = resources.DIRECTORY / "examples"
WORKSPACE_SUFFIX = ".annealab"


@dataclass(frozen=True, eq=False)
class LoadedInstance:
    instance: Any
    notes: tuple[str, ...] = ()  # How the file was interpreted.
    reading: TableReading | None = None  # Set if the file is a table.


@dataclass(frozen=True, eq=False)
class LoadAttempt:
    """How far loading got. Either `loaded` or `error` is set."""

    source: Source  # With the file options applied.
    problem: Problem | None = None
    reading: TableReading | None = None
    loaded: LoadedInstance | None = None
    error: InputError | None = None


@dataclass(frozen=True, eq=False)
class LoadedSolution:
    solution: Any
    cost: float | None  # As declared in the file.
    notes: tuple[str, ...] = ()


def list_examples(problem: Problem) -> dict[str, Path]:
    """Return the bundled problem files by name."""
    suffixes = (JSON_SUFFIX, *problem.formats.code_suffixes)
    paths = sorted((EXAMPLE_DIRECTORY / problem.name).glob("*"))
    return {path.stem: path for path in paths if path.suffix in suffixes}


def open_instance(
    source: str | Path | Source | None,
    problem_name: str | None = None,
    options: Mapping[str, Any] | None = None,
    trust: bool | None = None,
) -> LoadedInstance:
    """Load an instance. Without `problem_name`, the problem is detected from `source`, or else `options`.

    `trust` is whether its code may run. By default it may if `source` names a program, such as a .py file.
    """
    problem = get_problem(problem_name) if problem_name else None
    if source is None:
        options, reference_cost = split_reference_option(options or {})
        problem = problem or _find_problem_by_options(options)
        parsed = parse_parameters(problem.options, options)
        instance = problem.apply_options(problem.create_instance(parsed), parsed)
        return LoadedInstance(attach_reference(instance, reference_cost))
    with prefix_errors(source):
        attempt = try_load_instance(to_source(source), problem, options)
        if attempt.error:
            raise attempt.error
    assert attempt.loaded is not None
    if trust or (trust is None and not isinstance(source, Source) and _find_code_problem(attempt.source)):
        return dataclasses.replace(attempt.loaded, instance=attempt.loaded.instance.trust_code())
    return attempt.loaded


def try_load_instance(
    source: Source,
    problem: Problem | None = None,
    options: Mapping[str, Any] | None = None,
    preferred: Problem | None = None,
    is_targeted: bool = False,
) -> LoadAttempt:
    """Load `source`, returning any InputError in the result, without the name of the file.

    If `problem` is None it is detected, and `preferred` wins ties. If the source `is_targeted` at
    `preferred`, another problem needs a confidence above FALLBACK. No code runs, and none is trusted.
    """
    reading = None
    try:
        options, reference_cost = split_reference_option(options or {})
        source, options = apply_file_options(source, options)
        if (code_problem := _find_code_problem(source)) and problem in (None, code_problem):
            problem, parsed = code_problem, parse_parameters(code_problem.options, options)
            instance = problem.formats.read_instance(source, parsed)
        elif (instance := _read_problem_file(source, problem)) is not None:
            problem = get_problem_for(instance)
            parsed = _parse_problem_file_options(problem, options)
        else:
            check_matrix_size(source)
            if problem is None:
                with contextlib.suppress(InputError):  # It is raised again if a table problem is selected.
                    reading = None if is_tsplib(source) else classify_table(source, _create_hints(options))
                problem = _select_problem(source, reading, options, preferred, is_targeted)
            parsed, formats = parse_parameters(problem.options, options), problem.formats
            if not (schema := formats.table_schema) or formats.is_own_format(source, parsed):
                reading = None
                instance = formats.read_instance(source, parsed)
            else:
                hints = _create_hints(options, schema.subject)
                if not hints.metric and formats.has_previous_distances(source):
                    reading, hints = None, dataclasses.replace(hints, has_distance_file=True)
                if not reading or reading.subject != schema.subject:
                    reading = classify_table(source, hints)
                reading = schema.restrict_reading(reading)
                reading = schema.confirm_reading(reading, source, cast(TableOptions, parsed))
                instance = formats.build_instance(reading, source, parsed)
        adjusted = problem.apply_options(instance, parsed)
    except InputError as error:
        return LoadAttempt(source, problem or preferred, reading, error=error)
    if adjusted is not instance or not instance.title:
        reference = instance.reference if adjusted is instance else None
        adjusted = dataclasses.replace(adjusted, title=instance.title or source.stem, reference=reference)
    adjusted = dataclasses.replace(adjusted, source_paths=tuple(source.paths))
    adjusted = attach_reference(adjusted, reference_cost)
    if reference_cost is None:
        has_options = any(normalise_key(key) not in getattr(parsed, "READER_KEYS", ()) for key in options)
        adjusted = attach_solution_reference(problem, adjusted, source, instance if has_options else None)
    notes = (*source.notes, *problem.list_warnings(adjusted))
    return LoadAttempt(source, problem, reading, LoadedInstance(adjusted, notes, reading))


def _find_code_problem(source: Source) -> Problem | None:
    """Return the problem of which `source` is a program, by its suffix and its content."""
    for problem in get_problems().values():
        formats = problem.formats
        if source.suffix in formats.code_suffixes and formats.detect_format(source):
            return problem
    return None


def _read_problem_file(source: Source, problem: Problem | None) -> Any:
    """Return the instance in a problem file, or None for a foreign format. Reject Annealab's other files."""
    _check_not_empty(source)
    if source.suffix == WORKSPACE_SUFFIX:
        raise InputError(Text("This is a workspace. Open it in the window, and save a problem from there."))
    match detect_json_kind(source):
        case JsonKind.TUNING:
            raise InputError(
                Text("This is a tuning, not a problem. Open it in Compare, or with `annealab tune`.")
            )
        case JsonKind.EXPERIMENT:
            raise InputError(Text("This is an experiment, not a problem. Open it with Compare."))
        case JsonKind.RESULT:
            raise InputError(
                Text("This is a result, not a problem. Open the problem that it belongs to first.")
            )
        case None:
            return None
    instance = read_problem(source)
    if problem not in (None, actual := get_problem_for(instance)):
        raise InputError(Text("This file holds another kind of problem: {name}.", name=actual.name))
    return instance


def _parse_problem_file_options(problem: Problem, options: Mapping[str, Any]) -> Any:
    parsed = parse_parameters(problem.options, options)
    for name in getattr(parsed, "READER_KEYS", ()):
        if getattr(parsed, name) is not None:
            raise InputError(Text("'{name}' applies to tables, not to problem files.", name=name), name)
    return parsed


def _create_hints(options: Mapping[str, Any], subject: Subject | None = None) -> TableHints:
    """Parse the options that affect classification, which precedes the choice of a problem."""
    keys = ("columns", "table", "metric", "matrix")
    parsed = parse_parameters(
        LocationOptions, {key: options[key] for key in options if normalise_key(key) in keys}
    )
    return TableHints(parsed.columns, parsed.table, parsed.metric, bool(parsed.matrix), subject)


def _select_problem(
    source: Source,
    reading: TableReading | None,
    keys: Collection[str],
    preferred: Problem | None,
    is_targeted: bool,
) -> Problem:
    """Return the problem that declares the most option `keys`. Confidence, then `preferred`, break ties."""
    table = reading and reading.table
    # Small integers under the headers x and y could also be the tiles of a board.
    is_table = table and table.region.header and table.has_positions and not table.guess_error
    confidences = {}
    for problem in get_problems().values():
        if is_table and not problem.formats.table_schema:
            continue
        ratings = [problem.formats.detect_format(source)]
        ratings += [] if is_tsplib(source) else [problem.formats.rate_reading(reading)]
        ratings += [FormatConfidence.FALLBACK] if is_targeted and problem is preferred else []
        if confidence := max(ratings):
            confidences[problem] = _count_declared_keys(problem, keys), confidence, problem is preferred
    if not confidences:
        raise InputError(Text("This is not a kind of file that Annealab reads."))
    return max(confidences, key=confidences.__getitem__)


def _find_problem_by_options(keys: Collection[str]) -> Problem:
    matches = [
        problem for problem in get_problems().values() if _count_declared_keys(problem, keys) == len(keys)
    ]
    if len(matches) != 1:
        raise InputError(Text("Name a file or an example, or a problem with its options."))
    return matches[0]


def _count_declared_keys(problem: Problem, keys: Iterable[str]) -> int:
    return sum(normalise_key(key) in problem.options.__struct_fields__ for key in keys)


def open_solution(instance: Any, source: str | Path | Source) -> Any:
    """Return the verified solution in a JSON result or in one of the problem's own formats."""
    solution = read_solution(instance, source).solution
    with prefix_errors(source):
        get_problem_for(instance).verify_solution(instance, solution)
    return solution


def read_solution(instance: Any, source: str | Path | Source) -> LoadedSolution:
    """Read a solution without verifying it."""
    problem = get_problem_for(instance)
    with prefix_errors(source):
        _check_not_empty(source := to_source(source))
        formats = problem.formats
        if source.suffix != JSON_SUFFIX and (
            source.suffix in formats.solution_suffixes or not source.text.lstrip().startswith("{")
        ):
            solution = formats.read_solution(instance, source)
            return LoadedSolution(solution, formats.read_declared_cost(source), tuple(source.notes))
        try:
            # Other programs write the index 3 as 3.0.
            saved = decode_json(source, dict[str, Any], lambda digits: normalise_number(float(digits)))
            if str(saved.get("problem", problem.name)).strip().lower() != problem.name:
                raise InputError(Text("This is a result of another problem: {name}.", name=saved["problem"]))
            if saved.get("solution", saved) is None:
                raise InputError(Text("This result holds no solution."))
            solution = problem.solution_from_json(instance, saved.get("solution", saved))
            return LoadedSolution(solution, msgspec.convert(saved.get("cost"), float | None))
        except (msgspec.MsgspecError, RecursionError) as error:
            raise InputError(
                Text("This is not a result of this problem: {cause}.", cause=str(error))
            ) from error


def _check_not_empty(source: Source) -> None:
    if source.data.isspace() or not source.data:
        raise InputError(Text("The file is empty."))


def apply_file_options(source: Source, options: Mapping[str, Any]) -> tuple[Source, dict[str, Any]]:
    """Return a copy of `source` with the FileOptions in `options` set, and the remaining options."""
    names = FileOptions.__struct_fields__
    values = {name: value for key, value in options.items() if (name := normalise_key(key)) in names}
    parsed = parse_parameters(FileOptions, values)
    source = dataclasses.replace(
        source, notes=[], paths=source.paths[:1], **{name: getattr(parsed, name) for name in values}
    )
    return source, {key: value for key, value in options.items() if normalise_key(key) not in names}


def to_source(source: str | Path | Source) -> Source:
    if isinstance(source, Source):
        return source
    if not str(source).startswith(EXAMPLE_PREFIX):
        return Source.open(source)
    paths = {
        name: path for problem in get_problems().values() for name, path in list_examples(problem).items()
    }
    if (name := str(source).removeprefix(EXAMPLE_PREFIX).lower()) not in paths:
        raise InputError(Text("There is no such example. There are: {names}.", names=", ".join(paths)))
    return Source.open(paths[name])
