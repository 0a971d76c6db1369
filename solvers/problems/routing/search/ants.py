"""Ant construction: one trip after another, delivering the largest possible quantity at each visit.

The components are the edges from each location to its candidates and the depot, then those out of the depot.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.algorithms.ant_colony.graph_construction import GraphConstruction
from solvers.jit.arrays import freeze_array
from solvers.jit.decorators import implements, inline
from solvers.jit.records import Record
from solvers.locations.distances import Distances, get_distance
from solvers.locations.edge_weights import EdgeWeights, select_strongest_edges
from solvers.locations.neighbours import compute_neighbour_distances, find_neighbours
from solvers.problems.routing.search.encoding import get_customer, write_visit
from solvers.problems.routing.search.genomes import RoutingEncoding
from solvers.problems.routing.search.problem_data import RoutingData
from solvers.problems.routing.search.state import RoutingConstants

MAX_DENSE_LOCATIONS = 500
MAX_SPARSE_CANDIDATES = 50  # The candidate list size on a larger instance.
MAX_SCANNED_CUSTOMERS = 1000
SERVED = -1


class VehicleState(Record):
    must_fill: bool
    location: int = 0
    load: int = 0
    length: float = 0.0
    visit_count: int = 0
    unserved_count: int = 0


class RoutingAnt(NamedTuple):
    constants: RoutingConstants
    vehicle: VehicleState
    distances: Distances
    demands: np.ndarray
    targets: np.ndarray  # (locations, candidates + 1). The last column is the depot.
    remaining_demands: np.ndarray  # By location, or SERVED.
    unserved: np.ndarray  # (2, locations): the list of unserved customers, and each one's index in it.
    options: np.ndarray


class RoutingConstruction(RoutingEncoding, GraphConstruction):
    def __init__(self, data: RoutingData, parameters: Any) -> None:
        super().__init__(data)
        self._must_fill = parameters.fill_vans
        locations, depot = data.instance.locations, data.instance.depot
        self.location_count, self.is_symmetric = len(locations), locations.is_symmetric
        count = parameters.candidates or MAX_DENSE_LOCATIONS
        count = count if len(locations) <= MAX_DENSE_LOCATIONS else min(count, MAX_SPARSE_CANDIDATES)
        neighbours = data.neighbours[:, :count]
        if count > neighbours.shape[1]:
            neighbours = find_neighbours(locations, count, distances=data.distances)
        self._targets = freeze_array(np.column_stack([neighbours, np.full(len(locations), depot)]), np.int32)
        self.mean_option_count = max(self._targets.shape[1] // 2, 1)
        lengths = np.append(compute_neighbour_distances(data.distances, self._targets), data.from_depot)
        # An edge between coincident locations counts as half the shortest positive edge.
        min_length = lengths[lengths > 0].min(initial=lengths.max() or 1) / 2
        self.heuristic_values = 1 / np.maximum(lengths, min_length)

    def create_ant(self) -> RoutingAnt:
        count = len(self.data.demands)
        return RoutingAnt(
            self.data.constants,
            VehicleState(must_fill=self._must_fill),
            self.data.distances,
            self.data.demands,
            self._targets,
            remaining_demands=np.zeros(count, np.int64),
            unserved=np.zeros((2, count), np.int64),
            options=np.zeros(count + 1, np.int64),
        )

    def list_edges(self, components: np.ndarray) -> np.ndarray:
        targets, is_from_depot = self._targets, components >= self._targets.size
        origins = np.where(is_from_depot, self.data.instance.depot, components // targets.shape[1])
        ends = np.where(is_from_depot, components - targets.size, targets.take(components, mode="clip"))
        return np.column_stack([origins, ends])

    def get_node(self, ant: RoutingAnt) -> int:
        return int(ant.vehicle.location)

    def get_node_name(self, node: int) -> str:
        return self.data.instance.locations.names[node]

    def create_overlay(self, pheromone: np.ndarray) -> EdgeWeights:
        return select_strongest_edges(self._targets, pheromone, len(self._targets))


@implements(interfaces.start_construction, RoutingAnt)
def _start_construction(ant: RoutingAnt, rng: Generator) -> None:
    vehicle, depot = ant.vehicle, ant.constants.depot
    vehicle.location, vehicle.load, vehicle.length = depot, 0, 0.0
    vehicle.visit_count = vehicle.unserved_count = 0
    for location in range(len(ant.demands)):
        ant.remaining_demands[location] = SERVED if location == depot else ant.demands[location]
        ant.unserved[0, vehicle.unserved_count], ant.unserved[1, location] = location, vehicle.unserved_count
        vehicle.unserved_count += location != depot


@inline
def _can_visit(ant: RoutingAnt, customer: int) -> bool:
    constants, vehicle, demand = ant.constants, ant.vehicle, ant.remaining_demands[customer]
    residual = constants.capacity - vehicle.load
    if demand == SERVED or (demand > residual and not (constants.can_split and residual > 0)):
        return False
    if constants.max_length == np.inf:
        return True
    leg = get_distance(ant.distances, vehicle.location, customer)
    return (
        vehicle.length + (leg + get_distance(ant.distances, customer, constants.depot))
        <= constants.max_length
    )


@inline
def _can_return(ant: RoutingAnt) -> bool:
    """Require half a load: two trips below that can be merged, so a good solution needs at most one."""
    return ant.vehicle.load * (1 if ant.vehicle.must_fill else 2) >= ant.constants.capacity


@implements(interfaces.count_options, RoutingAnt)
def _count_options(ant: RoutingAnt) -> int:
    vehicle, width = ant.vehicle, ant.targets.shape[1]
    if not vehicle.unserved_count:
        return -1
    if vehicle.location == ant.constants.depot:
        count = min(vehicle.unserved_count, MAX_SCANNED_CUSTOMERS)
        for index in range(count):
            ant.options[index] = ant.targets.size + ant.unserved[0, index]
        return count
    count = 0
    for slot in range(width - 1):
        ant.options[count] = vehicle.location * width + slot
        count += _can_visit(ant, ant.targets[vehicle.location, slot])
    ant.options[count] = vehicle.location * width + width - 1
    return count + (count > 0 and not vehicle.must_fill and _can_return(ant))


@implements(interfaces.get_option, RoutingAnt)
def _get_option(ant: RoutingAnt, index: int) -> int:
    return ant.options[index]


@inline
def _select_fallback(ant: RoutingAnt) -> int:
    """Return the target if no candidate is feasible: the depot if allowed, else the nearest customer."""
    target, min_distance, origin = ant.constants.depot, np.inf, ant.vehicle.location
    for index in range(0 if _can_return(ant) else min(ant.vehicle.unserved_count, MAX_SCANNED_CUSTOMERS)):
        customer = ant.unserved[0, index]
        if _can_visit(ant, customer) and get_distance(ant.distances, origin, customer) < min_distance:
            target, min_distance = customer, get_distance(ant.distances, origin, customer)
    return target


@implements(interfaces.apply_option, RoutingAnt)
def _apply_option(ant: RoutingAnt, index: int, genome: np.ndarray) -> None:
    vehicle, depot = ant.vehicle, ant.constants.depot
    if index < 0:
        target = _select_fallback(ant)
    elif vehicle.location == depot:
        target = ant.options[index] - ant.targets.size
    else:
        target = ant.targets[vehicle.location, ant.options[index] % ant.targets.shape[1]]
    if target == depot:
        vehicle.location, vehicle.load, vehicle.length = depot, 0, 0.0
        return
    quantity = min(ant.remaining_demands[target], ant.constants.capacity - vehicle.load)
    write_visit(genome, vehicle.visit_count, target, quantity, vehicle.location == depot)
    vehicle.length += get_distance(ant.distances, vehicle.location, target)
    vehicle.location, vehicle.load = target, vehicle.load + quantity
    vehicle.visit_count += 1
    ant.remaining_demands[target] -= quantity
    if not ant.remaining_demands[target]:
        vehicle.unserved_count -= 1
        last, slot = ant.unserved[0, vehicle.unserved_count], ant.unserved[1, target]
        ant.unserved[0, slot], ant.unserved[1, last], ant.remaining_demands[target] = last, slot, SERVED


@inline
def _append_edge(ant: RoutingAnt, origin: int, destination: int, components: np.ndarray, count: int) -> int:
    width = ant.targets.shape[1]
    if origin == ant.constants.depot:
        components[count] = ant.targets.size + destination
        return count + 1
    for slot in range(width - 1 if destination == ant.constants.depot else 0, width):
        if ant.targets[origin, slot] == destination:
            components[count] = origin * width + slot
            return count + 1
    return count


@implements(interfaces.list_components, RoutingAnt)
def _list_components(ant: RoutingAnt, genome: np.ndarray, components: np.ndarray) -> int:
    count, index, origin, depot = 0, 0, ant.constants.depot, ant.constants.depot
    while genome[2 * index] or origin != depot:
        is_return = genome[2 * index] <= 0 and origin != depot
        destination = depot if is_return else get_customer(genome, index)
        count = _append_edge(ant, origin, destination, components, count)
        if ant.constants.is_symmetric:
            count = _append_edge(ant, destination, origin, components, count)
        origin, index = destination, index + (not is_return)
    return count
