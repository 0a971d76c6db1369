"""The delta of every move, checked against the verifier."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.algorithms.annealing.kernel import finish_move, propose_complete_move
from solvers.algorithms.interfaces import propose_neighbour, run_randomise_solution, save_best
from solvers.algorithms.trajectory_search import get_neighbourhood_size
from solvers.jit.decorators import kernel
from solvers.problems.tsp.algorithms import TourMoveParameters
from solvers.problems.tsp.search.model import TourModel
from solvers.problems.tsp.spec import PROBLEM
from tests.tours import create_random_instance, generate_instances

MOVES = ["nearby", "swap", "exchange", "reverse", "or-opt"]


@kernel
def run_propose_neighbour(state, index):
    return propose_neighbour(state, index, 1.0)


@kernel
def run_save_best(state):
    save_best(state)


def create_move_state(instance, move):
    operator = TourModel(instance).create_move_operator(TourMoveParameters(move=move))
    state, rng = operator.create_state(), np.random.Generator(np.random.SFC64(1))
    return operator, state, rng, run_randomise_solution(state, rng)


@pytest.mark.parametrize("move", MOVES)
@given(instance=generate_instances(), is_enumerated=st.booleans())
def test_deltas_match_recomputed_costs(move, instance, is_enumerated):
    operator, state, rng, energy = create_move_state(instance, move)
    for _ in range(60):
        assert energy == pytest.approx(PROBLEM.verify_solution(instance, operator.copy_current(state)))
        index = int(rng.integers(get_neighbourhood_size(state)))
        delta = (
            run_propose_neighbour(state, index) if is_enumerated else propose_complete_move(state, rng, 1.0)
        )
        assert not math.isnan(delta)
        if delta < math.inf:
            assert operator.describe_move(state)
            finish_move(state, True)
            energy += delta


@pytest.mark.parametrize("move", MOVES)
def test_save_best_copies_current_tour_after_any_move_count(move):
    operator, state, rng, _ = create_move_state(create_random_instance(500), move)
    for count in [1, 1, 2, 5, 20, 300, 0, 1, 40] * 3:
        for _ in range(count):
            finish_move(state, propose_complete_move(state, rng, 1.0) < math.inf)
        run_save_best(state)
        assert operator.copy_best(state).order.tolist() == operator.copy_current(state).order.tolist()
