import contextlib
import json
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solvers
from solvers.errors import InputError
from solvers.problems.function.formula.compiler import compile_formula, infer_dimension
from solvers.problems.function.formula.tokeniser import FormulaError

X, Y, Z = POINT = (0.7, -1.3, 2.0)
SQUARES = X**2 + Y**2 + Z**2
ROSENBROCK = 100 * (Y - X**2) ** 2 + (1 - X) ** 2 + 100 * (Z - Y**2) ** 2 + (1 - Y) ** 2
RASTRIGIN = 30 + SQUARES - 10 * sum(math.cos(math.tau * value) for value in POINT)
GRIEWANK = 1 + SQUARES / 4000 - math.cos(X) * math.cos(Y / 2**0.5) * math.cos(Z / 3**0.5)

PYTHON_FUNCTION = '''import numpy as np

def rastrigin(x: np.ndarray, A: float = 10, c=2 * np.pi) -> float:
    """Computes \\sum_i x_i^2; it's multimodal."""
    x = np.asarray(x, dtype=float)  # Accepts lists.
    num_dims = len(x)
    a = (x**2
         - A * np.cos(c * x))
    return A * num_dims + \\
        np.sum(a, axis=0)
'''
MATLAB_FUNCTION = """function [y] = rosen(xx)
% Rosenbrock's function
d = length(xx);
head = xx(1:d-1); tail = xx(2:end);
y = sum(100*(tail - head.^2).^2 + ...
    (1 - head).^2);
end
"""


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        (PYTHON_FUNCTION, RASTRIGIN),
        ("x[0] + 2x[1]^2 - x[-1]", X + 2 * Y**2 - Z),
        ("x0 + 2x1 + 3x_2", X + 2 * Y + 3 * Z),
        ("sum(i x[i], i=0..n-1)", Y + 2 * Z),
        ("np.sin(x[1]) + x[2]**2", math.sin(X) + Y**2),
        ("lambda x: np.sin(x[1]) + x[2]**2", math.sin(Y) + Z**2),
        ("f = lambda z, y, x: z - 2*x", X - 2 * Z),
        ("a = 3\nf = lambda p: a * p[0]", 3 * X),
        ("def f(p):\r\n\tx_1, x_2, z = p\r\n\treturn x_1 - x_2 * z", X - Y * Z),
        ("def f(x): return x[0] // 0.25 + x[1] % 1", 2 + 0.7),
        ("f(a, b, c) = 2ab + c(1 - a)", 2 * X * Y + Z * (1 - X)),
        ("f(u) = u_1 + u[2] + sum(u^2)", X + Y + SQUARES),
        ("np.sum(100*(x[1:] - x[:-1]**2)**2 + (1 - x[:-1])**2)", ROSENBROCK),
        ("sum(100*(b - a**2)**2 + (1 - a)**2 for a, b in zip(x, x[1:]))", ROSENBROCK),
        ("10*len(x) + sum([xi**2 - 10*math.cos(2*math.pi*xi) for xi in x])", RASTRIGIN),
        ("1 + x @ x / 4000 - np.prod(np.cos(x / np.sqrt(np.arange(1, x.size + 1))))", GRIEWANK),
        ("sum(i * v for i, v in enumerate(x, 1))", X + 2 * Y + 3 * Z),
        ("sum(x[i] * x[j] for i in range(n) for j in range(i))", X * Y + X * Z + Y * Z),
        ("(x**2).sum() + x.dot(x) + np.linalg.norm(x)**2 + x.T @ x + x.shape[0]", 4 * SQUARES + 3),
        ("np.sum((x - np.mean(x))**2)", 3 * np.var(POINT)),
        ("np.sum((x - np.array([1, 2, 3]))**2)", (X - 1) ** 2 + (Y - 2) ** 2 + (Z - 3) ** 2),
        ("np.max(np.abs(x)) + np.sum(np.maximum(x, 0))", 2 * Z + X),
        ("sum(x^2) + norm(x, 1) + sum(cumsum(x))", SQUARES + 4 + 3 * X + 2 * Y + Z),
        ("math.log(z, 4) + round(2.5) + int(y)", 0.5 + 2 - 1),
        ("round(2.5) + round(-0.5) + round(0.49999999999999994) + round(1.25, 1)", 3 - 1 + 1.3),
        ("cos^2(x) + sin²(x) + x⁻¹", 1 + 1 / X),
        ("x₁ + x₂²", X + Y**2),
        (MATLAB_FUNCTION, ROSENBROCK),
        ("fun = @(x)100*(x(2) - x(1)^2)^2;", 100 * (Y - X**2) ** 2),
        ("@(x) x(3)^3^2 - x(1).^2 + round(2.5)", 64 - X**2 + 3),
        ("@(a, b, c) mod(b, 1) + rem(b, 1) + 2./c + fix(b)", 0.7 - 0.3 + 1 - 1),
        ("@(x) x'*x + sum((1:numel(x))'.*x(:))", SQUARES + X + 2 * Y + 3 * Z),
        ("@(x) norm([x(1) -x(2) x(3) - 1])^2", X**2 + Y**2 + 1),
        ("10*numel(x) + sum(x.^2 - 10*cos(2*pi*x))", RASTRIGIN),
        ("z.^3.^2", 64),
        ("2.^z^3", 256),
        ("=LOG(100) + LOG(8, z) + LN(EXP(x)) + z^3^2", 2 + 3 + X + 64),
        ("=ATAN2(x, y) + INT(y) + MOD(y, 1) + ROUND(2.5, 0)", math.atan2(Y, X) - 2 + 0.7 + 3),
        ("=POWER(x; 2) + 0,5*MAX(y; 1,5) + 50%", X**2 + 0.75 + 0.5),
        ("=1-x^2 + (-y)^2 + -(z^2)", 1 - X**2 + Y**2 - 4),
        ("POWER(x, 2) + LOG(10)", X**2 + 1),
        ("LOG(z)", math.log(2)),
        ("=$B$2 - 2*A2 + A$1", Z - 2 * Y + X),
        ("=SUMSQ(A1:A3) + SUM(A1:A2, 1) + SUMPRODUCT(A1:A2, A2:A3)", SQUARES + X + Y + 1 + X * Y + Y * Z),
        ("=SUM(x, y) * AVERAGE(x, y, z)", (X + Y) * (X + Y + Z) / 3),
        ("=x2 - x1", Y - X),
        (r"$f(\mathbf{x}) = 10d + \sum_{i=1}^{d} \left[x_i^2 - 10\cos(2\pi x_i)\right]$", RASTRIGIN),
        (r"\sum_{i=1}^{n-1} \left(100(x_{i+1}-x_{i}^{2})^2 + (1-x_i)^2\right).", ROSENBROCK),
        (r"\sum_{i=1}^n \frac{x^2_i}{4000} - \prod_{i=1}^n \cos\frac{x_i}{\sqrt i} + 1", GRIEWANK),
        (r"f(x_1, \ldots, x_n) = \sum_j x_j^2 + \sum x_i + x_1x_2", SQUARES + X + Y + Z + X * Y),
        (r"\frac12 x + \dfrac{1}{2}y \cdot z + \sqrt[3]{-8} + \sqrt{z}", X / 2 + Y * Z / 2 - 2 + 2**0.5),
        (r"\sin 2x \cos^2 y + \ln z^2", math.sin(2 * X) * math.cos(Y) ** 2 + math.log(4)),
        (
            r"\left|y\right| + \lfloor y \rfloor + \log_{2} 8 + \mathrm{e}^{-2x}",
            1.3 - 2 + 3 + math.exp(-2 * X),
        ),
        (r"\sin^{2}{\left(x \right)} + \operatorname{sgn}(y) + \max\{x, y\}", math.sin(X) ** 2 - 1 + X),
        (r"{\displaystyle f(x,y)=\left(x+2y\right)^{2}}", (X + 2 * Y) ** 2),
        ("length(x) = z^3^2  # A comment.", 512),
        ("f(i) = sum(x[i], i=1..2)", X + Y),
        (r"\[ \|x\|_2^2 \]", SQUARES),
        (r"g(\alpha, \beta, t) = \alpha\beta^2 + t", X * Y**2 + Z),
    ],
    ids=lambda value: str(value)[:40],
)
def test_pasted_formula_keeps_meaning_of_its_dialect(formula, expected):
    assert compile_formula(formula, 3).evaluate_scalars(POINT) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("formula", "names"),
    [
        ("x[0] + x[2]", "x[0] x[1] x[2]"),
        ("x_0 + x_1", "x0 x1"),
        ("lambda x: x**2", "x"),
        ("lambda x: np.sum(x**2)", "x[0] x[1]"),
        ("lambda x: sum(k * np.cos(k * x) for k in range(1, 6))", "x"),
        ("sum(x[i]**2 for i in range(4))", "x[0] x[1] x[2] x[3]"),
        ("lambda v: np.sum((v - np.array([1, 2, 3]))**2)", "v[0] v[1] v[2]"),
        ("def f(p):\n  a, b, c = p\n  return a", "p[0] p[1] p[2]"),
        ("@(u, v) u", "u v"),
        ("@(x) sum(x(1:3))", "x1 x2 x3"),
        ("f(t) = t^2", "t"),
        ("f(y, x) = x - y", "x y"),
        ("=B2 + AA1 + A2", "AA1 A2 B2"),
    ],
)
def test_infers_variables(formula, names):
    assert solvers.load(problem="function", formula=formula).program.names == tuple(names.split())


