import numpy as np
import pytest

from gui.app.theme import theme
from gui.map.canvas import MapCanvas
from gui.map.edge_item import list_edges, subtract_edges
from gui.map.renderer import MapRenderer
from gui.widgets.problem_view import DisplayState
from solvers.core.snapshot import SearchSnapshot
from solvers.locations.edge_weights import EdgeWeights
from solvers.locations.locations import Locations, create_numbered_names


@pytest.fixture
def canvas(qtbot):
    canvas = MapCanvas()
    qtbot.addWidget(canvas)
    canvas.resize(600, 400)
    canvas.show()
    return canvas


def draw_tour(canvas, points, metric="plane"):
    canvas.show_locations(Locations(create_numbered_names(len(points)), metric, np.array(points, float)))
    layer = canvas.add_edge_layer()
    layer.draw_edges(list_edges(np.arange(len(points)), closed=True), "k", width=2, arrows=True)
    assert not canvas.grab().isNull()
    return layer


@pytest.mark.parametrize(
    "points",
    [
        [],
        [[3, 4]],
        [[3, 4]] * 2,
        [[0, 0], [0, 5]],
        [[0, 0], [1e-9, 2e-9]],
        [[1e15, 0], [-1e15, 1]],
        [[1e15, 1e15]],
    ],
)
def test_fits_any_extent_in_view(canvas, points):
    draw_tour(canvas, points)
    assert all(canvas.rect().contains(canvas.point_to_pixel(point).toPoint()) for point in points)


def test_subsamples_large_random_tour_with_warning(canvas):
    layer = draw_tour(canvas, np.random.default_rng(1).random((20_000, 2)))
    assert len(layer.xData) < 20_000
    assert "Thinned" in canvas.warnings[0]


def test_warns_of_synthetic_layout_for_matrix(canvas):
    canvas.show_locations(Locations(create_numbered_names(3), "matrix", matrix=1 - np.eye(3)))
    assert "Layout" in canvas.warnings[0]


def test_wraps_edges_at_antimeridian(canvas):
    layer = draw_tour(canvas, [[longitude, 10] for longitude in range(-170, 180, 20)], "globe")
    assert np.abs(np.diff(layer.xData.reshape(-1, 2))).max() == 20


def test_segment_reversal_changes_two_undirected_or_four_directed_edges():
    before, after = (list_edges(np.array(tour), True) for tour in ([0, 1, 2, 3, 4], [0, 3, 2, 1, 4]))
    assert subtract_edges(before, after, directed=False).tolist() == [[0, 1], [3, 4]]
    assert len(subtract_edges(before, after, directed=True)) == 4


def test_draws_each_pheromone_edge_in_layer_of_its_weight(canvas):
    draw_tour(canvas, [[0, 0], [0, 1], [1, 1]])
    renderer = MapRenderer(canvas)
    pheromone = EdgeWeights(np.array([[0, 1], [1, 2]]), np.array([0.05, 1.0]))
    renderer.draw_pheromone(DisplayState(SearchSnapshot(overlay=pheromone)))
    assert [layer.edges.tolist() for layer in renderer.pheromone_layers] == [
        [[0, 1]],
        [],
        [],
        [],
        [],
        [[1, 2]],
    ]
    renderer.draw_pheromone(DisplayState())
    assert not any(len(layer.edges) for layer in renderer.pheromone_layers)


@pytest.mark.parametrize("point_count", [5_000, 40_000])
def test_draws_dense_points_at_their_positions_at_any_zoom(canvas, point_count):
    points = np.vstack([[(0, 0), (1, 1), (0.6, 0.6)], np.random.default_rng(1).random((point_count, 2)) / 2])
    canvas.show_locations(Locations(create_numbered_names(len(points)), "plane", points))
    for factor in (1, 1.5):
        canvas.zoom_view(factor)
        image, pixel = canvas.grab().toImage(), canvas.point_to_pixel(points[2])
        foreground, background = (
            image.pixelColor(int(pixel.x()) + dx, int(pixel.y())).name() for dx in (0, 4)
        )
        assert foreground != background == theme.colours.surface
        assert canvas.find_location_at(pixel) == 2 and canvas.find_location_at(pixel * 1.1) is None


def test_path_simplification_retains_endpoints_of_long_edges(canvas):
    x = np.linspace(0, 1, 50_000)
    layer = draw_tour(canvas, np.vstack([np.column_stack([x, x**2]), [0, 1]]))
    assert len(layer.xData) < 500 and not canvas.warnings
    assert np.column_stack([layer.xData, layer.yData])[-4:].tolist() == [[1, 1], [0, 1], [0, 1], [0, 0]]
