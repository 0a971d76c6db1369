"""CVRPLIB's .vrp and .sol files."""

import re

import numpy as np

from solvers.core.table_schema import check_unsupported_constraints
from solvers.errors import InputError
from solvers.io.formats.tsplib import TsplibFile, write_tsplib
from solvers.io.source import Source
from solvers.locations.readers import tsplib
from solvers.locations.readers.reader import apply_matrix_option
from solvers.problems.routing.instance import RoutingInstance, RoutingSolution, check_customer_count
from solvers.problems.routing.options import RoutingOptions, resolve_capacity
from solvers.problems.routing.verifier import verify_solution
from solvers.text import Text, format_exact

SPLIT_TYPE = "SDVRP"
TYPES = ("CVRP", "ACVRP", "DCVRP", "DVRP", "VRP", SPLIT_TYPE, "")
LENGTH_KEYS = ("DISTANCE", "VEHICLES_MAX_DISTANCE")
SERVICE_ENTRIES = ("SERVICE_TIME", "SERVICE_TIME_SECTION")  # They matter only with a limit on the duration.
ENTRIES = ("CAPACITY", "VEHICLES", "DEMAND_SECTION", "DEPOT_SECTION", *LENGTH_KEYS, *SERVICE_ENTRIES)
VRPLIB_WEIGHT_TYPES = ("EUC_2D", "CEIL_2D", "EXPLICIT")  # Of those written, the ones that vrplib 2.2 reads.
CONSTRAINT_NAMES = {
    "TIME_WINDOW|TW$": Text("time windows"),
    "PICKUP|BACKHAUL|PD|VRPB": Text("pickups"),
    "^MD|VEHICLES_DEPOT": Text("several depots"),
    "CAPACITY_SECTION|^HF": Text("vehicles of different capacities"),
    "RELEASE": Text("release times"),
    "DURATION": Text("a duration limit"),
    "^OVRP": Text("open routes"),
}

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_ROUTE = re.compile(r"(?i)\s*route\b[^:]*:(.*)")
_VISIT = re.compile(rf"(?i)(\d{{1,9}})(?!\d)(?:\s*\(\s*({_NUMBER})\s*\))?|([^\s,;-]+)")
_COST = re.compile(rf"(?im)^[^\S\n]*(?:cost[^\S\n]*[:=]?[^\S\n]*)?({_NUMBER})[^\S\n]*$")


def is_routing_file(file: TsplibFile) -> bool:
    return "VRP" in file.get_token("TYPE") or "CAPACITY" in file.keywords


def read_instance(source: Source, options: RoutingOptions) -> RoutingInstance:
    file = TsplibFile(source)
    check_customer_count((file.dimension or 0) - 1)
    if "DEMAND_SECTION" not in file.sections and not is_routing_file(file):
        raise InputError(Text("The file has no DEMAND_SECTION, so it is not a routing problem."))
    locations, depots = tsplib.read_locations(file), [0]
    if "DEPOT_SECTION" in file.sections and (depot_lists := file.read_lists("DEPOT_SECTION")):
        depots = tsplib.get_node_indices(locations, np.concatenate(depot_lists), "DEPOT_SECTION").tolist()
    constraints = [Text("several depots")] * (len(set(depots)) > 1) + _find_unsupported_constraints(file)
    check_unsupported_constraints(constraints, source, options)
    demands = tsplib.read_node_values(file, locations, "DEMAND_SECTION")[:, 0]
    vehicles = file.get_number("VEHICLES")
    if vehicles is not None and not vehicles.is_integer():
        raise InputError(Text("VEHICLES must be an integer."))
    return RoutingInstance(
        apply_matrix_option(locations, options, source),
        demands,
        resolve_capacity(options, file.get_number("CAPACITY")),
        depots[0],
        None if vehicles is None else int(vehicles),
        split=file.get_token("TYPE") == SPLIT_TYPE,
        reload=vehicles is None,  # In this format, a vehicle has one trip.
        max_length=next(filter(None, map(file.get_number, LENGTH_KEYS)), None),
    )


def _find_unsupported_constraints(file: TsplibFile) -> list[str]:
    """Return their display names, or the file's own keyword where there is none."""
    keys = file.list_unknown_entries(ENTRIES)
    if file.get_token("TYPE") not in TYPES:
        keys.append(file.get_token("TYPE"))
    patterns = CONSTRAINT_NAMES.items()
    names = [next((name for pattern, name in patterns if re.search(pattern, key)), key) for key in keys]
    has_service_times = file.get_number("SERVICE_TIME") or "SERVICE_TIME_SECTION" in file.sections
    if has_service_times and file.get_number("DISTANCE"):
        names.append(Text("service times"))
    return names


