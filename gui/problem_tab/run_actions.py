"""The commands on a tab's finished runs."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from gui.app.translation import tr
from gui.models.tab_model import TabModel
from gui.widgets.common import ThemedAction
from solvers.storage.run import Run


class RunActions(QObject):
    send_requested = Signal()  # For the selected runs to be added to the Compare tab.
    compare_all_requested = Signal()

    def __init__(self, parent: QObject, model: TabModel) -> None:
        super().__init__(parent)
        self._model = model
        self.restore_action = self._create_action(
            tr("Rest&ore settings"), model.restore_run_settings, "restore"
        )
        self.start_from_action = self._create_action(
            tr("Start from t&his run"), model.start_from_run, "onward"
        )
        self.send_action = ThemedAction(
            self, tr("Send to &Compare"), self.send_requested.emit, "Ctrl+K", icon="compare"
        )
        self.compare_all_action = ThemedAction(
            self, tr("Compare &all algorithms"), self.compare_all_requested.emit, icon="compare"
        )
        model.runs.selection_changed.connect(self._enable_actions)
        self._enable_actions()

    def _create_action(self, text: str, callback: Callable[[Run], object], icon: str) -> ThemedAction:
        runs = self._model.runs
        return ThemedAction(self, text, lambda: runs.selected_run and callback(runs.selected_run), icon=icon)

    def _enable_actions(self) -> None:
        run, instance = self._model.runs.selected_run, self._model.document.instance
        self.restore_action.setEnabled(bool(run and not run.file_name))
        self.start_from_action.setEnabled(
            bool(run and run.result.solution is not None and run.instance is instance)
        )
        self.send_action.setEnabled(bool(run))
