"""The names of functions and constants, and the functions that are defined in terms of operations."""

import math

from solvers.problems.function.formula.operations import Op

type Definitions = dict[tuple[str, int], str]  # By name and argument count: a formula in x, y and z.

CONSTANTS = {"pi": math.pi, "e": math.e, "tau": math.tau}
OPERATIONS = {op.name.lower(): op for op in Op if op >= Op.MIN} | {"pow": Op.POWER, "ln": Op.LOG}
DEFINITIONS: Definitions = {
    ("square", 1): "x^2",
    ("cbrt", 1): "sign(x) * abs(x)^(1/3)",
    ("nthroot", 2): "sign(x)^y * abs(x)^(1/y) + 0 * (sign(x) + mod(y, 2))^0.5",  # No even root of x < 0.
    ("hypot", 2): "sqrt(x^2 + y^2)",
    ("exp2", 1): "2^x",
    ("expm1", 1): "exp(x) - 1",
    ("log1p", 1): "ln(1 + x)",
    ("sec", 1): "1 / cos(x)",
    ("csc", 1): "1 / sin(x)",
    ("cot", 1): "1 / tan(x)",
    ("asinh", 1): "sign(x) * ln(abs(x) + sqrt(x^2 + 1))",
    ("acosh", 1): "ln(x + sqrt(x - 1) * sqrt(x + 1))",
    ("atanh", 1): "ln((1 + x) / (1 - x)) / 2",
    ("radians", 1): "x * (pi / 180)",
    ("degrees", 1): "x * (180 / pi)",
    ("sind", 1): "sin(radians(x))",
    ("cosd", 1): "cos(radians(x))",
    ("tand", 1): "tan(radians(x))",
    ("trunc", 1): "sign(x) * floor(abs(x))",
    # Half away from zero. Unlike floor(abs(x) + 0.5), this is exact just below a half.
    ("round", 1): "trunc(x) + trunc(2 * (x - trunc(x)))",
    ("round", 2): "round(x * 10^y) / 10^y",
    ("mod", 2): "x % y",
    ("rem", 2): "x - y * trunc(x / y)",
    ("minimum", 2): "min(x, y)",
    ("maximum", 2): "max(x, y)",
    ("clip", 3): "min(max(x, y), z)",
    ("add", 2): "x + y",
    ("subtract", 2): "x - y",
    ("multiply", 2): "x * y",
    ("divide", 2): "x / y",
    ("float", 1): "x",
}
LOGARITHM_WITH_BASE: Definitions = {("log", 2): "ln(x) / ln(y)"}
PYTHON_DEFINITIONS: Definitions = LOGARITHM_WITH_BASE | {
    ("round", 1): "rint(x)",
    ("round", 2): "rint(x * 10^y) / 10^y",
    ("int", 1): "trunc(x)",
}
EXCEL_DEFINITIONS: Definitions = LOGARITHM_WITH_BASE | {
    ("log", 1): "log10(x)",
    ("atan2", 2): "atan2(y, x)",
    ("int", 1): "floor(x)",
    ("trunc", 2): "trunc(x * 10^y) / 10^y",
    ("rounddown", 2): "trunc(x * 10^y) / 10^y",
    ("roundup", 2): "sign(x) * ceil(abs(x) * 10^y) / 10^y",
    ("floor", 2): "floor(x / y) * y",
    ("ceil", 2): "ceil(x / y) * y",
}

# Functions from vectors to a number. Their argument makes a bare x the vector of all variables.
REDUCTIONS = ("sum", "prod", "mean", "sumsq", "norm", "dot", "len", "min", "max")
VECTOR_FUNCTIONS = (*REDUCTIONS, "cumsum", "range", "zip", "enumerate", "array", "transpose")
ALIASES = {
    **{f"arc{name}": f"a{name}" for name in ("sin", "cos", "tan", "tan2", "sinh", "cosh", "tanh")},
    **dict.fromkeys(("fabs", "absolute"), "abs"),
    **dict.fromkeys(("length", "numel", "size"), "len"),
    **dict.fromkeys(("inner", "sumproduct"), "dot"),
    **dict.fromkeys(("asarray", "list"), "array"),
    **dict.fromkeys(("float64", "int64", "double"), "float"),
    "sgn": "sign",
    "power": "pow",
    "ceiling": "ceil",
    "fix": "trunc",
    "around": "round",
    "fmod": "rem",
    "deg2rad": "radians",
    "rad2deg": "degrees",
    "fsum": "sum",
    "product": "prod",
    "average": "mean",
    "amin": "min",
    "amax": "max",
    "arange": "range",
}
FUNCTIONS = frozenset(
    [*OPERATIONS, *VECTOR_FUNCTIONS, *ALIASES]
    + [name for name, _ in DEFINITIONS | PYTHON_DEFINITIONS | EXCEL_DEFINITIONS]
)
