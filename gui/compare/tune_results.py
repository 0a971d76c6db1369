"""The verdict, plots and tables of a tuning, computed in a background task."""

from concurrent.futures import Future

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QTabWidget, QWidget

from gui.app.task_queue import task_queue
from gui.app.translation import tr
from gui.compare.figure_chart import FigureChart
from gui.compare.table_view import TableView
from gui.compare.verdict_header import VerdictHeader
from gui.models.compare_model import AppliedRequest
from gui.models.tuning_model import TuningModel
from gui.widgets.common import (
    ThemedAction,
    ValueComboBox,
    create_column,
    create_label,
    create_row,
    set_tooltip,
    wrap_layout,
)
from gui.widgets.figure_buttons import create_maximise_button, create_save_button
from gui.widgets.panes import create_splitter
from gui.widgets.preset_dialog import prompt_save_preset
from solvers.experiments.tables import Table
from solvers.experiments.tuning import figures, tables
from solvers.experiments.tuning.analysis import TuningAnalysis, analyse_tuning

BY_PARAMETER, IN_ORDER, IMPORTANCE = range(3)
TABLE_BUILDERS = (tables.build_parameter_table, tables.build_validation_table, tables.build_trial_table)


class TuneResults(QWidget):
    failed = Signal(object)
    notified = Signal(str)
    settings_requested = Signal(object)  # An AppliedRequest.

    def __init__(self, model: TuningModel) -> None:
        super().__init__()
        self._model = model
        self.analysis: TuningAnalysis | None = None
        self._is_analysing = self._is_stale = False
        self.verdict_label = create_label(role="title", wrap=True)
        self.warning_label = create_label(role="muted", wrap=True)
        self.apply_action = ThemedAction(self, tr("Apply the winner"), self._apply_winner, icon="restore")
        set_tooltip(self.apply_action, tr("Load its parameters in the problem's tab."))
        self.preset_action = ThemedAction(self, tr("Save as preset…"), self._save_preset, icon="save")
        self.plot_tabs = QTabBar(expanding=False, usesScrollButtons=True)
        for title in (tr("By parameter"), tr("In order"), tr("Importance")):
            self.plot_tabs.addTab(title)
        self.parameter_box, self.figure_chart = ValueComboBox(), FigureChart()
        self.table_tabs = QTabWidget()
        self.table_views = [
            TableView(tr("Parameters"), ""),
            TableView(tr("Validation"), tr("The winner meets the default after the search and the race.")),
            TableView(tr("Trials"), ""),
        ]
        self._hint_label, self._stack = create_label(role="muted", wrap=True), QStackedWidget()
        self._build_layout()
        self.plot_tabs.currentChanged.connect(self._on_view_changed)
        self.parameter_box.activated.connect(self._on_view_changed)
        model.progressed.connect(self._start_analysis)
        self._show_analysis(None)
        self._start_analysis()

    def shut_down(self) -> None:
        task_queue.cancel_tasks(self)

    def _build_layout(self) -> None:
        self.parameter_box.setAccessibleName(tr("Parameter"))
        self.parameter_box.setMinimumContentsLength(18)
        for view in self.table_views:
            self.table_tabs.addTab(view, view.accessibleName())
        labels = self.verdict_label, self.warning_label
        header = VerdictHeader(self, labels, (self.apply_action, self.preset_action))
        buttons = create_save_button(self.figure_chart), create_maximise_button(self.figure_chart)
        toolbar = create_row(self.plot_tabs, None, self.parameter_box, *buttons, margins=(0, 0, 10, 0))
        upper = wrap_layout(
            create_column(header, toolbar, self.figure_chart, spacing=0, grow=self.figure_chart)
        )
        self._hint_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._hint_label.setContentsMargins(60, 0, 60, 0)
        self._stack.setProperty("role", "surface")
        self._stack.addWidget(self._hint_label)
        self._stack.addWidget(create_splitter(Qt.Orientation.Vertical, upper, self.table_tabs, [440, 200]))
        self.setLayout(create_column(self._stack))

    def _start_analysis(self) -> None:
        """At most one analysis is in progress, so a slow one only lowers the refresh rate."""
        self._is_stale = self._is_analysing
        if not (tuning := self._model.tuning) or not tuning.runs:
            self._show_analysis(None)
        elif not self._is_analysing:
            self._is_analysing = True
            task_queue.submit_task(self, lambda: analyse_tuning(tuning), self._on_analysed)

    def _on_analysed(self, future: Future) -> None:
        self._is_analysing = False
        if error := future.exception():
            self.failed.emit(error)
        elif (tuning := self._model.tuning) and future.result().tuning.plan is tuning.plan:
            self._show_analysis(future.result())
        if self._is_stale:
            self._start_analysis()

    def _show_analysis(self, analysis: TuningAnalysis | None) -> None:
        previous, self.analysis = self.analysis, analysis
        self._stack.setCurrentIndex(int(analysis is not None))
        for action in (self.apply_action, self.preset_action):
            action.setEnabled(analysis is not None and analysis.winner is not None)
        if analysis is None:
            self._hint_label.setText(
                tr("Waiting for the first runs…")
                if self._model.is_running
                else tr(
                    "Choose an algorithm and the ranges of its parameters, then press Start. "
                    "The best configuration found is then tested against the default."
                )
            )
            return
        domains = analysis.tuning.plan.searched_domains
        if not previous or previous.tuning.plan is not analysis.tuning.plan:
            self.parameter_box.set_items(enumerate(tr(domain.field.info.label) for domain in domains))
            self.plot_tabs.setTabVisible(IMPORTANCE, len(domains) > 1)
            self.figure_chart.reset_zoom()
        if analysis.test and not (previous and previous.test):
            self.table_tabs.setCurrentIndex(1)
        self.verdict_label.setText(tr(analysis.verdict))
        self.warning_label.setText("\n".join(map(tr, tables.list_warnings(analysis))))
        self.warning_label.setVisible(bool(self.warning_label.text()))
        for view, build_table in zip(self.table_views, TABLE_BUILDERS, strict=True):
            table: Table = build_table(analysis)
            view.show_table(table)
        self._draw_figure()

    def _on_view_changed(self) -> None:
        self._draw_figure()
        self.figure_chart.reset_zoom()

    def _draw_figure(self) -> None:
        if not (analysis := self.analysis):
            return
        domains, view = analysis.tuning.plan.searched_domains, self.plot_tabs.currentIndex()
        self.parameter_box.setVisible(view == BY_PARAMETER and len(domains) > 1)
        if view == BY_PARAMETER:
            figure = figures.plot_parameter(analysis, domains[self.parameter_box.currentIndex()])
        else:
            figure = (figures.plot_progress if view == IN_ORDER else figures.plot_importances)(analysis)
        self.figure_chart.show_figure(figure)

    def _apply_winner(self) -> None:
        if self.analysis and (parameters := self.analysis.parameters):
            plan = self.analysis.tuning.plan
            request = AppliedRequest(
                plan.problem, plan.instances[0], plan.algorithm, parameters, message=self.analysis.verdict
            )
            self.settings_requested.emit(request)

    def _save_preset(self) -> None:
        if self.analysis and (parameters := self.analysis.parameters):
            plan = self.analysis.tuning.plan
            if name := prompt_save_preset(self, plan.problem, plan.algorithm, parameters):
                self.notified.emit(tr("Saved the preset '{name}'.", name=name))
