"""Each update rule against a reference implementation."""

import numpy as np
import pytest

import solvers
from solvers.algorithms.cma_es import kernel as cma_kernel
from solvers.algorithms.cma_es.parameters import CmaEs
from solvers.algorithms.cma_es.search import CmaRun
from solvers.algorithms.differential_evolution.parameters import DifferentialEvolution
from solvers.algorithms.differential_evolution.search import Evolution
from solvers.algorithms.particle_swarm.parameters import ParticleSwarm
from solvers.algorithms.particle_swarm.search import Swarm
from solvers.algorithms.vectors.local_search import BfgsDescent
from solvers.algorithms.vectors.optimiser import OptimiserContext
from solvers.algorithms.vectors.population import Horizon
from solvers.algorithms.vectors.quadratic_program import solve_quadratic_program
from solvers.core.parameters import Parameters
from solvers.core.search import SearchContext
from solvers.problems.function.search.model import FunctionModel
from solvers.runs.budget import Budget

HORIZON = Horizon(1000, 1000)


def create_context():
    instance = solvers.load(problem="function", formula="(x + y - 1)^2 + 9(y - z)^2 + z^2", bounds="-5:5")
    return OptimiserContext(SearchContext(FunctionModel(instance), Parameters(), Budget(), 1, -np.inf), 0)


def compute_cost(points):
    x, y, z = np.transpose(points)
    return (x + y - 1) ** 2 + 9 * (y - z) ** 2 + z**2


def compute_split_mix(seed, index):
    bits = (seed + (index + 1) * 0x9E3779B97F4A7C15) % 2**64
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
    return bits ^ bits >> 31


@pytest.mark.parametrize("topology", ["global", "ring"])
def test_swarm_follows_velocity_rule(topology):
    parameters = ParticleSwarm(inertia=0.9, cognitive=1.2, social=1.7, topology=topology)
    swarm = Swarm(create_context(), parameters, 7, HORIZON, None)
    swarm.run_steps(7)
    positions, velocities = swarm.state.positions.T.copy(), swarm.state.velocities.T.copy()
    bests, rebound_count = positions.copy(), 0
    for particle in list(range(7)) * 15:
        if particle == 0:
            old_bests = bests.copy()
        neighbours = np.arange(7) if topology == "global" else (particle + np.arange(-1, 2)) % 7
        leader = old_bests[neighbours[compute_cost(old_bests[neighbours]).argmin()]]
        swarm.run_steps(1)
        outputs = [compute_split_mix(int(swarm.state.scalars.seed), 7 * row + particle) for row in range(3)]
        r1, r2 = np.transpose([(bits >> 33, bits % 2**31) for bits in outputs]) / 2**31
        x = positions[particle].copy()
        velocity = 0.9 * velocities[particle] + 1.2 * r1 * (bests[particle] - x) + 1.7 * r2 * (leader - x)
        positions[particle] = (x + velocity).clip(-5, 5)
        velocities[particle] = np.where(abs(x + velocity) > 5, (x - positions[particle]) / 2, velocity)
        rebound_count += (abs(x + velocity) > 5).any()
        if compute_cost(positions[particle]) <= compute_cost(bests[particle]):
            bests[particle] = positions[particle]
        arrows = swarm.create_snapshot().overlay.arrows[0]
        assert arrows.tails == pytest.approx(positions)
        assert arrows.heads == pytest.approx(positions + velocities)
    assert swarm.population.points == pytest.approx(bests)
    assert rebound_count


def test_explained_components_add_up_to_the_move():
    swarm = Swarm(create_context(), ParticleSwarm(), 5, HORIZON, None)
    swarm.run_steps(100)
    explanation = swarm.explain_step()
    _, inertia, _, social = swarm.create_snapshot().overlay.arrows
    assert inertia.tails[0] == pytest.approx(explanation.before.x)
    assert social.heads[0].clip(-5, 5) == pytest.approx(explanation.after.x)


@pytest.mark.parametrize("strategy", ["rand-1-bin", "best-1-bin", "l-shade"])
def test_trial_mixes_target_with_displayed_mutant(strategy):
    context = create_context()
    evolution = Evolution(context, DifferentialEvolution(strategy=strategy, crossover_rate=0.5), 12, HORIZON)
    evolution.run_steps(12)
    scalars, mutated_counts = evolution.state.scalars, set()
    for _ in range(150):
        points = evolution.population.points.copy()
        member = evolution.population.order[evolution.scalars.position]
        evolution.run_steps(1)
        target, trial, factor = points[member], context.evaluator.vector, scalars.scale_factor
        base, parents = points[scalars.base_member], {member, scalars.first, scalars.second}
        assert len(parents) == 3
        if strategy == "rand-1-bin":
            assert scalars.base_member not in parents
        elif strategy == "best-1-bin":
            assert scalars.base_member == compute_cost(points).argmin()
        else:
            base = target + factor * (base - target)
        second = (
            points[scalars.second] if scalars.second >= 0 else evolution.state.archive[-1 - scalars.second]
        )
        mutant = base + factor * (points[scalars.first] - second)
        assert evolution.get_mutation()[-1] == pytest.approx(mutant)
        mutant = np.where(abs(mutant) > 5, (target + mutant.clip(-5, 5)) / 2, mutant)
        is_mutated = np.isclose(trial, mutant, rtol=1e-12, atol=0)
        assert is_mutated.any() and (is_mutated | (trial == target)).all()
        assert (evolution.population.points[member] == min(trial, target, key=compute_cost)).all()
        mutated_counts.add(is_mutated.sum())
    assert mutated_counts == {1, 2, 3}


