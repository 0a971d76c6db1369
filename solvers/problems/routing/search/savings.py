"""Clarke and Wright's (1964) savings heuristic, restricted to neighbour lists."""

from collections.abc import Iterator

import numpy as np

from solvers.core.interruption import check_interrupted, iter_chunks
from solvers.problems.routing.instance import RoutingSolution
from solvers.problems.routing.search.problem_data import RoutingData

CANDIDATE_COUNT = 25


def build_savings_solution(data: RoutingData) -> RoutingSolution:
    """Serve full loads by direct trips. Trips are sorted by decreasing load, and may exceed `max_trips`."""
    capacity, customers = data.units.capacity, data.instance.customers
    full_loads = np.maximum(data.demands - 1, 0) // capacity
    remainders = data.demands - full_loads * capacity
    paths = sorted(_merge_paths(data, remainders.tolist()), key=lambda path: -remainders[path].sum())
    check_interrupted()
    direct_visits, path_visits = np.repeat(customers, full_loads[customers]), np.concatenate(paths)
    direct_quantities = np.full(len(direct_visits), data.instance.capacity)
    quantities = np.append(direct_quantities, data.units.to_quantities(remainders[path_visits]))
    starts = np.cumsum([0, *[1] * len(direct_visits), *map(len, paths)])
    return RoutingSolution.from_arrays(np.append(direct_visits, path_visits), quantities, starts)


def _iter_savings(data: RoutingData) -> Iterator[tuple[int, int, float]]:
    """Yield (origin, destination, saving), largest saving first."""
    neighbours = data.neighbours[data.instance.customers, :CANDIDATE_COUNT]
    origins, destinations = np.repeat(data.instance.customers, neighbours.shape[1]), neighbours.ravel()
    savings = data.to_depot[origins] + data.from_depot[destinations]
    for chunk in iter_chunks(len(savings), 20_000):
        savings[chunk] -= data.compute_distances(origins[chunk], destinations[chunk])
    edges = np.flatnonzero((destinations != data.instance.depot) & (savings >= 0))
    check_interrupted()
    edges, columns = edges[np.argsort(-savings[edges], kind="stable")], (origins, destinations, savings)
    for chunk in iter_chunks(len(edges), 5000):
        yield from zip(*(column[edges[chunk]].tolist() for column in columns), strict=True)


def _merge_paths(data: RoutingData, loads: list[int]) -> list[list[int]]:
    """Return the merged paths. A path's load, length and opposite end are stored at both of its ends."""
    max_length, is_symmetric = data.constants.max_length, data.constants.is_symmetric
    lengths, opposite_end = (data.from_depot + data.to_depot).tolist(), list(range(len(loads)))
    adjacency: list[list[int]] = [[] for _ in loads]
    has_next, has_previous = set(), set()
    for last, first, saving in _iter_savings(data):
        if len(adjacency[last]) == 2 or len(adjacency[first]) == 2 or opposite_end[last] == first:
            continue
        load, length = loads[last] + loads[first], lengths[last] + lengths[first] - saving
        if load > data.units.capacity or (not is_symmetric and (last in has_next or first in has_previous)):
            continue
        if length <= max_length or saving > data.distances.missing_weight / 2:
            adjacency[last].append(first)
            adjacency[first].append(last)
            has_next.add(last)
            has_previous.add(first)
            head, tail = opposite_end[last], opposite_end[first]
            opposite_end[head], opposite_end[tail] = tail, head
            loads[head] = loads[tail] = load
            lengths[head] = lengths[tail] = length
    paths = []
    for head in data.instance.customers.tolist():
        is_head = head <= opposite_end[head] if is_symmetric else head not in has_previous
        if is_head and len(adjacency[head]) < 2:
            path = [head]
            while path[-1] != opposite_end[head]:
                path.append(next(customer for customer in adjacency[path[-1]] if customer not in path[-2:]))
            paths.append(path)
    return paths
