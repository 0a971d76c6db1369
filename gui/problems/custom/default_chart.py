"""The picture of a solution whose code has no `draw_solution`, for each type of variables."""

import math

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor

from gui.app.theme import apply_opacity, theme
from gui.app.translation import tr
from gui.widgets.axis_scale import AxisScale
from gui.widgets.charts import Chart
from gui.widgets.problem_view import DisplayState
from gui.widgets.vector_overlay import LegendEntry, SymbolLegend, VectorOverlayLayer
from solvers.problems.custom.variables import Variables

MAX_POINT_COUNT = 2000  # Beyond this, every k-th variable is drawn.
MAX_POPULATION_POINT_COUNT = 4000
MAX_BAR_COUNT = 200


class DefaultChart(Chart):
    """A grid of bits, bars of integers, the matrix of a permutation, or real vectors within their bounds."""

    def __init__(self) -> None:
        super().__init__()
        self.cells, self.bars = (
            pg.ImageItem(axisOrder="row-major"),
            pg.BarGraphItem(x=[0], height=[0], width=0),
        )
        self.population_lines, self.line = pg.PlotCurveItem(), pg.PlotCurveItem(antialias=True)
        self.population_points, self.points, self.changed_points = (pg.ScatterPlotItem() for _ in range(3))
        self._items = (
            *(self.cells, self.bars, self.population_lines, self.line),
            *(self.population_points, self.points, self.changed_points),
        )
        for item in self._items:
            self.plot.addItem(item)
        self.overlay_layer, self.legend = VectorOverlayLayer(self.plot.getViewBox()), SymbolLegend()
        self.legend.attach_to_chart(self)
        self.plot.showGrid(x=False, y=False)
        self._view_range: tuple[float, ...] = (0, 1, 0, 1)
        self.widget.undo_zoom = self.fit_view

    def fit_view(self) -> None:
        self.plot.setRange(xRange=self._view_range[:2], yRange=self._view_range[2:], padding=0.04)

    def show_display(self, variables: Variables | None, display: DisplayState, note: str = "") -> None:
        """Draw the solution, with rings on the values that a step changed or that another run lacks."""
        for item in self._items:
            item.hide()
        step, solution, other = display.explanation, display.solution, display.comparison_solution
        if step and step.after is not None:
            solution, other = step.after, step.before
        is_drawable = variables is not None and solution is not None and solution.x.shape == (variables.size,)
        is_grid = variables is not None and variables.kind == "binary"
        self.plot.showAxes((True, False, False, True) if is_drawable and not is_grid else False)
        self.plot.setAspectLocked(is_grid)
        is_real = variables is not None and variables.kind == "real"
        is_plane = variables is not None and is_real and variables.size == 2
        self.x_axis.axis_scale = AxisScale(is_integer=not is_plane)
        self.y_axis.axis_scale = AxisScale(is_integer=not is_real)
        title, x_label, overlay = "", "", None
        if variables and is_drawable:
            x = solution.x
            has_other = other is not None and other.x.shape == x.shape
            changed = np.flatnonzero(x != other.x if has_other else [])[:MAX_POINT_COUNT]
            if is_grid:
                title = tr("{count} of {size} are 1", count=int(x.sum()), size=len(x))
                self._draw_bits(x, changed, display.colour)
            elif is_plane:
                title, x_label, overlay = "x[1]", "x[0]", display.snapshot.overlay
                self._draw_plane(variables, x, other.x if has_other else None, display)
            else:
                title, x_label = "x[i]", "i"
                self._draw_values(variables, x, changed, display)
        self.title.setText(title)
        self.x_label.setText(x_label)
        notes = [LegendEntry("■", theme.colours.highlight, note)] if note else []
        entries = [*self.overlay_layer.draw_overlay(overlay, (0, 1)), *notes]
        self.legend.set_entries(entries, may_shrink=not entries)

    def _draw_bits(self, x: np.ndarray, changed: np.ndarray, colour: str) -> None:
        """Row by row, with a gap between cells while they are few enough to have one."""
        column_count = min(len(x), math.ceil(math.sqrt(3 * len(x))))
        row_count = math.ceil(len(x) / column_count)
        states = np.pad(x.astype(np.uint8) + 1, (0, row_count * column_count - len(x)))
        cell = (
            np.pad(np.ones((10, 10), np.uint8), 1) if len(x) <= MAX_POINT_COUNT else np.ones((1, 1), np.uint8)
        )
        colours = [QColor(name).getRgb() for name in (theme.colours.surface, theme.colours.border, colour)]
        image = np.kron(states.reshape(row_count, column_count)[::-1], cell)
        self.cells.setImage(np.array(colours, np.uint8)[image], levels=(0, 255))
        self.cells.setRect(-0.5, 0.5 - row_count, column_count, row_count)
        self.cells.show()
        self._mark_changes(changed % column_count, -(changed // column_count))
        self._set_view_range(-0.5, column_count - 0.5, 0.5 - row_count, 0.5)

    def _draw_plane(
        self, variables: Variables, x: np.ndarray, other: np.ndarray | None, display: DisplayState
    ) -> None:
        (left, bottom), (right, top) = variables.lower, variables.upper
        border = pg.mkPen(theme.colours.faint)
        self.line.setData(
            np.array([left, right, right, left, left]), np.array([bottom, bottom, top, top, bottom])
        )
        self.line.setPen(border)
        self.line.show()
        population_x, population_y = _stack_population(display, 2).T
        _show_points(
            self.population_points, population_x, population_y, apply_opacity(display.colour, 0.4), 6
        )
        _show_points(self.points, x[:1], x[1:], QColor(display.colour), 12)
        if other is not None:
            self._mark_changes(other[:1], other[1:])
        self._set_view_range(left, right, bottom, top)

    def _draw_values(
        self, variables: Variables, x: np.ndarray, changed: np.ndarray, display: DisplayState
    ) -> None:
        indices = np.arange(0, len(x), math.ceil(len(x) / MAX_POINT_COUNT))
        lower, upper = float(variables.lower.min()), float(variables.upper.max())
        colour, point_size = QColor(display.colour), float(np.clip(300 / len(indices), 3, 9))
        if variables.kind == "integer" and len(x) <= MAX_BAR_COUNT:
            base = float(np.clip(0, lower, upper))
            brush = apply_opacity(display.colour, 0.45)
            self.bars.setOpts(x=indices, y0=base, height=x - base, width=0.7, brush=brush, pen=pg.mkPen(None))
            self.bars.show()
        elif variables.kind == "real":
            population = _stack_population(display, len(x))[: MAX_POPULATION_POINT_COUNT // len(indices)]
            is_connected = np.tile(indices < indices[-1], len(population))
            self.population_lines.setData(
                np.tile(indices, len(population)), population[:, indices].ravel(), connect=is_connected
            )
            self.population_lines.setPen(apply_opacity(display.colour, 0.2))
            self.population_lines.show()
            self.line.setData(indices, x[indices], pen=colour)
            self.line.show()
        _show_points(self.points, indices, x[indices], colour, point_size)
        self._mark_changes(changed, x[changed])
        self._set_view_range(-0.5, len(x) - 0.5, lower, upper)

    def _mark_changes(self, x: np.ndarray, y: np.ndarray) -> None:
        pen = pg.mkPen(theme.colours.highlight, width=theme.scale_line(2))
        self.changed_points.setData(x, y, pen=pen, brush=pg.mkBrush(None), size=theme.scale_size(17))
        self.changed_points.show()

    def _set_view_range(self, *view_range: float) -> None:
        """Preserve the user's zoom from frame to frame."""
        if view_range != self._view_range:
            self._view_range = view_range
            self.fit_view()


def _stack_population(display: DisplayState, size: int) -> np.ndarray:
    """Omit the members that are None, which have no valid solution."""
    members = display.snapshot.population[: MAX_POPULATION_POINT_COUNT // 2]
    vectors = [member.x for member in members if member is not None]
    return np.array([vector for vector in vectors if vector.shape == (size,)], float).reshape(-1, size)


def _show_points(item: pg.ScatterPlotItem, x: np.ndarray, y: np.ndarray, colour: QColor, size: float) -> None:
    item.setData(x, y, pen=pg.mkPen(None), brush=pg.mkBrush(colour), size=theme.scale_size(size))
    item.show()
