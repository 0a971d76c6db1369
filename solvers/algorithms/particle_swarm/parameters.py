"""The parameters, plots and pseudocode of particle swarm optimisation."""

from typing import Annotated

from solvers.algorithms.registry import Interface
from solvers.algorithms.vectors import parameters as shared
from solvers.core.algorithm import COST_AGAINST_TIME, Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters
from solvers.text import Text


class ParticleSwarm(Parameters, frozen=True):
    """The default weights are those of Clerc and Kennedy's constriction (2002)."""

    particles: Annotated[
        int | None,
        ParameterInfo(
            "Particles", "The size of the swarm.", minimum=2, maximum=shared.MAX_POPULATION, is_basic=True
        ),
    ] = None
    inertia: Annotated[
        float,
        ParameterInfo(
            "Inertia weight",
            "The fraction of its velocity that a particle keeps.",
            minimum=0,
            maximum=2,
            is_basic=True,
        ),
    ] = 0.7298
    cognitive: Annotated[
        float,
        ParameterInfo(
            "Cognitive weight",
            "The attraction towards the particle's personal best.",
            minimum=0,
            maximum=10,
            is_basic=True,
        ),
    ] = 1.49618
    social: Annotated[
        float,
        ParameterInfo(
            "Social weight",
            "The attraction towards the best point of the particle's neighbourhood.",
            minimum=0,
            maximum=10,
            is_basic=True,
        ),
    ] = 1.49618
    topology: Annotated[
        str,
        ParameterInfo(
            "Topology",
            "A particle's neighbourhood is the whole swarm, or itself and two others. In a ring a good point "
            "spreads slowly, so the swarm explores for longer.",
            choices={"global": "Global", "ring": "Ring"},
            is_basic=True,
        ),
    ] = "ring"
    generations: shared.Generations = None
    restarts: shared.Restarts = None
    local_search: shared.LocalSearch = True


SPREAD_PLOT = Plot(
    "Speed and spread, relative to the range",
    "steps",
    "Evaluations",
    (("speed", "Mean speed"), ("spread", "Distance from the best")),
    log_y=True,
)
PARTICLE_SWARM = Algorithm(
    "particle-swarm",
    "Particle swarm",
    "Particles move with inertia, attracted by their own best points and by those of their neighbours.",
    ParticleSwarm,
    "solvers.algorithms.particle_swarm.search:create_searches",
    presets={"textbook": {"particles": 30, "topology": "global", "generations": 200, **shared.SINGLE_RUN}},
    plots=(shared.COST_PLOT, SPREAD_PLOT, COST_AGAINST_TIME),
    step_name="evaluations",
    statistic_labels=shared.STATISTIC_LABELS,
    pseudocode=(
        Text("Give each particle a random position x and velocity v"),
        Text("Repeat, for each particle:"),
        Text("  g ← its neighbourhood's best at the generation's start"),
        Text("  v ← w v + c1 r1 (p − x) + c2 r2 (g − x)"),
        Text("  x ← x + v, within the bounds"),
        Text("  If f(x) ≤ f(p): its personal best p ← x"),
        shared.RESTART_LINE,
    ),
    counts_evaluations=lambda parameters: True,
)
ALGORITHMS = {Interface.VECTOR_SPACE: (PARTICLE_SWARM,)}
