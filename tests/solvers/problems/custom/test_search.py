"""The algorithms on each type of variables, against enumeration and the plain functions."""

import itertools
import time

import numpy as np
import pytest

import solvers
from solvers import Binary, InputError, Integer, Permutation, Real
from solvers.algorithms.annealing.kernel import finish_move, propose_complete_move
from solvers.api import create_request
from solvers.jit.arrays import copy_state
from solvers.problems import get_problem
from solvers.problems.custom.search.model import CustomModel
from solvers.problems.custom.search.moves import AssignmentMoves
from solvers.problems.custom.search.state import MoveType
from solvers.runs.runner import run_request
from tests.custom_code import solve_briefly
from tests.driving import collect_explained_steps, run_with_interruptions

PROBLEM = get_problem("custom")
WEIGHTS = np.random.default_rng(3).integers(1, 30, (6, 6))


def compute_cost(x):
    total = 0
    for i in range(6):
        total += WEIGHTS[i, int(x[i])] * (1 + x[i - 1])
    return total


def compute_violation(x):
    return abs(x[0] + x[1] + x[2] - 3) + (x[4] == x[5])


def compute_swap_delta(x, i, j):
    moved = x.copy()
    moved[i], moved[j] = x[j], x[i]
    return compute_cost(moved) - compute_cost(x)


def compute_change_delta(x, i, value):
    moved = x.copy()
    moved[i] = value
    return compute_cost(moved) - compute_cost(x)


def swap_adjacent(x, rng):
    i = int(rng.random() * 6)
    x[i], x[i - 1] = x[i - 1], x[i]


DISCRETE = {"binary": Binary(6), "integer": Integer(0, [3, 3, 1, 2, 5, 5]), "permutation": Permutation(6)}


def list_solutions(variables):
    if isinstance(variables, Permutation):
        return map(np.array, itertools.permutations(range(6)))
    return map(np.array, itertools.product(*map(range, variables.lower, variables.upper + 1, strict=True)))


@pytest.mark.parametrize("maximise", [False, True])
@pytest.mark.parametrize("kind", DISCRETE)
def test_every_algorithm_finds_the_constrained_optimum(kind, maximise):
    variables = DISCRETE[kind]
    instance = solvers.define_problem(
        compute_cost, variables, maximise=maximise, compute_violation=compute_violation
    )
    costs = [compute_cost(x) for x in list_solutions(variables) if not compute_violation(x)]
    for algorithm in PROBLEM.list_algorithms(instance):
        steps = 300 if algorithm.name in ("genetic", "ant-colony") else 20_000
        result = solve_briefly(instance, algorithm.name, steps)
        assert compute_violation(result.solution.x) == 0
        if algorithm.name not in ("particle-swarm", "differential-evolution", "cma-es", "hybrid"):
            assert result.cost == (max(costs) if maximise else min(costs)), algorithm.name


@pytest.mark.parametrize(
    ("kind", "move_type"),
    [
        *itertools.product(("binary", "integer"), (MoveType.CHANGE, MoveType.STEP, MoveType.SWAP)),
        *(("permutation", move_type) for move_type in list(MoveType)[:5]),
    ],
)
@pytest.mark.parametrize(
    "deltas", [{}, {"compute_swap_delta": compute_swap_delta}, {"compute_change_delta": compute_change_delta}]
)
def test_move_keeps_the_encoding_and_its_delta_is_exact(kind, move_type, deltas):
    variables, rng = DISCRETE[kind], np.random.default_rng(1)
    instance = (
        solvers.define_problem(compute_cost, variables, maximise=True, apply_move=swap_adjacent, **deltas)
        if kind == "permutation"
        else solvers.define_problem(compute_cost, variables, maximise=True, **deltas)
    )
    model = CustomModel(instance)
    operator = AssignmentMoves(model.space, [move_type])
    state, move_count = operator.create_state(), 0
    operator.set_random_solution(state, rng)
    for step in range(100):
        before = state.current.copy()
        delta = propose_complete_move(state, rng, 1.0)
        if delta < np.inf:
            move_count += 1
            assert (variables.parse_values(state.candidate) != before).any()
            assert delta == compute_cost(before) - compute_cost(state.candidate)
            assert operator.describe_move(copy_state(state))
        expected = state.candidate.copy() if step % 2 and delta < np.inf else before
        finish_move(state, expected is not before)
        assert state.current.tolist() == state.candidate.tolist() == expected.tolist()
    assert move_count > 90


@pytest.mark.parametrize("algorithm", ["annealing", "tabu-search", "genetic", "ant-colony", "hill-climbing"])
@pytest.mark.parametrize("kind", ["integer", "permutation"])
def test_interruptions_change_nothing_and_steps_are_explained(kind, algorithm):
    instance = solvers.define_problem(compute_cost, DISCRETE[kind], compute_violation=compute_violation)
    request = create_request(instance, algorithm, steps=3000 if algorithm == "annealing" else 200, threads=2)
    assert run_with_interruptions(request).to_json()["solution"] == run_request(request).to_json()["solution"]
    assert all(frame.explanation.headline for frame in collect_explained_steps(request, 3)[0])


