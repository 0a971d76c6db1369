"""Parameters, each declared once for the form, its tooltip, the command line, saved files and the manual."""

import functools
import math
import typing
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import NoneType
from typing import Any

import msgspec

from solvers.errors import InputError
from solvers.text import Text, format_exact, format_number

_BOOLEANS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


class Parameters(msgspec.Struct, frozen=True):
    """Annotate each field with a ParameterInfo. Field names are the keys of --set, --with and saved files."""

    def validate(self) -> None:
        """Raise InputError if values that are each within bounds contradict one another."""


@dataclass(frozen=True, eq=False)
class ParameterInfo:
    """The label, help text and permitted values of a parameter."""

    label: str
    help: str
    minimum: float | None = None
    above: float | None = None  # An exclusive minimum.
    maximum: float | None = None
    below: float | None = None  # An exclusive maximum.
    choices: Mapping[str, str] = field(default_factory=dict)  # value -> label
    none_label: str = "automatic"
    is_basic: bool = False  # Displayed without expanding "Advanced".
    # The parameter has an effect only while each of these other parameters has one of the listed values.
    applies_when: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Field:
    name: str
    value_type: type  # bool, int, float or str
    is_optional: bool
    default: Any
    info: ParameterInfo

    def is_applicable(self, values: Mapping[str, Any]) -> bool:
        return all(values[name] in required for name, required in self.info.applies_when.items())

    def parse_value(self, value: Any) -> Any:
        """Convert `value`, which may be a string, to this field's type, and check its bounds."""
        token = value.strip().lower() if isinstance(value, str) else None
        choices = self.info.choices
        is_free_text = self.value_type is str and not choices
        none_tokens = ("",) if is_free_text else ("", "auto", "automatic", "none", self.info.none_label)
        if self.is_optional and (value is None or token in none_tokens):
            return None
        if is_free_text:
            return str(value)
        if choices:
            if token not in choices:
                raise self._create_error(Text("one of {choices}", choices=", ".join(choices)), value)
            return token
        if self.value_type is bool:
            if (token := str(value).strip().lower()) not in _BOOLEANS:
                raise self._create_error(Text("true or false"), value)
            return _BOOLEANS[token]
        return self._parse_number(value)

    def _parse_number(self, value: Any) -> float:
        try:
            number = float(value)
        except TypeError, ValueError, OverflowError:
            number = math.nan
        info, is_integer = self.info, self.value_type is int
        if not math.isfinite(number) or (is_integer and not number.is_integer()):
            expected = Text("an integer") if is_integer else Text("a number")
        elif info.minimum is not None and number < info.minimum:
            expected = Text("at least {limit}", limit=format_number(info.minimum))
        elif info.above is not None and number <= info.above:
            expected = Text("above {limit}", limit=format_number(info.above))
        elif info.maximum is not None and number > info.maximum:
            expected = Text("at most {limit}", limit=format_number(info.maximum))
        elif info.below is not None and number >= info.below:
            expected = Text("below {limit}", limit=format_number(info.below))
        else:
            return self.value_type(number)
        raise self._create_error(expected, value)

    def _create_error(self, expected: str, value: Any) -> InputError:
        text = Text(
            "{name} must be {expected}, not '{value}'.", name=self.name, expected=expected, value=value
        )
        return InputError(text, self.name)


@functools.cache
def get_fields(parameters_type: type[Parameters]) -> tuple[Field, ...]:
    fields = []
    for declared in msgspec.structs.fields(parameters_type):
        annotation, info = typing.get_args(declared.type)
        types = typing.get_args(annotation) or (annotation,)
        fields.append(Field(declared.name, types[0], NoneType in types, declared.default, info))
    return tuple(fields)


def parse_parameters[ParametersT: Parameters](
    parameters_type: type[ParametersT], values: Mapping[str, Any]
) -> ParametersT:
    """Validate `values`. All user input must pass through here, because constructors skip the bounds."""
    fields = {field.name: field for field in get_fields(parameters_type)}
    parsed = {}
    for key, value in values.items():
        if (name := normalise_key(key)) not in fields:
            names = ", ".join(fields) or Text("none")
            raise InputError(Text("Unknown key '{key}'. The valid keys are: {names}.", key=key, names=names))
        parsed[name] = fields[name].parse_value(value)
    parameters = parameters_type(**parsed)
    parameters.validate()
    return parameters


def normalise_key(key: str) -> str:
    return key.strip().lower().replace("-", "_")


def format_value(value: Any) -> str:
    """Return text that `Field.parse_value` converts back to `value`."""
    if isinstance(value, bool):
        return str(value).lower()
    return format_exact(value) if isinstance(value, float) else "" if value is None else str(value)


def to_dict(parameters: Parameters) -> dict[str, Any]:
    return msgspec.structs.asdict(parameters)
