"""Records a generation while the kernel creates it one offspring at a time."""

import numpy as np

from solvers.algorithms.genetic.generation import Breeding, Generation, Individual
from solvers.algorithms.genetic.kernel import PopulationState, Replacement, Selection
from solvers.algorithms.interfaces import GeneticOperators
from solvers.core.model import Model

MAX_RECORDED_GENES = 10_000_000  # In the population, and again in the offspring.


def compute_tournament_probabilities(energies: np.ndarray, tournament_size: int) -> np.ndarray:
    """Return the probability that each individual wins a tournament that is drawn with replacement."""
    ordered, count = np.sort(energies), len(energies)
    no_better, worse = (count - np.searchsorted(ordered, energies, side) for side in ("left", "right"))
    return ((no_better / count) ** tournament_size - (worse / count) ** tournament_size) / (no_better - worse)


class GenerationRecorder:
    """Construct it before the step. `rows` are the occupied rows, and are empty during initialisation."""

    def __init__(
        self, model: Model, operators: GeneticOperators, population: PopulationState, rows: np.ndarray
    ) -> None:
        self._model, self._operators, self._population = model, operators, population
        constants, progress = population.constants, population.progress
        self._number = int(progress.generation) if len(rows) else 0
        self._max_count = max(MAX_RECORDED_GENES // max(operators.length, 1), 1)
        self._is_crowding = bool(constants.replacement == Replacement.CROWDING)
        self._elite_count = 0 if self._is_crowding else int(constants.elite_count)
        self._offspring_count = int(progress.offspring_count) - self._elite_count
        self._breedings: list[Breeding] = []
        self._record_population(rows)

    def _record_population(self, rows: np.ndarray) -> None:
        population = self._population
        # Offspring may overwrite their parents, so this tracks the individual in each row.
        self._occupants = {
            row: Individual(number, population.genomes[row].copy(), float(population.energies[row]))
            for number, row in enumerate(rows.tolist(), 1)
        }
        self._numbers = {row: individual.number for row, individual in self._occupants.items()}
        self._individuals = tuple(self._occupants.values())
        self._elites = frozenset((population.individuals[: self._elite_count] + 1).tolist())
        self._fitness = self._probabilities = None
        if len(rows) and population.progress.generation and not self._operators.is_in_place:
            self._fitness = np.empty(len(rows))
            self._fitness[population.individuals] = np.diff(population.fitness_sums, prepend=0)
            self._probabilities = self._fitness / self._fitness.sum()
            if population.constants.selection == Selection.TOURNAMENT:
                size = int(population.constants.tournament_size)
                self._probabilities = compute_tournament_probabilities(population.energies, size)

    def add_offspring(self, genome: np.ndarray, stages: np.ndarray, origins: np.ndarray) -> None:
        """Record the offspring that the kernel has just finished, with the buffers that it filled."""
        if not self._number:
            return
        progress = self._population.progress
        self._offspring_count += 1
        if len(self._breedings) == self._max_count:
            return
        rows = (int(progress.first_parent), int(progress.second_parent))[: 1 + bool(progress.is_crossed)]
        parents = tuple(self._occupants[row] for row in rows)
        crossed = _share_genome(genome if self._operators.is_in_place else stages[0], parents[0].genome)
        mutated = _share_genome(stages[1], crossed) if progress.is_mutated else None
        genome = _share_genome(genome, crossed if mutated is None else mutated)
        offspring = Individual(self._offspring_count, genome, float(progress.energy), is_offspring=True)
        row, raw_energy = int(progress.replacement_index), float(progress.raw_energy)
        breeding = Breeding(
            offspring, parents, crossed, origins.copy(), mutated, raw_energy, self._numbers.get(row)
        )
        self._breedings.append(breeding)
        if self._is_crowding and row >= 0:
            self._occupants[row] = offspring

    def create_generation(self, rows: np.ndarray) -> Generation:
        """Call this after the step, with the rows that are then occupied."""
        if not self._number:
            self._record_population(rows)
        return Generation(
            self._number,
            self._individuals[: self._max_count],
            self._fitness,
            self._probabilities,
            tuple(self._breedings),
            self._elites if self._fitness is not None else frozenset(),
            self._operators.is_in_place,
            self._is_crowding,
            bool(self._population.constants.use_local_search),
            len(self._individuals) > self._max_count,
            self._operators.create_gene_format(),
            self._model.format_energy,
            self._operators.decode_genome,
        )


def _share_genome(genome: np.ndarray, previous: np.ndarray) -> np.ndarray:
    """Return `previous` if it is equal, to save memory, and otherwise a copy of `genome`."""
    return previous if np.array_equal(genome, previous) else genome.copy()
