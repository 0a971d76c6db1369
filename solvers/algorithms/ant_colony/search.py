"""An ant colony. A run has one or more, which are independent."""

import math
from collections.abc import Generator, Iterator, Mapping
from typing import cast

import numpy as np

from solvers.algorithms.ant_colony import pheromone
from solvers.algorithms.ant_colony.choices import AntFollower
from solvers.algorithms.ant_colony.explanation import AntOutcome, UpdateExplainer, explain_ants
from solvers.algorithms.ant_colony.kernel import run_ants
from solvers.algorithms.ant_colony.parameters import AntColony
from solvers.algorithms.interfaces import Construction, SupportsConstruction
from solvers.algorithms.population_search import PopulationSearch
from solvers.core.interruption import check_interrupted, iter_chunks
from solvers.core.search import UNLIMITED, Search, SearchContext, SliceLimits, Slices, Termination
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.errors import InputError
from solvers.jit.arrays import freeze_array, get_choice_code
from solvers.text import Text, format_number

MAX_TOTAL_COMPONENTS = 60_000_000  # In all colonies. Each takes 32 bytes.


def create_searches(context: SearchContext[AntColony]) -> list[Search]:
    construction = cast(SupportsConstruction, context.model).create_construction(context.parameters)
    values = freeze_array(construction.heuristic_values, np.float64)
    count, max_count = context.parameters.colonies, max(MAX_TOTAL_COMPONENTS // max(len(values), 1), 1)
    if count and count > max_count:
        limit = format_number(max_count)
        text = Text("colonies must be at most {limit} for this instance to fit in memory.", limit=limit)
        raise InputError(text, "colonies")
    # Only ratios matter, and values near 1 are the last to overflow when raised to a power.
    median = np.median(values[:: len(values) // 1000 + 1])
    weights = np.empty(len(values))
    with np.errstate(over="ignore", under="ignore"):
        for chunk in iter_chunks(len(weights), 100_000):
            weights[chunk] = (values[chunk] / median) ** context.parameters.beta
    weights = freeze_array(weights, np.float64)
    count = count or context.thread_count
    return [AntColonySearch(context, construction, values, weights, index, count) for index in range(count)]


class AntColonySearch(PopulationSearch):
    def __init__(
        self,
        context: SearchContext[AntColony],
        construction: Construction,
        heuristic_values: np.ndarray,
        heuristic_weights: np.ndarray,
        index: int,
        count: int,
    ) -> None:
        super().__init__(context, construction, index, count)
        parameters, component_count = context.parameters, len(heuristic_values)
        self._construction, self._ant = construction, construction.create_ant()
        self._parameters, self._followed_iteration = parameters, -1
        option_count = max(self.model.size * construction.mean_option_count, 1)
        constants = pheromone.ColonyConstants(
            variant=get_choice_code(pheromone.Variant, parameters.variant),
            ant_count=parameters.ants,
            alpha=parameters.alpha,
            beta=parameters.beta,
            evaporation=parameters.evaporation,
            max_iterations=parameters.iterations or UNLIMITED,
            use_local_search=parameters.local_search,
            initial_pheromone=1.0,
            elite_weight=parameters.ants if parameters.elite_weight is None else parameters.elite_weight,
            exploitation_probability=parameters.greed if parameters.variant == "colony-system" else 0,
            local_evaporation=parameters.wear,
            min_pheromone_ratio=min(parameters.detours / option_count, 0.2),
            is_seeded=self.is_seeded,
            target_energy=context.target_energy,
        )
        check_interrupted()
        self._colony = pheromone.ColonyState(
            constants,
            pheromone.ColonyProgress(is_evaluation_slow=self.model.is_evaluation_slow),
            heuristic_values,
            heuristic_weights,
            pheromone=np.ones(component_count),
            weights=np.zeros(component_count),
            deposits=np.zeros(component_count),
            cumulative_weights=np.zeros(component_count),
            components=np.zeros(4 * construction.length + 4, np.int64),
            genome=self.seed_genome.copy(),
            iteration_best=self.seed_genome.copy(),
            restart_best=self.seed_genome.copy(),
            best=self.best_genome,
            update_record=np.zeros((2, 0)),
        )
        if not self.model.is_evaluation_slow:
            self._initialise_pheromone()
            check_interrupted()
        if parameters.iterations:
            self.default_steps, self.expected_steps = UNLIMITED, parameters.ants * parameters.iterations

    def _initialise_pheromone(self) -> None:
        """Set the initial pheromone. An automatic one costs an evaluation."""
        colony, parameters = self._colony, self._parameters
        level = float(parameters.first_pheromone or self._choose_initial_pheromone(parameters))
        colony.constants.initial_pheromone = colony.pheromone[:] = level
        with np.errstate(all="ignore"):  # The kernel handles weights that overflow or underflow.
            np.multiply(colony.pheromone[:1] ** parameters.alpha, colony.heuristic_weights, colony.weights)

    def _choose_initial_pheromone(self, parameters: AntColony) -> float:
        """Return the value that Dorigo and Stützle recommend for the variant, from the seed's energy."""
        amount = pheromone.compute_deposit(self.seed_energy, self.seed_energy)
        if parameters.variant == "colony-system":
            return amount / max(self.model.size, 1)
        if parameters.variant == "ant-system":
            return amount * parameters.ants
        deposit_count = 1 if parameters.variant == "max-min" else 2 * parameters.ants
        return amount * deposit_count / max(parameters.evaporation, pheromone.MIN_EVAPORATION)

    def run_slices(self, limits: SliceLimits) -> Slices:
        if self.model.is_evaluation_slow:
            self._initialise_pheromone()
            yield None
        while True:
            if limits.explain:
                for explanation in self._explain_steps(limits):
                    self.explanation = explanation
                    yield None
                    if not limits.explain:
                        break
            else:
                self._run_steps(limits.max_steps)
            if self._colony.progress.iteration == self._colony.constants.max_iterations:
                return Termination("iterations", Text("All the iterations were run."))
            yield None

    def _run_steps(self, count: int) -> None:
        run_ants(self._colony, self._ant, self.state, self.rng, count)
        self.sync_progress(self._colony.progress)

    def _explain_steps(self, limits: SliceLimits) -> Iterator[Explanation | None]:
        """Follow one ant of the iteration, or else run all its remaining ants. None only ends a slice.

        The search is consistent at every yield, so the caller may abandon this generator.
        """
        colony, progress, constants = self._colony, self._colony.progress, self._colony.constants
        iteration, ant_count = int(progress.iteration), 1
        is_predetermined = (not self.steps and constants.is_seeded) or progress.is_constructing
        if self._followed_iteration == iteration:
            ant_count = int(constants.ant_count - self.steps % constants.ant_count)
        elif not (is_predetermined or progress.is_improving):
            self._followed_iteration = iteration
            if limits.splits_steps:
                yield from AntFollower(colony, self._construction, self._ant, self.rng).explain_choices()
        recording_colony = colony._replace(update_record=np.zeros((2, len(colony.pheromone))))
        yield from self._run_explained_ants(recording_colony, min(ant_count, limits.step_quota - self.steps))
        if progress.iteration > iteration:
            explainer = UpdateExplainer(recording_colony, self._construction, self.model.size)
            yield explainer.explain_evaporation()
            yield explainer.explain_deposit()

    def _run_explained_ants(self, colony: pheromone.ColonyState, count: int) -> Generator[Explanation | None]:
        progress, previous_best = colony.progress, self.best_energy if self.steps else math.inf
        outcomes: list[AntOutcome] = []
        energy, genome = math.inf, colony.genome
        while True:
            steps = self.steps
            run_ants(colony, self._ant, self.state, self.rng, 1)
            self.sync_progress(progress)
            if self.steps > steps:
                if progress.energy < energy or not outcomes:
                    energy, genome = float(progress.energy), colony.genome.copy()
                outcomes.append(AntOutcome(steps, float(progress.raw_energy), float(progress.energy)))
                if len(outcomes) == count or self.best_energy <= colony.constants.target_energy:
                    break
            yield None
        solution = self.encoding.decode_genome(genome)
        yield explain_ants(colony, outcomes, solution, energy < previous_best, self.model.format_energy)

    def get_metrics(self) -> Mapping[str, float]:
        progress = self._colony.progress
        energy = float(np.fmin(progress.last_iteration_energy, progress.iteration_best_energy))
        value = self.model.to_plot_value(energy) if math.isfinite(energy) else math.nan
        return {"iteration_best": value, "iteration": progress.steps / self._colony.constants.ant_count}

    def create_snapshot(self) -> SearchSnapshot:
        current = self.encoding.decode_genome(self._colony.iteration_best) if self.steps else None
        return SearchSnapshot(current, overlay=self._construction.create_overlay(self._colony.pheromone))
