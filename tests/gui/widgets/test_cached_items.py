import pytest


@pytest.mark.qt_log_level_fail("WARNING")
@pytest.mark.qt_log_ignore("This plugin")
@pytest.mark.parametrize("problem_name", ["routing", "function"])
def test_paints_without_warnings_at_any_zoom(window, flush_layouts, problem_name):
    window.resize(2400, 1400)
    view = window.show_problem(problem_name).view
    flush_layouts()
    view.zoom_view(1e5)
    for _ in range(14):
        view.zoom_view(1.6)
        assert not view.canvas.grab().isNull()


def test_cached_points_are_repainted_after_pan(window):
    canvas = window.problem_tab.view.canvas
    canvas.zoom_view(3)
    canvas.grab()
    canvas.view_box.translateBy(x=canvas.view_box.viewRect().width() / 2)
    cached_image = canvas.grab().toImage()
    canvas.scatter.update()
    assert (
        len(canvas.find_points_within(canvas.view_box.viewRect())) and cached_image == canvas.grab().toImage()
    )
