"""The layout of a distance matrix: its region, without borders, and the unit of its cells."""

from dataclasses import dataclass

from solvers.io.tables.grid import Grid
from solvers.io.tables.header_matching import list_matches
from solvers.io.tables.matrix_borders import strip_borders
from solvers.io.tables.matrix_cells import convert_matrix_cells
from solvers.io.tables.matrix_region import MatrixRegion, find_matrix_region
from solvers.io.tables.units import Dimension, Unit, find_header_unit, find_unit
from solvers.io.tables.vocabulary import DEMAND, POINT_ROLES
from solvers.text import Text


@dataclass(frozen=True, eq=False)
class MatrixLayout:
    grid: Grid  # Of plain numbers, with any row labels on the left.
    region: MatrixRegion
    unit: Unit | None
    notes: tuple[str, ...]
    constraints: tuple[
        str, ...
    ]  # Describes each column beside the matrix that holds a constraint or demands.

    @property
    def has_labels(self) -> bool:
        return bool(self.region.left or self.region.header)


def find_matrix_layout(grid: Grid, is_required: bool = False) -> MatrixLayout | None:
    """Return the layout, or None if `grid` does not have the structure of a matrix."""
    grid, unit = convert_matrix_cells(grid)
    stripped, notes = strip_borders(grid) or (grid, [])
    region = None if stripped is grid else find_matrix_region(stripped)
    if not (region and region.is_square and region.has_diagonal):
        stripped, notes, region = grid, [], find_matrix_region(grid, is_required)
    if region is None:
        return None
    unit = unit or find_unit(grid.unit) or _find_corner_unit(stripped, region)
    return MatrixLayout(stripped, region, unit, tuple(notes), _list_constraints(grid, stripped, region))


def _list_constraints(grid: Grid, stripped: Grid, region: MatrixRegion) -> tuple[str, ...]:
    if not region.header:
        return ()
    corner = stripped[region.top - 1][max(region.left - 1, 0)]
    constraints = []
    for header in sorted(set(grid[region.top - 1]) - {corner, *region.header}):
        role = next((POINT_ROLES[match.role_index] for match in list_matches(header, POINT_ROLES)), None)
        if role and (name := Text("demands beside a matrix") if role is DEMAND else role.constraint):
            constraints.append(Text("{constraint} ({headers})", constraint=name, headers=header))
    return tuple(constraints)


def _find_corner_unit(grid: Grid, region: MatrixRegion) -> Unit | None:
    corner = grid[region.top - 1][0] if region.header and region.left else ""
    unit = None if corner in region.header else find_header_unit(corner)
    return unit if unit and unit.dimension in (Dimension.TIME, Dimension.DISTANCE) else None
