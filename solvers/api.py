"""The Python API: load, solve, export and save."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from solvers.core.parameters import Parameters, parse_parameters, to_dict
from solvers.core.problem import Instance
from solvers.errors import InputError
from solvers.io.atomic import write_atomically
from solvers.problems import get_problem_for
from solvers.problems.loading import open_instance
from solvers.problems.problem_file import write_problem
from solvers.runs.budget import Budget
from solvers.runs.request import Request
from solvers.runs.result import Result
from solvers.runs.runner import run_request
from solvers.storage.export import export
from solvers.storage.presets import create_preset_parameters, write_preset
from solvers.storage.source_guard import check_save_path
from solvers.text import Text

__all__ = ["InputError", "create_request", "export", "load", "save", "save_preset", "solve"]


def load(
    source: str | Path | None = None, problem: str | None = None, *, trust: bool | None = None, **options: Any
) -> Any:
    """Load an instance from a file, from "example:NAME", or from `problem` and `options` alone.

    The code of a .py file may run. Code in a saved problem may run only with `trust`.
    """
    return open_instance(source, problem, options, trust).instance


def save(instance: Instance, path: str | Path) -> None:
    """Write a problem file, which `load` reads back without loss.

    Raise InputError if `path` is a file in another format that `instance` was read from, or if a function
    of `define_problem` has no source.
    """
    get_problem_for(instance).check_savable(instance)
    check_save_path(path, instance)
    write_atomically(path, write_problem(instance))


def save_preset(
    name: str, instance: Instance, algorithm: str, parameters: Parameters | Mapping[str, Any]
) -> None:
    """Create or replace a named preset of `algorithm`, for every instance of the same problem."""
    problem = get_problem_for(instance)
    definition = problem.get_algorithm(algorithm)
    values = to_dict(parameters) if isinstance(parameters, Parameters) else parameters
    write_preset(problem, definition, name, definition.create_parameters(changes=values))


def create_request(
    instance: Instance,
    algorithm: str = "auto",
    preset: str = "default",
    parameters: Mapping[str, Any] | None = None,
    start: Any = None,
    **budget: Any,
) -> Request:
    problem = get_problem_for(instance)
    definition = problem.get_algorithm(algorithm)
    if parameters and definition.select:
        raise InputError(Text("auto chooses its own parameters. Name an algorithm to set them."), "algorithm")
    solution = start.solution if isinstance(start, Result) else start
    preset, parsed = create_preset_parameters(problem, definition, preset, parameters)
    return Request(problem, instance, definition, parsed, parse_parameters(Budget, budget), preset, solution)


def solve(
    instance: Instance,
    algorithm: str = "auto",
    preset: str = "default",
    parameters: Mapping[str, Any] | None = None,
    start: Any = None,
    **budget: Any,
) -> Result:
    """Solve an instance. `budget` takes `time`, `steps`, `target`, `seed` and `threads`.

    `start` is the initial solution, or an earlier result that holds it.
    """
    return run_request(create_request(instance, algorithm, preset, parameters, start, **budget))
