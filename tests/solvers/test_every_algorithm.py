"""Invariants of every algorithm and preset of every problem. The cases come from the specs."""

import json
import math

import numpy as np
import pytest

import solvers
from solvers.api import create_request
from solvers.errors import InputError
from solvers.problems import get_problems
from solvers.runs import runner
from solvers.runs.controls import Controls
from solvers.runs.runner import run_request
from tests.driving import run_with_interruptions

CASES = [
    pytest.param(problem, algorithm, preset, id=f"{problem.name}-{algorithm.name}-{preset}")
    for problem in get_problems().values()
    for algorithm in problem.algorithms
    for preset in algorithm.preset_names
]


def create_supported_request(problem, algorithm, preset, **budget):
    for instance in (solvers.load(f"example:{problem.default_example}"), *problem.create_warmup_instances()):
        request = create_request(instance, algorithm.name, preset, seed=7, **budget)
        try:
            request.resolve_algorithm()
        except InputError:
            continue
        return request
    pytest.fail("No warm-up instance supports this algorithm, so it is never precompiled.")


def summarise_result(result):
    saved = result.to_json()
    return [saved[key] for key in ("status", "cost", "steps", "stop_reason", "solution")]


@pytest.mark.parametrize(("problem", "algorithm", "preset"), CASES)
def test_interruptions_do_not_change_the_result(problem, algorithm, preset):
    request = create_supported_request(problem, algorithm, preset, steps=900, threads=2)
    assert summarise_result(run_with_interruptions(request)) == summarise_result(run_request(request))


@pytest.mark.parametrize(("problem", "algorithm", "preset"), CASES)
def test_result_is_plain_json_and_fills_its_plots(problem, algorithm, preset):
    request = create_supported_request(problem, algorithm, preset, steps=900, threads=1)
    result = run_request(request)
    saved = json.loads(json.dumps(result.to_json(), allow_nan=False))
    if result.solution is not None:
        solution = problem.solution_from_json(request.instance, saved["solution"])
        assert problem.verify_solution(request.instance, solution) == result.cost
    best = result.history["best"][np.isfinite(result.history["best"])]
    assert (np.diff(-best if problem.is_maximisation(request.instance) else best) <= 1e-9).all()
    labels = {**problem.statistic_labels, **request.resolve_algorithm()[0].statistic_labels}
    assert set(result.statistics) <= set(labels)
    for plot in request.resolve_algorithm()[0].plots:
        assert {plot.x, *(column for column, _ in plot.series)} <= set(result.history)


@pytest.mark.parametrize(("problem", "algorithm", "preset"), CASES)
def test_one_step_explains_itself(problem, algorithm, preset):
    controls, explanations = Controls(), []
    controls.request_step()

    def on_progress(progress):
        if not progress.precompute_progress:
            explanations.append(progress.frame.explanation)
            controls.stop()

    run_request(create_supported_request(problem, algorithm, preset, threads=2), controls, on_progress)
    assert explanations[0].headline


@pytest.mark.parametrize(("problem", "algorithm", "preset"), CASES)
def test_expired_time_limit_returns_a_fallback_solution_where_one_is_allowed(
    problem, algorithm, preset, monkeypatch
):
    monkeypatch.setattr(runner, "SETUP_GRACE_SECONDS", math.inf)  # Set-up completes; no slice runs.
    result = run_request(create_supported_request(problem, algorithm, preset, time=1e-9))
    # Only the anytime search solves a puzzle in set-up. Backtracking must not report a board with conflicts.
    is_unsolved_puzzle = problem.name == "puzzle" and algorithm.name != "anytime"
    if is_unsolved_puzzle or (problem.name, algorithm.name) == ("queens", "exact"):
        assert (result.status, result.stop_reason, result.solution, result.cost) == (
            "not-found",
            "time",
            None,
            None,
        )
    else:
        assert result.cost == problem.verify_solution(result.request.instance, result.solution)
