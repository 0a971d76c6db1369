"""The search model of a scheduling instance."""

from typing import Any

import numpy as np

from solvers.core.model import Model
from solvers.problems.scheduling.dispatching_rules import find_best_rule
from solvers.problems.scheduling.instance import Schedule, SchedulingInstance
from solvers.problems.scheduling.search.ants import SequenceConstruction
from solvers.problems.scheduling.search.genomes import SequenceGeneticOperators
from solvers.problems.scheduling.search.moves import SequenceMoves
from solvers.problems.scheduling.search.sequence_state import create_sequence_state


class SchedulingModel(Model):
    def __init__(self, instance: SchedulingInstance) -> None:
        self.template = create_sequence_state(instance)  # Each search works on a copy.
        self.names, self.size = [job.name for job in instance.jobs], len(instance.jobs)
        self.dispatch_result = find_best_rule(instance)

    def create_heuristic_solution(self, rng: np.random.Generator) -> Schedule:
        return self.dispatch_result.schedule

    def create_move_operator(self, parameters: Any) -> SequenceMoves:
        return SequenceMoves(self.template, self.names, parameters.move)

    def create_solution_sampler(self) -> SequenceMoves:
        return SequenceMoves(self.template, self.names, "swap")

    def create_genetic_operators(self, parameters: Any) -> SequenceGeneticOperators:
        return SequenceGeneticOperators(self.template, self.names, parameters)

    def create_construction(self, parameters: Any) -> SequenceConstruction:
        ranking = self.dispatch_result.schedule.order
        return SequenceConstruction(self.template, self.names, ranking, parameters)
