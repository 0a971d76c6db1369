import collections
import itertools

import numpy as np
import pytest

import solvers
from solvers.api import create_request
from solvers.problems.tsp.instance import Tour
from solvers.problems.tsp.spec import PROBLEM
from tests.driving import collect_explained_steps
from tests.tours import create_random_instance

CITIES = create_random_instance(9, seed=2)
INITIAL_TOUR = Tour(np.arange(9))


def compute_swap_gains(tour):
    gains = []
    for left, right in itertools.combinations(range(1, len(tour.order)), 2):
        order = tour.order.copy()
        order[[left, right]] = order[[right, left]]
        gains.append(PROBLEM.verify_solution(CITIES, tour) - PROBLEM.verify_solution(CITIES, Tour(order)))
    return np.array(gains)


def measure_first_gain(rule, seed=1):
    request = create_request(
        CITIES, "hill-climbing", "textbook", {"rule": rule}, INITIAL_TOUR, seed=seed, steps=40
    )
    step = collect_explained_steps(request, 1)[0][0].explanation
    return PROBLEM.verify_solution(CITIES, step.before) - PROBLEM.verify_solution(CITIES, step.after)


@pytest.mark.parametrize("rule", ["first", "best", "stochastic"])
def test_terminates_at_local_optimum(rule):
    result = solvers.solve(CITIES, "hill-climbing", "textbook", {"rule": rule})
    assert result.stop_reason == "local-optimum"
    assert "local optimum" in result.message
    assert compute_swap_gains(result.solution).max() < 1e-9
    assert (np.diff(result.history["current"]) <= 0).all()


def test_best_improvement_selects_maximum_gain():
    assert measure_first_gain("best") == pytest.approx(compute_swap_gains(INITIAL_TOUR).max())


def test_stochastic_rule_weights_neighbours_by_gain():
    gains = compute_swap_gains(INITIAL_TOUR)
    gains = gains[gains > 0]
    sampled_gains = [measure_first_gain("stochastic", seed) for seed in range(300)]
    assert len(collections.Counter(np.round(sampled_gains, 6))) > len(gains) / 2
    assert np.mean(sampled_gains) == pytest.approx((gains**2).sum() / gains.sum(), rel=0.08)


def test_restarts_escape_local_optimum():
    instance = solvers.load("example:twenty-cities")
    single_run, restarted_run = (
        solvers.solve(instance, "hill-climbing", "textbook", {"restarts": count}) for count in (0, 50)
    )
    assert restarted_run.cost < single_run.cost
    assert restarted_run.stop_reason == "local-optimum"
