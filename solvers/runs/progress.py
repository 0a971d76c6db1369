"""The progress report of an active run."""

from dataclasses import dataclass

from solvers.core.search import PrecomputeProgress
from solvers.core.snapshot import Frame
from solvers.runs.history import HistoryColumns


@dataclass(frozen=True, eq=False)
class Progress:
    fraction: float | None  # None if the length of the run is unknown.
    paused: bool
    frame: Frame  # The current state.
    history: HistoryColumns
    frames: tuple[Frame, ...]  # The timeline so far, if the run records one.
    precompute_progress: PrecomputeProgress | None = None
