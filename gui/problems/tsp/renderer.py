"""Draws a travelling salesman instance and its tours on a map."""

import numpy as np

from gui.app.theme import apply_opacity, theme
from gui.app.translation import tr
from gui.map.canvas import MapCanvas
from gui.map.edge_item import NO_EDGES, list_edges, subtract_edges
from gui.map.renderer import MapRenderer
from gui.widgets.problem_view import DisplayState
from solvers.problems.tsp.instance import Tour, TourInstance

MAX_CITIES_FOR_BEST_TOUR = 1500  # Above this, the best tour is not drawn behind the current tour.


class TourRenderer(MapRenderer):
    def __init__(self, canvas: MapCanvas) -> None:
        super().__init__(canvas)
        self.fixed, self.best, self.tour, self.missing = map(canvas.add_edge_layer, (-5, -1, 0, 1))
        self._endpoint_markers = canvas.add_marker_layer(9)

    def draw_instance(self, instance: TourInstance, is_new: bool) -> None:
        canvas, colours = self._canvas, theme.colours
        canvas.show_locations(instance.locations, is_new)
        self.fixed.draw_edges(np.array(instance.fixed_edges, np.intp).reshape(-1, 2), colours.faint, width=6)
        self._endpoint_markers.clear()
        for city, symbol, colour in (
            (instance.start, "o", colours.success),
            (instance.end, "s", colours.error),
        ):
            if city is not None:
                position = canvas.points[[city]]
                self._endpoint_markers.addPoints(
                    pos=position, symbol=symbol, brush=colour, pen=None, size=theme.scale_size(16)
                )

    def draw_display(self, instance: TourInstance, display: DisplayState) -> None:
        colours, snapshot, step = theme.colours, display.snapshot, display.explanation
        directed, matrix = not instance.locations.is_symmetric, instance.locations.matrix
        arrows = directed or instance.start is not None or instance.end is not None

        def list_tour_edges(tour: Tour | None) -> np.ndarray:
            return NO_EDGES if tour is None else list_edges(tour.order, instance.closed)

        edges = list_tour_edges(self.select_solution(display))
        removed = added = unique = NO_EDGES
        if step and step.before is not None and step.after is not None:
            before = list_tour_edges(step.before)
            removed, added = subtract_edges(before, edges, directed), subtract_edges(edges, before, directed)
            edges = subtract_edges(edges, added, directed)
        if display.comparison_solution is not None:
            unique = subtract_edges(edges, list_tour_edges(display.comparison_solution), directed)
        is_dimmed = len(removed) or len(added) or len(unique)
        is_best_visible = snapshot.current is not None and len(instance.locations) <= MAX_CITIES_FOR_BEST_TOUR
        best = list_tour_edges(snapshot.best if is_best_visible and not step else None)
        missing = NO_EDGES if matrix is None else edges[np.isinf(matrix[edges[:, 0], edges[:, 1]])]

        self.best.draw_edges(best, apply_opacity(colours.faint, 0.6))
        self.tour.draw_edges(edges, colours.faint if is_dimmed else display.colour, width=2, arrows=arrows)
        self.missing.draw_edges(missing, colours.text, width=3, dashed=True)
        self._canvas.priority_locations = np.flatnonzero(
            np.bincount(np.concatenate([removed, added]).ravel())
        )
        legend = [(tr("Current"), display.colour), (tr("Best"), colours.muted)] if len(best) else []
        if (pheromone := self.draw_pheromone(display)) is not None and len(pheromone.edges):
            legend.append((tr(pheromone.title), colours.pheromone))
        legend += self.draw_differences(display, removed, added, unique, directed)
        legend += self.draw_ant_step(display)
        if len(missing):
            legend.append((tr("Missing edge"), colours.text))
        if len(instance.fixed_edges):
            legend.append((tr("Fixed edge"), colours.muted))
        self._canvas.set_legend(legend)
