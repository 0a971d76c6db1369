"""A run's metrics and frames, downsampled as they grow so that memory stays bounded."""

from collections import deque
from collections.abc import Mapping

import numpy as np

from solvers.core.snapshot import Frame

type HistoryColumns = Mapping[str, np.ndarray]

MAX_ROWS = 2400
INITIAL_ROWS = 100  # Never downsampled, because the cost falls fastest at the start of a search.
BUCKET_COUNT = 500
MAX_FRAMES = 240
MAX_FRAME_ELEMENTS = 4_000_000  # Frames times instance size.


class History:
    """Rows of metrics. Downsampling keeps the first column's extremes per bucket, and the global ones."""

    def __init__(self) -> None:
        self._names: tuple[str, ...] = ()
        self._rows = np.empty((0, 0))
        self._row_count = 0

    def add_row(self, metrics: Mapping[str, float]) -> None:
        if not self._names:
            self._names = tuple(metrics)
            self._rows = np.empty((MAX_ROWS, len(metrics)))
        if self._row_count == MAX_ROWS:
            self._downsample_rows()
        self._rows[self._row_count] = [metrics[name] for name in self._names]
        self._row_count += 1

    def copy_columns(self) -> HistoryColumns:
        return dict(zip(self._names, self._rows[: self._row_count].T.copy(), strict=True))

    def _downsample_rows(self) -> None:
        rows = self._rows
        steps = rows[:, self._names.index("steps")]
        buckets = (steps * (BUCKET_COUNT / (steps.max() + 1))).astype(int)
        by_bucket = np.lexsort((rows[:, 0], buckets))
        bucket_starts = np.flatnonzero(np.diff(buckets[by_bucket], prepend=-1))
        minima = np.where(np.isnan(rows), np.inf, rows).argmin(axis=0)
        maxima = np.where(np.isnan(rows), -np.inf, rows).argmax(axis=0)
        extremes = np.r_[by_bucket[bucket_starts], by_bucket[bucket_starts - 1], minima, maxima]
        retained = np.unique(np.r_[:INITIAL_ROWS, extremes, MAX_ROWS - 1])
        self._row_count = len(retained)
        rows[: self._row_count] = rows[retained]


class Timeline:
    """Frames sampled evenly over the run, and the latest explained steps."""

    def __init__(self, instance_size: int) -> None:
        self._capacity = max(8, min(MAX_FRAMES, MAX_FRAME_ELEMENTS // max(instance_size, 1)))
        self._sampled: list[Frame] = []
        self._explained: deque[Frame] = deque(maxlen=self._capacity)
        self._interval = 1
        self._sample_count = 0

    def should_record(self) -> bool:
        """Count one sample, and return whether to record a frame for it."""
        self._sample_count += 1
        return (self._sample_count - 1) % self._interval == 0

    def add_frame(self, frame: Frame) -> None:
        if frame.explanation:
            self._explained.append(frame)
            while (
                len(self._explained) > 2 and sum(map(_count_elements, self._explained)) > MAX_FRAME_ELEMENTS
            ):
                self._explained.popleft()
            return
        if len(self._sampled) >= self._capacity:
            self._sampled = self._sampled[::2]
            self._interval *= 2
        self._sampled.append(frame)

    def list_frames(self) -> tuple[Frame, ...]:
        return tuple(sorted([*self._explained, *self._sampled], key=lambda frame: frame.steps))


def _count_elements(frame: Frame) -> int:
    """Return the size of the diagram of an explained frame, which may hold a whole population."""
    return getattr(frame.explanation and frame.explanation.diagram, "element_count", 0)
