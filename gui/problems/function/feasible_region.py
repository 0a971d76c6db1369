"""Shades where the inequalities fail, and draws equalities as curves and integers as a lattice."""

import math

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor

from gui.app.theme import theme
from gui.app.translation import tr
from gui.problems.function.contours import GridSample, compute_contour, evaluate_grid
from gui.widgets.cached_items import CachedCurve, CachedScatter
from gui.widgets.vector_overlay import OUTLINE_COLOUR, LegendEntry
from solvers.problems.function.formula.program import Relation
from solvers.problems.function.instance import FunctionInstance
from solvers.problems.function.verifier import FEASIBILITY_TOLERANCE

SHADE_COLOUR, SHADE_ALPHA = "#aab0ba", {1: 110, 2: 190}  # The opacity is by the number of axes.
EQUALITY_COLOUR = "#e8291c"
MAX_CURVES, MAX_CURVE_POINTS = 24, 20_000
MAX_LATTICE_SIZE = {1: 150, 2: 50}  # Values on one axis, by the number of axes. A finer lattice is omitted.


class FeasibleRegionLayer:
    def __init__(self, view_box: pg.ViewBox) -> None:
        self._view_box = view_box
        self.shade = pg.ImageItem(axisOrder="col-major")
        self.boundaries, self.equalities, self.lattice_lines = CachedCurve(), CachedCurve(), CachedCurve()
        self.feasible_points, self.infeasible_points = CachedScatter(), CachedScatter()
        self._curves = (self.lattice_lines, self.boundaries, self.equalities)
        for item in (self.shade, *self._curves, self.infeasible_points, self.feasible_points):
            view_box.addItem(item, ignoreBounds=True)
        self.legend: list[LegendEntry] = []

    def draw_region(self, instance: FunctionInstance, slice_point: np.ndarray, sample: GridSample) -> None:
        """With one axis, the view's y range must be final, because the items span it."""
        self.legend = []
        for item in (self.shade, *self._curves, self.infeasible_points, self.feasible_points):
            item.clear()
        if instance.program.constraints:
            self._draw_constraints(instance, sample)
        if any(instance.is_integer[axis] for axis in sample.axes):
            self._draw_lattice(instance, slice_point, sample)

    def _draw_constraints(self, instance: FunctionInstance, sample: GridSample) -> None:
        is_infeasible, y_range = find_infeasible(instance, sample, False), self._view_box.viewRange()[1]
        shade = QColor(SHADE_COLOUR)
        rgba = np.array([shade.red(), shade.green(), shade.blue(), SHADE_ALPHA[len(sample.axes)]], np.uint8)
        image = _extrude_curve(is_infeasible)[..., None] * rgba
        self.shade.setImage(image, autoLevels=False)
        rect = sample.rect
        if len(sample.axes) == 1:
            rect.setTop(y_range[0])
            rect.setBottom(y_range[1])
        self.shade.setRect(rect)
        self.legend.append(LegendEntry("■", SHADE_COLOUR, tr("Infeasible")))

        curves: dict[bool, list[np.ndarray]] = {False: [], True: []}  # By whether they are equalities.
        for constraint, values in zip(instance.program.constraints, sample.constraint_values, strict=True):
            segments = curves[constraint.relation == Relation.EQUAL]
            if np.ndim(values) and len(segments) < MAX_CURVES:
                segments.append(_compute_zero_contour(sample, values, y_range))
        for item, is_equality, colour, width in (
            (self.boundaries, False, OUTLINE_COLOUR if len(sample.axes) == 2 else SHADE_COLOUR, 1),
            (self.equalities, True, EQUALITY_COLOUR, 2.5),
        ):
            endpoints = np.concatenate([np.empty((0, 2)), *curves[is_equality]])[:MAX_CURVE_POINTS]
            _set_segments(item, endpoints, colour, width)
        if instance.program.constraints[0].relation == Relation.EQUAL:
            entry = LegendEntry("━", EQUALITY_COLOUR, tr("Equality"))
            self.legend = [*self.legend, entry] if is_infeasible.any() else [entry]

    def _draw_lattice(self, instance: FunctionInstance, slice_point: np.ndarray, sample: GridSample) -> None:
        lattice = {}
        for axis, coordinates in zip(sample.axes, sample.grid, strict=True):
            if instance.is_integer[axis]:
                first, last = math.ceil(coordinates[0]), math.floor(coordinates[-1])
                if last - first > min(MAX_LATTICE_SIZE[len(sample.axes)], len(coordinates)):
                    return
                lattice[axis] = float(first) + np.arange(last - first + 1)
        if len(lattice) < len(sample.axes):
            grid = [
                lattice.get(axis, ends[[0, -1]]) for axis, ends in zip(sample.axes, sample.grid, strict=True)
            ]
            points = np.stack(
                np.meshgrid(*grid, indexing="ij" if sample.axes[0] in lattice else "xy"), axis=2
            )
            _set_segments(self.lattice_lines, points.reshape(-1, 2), "#ffffff", 1)
            name = instance.program.names[next(iter(lattice))]
            self.legend.append(LegendEntry("≡", theme.colours.muted, tr("Integer {name}", name=name)))
            return
        sample = evaluate_grid(instance.program, slice_point, lattice)
        columns = (
            np.meshgrid(*sample.grid, indexing="ij") if len(lattice) == 2 else (*sample.grid, sample.values)
        )
        points, is_defined = np.stack(columns, axis=-1), abs(sample.values) < 1e100
        is_feasible = ~find_infeasible(instance, sample, True)
        for item, is_drawn, size, colour, outline in (
            (self.feasible_points, is_feasible, 7, "#ffffff", OUTLINE_COLOUR),
            (self.infeasible_points, ~is_feasible, 4, "#6b7380", None),
        ):
            item.setData(
                pos=points[is_drawn & is_defined], size=theme.scale_size(size), brush=colour, pen=outline
            )
        self.legend.append(LegendEntry("○", theme.colours.text, tr("Feasible integers")))


