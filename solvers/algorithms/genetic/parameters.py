"""The genetic algorithm's parameters and plots."""

from typing import Annotated, Self

import msgspec

from solvers.algorithms.genetic.pseudocode import PSEUDOCODE
from solvers.algorithms.registry import Interface
from solvers.core.algorithm import COST_AGAINST_TIME, Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters
from solvers.errors import InputError
from solvers.text import Text

DEFAULT_POPULATION_SIZE = 40
MAX_SIZE_WITHOUT_LOCAL_SEARCH = 12


class Genetic(Parameters, frozen=True):
    population: Annotated[
        int | None,
        ParameterInfo(
            "Population size",
            "The individuals in each generation.",
            minimum=2,
            maximum=100_000,
            is_basic=True,
        ),
    ] = None
    selection: Annotated[
        str,
        ParameterInfo(
            "Selection",
            "How parents are selected: as the fittest of a random sample, in proportion to rank, or in "
            "proportion to fitness, which is the margin by which a cost is better than the worst.",
            choices={"tournament": "Tournament", "rank": "Rank", "roulette": "Roulette"},
            is_basic=True,
        ),
    ] = "tournament"
    tournament: Annotated[
        int,
        ParameterInfo(
            "Tournament size",
            "A larger tournament gives a higher selection pressure.",
            minimum=1,
            maximum=1000,
            applies_when={"selection": ("tournament",)},
        ),
    ] = 2
    crossover_rate: Annotated[
        float,
        ParameterInfo(
            "Crossover rate",
            "The probability pc that an offspring recombines two parents instead of copying one.",
            minimum=0,
            maximum=1,
        ),
    ] = 0.9
    mutation_rate: Annotated[
        float,
        ParameterInfo(
            "Mutation rate",
            "The probability pm of mutating an offspring.",
            minimum=0,
            maximum=1,
            is_basic=True,
        ),
    ] = 0.2
    replacement: Annotated[
        str,
        ParameterInfo(
            "Replacement",
            "The offspring replace the whole generation, or each replaces its nearer parent if it is fitter, "
            "which preserves diversity.",
            choices={"generational": "Generational", "crowding": "Deterministic crowding"},
        ),
    ] = "crowding"
    elites: Annotated[
        int,
        ParameterInfo(
            "Elite count",
            "How many of the fittest individuals pass to the next generation unchanged.",
            minimum=0,
            maximum=100_000,
            applies_when={"replacement": ("generational",)},
        ),
    ] = 1
    local_search: Annotated[
        bool, ParameterInfo("Local search", "Improve every offspring to a local optimum.", is_basic=True)
    ] = True
    generations: Annotated[
        int | None,
        ParameterInfo(
            "Generations", "End after this many generations.", minimum=1, maximum=1e12, none_label="no limit"
        ),
    ] = None
    populations: Annotated[
        int | None,
        ParameterInfo(
            "Populations",
            "The number of independent populations. With a fixed number, the result does not depend on the "
            "number of threads.",
            minimum=1,
            maximum=1000,
            none_label="one a thread",
        ),
    ] = None

    def resolve_for_size(self, size: int) -> Self:
        """Resolve `local_search` for a model of `size`, if a problem has let it be automatic (None)."""
        if self.local_search is not None:
            return self
        if size > MAX_SIZE_WITHOUT_LOCAL_SEARCH:
            return msgspec.structs.replace(self, local_search=True)
        return msgspec.structs.replace(self, local_search=False, populations=self.populations or 1)

    @property
    def population_size(self) -> int:
        return self.population or DEFAULT_POPULATION_SIZE

    def validate(self) -> None:
        if self.replacement == "generational" and self.elites >= self.population_size:
            text = Text("elites must be less than the population size ({size}).", size=self.population_size)
            raise InputError(text, "elites")


TEXTBOOK = {
    "population": 100,
    "selection": "roulette",
    "crossover_rate": 0.8,
    "mutation_rate": 0.1,
    "replacement": "generational",
    "elites": 1,
    "local_search": False,
    "generations": 500,
    "populations": 1,
}

GENERATION_PLOT = Plot(
    "Cost by generation",
    "generation",
    "Generation",
    (("best", "Best"), ("leader", "Fittest"), ("mean", "Mean"), ("worst", "Worst")),
)
DIVERSITY_PLOT = Plot(
    "Diversity", "generation", "Generation", (("diversity", "Diversity"),), is_percentage=True
)

GENETIC = Algorithm(
    "genetic",
    "Genetic algorithm",
    "Evolves a population: fit solutions are crossed and mutated, and their offspring replace them.",
    Genetic,
    "solvers.algorithms.genetic.factory:create_searches",
    presets={"textbook": TEXTBOOK},
    plots=(GENERATION_PLOT, DIVERSITY_PLOT, COST_AGAINST_TIME),
    step_name="offspring",
    pseudocode=PSEUDOCODE,
    counts_evaluations=lambda parameters: parameters.local_search is False,
)
ALGORITHMS = {Interface.GENETIC_OPERATORS: (GENETIC,)}
