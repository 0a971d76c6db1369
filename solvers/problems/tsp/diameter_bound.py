"""A lower bound from two distant cities. It is exact for collinear points, where the 1-tree ascent stalls."""

import math
from collections.abc import Generator

import numpy as np

from solvers.locations.locations import Locations
from solvers.locations.reference_distances import compute_distances
from solvers.problems.tsp.instance import TourInstance

TRIANGLE_METRICS = ("plane", "space", "globe")  # Those in which the direct edge is a shortest path.
MAX_DIJKSTRA_CITIES = 3000
CITIES_PER_SLICE = 200


def compute_diameter_bound(instance: TourInstance, known_bound: float) -> Generator[float, None, float]:
    """Return the greater of `known_bound` and the shortest walk via two distant cities. Yield progress."""
    locations = instance.locations
    has_direct_paths = locations.metric in TRIANGLE_METRICS
    if not (has_direct_paths or (len(locations) <= MAX_DIJKSTRA_CITIES and locations.is_symmetric)):
        return known_bound
    cities = np.arange(len(locations))
    first = int(compute_distances(locations, 0, cities).argmax())
    from_first = compute_distances(locations, first, cities)
    second = int(from_first.argmax())
    bound = _measure_walk(instance, second, from_first, compute_distances(locations, second, cities))
    if bound > known_bound and not has_direct_paths:
        from_first = yield from _compute_shortest_paths(locations, first)
        from_second = yield from _compute_shortest_paths(locations, second)
        bound = _measure_walk(instance, second, from_first, from_second)
    return max(bound, known_bound) if math.isfinite(bound) else known_bound


def _measure_walk(
    instance: TourInstance, second: int, from_first: np.ndarray, from_second: np.ndarray
) -> float:
    """Return the length of the shortest walk that visits both cities and has the instance's endpoints."""
    if instance.closed:
        return 2 * float(from_first[second])
    detours = [
        (0 if instance.start is None else from_earlier[instance.start])
        + (0 if instance.end is None else from_later[instance.end])
        for from_earlier, from_later in ((from_first, from_second), (from_second, from_first))
    ]
    return float(from_first[second] + min(detours))


def _compute_shortest_paths(locations: Locations, origin: int) -> Generator[float, None, np.ndarray]:
    """Return the lengths from `origin`, by Dijkstra's algorithm, or zeros if any edge is negative."""
    cities = np.arange(len(locations))
    lengths, is_open = np.where(cities == origin, 0, math.inf), np.ones(len(cities), bool)
    for count in range(1, len(cities) + 1):
        city = cities[is_open][lengths[is_open].argmin()]
        edges = compute_distances(locations, city, cities)
        if edges.min() < 0:
            return np.zeros(len(cities))
        is_open[city], lengths = False, np.minimum(lengths, lengths[city] + edges)
        if count % CITIES_PER_SLICE == 0:
            yield count / len(cities)
    return lengths
