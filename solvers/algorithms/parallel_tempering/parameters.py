"""The parameters, plots and pseudocode of parallel tempering."""

from typing import Annotated

from solvers.algorithms.annealing.parameters import MAX_TEMPERATURE
from solvers.algorithms.initial_state import InitialState
from solvers.algorithms.registry import Interface
from solvers.algorithms.search_count import SearchCount
from solvers.core.algorithm import Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters
from solvers.errors import InputError
from solvers.text import Text, format_number


class ParallelTempering(Parameters, frozen=True):
    replicas: Annotated[
        int | None,
        ParameterInfo(
            "Replicas",
            "The number of temperatures in the geometric ladder, each with one solution. A larger instance "
            "needs closer temperatures, or no exchange is accepted.",
            minimum=2,
            maximum=1000,
            is_basic=True,
        ),
    ] = None
    max_temperature: Annotated[
        float | None,
        ParameterInfo(
            "Highest temperature",
            "In the units of the cost. Automatic samples the instance.",
            above=0,
            maximum=MAX_TEMPERATURE,
            is_basic=True,
        ),
    ] = None
    min_temperature: Annotated[
        float | None,
        ParameterInfo(
            "Lowest temperature",
            "In the units of the cost. Automatic samples the instance.",
            above=0,
            maximum=MAX_TEMPERATURE,
            is_basic=True,
        ),
    ] = None
    moves_per_exchange: Annotated[
        int | None,
        ParameterInfo(
            "Moves between exchanges",
            "The number of moves that each replica proposes between two rounds of exchanges.",
            minimum=1,
            maximum=1e12,
        ),
    ] = None
    burn_in: Annotated[
        float | None,
        ParameterInfo(
            "Burn-in fraction",
            "The fraction of the budget in which one chain cools down the ladder and leaves a replica at "
            "each temperature. Automatic is 0 on a small instance.",
            minimum=0,
            below=1,
        ),
    ] = None
    first_state: InitialState = "automatic"
    searches: SearchCount = None

    def validate(self) -> None:
        low, high = self.min_temperature, self.max_temperature
        if low is not None and high is not None and low > high:
            text = Text(
                "The lowest temperature ({low}) must not exceed the highest temperature ({high}).",
                low=format_number(low),
                high=format_number(high),
            )
            raise InputError(text, "min_temperature")


LADDER_PLOT = Plot(
    "Temperature of each replica",
    "steps",
    "Moves",
    (("replica_1", "Replica 1"), ("replica_2", "2"), ("replica_3", "3"), ("replica_4", "4")),
    log_y=True,
)
COST_PLOT = Plot("Cost against moves", "steps", "Moves", (("best", "Best"), ("current", "Coldest replica")))
EXCHANGE_PLOT = Plot("Exchange rate", "steps", "Moves", (("exchanges", "Accepted"),), is_percentage=True)

PARALLEL_TEMPERING = Algorithm(
    "parallel-tempering",
    "Parallel tempering",
    "Runs a Metropolis chain at each of several fixed temperatures, and lets neighbours exchange them.",
    ParallelTempering,
    "solvers.algorithms.parallel_tempering.search:create_searches",
    presets={"textbook": {"burn_in": 0, "first_state": "random", "searches": 1}},
    plots=(LADDER_PLOT, COST_PLOT, EXCHANGE_PLOT),
    step_name="moves",
    statistic_labels={"Replicas": "Replicas", "Exchanges": "Exchanges"},
    pseudocode=(
        Text("choose a geometric ladder of temperatures"),
        Text("start one replica at each temperature"),
        Text("repeat until the budget ends:"),
        Text("  each replica makes Metropolis moves at its T"),
        Text("  for every second pair of adjacent temperatures:"),
        Text("    p ← exp((1/T cold − 1/T hot) (E cold − E hot))"),
        Text("    if a random draw is below p:"),
        Text("      the two replicas exchange temperatures"),
    ),
    counts_evaluations=lambda parameters: True,
)
ALGORITHMS = {Interface.MOVES: (PARALLEL_TEMPERING,)}
