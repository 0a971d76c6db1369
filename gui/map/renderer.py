"""The map layers that tours and routes share: pheromone, and the differences between two solutions."""

from typing import Any

import numpy as np

from gui.app.theme import apply_opacity, theme
from gui.app.translation import tr
from gui.map.ant_layers import AntLayers
from gui.map.canvas import MapCanvas
from gui.widgets.problem_view import DisplayState
from solvers.algorithms.ant_colony.diagrams import AntChoice, AntSolution, PheromoneChange
from solvers.locations.edge_weights import EdgeWeights

PHEROMONE_LEVEL_COUNT = 6  # One pen per edge would be forty times slower than one layer per level.


class MapRenderer:
    def __init__(self, canvas: MapCanvas) -> None:
        self._canvas = canvas
        self.pheromone_layers = [canvas.add_edge_layer(-10, 100_000) for _ in range(PHEROMONE_LEVEL_COUNT)]
        self.removed, self.added, self.unique = (canvas.add_edge_layer(z_value) for z_value in (2, 3, 2))
        self.ant_layers = AntLayers(canvas)

    def select_solution(self, display: DisplayState) -> Any:
        """Return the solution to draw, or None if it would hide an ant's choice or a pheromone update."""
        step = display.explanation
        if step and isinstance(step.diagram, AntChoice | PheromoneChange):
            return None
        return step.after if step and step.after is not None else display.solution

    def draw_ant_step(self, display: DisplayState) -> list[tuple[str, str]]:
        """Draw an ant's choice or a pheromone update, if the step is one, and return its legend."""
        return self.ant_layers.draw_diagram(display.explanation and display.explanation.diagram)

    def draw_pheromone(self, display: DisplayState) -> EdgeWeights | None:
        """Draw and return the pheromone of an unfinished run, if it has any."""
        overlay, max_level = display.snapshot.overlay, PHEROMONE_LEVEL_COUNT - 1
        diagram = display.explanation and display.explanation.diagram
        is_ant_step = isinstance(diagram, AntChoice | AntSolution | PheromoneChange)
        if display.result or is_ant_step or not isinstance(overlay, EdgeWeights):
            for layer in self.pheromone_layers:
                layer.clear_edges()
            return None
        levels = np.minimum(overlay.weights * PHEROMONE_LEVEL_COUNT, max_level).astype(int)
        for level, layer in enumerate(self.pheromone_layers):
            colour = apply_opacity(theme.colours.pheromone, 0.18 + 0.2 * level / max_level)
            layer.draw_edges(overlay.edges[levels == level], colour, width=1 if level < 2 else level + 1)
        return overlay

    def draw_differences(
        self,
        display: DisplayState,
        removed: np.ndarray,
        added: np.ndarray,
        unique: np.ndarray,
        directed: bool,
    ) -> list[tuple[str, str]]:
        """Draw the edges that a step changes or the comparison solution lacks. Return their legend."""
        colours, legend = theme.colours, []
        self.removed.draw_edges(removed, colours.error, width=3, dashed=True, arrows=directed)
        self.added.draw_edges(added, colours.success, width=3, arrows=directed)
        self.unique.draw_edges(unique, display.colour, width=3, arrows=directed)
        is_rejected = display.explanation is not None and display.explanation.accepted is False
        if len(removed):
            legend.append((tr("Would be removed" if is_rejected else "Removed"), colours.error))
        if len(added):
            legend.append((tr("Would be added" if is_rejected else "Added"), colours.success))
        if display.comparison_solution is not None:
            legend.append((tr("Edges that differ: {count}", count=len(unique)), display.colour))
        return legend
