"""The parameters, plots and pseudocode of tabu search."""

from typing import Annotated

from solvers.algorithms.initial_state import InitialState
from solvers.algorithms.registry import Interface
from solvers.algorithms.search_count import SearchCount
from solvers.core.algorithm import COST_AGAINST_TIME, Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters
from solvers.text import Text

MAX_TENURE = 10_000


class TabuSearch(Parameters, frozen=True):
    tenure: Annotated[
        int | None,
        ParameterInfo(
            "Tabu tenure",
            "The number of iterations for which an attribute that a move removed may not be added again. "
            "With 0, nothing is tabu.",
            minimum=0,
            maximum=MAX_TENURE,
            is_basic=True,
        ),
    ] = None
    tenure_rule: Annotated[
        str,
        ParameterInfo(
            "Tenure rule",
            "A random tenure is drawn for each move, from half to one and a half times the tabu tenure. It "
            "breaks the cycles that a fixed tenure can fall into.",
            choices={"random": "Random", "fixed": "Fixed"},
        ),
    ] = "random"
    aspiration: Annotated[
        bool,
        ParameterInfo("Aspiration", "Allow a tabu move if it gives the best solution so far.", is_basic=True),
    ] = True
    candidates: Annotated[
        int | None,
        ParameterInfo(
            "Candidate moves",
            "The number of random moves that an iteration evaluates. If the neighbourhood is no larger, it "
            "evaluates every move. Automatic samples only a large neighbourhood.",
            minimum=1,
            maximum=1e12,
            is_basic=True,
        ),
    ] = None
    stagnation_limit: Annotated[
        int | None,
        ParameterInfo(
            "Iterations before diversifying",
            "After this many iterations without a new best solution, make some random moves that are not "
            "tabu. 0 never does.",
            minimum=0,
            maximum=1e12,
        ),
    ] = None
    iterations: Annotated[
        int | None,
        ParameterInfo(
            "Iterations", "End after this many iterations.", minimum=1, maximum=1e15, none_label="no limit"
        ),
    ] = None
    first_state: InitialState = "automatic"
    searches: SearchCount = None


TEXTBOOK = {
    "tenure": 7,
    "tenure_rule": "fixed",
    "stagnation_limit": 0,
    "iterations": 300,
    "first_state": "random",
    "searches": 1,
}
COST_PLOT = Plot(
    "Cost against iterations", "iteration", "Iterations", (("current", "Current"), ("best", "Best"))
)
MOVE_PLOT = Plot(
    "What the iterations did",
    "iteration",
    "Iterations",
    (("blocked", "Best move was tabu"), ("worsening", "Worsened"), ("aspiration", "Aspired")),
    is_percentage=True,
)

TABU_SEARCH = Algorithm(
    "tabu-search",
    "Tabu search",
    "Always takes the best candidate move, even a worsening one, but may not undo its recent moves.",
    TabuSearch,
    "solvers.algorithms.tabu_search.search:create_searches",
    presets={"textbook": TEXTBOOK},
    plots=(COST_PLOT, MOVE_PLOT, COST_AGAINST_TIME),
    step_name="candidates",
    statistic_labels={"Iterations": "Iterations"},
    pseudocode=(
        Text("s ← an initial solution; the tabu list is empty"),
        Text("repeat until the budget ends:"),
        Text("  evaluate the candidate moves of s"),
        Text("  drop each move that adds a tabu attribute,"),
        Text("    unless it gives a new best (aspiration)"),
        Text("  apply the best remaining move, even if worse"),
        Text("  make the attributes that it removed tabu"),
        Text("  reduce the older tenures by 1"),
        Text("  after long stagnation, make random moves"),
    ),
    counts_evaluations=lambda parameters: True,
)
ALGORITHMS = {Interface.MOVE_ATTRIBUTES: (TABU_SEARCH,)}
