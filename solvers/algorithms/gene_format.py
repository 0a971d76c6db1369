"""How the window displays a genome as a row of genes. This module imports no kernels."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from solvers.text import format_number


def _format_number(index: int, value: float) -> str:
    return format_number(value, 4)


@dataclass(frozen=True)
class GeneFormat:
    format_gene: Callable[[int, Any], str] = _format_number  # Takes the gene's index and its value.
    group_size: int = 1  # The number of consecutive genes that encode one variable.
    # Returns the genes that crossover and mutation work on, if the genome holds more.
    list_genes: Callable[[np.ndarray], np.ndarray] = np.asarray
    # Takes a genome before and after local search, and returns a mask of the changed genes of the latter.
    find_changes: Callable[[np.ndarray, np.ndarray], np.ndarray] = np.not_equal
