"""Parses numbers with decimal commas, thousands separators, or degrees and minutes."""

import contextlib
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from solvers.errors import InputError, Suggestion
from solvers.text import Text

_UNGROUPED = re.compile(r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d+)?")
_GROUPED = re.compile(
    r"(?P<integer>[+-]?[1-9]\d{0,2}(?P<mark>[,.' ])\d{3}(?:(?P=mark)\d{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<fraction>\d+))?"
)
_UNSIGNED = r"\d{1,9}(?:\.\d+)?"
_ANGLE = re.compile(
    rf"(?P<prefix>[NSEWO北南东西])?[纬经]? ?(?P<sign>[+-])?(?P<degrees>{_UNSIGNED}) ?"
    rf"(?:[°度] ?(?:(?P<minutes>{_UNSIGNED}) ?(?:['分] ?(?:(?P<seconds>{_UNSIGNED}) ?(?:''|[\"秒])?)?)?)?)?"
    r" ?(?P<suffix>[NSEWO])?",
    re.IGNORECASE,
)
_CHINESE_HEMISPHERES = dict(zip("北南东西", "NSEW", strict=True))
_TYPOGRAPHY = str.maketrans("−–′’´″”º˚¹²³", "--'''\"\"°°???")
# 1.234 and 1,234 each have two readings, a factor of 1,000 apart, depending on the locale.
_AMBIGUOUS = {mark: re.compile(rf"^[+-]?[1-9]\d{{0,2}}[{mark}]\d{{3}}$", re.MULTILINE) for mark in ".,"}
_UNAMBIGUOUS = {
    mark: re.compile(
        rf"^[+-]?(?:(?:0|\d{{4,}}|\d+[{other} ]\d[\d{other} ]*)[{mark}]\d+|\d*[{mark}](?:\d{{1,2}}|\d{{4,}})"
        rf"|\d{{1,3}}(?:[{other}]\d{{3}}){{2,}})$",
        re.MULTILINE,
    )
    for mark, other in (".,", ",.")
}
_INTEGER = re.compile(r"^[+-]?[1-9]\d*$", re.MULTILINE)


def parse_number(cell: str, decimal: str | None = None) -> float:
    """Return the finite value of `cell`, or NaN. With no `decimal` mark, 1.234 and 1,234 are both 1.234."""
    cell = _normalise_text(cell)
    grouped = _GROUPED.fullmatch(cell)
    if _UNGROUPED.fullmatch(cell) and not (grouped and decimal not in (None, grouped["mark"])):
        value = float(cell.replace(",", "."))
    elif grouped:
        value = float(f"{grouped['integer'].replace(grouped['mark'], '')}.{grouped['fraction'] or 0}")
    else:
        return math.nan
    return value if math.isfinite(value) else math.nan


def normalise_number(value: float) -> float:
    """Return `value` for JSON: as an int if it is integral and below 2**53 in magnitude."""
    return int(value) if abs(value) < 2**53 and value % 1 == 0 else float(value)


def parse_angle(cell: str) -> tuple[float, str]:
    """Return decimal degrees, negative for south and west, and the hemisphere letter, if any.

    O stays positive: it is east in German and west in French and Spanish.
    """
    text = cell.replace(",", ".")
    match = _ANGLE.fullmatch(text) or _ANGLE.fullmatch(_normalise_text(cell).replace(",", "."))
    if not match or (match["prefix"] and match["suffix"]):
        return parse_number(cell), ""
    prefix, sign, degrees, minutes, seconds, suffix = match.groups("")
    hemisphere = _CHINESE_HEMISPHERES.get(prefix) or (prefix or suffix).upper()
    parts = float(minutes or 0), float(seconds or 0)
    magnitude = float(degrees) + parts[0] / 60 + parts[1] / 3600 if max(parts) <= 60 else math.nan
    return -magnitude if sign == "-" or hemisphere in ("S", "W") else magnitude, hemisphere


def is_number(cell: str) -> bool:
    """Return whether `cell` is a number or an explicit angle. A name such as N1 is neither."""
    return not math.isnan(parse_number(cell)) or is_angle(cell)


def is_angle(cell: str) -> bool:
    value, hemisphere = parse_angle(cell)
    marks = "°度.," if hemisphere else "°度"
    return not math.isnan(value) and any(mark in _normalise_text(cell) for mark in marks)


@dataclass(frozen=True)
class NumberFormat:
    """The decimal convention of one table."""

    separator: str | None
    specified_mark: str | None  # The decimal mark that the user specified.
    detected_mark: str | None  # The decimal mark on which the table's unambiguous numbers agree.

    @classmethod
    def from_sample(cls, sample: Sequence[str], separator: str | None, decimal: str | None) -> Self:
        specified_mark = {"point": ".", "comma": ","}.get(decimal or "")
        return cls(separator, specified_mark, _detect_decimal_mark("\n".join(sample)))

    def parse_cells(self, cells: Sequence[str]) -> np.ndarray:
        """Return the values of `cells`, with NaN for a cell that is not a finite number."""
        joined = "\n".join(cells)
        decimal = self._resolve_decimal_mark(joined)
        if "_" not in joined and {".": ",", ",": ".", None: "_"}[decimal] not in joined:
            with contextlib.suppress(ValueError):
                tokens = [cell.replace(",", ".") for cell in cells] if "," in joined else cells
                values = np.array([cell or "nan" for cell in tokens] if "" in tokens else tokens, np.float64)
                return np.where(np.isfinite(values), values, np.nan)
        # A workbook's numeric cells are formatted with points, unless it uses decimal commas.
        has_native_numbers = self.separator is None and self.specified_mark != ","
        parsed = {
            cell: parse_number(cell, None if has_native_numbers and "," not in cell else decimal)
            for cell in set(cells)
        }
        return np.array([parsed[cell] for cell in cells], np.float64)

    def _resolve_decimal_mark(self, joined: str) -> str | None:
        """Return the decimal mark, or None if no cell in `joined` is ambiguous."""
        ambiguous = {
            mark: match for mark in ".," if mark in joined and (match := _AMBIGUOUS[mark].search(joined))
        }
        if not ambiguous:
            return None
        if mark := self.specified_mark or _detect_decimal_mark(joined) or self.detected_mark:
            return mark
        # Semicolons suggest a locale with decimal commas, but do not prove it.
        has_integers = bool(_INTEGER.search(joined))
        if "," not in ambiguous and not (self.separator == ";" and has_integers):
            return "."
        if "." not in ambiguous and self.separator == ";" and not has_integers:
            return ","
        text = Text(
            "The number '{value}' is ambiguous: its mark may separate decimals or thousands. Set {point} or "
            "{comma}.",
            value=next(iter(ambiguous.values()))[0],
            point=Suggestion("decimal", "point"),
            comma=Suggestion("decimal", "comma"),
        )
        raise InputError(text, "decimal")


def has_point_grouping(cells: Iterable[str]) -> bool:
    """Return whether a cell such as 1.200 occurs among cells with unambiguous decimal commas."""
    joined = "\n".join(cells)
    return bool(_AMBIGUOUS["."].search(joined)) and _detect_decimal_mark(joined) == ","


def _detect_decimal_mark(joined: str) -> str | None:
    joined = _normalise_text(joined)  # The thousands separator may be a no-break space.
    marks = [mark for mark in ".," if _UNAMBIGUOUS[mark].search(joined)]
    return marks[0] if len(marks) == 1 else None


def _normalise_text(cell: str) -> str:
    return cell if cell.isascii() else unicodedata.normalize("NFKC", cell.translate(_TYPOGRAPHY))
