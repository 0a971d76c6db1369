"""Lin-Kernighan, perturbation and edge assembly, checked against full recomputation."""

import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import solvers
from solvers.api import create_request
from solvers.jit.decorators import kernel
from solvers.problems.tsp.instance import Tour
from solvers.problems.tsp.search import edge_assembly
from solvers.problems.tsp.search.ab_cycles import create_ab_cycles, find_ab_cycles
from solvers.problems.tsp.search.cyclic_tour import create_cyclic_tour, join_segments
from solvers.problems.tsp.search.edge_assembly import create_edge_assembly, merge_tours
from solvers.problems.tsp.search.problem_data import TourData
from solvers.problems.tsp.spec import PROBLEM
from solvers.runs.runner import run_request
from tests.driving import collect_explained_steps, run_with_interruptions
from tests.tours import create_plane_instance, create_random_instance, generate_instances


@kernel
def run_join_segments(tour, segments, origin, direction):
    join_segments(tour, segments, len(segments), origin, direction)


@kernel
def run_find_ab_cycles(cycles, first, position, second, is_symmetric, rng):
    return find_ab_cycles(cycles, first, position, second, is_symmetric, rng)


def get_edge_set(order, is_symmetric=True):
    pairs = zip(order, np.roll(order, -1), strict=True)
    return {frozenset(pair) if is_symmetric else tuple(pair) for pair in pairs}


@given(st.integers(0, 10**6), st.integers(3, 30), st.sampled_from([1, -1]))
def test_join_segments_concatenates_in_order(seed, size, direction):
    rng = np.random.default_rng(seed)
    cuts = sorted({0, size, *rng.integers(size, size=4).tolist()})
    segments = [list(range(low, high))[:: rng.choice([1, -1])] for low, high in itertools.pairwise(cuts)]
    rng.shuffle(segments)
    tour, origin = create_cyclic_tour(size), int(rng.integers(size))
    run_join_segments(tour, np.array([(segment[0], segment[-1]) for segment in segments]), origin, direction)
    assert get_edge_set(tour.order) == get_edge_set((origin + direction * np.concatenate(segments)) % size)
    assert tour.order[tour.position].tolist() == list(range(size))


@given(st.integers(0, 10**6), st.integers(3, 30), st.booleans())
def test_ab_cycles_partition_the_symmetric_difference(seed, size, is_symmetric):
    rng = np.random.default_rng(seed)
    first, second = (rng.permutation(size).astype(np.int32) for _ in range(2))
    cycles, edge_type = create_ab_cycles(size), frozenset if is_symmetric else tuple
    count = run_find_ab_cycles(cycles, first, np.argsort(first), second, is_symmetric, rng)
    first_edges, second_edges = [], []
    for start, end in itertools.pairwise(cycles.starts[: count + 1]):
        nodes = cycles.nodes[start:end]
        first_edges += map(edge_type, zip(nodes[::2], nodes[1::2], strict=True))
        second_edges += map(edge_type, zip(np.roll(nodes[::2], -1), nodes[1::2], strict=True))
    first_set, second_set = get_edge_set(first, is_symmetric), get_edge_set(second, is_symmetric)
    assert (set(first_edges), set(second_edges), len(first_edges)) == (
        first_set - second_set,
        second_set - first_set,
        len(first_set - second_set),
    )


def test_merge_selects_shorter_component_from_each_tour():
    angles = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    graph = TourData(create_plane_instance(np.column_stack([np.cos(angles), np.sin(angles)]))).graph
    first, second = np.arange(40, dtype=np.int32), np.arange(40, dtype=np.int32)
    first[[3, 4, 11, 13]], second[[22, 25]] = [4, 3, 13, 11], [25, 22]
    list(
        merge_tours(
            create_edge_assembly(graph, has_frequencies=False), np.random.default_rng(0), first, second, 7.0
        )
    )
    assert get_edge_set(first) == get_edge_set(np.arange(40))


@given(generate_instances(min_size=8, max_size=80))
def test_explained_costs_match_verifier(instance):
    frames, _ = collect_explained_steps(create_request(instance, "lin-kernighan", steps=6, threads=1), 6)
    for frame in frames:
        step = frame.explanation
        before, after = (PROBLEM.verify_solution(instance, tour) for tour in (step.before, step.after))
        assert float(step.details[-1][1].replace(",", "")) == pytest.approx(after, abs=1e-3)
        assert frame.best_cost == pytest.approx(min(before, after))


def test_first_local_search_is_two_optimal():
    instance = create_random_instance(60)
    order = solvers.solve(
        instance, "lin-kernighan", start=Tour(np.arange(60)), steps=1, threads=1
    ).solution.order
    length = PROBLEM.verify_solution(instance, Tour(order))
    for low, high in itertools.combinations(range(1, 61), 2):
        neighbour = np.concatenate([order[:low], order[low:high][::-1], order[high:]])
        assert PROBLEM.verify_solution(instance, Tour(neighbour)) >= length - 1e-9


@pytest.mark.parametrize("algorithm", ["lin-kernighan", "genetic"])
@given(
    instance=generate_instances(min_size=20, max_size=70)
    | generate_instances(min_size=20, max_size=40, has_missing_edges=True)
)
def test_incremental_cost_matches_verifier(algorithm, instance):
    result = solvers.solve(instance, algorithm, steps=600, threads=1)
    assert result.history["best"][-1] == pytest.approx(result.cost)


@pytest.mark.parametrize(("algorithm", "steps"), [("lin-kernighan", 13_000), ("genetic", 2500)])
def test_multithreaded_runs_are_deterministic(algorithm, steps):
    request = create_request(create_random_instance(700), algorithm, steps=steps, threads=3)
    uninterrupted, interrupted = run_request(request), run_with_interruptions(request)
    assert uninterrupted.solution.order.tolist() == interrupted.solution.order.tolist()
    assert uninterrupted.history["best"][-1] == pytest.approx(uninterrupted.cost)


@pytest.mark.parametrize(
    ("file", "optimum"),
    [("tsplib/lin318.tsp", 42029), ("tsplib/linhp318.tsp", 45214), ("atsp/ftv70.atsp", 1950)],
)
def test_auto_finds_known_optima(data_directory, file, optimum):
    assert solvers.solve(solvers.load(data_directory / file), threads=2).cost == optimum


def test_merge_result_is_independent_of_slice_size(monkeypatch):
    request = create_request(create_random_instance(1000), "lin-kernighan", steps=400, threads=2)
    expected_cost = run_request(request, prove_bound=False).cost
    monkeypatch.setattr(edge_assembly, "MERGE_OPERATIONS", 1000)
    assert (
        run_request(request, prove_bound=False).cost == run_with_interruptions(request).cost == expected_cost
    )
