"""Creates the cells of exported times, in a form that reads back as the same values."""

import math
import re

import numpy as np

from solvers.errors import InputError
from solvers.io.tables.sheets import Cell, FormattedCell
from solvers.io.tables.time_notation import MINUTES_PER_DAY, TimeNotation
from solvers.problems.scheduling.formats import midnight
from solvers.problems.scheduling.formats.job_times import accepts_bare_due_dates
from solvers.problems.scheduling.instance import NO_DUE_DATE, SchedulingInstance, SchedulingJob

EPOCH_SERIAL = 25_569  # The serial number of 1970-01-01 in a workbook.
SERIAL_RANGE = (61, 2_958_466)  # From March 1900, after Excel's false leap day, to the end of 9999.
_EXCEL_CODES = {
    "%Y": "yyyy", "%y": "yy", "%m": "mm", "%d": "dd", "%b": "mmm", "%B": "mmmm",
    "%H": "hh", "%I": "h", "H": "h", "%M": "mm", "%S": "ss", "%p": "AM/PM",
}  # fmt: skip


class TimeCellFactory:
    """Uses the instance's notation, except where the reader would find that ambiguous."""

    def __init__(self, instance: SchedulingInstance) -> None:
        self._scale = scale = instance.time_scale
        self._notation, self._date_notation = scale.instant_notation, scale.date_notation
        self._wraps_at_midnight = self._has_bare_due_dates = False
        self.needs_day_start = False  # Whether the clock times are ambiguous without `day_start` 00:00.
        if not (scale.has_origin and instance.jobs):
            return
        times = {field: instance.get_column(field) for field in ("time", "due", "release")}
        times["due"][times["due"] == NO_DUE_DATE] = math.nan
        due_dates, releases = (
            np.array([scale.instant_to_minutes(value) for value in times[field].tolist()])
            for field in ("due", "release")
        )
        if self._notation.kind == "clock":
            self._wraps_at_midnight = scale.has_times_of_day and _can_wrap_clocks(releases, due_dates)
            self.needs_day_start = (
                not self._wraps_at_midnight and _try_detect_day_start(releases, due_dates) != 0
            )
            return
        due_dates = due_dates[~np.isnan(due_dates)]
        self._has_bare_due_dates = not (due_dates % MINUTES_PER_DAY).any() and accepts_bare_due_dates(
            scale, times
        )
        dates = np.concatenate([releases, due_dates - scale.due_offset * self._has_bare_due_dates])
        has_text_cells = not (self._has_bare_due_dates or (due_dates % MINUTES_PER_DAY).all())
        if has_text_cells or self._is_swappable(dates):
            pattern = self._notation.pattern.replace(self._date_notation.pattern, "%Y-%m-%d")
            self._notation, self._date_notation = (
                TimeNotation("date", pattern),
                TimeNotation("date", "%Y-%m-%d"),
            )

    def create_job_cells(self, job: SchedulingJob) -> list[Cell]:
        time, release = self.create_duration_cell(job.time), self.create_instant_cell(job.release)
        return [job.name, time, job.weight, self._create_due_cell(job.due), release]

    def create_duration_cell(self, duration: float) -> Cell:
        if (notation := self._scale.duration_notation).kind == "number":
            return duration
        return _create_elapsed_cell(notation, duration * self._scale.unit_minutes)

    def create_instant_cell(self, instant: float) -> Cell:
        if not self._scale.has_origin:
            return instant
        minutes = self._scale.instant_to_minutes(instant)
        if self._notation.kind == "date":
            return _create_serial_cell(self._notation, minutes)
        if self._wraps_at_midnight and minutes < self._scale.origin + MINUTES_PER_DAY:
            minutes %= MINUTES_PER_DAY
        is_time_of_day = self._scale.has_times_of_day and 0 <= minutes < MINUTES_PER_DAY
        return (_create_serial_cell if is_time_of_day else _create_elapsed_cell)(self._notation, minutes)

    def _create_due_cell(self, due: float) -> Cell:
        if due == NO_DUE_DATE:
            return None
        if self._notation.kind != "date":
            return self.create_instant_cell(due)
        minutes = self._scale.instant_to_minutes(due)
        if self._has_bare_due_dates:
            return _create_serial_cell(self._date_notation, minutes - self._scale.due_offset)
        if minutes % MINUTES_PER_DAY:
            return self.create_instant_cell(due)
        # As a typed cell, midnight would read back as a date without a time.
        return f"{self._date_notation.format_value(minutes)} 00:00"

    def _is_swappable(self, minutes: np.ndarray) -> bool:
        """Return whether none of the dates `minutes` reveals the order of day and month."""
        if not re.match("%d[-/]%m|%m[-/.]%d", self._date_notation.pattern):
            return False
        days = np.unique(minutes // MINUTES_PER_DAY).astype("datetime64[D]")
        return bool((days - days.astype("datetime64[M]")).astype(int).max() < 12)


def _try_detect_day_start(releases: np.ndarray, due_dates: np.ndarray) -> float | None:
    try:
        return midnight.detect_day_start(releases, due_dates)
    except InputError:
        return None


def _can_wrap_clocks(releases: np.ndarray, due_dates: np.ndarray) -> bool:
    """Return whether the reader recovers these minutes from their times of day."""
    day_start = _try_detect_day_start(releases % MINUTES_PER_DAY, due_dates % MINUTES_PER_DAY)
    if day_start is None:
        return False
    minutes = np.concatenate([releases, due_dates])
    recovered = midnight.apply_day_start(minutes % MINUTES_PER_DAY, day_start)
    return np.allclose(recovered, minutes, rtol=0, equal_nan=True)


def _create_elapsed_cell(notation: TimeNotation, minutes: float) -> Cell:
    text = notation.format_value(minutes)
    number_format = "[h]:mm:ss" if text.count(":") == 2 else "[h]:mm"
    return FormattedCell(text, minutes / MINUTES_PER_DAY, number_format) if minutes >= 0 else text


def _create_serial_cell(notation: TimeNotation, minutes: float) -> Cell:
    """Return a date or a time of day."""
    text, pattern, serial = notation.format_value(minutes), notation.pattern, minutes / MINUTES_PER_DAY
    if notation.kind == "date" and not SERIAL_RANGE[0] <= (serial := serial + EPOCH_SERIAL) < SERIAL_RANGE[1]:
        return text
    if ":" in text and not notation.has_time_of_day:
        pattern += " %H:%M"
    if text.count(":") == 2 and "%S" not in pattern:
        pattern = pattern.replace("%M", "%M:%S")
    number_format = re.sub(r"%\w|\w", lambda match: _EXCEL_CODES.get(match[0], f'"{match[0]}"'), pattern)
    return FormattedCell(text, serial, number_format)
