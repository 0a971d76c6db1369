"""The parameters, plots and pseudocode of hill climbing."""

from typing import Annotated

from solvers.algorithms.initial_state import InitialState
from solvers.algorithms.registry import Interface
from solvers.core.algorithm import COST_AGAINST_TIME, Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters
from solvers.text import Text


class HillClimbing(Parameters, frozen=True):
    rule: Annotated[
        str,
        ParameterInfo(
            "Pivoting rule",
            "Which improving neighbour to accept: the first one found, the best of all, or one drawn with a "
            "probability proportional to its gain.",
            choices={"first": "First improvement", "best": "Best improvement", "stochastic": "Stochastic"},
            is_basic=True,
        ),
    ] = "first"
    restarts: Annotated[
        int | None,
        ParameterInfo(
            "Restarts",
            "How many times to restart from a random solution after a local optimum.",
            minimum=0,
            maximum=1e12,
            none_label="until the budget ends",
            is_basic=True,
        ),
    ] = None
    first_state: InitialState = "automatic"
    samples: Annotated[
        int,
        ParameterInfo(
            "Neighbourhood sample size",
            "The number of random neighbours evaluated when the neighbourhood is too large to enumerate.",
            minimum=1,
            maximum=1e9,
        ),
    ] = 1000

    def get_step_sizes(self) -> tuple[float, float]:
        """Return the initial step size and its decay factor, for moves that have a size."""
        return 1.0, 1.0


COST_PLOT = Plot(
    "Cost against neighbours tried", "steps", "Neighbours", (("current", "Current"), ("best", "Best"))
)

HILL_CLIMBING = Algorithm(
    "hill-climbing",
    "Hill climbing",
    "Moves to a better neighbour until there is none. That is a local optimum, and not always the best one.",
    HillClimbing,
    "solvers.algorithms.hill_climbing.search:create_searches",
    presets={"textbook": {"rule": "best", "restarts": 0, "first_state": "random"}},
    plots=(COST_PLOT, COST_AGAINST_TIME),
    step_name="neighbours",
    pseudocode=(
        Text("s ← an initial solution"),
        Text("repeat until the budget ends:"),
        Text("  evaluate neighbours of s"),
        Text("  if one is better than s:"),
        Text("    s ← the one that the pivoting rule selects"),
        Text("  else s is a local optimum:"),
        Text("    stop, or restart from a random solution"),
    ),
    # The other rules evaluate the selected neighbour a second time, which is not a step.
    counts_evaluations=lambda parameters: parameters.rule == "first",
)
ALGORITHMS = {Interface.MOVES: (HILL_CLIMBING,)}
