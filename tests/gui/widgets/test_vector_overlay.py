import numpy as np
import pytest

from gui.widgets.charts import Chart
from gui.widgets.vector_overlay import ARROWHEAD_PIXELS, SymbolLegend, VectorOverlayLayer
from solvers.core.vector_overlay import ArrowSet, Ellipsoid, MarkerSet, VectorOverlay

MEAN, COVARIANCE = np.array([1.0, 2.0, 3.0]), np.array([[4.0, 0.5, 1.5], [0.5, 2.0, 0.0], [1.5, 0.0, 1.0]])
OVERLAY = VectorOverlay(
    (MarkerSet("<b>Mean", MEAN[None]), MarkerSet("Empty", np.empty((0, 3)))),
    (ArrowSet("Step", np.zeros((1, 3)), MEAN[None]),),
    Ellipsoid("Ellipse", MEAN, COVARIANCE),
)


@pytest.fixture
def chart(qtbot):
    qtbot.addWidget(chart := Chart())
    chart.resize(500, 400)
    chart.show()
    chart.plot.setRange(xRange=(-5, 5), yRange=(-5, 5))
    return chart


def get_points(item):
    return np.column_stack(item.getData())


def test_projects_onto_the_plotted_variables(chart):
    layer = VectorOverlayLayer(chart.plot.getViewBox())
    legend = layer.draw_overlay(OVERLAY, (2, 0))
    assert [entry.label for entry in legend] == ["<b>Mean", "Step", "Ellipse"]
    assert get_points(layer.markers[0]).tolist() == [[3, 1]]
    assert get_points(layer.arrows[0].curve)[:2].tolist() == [[0, 0], [3, 1]]
    offsets = get_points(layer.ellipse.curve) - [3, 1]
    assert (offsets @ np.linalg.inv([[1, 1.5], [1.5, 4]]) * offsets).sum(axis=1) == pytest.approx(1)
    assert layer.draw_overlay(None, (2, 0)) == []
    assert not any(
        len(get_points(item)) for item in (layer.markers[0], layer.arrows[0].curve, layer.ellipse.curve)
    )


def test_one_variable_is_drawn_at_the_height_of_the_curve(chart):
    layer = VectorOverlayLayer(chart.plot.getViewBox())
    layer.draw_overlay(OVERLAY, (0,), lambda vectors: vectors[:, 0] + 2)
    assert get_points(layer.markers[0]).tolist() == [[1, 3]]
    assert get_points(layer.arrows[0].curve)[:2].tolist() == [[0, 2], [1, 2]]
    assert np.ptp(get_points(layer.ellipse.curve), axis=0) == pytest.approx([4, 0])


def test_arrowheads_keep_their_size_when_zoomed(chart):
    view_box = chart.plot.getViewBox()
    layer = VectorOverlayLayer(view_box)
    layer.draw_overlay(OVERLAY, (0, 1))
    view_box.setRange(xRange=(0, 2), yRange=(-9, 9))
    chart.grab()
    barb, head = get_points(layer.arrows[0].curve)[2:4]
    assert np.hypot(*(barb - head) / view_box.viewPixelSize()) == pytest.approx(ARROWHEAD_PIXELS, rel=0.03)


def test_legend_shows_labels_as_text(chart):
    legend = SymbolLegend()
    legend.attach_to_chart(chart)
    legend.set_entries(VectorOverlayLayer(chart.plot.getViewBox()).draw_overlay(OVERLAY, (0, 1)))
    assert legend.parentWidget() is chart and "&lt;b&gt;Mean" in legend.text()
