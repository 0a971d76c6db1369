"""A chart of run histories: every series of the primary run, and the first series of each overlaid run."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics

from gui.app.theme import theme
from gui.app.translation import tr
from gui.widgets.axis_scale import AxisScale
from gui.widgets.charts import Chart
from gui.widgets.common import ThemedAction, create_button, set_tooltip
from gui.widgets.figure_buttons import create_maximise_button, create_save_button
from gui.widgets.history_curve import HistoryCurve
from gui.widgets.plot_spec import AxisSpec, PlotSpec, SeriesSpec
from solvers.core.algorithm import Plot
from solvers.experiments.figure import PALETTE_SIZE, Shape
from solvers.runs.history import HistoryColumns

COST_COLUMNS = {"best", "current"}
Y_AXIS_WIDTH = 46
MIN_COLOUR_DISTANCE = 45  # In RGB, between the run's colour and that of another series.


@dataclass(frozen=True, eq=False)
class Trace:
    """The plotted data of one run."""

    series: int  # The index in the colour palette.
    history: HistoryColumns
    name: str = ""  # For legends.
    instance_title: str = ""  # For the title of a figure.
    cost_unit: str = ""  # For the y label of a figure.


class HistoryChart(Chart):
    def __init__(self, spec: Plot) -> None:
        super().__init__(tr(spec.title), tr(spec.x_label))
        self.spec = spec
        self.log_action = ThemedAction(self, tr("Log"), self._rescale_curves)
        self.log_action.setCheckable(True)
        self.log_action.setChecked(spec.log_y)
        set_tooltip(self.log_action, tr("Use a logarithmic y axis."))
        self._log_button = create_button(self.log_action, flat=True, role="toggle")
        self.save_button = create_save_button(self)
        for button in (self._log_button, self.save_button, create_maximise_button(self)):
            self.header_layout.addWidget(button)
        self._primary, self._history = Trace(0, {}), dict[str, np.ndarray]()
        self._overlaid: Sequence[Trace] = ()
        self._is_cost = not spec.is_percentage and any(column in COST_COLUMNS for column, _ in spec.series)
        self.x_axis.axis_scale = AxisScale(spec.log_x, is_integer=spec.x not in ("seconds", "temperature"))
        self.plot.invertX(spec.reverse_x)
        self.curves = [self._add_curve(0) for _ in spec.series]
        self.overlays: list[HistoryCurve] = []
        self._cursor = pg.InfiniteLine()
        self.plot.addItem(self._cursor, ignoreBounds=True)
        self.plot.getViewBox().sigYRangeChanged.connect(self._widen_y_axis)

    def show_traces(self, primary: Trace, overlaid: Sequence[Trace]) -> None:
        colours, series = theme.colours, self.spec.series
        self._primary, self._overlaid, self._history = primary, overlaid, dict(primary.history)
        run_colour = colours.get_series_colour(primary.series)
        # The best cost has the run's colour in every plot, and is drawn on top.
        columns = sorted((column for column, _ in series), key=lambda column: column != "best")
        has_best = "best" in columns
        tints = [_blend_colours(run_colour, colours.surface)] if has_best else []
        greys = [colours.muted, colours.faint] if has_best else [colours.muted]
        palette = [run_colour, *tints] + [
            colour
            for colour in (*greys, colours.highlight, colours.success, colours.pheromone, colours.error)
            if math.dist(_get_channels(colour), _get_channels(run_colour)) >= MIN_COLOUR_DISTANCE
        ]
        column_colours = dict(zip(columns, itertools.cycle(palette)))
        for curve, (column, _) in zip(self.curves, series, strict=True):
            curve.set_colour(column_colours[column])
            curve.setZValue(-columns.index(column))
        self.set_legend((tr(label), column_colours[column]) for column, label in series)
        while len(self.overlays) > len(overlaid):
            self.plot.removeItem(self.overlays.pop())
        # Curves are reused, since creating one is far slower than replacing its data.
        self.overlays += [self._add_curve(-10) for _ in overlaid[len(self.overlays) :]]
        for curve, trace in zip(self.overlays, overlaid, strict=True):
            curve.set_colour(colours.get_series_colour(trace.series))
        self._cursor.setPen(pg.mkPen(colours.muted, width=theme.scale_line(1), style=Qt.PenStyle.DashLine))
        self.y_axis.setWidth(theme.scale_size(Y_AXIS_WIDTH))
        self._rescale_curves()
        self._widen_y_axis()

    def update_history(self, history: HistoryColumns) -> None:
        """Replace the data of the primary run."""
        self._history = dict(history)
        self._draw_curves(redraws_overlays=False)

    def mark_step(self, step_count: int | None) -> None:
        """Draw a vertical line where the primary run had taken `step_count` steps."""
        self._cursor.hide()
        if step_count is not None and len(self._history.get(self.spec.x, ())):
            index = np.searchsorted(self._history["steps"][:-1], step_count)
            x = self.x_axis.axis_scale.to_positions(self._history[self.spec.x])[index]
            if np.isfinite(x):
                self._cursor.setPos(x)
                self._cursor.show()

    def create_plot_spec(self) -> PlotSpec:
        """Beside overlaid runs, only the primary run's first series is visible at first."""
        spec, primary, labels = self.spec, self._primary, [tr(label) for _, label in self.spec.series]
        keys: list[int] = []
        shapes: list[Shape] = []
        series: list[SeriesSpec] = []

        def add_series(curve: HistoryCurve, colour_index: int, label: str, is_visible: bool) -> None:
            if len(curve.xData):
                candidates = itertools.count(colour_index % PALETTE_SIZE, PALETTE_SIZE)
                keys.append(key := next(key for key in candidates if key not in keys))
                shapes.append(Shape("line", key, *curve.values))
                series.append(SeriesSpec(key, label, is_visible))

        for trace, curve in zip(self._overlaid, self.overlays, strict=True):
            add_series(curve, trace.series, trace.name or labels[0], True)
        name = primary.name if series else ""
        add_series(self.curves[0], primary.series, name or labels[0], True)
        for label, curve in zip(labels[1:], self.curves[1:], strict=True):
            unused_index = next(index for index in itertools.count() if index not in keys)
            add_series(
                curve, unused_index, tr("{name} ({unit})", name=name, unit=label) if name else label, not name
            )
        traces, title = (primary, *self._overlaid), tr(spec.title)
        if len(titles := {trace.instance_title for trace in traces} - {""}) == 1:
            title = tr("{instance}: {plot}", instance=titles.pop(), plot=title)
        y_label = tr("Cost") if self._is_cost else tr(spec.title)
        if self._is_cost and len(units := {trace.cost_unit for trace in traces} - {""}) == 1:
            y_label = tr("{name} ({unit})", name=y_label, unit=units.pop())
        x, y = self._create_axis_specs(tr(spec.x_label), y_label)
        # The first series is painted last, unless it is the noisy current cost.
        return PlotSpec(title, x, y, shapes if spec.series[0][0] == "current" else shapes[::-1], series)

    def _create_axis_specs(self, *labels: str) -> list[AxisSpec]:
        """Keep the visible y range, which excludes spikes, and the x range if the user has zoomed."""
        view_box, specs = self.plot.getViewBox(), []
        view_box.updateAutoRange()
        for axis, label, (low, high) in zip(
            (self.x_axis, self.y_axis), labels, view_box.viewRange(), strict=True
        ):
            scale, is_x = axis.axis_scale, axis is self.x_axis
            span = (
                None
                if is_x and view_box.autoRangeEnabled()[0]
                else (scale.to_value(low), scale.to_value(high))
            )
            specs.append(AxisSpec(label, scale, span, is_x and self.spec.reverse_x))
        return specs

    def _widen_y_axis(self) -> None:
        """pyqtgraph omits a label that is wider than its axis. Narrowing would make a live plot jitter."""
        axis, (low, high) = self.y_axis, self.plot.viewRange()[1]
        [(spacing, values)] = axis.tickValues(low, high, axis.height())
        metrics = QFontMetrics(axis.style["tickFont"])
        width = max(map(metrics.horizontalAdvance, axis.tickStrings(values, 1, spacing)), default=0) + 6
        if width > (axis.fixedWidth or 0):
            axis.setWidth(width)

    def _rescale_curves(self) -> None:
        if not self._history and not self._overlaid:  # Auto-range keeps the previous span around one point.
            self.plot.setRange(xRange=(0, 1), yRange=(0, 1))
        self.plot.enableAutoRange()
        self._draw_curves(redraws_overlays=True)

    def _draw_curves(self, redraws_overlays: bool) -> None:
        spec = self.spec
        sources: list[tuple[HistoryColumns, str]] = [(self._history, column) for column, _ in spec.series]
        sources += [(trace.history, spec.series[0][0]) for trace in self._overlaid]
        columns = [history[column] for history, column in sources if column in history]
        scale = self._fit_y_scale(columns)
        if spec.is_percentage:  # A fraction of a whole gets no tick outside 0% to 100%.
            is_bounded = not (scale.is_log or any(((values < 0) | (values > 1)).any() for values in columns))
            self.plot.setLimits(yMin=-0.08 if is_bounded else None, yMax=1.08 if is_bounded else None)
        curves = self.curves + self.overlays
        drawn_curves = curves if redraws_overlays or scale != self.y_axis.axis_scale else self.curves
        self.y_axis.axis_scale = scale
        for curve, (history, column) in zip(drawn_curves, sources, strict=False):
            curve.set_history(history, (spec.x, column), (self.x_axis.axis_scale, scale), self._is_cost)
        self._cursor.hide()
        has_data = any(len(curve.xData) for curve in curves)
        for button in (self._log_button, self.save_button):
            button.setVisible(has_data)
        for axis in (self.x_axis, self.y_axis):
            if axis.style["showValues"] != has_data:
                axis.setStyle(showValues=has_data)

    def _fit_y_scale(self, columns: list[np.ndarray]) -> AxisScale:
        is_percentage = self.spec.is_percentage
        if self.log_action.isChecked():
            return AxisScale.fit_log(columns, is_percentage)
        has_fractions = is_percentage or any((values > np.floor(values)).any() for values in columns)
        return AxisScale(is_percentage=is_percentage, is_integer=not has_fractions)

    def _add_curve(self, z_value: int) -> HistoryCurve:
        curve = HistoryCurve()
        curve.setZValue(z_value)
        self.plot.addItem(curve)
        return curve


def _get_channels(colour: str) -> bytes:
    return bytes.fromhex(QColor(colour).name()[1:])


def _blend_colours(first: str, second: str) -> str:
    """Return the mean of two colours."""
    channels = zip(_get_channels(first), _get_channels(second), strict=True)
    return QColor(*(round(sum(pair) / 2) for pair in channels)).name()
