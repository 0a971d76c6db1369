"""The Held-Karp bound is valid, tight and independent of the run."""

import dataclasses
import gc
import math

import numpy as np
import pytest
from hypothesis import given
from scipy.sparse.csgraph import minimum_spanning_tree

import solvers
from solvers.api import create_request
from solvers.locations.locations import METRICS
from solvers.locations.reference_distances import compute_distances
from solvers.problems.tsp.search import clusters, lower_bound
from solvers.problems.tsp.search.problem_data import TourData
from solvers.problems.tsp.search.undirected_graph import UndirectedGraph
from solvers.runs import runner, scheduler
from solvers.runs.controls import Controls
from tests.tours import (
    create_matrix_instance,
    create_plane_instance,
    create_random_instance,
    generate_instances,
    read_optima,
    solve_by_enumeration,
)


def compute_bound(instance):
    slices = lower_bound.compute_lower_bound(TourData(instance))
    try:
        while True:
            assert 0 <= next(slices) <= 1
    except StopIteration as stop_iteration:
        return stop_iteration.value


@given(generate_instances(max_size=7) | generate_instances(min_size=4, max_size=7, has_missing_edges=True))
def test_bound_never_exceeds_enumerated_optimum(instance):
    assert 0 <= compute_bound(instance) <= solve_by_enumeration(instance)


@given(
    generate_instances(min_size=8, max_size=14)
    | generate_instances(min_size=8, max_size=14, has_missing_edges=True)
)
def test_bound_is_close_to_dynamic_programming_optimum(instance):
    optimum = solvers.solve(instance, "exact").cost
    assert 0.7 * optimum <= compute_bound(instance) <= optimum


@pytest.mark.parametrize(
    ("directory", "suffix", "min_ratio"), [("tsplib", "tsp", 0.965), ("atsp", "atsp", 0.965)]
)
def test_bound_is_close_to_known_optima(data_directory, directory, suffix, min_ratio):
    optima = read_optima(data_directory / directory)
    optima["linhp318"] = 45214  # The published value omits the fixed edge.
    for path in (data_directory / directory).glob(f"*.{suffix}"):
        if path.stem in optima and len((instance := solvers.load(path)).locations) <= 1100:
            ratio = 0.9 if path.stem == "ts225" else min_ratio
            assert ratio * optima[path.stem] <= compute_bound(instance) <= optima[path.stem], path.stem


@pytest.mark.parametrize("closed", [True, False])
@pytest.mark.parametrize("metric", [metric for metric in METRICS if metric != "matrix"])
@pytest.mark.parametrize("max_table_size", [0, 1000])
def test_one_tree_is_minimal_over_complete_graph(monkeypatch, metric, closed, max_table_size):
    """With node penalties this large, most edges of the 1-tree are not candidates."""
    monkeypatch.setattr("solvers.locations.distances.MAX_TABLE_SIZE", max_table_size)
    monkeypatch.setattr("solvers.locations.distances.MAX_PLANE_TABLE_SIZE", max_table_size)
    rng = np.random.default_rng(3)
    points = rng.uniform(-80, 80, (150, METRICS[metric])) * ([2.2, 1, 1] if "XRAY" in metric else 1)
    instance = create_plane_instance(points, metric, closed=closed)
    ascent = lower_bound._Ascent(UndirectedGraph(TourData(instance)))
    list(ascent._initialise_candidates())
    lengths = np.pad(compute_distances(instance.locations, *np.indices((150, 150))), (0, int(not closed)))
    penalties = ascent._forest.penalties
    penalties[:-1] = rng.uniform(0, lengths.mean() / 2, len(penalties) - 1)
    list(ascent._prove_bound())

    weights = lengths + penalties + penalties[:, None]
    tree = minimum_spanning_tree(np.triu(weights[:-1, :-1], 1)).sum() + np.sort(weights[-1, :-1])[:2].sum()
    assert ascent._forest.progress.value == pytest.approx(tree - 2 * penalties.sum(), rel=1e-10)


def test_penalty_update_sums_steps_of_enclosing_clusters():
    # Nodes 0 and 1 form cluster 3, which merges with node 2 in cluster 4.
    hierarchy = clusters.Clusters(
        np.array([3, 3, 4, 4, 5, 5]), np.array([1.0, 2, 3, 10, 0, 0]), np.zeros(3), np.zeros(6)
    )
    penalties = np.zeros(3)
    clusters.update_penalties(
        hierarchy, penalties, np.array([2, -1, -1], np.int32), 1 / (1 - clusters.MOMENTUM)
    )
    assert penalties == pytest.approx([2 + 10, -2 + 10, -3])


def test_bound_is_tight_for_distant_clusters():
    rng = np.random.default_rng(1)
    instance = create_plane_instance(
        np.repeat(rng.random((6, 2)) * 10_000, 30, axis=0) + rng.normal(0, 10, (180, 2))
    )
    optimum = 25514.7  # By branch and cut.
    assert 0.999 * optimum < compute_bound(instance) < optimum


def test_reported_bound_is_independent_of_run():
    instance = create_random_instance(60)
    short_run = solvers.solve(instance, "annealing", steps=10)
    full_run = solvers.solve(dataclasses.replace(instance), "annealing", seed=5)
    assert short_run.bound == full_run.bound < full_run.cost < short_run.cost
    assert (full_run.status, full_run.reference.kind) == ("feasible", "bound")
    assert "The lower bound is" in full_run.message


def test_reaching_bound_proves_optimality_and_preserves_stop_reason():
    angles = np.random.default_rng(1).uniform(0, 2 * math.pi, 40)
    for metric in ("plane", "EUC_2D"):
        circle = create_plane_instance(1000 * np.column_stack([np.cos(angles), np.sin(angles)]), metric)
        result = solvers.solve(circle, "annealing", steps=100_000)
        assert (result.status, result.stop_reason, result.bound) == ("optimal", "steps", result.cost)


def test_integer_distances_give_integer_bound():
    matrix = np.random.default_rng(1).integers(1, 1000, (80, 80))
    assert compute_bound(create_matrix_instance(matrix)).is_integer()
    assert not compute_bound(create_matrix_instance(matrix + 0.001)).is_integer()


def test_bound_reports_progress_and_is_interruptible_and_cached(monkeypatch):
    monkeypatch.setattr(scheduler, "ROUND_SECONDS", 1e-6)
    request = create_request(create_random_instance(200), "annealing", steps=20, threads=1)

    def run_and_count_updates(should_stop):
        controls, updates = Controls(), []

        def record_progress(progress):
            if progress.precompute_progress:
                updates.append(progress.precompute_progress)
                controls.stopped = should_stop

        result = runner.run_request(request, controls, record_progress)
        return len(updates), result.bound is not None, result.stop_reason

    assert run_and_count_updates(should_stop=True) == (1, False, "steps")
    update_count, has_bound, _ = run_and_count_updates(should_stop=False)
    assert update_count > 1 and has_bound
    assert run_and_count_updates(should_stop=False) == (0, True, "steps")


def test_cache_does_not_retain_instance():
    gc.collect()
    initial_size = len(lower_bound._cache)
    compute_bound(create_random_instance(20))
    gc.collect()
    assert len(lower_bound._cache) == initial_size


def test_bound_is_none_above_size_and_operation_limits(monkeypatch):
    assert compute_bound(create_random_instance(lower_bound.MAX_CITIES + 1)) is None
    monkeypatch.setattr(lower_bound, "LOOKUPS_PER_NODE", 1)
    monkeypatch.setattr(lower_bound, "MAX_SCAN_OPERATIONS", 10_000)
    assert compute_bound(create_random_instance(500)) is None
