"""The specification of the vehicle routing problem."""

import dataclasses
import math
from collections.abc import Mapping
from typing import Any

import msgspec
import numpy as np

from solvers.core.printing import Printing
from solvers.core.problem import Problem
from solvers.core.serialisation import Index
from solvers.errors import InputError
from solvers.io.tables.number_format import normalise_number
from solvers.io.tables.units import find_unit
from solvers.locations.locations import Locations
from solvers.locations.outliers import list_outlier_warnings
from solvers.locations.readers.reader import apply_location_options
from solvers.locations.reference_distances import compute_distances
from solvers.locations.serialisation import locations_from_json, locations_to_json
from solvers.problems.routing.algorithms import ALGORITHMS
from solvers.problems.routing.fallback import build_curve_solution
from solvers.problems.routing.fleet import assign_vehicles, describe_idle_vehicles
from solvers.problems.routing.formats.sheets import create_print_sections, format_trips
from solvers.problems.routing.formats.spec import RoutingFormats
from solvers.problems.routing.generators import GENERATORS
from solvers.problems.routing.infeasibility import find_infeasibility_reason
from solvers.problems.routing.instance import RoutingInstance, RoutingSolution
from solvers.problems.routing.options import FLEET_FIELDS, RoutingOptions
from solvers.problems.routing.quantities import (
    convert_capacity,
    convert_length,
    convert_limit_between,
    format_quantity,
)
from solvers.problems.routing.units import DemandUnits
from solvers.problems.routing.verifier import verify_solution
from solvers.text import Text, format_number

STATISTIC_LABELS = {"Vans": Text("Vehicles"), "Trips": Text("Trips"), "Split stops": Text("Split stops")}


class _SavedInstance(msgspec.Struct):
    locations: dict[str, Any] = msgspec.field(name="places")
    demands: list[float]
    capacity: float
    depot: int = 0
    vehicles: int | None = None
    split: bool = True
    reload: bool = True
    max_length: float | None = None
    load_unit: str = ""


class _SavedVisit(msgspec.Struct):
    customer: Index = msgspec.field(name="place")
    quantity: float


class _SavedTrip(msgspec.Struct):
    vehicle: Index
    visits: list[_SavedVisit]


class _SavedSolution(msgspec.Struct):
    routes: list[_SavedTrip]


