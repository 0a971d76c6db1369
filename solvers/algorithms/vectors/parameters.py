"""The parameters, plots and pseudocode that the searches of real vectors share."""

from typing import Annotated

from solvers.algorithms.registry import Interface
from solvers.core.algorithm import Algorithm, Plot
from solvers.core.parameters import ParameterInfo
from solvers.text import Text

MAX_POPULATION = 10_000

Restarts = Annotated[
    int | None,
    ParameterInfo(
        "Restarts",
        "How many times to start again with a new population, once the last has converged.",
        minimum=0,
        maximum=1e12,
        none_label="until the budget ends",
    ),
]
LocalSearch = Annotated[
    bool,
    ParameterInfo(
        "Final local search",
        "Refine the best point of each population by BFGS, or by sequential quadratic programming if the "
        "constraints are formulas.",
    ),
]
Generations = Annotated[
    int | None,
    ParameterInfo(
        "Generations",
        "A population ends after this many generations.",
        minimum=1,
        maximum=1e12,
        none_label="no limit",
    ),
]

SINGLE_RUN = {"restarts": 0, "local_search": False}
RESTART_LINE = Text("Optionally, refine the best point by local search and restart")
STATISTIC_LABELS = {"restarts": Text("Restarts")}
COST_PLOT = Plot(
    "Cost against evaluations",
    "steps",
    "Evaluations",
    (("best", "Best"), ("median", "Median of the population")),
)
ALGORITHMS: dict[Interface, tuple[Algorithm, ...]] = {}
