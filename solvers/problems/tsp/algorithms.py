"""The algorithms for tours, and the rule by which `auto` selects one."""

import dataclasses
from typing import Annotated, Any

from solvers.algorithms.annealing.parameters import ANNEALING
from solvers.algorithms.genetic.parameters import GENETIC, Genetic
from solvers.algorithms.registry import Interface, Support, derive_algorithms
from solvers.core.algorithm import Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters, get_fields
from solvers.encodings.parameters import PermutationMutation
from solvers.encodings.segment_moves import SEGMENT_MOVES
from solvers.errors import InputError
from solvers.problems.tsp import pseudocode
from solvers.problems.tsp.instance import TourInstance
from solvers.runs.budget import Budget, count_cores
from solvers.text import Text, format_number

MAX_EXACT_SIZE = 200
MAX_HELD_KARP_SIZE = 18  # Above this, branch and cut is faster than dynamic programming.
MAX_AUTO_EXACT_SIZE, MIN_AUTO_EXACT_SECONDS = 60, 1
SECONDS_PER_CITY = 4e-5  # For a small population to converge on a small instance, on one core.
MAX_GENETIC_SIZE = 10_000  # Without a time limit. Above this, a population converges too slowly.
MIN_GENETIC_STEPS = 2000

TourCrossover = Annotated[
    str,
    ParameterInfo(
        "Crossover",
        "Edge assembly replaces one parent's edges on an AB-cycle with the other's. It is by far the "
        "strongest, and has its own selection, mutation and replacement: automatic selects it unless you "
        "change those. The other two copy a segment from one parent, and fill the rest in the other's order "
        "(OX) or from its positions (PMX).",
        choices={
            "automatic": "Automatic",
            "edge-assembly": "Edge assembly (EAX)",
            "order": "Order (OX)",
            "partially-mapped": "Partially mapped (PMX)",
        },
        is_basic=True,
    ),
]


class TourMoveParameters(Parameters, frozen=True):
    move: Annotated[
        str,
        ParameterInfo(
            "Move operator",
            "Neighbour-list moves connect a city to one of its nearest neighbours by 2-opt, Or-opt or 3-opt. "
            "The other operators draw their positions uniformly from the tour.",
            choices={
                "nearby": "Neighbour-list 2-opt, Or-opt and 3-opt",
                "swap": "Swap two cities",
                **SEGMENT_MOVES,
            },
            is_basic=True,
        ),
    ] = "nearby"


class TourOperatorParameters(Parameters, frozen=True):
    crossover: TourCrossover = "automatic"
    mutation: PermutationMutation = "exchange"


class TourGenetic(Genetic, frozen=True):
    crossover: TourCrossover = "automatic"
    mutation: PermutationMutation = "exchange"

    def validate(self) -> None:
        super().validate()
        if self.crossover == "edge-assembly" and (names := _list_eax_conflicts(self)):
            raise InputError(
                Text("{name} must have its default value with crossover=edge-assembly.", name=names[0]),
                names[0],
            )


def resolve_crossover(parameters: Any) -> str:
    if parameters.crossover != "automatic":
        return parameters.crossover
    return "order" if _list_eax_conflicts(parameters) else "edge-assembly"


def _list_eax_conflicts(parameters: Any) -> list[str]:
    """Return the names of the non-default parameters that edge assembly would ignore."""
    return [
        field.name
        for field in get_fields(TourGenetic)
        if field.name not in ("population", "populations", "generations", "crossover")
        and getattr(parameters, field.name, field.default) != field.default
    ]


