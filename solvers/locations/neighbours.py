"""Neighbour lists: the candidate successors of each location."""

import math

import numpy as np

from solvers.core.interruption import check_interrupted, iter_chunks
from solvers.jit.arrays import freeze_array
from solvers.jit.decorators import inner, kernel
from solvers.locations.distances import Distances, compute_unit_vectors, create_distances, get_distance
from solvers.locations.kd_tree import QUADRANT_COUNT, build_kd_tree, find_nearest_points
from solvers.locations.locations import Locations


def find_neighbours(
    locations: Locations, count: int, directional_count: int = 0, distances: Distances | None = None
) -> np.ndarray:
    """Return (locations, count) int32 indices, nearest first. `count` is capped at the number of others.

    Up to `directional_count` neighbours lie in different directions even if others are nearer. Without them,
    no candidate edge would leave a tight cluster.
    """
    count = min(count, len(locations) - 1)
    if count <= 0:
        return np.empty((len(locations), 0), np.int32)
    directional_count = min(directional_count, count)
    distances = distances or create_distances(locations)
    if locations.points is None or locations.matrix is not None:
        neighbours = np.empty((len(locations), count), np.int32)
        candidates = np.empty(len(locations), np.int32)
        matrix = freeze_array(locations.matrix, np.float64)
        for chunk in iter_chunks(len(locations), 100):
            _search_matrix(matrix, chunk.start, chunk.stop, directional_count, candidates, neighbours)
    else:
        tree = build_kd_tree(_embed_points(locations, distances))
        neighbours = find_nearest_points(tree, count, directional_count // QUADRANT_COUNT)
    lengths = compute_neighbour_distances(distances, neighbours)
    for chunk in iter_chunks(len(neighbours), 2000):
        permutation = np.argsort(lengths[chunk], axis=1, kind="stable")
        neighbours[chunk] = np.take_along_axis(neighbours[chunk], permutation, axis=1)
    return neighbours


def compute_neighbour_distances(distances: Distances, neighbours: np.ndarray) -> np.ndarray:
    lengths = np.empty(neighbours.shape)
    for chunk in iter_chunks(len(neighbours), 2000):
        _fill_distances(distances, chunk.start, freeze_array(neighbours[chunk], np.int32), lengths[chunk])
    return lengths


def _embed_points(locations: Locations, distances: Distances) -> np.ndarray:
    """Return points whose Euclidean distances rank like the metric's, with the principal axes first."""
    if locations.metric not in ("globe", "GEO"):
        return distances.points
    points = distances.points
    if locations.metric == "GEO":
        points = compute_unit_vectors(*points.T[1::-1])
    check_interrupted()
    points = points - points.mean(axis=0)
    return points @ np.linalg.eigh(points.T @ points)[1][:, ::-1]


@kernel
def _fill_distances(distances: Distances, start: int, neighbours: np.ndarray, lengths: np.ndarray) -> None:
    for row in range(len(neighbours)):
        for slot in range(neighbours.shape[1]):
            lengths[row, slot] = get_distance(distances, start + row, neighbours[row, slot])


@inner
def _select_directional_neighbours(
    matrix: np.ndarray, origin: int, directional_count: int, candidates: np.ndarray, neighbours: np.ndarray
) -> int:
    """Repeatedly select the nearest candidate, and drop the candidates nearer to it than to `origin`."""
    count, length = len(matrix) - 1, 0
    for other in range(count):
        candidates[other] = other + (other >= origin)
    while count and length < directional_count:
        closest = candidates[0]
        for slot in range(count):
            if matrix[origin, candidates[slot]] < matrix[origin, closest]:
                closest = candidates[slot]
        if matrix[origin, closest] == math.inf:
            break
        neighbours[origin, length] = closest
        length, remaining = length + 1, 0
        for slot in range(count):
            other = candidates[slot]
            candidates[remaining] = other
            remaining += other != closest and matrix[closest, other] >= matrix[origin, other]
        count = remaining
    return length


@kernel
def _search_matrix(
    matrix: np.ndarray,
    start: int,
    end: int,
    directional_count: int,
    candidates: np.ndarray,
    neighbours: np.ndarray,
) -> None:
    size, count = neighbours.shape
    for origin in range(start, end):
        length = 0
        if directional_count:
            length = _select_directional_neighbours(matrix, origin, directional_count, candidates, neighbours)
        fixed_count = length
        # Starting after `origin` distributes ties. Starting at 0 would favour the same few nodes.
        for offset in range(1, size if fixed_count < count else 0):
            other = origin + offset - size * (origin + offset >= size)
            if length == count and matrix[origin, other] >= matrix[origin, neighbours[origin, count - 1]]:
                continue
            is_new = True
            for slot in range(fixed_count):
                is_new &= neighbours[origin, slot] != other
            if is_new:
                length = min(length + 1, count)
                slot = length - 1
                distance = matrix[origin, other]
                while slot > fixed_count and matrix[origin, neighbours[origin, slot - 1]] > distance:
                    neighbours[origin, slot] = neighbours[origin, slot - 1]
                    slot -= 1
                neighbours[origin, slot] = other
