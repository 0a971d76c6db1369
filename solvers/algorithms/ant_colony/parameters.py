"""The ant colony's parameters and plots."""

from typing import Annotated

from solvers.algorithms.ant_colony.pseudocode import PSEUDOCODE
from solvers.algorithms.registry import Interface
from solvers.core.algorithm import COST_AGAINST_TIME, Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters


class AntColony(Parameters, frozen=True):
    variant: Annotated[
        str,
        ParameterInfo(
            "Variant",
            "Which ants deposit pheromone. Ant System: every ant. Elitist: the best-so-far solution as well. "
            "Ant Colony System: only that one, with a local update by every ant. MAX-MIN: only the best, "
            "with the pheromone bounded by τmin and τmax.",
            choices={
                "ant-system": "Ant System",
                "elitist": "Elitist",
                "colony-system": "Ant Colony System",
                "max-min": "MAX-MIN",
            },
            is_basic=True,
        ),
    ] = "max-min"
    ants: Annotated[
        int,
        ParameterInfo(
            "Ants", "Solutions built between two pheromone updates.", minimum=1, maximum=1e6, is_basic=True
        ),
    ] = 20
    alpha: Annotated[
        float,
        ParameterInfo(
            "Pheromone exponent α",
            "The exponent of the pheromone τ in an option's weight.",
            minimum=0,
            maximum=100,
            is_basic=True,
        ),
    ] = 1.0
    beta: Annotated[
        float,
        ParameterInfo(
            "Heuristic exponent β",
            "The exponent of the heuristic value η, such as 1 / distance, in an option's weight.",
            minimum=0,
            maximum=100,
            is_basic=True,
        ),
    ] = 2.0
    evaporation: Annotated[
        float,
        ParameterInfo(
            "Evaporation rate ρ",
            "The fraction of the pheromone that evaporates in each iteration.",
            minimum=0,
            maximum=1,
            is_basic=True,
        ),
    ] = 0.2
    iterations: Annotated[
        int | None,
        ParameterInfo(
            "Iterations", "End after this many iterations.", minimum=1, maximum=1e9, none_label="no limit"
        ),
    ] = None
    candidates: Annotated[
        int | None,
        ParameterInfo(
            "Candidate list size",
            "Ants choose among this many nearest options. Large instances always use a candidate list.",
            minimum=1,
            maximum=1000,
            none_label="all",
        ),
    ] = 12
    local_search: Annotated[
        bool, ParameterInfo("Local search", "Improve every ant's solution to a local optimum.")
    ] = True
    first_pheromone: Annotated[
        float | None,
        ParameterInfo(
            "Initial pheromone τ0",
            "The pheromone on every trail at the start. Automatic derives it from the variant and the costs.",
            minimum=1e-100,
            maximum=1e100,
        ),
    ] = None
    elite_weight: Annotated[
        float | None,
        ParameterInfo(
            "Elite weight",
            "The best-so-far solution deposits as much pheromone as this many ants.",
            minimum=0,
            maximum=1e6,
            none_label="as the ants",
            applies_when={"variant": ("elitist",)},
        ),
    ] = None
    greed: Annotated[
        float,
        ParameterInfo(
            "Exploitation probability q0",
            "The probability that an ant takes the option of maximum weight instead of drawing one.",
            minimum=0,
            maximum=1,
            applies_when={"variant": ("colony-system",)},
        ),
    ] = 0.9
    wear: Annotated[
        float,
        ParameterInfo(
            "Local evaporation rate",
            "The fraction by which an ant moves the pheromone of the trails that it used towards τ0.",
            minimum=0,
            maximum=1,
            applies_when={"variant": ("colony-system",)},
        ),
    ] = 0.1
    detours: Annotated[
        float,
        ParameterInfo(
            "Expected deviations (sets τmin)",
            "About how many times an ant deviates from the best solution once the pheromone has converged.",
            above=0,
            maximum=1e6,
            applies_when={"variant": ("max-min",)},
        ),
    ] = 8.0
    colonies: Annotated[
        int | None,
        ParameterInfo(
            "Colonies",
            "The number of independent colonies. With a fixed number, the result does not depend on the "
            "number of threads.",
            minimum=1,
            maximum=1000,
            none_label="one a thread",
        ),
    ] = None


TEXTBOOK = {
    "variant": "ant-system",
    "ants": 50,
    "alpha": 1,
    "beta": 5,
    "evaporation": 0.3,
    "first_pheromone": 1,
    "iterations": 200,
    "candidates": None,
    "local_search": False,
    "colonies": 1,
}

ITERATION_PLOT = Plot(
    "Cost by iteration", "iteration", "Iteration", (("best", "Best"), ("iteration_best", "Iteration's best"))
)

ANT_COLONY = Algorithm(
    "ant-colony",
    "Ant colony",
    "Ants build solutions choice by choice, guided by the pheromone that good solutions have deposited.",
    AntColony,
    "solvers.algorithms.ant_colony.search:create_searches",
    presets={"textbook": TEXTBOOK},
    plots=(ITERATION_PLOT, COST_AGAINST_TIME),
    step_name="ants",
    pseudocode=PSEUDOCODE,
    counts_evaluations=lambda parameters: not parameters.local_search,
)
ALGORITHMS = {Interface.CONSTRUCTION: (ANT_COLONY,)}
