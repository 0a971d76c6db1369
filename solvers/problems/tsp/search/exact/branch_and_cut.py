"""Branch and cut (Dantzig, Fulkerson and Johnson 1954; Padberg and Rinaldi 1991).

A step solves one linear program, then adds cuts, prunes the node or branches on it.
"""

import dataclasses
import heapq
import math
from collections.abc import Generator, Mapping
from typing import NamedTuple, cast

import numpy as np

from solvers.core.search import Search, SearchContext, SliceLimits, Slices, Termination
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.problems.tsp.instance import Tour
from solvers.problems.tsp.search.exact import explanation
from solvers.problems.tsp.search.exact.branching import select_branching_set
from solvers.problems.tsp.search.exact.cuts import Cut, separate_combs, separate_subtours
from solvers.problems.tsp.search.exact.held_karp import NO_TOUR
from solvers.problems.tsp.search.exact.relaxation import BranchingConstraint, LpSolverError, Relaxation
from solvers.problems.tsp.search.model import TourModel
from solvers.problems.tsp.search.undirected_graph import UndirectedGraph
from solvers.text import Text, format_number

SYMMETRIC_STEPS_PER_CITY, ASYMMETRIC_STEPS_PER_CITY = 20, 100  # Of the initial heuristic.
HEURISTIC_STEPS_PER_SLICE = 20
RELATIVE_TOLERANCE = 1e-11  # Tour lengths that differ by less than this fraction are treated as equal.


class SeparationLimits(NamedTuple):
    """Separation stops when `round_count` rounds close at most `min_gain` of the gap."""

    round_count: int
    min_gain: float
    comb_passes: int


ROOT_LIMITS, CHILD_LIMITS = SeparationLimits(4, 0.003, 6), SeparationLimits(2, 0.03, 1)


class Node(NamedTuple):
    bound: float
    tie_breaker: int  # Among equal bounds, the newest node is first.
    constraints: tuple[BranchingConstraint, ...]


