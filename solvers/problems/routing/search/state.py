"""The kernels' solution: circular linked lists of visits, with an undo journal.

Row i of `nodes`, for i below the location count, is the primary visit to location i, in use or not. The rows
after those are a pool of further visits to split customers. Each row from `first_trip` on is a trip, and is
the depot node of its own list. An insertion point is the row after which a visit is inserted.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

import numpy as np

from solvers.jit.records import Record, RecordArray, UInt16, UInt32
from solvers.locations.distances import Distances

UNCHANGED, JOURNAL_END = 2**32 - 1, 2**32 - 2
CURRENT, COMMITTED, SAVED = 0, 1, 2

# Row indices are stored as uint32. Passing them unconverted would compile each callee twice.
to_int64 = cast(Callable[[Any], int], np.int64)


class Node(Record):
    """A visit or a trip, in one 64-byte cache line."""

    location: UInt32
    previous: UInt32
    next: UInt32
    trip: UInt32  # 0 for an unused visit.
    next_visit: UInt32  # To the same customer, or the next free row. In a trip: the last move it was full in.
    visit_count: UInt32  # Of a trip; in a primary row, of that customer.
    split_count: UInt16  # The number of a trip's visits that are to split customers.
    is_locked: UInt16  # Whether the trip belongs to another chain.
    journal_next: UInt32  # The next modified row.
    open_stamp: UInt32  # The last move that ruined or created this trip.
    search_stamp: UInt32  # The last search for residual capacity that reached this trip.
    quantity: int  # Of a visit; the load of a trip.
    leg: float  # The distance to the next node.
    length: float


class Counters(Record):
    trip_count: int
    split_count: int  # Visits beyond one per customer.
    violation_count: int  # Trips that exceed the capacity or the maximum length.
    free_slot: int  # The first free row of the pool, or 0.
    first_empty: int  # No trip below this row is empty.
    trip_end: int  # Every trip from this row on is empty.


class RoutingConstants(Record):
    depot: int
    customer_count: int
    capacity: int
    can_split: bool
    is_symmetric: bool
    first_trip: int
    max_trips: int
    max_splits: int
    max_length: float
    split_penalty: float
    shortcut_gain: float  # The maximum by which one more visit can shorten a trip.
    insertion_gain: float  # The same for inserting a whole delivery. Both allow a move to abort early.
    infeasibility_offset: float  # Exceeds the energy of any feasible solution.
    violation_penalty: float  # For an excess of one whole capacity, or of one maximum length.
    mean_removed: float  # Visits per ruin.
    neighbour_count: int  # The neighbours at which an insertion is tried.
    short_string_probability: float
    split_probability: float


class MoveState(Record):
    journal_head: int = JOURNAL_END
    dirty_count: int = 0
    checksum_delta: int = 0
    length_delta: float = 0.0
    was_infeasible: bool = False
    stamp: int = 0
    search_stamp: int = 0
    unassigned_count: int = 0
    open_count: int = 0
    candidate_count: int = 0
    transfer_count: int = 0
    split_policy: int = 0
    can_violate: bool = False  # Whether a delivery without a feasible insertion point is inserted anyway.
    blink_countdown: int = 0
    trip_discount: float = 1.0
    kind: int = 0
    first_customer: int = 0
    second_customer: int = 0
    segment_size: int = 0
    part: int = 0
    part_count: int = 0
    saved_head: int = JOURNAL_END  # Of the journal that `save_move` copied.


class Delivery(Record):
    customer: int
    quantity: int
    sort_key: float


class Span(Record):
    start: UInt32
    point_count: UInt32  # Consecutive insertion points.


class Candidate(Record):
    cost: float
    point: int
    trip: int
    residual: int


class Transfer(Record):
    trip: int
    parent: int
    source_visit: int
    target_visit: int
    residual: int
    excess: int


class Trips(NamedTuple):
    """The part of the state that the list primitives need. It is small because arguments are copied."""

    nodes: RecordArray[Node]
    counters: RecordArray[Counters]  # Indexed by CURRENT, COMMITTED and SAVED.
    constants: RoutingConstants
    move: MoveState


class RoutingState(NamedTuple):
    trips: Trips
    distances: Distances
    neighbours: np.ndarray  # (locations, count), nearest first.
    shortcuts: np.ndarray  # (locations, locations), or empty.
    demands: np.ndarray
    committed: RecordArray[Node]  # The nodes after the last accepted move.
    # The best solution's nodes, then the rows that `save_move` copies. Another field would slow every move.
    best: RecordArray[Node]
    dirty_rows: np.ndarray  # (2, nodes): the rows in which those two differ, as a list and as flags.
    unassigned: RecordArray[Delivery]
    open_trips: np.ndarray  # The trips in which this move tries insertions.
    spans: RecordArray[Span]
    candidates: RecordArray[Candidate]
    transfers: RecordArray[Transfer]
    permutation: np.ndarray  # This and `genome` are buffers for a random solution.
    genome: np.ndarray
