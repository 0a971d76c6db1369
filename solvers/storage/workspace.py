"""The workspace file: every tab's instance, settings and runs in one versioned archive of JSON."""

import functools
import math
import weakref
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import msgspec

from solvers.core.parameters import Parameters, get_fields
from solvers.core.problem import Instance, Problem
from solvers.errors import InputError
from solvers.io.archive import Archive, pack_archive
from solvers.io.source import Source
from solvers.io.versioned_json import VersionedFormat
from solvers.problems import get_problem_for
from solvers.problems.problem_file import read_problem, write_problem
from solvers.runs.budget import Budget
from solvers.runs.result import Result
from solvers.storage.compatibility import encode_parameters
from solvers.storage.run import OPENED_SOLUTION, Run, replace_algorithm
from solvers.storage.run_record import run_from_json, run_to_json
from solvers.text import Text

FORMAT = VersionedFormat(2, Text("The file is damaged: {cause}.", cause=""))
INDEX_NAME = "workspace.json"
# Decoded JSON can take thirty times its size in memory. Problems need no limit: matrices decode to arrays.
MAX_INDEX_BYTES = 16 * 1024**2
MAX_RUN_BYTES = 64 * 1024**2
MAX_PAGE_BYTES = 256 * 1024**2

# The window autosaves after every run, and must not encode all earlier runs again each time.
_encoded_results = weakref.WeakKeyDictionary[Result, bytes]()


class FormValues(msgspec.Struct):
    preset: str
    values: dict[str, Any]


class TabSettings(msgspec.Struct):
    """The values of a tab's forms. Each is in range, but they may contradict one another."""

    algorithm: str = msgspec.field(name="method")
    forms: dict[str, FormValues]  # By algorithm name.
    budget: dict[str, Any]


@dataclass(frozen=True, eq=False)
class WorkspaceTab:
    instance: Instance
    settings: TabSettings
    runs: tuple[Run, ...] = ()
    displayed_run: int | None = None  # A run's number.
    initial_solution: Any = None
    is_modified: bool = False  # Whether the instance was in no other file.


@dataclass(frozen=True, eq=False)
class Workspace:
    tabs: tuple[WorkspaceTab, ...]
    current_tab: str = ""
    pages: Mapping[str, Any] = field(default_factory=dict)  # JSON data of the tabs that have no problem.
    format_version: int = 1  # The oldest version that has all of `pages`. An older reader would drop one.


class _RunEntry(msgspec.Struct):
    number: Annotated[int, msgspec.Meta(ge=1, le=10**9)]
    problem_member: str = msgspec.field(name="problem")
    record_member: str = msgspec.field(name="record")
    file_name: str = msgspec.field(name="file", default="")
    checked: bool = msgspec.field(name="ticked", default=True)


class _TabEntry(msgspec.Struct):
    problem_member: str = msgspec.field(name="problem")
    settings: TabSettings
    runs: list[_RunEntry] = []
    displayed_run: int | None = msgspec.field(name="shown", default=None)
    initial_solution: dict[str, Any] | None = msgspec.field(name="start", default=None)
    is_modified: bool = msgspec.field(name="edited", default=False)


class _Index(msgspec.Struct):
    format: Literal["annealab-workspace"]
    version: int
    tabs: list[_TabEntry]
    current_tab: str = msgspec.field(name="current", default="")
    pages: dict[str, str] = {}


def write_workspace(workspace: Workspace) -> bytes:
    members: dict[str, bytes] = {}
    versions = [1]

    def add_member(directory: str, content: bytes, max_bytes: float = math.inf) -> str:
        if len(content) > max_bytes:
            raise InputError(Text("A run or an experiment is too large for a workspace."))
        members[name := f"{directory}/{len(members) + 1}.json"] = content
        return name

    @functools.cache
    def add_problem(instance: Instance) -> str:
        return add_member("problems", write_problem(instance))

    def add_run(run: Run) -> _RunEntry:
        if (record := _encoded_results.get(run.result)) is None:
            record = _encoded_results[run.result] = msgspec.json.encode(run_to_json(run.serialisable_result))
        problem_member, record_member = add_problem(run.instance), add_member("runs", record, MAX_RUN_BYTES)
        return _RunEntry(run.number, problem_member, record_member, run.file_name, run.checked)

    def add_tab(tab: WorkspaceTab) -> _TabEntry:
        solution = tab.initial_solution
        if solution is not None:
            solution = get_problem_for(tab.instance).solution_to_json(tab.instance, solution)
        problem_member, runs = add_problem(tab.instance), list(map(add_run, tab.runs))
        settings, version = _encode_settings(get_problem_for(tab.instance), tab.settings)
        versions.append(version)
        return _TabEntry(problem_member, settings, runs, tab.displayed_run, solution, tab.is_modified)

    tabs = list(map(add_tab, workspace.tabs))
    pages = {
        name: add_member("pages", msgspec.json.encode(page), MAX_PAGE_BYTES)
        for name, page in workspace.pages.items()
    }
    index = _Index(
        "annealab-workspace", max(workspace.format_version, *versions), tabs, workspace.current_tab, pages
    )
    return pack_archive({INDEX_NAME: msgspec.json.encode(index), **members})


