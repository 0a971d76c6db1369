"""Edge-case instances, solved with every algorithm."""

import dataclasses
import math

import numpy as np
import pytest

from solvers.api import InputError, create_request, load, solve
from solvers.locations.locations import Locations
from solvers.problems.routing.fleet import compute_trip_lengths
from solvers.problems.routing.instance import RoutingInstance, RoutingSolution
from solvers.problems.routing.spec import PROBLEM
from solvers.runs.controls import Controls
from solvers.runs.runner import run_request

ALGORITHM_NAMES = [algorithm.name for algorithm in PROBLEM.algorithms]
INF = math.inf
parametrise_algorithms = pytest.mark.parametrize("algorithm", ALGORITHM_NAMES)
# A random solution visits each stop once, unless its demand exceeds the capacity.
parametrise_splitting_algorithms = pytest.mark.parametrize(
    "algorithm", [name for name in ALGORITHM_NAMES if name != "random-search"]
)


def create_instance(*customers, capacity=10, **fleet):
    names = ("Depot", *"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[: len(customers)])
    points = np.array([(0, 0), *(customer[:2] for customer in customers)], float)
    return RoutingInstance(
        Locations(names, "plane", points), [0, *(customer[2] for customer in customers)], capacity, **fleet
    )


def create_matrix_instance(matrix, demands, capacity=10, **fleet):
    locations = Locations(tuple("DABCEFG"[: len(matrix)]), "matrix", matrix=np.array(matrix, float))
    return RoutingInstance(locations, demands, capacity, **fleet)


def solve_briefly(instance, algorithm, preset="default"):
    return solve(instance, algorithm, preset, steps=600 if preset == "textbook" else 200, threads=1)


@parametrise_algorithms
@pytest.mark.parametrize("preset", ["default", "textbook"])
def test_demand_above_capacity_is_split_across_trips(algorithm, preset):
    result = solve_briefly(
        create_instance((3, 4, 25)), algorithm, "default" if algorithm == "auto" else preset
    )
    assert (result.status, result.cost) == ("optimal", 30)
    assert sorted(result.solution.quantities) == [5, 10, 10]


@parametrise_algorithms
def test_single_vehicle_makes_multiple_trips(algorithm):
    result = solve_briefly(create_instance((3, 4, 10), (-3, -4, 10), vehicles=1), algorithm)
    assert (result.cost, result.solution.vehicles.tolist()) == (20, [0, 0])


@parametrise_algorithms
def test_message_explains_unused_vehicle(algorithm):
    result = solve_briefly(create_instance((10, 0, 1), (10, 1, 1), vehicles=2), algorithm)
    assert (round(result.cost, 2), result.statistics["Vans"]) == (21.05, 1)
    assert "a second would add distance" in result.message


@parametrise_algorithms
@pytest.mark.parametrize(
    ("instance", "cause"),
    [
        (create_instance((3, 4, 25), split=False), "demand of A (25) exceeds the vehicle capacity (10)"),
        (
            create_instance((3, 4, 10), (-3, -4, 10), vehicles=1, reload=False),
            "exceeds the fleet capacity (10) by 10",
        ),
        (
            create_instance((10, 0, 1), max_length=15),
            "the round trip to A (20) exceeds the maximum trip length (15)",
        ),
        (
            create_instance(*[(1, 1, 6)] * 3, vehicles=2, reload=False, split=False),
            "3 largest demands require 3 vehicles",
        ),
        (create_matrix_instance([[0, 1, INF], [1, 0, INF], [1, 1, 0]], [0, 1, 1]), "no path from D to B"),
    ],
)
def test_infeasible_instance_reports_reason(algorithm, instance, cause):
    result = solve_briefly(instance, algorithm)
    assert (result.status, result.cost) == ("impossible", None)
    assert cause in result.message


@parametrise_splitting_algorithms
@pytest.mark.parametrize(
    ("instance", "cost", "visit_count"),
    [
        pytest.param(create_instance((100, 0, 6), (-100, 0, 6)), 400, 2, id="return before full"),
        pytest.param(create_instance((0, 0, 4), (3, 4, 3), (3, 4, 3)), 10, 3, id="coincident locations"),
        pytest.param(create_instance((0, 0, 4), (0, 0, 8)), 0, 2, id="all at the depot"),
        pytest.param(create_instance((3, 0, 0), (3, 4, 0)), 12, 2, id="zero demands"),
        pytest.param(create_instance((1, 1, 1), (2, 0, 1)), 2 + 8**0.5, 2, id="no rounding"),
        pytest.param(create_instance(*[(3, 4, 6)] * 2, (6, 8, 3)), 30, 3, id="no redundant split"),
        pytest.param(create_instance(*[(3, 4, 6)] * 3), 20, 4, id="one split saves a trip"),
        pytest.param(create_instance((5, 0, 0.1), (5, 0, 0.2), capacity=0.3), 10, 2, id="0.1 + 0.2"),
        pytest.param(create_instance(*[(5, 0, 2 / 3)] * 3, capacity=1), 20, 4, id="thirds"),
        pytest.param(create_instance((3, 0, 1), (0, 4, 1), max_length=11), 14, 2, id="maximum length"),
        pytest.param(
            create_instance((3, 0, 1), (0, 4, 1), max_length=12), 12, 2, id="maximum length, exactly met"
        ),
        pytest.param(
            create_instance(
                (9, 0, 6), (9, 0, 6), (-9, 0, 4), (-9, 0, 4), vehicles=2, reload=False, split=False
            ),
            72,
            4,
            id="a tight fleet costs distance",
        ),
        pytest.param(
            create_matrix_instance(9 - 8 * np.roll(np.eye(4), 1, 1), [0, 1, 1, 1]), 4, 3, id="asymmetric"
        ),
        pytest.param(
            create_matrix_instance(
                [[0, 1, INF, 1], [1, 0, 1, INF], [INF, 1, 0, 1], [1, INF, 1, 0]], [0, 1, 1, 1]
            ),
            4,
            3,
            id="missing edges",
        ),
        pytest.param(
            create_matrix_instance([[0, 1, 9], [1, 0, 1], [1, 9, 0]], [0, 1, 1], max_length=3),
            3,
            2,
            id="feasible only by a detour",
        ),
    ],
)
def test_finds_optimum(algorithm, instance, cost, visit_count):
    result = solve_briefly(instance, algorithm)
    assert result.cost == pytest.approx(cost)
    assert len(result.solution.customers) == visit_count


@parametrise_algorithms
def test_solution_with_missing_edge_is_not_reported(algorithm):
    star_matrix = [[0, 1, INF, INF], [1, 0, 1, 1], [INF, 1, 0, INF], [INF, 1, INF, 0]]
    result = solve_briefly(create_matrix_instance(star_matrix, [0, 1, 1, 1], split=False), algorithm)
    assert (result.status, result.cost) == ("not-found", None)


def test_textbook_ant_fills_vehicle():
    result = solve_briefly(create_instance((100, 0, 6), (-100, 0, 6)), "ant-colony", "textbook")
    assert (result.cost, sorted(result.solution.quantities)) == (600, [2, 4, 6])


def test_decimal_split_has_no_rounding_residue():
    instance = create_instance((50, 1, 0.7), (50, 0, 0.7), (50, -1, 0.7), capacity=1.05)
    assert sorted(solve_briefly(instance, "auto").solution.quantities) == [0.35, 0.35, 0.7, 0.7]


def test_trip_assignment_balances_distances():
    instance = create_instance(*[(distance, 0, 10) for distance in (3, 3, 2, 2, 2)], vehicles=2)
    solution = solve_briefly(instance, "auto").solution
    assert np.bincount(solution.vehicles, compute_trip_lengths(instance, solution)).tolist() == [12, 12]


def test_split_deliveries_save_one_vehicle_in_example():
    split, unsplit = (
        solve_briefly(load("example:one-van-fewer", split=can_split), "auto") for can_split in (True, False)
    )
    assert (split.statistics["Vans"], unsplit.statistics["Vans"]) == (2, 3)
    assert split.cost < unsplit.cost


@parametrise_algorithms
def test_stepping_emits_explanations_and_preserves_result(algorithm):
    request = create_request(load("example:market-day"), algorithm, steps=300, seed=7, threads=2)
    controls, explanations = Controls(), []

    def record_progress(progress):
        explanations.append(progress.frame.explanation)
        controls.request_step() if len(explanations) < 3 else controls.resume()

    controls.request_step()
    stepped, uninterrupted = run_request(request, controls, record_progress), run_request(request)
    assert all(step.headline and (step.after or step.diagram or step.table) for step in explanations[:3])
    assert stepped.to_json()["solution"] == uninterrupted.to_json()["solution"]


@parametrise_algorithms
def test_result_is_no_worse_than_initial_solution(algorithm):
    instance = load("example:market-day")
    start = solve(instance, steps=20_000, threads=1)
    assert solve(instance, algorithm, start=start, steps=2, threads=1).cost <= start.cost + 1e-9


def test_accepts_initial_solution_with_finer_split_than_demand_unit():
    start = RoutingSolution.from_trips([[(1, 2.5), (2, 6)], [(1, 3.5)]])
    assert solve(create_instance((3, 4, 6), (3, 4, 6)), start=start, steps=50, threads=1).cost == 20


def test_split_solution_reaches_target():
    assert solve(create_instance(*[(3, 4, 6)] * 3), target=20, threads=1).stop_reason == "target"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"capacity": 0}, "capacity must be above 0"),
        ({"demands": [0, -1]}, "demand of A is -1"),
        ({"vehicles": 0}, "vehicle count"),
        ({"capacity": 1e-4}, "exceeds the limit of 30,000 loads"),
    ],
)
def test_rejects_invalid_instance_values(changes, message):
    with pytest.raises(InputError, match=message):
        solve(dataclasses.replace(create_instance((3, 4, 5)), **changes))


