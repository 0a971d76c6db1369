"""The values that tuning may give a parameter."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Field, format_value, get_fields, normalise_key, parse_parameters, to_dict
from solvers.errors import InputError
from solvers.experiments.plan import split_values
from solvers.text import Text

MIN_LOG_RATIO = 20  # A positive range whose ends differ by this factor is sampled on a logarithmic scale.
SIGNIFICANT_DIGITS = 4
MAX_SUGGESTED_DOMAINS = 4


@dataclass(frozen=True)
class Interval:
    field: Field
    low: float
    high: float

    @property
    def is_log(self) -> bool:
        return self.low > 0 and self.high >= MIN_LOG_RATIO * self.low

    def format_setting(self) -> str:
        return f"{format_value(self.low)}:{format_value(self.high)}"

    def get_coordinates(self, value: float) -> list[float]:
        """Return the position of `value` on the sampling scale, from 0 to 1."""
        low, high, position = map(math.log if self.is_log else float, (self.low, self.high, value))
        return [(position - low) / (high - low)]

    def round_value(self, value: float) -> float:
        """Drop digits that noise makes meaningless, so that the value is easy to quote and type."""
        scale = value if self.is_log else self.high - self.low
        rounded = round(value, SIGNIFICANT_DIGITS - 1 - math.floor(math.log10(scale)))
        return value if self.field.value_type is int else min(max(rounded, self.low), self.high)


@dataclass(frozen=True)
class Choices:
    """A single value fixes the parameter."""

    field: Field
    values: tuple[Any, ...]

    def format_setting(self) -> str:
        return ",".join("auto" if value is None else format_value(value) for value in self.values)

    def get_coordinates(self, value: Any) -> list[float]:
        """Return a one-hot vector."""
        return [float(value == choice) for choice in self.values]


type Domain = Interval | Choices


def parse_domains(algorithm: Algorithm, settings: Mapping[str, Any]) -> tuple[Domain, ...]:
    """Each setting is "LOW:HIGH" or a tuple (low, high), "A,B,C" or a list, or else one value."""
    fields, domains = {field.name: field for field in get_fields(algorithm.parameters)}, {}
    for key, setting in settings.items():
        if (name := normalise_key(key).removeprefix(f"{normalise_key(algorithm.name)}.")) not in fields:
            parse_parameters(algorithm.parameters, {key: setting})  # Raises the error that lists the keys.
        domains[name] = parse_domain(fields[name], setting)
    return tuple(domains.values())


def parse_domain(field: Field, setting: Any) -> Domain:
    if isinstance(setting, str):
        setting = tuple(setting.split(":")) if ":" in setting else list(split_values(setting))
    if setting == []:
        raise InputError(Text("Enter a range or values for '{key}'.", key=field.name), field.name)
    if not isinstance(setting, tuple):
        values = setting if isinstance(setting, list) else [setting]
        return Choices(field, tuple(dict.fromkeys(map(field.parse_value, values))))
    if field.value_type not in (int, float):
        text = Text("{key} is not a number, so list its values with commas.", key=field.name)
        raise InputError(text, field.name)
    ends = [field.parse_value(end) for end in setting]
    if len(ends) != 2 or None in ends or ends[0] > ends[1] or not math.isfinite(ends[1] - ends[0]):
        text = Text(
            "The range of {key} must be LOW:HIGH, with LOW below HIGH, not '{value}'.",
            key=field.name,
            value=":".join(map(str, setting)),
        )
        raise InputError(text, field.name)
    return Interval(field, *ends) if ends[0] < ends[1] else Choices(field, (ends[0],))


def suggest_domains(algorithm: Algorithm) -> list[Domain]:
    """Return ranges for the main numeric parameters. Only the first may be automatic by default."""
    values = to_dict(algorithm.create_parameters())
    fields = [
        field
        for field in get_fields(algorithm.parameters)
        if field.info.is_basic and field.value_type in (int, float) and field.is_applicable(values)
    ]
    fields[1:] = [field for field in fields[1:] if field.default is not None]
    return list(map(suggest_domain, fields[:MAX_SUGGESTED_DOMAINS]))


def suggest_domain(field: Field) -> Domain:
    """Return every choice, or a wide interval around the default that is within the field's bounds."""
    info, value = field.info, field.default
    if field.value_type not in (int, float):
        return Choices(
            field, tuple(info.choices) or ((True, False) if field.value_type is bool else (value,))
        )
    ceiling = info.maximum if info.maximum is not None else info.below or math.inf
    low, high = (value / 5, value * 5) if value else (1, 1000) if field.value_type is int else (0.01, 1000)
    if ceiling <= 1:
        low, high = 0, ceiling
    low, high = max(low, info.minimum or 0, info.above or 0), min(high, ceiling)
    margin = 1 if field.value_type is int else (high - low) / 100  # For an exclusive bound.
    low, high = low + margin * (low == info.above), high - margin * (high == info.below)
    if field.value_type is int:
        return Interval(field, math.ceil(low), math.floor(high))
    return Interval(field, float(f"{low:.6g}"), float(f"{high:.6g}"))
