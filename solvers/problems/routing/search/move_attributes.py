"""The operations of tabu search on routes. An attribute is an edge between two locations."""

from solvers.algorithms import move_attributes
from solvers.algorithms.move_attributes import (
    MoveAttributes,
    cancel_common_attributes,
    record_added,
    record_removed,
)
from solvers.jit.decorators import implements, inline, outlined
from solvers.jit.records import RecordArray
from solvers.problems.routing.search.state import CURRENT, JOURNAL_END, SAVED, Node, RoutingState, to_int64

NO_EDGE = -1


@inline
def _find_new_edge(
    nodes: RecordArray[Node], others: RecordArray[Node], row: int, is_symmetric: bool
) -> tuple[int, int]:
    """Return the edge that leaves `row` in `nodes`, or NO_EDGE twice if `row` has it in `others` too."""
    node, other = nodes[row], others[row]
    origin, target = to_int64(node.location), to_int64(nodes[node.next].location)
    if not node.trip or origin == target:
        return NO_EDGE, NO_EDGE
    if other.trip and other.location == origin:
        # The edges of a reversed segment cancel, but a long one would first fill the attributes.
        has_depot = row == node.trip or node.next == node.trip
        is_reversed = is_symmetric and other.previous == node.next and not has_depot
        if is_reversed or others[other.next].location == target:
            return NO_EDGE, NO_EDGE
    return (min(origin, target), max(origin, target)) if is_symmetric else (origin, target)


@outlined
def _list_edges(
    attributes: MoveAttributes,
    nodes: RecordArray[Node],
    committed: RecordArray[Node],
    row: int,
    is_symmetric: bool,
) -> None:
    """Compare the rows of the journal that starts at `row`."""
    while row != JOURNAL_END:
        first, second = _find_new_edge(nodes, committed, row, is_symmetric)
        if first != NO_EDGE:
            record_added(attributes, first, second)
        first, second = _find_new_edge(committed, nodes, row, is_symmetric)
        if first != NO_EDGE:
            record_removed(attributes, first, second)
        row = to_int64(nodes[row].journal_next)
    cancel_common_attributes(attributes)


@implements(move_attributes.list_move_attributes, RoutingState)
def _list_move_attributes(state: RoutingState, attributes: MoveAttributes) -> None:
    trips = state.trips
    _list_edges(
        attributes, trips.nodes, state.committed, trips.move.journal_head, trips.constants.is_symmetric
    )


@inline
def _copy_journal(target: RecordArray[Node], source: RecordArray[Node], row: int) -> None:
    while row != JOURNAL_END:
        target[row] = source[row]
        row = to_int64(source[row].journal_next)


@implements(move_attributes.save_move, RoutingState)
def _save_move(state: RoutingState) -> None:
    trips = state.trips
    trips.move.saved_head, trips.counters[SAVED] = trips.move.journal_head, trips.counters[CURRENT]
    _copy_journal(state.best[len(trips.nodes) :], trips.nodes, trips.move.journal_head)


@implements(move_attributes.restore_move, RoutingState)
def _restore_move(state: RoutingState) -> None:
    trips = state.trips
    trips.move.journal_head, trips.counters[CURRENT] = trips.move.saved_head, trips.counters[SAVED]
    _copy_journal(trips.nodes, state.best[len(trips.nodes) :], trips.move.journal_head)
