import json
import math

import numpy as np
import pytest

import solvers
from solvers.algorithms import vector_space
from solvers.algorithms.feasibility import decode_violation
from solvers.cli import main
from solvers.errors import InputError
from solvers.problems.function.instance import Point
from solvers.problems.function.options import FunctionOptions, apply_options
from solvers.problems.function.search.space import FunctionSpace
from solvers.problems.problem_file import problem_to_json


def load_function(formula="x + y", **options):
    return solvers.load(problem="function", formula=formula, **options)


def compute_energy(instance, *coordinates):
    objective = FunctionSpace(instance).create_objective()
    return vector_space.run_evaluate_vector(objective, np.array(coordinates, float))


def test_kernel_matches_a_reference_implementation():
    instance = load_function("x y + z", constraints="1 <= x^2 + y^2 <= 9; z > y", integers="y", sense="max")
    objective, rng, point = FunctionSpace(instance).create_objective(), np.random.default_rng(1), np.zeros(3)
    feasible_count = 0
    for _ in range(200):
        point[rng.integers(3, size=rng.integers(1, 4))] = rng.uniform(-3, 3)
        x, y, z = point[0], round(point[1]), point[2]
        values = [1 - x * x - y * y, x * x + y * y - 9, y - z]
        violation = sum(max(value, 0) for value in values)
        energy = vector_space.run_evaluate_vector(objective, point)
        assert decode_violation(energy) == pytest.approx(violation, abs=1e-9)
        assert vector_space.get_violation(objective) == decode_violation(energy)
        assert vector_space.get_unpenalised_energy(objective, energy) == -(x * y + z)
        actual_values = [vector_space.get_constraint_value(objective, index) for index in range(3)]
        assert actual_values == pytest.approx(values, abs=1e-9)
        feasible_count += energy == -(x * y + z)
    assert 20 < feasible_count < 180


@pytest.mark.parametrize(
    ("constraints", "integers", "point", "is_feasible"),
    [
        ("x >= 0", "", (0, 0), True),
        ("x >= 0", "", (-1e-300, 0), False),
        ("x = y", "", (1, 1 + 1e-11), True),
        ("x = y", "", (1, 1 + 1e-9), False),
        ("0.1x + 0.2y - 0.3 <= 0", "all", (1, 1), True),
        ("0.1x + 0.2y + z <= 0.3", "x y", (1, 1, 0), True),
        ("x + y < 5", "all", (2, 3), False),
        ("x != y", "all", (2.2, 1.9), False),
        ("sqrt(x) <= 1", "", (-1, 0), False),
    ],
)
def test_search_tolerates_only_rounding_errors(constraints, integers, point, is_feasible):
    energy = compute_energy(load_function(constraints=constraints, integers=integers), *point)
    assert (energy < 1e100) == is_feasible


def test_a_point_on_an_equality_ranks_above_one_that_exploits_the_tolerance():
    instance = load_function(constraints="x + y = 1")
    assert compute_energy(instance, 0.5, 0.5) == 1 < compute_energy(instance, 0.5, 0.5 - 5e-11) < 1.000001


def test_violation_guides_a_search_where_the_formula_is_undefined():
    instance = load_function("sqrt(x)", constraints="x >= 1")
    assert compute_energy(instance, -1) < compute_energy(instance, -2) < math.inf


@pytest.mark.parametrize(
    ("point", "message"),
    [
        ((0, 0.00001), r"Constraint 2 \(y = x\^2\) is violated by 0.00001\."),
        ((2, 4), r"Constraint 1 \(x\^2 \+ y\^2 <= 4\) is violated by 16\."),
        ((1, 1), r"Constraint 3 \(x < 1\) is violated: its sides are equal"),
        ((-1, 1), r"Constraint 4 .* is undefined at \(-1; 1\)"),
        ((1e-9, 0), "x = 1e-09 is not an integer"),
    ],
)
def test_verifier_names_the_violated_constraint(point, message):
    instance = load_function(constraints="x^2 + y^2 <= 4; y = x^2; x < 1; sqrt(x) >= 0", integers="x")
    assert instance.evaluate_point(Point(np.array([0, 9e-7]))) == 9e-7
    with pytest.raises(InputError, match=message):
        instance.evaluate_point(Point(np.array(point, float)))


