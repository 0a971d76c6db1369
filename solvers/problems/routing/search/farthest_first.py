"""A construction heuristic for large demands: full loads, from the farthest customer inwards.

This leaves all residual capacity near the depot. A search can distribute it from there much more easily than
it can consolidate distant residual capacity to eliminate a long trip.
"""

import numpy as np

from solvers.core.interruption import check_interrupted
from solvers.problems.routing.instance import RoutingSolution
from solvers.problems.routing.search.problem_data import RoutingData


def build_farthest_first_solution(data: RoutingData) -> RoutingSolution:
    customers, round_trips = data.instance.customers, data.from_depot + data.to_depot
    remaining_demands = dict(zip(customers.tolist(), data.demands[customers].tolist(), strict=True))
    visits, units, starts = [], [], [0]
    for farthest in customers[np.argsort(-round_trips[customers], kind="stable")].tolist():
        check_interrupted()
        while farthest in remaining_demands:
            customer, residual = farthest, data.units.capacity
            while True:
                visits.append(customer)
                units.append(min(remaining_demands[customer], residual))
                residual -= units[-1]
                remaining_demands[customer] -= units[-1]
                if not remaining_demands[customer]:
                    del remaining_demands[customer]
                if not residual or not remaining_demands:
                    break
                customer = _find_nearest(data, customer, remaining_demands)
            starts.append(len(visits))
    return RoutingSolution.from_arrays(visits, data.units.to_quantities(units), starts)


def _find_nearest(data: RoutingData, origin: int, remaining_demands: dict[int, int]) -> int:
    for customer in data.neighbours[origin].tolist():
        if customer in remaining_demands:
            return customer
    customers = np.fromiter(remaining_demands, np.int64)
    return int(customers[data.compute_distances(origin, customers).argmin()])
