"""The fallback solution: consecutive trips along a space-filling curve."""

import math

import numpy as np

from solvers.locations.reference_distances import compute_distances
from solvers.locations.space_filling_curve import sort_along_curve
from solvers.problems.routing.instance import RoutingInstance, RoutingSolution
from solvers.problems.routing.units import DemandUnits


def build_curve_solution(instance: RoutingInstance) -> RoutingSolution:
    """Return a solution that may exceed the vehicle count or use a missing edge."""
    locations, depot, units = instance.locations, instance.depot, DemandUnits.from_instance(instance)
    customers = sort_along_curve(locations)
    customers = customers[customers != depot]
    edges = (depot, customers), (np.roll(customers, 1), customers), (customers, depot)
    columns = customers, units.demands[customers], *(compute_distances(locations, *edge) for edge in edges)
    visits: list[int] = []
    quantities, starts = [], []
    residual, length, max_length = -1, 0.0, instance.max_length or math.inf
    for customer, demand, from_depot, leg, to_depot in zip(*map(np.ndarray.tolist, columns), strict=True):
        length += leg
        while True:
            if residual < (min(demand, 1) if instance.split else demand) or length + to_depot > max_length:
                residual, length = units.capacity, from_depot
                starts.append(len(visits))
            visits.append(customer)
            quantities.append(min(demand, residual))
            residual, demand = residual - quantities[-1], demand - quantities[-1]
            if not demand:
                break
    return RoutingSolution.from_arrays(visits, units.to_quantities(quantities), [*starts, len(visits)])
