"""The parameters, plots and pseudocode of CMA-ES."""

from typing import Annotated

from solvers.algorithms.registry import Interface
from solvers.algorithms.vectors import parameters as shared
from solvers.core.algorithm import COST_AGAINST_TIME, Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters
from solvers.text import Text


class CmaEs(Parameters, frozen=True):
    population: Annotated[
        int | None,
        ParameterInfo(
            "Population size",
            "The samples in each generation of the first run. Automatic is 4 + 3 ln n for n variables.",
            minimum=4,
            maximum=shared.MAX_POPULATION,
            is_basic=True,
        ),
    ] = None
    step_size: Annotated[
        float,
        ParameterInfo(
            "Initial step size",
            "The initial standard deviation, as a fraction of each variable's range.",
            minimum=1e-12,
            maximum=1,
            is_basic=True,
        ),
    ] = 0.2
    covariance: Annotated[
        str,
        ParameterInfo(
            "Covariance matrix",
            "A full matrix lets the sampling ellipse turn in any direction. With a diagonal one, its axes "
            "stay parallel to the variables. Above 200 variables it is always diagonal.",
            choices={"full": "Full", "diagonal": "Diagonal"},
            is_basic=True,
        ),
    ] = "full"
    active_update: Annotated[
        bool,
        ParameterInfo("Active update", "Also reduce the variance in the directions of the worst samples."),
    ] = True
    restarts: shared.Restarts = None
    population_growth: Annotated[
        float,
        ParameterInfo(
            "Population growth",
            "Each restart multiplies the population size by this (IPOP).",
            minimum=1,
            maximum=10,
        ),
    ] = 2
    local_search: shared.LocalSearch = True


AXES_PLOT = Plot(
    "Axes of the ellipse, relative to the range",
    "steps",
    "Evaluations",
    (("longest_axis", "Longest axis"), ("shortest_axis", "Shortest axis"), ("step_size", "Step size")),
    log_y=True,
)
SIZE_PLOT = Plot("Population size", "steps", "Evaluations", (("population_size", "Population size"),))
CMA_ES = Algorithm(
    "cma-es",
    "CMA-ES",
    "Samples from a normal distribution, and adapts its mean, size and shape to the best samples.",
    CmaEs,
    "solvers.algorithms.cma_es.search:create_searches",
    presets={"textbook": {"step_size": 0.3, "active_update": False, **shared.SINGLE_RUN}},
    plots=(shared.COST_PLOT, AXES_PLOT, SIZE_PLOT, COST_AGAINST_TIME),
    step_name="evaluations",
    statistic_labels=shared.STATISTIC_LABELS,
    pseudocode=(
        Text("Draw a mean m at random, and set C ← I"),
        Text("Repeat until converged:"),
        Text("  Sample λ points from N(m, σ² C), and rank them"),
        Text("  m ← the weighted mean of the better half"),
        Text("  Stretch C along their steps, and along the path of m"),
        Text("  Increase σ if that path is longer than a random walk, else reduce it"),
        shared.RESTART_LINE,
    ),
    counts_evaluations=lambda parameters: True,
)
ALGORITHMS = {Interface.VECTOR_SPACE: (CMA_ES,)}
