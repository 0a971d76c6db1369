"""The Gantt chart: the machine's timeline in one row, above a chart with one row per job."""

import itertools
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter
from PySide6.QtWidgets import QWidget

from gui.app.theme import theme
from gui.app.translation import tr
from gui.problems.scheduling.time_axis import TimeAxisLabels
from gui.widgets.charts import Chart, NumberAxis
from gui.widgets.common import create_column, set_tooltip
from solvers.problems.scheduling.instance import NO_DUE_DATE, Schedule, SchedulingInstance
from solvers.problems.scheduling.verifier import JobTiming, iter_job_timings

AXIS_WIDTH = 84
MIN_LABELLED_ROW_PIXELS = 13
MAX_DETAILED_BARS = 300
MAX_BARS = 1500  # Exceeds the chart's size in pixels.
MAX_JOBS_WITH_WAIT_LINES = 100  # With more jobs, the lines would merge into a solid area.
NO_TIMINGS = np.empty((0, len(JobTiming._fields)))


class JobBarsItem(pg.GraphicsObject):
    """One bar per job, labelled where the name fits. Late jobs are hatched as well as coloured."""

    def __init__(self) -> None:
        super().__init__()
        self.rects = np.empty((0, 4))  # x, y, width, height
        self.is_late = self.is_highlighted = np.empty(0, bool)
        self.names: Sequence[str] = ()

    def set_timings(
        self, timings: np.ndarray, rows: np.ndarray, highlighted: Collection[int], names: Sequence[str] = ()
    ) -> None:
        jobs, starts, finishes, lateness = timings.T
        self.rects = np.column_stack([starts, rows - 0.38, finishes - starts, np.full(len(timings), 0.76)])
        self.is_late, self.is_highlighted, self.names = lateness > 0, np.isin(jobs, list(highlighted)), names
        self.update()

    def boundingRect(self) -> QRectF:
        return self.viewRect() or QRectF()

    def viewRangeChanged(self) -> None:
        self.prepareGeometryChange()

    def paint(self, painter: QPainter, *_: Any) -> None:
        colours, transform, view = theme.colours, painter.transform(), self.boundingRect()
        x, y, width, height = self.rects.T
        overlaps_x = (x + width >= view.left()) & (x <= view.right())
        visible = np.flatnonzero(overlaps_x & (y + height >= view.top()) & (y <= view.bottom()))
        is_detailed, stride = len(visible) <= MAX_DETAILED_BARS, len(visible) // MAX_BARS + 1
        visible = visible[::stride]
        pixels = self.rects[visible] * np.tile((transform.m11(), transform.m22()), 2)
        pixels[:, :2] += transform.dx(), transform.dy()
        pixels[:, 2:] = np.maximum(pixels[:, 2:] * (stride, 1) - (is_detailed, 0), 1)
        rects = list(itertools.starmap(QRectF, pixels.tolist()))
        painter.resetTransform()
        fills = QColor(colours.accent), QColor(colours.error)
        for rect, is_late in zip(rects, self.is_late[visible].tolist(), strict=True):
            painter.fillRect(rect, fills[is_late])
        hatching = QBrush(QColor(colours.error_surface), Qt.BrushStyle.BDiagPattern)
        for index, rect in zip(visible.tolist(), rects, strict=True) if is_detailed else ():
            if self.is_late[index]:
                painter.fillRect(rect.adjusted(0, rect.height() * 0.75 * bool(self.names), 0, 0), hatching)
            if self.is_highlighted[index]:
                painter.setPen(pg.mkPen(colours.highlight, width=theme.scale_size(3)))
                painter.drawRect(rect)
            if self.names and painter.fontMetrics().horizontalAdvance(self.names[index]) < rect.width() - 2:
                painter.setPen(QColor(colours.on_accent))
                painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, self.names[index])


class NameAxis(NumberAxis):
    """Labels rows by name if they are tall enough, and otherwise by position."""

    names: Sequence[str] = ()

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        low, high = sorted((low, high))
        if size < MIN_LABELLED_ROW_PIXELS * (high - low):
            return super().tickValues(max(low, 1), high, size)
        return [(0, list(range(max(int(low), 1), min(int(high), len(self.names)) + 1)))]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if spacing:
            return super().tickStrings(values, scale, spacing)
        elide_text = self.getViewWidget().fontMetrics().elidedText
        return [
            elide_text(self.names[int(row) - 1], Qt.TextElideMode.ElideRight, AXIS_WIDTH) for row in values
        ]

    def set_names(self, names: Sequence[str]) -> None:
        self.names, self.picture = names, None  # `picture` is pyqtgraph's paint cache.
        self.update()


class GanttChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("figure", True)
        self.machine_chart = machine_chart = Chart(y_axis=NameAxis("left"))
        self.job_chart = job_chart = Chart(y_axis=NameAxis("left"))
        self.time_labels = TimeAxisLabels(job_chart)
        self.machine_bars, self.job_bars = JobBarsItem(), JobBarsItem()
        self._due_lines, self._wait_lines, self._delay_lines = (pg.PlotCurveItem() for _ in range(3))
        machine_chart.plot.addItem(self.machine_bars, ignoreBounds=True)
        for item in (self._wait_lines, self._delay_lines, self.job_bars, self._due_lines):
            job_chart.plot.addItem(item, ignoreBounds=True)
        for chart in (machine_chart, job_chart):
            chart.plot.invertY(True)
            chart.y_axis.setWidth(AXIS_WIDTH)
            chart.plot.showGrid(x=chart is job_chart, y=False)
            chart.widget.undo_zoom = self.fit_view
        machine_chart.x_label.hide()
        machine_chart.plot.hideAxis("bottom")
        machine_chart.plot.setXLink(job_chart.plot)
        machine_chart.plot.setMouseEnabled(True, False)
        job_chart.title.hide()
        job_chart.widget.setAccessibleName(tr("Gantt chart"))
        job_chart.widget.scene().sigMouseMoved.connect(self._update_tooltip)
        job_chart.plot.getViewBox().sigRangeChangedManually.connect(self._disable_auto_fit)
        self.setLayout(create_column(machine_chart, job_chart, spacing=0, grow=job_chart))
        self._timings = self._optimal_timings = NO_TIMINGS
        self._instance: Any = None
        self._names = np.empty(0, object)
        self._dates = np.empty((0, 2))  # The due date and release date of each job.
        self._is_fitted = True

    def show_instance(self, instance: SchedulingInstance, optimum: Schedule | None, is_new: bool) -> None:
        self._instance, colours = instance, theme.colours
        self._optimal_timings = _compute_timings(instance, optimum) if optimum else NO_TIMINGS
        self._names = np.array([job.name for job in instance.jobs], object)
        self._dates = np.column_stack([instance.get_column("due"), instance.get_column("release")])
        self._is_fitted |= is_new
        self.time_labels.set_scale(instance.time_scale)
        row_names = [tr("Machine"), tr("Optimum")][: 1 + bool(optimum)]
        self.machine_chart.y_axis.set_names(row_names)
        self.machine_chart.setFixedHeight(56 + 28 * len(row_names))
        self.machine_chart.plot.setYRange(0.5, len(row_names) + 0.5, padding=0)
        legend = []
        if instance.has_due_dates:
            legend += [
                (tr("On time"), colours.accent),
                (tr("Late"), colours.error),
                (tr("Due"), colours.text),
            ]
        if self._dates[:, 1].any():
            legend.append((tr("Waiting after release"), colours.faint))
        self.job_chart.set_legend(legend)

    def show_schedule(self, schedule: Schedule, highlighted: Collection[int] = ()) -> None:
        self._timings = _compute_timings(self._instance, schedule)
        job_count, colours = len(self._timings), theme.colours
        all_timings = np.concatenate([self._timings, self._optimal_timings])
        names = self._names[all_timings[:, 0].astype(int)].tolist()
        machine_rows = np.repeat([1, 2], [job_count, len(self._optimal_timings)])
        self.machine_bars.set_timings(all_timings, machine_rows, (), names)
        rows = np.arange(1.0, job_count + 1)
        self.job_bars.set_timings(self._timings, rows, highlighted)
        self.job_chart.y_axis.set_names(names[:job_count])
        (due, release), start = self._dates[schedule.order].T, self.job_bars.rects[:, 0]
        half_height, is_sparse = max(0.46, job_count / 500), job_count <= MAX_JOBS_WITH_WAIT_LINES
        due_marks = (due, rows - half_height, due, rows + half_height)
        _draw_lines(self._due_lines, due_marks, due < NO_DUE_DATE, colours.text, 1 + is_sparse)
        _draw_lines(self._delay_lines, (due, rows, start, rows), (due < start) & is_sparse, colours.error)
        is_waiting = (release < start) & release.any() & is_sparse
        _draw_lines(self._wait_lines, (release, rows, start, rows), is_waiting, colours.faint)
        if self._is_fitted:
            self.fit_view()

    def fit_view(self) -> None:
        self._is_fitted = True
        last_timings = (*self._timings[-1:], *self._optimal_timings[-1:])
        makespan = max((JobTiming(*timing).finish for timing in last_timings), default=0)
        y_range = (0.5, max(len(self._timings), 6) + 0.5)
        self.job_chart.plot.setRange(xRange=(0, makespan or 1), yRange=y_range, padding=0.015)

    def zoom_view(self, factor: float) -> None:
        self._disable_auto_fit()
        self.job_chart.plot.getViewBox().scaleBy((1 / factor, 1 / factor))

    def _disable_auto_fit(self) -> None:
        self._is_fitted = False

    def _update_tooltip(self, pixel: QPointF) -> None:
        row, text = round(self.job_chart.plot.getViewBox().mapSceneToView(pixel).y()), ""
        if 1 <= row <= len(self._timings):
            timing, scale = JobTiming(*self._timings[row - 1].tolist()), self._instance.time_scale
            format_instant = scale.format_instant if scale.has_origin else scale.format_quantity
            start, finish = format_instant(timing.start), format_instant(timing.finish)
            name = self._names[int(timing.job)]
            text = tr("{job}: from {start} to {finish}", job=name, start=start, finish=finish)
            if timing.lateness > 0:
                text = tr("{job} (tardiness {time})", job=text, time=scale.format_duration(timing.lateness))
        set_tooltip(self.job_chart, text)


def _compute_timings(instance: SchedulingInstance, schedule: Schedule) -> np.ndarray:
    """Return an array with one JobTiming per row."""
    values = itertools.chain.from_iterable(iter_job_timings(instance, schedule))
    return np.fromiter(values, float).reshape(-1, len(JobTiming._fields))


def _draw_lines(
    curve: Any, ends: tuple[np.ndarray, ...], mask: np.ndarray, colour: str, width: int = 1
) -> None:
    """Draw the lines selected by `mask`. `ends` holds the arrays x1, y1, x2 and y2."""
    points = np.column_stack(ends)[mask].reshape(-1, 2)
    curve.setData(*points.T, connect="pairs", pen=pg.mkPen(colour, width=theme.scale_line(width)))
