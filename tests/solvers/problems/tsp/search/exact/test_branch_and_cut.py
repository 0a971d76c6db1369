import dataclasses
import math

import highspy
import numpy as np
import pytest
from hypothesis import given, settings

import solvers
from solvers.api import create_request
from solvers.errors import InputError
from solvers.problems.tsp.algorithms import MAX_EXACT_SIZE
from solvers.problems.tsp.search.exact import branch_and_cut, cut_pool, factory, relaxation
from solvers.runs.controls import Controls
from solvers.runs.runner import run_request
from tests.driving import collect_explained_steps, run_with_interruptions
from tests.tours import (
    create_matrix_instance,
    create_plane_instance,
    create_random_instance,
    generate_instances,
    read_optima,
)


def solve_from_greedy_tour(instance, uses_combs=True):
    """Run branch and cut at any size, without Lin-Kernighan. Disabling combs forces branching."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(factory, "MAX_HELD_KARP_SIZE", 0)
        patch.setattr(
            branch_and_cut.BranchAndCut,
            "_run_heuristic",
            lambda search: search._set_incumbent(search._graph.data.greedy_cycle) or (),
        )
        if not uses_combs:
            patch.setattr(branch_and_cut, "separate_combs", lambda *_: ())
        return solvers.solve(instance, "exact")


def create_petersen_instance(count):
    """Return the generalised Petersen graph G(count, 2), which has a tour unless `count` is 5 modulo 6."""
    matrix, nodes = np.full((2 * count, 2 * count), math.inf), np.arange(count)
    for tails, heads in (
        (nodes, (nodes + 1) % count),
        (nodes, nodes + count),
        (nodes + count, (nodes + 2) % count + count),
    ):
        matrix[tails, heads] = matrix[heads, tails] = 1
    return create_matrix_instance(matrix)


def create_asymmetric_instance(count, seed):
    rng = np.random.default_rng(seed)
    x, y = rng.random((2, count, 1)) * 1000
    return create_matrix_instance(np.hypot(x - x.T, y - y.T) * rng.uniform(1, 1.2, (count, count)))


@settings(max_examples=150)
@given(
    generate_instances(min_size=4, max_size=14)
    | generate_instances(min_size=4, max_size=14, has_missing_edges=True)
)
def test_optimum_matches_dynamic_programming(instance):
    result = solve_from_greedy_tour(instance)
    assert (result.status, result.cost) == ("optimal", pytest.approx(solvers.solve(instance, "exact").cost))


@pytest.mark.parametrize("instance", [create_asymmetric_instance(35, 3), create_random_instance(60, 4)])
def test_combs_and_pool_eviction_preserve_optimum(instance, monkeypatch):
    branched = solve_from_greedy_tour(instance, uses_combs=False)
    assert branched.statistics["Branches"] > 0
    monkeypatch.setattr(cut_pool, "MAX_CUTS", 30)
    assert solve_from_greedy_tour(instance).cost == pytest.approx(branched.cost, rel=1e-11)


@pytest.mark.parametrize("scale", [1e-9, 1, 1e9])
def test_optimum_is_independent_of_distance_scale(scale):
    matrix = create_asymmetric_instance(15, 1).locations.matrix * scale
    # A common placeholder for a missing edge.
    matrix[np.random.default_rng(1).random(matrix.shape) < 0.5] = 1e15
    assert solve_from_greedy_tour(create_matrix_instance(matrix)).cost == pytest.approx(
        solvers.solve(create_matrix_instance(matrix), "exact").cost, rel=1e-11, abs=0
    )


@pytest.mark.parametrize(
    ("instance", "optimum"),
    [
        (create_plane_instance([(1, 1)] * 30), 0),
        (create_plane_instance([(x, 0) for x in range(40)]), 78),
        (create_plane_instance([(x, y) for x in range(7) for y in range(9)]), 62 + math.sqrt(2)),
        (create_matrix_instance(np.ones((50, 50))), 50),
        (create_petersen_instance(12), 24),
    ],
)
def test_degenerate_instances_terminate(instance, optimum):
    result = solvers.solve(instance, "exact", steps=200)
    assert (result.status, result.cost) == ("optimal", pytest.approx(optimum))


def test_proves_infeasibility():
    result = solvers.solve(create_petersen_instance(11), "exact")
    assert (result.status, result.cost, result.bound) == ("impossible", None, None)


@pytest.mark.parametrize("name", ["tsplib/pr76.tsp", "tsplib/gr96.tsp", "atsp/ftv70.atsp", "atsp/p43.atsp"])
def test_proves_known_optima(data_directory, name):
    path = data_directory / name
    optimum = read_optima(path.parent)[path.stem]
    result = solvers.solve(solvers.load(path), "exact")
    assert (result.status, result.cost, result.bound) == ("optimal", optimum, optimum)
    bounds = result.history["bound"][result.history["steps"] > 0]
    assert (np.diff(bounds) >= 0).all() and bounds[-1] == optimum


def test_interrupted_run_reports_tour_and_bound_without_proof():
    instance = create_asymmetric_instance(35, 3)
    complete, controls = solvers.solve(instance, "exact"), Controls()
    assert solvers.solve(instance, "exact", steps=complete.steps).stop_reason == "proved"
    for _ in range(4):
        controls.request_step()
    stopped = run_request(
        create_request(instance, "exact"),
        controls,
        lambda progress: progress.frame.steps < 3 or controls.stop(),
    )
    for result in (solvers.solve(instance, "exact", steps=3), stopped):
        assert (result.status, result.steps) == ("feasible", 3)
        assert result.bound < complete.cost <= result.cost
        assert "The lower bound is" in result.message


def test_lp_solver_failure_preserves_incumbent(monkeypatch):
    monkeypatch.setattr(relaxation.Relaxation, "_run_simplex", lambda *_: highspy.HighsModelStatus.kUnknown)
    result = solvers.solve(create_asymmetric_instance(35, 3), "exact")
    assert (result.status, result.stop_reason) == ("feasible", "numerical")


def test_explaining_steps_does_not_change_result():
    request = create_request(dataclasses.replace(create_asymmetric_instance(35, 3), closed=False), "exact")
    uninterrupted = run_request(request)
    frames, stepped = collect_explained_steps(request, uninterrupted.steps + 1)
    assert [frame.steps for frame in frames] == list(range(uninterrupted.steps + 1))
    assert "at least twice" in frames[1].explanation.headline
    assert frames[-1].explanation.decision == "The node is pruned."
    assert frames[1].snapshot.overlay.edges.max() < 35
    for result in (stepped, run_with_interruptions(request)):
        assert (result.steps, result.solution.order.tolist()) == (
            uninterrupted.steps,
            uninterrupted.solution.order.tolist(),
        )


def test_rejects_instance_above_max_size():
    with pytest.raises(InputError, match=f"at most {MAX_EXACT_SIZE} cities"):
        solvers.solve(create_random_instance(MAX_EXACT_SIZE + 1), "exact")
