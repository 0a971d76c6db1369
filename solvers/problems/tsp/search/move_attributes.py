"""The operations of tabu search on tours. An attribute is an edge."""

from solvers.algorithms import move_attributes
from solvers.algorithms.move_attributes import (
    MAX_MOVE_ATTRIBUTES,
    MoveAttributes,
    cancel_common_attributes,
    record_added,
    record_removed,
)
from solvers.encodings.permutation_moves import PermutationMove
from solvers.jit.arrays import get_element
from solvers.jit.decorators import implements, inline, outlined
from solvers.locations.distances import NO_INDEX
from solvers.problems.tsp.search.cyclic_tour import CyclicTour, count_steps, get_node
from solvers.problems.tsp.search.move_kernels import NEARBY, TourMove, TourMoveState


@inline
def _record_replacement(attributes: MoveAttributes, origin: int, old_target: int, new_target: int) -> None:
    record_removed(attributes, origin, old_target)
    record_added(attributes, origin, new_target)


@inline
def _record_reversal(attributes: MoveAttributes, before: int, head: int, tail: int, after: int) -> None:
    _record_replacement(attributes, before, head, tail)
    record_removed(attributes, tail, after)
    record_added(attributes, head, after)


@inline
def _is_reversal(move: TourMove, kind: int) -> bool:
    return kind == PermutationMove.REVERSE or (kind == PermutationMove.SWAP and move.t3 == move.t1 + 1)


@inline
def _record_permutation_move(attributes: MoveAttributes, tour: CyclicTour, move: TourMove, kind: int) -> None:
    first, middle, last = move.t1, move.t2, move.t3
    before, head = get_node(tour, first - 1), get_node(tour, first)
    tail, after = get_node(tour, last), get_node(tour, last + 1)
    if _is_reversal(move, kind):
        _record_reversal(attributes, before, head, tail, after)
    elif kind == PermutationMove.SWAP:
        _record_reversal(attributes, before, head, tail, after)
        second = get_node(tour, first + 1)
        _record_replacement(attributes, get_node(tour, last - 1), tail, head)
        record_removed(attributes, head, second)
        record_added(attributes, tail, second)
    else:
        _record_replacement(attributes, before, head, get_node(tour, middle))
        _record_replacement(attributes, get_node(tour, middle - 1), get_node(tour, middle), after)
        _record_replacement(attributes, tail, after, head)


@inline
def _record_reversed_edges(attributes: MoveAttributes, tour: CyclicTour, move: TourMove, kind: int) -> None:
    """Record the directed edges inside the segment that the move reverses, if there is one."""
    start, count = move.t1, 0
    if kind == NEARBY and move.t5 == NO_INDEX:
        start, count = get_element(tour.position, move.t1), count_steps(tour, move.t1, move.t3, 1)
    elif kind != NEARBY and _is_reversal(move, kind):
        count = move.t3 - move.t1
    for position in range(start, start + min(count, MAX_MOVE_ATTRIBUTES)):
        origin, target = get_node(tour, position), get_node(tour, position + 1)
        record_removed(attributes, origin, target)
        record_added(attributes, target, origin)


@outlined
def _list_edges(
    attributes: MoveAttributes, tour: CyclicTour, move: TourMove, kind: int, is_symmetric: bool
) -> None:
    if kind != NEARBY:
        _record_permutation_move(attributes, tour, move, kind)
    elif move.t5 == NO_INDEX:
        _record_reversal(attributes, move.t2, move.t1, move.t3, move.t4)
    else:
        _record_replacement(attributes, move.t2, move.t1, move.t3)
        _record_replacement(attributes, move.t4, move.t3, move.t5)
        _record_replacement(attributes, move.t6, move.t5, move.t1)
    if not is_symmetric:
        _record_reversed_edges(attributes, tour, move, kind)
    else:
        for edges in (attributes.added, attributes.removed):
            for row in range(attributes.added_count):
                origin, target = edges[row, 0], edges[row, 1]
                edges[row, 0], edges[row, 1] = min(origin, target), max(origin, target)
    cancel_common_attributes(attributes)


@implements(move_attributes.list_move_attributes, TourMoveState)
def _list_move_attributes(state: TourMoveState, attributes: MoveAttributes) -> None:
    _list_edges(attributes, state.tour, state.move, state.kind, state.graph.is_symmetric)


@inline
def _copy_move(target: TourMove, source: TourMove) -> None:
    target.t1, target.t2, target.t3 = source.t1, source.t2, source.t3
    target.t4, target.t5, target.t6 = source.t4, source.t5, source.t6


@implements(move_attributes.save_move, TourMoveState)
def _save_move(state: TourMoveState) -> None:
    _copy_move(state.saved_move, state.move)


@implements(move_attributes.restore_move, TourMoveState)
def _restore_move(state: TourMoveState) -> None:
    _copy_move(state.move, state.saved_move)
