"""Reads and writes the locations of a TSPLIB file, which are alike in .tsp, .atsp and .vrp files."""

import dataclasses
from collections.abc import Iterable, Sequence

import numpy as np

from solvers.errors import InputError
from solvers.io.formats.tsplib import TsplibFile
from solvers.locations.layout import get_positions
from solvers.locations.locations import METRICS, Locations, check_count, create_numbered_names
from solvers.locations.reference_distances import compute_full_matrix, degrees_to_geo
from solvers.text import Text, format_exact, format_number

# (is_lower, has_diagonal) by format. By symmetry, an upper triangle by columns is a lower one by rows.
TRIANGLES = {
    **dict.fromkeys(("LOWER_ROW", "UPPER_COL"), (True, False)),
    **dict.fromkeys(("LOWER_DIAG_ROW", "UPPER_DIAG_COL"), (True, True)),
    **dict.fromkeys(("UPPER_ROW", "LOWER_COL"), (False, False)),
    **dict.fromkeys(("UPPER_DIAG_ROW", "LOWER_DIAG_COL"), (False, True)),
}
WEIGHT_TYPES = ("EXPLICIT", *filter(str.isupper, METRICS))
UNROUNDED_TYPES = ("EXACT_2D", "FLOAT_2D")  # Not TSPLIB's, but other solvers write them.

type Sections = dict[str, Iterable[Sequence[float]]]


def read_locations(file: TsplibFile) -> Locations:
    """Return the locations in file order, named by their node numbers."""
    weight_type = file.get_token("EDGE_WEIGHT_TYPE")
    check_count(file.dimension or 0, weight_type == "EXPLICIT" or "EDGE_DATA_FORMAT" in file.keywords)
    if weight_type == "EXPLICIT" or (not weight_type and "EDGE_WEIGHT_SECTION" in file.sections):
        locations = _read_explicit_matrix(file)
    elif weight_type in WEIGHT_TYPES or weight_type in UNROUNDED_TYPES:
        metric = "plane" if weight_type in UNROUNDED_TYPES else weight_type
        rows = file.read_rows("NODE_COORD_SECTION", 1 + METRICS[metric])
        locations = Locations(_create_node_names(rows[:, 0]), metric, rows[:, 1:])
    elif file.get_token("TYPE") == "HCP":
        count = _require_dimension(file)
        locations = Locations(create_numbered_names(count), "matrix", matrix=np.ones((count, count)))
    elif weight_type == "SPECIAL":
        text = Text(
            "EDGE_WEIGHT_TYPE is SPECIAL, so the distances are defined outside the file. Specify them as "
            "an EXPLICIT matrix."
        )
        raise InputError(text)
    else:
        text = Text(
            "EDGE_WEIGHT_TYPE must be one of {choices}, not '{value}'.",
            choices=", ".join(WEIGHT_TYPES),
            value=weight_type,
        )
        raise InputError(text)
    return _apply_edge_data(file, locations) if "EDGE_DATA_SECTION" in file.sections else locations


def get_node_indices(locations: Locations, nodes: np.ndarray, section: str) -> np.ndarray:
    """Convert the node numbers of `section` to location indices."""
    indices = {name: index for index, name in enumerate(locations.names)}
    labels = list(map(format_exact, nodes.ravel().tolist()))
    if unknown := [label for label in labels if label not in indices]:
        text = Text(
            "{section} refers to node {node}, which does not exist.", section=section, node=unknown[0]
        )
        raise InputError(text)
    return np.array([indices[label] for label in labels], np.int64).reshape(nodes.shape)


def read_node_values(file: TsplibFile, locations: Locations, section: str, width: int = 1) -> np.ndarray:
    """Return the (n, width) values of a section such as DEMAND_SECTION, in the order of `locations`."""
    rows = file.read_rows(section, 1 + width)
    if len(_create_node_names(rows[:, 0])) != len(locations):
        raise InputError(Text("{section} does not list every node.", section=section))
    return rows[np.argsort(get_node_indices(locations, rows[:, 0], section)), 1:]


def read_node_pairs(file: TsplibFile, locations: Locations, section: str) -> np.ndarray:
    nodes = np.concatenate([np.empty(0), *file.read_lists(section)])
    if len(nodes) % 2:
        raise InputError(Text("The last edge of {section} has only one endpoint.", section=section))
    return get_node_indices(locations, nodes, section).reshape(-1, 2)


def get_weight_type(locations: Locations) -> str:
    """Return the EDGE_WEIGHT_TYPE that is closest to the metric of `locations`."""
    types = {"matrix": "EXPLICIT", "plane": "EUC_2D", "space": "EUC_3D", "globe": "GEO"}
    return types.get(locations.metric, locations.metric)


def write_locations(locations: Locations) -> tuple[dict[str, object], Sections]:
    """Return keywords and sections, with nodes numbered from 1. `list_export_warnings` lists what is lost."""
    metric, weight_type = locations.metric, get_weight_type(locations)
    keywords: dict[str, object] = {"DIMENSION": len(locations), "EDGE_WEIGHT_TYPE": weight_type}
    if weight_type != "EXPLICIT":
        points = degrees_to_geo(get_positions(locations)[:, ::-1]) if metric == "globe" else locations.points
        assert points is not None
        return keywords, {"NODE_COORD_SECTION": _prepend_node_numbers(points)}
    assert locations.matrix is not None
    adjacency = np.isfinite(locations.matrix)
    missing_weight = float(np.ceil(locations.matrix[adjacency].max(initial=1))) * len(locations)
    keywords["EDGE_WEIGHT_FORMAT"] = "FULL_MATRIX"
    rows = (np.minimum(row, missing_weight).tolist() for row in locations.matrix)
    sections: Sections = {"EDGE_WEIGHT_SECTION": rows}
    if not adjacency.all():
        keywords["EDGE_DATA_FORMAT"] = "ADJ_LIST"
        lists = [[index + 1, *(np.flatnonzero(row) + 1).tolist(), -1] for index, row in enumerate(adjacency)]
        lists = [[row[0], *(node for node in row if node != row[0])] for row in lists]
        sections["EDGE_DATA_SECTION"] = [*lists, [-1]]
    if locations.points is not None:
        keywords["DISPLAY_DATA_TYPE"] = "TWOD_DISPLAY"
        sections["DISPLAY_DATA_SECTION"] = _prepend_node_numbers(locations.points)
    return keywords, sections


