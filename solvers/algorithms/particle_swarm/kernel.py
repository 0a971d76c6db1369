"""Particle swarm optimisation (Kennedy and Eberhart 1995) with an inertia weight.

Updates are synchronous: all moves of a generation are computed at its start, from the personal bests at that
time. Each step then evaluates one particle.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.vector_box import Box, sample_value
from solvers.algorithms.vector_space import estimate_energies
from solvers.algorithms.vectors.kernel import VectorEvaluator, get_estimate, observe_vector, propose_vector
from solvers.algorithms.vectors.population import (
    VectorPopulation,
    finish_generation,
    propose_initial_member,
    select_survivor,
)
from solvers.jit.arrays import draw_index
from solvers.jit.decorators import implements, inline, outlined
from solvers.jit.records import Record

REBOUND = -0.5  # Multiplies the velocity in a variable that reaches a bound.


class SwarmScalars(Record):
    inertia: float
    cognitive: float
    social: float
    is_ring: bool
    seed: int = 0  # Of this generation's random factors.


class SwarmState(NamedTuple):
    """The matrices are indexed by variable and then particle, so that loops over particles use SIMD."""

    scalars: SwarmScalars
    population: VectorPopulation  # The personal bests.
    estimator: Any
    estimates: np.ndarray  # The energies at `positions`, or NaN.
    leaders: np.ndarray  # By particle: the neighbour whose personal best attracts it in this generation.
    positions: np.ndarray  # At the end of this generation.
    velocities: np.ndarray
    old_positions: np.ndarray  # At its start.
    old_velocities: np.ndarray
    leader_bests: np.ndarray
    cognitive_terms: np.ndarray
    social_terms: np.ndarray


@inline
def _find_leader(state: SwarmState, particle: int) -> int:
    merits, size = state.population.merits, state.population.scalars.member_count
    if not state.scalars.is_ring:
        return state.population.scalars.best_member
    left, right = (particle if particle else size) - 1, particle + 1 if particle + 1 < size else 0
    neighbour, merit = left if merits[left] <= merits[right] else right, min(merits[left], merits[right])
    if min(merit, merits[particle]) == math.inf:  # The cost is undefined at all three.
        return state.population.scalars.best_member
    return neighbour if merit < merits[particle] else particle


@inline
def _compute_random_factors(seed: int, index: int) -> tuple[float, float]:
    """Return r1 and r2 in [0, 1) from output `index` of SplitMix64. Unlike `rng`, it needs no call."""
    bits = np.uint64(seed) + np.uint64(index + 1) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    bits ^= bits >> np.uint64(31)
    return np.int32(bits >> np.uint64(33)) * 2.0**-31, np.int32(bits & np.uint64(2**31 - 1)) * 2.0**-31


@inline
def _compute_attractions(state: SwarmState, variable: int) -> None:
    points, leaders, positions = state.population.points, state.leaders, state.positions[variable]
    cognitive_terms, social_terms = state.cognitive_terms[variable], state.social_terms[variable]
    cognitive, social, seed = state.scalars.cognitive, state.scalars.social, state.scalars.seed
    leader_bests = state.leader_bests[variable]
    for particle in range(len(positions)):
        cognitive_terms[particle] = points[particle, variable]
        leader_bests[particle] = points[leaders[particle], variable]
    for particle in range(len(positions)):
        r1, r2 = _compute_random_factors(seed, variable * len(positions) + particle)
        position = positions[particle]
        cognitive_terms[particle] = cognitive * r1 * (cognitive_terms[particle] - position)
        social_terms[particle] = social * r2 * (leader_bests[particle] - position)


@outlined
def _move_particles(state: SwarmState, box: Box) -> None:
    for particle in range(len(state.leaders)):
        state.leaders[particle] = _find_leader(state, particle)
    for variable in range(len(state.positions)):
        _compute_attractions(state, variable)
        positions, velocities = state.positions[variable], state.velocities[variable]
        cognitive_terms, social_terms = state.cognitive_terms[variable], state.social_terms[variable]
        inertia, lower, upper = state.scalars.inertia, box.lower[variable], box.upper[variable]
        old_positions, old_velocities = state.old_positions[variable], state.old_velocities[variable]
        for particle in range(len(positions)):
            old_positions[particle] = value = positions[particle]
            old_velocities[particle] = speed = velocities[particle]
            speed = inertia * speed + cognitive_terms[particle] + social_terms[particle]
            positions[particle] = clamped = min(max(lower, value + speed), upper)
            velocities[particle] = speed if clamped == value + speed else REBOUND * (clamped - value)
    estimate_energies(state.estimator, state.positions, state.estimates)


@implements(propose_vector, SwarmState)
def _propose_vector(state: SwarmState, evaluator: VectorEvaluator, rng: Generator) -> None:
    population, box, vector = state.population, evaluator.box, evaluator.vector
    particle = np.uint64(population.scalars.position)
    if population.scalars.generation == 0:
        propose_initial_member(population, evaluator, rng)
        for variable in range(len(vector)):
            state.positions[variable, particle] = vector[variable]
            state.velocities[variable, particle] = (sample_value(box, rng, variable) - vector[variable]) / 2
        return
    if particle == 0:
        state.scalars.seed = draw_index(rng, 2**53)
        _move_particles(state, box)
    for variable in range(len(vector)):
        vector[variable] = state.positions[variable, particle]


@implements(get_estimate, SwarmState)
def _get_estimate(state: SwarmState) -> float:
    return state.estimates[state.population.scalars.position]


@implements(observe_vector, SwarmState)
def _observe_vector(state: SwarmState, evaluator: VectorEvaluator, rng: Generator) -> bool:
    return select_survivor(state.population, evaluator) and finish_generation(state.population)
