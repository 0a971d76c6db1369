"""Reads and writes TSPLIB's .tsp, .atsp and .tour files."""

import re

import numpy as np

from solvers.core.table_schema import check_unsupported_constraints
from solvers.errors import InputError
from solvers.io.formats.tsplib import TsplibFile, is_tsplib, write_tsplib
from solvers.io.source import Source
from solvers.locations.locations import create_numbered_names
from solvers.locations.readers import tsplib as location_format
from solvers.problems.tsp.instance import Tour, TourInstance
from solvers.problems.tsp.options import TourOptions
from solvers.problems.tsp.verifier import verify_tour
from solvers.text import Text

TYPES = ("TSP", "ATSP", "HCP")
FIXED_EDGES = "FIXED_EDGES_SECTION"
FLEET_ENTRIES = ("CAPACITY", "DEMAND_SECTION", "VEHICLES")


def read_instance(source: Source, options: TourOptions) -> TourInstance:
    file = TsplibFile(source)
    kind = file.get_token("TYPE")
    if kind == "TOUR":
        raise InputError(Text("This is a tour, not a problem. Open the problem that it belongs to first."))
    known = [FIXED_EDGES, "DEPOT_SECTION"]
    known += [key for key in ("SALESMEN", "VEHICLES") if file.get_token(key) == "1"]
    if kind in ("CVRP", "ACVRP") or (not kind and "CAPACITY" in file.keywords):
        known += FLEET_ENTRIES
        source.notes.append(Text("The demands and the capacity are ignored."))
    elif kind and kind not in TYPES:
        raise InputError(Text("TYPE is {kind}, but a tour problem is TSP, ATSP or HCP.", kind=kind))
    locations = location_format.read_locations(file)
    check_unsupported_constraints(file.list_unknown_entries(known), source, options)
    if not len(locations):
        raise InputError(Text("The file lists no nodes."))
    edges = (
        location_format.read_node_pairs(file, locations, FIXED_EDGES) if FIXED_EDGES in file.sections else ()
    )
    return TourInstance(locations, fixed_edges=tuple((int(tail), int(head)) for tail, head in edges))


def write_instance(instance: TourInstance, tour: Tour | None = None) -> bytes:
    keywords, sections = location_format.write_locations(instance.locations)
    if instance.fixed_edges:
        sections[FIXED_EDGES] = [*((tail + 1, head + 1) for tail, head in instance.fixed_edges), [-1]]
    kind = "TSP" if instance.locations.is_symmetric else "ATSP"
    return write_tsplib({"NAME": instance.title or "tour", "TYPE": kind, **keywords}, sections)


def list_warnings(instance: TourInstance, tour: Tour | None = None) -> tuple[str, ...]:
    """Describe the information that `write_instance` cannot store."""
    warnings = location_format.list_export_warnings(instance.locations)
    if not instance.closed:
        return (*warnings, Text("The open path becomes a closed tour."))
    return warnings if instance.start is None else (*warnings, Text("The start is not saved."))


def read_tour(instance: TourInstance, source: Source) -> Tour:
    """Read a .tour file or a bare list of nodes. Nodes are numbered from 1, or from 0 if 0 occurs."""
    count = len(instance.locations)
    if not is_tsplib(source):
        source = Source(source.name, f"TOUR_SECTION {source.text.replace(',', ' ')}".encode(), source.notes)
    file = TsplibFile(source)
    if (size := file.dimension) not in (None, count):
        raise InputError(
            Text("DIMENSION is {size}, but the problem has {count} cities.", size=size, count=count)
        )
    nodes, *other_tours = file.read_lists("TOUR_SECTION") or [np.empty(0)]
    if other_tours:
        source.notes.append(Text("Only the first of its {count} tours is read.", count=len(other_tours) + 1))
    if instance.closed and len(nodes) == count + 1 and nodes[0] == nodes[-1]:
        nodes = nodes[:-1]
    base = 0 if 0 in nodes and count not in nodes else 1
    if len(invalid := nodes[~np.isin(nodes, np.arange(base, base + count))]):
        raise InputError(
            Text("Node {node} is not one of the {count} nodes.", node=f"{invalid[0]:g}", count=count)
        )
    return Tour(np.argsort(_get_node_numbers(instance))[nodes.astype(np.int64) - base])


def read_declared_cost(source: Source) -> float | None:
    """Return the length that LKH and Annealab write in a tour's COMMENT."""
    match = re.match(r"Length *= *(\d+\.?\d*(?:e[+-]\d+)?)$", TsplibFile(source).keywords.get("COMMENT", ""))
    return float(match[1]) if match else None


def write_tour(instance: TourInstance, tour: Tour) -> bytes:
    keywords = {
        "NAME": f"{instance.title or 'tour'}.tour",
        "COMMENT": f"Length = {verify_tour(instance, tour):.15g}",
        "TYPE": "TOUR",
        "DIMENSION": len(instance.locations),
    }
    rows = _get_node_numbers(instance)[tour.order, None].tolist()
    return write_tsplib(keywords, {"TOUR_SECTION": [*rows, [-1]]})


def _get_node_numbers(instance: TourInstance) -> np.ndarray:
    """Return each location's index plus 1, unless the names are a permutation of those numbers."""
    names, numbers = instance.locations.names, create_numbered_names(len(instance.locations))
    return np.array(names if set(names) == set(numbers) else numbers, np.int64)
