import dataclasses

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QToolButton

from gui.lessons.boltzmann import BoltzmannDemo
from gui.lessons.lesson import load_lessons
from gui.models.run_controller import FULL_SPEED
from solvers.core.parameters import get_fields, to_dict
from solvers.problems import get_problems
from solvers.runs.runner import run_request


def open_lesson(window, number):
    window.learn_menu.aboutToShow.emit()
    window.learn_menu.actions()[number - 1].trigger()
    return window.learn_menu.dock.page


def edit_title(tab):
    tab.document.apply_edit(instance := dataclasses.replace(tab.document.instance, title="Edited"))
    return instance


@pytest.mark.parametrize(
    ("number", "lesson"), [*enumerate(load_lessons().values(), 1)], ids=[*load_lessons()]
)
def test_each_button_starts_its_declared_run(qtbot, window, number, lesson):
    page, tab = open_lesson(window, number), window.model.current_tab
    assert (tab.problem.name, tab.is_idle) == (lesson.problem, True)
    for count, (button, run) in enumerate(zip(page.run_buttons, lesson.runs, strict=True), 1):
        with qtbot.waitSignal(tab.controller.ended):
            button.click()
            tab.controller.set_speed_limit(FULL_SPEED)
            tab.controller.resume_run()
        actual, expected = (
            tab.runs.runs[-1].result,
            run_request(lesson.create_request(run), prove_bound=False),
        )
        assert (len(tab.runs.runs), actual.cost, actual.steps) == (count, expected.cost, expected.steps)
    assert window.width() == 1280


def test_queued_runs_all_finish_and_are_overlaid(qtbot, window):
    for button in open_lesson(window, 3).run_buttons[:3]:
        button.click()
    tab, facts = window.model.current_tab, load_lessons()["03-cooling"].facts
    qtbot.waitUntil(lambda: len(tab.runs.runs) == 2)
    tab.controller.set_speed_limit(FULL_SPEED)
    qtbot.waitUntil(lambda: len(tab.runs.runs) == 3)
    assert [round(run.result.cost) for run in tab.runs.runs] == [
        facts["quench"],
        facts["best"],
        facts["linear"],
    ]
    assert all(run.checked for run in tab.runs.runs)
    assert window.problem_tab.run_table.topLevelItem(0).text(2).startswith("Cooling schedule = Quench")


def test_stepping_button_makes_one_move_per_click(qtbot, window):
    button, view = open_lesson(window, 5).run_buttons[0], window.problem_tab.view
    for is_accepted in (True, True, True, False):
        previous = view.display.explanation
        button.click()
        qtbot.waitUntil(lambda previous=previous: view.display.explanation not in (None, previous))
        assert view.display.explanation.accepted is is_accepted


def test_opening_lesson_preserves_instance_of_saved_workspace(window, dialog_stub, tmp_path):
    instance = edit_title(tab := window.model.current_tab)
    dialog_stub.path = tmp_path / "work.annealab"
    assert window.workspace_manager.save_workspace()
    open_lesson(window, 6)
    assert tab.document.instance is instance


def test_run_button_prompts_before_replacing_unsaved_edits(window, dialog_stub):
    instance = edit_title(tab := window.model.current_tab)
    page = open_lesson(window, 6)
    assert not dialog_stub.questions
    dialog_stub.button = QMessageBox.StandardButton.Cancel
    page.run_buttons[0].click()
    assert (len(dialog_stub.questions), tab.document.instance, tab.is_idle) == (1, instance, True)


def test_answer_is_hidden_until_requested_and_actions_navigate(window):
    page, dock = open_lesson(window, 1), window.learn_menu.dock
    assert (page.answer_label.isHidden(), dock.previous_action.isEnabled()) == (True, False)
    page.answer_button.click()
    assert page.answer_label.text().startswith("At 2.85,")
    assert not page.answer_label.isHidden()
    dock.next_action.trigger()
    assert (window.model.help_page, window.model.current_tab.problem.name) == (1, "tsp")
    dock.close_action.trigger()
    assert (dock.isHidden(), window.model.help_page) == (True, None)


def test_slider_updates_acceptance_curve_and_chain_converges(qtbot, window):
    demo = open_lesson(window, 2).findChild(BoltzmannDemo)
    demo.animation_timer.setInterval(0)
    demo.slider.setValue(100)
    qtbot.waitUntil(lambda: not demo.animation_timer.isActive())
    assert (demo.temperature, demo.curve.yData[-1]) == (100, pytest.approx(0.6703, abs=1e-4))
    assert "52.5% and 47.5%" in demo.summary_label.text()
    assert [curve.yData[-1] for curve in demo.sampled_curves] == pytest.approx([0.525, 0.475], abs=0.015)


def test_offers_lesson_only_on_first_launch(qtbot, window):
    window.learn_menu.offer_first_lesson()
    assert window.problem_tab.toolbar.buttons[0].hasFocus()
    buttons = {button.text(): button for button in window.message_bar.findChildren(QToolButton)}
    qtbot.mouseClick(buttons["Start lesson 1"], Qt.MouseButton.LeftButton)
    assert (window.model.help_page, window.model.current_tab.problem.name) == (0, "function")
    window.learn_menu.offer_first_lesson()
    assert not window.message_bar.text


def test_help_follows_selected_algorithm_and_lists_every_parameter(window):
    window.learn_menu.help_action.trigger()
    browser = window.learn_menu.dock.page.browser
    assert "Used when Cooling schedule is: Linear" in browser.toPlainText()
    assert "Initial temperature = 10000" in browser.toPlainText()
    for problem in get_problems().values():
        settings = window.model.show_problem(problem.name).settings
        for algorithm in problem.algorithms:
            settings.select_algorithm(algorithm.name)
            text = browser.toPlainText()
            assert algorithm.summary in text
            for field in get_fields(algorithm.parameters):
                assert f"{field.info.label}\n{field.info.help}" in text


@pytest.mark.parametrize("ending", ["open", "close", "next"])
def test_seed_and_budget_of_a_lesson_end_with_it(window, ending):
    settings = window.model.get_tab("tsp").settings
    settings.update_budget({"seed": 77, "time": 5.0})
    original_values = dict(settings.budget_values)
    open_lesson(window, 3)
    assert settings.budget_values == to_dict(
        load_lessons()["03-cooling"].create_request(load_lessons()["03-cooling"].runs[0]).budget
    )
    settings.update_budget({"target": 9.0})
    {
        "open": lambda: window.open_file("example:five-cities"),
        "close": window.learn_menu.dock.close_action.trigger,
        "next": window.learn_menu.dock.next_action.trigger,
    }[ending]()
    assert settings.budget_values == original_values | {"target": 9.0}
