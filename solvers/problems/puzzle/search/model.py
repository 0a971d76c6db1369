"""The search model of the sliding puzzle."""

import math
from typing import Any

import numpy as np

from solvers.core.model import Model
from solvers.problems.puzzle.instance import MoveSequence, PuzzleInstance
from solvers.problems.puzzle.search.moves import ENERGY_PER_MOVE, PuzzleMoves
from solvers.problems.puzzle.search.space import PuzzleSpace
from solvers.text import Text, format_number


class PuzzleModel(Model):
    """An energy below 1 is proportional to the length of a solution. Any other is the h of a board."""

    def __init__(self, instance: PuzzleInstance) -> None:
        self.instance = instance
        self.size = instance.shape.cell_count
        self._plots_heuristic = False

    def to_cost(self, energy: float) -> float:
        return round(energy / ENERGY_PER_MOVE) if energy < 1 else math.nan

    def to_energy(self, cost: float) -> float:
        return min(cost * ENERGY_PER_MOVE, 1 - ENERGY_PER_MOVE)

    def to_plot_value(self, energy: float) -> float:
        return energy // 1 if self._plots_heuristic else self.to_cost(energy)

    def format_energy(self, energy: float) -> str:
        return Text("h = {h}", h=format_number(energy // 1))

    def explain_failure(self, energy: float) -> str:
        if energy == math.inf:
            return Text("The goal was not reached.")
        return Text("The goal was not reached: the nearest board had h = {h}.", h=format_number(energy))

    def create_heuristic_solution(self, rng: np.random.Generator) -> MoveSequence:
        """Return the empty path, because a local search that started at the goal would be trivial."""
        return ()

    def create_move_operator(self, parameters: Any) -> PuzzleMoves:
        self._plots_heuristic = True
        return PuzzleMoves(self.instance, parameters.heuristic)

    def create_solution_sampler(self) -> PuzzleMoves:
        self._plots_heuristic = True
        return PuzzleMoves(self.instance, "manhattan")

    def create_state_space(self, parameters: Any) -> PuzzleSpace:
        return PuzzleSpace(self.instance, getattr(parameters, "heuristic", "none"))