@pytest.mark.parametrize(
    ("formula", "span", "message"),
    [
        ("e^-2x", "-2x", "exponent is ambiguous"),
        ("1 + e^2x", "2x", "exponent is ambiguous"),
        ("e^-0.5 x^2", "-0.5 x", "exponent is ambiguous"),
        ("2^xy", "xy", "exponent is ambiguous"),
        ("x^-2y", "-2y", "exponent is ambiguous"),
        (r"e^2\pi x", r"2\pi", "exponent is ambiguous"),
        ("=EXP(-x^2)", "-x^2", "Excel reads"),
        ("=log(x)", "log", "base of this logarithm"),
        ("@(x) 2^-x^2", "^", "order of these powers"),
        ("sin^-1(x)", "sin^", "inverse"),
        (r"\sin^{-1} x", r"\sin^", "inverse"),
        (r"\sin x / 2", r"\sin", "needs brackets"),
        (r"2\frac{1}{2}x", r"\frac", "mixed number"),
        (r"\frac{x}{2} + \foo", r"\foo", "unknown"),
        (r"\frac{x}{2} + \cdot y", r"\cdot", r"Unexpected '\\cdot'"),
        (r"\sum_{i=1}^n x_i^2 - \cos(x_i)", "i", "outside its sum"),
        ("int(x)", "int", "differs between languages"),
        ("lambda x: x[0] + x", "x[0]", "is a vector"),
        ("lambda x: np.sum(x[1:] * x)", "*", "vectors have"),
        ("lambda x: np.sum(x - np.array([1] * 2))", "*", "Convert the list"),
        ("lambda x: x[0] + np.Foo(x[1])", "Foo", "'Foo' is unknown"),
        ("lambda a, b: a + x", "x", "defines a, b"),
        ("lambda x: np.where(x, 1, 2)", "where", "condition"),
        ("def f(x):\n  s = 0\n  for v in x:\n    s += v\n  return s", "for v in x:", "loop as a sum"),
        ("x^2; y^2", "x^2", "one function"),
        ("x = 3; x^2", "x = 3", "one function"),
        ("@(x) x(0)", "x(0)", "start at 1"),
        ("@(x) sum(x * x)", "*", "between vectors"),
        ("=SUM(A1:Z999)", "A1:Z999", "more than 100"),
        ("lambda x: sum(x for i in range(10**20))", "range", "terms"),
        ("lambda x: open(x)", "open", "unknown"),
    ],
)
def test_error_names_cause_at_users_characters(formula, span, message):
    with pytest.raises(FormulaError, match=message) as raised:
        solvers.load(problem="function", formula=formula)
    assert formula[raised.value.start : raised.value.end] == span


