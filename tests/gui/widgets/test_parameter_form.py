import pytest
from PySide6.QtWidgets import QLabel

from gui.widgets.common import ValueComboBox
from gui.widgets.parameter_form import ParameterForm
from solvers.problems import get_problems

COMBO_BOX_PADDING = 26  # Pixels for the border, the padding and the arrow.
ALGORITHMS = {
    f"{problem.name}-{algorithm.name}": algorithm
    for problem in get_problems().values()
    for algorithm in problem.algorithms
}


def list_errors(form):
    return [
        label.text()
        for label in form.findChildren(QLabel)
        if label.property("role") == "error" and label.text()
    ]


def replace_text(qtbot, editor, text):
    editor.selectAll()
    qtbot.keyClicks(editor, text)


@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
def test_every_preset_round_trips_through_form(algorithm):
    form = ParameterForm(algorithm.parameters)
    for preset in algorithm.preset_names:
        form.set_values(algorithm.create_parameters(preset))
        assert form.read_values() == algorithm.create_parameters(preset)


def test_out_of_range_value_shows_field_error_and_blocks_run(window, qtbot):
    tab, form = window.problem_tab, window.problem_tab.algorithm_panel.form
    replace_text(qtbot, form.get_editor("cooling_rate"), "1.5")
    assert list_errors(form) == ["Cooling rate must be at most 1, not '1.5'."]
    tab.toolbar.run_action.trigger()
    assert tab.model.controller.state == "idle"
    assert form.get_editor("cooling_rate").hasFocus()


def test_inapplicable_field_is_hidden_and_not_validated(window):
    form = window.problem_tab.algorithm_panel.form
    form.set_values({"cooling_rate": "fast", "cooling": "linear"})
    assert not form.get_editor("cooling_rate").isVisible()
    assert form.read_values().cooling == "linear"


def test_error_in_advanced_field_expands_section(window):
    form = window.problem_tab.algorithm_panel.form
    assert not form.get_editor("final_temperature").isVisible()
    form.set_values({"first_temperature": 1, "final_temperature": 2})
    assert form.get_editor("final_temperature").isVisible()
    assert list_errors(form) == ["The final temperature (2) must not exceed the initial temperature (1)."]


def test_cooling_preview_follows_form(window, qtbot):
    panel = window.problem_tab.algorithm_panel
    replace_text(qtbot, panel.form.get_editor("first_temperature"), "250")
    assert panel.preview_curve.yData[0] == 250
    window.problem_tab.model.settings.select_algorithm("annealing", "textbook")
    assert panel.preview_curve.yData[[0, -1]] == pytest.approx([10_000, 1])


@pytest.mark.parametrize("problem", get_problems().values(), ids=get_problems())
def test_labels_and_choices_are_not_clipped_at_1280_by_720(window, flush_layouts, problem):
    window.resize(1280, 720)
    tab = window.show_problem(problem.name)
    for algorithm in problem.algorithms:
        tab.model.settings.select_algorithm(algorithm.name)
        tab.algorithm_panel.form.advanced_button.click()
        flush_layouts()
        for form in tab.findChildren(ParameterForm):
            for label in filter(QLabel.isVisible, form.findChildren(QLabel)):
                assert label.minimumSizeHint().width() <= label.width(), label.text()
                assert label.heightForWidth(label.width()) <= label.height(), label.text()
            for combo_box in filter(ValueComboBox.isVisible, form.findChildren(ValueComboBox)):
                assert combo_box.max_text_width <= combo_box.width() - COMBO_BOX_PADDING, (
                    combo_box.objectName()
                )
