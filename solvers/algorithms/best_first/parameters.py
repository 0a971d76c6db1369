"""The parameters and plots of the state-space searches."""

import dataclasses
from typing import Annotated

from solvers.algorithms.best_first import pseudocode
from solvers.algorithms.registry import Interface
from solvers.core.algorithm import Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters


class BestFirst(Parameters, frozen=True):
    memory: Annotated[
        float,
        ParameterInfo(
            "Memory limit (MB)", "The search stops before its nodes exceed this.", minimum=1, maximum=16_000
        ),
    ] = 2000

    def get_weights(self) -> tuple[float, float]:
        """Return the weights of g and h in the evaluation function f."""
        return 1, 0


class BreadthFirst(BestFirst, frozen=True):
    """Expands the oldest node, and tests for the goal when a node is generated."""


class Greedy(BestFirst, frozen=True):
    def get_weights(self) -> tuple[float, float]:
        return 0, 1


class AStar(BestFirst, frozen=True):
    weight: Annotated[
        float,
        ParameterInfo(
            "Heuristic weight",
            "f = g + weight × h. Above 1 the heuristic is no longer admissible: the search is faster, and "
            "its solution is at most this many times the optimal length.",
            minimum=0,
            maximum=20,
            is_basic=True,
        ),
    ] = 1.0

    def get_weights(self) -> tuple[float, float]:
        return 1, self.weight


class IdaStar(Parameters, frozen=True):
    recall: Annotated[
        float,
        ParameterInfo(
            "Transposition table (MB)",
            "Memory for recently visited states, which are not searched again. 0 stores only the path.",
            minimum=0,
            maximum=4000,
        ),
    ] = 1


EXPANDED_PLOT = Plot("Nodes expanded", "seconds", "Seconds", (("expanded", "Expanded"),))
FRONTIER_PLOT = Plot("Frontier size", "steps", "Nodes generated", (("frontier", "Open nodes"),))
BOUND_PLOT = Plot("The f bound", "steps", "Nodes generated", (("f", "f"),))
PRIORITY_PLOT = Plot("f of the node expanded", "steps", "Nodes generated", (("f", "f"),))
DEPTH_PLOT = Plot("Length of the path", "steps", "Nodes generated", (("frontier", "Nodes"),))
STATISTIC_LABELS = {key: key for key in ("Expanded", "Peak memory (MB)", "Branching factor")}

A_STAR = Algorithm(
    "a-star",
    "A*",
    "Expands the node with the least evaluation function f = g + h. It is optimal, since h is admissible.",
    AStar,
    "solvers.algorithms.best_first.search:create_searches",
    plots=(BOUND_PLOT, FRONTIER_PLOT, EXPANDED_PLOT),
    step_name="nodes",
    statistic_labels=STATISTIC_LABELS,
    pseudocode=pseudocode.A_STAR,
)
WEIGHTED_A_STAR = dataclasses.replace(
    A_STAR,
    name="weighted-a-star",
    title="Weighted A*",
    summary="A* with a larger weight on the heuristic h than on g: far fewer nodes, for a longer solution.",
    presets={"default": {"weight": 2}},
    plots=(PRIORITY_PLOT, FRONTIER_PLOT, EXPANDED_PLOT),
    pseudocode=pseudocode.WEIGHTED_A_STAR,
)
GREEDY = dataclasses.replace(
    A_STAR,
    name="greedy",
    title="Greedy best-first",
    summary="Expands the node with the least heuristic h, whatever its path cost g. Not optimal.",
    parameters=Greedy,
    plots=(PRIORITY_PLOT, FRONTIER_PLOT, EXPANDED_PLOT),
    pseudocode=pseudocode.GREEDY,
)
UNIFORM_COST = dataclasses.replace(
    A_STAR,
    name="uniform-cost",
    title="Uniform cost",
    summary="A* without a heuristic: expands the node with the least g. It is optimal, and slow.",
    parameters=BestFirst,
    pseudocode=pseudocode.UNIFORM_COST,
)
BREADTH_FIRST = dataclasses.replace(
    A_STAR,
    name="breadth-first",
    title="Breadth first",
    summary="Expands nodes in the order of their generation, level by level. It is optimal, and slow.",
    parameters=BreadthFirst,
    pseudocode=pseudocode.BREADTH_FIRST,
)
IDA_STAR = Algorithm(
    "ida-star",
    "IDA*",
    "Searches depth first up to a bound on f, and raises it until it succeeds. Optimal in little memory.",
    IdaStar,
    "solvers.algorithms.best_first.ida_star:create_searches",
    plots=(BOUND_PLOT, DEPTH_PLOT, EXPANDED_PLOT),
    step_name="nodes",
    statistic_labels=STATISTIC_LABELS,
    pseudocode=pseudocode.IDA_STAR,
)
ALGORITHMS = {
    Interface.HEURISTIC_STATE_SPACE: (A_STAR, WEIGHTED_A_STAR, GREEDY, IDA_STAR),
    Interface.STATE_SPACE: (UNIFORM_COST, BREADTH_FIRST),
}
