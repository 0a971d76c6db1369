"""The move operator on tours."""

import numpy as np

from solvers.algorithms.move_attributes import AttributeMoveOperator, TabuDefaults
from solvers.encodings.permutation_moves import PermutationMove, describe_permutation_move
from solvers.jit.arrays import get_choice_code
from solvers.locations.distances import NO_INDEX
from solvers.locations.neighbours import compute_neighbour_distances
from solvers.problems.tsp.instance import Tour
from solvers.problems.tsp.search import move_attributes  # noqa: F401  It registers operations.
from solvers.problems.tsp.search.cyclic_tour import create_cyclic_tour
from solvers.problems.tsp.search.move_kernels import NEARBY, TourMove, TourMoveState, run_load_order
from solvers.problems.tsp.search.problem_data import TourData
from solvers.text import Text

# The initial and final temperature, each as (quantile of the uphill deltas, factor). Only the largest deltas
# reflect the distances between clusters, and the initial temperature must allow clusters to be reordered.
NEARBY_TEMPERATURES = ((0.9, 0.35), (0.15, 0.04))
UNIFORM_TEMPERATURES = ((0.05, 0.4), (0.01, 0.02))  # At random positions, only the smallest deltas matter.
MAX_FULL_TEMPERATURE_SIZE = 1500  # Larger tours start at a lower temperature, to converge within the budget.


class TourMoves(AttributeMoveOperator):
    def __init__(self, data: TourData, move: str) -> None:
        self._data, size = data, data.node_count
        self._kind = NEARBY if move == "nearby" else get_choice_code(PermutationMove, move)
        if self._kind == NEARBY and size < 5:  # Too few nodes for 3-opt.
            self._kind = PermutationMove.SWAP.value
        self.default_steps = min(size**2 * 5000, 50_000 * size, 60_000_000 + 1000 * size)

    def create_state(self) -> TourMoveState:
        graph, tour = self._data.graph, create_cyclic_tour(self._data.node_count)
        scratch = np.zeros((2, self._data.node_count), np.int32)
        # A node with a fixed edge cannot be swapped, so anchoring it excludes no move.
        anchor = int(np.argmax((graph.fixed != NO_INDEX).any(axis=1)))
        return TourMoveState(
            graph, tour, tour.order.copy(), scratch, self._kind, anchor, TourMove(), TourMove()
        )

    def set_solution(self, state: TourMoveState, solution: Tour) -> float:
        state.tour.order[:] = self._data.to_cycle(solution)
        return run_load_order(state)

    def copy_current(self, state: TourMoveState) -> Tour:
        return self._data.to_tour(state.tour.order)

    def copy_best(self, state: TourMoveState) -> Tour:
        return self._data.to_tour(state.best_order)

    def describe_move(self, state: TourMoveState) -> str:
        move, get_name = state.move, self._data.get_name
        if self._kind != NEARBY:
            return describe_permutation_move(
                self._kind, move.t1, move.t2, move.t3, lambda position: get_name(state.tour.order[position])
            )
        nodes = [move.t1, move.t2, move.t3, move.t4, *([] if move.t5 == NO_INDEX else [move.t5, move.t6])]
        names = [get_name(node) for node in nodes]
        edges = [f"{origin}–{target}" for origin, target in zip(names, names[1:] + names[:1], strict=True)]
        removed, added, count = ", ".join(edges[::2]), ", ".join(edges[1::2]), len(nodes) // 2
        return Text("{count}-opt: replace {removed} by {added}.", count=count, removed=removed, added=added)

    def describe_attribute(self, first: int, second: int) -> str:
        separator = "–" if self._data.is_symmetric else " → "
        return f"{self._data.get_name(first)}{separator}{self._data.get_name(second)}"

    def get_tabu_defaults(self) -> TabuDefaults:
        size = self._data.node_count
        if self._kind != NEARBY:
            return TabuDefaults(tenure=3 + size // 5)
        # The best of a fixed sample is nearly always a short move, which cannot reorder clusters.
        return TabuDefaults(tenure=10, candidate_count=3, final_candidate_count=30, max_candidate_count=5000)

    def create_symmetric_operator(self) -> TourMoves:
        """Reversals alone may not reach every tour that has the fixed edges."""
        return (
            TourMoves(self._data, "reverse")
            if self._kind == NEARBY and not self._data.graph.has_fixed
            else self
        )

    def estimate_temperatures(self, uphill_deltas: np.ndarray) -> tuple[float, float]:
        rules = NEARBY_TEMPERATURES if self._kind == NEARBY else UNIFORM_TEMPERATURES
        initial, final = (float(np.quantile(uphill_deltas, quantile)) * factor for quantile, factor in rules)
        if self._kind == NEARBY:
            initial = max(initial, self._compute_weighted_median())
        return initial * min(max(MAX_FULL_TEMPERATURE_SIZE / self._data.node_count, 0.15), 1.0), final

    def _compute_weighted_median(self) -> float:
        """Return the length-weighted median edge length of the greedy tour.

        A few edges between tight clusters can dominate a tour's length, and sampled moves rarely touch them.
        """
        cycle, distances = self._data.greedy_cycle, self._data.distances
        successors = np.roll(cycle, -1)[np.argsort(cycle), None]
        lengths = np.sort(compute_neighbour_distances(distances, successors).ravel())
        lengths = lengths[lengths < distances.missing_weight]
        return float(lengths[np.searchsorted(lengths.cumsum(), lengths.sum() / 2)]) if len(lengths) else 0.0
