"""A finished run as versioned JSON: its request, result and history, but not its frames.

Many runs share an instance, so the caller saves that separately, with `problem_to_json`.
"""

import dataclasses
import math
from typing import Any

import msgspec
import numpy as np

from solvers.core.parameters import parse_parameters, to_dict
from solvers.core.problem import Instance
from solvers.io.versioned_json import VersionedFormat
from solvers.problems import get_problem_for
from solvers.runs.budget import Budget
from solvers.runs.request import Request
from solvers.runs.result import Result, Status
from solvers.storage.compatibility import encode_parameters
from solvers.text import Text, text_from_json, text_to_json

RUN_FORMAT = VersionedFormat(2, Text("A saved run is damaged: {cause}.", cause=""))
HISTORY_DTYPE = np.dtype("<f8")  # History columns are saved in base64, which is exact and can hold NaN.


class _SavedRequest(msgspec.Struct):
    version: int
    algorithm: str
    preset: str
    parameters: dict[str, Any]
    budget: dict[str, Any]
    start: dict[str, Any] | None = None


class _SavedRun(msgspec.Struct):
    request: dict[str, Any]
    threads: int
    status: Status
    stop_reason: str
    message: str
    cost: float | None
    bound: float | None
    seconds: float
    steps: int
    statistics: dict[str, float | int | None] = msgspec.field(name="figures")
    solution: dict[str, Any] | None
    history: dict[str, bytes]
    message_template: Any = msgspec.field(name="wording", default=None)  # Keeps the message translatable.


def request_to_json(request: Request) -> dict[str, Any]:
    values = to_dict(request.parameters)
    values, version = encode_parameters(request.problem, request.algorithm, request.preset, values)
    saved = _SavedRequest(
        version,
        request.algorithm.name,
        request.preset,
        values,
        to_dict(request.budget),
        _solution_to_json(request, request.initial_solution),
    )
    return msgspec.to_builtins(saved)


def request_from_json(instance: Instance, data: Any) -> Request:
    """Raise InputError if `data` is damaged."""
    problem, saved = get_problem_for(instance), RUN_FORMAT.parse_data(data, _SavedRequest)
    initial_solution = _solution_from_json(instance, saved.start)
    algorithm = problem.get_algorithm(saved.algorithm)
    algorithm.create_parameters(saved.preset)  # Checks the name. A key that is missing has its default.
    parameters = parse_parameters(algorithm.parameters, saved.parameters)
    budget = parse_parameters(Budget, saved.budget)
    return Request(problem, instance, algorithm, parameters, budget, saved.preset, initial_solution)


def run_to_json(result: Result) -> dict[str, Any]:
    request = result.request
    saved = _SavedRun(
        request_to_json(request),
        request.thread_count,
        result.status,
        result.stop_reason,
        str(result.message),
        _number_to_json(result.cost),
        _number_to_json(result.bound),
        result.seconds,
        int(result.steps),
        {str(key): _number_to_json(value) for key, value in result.statistics.items()},
        _solution_to_json(request, result.solution),
        {name: np.asarray(column, HISTORY_DTYPE).tobytes() for name, column in result.history.items()},
        text_to_json(result.message),
    )
    return msgspec.to_builtins(saved)


def run_from_json(instance: Instance, data: Any) -> Result:
    """Rebuild a result, and verify it unless its code is untrusted. Raise InputError for damaged `data`."""
    with RUN_FORMAT.report_damage():
        saved = msgspec.convert(data, _SavedRun)
    request, solution = (
        request_from_json(instance, saved.request),
        _solution_from_json(instance, saved.solution),
    )
    if request.thread_count != saved.threads:  # The run was made on a machine with another core count.
        budget = parse_parameters(Budget, to_dict(request.budget) | {"threads": saved.threads})
        request = dataclasses.replace(request, budget=budget)
    sizes = {len(column) for column in saved.history.values()}
    if len(sizes) > 1 or any(size % HISTORY_DTYPE.itemsize for size in sizes):
        raise RUN_FORMAT.create_error(Text("its history is truncated"))
    return Result(
        request,
        saved.status,
        saved.stop_reason,
        text_from_json(saved.message, saved.message_template),
        None if solution is None else _restore_cost(request, solution, saved.cost),
        solution,
        saved.bound,
        saved.seconds,
        saved.steps,
        {key: math.nan if value is None else value for key, value in saved.statistics.items()},
        {name: np.frombuffer(column, HISTORY_DTYPE) for name, column in saved.history.items()},
    )


def _restore_cost(request: Request, solution: Any, saved_cost: float | None) -> float:
    if not request.instance.has_untrusted_code:
        return request.problem.verify_solution(request.instance, solution)
    request.problem.check_solution_form(request.instance, solution)
    if saved_cost is None:
        raise RUN_FORMAT.create_error(Text("its solution has no cost"))
    return saved_cost


def _solution_to_json(request: Request, solution: Any) -> dict[str, Any] | None:
    return None if solution is None else request.problem.solution_to_json(request.instance, solution)


def _solution_from_json(instance: Instance, data: dict[str, Any] | None) -> Any:
    with RUN_FORMAT.report_damage():
        return None if data is None else get_problem_for(instance).solution_from_json(instance, data)


def _number_to_json(value: Any) -> Any:
    """Return a built-in number, or None for NaN and infinity."""
    number = value.item() if isinstance(value, np.generic) else value
    return number if number is not None and math.isfinite(number) else None
