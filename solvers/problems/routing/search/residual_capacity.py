"""Frees capacity in a trip, at no cost in distance, by transferring load at its split customers.

Trips that share customers form a flow network. A visit whose quantity falls to 0 is removed, which cancels
cycles of split customers (Dror and Trudeau 1989).
"""

from solvers.jit.decorators import inner
from solvers.jit.records import RecordArray
from solvers.locations.distances import Distances
from solvers.problems.routing.search.state import Transfer, Trips, to_int64
from solvers.problems.routing.search.trips import add_quantity, get_residual, remove_visit

MAX_SEARCHED_TRIPS = 8
MAX_SCANNED_VISITS = 100
MAX_DEMAND_RATIO = 16  # A visit is skipped if the demand exceeds its quantity by more than this factor.


@inner
def find_residual(trips: Trips, tree: RecordArray[Transfer], root: int, customer: int, demand: int) -> int:
    """Return the residual capacity of trip `root` for `customer` after transfers. Write those to `tree`."""
    nodes, move = trips.nodes, trips.move
    move.transfer_count = 1
    tree[0].trip, tree[0].residual = root, get_residual(trips, root)
    if tree[0].residual >= demand or not nodes[root].split_count:
        return tree[0].residual
    stamp = move.search_stamp = nodes[root].search_stamp = move.search_stamp % 2**31 + 1
    count, index, scanned_count = 1, 0, 0
    while index < count < MAX_SEARCHED_TRIPS:
        parent = tree[index]
        source, remaining = nodes[parent.trip].next, to_int64(nodes[parent.trip].split_count)
        if index and (remaining == 1 or parent.residual >= min(demand, nodes[parent.source_visit].quantity)):
            remaining = 0
        while remaining and scanned_count < MAX_SCANNED_VISITS:
            location = nodes[source].location
            if nodes[location].visit_count > 1:
                remaining -= 1
                target = nodes[source].next_visit
                is_useful = location != customer and nodes[source].quantity * MAX_DEMAND_RATIO >= demand
                while target != source and count < len(tree) and is_useful:
                    trip = nodes[target].trip
                    if trip and nodes[trip].search_stamp != stamp and not nodes[trip].is_locked:
                        nodes[trip].search_stamp = stamp
                        child = tree[count]
                        child.trip, child.parent, child.residual = trip, index, get_residual(trips, trip)
                        child.source_visit, child.target_visit = source, target
                        count += 1
                    target = nodes[target].next_visit
            source = nodes[source].next
            scanned_count += 1
        index += 1
    last_source, transferable = -1, 0
    for index in range(count - 1, 0, -1):
        child = tree[index]
        if child.source_visit != last_source:
            last_source, transferable = child.source_visit, nodes[child.source_visit].quantity
        child.residual = max(min(child.residual, transferable), 0)
        transferable -= child.residual
        tree[child.parent].residual += child.residual
    move.transfer_count = count
    return tree[0].residual


@inner
def apply_transfers(trips: Trips, distances: Distances, tree: RecordArray[Transfer]) -> None:
    """Remove the excess load of the root, which must have gained no more than `find_residual` returned."""
    tree[0].excess = -get_residual(trips, tree[0].trip)
    for index in range(1, trips.move.transfer_count):
        child = tree[index]
        quantity = min(tree[child.parent].excess, child.residual)
        child.excess = 0
        if quantity > 0:
            tree[child.parent].excess -= quantity
            child.excess = quantity - get_residual(trips, child.trip)
            add_quantity(trips, child.target_visit, quantity)
            add_quantity(trips, child.source_visit, -quantity)
            if not trips.nodes[child.source_visit].quantity:
                remove_visit(trips, distances, child.source_visit)
