"""Genetic operators on the giant tour: a permutation of the customers, cut into trips (Prins 2004)."""

from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.gene_format import GeneFormat
from solvers.algorithms.interfaces import GeneticOperators, cross_genomes, mutate_genome, randomise_genome
from solvers.encodings.permutation import PermutationCoding, create_permutation_coding
from solvers.jit.decorators import implements, inner
from solvers.locations.distances import Distances, get_distance
from solvers.problems.routing.search.encoding import get_customer, get_visits, write_visit
from solvers.problems.routing.search.genomes import RoutingEncoding
from solvers.problems.routing.search.problem_data import RoutingData
from solvers.problems.routing.search.state import RoutingConstants

MAX_SEGMENT_SPLITS = 3  # A segment is a sequence of trips that are linked by split customers.
STRIDE_TRIP_SIZE = 40  # Longer trips start only at every `stride`-th position, to avoid O(n^2) time.


class GiantTourCoding(NamedTuple):
    permutations: PermutationCoding
    constants: RoutingConstants
    distances: Distances
    demands: np.ndarray
    customers: np.ndarray  # The location of each element of a tour.
    stride: int
    tours: np.ndarray  # (3, customers): two parents and their offspring.
    predecessors: np.ndarray  # (customers + 1,): the start of the last segment of each prefix's best cut.
    costs: np.ndarray


class GiantTourOperators(RoutingEncoding, GeneticOperators):
    def __init__(self, data: RoutingData, parameters: Any) -> None:
        super().__init__(data)
        self._parameters = parameters

    def create_coding(self) -> GiantTourCoding:
        data, count = self.data, self.data.customer_count
        return GiantTourCoding(
            create_permutation_coding(self._parameters, count),
            data.constants,
            data.distances,
            data.demands,
            data.instance.customers,
            stride=1 + int(count / max(data.load_count, 1)) // STRIDE_TRIP_SIZE,
            tours=np.zeros((3, count), np.int32),
            predecessors=np.zeros(count + 1, np.int64),
            costs=np.zeros(count + 1),
        )

    def create_gene_format(self) -> GeneFormat:
        """The genes are the locations of the giant tour."""
        names = self.data.instance.locations.names
        return GeneFormat(lambda position, location: names[location], 1, _list_customers, self._find_new_legs)

    def _find_new_legs(self, before: np.ndarray, after: np.ndarray) -> np.ndarray:
        """Return a mask of the customers of `after` that are first reached by a leg that `before` lacks."""
        old, new = get_visits(before)[:, 0], get_visits(after)[:, 0]
        old_legs, new_legs = (
            np.column_stack([np.where(genes < 0, 0, np.roll(abs(genes), 1)), abs(genes)])
            for genes in (old, new)
        )
        if self.data.constants.is_symmetric:
            return_legs = abs(old[np.roll(old, -1) < 0, None]) * (0, 1)
            old_legs, new_legs = np.sort(np.vstack([old_legs, return_legs])), np.sort(new_legs)
        weights = (len(self.data.demands) + 1, 1)
        return ~np.isin(new_legs @ weights, old_legs @ weights)[_find_first_visits(after)]


def _find_first_visits(genome: np.ndarray) -> np.ndarray:
    return np.sort(np.unique(abs(get_visits(genome)[:, 0]), return_index=True)[1])


def _list_customers(genome: np.ndarray) -> np.ndarray:
    return abs(get_visits(genome)[_find_first_visits(genome), 0]) - 1


@inner
def _extract_tour(coding: GiantTourCoding, genome: np.ndarray, tour: np.ndarray) -> None:
    """Write the customers to `tour` in the order of their first visits."""
    is_listed = coding.predecessors  # Used as a scratch buffer.
    for element in range(len(tour)):
        is_listed[element] = 0
    index = count = 0
    while genome[2 * index]:
        element = get_customer(genome, index) - (get_customer(genome, index) > coding.constants.depot)
        if not is_listed[element]:
            is_listed[element], tour[count] = 1, element
            count += 1
        index += 1


