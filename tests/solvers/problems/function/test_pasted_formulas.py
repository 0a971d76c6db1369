"""Pasted formulas and bounds, from the input to the minimum."""

import json
import math

import numpy as np
import pytest

import solvers
from solvers.cli import main
from tests.formula_cases import PASTED_FORMULAS


@PASTED_FORMULAS
def test_python_finds_minimum(formula, bounds, minimum):
    instance = solvers.load(problem="function", formula=formula, bounds=bounds)
    assert solvers.solve(instance, steps=5000, threads=1).cost == pytest.approx(minimum, abs=1e-6)


@PASTED_FORMULAS
def test_command_line_finds_minimum(formula, bounds, minimum, capsys):
    options = ["--with", f"formula={formula}", "--with", f"bounds={bounds}"]
    assert main(["solve", "--problem", "function", *options, "--json", "--steps", "5000"]) == 0
    assert json.loads(capsys.readouterr().out)["cost"] == pytest.approx(minimum, abs=1e-6)


def test_command_line_rejects_ambiguous_exponent(capsys):
    assert main(["solve", "--problem", "function", "--with", "formula=e^-2x", "--with", "bounds=1:2"]) == 2
    assert "exponent is ambiguous" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("bounds", "expected"),
    [
        ("(-5, 5)", ((-5, 5),) * 2),
        ("[(-5, 5)]", ((-5, 5),)),
        ("bounds = [(-5, 5)] * 3", ((-5, 5),) * 3),
        ("((-np.pi, sqrt(4)), (0, 1e3),)", ((-math.pi, 2), (0, 1000))),
        ("[-5 5; 0 1];", ((-5, 5), (0, 1))),
        ("[-5, 5] × [0, 1]", ((-5, 5), (0, 1))),
        ("(-5):(5), 0:1", ((-5, 5), (0, 1))),
        ([(-5, 5), (0, 1)], ((-5, 5), (0, 1))),
        ([(np.float64(-5), np.int64(5)), (0, 1)], ((-5, 5), (0, 1))),
        (np.array([[-5.5, 5], [0, 1]]), ((-5.5, 5), (0, 1))),
    ],
    ids=str,
)
def test_parses_bounds_as_pairs(bounds, expected):
    assert solvers.load(problem="function", formula="np.sum(x**2)", bounds=bounds).bounds == expected


@pytest.mark.parametrize(
    "bounds",
    ["[(0, 1), (2, 3)", "[0, 1, 2]", "[(0, None)]", "([-5, -5], [5, 5])", "[1, (0, 1)]", "[]", "0, 1"],
)
def test_rejects_invalid_pairs(bounds):
    with pytest.raises(solvers.InputError) as raised:
        solvers.load(problem="function", formula="x + y", bounds=bounds)
    assert raised.value.field == "bounds"
