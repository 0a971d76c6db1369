"""The routing algorithms, and the annealing parameters that `auto` selects."""

import dataclasses
from typing import Annotated

from solvers.algorithms.annealing.parameters import ANNEALING
from solvers.algorithms.registry import Interface, Support, derive_algorithms
from solvers.core.algorithm import Algorithm
from solvers.core.parameters import ParameterInfo, Parameters
from solvers.encodings.parameters import PermutationParameters
from solvers.encodings.segment_moves import SEGMENT_MOVES
from solvers.problems.routing.instance import RoutingInstance
from solvers.runs.budget import Budget, count_cores

MIN_DECOMPOSITION_SIZE = 700  # With fewer customers, independent chains outperform a decomposition.
DEFAULT_MERGES = 40
MERGES_PER_SECOND = 6
TEXTBOOK_ANNEALING = {"move": "or-opt", "first_state": "random", "cooling_rate": 0.998, "chains": 1}


class RoutingMoveParameters(Parameters, frozen=True):
    move: Annotated[
        str,
        ParameterInfo(
            "Move operator",
            "Ruin and recreate removes about ten neighbouring stops and reinserts each at its cheapest "
            "position, split if that is shorter. The other operators select any two stops and split nothing.",
            choices={"ruin-recreate": "Ruin and recreate", "swap": "Swap two stops", **SEGMENT_MOVES},
            is_basic=True,
        ),
    ] = "ruin-recreate"


class RoutingConstructionParameters(Parameters, frozen=True):
    fill_vans: Annotated[
        bool,
        ParameterInfo(
            "Fill every vehicle",
            "A vehicle returns to the depot only when it is full, splitting its last delivery if necessary. "
            "Otherwise, returning is an option once it is half full.",
        ),
    ] = False


GENERIC = derive_algorithms(
    Support(Interface.MOVES, RoutingMoveParameters, textbook={"move": "swap"}),
    Support(Interface.MOVE_ATTRIBUTES, RoutingMoveParameters, textbook={"move": "or-opt"}),
    Support(Interface.CONSTRUCTION, RoutingConstructionParameters, textbook={"fill_vans": True}),
    Support(Interface.GENETIC_OPERATORS, PermutationParameters, textbook={"mutation": "swap"}),
    Support(Interface.RANDOM_SOLUTIONS),
    overrides=[dataclasses.replace(ANNEALING, presets={"textbook": TEXTBOOK_ANNEALING})],
)


def _select_algorithm(instance: RoutingInstance, budget: Budget) -> tuple[Algorithm, Parameters]:
    annealing, changes = GENERIC["annealing"], dict[str, str | int](first_state="heuristic")
    if budget.target is not None:
        changes["first_cycle"] = 100 * len(instance.locations)
    elif len(instance.customers) >= MIN_DECOMPOSITION_SIZE and (budget.threads or count_cores()) > 1:
        merges = DEFAULT_MERGES if budget.time is None else int(MERGES_PER_SECOND * budget.time)
        changes["merges"] = min(merges, 3 * DEFAULT_MERGES)
    return annealing, annealing.create_parameters(changes=changes)


AUTO = Algorithm(
    "auto",
    "Best available",
    "Annealing by ruin and recreate on every core, at temperatures that follow the instance's scale.",
    plots=ANNEALING.plots,
    step_name=ANNEALING.step_name,
    select=_select_algorithm,
)
ALGORITHMS = (AUTO, *GENERIC.values())
