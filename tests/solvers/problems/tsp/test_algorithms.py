"""End-to-end runs of every algorithm on tours."""

import math

import numpy as np
import pytest
from hypothesis import given

import solvers
from solvers.errors import InputError
from solvers.problems.tsp.spec import PROBLEM
from tests.tours import (
    create_matrix_instance,
    create_plane_instance,
    create_random_instance,
    generate_instances,
    solve_by_enumeration,
)

RECTANGLE = [(0, 0), (3, 0), (3, 4), (0, 4)]
INF = math.inf
ALL_ALGORITHMS = pytest.mark.parametrize("algorithm", [algorithm.name for algorithm in PROBLEM.algorithms])
ALL_PRESETS = pytest.mark.parametrize(
    ("algorithm", "preset"),
    [(algorithm.name, preset) for algorithm in PROBLEM.algorithms for preset in algorithm.preset_names],
)
CASES = {
    "rectangle": (create_plane_instance(RECTANGLE), 14),
    "duplicate points": (create_plane_instance([(0, 0), (0, 0), (3, 0), (3, 4)]), 12),
    "all points equal": (create_plane_instance([(1, 1)] * 7), 0),
    "directed cycle": (create_matrix_instance(np.where(np.roll(np.eye(4), 1, axis=1), 1, 9)), 4),
    "both ends": (create_plane_instance(RECTANGLE, closed=False, start=0, end=2), 11),
    "start only": (create_plane_instance([(0, 0), (1, 0), (3, 0)], closed=False, start=1), 4),
    "end only": (create_plane_instance([(0, 0), (1, 0), (3, 0)], closed=False, end=1), 4),
    "free ends": (create_plane_instance(RECTANGLE, closed=False), 10),
    "fixed diagonal": (create_plane_instance(RECTANGLE, fixed_edges=((0, 2),)), 16),
    "one": (create_plane_instance([(5, 5)]), 0),
    "one, open": (create_plane_instance([(5, 5)], closed=False, start=0), 0),
    "two": (create_plane_instance([(0, 0), (3, 4)]), 10),
    "three": (create_plane_instance([(0, 0), (3, 0), (3, 4)]), 12),
    "unrounded": (create_plane_instance([(0, 0), (1, 1), (2, 0)]), 2 + 2 * math.sqrt(2)),
    "half rounds up": (create_plane_instance([(0, 0), (2.5, 0)], "EUC_2D"), 6),
    "date line": (create_plane_instance([(179.5, 0), (-179.5, 0), (180, 0)], "globe"), 222.39016),
    "missing edges": (
        create_matrix_instance([[0, 1, INF, 2], [1, 0, 3, INF], [INF, 3, 0, 4], [2, INF, 4, 0]]),
        10,
    ),
}


@ALL_PRESETS
def test_small_cases_reach_the_optimum(algorithm, preset):
    for name, (instance, optimum) in CASES.items():
        result = solvers.solve(instance, algorithm, preset, steps=3000, threads=1)
        if result.stop_reason == "local-optimum" and result.cost != pytest.approx(optimum):
            result = solvers.solve(instance, algorithm, preset, {"restarts": 9}, threads=1)
        assert result.cost == pytest.approx(optimum), name


@ALL_ALGORITHMS
@given(
    instance=generate_instances(max_size=6)
    | generate_instances(min_size=4, max_size=6, has_missing_edges=True)
)
def test_default_preset_matches_enumeration(algorithm, instance):
    assert solvers.solve(instance, algorithm, threads=1).cost == pytest.approx(solve_by_enumeration(instance))


@ALL_PRESETS
@given(instance=generate_instances(min_size=7, max_size=14) | generate_instances(min_size=30, max_size=60))
def test_reported_cost_matches_verifier(algorithm, preset, instance):
    result = solvers.solve(instance, algorithm, preset, steps=150, threads=1)
    assert result.history["best"][-1] == pytest.approx(result.cost)


@ALL_PRESETS
def test_penalty_is_never_reported_as_a_length(algorithm, preset):
    star = create_matrix_instance([[0, 1, 1, 1], [1, 0, INF, INF], [1, INF, 0, INF], [1, INF, INF, 0]])
    assert solvers.solve(star, algorithm, preset).status == "impossible"
    # The complete bipartite graph K(2,3) has no tour, which `prove_infeasibility` does not detect.
    bipartite = create_matrix_instance(
        np.where(np.not_equal.outer(np.arange(5) < 2, np.arange(5) < 2), 1, INF)
    )
    result = solvers.solve(bipartite, algorithm, preset, steps=2000)
    assert result.status == ("impossible" if algorithm in ("auto", "exact") else "not-found")
    assert (result.cost, result.solution) == (None, None)
    assert "No tour" in result.message
    assert np.isnan(result.history["best"]).all()


@ALL_PRESETS
def test_result_is_no_worse_than_initial_solution(algorithm, preset):
    instance = create_random_instance(18)
    initial_result = solvers.solve(instance, "annealing", steps=20_000)
    assert (
        solvers.solve(instance, algorithm, preset, start=initial_result, steps=50).cost
        <= initial_result.cost + 1e-9
    )


def test_exact_and_auto_prove_example_optima():
    for example, optimum in (("five-cities", 229), ("ten-cities", 192), ("twenty-cities", 200)):
        result = solvers.solve(solvers.load(f"example:{example}"), "exact")
        assert (result.status, result.cost, result.bound) == ("optimal", optimum, optimum)
    assert solvers.solve(solvers.load("example:ten-cities")).status == "optimal"


def test_interrupted_exact_run_reports_no_proof():
    assert solvers.solve(create_random_instance(15), "exact", steps=100).status == "feasible"


def test_exact_rejects_large_instance():
    with pytest.raises(InputError, match=r"at most \d+ cities"):
        solvers.solve(create_random_instance(5000), "exact")
