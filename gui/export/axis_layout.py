"""One axis of a figure: its range, its ticks and its mapping to pixels."""

import math

import numpy as np

from gui.widgets.plot_spec import AxisSpec
from solvers.experiments.figure import compute_span

MAX_PIXEL_OFFSET = 1e5  # From the plot's area. Viewers mishandle points that are further out.


class AxisLayout:
    """Maps the values of one axis to pixels, from `start` to `end`."""

    def __init__(self, spec: AxisSpec, columns: list[np.ndarray]) -> None:
        self.spec, self.start, self.end = spec, 0.0, 1.0
        span = spec.scale.to_positions(spec.span or (math.nan, math.nan))
        if not span[0] < span[1]:
            span = np.array(compute_span(spec.scale.to_positions(np.concatenate([[], *columns])), 0.02))
        self._low, self._high = span.tolist()

    @property
    def unit_length(self) -> float:
        """The pixels between two categories."""
        return abs(self.end - self.start) / (self._high - self._low)

    def to_pixels(self, values: np.typing.ArrayLike) -> np.ndarray:
        return self._map_positions(self.spec.scale.to_positions(values))

    def list_ticks(self, min_distance: float) -> list[tuple[float, str]]:
        """Return the pixel and label of each tick, about `min_distance` or more apart."""
        scale, names, max_count = (
            self.spec.scale,
            self.spec.names,
            max(abs(self.end - self.start) / min_distance, 2),
        )
        if names:
            ticks = [
                (float(index), name) for index, name in enumerate(names) if self._low <= index <= self._high
            ]
            ticks = ticks[:: max(math.ceil(len(ticks) / max_count), 1)]
        else:
            spacing, positions = scale.compute_ticks(self._low, self._high, max_count)
            ticks = [(position, scale.format_tick(position, spacing)) for position in positions]
        return [(float(self._map_positions(np.array(position))), label) for position, label in ticks if label]

    def _map_positions(self, positions: np.ndarray) -> np.ndarray:
        fractions = (positions - self._low) / (self._high - self._low)
        offsets = (1 - fractions if self.spec.is_reversed else fractions) * (self.end - self.start)
        return self.start + np.clip(offsets, -MAX_PIXEL_OFFSET, MAX_PIXEL_OFFSET)
