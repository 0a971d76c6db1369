"""The algorithms for N-queens."""

import dataclasses
from typing import Annotated, Any

from solvers.algorithms.annealing.parameters import ANNEALING
from solvers.algorithms.hill_climbing.parameters import HILL_CLIMBING
from solvers.algorithms.registry import Interface, Support, derive_algorithms
from solvers.core.algorithm import Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters
from solvers.encodings.parameters import PermutationParameters
from solvers.encodings.segment_moves import SEGMENT_MOVES
from solvers.errors import InputError
from solvers.problems.queens import pseudocode
from solvers.problems.queens.instance import QueensInstance
from solvers.text import Text, format_number

MAX_EXACT_SIZE = 32
MAX_COUNT_SIZE = 17
MAX_DEFAULT_COUNT_SIZE = 14
MAX_SEGMENT_MOVE_SIZE = 100_000  # For segment moves and crossovers, whose steps take O(n) time.


class BoardMoveParameters(Parameters, frozen=True):
    move: Annotated[
        str,
        ParameterInfo(
            "Move operator",
            "How a neighbour is generated. All but the move within a column permute the rows, so that queens "
            "can attack only along diagonals.",
            choices={
                "attacked": "Swap an attacked queen",
                "column": "Move within a column",
                "swap": "Swap two columns",
                **SEGMENT_MOVES,
            },
            is_basic=True,
        ),
    ] = "attacked"


class BoardOperatorParameters(PermutationParameters, frozen=True):
    local_search: Annotated[
        bool | None,
        ParameterInfo(
            "Local search",
            "Improve every offspring to a local optimum. That solves a small board before anything evolves, "
            "so up to 12 queens automatic omits it, and evolves one population unless you ask for more.",
            is_basic=True,
        ),
    ] = None


class MinConflicts(Parameters, frozen=True):
    placement: Annotated[
        str,
        ParameterInfo(
            "Initial placement",
            "Each column gets a free row: a safe one if a few draws find it, or the first that is drawn.",
            choices={"greedy": "Greedy", "random": "Random"},
            is_basic=True,
        ),
    ] = "greedy"
    repair: Annotated[
        str,
        ParameterInfo(
            "Repair",
            "An attacked queen swaps rows with another, or moves to the least attacked square of its column.",
            choices={"swap": "Swap two rows", "column": "Move within a column"},
            is_basic=True,
        ),
    ] = "swap"
    restarts: Annotated[
        int | None,
        ParameterInfo(
            "Restarts",
            "The number of restarts after repairs have stopped reducing the conflicts.",
            minimum=0,
            maximum=1e12,
            none_label="until the budget ends",
            is_basic=True,
        ),
    ] = None


class Backtracking(Parameters, frozen=True):
    count: Annotated[
        bool | None,
        ParameterInfo(
            "Count all",
            "Continue after the first solution, to count and list them all. Automatic does so up to 14 "
            "queens.",
            is_basic=True,
        ),
    ] = None


def _validate_exact(instance: QueensInstance, parameters: Backtracking) -> None:
    if instance.n > MAX_EXACT_SIZE:
        text = Text("Backtracking supports at most {limit} queens. Use min-conflicts.", limit=MAX_EXACT_SIZE)
        raise InputError(text, "algorithm")
    if instance.n > MAX_COUNT_SIZE and parameters.count:
        text = Text(
            "Counting supports at most {limit} queens: each additional queen multiplies the time by seven.",
            limit=MAX_COUNT_SIZE,
        )
        raise InputError(text, "count")


def _validate_move(instance: QueensInstance, parameters: Any) -> None:
    if instance.n > MAX_SEGMENT_MOVE_SIZE and parameters.move in SEGMENT_MOVES:
        limit = format_number(MAX_SEGMENT_MOVE_SIZE)
        raise InputError(Text("Segment moves support at most {limit} queens.", limit=limit), "move")


def _validate_genetic(instance: QueensInstance, parameters: Parameters) -> None:
    if instance.n > MAX_SEGMENT_MOVE_SIZE:
        text = Text(
            "The genetic algorithm supports at most {limit} queens. Use min-conflicts.",
            limit=format_number(MAX_SEGMENT_MOVE_SIZE),
        )
        raise InputError(text, "algorithm")


TEXTBOOK_ANNEALING = {
    "first_state": "random",
    "first_temperature": 10,
    "cooling_rate": 0.95,
    "final_temperature": 0.05,
    "moves_per_level": 20,
    "chains": 1,
}
TEXTBOOK_CLIMBING = {**HILL_CLIMBING.presets["textbook"], "move": "column"}
GENERIC = derive_algorithms(
    Support(Interface.MOVES, BoardMoveParameters, {"move": "swap"}, _validate_move),
    Support(Interface.MOVE_ATTRIBUTES, BoardMoveParameters, {"move": "swap"}, _validate_move),
    Support(Interface.GENETIC_OPERATORS, BoardOperatorParameters, {"mutation": "swap"}, _validate_genetic),
    Support(Interface.RANDOM_SOLUTIONS),
    overrides=[
        dataclasses.replace(ANNEALING, presets={"textbook": TEXTBOOK_ANNEALING}),
        dataclasses.replace(HILL_CLIMBING, presets={"textbook": TEXTBOOK_CLIMBING}),
    ],
)
PLACED_PLOT = Plot("Queens on the board", "steps", "Steps", (("placed", "Queens"),))
MIN_CONFLICTS = Algorithm(
    "min-conflicts",
    "Min-conflicts",
    "Places the queens greedily, then repeatedly moves an attacked queen so as to minimise the conflicts.",
    MinConflicts,
    "solvers.problems.queens.search.min_conflicts:create_searches",
    presets={"textbook": {"placement": "random", "repair": "column"}},
    plots=(
        Plot("Attacking pairs", "steps", "Steps", (("current", "Current"), ("best", "Best"))),
        PLACED_PLOT,
    ),
    statistic_labels={"Restarts": "Restarts"},
    pseudocode=pseudocode.MIN_CONFLICTS,
)
EXACT = Algorithm(
    "exact",
    "Exact (backtracking)",
    "Tries every safe square of each column, backtracking from dead ends, and so finds every solution.",
    Backtracking,
    "solvers.problems.queens.search.backtracking:create_searches",
    plots=(Plot("Solutions found", "steps", "Steps", (("solutions", "Solutions"),)), PLACED_PLOT),
    step_name="placements",
    validate=_validate_exact,
    statistic_labels={"Solutions": "Solutions", "Solutions so far": "Solutions so far"},
    pseudocode=pseudocode.BACKTRACKING,
)
AUTO = Algorithm(
    "auto",
    "Best available",
    "The strongest algorithm for this instance and budget.",
    select=lambda instance, budget: (MIN_CONFLICTS, MinConflicts()),
)

ALGORITHMS = (AUTO, *GENERIC.values(), MIN_CONFLICTS, EXACT)
