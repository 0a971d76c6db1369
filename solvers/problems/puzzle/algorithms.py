"""The puzzle's algorithms, and the selection that `auto` makes among them."""

import dataclasses
from typing import Annotated, Any

from solvers.algorithms.annealing.parameters import ACCEPTANCE_PLOT, ANNEALING, ENERGY_PLOT
from solvers.algorithms.best_first import parameters as best_first
from solvers.algorithms.hill_climbing.parameters import COST_PLOT, HILL_CLIMBING
from solvers.algorithms.parallel_tempering.parameters import PARALLEL_TEMPERING
from solvers.algorithms.random_search.parameters import RANDOM_SEARCH
from solvers.algorithms.registry import Interface, Support, derive_algorithms
from solvers.algorithms.tabu_search.parameters import TABU_SEARCH
from solvers.core.algorithm import COST_AGAINST_TIME, Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters
from solvers.core.search import Limits
from solvers.errors import InputError
from solvers.problems.puzzle import pseudocode
from solvers.problems.puzzle.instance import PuzzleInstance
from solvers.problems.puzzle.shape import Shape
from solvers.text import Text

MAX_SMALL_CELLS = 9  # A* solves any such board within milliseconds, without pattern databases.
MAX_PATTERN_CELLS = 25  # The largest board that pattern databases support.


class HeuristicParameters(Parameters, frozen=True):
    heuristic: Annotated[
        str,
        ParameterInfo(
            "Heuristic",
            "h, the estimate of the remaining moves. All are admissible: they never overestimate. Later ones "
            "are more informed. Automatic uses pattern databases on 10 to 16 cells, and linear conflict "
            "otherwise.",
            choices={
                "automatic": "Automatic",
                "none": "None",
                "misplaced": "Misplaced tiles",
                "manhattan": "Manhattan",
                "linear-conflict": "Linear conflict",
                "pattern-database": "Pattern databases",
            },
            is_basic=True,
        ),
    ] = "automatic"


class PuzzleMoveParameters(Parameters, frozen=True):
    first_state: Annotated[
        str,
        ParameterInfo(
            "Initial solution",
            "Where the search begins. The moves of a random walk count as part of the solution.",
            choices={"start": "The start board", "random": "After a random walk"},
        ),
    ] = "start"
    heuristic: Annotated[
        str,
        ParameterInfo(
            "Heuristic",
            "h, the estimate of the remaining moves, which this algorithm tries to reduce to 0.",
            choices={
                "misplaced": "Misplaced tiles",
                "manhattan": "Manhattan",
                "linear-conflict": "Linear conflict",
            },
            is_basic=True,
        ),
    ] = "manhattan"


def select_heuristic(shape: Shape) -> str:
    return "pattern-database" if MAX_SMALL_CELLS < shape.cell_count <= 16 else "linear-conflict"


def _validate_heuristic(instance: PuzzleInstance, parameters: Any) -> None:
    if parameters.heuristic == "pattern-database" and instance.shape.cell_count > MAX_PATTERN_CELLS:
        text = Text(
            "Pattern databases support up to {limit} cells, but the board has {count}. Use linear conflict.",
            limit=MAX_PATTERN_CELLS,
            count=instance.shape.cell_count,
        )
        raise InputError(text, "heuristic")


def _replace_textbook(algorithm: Algorithm, **values: Any) -> Algorithm:
    return dataclasses.replace(algorithm, presets={**algorithm.presets, "textbook": values})


def _adapt_local_search(algorithm: Algorithm, title: str, **textbook: Any) -> Algorithm:
    """Give the plot of the current cost, which is h here, another `title`, and extend the textbook preset."""
    plots = tuple(
        dataclasses.replace(plot, title=title) if "current" in dict(plot.series) else plot
        for plot in algorithm.plots
        if plot is not COST_AGAINST_TIME
    )
    return dataclasses.replace(
        _replace_textbook(algorithm, **{**algorithm.presets["textbook"], **textbook}), plots=plots
    )


def _select_algorithm(instance: PuzzleInstance, budget: Limits) -> tuple[Algorithm, Parameters]:
    is_small = instance.shape.cell_count <= MAX_SMALL_CELLS
    algorithm = GENERIC["a-star"] if is_small and budget.steps is None else ANYTIME
    return algorithm, algorithm.parameters()


_ANNEALING_TEXTBOOK = {
    "first_temperature": 5,
    "cooling_rate": 0.95,
    "final_temperature": 0.1,
    "moves_per_level": 100,
    "chains": 1,
}
_ANNEALING_PLOTS = dataclasses.replace(ENERGY_PLOT, title="h against temperature"), ACCEPTANCE_PLOT
_HILL_CLIMBING = dataclasses.replace(
    _replace_textbook(HILL_CLIMBING, rule="best", restarts=0, heuristic="misplaced"),
    plots=(dataclasses.replace(COST_PLOT, title="h against neighbours tried"),),
)
GENERIC = derive_algorithms(
    Support(
        Interface.HEURISTIC_STATE_SPACE, HeuristicParameters, {"heuristic": "misplaced"}, _validate_heuristic
    ),
    Support(Interface.STATE_SPACE),
    Support(Interface.MOVES, PuzzleMoveParameters),
    Support(Interface.MOVE_ATTRIBUTES, PuzzleMoveParameters),
    Support(Interface.RANDOM_SOLUTIONS),
    overrides=[
        _replace_textbook(best_first.WEIGHTED_A_STAR, heuristic="manhattan", weight=2),
        _replace_textbook(best_first.IDA_STAR, heuristic="manhattan", recall=0),
        dataclasses.replace(ANNEALING, presets={"textbook": _ANNEALING_TEXTBOOK}, plots=_ANNEALING_PLOTS),
        _HILL_CLIMBING,
        _adapt_local_search(PARALLEL_TEMPERING, "h against moves", first_state="start"),
        _adapt_local_search(TABU_SEARCH, "h against iterations", first_state="start"),
        _adapt_local_search(RANDOM_SEARCH, "h against solutions drawn"),
    ],
)
ANYTIME = Algorithm(
    "anytime",
    "Beam search with IDA*",
    "Solves row by row, shortens that by beam searches of increasing width, and runs IDA* for a proof.",
    search_factory="solvers.problems.puzzle.search.anytime:create_searches",
    plots=(
        Plot("Moves against time", "seconds", "Seconds", (("best", "Best"), ("f", "Proved bound"))),
        best_first.BOUND_PLOT,
        best_first.EXPANDED_PLOT,
    ),
    step_name="nodes",
    statistic_labels=best_first.A_STAR.statistic_labels,
    pseudocode=pseudocode.ANYTIME,
)
AUTO = Algorithm(
    "auto",
    "Best available",
    "Optimal up to 4×4 and on nearly solved boards; otherwise as short as the budget allows.",
    select=_select_algorithm,
)
ALGORITHMS = (AUTO, *GENERIC.values(), ANYTIME)
