"""The depth-first search of IDA*."""

from typing import Any

import numpy as np

from solvers.algorithms.best_first import state_space
from solvers.algorithms.best_first.hashing import hash_key, is_prefix
from solvers.algorithms.best_first.state_space import MAX_DEPTH
from solvers.jit.arrays import copy_array
from solvers.jit.decorators import inline, kernel
from solvers.jit.records import Record

NO_BOUND = 2**30


class IdaStarProgress(Record):
    action_count: int
    bound: int = -1
    next_bound: int = NO_BOUND  # The minimum f pruned in this iteration.
    depth: int = 0
    next_action: int = 0
    g: int = 0  # g and h are those of the latest generated node.
    h: int = 0
    generated_count: int = 0
    expanded_count: int = 1
    entry_count: int = 0  # In the transposition table.


@inline
def _is_transposition(
    progress: IdaStarProgress, table: np.ndarray, key: np.ndarray, state: Any, g: int
) -> bool:
    """Return whether this iteration has reached `state` at a depth of at most `g`. If not, record it.

    A row of `table` is a key and a stamp that encodes the bound and the depth.
    """
    state_space.write_key(state, key)
    row, stamp = table[hash_key(key, len(table))], (progress.bound + 1) * MAX_DEPTH - g
    if row[len(key)] >= stamp and is_prefix(key, row):
        return True
    progress.entry_count += row[len(key)] == 0
    copy_array(row, key)
    row[len(key)] = stamp
    return False


@kernel
def search_depth_first(
    progress: IdaStarProgress, path: np.ndarray, table: np.ndarray, key: np.ndarray, state: Any, steps: int
) -> bool:
    """Generate `steps` nodes, or fewer if the bound rises. Return whether `path[:depth]` is a solution."""
    if progress.bound < 0:
        progress.bound = state_space.get_heuristic(state)
        return state_space.is_goal(state)
    depth, action, action_count = progress.depth, progress.next_action, progress.action_count
    bound, next_bound = progress.bound, progress.next_bound
    generated_count, expanded_count, g, h, is_solved = 0, 0, 0, 0, False
    while generated_count < steps and not is_solved:
        if action == action_count:
            if depth == 0:
                progress.bound, next_bound, action = next_bound, NO_BOUND, 0
                expanded_count += 1
                break
            depth -= 1
            state_space.undo_action(state, path[depth])
            action = path[depth] + 1
        elif (
            depth and action == state_space.get_inverse_action(state, path[depth - 1])
        ) or not state_space.apply_action(state, action):
            action += 1
        else:
            generated_count += 1
            path[depth] = action
            g, h = depth + 1, state_space.get_heuristic(state)
            if g + h > bound or (len(table) and _is_transposition(progress, table, key, state, g)):
                next_bound = min(next_bound, g + h) if g + h > bound else next_bound
                state_space.undo_action(state, action)
                action += 1
            else:
                is_solved = state_space.is_goal(state)
                expanded_count += not is_solved
                depth, action = g, 0
    progress.depth, progress.next_action, progress.next_bound = depth, action, next_bound
    progress.g, progress.h = g, h
    progress.generated_count += generated_count
    progress.expanded_count += expanded_count
    return is_solved