def write_instance(instance: RoutingInstance, solution: RoutingSolution | None = None) -> bytes:
    keywords, sections = tsplib.write_locations(instance.locations)
    kind = SPLIT_TYPE if instance.split else "CVRP" if instance.locations.is_symmetric else "ACVRP"
    fleet = {"CAPACITY": instance.capacity, "VEHICLES": instance.max_trips, "DISTANCE": instance.max_length}
    keywords |= {key: format_exact(value) for key, value in fleet.items() if value is not None}
    sections["DEMAND_SECTION"] = list(enumerate(instance.required_demands.tolist(), 1))
    sections["DEPOT_SECTION"] = [[instance.depot + 1], [-1]]
    return write_tsplib({"NAME": instance.title or "routing", "TYPE": kind, **keywords}, sections)


def list_export_warnings(
    instance: RoutingInstance, solution: RoutingSolution | None = None
) -> tuple[str, ...]:
    warnings = list(tsplib.list_export_warnings(instance.locations))
    if instance.vehicles is not None and instance.reload:
        warnings.append(Text("The number of vehicles is omitted, because the format has no multiple trips."))
    if instance.split:
        warnings.append(Text("Split deliveries are marked as TYPE SDVRP, which other tools may not support."))
    if (weight_type := tsplib.get_weight_type(instance.locations)) not in VRPLIB_WEIGHT_TYPES:
        warnings.append(Text("PyVRP and vrplib cannot read EDGE_WEIGHT_TYPE {type}.", type=weight_type))
    if instance.depot:
        text = Text("PyVRP cannot read this file, because the depot is node {node}.", node=instance.depot + 1)
        warnings.append(text)
    if instance.max_length is not None:
        warnings.append(Text("PyVRP ignores the maximum trip length, which is saved as DISTANCE."))
    if instance.capacity % 1 or (instance.required_demands % 1).any():
        warnings.append(Text("PyVRP converts the demands and the capacity to integers."))
    return tuple(warnings)


def list_solution_warnings(instance: RoutingInstance, solution: RoutingSolution | None) -> tuple[str, ...]:
    warnings = []
    if solution is not None and len(np.unique(solution.customers)) < len(solution.customers):
        warnings.append(Text("PyVRP and vrplib cannot read the quantities of split deliveries."))
    if instance.depot:
        text = Text(
            "Other tools assume that the depot is stop 0, but it is stop {stop}.", stop=instance.depot
        )
        warnings.append(text)
    return tuple(warnings)


def read_solution(instance: RoutingInstance, source: Source) -> RoutingSolution:
    """Also accept the DIMACS form `Route 1: 0 - 4 ( 10 ) - 0`. The default quantity is the whole demand."""
    trips, demands = [], instance.required_demands.tolist()
    for line_number, line in enumerate(source.text.split("\n"), 1):
        if route := _ROUTE.fullmatch(line):
            visits = []
            for index, quantity, invalid in _VISIT.findall(route[1]):
                if invalid:
                    text = Text("Line {line}: '{value}' is not a stop.", line=line_number, value=invalid[:40])
                    raise InputError(text)
                demand = demands[int(index)] if int(index) < len(demands) else 0
                visits.append((int(index), float(quantity or demand)))
            if len(visits) > 1 and visits[0][0] == visits[-1][0] == instance.depot:
                visits = visits[1:-1]
            trips += [visits] if visits else []
    if not trips and len(instance.customers):
        raise InputError(Text("It is not a route sheet, and has no line like 'Route #1: 3 1 2'."))
    vehicle_count = (instance.reload and instance.vehicles) or len(trips)
    return RoutingSolution.from_trips(trips, (trip % vehicle_count for trip in range(len(trips))))


def read_declared_cost(source: Source) -> float | None:
    return float(match[1]) if (match := _COST.search(source.text)) else None


def write_solution(instance: RoutingInstance, solution: RoutingSolution) -> bytes:
    """Write each visit as a 0-based index, followed by the quantity in parentheses if it is split."""
    tokens = list(map(str, solution.customers.tolist()))
    for visit in np.flatnonzero(np.bincount(solution.customers)[solution.customers] > 1).tolist():
        tokens[visit] += f"({format_exact(float(solution.quantities[visit]))})"
    lines = [f"Route #{number}: {' '.join(tokens[trip])}" for number, trip in enumerate(solution.trips, 1)]
    return "\n".join([*lines, f"Cost {format_exact(verify_solution(instance, solution))}", ""]).encode()
