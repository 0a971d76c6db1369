"""The Compare tab: an experiment page, a page of runs side by side, and the Tune page."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedWidget, QTabWidget

from gui.app.translation import tr
from gui.compare.experiment_page import ExperimentPage
from gui.compare.run_comparison_page import RunComparisonPage
from gui.models.compare_model import CompareModel, create_default_plan
from gui.models.tuning_model import TuningModel
from gui.widgets.common import MenuEntry
from gui.widgets.message_bar import MessageBar
from solvers.core.problem import Instance
from solvers.errors import InputError
from solvers.experiments.detection import is_tuning_file
from solvers.runs.result import Result

if TYPE_CHECKING:
    from gui.compare.tune_page import TunePage


class CompareTab(QTabWidget):
    open_requested = Signal()
    instance_requested = Signal(object)  # A Problem, whose tab's instance is to be passed to `add_instance`.
    settings_requested = Signal(object)  # A Request, whose settings are to be loaded in its problem's tab.

    def __init__(self, model: CompareModel, tuning_model: TuningModel, instance: Instance) -> None:
        """An unused `model` starts with all algorithms on `instance`."""
        super().__init__()
        self.model, self._tuning_model, self._instance = model, tuning_model, instance
        self._tune_page: TunePage | None = None
        self._tune_container = QStackedWidget()
        model.follow_instance(instance)
        page = self.experiment_page = ExperimentPage(model)
        self.runs_page = RunComparisonPage(model)
        self.addTab(page, tr("Experiment"))
        self.addTab(self.runs_page, tr("Runs side by side"))
        self.addTab(self._tune_container, tr("Tune"))
        self.currentChanged.connect(self._build_current_page)
        self.setCurrentIndex(model.page_index)
        self.currentChanged.connect(model.select_page)
        model.page_changed.connect(self.setCurrentIndex)
        page.open_requested.connect(self.open_requested)
        page.design_panel.instance_requested.connect(self.instance_requested)
        page.results_panel.settings_requested.connect(self.settings_requested)
        page.results_panel.tables.comparison_requested.connect(self.add_runs)

    @property
    def tune_page(self) -> TunePage:
        if self._tune_page is None:
            from gui.compare.tune_page import TunePage  # Built on first use, so that Compare opens sooner.

            page = self._tune_page = TunePage(self._tuning_model, self._instance)
            page.open_requested.connect(self.open_requested)
            page.form.instance_picker.instance_requested.connect(self.instance_requested)
            page.results.settings_requested.connect(self.settings_requested)
            self._tune_container.addWidget(page)
        return self._tune_page

    @property
    def is_tuning_visible(self) -> bool:
        return self.currentWidget() is self._tune_container

    @property
    def message_bar(self) -> MessageBar:
        if self.is_tuning_visible:
            return self.tune_page.message_bar
        return (self.runs_page if self.currentIndex() else self.experiment_page).message_bar

    @property
    def save_action(self) -> QAction:
        return (self.tune_page if self.is_tuning_visible else self.experiment_page.file_actions).save_action

    @property
    def accepts_instances(self) -> bool:
        if self.is_tuning_visible:
            return not self._tuning_model.is_running
        return self.experiment_page.isVisible() and not self.model.is_running

    @property
    def menus(self) -> dict[str, list[MenuEntry]]:
        """The menu entries of the current page."""
        page, files = self.experiment_page, self.experiment_page.file_actions
        if self.is_tuning_visible:
            return self.tune_page.menus
        if self.currentWidget() is self.runs_page:
            return {
                "file": [page.open_action],
                "edit": [*self.runs_page.table.actions()],
                "view": [*self.runs_page.zoom_actions],
            }
        return {
            "file": [page.open_action, files.examples_menu],
            "save": [files.save_action, files.save_as_action],
            "export": [files.export_menu],
            "edit": [page.design_panel.add_files_action, page.design_panel.add_from_tab_action],
            "run": [page.start_action, page.stop_action, None, page.results_panel.apply_best_action],
        }

    def open_experiment(self, name: str | Path) -> None:
        """`name` may also be a tuning file."""
        if is_tuning_file(name):
            self.setCurrentWidget(self._tune_container)
            self.tune_page.open_tuning(Path(name))
        else:
            self.setCurrentWidget(self.experiment_page)
            self.experiment_page.file_actions.open_experiment(name)

    def follow_instance(self, instance: Instance) -> bool:
        self._instance = instance
        if self._tune_page:
            self._tune_page.form.follow_instance(instance)
        return self.model.follow_instance(instance)

    def add_instance(self, instance: Instance) -> None:
        if self.is_tuning_visible:
            self.tune_page.form.instance_picker.add_instances([instance])
        elif not self.model.follow_instance(instance):
            self.experiment_page.design_panel.add_instances([instance])

    def compare_all_algorithms(self, instance: Instance) -> None:
        self.setCurrentWidget(page := self.experiment_page)
        try:
            experiment = self.model.experiment.with_plan(create_default_plan(instance))
            if page.file_actions.confirm_discard(experiment):
                self.model.load_experiment(experiment)
        except InputError as error:
            self.message_bar.show_error(error)
        page.start_button.setFocus()

    def add_runs(self, named_results: Iterable[tuple[str, Result]]) -> None:
        self.setCurrentWidget(self.runs_page)
        self.runs_page.add_runs(list(named_results))

    def confirm_discard(self) -> bool:
        return self.experiment_page.file_actions.confirm_discard()

    def shut_down(self) -> None:
        """Stop this view's timers and tasks. The model remains usable."""
        self.experiment_page.shut_down()
        if self._tune_page:
            self._tune_page.results.shut_down()

    def _build_current_page(self) -> None:
        if self.is_tuning_visible:
            self._tune_container.setCurrentWidget(self.tune_page)
