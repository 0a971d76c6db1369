"""Builds the command line that reproduces a run."""

import contextlib
import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import msgspec

from solvers.core.parameters import format_value, to_dict
from solvers.errors import InputError
from solvers.io.atomic import create_directory, write_atomically
from solvers.io.versioned_json import JSON_SUFFIX
from solvers.problems.loading import EXAMPLE_PREFIX, list_examples, open_instance
from solvers.problems.problem_file import write_problem
from solvers.runs.request import Request

type Origin = tuple[str | Path, Mapping[str, Any]]  # A file, and the options that it was opened with.


def build_reproduction_arguments(request: Request, origins: Iterable[Origin], directory: Path) -> list[str]:
    """Return the arguments of `annealab`.

    An origin or example is named only if loading it now gives an identical instance. Otherwise the instance
    is written to `directory`, as is any initial solution.
    """
    problem = request.problem
    problem.check_savable(request.instance)
    saved, content = write_problem(request.instance), write_problem(request.instance.strip_derived_data())
    candidates: list[Origin] = [*origins, *((EXAMPLE_PREFIX + name, {}) for name in list_examples(problem))]
    source, options = next(
        (origin for origin in candidates if _loads_same_instance(origin, problem.name, content)), ("", {})
    )
    tokens = [
        "solve",
        str(source or _write_input_file(saved, directory, problem.name)),
        "--problem",
        problem.name,
    ]
    is_program = (
        str(source).startswith(EXAMPLE_PREFIX) or Path(source).suffix in problem.formats.code_suffixes
    )
    tokens += ["--trust"] if request.instance.code and not is_program else []
    tokens += _format_pairs("--with", options)
    tokens += ["--algorithm", request.algorithm.name]
    tokens += [] if request.preset == "default" else ["--preset", request.preset]
    defaults = to_dict(request.algorithm.create_parameters(request.preset))
    tokens += _format_pairs(
        "--set", {key: value for key, value in to_dict(request.parameters).items() if value != defaults[key]}
    )
    for key, value in (to_dict(request.budget) | {"threads": request.thread_count}).items():
        tokens += [] if value is None else [f"--{key}", format_value(value)]
    if request.initial_solution is not None:
        start = {
            "problem": problem.name,
            "solution": problem.solution_to_json(request.instance, request.initial_solution),
        }
        tokens += ["--start", str(_write_input_file(msgspec.json.encode(start), directory, "start"))]
    return tokens


def _loads_same_instance(origin: Origin, problem: str, saved: bytes) -> bool:
    with contextlib.suppress(InputError):
        instance = open_instance(origin[0], problem, origin[1], trust=False).instance
        return write_problem(instance.strip_derived_data()) == saved
    return False


def _write_input_file(content: bytes, directory: Path, kind: str) -> Path:
    """Name the file by its content hash, so that earlier commands stay valid."""
    path = create_directory(directory) / f"{kind}-{hashlib.sha256(content).hexdigest()[:10]}{JSON_SUFFIX}"
    write_atomically(path, content, is_private=True)
    return path


def _format_pairs(option: str, values: Mapping[str, Any]) -> list[str]:
    return [token for key, value in values.items() for token in (option, f"{key}={format_value(value)}")]
