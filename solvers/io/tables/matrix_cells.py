"""Converts a matrix of clock values or of numbers with units, such as `1:30` or `12 km`, to plain numbers."""

import dataclasses
import functools
import math

from solvers.io.tables.grid import Grid
from solvers.io.tables.matrix_region import MAX_TOP_ROW, PROBE_SIZE
from solvers.io.tables.number_format import is_number
from solvers.io.tables.time_notation import parse_clock
from solvers.io.tables.units import METRE, MINUTE, Dimension, Unit, convert_values, split_unit
from solvers.text import format_exact

CACHE_SIZE = 2**16


def convert_matrix_cells(grid: Grid) -> tuple[Grid, Unit | None]:
    """Return a grid of plain numbers and their unit, or `grid` and None if its numbers have no units."""
    rows = (grid[row][1:PROBE_SIZE] for row in range(min(len(grid), MAX_TOP_ROW + PROBE_SIZE)))
    cells = [cell for row in rows for cell in row if cell != "0"]
    units = [unit for cell in cells if (unit := _find_cell_unit(cell))]
    if len(units) <= sum(map(is_number, cells)) / 2:
        return grid, None
    target_unit = MINUTE if MINUTE in units else max(units, key=lambda unit: unit.factor)
    numbers = [split_unit(cell)[0] for cell in cells]
    number_format = grid.number_format.from_sample(numbers, grid.separator, grid.decimal)

    @functools.lru_cache(CACHE_SIZE)
    def convert_cell(cell: str) -> str:
        if cell.isdecimal():
            return cell
        if math.isnan(value := parse_clock(cell)) or target_unit != MINUTE:
            number, unit = split_unit(cell)
            unit = MINUTE if (unit, target_unit.dimension) == (METRE, Dimension.TIME) else unit
            if unit and unit.dimension != target_unit.dimension:
                return cell
            value = convert_values(number_format.parse_cells([number]), unit, target_unit, 24)[0]
        return cell if math.isnan(value) else format_exact(value)

    def split_record(record: object) -> list[str]:
        return list(map(convert_cell, grid.split(record)))

    return dataclasses.replace(grid, split=split_record, decimal="point"), target_unit


def _find_cell_unit(cell: str) -> Unit | None:
    unit = split_unit(cell)[1] if math.isnan(parse_clock(cell)) else MINUTE
    return unit if unit and unit.dimension in (Dimension.TIME, Dimension.DISTANCE) else None
