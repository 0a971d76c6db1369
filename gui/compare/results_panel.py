"""The verdict, plot and tables of an experiment, computed in a background task."""

import time
from concurrent.futures import Future

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from gui.app.task_queue import task_queue
from gui.app.translation import tr, tr_data
from gui.compare.figure_chart import FigureChart
from gui.compare.labels import shorten_labels
from gui.compare.result_tables import ResultTables, create_applied_request
from gui.compare.verdict_header import VerdictHeader
from gui.models.compare_model import CompareModel
from gui.widgets.common import (
    ThemedAction,
    ValueComboBox,
    create_column,
    create_label,
    create_row,
    format_tooltip,
    wrap_layout,
)
from gui.widgets.figure_buttons import create_maximise_button, create_save_button
from gui.widgets.panes import create_splitter
from gui.widgets.parameter_form import ParameterForm
from solvers.core.problem import Instance
from solvers.experiments import figures, summary_figures
from solvers.experiments.analysis import Analysis, analyse
from solvers.experiments.experiment import RankingOptions
from solvers.experiments.figure import Figure
from solvers.experiments.plan import RunIndex
from solvers.experiments.ranking import Ranking, get_effort_column
from solvers.experiments.verdict import format_instance_verdict, verdict
from solvers.runs.references import ReferenceOptions

CURVES, BOXES, TIME_TO_TARGET, HEAT_MAP, ECDF, ERT, CRITICAL_DIFFERENCE = range(7)
MIN_REFRESH_SECONDS, MAX_REFRESH_SECONDS = 0.4, 30.0  # The interval between analyses during an experiment.
ANALYSIS_TIME_FRACTION = 0.05  # An analysis competes with the runs for a core.


