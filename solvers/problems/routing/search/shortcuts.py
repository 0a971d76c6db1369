"""Shortcuts: visits that deliver one unit, where a detour via the customer is shorter than the direct edge.

Only explicit or rounded distances allow them. They save up to 1% on the published split-delivery instances.
"""

import numpy as np

from solvers.core.interruption import check_interrupted
from solvers.jit.decorators import inner
from solvers.problems.routing.search.residual_capacity import apply_transfers, find_residual
from solvers.problems.routing.search.state import CURRENT, JOURNAL_END, RoutingState, to_int64
from solvers.problems.routing.search.trips import add_quantity, get_first_visit, insert_visit

MAX_SHORTCUT_LOCATIONS = 400  # `find_shortcuts` takes O(n^3) time.


def find_shortcuts(distances: np.ndarray, demands: np.ndarray) -> np.ndarray:
    """Return, for each edge, the intermediate customer that shortens it most, or -1."""
    min_distances, shortcuts = distances * (1 - 1e-9), np.full(distances.shape, -1, np.int16)
    for customer in np.argsort(-demands, kind="stable")[: np.count_nonzero(demands > 1)]:
        check_interrupted()
        detours = distances[:, customer, None] + distances[customer]
        improved = np.nonzero(detours < min_distances)
        min_distances[improved], shortcuts[improved] = detours[improved], customer
    return shortcuts


@inner
def insert_shortcuts(state: RoutingState) -> None:
    """Insert shortcuts on the outgoing edges of the nodes in the journal."""
    trips = state.trips
    nodes, row = trips.nodes, to_int64(trips.move.journal_head)
    while row != JOURNAL_END:
        node = nodes[row]
        customer = to_int64(state.shortcuts[node.location, nodes[node.next].location]) if node.trip else -1
        if customer >= 0 and trips.counters[CURRENT].split_count < trips.constants.max_splits:
            source = visit = get_first_visit(trips, customer)
            is_visited = False
            for _ in range(nodes[customer].visit_count):
                is_visited |= nodes[visit].trip == node.trip
                source = visit if nodes[visit].quantity > nodes[source].quantity else source
                visit = nodes[visit].next_visit
            is_locked = nodes[node.trip].is_locked or nodes[nodes[source].trip].is_locked
            if not is_locked and not is_visited and nodes[source].quantity > 1:
                add_quantity(trips, source, -1)
                if find_residual(trips, state.transfers, to_int64(node.trip), customer, 1) > 0:
                    insert_visit(trips, state.distances, customer, 1, row)
                    apply_transfers(trips, state.distances, state.transfers)
                else:
                    add_quantity(trips, source, 1)
        row = node.journal_next
