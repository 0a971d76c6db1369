"""A tab's file commands: opening, examples, generators, solutions and saving."""

import functools

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from gui.app.translation import tr, tr_title
from gui.models.tab_model import TabModel
from gui.problem_tab.generate_dialog import GenerateDialog
from gui.widgets.common import ThemedAction
from gui.widgets.dialogs import prompt_open_path
from gui.widgets.document_io import open_instance_with_prompt, open_solution_file, save_problem
from solvers.io.versioned_json import JSON_SUFFIX
from solvers.problems.loading import list_examples, open_instance


class FileActions(QObject):
    open_requested = Signal()  # The window opens files, since a file may belong to another tab.

    def __init__(self, parent: QWidget, model: TabModel) -> None:
        super().__init__(parent)
        self._parent, self._model = parent, model
        self._generate_dialog: GenerateDialog | None = None
        keys, save = QKeySequence.StandardKey, functools.partial(save_problem, parent, model)
        self.open_action = ThemedAction(self, tr("&Open…"), self.open_requested.emit, keys.Open)
        self.save_action = ThemedAction(self, tr("&Save problem"), save, keys.Save)
        self.save_as_action = ThemedAction(
            self, tr("Save problem &as…"), lambda: save(prompt_for_path=True), "Ctrl+Shift+S"
        )
        self.generate_action = ThemedAction(self, tr("&Generate…"), self._generate_instance, "Ctrl+G")
        self.generate_action.setVisible(bool(model.problem.generators))
        self.open_solution_action = ThemedAction(
            self, tr("Open a so&lution…"), self._prompt_for_solution, "Ctrl+Shift+O"
        )
        self.examples_menu = QMenu(tr("E&xamples"), parent)
        self.examples_menu.aboutToShow.connect(self._fill_examples_menu)

    def open_example(self, name: str) -> None:
        instance = open_instance(list_examples(self._model.problem)[name]).instance
        open_instance_with_prompt(self._parent, self._model, instance)

    def _prompt_for_solution(self) -> None:
        suffixes = (*self._model.problem.formats.solution_suffixes, JSON_SUFFIX)
        if path := prompt_open_path(self._parent, tr("Open a solution"), tr("Solutions"), suffixes):
            open_solution_file(self._parent, self._model, path)

    def _generate_instance(self) -> None:
        if self._generate_dialog is None:
            self._generate_dialog = GenerateDialog(self._parent, self._model.problem.generators)
        if self._generate_dialog.exec():
            open_instance_with_prompt(self._parent, self._model, self._generate_dialog.instance)

    def _fill_examples_menu(self) -> None:
        if self.examples_menu.isEmpty():
            for name, path in list_examples(self._model.problem).items():
                title = tr_title(open_instance(path, trust=False).instance.title).replace("&", "&&")
                self.examples_menu.addAction(
                    ThemedAction(self, title, functools.partial(self.open_example, name))
                )
