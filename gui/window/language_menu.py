"""View > Language. Widgets retain the text that they were created with, so the windows are then rebuilt."""

import functools
from collections.abc import Callable

from PySide6.QtCore import QSettings, QThread, QTimer, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from gui.app.language import SYSTEM, language, list_languages
from gui.app.task_queue import task_queue
from gui.app.translation import tr
from gui.models.messages import MessageChannel
from gui.models.workspace_model import WorkspaceModel
from gui.widgets.common import ThemedAction


class LanguageMenu(QMenu):
    """Changes the language once the models that `list_models` returns, one per window, are all idle."""

    language_changed = Signal()

    def __init__(
        self, parent: QWidget, messages: MessageChannel, list_models: Callable[[], list[WorkspaceModel]]
    ) -> None:
        super().__init__(tr("Lan&guage"), parent)
        self._messages, self._list_models = messages, list_models
        self._choice = language.choice
        self._retry_timer = QTimer(self, interval=100)
        self._retry_timer.timeout.connect(self._switch_if_idle)
        self._group = QActionGroup(self)
        self.aboutToShow.connect(self._fill_menu)

    def select_language(self, choice: str) -> None:
        self._choice = choice
        QSettings().setValue("language", choice)
        if language.resolve_choice(choice) == language.code:
            language.select_language(choice)
            self._retry_timer.stop()
            return
        self._retry_timer.start()
        if any(model.is_running for model in self._list_models()):
            self._messages.post_message(tr("The language will change when nothing is running."))

    def _fill_menu(self) -> None:
        if self.isEmpty():
            for choice, title in ({SYSTEM: tr("&System")} | list_languages()).items():
                action = ThemedAction(self._group, title, functools.partial(self.select_language, choice))
                action.setCheckable(True)
                action.setData(choice)
                self.addAction(self._group.addAction(action))
        for entry in self.actions():
            entry.setChecked(entry.data() == self._choice)

    def _switch_if_idle(self) -> None:
        models = self._list_models()
        has_popup = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        # Timers also fire in the nested event loop of a command that awaits a file or a closing dialog.
        is_in_command = task_queue.is_busy or QThread.currentThread().loopLevel() > 1
        if has_popup or is_in_command or any(model.is_running for model in models):
            return
        self._retry_timer.stop()
        if all(model.commit_edits() for model in models):
            language.select_language(self._choice)
            self.language_changed.emit()
        else:
            message = tr("Correct what you were typing, then choose the language again.")
            self._messages.post_message(message, role="alarm")
