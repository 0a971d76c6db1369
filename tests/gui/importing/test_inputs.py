"""Each input case gives its expected result, or its question, through the window."""

import re

import pytest
from PySide6.QtWidgets import QComboBox

from tests.gui.importing.interactions import activate_value, get_instance, trigger_message_action
from tests.input_cases import CASES


def enter_options(dialog, options):
    for key, value in options.items():
        editor = dialog.options.form.reveal_editor(key)
        if isinstance(editor, QComboBox):
            activate_value(editor, value)
        else:
            editor.insert(value)
    dialog.reload_file()


def open_case(window, preview_callbacks, case):
    """Open the file, and enter its options in the preview. Return the last text that the user sees."""
    preview_texts = []

    def complete_preview(dialog):
        assert case.options or case.question, dialog.questions.text
        if not all(map(dialog.options.form.has_field, case.options)):
            activate_value(dialog.options.problem_box, case.problem)
        enter_options(dialog, case.resolved_options)
        preview_texts.append(dialog.questions.text)

    preview_callbacks.append(complete_preview)
    window.open_file(case.path)
    if preview_callbacks and case.options:
        trigger_message_action(window, "Preview…")
    preview_callbacks.clear()
    return window.message_bar.text or "".join(preview_texts)


@pytest.mark.parametrize("case", [case for case in CASES if not case.question], ids=str)
def test_window_gives_the_expected_result(window, preview_callbacks, finish_run, case):
    text = open_case(window, preview_callbacks, case)
    assert case.path.resolve() in dict(window.model.current_tab.document.origins), text
    assert window.model.current_name == case.problem
    assert not case.names or get_instance(window).locations.names == case.names
    assert re.search(case.warning, window.message_bar.text)
    assert "--with" not in text
    window.model.current_tab.settings.update_budget({"steps": 2000, "threads": 1})
    cost = finish_run(window.problem_tab).cost
    assert cost is not None
    assert case.cost is None or cost == pytest.approx(case.cost, rel=5e-5)


@pytest.mark.parametrize("case", [case for case in CASES if case.question], ids=str)
def test_window_shows_the_question(window, preview_callbacks, case):
    text = open_case(window, preview_callbacks, case)
    assert re.search(case.question, text.removeprefix(case.file_name))
    assert "--with" not in text
    assert not any(tab.document.origins for tab in window.model.tabs.values())


def enter_formula(window, formula, bounds):
    tab = window.show_problem("function")
    tab.view.formula.selectAll()
    tab.view.formula.insertPlainText(formula)
    (bounds_editor := tab.view.form.get_editor("bounds")).selectAll()
    bounds_editor.insert(bounds)
    return tab


@pytest.mark.parametrize(
    ("formula", "bounds", "minimum"),
    [
        ("x[0]**2 + (x[1]-1)**2", "-5:5", 0),
        ("lambda x: x[0]**2 + (x[1]-1)**2", "[(-5,5),(-5,5)]", 0),
        ("np.square(x1-1) + np.sin(x2)", "-3:3", -1),
        ("@(x) (x(1)-1).^2 + 2.*x(2).^2./3;", "-3:3", 0),
        ("=POWER(x-1,2)+SQRT(4)*PI()", "-3:3", 6.2832),
        (r"\frac{x^2}{2} + \sin(y)", "-3:3", -1),
        ("cos^2(x) + 1", "0:3", 1),
        ("round(x)^2 - 3*round(x)", "-5:5", -2),
    ],
)
def test_pasted_formula_gives_its_minimum(window, finish_run, formula, bounds, minimum):
    tab = enter_formula(window, formula, bounds)
    tab.model.settings.update_budget({"steps": 20_000, "threads": 1})
    assert finish_run(tab).cost == pytest.approx(minimum, abs=1e-3)


def test_ambiguous_exponent_is_a_question(window):
    tab = enter_formula(window, "e^-2x", "1:2")
    tab.toolbar.run_action.trigger()
    assert tab.model.is_idle
    assert tab.view.formula_error.text()
