"""The genetic algorithm for a crossover that improves its first parent in place, such as edge assembly.

There is no selection: each generation crosses every individual with its successor in a random cyclic order.
On a large instance the threads share one population, which is repartitioned every few generations.
"""

import functools
from collections.abc import Generator

import numpy as np

from solvers.algorithms.genetic.kernel import create_individuals, cross_pairs, update_gene_frequencies
from solvers.algorithms.genetic.parameters import Genetic
from solvers.algorithms.genetic.search import GENERATION_LIMIT, GeneticSearch
from solvers.algorithms.genetic.shared_population import MIN_PART_SIZE, SharedPopulation, SubpopulationReport
from solvers.algorithms.interfaces import GeneticOperators
from solvers.core.search import UNLIMITED, Barrier, Search, SearchContext, SliceLimits, Slices, Termination
from solvers.text import Text

MIN_SHARED_MODEL_SIZE = 600  # Below this, independent populations that never synchronise do better.
MAX_AUTOMATIC_SIZE = 400
DEFAULT_GENE_COUNT = 400_000  # In the whole population, if there is no budget to fit it to.
EXPECTED_GENERATIONS = 100
GENES_PER_BARRIER = 200_000
INITIALISATION_FRACTION = 0.2  # Of the time that remains at the start of an epoch.
TYPICAL_DISTANCE = 400  # In genes. More distant individuals converge more slowly, so fewer are created.


