"""The nodes of a best-first search, and the kernel that expands them."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np

from solvers.algorithms.best_first import state_space
from solvers.algorithms.best_first.hashing import hash_key, is_prefix
from solvers.jit.decorators import inline, inner, kernel
from solvers.jit.records import Int8, Int16, Int32, Record, RecordArray

# A heap entry packs f in hundredths, then h, then a tie-breaker derived from the node's index.
INDEX_BITS, H_BITS = 29, 11
MAX_INDEX = (1 << INDEX_BITS) - 1
MAX_F = (1 << (63 - INDEX_BITS - H_BITS)) - 1


class ExpansionStatus(IntEnum):
    RUNNING = 0
    FOUND = 1
    EXHAUSTED = 2
    FULL = 3


class Node(Record):
    parent: Int32
    g: Int32
    h: Int16
    action: Int8
    is_closed: bool


class GraphProgress(Record):
    action_count: int
    g_weight: int  # Both weights are in hundredths.
    h_weight: int
    is_fifo: bool  # Breadth first. Otherwise ties go to the newest node.
    node_count: int = 0
    heap_size: int = 0
    open_count: int = 0
    generated_count: int = 0
    expanded_count: int = 0
    current_node: int = 0
    next_action: int  # `action_count` between expansions.


class Graph(NamedTuple):
    progress: GraphProgress
    nodes: RecordArray[Node]  # Node 0 is the root.
    keys: np.ndarray  # (nodes, key length)
    heap: np.ndarray  # The frontier. A node that was reached again by a shorter path is in it twice.
    slots: np.ndarray  # A hash table of node indices plus 1, twice as long as `nodes`.


@kernel
def expand_nodes(graph: Graph, state: Any, steps: int, max_expansions: int) -> int:
    """Generate up to `steps` nodes, starting at most `max_expansions`. Return an ExpansionStatus."""
    progress, nodes = graph.progress, graph.nodes
    last_step = progress.generated_count + steps
    while True:
        if progress.next_action == progress.action_count:
            if progress.node_count and (max_expansions == 0 or progress.generated_count >= last_step):
                return ExpansionStatus.RUNNING.value
            if progress.node_count == 0:
                progress.current_node = -1
                _open_node(graph, state, 0, -1)
                progress.current_node = 0
                continue
            if progress.open_count == 0:
                return ExpansionStatus.EXHAUSTED.value
            if max(progress.node_count, progress.heap_size) + progress.action_count >= len(nodes):
                return ExpansionStatus.FULL.value
            index = _pop_node(graph)
            if nodes[index].is_closed:
                continue
            nodes[index].is_closed = True
            progress.current_node = index
            progress.open_count -= 1
            state_space.load_key(state, graph.keys[index])
            if state_space.is_goal(state):
                return ExpansionStatus.FOUND.value
            progress.expanded_count += 1
            progress.next_action = 0
            max_expansions -= 1
        if progress.generated_count >= last_step:
            return ExpansionStatus.RUNNING.value
        action, parent = progress.next_action, nodes[progress.current_node]
        progress.next_action += 1
        if progress.current_node != 0 and action == state_space.get_inverse_action(state, parent.action):
            continue
        if state_space.apply_action(state, action):
            progress.generated_count += 1
            index = _open_node(graph, state, parent.g + 1, action)
            if progress.is_fifo and state_space.is_goal(state):
                progress.current_node = index
                return ExpansionStatus.FOUND.value
            state_space.undo_action(state, action)


@inner
def _open_node(graph: Graph, state: Any, g: int, action: int) -> int:
    """Open `state` as a child of the current node, unless it has a path no longer than `g`."""
    progress, nodes = graph.progress, graph.nodes
    state_space.write_key(state, graph.keys[progress.node_count])
    slot = _find_slot(graph, progress.node_count)
    index = graph.slots[slot] - 1
    if index < 0:
        index = progress.node_count
        graph.slots[slot] = index + 1
        progress.node_count += 1
        progress.open_count += 1
    elif nodes[index].is_closed or nodes[index].g <= g:
        return index
    node, h = nodes[index], state_space.get_heuristic(state)
    node.parent, node.g, node.h, node.action, node.is_closed = progress.current_node, g, h, action, False
    f = min(progress.g_weight * g + progress.h_weight * h, MAX_F)
    _push_entry(graph, (f << H_BITS | h) << INDEX_BITS | (index if progress.is_fifo else MAX_INDEX - index))
    return index


@inline
def _find_slot(graph: Graph, index: int) -> int:
    """Return the slot of the node with the same key as node `index`, or else the empty slot for it."""
    keys, slots = graph.keys, graph.slots
    slot = hash_key(keys[index], len(slots))
    while slots[slot] and not is_prefix(keys[index], keys[slots[slot] - 1]):
        slot = slot + 1 if slot + 1 < len(slots) else 0
    return slot


@inline
def _push_entry(graph: Graph, entry: int) -> None:
    heap, index = graph.heap, graph.progress.heap_size
    graph.progress.heap_size += 1
    while index and heap[(index - 1) >> 1] > entry:
        heap[index] = heap[(index - 1) >> 1]
        index = (index - 1) >> 1
    heap[index] = entry


@inline
def _pop_node(graph: Graph) -> int:
    heap, progress = graph.heap, graph.progress
    tie_breaker = heap[0] & MAX_INDEX
    progress.heap_size -= 1
    size, index = progress.heap_size, 0
    entry = heap[size]
    while 2 * index + 1 < size:
        child = 2 * index + 1
        child += heap[child + 1] < heap[child]  # At worst that is `entry` itself, which ends the loop.
        if heap[child] >= entry:
            break
        heap[index] = heap[child]
        index = child
    heap[index] = entry
    return tie_breaker if progress.is_fifo else MAX_INDEX - tie_breaker


@kernel
def rehash_nodes(graph: Graph, start: int, stop: int) -> None:
    for index in range(start, stop):
        graph.slots[_find_slot(graph, index)] = index + 1


@kernel
def trace_path(nodes: RecordArray[Node], index: int, path: np.ndarray) -> None:
    """Fill `path`, of length g + 1, with the nodes from the root to node `index`."""
    for depth in range(len(path) - 1, -1, -1):
        path[depth] = index
        index = nodes[index].parent