def test_l_shade_shrinks_population_to_its_best_four():
    context = create_context()
    evolution = Evolution(context, DifferentialEvolution(), 30, Horizon(600, 600))
    evolution.run_steps(10_000)
    members = evolution.get_members()
    assert len(members) == 4 and 600 <= context.progress.steps < 606
    assert evolution.population.costs[members[0]] == context.progress.best_energy
    assert (evolution.state.scalars.memory != 0.5).all()


@pytest.mark.parametrize("covariance", ["full", "diagonal"])
@pytest.mark.parametrize("is_active", [False, True])
def test_cma_update_matches_tutorial(covariance, is_active):
    parameters = CmaEs(step_size=0.02, covariance=covariance, active_update=is_active)
    run = CmaRun(create_context(), parameters, 8, np.array([1.0, -1.0, 1.0]), 10_000)
    rates, weights = run.distribution.scalars, run.distribution.weights
    c_s, c_c, c_1, c_mu = rates.step_path_rate, rates.path_rate, rates.rank_one_rate, rates.rank_mu_rate
    mass, expected_length = 1 / (weights[:4] @ weights[:4]), 3**0.5 * (1 - 1 / 12 + 1 / 189)
    assert weights[:4].sum() == pytest.approx(1) and (weights[4:] < 0).all() == is_active
    mean, sigma, matrix, step_path, path = (
        np.array([1.0, -1.0, 1.0]),
        0.2,
        np.eye(3),
        np.zeros(3),
        np.zeros(3),
    )
    for generation in range(1, 13):
        run.run_steps(8)
        steps = (run.state.points[compute_cost(run.state.points).argsort()] - mean) / sigma
        normals = np.linalg.solve(np.linalg.cholesky(matrix), steps.T).T
        mean = mean + sigma * weights[:4] @ steps[:4]
        step_path = (1 - c_s) * step_path + (c_s * (2 - c_s) * mass) ** 0.5 * weights[:4] @ normals[:4]
        ratio = np.linalg.norm(step_path) / expected_length
        h_sigma = ratio / (1 - (1 - c_s) ** (2 * generation)) ** 0.5 < 1.4 + 2 / 4
        path = (1 - c_c) * path + h_sigma * (c_c * (2 - c_c) * mass) ** 0.5 * weights[:4] @ steps[:4]
        scaled = np.where(weights < 0, weights * 3 / (normals**2).sum(axis=1), weights)
        matrix = matrix * (1 + c_1 * (not h_sigma) * c_c * (2 - c_c) - c_1 - c_mu * weights.sum())
        matrix += c_1 * np.outer(path, path) + c_mu * (steps.T * scaled) @ steps
        matrix = np.diag(np.diag(matrix)) if covariance == "diagonal" else matrix
        sigma *= np.exp(c_s / rates.damping * (ratio - 1))
        ellipsoid = run.create_snapshot().overlay.ellipsoid
        assert ellipsoid.mean == pytest.approx(mean)
        assert ellipsoid.covariance == pytest.approx(sigma**2 * matrix)


def test_cma_maps_every_coordinate_continuously_into_bounds():
    box, values = create_context().box, np.linspace(-40, 40, 8001)
    mapped = np.array([cma_kernel.map_coordinate(box, 0, value) for value in values])
    assert (mapped.min(), mapped.max()) == pytest.approx((-5, 5), abs=1e-12)
    assert abs(np.diff(mapped)).max() <= 0.01 + 1e-9
    assert (mapped == values)[abs(values) < 4.6].all()


def test_bfgs_solves_quadratic_in_few_iterations():
    context, start = create_context(), np.array([4.0, -3.0, 2.0])
    descent = BfgsDescent(context, start, compute_cost(start), 15)
    descent.run_steps(1000)
    assert descent.state.point == pytest.approx([1, 0, 0], abs=1e-6)


@pytest.mark.parametrize("seed", range(10))
def test_quadratic_program_satisfies_optimality_conditions(seed):
    rng = np.random.default_rng(seed)
    root, gradient, matrix = rng.normal(size=(5, 5)), 9 * rng.normal(size=5), rng.normal(size=(9, 5))
    hessian, limits = root @ root.T + 0.01 * np.eye(5), matrix @ rng.normal(size=5) + rng.random(9)
    step, multipliers = solve_quadratic_program(hessian, gradient, matrix, limits)
    slack = limits - matrix @ step
    assert slack.min() > -1e-12 and multipliers.min() >= 0
    assert multipliers @ slack == pytest.approx(0, abs=1e-8)
    assert hessian @ step + gradient + multipliers @ matrix == pytest.approx(np.zeros(5), abs=1e-6)


def test_infeasible_quadratic_program_has_no_solution():
    assert solve_quadratic_program(np.eye(1), np.ones(1), np.array([[1.0], [-1.0]]), -np.ones(2)) is None