def test_verifier_names_the_index_of_a_repeated_constraint():
    with pytest.raises(InputError, match=r"\(x\[i\] >= 0, i = 2\) is violated by 3"):
        load_function("x1 + x2", constraints="x[i] >= 0").evaluate_point(Point(np.array([1.0, -3.0])))


@pytest.mark.parametrize(
    ("formula", "integers", "expected"),
    [
        ("x + y + z", "x,Z", "101"),
        ("x + y + z", "all", "111"),
        ("x + y + z", "none", "000"),
        ("x1 + x5", "x_1 x[3]; x(5)", "10101"),
        ("x1 + x5", "x2..x4", "01110"),
        ("x1 + x5", "x1, ..., x3", "11100"),
        ("x1 + x5", "x", "11111"),
        ("lambda x: x[2]", "x[1]", "010"),
        ("f(a, all) = a + all", "all", "01"),
    ],
)
def test_selects_integer_variables(formula, integers, expected):
    assert load_function(formula, integers=integers).is_integer == tuple(flag == "1" for flag in expected)


@pytest.mark.parametrize(
    ("options", "message", "field"),
    [
        ({"integers": "x, w"}, "'w' is unknown. Write all, or some of x, y", "integers"),
        ({"formula": "lambda x: x[2]", "integers": "x1"}, "'x1' is unknown", "integers"),
        (
            {"integers": "y", "bounds": "0.2:0.8"},
            "y is an integer, but there is none from 0.2 to 0.8",
            "bounds",
        ),
    ],
)
def test_rejects_invalid_integer_variables(options, message, field):
    with pytest.raises(InputError, match=message) as raised:
        load_function(**options)
    assert raised.value.field == field


def test_integer_results_are_whole_and_within_fractional_bounds():
    instance = load_function("x - y + (z + 0.3)^2", bounds="-2.7:2.7", integers="all")
    result = solvers.solve(instance, steps=3000, threads=1)
    assert repr(result.solution.x.tolist()) == "[-2.0, 2.0, 0.0]"


def test_infeasible_problem_has_no_cost():
    result = solvers.solve(load_function(constraints="x >= 3; x <= 1"), steps=3000, threads=1)
    assert (result.status, result.cost, result.solution) == ("not-found", None, None)
    assert "No feasible point was found. The closest violates the constraints by 2 in" in result.message


def test_check_verifies_a_result_against_the_constraints(tmp_path, capsys):
    path = tmp_path / "result.json"
    assert main(["solve", "example:integer-programme", "--steps", "3000", "--out", str(path)]) == 0
    assert "holds to within 0.000001" in " ".join(capsys.readouterr().out.split())
    assert main(["check", "example:integer-programme", str(path)]) == 0
    path.write_text(json.dumps(json.loads(path.read_text()) | {"solution": {"x": [0, 6]}}))
    assert main(["check", "example:integer-programme", str(path)]) == 1
    assert "Constraint 2 (5x + 9y <= 45) is violated by 9." in "".join(capsys.readouterr())


def test_removing_a_constraint_removes_its_variables_and_the_newer_version():
    instance = load_function("x^2", constraints="x + y >= 1")
    unconstrained = apply_options(instance, FunctionOptions(constraints="none"))
    assert (instance.dimension, problem_to_json(instance)["version"]) == (2, 2)
    assert (unconstrained.dimension, problem_to_json(unconstrained)["version"]) == (1, 1)
    assert problem_to_json(load_function(integers="x"))["version"] == 2
