import numpy as np
import pytest

import solvers
from solvers.problems.tsp.instance import Tour
from solvers.problems.tsp.spec import PROBLEM
from tests.tours import create_random_instance

CITIES = create_random_instance(12)


def test_result_is_best_of_its_samples():
    result = solvers.solve(CITIES, "random-search", "textbook", {"samples": 200})
    assert (result.steps, result.stop_reason, len(result.history["current"])) == (200, "samples", 201)
    assert result.cost == pytest.approx(result.history["current"].min())


def test_samples_have_mean_cost_of_uniform_permutations():
    rng = np.random.default_rng(0)
    expected = np.mean([PROBLEM.verify_solution(CITIES, Tour(rng.permutation(12))) for _ in range(500)])
    result = solvers.solve(CITIES, "random-search", "textbook", {"samples": 400})
    assert result.history["current"].mean() == pytest.approx(expected, rel=0.03)


def test_stops_at_first_sample_that_reaches_target():
    target = solvers.solve(CITIES, "random-search", steps=5000, threads=1).cost
    result = solvers.solve(CITIES, "random-search", steps=5000, threads=1, target=target)
    assert result.stop_reason == "target"
    assert solvers.solve(CITIES, "random-search", steps=result.steps - 1, threads=1).cost > target
