"""Tabu search against a reference that derives attributes and costs from whole solutions."""

import collections
import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solvers
from solvers.algorithms.tabu_search.tabu_list import add_entry, create_tabu_list, is_tabu, list_tenures
from solvers.api import create_request
from solvers.problems.tsp.instance import Tour
from solvers.problems.tsp.spec import PROBLEM
from tests.driving import collect_explained_steps
from tests.tours import (
    create_matrix_instance,
    create_plane_instance,
    create_random_instance,
    generate_instances,
    solve_by_enumeration,
)

TOUR_MOVES = ("nearby", "swap", "exchange", "reverse", "or-opt")


def explain_iterations(instance, count, **parameters):
    request = create_request(instance, "tabu-search", "textbook", {"iterations": count, **parameters})
    frames, result = collect_explained_steps(request, count)
    return [frame.explanation for frame in frames], result


def list_edges(locations, sequence):
    edges = [edge for edge in itertools.pairwise(sequence) if edge[0] != edge[1]]
    return collections.Counter(tuple(sorted(edge)) if locations.is_symmetric else edge for edge in edges)


def list_tour_edges(instance, tour):
    return list_edges(instance.locations, [*tour.order.tolist(), int(tour.order[0])])


class ReferenceSearch:
    """Follows explained iterations, with a dictionary for a tabu list."""

    def __init__(self, instance, list_attributes, tenure, aspiration=True, combine=any):
        self.instance, self.list_attributes, self.combine = instance, list_attributes, combine
        self.tenure, self.aspiration = tenure, aspiration
        self.remaining, self.best_cost, self.outcomes = {}, np.inf, collections.Counter()

    def compute_cost(self, solution):
        return solvers.problems.get_problem_for(self.instance).verify_solution(self.instance, solution)

    def compute_added(self, before, after):
        return self.list_attributes(self.instance, after) - self.list_attributes(self.instance, before)

    def classify_move(self, before, after):
        added = self.compute_added(before, after)
        if not (added and self.combine(attribute in self.remaining for attribute in added)):
            return "allowed"
        return "aspires" if self.aspiration and self.compute_cost(after) < self.best_cost - 1e-9 else "tabu"

    def check_iteration(self, step, neighbours=None):
        self.best_cost = min(self.best_cost, self.compute_cost(step.before))
        assert [int(row[1]) for row in step.second_table.rows if row[1]][:1] == sorted(
            self.remaining.values()
        )[-1:]
        if neighbours is not None:
            assert sorted(int(row[1]) for row in step.second_table.rows) == sorted(self.remaining.values())
            costs = [
                self.compute_cost(other)
                for other in neighbours
                if self.compute_added(step.before, other) and self.classify_move(step.before, other) != "tabu"
            ]
            assert step.accepted == bool(costs)
            assert not costs or self.compute_cost(step.after) == pytest.approx(min(costs))
        removed = self.compute_added(step.after, step.before)
        status = self.classify_move(step.before, step.after) if step.accepted else "no move"
        if step.accepted:
            (row,) = step.table.selected_rows
            assert step.table.rows[row][::2] == (status, step.headline)
        assert status != "tabu"
        assert step.accepted or not removed
        self.outcomes[status] += 1
        self.remaining = {attribute: count - 1 for attribute, count in self.remaining.items() if count > 1}
        self.remaining |= dict.fromkeys(removed if self.tenure else (), self.tenure)


def list_reversals(tour):
    order = tour.order.tolist()
    return [
        Tour(np.array(order[:first] + order[first:end][::-1] + order[end:]))
        for first, end in itertools.combinations(range(1, len(order) + 1), 2)
    ]


@pytest.mark.parametrize(
    ("size", "tenure", "aspiration", "outcomes"),
    [
        (12, 8, True, {"allowed", "aspires"}),
        (12, 8, False, {"allowed"}),
        (5, 9, True, {"allowed", "no move"}),
        (7, 0, True, {"allowed"}),
    ],
)
def test_takes_best_admissible_neighbour(size, tenure, aspiration, outcomes):
    observed = set()
    for seed in range(3):
        instance = create_random_instance(size, seed)
        reference = ReferenceSearch(instance, list_tour_edges, tenure, aspiration)
        for step in explain_iterations(instance, 20, tenure=tenure, aspiration=aspiration)[0]:
            reference.check_iteration(step, list_reversals(step.before))
        observed |= set(reference.outcomes)
    assert outcomes <= observed
    assert aspiration or "aspires" not in observed


@pytest.mark.parametrize("move", TOUR_MOVES)
@pytest.mark.parametrize("is_symmetric", [True, False])
@pytest.mark.parametrize("parameters", [{}, {"candidates": 6, "stagnation_limit": 5}])
def test_no_tabu_tour_move_is_taken(move, is_symmetric, parameters):
    matrix = np.random.default_rng(1).random((8, 8))
    instance = create_matrix_instance(matrix + matrix.T if is_symmetric else matrix)
    reference = ReferenceSearch(instance, list_tour_edges, 5)
    for step in explain_iterations(instance, 30, move=move, tenure=5, **parameters)[0]:
        reference.check_iteration(step)
    assert reference.outcomes["allowed"] > 10


