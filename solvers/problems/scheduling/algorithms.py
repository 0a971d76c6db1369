"""The scheduling algorithms, and the selection that `auto` makes among them."""

import dataclasses
from typing import Annotated

from solvers.algorithms.annealing.parameters import ANNEALING
from solvers.algorithms.registry import Interface, Support, derive_algorithms
from solvers.core.algorithm import COST_AGAINST_TIME, Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters
from solvers.encodings.parameters import PermutationParameters
from solvers.encodings.segment_moves import SEGMENT_MOVES
from solvers.errors import InputError
from solvers.problems.scheduling import pseudocode
from solvers.problems.scheduling.dispatching_rules import find_best_rule
from solvers.problems.scheduling.instance import SchedulingInstance
from solvers.runs.budget import Budget
from solvers.text import Text


class SequenceMoveParameters(Parameters, frozen=True):
    move: Annotated[
        str,
        ParameterInfo(
            "Move operator",
            "Swap and insertion swaps two jobs or reinserts one, usually over a short distance. The other "
            "operators select their positions anywhere in the sequence.",
            choices={"mix": "Swap and insertion", "swap": "Swap two jobs", **SEGMENT_MOVES},
            is_basic=True,
        ),
    ] = "mix"


TEXTBOOK_ANNEALING = {
    "first_state": "random",
    "first_temperature": 100,
    "cooling": "linear",
    "cooling_step": 20,
    "final_temperature": 60,
    "moves_per_level": 3,
    "chains": 1,
}
GENERIC = derive_algorithms(
    Support(Interface.MOVES, SequenceMoveParameters, textbook={"move": "swap"}),
    Support(Interface.MOVE_ATTRIBUTES, SequenceMoveParameters, textbook={"move": "swap"}),
    Support(Interface.GENETIC_OPERATORS, PermutationParameters, textbook={"mutation": "swap"}),
    Support(Interface.CONSTRUCTION),
    Support(Interface.RANDOM_SOLUTIONS),
    overrides=[dataclasses.replace(ANNEALING, presets={"textbook": TEXTBOOK_ANNEALING})],
)
COST_SERIES = (("best", "Best"), ("current", "Local optimum"))
ITERATED_LOCAL_SEARCH = Algorithm(
    "iterated-search",
    "Iterated local search",
    "Moves each job to its best position until none improves, then swaps a few at random and repeats.",
    search_factory="solvers.problems.scheduling.search.iterated_local_search:create_searches",
    plots=(Plot("Cost against jobs tried", "steps", "Jobs tried", COST_SERIES), COST_AGAINST_TIME),
    step_name="jobs tried",
    statistic_labels={"Kicks": Text("Perturbations")},
    pseudocode=pseudocode.ITERATED_LOCAL_SEARCH,
)


def _validate_exact(instance: SchedulingInstance, parameters: Parameters) -> None:
    if not find_best_rule(instance).is_optimal:
        text = Text("No dispatching rule is provably optimal for this instance. Select another algorithm.")
        raise InputError(text, "algorithm")


EXACT = Algorithm(
    "exact",
    "Exact (dispatching rule SPT/WSPT/EDD)",
    "Sorts the jobs by processing time, time per weight or due date, where that is provably optimal.",
    search_factory="solvers.problems.scheduling.search.exact:create_searches",
    plots=(),
    validate=_validate_exact,
    pseudocode=pseudocode.EXACT,
)


def _select_algorithm(instance: SchedulingInstance, budget: Budget) -> tuple[Algorithm, Parameters]:
    return (EXACT if find_best_rule(instance).is_optimal else ITERATED_LOCAL_SEARCH), Parameters()


AUTO = Algorithm(
    "auto",
    "Best available",
    "The strongest algorithm for this instance and budget.",
    select=_select_algorithm,
)
ALGORITHMS = (AUTO, *GENERIC.values(), ITERATED_LOCAL_SEARCH, EXACT)
