"""Runs a request. This is the entry point for the window, the command line and the Python API."""

import dataclasses
import math
import pkgutil
from collections.abc import Callable

import numpy as np

from solvers.core.interruption import SetupInterrupted, allow_interruption
from solvers.core.search import UNLIMITED, SearchContext
from solvers.runs.budget import Budget
from solvers.runs.certificate import certify_result
from solvers.runs.controls import Controls
from solvers.runs.progress import Progress
from solvers.runs.recorder import Recorder
from solvers.runs.request import Request
from solvers.runs.result import Result
from solvers.runs.result_builder import build_interrupted_result, build_result, select_winner
from solvers.runs.scheduler import SAMPLE_COUNT, TaskScheduler
from solvers.runs.task import SearchTask
from solvers.runs.timer import RunTimer

ROUNDING = 1e-12  # The relative rounding error of incrementally updated costs.
SETUP_GRACE_SECONDS = 0.04  # Set-up is not interrupted before this, so small instances always complete it.


def run_request(
    request: Request,
    controls: Controls | None = None,
    on_progress: Callable[[Progress], None] | None = None,
    record_frames: bool = False,
    prove_bound: bool = True,
    sample_count: int = SAMPLE_COUNT,
) -> Result:
    """Solve `request`, calling `on_progress` on this thread about 30 times a second.

    With `prove_bound` false, no lower bound is computed after the search. A smaller `sample_count` makes a
    short run faster and its history coarser. Raises InputError for an invalid request.
    """
    problem, instance, budget = request.problem, request.instance, request.budget
    controls = controls or Controls()
    algorithm, parameters = request.resolve_algorithm()
    create_model, create_searches = map(pkgutil.resolve_name, (problem.model, algorithm.search_factory))
    initial_solution = request.resolve_initial_solution()

    timer, model, time_limit = RunTimer(), None, budget.time or math.inf
    timer.attach_thread()
    try:
        with allow_interruption(
            lambda: (controls.stopped or timer.seconds >= time_limit) and timer.seconds > SETUP_GRACE_SECONDS
        ):
            if reason := problem.prove_infeasibility(instance):
                return Result(request, "impossible", "proved", reason)
            if initial_solution is not None:
                with timer.suspend():
                    problem.verify_solution(instance, initial_solution)
            model = create_model(instance)
            if initial_solution is None:
                initial_solution = model.create_initial_solution(
                    parameters, np.random.default_rng(budget.seed)
                )
            bound = problem.compute_bound(instance)
            energies = [model.to_energy(cost) for cost in (budget.target, bound) if cost is not None]
            target_energy = max((energy + abs(energy) * ROUNDING for energy in energies), default=-math.inf)
            thread_count = min(request.thread_count, model.max_thread_count or request.thread_count)
            searches = create_searches(
                SearchContext(model, parameters, budget, thread_count, target_energy, initial_solution)
            )
    except SetupInterrupted:
        return build_interrupted_result(request, model, timer.seconds, controls.stopped)
    tasks = [
        SearchTask(search, _get_step_budget(budget, index, len(searches)), target_energy, timer)
        for index, search in enumerate(searches)
    ]
    recorder = Recorder(searches, model, timer, record_frames)
    scheduler = TaskScheduler(
        request, tasks, timer, recorder, controls, on_progress, sample_count, model.is_evaluation_slow
    )
    try:
        scheduler.run_tasks()
        seconds, winner = timer.seconds, select_winner(tasks).search
        result = build_result(request, model, tasks, bound, controls.stopped)
        result = recorder.attach_records(
            dataclasses.replace(result, seconds=seconds), winner, algorithm.plots
        )
    finally:
        for task in tasks:
            task.close()
    if result.status == "feasible":
        result = certify_result(result, model, scheduler.prove_bound(model) if prove_bound else None)
    return result


def _get_step_budget(budget: Budget, index: int, search_count: int) -> int | None:
    if budget.steps is not None:
        return budget.steps // search_count + (index < budget.steps % search_count)
    return None if budget.time is None else UNLIMITED