def list_export_warnings(locations: Locations) -> tuple[str, ...]:
    warnings = []
    if locations.names != create_numbered_names(len(locations)):
        warnings.append(Text("The names are replaced by numbers."))
    if locations.metric in ("plane", "space"):
        warnings.append(Text("TSPLIB rounds each distance to an integer, so costs will differ."))
    if locations.metric == "globe":
        warnings.append(Text("TSPLIB uses integer km and a larger Earth radius, so costs will differ."))
    if locations.matrix is not None and (locations.matrix != np.floor(locations.matrix)).any():
        warnings.append(Text("The distances are not integers, which other TSPLIB readers may reject."))
    if locations.matrix is not None and np.isinf(locations.matrix).any():
        warnings.append(Text("Other TSPLIB readers may treat missing edges as very long edges."))
    return tuple(warnings)


def _prepend_node_numbers(points: np.ndarray) -> list[list[float]]:
    return [[node, *point] for node, point in enumerate(points.tolist(), 1)]


def _create_node_names(nodes: np.ndarray) -> tuple[str, ...]:
    distinct, counts = np.unique(nodes, return_counts=True)
    if len(distinct) < len(nodes):
        raise InputError(Text("Node {node} is listed twice.", node=format_exact(distinct[counts.argmax()])))
    return tuple(map(format_exact, nodes.tolist()))


def _require_dimension(file: TsplibFile) -> int:
    if file.dimension is None:
        raise InputError(Text("DIMENSION is missing."))
    check_count(file.dimension, has_matrix=True)
    return file.dimension


def _read_explicit_matrix(file: TsplibFile) -> Locations:
    count, layout = _require_dimension(file), file.get_token("EDGE_WEIGHT_FORMAT") or "FULL_MATRIX"
    if layout != "FULL_MATRIX" and layout not in TRIANGLES:
        choices = ", ".join(["FULL_MATRIX", *TRIANGLES])
        text = Text(
            "EDGE_WEIGHT_FORMAT must be one of {choices}, not '{value}'.", choices=choices, value=layout
        )
        raise InputError(text)
    values = file.read_numbers("EDGE_WEIGHT_SECTION")
    triangle = TRIANGLES.get(layout)
    expected_count = count * (count - 1) // 2 + count * triangle[1] if triangle else count**2
    if len(values) != expected_count:
        text = Text(
            "EDGE_WEIGHT_SECTION has {actual} numbers, but {layout} with DIMENSION {count} requires "
            "{expected}.",
            actual=format_number(len(values)),
            layout=layout,
            count=count,
            expected=format_number(expected_count),
        )
        raise InputError(text)
    matrix = _expand_triangle(values, count, *triangle) if triangle else values.reshape(count, count)
    np.fill_diagonal(matrix, 0)
    locations = Locations(create_numbered_names(count), "matrix", matrix=matrix)
    for section in ("DISPLAY_DATA_SECTION", "NODE_COORD_SECTION"):
        if section in file.sections:
            axes = 3 if section[0] == "N" and file.get_token("NODE_COORD_TYPE") == "THREED_COORDS" else 2
            rows = file.read_rows(section, 1 + axes)
            return dataclasses.replace(locations, points=rows[np.argsort(rows[:, 0]), 1:3])
    return locations


def _expand_triangle(values: np.ndarray, count: int, is_lower: bool, has_diagonal: bool) -> np.ndarray:
    matrix, offset = np.zeros((count, count)), 0
    for row in range(count):
        start, end = (0, row + has_diagonal) if is_lower else (row + 1 - has_diagonal, count)
        matrix[row, start:end] = matrix[start:end, row] = values[offset : offset + end - start]
        offset += end - start
    return matrix


def _apply_edge_data(file: TsplibFile, locations: Locations) -> Locations:
    """Remove the edges that EDGE_DATA_SECTION does not list."""
    check_count(len(locations), has_matrix=True)
    section, adjacency = "EDGE_DATA_SECTION", np.eye(len(locations), dtype=bool)
    if file.get_token("EDGE_DATA_FORMAT") == "ADJ_LIST":
        for nodes in file.read_lists(section):
            origin, *destinations = get_node_indices(locations, nodes, section)
            adjacency[origin, destinations] = True
    else:
        adjacency[tuple(read_node_pairs(file, locations, section).T)] = True
    # SDVRP has no asymmetric counterpart, so there only the weights show that the edges are directed.
    if file.get_token("TYPE") not in ("ATSP", "ACVRP") and locations.is_symmetric:
        adjacency |= adjacency.T
    points = None if locations.points is None else get_positions(locations)
    matrix = np.where(adjacency, compute_full_matrix(locations), np.inf)
    return Locations(locations.names, "matrix", points, matrix, has_geographic_points=locations.is_geographic)