@pytest.mark.parametrize(
    ("trips", "fleet", "message"),
    [
        ([[(1, 6)]], {}, "omits 1 of the 2 stops, starting with B"),
        ([[(1, 6)], [(2, 5.999999)]], {}, "B receives 5.999999, but its demand is 6"),
        ([[(1, 6), (2, 6)]], {}, r"load of trip 1 \(12\)"),
        ([[(1, 7)], [(1, -1), (2, 6)]], {}, "negative"),
        ([[(1, 6), (2, 4)], [(2, 2)]], {"split": False}, "B is visited more than once"),
        ([[(1, 6)], [(2, 6)]], {"vehicles": 1}, "uses 2 vehicles"),
        ([[(1, 6)], [(2, 6)]], {"max_length": 9}, r"length of trip 1 \(10\)"),
        ([[(1, 6), (0, 0)], [(2, 6)]], {}, "depot"),
        ([[(1, 6)], [(3, 6)]], {}, "index 3"),
    ],
)
def test_verifier_rejects_invalid_solution(trips, fleet, message):
    with pytest.raises(InputError, match=message):
        PROBLEM.verify_solution(
            create_instance((3, 4, 6), (0, 1, 6), **fleet), RoutingSolution.from_trips(trips)
        )


def test_verifier_rejects_multiple_trips_when_disabled():
    with pytest.raises(InputError, match="multiple trips are off"):
        PROBLEM.verify_solution(
            create_instance((3, 4, 6), (0, 1, 6), reload=False),
            RoutingSolution.from_trips([[(1, 6)], [(2, 6)]], [0, 0]),
        )


@parametrise_splitting_algorithms
def test_inserts_shortcut_visit_when_detour_is_shorter(algorithm):
    instance = create_matrix_instance([[0, 1, 9, 9], [1, 0, 1, 1], [9, 1, 0, 9], [9, 1, 9, 0]], [0, 2, 9, 9])
    assert solve_briefly(instance, algorithm).cost <= 2 * (1 + 1 + 9)
