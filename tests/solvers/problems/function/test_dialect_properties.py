"""Random formulas in each dialect, compared with Python's own evaluation of an equivalent expression."""

import math
import random
import re

import numpy as np
import pytest

from solvers.problems.function.formula.compiler import compile_formula

FORMULA_COUNT = 300
SYMBOL = re.compile(r"\b([SVA])\b")
# Each rule is a template in the dialect, with a Python equivalent if that differs. S is a scalar, V is a
# vector, and A is an atom. Infix rules have no brackets, so Python's own precedence is the reference.
INFIX = ["S + S", "S - S", "S * S", "S / S"]
PYTHON_RULES = {
    "S": [
        *INFIX,
        *("-S", "(S)", "A ** -A ** 2", "-A**2", "A // 0.75", "A % 1.5", "abs(S)", "min(S, S)", "round(A)"),
        *("math.sin(S)", "np.cos(S)", "numpy.tanh(S)", "np.square(S)", "np.arctan2(A, 2)", "int(A)"),
        *("math.hypot(S, S)", "math.log(3 + A, 2)", "math.fmod(A, 2)", "np.arcsinh(S)", "np.cbrt(A)"),
        *("np.sum(V)", "np.prod(V)", "np.mean(V)", "np.max(V)", "np.linalg.norm(V)", "(V).sum()"),
        *("np.dot(V, V)", "(V) @ (V)", "(V)[1]", "sum((V)[::2])", "sum(v * A for v in V)", "len(x)"),
        "sum(x[i] * x[i - 1] for i in range(len(x)))",
    ],
    "V": [
        "x[::-1]",
        "V + V",
        "V * A",
        "x**2",
        "np.sin(V)",
        "np.cumsum(V)",
        "np.clip(V, -1, A)",
        "np.round(x)",
    ],
    "A": ["x[0]", "x[1]", "x[-1]", "2", "2.5", ".5", "1e-1"],
}
MATLAB_RULES = {
    "S": [
        *INFIX,
        *("-S", "(S)", "sin(S)", "abs(S)", "sum(V)", "prod(V)", "max(V)", "min(S, S)"),
        *(("S .* S", "S * S"), ("S./S", "S/S"), ("-A.^2", "-A**2"), ("A^2^3", "((A**2)**3)")),
        *(("mod(A, -2)", "(A % -2)"), ("rem(A, 2)", "math.fmod(A, 2)"), ("norm(V)", "np.linalg.norm(V)")),
        *(("round(A)", "round_half_away(A)"), ("((V)' * (V))", "np.dot(V, V)")),
    ],
    "V": ["V - V", ("(V).*(V)", "(V)*(V)"), ("x(end:-1:1)", "x[::-1]"), ("[A; A; A]", "np.array([A, A, A])")],
    "A": [("x(1)", "x[0]"), ("x(2)", "x[1]"), ("x(end)", "x[2]"), "2", "2.5"],
}
EXCEL_RULES = {
    "S": [
        *INFIX,
        *("(S)", ("SIN(S)", "sin(S)"), ("POWER(S,2)", "(S)**2"), ("A^2^3", "((A**2)**3)")),
        *(("LOG(3+A)", "math.log10(3+A)"), ("LN(3+A)", "math.log(3+A)"), ("INT(A)", "math.floor(A)")),
        *(("ROUND(A,0)", "round_half_away(A)"), ("MOD(A,2)", "(A % 2)"), ("ATAN2(A,2)", "math.atan2(2, A)")),
        *(("SUM(S,S)", "sum([S, S])"), ("MAX(S,S,S)", "max(S, S, S)")),
    ],
    "A": [("x", "x[0]"), ("y", "x[1]"), ("z", "x[2]"), "2", "2.5", ("PI()", "math.pi")],
}
LATEX_RULES = {
    "S": [
        *("S + S", "S - S", (r"S \cdot S", "S * S"), (r"\frac{S}{S}", "((S) / (S))")),
        *((r"\left(S\right)^{2}", "(S)**2"), (r"\left|S\right|", "abs(S)"), (r"\sin(S)", "sin(S)")),
        *((r"(\sin A)", "sin(A)"), (r"\sin^2(S)", "sin(S)**2"), (r"\sqrt{3 + A}", "(3 + A)**0.5")),
        *((r"e^{-A}", "math.exp(-A)"), (r"(\sum_{i=1}^{n} x_i^2 + A)", "(x @ x + A)")),
    ],
    "A": [("x_1", "x[0]"), ("x_{2}", "x[1]"), ("x_n", "x[2]"), "2", (r"\pi", "math.pi")],
}
NAMESPACE = {
    **{"math": math, "np": np, "numpy": np, "sin": math.sin, "prod": math.prod},
    "round_half_away": lambda value: math.copysign(math.floor(abs(value) + 0.5), value),
}


def generate_expression(rules, symbol, depth, rng):
    """Return an expression in the dialect and its Python equivalent."""
    if depth <= 0 and symbol != "A":
        return ("x", "x") if symbol == "V" else generate_expression(rules, "A", 0, rng)
    rule = rng.choice(rules[symbol])
    templates = [SYMBOL.split(template) for template in ((rule, rule) if isinstance(rule, str) else rule)]
    for index in range(1, len(templates[0]), 2):
        templates[0][index], templates[1][index] = generate_expression(
            rules, templates[0][index], depth - 1, rng
        )
    return "".join(templates[0]), "".join(templates[1])


@pytest.mark.parametrize(
    ("template", "rules"),
    [
        ("lambda x: 0*x[2] + {}", PYTHON_RULES),
        ("def f(x):\n    value = {}\n    return value + 0*x[0]", PYTHON_RULES),
        ("@(x) 0*x(3) + {};", MATLAB_RULES),
        ("={}", EXCEL_RULES),
        ("$f(x) = {}$", LATEX_RULES),
    ],
    ids=["lambda", "def", "matlab", "excel", "latex"],
)
@np.errstate(all="raise")
def test_random_formulas_match_python(template, rules):
    rng, compared_count = random.Random(template), 0
    for _ in range(FORMULA_COUNT):
        formula, reference = generate_expression(rules, "S", 4, rng)
        point = np.array([rng.choice([rng.uniform(-2, 2), rng.randint(-2, 1) + 0.5]) for _ in range(3)])
        try:
            expected = eval(reference, NAMESPACE | {"x": point})
        except ArithmeticError:
            continue
        if not isinstance(expected, complex) and abs(expected) < 1e9:
            compared_count += 1
            actual = compile_formula(template.format(formula), 3).evaluate_scalars(point)
            assert actual == pytest.approx(expected, rel=1e-6, abs=1e-9), formula
    assert compared_count > FORMULA_COUNT // 2
