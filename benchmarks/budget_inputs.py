"""Generated instances for timing: small, ten times the usual size and at the limits, with edge cases."""

import dataclasses
from collections.abc import Callable
from typing import Any

import numpy as np

from solvers.api import load
from solvers.core.parameters import parse_parameters
from solvers.locations.generators import generate_points
from solvers.locations.locations import MAX_LOCATIONS, MAX_MATRIX_SIZE, Locations, create_numbered_names
from solvers.problems import get_problem
from solvers.problems.function.formula.program import MAX_VARIABLES
from solvers.problems.puzzle.instance import MAX_SIDE
from solvers.problems.queens import algorithms as queens
from solvers.problems.queens.instance import MAX_QUEENS
from solvers.problems.routing.instance import MAX_CUSTOMERS, MAX_LOADS, RoutingInstance
from solvers.problems.scheduling.instance import MAX_JOBS
from solvers.problems.tsp.algorithms import MAX_EXACT_SIZE
from solvers.problems.tsp.instance import TourInstance

SEED = 11
EXPENSIVE_FORMULA = "sum(sum(sin(x[i] x[j] + i - j), j=1..80), i=1..n)"  # Near the limit on terms.


def generate_instance(problem: str, **settings: Any) -> Any:
    generator = get_problem(problem).generators[0]
    return generator.generate(parse_parameters(generator.parameters, {**settings, "seed": SEED}))


def create_locations(kind: str, count: int) -> Locations:
    rng, names = np.random.default_rng(SEED), create_numbered_names(count)
    if kind == "coincident":
        return Locations(names, "plane", rng.choice(rng.uniform(0, 1000, (count // 50, 2)), count))
    if kind == "globe":
        return Locations(names, "globe", rng.uniform((-180, -70), (180, 70), (count, 2)))
    if kind == "rounded":
        return Locations(names, "EUC_2D", rng.uniform(0, 1000, (count, 2)))
    if kind not in ("matrix", "one-way"):
        return generate_points(kind, count, rng)
    x, y = rng.uniform(0, 1000, (2, count))
    matrix = np.empty((count, count))
    for origin, row in enumerate(matrix):
        row[:] = np.sqrt((x - x[origin]) ** 2 + (y - y[origin]) ** 2)
        row *= rng.uniform(1, 1.3, count) if kind == "one-way" else 1
    return Locations(names, "matrix", matrix=matrix)


def create_tour_instance(kind: str, count: int, **ends: Any) -> TourInstance:
    return TourInstance(create_locations(kind, count), **ends)


def create_routing_instance(
    kind: str, count: int, demand_range: tuple[int, int] = (5, 40), **fleet: Any
) -> RoutingInstance:
    demands = np.random.default_rng(SEED).integers(*demand_range, count)
    return RoutingInstance(create_locations(kind, count), demands, **{"capacity": 100} | fleet)


def minimise_fleet(instance: RoutingInstance, slack_fraction: float = 0) -> RoutingInstance:
    vehicle_count = int(np.ceil((1 + slack_fraction) * instance.required_demands.sum() / instance.capacity))
    return dataclasses.replace(instance, vehicles=vehicle_count, reload=False)


def create_scheduling_instance(objective: str, **settings: Any) -> Any:
    return dataclasses.replace(
        generate_instance("scheduling", count=MAX_JOBS, **settings), objective=objective
    )


INPUTS: dict[str, Callable[[], Any]] = {
    "tsp small": lambda: create_tour_instance("uniform", 100),
    "tsp tenfold": lambda: create_tour_instance("clustered", 10_000),
    "tsp exact": lambda: create_tour_instance("one-way", MAX_EXACT_SIZE),
    "tsp uniform": lambda: create_tour_instance("uniform", MAX_LOCATIONS),
    "tsp clustered path": lambda: create_tour_instance("clustered", MAX_LOCATIONS, closed=False, start=0),
    "tsp coincident": lambda: create_tour_instance("coincident", MAX_LOCATIONS),
    "tsp circle": lambda: create_tour_instance("circle", MAX_LOCATIONS),
    "tsp globe": lambda: create_tour_instance("globe", MAX_LOCATIONS),
    "tsp matrix": lambda: create_tour_instance("matrix", MAX_MATRIX_SIZE),
    "tsp one-way": lambda: create_tour_instance("one-way", MAX_MATRIX_SIZE),
    "routing small": lambda: create_routing_instance("uniform", 40),
    "routing tenfold": lambda: create_routing_instance("rounded", 400),
    "routing clustered": lambda: create_routing_instance("clustered", MAX_CUSTOMERS, vehicles=50),
    "routing split tight": lambda: minimise_fleet(
        create_routing_instance("uniform", MAX_CUSTOMERS, (10, 190 * MAX_LOADS // MAX_CUSTOMERS))
    ),
    "routing whole tight": lambda: minimise_fleet(
        create_routing_instance("globe", MAX_CUSTOMERS, split=False), 0.002
    ),
    "routing long trips": lambda: create_routing_instance(
        "coincident", MAX_CUSTOMERS, capacity=50_000, max_length=5000
    ),
    "routing one-way": lambda: create_routing_instance("one-way", MAX_MATRIX_SIZE),
    "puzzle small": lambda: generate_instance("puzzle", rows=3, columns=3),
    "puzzle tenfold": lambda: generate_instance("puzzle", rows=5, columns=5),
    "puzzle largest": lambda: generate_instance("puzzle", rows=MAX_SIDE, columns=MAX_SIDE),
    "function small": lambda: generate_instance("function", dimension=2),
    "function tenfold": lambda: generate_instance("function", dimension=MAX_VARIABLES),
    "function costly": lambda: load(problem="function", formula=EXPENSIVE_FORMULA, dimension=MAX_VARIABLES),
    "queens small": lambda: load(problem="queens", n=8),
    "queens tenfold": lambda: load(problem="queens", n=1000),
    "queens exact": lambda: load(problem="queens", n=queens.MAX_EXACT_SIZE),
    "queens genetic": lambda: load(problem="queens", n=queens.MAX_SEGMENT_MOVE_SIZE),
    "queens largest": lambda: load(problem="queens", n=MAX_QUEENS),
    "scheduling small": lambda: generate_instance("scheduling", count=40),
    "scheduling tenfold": lambda: generate_instance("scheduling", count=1000),
    "scheduling sortable": lambda: create_scheduling_instance("weighted-flow-time"),
    "scheduling tardiness": lambda: create_scheduling_instance("weighted-tardiness"),
    "scheduling releases": lambda: create_scheduling_instance("weighted-tardiness", releases=0.8),
    "scheduling lateness": lambda: create_scheduling_instance("max-lateness", releases=0.8),
}
