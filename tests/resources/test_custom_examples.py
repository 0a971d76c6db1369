"""Solves each example of a user's problem, and compares the answer with one from an independent method."""

import itertools

import highspy
import numpy as np
import pytest
from scipy.optimize import curve_fit

import resources
from benchmarks.job_shop_example import create_job_shop_source
from solvers import load, solve
from solvers.problems import get_problem
from solvers.problems.loading import list_examples

EXAMPLES = list_examples(get_problem("custom"))


def solve_example(name):
    """Return the module's names and the result of the default run, for which everything must compile."""
    instance = load(f"example:{name}")
    result = solve(instance, threads=1)
    assert instance.warnings == ()
    return instance.load_program().functions["compute_cost"].__globals__, result


def test_examples_are_short():
    assert len(EXAMPLES) == 7
    assert max(len(path.read_text("utf-8").splitlines()) for path in EXAMPLES.values()) < 40


def test_knapsack_matches_dynamic_programming():
    names, result = solve_example("knapsack")
    best_values = np.zeros(names["capacity"] + 1)
    for value, weight in zip(names["value"], names["weight"], strict=True):
        best_values[weight:] = np.maximum(best_values[weight:], best_values[:-weight] + value)
    assert result.cost == best_values[-1]


def test_quadratic_assignment_matches_brute_force():
    names, result = solve_example("quadratic-assignment")
    positions = names["rooms"].astype(np.int8)[list(itertools.permutations(range(9)))]
    costs = sum(
        count * np.abs(positions[:, i] - positions[:, j]).sum(axis=1)
        for (i, j), count in np.ndenumerate(names["trips"])
        if count
    )
    assert result.cost == costs.min()


def test_graph_colouring_is_proper():
    names, result = solve_example("graph-colouring")
    triangles = result.solution.x[names["Delaunay"](names["points"]).simplices]
    assert (result.cost, {len(set(colours)) for colours in triangles}) == (0, {3})


def test_exam_timetable_matches_brute_force():
    names, result = solve_example("exam-timetable")
    initials = [exam[0] for exam in names["exams"]]
    days = dict(zip(initials, np.indices([5] * 8, np.int8), strict=True))
    costs = sum(
        np.array([np.inf, count, 0, 0, 0])[np.abs(days[first] - days[second])]
        for exams, count in names["classes"].items()
        for first, second in itertools.combinations(exams, 2)
    )
    assert 0 < result.cost == costs.min() == costs[tuple(result.solution.x)]


def test_sudoku_is_completed():
    names, result = solve_example("sudoku")
    digits = iter(result.solution.x)
    grid = np.reshape([int(clue) or next(digits) for clue in "".join(names["puzzle"].split())], (9, 9))
    boxes = grid.reshape(3, 3, 3, 3).swapaxes(1, 2).reshape(9, 9)
    assert (np.sort([grid, grid.T, boxes]) == np.arange(1, 10)).all()


def compute_minimum_makespan(machine, duration):
    """Solve the disjunctive integer programme."""
    solver, horizon = highspy.Highs(), int(duration.sum())
    solver.silent()
    makespan, start = solver.addVariable(), solver.addVariables(*map(int, machine.shape))
    end = {index: start[index] + int(time) for index, time in np.ndenumerate(duration)}
    for job, step in end:
        solver.addConstr(end[job, step] <= (start[job, step + 1] if (job, step + 1) in end else makespan))
    for first, second in itertools.combinations(end, 2):
        if machine[first] == machine[second]:
            is_reversed = solver.addBinary()
            solver.addConstr(end[first] <= start[second] + horizon * is_reversed)
            solver.addConstr(end[second] <= start[first] + horizon * (1 - is_reversed))
    solver.minimize(makespan)
    return round(solver.getObjectiveValue())


def test_job_shop_matches_integer_programming():
    names, result = solve_example("job-shop")
    assert result.cost == compute_minimum_makespan(names["machine"], names["duration"])


def test_job_shop_solves_ft06_optimally(data_directory, tmp_path):
    (path := tmp_path / "ft06.py").write_text(create_job_shop_source(data_directory / "jobshop" / "ft06.txt"))
    assert solve(load(path), threads=1).cost == 55


def test_curve_fitting_matches_least_squares_from_the_true_parameters():
    names, result = solve_example("curve-fitting")
    expected, _ = curve_fit(
        lambda t, a, b, c, d: a * np.exp(-t / b) * np.sin(c * t + d),
        names["times"],
        names["measured"],
        [3, 4, 2.5, 1],
    )
    assert result.solution.x == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(
    "path", sorted(resources.DIRECTORY.glob("templates/*.py")), ids=lambda path: path.stem
)
def test_template_compiles_and_is_feasible(path):
    instance = load(path)
    assert (solve(instance, steps=20_000, threads=1).status, instance.warnings) == ("feasible", ())
