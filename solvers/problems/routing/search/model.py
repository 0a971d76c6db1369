"""The search model of a routing instance."""

import math
from typing import Any

import numpy as np

from solvers.algorithms.population_search import compute_genome_energy
from solvers.core.model import Model
from solvers.problems.routing.instance import RoutingInstance, RoutingSolution
from solvers.problems.routing.search.ants import RoutingConstruction
from solvers.problems.routing.search.farthest_first import build_farthest_first_solution
from solvers.problems.routing.search.genomes import RoutingEncoding
from solvers.problems.routing.search.giant_tour import GiantTourOperators
from solvers.problems.routing.search.moves import RoutingMoves
from solvers.problems.routing.search.problem_data import RoutingData
from solvers.problems.routing.search.savings import build_savings_solution
from solvers.text import Text

MAX_FARTHEST_FIRST_RATIO = 3  # Customers per load. Up to this ratio, most deliveries are best split.


class RoutingModel(Model):
    """The energy is the length, plus a tiny penalty per split and a large one per violated constraint."""

    _heuristic_solution: RoutingSolution | None = None
    _has_population = False  # Whether a population search was set up, which compiles `compute_genome_energy`.

    def __init__(self, instance: RoutingInstance) -> None:
        self.data = RoutingData(instance)
        self.size = self.data.customer_count
        self.penalty = float(self.data.constants.violation_penalty) / 500
        self._infeasibility_offset = float(self.data.constants.infeasibility_offset)

    def to_cost(self, energy: float) -> float:
        return energy if energy < self._infeasibility_offset else math.nan

    def to_energy(self, cost: float) -> float:
        max_split_penalty = float(self.data.constants.split_penalty * self.data.constants.max_splits)
        return min(cost + max_split_penalty, self._infeasibility_offset / 2)

    def explain_failure(self, energy: float) -> str:
        if self.data.instance.max_trips is not None:
            return Text(
                "No solution was found for this fleet. One may exist: search longer or allow multiple trips."
            )
        if self.data.instance.max_length is not None:
            return Text("No solution was found within the maximum trip length. One may exist: search longer.")
        return Text("No solution was found that avoids the missing edges. One may exist: search longer.")

    def create_heuristic_solution(self, rng: np.random.Generator) -> RoutingSolution:
        """Return a solution that may exceed `max_trips`, which `load_genome` repairs."""
        if self._heuristic_solution is None:
            data, build_solution = self.data, build_savings_solution
            if data.customers_per_load <= MAX_FARTHEST_FIRST_RATIO and data.constants.max_length == np.inf:
                build_solution = build_farthest_first_solution
            self._heuristic_solution = build_solution(data)
        return self._heuristic_solution

    def get_fallback_solution(self) -> RoutingSolution | None:
        """Return the cached heuristic solution, repaired to fit the fleet if that compiles no kernel."""
        if not (self._heuristic_solution and self._has_population and self.data.instance.max_trips):
            return self._heuristic_solution
        genome = self.data.encode_solution(self._heuristic_solution)
        compute_genome_energy(RoutingEncoding(self.data).create_state(), genome)
        return self.data.decode_genome(genome)

    def create_move_operator(self, parameters: Any) -> RoutingMoves:
        return RoutingMoves(self.data, parameters.move)

    def create_solution_sampler(self) -> RoutingMoves:
        return RoutingMoves(self.data, "swap")

    def create_genetic_operators(self, parameters: Any) -> GiantTourOperators:
        self._has_population = True
        return GiantTourOperators(self.data, parameters)

    def create_construction(self, parameters: Any) -> RoutingConstruction:
        self._has_population = True
        return RoutingConstruction(self.data, parameters)
