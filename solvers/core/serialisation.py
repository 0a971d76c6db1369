"""The default JSON form of instances and solutions: an object with a key for each dataclass field."""

import dataclasses
import functools
import typing
from collections.abc import Collection
from typing import Annotated, Any

import msgspec
import numpy as np

Index = Annotated[int, msgspec.Meta(ge=-(2**62), le=2**62)]  # A saved integer that fits in an array.
IndexArray = Annotated[np.ndarray, list[Index], np.int64]  # The saved type and the dtype of an array field.
FloatArray = Annotated[np.ndarray, list[float], np.float64]


def dataclass_to_json(value: Any, excluded: Collection[str] = ()) -> dict[str, Any]:
    fields = {name: getattr(value, name) for name in _get_annotations(type(value)) if name not in excluded}
    return msgspec.to_builtins(fields, enc_hook=lambda array: array.tolist())


def dataclass_from_json[Value](value_type: type[Value], saved: Any, excluded: Collection[str] = ()) -> Value:
    """Validate `saved` against the field annotations. Raises msgspec.ValidationError."""
    schema, dtypes = _create_schema(typing.cast(Any, value_type), tuple(excluded))
    values = msgspec.structs.asdict(msgspec.convert(saved, schema))
    return value_type(**values | {name: np.array(values[name], dtype) for name, dtype in dtypes.items()})


def _get_annotations(value_type: Any) -> dict[str, Any]:
    hints = typing.get_type_hints(value_type, include_extras=True)
    return {field.name: hints[field.name] for field in dataclasses.fields(value_type)}


@functools.cache
def _create_schema(value_type: Any, excluded: tuple[str, ...]) -> tuple[Any, dict[str, Any]]:
    """Return a Struct class for the saved form, and the dtype of each array field."""
    fields: list[Any] = []
    dtypes = {}
    for name, annotation in _get_annotations(value_type).items():
        if typing.get_args(annotation)[:1] == (np.ndarray,):
            annotation, dtypes[name] = annotation.__metadata__
        default = value_type.__dataclass_fields__[name].default
        if name not in excluded:
            fields.append(
                (name, annotation, msgspec.NODEFAULT if default is dataclasses.MISSING else default)
            )
    return msgspec.defstruct(value_type.__name__, fields, kw_only=True), dtypes
