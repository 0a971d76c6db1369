"""The experiment page: the design form, the progress of the runs and their results."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPushButton

from gui.app.translation import tr
from gui.compare.design_panel import DesignPanel
from gui.compare.file_actions import ExperimentFileActions
from gui.compare.results_panel import ResultsPanel
from gui.compare.run_page import RunPage
from gui.models.compare_model import CompareModel
from gui.widgets.code_consent import ConsentBar, confirm_code
from gui.widgets.common import (
    create_row,
)
from gui.widgets.panes import create_push_button
from solvers.experiments.analysis import Analysis
from solvers.experiments.experiment import Experiment
from solvers.experiments.report import describe_failures
from solvers.experiments.running import format_estimate
from solvers.text import format_number


class ExperimentPage(RunPage):
    def __init__(self, model: CompareModel) -> None:
        super().__init__(model.controller.stop_runs)
        self._model, controller = model, model.controller
        self._reported_failures: list[str] = []
        self.consent_bar = ConsentBar()
        self.design_panel, self.results_panel = DesignPanel(model, self.message_bar), ResultsPanel(model)
        self.file_actions = ExperimentFileActions(self, model, self.message_bar)
        self._build_layout()
        self._debounce_timer = QTimer(self, singleShot=True, interval=300)
        self._debounce_timer.timeout.connect(self._preview_design)
        self.results_panel.failed.connect(self.message_bar.show_error)
        self.results_panel.report_requested.connect(lambda: self.file_actions.export_experiment(".html"))
        self.results_panel.analysed.connect(self._report_failures)
        self.consent_bar.review_requested.connect(self._request_consent)
        model.instances_replaced.connect(self._preview_design)
        model.design_edited.connect(self._debounce_timer.start)
        model.design_loaded.connect(self._on_design_loaded)
        model.experiment_replaced.connect(self._update_progress_bar)
        controller.estimated.connect(self._show_estimate)
        controller.started.connect(self._on_started)
        controller.progressed.connect(self._on_progressed)
        controller.ended.connect(self._on_ended)
        self._update_progress_bar()
        self._preview_design()

    def shut_down(self) -> None:
        self._debounce_timer.stop()
        self.results_panel.shut_down()

    def _build_layout(self) -> None:
        examples_button, export_button = QPushButton(tr("Examples")), QPushButton(tr("Export"))
        examples_button.setMenu(self.file_actions.examples_menu)
        export_button.setMenu(self.file_actions.export_menu)
        file_row = create_row(create_push_button(self.open_action), examples_button, export_button)
        self._lay_out_panes(file_row, self.design_panel, self.consent_bar, self.results_panel)

    def _on_design_loaded(self) -> None:
        self.message_bar.clear_message()
        self._preview_design()

    def _preview_design(self) -> None:
        if self._model.is_running:
            return
        draft = self._model.preview_design()
        self.consent_bar.setVisible(bool(self._model.untrusted_instances))
        can_start = draft is not None and len(draft.outcomes) < draft.plan.run_count
        self.stop_action.setEnabled(False)
        self.start_action.setEnabled(can_start)
        self.start_action.setText(tr("Re&sume") if can_start and draft and draft.outcomes else tr("&Start"))
        if draft:
            self._set_status(tr("Estimating how long this takes…"))
        else:
            self._set_status(tr(self._model.design_error), "error")

    def _show_estimate(self, draft: Experiment, seconds: float | None) -> None:
        self._set_status(tr(format_estimate(draft, draft.plan.at_once, seconds)))

    def _request_consent(self) -> bool:
        if not (instances := self._model.untrusted_instances):
            return True
        if is_trusted := confirm_code(self, instances):
            self._model.trust_code()
        return is_trusted

    def _start_runs(self) -> None:
        if not self._request_consent():
            return
        if self._model.is_running or (draft := self._model.create_draft()) is None:
            self._preview_design()
        elif self.file_actions.confirm_discard(draft):
            self._model.start_experiment(draft)

    def _on_started(self) -> None:
        self.message_bar.clear_message()
        self._reported_failures = []
        self.start_action.setEnabled(False)
        self.stop_action.setEnabled(True)
        self.design_panel.setEnabled(False)
        self._set_status(tr("Starting. An algorithm's first run also compiles it."))

    def _on_progressed(self) -> None:
        self._update_progress_bar()
        done, size = map(format_number, (self.progress_bar.value(), self.progress_bar.maximum()))
        self._set_status(tr("{done} of {size} runs", done=done, size=size))

    def _on_ended(self, error: BaseException | None) -> None:
        self.design_panel.setEnabled(True)
        self._update_progress_bar()
        self._preview_design()
        if error:
            self.message_bar.show_error(error)

    def _update_progress_bar(self) -> None:
        self.progress_bar.setMaximum(self._model.experiment.plan.run_count)
        self.progress_bar.setValue(len(self._model.experiment.outcomes))

    def _report_failures(self, analysis: Analysis) -> None:
        lines = list(map(tr, describe_failures(analysis)))
        if (
            lines
            and lines != self._reported_failures
            and not (self._model.is_running or self.message_bar.text)
        ):
            self._reported_failures = lines
            self.message_bar.show_message("\n".join(lines[:3]), "alarm")
            self.message_bar.add_copy_action(lambda: "\n".join(lines))
