"""The search that drives the swarm kernel, and describes the swarm."""

import numpy as np

from solvers.algorithms.particle_swarm.kernel import SwarmScalars, SwarmState
from solvers.algorithms.particle_swarm.parameters import PARTICLE_SWARM, ParticleSwarm
from solvers.algorithms.vectors.optimiser import MAX_DRAWN_DIMENSION, MAX_DRAWN_POINTS, OptimiserContext
from solvers.algorithms.vectors.population import Horizon, PopulationOptimiser, limit_population_size
from solvers.algorithms.vectors.search import RestartSearch
from solvers.core.search import Termination
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.core.vector_overlay import ArrowSet, MarkerSet, VectorOverlay
from solvers.jit.arrays import create_aligned_array
from solvers.text import Text, format_point

DEFAULT_SIZE, MAX_AUTOMATIC_SIZE, SIZE_GROWTH = 40, 400, 1.2
SIZE_MULTIPLE = 8  # A SIMD loop over the particles then has no remainder.
STAGNATION_LIMIT = 150  # Generations, if a restart follows.
COMPONENT_LABELS = (Text("Inertia term"), Text("Cognitive term"), Text("Social term"))


class Swarm(PopulationOptimiser):
    def __init__(
        self,
        context: OptimiserContext,
        parameters: ParticleSwarm,
        size: int,
        horizon: Horizon,
        initial_vector: np.ndarray | None,
    ) -> None:
        super().__init__(context, size, horizon, parameters.generations, initial_vector)
        if parameters.restarts != 0:
            self.scalars.stagnation_limit = STAGNATION_LIMIT
        scalars = SwarmScalars(
            inertia=parameters.inertia,
            cognitive=parameters.cognitive,
            social=parameters.social,
            is_ring=parameters.topology == "ring",
        )
        self.state = SwarmState(
            scalars,
            self.population,
            context.space.create_estimator(size),
            np.full(size, np.nan),
            np.zeros(size, np.uint32),
            *create_aligned_array(7, context.dimension, size),
        )
        self._component_arrows: tuple[ArrowSet, ...] = ()
        self._explained_step, self._leader_best = -1, self.population.points[:0]

    def _select_current(self, values: np.ndarray, old_values: np.ndarray, max_count: int) -> np.ndarray:
        """Return a row for each of the first particles. A particle moves in the step that evaluates it."""
        position, count = self.scalars.position, min(len(self.get_members()), max_count)
        split = min(position, count) if position and self.scalars.generation else count
        return np.concatenate((values.T[:split], old_values.T[split:count]))

    def explain_step(self) -> Explanation | None:
        if not self.scalars.generation:
            return self.explain_initial_member()
        context, state, particle = self.context, self.state, int(self.scalars.position)
        old_value = self.format_member(particle)
        tolerance, generation = self.describe_tolerance(), int(self.scalars.generation)
        self.run_steps(1)
        leader, position = int(state.leaders[particle]), state.old_positions[:, particle]
        leader_best = state.leader_bests[:, particle]
        components = (
            state.scalars.inertia * state.old_velocities[:, particle],
            state.cognitive_terms[:, particle],
            state.social_terms[:, particle],
        )
        corners = np.cumsum([position, *components], axis=0)[:, None]
        self._component_arrows = tuple(map(ArrowSet, COMPONENT_LABELS, corners, corners[1:], strict=False))
        self._explained_step, self._leader_best = int(self.scalars.steps), leader_best[None].copy()
        is_replaced, new_position = bool(self.scalars.is_replaced), state.positions[:, particle]
        decision = Text("It keeps its personal best.")
        if is_replaced:
            is_global = particle == self.scalars.best_member
            decision = Text("A new global best.") if is_global else Text("A new personal best.")
        return Explanation(
            Text(
                "Generation {generation}: particle {particle} follows the best point of particle {leader}.",
                generation=generation,
                particle=particle + 1,
                leader=leader + 1,
            ),
            (
                *zip(COMPONENT_LABELS, map(format_point, components), strict=True),
                (Text("New point"), format_point(new_position)),
                (Text("Its value"), context.format_last_evaluation()),
                (Text("Personal best before"), old_value),
                *tolerance,
            ),
            decision,
            is_replaced or None,  # The particle moves even to a worse point.
            before=context.space.decode_vector(position),
            after=context.space.decode_vector(new_position),
            pseudocode_lines=(2, 3, 4, 5) if is_replaced else (2, 3, 4),
        )

    def create_snapshot(self) -> SearchSnapshot:
        particles, points = self.get_members()[:MAX_DRAWN_POINTS], self.population.points
        positions = self._select_current(self.state.positions, self.state.old_positions, MAX_DRAWN_POINTS)
        velocities = self._select_current(self.state.velocities, self.state.old_velocities, MAX_DRAWN_POINTS)
        markers: tuple[MarkerSet, ...] = (
            MarkerSet(Text("Personal bests"), points[particles]),
            MarkerSet(Text("Global best"), points[[self.scalars.best_member]]),
        )
        arrows: tuple[ArrowSet, ...] = (ArrowSet(Text("Velocities"), positions, positions + velocities),)
        if self._explained_step == self.scalars.steps:
            arrows += self._component_arrows
            markers += (MarkerSet(Text("Neighbourhood best"), self._leader_best),)
        overlay = VectorOverlay(markers, arrows) if self.context.dimension <= MAX_DRAWN_DIMENSION else None
        return SearchSnapshot(population=self.context.decode_vectors(positions), overlay=overlay)

    def get_metrics(self) -> dict[str, float]:
        velocities = self._select_current(self.state.velocities, self.state.old_velocities, 50)
        return super().get_metrics() | {"speed": self.compute_relative_size(velocities)}


class SwarmSearch(RestartSearch):
    algorithm = PARTICLE_SWARM
    run: Swarm

    def create_run(self, horizon: Horizon, initial_vector: np.ndarray | None) -> Swarm:
        size = min(int(DEFAULT_SIZE * SIZE_GROWTH ** min(self.restart_count, 50)), MAX_AUTOMATIC_SIZE)
        size -= size % SIZE_MULTIPLE
        size = self.parameters.particles or limit_population_size(self.context, size, horizon)
        return Swarm(self.context, self.parameters, size, horizon, initial_vector)

    def get_termination(self) -> Termination:
        return self.run.get_termination()


create_searches = SwarmSearch.create_searches