class RoutingProblem(Problem[RoutingInstance, RoutingSolution]):
    name = "routing"
    title = "Routing"
    position = 1
    instance_type = RoutingInstance
    solution_type = RoutingSolution
    model = "solvers.problems.routing.search.model:RoutingModel"
    algorithms = ALGORITHMS
    default_example = "market-day"
    options = RoutingOptions
    formats = RoutingFormats()
    printing = Printing(create_print_sections)
    generators = GENERATORS
    statistic_labels = STATISTIC_LABELS

    def apply_options(self, instance: RoutingInstance, options: RoutingOptions) -> RoutingInstance:
        changes: dict[str, Any] = {name: getattr(options, name) for name in FLEET_FIELDS}
        changes["locations"] = locations = apply_location_options(instance.locations, options)
        capacity, max_length = map(options.parse_quantity, ("capacity", "max_length"))
        changes["capacity"] = capacity and convert_capacity(capacity, find_unit(instance.load_unit))
        changes["max_length"] = max_length and convert_length(max_length, locations)
        if options.depot is not None:
            changes["depot"] = instance.locations.find_index(options.depot, "depot")
        changes = {
            key: value for key, value in changes.items() if value not in (None, getattr(instance, key))
        }
        return dataclasses.replace(instance, **changes) if changes else instance

    def replace_locations(self, instance: RoutingInstance, locations: Locations) -> RoutingInstance:
        max_length = convert_limit_between(instance.max_length, instance.locations, locations)
        return instance.replace_fields(locations=locations, max_length=max_length)

    def instance_to_json(self, instance: RoutingInstance) -> dict[str, Any]:
        saved: dict[str, Any] = {"load_unit": instance.load_unit} if instance.load_unit else {}
        for name in (*FLEET_FIELDS, "depot"):
            value = getattr(instance, name)
            saved[name] = value if value is None or isinstance(value, bool) else normalise_number(value)
        demands = list(map(normalise_number, instance.demands))
        return {**saved, "demands": demands, "places": locations_to_json(instance.locations)}

    def instance_from_json(self, saved: Any) -> RoutingInstance:
        fields = msgspec.structs.asdict(msgspec.convert(saved, _SavedInstance))
        return RoutingInstance(locations_from_json(fields.pop("locations")), **fields)

    def solution_to_json(self, instance: RoutingInstance, solution: RoutingSolution) -> dict[str, Any]:
        pairs = zip(solution.customers.tolist(), solution.quantities.tolist(), strict=True)
        visits = [{"place": customer, "quantity": normalise_number(quantity)} for customer, quantity in pairs]
        trips = zip(solution.vehicles.tolist(), solution.trips, strict=True)
        return {"routes": [{"vehicle": vehicle, "visits": visits[trip]} for vehicle, trip in trips]}

    def solution_from_json(self, instance: RoutingInstance, saved: Any) -> RoutingSolution:
        trips = [trip for trip in msgspec.convert(saved, _SavedSolution).routes if trip.visits]
        visits = [[(visit.customer, visit.quantity) for visit in trip.visits] for trip in trips]
        return RoutingSolution.from_trips(visits, (trip.vehicle for trip in trips))

    def verify_solution(self, instance: RoutingInstance, solution: RoutingSolution) -> float:
        return verify_solution(instance, solution)

    def prove_infeasibility(self, instance: RoutingInstance) -> str | None:
        if not len(instance.customers):
            raise InputError(Text("There are no stops yet. Add some, or open a file."))
        return find_infeasibility_reason(instance)

    def compute_bound(self, instance: RoutingInstance) -> float | None:
        """Return a bound only for a single customer; for more, it would be too weak to display."""
        if len(instance.customers) > 1:
            return None
        units, endpoints = DemandUnits.from_instance(instance), [instance.depot, instance.customers[0]]
        trip_count = max(math.ceil(units.demands.max() / units.capacity), 1)
        return trip_count * float(compute_distances(instance.locations, endpoints, endpoints[::-1]).sum())

    def create_fallback_solution(self, instance: RoutingInstance, model: Any) -> RoutingSolution:
        solution = (model and model.get_fallback_solution()) or build_curve_solution(instance)
        return assign_vehicles(instance, solution)

    def get_cost_unit(self, instance: RoutingInstance, cost: float | None = None) -> str:
        return instance.locations.unit

    def describe_cost(self, instance: RoutingInstance) -> str:
        return instance.locations.describe_distances()

    def list_warnings(self, instance: RoutingInstance) -> tuple[str, ...]:
        return list_outlier_warnings(instance.locations, instance.depot)

    def describe_instance(self, instance: RoutingInstance) -> str:
        count = len(instance.customers)
        return Text(
            "{stops}, total demand {total}, vehicle capacity {capacity}",
            stops=Text("1 stop") if count == 1 else Text("{count} stops", count=format_number(count)),
            total=format_quantity(instance.required_demands.sum(), instance.load_unit),
            capacity=format_quantity(instance.capacity, instance.load_unit),
        )

    def format_solution(self, instance: RoutingInstance, solution: RoutingSolution) -> str:
        return format_trips(instance, solution)

    def describe_solution(self, instance: RoutingInstance, solution: RoutingSolution) -> str:
        return describe_idle_vehicles(instance, solution)

    def compute_statistics(self, instance: RoutingInstance, solution: RoutingSolution) -> Mapping[str, float]:
        vehicles, split_count = solution.vehicles, int((np.bincount(solution.customers) > 1).sum())
        return {"Vans": len(np.unique(vehicles)), "Trips": len(vehicles), "Split stops": split_count}


PROBLEM = RoutingProblem()
