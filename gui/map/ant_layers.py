"""The map layers of an ant colony's steps: one ant's choice, and the evaporation or deposit of pheromone."""

import math

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt

from gui.app.theme import apply_opacity, theme
from gui.app.translation import tr
from gui.map.canvas import MapCanvas
from gui.map.edge_item import NO_EDGES, EdgeItem
from solvers.algorithms.ant_colony.diagrams import AntChoice, PheromoneChange, format_probability

LEVEL_COUNT = 8  # One pen per edge would be far slower than one layer per width.
MIN_LABELLED_PROBABILITY = 0.005
MAX_WIDE_TRAILS = 40
MIN_DISTINCT_ANGLE = math.radians(15)
MAX_NAME_WIDTH = 60
MAX_FOLLOWED_OPTIONS = 5


class AntLayers:
    def __init__(self, canvas: MapCanvas) -> None:
        self._canvas = canvas
        self.lower, self.upper = (
            [canvas.add_edge_layer(z_value) for _ in range(LEVEL_COUNT)] for z_value in (-3, -2)
        )
        self.path, self.selected = canvas.add_edge_layer(0), canvas.add_edge_layer(3)
        self._marker = canvas.add_marker_layer(13)
        self._is_empty = True

    def draw_diagram(self, diagram: object) -> list[tuple[str, str]]:
        """Draw an AntChoice or a PheromoneChange and return its legend. Anything else clears the layers."""
        if not self._is_empty:
            for layer in (*self.lower, *self.upper, self.path, self.selected):
                layer.clear_edges()
            self._marker.clear()
            self._canvas.edge_labels = []
        self._is_empty = not isinstance(diagram, AntChoice | PheromoneChange)
        if isinstance(diagram, AntChoice):
            return self._draw_choice(diagram)
        self._canvas.follow_locations(NO_EDGES.ravel())
        return self._draw_change(diagram) if isinstance(diagram, PheromoneChange) else []

    def _draw_choice(self, choice: AntChoice) -> list[tuple[str, str]]:
        canvas, colours = self._canvas, theme.colours
        is_selected = np.arange(len(choice.options)) == choice.selected_index
        probabilities = np.nan_to_num(choice.probabilities, nan=0.25)
        self.path.draw_edges(choice.path, colours.accent, width=2)
        option_colour = apply_opacity(colours.pheromone, 0.7)
        _draw_levels(self.upper, choice.options[~is_selected], probabilities[~is_selected], option_colour)
        width = 2 + probabilities[is_selected].sum() * (LEVEL_COUNT - 2)
        self.selected.draw_edges(choice.options[is_selected], colours.success, width)
        is_labelled = is_selected | (probabilities >= MIN_LABELLED_PROBABILITY)
        canvas.edge_labels = [
            (
                choice.options[index],
                self._format_label(choice, index, is_labelled),
                colours.success if is_selected[index] else colours.pheromone,
            )
            for index in sorted(
                np.flatnonzero(is_labelled).tolist(), key=lambda index: not is_selected[index]
            )
            if not math.isnan(choice.probabilities[index])
        ]
        locations = choice.options[is_labelled, 1]
        if choice.location is not None:
            locations, pen = np.append(choice.location, locations), pg.mkPen(colours.highlight, width=3)
            self._marker.setData(
                pos=canvas.points[locations[:1]], size=theme.scale_size(17), pen=pen, brush=None
            )
        canvas.priority_locations = locations
        canvas.follow_locations(
            np.append(locations[: 1 + MAX_FOLLOWED_OPTIONS], choice.options[is_selected, 1])
        )
        return [
            (tr("Path so far"), colours.accent),
            (tr("Options"), colours.pheromone),
            (tr("Chosen"), colours.success),
        ]

    def _format_label(self, choice: AntChoice, index: int, is_labelled: np.ndarray) -> str:
        """Name the option too if another labelled edge has almost the same direction."""
        canvas, text = self._canvas, format_probability(choice.probabilities[index])
        vectors = np.diff(canvas.points[choice.options], axis=1)[:, 0] @ (1, 1j)
        angles = np.abs(np.angle(vectors[is_labelled] * vectors[index].conjugate()))
        if np.count_nonzero(angles < MIN_DISTINCT_ANGLE) < 2:
            return text
        name = canvas.get_name(choice.options[index, 1])
        name = canvas.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, MAX_NAME_WIDTH)
        return f"{name}: {text}"

    def _draw_change(self, change: PheromoneChange) -> list[tuple[str, str]]:
        colours = theme.colours
        if change.previous_levels is None:
            _draw_levels(self.upper, change.edges, change.levels, apply_opacity(colours.success, 0.8))
            return [(tr("Largest deposits"), colours.success)]
        # The lower lines have the previous widths, so what has evaporated is visible as a border.
        has_lost = change.previous_levels > change.levels
        edges, levels = change.edges[has_lost], change.previous_levels[has_lost]
        _draw_levels(self.lower, edges, levels, colours.highlight, extra_width=1)
        _draw_levels(self.upper, change.edges, change.levels, colours.pheromone)
        return [(tr("Strongest trails"), colours.pheromone), (tr("Evaporated"), colours.highlight)]


def _draw_levels(
    layers: list[EdgeItem], edges: np.ndarray, weights: np.ndarray, colour: object, extra_width: int = 0
) -> None:
    """Draw `edges` with widths in proportion to `weights`, which are from 0 to 1."""
    levels = np.clip(np.round(weights * LEVEL_COUNT), 1, LEVEL_COUNT)
    level_width = 0.75 if len(edges) <= MAX_WIDE_TRAILS else 0.5
    for level, layer in enumerate(layers, 1):
        layer.draw_edges(edges[levels == level], colour, width=max(level * level_width, 1) + extra_width)