class ResultsPanel(QWidget):
    analysed = Signal(object)  # The displayed Analysis.
    failed = Signal(object)
    report_requested = Signal()
    settings_requested = Signal(object)  # A Request.

    def __init__(self, model: CompareModel) -> None:
        super().__init__()
        self._model = model
        self.analysis: Analysis | None = None
        self._is_analysing = self._is_stale = False
        self.verdict_label = create_label(role="title", wrap=True)
        self.instance_verdict_label = create_label(role="muted", wrap=True)
        self.apply_best_action = ThemedAction(
            self, tr("Apply the best configuration"), self._apply_best_variant, icon="restore"
        )
        tooltip = tr(
            "Load the configuration that ranks first on the displayed instance in its problem's tab."
        )
        self.apply_best_action.setToolTip(format_tooltip(tooltip))
        self.report_action = ThemedAction(
            self, tr("Export the report…"), self.report_requested.emit, icon="save"
        )
        self.report_action.setEnabled(False)
        self.instance_box, self.heat_map_box = ValueComboBox(), ValueComboBox()
        self.axis_box = ValueComboBox([("seconds", tr("against time")), ("steps", tr("against steps"))])
        self.ranking_forms = [
            ParameterForm(RankingOptions, field_names=(name,)) for name in ("measure", "within")
        ]
        self.reference_form = ParameterForm(ReferenceOptions, is_collapsible=False)
        self.plot_tabs = QTabBar(expanding=False, usesScrollButtons=True)
        for title in (tr("Curves"), tr("Box plots"), tr("Time to target"), tr("Heat map")):
            self.plot_tabs.addTab(title)
        for title, tooltip in (
            (tr("ECDF"), tr("The fraction of targets reached, over all runs and instances.")),
            (tr("ERT"), tr("Expected running time")),
            (tr("Critical difference"), tr("The mean ranks over the instances, and which of them differ.")),
        ):
            self.plot_tabs.setTabToolTip(self.plot_tabs.addTab(title), format_tooltip(tooltip))
        self.figure_chart, self.tables = FigureChart(), ResultTables()
        self._hint_label, self._stack = create_label(role="muted"), QStackedWidget()
        self._figure_buttons = (
            create_save_button(self.figure_chart),
            create_maximise_button(self.figure_chart),
        )
        self._build_layout()
        self._throttle_timer = QTimer(self, singleShot=True)
        self._throttle_timer.timeout.connect(self._start_analysis)
        self.tables.settings_requested.connect(self.settings_requested)
        self.plot_tabs.currentChanged.connect(self._on_view_changed)
        for box in (self.instance_box, self.axis_box, self.heat_map_box):
            box.activated.connect(self._on_view_changed)
        for form in self.ranking_forms:
            form.changed.connect(self._store_ranking_options)
        self.reference_form.committed.connect(self._store_reference)
        model.experiment_replaced.connect(self._show_experiment)
        model.controller.started.connect(self._update_hint)
        model.controller.progressed.connect(self._invalidate_analysis)
        model.controller.ended.connect(self._refresh_analysis)
        self._show_experiment()

    def shut_down(self) -> None:
        self._throttle_timer.stop()
        task_queue.cancel_tasks(self)

    def _build_layout(self) -> None:
        boxes = {
            self.heat_map_box: tr("Algorithm"),
            self.axis_box: tr("Axis"),
            self.instance_box: tr("Instance"),
        }
        for box, name in boxes.items():
            box.setAccessibleName(name)
            box.setMinimumContentsLength(11 if box is self.axis_box else 12)
        forms = (*self.ranking_forms, self.reference_form)
        for form in forms:
            form.setMaximumWidth(260)
            form.pack_labels()
        labels = self.verdict_label, self.instance_verdict_label
        header = VerdictHeader(self, labels, (self.apply_best_action, self.report_action), self.instance_box)
        toolbar = create_row(
            self.plot_tabs,
            None,
            self.heat_map_box,
            self.axis_box,
            *self._figure_buttons,
            margins=(0, 0, 10, 0),
        )
        self._hint_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stack.setProperty("role", "surface")
        self._stack.addWidget(self._hint_label)
        self._stack.addWidget(self.figure_chart)
        upper = wrap_layout(create_column(header, toolbar, self._stack, spacing=0, grow=self._stack))
        options = create_row(*forms, None, margins=(10, 3, 10, 5), spacing=16)
        lower = wrap_layout(create_column(self.tables, options, spacing=0, grow=self.tables))
        self.setLayout(create_column(create_splitter(Qt.Orientation.Vertical, upper, lower, [420, 220])))

    def _show_experiment(self) -> None:
        plan, self.analysis = self._model.experiment.plan, None
        self.apply_best_action.setEnabled(False)
        selected_name, names = self.instance_box.currentText(), list(map(tr_data, plan.instance_names))
        self.instance_box.set_items(enumerate(names))
        self.instance_box.setCurrentIndex(names.index(selected_name) if selected_name in names else 0)
        self.axis_box.setItemText(1, tr("against evaluations") if plan.evaluations else tr("against steps"))
        self.instance_box.setVisible(len(plan.instances) > 1)
        self.axis_box.select_value(get_effort_column(plan))
        self.heat_map_box.clear()
        self.plot_tabs.setTabVisible(
            HEAT_MAP, any(len(variant.swept_values) == 2 for variant in plan.variants)
        )
        self.plot_tabs.setTabVisible(CRITICAL_DIFFERENCE, min(len(plan.instances), len(plan.variants)) > 1)
        self.plot_tabs.updateGeometry()
        for form in self.ranking_forms:
            form.set_values(self._model.experiment.judging)
        self._on_view_changed()

    def _on_view_changed(self) -> None:
        self.axis_box.setVisible(self.plot_tabs.currentIndex() in (CURVES, TIME_TO_TARGET, ECDF, ERT))
        self.heat_map_box.setVisible(
            self.plot_tabs.currentIndex() == HEAT_MAP and self.heat_map_box.count() > 1
        )
        self._show_reference()
        self.figure_chart.reset_zoom()
        self._refresh_analysis()

    def _store_ranking_options(self) -> None:
        first, second = (form.read_values() for form in self.ranking_forms)
        if first is not None and second is not None:
            self._model.set_ranking_options(RankingOptions(first.measure, second.within))
            self._on_view_changed()

    @property
    def _displayed_instance(self) -> Instance:
        return self._model.experiment.plan.instances[self.instance_box.currentIndex()]

    def _show_reference(self) -> None:
        self.reference_form.set_values({"reference": _get_reference_cost(self._displayed_instance)})

    def _store_reference(self) -> None:
        options, instance = self.reference_form.read_values(), self._displayed_instance
        if options and options.reference != _get_reference_cost(instance) and not self._model.is_running:
            self._model.set_reference(instance, options.reference)

    def _update_hint(self) -> None:
        self.reference_form.setEnabled(not self._model.is_running)
        idle_hint = tr("Press Start. Plots appear as the runs finish.")
        if self._model.experiment.outcomes:
            idle_hint = tr("The finished runs are not enough for this plot.")
        self._hint_label.setText(
            tr("Results appear here as the runs finish.") if self._model.is_running else idle_hint
        )

    def _refresh_analysis(self) -> None:
        self._update_hint()
        self._throttle_timer.stop()
        self._invalidate_analysis()

    def _invalidate_analysis(self) -> None:
        self._is_stale = True
        self._start_analysis()

    def _start_analysis(self) -> None:
        if self._is_analysing or self._throttle_timer.isActive() or not self._is_stale:
            return
        self._is_analysing, self._is_stale = True, False
        snapshot, cached = self._model.experiment.create_snapshot(), self.analysis
        instance_index, plot_index = self.instance_box.currentIndex(), self.plot_tabs.currentIndex()
        column = self.axis_box.currentData()

        def compute_results() -> tuple[Analysis, Ranking, list[Figure], float]:
            start_time, previous = time.thread_time(), cached and cached.experiment
            is_current = previous and (previous.outcomes, previous.judging) == (
                snapshot.outcomes,
                snapshot.judging,
            )
            analysis = cached if cached and is_current else analyse(snapshot)
            ranking = analysis.rankings[instance_index]
            plots = _create_figures(analysis, ranking, plot_index, column)
            return analysis, ranking, plots, time.thread_time() - start_time

        task_queue.submit_task(self, compute_results, self._on_analysis_finished)

    def _on_analysis_finished(self, future: Future) -> None:
        self._is_analysing = False
        if error := future.exception():
            self.failed.emit(error)
            return
        analysis, ranking, plots, seconds = future.result()
        if analysis.plan is self._model.experiment.plan:
            self.analysis = analysis
            self._show_results(analysis, ranking, plots)
            self.analysed.emit(analysis)
        if self._is_stale:
            self._start_analysis()
        else:
            interval = min(max(seconds / ANALYSIS_TIME_FRACTION, MIN_REFRESH_SECONDS), MAX_REFRESH_SECONDS)
            self._throttle_timer.start(round(1000 * interval))

    def _show_results(self, analysis: Analysis, ranking: Ranking, plots: list[Figure]) -> None:
        self.verdict_label.setText(tr(shorten_labels(verdict(analysis))))
        name = analysis.plan.instance_names[ranking.instance]
        instance_verdict = shorten_labels(format_instance_verdict(analysis, ranking))
        self.instance_verdict_label.setText(
            tr("{instance}: {verdict}", instance=name, verdict=instance_verdict)
        )
        self.instance_verdict_label.setVisible(len(analysis.rankings) > 1)
        self.apply_best_action.setEnabled(ranking.summaries[0].best is not None)
        if len(plots) > 1 and not self.heat_map_box.count():
            self.heat_map_box.set_items(enumerate(tr(figure.title) for figure in plots))
            self.heat_map_box.show()
        if plots:
            self.figure_chart.show_figure(plots[self.heat_map_box.currentIndex() if len(plots) > 1 else 0])
        self._stack.setCurrentIndex(bool(plots))
        for button in self._figure_buttons:
            button.setEnabled(bool(plots))
        self.report_action.setEnabled(bool(analysis.experiment.outcomes))
        self.tables.show_analysis(analysis, ranking)

    def _apply_best_variant(self) -> None:
        """Apply the first row of the displayed ranking."""
        if self.analysis:
            ranking = self.analysis.rankings[self.instance_box.currentIndex()]
            index = RunIndex(ranking.instance, ranking.summaries[0].variant, 0)
            self.settings_requested.emit(create_applied_request(self.analysis, index))


def _get_reference_cost(instance: Instance) -> float | None:
    reference = instance.reference
    return reference.cost if reference and reference.kind != "bound" else None


def _create_figures(analysis: Analysis, ranking: Ranking, plot_index: int, column: str) -> list[Figure]:
    if plot_index == CRITICAL_DIFFERENCE:
        return [summary_figures.plot_critical_difference(analysis)] if analysis.friedman_result else []
    if plot_index == ECDF:
        return list(filter(None, [summary_figures.plot_ecdf(analysis, column)]))
    if not ranking.summaries[0].results:
        return []
    if plot_index == HEAT_MAP:
        return figures.plot_heat_maps(analysis, ranking)
    if plot_index == BOXES:
        return [figures.plot_boxes(analysis, ranking)]
    if plot_index == ERT:
        return list(filter(None, [summary_figures.plot_expected_efforts(analysis, ranking, column)]))
    plotter = figures.plot_median_curves if plot_index == CURVES else figures.plot_times_to_target
    return [plotter(analysis, ranking, column)]
