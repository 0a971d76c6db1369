"""Classifies cells and columns by their content, without regard to headers."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from solvers.io.tables.number_format import is_number, parse_angle, parse_number
from solvers.io.tables.time_notation import is_date, parse_clock
from solvers.io.tables.units import split_unit

BLANKS = ("", "-", "–", "—")
_MISSING_TOKENS = ("inf", "+inf", "infinity", "x", "m", "na", "n/a", "none", "null", "\\n")
MISSING_MARKERS = (*_MISSING_TOKENS, "∞", "-", "--", "–", "—", "/")
_TRUE_FLAGS = (
    "1",
    "1.0",
    "true",
    "t",
    "yes",
    "y",
    "x",
    "✓",
    "✔",
    "ja",
    "j",
    "wahr",
    "oui",
    "vrai",
    "sí",
    "si",
)
_FALSE_FLAGS = ("0", "0.0", "false", "f", "no", "n", "nein", "falsch", "non", "faux", "falso", "否", *BLANKS)
FLAGS = dict.fromkeys((*_TRUE_FLAGS, "verdadero", "是"), True) | dict.fromkeys(_FALSE_FLAGS, False)

_HOUR = r"[012]?\d(?:[:.h][0-5]\d)?(?::\d\d)? ?(?:[ap]\.?m\.?|h|uhr|点)?"
_TIME_RANGE = re.compile(
    rf"(?i)(?<![\w:./-]){_HOUR} ?(?:[-–—~～至到]|to|till|until|and|bis|à|a) ?{_HOUR}(?![\w:/-])"
    r"|\b(?:before|after|until|by|vor|ab|bis|avant|après|antes de las) [012]?\d(?:[:h]\d\d| ?[ap]m| uhr)"
)
_TIME_MARK = re.compile(r"(?i)\d(?:[:h点]| ?[ap]\.?m| uhr)")
_COMPACT_TIME_RANGE = re.compile(r"(?:[01]\d|2[0-3])[03]0 ?[-–] ?(?:[01]\d|2[0-4])[03]0")
_RANGE = re.compile(r"\d+(?:\.\d+)? ?(?:[-–—~]|to|\.\.) ?\d+(?:\.\d+)?")
_PERIOD_WORD = (
    r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun|week)(?:days?)?|mo-fr|mo-sa|weekends?|am|pm|noon"
    r"|mornings?|afternoons?|evenings?|(?:mon|diens|donners|frei|sams)tags?|mittwochs?|(?:vor|nach)mittags?"
    r"|(?:lun|mar|mercre|jeu|vendre|same)di|matin|après-midi|lunes|martes|miércoles|jueves|viernes|mañana"
    r"|tarde|(?:周|星期)[一二三四五六日]|[上下]午)"
)
_PERIOD = re.compile(rf"(?i){_PERIOD_WORD}(?:[-–,/& ]+{_PERIOD_WORD})*")
_WKT_POINT = re.compile(r"(?i)point ?\((.*)\)")


class CellKind(Enum):
    EMPTY = auto()
    NUMBER = auto()  # With or without a unit.
    CLOCK = auto()  # A time of day or a duration.
    DATE = auto()
    TIME_RANGE = auto()  # Any text that contains one, such as `Mon-Fri 9am-5pm`.
    PERIOD = auto()  # Weekdays or parts of the day.
    RANGE = auto()  # Of plain numbers, which may be hours or house numbers.
    POSITION = auto()  # Two coordinates.
    TEXT = auto()


def is_value(cell: str) -> bool:
    """Return whether `cell` is a number, with or without a unit, a clock value or a date."""
    return classify_cell(cell) in (CellKind.NUMBER, CellKind.CLOCK, CellKind.DATE)


def classify_cell(cell: str) -> CellKind:
    if cell in BLANKS:
        return CellKind.EMPTY
    if len(cell) > 200:
        return CellKind.TEXT
    if not re.search(r"\d", cell):
        return CellKind.PERIOD if _PERIOD.fullmatch(cell) else CellKind.TEXT
    if is_number(split_unit(cell)[0]):
        return CellKind.NUMBER
    if not math.isnan(parse_clock(cell)):
        return CellKind.CLOCK
    if is_date(cell):
        return CellKind.DATE
    if any(_TIME_MARK.search(match[0]) for match in _TIME_RANGE.finditer(cell)):
        return CellKind.TIME_RANGE
    if _RANGE.fullmatch(cell):
        return CellKind.TIME_RANGE if _COMPACT_TIME_RANGE.fullmatch(cell) else CellKind.RANGE
    is_position = not any(math.isnan(parse_angle(part)[0]) for part in split_position(cell))
    return CellKind.POSITION if is_position else CellKind.TEXT


def classify_column(sample: Sequence[str]) -> CellKind:
    """Return the kind of at least half of the cells, to tolerate a typing error. One time range suffices."""
    counts = Counter(map(classify_cell, sample))
    del counts[CellKind.EMPTY]
    if not counts or counts[CellKind.TIME_RANGE]:
        return CellKind.TIME_RANGE if counts else CellKind.EMPTY
    text_count = counts.pop(CellKind.TEXT, 0)
    text_count += counts.pop(CellKind.PERIOD, 0) if counts[CellKind.PERIOD] <= text_count else 0
    return counts.most_common(1)[0][0] if counts.total() >= text_count else CellKind.TEXT


def is_time_range(cell: str) -> bool:
    """Return whether `cell` is a time range and nothing else."""
    return classify_cell(cell) == CellKind.TIME_RANGE and bool(_TIME_RANGE.fullmatch(cell))


def is_wkt_point(cell: str) -> bool:
    return bool(_WKT_POINT.fullmatch(cell))


def split_position(cell: str) -> list[str]:
    """Split a position in two. A bare comma is tried last, because it may be a decimal mark."""
    text = (match[1] if (match := _WKT_POINT.fullmatch(cell)) else cell).strip("()[] ")
    splits = (re.split(pattern, text) for pattern in (r"\s*;\s*", r",\s+", r"\s+", ","))
    return next((parts for parts in splits if len(parts) == 2), ["", ""])


def is_consecutive(cells: Sequence[str]) -> bool:
    """Return whether `cells` are consecutive integers from 0 or from 1."""
    return any(
        all(parse_number(cell) == number for number, cell in enumerate(cells, start)) for start in (0, 1)
    )
