"""Draws a vehicle routing instance and its solutions on a map."""

import numpy as np
import pyqtgraph as pg

from gui.app.theme import apply_opacity, theme
from gui.app.translation import tr
from gui.map.canvas import MapCanvas
from gui.map.edge_item import MAX_PIXELS, NO_EDGES, subtract_edges
from gui.map.renderer import MapRenderer
from gui.problems.routing.pie_markers import PieMarkers
from gui.widgets.problem_view import DisplayState
from solvers.problems.routing.instance import RoutingInstance, RoutingSolution

MAX_WIDE_LEGS = 250
MAX_LEGS_WITH_ARROWS = 80


class RoutingRenderer(MapRenderer):
    def __init__(self, canvas: MapCanvas) -> None:
        super().__init__(canvas)
        self._marker_sizes = np.empty(0)
        colour_count = len(theme.colours.series)
        self.route_layers = [
            canvas.add_edge_layer(0, 2 * MAX_PIXELS // colour_count) for _ in range(colour_count)
        ]
        self.selected = canvas.add_edge_layer(1)
        self.pies = canvas.add_layer(PieMarkers(canvas), 11)
        self._depot_marker = canvas.add_marker_layer(12)

    def draw_instance(self, instance: RoutingInstance, is_new: bool) -> None:
        canvas, colours = self._canvas, theme.colours
        self._marker_sizes = _compute_marker_sizes(instance)
        canvas.show_locations(instance.locations, is_new, self._marker_sizes)
        pen, brush = pg.mkPen(colours.surface, width=2), pg.mkBrush(colours.text)
        self._depot_marker.setData(
            pos=canvas.points[[instance.depot]], symbol="s", size=theme.scale_size(16), pen=pen, brush=brush
        )

    def draw_display(
        self, instance: RoutingInstance, display: DisplayState, selected_trip: int | None
    ) -> None:
        colours, step, directed = theme.colours, display.explanation, not instance.locations.is_symmetric
        solution = self.select_solution(display)
        legs, trips = _list_legs(instance, solution)
        removed = added = unique = NO_EDGES
        if step and step.before is not None and step.after is not None:
            before = _list_legs(instance, step.before)[0]
            removed, added = subtract_edges(before, legs, directed), subtract_edges(legs, before, directed)
        if display.comparison_solution is not None:
            unique = subtract_edges(legs, _list_legs(instance, display.comparison_solution)[0], directed)
        vehicles = trips if solution is None else solution.vehicles[trips]
        is_dimmed = bool(len(removed) or len(added) or len(unique) or selected_trip is not None)
        for colour_index, layer in enumerate(self.route_layers):
            layer.draw_edges(
                legs[vehicles % len(self.route_layers) == colour_index],
                apply_opacity(colours.get_series_colour(colour_index), 0.25 if is_dimmed else 1),
                width=2 if len(legs) <= MAX_WIDE_LEGS else 1,
                arrows=len(legs) <= MAX_LEGS_WITH_ARROWS and not is_dimmed,
            )
        if solution is None or selected_trip is None:
            self.selected.clear_edges()
        else:
            colour = colours.get_series_colour(int(solution.vehicles[selected_trip]))
            self.selected.draw_edges(legs[trips == selected_trip], colour, width=3, arrows=True)
        self.pies.set_solution(solution, self._marker_sizes)
        self._canvas.priority_locations = np.unique(np.concatenate([removed, added, self.selected.edges]))

        legend = [] if self.draw_pheromone(display) is None else [(tr("Pheromone"), colours.pheromone)]
        if difference_legend := self.draw_differences(display, removed, added, unique, directed):
            legend += difference_legend
        elif vehicles.max(initial=0) + len(legend) < len(self.route_layers):
            for vehicle in np.unique(vehicles).tolist():
                legend.append(
                    (tr("Vehicle {vehicle}", vehicle=vehicle + 1), colours.get_series_colour(vehicle))
                )
        self._canvas.set_legend(legend + self.draw_ant_step(display))


def _compute_marker_sizes(instance: RoutingInstance) -> np.ndarray:
    """Return diameters in pixels, such that a marker's area is proportional to its demand."""
    demands, max_size = instance.required_demands, float(np.clip(120 / len(instance.locations) ** 0.5, 3, 22))
    max_size *= theme.scale_size(100) / 100
    return np.maximum(max_size * np.sqrt(demands / (demands.max() or 1)), max(max_size / 4, 2)).round()


def _list_legs(instance: RoutingInstance, solution: RoutingSolution | None) -> tuple[np.ndarray, np.ndarray]:
    """Return the legs as pairs of locations, and the trip index of each leg."""
    origins, destinations, trips = (solution or RoutingSolution.from_trips([])).list_legs(instance.depot)
    return np.column_stack([origins, destinations]), trips