@inner
def _relax_segments(coding: GiantTourCoding, tour: np.ndarray, first: int) -> int:
    """Update `costs` with each segment that starts at `first`, and return the end of the longest.

    Within a segment, a full vehicle returns to the depot and the next trip completes the customer's demand.
    """
    constants, distances = coding.constants, coding.distances
    depot, capacity = constants.depot, constants.capacity
    cost, length, load, previous, split_count = coding.costs[first], 0.0, 0, depot, 0
    for position in range(first, len(tour)):
        customer = coding.customers[tour[position]]
        to_depot = get_distance(distances, customer, depot)
        length += get_distance(distances, previous, customer)
        is_too_long = length + to_depot > constants.max_length
        if position > first and (is_too_long or load + coding.demands[customer] > capacity):
            split_count += 1
            if is_too_long or load == capacity or split_count > MAX_SEGMENT_SPLITS * constants.can_split:
                return position
        load, previous = load + coding.demands[customer], customer
        if load > capacity:
            reloads, from_depot = (load - 1) // capacity, get_distance(distances, depot, customer)
            direct_length = (reloads - 1) * (from_depot + to_depot)
            cost += length + to_depot + direct_length + reloads * constants.split_penalty
            length, load = from_depot, load - reloads * capacity
        if cost + length + to_depot < coding.costs[position + 1]:
            coding.costs[position + 1], coding.predecessors[position + 1] = cost + length + to_depot, first
    return len(tour)


@inner
def _split_tour(coding: GiantTourCoding, tour: np.ndarray, genome: np.ndarray) -> None:
    """Cut `tour` into trips by Bellman's shortest-path algorithm, and write them to `genome`."""
    count, capacity = len(tour), coding.constants.capacity
    for position in range(count + 1):
        coding.costs[position] = np.inf if position else 0.0
    frontier = 0
    for first in range(count):
        if first % coding.stride == 0 or first == frontier:
            frontier = max(frontier, _relax_segments(coding, tour, first))
    # The links are reversed, so that the trips are written in the order of `tour` and the genome retains it.
    links, start, end, index = coding.predecessors, count, 0, 0
    while start:
        previous_start, links[start] = links[start], end
        start, end = previous_start, start
    while end:
        residual, starts_trip = capacity, True
        for position in range(start, end):
            customer = coding.customers[tour[position]]
            demand = coding.demands[customer]
            while demand > residual:
                write_visit(genome, index, customer, residual, starts_trip)
                demand, residual, starts_trip, index = demand - residual, capacity, True, index + 1
            write_visit(genome, index, customer, demand, starts_trip)
            residual, starts_trip, index = residual - demand, False, index + 1
        start, end = end, links[end]


@implements(randomise_genome, GiantTourCoding)
def _randomise_genome(coding: GiantTourCoding, rng: Generator, genome: np.ndarray) -> None:
    randomise_genome(coding.permutations, rng, coding.tours[2])
    _split_tour(coding, coding.tours[2], genome)


@implements(cross_genomes, GiantTourCoding)
def _cross_genomes(
    coding: GiantTourCoding, rng: Generator, first: np.ndarray, second: np.ndarray, offspring: np.ndarray
) -> None:
    _extract_tour(coding, first, coding.tours[0])
    _extract_tour(coding, second, coding.tours[1])
    cross_genomes(coding.permutations, rng, coding.tours[0], coding.tours[1], coding.tours[2])
    _split_tour(coding, coding.tours[2], offspring)


@implements(mutate_genome, GiantTourCoding)
def _mutate_genome(coding: GiantTourCoding, rng: Generator, genome: np.ndarray) -> None:
    _extract_tour(coding, genome, coding.tours[2])
    mutate_genome(coding.permutations, rng, coding.tours[2])
    _split_tour(coding, coding.tours[2], genome)
