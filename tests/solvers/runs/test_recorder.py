"""The history of every algorithm of every problem ends at its result."""

import numpy as np
import pytest

import solvers
from solvers.runs.runner import run_request
from tests.solvers.test_every_algorithm import CASES, create_supported_request

COST_COLUMNS = {"current", "leader", "iteration_best"}


def check_history_ends_at_result(result):
    history = result.history
    assert (history["steps"][-1], history["seconds"][-1]) == (result.steps, result.seconds)
    assert (np.diff(history["steps"]) >= 0).all()
    plots_distance = result.request.problem.name == "puzzle" and "current" in history  # From the goal.
    assert result.cost is None or history["best"][-1] == (0 if plots_distance else result.cost)
    if "f" in history and result.status == "optimal":
        assert history["f"][-1] == result.cost
    for plot in result.request.resolve_algorithm()[0].plots:
        columns = {column for column, _ in plot.series}
        assert "best" in columns or not columns & COST_COLUMNS, plot.title
        if "best" in columns and result.steps:
            assert np.isfinite(history[plot.x][-1]), plot.title


@pytest.mark.parametrize("thread_count", [1, 3])
@pytest.mark.parametrize(("problem", "algorithm", "preset"), CASES)
def test_every_cost_curve_ends_at_the_result(problem, algorithm, preset, thread_count):
    request = create_supported_request(problem, algorithm, preset, steps=701, threads=thread_count)
    check_history_ends_at_result(run_request(request, prove_bound=False, sample_count=20))


@pytest.mark.parametrize("seed", range(1, 7))
def test_curves_end_at_the_search_that_reaches_the_target_first(seed):
    instance = solvers.load("example:twenty-cities")
    result = solvers.solve(instance, "annealing", target=330, threads=4, seed=seed)
    check_history_ends_at_result(result)
    assert result.history["current"][-1] == pytest.approx(result.cost) == np.nanmin(result.history["best"])
