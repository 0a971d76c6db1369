"""Standard test functions, shifted and rotated so that a bias to the centre or the axes gains nothing."""

import re
from typing import Annotated

import numpy as np

from solvers.core.parameters import ParameterInfo, Parameters
from solvers.core.problem import InstanceGenerator, Reference, Seed
from solvers.problems.function.formula.program import MAX_VARIABLES
from solvers.problems.function.instance import FunctionInstance
from solvers.text import format_exact

# The formula and the half-width of the bounds, by name. Each has the minimum 0.
FAMILIES = {
    "rastrigin": ("10n + sum(x[i]^2 - 10cos(2pi x[i]))", 5.12),
    "ackley": ("20 + e - 20exp(-0.2sqrt(sum(x[i]^2)/n)) - exp(sum(cos(2pi x[i]))/n)", 32.768),
    "rosenbrock": ("sum(100(x[i+1] - x[i]^2)^2 + (1 - x[i])^2, i=1..n-1)", 5.0),
    "griewank": ("1 + sum(x[i]^2)/4000 - prod(cos(x[i]/sqrt(i)))", 600.0),
    "sphere": ("sum(x[i]^2)", 5.0),
}
# The formula in the shifted and rotated vector v, and its default condition number. Each has the minimum 0.
ROTATED_FAMILIES = {
    "ellipsoid": ("sum({condition}^((i-1)/(n-1)) v[i]^2)", 1e6),
    "rastrigin": ("10n + sum(({scaled})^2 - 10cos(2pi ({scaled})))", 10.0),
    "sharp-ridge": ("v[1]^2 + 100sqrt(sum({condition}^((i-1)/(n-1)) v[i]^2, i=2..n))", 10.0),
    "absolute": ("sum(abs({scaled}))", 1e6),
    "step": ("sum(floor({scaled} + 0.5)^2)", 100.0),
}
MAX_ROTATED_VARIABLES = 40  # The formula lists the whole matrix, and its length is limited.


class ShiftedFunctionOptions(Parameters, frozen=True):
    family: Annotated[
        str,
        ParameterInfo(
            "Function",
            "Which test function to shift.",
            choices={name: name.title() for name in FAMILIES},
            is_basic=True,
        ),
    ] = "rastrigin"
    dimension: Annotated[
        int,
        ParameterInfo(
            "Variables", "The number of variables.", minimum=2, maximum=MAX_VARIABLES, is_basic=True
        ),
    ] = 10
    seed: Seed = 1


def generate_instance(options: ShiftedFunctionOptions) -> FunctionInstance:
    formula, half_width = FAMILIES[options.family]
    frequency, phase = np.random.default_rng(options.seed).uniform(1, 5, 2)
    shift = rf"(x[\1] - {half_width / 2:g}sin({frequency:.3f}(\1) + {phase:.3f}))"
    return FunctionInstance(
        re.sub(r"x\[(.*?)\]", shift, formula).replace("(i) +", "i +"),
        ((-half_width, half_width),) * options.dimension,
        title=f"{options.family}-{options.dimension}-{options.seed}",
        reference=Reference("optimum", 0.0),
    )


class RotatedFunctionOptions(Parameters, frozen=True):
    family: Annotated[
        str,
        ParameterInfo(
            "Function",
            "Which test function to rotate.",
            choices={
                "ellipsoid": "Ellipsoid",
                "rastrigin": "Rastrigin",
                "sharp-ridge": "Sharp ridge",
                "absolute": "Weighted absolute values",
                "step": "Step function",
            },
            is_basic=True,
        ),
    ] = "ellipsoid"
    dimension: Annotated[
        int,
        ParameterInfo(
            "Variables", "The number of variables.", minimum=2, maximum=MAX_ROTATED_VARIABLES, is_basic=True
        ),
    ] = 10
    condition: Annotated[
        float | None,
        ParameterInfo(
            "Condition number",
            "The square of the ratio between the longest and the shortest axis. By default it is a million "
            "for the ellipsoid and the absolute values, 100 for the step function, and otherwise 10.",
            minimum=1,
            maximum=1e14,
            is_basic=True,
        ),
    ] = None
    rotated: Annotated[
        bool,
        ParameterInfo(
            "Rotated", "Without rotation, the function's axes are those of the variables.", is_basic=True
        ),
    ] = True
    seed: Seed = 1


def generate_rotated_instance(options: RotatedFunctionOptions) -> FunctionInstance:
    """The same seed gives the same optimum with and without rotation."""
    template, default_condition = ROTATED_FAMILIES[options.family]
    rng, dimension = np.random.default_rng(options.seed), options.dimension
    offset = f"x - {_format_vector(rng.uniform(-4, 4, dimension))}"
    definitions = f"v = {offset}"
    if options.rotated:
        # With these signs the matrix is uniformly distributed among the orthogonal ones (Mezzadri 2007).
        orthogonal, triangular = np.linalg.qr(rng.standard_normal((dimension, dimension)))
        rows = (f"dot({_format_vector(row)}, u)" for row in orthogonal * np.sign(np.diag(triangular)))
        definitions = f"u = {offset};\nv = [{', '.join(rows)}]"
    condition = format_exact(options.condition or default_condition)
    expression = template.format(condition=condition, scaled=f"{condition}^((i-1)/(2n-2)) v[i]")
    return FunctionInstance(
        f"{definitions};\n{expression}",
        ((-5.0, 5.0),) * dimension,
        title=f"{'rotated-' * options.rotated}{options.family}-{dimension}-{options.seed}",
        reference=Reference("optimum", 0.0),
    )


def _format_vector(values: np.ndarray) -> str:
    return f"[{', '.join(f'{value:.4f}' for value in values)}]"


GENERATORS = (
    InstanceGenerator("Shifted test function", ShiftedFunctionOptions, generate_instance),
    InstanceGenerator("Rotated, ill-conditioned function", RotatedFunctionOptions, generate_rotated_instance),
)
