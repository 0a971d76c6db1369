"""The tasks of a worker. They exchange plain data, so it may be a thread, a process or another machine."""

import contextlib
import dataclasses
import functools
import math
from typing import Any

import msgspec
import numpy as np

from solvers.core.algorithm import Algorithm
from solvers.core.problem import Problem
from solvers.errors import InputError
from solvers.experiments.environment import detect_environment
from solvers.problems.loading import EXAMPLE_PREFIX, open_instance
from solvers.problems.precompile import WARMUP_BUDGET
from solvers.problems.problem_file import unpack_instance
from solvers.runs.budget import find_sample_step
from solvers.runs.controls import Controls
from solvers.runs.history import HistoryColumns
from solvers.runs.progress import Progress
from solvers.runs.request import Request
from solvers.runs.result import Result
from solvers.runs.runner import run_request
from solvers.runs.scheduler import SAMPLE_COUNT
from solvers.storage.run_record import request_from_json, run_to_json
from solvers.text import text_to_json

MAX_CURVE_POINTS = 250
REDUCED_SAMPLE_COUNT = 100  # Sampling SAMPLE_COUNT times would take half the time of a short run.
PILOT_SECONDS = 0.05

_decode_instance = functools.lru_cache(maxsize=8)(unpack_instance)


def execute_run(packed_instance: bytes, request_json: dict[str, Any]) -> dict[str, Any]:
    """Return the record of a run, or the message of its InputError under the key "refusal"."""
    try:
        request = _prepare_request(packed_instance, request_json)
        sample_count = SAMPLE_COUNT if request.budget.time else REDUCED_SAMPLE_COUNT
        result = run_request(request, prove_bound=False, sample_count=sample_count)
    except InputError as error:
        return {"refusal": str(error), "wording": text_to_json(error.text)}
    result = dataclasses.replace(result, history=_align_history(result))
    record = run_to_json(dataclasses.replace(result, history=extract_improvements(result)))
    return record | {"environment": msgspec.to_builtins(detect_environment())}


def estimate_run_seconds(packed_instance: bytes, request_json: dict[str, Any]) -> float | None:
    """Extrapolate the duration of a run from its initial progress. Return None if there is none."""
    controls, samples = Controls(), []

    def record_progress(progress: Progress) -> None:
        samples.append((progress.frame.seconds, progress.fraction or 0.0))
        if len(samples) > 1 and progress.frame.seconds > PILOT_SECONDS:
            controls.stop()

    try:
        request = _prepare_request(packed_instance, request_json)
        result = run_request(request, controls, record_progress, prove_bound=False)
    except InputError:
        return 0.0
    if result.stop_reason != "stopped":
        return result.seconds
    # Set-up has finished by the first sample.
    (start_time, start_fraction), (end_time, end_fraction) = samples[0], samples[-1]
    if end_fraction <= start_fraction:
        return None
    return end_time + (1 - end_fraction) * (end_time - start_time) / (end_fraction - start_fraction)


def extract_improvements(result: Result) -> HistoryColumns:
    """Reduce a history to the samples at which the best cost changed, and the end of the run."""
    best, steps, seconds = (result.history.get(name, np.empty(0)) for name in ("best", "steps", "seconds"))
    if result.cost is None:
        return {}
    # Some searches record a score that is not a cost, such as a board's distance from the goal.
    is_cost = len(best) and math.isclose(best[-1], result.cost, rel_tol=1e-6, abs_tol=1e-9)
    changes = np.diff(best[np.isfinite(best)])
    is_cost = is_cost and not (changes.min(initial=0) < 0 < changes.max(initial=0))
    rows = np.flatnonzero(np.isfinite(best) & is_cost)
    rows = rows[np.diff(best[rows], prepend=np.nan) != 0]
    if len(rows) > MAX_CURVE_POINTS:
        rows = rows[np.linspace(0, len(rows) - 1, MAX_CURVE_POINTS).round().astype(int)]
    costs = np.append(best[rows], result.cost)
    costs[-2:] = result.cost  # The search's incremental cost has drifted from the verifier's.
    return {
        "best": costs,
        "steps": np.append(np.minimum(steps[rows], result.steps), result.steps),
        "seconds": np.append(np.minimum(seconds[rows], result.seconds), result.seconds),
    }


def _align_history(result: Result) -> HistoryColumns:
    """Under a step limit, retain one sample per point of a fixed grid, so that steps to target repeat."""
    budget, history = result.request.budget, result.history
    if budget.time or not budget.steps or "steps" not in history:
        return history
    grid = np.array(
        [find_sample_step(int(steps), budget.steps, REDUCED_SAMPLE_COUNT) for steps in history["steps"]],
        float,
    )
    rows = np.diff(grid, append=math.inf) > 0
    return {name: column[rows] for name, column in {**history, "steps": grid}.items()}


def _prepare_request(packed_instance: bytes, request_json: dict[str, Any]) -> Request:
    request = request_from_json(_decode_instance(packed_instance), request_json)
    request.resolve_algorithm()
    _warm_up_algorithm(request.problem, request.algorithm, request.preset)
    return request


@functools.cache
def _warm_up_algorithm(problem: Problem, algorithm: Algorithm, preset: str) -> None:
    """Keep import time out of a worker's first timed run of `algorithm`."""
    example = open_instance(EXAMPLE_PREFIX + problem.default_example).instance
    with contextlib.suppress(InputError):
        budget = msgspec.structs.replace(WARMUP_BUDGET, threads=1)
        request = Request(problem, example, algorithm, algorithm.create_parameters(preset), budget)
        run_request(request, prove_bound=False, sample_count=1)
