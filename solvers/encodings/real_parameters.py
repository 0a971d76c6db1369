"""The algorithms of a `VectorModel`, and the parameters of its operators. This module imports no kernels."""

import dataclasses
from typing import Annotated

from solvers.algorithms.annealing.parameters import ANNEALING
from solvers.algorithms.hill_climbing.parameters import HILL_CLIMBING, HillClimbing
from solvers.algorithms.hybrid.parameters import HYBRID
from solvers.algorithms.registry import Interface, Support, derive_algorithms
from solvers.core.algorithm import Algorithm
from solvers.core.parameters import ParameterInfo, Parameters

NOISES = {"gaussian": "Gaussian noise", "cauchy": "Cauchy noise", "uniform": "Uniform noise"}


class VectorMoveParameters(Parameters, frozen=True):
    move: Annotated[
        str,
        ParameterInfo(
            "Move operator",
            "An adaptive step changes one variable. It grows when accepted, shrinks when rejected, and is "
            "sometimes replaced by a long jump. The others add noise to every variable, resampled until it "
            "is within the bounds.",
            choices={"self-adjusting": "Adaptive step size", **NOISES, "temperature": "T (u1 - u2)"},
            is_basic=True,
        ),
    ] = "self-adjusting"
    amplitude: Annotated[
        float | None,
        ParameterInfo(
            "Step size",
            "The noise is multiplied by this.",
            above=0,
            maximum=1e100,
            none_label="a tenth of the range",
            is_basic=True,
            applies_when={"move": tuple(NOISES)},
        ),
    ] = None


class VectorHillClimbing(HillClimbing, frozen=True):
    move: Annotated[
        str,
        ParameterInfo(
            "Move operator",
            "A step up or down in one variable, or noise of the step's size in all of them.",
            choices={"axes": "Along the axes", **NOISES},
            is_basic=True,
        ),
    ] = "axes"
    amplitude: Annotated[
        float | None,
        ParameterInfo(
            "Initial step size",
            "The step size at the start of each climb.",
            above=0,
            maximum=1e100,
            none_label="a tenth of the range",
        ),
    ] = None
    shrink: Annotated[
        float,
        ParameterInfo(
            "Step decay factor",
            "The step size is multiplied by this after each noise move, or when no axis step improves.",
            above=0,
            maximum=1,
            is_basic=True,
        ),
    ] = 0.985

    def get_step_sizes(self) -> tuple[float, float]:
        return 1.0, self.shrink


class VectorGeneticParameters(Parameters, frozen=True):
    coding: Annotated[
        str,
        ParameterInfo(
            "Encoding scheme",
            "A gene is a variable's value, mutated by noise, or one bit of it, mutated by a flip. "
            "Strings of bits are crossed at one point.",
            choices={"real": "Real", "binary": "Binary"},
            is_basic=True,
        ),
    ] = "real"
    crossover: Annotated[
        str,
        ParameterInfo(
            "Crossover",
            "A blend draws each value from around its parents' two. One point takes the first values from "
            "one parent and the rest from the other.",
            choices={"blend": "Blend (BLX-0.5)", "one-point": "One point"},
            applies_when={"coding": ("real",)},
        ),
    ] = "blend"
    bits: Annotated[
        int,
        ParameterInfo(
            "Bits",
            "For each variable. Each bit halves the spacing.",
            minimum=1,
            maximum=50,
            applies_when={"coding": ("binary",)},
        ),
    ] = 22


_ANNEALING_TEXTBOOK = {
    "move": "temperature",
    "first_state": "random",
    "chains": 100,
    "moves_per_level": 1,
    "first_temperature": 100,
    "cooling_rate": 0.99,
    "final_temperature": 0.01,
}
_HILL_CLIMBING = dataclasses.replace(
    HILL_CLIMBING,
    parameters=VectorHillClimbing,
    presets={"textbook": {"move": "uniform", "shrink": 0.99, "restarts": 0, "first_state": "random"}},
)
VECTOR_SUPPORTS = (
    Support(Interface.MOVES, VectorMoveParameters),
    Support(Interface.MOVE_ATTRIBUTES, VectorMoveParameters),
    Support(Interface.GENETIC_OPERATORS, VectorGeneticParameters, textbook={"coding": "binary"}),
    Support(Interface.VECTOR_SPACE),
    Support(Interface.RANDOM_SOLUTIONS),
)
VECTOR_OVERRIDES = (dataclasses.replace(ANNEALING, presets={"textbook": _ANNEALING_TEXTBOOK}), _HILL_CLIMBING)
AUTO = Algorithm(
    "auto",
    "Best available",
    "The strongest algorithm for this instance and budget.",
    select=lambda instance, budget: (HYBRID, Parameters()),
)
VECTOR_ALGORITHMS = (AUTO, *derive_algorithms(*VECTOR_SUPPORTS, overrides=VECTOR_OVERRIDES).values())
