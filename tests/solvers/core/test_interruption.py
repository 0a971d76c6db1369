"""Runs that end during set-up. They stop after a counted number of checks, so nothing is timed."""

import itertools

import numpy as np
import pytest

import solvers
from benchmarks.budget_inputs import (
    create_routing_instance,
    create_tour_instance,
    generate_instance,
    minimise_fleet,
)
from solvers.api import create_request
from solvers.core import interruption
from solvers.problems.tsp.instance import Tour
from solvers.runs import runner
from solvers.runs.controls import Controls
from solvers.runs.runner import run_request


class CountdownControls(Controls):
    def __init__(self, check_count):
        super().__init__()
        self.remaining_checks = check_count

    @property
    def stopped(self):
        self.remaining_checks -= 1
        return self.remaining_checks < 0

    @stopped.setter
    def stopped(self, _):
        pass


@pytest.fixture(autouse=True)
def disabled_grace_period(monkeypatch):
    monkeypatch.setattr(runner, "SETUP_GRACE_SECONDS", -1)


def collect_interrupted_results(create_instance, algorithm="annealing", **arguments):
    """Return the result of stopping at each interruption check of the set-up."""
    results = (
        run_request(
            create_request(create_instance(), algorithm, threads=1, **arguments),
            CountdownControls(check_count),
        )
        for check_count in range(500)
    )
    return list(itertools.takewhile(lambda result: "being set up" in result.message, results))


INSTANCES = {
    "tour": lambda: create_tour_instance("clustered", 600),
    "path": lambda: create_tour_instance("globe", 300, closed=False, start=7, end=3),
    "matrix": lambda: create_tour_instance("one-way", 300, closed=False, end=0),
    "split": lambda: minimise_fleet(create_routing_instance("uniform", 60, (0, 350))),
    "whole": lambda: create_routing_instance("rounded", 60, split=False, vehicles=3, max_length=2900),
    "queens": lambda: solvers.load(problem="queens", n=300),
    "jobs": lambda: generate_instance("scheduling", count=50, releases=0.5),
    "function": lambda: generate_instance("function"),
}


@pytest.mark.parametrize("kind", INSTANCES)
def test_stop_at_any_check_returns_a_verified_solution(kind):
    results = collect_interrupted_results(INSTANCES[kind])
    assert results
    for result in results:
        request = result.request
        assert (result.status, result.stop_reason, result.steps) == ("feasible", "stopped", 0)
        assert result.cost == request.problem.verify_solution(request.instance, result.solution)
        assert result.to_json()["solution"]
    assert results[-1].cost <= results[0].cost


@pytest.mark.parametrize("algorithm", ["genetic", "ant-colony", "lin-kernighan"])
def test_fallback_tour_is_the_curve_until_the_greedy_tour_exists(algorithm):
    instance = create_tour_instance("uniform", 500)
    first, *_, last = collect_interrupted_results(lambda: instance, algorithm)
    reference_cost = solvers.solve(instance, "lin-kernighan", steps=50).cost
    assert reference_cost < last.cost < first.cost < 1.5 * reference_cost


def test_time_limit_interrupts_setup():
    result = solvers.solve(create_tour_instance("uniform", 500), "annealing", time=1e-9)
    assert (result.status, result.stop_reason) == ("feasible", "time")
    assert "fallback" in result.message


def test_initial_solution_is_returned():
    start = Tour(np.arange(500))
    assert all(
        result.solution is start
        for result in collect_interrupted_results(lambda: create_tour_instance("uniform", 500), start=start)
    )


def test_infeasible_fallback_is_discarded():
    result = collect_interrupted_results(
        lambda: create_tour_instance("uniform", 500, fixed_edges=((0, 1), (2, 3)))
    )[0]
    assert (result.status, result.solution) == ("not-found", None)


def test_unplaced_queens_take_the_free_rows():
    result = solvers.solve(solvers.load(problem="queens", n=1000), "min-conflicts", time=1e-9)
    assert result.status == "feasible"
    assert sorted(result.solution.rows) == list(range(1000))


@pytest.mark.parametrize("kind", ["tour", "matrix", "queens"])
def test_results_do_not_depend_on_chunk_size(kind, monkeypatch):
    def compute_cost():
        instance = create_tour_instance("uniform", 5000) if kind == "tour" else INSTANCES[kind]()
        return run_request(create_request(instance, "annealing", steps=300), prove_bound=False).cost

    expected = compute_cost()
    monkeypatch.setattr(interruption, "CHUNK_SECONDS", 1e-9)
    assert compute_cost() == expected


def test_chunks_cover_every_index_once():
    assert [index for chunk in interruption.iter_chunks(1000, 3) for index in range(1000)[chunk]] == list(
        range(1000)
    )
