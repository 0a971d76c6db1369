"""Decides whether the clock times of a job table pass midnight."""

import numpy as np

from solvers.errors import Alternatives, InputError, Suggestion
from solvers.io.tables.time_notation import MINUTES_PER_DAY, TimeNotation
from solvers.problems.scheduling.time_scale import MAX_SHIFT_MINUTES
from solvers.text import Text

HALF_DAY = MINUTES_PER_DAY / 2
MIN_BREAK_MINUTES = 120  # The gap before the first release of a day. It limits the candidates to 12.
CLOCK_NOTATION = TimeNotation("clock", "%H:%M")


def apply_day_start(clocks: np.ndarray, day_start: float | np.ndarray) -> np.ndarray:
    """Move the `clocks` that precede `day_start` to the next day."""
    return clocks + MINUTES_PER_DAY * (clocks < day_start)


def detect_day_start(releases: np.ndarray, due_dates: np.ndarray) -> float:
    """Return the clock time before which values belong to the next day. Raise InputError if it is ambiguous.

    Both arrays hold minutes from midnight, with NaN for a job without a due date. A candidate is consistent
    if no job is then due before its release.
    """
    points = np.unique(np.concatenate([releases, due_dates[~np.isnan(due_dates)]]))
    is_same_day = not (due_dates < releases).any()
    if is_same_day and points[-1] - points[0] <= HALF_DAY:
        return 0.0
    breaks = np.diff(points, prepend=points[-1] - MINUTES_PER_DAY)
    is_candidate = np.isin(points, releases) & (breaks >= MIN_BREAK_MINUTES) & (points[-1] < MINUTES_PER_DAY)
    candidates = sorted(
        (MINUTES_PER_DAY - minutes, start)
        for start, minutes in zip(points[is_candidate].tolist(), breaks[is_candidate].tolist(), strict=True)
        if not (apply_day_start(due_dates, start) < apply_day_start(releases, start)).any()
    )
    span, start = candidates[0] if candidates else (MINUTES_PER_DAY, float(releases.min()))
    if is_same_day and span > HALF_DAY:
        return 0.0
    if not is_same_day and span <= (MAX_SHIFT_MINUTES if len(candidates) == 1 else HALF_DAY):
        return start
    raise create_day_start_error(start)


def create_day_start_error(day_start: float) -> InputError:
    values = dict.fromkeys(CLOCK_NOTATION.format_value(value) for value in (0, day_start))
    text = Text(
        "The clock times may be on one day, or pass midnight. Write them with dates, or specify the time "
        "before which they belong to the next day: {choices}",
        choices=Alternatives(*(Suggestion("day_start", value) for value in values)),
    )
    return InputError(text, "day_start")
