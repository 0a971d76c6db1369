"""The dialog that creates an instance with one of a problem's generators."""

from typing import Any

from PySide6.QtWidgets import QDialog, QLayout, QPushButton, QWidget

from gui.app.background_task import run_in_background
from gui.app.translation import tr
from gui.widgets.common import ErrorLabel, ValueComboBox, create_column, create_row
from gui.widgets.parameter_form import ParameterForm
from solvers.core.problem import InstanceGenerator
from solvers.errors import InputError


class GenerateDialog(QDialog):
    def __init__(self, parent: QWidget, generators: tuple[InstanceGenerator, ...]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Generate"))
        self.instance: Any = None
        self._generators = generators
        self.generator_box = ValueComboBox(enumerate(tr(generator.title) for generator in generators))
        self.forms = [ParameterForm(generator.parameters, is_collapsible=False) for generator in generators]
        self._error_label = ErrorLabel()
        generate_button, cancel_button = QPushButton(tr("Generate")), QPushButton(tr("Cancel"))
        generate_button.setDefault(True)
        generate_button.clicked.connect(self.accept)
        cancel_button.clicked.connect(self.reject)
        buttons = create_row(None, cancel_button, generate_button, margins=(0, 8, 0, 0))
        layout = create_column(
            self.generator_box, *self.forms, self._error_label, buttons, margins=(16, 16, 16, 12)
        )
        layout.addStrut(300)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.generator_box.setVisible(len(generators) > 1)
        self.generator_box.currentIndexChanged.connect(self._show_form)
        self._show_form()

    def accept(self) -> None:
        index = self.generator_box.currentIndex()
        generator, form = self._generators[index], self.forms[index]
        self._error_label.hide()
        if (parameters := form.read_values(focus_error=True)) is None:
            return
        try:
            self.instance = run_in_background(lambda: generator.generate(parameters), self, tr("Generating…"))
        except InputError as error:
            if not form.show_error(error):
                self._error_label.set_error(error)
            return
        super().accept()

    def _show_form(self) -> None:
        self._error_label.hide()
        for index, form in enumerate(self.forms):
            form.setVisible(index == self.generator_box.currentIndex())
