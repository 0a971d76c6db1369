"""Builds the verified result of a finished run."""

import contextlib
import math
from typing import Any

from solvers.core.model import Model
from solvers.core.search import UNLIMITED, Termination
from solvers.errors import CodeError, InputError
from solvers.runs.certificate import OPTIMALITY_MESSAGE, meets_bound
from solvers.runs.request import Request
from solvers.runs.result import Result, Status
from solvers.runs.task import SearchTask
from solvers.text import Text, join_sentences

STOPPED = Termination("stopped", Text("The run was stopped."))
TIMED_OUT = Termination("time", Text("The time limit was reached."))
FALLBACK_MESSAGE = Text("This is only a fallback solution: allow more time.")


def select_winner(tasks: list[SearchTask]) -> SearchTask:
    """Return the task that succeeded in the fewest steps, or else the one with the least energy."""
    if successful := [task for task in tasks if task.has_succeeded]:
        return min(successful, key=lambda task: task.search.steps)
    return min(tasks, key=lambda task: task.search.best_energy)


def build_result(
    request: Request, model: Model, tasks: list[SearchTask], bound: float | None, is_stopped: bool
) -> Result:
    problem, instance = request.problem, request.instance
    task = select_winner(tasks)
    step_cutoff = task.search.steps if task.has_succeeded else UNLIMITED
    steps = sum(min(other.search.steps, step_cutoff) for other in tasks)
    search, termination = task.search, _get_termination(task, tasks, is_stopped)
    reason, message, proof = termination.reason, termination.message, termination.proof
    if search.bound is not None:
        bound = model.to_cost(search.bound)

    solution = search.copy_best() if math.isfinite(model.to_cost(search.best_energy)) else None
    if solution is not None:
        model.check_result(solution, search.best_energy)
    is_premature = not steps or (termination is TIMED_OUT and search.best_energy == math.inf)
    may_fall_back = solution is None and is_premature and search.allows_fallback and not proof
    if may_fall_back and (fallback := _find_fallback(request, model)):
        solution, message = fallback[0], join_sentences(message, FALLBACK_MESSAGE)
    if solution is None:
        if proof == "impossible":
            return Result(request, "impossible", reason, message, steps=steps)
        message = join_sentences(message, model.explain_failure(search.best_energy), search.note)
        statistics = search.get_statistics()
        return Result(request, "not-found", reason, message, bound=bound, steps=steps, statistics=statistics)

    try:
        cost = problem.verify_solution(instance, solution)
    except CodeError:
        raise
    except InputError as error:
        raise RuntimeError(f"{request.algorithm.name} returned an invalid solution: {error}") from error
    if not proof and meets_bound(cost, bound):
        reason, message, proof = "proved", OPTIMALITY_MESSAGE, "optimal"
    status: Status = "optimal" if proof else "feasible"
    message = join_sentences(
        message, search.note, problem.describe_solution(instance, solution), *problem.list_warnings(instance)
    )
    statistics = {**problem.compute_statistics(instance, solution), **search.get_statistics()}
    bound = cost if proof else bound
    return Result(request, status, reason, message, cost, solution, bound, steps=steps, statistics=statistics)


def build_interrupted_result(
    request: Request, model: Model | None, seconds: float, is_stopped: bool
) -> Result:
    """Build the result of a run that ended during set-up."""
    problem, instance, termination = request.problem, request.instance, STOPPED if is_stopped else TIMED_OUT
    message = join_sentences(termination.message, Text("The search was still being set up."))
    if not (fallback := _find_fallback(request, model)):
        message = join_sentences(message, Text("No solution was found."))
        return Result(request, "not-found", termination.reason, message, seconds=seconds)
    solution, cost, is_initial = fallback
    warning = "" if is_initial else FALLBACK_MESSAGE
    message = join_sentences(
        message, warning, problem.describe_solution(instance, solution), *problem.list_warnings(instance)
    )
    statistics = problem.compute_statistics(instance, solution)
    return Result(
        request, "feasible", termination.reason, message, cost, solution, None, seconds, 0, statistics
    )


def _find_fallback(request: Request, model: Model | None) -> tuple[Any, float, bool] | None:
    """Return a verified solution, its cost, and whether it is the run's initial solution."""
    problem, instance, initial = request.problem, request.instance, request.resolve_initial_solution()
    for model_or_none in dict.fromkeys((model, None)):
        solution = problem.create_fallback_solution(instance, model_or_none) if initial is None else initial
        if solution is not None:
            with contextlib.suppress(InputError):
                return solution, problem.verify_solution(instance, solution), initial is not None
    return None


def _get_termination(task: SearchTask, tasks: list[SearchTask], is_stopped: bool) -> Termination:
    if task.termination and task.termination.proof:
        return task.termination
    if task.has_reached_target:
        return Termination("target", Text("The target was reached."))
    if all(other.is_finished for other in tasks):
        return task.termination or Termination("steps", Text("The step limit was reached."))
    return STOPPED if is_stopped else TIMED_OUT
