import csv
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solvers
from solvers.api import create_request
from solvers.errors import InputError
from solvers.problems.loading import list_examples
from solvers.problems.puzzle.game import Game
from solvers.problems.puzzle.generators import ScrambleOptions, generate_board, generate_instance
from solvers.problems.puzzle.goals import create_default_goal
from solvers.problems.puzzle.instance import PuzzleInstance
from solvers.problems.puzzle.shape import Shape
from solvers.problems.puzzle.spec import PROBLEM
from solvers.runs.controls import Controls
from solvers.runs.runner import run_request

OPTIMAL_ALGORITHMS = ("auto", "a-star", "uniform-cost", "breadth-first", "ida-star", "anytime")
ALGORITHM_NAMES = [algorithm.name for algorithm in PROBLEM.algorithms]


def load_board(board, **options):
    return solvers.load(problem="puzzle", board=board, **options)


def create_random_instance(shape, move_count, seed):
    rng = random.Random(seed)
    goal = tuple(rng.sample(range(shape.cell_count), shape.cell_count))
    return PuzzleInstance(shape=shape, board=generate_board(shape, goal, move_count, rng), goal=goal)


def run_stepwise(request, step_count):
    controls = Controls()
    for _ in range(step_count):
        controls.request_step()
    controls.resume()
    result = run_request(request, controls, record_frames=True)
    return result, [frame.explanation for frame in result.frames if frame.explanation]


@pytest.mark.parametrize("algorithm", OPTIMAL_ALGORITHMS)
@pytest.mark.parametrize(
    ("board", "moves"), [("283104765", 4), ("867205341", 30), ("123840765", 1), ("123804765", 0)]
)
def test_optimal_algorithms_prove_the_optimum(algorithm, board, moves):
    result = solvers.solve(load_board(board), algorithm)
    assert (result.status, result.cost, result.bound) == ("optimal", moves, moves)
    assert "123/804/765" in result.message


def test_textbook_a_star_returns_moves_and_statistics():
    result = solvers.solve(load_board("283104765"), "a-star", "textbook")
    assert result.to_json()["solution"] == {"moves": [8, 2, 1, 8]}
    assert list(result.statistics) == ["Expanded", "Peak memory (MB)", "Branching factor"]


@pytest.mark.parametrize("algorithm", ALGORITHM_NAMES)
def test_unsolvable_board_is_infeasible_without_search(algorithm):
    eight = solvers.solve(load_board("123456780"), algorithm)
    assert (eight.status, eight.steps) == ("impossible", 0) and "can reach 123/456/780" in eight.message
    fifteen = solvers.solve(solvers.load("example:fourteen-fifteen"), algorithm)
    assert fifteen.status == "impossible" and "tiles 14 and 15" in fifteen.message


@pytest.mark.parametrize("algorithm", ALGORITHM_NAMES)
def test_stepping_preserves_result_and_step_budget(algorithm):
    request = create_request(
        generate_instance(ScrambleOptions(3, 4, seed=2)), algorithm, steps=9001, threads=1
    )
    expected, (actual, explanations) = run_request(request), run_stepwise(request, 130)
    assert (actual.steps, actual.solution, actual.bound) == (
        expected.steps,
        expected.solution,
        expected.bound,
    )
    assert expected.steps <= 9001 and len(explanations) > 10


def test_a_star_explains_node_selection():
    _, steps = run_stepwise(create_request(load_board("283104765"), "a-star", "textbook"), 9)
    assert steps[0].decision == "It was the only open node."
    assert [value for _, value in steps[0].details] == ["0", "3", "3", "4", "0"]
    assert all(int(step.table.rows[0][3]) == min(int(row[3]) for row in step.table.rows) for step in steps)
    assert (steps[-1].headline, steps[-1].after) == (
        "Reached the goal: the board after 8 2 1 8.",
        (8, 2, 1, 8),
    )


@given(
    st.sampled_from([Shape(2, 2), Shape(2, 3), Shape(4, 2), Shape(3, 3)]),
    st.integers(0, 6),
    st.integers(0, 99),
)
def test_small_board_is_generated_at_exact_depth(shape, depth_index, seed):
    moves = depth_index * (1 if shape.cell_count == 4 else 3)
    assert solvers.solve(create_random_instance(shape, moves, seed), "ida-star").cost == moves


