"""Hashing and comparison of state keys."""

import numpy as np

from solvers.jit.decorators import inline


@inline
def hash_key(key: np.ndarray, slot_count: int) -> int:
    """Return the index of `key` in a table of `slot_count` slots, which may be any number below 2^31."""
    digest = np.uint64(0)
    for index in range(len(key)):
        digest = (digest ^ np.uint64(key[index])) * np.uint64(0x9E3779B97F4A7C15)
        digest = (digest ^ digest >> np.uint64(32)) * np.uint64(0xD6E8FEB86659FD93)
    return int(np.int64(digest >> np.uint64(32)) * slot_count >> 32)


@inline
def is_prefix(key: np.ndarray, row: np.ndarray) -> bool:
    is_equal = True
    for index in range(len(key)):
        is_equal &= key[index] == row[index]
    return is_equal
