"""Units of time, distance and load: their recognition in headers and cells, and conversion."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from solvers.errors import Alternatives, InputError, Suggestion
from solvers.text import Text


class Dimension(Enum):
    TIME = auto()
    DISTANCE = auto()
    MASS = auto()
    VOLUME = auto()
    PACKAGES = auto()  # No kind of package converts to another.
    # Times without a fixed number of seconds.
    MONTHS = auto()
    SHIFTS = auto()


TIME_DIMENSIONS = (Dimension.TIME, Dimension.MONTHS, Dimension.SHIFTS)


@dataclass(frozen=True)
class Unit:
    symbol: str  # Saved in problem files.
    dimension: Dimension
    factor: float  # In seconds, metres, kilograms or litres.


# For each dimension, the factor and the spellings of each unit. The first spelling is the symbol.
_SPELLINGS: dict[Dimension, list[tuple[float, str]]] = {
    Dimension.TIME: [
        (0.001, "ms msec msecs millis millisecond milliseconds millisekunden millisecondes 毫秒"),
        (1, "s sec secs second seconds sek sekunde sekunden seconde secondes seg segundo segundos 秒"),
        (60, "min mins minute minutes minuten minuto minutos mn 分 分钟"),
        (3600, "h hr hrs hour hours std stunde stunden heure heures hora horas 小时"),
        (86_400, "d"),
        (86_400, "days day workdays tag tage tagen arbeitstage jour jours día días dia dias 天"),
        (604_800, "weeks week wk wks woche wochen semaine semaines semana semanas 周"),
    ],
    Dimension.MONTHS: [(1, "months monate mois meses 个月"), (12, "years jahre ans años")],
    Dimension.SHIFTS: [(1, "shifts schichten turnos")],
    Dimension.DISTANCE: [
        (0.001, "mm millimetres millimeters millimeter 毫米"),
        (0.01, "cm centimetres centimeters zentimeter 厘米"),
        (0.3048, "ft feet"),
        (1, "m metre metres meter meters mètres metros 米"),
        (1000, "km kms kilometre kilometres kilometer kilometers kilomètres kilómetros 公里 千米"),
        (1609.344, "mi mile miles meilen millas 英里"),
        (1852, "nmi"),
    ],
    Dimension.MASS: [
        (0.001, "g gram grams gramm grammes gramos 克"),
        (0.028349523125, "oz ounces"),
        (0.45359237, "lb lbs pound pounds 磅"),
        (1, "kg kgs kilo kilos kilogram kilograms kilogramm kilogrammes kilogramos 公斤 千克"),
        (1000, "t tonne tonnes tonnen ton tons tonelada toneladas 吨"),
    ],
    Dimension.VOLUME: [
        (0.001, "ml millilitres milliliters 毫升"),
        (1, "l ltr litre litres liter liters litros 升"),
        (100, "hl hectolitres hektoliter"),
        (1000, "m3 cbm 立方米"),
    ],
    Dimension.PACKAGES: [
        (1, "pallets pallet paletten palette palettes palés 托盘"),
        (1, "crates crate kisten kiste caisses caisse"),
        (1, "boxes box cartons carton cases case kartons karton cajas caja 箱"),
        (1, "parcels parcel packages package pakete paket colis paquetes paquete"),
        (1, "pcs pieces piece units items stk stück 件"),
    ],
}
_UNITS = {
    spelling: Unit(spellings.split()[0], dimension, factor)
    for dimension, units in _SPELLINGS.items()
    for factor, spellings in units
    for spelling in spellings.split()
}
MINUTE, METRE = _UNITS["min"], _UNITS["m"]
# These may be working days and weeks, whereas the symbol d is defined as 24 hours.
_NOMINAL_SYMBOLS = ("days", "weeks")
_WORKING_DAYS_PER_WEEK = 5
_QUANTITY = re.compile(r"(?P<number>[+-]?[\d.,][\d.,' ]*?) ?(?P<unit>[^\W\d_]+3?)\.?")
_CHINESE_SUFFIX = re.compile(f"(?:{'|'.join(key for key in _UNITS if key[1:] and key[0] >= '一')})$")


def find_unit(word: str) -> Unit | None:
    """Return the unit that `word` spells, in any letter case."""
    return _UNITS.get(unicodedata.normalize("NFKC", word).casefold())


def find_header_unit(header: str) -> Unit | None:
    """Return the unit in a header such as `Load (kg)`, `due_hours` or `Due (hours from now)`."""
    header = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", header[:100]))
    header = re.sub(r"(?i)\b(?:per|pro|par|por)[ _]\w+", "", header)  # A rate is not in that unit.
    label, *annotation = re.split(r"[(\[]", header, maxsplit=1)
    label_words = re.findall(r"[^\W_]+", label)
    if annotation and not re.search(r"(?i)h:mm|m:ss", annotation[0]):
        words = re.findall(r"[^\W_]+", annotation[0])
        if unit := next(filter(None, map(find_unit, words)), None):
            return unit
    # A single letter is a unit only as a suffix: `d` and `t` alone are symbols of roles.
    candidates = [
        word for index, word in enumerate(label_words) if word[1:] or 0 < index == len(label_words) - 1
    ]
    if len(label_words) > 1 and label_words[0].casefold() == "min":  # A minimum, as in `min load`.
        candidates = candidates[1:]
    candidates += _CHINESE_SUFFIX.findall(label.strip())
    return next(filter(None, map(find_unit, reversed(candidates))), None)


def split_unit(cell: str) -> tuple[str, Unit | None]:
    """Split a cell such as `1.2 t` into its number and unit. Any other cell is returned with None."""
    match = _QUANTITY.fullmatch(unicodedata.normalize("NFKC", cell)) if len(cell) < 50 else None
    unit = find_unit(match["unit"]) if match else None
    return (match["number"], unit) if match and unit else (cell, None)


def convert_values(
    values: np.ndarray, source_unit: Unit | None, target_unit: Unit | None, day_hours: float | None = None
) -> np.ndarray:
    """Return `values` in `target_unit`, or unchanged if a unit is None. `day_hours` is the option."""
    if source_unit is None or target_unit is None or source_unit == target_unit:
        return values
    symbols = {"one": source_unit.symbol, "other": target_unit.symbol}
    if source_unit.dimension != target_unit.dimension or source_unit.dimension == Dimension.PACKAGES:
        raise InputError(Text("The unit {one} cannot be converted to {other}. Use one unit.", **symbols))
    is_nominal = any(symbol in _NOMINAL_SYMBOLS for symbol in symbols.values())
    if is_nominal and day_hours is None and {*symbols.values()} != {"d", "days"}:
        text = Text(
            "The units {one} and {other} are mixed, and a day may be a calendar day or a working day. "
            "Specify the hours per day: {choices}",
            choices=Alternatives(Suggestion("day_hours", 24), Suggestion("day_hours", 8)),
            **symbols,
        )
        raise InputError(text, "day_hours")
    source_factor, target_factor = (_get_factor(unit, day_hours) for unit in (source_unit, target_unit))
    return np.round(values * source_factor / target_factor, 9)


def _get_factor(unit: Unit, day_hours: float | None) -> float:
    if unit.dimension != Dimension.TIME or unit.factor < 86_400 or day_hours in (None, 24):
        return unit.factor
    return 3600 * float(day_hours or 0) * (_WORKING_DAYS_PER_WEEK if unit.symbol == "weeks" else 1)
