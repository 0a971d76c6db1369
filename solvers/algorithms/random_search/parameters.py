"""The parameters, plots and pseudocode of random search."""

from typing import Annotated

from solvers.algorithms.registry import Interface
from solvers.algorithms.search_count import SearchCount
from solvers.core.algorithm import COST_AGAINST_TIME, Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters
from solvers.text import Text


class RandomSearch(Parameters, frozen=True):
    samples: Annotated[
        int | None,
        ParameterInfo(
            "Samples",
            "End after each search has drawn this many solutions.",
            minimum=1,
            maximum=1e15,
            none_label="no limit",
            is_basic=True,
        ),
    ] = None
    searches: SearchCount = None


COST_PLOT = Plot(
    "Cost against solutions drawn", "steps", "Solutions", (("best", "Best"), ("current", "Drawn"))
)

RANDOM_SEARCH = Algorithm(
    "random-search",
    "Random search",
    "Draws independent random solutions and keeps the best: the baseline that any algorithm should beat.",
    RandomSearch,
    "solvers.algorithms.random_search.search:create_searches",
    presets={"textbook": {"samples": 1000, "searches": 1}},
    plots=(COST_PLOT, COST_AGAINST_TIME),
    step_name="solutions",
    pseudocode=(
        Text("best ← a random solution"),
        Text("repeat until the budget ends:"),
        Text("  s ← a random solution"),
        Text("  if cost(s) < cost(best):"),
        Text("    best ← s"),
    ),
    counts_evaluations=lambda parameters: True,
)
ALGORITHMS = {Interface.RANDOM_SOLUTIONS: (RANDOM_SEARCH,)}
