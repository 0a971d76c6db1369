"""Finds the time origin of a job table, and resolves its clock times and dates to one timeline."""

import math
import re

import numpy as np

from solvers.errors import InputError, Suggestion
from solvers.io.tables.table import Table
from solvers.io.tables.time_notation import MINUTES_PER_DAY, TimeNotation, parse_clock
from solvers.io.tables.time_values import TimeColumn
from solvers.problems.scheduling.formats import midnight
from solvers.problems.scheduling.options import SchedulingOptions
from solvers.problems.scheduling.time_scale import MAX_SHIFT_MINUTES, parse_unambiguous_date
from solvers.text import Text

ISO_NOTATION = TimeNotation("date", "%Y-%m-%d %H:%M")
EXAMPLE_START_MINUTES = 8 * 60
_UTC_OFFSET = re.compile(r"(?i):\d\d(?:\.\d+)? ?(?:z|utc|(?P<sign>[+-])(?P<hours>\d\d):?(?P<minutes>\d\d)?)$")


class Timeline:
    """The `origin`, and the `minutes` of each column that is not numeric, as values of `notation`."""

    def __init__(self, table: Table, columns: dict[str, TimeColumn], options: SchedulingOptions) -> None:
        """`columns` holds those of the roles due and release that have values."""
        self._day_start = parse_clock_option(options.day_start, "day_start")
        self._kinds = {role: column.notation.kind for role, column in columns.items()}
        self.minutes = {role: columns[role].values for role, kind in self._kinds.items() if kind != "number"}
        self.notation = max(
            (columns[role].notation for role in self.minutes),
            key=lambda notation: (
                notation.kind == "date",
                notation.has_time_of_day,
                "%p" in notation.pattern,
            ),
            default=midnight.CLOCK_NOTATION,
        )
        self.origin = math.nan
        if options.origin:
            self._parse_origin(options.origin)
        elif not self._has_implicit_origin():
            raise self._create_origin_error()
        self._convert_to_local_time(table, options.origin or "")
        if self._kinds.get("release") == "date" and self._kinds.get("due") == "clock":
            self._resolve_due_dates_on_release_days()
        elif clock_roles := [role for role, kind in self._kinds.items() if kind == "clock"]:
            self._resolve_clock_columns(clock_roles)
        if not options.origin:
            self.origin = float(np.nanmin(self.minutes["release"]))

    def _parse_origin(self, text: str) -> None:
        self.origin = parse_unambiguous_date(text, self.notation)
        if self.notation.kind == "clock" and math.isnan(self.origin):
            self.origin = parse_clock(text)
        elif self.notation.kind == "clock":
            self.notation = ISO_NOTATION
        if math.isnan(self.origin):
            example = self._create_origin_example()
            raise InputError(
                Text("'{value}' is not a valid origin. Write it as in {option}.", value=text, option=example),
                "origin",
            )

    def _convert_to_local_time(self, table: Table, origin_text: str) -> None:
        """Convert the dates with a UTC offset from UTC to the first such offset, which the others imply."""
        offsets = {
            role: np.array([_parse_utc_offset(cell) for cell in table.get_cells(role)])
            for role in ("release", "due")
            if self._kinds.get(role) == "date"
        }
        origin_offset = _parse_utc_offset(origin_text)
        stated = np.concatenate([[origin_offset], *offsets.values()])
        local_offset = float(next(iter(stated[~np.isnan(stated)]), 0))
        self.origin += local_offset * (not math.isnan(origin_offset))
        for role, column_offsets in offsets.items():
            self.minutes[role] = self.minutes[role] + local_offset * ~np.isnan(column_offsets)

    def _has_implicit_origin(self) -> bool:
        """Return whether the earliest release is the origin. Empty cells and numbers may precede it."""
        if self._kinds.get("release") != self.notation.kind:
            return False
        releases = self.minutes["release"]
        is_complete = not np.isnan(releases).any() and self._kinds.get("due") != "number"
        return is_complete or (np.nanmin(releases) == 0 and np.nanmax(releases) <= midnight.HALF_DAY)

    def _create_origin_example(self) -> Suggestion:
        if self.notation.kind == "clock":
            return Suggestion("origin", "08:00", is_example=True)
        earliest = min(np.nanmin(self.minutes[role]) for role, kind in self._kinds.items() if kind == "date")
        text = ISO_NOTATION.format_value(earliest - earliest % MINUTES_PER_DAY + EXAMPLE_START_MINUTES)
        return Suggestion("origin", text.replace(" ", "T"), is_example=True)

    def _create_origin_error(self) -> InputError:
        if self.notation.kind == "date":
            text = Text(
                "The table has dates, but does not specify when the schedule starts. Specify the date and "
                "time, as in {option}.",
                option=self._create_origin_example(),
            )
        else:
            text = Text(
                "The table has clock times, but does not specify when the schedule starts. Specify the time, "
                "as in {option}, or {elapsed} if they are hours and minutes from the start.",
                option=self._create_origin_example(),
                elapsed=Suggestion("origin", "0:00"),
            )
        return InputError(text, "origin")

    def _resolve_due_dates_on_release_days(self) -> None:
        releases = np.nan_to_num(self.minutes["release"], nan=self.origin)
        release_clocks, due_dates = releases % MINUTES_PER_DAY, self.minutes["due"]
        if self._day_start is None:
            resolved = midnight.apply_day_start(due_dates, release_clocks)
            is_ambiguous = (due_dates < release_clocks) & (resolved - release_clocks > MAX_SHIFT_MINUTES)
            if is_ambiguous.any():
                raise midnight.create_day_start_error(release_clocks[is_ambiguous].min())
        else:
            resolved = midnight.apply_day_start(due_dates, self._day_start)
            release_clocks = midnight.apply_day_start(release_clocks, self._day_start)
        self.minutes["due"] = releases + resolved - release_clocks

    def _resolve_clock_columns(self, roles: list[str]) -> None:
        origin_clock = self.origin % MINUTES_PER_DAY if self.notation.kind == "date" else self.origin
        day_start = self._day_start
        if day_start is None:
            day_start = self._detect_day_start(roles, origin_clock) if origin_clock else 0.0
        origin_clock += MINUTES_PER_DAY * (origin_clock < day_start)
        offset = 0.0 if math.isnan(self.origin) else self.origin - origin_clock
        for role in roles:
            self.minutes[role] = midnight.apply_day_start(self.minutes[role], day_start) + offset

    def _detect_day_start(self, roles: list[str], origin_clock: float) -> float:
        empty = np.full(len(self.minutes[roles[0]]), math.nan)
        releases, due_dates = (self.minutes[role] if role in roles else empty for role in ("release", "due"))
        if math.isnan(origin_clock):
            return midnight.detect_day_start(np.nan_to_num(releases), due_dates)
        # The origin counts as the release of a job that is due with the earliest clock time.
        earliest_due = np.fmin.reduce(due_dates)
        releases = np.append(np.nan_to_num(releases, nan=origin_clock), origin_clock)
        return midnight.detect_day_start(releases, np.append(due_dates, earliest_due))


def _parse_utc_offset(date: str) -> float:
    """Return the minutes in the UTC offset that ends `date`, or NaN without one."""
    if not (match := _UTC_OFFSET.search(date)):
        return math.nan
    minutes = 60 * int(match["hours"] or 0) + int(match["minutes"] or 0)
    return -minutes if match["sign"] == "-" else minutes


def parse_clock_option(text: str | None, key: str) -> float | None:
    """Return the minutes from midnight in the value `text` of the option `key`."""
    if text is None:
        return None
    if not (minutes := parse_clock(text)) <= MINUTES_PER_DAY:
        raise InputError(Text("'{value}' is not a time of day, such as 17:00.", value=text[:40]), key)
    return minutes
