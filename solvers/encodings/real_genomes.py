"""Points as genomes: the coordinates themselves, or each as a binary fraction of its range."""

from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.algorithms.gene_format import GeneFormat
from solvers.algorithms.vector_box import Box, create_box, get_range, snap_value
from solvers.algorithms.vector_space import VectorSpace, evaluate_vector
from solvers.algorithms.vectors import bfgs
from solvers.encodings.binary import BinaryCoding, compute_hamming_fraction
from solvers.encodings.real import RealCoding
from solvers.encodings.real_repair import (
    EVALUATIONS_PER_REPAIR,
    RepairState,
    create_repair_state,
    evaluate_and_repair,
)
from solvers.jit.arrays import copy_array
from solvers.jit.decorators import implements, inner, kernel
from solvers.jit.records import Record

MAX_BFGS_ITERATIONS = 40


class VectorGeneticScalars(Record):
    bit_count: int  # Per variable, or 0 for the real coding.
    is_descending: bool = False


class VectorGeneticState(NamedTuple):
    scalars: VectorGeneticScalars
    box: Box
    objective: Any
    repair: RepairState
    local_search: bfgs.BfgsState
    point: np.ndarray


class VectorGeneticOperators(interfaces.GeneticOperators):
    def __init__(self, space: VectorSpace, parameters: Any) -> None:
        box = create_box(space)
        evaluation_count = space.limit_evaluations(20_000 * len(box.lower) ** 2) // 2
        self._space, self._box, self._uses_blend = space, box, parameters.crossover == "blend"
        self._bit_count = parameters.bits if parameters.coding == "binary" else 0
        self.length = len(box.lower) * (self._bit_count or 1)
        self.dtype = np.uint8 if self._bit_count else np.float64
        # Bits could not represent a repaired vector exactly.
        self._repaired_count = 0 if self._bit_count else space.constraint_count
        # The cost of one offspring, in evaluations. An algorithm need not have these two parameters.
        cost = 2 + self._bit_count // 4 + EVALUATIONS_PER_REPAIR * bool(self._repaired_count)
        if getattr(parameters, "local_search", False):
            cost = MAX_BFGS_ITERATIONS // 4 * len(box.lower)
        self.default_steps = max(evaluation_count // cost, 2 * getattr(parameters, "population_size", 1))

    def create_state(self) -> VectorGeneticState:
        scalars, point = VectorGeneticScalars(bit_count=self._bit_count), self._box.lower.copy()
        objective = self._space.create_objective()
        repair = create_repair_state(self._box, self._space.equality_count, self._repaired_count)
        return VectorGeneticState(scalars, self._box, objective, repair, bfgs.create_state(self._box), point)

    def create_coding(self) -> Any:
        low, high = self._box.lower, self._box.upper
        return BinaryCoding() if self._bit_count else RealCoding(low, high, self._uses_blend)

    def encode_solution(self, solution: Any) -> np.ndarray:
        genome: np.ndarray = np.zeros(self.length, self.dtype)
        _run_encode_point(self._box, self._bit_count, self._space.encode_solution(solution), genome)
        return genome

    def decode_genome(self, genome: np.ndarray) -> Any:
        if not self._bit_count:
            return self._space.decode_vector(genome)
        point = self._box.lower.copy()
        _run_decode_point(self._box, self._bit_count, genome, point)
        return self._space.decode_vector(point)

    def create_gene_format(self) -> GeneFormat:
        return GeneFormat(group_size=self._bit_count or 1)


@inner
def _decode_point(box: Box, bit_count: int, genome: np.ndarray, point: np.ndarray) -> None:
    for variable in range(len(point)):
        value = float(genome[variable])
        if bit_count:
            integer = 0
            for bit in range(bit_count):
                integer = 2 * integer + int(genome[variable * bit_count + bit] > 0)
            value = box.lower[variable] + get_range(box, variable) * (integer / (2**bit_count - 1))
        point[variable] = snap_value(box, variable, value)


@inner
def _encode_point(box: Box, bit_count: int, point: np.ndarray, genome: np.ndarray) -> None:
    for variable in range(len(point)):
        if not bit_count:
            genome[variable] = point[variable]
        elif get_range(box, variable):
            fraction = (point[variable] - box.lower[variable]) / get_range(box, variable)
            integer = int(fraction * (2**bit_count - 1) + 0.5)
            for bit in range(bit_count):
                genome[variable * bit_count + bit] = integer >> (bit_count - 1 - bit) & 1


@kernel
def _run_decode_point(box: Box, bit_count: int, genome: np.ndarray, point: np.ndarray) -> None:
    _decode_point(box, bit_count, genome, point)


@kernel
def _run_encode_point(box: Box, bit_count: int, point: np.ndarray, genome: np.ndarray) -> None:
    _encode_point(box, bit_count, point, genome)


@implements(interfaces.evaluate_genome, VectorGeneticState)
def _evaluate_genome(state: VectorGeneticState, genome: np.ndarray) -> float:
    _decode_point(state.box, state.scalars.bit_count, genome, state.point)
    energy = evaluate_and_repair(state.repair, state.box, state.objective, state.point)
    if len(state.repair.values):
        _encode_point(state.box, 0, state.point, genome)
    return energy


@implements(interfaces.start_local_search, VectorGeneticState)
def _start_local_search(state: VectorGeneticState, genome: np.ndarray, reference: np.ndarray) -> None:
    energy = interfaces.evaluate_genome(state, genome)
    copy_array(state.local_search.point, state.point)
    state.scalars.is_descending = bfgs.start_descent(state.local_search, energy, MAX_BFGS_ITERATIONS)


@implements(interfaces.continue_local_search, VectorGeneticState)
def _continue_local_search(state: VectorGeneticState, rng: Generator, genome: np.ndarray) -> bool:
    scalars, box, descent = state.scalars, state.box, state.local_search
    for _ in range(box.batch_size):
        if not scalars.is_descending:
            _encode_point(box, scalars.bit_count, descent.point, genome)
            return True
        bfgs.propose_point(descent, box, state.point)
        energy = evaluate_vector(state.objective, state.point)
        scalars.is_descending = not bfgs.observe_energy(descent, box, state.point, energy)
    return False


@implements(interfaces.compute_genome_distance, VectorGeneticState)
def _compute_genome_distance(state: VectorGeneticState, first: np.ndarray, second: np.ndarray) -> float:
    if state.scalars.bit_count:
        return compute_hamming_fraction(state, first, second)
    total = 0.0
    for index in range(len(first)):
        if first[index] != second[index]:
            total += abs(float(first[index]) - float(second[index])) / get_range(state.box, index)
    return total / len(first)
