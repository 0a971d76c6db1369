"""Distances for kernels. Large instances compute them on demand and so need no n-by-n matrix."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from solvers.core.interruption import iter_chunks
from solvers.jit.arrays import freeze_array, get_choice_code
from solvers.jit.decorators import inline, kernel, outlined, prevent_inlining
from solvers.locations.locations import EARTH_RADIUS, Locations

NO_INDEX = -1
# A lookup is faster than a square root only while the table fits the CPU cache. Trigonometry is slower.
MAX_PLANE_TABLE_SIZE = 400
MAX_TABLE_SIZE = 2000
TSPLIB_PI = 3.141592
TSPLIB_RADIUS = 6378.388


class Metric(IntEnum):
    MATRIX = 0
    PLANE = 1
    EUC_2D = 2
    CEIL_2D = 3
    ATT = 4
    GLOBE = 5
    GEO = 6
    MAN_2D = 7
    MAN_3D = 8
    MAX_2D = 9
    MAX_3D = 10
    EUC_3D = 11
    XRAY1 = 12
    XRAY2 = 13
    SPACE = 14


class Distances(NamedTuple):
    metric: int
    fast_metric: int  # Equals `metric` if `get_distance` can use its fast path, otherwise NO_INDEX.
    matrix: np.ndarray  # Empty unless the metric is MATRIX.
    points: np.ndarray  # (locations, 3): unit vectors for GLOBE, radians for GEO.
    missing_weight: float  # The weight of a missing edge: more than the cost of any solution without one.
    dummy_node: int  # An extra last node at distance 0 from all others, to close an open path; or NO_INDEX.


def create_distances(locations: Locations, dummy_node: int = NO_INDEX) -> Distances:
    metric, missing_weight = get_choice_code(Metric, locations.metric), math.inf
    matrix = points = freeze_array(np.empty((0, 0)), np.float64)
    if locations.matrix is None:
        points = freeze_array(_compute_kernel_points(locations), np.float64)
    else:
        matrix = freeze_array(locations.matrix, np.float64)
        missing_weight = _compute_missing_weight(matrix) if locations.has_missing_edges else math.inf
    is_fast = metric <= Metric.CEIL_2D and dummy_node == NO_INDEX and missing_weight == math.inf
    distances = Distances(metric, metric if is_fast else NO_INDEX, matrix, points, missing_weight, dummy_node)
    max_size = MAX_PLANE_TABLE_SIZE if is_fast else MAX_TABLE_SIZE
    if (is_fast and metric == Metric.MATRIX) or len(locations) > max_size:
        return distances
    table = freeze_array(tabulate_distances(distances, len(locations) + (dummy_node != NO_INDEX)), np.float64)
    return distances._replace(metric=Metric.MATRIX.value, fast_metric=Metric.MATRIX.value, matrix=table)


def _compute_kernel_points(locations: Locations) -> np.ndarray:
    assert locations.points is not None
    if locations.metric == "globe":
        return compute_unit_vectors(*np.radians(locations.points).T)
    points = np.zeros((len(locations), 3))
    points[:, : locations.points.shape[1]] = locations.points
    if locations.metric == "GEO":
        degrees = np.trunc(points)
        return TSPLIB_PI * (degrees + 5.0 * (points - degrees) / 3.0) / 180.0
    return points


def compute_unit_vectors(longitude: np.ndarray, latitude: np.ndarray) -> np.ndarray:
    radius = np.cos(latitude)
    return np.column_stack([radius * np.cos(longitude), radius * np.sin(longitude), np.sin(latitude)])


@inline
def get_distance(distances: Distances, origin: int, destination: int) -> float:
    # Unsigned indices avoid numba's check for a negative index.
    if distances.fast_metric == Metric.MATRIX:
        return distances.matrix[np.uint64(origin), np.uint64(destination)]
    if distances.fast_metric == NO_INDEX:
        return _compute_general_distance(distances, origin, destination)
    return _compute_plane_distance(distances.points, distances.fast_metric, origin, destination)


@inline
def _compute_plane_distance(points: np.ndarray, metric: int, origin: int, destination: int) -> float:
    first, second = np.uint64(origin), np.uint64(destination)
    x, y = points[first, 0] - points[second, 0], points[first, 1] - points[second, 1]
    euclidean = math.sqrt(x * x + y * y)
    if metric == Metric.PLANE:
        return euclidean
    return np.floor(euclidean + 0.5) if metric == Metric.EUC_2D else np.ceil(euclidean)


@outlined
def _compute_general_distance(distances: Distances, first: int, second: int) -> float:
    prevent_inlining()
    points, metric = distances.points, distances.metric
    if first == distances.dummy_node or second == distances.dummy_node:
        return 0.0
    if metric == Metric.MATRIX:
        return min(distances.matrix[first, second], distances.missing_weight)
    if metric <= Metric.CEIL_2D:
        return _compute_plane_distance(points, metric, first, second)
    x = abs(points[first, 0] - points[second, 0])
    y = abs(points[first, 1] - points[second, 1])
    z = abs(points[first, 2] - points[second, 2])
    if metric == Metric.GLOBE:
        return 2 * EARTH_RADIUS * math.asin(min(math.sqrt(x * x + y * y + z * z) / 2, 1.0))
    if metric == Metric.SPACE:
        return math.sqrt(x * x + y * y + z * z)
    if metric == Metric.ATT:
        return np.ceil(math.sqrt((x * x + y * y) / 10.0))
    if metric == Metric.GEO:
        cos_y, latitude_sum = math.cos(y), points[first, 0] + points[second, 0]
        cosine = 0.5 * ((1 + cos_y) * math.cos(x) - (1 - cos_y) * math.cos(latitude_sum))
        angle = math.acos(min(max(cosine, -1.0), 1.0))
        return np.floor(TSPLIB_RADIUS * angle + 1.0) if first != second else 0.0
    if metric <= Metric.MAN_3D:
        unrounded = x + y + z
    elif metric <= Metric.MAX_3D:
        unrounded = max(x, y, z)
    elif metric == Metric.EUC_3D:
        unrounded = math.sqrt(x * x + y * y + z * z)
    elif metric == Metric.XRAY1:
        unrounded = 100.0 * max(min(x, abs(x - 360.0)), y, z)
    else:
        unrounded = 100.0 * max(min(x, abs(x - 360.0)) / 1.25, y / 1.5, z / 1.15)
    return np.floor(unrounded + 0.5)


def tabulate_distances(distances: Distances, count: int) -> np.ndarray:
    table = np.empty((count, count))
    for chunk in iter_chunks(count, 100):
        _fill_table(distances, chunk.start, chunk.stop, table)
    return table


@kernel
def _fill_table(distances: Distances, start: int, end: int, table: np.ndarray) -> None:
    for origin in range(start, end):
        for destination in range(len(table)):
            table[origin, destination] = get_distance(distances, origin, destination)


def _compute_missing_weight(matrix: np.ndarray) -> float:
    chunks = (matrix[chunk] for chunk in iter_chunks(len(matrix), 100))
    max_distance = max(float(np.where(rows < math.inf, rows, 0).max()) for rows in chunks)
    return 4.0 * (len(matrix) + 1) * (max_distance or 1.0)
