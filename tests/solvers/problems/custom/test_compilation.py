"""Compiled functions give the plain functions' answers."""

import sys

import numpy as np
import pytest

import solvers
from solvers.errors import CodeError
from solvers.problems.custom.compilation.preparation import prepare_program
from solvers.problems.custom.function_pointers import call_address
from tests.custom_code import create_instance, find_marked_line, solve_briefly


def test_ordinary_python_compiles_and_agrees_with_the_plain_function():
    instance = create_instance(
        """
        import dataclasses, math
        @dataclasses.dataclass
        class Settings:
            scale: float
        settings, weights, edges = Settings(1.5), [3, 1, 4, 1], [(0, 1, 2.5), (2, 3, 0.5)]
        neighbours, items = [[1], [0, 2, 3], [1], [1]], [{"name": "a", "mass": 2}, {"name": "b", "mass": 7}]
        variables = Integer(0, 3, size=4)
        def count_conflicts(x, factor=2):
            return factor * sum(x[i] == x[j] for i in range(4) for j in neighbours[i])
        def compute_cost(x):
            total = count_conflicts(x) + items[x[0] % 2]["mass"] + math.sqrt(weights[x[1]])
            for a, b, length in edges:
                total += length * abs(x[a] - x[b]) ** 2
            return total * settings.scale + any(value > 2 for value in x)
        def apply_move(x, rng):
            i, j = rng.choice(4, 2, replace=False)
            x[i], x[j] = rng.integers(4), rng.choice(x)
        """
    )
    program, rng = instance.load_program(), np.random.default_rng(1)
    machine_code = prepare_program(program, True).machine_code
    assert not instance.warnings
    for x in rng.integers(0, 4, (50, 4)):
        compiled = call_address(machine_code["compute_cost"].entry.address, x.copy(), 0, 0, 0)
        assert compiled == pytest.approx(program.functions["compute_cost"](x))
    assert solve_briefly(instance).cost == solve_briefly(instance, move="change").cost


@pytest.mark.parametrize(
    "body",
    [
        "prices = {0: 5, 1: 7}\ndef get_price(bit):\n    return prices[bit]  # here\n"
        "def compute_cost(x):\n    return get_price(x[0])",
        "count = 0\ndef compute_cost(x):\n    global count\n    count += 1  # here\n    return 5 + x[0]",
        "buffer = np.zeros(3)\ndef compute_cost(x):\n    buffer[0] = x[0]  # here\n    return 5 + buffer[0]",
        "def count_down(n):\n    return count_down(n - 1) if n else 5  # here\n"
        "def compute_cost(x):\n    return count_down(3) + x[0]",
    ],
    ids=["dictionary", "global", "buffer", "recursion"],
)
def test_uncompilable_code_runs_and_its_line_is_named(body):
    instance = create_instance("\nvariables = Binary(3)\n" + body)
    result = solve_briefly(instance, steps=100)
    assert result.cost == 5
    assert [warning.line for warning in instance.warnings] == [find_marked_line(instance)]
    assert f"line {find_marked_line(instance)}: compute_cost runs at Python speed" in result.message


@pytest.mark.parametrize(
    "expression", ["8 ** count", "1 << 3 * count", "1 / 8**-count", "(1 << 2 * count) * (1 << count)"]
)
def test_overflow_that_no_probe_reaches_is_computed_in_python(expression):
    instance = create_instance(
        f"""
        variables, maximise = Binary(24), True
        def compute_cost(x):
            count = int(x.sum())
            return {expression}
        """
    )
    assert solve_briefly(instance, "hill-climbing").cost == 8**24


def test_compiled_code_that_differs_on_a_probe_is_discarded():
    instance = create_instance(
        """
        variables = Binary(3)
        def compute_cost(x):
            return 1.0 - ((x[0] > 0) + (x[1] > 0))  # The sum of two numpy booleans is their disjunction.
        """
    )
    result = solve_briefly(instance, steps=100)
    assert (result.cost, result.history["best"][-1]) == (0, 0)
    assert "other results when compiled" in result.message


def test_compiled_code_that_differs_only_at_the_best_solution_is_caught():
    instance = create_instance(
        """
        variables = Binary(24)
        def compute_cost(x):
            return -x.sum() - ((x.sum() > 23) + (x.sum() > 23))
        """
    )
    with pytest.raises(CodeError, match="gave -26 when compiled, but gives -25"):
        solve_briefly(instance)
    assert solve_briefly(instance).cost == -25


def test_function_that_modifies_x_gets_a_copy():
    instance = create_instance(
        """
        variables = Permutation(5)
        def compute_cost(x):
            first = x[0]
            x[:] = 99
            return -first
        """
    )
    result = solve_briefly(instance)
    assert (result.cost, sorted(result.solution.x), instance.warnings) == (-4, [0, 1, 2, 3, 4], ())


def test_each_run_reads_the_current_data():
    target, offset = np.array([1, 2]), 0

    def compute_cost(x):
        return abs(x[0] - target[0]) + abs(x[1] - target[1]) + offset

    instance = solvers.define_problem(compute_cost, solvers.Integer(0, 9, size=2))
    assert solve_briefly(instance).solution.x.tolist() == [1, 2]
    target[0], offset = 7, 3
    result = solve_briefly(instance)
    assert (result.solution.x.tolist(), result.cost, instance.warnings) == ([7, 2], 3, ())


def test_edit_of_a_file_or_of_its_adjacent_module_takes_effect(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", [*sys.path])
    path = tmp_path / "main.py"
    for index, factor in ((1, 1), (1, 20), (2, 20)):
        (tmp_path / "factors.py").write_text(f"def scale_value(value):\n    return {factor} * value\n")
        path.write_text(
            "import factors, solvers\nvariables = solvers.Integer(1, 5, size=1)\n"
            f"def compute_cost(x):\n    return factors.scale_value(x[0]) + {index}\n"
        )
        result = solve_briefly(instance := solvers.load(path), steps=200)
        assert (result.history["best"][-1], instance.warnings) == (factor + index, ())