def create_in_place_searches(
    context: SearchContext[Genetic], operators: GeneticOperators, max_size: int
) -> list[Search]:
    requested_size, budget, model_size = context.parameters.population, context.budget, context.model.size
    population_count = context.parameters.populations
    is_shared = model_size >= MIN_SHARED_MODEL_SIZE and not population_count
    part_count = context.thread_count if is_shared else 1
    if budget.time:
        size = MAX_AUTOMATIC_SIZE
    elif budget.steps:
        steps = budget.steps * part_count // (population_count or context.thread_count)
        size = min(steps // EXPECTED_GENERATIONS, MAX_AUTOMATIC_SIZE)
    else:
        size = min(DEFAULT_GENE_COUNT // model_size, 30 + model_size // 4, MAX_AUTOMATIC_SIZE // 3)
    size = requested_size or min(max(size, 4 * MIN_PART_SIZE), max_size // (population_count or 1))
    part_count = max(min(part_count, size // MIN_PART_SIZE), 1)
    searches: list[Search] = []
    for _ in range(population_count or (1 if is_shared else min(context.thread_count, max_size // size))):
        genomes: np.ndarray = np.zeros((size, operators.length), operators.dtype)
        shared = SharedPopulation(genomes, context.create_rng(2**32 + len(searches)), not requested_size)
        for part in range(part_count):
            rows = np.arange(part, size, part_count)
            searches.append(InPlaceGeneticSearch(context, operators, len(searches), shared, rows))
    return searches


class InPlaceGeneticSearch(GeneticSearch):
    def __init__(
        self,
        context: SearchContext[Genetic],
        operators: GeneticOperators,
        index: int,
        shared: SharedPopulation,
        rows: np.ndarray,
    ) -> None:
        super().__init__(context, operators, index, 1, 0)
        parameters, budget = context.parameters, context.budget
        self._population = self._population._replace(genomes=shared.genomes, energies=shared.energies)
        self._set_individuals(rows)
        # An initial solution far better than the random individuals would take over, so it joins late.
        self._constants.is_seeded = index == 0 and context.initial_solution is None
        self._progress.best_energy = self.seed_energy
        shared.update_elite(self.seed_energy, self.seed_genome)
        self._crossover_state = operators.create_in_place_state()
        self._shared, self._rows = shared, rows
        self._is_automatic = parameters.population is None
        self._has_target, self._has_budget = budget.target is not None, bool(budget.time or budget.steps)
        self._is_initialising, self._is_global_phase, self._barrier_generation = True, False, 0
        self.default_steps, self.expected_steps = UNLIMITED, None
        if parameters.generations or not self._has_budget:
            self.expected_steps = len(rows) * (parameters.generations or EXPECTED_GENERATIONS)

    def run_slices(self, limits: SliceLimits) -> Slices:
        # The size that a target requires is unknown, so the population starts small and doubles each epoch.
        size = 2 * MIN_PART_SIZE if self._has_target and self._is_automatic else len(self._rows)
        while True:
            yield from self._initialise_population(limits, self._rows[:size].copy())
            while (yield from self._repartition_population(limits)):
                while self._progress.generation <= self._barrier_generation:
                    yield from self._run_slice(limits, limits.max_steps)
                    if self._progress.generation > self._constants.max_generations:
                        return GENERATION_LIMIT
                    yield None
            if not self._has_budget and size >= len(self._rows):
                text = Text("The population has converged: crossover no longer improves it.")
                return Termination("converged", text)
            size *= 2

    def _set_individuals(self, rows: np.ndarray) -> None:
        self._population = self._population._replace(individuals=rows)

    def _initialise_population(self, limits: SliceLimits, rows: np.ndarray) -> Generator[None]:
        progress = self._progress
        self._set_individuals(rows)
        self._is_initialising, progress.offspring_count, progress.is_crossed = True, 0, False
        start, fraction = limits.time_fraction, 0.0
        while self._is_initialising:
            yield from self._run_slice(limits, min(limits.max_steps, len(rows) - progress.offspring_count))
            if self._is_initialising and self._is_automatic and progress.offspring_count >= MIN_PART_SIZE:
                if not fraction:
                    distance = self._measure_diversity(self._occupied_rows) * self.encoding.length
                    fraction = INITIALISATION_FRACTION * min(TYPICAL_DISTANCE / max(distance, 1), 1) ** 0.6
                if limits.time_fraction > start + (1 - start) * fraction and not progress.is_improving:
                    self._end_initialisation()
            yield None

    def _end_initialisation(self) -> None:
        self._set_individuals(self._occupied_rows)
        self._is_initialising, self._progress.offspring_count = False, 0
        self._progress.generation += 1

    def _repartition_population(self, limits: SliceLimits) -> Generator[Barrier, None, bool]:
        """Exchange individuals with the other threads. Return False at the end of the epoch."""
        rows, shared = self._population.individuals, self._shared
        self._progress.is_crossed = True
        generation_count = min(max(GENES_PER_BARRIER // (len(rows) * self.encoding.length), 2), 5)
        elapsed = max(limits.time_fraction, self.steps / limits.step_quota)
        reduce_reports = functools.partial(shared.partition_rows, measure_diversity=self._measure_diversity)
        barrier = Barrier(SubpopulationReport(rows, elapsed, generation_count), reduce_reports)
        if has_other_threads := len(self._rows) < len(shared.genomes):
            yield barrier
        subpopulations = barrier.result if has_other_threads else reduce_reports([barrier.payload])
        if subpopulations is None:
            return False
        self._set_individuals(subpopulations[int(rows[0])].copy())
        self._is_global_phase = shared.is_global_phase
        last_generation = self._progress.generation + generation_count - 1
        self._barrier_generation = int(min(last_generation, self._constants.max_generations))
        all_rows = np.concatenate(list(subpopulations.values()))
        update_gene_frequencies(self._crossover_state, shared.genomes, all_rows)
        if has_other_threads:  # No thread may modify an individual while another is still counting its genes.
            yield Barrier(None, len)
        return True

    def _run_steps(self, count: int) -> None:
        if self._is_initialising:
            create_individuals(self._population, self._coding, self.state, self.rng, count)
            if self._progress.offspring_count == len(self._population.individuals):
                self._end_initialisation()
        else:
            state, last_generation = self._crossover_state, self._barrier_generation
            cross_pairs(self._population, state, self.rng, count, self._is_global_phase, last_generation)
        self.sync_progress(self._progress)

    @property
    def _has_parents(self) -> bool:
        return not self._is_initialising

    @property
    def _occupied_rows(self) -> np.ndarray:
        rows = self._population.individuals
        return rows[: self._progress.offspring_count] if self._is_initialising else rows

    @property
    def _latest_offspring(self) -> np.ndarray:
        population, progress = self._population, self._progress
        return population.genomes[progress.first_parent] if progress.is_crossed else population.offspring
