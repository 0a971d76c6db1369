"""A population with selection and replacement. Each thread evolves an independent one."""

import math
from collections.abc import Generator, Mapping

import numpy as np

from solvers.algorithms.genetic import kernel
from solvers.algorithms.genetic.explanation import explain_generation
from solvers.algorithms.genetic.origins import attach_origins
from solvers.algorithms.genetic.parameters import Genetic
from solvers.algorithms.genetic.recorder import GenerationRecorder
from solvers.algorithms.interfaces import GeneticOperators
from solvers.algorithms.population_search import PopulationSearch
from solvers.core.search import UNLIMITED, SearchContext, SliceLimits, Slices, Termination
from solvers.core.snapshot import SearchSnapshot
from solvers.jit.arrays import get_choice_code
from solvers.text import Text

MAX_SNAPSHOT_SIZE = 500
MAX_METRIC_SAMPLES = 2000  # The metrics of a larger population are computed from evenly spaced ranks.
GENERATION_LIMIT = Termination("generations", Text("All the generations were run."))


class GeneticSearch(PopulationSearch):
    def __init__(
        self, context: SearchContext[Genetic], operators: GeneticOperators, index: int, count: int, size: int
    ) -> None:
        super().__init__(context, operators, index, count)
        parameters = context.parameters
        self._operators, self._coding = operators, operators.create_coding()
        self._constants = kernel.GeneticConstants(
            selection=get_choice_code(kernel.Selection, parameters.selection),
            tournament_size=parameters.tournament,
            crossover_rate=parameters.crossover_rate,
            mutation_rate=parameters.mutation_rate,
            replacement=get_choice_code(kernel.Replacement, parameters.replacement),
            elite_count=parameters.elites,
            use_local_search=parameters.local_search,
            max_generations=parameters.generations or UNLIMITED,
            is_seeded=self.is_seeded,
            target_energy=context.target_energy,
        )
        self._progress = kernel.GeneticProgress(is_evaluation_slow=self.model.is_evaluation_slow)
        next_size = size if parameters.replacement == "generational" else 0
        self._population = kernel.PopulationState(
            self._constants,
            self._progress,
            genomes=np.zeros((size, operators.length), operators.dtype),
            energies=np.full(size, math.inf),
            next_genomes=np.zeros((next_size, operators.length), operators.dtype),
            next_energies=np.zeros(next_size),
            individuals=np.arange(size),
            fitness_sums=np.zeros(size),
            offspring=self.seed_genome.copy(),
            best=self.best_genome,
            stages=np.zeros((2, 0), operators.dtype),
        )
        self._elite_count = parameters.elites if next_size else 0
        self._metrics_generation = -1
        self._metrics: dict[str, float] = {}
        if parameters.generations:
            self.default_steps, self.expected_steps = UNLIMITED, size * (parameters.generations + 1)

    def run_slices(self, limits: SliceLimits) -> Slices:
        while True:
            yield from self._run_slice(limits, limits.max_steps)
            if self._progress.generation > self._constants.max_generations:
                return GENERATION_LIMIT
            yield None

    def _run_slice(self, limits: SliceLimits, count: int) -> Generator[None]:
        """Take `count` steps or, to explain it, finish the generation one offspring at a time."""
        if not limits.explain:
            self._run_steps(count)
            return
        # The stages of an offspring that is already in its local search were not recorded.
        progress, generation = self._progress, int(self._progress.generation)
        while progress.is_improving and self._has_parents:
            self._run_steps(1)
            yield None
        if progress.generation == generation:
            yield from self._run_explained_generation(limits)

    def _run_explained_generation(self, limits: SliceLimits) -> Generator[None]:
        progress, generation, coding = self._progress, int(self._progress.generation), self._coding
        operators, rows = self._operators, self._occupied_rows[: None if self._has_parents else 0]
        recorder = GenerationRecorder(self.model, operators, self._population, rows)
        stages: np.ndarray = np.zeros((2, operators.length), operators.dtype)
        origins = np.zeros(len(operators.create_gene_format().list_genes(self.seed_genome)), np.int8)
        self._coding = attach_origins(coding, origins)
        self._population = self._population._replace(stages=stages)
        while True:
            steps = self.steps
            self._run_steps(1)
            if self.steps > steps:
                recorder.add_offspring(self._latest_offspring, stages, origins)
            is_at_target = self.steps > steps and progress.best_energy <= self._constants.target_energy
            if progress.generation > generation or self.steps >= limits.step_quota or is_at_target:
                break
            yield None
        self._coding, self._population = coding, self._population._replace(stages=stages[:, :0].copy())
        self.explanation = explain_generation(recorder.create_generation(self._occupied_rows))

    def _run_steps(self, count: int) -> None:
        kernel.evolve_population(self._population, self._coding, self.state, self.rng, count)
        self.sync_progress(self._progress)

    @property
    def _has_parents(self) -> bool:
        return bool(self._progress.generation)

    @property
    def _occupied_rows(self) -> np.ndarray:
        size = len(self._population.energies) if self._has_parents else self._progress.offspring_count
        return np.arange(size)

    @property
    def _latest_offspring(self) -> np.ndarray:
        return self._population.offspring

    def get_metrics(self) -> Mapping[str, float]:
        generation, rows = int(self._progress.generation), self._occupied_rows
        if generation != self._metrics_generation or not self._has_parents:
            self._metrics_generation = generation
            energies = np.sort(self._population.energies[rows])
            if len(energies) > MAX_METRIC_SAMPLES:
                energies = energies[np.linspace(0, len(energies) - 1, MAX_METRIC_SAMPLES).round().astype(int)]
            costs = [*filter(math.isfinite, map(self.model.to_plot_value, energies.tolist()))] or [math.nan]
            self._metrics = {
                "leader": costs[0],
                "mean": sum(costs) / len(costs),
                "worst": costs[-1],
                "diversity": self._measure_diversity(rows if self._has_parents else rows[:0]),
            }
        if not self._has_parents:
            return {**self._metrics, "generation": max(generation - 1, 0)}
        # An unfinished generation counts as a fraction, and its offspring so far count towards the best.
        population, count = self._population, int(self._progress.offspring_count)
        fraction = (count - self._elite_count) / (len(rows) - self._elite_count)
        energy = min(population.energies[rows].min(), population.next_energies[:count].min(initial=math.inf))
        leader = self.model.to_plot_value(float(energy)) if math.isfinite(energy) else math.nan
        return {**self._metrics, "leader": leader, "generation": generation - 1 + fraction}

    def _measure_diversity(self, rows: np.ndarray) -> float:
        return kernel.measure_diversity(self._population.genomes, rows, self.state)

    def create_snapshot(self) -> SearchSnapshot:
        rows, genomes, decode = self._occupied_rows, self._population.genomes, self.encoding.decode_genome
        if not len(rows):
            return SearchSnapshot()
        displayed = genomes[rows[:MAX_SNAPSHOT_SIZE]] if self.model.shows_population else ()
        fittest = genomes[rows[self._population.energies[rows].argmin()]]
        return SearchSnapshot(current=decode(fittest), population=tuple(map(decode, displayed)))
