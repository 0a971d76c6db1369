"""The population that in-place searches share, and the decisions that fit it to the budget.

An epoch creates a population and crosses it until it stagnates. Its global phase then adds the elite of
earlier epochs and makes larger changes until it stagnates again. Epochs repeat while there is budget. A
larger population converges to a better solution but later, so it starts as large as the budget appears to
allow, and its worst individuals are removed if it falls behind.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

MIN_PART_SIZE = 4  # Individuals per thread.
EPOCH_GENERATIONS = 60  # The approximate cost of exhausting all diversity, in units of the first generation.
MAX_LOCAL_PHASE_FRACTION = 0.88  # Of the budget. The global phase then starts even without stagnation.
MIN_PROGRESS_RATE = 0.02
EPSILON = 1e-8
STAGNATION_LIMIT = 6  # In generations.


class SubpopulationReport(NamedTuple):
    """A thread's barrier payload."""

    rows: np.ndarray
    elapsed: float  # The fraction of the budget.
    generation_count: int  # Since the last barrier.


class SharedPopulation:
    def __init__(self, genomes: np.ndarray, rng: np.random.Generator, can_shrink: bool) -> None:
        self.genomes = genomes
        self.energies = np.full(len(genomes), math.inf)
        self._rng, self._can_shrink = rng, can_shrink
        self._elite: tuple[float, np.ndarray] | None = None
        self._start_epoch()

    def _start_epoch(self) -> None:
        self.is_global_phase = False
        self._stagnant_count = 0
        self._mean_energy = math.inf
        self._elapsed = self._initial_diversity = self._offspring_cost = 0.0

    def update_elite(self, energy: float, genome: np.ndarray) -> None:
        if self._elite is None or energy <= self._elite[0]:
            self._elite = (energy, genome.copy())

    def partition_rows(
        self, reports: list[SubpopulationReport], measure_diversity: Callable[[np.ndarray], float]
    ) -> dict[int, np.ndarray] | None:
        """Return each thread's new rows, keyed by the first of its old rows, or None if the epoch is over."""
        rows = np.concatenate([report.rows for report in reports])
        rows = rows[np.argsort(self.energies[rows], kind="stable")]
        elapsed, generation_count = max(report.elapsed for report in reports), reports[0].generation_count
        energies = self.energies[rows]
        # Progress is relative to the gap between the mean and the best energy.
        gap = energies.mean() - energies[0] + EPSILON * abs(energies[0])
        is_stalled = self._mean_energy - energies.mean() <= MIN_PROGRESS_RATE * generation_count * gap
        self._stagnant_count = self._stagnant_count + generation_count if is_stalled else 0
        is_stagnant = self._stagnant_count >= STAGNATION_LIMIT
        if self.is_global_phase and is_stagnant:
            self.update_elite(energies[0], self.genomes[rows[0]])
            self._start_epoch()
            return None
        if not self.is_global_phase and (is_stagnant or elapsed > MAX_LOCAL_PHASE_FRACTION):
            self.is_global_phase, self._stagnant_count = True, 0
            if self._elite:
                self.energies[rows[-1]], self.genomes[rows[-1]] = self._elite
        if self._can_shrink and not self.is_global_phase:
            diversity = measure_diversity(self._rng.permutation(rows))
            size = self._choose_size(len(rows), elapsed, generation_count, diversity)
            rows = rows[: max(size, MIN_PART_SIZE * max(len(reports), 2))]
        self._mean_energy, self._elapsed = self.energies[rows].mean(), elapsed
        parts = np.array_split(self._rng.permutation(rows), len(reports))
        return {int(report.rows[0]): part for report, part in zip(reports, parts, strict=True)}

    def _choose_size(self, size: int, elapsed: float, generation_count: int, diversity: float) -> int:
        if not self._initial_diversity:
            self._initial_diversity = diversity
            return size
        cost = (elapsed - self._elapsed) / (size * generation_count)
        # One slow interval may be due to machine load, and shrinking is irreversible.
        cost, self._offspring_cost = min(cost, self._offspring_cost), cost
        individual_cost = cost * EPOCH_GENERATIONS * diversity / self._initial_diversity
        if not individual_cost > 0:
            return size
        return int(max(min((MAX_LOCAL_PHASE_FRACTION - elapsed) / individual_cost, size), 0.8 * size))
