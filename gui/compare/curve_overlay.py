"""The curves of several runs in one plot."""

import dataclasses
from collections.abc import Sequence

import numpy as np
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from gui.app.translation import tr, tr_title
from gui.models.compare_runs import filter_by_instance, get_cost_sign, has_mixed_instances, list_signed_costs
from gui.widgets.common import create_column
from gui.widgets.history_chart import HistoryChart, Trace
from solvers.core.algorithm import COST_AGAINST_TIME, Plot
from solvers.experiments.worker_task import extract_improvements
from solvers.runs.history import HistoryColumns
from solvers.storage.run import Run

PLOTS = (
    COST_AGAINST_TIME,
    Plot("Cost against steps", "steps", "Steps", (("best", "Best"),)),
    Plot("Energy against temperature", "temperature", "Temperature", (("current", "Current"),), True, True),
)


class CurveOverlay(QWidget):
    """Runs of different instances are plotted by relative gap, never by cost."""

    def __init__(self) -> None:
        super().__init__()
        self.axis_tabs, self._stack = QTabBar(expanding=False), QStackedWidget()
        self._runs: Sequence[Run] = ()
        self._charts: dict[Plot, HistoryChart] = {}
        for title in (tr("Time"), tr("Steps"), tr("Temperature")):
            self.axis_tabs.addTab(title)
        self.setLayout(create_column(self.axis_tabs, self._stack, spacing=0, grow=self._stack))
        self.axis_tabs.currentChanged.connect(self._draw_curves)
        self._draw_curves()

    @property
    def chart(self) -> HistoryChart:
        chart = self._stack.currentWidget()
        assert isinstance(chart, HistoryChart)
        return chart

    def show_runs(self, runs: Sequence[Run]) -> None:
        self._runs = runs
        self.axis_tabs.setTabEnabled(2, any(PLOTS[2].x in run.result.history for run in runs))
        self._draw_curves()

    def _draw_curves(self) -> None:
        plot, runs = PLOTS[self.axis_tabs.currentIndex()], self._runs
        is_mixed = has_mixed_instances(runs)
        if is_mixed:
            plot = dataclasses.replace(
                plot, title=tr("Gap from each instance's best known or found cost"), is_percentage=True
            )
        if plot not in self._charts:
            self._charts[plot] = HistoryChart(plot)
            self._stack.addWidget(self._charts[plot])
        self._stack.setCurrentWidget(self._charts[plot])
        name, traces = plot.series[0][0], []
        for run in runs:
            title = tr_title(run.instance.title)
            history = extract_improvements(run.result) if is_mixed and name == "best" else run.result.history
            if name in history and plot.x in history and len(history[name]):
                y_values = _compute_gaps(run, runs, history[name]) if is_mixed else history[name]
                traces.append(Trace(run.series, _build_curve(plot, history, y_values), run.name, title))
        self.chart.show_traces(Trace(0, {}), traces)
        self.chart.set_legend(())  # The table has the colours.


def _build_curve(plot: Plot, history: HistoryColumns, y_values: np.ndarray) -> HistoryColumns:
    name = plot.series[0][0]
    if name != "best":
        return {"steps": history["steps"], plot.x: history[plot.x], name: y_values}
    # The best cost is a step function.
    return {column: history[column].repeat(2)[1:] for column in ("steps", plot.x)} | {
        name: y_values.repeat(2)[:-1]
    }


def _compute_gaps(run: Run, runs: Sequence[Run], costs: np.ndarray) -> np.ndarray:
    sign, signed_costs = get_cost_sign(run), list_signed_costs(filter_by_instance(runs, run.instance))
    if (reference := run.instance.reference) and reference.kind != "bound":
        signed_costs.append(sign * reference.cost)
    best = min(signed_costs, default=np.nan)
    return (sign * costs - best) / (abs(best) or np.nan)  # A relative gap from zero is undefined.