@pytest.mark.parametrize("shape", [Shape(3, 4), Shape(5, 2), Shape(4, 4)])
def test_pattern_databases_support_arbitrary_goals(shape):
    for seed in range(12):
        instance = create_random_instance(shape, 36, seed)
        expected = solvers.solve(instance, "ida-star", parameters={"heuristic": "manhattan", "recall": 0})
        assert {solvers.solve(instance, name).cost for name in ("auto", "a-star", "ida-star")} == {
            expected.cost
        }


@given(st.integers(2, 10), st.integers(2, 10), st.integers(0, 99))
def test_auto_solves_any_board_within_any_budget(rows, columns, seed):
    instance = create_random_instance(Shape(rows, columns), None, seed)
    result = solvers.solve(instance, steps=1 + 9 * seed)
    assert instance.apply_moves(result.solution) == instance.goal and result.bound <= result.cost
    assert (result.status == "optimal") == (result.bound == result.cost)


def test_auto_improves_large_board_without_proof():
    instance = solvers.load("example:twenty-four-puzzle")
    initial, improved = solvers.solve(instance, steps=1), solvers.solve(instance, steps=500_000)
    assert improved.cost <= 160 < initial.cost and improved.status == "feasible"
    assert solvers.solve(instance, start=improved, steps=1).cost == improved.cost
    assert solvers.solve(instance, target=170).stop_reason == "target"


def test_auto_proves_optimality_on_nearly_solved_large_board():
    assert solvers.solve(generate_instance(ScrambleOptions(8, 7, moves=30))).status == "optimal"


def test_hill_climbing_reports_local_optimum():
    result = solvers.solve(solvers.load("example:eight-puzzle"), "hill-climbing", "textbook")
    assert (result.status, result.cost) == ("not-found", None)
    assert "local optimum" in result.message and "h = " in result.message


def test_annealing_returns_acyclic_path_and_plots_heuristic():
    instance = solvers.load("example:eight-puzzle")
    result = solvers.solve(instance, "annealing", threads=1)
    boards = {instance.apply_moves(result.solution[:count]) for count in range(result.cost + 1)}
    assert result.status == "feasible" and len(boards) == result.cost + 1
    assert (result.history["best"][0], result.history["best"][-1]) == (10, 0)


def test_rejects_pattern_databases_above_cell_limit():
    with pytest.raises(InputError, match="up to 25 cells"):
        solvers.solve(
            generate_instance(ScrambleOptions(6, 6)), "a-star", parameters={"heuristic": "pattern-database"}
        )


@pytest.mark.parametrize(
    ("moves", "message"),
    [((8, 2, 1), "do not end"), ((2,), "not next"), ((0,), "no tile"), ((9,), "no tile")],
)
def test_verifier_rejects_invalid_moves(moves, message):
    with pytest.raises(InputError, match=message):
        PROBLEM.verify_solution(load_board("283104765"), moves)


def test_examples_match_reference_costs():
    examples = [
        example for example in map(solvers.load, list_examples(PROBLEM).values()) if example.reference
    ]
    assert len(examples) == 4
    assert all(solvers.solve(example).cost == example.reference.cost for example in examples)


def test_hints_reach_goal_after_suboptimal_moves():
    shape = Shape(5, 4)
    goal = create_default_goal(shape)
    game = Game(
        PuzzleInstance(shape=shape, board=generate_board(shape, goal, 25, random.Random(1)), goal=goal)
    )

    def request_hint():
        if request := game.create_hint_request():
            game.load_solution(run_request(request))
        return game.solution

    initial_length = len(request_hint())
    for direction in (0, 1, 3, 2):
        game.move_in_direction(direction)
    while not game.is_won:
        game.move_tile(request_hint()[0])
    assert initial_length <= game.move_count <= initial_length + 8


def test_solves_korf_instances_optimally(data_directory):
    with (data_directory / "puzzle" / "korf100.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    results = [solvers.solve(load_board(row["tiles"], goal="blank-first")) for row in rows]
    assert [(result.status, result.cost) for result in results] == [
        ("optimal", int(row["optimal"])) for row in rows
    ]
    assert sum(result.steps for result in results) < 1_000_000 * len(rows)


def test_solves_algs4_instances_optimally(data_directory):
    paths = [
        path
        for path in (data_directory / "puzzle" / "algs4").iterdir()
        if not re.search(r"-(78|80)", path.name)
    ]
    assert len(paths) > 140
    for path in paths:
        result = solvers.solve(solvers.load(path))
        expected = ("impossible", None) if "unsolvable" in path.name else ("optimal", int(path.stem[-2:]))
        assert (result.status, result.cost) == expected, path.name