def test_feasible_region_is_found_although_no_random_solution_is_in_it():
    values = np.random.default_rng(1).integers(1, 100, 200)
    instance = solvers.define_problem(
        lambda x: (values * x).sum(), Binary(200), maximise=True, compute_violation=lambda x: abs(x.sum() - 5)
    )
    assert solve_briefly(instance, "auto", 200_000).cost == np.sort(values)[-5:].sum()


def test_infeasible_answer_is_never_a_cost():
    instance = solvers.define_problem(compute_cost, Binary(6), compute_violation=lambda x: 9 - x.sum())
    result = solve_briefly(instance)
    assert (result.status, result.cost, result.solution) == ("not-found", None, None)
    assert "least violation was 3" in result.message
    assert np.isnan(result.history["best"]).all()


def test_real_optimum_on_a_constraint_is_feasible_in_python():
    def compute_excess(x):
        return max(0.0, (x * x).sum() - 1)

    instance = solvers.define_problem(
        lambda x: x.sum(), Real(-2, 2, size=9), maximise=True, compute_violation=compute_excess
    )
    result = solve_briefly(instance, "auto", 100_000)
    assert compute_excess(result.solution.x) == 0
    assert result.cost == pytest.approx(3, abs=0.01)


@pytest.mark.parametrize("variables", [Integer(0, 5, size=6), Real(0, 5, size=6)], ids=repr)
def test_own_move_preserves_what_create_solution_establishes(variables):
    start = [0, 0, 1, 2, 5, 5]
    instance = solvers.define_problem(
        compute_cost, variables, create_solution=lambda rng: start, apply_move=swap_adjacent
    )
    expected = min(map(compute_cost, itertools.permutations(start)))
    for algorithm in ("auto", "hill-climbing") if isinstance(variables, Integer) else ("auto",):
        result = solve_briefly(instance, algorithm, 20_000)
        assert (sorted(result.solution.x), result.cost) == (start, pytest.approx(expected))


@pytest.mark.parametrize(
    ("variables", "algorithm", "parameters"),
    [
        (Binary(6), "annealing", {"move": "reverse"}),
        (Binary(6), "annealing", {"move": "own"}),
        (Permutation(6), "genetic", {"crossover": "uniform"}),
        (Permutation(6), "hybrid", {}),
        (Real(0, 1, size=6), "ant-colony", {}),
        (Permutation(3000), "ant-colony", {}),
    ],
)
def test_unsuitable_operator_is_refused(variables, algorithm, parameters):
    with pytest.raises(InputError, match=r"does not|at most"):
        solve_briefly(solvers.define_problem(compute_cost, variables), algorithm, **parameters)


@pytest.mark.parametrize("variables", [Binary(1), Permutation(1), Integer(4, 4, size=2)], ids=repr)
def test_degenerate_variables_are_solved(variables):
    instance = solvers.define_problem(lambda x: x[0], variables)
    for algorithm in PROBLEM.list_algorithms(instance):
        assert solve_briefly(instance, algorithm.name, 100).cost == variables.lower[0], algorithm.name


@pytest.mark.parametrize("variables", [Permutation(6), Real(0, 5, size=6)], ids=repr)
def test_slow_cost_is_not_sampled_in_setup(variables):
    calls = []

    def compute_slowly(x):
        calls.append(x)
        time.sleep(0.011)
        return compute_cost(x)

    instance = solvers.define_problem(compute_slowly, variables)
    for algorithm in PROBLEM.list_algorithms(instance):
        if algorithm.name not in ("genetic", "ant-colony"):  # A step of these includes a local search.
            calls.clear()
            assert solvers.solve(instance, algorithm.name, steps=6, threads=4).cost is not None
            assert len(calls) <= 6 + 3, algorithm.name


def list_screened_swaps(temperature, count):
    """Return the (first, last, delta) of `count` rejected proposals, after a warm-up that accepts some."""
    space = CustomModel(solvers.define_problem(compute_cost, Permutation(6))).space
    operator, rng = AssignmentMoves(space, [MoveType.SWAP], is_screening=True), np.random.default_rng(1)
    operator.set_random_solution(state := operator.create_state(), rng)
    for step in range(3000):
        propose_complete_move(state, rng, np.inf)
        finish_move(state, step % 20 == 0)
    swaps = []
    for _ in range(count):
        delta = propose_complete_move(state, rng, temperature)
        swaps.append((state.move.first, state.move.last, delta))
        finish_move(state, False)
    return swaps


def test_sweep_takes_each_swap_once_and_screening_postpones_only_uphill_ones():
    deltas = {swap[:2]: swap[2] for swap in list_screened_swaps(np.inf, 15)}
    assert sorted(deltas) == list(itertools.combinations(range(6), 2))
    assert min(deltas.values()) <= 0 < max(deltas.values())
    screened = [swap[:2] for swap in list_screened_swaps(1e-9, 60)[30:]]
    assert {pair for pair, delta in deltas.items() if delta <= 0} <= set(screened)
    uphill_fraction = np.mean([delta > 0 for delta in deltas.values()])
    assert np.mean([deltas[pair] > 0 for pair in screened]) < uphill_fraction / 2
