"""Sorting for kernels that may not allocate."""

import numpy as np

from solvers.jit.decorators import outlined


@outlined
def sort_by_key(items: np.ndarray, count: int, keys: np.ndarray) -> None:
    """Shell sort of the first `count` items by `keys[item]`."""
    gap = count
    while gap > 1:
        gap = gap * 4 // 9 if gap > 12 else 1
        for index in range(gap, count):
            item, slot = items[index], index
            while slot >= gap and keys[items[slot - gap]] > keys[item]:
                items[slot] = items[slot - gap]
                slot -= gap
            items[slot] = item