class BranchAndCut(Search):
    """Dives into the child with the lower estimate, then resumes from the open node with the lowest bound."""

    def __init__(self, context: SearchContext, heuristic: Search) -> None:
        self._model = cast(TourModel, context.model)
        graph = self._graph = UndirectedGraph(self._model.data)
        self._heuristic = heuristic
        self._tour, self.best_energy = heuristic.copy_best(), heuristic.best_energy
        self._rng = context.create_rng(1)
        self._is_integral = all(graph.check_integrality())
        self._open_nodes: list[Node] = []
        self._branch_count = 0
        fixed, size = graph.list_fixed_edges(), graph.data.node_count
        edges, lengths = graph.merge_edges(fixed, graph.list_edges(np.tile(np.arange(size), (size, 1))))
        edges, lengths = edges[lengths < self._model.penalty], lengths[lengths < self._model.penalty]
        is_fixed = np.isin(graph.encode_edges(edges), graph.encode_edges(fixed[0]))
        self._relaxation = Relaxation(graph.size, edges, lengths, is_fixed)

    @property
    def _cutoff(self) -> float:
        """A node with at least this bound contains no tour shorter than the incumbent."""
        if math.isnan(self._model.to_cost(self.best_energy)):
            return math.inf
        return self.best_energy - max(0.99 * self._is_integral, RELATIVE_TOLERANCE * self.best_energy)

    def run_slices(self, limits: SliceLimits) -> Slices:
        yield from self._run_heuristic()
        if limits.explain:
            self.explanation = dataclasses.replace(explanation.INITIAL_TOUR, details=(self._describe_best(),))
        yield None
        node: Node | None = Node(0.0, 0, ())
        try:
            while node and node.bound < self._cutoff:
                node = yield from self._process_node(node, limits)
                node = node or (heapq.heappop(self._open_nodes) if self._open_nodes else None)
                # The last step does not yield, so that a budget cannot end the run just before its proof.
                if node and node.bound < self._cutoff:
                    yield None
        except LpSolverError:
            return Termination("numerical", Text("HiGHS lost precision, so the proof could not be finished."))
        if self._cutoff == math.inf:
            return NO_TOUR
        return Termination(
            "proved", Text("No tour is shorter: every node was pruned by its bound."), "optimal"
        )

    def _run_heuristic(self) -> Generator[None]:
        """Find the first incumbent. The slice size is fixed, so that pausing does not change the result."""
        steps_per_city = ASYMMETRIC_STEPS_PER_CITY if self._graph.shift else SYMMETRIC_STEPS_PER_CITY
        search = self._heuristic
        limits = SliceLimits(HEURISTIC_STEPS_PER_SLICE, self._model.size * steps_per_city)
        for _ in search.run_slices(limits):
            self._tour, self.best_energy = search.copy_best(), search.best_energy
            if search.steps >= limits.step_quota:
                break
            yield
        self._set_incumbent(self._graph.data.to_cycle(self._tour))

    def _set_incumbent(self, cycle: np.ndarray) -> None:
        self._tour = self._graph.data.to_tour(cycle)
        self.best_energy = math.fsum(self._graph.list_cycle_edges(cycle)[1])
        if 0 < self._cutoff < math.inf:
            self._relaxation.eliminate_edges(self._cutoff)
            self._relaxation.rescale_costs(self.best_energy)

    def _process_node(self, node: Node, limits: SliceLimits) -> Generator[None, None, Node | None]:
        """Add cuts until `node` is pruned or branched on. Return the child to process next, if any."""
        relaxation, graph, bounds = self._relaxation, self._graph, []
        round_count, min_gain, comb_passes = CHILD_LIMITS if node.constraints else ROOT_LIMITS
        relaxation.set_constraints(node.constraints)
        while True:
            relaxation.eliminate_edges(self._cutoff)
            yield from relaxation.solve_with_pricing()
            node = node._replace(bound=max(node.bound, relaxation.bound))
            if node.bound >= self._cutoff:
                break
            bounds.append(node.bound)
            support, gap = relaxation.support, min(self._cutoff - node.bound, node.bound / 20) or 1.0
            is_integral = support.is_unit.all()
            has_stalled = (
                len(bounds) > round_count and bounds[-1] - bounds[-1 - round_count] <= min_gain * gap
            )
            if (is_integral or not has_stalled) and (cuts := (yield from self._separate_cuts(comb_passes))):
                self._finish_step(node, limits.explain and explanation.explain_cuts(graph, support, cuts))
            elif not is_integral:
                cut, sides = yield from select_branching_set(relaxation, gap)
                self._branch_count += 2
                first, second = (
                    Node(node.bound, -self._branch_count, (*node.constraints, BranchingConstraint(cut, side)))
                    for side in sides
                )
                heapq.heappush(self._open_nodes, second)
                self._finish_step(node, limits.explain and explanation.explain_branching(graph, support, cut))
                return first
            elif math.fsum(relaxation.lengths[relaxation.support_indices]) < self.best_energy:
                before = self._tour
                self._set_incumbent(graph.trace_cycle(support.edges))
                self._finish_step(node, limits.explain and explanation.explain_incumbent(before, self._tour))
            else:
                break
            yield
        self._finish_step(node, limits.explain and explanation.explain_pruning(node.bound), is_pruned=True)
        return None

    def _separate_cuts(self, comb_passes: int) -> Generator[None, None, list[Cut]]:
        """Add violated cuts. Combs are separated only if no subtour elimination or pooled cut is violated."""
        relaxation, support = self._relaxation, self._relaxation.support
        yield
        relaxation.add_to_pool(separate_subtours(support))
        if (cuts := relaxation.add_violated_cuts()) or support.is_unit.all():
            return cuts
        # Merging each out-node with its in-node gives an asymmetric instance the symmetric combs too.
        merged = support.shrink_edges(support.edges[:, 1] - support.edges[:, 0] == self._graph.shift)
        for index in range(comb_passes * (2 if self._graph.shift else 1)):
            for combs in separate_combs(merged if index % 2 else support, self._rng):
                relaxation.add_to_pool(combs)
                yield
        return relaxation.add_violated_cuts()

    def _finish_step(self, node: Node, description: Explanation | bool, is_pruned: bool = False) -> None:
        self.steps += 1
        pending_nodes = [*self._open_nodes[:1], *([] if is_pruned else [node])]
        min_bound = min((pending.bound for pending in pending_nodes), default=math.inf)
        if min_bound < self._cutoff:
            min_bound *= 1 - RELATIVE_TOLERANCE
            self.bound = float(math.ceil(min_bound)) if self._is_integral else min_bound
        else:
            self.bound = self.best_energy if self._cutoff < math.inf else None
        if isinstance(description, Explanation):
            details = (
                self._describe_best(),
                (Text("Bound of this node"), self._model.format_energy(node.bound)),
                (Text("Node depth"), format_number(len(node.constraints))),
                (Text("Open nodes"), format_number(len(self._open_nodes))),
            )
            self.explanation = dataclasses.replace(description, details=details)

    def _describe_best(self) -> tuple[str, str]:
        value = self._model.format_energy(self.best_energy) if self._cutoff < math.inf else Text("none yet")
        return Text("Best tour"), value

    def copy_best(self) -> Tour:
        return self._tour

    def get_metrics(self) -> Mapping[str, float]:
        return {"bound": math.nan if self.bound is None else self.bound}

    def create_snapshot(self) -> SearchSnapshot:
        return SearchSnapshot(overlay=explanation.create_overlay(self._graph, self._relaxation.support))

    def get_statistics(self) -> Mapping[str, float]:
        return {"Branches": self._branch_count}
