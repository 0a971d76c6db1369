"""What a lesson's text discusses is on screen beside it."""

import pytest

from gui.lessons.lesson import load_lessons
from gui.models.run_controller import FULL_SPEED
from solvers.algorithms.genetic.stages import list_stages


@pytest.fixture
def step_lesson(window, qtbot, flush_layouts):
    """Open lesson `number`, click its first button `step_count` times, and return the tab."""

    def click_button(number, step_count):
        window.learn_menu.dock.show_lesson(number - 1)
        tab = window.problem_tab
        for _ in range(step_count):
            previous = tab.view.display.explanation
            window.learn_menu.dock.page.run_buttons[0].click()
            qtbot.waitUntil(lambda previous=previous: tab.view.display.explanation not in (None, previous))
        flush_layouts()
        return tab

    return click_button


def test_plot_of_a_lesson_belongs_to_each_of_its_algorithms():
    for lesson in filter(lambda lesson: lesson.plot, load_lessons().values()):
        for run in lesson.runs:
            assert lesson.plot in [plot.title for plot in lesson.create_request(run).algorithm.plots]


def test_first_offspring_shows_every_stage_and_later_runs_show_diversity(window, qtbot, step_lesson):
    tab = step_lesson(10, 2)
    generation = tab.view.display.explanation.diagram
    assert len(list_stages(generation, generation.breedings[generation.best_index])) == 4
    window.learn_menu.dock.page.run_buttons[1].click()
    qtbot.waitUntil(lambda: bool(tab.model.runs.runs))
    tab.model.controller.set_speed_limit(FULL_SPEED)
    qtbot.waitUntil(lambda: len(tab.model.runs.runs) == 2)
    assert [run.checked for run in tab.model.runs.runs] == [False, True]
    assert "Diversity" in [chart.spec.title for chart in tab.display.plots.charts if chart.isVisible()]


def test_tabu_step_shows_every_city_and_every_column(step_lesson):
    tab = step_lesson(11, 6)
    canvas = tab.view.canvas
    assert all(
        0 < canvas.point_to_pixel(point).y() < canvas.height() - 2 * canvas.fontMetrics().height()
        for point in canvas.points
    )
    for table in tab.display.explanation.tables:
        assert table.tree.header().length() <= table.tree.viewport().width()


def test_swarm_step_fades_the_heat_map_and_shows_every_coordinate(step_lesson):
    view = step_lesson(12, 2).view
    field = view.best_point.field
    assert view.canvas.image.opacity() < 0.5
    assert "x2=" in field.toPlainText()
    assert field.fontMetrics().horizontalAdvance(field.toPlainText()) < field.viewport().width()


def test_picture_replaces_the_code_only_while_a_step_leaves_no_room(
    window, step_run, finish_run, qtbot, flush_layouts
):
    window.learn_menu.dock.show_lesson(13)
    tab = window.problem_tab
    tab.model.settings.select_algorithm("tabu-search")
    tab.model.settings.update_budget({"steps": 200})
    step_run(tab)
    qtbot.waitUntil(tab.view.code_panel.isHidden)
    finish_run(tab)
    flush_layouts()
    assert tab.view.code_panel.isVisible()
