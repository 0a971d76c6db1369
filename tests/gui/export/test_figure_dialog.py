from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from gui.app.theme import DARK, LIGHT, theme
from gui.export.figures import WRITERS, render_image, render_svg
from gui.export.plot_editor import PlotEditor, create_plot_drawing
from gui.export.plot_painter import FigureStyle
from gui.widgets.plot_spec import PlotSpec
from solvers.experiments.figure import Axis, Caption, Figure, Shape


@pytest.fixture
def open_dialog(problem_tab, add_runs):
    def click_save_button():
        add_runs(problem_tab, {"cooling_rate": 0.5}, {"cooling_rate": 0.9})
        problem_tab.display.plots.charts[1].save_button.click()
        return QApplication.activeModalWidget()

    yield click_save_button
    if dialog := QApplication.activeModalWidget():
        dialog.reject()


@pytest.fixture
def dark_theme(window):
    theme.select_theme("dark")
    yield
    theme.select_theme("light")


def parse_svg(editor):
    """Return the texts, and the stroke width of each curve."""
    root = ElementTree.fromstring(render_svg(editor.create_drawing()))
    texts = [element.text for element in root.findall(".//{*}text")]
    curve_groups = [
        group
        for group in root.findall(".//{*}g")
        if any(len(line.get("points").split()) > 10 for line in group.findall("{*}polyline"))
    ]
    return texts, [float(group.get("stroke-width")) for group in curve_groups]


def test_default_figure_has_labels_a_short_legend_and_wide_lines(open_dialog):
    texts, widths = parse_svg(open_dialog().editor)
    assert {"Butterfly: Cost against time", "Seconds", "Cost"} <= set(texts)
    assert [text for text in texts if text.startswith("Run")] == [
        "Run 1: Cooling rate = 0.5",
        "Run 2: Cooling rate = 0.9",
    ]
    assert widths == pytest.approx([2 * 300 / 72] * 2, abs=0.01)


def test_every_edit_reaches_the_preview_and_the_file(open_dialog, dialog_stub, tmp_path, qtbot):
    dialog = open_dialog()
    editor = dialog.editor
    for box, value in zip(editor.size_boxes, (25.4, 12.7, 12, 3.6), strict=True):
        box.setValue(value)
    for field, text in zip((editor.title_field, *editor.label_fields), ("<b>T&", "X", "Y"), strict=True):
        field.setText(text)
    editor.series_list.item(0).setCheckState(Qt.CheckState.Unchecked)
    editor.series_list.item(1).setText("Slow")
    editor.log_boxes[1].setChecked(True)
    texts, widths = parse_svg(editor)
    assert {"<b>T&", "X", "Y", "Slow"} <= set(texts)
    assert (widths, any("Run" in text for text in texts), editor.spec.y.scale.is_log) == ([15], False, True)
    qtbot.waitUntil(lambda: dialog.preview.drawing.size.toTuple() == (3000, 1500))
    dialog_stub.path = tmp_path / "plot.png"
    dialog.save_button.click()
    assert QImage(str(dialog_stub.path)).size().toTuple() == (3000, 1500)
    assert QApplication.activeModalWidget() is None


def test_plots_and_canvases_are_light_by_default_in_the_dark_theme(window, dark_theme, open_dialog):
    for dialog in (open_dialog(), window.image_actions.open_dialog(window.problem_tab.view.canvas)):
        assert render_image(dialog.editor.create_drawing()).pixelColor(1, 1).name() == LIGHT.surface
        dialog.editor.background_box.select_value(True)
        assert render_image(dialog.editor.create_drawing()).pixelColor(1, 1).name() == DARK.surface
        dialog.reject()
    assert theme.colours is DARK


def test_refuses_to_replace_a_source_file_and_stays_open(window, open_dialog, dialog_stub, tmp_path):
    (source := tmp_path / "stops.csv").write_text(content := "name,x,y\nA,0,0\nB,3,0\nC,3,4\nD,1,5\nE,0,2\n")
    window.open_file(source)
    dialog_stub.path = tmp_path / "plot.svg"
    dialog_stub.path.hardlink_to(source)
    dialog = open_dialog()
    dialog.save_button.click()
    assert "holds the problem" in dialog.error_label.text()
    assert (dialog.isVisible(), dialog_stub.path.read_text()) == (True, content)


def test_figure_of_an_experiment_keeps_its_log_axis_names_captions_and_note(qtbot):
    x, y = Axis("Evaluations", (0, 3), is_log=True), Axis("", (-1, 2), names=("first", ""))
    shapes = [
        Shape(kind, 0, np.array([0.0, 1, np.nan, 2, 3]), np.array([0.0, 1, 0, 0, 1]))
        for kind in ("line", "area", "dots")
    ]
    spec = PlotSpec.from_figure(Figure("T", x, y, shapes, [Caption(2, 1, "CD")], [(0, "A")], "From TSPLIB"))
    qtbot.addWidget(editor := PlotEditor(spec, FigureStyle()))
    assert {"1", "10", "100", "1,000", "first", "CD", "A", "From TSPLIB"} <= set(parse_svg(editor)[0])
    assert [box.isEnabled() for box in editor.log_boxes] == [True, False]
    editor.log_boxes[0].setChecked(False)
    editor.name_list.item(1).setText("renamed")
    editor.note_field.clear()
    texts = parse_svg(editor)[0]
    assert ({"800", "renamed"} <= set(texts), "From TSPLIB" in texts) == (True, False)


@pytest.mark.parametrize("values", [[], [0], [np.nan, np.inf], [-1e300, 1e300], [5, 5]])
def test_degenerate_data_and_sizes_give_a_file(qtbot, values):
    shapes = [Shape("line", key, np.array(values, float), np.array(values, float)) for key in range(40)]
    figure = Figure("T " * 99, Axis("x" * 300, (0, 0)), Axis("y", (1, 1)), shapes, [], [(1, "L" * 300)])
    qtbot.addWidget(editor := PlotEditor(PlotSpec.from_figure(figure), FigureStyle()))
    editor.log_boxes[1].setChecked(True)
    drawing = create_plot_drawing(editor.spec, FigureStyle(4, 3, 48, 12))
    assert all(len(write(drawing)) > 100 for write in WRITERS.values())
