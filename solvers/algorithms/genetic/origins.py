"""How a crossover records which parent supplied each gene.

A coding has a field `origins`. It is empty, so recording does nothing, unless a step is being explained.
"""

import numpy as np

from solvers.algorithms.genetic.generation import Origin
from solvers.jit.decorators import inline

NO_ORIGINS = np.zeros(0, np.int8)  # The default of a coding's `origins`.


@inline
def record_origin(origins: np.ndarray, gene: int, origin: Origin) -> None:
    """Record one gene of a crossover without cut points."""
    if len(origins):
        origins[gene] = origin.value


@inline
def record_segment(origins: np.ndarray, start: int, stop: int) -> None:
    """Record that genes `start` to `stop - 1` are the first parent's, and the others the second's."""
    for gene in range(len(origins)):
        origins[gene] = Origin.SEGMENT.value if start <= gene < stop else Origin.SECOND.value


def attach_origins[Coding](coding: Coding, origins: np.ndarray) -> Coding:
    """Return `coding` with `origins` in each field of that name, including those of nested codings."""
    if not (names := getattr(coding, "_fields", ())):
        return coding
    values = (
        origins if name == "origins" else attach_origins(getattr(coding, name), origins) for name in names
    )
    return type(coding)(*values)