def list_route_edges(instance, solution):
    sequence = [instance.depot]
    for trip in np.unique(solution.visit_trips):
        sequence += [*solution.customers[solution.visit_trips == trip].tolist(), instance.depot]
    return list_edges(instance.locations, sequence)


@pytest.mark.parametrize("move", ["ruin-recreate", *TOUR_MOVES[1:]])
def test_no_tabu_routing_move_is_taken(move):
    instance = solvers.load("example:market-day")
    reference = ReferenceSearch(
        instance, list_route_edges, 6, combine=all if move == "ruin-recreate" else any
    )
    steps, result = explain_iterations(instance, 60, move=move, tenure=6, candidates=40)
    for step in steps:
        reference.check_iteration(step)
    assert reference.outcomes["allowed"] > 10
    assert result.history["best"][-1] == pytest.approx(result.cost, rel=1e-4)


def list_positions(instance, solution):
    return collections.Counter(
        enumerate((solution.rows if hasattr(solution, "rows") else solution.order).tolist())
    )


@pytest.mark.parametrize(
    ("source", "options"), [(None, {"problem": "queens", "n": 6}), ("example:arriving-jobs", {})]
)
def test_swaps_of_positions_match_reference(source, options):
    instance = solvers.load(source, **options)
    reference = ReferenceSearch(instance, list_positions, 4)
    for step in explain_iterations(instance, 12, tenure=4)[0]:
        values = np.array([value for _, value in list_positions(instance, step.before)])
        neighbours = []
        for first, second in itertools.combinations(range(len(values)), 2):
            swapped = values.copy()
            swapped[[first, second]] = values[[second, first]]
            neighbours.append(type(step.before)(swapped))
        is_solved = reference.compute_cost(step.after) == 0  # The target ends an iteration early.
        reference.check_iteration(step, None if is_solved else neighbours)
    assert reference.outcomes["allowed"]


@pytest.mark.parametrize(
    ("example", "moves"),
    [("eight-queens", ("attacked", "column", *TOUR_MOVES[1:])), ("arriving-jobs", ("mix", *TOUR_MOVES[1:]))],
)
def test_restored_moves_keep_energy_exact(example, moves):
    instance = solvers.load(f"example:{example}")
    for move in moves:
        steps, result = explain_iterations(instance, 15, move=move, candidates=5)
        costs = [result.request.problem.verify_solution(instance, step.after) for step in steps]
        assert result.history["current"][-1] == pytest.approx(costs[-1])


def test_puzzle_never_slides_a_tile_straight_back():
    steps, _ = explain_iterations(solvers.load("example:hardest-eight"), 40, tenure=2)
    tiles = [step.headline.values["tile"] for step in steps if step.accepted]
    assert len(tiles) > 30
    assert all(first != second for first, second in itertools.pairwise(tiles))


def test_tabu_list_matches_dictionary_after_its_buffer_wraps():
    rng, tabu_list, expiries = np.random.default_rng(0), create_tabu_list(3), {}
    for iteration in range(200):
        expected = {pair: end + 1 - iteration for pair, end in expiries.items() if end >= iteration}
        assert list_tenures(tabu_list, iteration) == expected
        for pair in map(tuple, rng.integers(-6, 6, (rng.integers(33), 2)).tolist()):
            assert is_tabu(tabu_list, *pair, iteration) == (expiries.get(pair, -1) >= iteration)
            tenure = int(rng.integers(1, 4))
            add_entry(tabu_list, *pair, iteration, tenure)
            expiries[pair] = max(expiries.get(pair, 0), iteration + tenure)


def test_random_tenure_varies_around_its_mean():
    steps, _ = explain_iterations(create_random_instance(15), 60, tenure=4, tenure_rule="random")
    assert max(int(row[1]) for step in steps for row in step.second_table.rows) == 6


@settings(max_examples=25)
@given(
    generate_instances(1, 7, has_missing_edges=True), st.sampled_from(["tabu-search", "parallel-tempering"])
)
def test_solves_tiny_constrained_tours(instance, algorithm):
    result = solvers.solve(instance, algorithm, steps=20_000, threads=1)
    assert result.cost == pytest.approx(solve_by_enumeration(instance))


def test_default_reorders_tight_clusters():
    rng = np.random.default_rng(11)
    centres = rng.random((9, 2)) * 10_000
    instance = create_plane_instance(np.repeat(centres, 25, axis=0) + rng.normal(size=(225, 2)))
    optimum = solvers.solve(create_plane_instance(centres), "exact").cost
    assert solvers.solve(instance, "tabu-search", steps=3_000_000, threads=1).cost < 1.02 * optimum


def test_explanation_lists_distinct_candidates_in_order():
    instance = create_random_instance(30)
    steps, _ = explain_iterations(instance, 10, move="nearby", candidates=10**6)
    for step in steps:
        deltas = [float(row[1].replace(",", "")) for row in step.table.rows]
        assert len(set(deltas)) == 8
        assert deltas == sorted(deltas)
        change = PROBLEM.verify_solution(instance, step.after) - PROBLEM.verify_solution(
            instance, step.before
        )
        assert deltas[min(step.table.selected_rows)] == pytest.approx(change, abs=1e-3)
