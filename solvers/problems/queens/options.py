"""The keys of --with for N-queens."""

from typing import Annotated

from solvers.core.parameters import ParameterInfo, Parameters
from solvers.problems.queens.instance import MAX_QUEENS


class QueensOptions(Parameters, frozen=True):
    n: Annotated[
        int | None,
        ParameterInfo(
            "Queens", "The number n of queens.", minimum=1, maximum=MAX_QUEENS, none_label="as it is"
        ),
    ] = None
