import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.algorithms.annealing.kernel import finish_move, propose_complete_move
from solvers.api import create_request, load, save, solve
from solvers.core.search import SearchContext, SliceLimits
from solvers.errors import InputError
from solvers.problems.queens.instance import Board, QueensInstance
from solvers.problems.queens.search.backtracking import BacktrackingSearch
from solvers.problems.queens.search.min_conflicts import MinConflictsSearch
from solvers.problems.queens.search.model import QueensModel
from solvers.problems.queens.search.moves import BoardMoves
from solvers.problems.queens.spec import PROBLEM
from solvers.problems.queens.verifier import count_attacking_pairs
from solvers.runs.runner import run_request
from tests.driving import collect_explained_steps

ALGORITHMS = [algorithm.name for algorithm in PROBLEM.algorithms]
MOVES = ["attacked", "column", "swap", "exchange", "reverse", "or-opt"]
BOARDS = (
    st.integers(1, 9).flatmap(lambda n: st.lists(st.integers(0, n - 1), min_size=n, max_size=n)).map(np.array)
)


def count_reference_pairs(rows):
    pairs = itertools.combinations(enumerate(rows.tolist()), 2)
    return sum(abs(row - other_row) in (0, right - left) for (left, row), (right, other_row) in pairs)


@given(BOARDS)
def test_verifier_matches_reference_count(rows):
    assert count_attacking_pairs(rows) == count_reference_pairs(rows)


@pytest.mark.parametrize("rows", [[0, 1, 2], [0, 1, 2, 4], [0, 1, -1, 3], []])
def test_verifier_rejects_missing_or_out_of_range_queen(rows):
    with pytest.raises(InputError):
        PROBLEM.verify_solution(QueensInstance(4), Board(np.array(rows, int)))


@pytest.mark.parametrize("move", MOVES)
@given(BOARDS)
def test_move_delta_matches_full_recount(move, rows):
    operator, rng = BoardMoves(len(rows), move), np.random.default_rng(1)
    state = operator.create_state()
    energy = operator.set_solution(state, Board(rows))
    for _ in range(20):
        delta = propose_complete_move(state, rng, 1.0)
        assert count_reference_pairs(operator.copy_current(state).rows) == energy
        is_accepted = bool(delta < np.inf and rng.random() < 0.7)
        finish_move(state, is_accepted)
        energy += delta if is_accepted else 0


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_solves_small_boards_and_reports_infeasible_sizes(algorithm):
    # One random permutation of 20 queens in 60 million is a solution, which is beyond random search.
    for n in (1, 4, 6, 8) if algorithm == "random-search" else (1, 4, 6, 8, 20):
        result = solve(QueensInstance(n), algorithm)
        assert (result.status, result.cost, count_reference_pairs(result.solution.rows)) == ("optimal", 0, 0)
    for n in (2, 3):
        result = solve(QueensInstance(n), algorithm)
        assert result.status == "impossible" and "None exists" in result.message


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize("algorithm", ["annealing", "hill-climbing"])
def test_every_move_operator_solves_eight_queens(algorithm, move):
    assert solve(QueensInstance(8), algorithm, parameters={"move": move}).cost == 0


@pytest.mark.parametrize("preset", ["default", "textbook"])
def test_min_conflicts_solves_every_size_and_seed(preset):
    for n in range(4, 60):
        assert solve(QueensInstance(n), "min-conflicts", preset, seed=n).cost == 0


def test_million_queens_solution_depends_on_seed():
    first, second = (solve(load("example:million-queens"), seed=seed) for seed in (1, 2))
    assert first.cost == second.cost == 0
    assert (first.solution.rows != second.solution.rows).mean() > 0.99


def test_textbook_hill_climbing_usually_reports_local_optimum():
    results = [solve(QueensInstance(8), "hill-climbing", "textbook", seed=seed) for seed in range(60)]
    unsolved = [result for result in results if result.cost]
    assert 45 <= len(unsolved) < 60  # The textbook's failure rate is 86%.
    assert all(
        "local optimum" in result.message and f"{result.cost} conflict" in result.message
        for result in unsolved
    )


def test_min_conflicts_without_restarts_returns_best_at_local_optimum():
    results = [
        solve(QueensInstance(6), "min-conflicts", parameters={"restarts": 0}, seed=seed) for seed in range(20)
    ]
    unsolved = [result for result in results if result.cost]
    assert unsolved and all(result.stop_reason == "local-optimum" for result in unsolved)
    assert all(result.history["best"][-1] == result.cost for result in unsolved)


def test_fallback_preserves_partial_min_conflicts_placement():
    request = create_request(QueensInstance(1000), "min-conflicts")
    model = QueensModel(request.instance)
    search = MinConflictsSearch(SearchContext(model, request.parameters, request.budget, 1, 0.0))
    next(search.run_slices(SliceLimits(max_steps=600)))
    rows = PROBLEM.create_fallback_solution(request.instance, model).rows
    assert search.copy_best() is None
    assert rows[:600].tolist() == search.create_snapshot().current.rows[:600].tolist()
    assert sorted(rows) == list(range(1000))


@pytest.mark.parametrize(("n", "count"), [(1, 1), (4, 2), (6, 4), (8, 92), (10, 724)])
def test_backtracking_counts_and_lists_every_solution(n, count):
    result = run_request(create_request(QueensInstance(n), "exact"), record_frames=True)
    solutions = result.frames[-1].snapshot.overlay
    assert result.statistics["Solutions"] == len(np.unique(solutions, axis=0)) == count
    assert not any(map(count_reference_pairs, solutions))


@pytest.mark.parametrize("n", [2, 3])
def test_backtracking_proves_two_and_three_queens_infeasible(n):
    with pytest.raises(StopIteration) as stop_iteration:
        next(BacktrackingSearch(n, True).run_slices(SliceLimits(max_steps=100)))
    assert stop_iteration.value.value.proof == "impossible"


def test_interrupted_count_is_labelled_as_partial():
    assert list(solve(QueensInstance(8), "exact", steps=500).statistics) == ["Solutions so far"]


def test_backtracking_step_places_one_queen():
    frames, _ = collect_explained_steps(create_request(QueensInstance(4), "exact"), 3)
    boards = [frame.explanation.after.rows.tolist() for frame in frames]
    assert boards == [[0, -1, -1, -1], [0, 2, -1, -1], [0, 3, -1, -1]]
    assert "dead end" in frames[1].explanation.decision


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_placed_queens_round_trip_and_seed_search_despite_row_conflicts(algorithm, tmp_path):
    save(QueensInstance(6, np.array([2, 2, -1, 2, -1, 0])), tmp_path / "board.json")
    instance = load(tmp_path / "board.json")
    assert PROBLEM.get_initial_solution(instance).rows.tolist() == [2, 2, 1, 2, 3, 0]
    assert solve(instance, algorithm).cost == 0


@pytest.mark.parametrize("n", [0, -1, 2.5, 5_000_001])
def test_rejects_invalid_size(n):
    with pytest.raises(InputError) as error:
        load(problem="queens", n=n)
    assert error.value.field == "n"


@pytest.mark.parametrize(
    ("n", "algorithm", "parameters"),
    [
        (33, "exact", {}),
        (18, "exact", {"count": True}),
        (10**6, "genetic", {}),
        (10**6, "annealing", {"move": "reverse"}),
    ],
)
def test_rejects_unsupported_size(n, algorithm, parameters):
    with pytest.raises(InputError, match="at most"):
        solve(QueensInstance(n), algorithm, parameters=parameters)