def find_infeasible(instance: FunctionInstance, sample: GridSample, is_lattice: bool) -> np.ndarray:
    """Unless `is_lattice`, ignore the equalities that vary: their curves pass between the grid's points."""
    is_infeasible = np.zeros(sample.values.shape, bool)
    for constraint, values in zip(instance.program.constraints, sample.constraint_values, strict=True):
        if constraint.relation == Relation.BELOW:
            is_infeasible |= ~np.less(values, 0)
        elif constraint.relation == Relation.AT_MOST:
            is_infeasible |= ~np.less_equal(
                values, FEASIBILITY_TOLERANCE if is_lattice or not np.ndim(values) else 0
            )
        elif is_lattice or not np.ndim(values):
            is_infeasible |= ~np.less_equal(np.abs(values), FEASIBILITY_TOLERANCE)
    return is_infeasible


def _compute_zero_contour(sample: GridSample, values: np.ndarray, y_range: list[float]) -> np.ndarray:
    """With one axis, return a vertical line at each zero."""
    values = np.broadcast_to(np.where(np.abs(values) < 1e150, values, np.nan), sample.values.shape).copy()
    for axis in range(values.ndim):
        # The sign also changes at a pole, such as that of 1/x. There the slope opposes those on both sides.
        lines = np.moveaxis(values, axis, 0)
        slopes = np.diff(lines, axis=0)
        is_reversed = (slopes[1:-1] * slopes[:-2] < 0) & (slopes[1:-1] * slopes[2:] < 0)
        lines[1:-2][is_reversed & (lines[1:-2] * lines[2:-1] < 0)] = np.nan
    return compute_contour([*sample.grid, np.array(y_range)][:2], _extrude_curve(values), 0)


def _extrude_curve(values: np.ndarray) -> np.ndarray:
    """Give the values along one axis a second axis of two points."""
    return values if values.ndim == 2 else np.column_stack([values, values])


def _set_segments(item: pg.PlotCurveItem, endpoints: np.ndarray, colour: str, width: float) -> None:
    item.setSegmentedLineMode("on")
    pen = pg.mkPen(colour, width=theme.scale_line(width))
    item.setData(*endpoints.T, connect="pairs", pen=pen, antialias=True)
