"""Clock times, durations and dates in single cells, and the notation in which results are shown."""

import math
import re
import unicodedata
from datetime import datetime, timedelta
from typing import Annotated, Literal

import msgspec

from solvers.io.tables.number_format import parse_number
from solvers.text import format_number

EPOCH = datetime(1970, 1, 1)
MINUTES_PER_DAY = 1440

_CLOCK = re.compile(
    r"(?:(?P<days>\d{1,5}) days?,? )?(?P<hours>\d{1,6})"
    r"(?::(?P<minutes>[0-5]\d)(?::(?P<seconds>[0-5]\d(?:[.,]\d+)?))?|(?= ?[ap]))"
    r" ?(?:(?P<meridiem>[ap])\.?m\.?|uhr|h)?"
)
_COMPOUND = re.compile(
    r"(?:pt)?(?P<hours>\d{1,6}) ?(?:h|hrs?|hours?|std\.?|小时) ?"
    r"(?P<minutes>[0-5]?\d) ?(?:m|mn|mins?|minutes?|分钟?)?(?: ?(?P<seconds>[0-5]?\d) ?s)?"
)
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(
    r"(?:[a-z]{3,9},? )?(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:\d{4}|\d\d)"
    rf"|\d\d?(?:st|nd|rd|th|\.)?[ -](?:{_MONTHS})[a-z]*\.?[ ,-]+(?:\d{{4}}|\d\d)"
    rf"|(?:{_MONTHS})[a-z]*\.? \d\d?(?:st|nd|rd|th)?,? \d{{4}})(?:(?:t|,? )\d.*)?"
)
_CHINESE_DATE = re.compile(r"(\d{4})年(\d\d?)月(\d\d?)日 ?")


def parse_clock(cell: str) -> float:
    """Return the minutes in a cell such as `1:30`, `26:00:30`, `2:30 PM` or `1h30`, or NaN."""
    text = _normalise_cell(cell)
    if not (match := _CLOCK.fullmatch(text) or _COMPOUND.fullmatch(text)):
        return math.nan
    parts = match.groupdict("")
    hours = int(parts["hours"])
    if meridiem := parts.get("meridiem"):
        if not 1 <= hours <= 12:
            return math.nan
        hours = hours % 12 + 12 * (meridiem == "p")
    hours += 24 * int(parts.get("days") or 0)
    return 60 * hours + int(parts["minutes"] or 0) + float(parts["seconds"].replace(",", ".") or 0) / 60


def is_date(cell: str) -> bool:
    """Return whether `cell` has the form of a date with a year, optionally followed by a time."""
    return bool(_DATE.fullmatch(_normalise_cell(cell)))


def is_time_value(cell: str) -> bool:
    return not math.isnan(parse_clock(cell)) or is_date(cell)


def parse_date(cell: str, is_day_first: bool) -> float:
    """Return the minutes from EPOCH to a date, or NaN. A date with a UTC offset is converted to UTC."""
    from dateutil import parser

    if not is_date(cell):
        return math.nan
    text = _normalise_cell(cell).upper()
    try:
        # With `dayfirst`, dateutil would read 2027-01-02 as year, day, month.
        moment = parser.parse(text, dayfirst=is_day_first and not text[:4].isdecimal())
        offset = moment.utcoffset() or timedelta()
        return (moment.replace(tzinfo=None) - offset - EPOCH) / timedelta(minutes=1)
    except ValueError, OverflowError:
        return math.nan


class TimeNotation(msgspec.Struct, frozen=True):
    """How a column writes its values. Clock values are minutes, and dates are minutes from EPOCH."""

    kind: Literal["number", "clock", "date"] = "number"
    # For `strftime`. A clock pattern only selects padding, seconds and AM or PM: hours may exceed 24.
    pattern: Annotated[str, msgspec.Meta(pattern=r"^(?:%[YymdbBHIMSp]|[-/.,: TH年月日]){0,20}$")] = ""

    @property
    def has_time_of_day(self) -> bool:
        return "%M" in self.pattern

    def format_value(self, value: float) -> str:
        """Format `value`, adding the time of day or seconds if the pattern would drop them."""
        if self.kind == "number" or not math.isfinite(value):
            return format_number(value)
        seconds, pattern = round(value * 60), self.pattern
        if seconds % 86_400 and not self.has_time_of_day:
            pattern = f"{pattern} %H:%M".strip()
        if seconds % 60 and "%S" not in pattern:
            pattern = pattern.replace("%M", "%M:%S")
        if self.kind == "clock" and not ("%p" in pattern and 0 <= seconds < 86_400):
            hours, remainder = divmod(abs(seconds), 3600)
            text = f"{hours:0{1 + ('%H' in pattern)}}:{remainder // 60:02}"
            return "-" * (seconds < 0) + text + f":{remainder % 60:02}" * ("%S" in pattern)
        try:
            return (EPOCH + timedelta(seconds=seconds)).strftime(pattern)
        except OverflowError:  # Beyond the year 9999.
            return format_number(value)

    def parse_value(self, text: str) -> float:
        """Parse `text` in this notation. Return NaN if it is invalid."""
        if self.kind == "date":
            return parse_date(text, is_day_first=not self.pattern.startswith("%m"))
        return parse_clock(text) if self.kind == "clock" else parse_number(text.strip())


def _normalise_cell(cell: str) -> str:
    if cell.isascii():
        return cell[:60].strip().lower()
    return _CHINESE_DATE.sub(r"\1-\2-\3 ", unicodedata.normalize("NFKC", cell[:60])).strip().lower()
