"""Code that departs from the manual's style still gives the right, repeatable answer."""

import random
import subprocess
import sys

import numpy as np
import pytest

import solvers
from solvers.errors import CodeError
from solvers.problems.custom.compilation.preparation import SLOW_SECONDS, prepare_program
from solvers.problems.custom.function_pointers import call_address
from tests.custom_code import create_instance, create_source, solve_briefly

COUNT = "\nvariables = Binary(3)\ndef compute_cost(x):\n    return x.sum()\n"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("maximize = True", 3),
        ("maximize = False", 0),
        ("minimize = True", 0),
        ("from scipy.optimize import minimize", 0),
        ("def maximize(values):\n    return max(values)", 0),
        ("def _compute_violation(x):\n    return 1", 0),
        ("def violation(x):\n    return 1\ndef format_solution(x):\n    return violation(x)", 0),
    ],
)
def test_names_near_the_reserved_ones_give_the_intended_answer(lines, expected):
    assert solve_briefly(create_instance(COUNT + lines, is_compiled=False), steps=200).cost == expected


def test_define_problem_accepts_maximize():
    assert (
        solve_briefly(solvers.define_problem(np.sum, solvers.Binary(3), maximize=True), steps=200).cost == 3
    )


@pytest.mark.parametrize("expression", ["int(np.loadtxt('size.csv'))", "int(open('size.csv').read())"])
@pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore::pytest.PytestUnraisableExceptionWarning")
def test_relative_path_finds_an_adjacent_file_from_any_directory(expression, tmp_path, monkeypatch):
    (directory := tmp_path / "homework").mkdir()
    (directory / "size.csv").write_text("4")
    (directory / "bits.py").write_text(create_source(COUNT.replace("3", expression)))
    monkeypatch.chdir(tmp_path)
    solvers.save(solvers.load("homework/bits.py"), "saved.json")
    assert solvers.load("saved.json", trust=True).load_program().variables.size == 4
    (directory / "size.csv").unlink()
    with pytest.raises(CodeError, match="line 2: FileNotFoundError"):
        solvers.load("homework/bits.py").load_program()
    assert tmp_path.samefile(".")


def test_unseeded_data_is_the_same_in_every_execution():
    body = "\nimport random\noffset = random.random() + np.random.rand()" + COUNT[:-1] + " + offset"
    programs = [create_instance(body).load_program() for _ in range(2)]
    assert len({program.compute_number("compute_cost", np.zeros(3)) for program in programs}) == 1


@pytest.mark.parametrize("is_compiled", [True, False])
def test_seed_repeats_a_run_that_draws_from_global_generators(is_compiled):
    body = """
        from random import randrange, sample
        variables = Permutation(30)
        def compute_cost(x):
            return (x * np.arange(30)).sum()
        def create_solution(rng):
            return sample(range(30), 30)
        def draw_index():
            return np.random.randint(30)
        def apply_move(x, rng):
            i, j = randrange(30), draw_index()
            x[i], x[j] = x[j], x[i]
        """
    instance, state = create_instance(body, is_compiled), random.getstate()
    first, second, other = (
        solvers.solve(instance, "hill-climbing", steps=40, seed=seed, threads=1).solution.x.tolist()
        for seed in (1, 1, 2)
    )
    assert first == second != other
    assert not instance.warnings
    assert random.getstate() == state


def test_integer_products_and_distances_compile():
    instance = create_instance(
        """
        import math
        matrix, weights, points = np.arange(9).reshape(3, 3) ** 2, np.array([0.5, 2, 3]), [(0, 0), (3, 4)]
        variables = Integer(-3, 3, size=3)
        def compute_cost(x):
            products = x @ matrix @ x + (matrix @ x)[0] + np.dot(weights, x) + x.dot(x) + weights @ weights
            return products + math.dist(points[0], points[x[0] % 2])
        """
    )
    program = instance.load_program()
    address = prepare_program(program, True).machine_code["compute_cost"].entry.address
    for x in np.random.default_rng(1).integers(-3, 4, (30, 3)):
        assert call_address(address, x.copy(), 0, 0, 0) == program.functions["compute_cost"](x)


def test_import_in_the_first_call_does_not_make_the_cost_slow(tmp_path, monkeypatch):
    (tmp_path / "slow_library.py").write_text("import time\ntime.sleep(0.15)")
    monkeypatch.syspath_prepend(tmp_path)
    program = create_instance(COUNT.replace("return", "import slow_library; return")).load_program()
    assert prepare_program(program, False).evaluation_seconds < SLOW_SECONDS
    del sys.modules["slow_library"]


def test_function_in_a_python_command_has_its_source():
    script = (
        "import solvers\nfrom solvers.problems.custom.source_builder import get_source\n"
        "def count_bits(x):\n    return sum(bit for bit in x)\n"
        "print(get_source(solvers.define_problem(count_bits, solvers.Binary(3))))"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "bit for bit in x" in output
