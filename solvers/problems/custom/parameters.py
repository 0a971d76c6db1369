"""The operators that a user's problem adds to each algorithm, and the variables that each one suits."""

from typing import Annotated

from solvers.core.parameters import ParameterInfo
from solvers.encodings.real_parameters import (
    NOISES,
    VectorGeneticParameters,
    VectorHillClimbing,
    VectorMoveParameters,
)
from solvers.encodings.segment_moves import SEGMENT_MOVES
from solvers.problems.custom.program import Declaration

_DISCRETE_MOVES = {
    "automatic": "Automatic",
    "basic": "Simplest for the variables",
    "own": "Your own (apply_move)",
    "change": "Change one value",
    "step": "Step one value up or down",
    "swap": "Swap two values",
    **SEGMENT_MOVES,
}
# The kinds of variables for each choice of `move`, `mutation` and `crossover`. The others suit all.
_KINDS = {
    "change": ("binary", "integer"),
    "step": ("integer",),
    "swap": ("binary", "integer", "permutation"),
    **dict.fromkeys((*SEGMENT_MOVES, "order", "partially-mapped"), ("permutation",)),
    **dict.fromkeys((*NOISES, "self-adjusting", "temperature", "axes", "blend"), ("real",)),
    "one-point": ("binary", "integer", "real"),
}
OPERATOR_KEYS = ("move", "mutation", "crossover")


class CustomMoveParameters(VectorMoveParameters, frozen=True):
    move: Annotated[
        str,
        ParameterInfo(
            "Move operator",
            "Automatic is your apply_move if there is one. Otherwise it mixes the moves that suit the "
            "variables, favours those that succeed, and postpones a move that was recently far uphill.",
            choices={
                **_DISCRETE_MOVES,
                "self-adjusting": "Adaptive step size",
                **NOISES,
                "temperature": "T (u1 - u2)",
            },
            is_basic=True,
        ),
    ] = "automatic"


class CustomHillClimbing(VectorHillClimbing, frozen=True):
    move: Annotated[
        str,
        ParameterInfo(
            "Move operator",
            "Automatic is your apply_move if there is one, or else all the moves that suit the variables.",
            choices={**_DISCRETE_MOVES, "axes": "Along the axes", **NOISES},
            is_basic=True,
        ),
    ] = "automatic"


class CustomGeneticParameters(VectorGeneticParameters, frozen=True):
    crossover: Annotated[
        str,
        ParameterInfo(
            "Crossover",
            "Automatic is uniform for bits and integers, partially mapped for a permutation, and a blend for "
            "real variables.",
            choices={
                "automatic": "Automatic",
                "uniform": "Uniform",
                "one-point": "One point",
                "order": "Order (OX)",
                "partially-mapped": "Partially mapped (PMX)",
                "blend": "Blend (BLX-0.5)",
            },
        ),
    ] = "automatic"
    mutation: Annotated[
        str,
        ParameterInfo("Mutation", "The random move applied to a mutated offspring.", choices=_DISCRETE_MOVES),
    ] = "automatic"


def is_choice_supported(declaration: Declaration, key: str, choice: str) -> bool:
    """`key` is one of OPERATOR_KEYS."""
    kind = declaration.variables.kind
    if choice == "own":
        return "apply_move" in declaration.function_names and (key, kind) != ("mutation", "real")
    if (key, choice) == ("crossover", "uniform"):
        return kind in ("binary", "integer")
    return kind in _KINDS.get(choice, (kind,))


def is_parameter_supported(declaration: Declaration, key: str) -> bool:
    is_real = declaration.variables.kind == "real"
    return (
        not is_real if key == "mutation" else is_real or key not in ("amplitude", "shrink", "coding", "bits")
    )
