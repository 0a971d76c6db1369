"""An instance in the kernels' representation, and conversion of solutions to and from it."""

from typing import cast

import numpy as np

from solvers.core.interruption import iter_chunks
from solvers.jit.arrays import freeze_array
from solvers.jit.records import RecordArray
from solvers.locations.distances import create_distances
from solvers.locations.locations import UNROUNDED_METRICS
from solvers.locations.neighbours import compute_neighbour_distances, find_neighbours
from solvers.locations.reference_distances import compute_distances
from solvers.problems.routing.fleet import assign_vehicles, reorder_trips
from solvers.problems.routing.instance import RoutingInstance, RoutingSolution
from solvers.problems.routing.search import state
from solvers.problems.routing.search.encoding import get_visits, run_write_genome
from solvers.problems.routing.search.shortcuts import MAX_SHORTCUT_LOCATIONS, find_shortcuts
from solvers.problems.routing.units import DemandUnits

NEIGHBOUR_COUNT = 50
MAX_OPEN_TRIPS, MAX_CANDIDATES, MAX_TRANSFERS = 256, 12, 24
SPLIT_PENALTY_RATIO = 1e-10  # Of the median round trip: large enough only to break ties.


class RoutingData:
    def __init__(self, instance: RoutingInstance) -> None:
        self.instance = instance
        self.units = DemandUnits.from_instance(instance)
        self.demands = freeze_array(self.units.demands, np.int64)
        self.distances = create_distances(instance.locations)
        neighbours = find_neighbours(instance.locations, NEIGHBOUR_COUNT, distances=self.distances)
        self.neighbours = freeze_array(neighbours, np.int32)
        self.from_depot = self.compute_distances(instance.depot, np.arange(len(self.demands)))
        self.to_depot = self.compute_distances(np.arange(len(self.demands)), instance.depot)

        self.customer_count = count = len(instance.customers)
        self.load_count = loads = int(self.demands.sum()) / self.units.capacity
        self.customers_per_load = count / loads if instance.split and loads else np.inf
        # In a good solution, each trip and each visit either fills the vehicle or completes a demand.
        self._max_trips = min(count + instance.split * int(loads) + 1, instance.max_trips or 2**62)
        self.max_visits = count + instance.split * (count + int(loads) + 32)
        # The visit rows beyond `max_visits` are reserved for repair.
        self._first_trip = 1 + self.max_visits + instance.split * self._max_trips
        self.constants = self._create_constants()
        self._shortcuts = freeze_array(self._find_shortcuts(), np.int16)

    def compute_distances(self, origins: np.ndarray | int, destinations: np.ndarray | int) -> np.ndarray:
        distances = compute_distances(self.instance.locations, origins, destinations)
        return np.minimum(distances, self.distances.missing_weight)

    def estimate_spacing(self) -> float:
        """Return the typical distance to a nearest neighbour, or 0 if all are zero or missing."""
        lengths = compute_neighbour_distances(self.distances, self.neighbours[:, :10])
        lengths = lengths[(lengths > 0) & (lengths < self.distances.missing_weight)]
        return float(np.minimum(lengths, 10 * np.median(lengths)).mean()) if len(lengths) else 0.0

    def _find_shortcuts(self) -> np.ndarray:
        """Return the shortcut table. It is empty if they do not apply, or if the demand unit is below 1."""
        indices = np.arange(len(self.demands))
        can_apply = self.instance.split and self.instance.locations.metric not in UNROUNDED_METRICS
        if not can_apply or len(indices) > MAX_SHORTCUT_LOCATIONS or self.units.to_quantities(1) < 1:
            return np.empty((0, 0))
        return find_shortcuts(self.compute_distances(indices[:, None], indices), self.demands)

    def _create_constants(self) -> state.RoutingConstants:
        instance, missing_weight = self.instance, self.distances.missing_weight
        metric, matrix = instance.locations.metric, instance.locations.matrix
        round_trips = self.from_depot + self.to_depot
        finite_trips = round_trips[(round_trips > 0) & (round_trips < missing_weight)]
        if matrix is None:
            max_edge = float(round_trips.max()) + metric.isupper()
        elif missing_weight < np.inf:
            max_edge = missing_weight / self.customer_count
        else:
            max_edge = max(float(matrix[chunk].max()) for chunk in iter_chunks(len(matrix), 100))
        max_edge = max_edge or 1.0
        shortcut_gain = 0.0 if metric in UNROUNDED_METRICS else np.inf if metric == "matrix" else 1.0
        return state.RoutingConstants(
            depot=instance.depot,
            customer_count=self.customer_count,
            capacity=self.units.capacity,
            can_split=instance.split,
            is_symmetric=instance.locations.is_symmetric,
            first_trip=self._first_trip,
            max_trips=self._max_trips,
            max_splits=self.max_visits - self.customer_count,
            max_length=min((instance.max_length or np.inf) * (1 + 1e-11), missing_weight / 2),
            split_penalty=SPLIT_PENALTY_RATIO
            * float(np.median(finite_trips) if len(finite_trips) else max_edge),
            shortcut_gain=shortcut_gain,
            insertion_gain=np.inf if instance.split else shortcut_gain,
            infeasibility_offset=np.ceil(4 * max_edge * (self._first_trip + self._max_trips)),
            violation_penalty=1000 * max_edge,
            # Large demands are usually split, which makes large moves slow and rarely improving.
            mean_removed=np.clip(3 + 1.5 * self.customers_per_load, 6.5, 10),
            neighbour_count=int(np.clip(3 + 1.5 * self.customers_per_load, 6, 10)),
            short_string_probability=0.7 if self.customers_per_load < 4 else 0.0,
            split_probability=instance.split * (0.9 if self.customers_per_load < 6 else 0.5),
        )

    def create_state(self) -> state.RoutingState:
        location_count, first_trip = len(self.demands), self._first_trip
        nodes, counters = (
            state.Node.create_array(first_trip + self._max_trips),
            state.Counters.create_array(3),
        )
        rows = np.arange(len(nodes))
        nodes["previous"] = nodes["next"] = nodes["next_visit"] = nodes["location"] = rows
        nodes["next_visit"][location_count:first_trip] = (rows[location_count:first_trip] + 1) % first_trip
        nodes["location"][first_trip:] = self.instance.depot
        nodes["trip"][first_trip:] = rows[first_trip:]
        nodes["journal_next"] = state.UNCHANGED
        counters["free_slot"] = location_count % first_trip
        counters["first_empty"] = counters["trip_end"] = first_trip
        return state.RoutingState(
            state.Trips(nodes, counters, self.constants, state.MoveState()),
            self.distances,
            self.neighbours,
            self._shortcuts,
            self.demands,
            committed=nodes.copy(),
            best=cast(RecordArray[state.Node], np.tile(nodes, 2)),
            dirty_rows=np.zeros((2, len(nodes)), np.uint32),
            unassigned=state.Delivery.create_array(first_trip),
            open_trips=np.zeros(MAX_OPEN_TRIPS, np.uint32),
            spans=state.Span.create_array(MAX_OPEN_TRIPS + 4 * NEIGHBOUR_COUNT),
            candidates=state.Candidate.create_array(MAX_CANDIDATES),
            transfers=state.Transfer.create_array(MAX_TRANSFERS),
            permutation=np.zeros(self.customer_count, np.int32),
            genome=self.create_genome(),
        )

    def create_genome(self) -> np.ndarray:
        return np.zeros(2 * self._first_trip - 1, np.int64)

    def encode_solution(self, solution: RoutingSolution) -> np.ndarray:
        quantities = np.minimum(self.units.to_units(solution.quantities), self.demands[solution.customers])
        is_required = quantities > 0
        customers, first_visits = np.unique(solution.customers, return_index=True)
        is_required[first_visits] |= self.demands[customers] == 0
        visits = np.flatnonzero(is_required)[: self.max_visits]
        starts_trip = np.diff(solution.visit_trips[visits], prepend=-1) > 0
        genome = self.create_genome()
        genome[: 2 * len(visits) : 2] = (solution.customers[visits] + 1) * np.where(starts_trip, -1, 1)
        genome[1 : 2 * len(visits) : 2] = quantities[visits]
        return genome

    def decode_genome(self, genome: np.ndarray) -> RoutingSolution:
        genes, units = get_visits(genome).T
        customers, starts = np.abs(genes) - 1, np.append(np.flatnonzero(genes < 0), len(genes))
        is_split, demands = units != self.demands[customers], self.instance.required_demands[customers]
        quantities = np.where(is_split, self.units.to_quantities(units), demands)
        solution = RoutingSolution.from_arrays(customers, quantities, starts)
        # Sort by lowest customer, not by row, so that trips keep their numbers during the search.
        trips = np.minimum.reduceat(customers, starts[:-1]).argsort(kind="stable")
        return assign_vehicles(self.instance, reorder_trips(solution, trips))

    def encode_nodes(self, nodes: RecordArray[state.Node]) -> np.ndarray:
        genome = self.create_genome()
        run_write_genome(nodes, self._first_trip, genome)
        return genome
