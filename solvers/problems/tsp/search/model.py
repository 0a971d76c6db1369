"""The search model of a tour instance, with a factory method for each interface that it supports."""

import math
from collections.abc import Generator

import numpy as np

from solvers.algorithms.ant_colony.parameters import AntColony
from solvers.core.model import Model
from solvers.problems.tsp.algorithms import TourMoveParameters, TourOperatorParameters
from solvers.problems.tsp.instance import Tour, TourInstance
from solvers.problems.tsp.search.ants import TourConstruction
from solvers.problems.tsp.search.genetic_operators import TourGeneticOperators
from solvers.problems.tsp.search.lower_bound import compute_lower_bound
from solvers.problems.tsp.search.moves import TourMoves
from solvers.problems.tsp.search.problem_data import TourData
from solvers.text import Text


class TourModel(Model):
    def __init__(self, instance: TourInstance) -> None:
        self.data = TourData(instance)
        self.size = self.data.city_count
        self.penalty = self.data.distances.missing_weight

    def to_cost(self, energy: float) -> float:
        return energy if energy < self.penalty / 2 else math.nan

    def to_energy(self, cost: float) -> float:
        return min(cost, self.penalty / 3)  # A tour with a missing edge must not reach any target.

    def explain_failure(self, energy: float) -> str:
        if energy == math.inf:
            return Text("No tour was found.")
        return Text("No tour was found that avoids the missing edges.")

    def prove_bound(self) -> Generator[float, None, float | None]:
        return compute_lower_bound(self.data)

    def create_heuristic_solution(self, rng: np.random.Generator) -> Tour:
        return self.data.to_tour(self.data.greedy_cycle)

    def create_move_operator(self, parameters: TourMoveParameters) -> TourMoves:
        return TourMoves(self.data, parameters.move)

    def create_solution_sampler(self) -> TourMoves:
        return TourMoves(self.data, "swap")

    def create_genetic_operators(self, parameters: TourOperatorParameters) -> TourGeneticOperators:
        return TourGeneticOperators(self.data, parameters)

    def create_construction(self, parameters: AntColony) -> TourConstruction:
        self.data.greedy_cycle  # noqa: B018  Cache it first, as the fallback solution of an interrupted set-up.
        return TourConstruction(self.data, parameters.candidates)
