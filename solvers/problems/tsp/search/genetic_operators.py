"""The genetic operators on tours: edge assembly with its initial population, or a permutation crossover."""

import math
from enum import IntEnum
from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.algorithms.gene_format import GeneFormat
from solvers.encodings.permutation import create_permutation_coding
from solvers.jit.arrays import copy_array, draw_index
from solvers.jit.decorators import implements
from solvers.jit.records import Record
from solvers.problems.tsp.algorithms import resolve_crossover
from solvers.problems.tsp.search import edge_assembly, perturbation
from solvers.problems.tsp.search.ants import TourAnt, create_ant
from solvers.problems.tsp.search.genomes import TourEncoding
from solvers.problems.tsp.search.lin_kernighan import DEFAULT_PARAMETERS, LinKernighanState
from solvers.problems.tsp.search.problem_data import TourData

SKIP_PROBABILITY = 0.05
PERTURBATIONS_PER_NODE = 0.003
PERTURBATIONS_PER_SLICE = 100


class RandomisedNearestNeighbour(NamedTuple):
    ant: TourAnt  # Used without pheromone.
    skip_probability: float  # Of skipping each candidate, nearest first.


class EaxStage(IntEnum):
    IDLE = 0
    CROSSOVER = 1
    PERTURBATION = 2


class EaxProgress(Record):
    stage: int = EaxStage.IDLE.value
    end_step: int = 0  # Of the perturbation stage.
    crossover_energy: float = 0.0  # The energy before the perturbation stage.


class EaxState(NamedTuple):
    assembly: edge_assembly.EdgeAssembly
    chain: perturbation.PerturbationState
    local_search: LinKernighanState
    progress: EaxProgress


@implements(interfaces.randomise_genome, RandomisedNearestNeighbour)
def _randomise_genome(state: RandomisedNearestNeighbour, rng: Generator, genome: np.ndarray) -> None:
    interfaces.start_construction(state.ant, rng)
    for _ in range(len(genome)):
        option_count = interfaces.count_options(state.ant)
        index = min(option_count - 1, 0)
        while index < option_count - 1 and rng.random() < state.skip_probability:
            index += 1
        interfaces.apply_option(state.ant, index, genome)


@implements(interfaces.cross_in_place, EaxState)
def _cross_in_place(
    state: EaxState, rng: Generator, first: np.ndarray, second: np.ndarray, energy: float, is_global: bool
) -> float:
    """In the global phase, E-sets may be connected components, and perturbations introduce new edges."""
    assembly, chain, progress = state.assembly, state.chain, state.progress
    if progress.stage == EaxStage.IDLE:
        edge_assembly.start_crossover(assembly, rng, first, second, is_global and rng.random() < 0.5)
        progress.stage = EaxStage.CROSSOVER.value
    if progress.stage == EaxStage.CROSSOVER:
        if not edge_assembly.continue_crossover(assembly, first, energy):
            return math.nan
        if not is_global:
            progress.stage = EaxStage.IDLE.value
            return assembly.progress.delta
        perturbation.load_tour(chain, state.local_search, first, first)
        progress.crossover_energy, chain.progress.cursor = chain.progress.energy, draw_index(rng, len(first))
        progress.stage = EaxStage.PERTURBATION.value
        progress.end_step = chain.progress.steps + 2 + int(PERTURBATIONS_PER_NODE * len(first))
    step_count = min(progress.end_step - chain.progress.steps, PERTURBATIONS_PER_SLICE)
    perturbation.iterate_search(chain, state.local_search, rng, step_count, False)
    if chain.progress.steps < progress.end_step:
        return math.nan
    copy_array(first, chain.best_order)
    progress.stage = EaxStage.IDLE.value
    return assembly.progress.delta + chain.progress.energy - progress.crossover_energy


@implements(interfaces.count_gene_frequencies, EaxState)
def _count_gene_frequencies(state: EaxState, genomes: np.ndarray, individuals: np.ndarray) -> None:
    edge_assembly.count_edge_frequencies(state.assembly, genomes, individuals)


class TourGeneticOperators(TourEncoding, interfaces.GeneticOperators):
    def __init__(self, data: TourData, parameters: Any) -> None:
        super().__init__(data)
        self._parameters = msgspec.structs.replace(parameters, crossover=resolve_crossover(parameters))
        self.is_in_place = self._parameters.crossover == "edge-assembly"

    def create_coding(self) -> Any:
        if self.is_in_place:
            return RandomisedNearestNeighbour(create_ant(self.data, self.data.graph, False), SKIP_PROBABILITY)
        return create_permutation_coding(self._parameters, self.length)

    def create_gene_format(self) -> GeneFormat:
        return GeneFormat(lambda position, node: self.data.get_name(node), find_changes=self._find_new_edges)

    def _find_new_edges(self, before: np.ndarray, after: np.ndarray) -> np.ndarray:
        """Return a mask of the nodes of `after` that are reached by an edge that `before` lacks."""
        successors, origins = np.empty_like(before), np.roll(after, 1)
        successors[np.roll(before, 1)] = before
        return (successors[origins] != after) & (
            (successors[after] != origins) | (not self.data.is_symmetric)
        )

    def create_in_place_state(self) -> EaxState:
        assembly = edge_assembly.create_edge_assembly(self.data.graph)
        chain = perturbation.create_perturbation_state(self.data.greedy_cycle, DEFAULT_PARAMETERS.kick)
        return EaxState(assembly, chain, self.create_state(), EaxProgress())