@pytest.mark.parametrize(
    "formula", ["x^2y", "10^-3 x", "e^-x sin(x)", "e^(-2)x", "e^-2*x", "(x + 1)^2(x - 1)", "e²x", "x_1^2x_2"]
)
def test_clear_exponent_is_accepted(formula):
    assert solvers.load(problem="function", formula=formula).formula == formula


def test_saved_ambiguous_exponent_keeps_its_meaning(tmp_path):
    path = tmp_path / "saved.json"
    solvers.api.save(solvers.load(problem="function", formula="x"), path)
    saved = json.loads(path.read_text())
    saved["instance"]["formula"] = "e^-2x"
    path.write_text(json.dumps(saved))
    assert solvers.load(path, bounds="1:2").program.evaluate_scalars([2]) == pytest.approx(2 * math.exp(-2))


@pytest.mark.parametrize(
    "formula",
    [
        "lambda x: x" + "[:]" * 5000,
        "lambda x: x" + ".T" * 5000,
        "lambda x: sum(1" + " for i in x" * 1000 + ")",
        "=x" + "^x" * 5000,
        r"\sin" * 4000 + " x",
        r"\sum" * 4000 + " x_i",
        r"\sqrt{" * 3000,
        r"\frac{" * 3000,
        "lambda x: x[0] + sum(sum(range(9999)) for i in range(9999))",
    ],
    ids=lambda formula: formula[:20],
)
def test_rejects_oversized_pasted_formulas(formula):
    with pytest.raises(FormulaError, match=r"nesting depth|terms"):
        compile_formula(formula, 3)


@settings(max_examples=500)
@given(
    st.sampled_from(["", "=", "lambda x: ", "def f(x):\n ", "@(x) ", "function y = f(x)\n", "$", "f(t) ="]),
    st.lists(
        st.sampled_from(
            [
                *"xyitn()[]{}|_^*/-,;:='@.01 \n",
                *("sum(", "max(", "range(", "zip(", "x[0]", " for i in ", "return ", ".^", "end", "A1"),
                *(r"\frac", r"\sum", r"\sqrt", r"\sin ", r"\log", r"\left|", r"\mathrm", r"\|"),
            ]
        ),
        max_size=9,
    ),
)
def test_arbitrary_pasted_text_evaluates_or_raises_input_error(prefix, tokens):
    formula = prefix + "".join(tokens)
    with contextlib.suppress(InputError):
        dimension = infer_dimension(formula) or 3
        assert isinstance(compile_formula(formula, dimension).evaluate_scalars([0.5] * dimension), float)
