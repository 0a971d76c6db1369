"""The parameters that select an encoding's operators. This module imports no kernels."""

from typing import Annotated

from solvers.core.parameters import ParameterInfo, Parameters

PermutationMutation = Annotated[
    str,
    ParameterInfo(
        "Mutation",
        "The random move applied to a mutated offspring.",
        choices={
            "swap": "Swap two",
            "reverse": "Reverse a segment (inversion)",
            "exchange": "Exchange two segments",
        },
    ),
]


class PermutationParameters(Parameters, frozen=True):
    """The fields that `create_permutation_coding` reads."""

    crossover: Annotated[
        str,
        ParameterInfo(
            "Crossover",
            "Both copy a segment from one parent. Order crossover fills the rest in the other's order; "
            "partially mapped crossover preserves as many of the other's positions as it can.",
            choices={"order": "Order (OX)", "partially-mapped": "Partially mapped (PMX)"},
        ),
    ] = "order"
    mutation: PermutationMutation = "exchange"
