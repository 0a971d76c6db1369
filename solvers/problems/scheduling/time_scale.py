"""Converts between an instance's numeric times and the user's units, clock times and dates."""

import math
import re
from typing import Annotated

import msgspec

from solvers.io.tables.number_format import parse_number
from solvers.io.tables.time_notation import MINUTES_PER_DAY, TimeNotation, parse_clock, parse_date
from solvers.io.tables.units import Dimension, find_unit, split_unit
from solvers.text import Text, format_number

MAX_SHIFT_MINUTES = 16 * 60  # Within this interval, an earlier clock time belongs to the next day.
_DAY_SUFFIX = re.compile(r" ?\+(\d{1,5}) ?d$")


def get_unit_minutes(symbol: str) -> float:
    """Return the minutes in the time unit `symbol`, or NaN for any other string."""
    unit = find_unit(symbol)
    return unit.factor / 60 if unit and unit.dimension == Dimension.TIME else math.nan


class TimeScale(msgspec.Struct, frozen=True, omit_defaults=True):
    """A duration is a number of `unit`s. An instant, such as a due date, is a duration from `origin`."""

    unit: str = ""  # A Unit's symbol. Empty for dimensionless times.
    duration_notation: TimeNotation = TimeNotation()
    instant_notation: TimeNotation = TimeNotation()
    origin: Annotated[float, msgspec.Meta(ge=-1e10, le=1e10)] = 0.0  # A value of `instant_notation`.

    def __post_init__(self) -> None:
        kinds = {self.duration_notation.kind, self.instant_notation.kind}
        if (self.unit or kinds != {"number"}) and math.isnan(self.unit_minutes):
            raise ValueError(f"unit {self.unit[:20]!r} is not a unit of time")
        if self.duration_notation.kind == "date":
            raise ValueError("duration_notation must not have the kind 'date'")

    @property
    def unit_minutes(self) -> float:
        return get_unit_minutes(self.unit)

    @property
    def has_origin(self) -> bool:
        return self.instant_notation.kind != "number"

    @property
    def has_times_of_day(self) -> bool:
        """Whether instants are clock times that wrap at midnight, rather than elapsed hours and minutes."""
        return self.instant_notation.kind == "clock" and 0 < self.origin < MINUTES_PER_DAY

    @property
    def date_notation(self) -> TimeNotation:
        """The notation of instants without its time of day."""
        return TimeNotation("date", re.split(" %?[HI]", self.instant_notation.pattern)[0])

    @property
    def due_offset(self) -> int:
        """The minutes added to a due date without a time: it includes its day, unless times count days."""
        return MINUTES_PER_DAY if self.unit_minutes < MINUTES_PER_DAY else 0

    def is_numeric_with_unit(self, field: str) -> bool:
        """Return whether the job or schedule column `field` holds numbers, whose header needs the unit."""
        if field in ("time", "tardiness"):
            return bool(self.unit) and self.duration_notation.kind == "number"
        return field in ("due", "release", "start", "finish") and bool(self.unit) and not self.has_origin

    def format_header(self, field: str, title: str) -> str:
        """Append the unit to the translatable `title` of the column `field`, if it holds numbers."""
        if not self.is_numeric_with_unit(field):
            return title
        return Text("{column} ({unit})", column=title, unit=self.get_unit_label())

    def get_unit_label(self, value: float | None = None) -> str:
        """Return the unit that follows `value`, which selects between singular and plural."""
        labels = {"days": (Text("days"), Text("day")), "weeks": (Text("weeks"), Text("week"))}
        return labels[self.unit][value == 1] if self.unit in labels else self.unit

    def instant_to_minutes(self, instant: float) -> float:
        """Return `instant` as a value of `instant_notation`, rounded to milliseconds."""
        return round((self.origin + instant * self.unit_minutes) * 60, 3) / 60

    def minutes_to_instant(self, minutes: float) -> float:
        return self.minutes_to_duration(minutes - self.origin)

    def minutes_to_duration(self, minutes: float) -> float:
        """Round to milliseconds, which removes the floating-point error of a difference between dates."""
        return round(minutes * 60, 3) / (self.unit_minutes * 60)

    def format_quantity(self, value: float) -> str:
        """Format `value` as a number with the unit."""
        if not self.unit:
            return format_number(value)
        return Text("{number} {unit}", number=format_number(value), unit=self.get_unit_label(value))

    def format_duration(self, duration: float) -> str:
        if self.duration_notation.kind == "number":
            return self.format_quantity(duration)
        return self.duration_notation.format_value(duration * self.unit_minutes)

    def format_instant(self, instant: float) -> str:
        """A clock time that `parse_instant` would assign to another day gets a suffix such as `+1d`."""
        if not self.has_origin:
            return format_number(instant)
        minutes = self.instant_to_minutes(instant)
        if not self.has_times_of_day or minutes < 0:
            return self.instant_notation.format_value(minutes)
        day, clock = divmod(minutes, MINUTES_PER_DAY)
        suffix = "" if self._resolve_clock(clock) // MINUTES_PER_DAY == day else f" +{day:.0f}d"
        return self.instant_notation.format_value(clock) + suffix

    def format_due(self, due: float) -> str:
        if self.instant_notation.kind == "date":
            minutes = self.instant_to_minutes(due)
            if not minutes % MINUTES_PER_DAY:
                return self.date_notation.format_value(minutes - self.due_offset)
        return self.format_instant(due)

    def parse_duration(self, text: str) -> float:
        """Parse a duration with an explicit unit, such as `90 min` or `1:30`. Return NaN if it is invalid."""
        number, unit = split_unit(text)
        if unit is None:
            return self.minutes_to_duration(parse_clock(text))
        if unit.symbol == self.unit:
            return parse_number(number)
        unit_minutes = get_unit_minutes(unit.symbol)
        if max(unit_minutes, self.unit_minutes) >= MINUTES_PER_DAY and self.instant_notation.kind != "date":
            return math.nan  # A day may be a working day.
        return self.minutes_to_duration(parse_number(number) * unit_minutes)

    def parse_instant(self, text: str) -> float:
        """Parse a clock time or date in `instant_notation`. Return NaN if it is invalid."""
        if self.instant_notation.kind == "date":
            return self.minutes_to_instant(parse_unambiguous_date(text, self.instant_notation))
        if match := _DAY_SUFFIX.search(text):
            minutes = parse_clock(text[: match.start()]) + int(match[1]) * MINUTES_PER_DAY
        else:
            minutes = self._resolve_clock(parse_clock(text))
        return self.minutes_to_instant(minutes)

    def parse_due(self, text: str) -> float:
        is_bare_date = self.instant_notation.kind == "date" and not has_clock_time(text)
        return self.parse_instant(text) + self.minutes_to_duration(self.due_offset * is_bare_date)

    def _resolve_clock(self, clock: float) -> float:
        is_next_day = self.has_times_of_day and clock + MINUTES_PER_DAY - self.origin <= MAX_SHIFT_MINUTES
        return clock + MINUTES_PER_DAY * is_next_day


def has_clock_time(date: str) -> bool:
    """Return whether the text of a date includes a time of day."""
    return bool(re.search(r"(?i)\d(?:[:：h]\d| ?[ap]\.?m\b)", date))


def parse_unambiguous_date(text: str, notation: TimeNotation) -> float:
    """Return NaN if the day and month could be swapped and `notation` does not define their order."""
    if re.match(r"%d[-/.]%m|%m[-/.]%d", notation.pattern):
        return notation.parse_value(text)
    minutes = parse_date(text, is_day_first=True)
    return minutes if minutes == parse_date(text, is_day_first=False) else math.nan