TEXTBOOK_ANNEALING = {
    "first_state": "random",
    "first_temperature": 10_000,
    "cooling_rate": 0.997,
    "final_temperature": 1,
    "moves_per_level": 1,
    "chains": 1,
}
GENERIC = derive_algorithms(
    Support(Interface.MOVES, TourMoveParameters, {"move": "swap"}),
    Support(Interface.MOVE_ATTRIBUTES, TourMoveParameters, {"move": "reverse"}),
    Support(Interface.GENETIC_OPERATORS, TourOperatorParameters, {"crossover": "order", "mutation": "swap"}),
    Support(Interface.CONSTRUCTION),
    Support(Interface.RANDOM_SOLUTIONS),
    overrides=[
        dataclasses.replace(ANNEALING, presets={"textbook": TEXTBOOK_ANNEALING}),
        dataclasses.replace(GENETIC, parameters=TourGenetic),
    ],
)


class LinKernighan(Parameters, frozen=True):
    depth: Annotated[
        int,
        ParameterInfo(
            "Depth",
            "The maximum number of 3-opt moves in one chain. 1 is plain 3-opt.",
            minimum=1,
            maximum=50,
            is_basic=True,
        ),
    ] = 8
    kick: Annotated[
        int,
        ParameterInfo(
            "Perturbation range",
            "The maximum length of the random walk over neighbours between two cuts of a double bridge.",
            minimum=1,
            maximum=1000,
            is_basic=True,
        ),
    ] = 20


LIN_KERNIGHAN = Algorithm(
    "lin-kernighan",
    "Lin-Kernighan",
    "Follows long chains of edge exchanges to a local optimum, then repeatedly perturbs the tour with a "
    "double bridge and optimises it again.",
    LinKernighan,
    "solvers.problems.tsp.search.chained_lin_kernighan:create_searches",
    step_name="perturbations",
    pseudocode=pseudocode.LIN_KERNIGHAN,
)


def _validate_exact_size(instance: TourInstance, parameters: Parameters) -> None:
    if len(instance.locations) > MAX_EXACT_SIZE:
        text = Text(
            "The exact algorithm supports at most {limit} cities, but the instance has {count}: a proof "
            "could take hours. Select another algorithm; its result reports the gap to a lower bound.",
            limit=MAX_EXACT_SIZE,
            count=format_number(len(instance.locations)),
        )
        raise InputError(text, "algorithm")


EXACT = Algorithm(
    "exact",
    "Exact",
    "Proves the optimum: by dynamic programming up to 18 cities, and by branch and cut up to 200.",
    search_factory="solvers.problems.tsp.search.exact.factory:create_searches",
    plots=(Plot("Best tour and bound", "steps", "Steps", (("best", "Best"), ("bound", "Proved bound"))),),
    validate=_validate_exact_size,
    statistic_labels={"Branches": "Branches"},
    pseudocode=pseudocode.EXACT,
)


def _can_solve_exactly(instance: TourInstance, budget: Budget) -> bool:
    size = len(instance.locations)
    if size <= MAX_HELD_KARP_SIZE:
        return budget.steps is None or budget.steps >= 2**size
    has_time = budget.steps is None and (not budget.time or budget.time >= MIN_AUTO_EXACT_SECONDS)
    return size <= MAX_AUTO_EXACT_SIZE and instance.locations.is_symmetric and has_time


def _can_converge(size: int, budget: Budget) -> bool:
    """Return whether a useful population converges within `budget`. Otherwise a single tour is better."""
    if budget.time:
        return budget.time * (budget.threads or count_cores()) > SECONDS_PER_CITY * size * (1 + size / 3000)
    return size <= MAX_GENETIC_SIZE and (budget.steps is None or budget.steps >= MIN_GENETIC_STEPS)


def _select_algorithm(instance: TourInstance, budget: Budget) -> tuple[Algorithm, Parameters]:
    if _can_solve_exactly(instance, budget):
        return EXACT, Parameters()
    if _can_converge(len(instance.locations), budget):
        return GENERIC["genetic"], TourGenetic()
    return LIN_KERNIGHAN, LinKernighan()


AUTO = Algorithm(
    "auto",
    "Best available",
    "The strongest algorithm for this instance and budget.",
    select=_select_algorithm,
)
ALGORITHMS = (AUTO, *GENERIC.values(), LIN_KERNIGHAN, EXACT)
