"""The tabu list: a ring buffer of attributes, with hash chains that run from newer entries to older ones.

An entry is identified by its sequence number, counted from 1. Expired entries are never unlinked.
"""

from typing import NamedTuple

import numpy as np

from solvers.algorithms.move_attributes import MAX_MOVE_ATTRIBUTES
from solvers.jit.decorators import inline
from solvers.jit.records import Record, RecordArray

BUCKETS_PER_ITERATION = 16


class TabuEntry(Record):
    first: int
    second: int
    iteration: int  # In which the attribute was removed.
    tenure: int
    previous: int  # The sequence number of the bucket's previous entry, or 0.


class TabuCounters(Record):
    max_tenure: int
    entry_count: int = 0


class TabuList(NamedTuple):
    counters: TabuCounters
    entries: RecordArray[TabuEntry]  # The lengths of both arrays are powers of two.
    buckets: np.ndarray  # The sequence number of each bucket's newest entry, or 0.


def create_tabu_list(max_tenure: int) -> TabuList:
    capacity = 1 << max_tenure.bit_length()  # In iterations.
    entries = TabuEntry.create_array(capacity * MAX_MOVE_ATTRIBUTES)
    buckets = np.zeros(capacity * BUCKETS_PER_ITERATION, np.int64)
    return TabuList(TabuCounters(max_tenure=max_tenure), entries, buckets)


@inline
def _find_bucket(tabu_list: TabuList, first: int, second: int) -> int:
    return ((first & 0xFFFFFF) * 2654435761 + (second & 0xFFFFFF) * 40503001 >> 8) & len(
        tabu_list.buckets
    ) - 1


@inline
def add_entry(tabu_list: TabuList, first: int, second: int, iteration: int, tenure: int) -> None:
    """Make an attribute tabu in the `tenure` iterations that follow `iteration`."""
    tabu_list.counters.entry_count += 1
    number, bucket = tabu_list.counters.entry_count, _find_bucket(tabu_list, first, second)
    entry = tabu_list.entries[number & len(tabu_list.entries) - 1]
    entry.first, entry.second, entry.iteration, entry.tenure = first, second, iteration, tenure
    entry.previous, tabu_list.buckets[bucket] = tabu_list.buckets[bucket], number


@inline
def is_tabu(tabu_list: TabuList, first: int, second: int, iteration: int) -> bool:
    counters, capacity = tabu_list.counters, len(tabu_list.entries)
    number = tabu_list.buckets[_find_bucket(tabu_list, first, second)]
    while number > max(counters.entry_count - capacity, 0):
        entry = tabu_list.entries[number & capacity - 1]
        if entry.iteration + counters.max_tenure < iteration:
            break
        if entry.first == first and entry.second == second and iteration <= entry.iteration + entry.tenure:
            return True
        number = entry.previous
    return False


def list_tenures(tabu_list: TabuList, iteration: int) -> dict[tuple[int, int], int]:
    """Return the remaining tenure, counting `iteration`, of each tabu attribute, longest first."""
    entries = tabu_list.entries
    remaining = entries["iteration"] + entries["tenure"] + 1 - iteration
    rows = np.flatnonzero((remaining > 0) & (entries["tenure"] > 0))
    tenures: dict[tuple[int, int], int] = {}
    for row in rows[np.argsort(-remaining[rows], kind="stable")].tolist():
        tenures.setdefault((int(entries[row].first), int(entries[row].second)), int(remaining[row]))
    return tenures
