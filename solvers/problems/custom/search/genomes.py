"""Bits, integers and permutations as genomes, for the genetic algorithm and the ant colony."""

from typing import Any

import numpy as np

from solvers.algorithms import interfaces
from solvers.algorithms.gene_format import GeneFormat
from solvers.encodings.parameters import PermutationParameters
from solvers.encodings.permutation import create_permutation_coding
from solvers.jit.arrays import freeze_array
from solvers.problems.custom.algorithms import count_ant_options
from solvers.problems.custom.instance import Assignment
from solvers.problems.custom.search.genome_kernels import AntScalars, AssignmentAnt, AssignmentCoding
from solvers.problems.custom.search.moves import AssignmentMoves, choose_move_types
from solvers.problems.custom.search.space import CustomSpace
from solvers.problems.custom.search.state import AssignmentState
from solvers.problems.custom.variables import Permutation

MIN_GENOMES = 30


class AssignmentEncoding(interfaces.GenomeEncoding):
    dtype = np.int64

    def __init__(self, space: CustomSpace, parameters: Any) -> None:
        self.space, self.parameters, self.length = space, parameters, space.variables.size
        self._descent = AssignmentMoves(space, choose_move_types(space, "automatic", is_enumerated=True)[:2])
        steps = self._descent.default_steps
        evaluation_count = max(min(steps // 100, self.length**2), 1) if parameters.local_search else 4
        self.default_steps = max(steps // evaluation_count, MIN_GENOMES)

    def create_state(self) -> AssignmentState:
        return self._descent.create_state()

    def encode_solution(self, solution: Assignment) -> np.ndarray:
        return solution.x

    def decode_genome(self, genome: np.ndarray) -> Assignment:
        return Assignment(genome.copy())


class AssignmentGeneticOperators(AssignmentEncoding, interfaces.GeneticOperators):
    def create_coding(self) -> AssignmentCoding:
        crossover = self.parameters.crossover
        mutator = AssignmentMoves(self.space, choose_move_types(self.space, self.parameters.mutation))
        is_mapped = crossover in ("automatic", "partially-mapped")
        permutation = PermutationParameters(crossover="partially-mapped" if is_mapped else "order")
        return AssignmentCoding(
            mutator.create_state(),
            create_permutation_coding(permutation, self.length),
            crossover != "one-point",
        )

    def create_gene_format(self) -> GeneFormat:
        return GeneFormat(lambda index, value: str(int(value)))


class AssignmentConstruction(AssignmentEncoding, interfaces.Construction):
    """A component is a variable and a value. The cost is opaque, so all have one heuristic value."""

    def __init__(self, space: CustomSpace, parameters: Any) -> None:
        super().__init__(space, parameters)
        self._width, self._is_permutation = (
            count_ant_options(space.variables),
            isinstance(space.variables, Permutation),
        )
        self.heuristic_values = np.ones(self.length * self._width)
        self.mean_option_count = max(self._width // (1 + self._is_permutation), 1)

    def create_ant(self) -> AssignmentAnt:
        variables, size = self.space.variables, self.length
        return AssignmentAnt(
            AntScalars(is_permutation=self._is_permutation, width=self._width),
            freeze_array(variables.lower, np.int64),
            freeze_array(variables.upper, np.int64),
            np.arange(size),
            np.arange(size),
            np.zeros(size),
        )

    def describe_component(self, component: int) -> tuple[str, str]:
        variable, part = divmod(component, self._width)
        lower, upper = int(self.space.variables.lower[variable]), int(self.space.variables.upper[variable])
        part_size = -(-(upper - lower + 1) // self._width)
        first = lower + part * part_size
        return f"x[{variable}]", f"{first} … {min(first + part_size - 1, upper)}" if part_size > 1 else str(
            first
        )
