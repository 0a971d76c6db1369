from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QApplication

from gui.app.theme import theme
from gui.export.figures import WRITERS, capture_widget, find_figures, render_svg
from gui.map.basemap import compute_scale_bar
from solvers.locations.locations import Locations
from solvers.locations.reference_distances import compute_distances


def test_exports_every_figure_of_every_tab_in_every_format(window, qapp):
    for tab_index in range(window.tabs.count() - 1):
        window.tabs.setCurrentIndex(tab_index)
        qapp.processEvents()
        view_figures = find_figures(window.problem_tab.view)  # A code editor has none.
        assert find_figures(window)[: len(view_figures)] == view_figures
        for figure in find_figures(window):
            png, svg, pdf = (render_figure(capture_widget(figure)) for render_figure in WRITERS.values())
            assert QImage.fromData(png).size() == 2 * figure.size()
            assert ElementTree.fromstring(svg).tag.endswith("svg")
            assert pdf.startswith(b"%PDF")


def test_svg_has_no_bitmaps_and_preserves_names_as_text(window, open_content):
    window.problem_tab.open_instance(
        open_content('name,lat,lon\n<b>x</b>,50,7\n"A, ""B"" &\x07",48,11\n', encoding="utf-8").instance
    )
    elements = list(ElementTree.fromstring(render_svg(capture_widget(window.problem_tab.view.canvas))).iter())
    assert {"<b>x</b>", 'A, "B" &'} <= {element.text for element in elements}
    assert not any(element.tag.endswith("image") for element in elements)


def test_menus_save_and_copy_image(window, dialog_stub, tmp_path):
    image_actions = window.image_actions
    for menu in (image_actions.save_menu, image_actions.copy_menu):
        menu.aboutToShow.emit()
    assert [action.text() for action in image_actions.copy_menu.actions()[:2]] == [
        "Map",
        "Energy against temperature",
    ]
    image_actions.copy_menu.actions()[0].trigger()
    assert QGuiApplication.clipboard().image().size() == 2 * window.problem_tab.view.canvas.size()
    for name in ("plot.SVG", "plot.bmp"):
        dialog_stub.path = tmp_path / name
        image_actions.save_menu.actions()[1].trigger()
        QApplication.activeModalWidget().save_button.click()
    assert b"Energy against temperature" in (tmp_path / "plot.SVG").read_bytes()
    assert window.message_bar.text == "Exported plot.bmp.png."


def test_basemap_colours_and_scale_bar_match_geography(window, open_content):
    window.problem_tab.open_instance(open_content("name,lat,lon\nA,60,-10\nB,60,20\nC,59,0\n").instance)
    canvas = window.problem_tab.view.canvas
    canvas.zoom_view(0.5)
    canvas.grab()
    canvas.fit_view()
    image = canvas.grab().toImage()
    north_sea, sweden = (
        image.pixelColor(canvas.point_to_pixel(point).toPoint()) for point in ((3.3, 56.7), (14.3, 57.3))
    )
    assert (north_sea.name(), sweden.name()) == (theme.colours.sea, theme.colours.surface)
    km, pixel_length = compute_scale_bar(canvas.view_box)
    centre = canvas.view_box.sceneBoundingRect().center()
    endpoints = Locations(
        ("a", "b"),
        "globe",
        [canvas.pixel_to_point(centre), canvas.pixel_to_point(centre + QPointF(pixel_length, 0))],
    )
    assert compute_distances(endpoints, [0], [1])[0] == pytest.approx(km, rel=0.005)
