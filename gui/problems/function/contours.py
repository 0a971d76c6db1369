"""Samples a formula on a grid, and computes colour levels and contour lines from the values."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from PySide6.QtCore import QRectF

from solvers.problems.function.formula.program import Program

MAX_CELLS = 6_000_000  # Summed over a formula's operations, which bounds both time and memory.
MAX_BANDS = 12
MAX_SEGMENTS = 30_000
MAX_SAMPLES_PER_AXIS = {1: 2001, 2: 281}  # By the number of axes.


@dataclass(frozen=True, eq=False)
class GridSample:
    axes: tuple[int, ...]  # The indices of the one or two variables that vary.
    grid: list[np.ndarray]  # The coordinates along each.
    values: np.ndarray  # NaN where the formula is undefined.
    constraint_values: list[Any]  # Each broadcasts to `values`, and is a scalar if it is constant.

    @property
    def rect(self) -> QRectF:
        """The area of an image that has a pixel centred on each point."""
        x, y = self.grid[0], self.grid[-1]
        dx, dy = x[1] - x[0], y[1] - y[0]
        return QRectF(x[0] - dx / 2, y[0] - dy / 2, dx * len(x), dy * len(y))


def sample_grid(
    program: Program, slice_point: np.ndarray, ranges: dict[int, tuple[float, float]]
) -> GridSample:
    """Evaluate `program` on as fine a grid as is affordable over the variables in `ranges`."""
    mask = sum(1 << variable for variable in ranges)
    operation_count = 1 + sum(bool(variable_mask & mask) for variable_mask in program.variable_masks)
    count = min(MAX_SAMPLES_PER_AXIS[len(ranges)], int((MAX_CELLS / operation_count) ** (1 / len(ranges))))
    grid = {variable: np.linspace(low, high, count) for variable, (low, high) in ranges.items()}
    return evaluate_grid(program, slice_point, grid)


def evaluate_grid(program: Program, slice_point: np.ndarray, grid: dict[int, np.ndarray]) -> GridSample:
    """`grid` has the coordinates of some variables, by index. The others are those of `slice_point`."""
    arguments: list[Any] = list(slice_point)
    for variable, coordinates in zip(grid, np.ix_(*grid.values()), strict=True):
        arguments[variable] = coordinates
    registers = program.execute_arrays(arguments)
    values = np.broadcast_to(registers[program.result_register], tuple(map(len, grid.values())))
    return GridSample(
        tuple(grid),
        list(grid.values()),
        np.where(np.isfinite(values), values, np.nan),
        [registers[constraint.register] for constraint in program.constraints],
    )


def normalise_by_rank(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return each value's colour level from 0 to 1, and the values at evenly spaced levels.

    Levels follow the rank, with a finer resolution at both extremes. On a linear scale, the large values of a
    function such as the six-hump camel would use all the colours and make its minima indistinguishable.
    """
    sorted_values = np.sort(values[~np.isnan(values)])
    if not len(sorted_values):
        return values, sorted_values
    levels = np.linspace(0, 1, 65)
    quantiles = (1 - np.cos(np.pi * levels)) / 2
    scale = sorted_values[np.round(quantiles * (len(sorted_values) - 1)).astype(int)]
    with np.errstate(all="ignore"):
        return np.interp(values, scale, levels) + 0 * values, scale


def compute_contours(grid: list[np.ndarray], levels: np.ndarray) -> np.ndarray:
    """Return contours at evenly spaced levels, with fewer for a noisy function, which they would obscure."""
    total_variation = sum(np.nansum(np.abs(np.diff(levels, axis=axis))) for axis in (0, 1))
    band_count = int(min(MAX_BANDS, MAX_SEGMENTS / max(total_variation, 1)))
    contours = [compute_contour(grid, levels, level) for level in np.linspace(0, 1, band_count + 1)[1:-1]]
    return np.concatenate([np.empty((0, 2)), *contours])


def compute_contour(grid: list[np.ndarray], values: np.ndarray, level: float) -> np.ndarray:
    """Return the endpoints, in pairs, of the segments where `values` crosses `level` (marching squares)."""
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])
    is_above = (values > level).astype(np.int8)
    above_counts = is_above[:-1, :-1] + is_above[1:, :-1] + is_above[1:, 1:] + is_above[:-1, 1:]
    cells = np.argwhere(above_counts % 4)[:, None] + corners  # (cells, 5, 2)
    heights = values[cells[..., 0], cells[..., 1]]
    is_defined = ~np.isnan(heights).any(axis=1, keepdims=True)
    cell, side = np.nonzero(((heights[:, :-1] > level) != (heights[:, 1:] > level)) & is_defined)
    fractions = (level - heights[cell, side]) / (heights[cell, side + 1] - heights[cell, side])
    crossings = cells[cell, side] + fractions[:, None] * (corners[side + 1] - corners[side])
    return np.column_stack(
        [np.interp(crossings[:, axis], np.arange(len(grid[axis])), grid[axis]) for axis in (0, 1)]
    )
