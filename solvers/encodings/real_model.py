"""The base of a model whose solutions are real vectors."""

from typing import Any

import numpy as np
from numpy.random import Generator

from solvers.algorithms.vector_box import Box, create_box, sample_defined_vector
from solvers.algorithms.vector_space import VectorSpace, run_evaluate_vector
from solvers.core.model import Model
from solvers.encodings.real_genomes import VectorGeneticOperators
from solvers.encodings.real_moves import VectorMoves
from solvers.encodings.real_parameters import VectorMoveParameters
from solvers.jit.arrays import copy_array
from solvers.jit.decorators import kernel

HEURISTIC_SAMPLE_COUNT = 21


class VectorModel(Model):
    """Implements every interface in `real_parameters.VECTOR_SUPPORTS` from one `VectorSpace`."""

    shows_population = True

    def __init__(self, space: VectorSpace) -> None:
        self.space, self.size = space, len(space.lower)

    def compute_energy(self, solution: Any) -> float:
        return run_evaluate_vector(self.space.create_objective(), self.space.encode_solution(solution))

    def create_heuristic_solution(self, rng: Generator) -> Any:
        """Return the best of a few random points."""
        sample_count = 1 if self.is_evaluation_slow else HEURISTIC_SAMPLE_COUNT
        box, objective = create_box(self.space), self.space.create_objective()
        return self.space.decode_vector(_find_best_sample(box, objective, rng, sample_count))

    def create_vector_space(self) -> VectorSpace:
        return self.space

    def create_move_operator(self, parameters: Any) -> VectorMoves:
        return VectorMoves(self.space, parameters)

    def create_solution_sampler(self) -> VectorMoves:
        return VectorMoves(self.space, VectorMoveParameters()).create_sampler()

    def create_genetic_operators(self, parameters: Any) -> VectorGeneticOperators:
        return VectorGeneticOperators(self.space, parameters)


@kernel
def _find_best_sample(box: Box, objective: Any, rng: Generator, sample_count: int) -> np.ndarray:
    best, vector = np.empty(len(box.lower)), np.empty(len(box.lower))
    best_energy = sample_defined_vector(box, objective, rng, best)
    for _ in range(1, sample_count):
        energy = sample_defined_vector(box, objective, rng, vector)
        if energy < best_energy:
            best_energy = energy
            copy_array(best, vector)
    return best
