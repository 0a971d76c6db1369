"""The explanations and the map overlay of branch and cut."""

import math

import numpy as np

from solvers.core.snapshot import Explanation
from solvers.locations.edge_weights import EdgeWeights
from solvers.problems.tsp import pseudocode
from solvers.problems.tsp.instance import Tour
from solvers.problems.tsp.search.exact.cuts import Cut, SupportGraph
from solvers.problems.tsp.search.undirected_graph import UndirectedGraph
from solvers.text import Text, format_number, summarise_names

INITIAL_TOUR = Explanation(
    Text("Find a short tour by Lin-Kernighan."),
    decision=Text("The rest of the run proves that none is shorter, or finds one that is."),
    pseudocode_lines=(pseudocode.FIND_TOUR,),
)


def create_overlay(graph: UndirectedGraph, support: SupportGraph) -> EdgeWeights:
    edges = support.edges % graph.data.node_count
    is_visible = (edges < graph.data.city_count).all(axis=1) & (edges[:, 0] != edges[:, 1])
    values = support.values[is_visible].astype(np.float32)
    return EdgeWeights(edges[is_visible].astype(np.int32), values, Text("Fractional tour"))


def explain_cuts(graph: UndirectedGraph, support: SupportGraph, cuts: list[Cut]) -> Explanation:
    """Describe the first of `cuts`, which is the most violated."""
    sets = cuts[0].sets
    cities, crossings = _format_set(graph, sets[0]), format_number(support.compute_crossings(sets).sum(), 3)
    if len(sets) == 1:
        headline = Text(
            "Subtour elimination: a tour crosses the boundary of {{{cities}}} at least twice, but the "
            "fractional tour's crossings sum to {crossings}.",
            cities=cities,
            crossings=crossings,
        )
    else:
        headline = Text(
            "Comb inequality: a tour crosses the boundaries of the handle {{{cities}}} and its {teeth} teeth "
            "at least {minimum} times, but the fractional tour's crossings sum to {crossings}.",
            cities=cities,
            teeth=len(sets) - 1,
            minimum=cuts[0].min_crossings,
            crossings=crossings,
        )
    decision = Text("Violated constraints added to the linear program as cuts: {count}.", count=len(cuts))
    return Explanation(
        headline, decision=decision, pseudocode_lines=(pseudocode.SOLVE_PROGRAM, pseudocode.ADD_CUTS)
    )


def explain_branching(graph: UndirectedGraph, support: SupportGraph, cut: Cut) -> Explanation:
    nodes, crossings = np.flatnonzero(cut.sets[0]).tolist(), float(support.compute_crossings(cut.sets)[0])
    lines = (pseudocode.SOLVE_PROGRAM, pseudocode.BRANCH)
    if len(nodes) == 2:
        origin, target = (graph.data.get_name(node % graph.data.node_count) for node in nodes)
        headline = Text(
            "Cuts no longer raise the bound, and the edge from {origin} to {target} has the value {value}.",
            origin=origin,
            target=target,
            value=format_number(2 - crossings / 2, 2),
        )
        decision = Text("Branch: the tours that use it, and those that do not.")
        return Explanation(headline, decision=decision, pseudocode_lines=lines)
    headline = Text(
        "Cuts no longer raise the bound, and the boundary of {{{cities}}} is crossed {crossings} times.",
        cities=_format_set(graph, cut.sets[0]),
        crossings=format_number(crossings, 3),
    )
    decision = Text("Branch: the tours that cross it twice, and those that cross it more often.")
    return Explanation(headline, decision=decision, pseudocode_lines=lines)


def explain_pruning(bound: float) -> Explanation:
    if bound == math.inf:
        headline = Text("The linear program of this node is infeasible with the remaining edges.")
    else:
        headline = Text("The bound excludes a shorter tour at this node.")
    return Explanation(
        headline,
        decision=Text("The node is pruned."),
        accepted=False,
        pseudocode_lines=(pseudocode.SOLVE_PROGRAM, pseudocode.PRUNE),
    )


def explain_incumbent(before: Tour, after: Tour) -> Explanation:
    headline = Text("The solution of the linear program is integral and forms a tour.")
    return Explanation(
        headline,
        (),
        Text("It is the new best tour."),
        True,
        before=before,
        after=after,
        pseudocode_lines=(pseudocode.SOLVE_PROGRAM, pseudocode.SAVE_TOUR),
    )


def _format_set(graph: UndirectedGraph, mask: np.ndarray) -> str:
    """List the cities in `mask`, which may contain only the in-node or only the out-node of a city."""
    names = []
    for node in np.unique(np.flatnonzero(mask) % graph.data.node_count):
        name: str = graph.data.get_name(node)
        if mask[node] != mask[node + graph.shift]:
            name = Text("out of {city}", city=name) if mask[node] else Text("into {city}", city=name)
        names.append(name)
    return summarise_names(names)
