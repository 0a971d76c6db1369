"""The parameter that selects the initial solution of a trajectory search."""

from typing import Annotated

from solvers.core.parameters import ParameterInfo

MAX_RANDOM_START_SIZE = 200

InitialState = Annotated[
    str,
    ParameterInfo(
        "Initial solution",
        "Where the search starts, unless it continues from an earlier run. Automatic is random on a small "
        "instance and the construction heuristic on a large one.",
        choices={"automatic": "Automatic", "random": "Random", "heuristic": "Construction heuristic"},
    ),
]