def _encode_settings(problem: Problem, settings: TabSettings) -> tuple[TabSettings, int]:
    """Return the settings to save, and the oldest version that holds them."""
    forms, version = (
        {},
        encode_parameters(problem, problem.get_algorithm(settings.algorithm), "default", {})[1],
    )
    for name, form in settings.forms.items():
        values, form_version = encode_parameters(
            problem, problem.get_algorithm(name), form.preset, form.values
        )
        forms[name], version = FormValues(form.preset, values), max(version, form_version)
    return msgspec.structs.replace(settings, forms=forms), version


def read_workspace(data: bytes) -> Workspace:
    """Validate the whole archive and verify every solution. Raise InputError if anything is invalid."""
    archive = Archive(data)

    @functools.cache
    def read_instance(member: str) -> Instance:
        return read_problem(Source(member, archive.read_member(member)))

    with FORMAT.report_damage():
        index = FORMAT.parse_data(_decode_member(archive, INDEX_NAME, MAX_INDEX_BYTES), _Index)
        # Duplicates would let a small file have one large member decompressed repeatedly.
        members = [*(run.record_member for tab in index.tabs for run in tab.runs), *index.pages.values()]
        if len(set(members)) < len(members):
            raise FORMAT.create_error(Text("it lists an archive member twice"))
        tabs = tuple(_read_tab(entry, archive, read_instance) for entry in index.tabs)
        pages = {
            name: _decode_member(archive, member, MAX_PAGE_BYTES) for name, member in index.pages.items()
        }
    return Workspace(tabs, index.current_tab, pages)


def _decode_member(archive: Archive, member: str, max_bytes: int) -> Any:
    return msgspec.json.decode(archive.read_member(member, max_bytes))


def _read_tab(entry: _TabEntry, archive: Archive, read_instance: Callable[[str], Instance]) -> WorkspaceTab:
    instance, runs = read_instance(entry.problem_member), []
    problem, settings, solution = get_problem_for(instance), entry.settings, None
    problem.get_algorithm(settings.algorithm)
    for name, form in settings.forms.items():
        schema = type(problem.get_algorithm(name).create_parameters(form.preset))
        form.values = _parse_values(schema, form.values)
    settings.budget = _parse_values(Budget, settings.budget)
    for run in entry.runs:
        if get_problem_for(run_instance := read_instance(run.problem_member)) is not problem:
            raise FORMAT.create_error(Text("a run belongs to another kind of problem"))
        result = run_from_json(run_instance, _decode_member(archive, run.record_member, MAX_RUN_BYTES))
        if result.history and "steps" not in result.history:
            raise FORMAT.create_error(Text("a run's history has no steps"))
        if run.file_name:
            result = replace_algorithm(result, OPENED_SOLUTION)
        runs.append(Run(run.number, result, run.file_name, run.checked))
    if entry.initial_solution is not None:
        solution = problem.solution_from_json(instance, entry.initial_solution)
        check = problem.check_solution_form if instance.has_untrusted_code else problem.verify_solution
        check(instance, solution)
    return WorkspaceTab(instance, settings, tuple(runs), entry.displayed_run, solution, entry.is_modified)


def _parse_values(schema: type[Parameters], values: Mapping[str, Any]) -> dict[str, Any]:
    fields = [field for field in get_fields(schema) if field.name in values]
    return {field.name: field.parse_value(values[field.name]) for field in fields}
