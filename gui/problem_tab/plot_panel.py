"""The column of an algorithm's plots, with the legend of the overlaid runs."""

import functools
from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QMenu, QSizePolicy, QToolButton

from gui.app.theme import theme
from gui.app.translation import tr
from gui.problem_tab.run_legend import RunLegend
from gui.widgets.common import (
    ThemedAction,
    create_button,
    create_column,
    create_label,
    create_row,
    fill_menu,
    set_tooltip,
    wrap_layout,
)
from gui.widgets.history_chart import HistoryChart, Trace
from solvers.core.algorithm import Plot
from solvers.runs.history import HistoryColumns

MIN_CHART_HEIGHT = 180
MIN_WIDTH, MIN_HEIGHT = 200, 120


class PlotPanel(QFrame):
    """Shows as many plots as fit at a readable height. A button or a menu swaps each of the others in."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "surface")
        self.charts: list[HistoryChart] = []
        self.legend = RunLegend()
        self.swap_buttons: dict[HistoryChart, QToolButton] = {}
        self._charts_by_priority: list[HistoryChart] = []
        self._cached_charts: dict[Plot, HistoryChart] = {}
        self._update_count = 0
        self._placeholder = create_label(tr("This algorithm has nothing to plot."), "muted", wrap=True)
        self._placeholder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column, self._button_row = (
            create_column(self._placeholder, spacing=0),
            create_row(None, spacing=2),
        )
        self._button_row.setContentsMargins(4, 0, 4, 2)
        self.more_button = create_button(
            ThemedAction(self, tr("More plots"), self._show_plot_menu, icon="expanded", colour="muted"),
            flat=True,
            role="disclosure",
        )
        self._button_row.insertWidget(0, self.more_button)
        self.plot_menu = QMenu(self)
        self._buttons = wrap_layout(self._button_row)
        self._buttons.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout = create_column(self._column, self.legend, self._buttons, spacing=0, grow=self._column)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)

    def show_traces(self, specs: tuple[Plot, ...], primary: Trace, overlaid: Sequence[Trace]) -> None:
        if specs != tuple(chart.spec for chart in self.charts):
            for chart in self.charts:
                chart.hide()
                self._column.removeWidget(chart)
            self.charts = [self._cached_charts.get(spec) or self._create_chart(spec) for spec in specs]
            self._charts_by_priority = list(self.charts)
            for chart in self.charts:
                self._column.addWidget(chart, 1)
        self._placeholder.setVisible(not specs)
        for chart in self.charts:
            chart.show_traces(primary, overlaid)
        self.legend.show_traces([trace for trace in (*overlaid, primary) if trace.name] if overlaid else [])
        self._fit_charts()

    def update_history(self, history: HistoryColumns, update_all: bool) -> None:
        """Update the primary run in all charts, or round-robin in one, to leave time for the canvas."""
        self._update_count += 1
        for index, chart in enumerate(self.charts):
            if update_all or index == self._update_count % max(len(self.charts), 3):
                chart.update_history(history)

    def reveal_plot(self, title: str, has_log_axis: bool) -> None:
        """Swap in the plot with the untranslated `title`. Without `has_log_axis`, its axis is unchanged."""
        for chart in self.charts:
            if chart.spec.title == title:
                self._swap_in_chart(chart)
                if has_log_axis and not chart.log_action.isChecked():
                    chart.log_action.trigger()

    def mark_step(self, step_count: int | None) -> None:
        for chart in self.charts:
            chart.mark_step(step_count)

    def minimumSizeHint(self) -> QSize:
        """Independent of the charts, since their number follows the height and must not also constrain it."""
        return QSize(theme.scale_size(MIN_WIDTH), MIN_HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_charts()

    def _create_chart(self, spec: Plot) -> HistoryChart:
        chart = self._cached_charts[spec] = HistoryChart(spec)
        swap_in = functools.partial(self._swap_in_chart, chart)
        action = ThemedAction(self, tr(spec.title), swap_in, icon="next", colour="muted")
        set_tooltip(action, tr("Show this plot: {plot}", plot=tr(spec.title)))
        button = self.swap_buttons[chart] = create_button(action, flat=True, role="disclosure")
        button.setMinimumWidth(1)
        self._button_row.insertWidget(self._button_row.count() - 1, button)
        return chart

    def _swap_in_chart(self, chart: HistoryChart) -> None:
        """Replace the visible chart of least priority, which the next swap then retains."""
        self._charts_by_priority.remove(chart)
        self._charts_by_priority.insert(0, chart)
        self._fit_charts()

    def _show_plot_menu(self) -> None:
        self.plot_menu.clear()
        hidden_charts = (chart for chart in self.charts if chart.isHidden())
        fill_menu(self.plot_menu, [self.swap_buttons[chart].defaultAction() for chart in hidden_charts])
        self.plot_menu.popup(self.more_button.mapToGlobal(self.more_button.rect().bottomLeft()))

    def _fit_charts(self) -> None:
        self.legend.fit_height(self.width(), self.height())
        height, min_height = self.height() - self.legend.used_height, theme.scale_size(MIN_CHART_HEIGHT)
        if height < min_height * len(self.charts):
            height -= self.fontMetrics().height() + 8  # For the row of buttons.
        hidden_charts = self._charts_by_priority[max(height // min_height, 1) :]
        for chart in self.charts:
            chart.setVisible(chart not in hidden_charts)
        button_width = sum(self.swap_buttons[chart].sizeHint().width() + 2 for chart in hidden_charts)
        has_room = button_width + 6 <= self.width()
        for chart, button in self.swap_buttons.items():
            button.setVisible(has_room and chart in hidden_charts)
        self.more_button.setVisible(not has_room)
        self._buttons.setVisible(bool(hidden_charts))
