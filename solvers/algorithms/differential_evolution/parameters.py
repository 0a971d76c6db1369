"""The parameters, plots and pseudocode of differential evolution."""

from typing import Annotated

from solvers.algorithms.registry import Interface
from solvers.algorithms.vectors import parameters as shared
from solvers.core.algorithm import COST_AGAINST_TIME, Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters
from solvers.text import Text

_CLASSIC = {"strategy": ("rand-1-bin", "best-1-bin")}


class DifferentialEvolution(Parameters, frozen=True):
    strategy: Annotated[
        str,
        ParameterInfo(
            "Strategy",
            "The base point, to which the difference is added, is a random individual or the best. L-SHADE "
            "moves the target towards one of the best, learns F and CR from its successes, and shrinks the "
            "population.",
            choices={"l-shade": "L-SHADE", "rand-1-bin": "rand/1/bin", "best-1-bin": "best/1/bin"},
            is_basic=True,
        ),
    ] = "l-shade"
    population: Annotated[
        int | None,
        ParameterInfo(
            "Population size",
            "The individuals in the first generation.",
            minimum=4,
            maximum=shared.MAX_POPULATION,
            is_basic=True,
        ),
    ] = None
    scale_factor: Annotated[
        float,
        ParameterInfo(
            "Scale factor F",
            "The difference vector is multiplied by this.",
            above=0,
            maximum=2,
            is_basic=True,
            applies_when=_CLASSIC,
        ),
    ] = 0.8
    crossover_rate: Annotated[
        float,
        ParameterInfo(
            "Crossover rate CR",
            "The probability that the trial point takes a variable from the mutant. It takes at least one.",
            minimum=0,
            maximum=1,
            is_basic=True,
            applies_when=_CLASSIC,
        ),
    ] = 0.9
    generations: shared.Generations = None
    restarts: shared.Restarts = None
    local_search: shared.LocalSearch = True


SPREAD_PLOT = Plot(
    "Spread, relative to the range",
    "steps",
    "Evaluations",
    (("spread", "Distance from the best"),),
    log_y=True,
)
CONTROL_PLOT = Plot(
    "F and CR",
    "steps",
    "Evaluations",
    (("scale_factor", "Scale factor F"), ("crossover_rate", "Crossover rate CR")),
)
DIFFERENTIAL_EVOLUTION = Algorithm(
    "differential-evolution",
    "Differential evolution",
    "Adds the difference between two individuals to a third, so its steps follow the population's shape.",
    DifferentialEvolution,
    "solvers.algorithms.differential_evolution.search:create_searches",
    presets={"textbook": {"strategy": "rand-1-bin", "generations": 1000, **shared.SINGLE_RUN}},
    plots=(shared.COST_PLOT, SPREAD_PLOT, CONTROL_PLOT, COST_AGAINST_TIME),
    step_name="evaluations",
    statistic_labels=shared.STATISTIC_LABELS,
    pseudocode=(
        Text("Draw a random population"),
        Text("Repeat, for each target x:"),
        Text("  Select a base point and two individuals a, b"),
        Text("  mutant ← base + F (a − b)"),
        Text("  trial ← each variable from the mutant with probability CR, else from x"),
        Text("  If f(trial) ≤ f(x): x ← trial"),
        shared.RESTART_LINE,
    ),
    counts_evaluations=lambda parameters: True,
)
ALGORITHMS = {Interface.VECTOR_SPACE: (DIFFERENTIAL_EVOLUTION,)}
