"""Partitions a solution's trips among the chains, with new boundaries after each merge."""

import numpy as np

from solvers.algorithms.interfaces import Decomposition
from solvers.problems.routing.instance import RoutingSolution
from solvers.problems.routing.search.encoding import get_visits
from solvers.problems.routing.search.problem_data import RoutingData
from solvers.problems.routing.search.state import COMMITTED, RoutingState

MIN_PART_SIZE = 120  # Customers.
MIN_PART_TRIPS = 4

type Part = tuple[int, int, np.ndarray]  # Its index, the part count and its encoded visits.


class SpatialDecomposition(Decomposition):
    def __init__(self, data: RoutingData) -> None:
        self._data = data

    def assign_part(self, state: RoutingState, chain: int, chain_count: int, merge_index: int) -> None:
        """Lock the trips of other parts. If there are more chains than parts, several compete on one."""
        nodes, move, counters = state.trips.nodes, state.trips.move, state.trips.counters[COMMITTED]
        max_parts = min(self._data.customer_count // MIN_PART_SIZE, counters.trip_count // MIN_PART_TRIPS)
        if (count := min(chain_count, int(max_parts))) < 2 or counters.violation_count:
            return
        move.part, move.part_count = chain % count, count
        visits = nodes[np.flatnonzero(nodes["trip"][: state.trips.constants.first_trip])]
        customers, trips = visits["location"], visits["trip"]
        locked = np.setdiff1d(trips, self._select_trips(customers, trips, chain % count, count, merge_index))
        nodes["is_locked"][locked] = state.committed["is_locked"][locked] = 1

    def _select_trips(
        self, customers: np.ndarray, trips: np.ndarray, part: int, part_count: int, seed: int
    ) -> np.ndarray:
        """Bisect the trips by their relative distance to two random customers, until one part remains."""
        rng, compute_distances = np.random.default_rng(seed), self._data.compute_distances
        while part_count > 1 and len(customers):
            first, second = rng.choice(np.sort(customers), 2)
            rows, trip_indices, sizes = np.unique(trips, return_inverse=True, return_counts=True)
            differences = compute_distances(first, customers) - compute_distances(second, customers)
            ranking = (np.bincount(trip_indices, differences) / sizes).round(6).argsort(kind="stable")
            half, is_first = part_count // 2, np.zeros(len(rows), bool)
            is_first[ranking] = sizes[ranking].cumsum() <= len(customers) * half / part_count
            is_selected = is_first[trip_indices] == (part < half)
            customers, trips = customers[is_selected], trips[is_selected]
            part, part_count = (part, half) if part < half else (part - half, part_count - half)
        return trips

    def copy_part(self, state: RoutingState) -> Part:
        nodes, move = state.trips.nodes.copy(), state.trips.move
        nodes["visit_count"][nodes["is_locked"] > 0] = 0
        return int(move.part), int(move.part_count), get_visits(self._data.encode_nodes(nodes))

    def merge_parts(self, parts: list[Part]) -> RoutingSolution | None:
        best_parts = {index: visits for index, _, visits in reversed(parts)}
        if len(best_parts) != parts[0][1]:
            return None
        return self._data.decode_genome(np.append(np.concatenate(list(best_parts.values())), 0))
