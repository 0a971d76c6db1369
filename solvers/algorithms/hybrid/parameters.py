"""The declaration of the hybrid search."""

from solvers.algorithms.registry import Interface
from solvers.core.algorithm import COST_AGAINST_TIME, Algorithm, Plot
from solvers.text import Text

HYBRID = Algorithm(
    "hybrid",
    "Local search, CMA-ES and differential evolution",
    "Divides the budget among local search, CMA-ES and differential evolution, by their success.",
    search_factory="solvers.algorithms.hybrid.search:create_searches",
    plots=(
        Plot("Cost against points tried", "steps", "Points", (("best", "Best"), ("current", "This round"))),
        COST_AGAINST_TIME,
    ),
    step_name="points",
    statistic_labels={"Rounds": Text("Rounds")},
    pseudocode=(
        Text("Repeat the method that has used least of its share:"),
        Text("  Take the best of a few random points, and jump in single variables"),
        Text("  or run CMA-ES, with a larger population than before"),
        Text("  or run CMA-ES with small steps"),
        Text("  or run differential evolution, for longer than before"),
        Text("  Refine the result by BFGS or SQP"),
    ),
    counts_evaluations=lambda parameters: True,
)
ALGORITHMS = {Interface.VECTOR_SPACE: (HYBRID,)}
