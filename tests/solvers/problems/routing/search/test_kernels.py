"""Compares the kernels with reference implementations: the verifier and exhaustive enumeration."""

import dataclasses
import itertools
import math

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from benchmarks.budget_inputs import create_routing_instance, minimise_fleet
from solvers.algorithms.annealing.kernel import finish_move, propose_complete_move
from solvers.algorithms.interfaces import run_randomise_solution
from solvers.api import load, solve
from solvers.locations.locations import Locations, create_numbered_names
from solvers.locations.reference_distances import compute_full_matrix
from solvers.problems.routing.algorithms import RoutingMoveParameters
from solvers.problems.routing.generators import RoutingGeneratorOptions, generate_instance
from solvers.problems.routing.instance import RoutingInstance
from solvers.problems.routing.search.decomposition import SpatialDecomposition
from solvers.problems.routing.search.model import RoutingModel
from solvers.problems.routing.search.recreate import MAX_SCANNED_TRIPS
from solvers.problems.routing.search.state import Node
from solvers.problems.routing.spec import PROBLEM

MOVES = ["ruin-recreate", "swap", "exchange", "reverse", "or-opt"]


def test_node_fills_one_cache_line():
    assert Node.dtype.itemsize == 64


@st.composite
def draw_instance(draw, max_locations=30):
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    count, metric = (
        draw(st.integers(2, max_locations)),
        draw(st.sampled_from(["plane", "EUC_2D", "globe", "matrix"])),
    )
    if metric == "matrix":
        matrix = rng.integers(0, 30, (count, count)).astype(float)
        matrix[rng.random(matrix.shape) < draw(st.sampled_from([0, 0.1]))] = math.inf
        locations = Locations(create_numbered_names(count), metric, matrix=matrix)
    else:
        locations = Locations(create_numbered_names(count), metric, rng.integers(0, 20, (count, 2)))
    split, scale = draw(st.booleans()), draw(st.sampled_from([1, 0.1, math.pi]))
    demands = rng.integers(0, draw(st.sampled_from([3, 11, 45 if split else 11])), count)
    depot, lengths = draw(st.integers(0, count - 1)), compute_full_matrix(locations)
    max_round_trip = min((lengths[depot] + lengths[:, depot]).max(), 1e4) + 1
    instance = RoutingInstance(
        locations,
        demands * scale,
        10 * scale,
        depot,
        draw(st.sampled_from([None, int(demands.sum() // 10) + 1])),
        split,
        draw(st.booleans()),
        draw(st.sampled_from([None, None, 1.2 * max_round_trip])),
    )
    assume(not PROBLEM.prove_infeasibility(instance))
    return instance


@settings(max_examples=120)
@given(draw_instance(), st.sampled_from(MOVES))
def test_move_delta_matches_verifier_and_rejection_restores_state(instance, move):
    model, rng = RoutingModel(instance), np.random.default_rng(1)
    moves = model.create_move_operator(RoutingMoveParameters(move=move))
    state = moves.create_state()
    energy = run_randomise_solution(state, rng)
    for step in range(200):
        delta = propose_complete_move(state, rng, 1.0)
        is_accepted = bool(delta < math.inf and rng.random() < 0.6)
        assert delta == math.inf or moves.describe_move(state)
        finish_move(state, is_accepted)
        energy += delta if is_accepted else 0
        if step % 40 == 39:
            solution = moves.copy_current(state)
            assert moves.set_solution(moves.create_state(), solution) == pytest.approx(energy, abs=1e-3)
            if math.isfinite(model.to_cost(energy)):
                assert PROBLEM.verify_solution(instance, solution) == pytest.approx(energy, abs=1e-3)
                assert (
                    (solution.quantities > 1e-3) | (instance.required_demands[solution.customers] == 0)
                ).all()


def is_greedily_solvable(instance):
    """Return whether inserting the customers in any sequence must succeed. It uses no solver code."""
    lengths, depot, demands = (
        compute_full_matrix(instance.locations),
        instance.depot,
        instance.required_demands,
    )
    if np.isinf(lengths).any():
        return False
    if instance.max_length:
        return not instance.max_trips and (lengths[depot] + lengths[:, depot]).max() <= instance.max_length
    # An insertion fails only if every vehicle already has at least this load.
    blocking_load = instance.capacity - (0 if instance.split else demands.max())
    return not instance.max_trips or demands.sum() <= instance.max_trips * blocking_load + 1e-9


@given(draw_instance(), st.sampled_from(["ant-colony", "genetic"]), st.sampled_from(["default", "textbook"]))
def test_population_search_solves_feasible_instance_at_reported_cost(instance, algorithm, preset):
    result = solve(instance, algorithm, preset, steps=130 if preset == "textbook" else 50, threads=1)
    if result.cost is None:
        assert not is_greedily_solvable(instance)
    else:
        assert result.cost == pytest.approx(result.history["best"][-1], abs=1e-3)


@pytest.mark.parametrize("algorithm", ["ant-colony", "genetic"])
@pytest.mark.parametrize(("preset", "split"), [("default", False), ("default", True), ("textbook", True)])
@pytest.mark.parametrize("seed", range(3))
def test_population_search_solves_minimal_fleet_with_planted_solution(algorithm, preset, split, seed):
    """The demands are four full loads, each cut at random into four parts, so a solution exists."""
    rng = np.random.default_rng(seed)
    loads = [np.diff([0, *np.sort(rng.choice(19, 3, replace=False)) + 1, 20]) for _ in range(4)]
    locations = Locations(create_numbered_names(17), "plane", rng.random((17, 2)))
    instance = RoutingInstance(locations, np.append(0, loads), 20, vehicles=4, split=split, reload=False)
    result = solve(instance, algorithm, preset, steps=130, threads=1)
    assert (result.status, result.statistics.get("Trips")) == ("feasible", 4)


@pytest.mark.parametrize("seed", [169, 175, 258, 280, 292])
def test_replaced_visit_does_not_duplicate_demand(seed):
    rng = np.random.default_rng(seed)
    matrix = rng.integers(0, 30, (12, 12)).astype(float)
    matrix[rng.random(matrix.shape) < 0.1] = math.inf
    demands, locations = (
        rng.integers(0, 3, 12) * 1.0,
        Locations(create_numbered_names(12), "matrix", matrix=matrix),
    )
    instance = RoutingInstance(locations, demands, 10, 0, int(demands.sum() // 10) + 1, True, False)
    solution = solve(instance, "ant-colony", "textbook", steps=130, threads=1).solution
    assert np.bincount(solution.customers, solution.quantities, 12).tolist() == [0, *demands[1:]]


def compute_unsplit_optimum(instance):
    lengths, depot, optimum = compute_full_matrix(instance.locations), instance.depot, math.inf
    for permutation in itertools.permutations(instance.customers.tolist()):
        for cuts in itertools.product([False, True], repeat=len(permutation) - 1):
            ends = [0, *(position + 1 for position, cut in enumerate(cuts) if cut), len(permutation)]
            trips = [permutation[first:last] for first, last in itertools.pairwise(ends)]
            trip_lengths = [
                sum(lengths[leg] for leg in itertools.pairwise([depot, *trip, depot])) for trip in trips
            ]
            if (
                len(trips) <= (instance.max_trips or math.inf)
                and max(trip_lengths) <= (instance.max_length or math.inf)
                and all(
                    instance.required_demands[list(trip)].sum() <= instance.capacity + 1e-9 for trip in trips
                )
            ):
                optimum = min(optimum, sum(trip_lengths))
    return optimum


@settings(max_examples=60)
@given(draw_instance(max_locations=6))
def test_auto_matches_or_beats_unsplit_optimum(instance):
    cost, optimum = solve(instance, threads=1).cost, compute_unsplit_optimum(instance)
    cost = math.inf if cost is None else cost
    assert cost <= optimum + 1e-6 if instance.split else cost == pytest.approx(optimum)


@pytest.mark.parametrize(
    ("file", "algorithm", "steps", "cost"),
    [
        ("cvrp/A-n32-k5.vrp", "auto", 50_000, 784),
        ("cvrp/A-n32-k5.vrp", "ant-colony", 2000, 784),
        ("cvrp/A-n32-k5.vrp", "genetic", 2000, 784),
        ("cvrp/E-n13-k4.vrp", "hill-climbing", 20_000, 247),
        ("sdvrp/SD1.txt", "auto", 20_000, 22828),
        ("sdvrp/eil22.sd", "auto", 20_000, 375),
    ],
)
def test_reaches_published_optima(data_directory, file, algorithm, steps, cost):
    assert solve(load(data_directory / file), algorithm, steps=steps, target=cost, threads=1).cost == cost


@pytest.mark.parametrize(("chain_count", "max_demand"), [(2, 40), (3, 150), (5, 40)])
def test_decomposition_gains_are_additive(chain_count, max_demand):
    instance = generate_instance(RoutingGeneratorOptions(count=380, largest=max_demand))
    instance = dataclasses.replace(
        instance, locations=dataclasses.replace(instance.locations, metric="EUC_2D")
    )
    model, rng = RoutingModel(instance), np.random.default_rng(1)
    moves = model.create_move_operator(RoutingMoveParameters())
    decomposition, parts, gains = SpatialDecomposition(model.data), [], []
    for chain in range(chain_count):
        state = moves.create_state()
        initial_energy = moves.set_solution(state, model.create_heuristic_solution(rng))
        decomposition.assign_part(state, chain, chain_count, 1)
        for _ in range(500):
            finish_move(state, bool(propose_complete_move(state, rng, 1.0) < 0))
        parts.append(decomposition.copy_part(state))
        gains.append(initial_energy - PROBLEM.verify_solution(instance, moves.copy_current(state)))
    assert min(gains) > 0
    assert PROBLEM.verify_solution(instance, decomposition.merge_parts(parts)) == pytest.approx(
        initial_energy - sum(gains[:3]), abs=0.01
    )
    assert decomposition.merge_parts(parts[:1]) is None


def test_repair_of_large_minimal_fleet_stays_within_trip_rows():
    model = RoutingModel(minimise_fleet(create_routing_instance("uniform", 1000, split=False)))
    moves, heuristic = (
        model.create_move_operator(RoutingMoveParameters()),
        model.create_heuristic_solution(None),
    )
    assert len(heuristic.vehicles) > model.data.instance.vehicles > MAX_SCANNED_TRIPS
    state = moves.create_state()
    moves.set_solution(state, heuristic)
    assert state.open_trips.max() < len(state.trips.nodes)
    assert sorted(moves.copy_current(state).customers) == model.data.instance.customers.tolist()


@pytest.mark.parametrize(
    ("algorithm", "factory"), [("ant-colony", "create_construction"), ("genetic", "create_genetic_operators")]
)
def test_fallback_of_population_search_is_repaired_to_fit_fleet(algorithm, factory):
    instance = minimise_fleet(create_routing_instance("uniform", 100, split=True))
    model = RoutingModel(instance)
    getattr(model, factory)(PROBLEM.get_algorithm(algorithm).create_parameters("textbook"))
    assert len(model.create_heuristic_solution(None).vehicles) > instance.vehicles
    assert PROBLEM.verify_solution(instance, PROBLEM.create_fallback_solution(instance, model)) > 0
